import { find } from "./dom";

/** The course's own address. Scripts are served from `assets/<folder>/` under it. */
export const siteRoot = new URL("../../", import.meta.url);

export const language = document.documentElement.lang;

/** Each language's home, as a path from `siteRoot`. */
export const homes: Record<string, string> = JSON.parse(
  find<HTMLMetaElement>(document, 'meta[name="course-homes"]').content,
);

/** A page in the reader's language, from an address such as "why/". */
export const urlOf = (address: string): URL => new URL(homes[language] + address, siteRoot);

export function isFromThisBuild(): boolean {
  const scripts = find<HTMLMetaElement>(document, 'meta[name="course-build"]').content;
  return import.meta.url.includes(`/${scripts}/`);
}

/** Adds one of the style sheets that bundle.mjs keeps out of course.css. Leaving the page drops it. */
export function loadStyles(name: string): Promise<unknown> {
  const link = document.createElement("link");
  link.rel = "stylesheet";
  link.href = new URL(`${name}.css`, import.meta.url).href;
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = reject;
  });
}
