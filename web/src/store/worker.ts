import { expose } from "comlink";
import init, { type LanguageCode, mergeCards, mergeGames, readBackup, setLanguage } from "../../wasm/backup";
import url from "../../wasm/backup_bg.wasm?url";

const merger = {
  async load(language: LanguageCode): Promise<void> {
    await init({ module_or_path: url });
    setLanguage(language);
  },
  readBackup,
  mergeGames,
  mergeCards,
};

export type Merger = typeof merger;
expose(merger);
