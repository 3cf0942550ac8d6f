/** Downloads a figure. */
import { saveFile } from "../core/files";
import { pictureOf } from "./picture";
import { embedSymbols } from "./symbols";

/** Enough for a slide or for print, even from a phone's narrow figure. */
const PNG_WIDTH = 2000;

async function rasterised(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(
    PNG_WIDTH,
    Math.round((PNG_WIDTH * image.height) / image.width),
  );
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

export async function save(figure: HTMLElement, format: "svg" | "png"): Promise<void> {
  // The inputs may have changed while this code was being fetched.
  if (figure.closest("[data-old]") || !figure.isConnected) return;
  const lab = figure.closest<HTMLElement>("[data-lab]")?.dataset.lab;
  const own = figure.dataset.name ?? figure.classList[0]?.replace("lab-", "");
  const name = [lab, own].filter(Boolean).join("-");
  const picture = pictureOf(figure);
  await embedSymbols(picture);
  const svg = new XMLSerializer().serializeToString(picture);
  if (format === "svg") saveFile(`${name}.svg`, svg, "image/svg+xml");
  else saveFile(`${name}.png`, await rasterised(svg), "image/png");
}
