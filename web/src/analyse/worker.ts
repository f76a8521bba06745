import { expose } from "comlink";
import init, { checkSize, type LanguageCode, readPixels, setLanguage } from "../../wasm/picture";
import url from "../../wasm/picture_bg.wasm?url";
import type { Place, Rows } from "../library";

export interface Screenshot {
  board: Rows;
  /** The cells in doubt, each with its part of the picture. */
  unsure: { place: Place; cutting: ImageData }[];
}

const reader = {
  async load(language: LanguageCode): Promise<void> {
    await init({ module_or_path: url });
    setLanguage(language);
  },
  checkSize,
  async read(file: Blob): Promise<Screenshot> {
    const bitmap = await createImageBitmap(file);
    const { width, height } = bitmap;
    const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    if (!canvas) throw new Error("no canvas");
    canvas.drawImage(bitmap, 0, 0);
    bitmap.close();
    const pixels = new Uint8Array(canvas.getImageData(0, 0, width, height).data.buffer);
    const { guess, unsure } = readPixels(width, height, pixels);
    return {
      board: guess,
      unsure: unsure.map(({ place, area }) => ({ place, cutting: canvas.getImageData(...area) })),
    };
  },
};

export type Reader = typeof reader;
expose(reader);
