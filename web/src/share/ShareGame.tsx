/** The ways to send the game in play: to a friend, or to another device. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { exportEverything } from "../files/saving";
import { handoverLink, seedLink } from "../links";
import { address } from "../route";
import { useApp } from "../state";
import type { DatedGame } from "../store/database";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { t } from "../words";
import { ChallengeButton } from "./ChallengeButton";
import "./share.css";

/** A longer text makes a code too fine for a phone's camera to read from a screen. */
const LONGEST_IN_CODE = 1000;

export function ShareGame({ game, onClose }: { game: DatedGame; onClose(): void }): JSX.Element {
  const { notices } = useApp();
  const copyTiles = (): Promise<void> => notices.copyLink(seedLink(game.origin)).then(onClose);
  return (
    <Dialog title={t().shareGame} onClose={onClose}>
      <div class="actions">
        <ChallengeButton game={game} isPrimary onShared={onClose} />
        <Button label={t().copyTilesLink} onClick={copyTiles} />
      </div>
      <p class="faint small">{t().gameNumberIs(game.origin.seed)}</p>
      {!game.tally.over && game.tally.turns > 0 && <Handover game={game} onClose={onClose} />}
    </Dialog>
  );
}

function Handover({ game, onClose }: { game: DatedGame; onClose(): void }): JSX.Element {
  const app = useApp();
  const link = useMemo(() => handoverLink(game), [game]);
  const fitsCode = link !== null && address(link).length <= LONGEST_IN_CODE;
  const send = (): Promise<void> => (link ? app.notices.share(link) : exportEverything(app)).then(onClose);
  return (
    <section class="aside stack tight">
      <h3>{t().otherDevice}</h3>
      <p class="small">{fitsCode ? t().scanCode : link ? t().openLinkThere : t().importThere}</p>
      <Button icon={link ? "share" : "download"} label={link ? t().sendLink : t().exportAll} onClick={send} />
      {fitsCode && <QrCode text={address(link)} />}
    </section>
  );
}

function QrCode({ text }: { text: string }): JSX.Element {
  const { size, data } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t().qrCode}>
      <path d={squares.join("")} />
    </svg>
  );
}
