// For src/browser/screenshot.rs.

import { picture } from "build:parts";

/** Enough for squares of 20 px on a 4K screen whose board is small. */
const LONGEST_SIDE = 1600;

/** The JSON of what was seen, and the address of a picture of the board alone. */
export async function readScreenshot(file: File, maxPixels: number): Promise<[sighting: string, address: string]> {
  const loading = picture.start("en").catch(() => undefined);
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  // Its size is known by then, though it is not yet decoded.
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror })).finally(() =>
    URL.revokeObjectURL(image.src),
  );
  if (image.width * image.height > maxPixels) throw "large";
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const [width = 1, height = 1] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  Object.assign(pen, { fillStyle: "#fff", imageSmoothingQuality: "high" }).fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  const instance = await loading;
  if (!instance) throw "unloaded";
  const sighting = instance.exports.readPicture(
    new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer),
    width,
  );
  return [sighting, await cutOut(canvas, JSON.parse(sighting)?.frame)];
}

async function cutOut(
  whole: OffscreenCanvas,
  frame?: Record<"left" | "top" | "width" | "height", number>,
): Promise<string> {
  if (!frame) return "";
  const canvas = new OffscreenCanvas(frame.width, frame.height);
  canvas.getContext("2d", { willReadFrequently: true })?.drawImage(whole, -frame.left, -frame.top);
  return URL.createObjectURL(await canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 }));
}
