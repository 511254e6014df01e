// For src/browser/scanner.rs.

import { decodeQR } from "qr/decode.js";
import { make } from "../common/make.ts";

const BETWEEN_LOOKS_MS = 150;

export async function startCamera(video: HTMLVideoElement): Promise<void> {
  video.srcObject = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: 1280 } });
}

export async function nextCode(video: HTMLVideoElement, last: string): Promise<string | undefined> {
  const canvas = make("canvas", {});
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  while (video.isConnected && pen) {
    await new Promise((waited) => setTimeout(waited, BETWEEN_LOOKS_MS));
    try {
      [canvas.width, canvas.height] = [video.videoWidth, video.videoHeight];
      pen.drawImage(video, 0, 0);
      const text = decodeQR(pen.getImageData(0, 0, canvas.width, canvas.height));
      if (text !== last) return text;
    } catch {
      // No picture yet, or no code in it.
    }
  }
  for (const track of (video.srcObject as MediaStream).getTracks()) track.stop();
  return undefined;
}
