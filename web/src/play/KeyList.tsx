import { Fragment, type JSX } from "preact";
import { t } from "../words";

export function KeyList(): JSX.Element {
  const keys = [
    ["← ↑ ↓ →  W A S D", t().keyMove],
    ["U", t().undo],
    ["R", t().redo],
    ["I", t().hint],
    ["C", t().liveCoach],
    ["P", t().autoplay],
    ["+ −", t().keyPace],
    ["N", t().newGame],
    ["V", t().reviewGame],
    ["B", t().keyRead],
    ["← →  Home End", t().keyStep],
    ["N B", t().keyMistakes],
  ];
  return (
    <dl class="keys">
      {keys.map(([key, action]) => (
        <Fragment key={action}>
          <dt>
            <kbd>{key}</kbd>
          </dt>
          <dd>{action}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
