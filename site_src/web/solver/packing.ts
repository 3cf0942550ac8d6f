/**
 * Hosts refuse an address of over about 8,000 characters, so a long problem is compressed. After its
 * version comes a JSON list of [control, value] pairs, in raw Deflate and URL-safe Base64.
 */
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { Inputs } from "../core/address";

const VERSION = "1.";
/** Up to here a link stays readable, and is well within that limit. */
const LONGEST_PLAIN = 2000;
const LONGEST_PACKED = 7500;

export function packed(inputs: Inputs): Inputs {
  if (String(new URLSearchParams([...inputs])).length <= LONGEST_PLAIN) return inputs;
  const bytes = deflateSync(strToU8(JSON.stringify([...inputs])), { level: 9 });
  const letters = btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_");
  // Python refuses a table that is this long, and a reload must still reach the page.
  if (letters.length > LONGEST_PACKED) return new Map([["table", ""]]);
  return new Map([["packed", VERSION + letters.replaceAll("=", "")]]);
}

/** Throws if the address has been cut short, or comes from a later version. */
export function unpacked(inputs: Inputs): Inputs {
  const text = inputs.get("packed");
  if (text === undefined) return inputs;
  if (!text.startsWith(VERSION)) throw new Error("The link has an unknown version");
  const letters = text.slice(VERSION.length).replaceAll("-", "+").replaceAll("_", "/");
  const pairs: string[][] = JSON.parse(strFromU8(inflateSync(strToU8(atob(letters), true))));
  return new Map([...new URLSearchParams(pairs), ...inputs]);
}
