/** In most fonts ν looks like v, so a saved figure carries the font that theme.css gives it. */
import { svg } from "../core/dom";

function asDataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.readAsDataURL(blob);
  });
}

export async function embedSymbols(picture: Element): Promise<void> {
  if (!/[νγ]/.test(picture.textContent)) return;
  const rule = [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules])
    .find(({ cssText }) => /^@font-face.*Course symbols/s.test(cssText)) as CSSRule;
  const [, path = ""] = /url\("?([^")]+)/.exec(rule.cssText) ?? [];
  const font = await fetch(new URL(path, import.meta.url));
  picture.prepend(svg("style", {}, rule.cssText.replace(path, await asDataUrl(await font.blob()))));
}
