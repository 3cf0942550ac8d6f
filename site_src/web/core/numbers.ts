/**
 * Reads a typed number as labs/kit/typed.py does, for what must work without Python.
 * One table in tests/web/test_typed_answers.py holds the two together.
 */

// What people write before the number: "r1 = 3", "≈ 0.55" or, for a threshold, "x <= 2.5".
const LEAD_IN = /^(([a-zα-ω][^=≈<>≤≥]{0,15})?[=≈]|x ?(<=|≤)) ?/i;
const DECIMAL = /^[+-]?((\d{1,3}(_\d{3})+|\d+)(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const THOUSANDS = /^[+-]?[1-9]\d{0,2}(,\d{2,3})*,\d{3}(\.\d*)?$/;
const MIXED = /^([+-]?)(\d+) (\d+\/\d+)$/;

/** The values that `0.55`, `0,55`, `11/20`, `55%`, `1½` or `r = −3` can mean, or why there are none. */
export function readings(typed: string): number[] | "empty" | "comma" | "not_number" {
  const tidy = typed
    .replace(/[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]/g, "")
    .replace(/[−\u2010-\u2015\ufe63\uff0d]/g, "-")
    .replace(/\s+/g, " ")
    .trim()
    .replace(LEAD_IN, "");
  if (!tidy) return "empty";
  if (/[²³¹⁰-₟]/.test(tidy)) return "not_number"; // Normalising would turn 2² into 22.
  const text = tidy
    .replace(/ ?([¼-¾⅐-⅞])/g, " $1")
    .normalize("NFKC")
    .replace(/\p{Nd}/gu, digitOf)
    .replaceAll("⁄", "/")
    .replace(/ ?([-+/%]) ?/g, "$1")
    .trim();
  const bare = text.replace(/%$/, "");
  const [, sign = "", whole = "0", fraction = bare] = MIXED.exec(bare) ?? [];
  if (fraction.split("/").some((part) => THOUSANDS.test(part))) return "comma";
  const parts = fraction.replaceAll(",", ".").split("/");
  if (parts.length > 2 || !parts.every((part) => DECIMAL.test(part))) return "not_number";
  const [top = 0, bottom = 1] = parts.map((part) => Number(part.replaceAll("_", "")));
  const value = (sign === "-" ? -1 : 1) * (Number(whole) + top / bottom);
  if (!Number.isFinite(value)) return "not_number";
  // The question may have asked for a fraction or for a percentage.
  return text.endsWith("%") ? [value / 100, value] : [value];
}

/** Unicode lays out the digits of every script in runs of ten, from zero. */
function digitOf(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return String((code - first) % 10);
}
