/** Reading a board from a screenshot. The browser decodes it, and the library reads it in a worker. */

import { t } from "../words";
import { borrow } from "../workers";
import type { Reader, Screenshot } from "./worker";

export function isPicture({ type }: Blob): boolean {
  return type.startsWith("image/");
}

export async function readScreenshot(file: Blob): Promise<Screenshot> {
  const [width, height] = await sizeOf(file);
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return borrow<Reader, Screenshot>(worker, async (reader) => {
    await reader.checkSize(width, height);
    return reader.read(file);
  });
}

/** An image that is not shown is not decoded, so a huge one takes no memory. */
function sizeOf(file: Blob): Promise<[number, number]> {
  const image = new Image();
  return new Promise<[number, number]>((resolve, reject) => {
    image.onload = () => resolve([image.naturalWidth, image.naturalHeight]);
    image.onerror = () => reject(new Error(t().pictureUndecodable));
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}
