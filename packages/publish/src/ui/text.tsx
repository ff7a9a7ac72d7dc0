import type { ComponentChildren, VNode } from "preact";

const RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/;
/** A number or dice, such as `−2`, `8d6 + 4` or `75%`, and the word after it, which may be its unit. */
const FIGURE =
  /((?<![\p{L}\d])[-+−]?d?\d[\da-z!%]*(?:(?:[.,/]| ?[-+−–×*] ?)\d[\da-z!%]*)*)( [\p{L}°³²]{1,12}(?!\p{L}))?/gu;

function piecesOf(text: string): ComponentChildren {
  if (!/\d/.test(text)) return text;
  const isMixed = RIGHT_TO_LEFT.test(text);
  const pieces: ComponentChildren[] = [];
  let copied = 0;
  for (const { 0: whole, 1: figure = "", 2: unit = "", index } of text.matchAll(FIGURE)) {
    if (!isMixed && !/[-–− ]/.test(whole)) continue;
    const hasLatinUnit = !RIGHT_TO_LEFT.test(unit);
    const isolated = <bdi dir="ltr">{hasLatinUnit ? whole : figure}</bdi>;
    pieces.push(
      text.slice(copied, index),
      <span class="unbroken">{isMixed ? [isolated, hasLatinUnit ? "" : unit] : whole}</span>,
    );
    copied = index + whole.length;
  }
  return copied === 0 ? text : [...pieces, text.slice(copied)];
}

/** Users' words. A number stays with its unit, and dice read from the left among words that do not. */
export function Text({ children }: { readonly children: string }): ComponentChildren {
  return piecesOf(children);
}

/** A short text that has a direction of its own, but lines up with the page. */
export function Isolated({ children }: { readonly children: string }): VNode {
  return <bdi>{piecesOf(children)}</bdi>;
}
