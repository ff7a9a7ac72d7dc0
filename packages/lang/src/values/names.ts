import { detached, remember } from "./memo.ts";

const keys = new Map<string, string>();

/** What two spellings of a name share: letter case, spaces, hyphens and underscores do not count. */
export function nameKey(name: string): string {
  return keys.get(name) ?? remember(keys, detached(name), detached(fold(name)));
}

const FULL_WIDTH = /[０-９Ａ-Ｚａ-ｚ％＋－．，、：＜＝＞]/g;

/** With the wide letters, digits and signs of East Asian keyboards in their plain forms. The length stays. */
export function halfWidth(text: string): string {
  return FULL_WIDTH.test(text)
    ? text.replace(FULL_WIDTH, (wide) => (wide === "、" ? "," : wide.normalize("NFKC")))
    : text;
}

function fold(name: string): string {
  return composed(halfWidth(name))
    .toLowerCase()
    .replace(/[\s_\-‐‑\u00AD]/g, "")
    .replaceAll("’", "'")
    .replaceAll("ς", "σ");
}

/** What two texts share if they read the same, whichever keyboard or word processor they come from. */
export function textKey(text: string): string {
  return composed(text)
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/[\u00A0\u202F]/g, " ");
}

/** In NFC, in which entries' names are compared. */
export function composed(name: string): string {
  return /[\u0300-\uFFFF]/.test(name) ? name.normalize("NFC") : name;
}

/** A name as a key in JSON or a name in a formula: `extra tp` is `extra_tp`. */
export function snakeCase(name: string): string {
  return composed(name)
    .toLowerCase()
    .replace(/[\s\-‐‑]+/g, "_");
}

/** A name as prose: `prep_time` is `prep time`. */
export function spaced(name: string): string {
  return name.replace(/(?<=[^_])_(?=[^_])/g, " ");
}

/** The name of a type as prose: `SpiritRank` is `spirit rank`. */
export function asNoun(name: string): string {
  return spaced(name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")).toLowerCase();
}

/** A name as an id: `Joe's Shield` is `joes-shield`. */
export function slug(name: string): string {
  const lower = name.toLowerCase();
  return (
    lower.replace(/['’]/g, "").match(/[^ -~]/.test(lower) ? /[\p{L}\p{M}\p{N}]+/gu : /[a-z0-9]+/g) ?? []
  ).join("-");
}
