// Dice as people write them in Roll20, Foundry and chat bots. Where those disagree, the text is refused, with
// a way to write each reading.
import { EvalError } from "../diagnostics/diagnostic.ts";
import type { DiceRule, Notation } from "../dice/notation.ts";
import type { Comparison } from "../dice/outcome.ts";
import type { Keeping } from "../dice/pool.ts";
import { parseDecimal } from "../values/rational.ts";

const TEST = String.raw`(?:[<>]=?|=)\d+`;
const KNOWN_RULE = String.raw`!!?(?:${TEST}|\d+)?|(?:k[hl]?|d[hl])\d*|d\d+|r[or]?(?:${TEST}|\d+)`;
const ANY_RULE = String.raw`(?:!+p?|[a-z]+)(?:${TEST}|\d+)?`;
const WORD_ENDS = "(?![0-9A-Za-z_À-ÖØ-öø-ɏ])";

/**
 * `d6`, `4d6kh3`, `1d6!`, `2d6ro1`, `d%`, `4dF`, `2W6`. After a count, any letters belong to the dice, so that
 * a rule that we do not know gets its own advice. Without a count, only the usual rules do: `d6fire` is a name.
 */
export const DICE_NOTATION = new RegExp(
  String.raw`\d+(?:d(?:\d+|%|f(?![a-z]{3}))|w\d+)(?:(?=(${ANY_RULE}))\1){0,8}${WORD_ENDS}|d(?:\d+|%|f)(?:${KNOWN_RULE}){0,8}${WORD_ENDS}`,
  "iy",
);

const HEAD = /^(\d*)[dw](\d+|%|f)/;
const RULE =
  /(!!?p?|k[hl]?|d[hl]?|p[hl]|r[ora]?|xo?|e(?![a-z])|m(?:in?|ax?)(?=\d)|c[sf]|[a-z]+)([<>]=?|=)?(\d*)/g;

const KEEPINGS: Readonly<Record<string, Keeping>> = {
  k: "keep highest",
  kh: "keep highest",
  kl: "keep lowest",
  d: "drop lowest",
  dl: "drop lowest",
  pl: "drop lowest",
  dh: "drop highest",
  ph: "drop highest",
};

const ROLLING_AGAIN = {
  r: "reroll",
  rr: "reroll",
  ro: "reroll once",
  "!": "explode",
  "!!": "explode",
  e: "add die",
  x: "add die",
  xo: "add die once",
} as const;

/** One rule as it is written, with the text on either side of it. */
interface Written {
  readonly before: string;
  readonly name: string;
  readonly sign: string;
  readonly digits: string;
  readonly after: string;
}

function twoReadings(
  { before, name, sign, digits, after }: Written,
  ...readings: [string, string][]
): EvalError {
  const ways = readings.map(([text, meaning]) => `${text} ${meaning}`).join(", or ");
  const message = `${before}${name}${sign}${digits}${after} can be read in two ways. Write ${ways}.`;
  return new EvalError("ambiguous", message, { replacements: readings.map(([text]) => text) });
}

function refuseAmbiguous(written: Written): void {
  const { before, name, sign, digits, after } = written;
  const isStrict = sign === "<" || sign === ">";
  const spelt = (rule: string): string => before + rule + after;
  if (name === "!" && sign === "=")
    throw twoReadings(
      written,
      [`${before} != ${digits}`, "for “is not”"],
      [`${before}! = ${digits}`, "for “explodes, and is”"],
    );
  if (name.startsWith("!") && sign !== "") {
    throw twoReadings(
      written,
      [`${spelt(name)} ${sign} ${digits}`, "to compare the total"],
      [
        `explode(${before} ${isStrict ? `${sign}=` : sign} ${digits})`,
        "to explode on those faces, as in Roll20",
      ],
    );
  }
  if (name === "x" && sign === "" && digits !== "")
    throw twoReadings(
      written,
      [`${before} * ${digits}`, "to multiply"],
      [spelt(`x=${digits}`), "to explode, as in Foundry"],
    );
  const beyond = `${sign}=${Number(digits) + (sign === "<" ? -1 : 1)}`;
  if (name === "r" && sign !== "" && sign !== "=") {
    throw twoReadings(
      written,
      [spelt(`ro${isStrict ? beyond : sign + digits}`), "to reroll once, as in Foundry"],
      [spelt(`rr${sign[0]}=${digits}`), "to reroll until no such face is left, as in Roll20"],
    );
  }
  if (name === "ro" && isStrict) {
    throw twoReadings(
      written,
      [spelt(`ro${beyond}`), `to leave a ${digits} alone, as in Avrae`],
      [spelt(`ro${sign}=${digits}`), `to reroll a ${digits} too, as in Roll20`],
    );
  }
}

function unknownRule({ before, name, sign, digits }: Written): EvalError {
  const test = `${before} ${sign || "="} ${digits || "…"}`;
  const advice: Readonly<Record<string, string>> = {
    cs: `To count successes, write hits(${test}).`,
    cf: `To count failures, write hits(${test}).`,
    f: `To take failures away, write let p = ${before}, hits(p >= …) - hits(p ${sign || "="} ${digits || "…"}).`,
    ra: `To add one more die, write let p = ${before}, p + (if hits(p ${sign || "="} ${digits || "…"}) > 0 then …).`,
    "!p": "For a penetrating d6, write repeat(n, explode(1d6 - 1) + 1).",
    r: `Say which face to reroll, as in ${before}r1.`,
  };
  const usual = "Dice take kh, kl, dh, dl, ro, rr, min, max and !. Put a space before a unit or a word.";
  return new EvalError(
    "syntax",
    `“${name}” is no rule for dice here. ${Object.hasOwn(advice, name) ? advice[name] : usual}`,
  );
}

function ruleOf(written: Written): DiceRule {
  const { name, sign, digits } = written;
  refuseAmbiguous(written);
  const number = digits === "" ? undefined : parseDecimal(digits);
  const keeping = Object.hasOwn(KEEPINGS, name) ? KEEPINGS[name] : undefined;
  if (keeping && sign === "") return { rule: keeping, count: number ?? 1 };
  if (/^m(in?|ax?)$/.test(name) && number !== undefined && sign === "")
    return { rule: name.startsWith("mi") ? "at least" : "at most", face: number };
  if (!Object.hasOwn(ROLLING_AGAIN, name) || (name.startsWith("r") && number === undefined))
    throw unknownRule(written);
  const rule = ROLLING_AGAIN[name as keyof typeof ROLLING_AGAIN];
  return { rule, comparison: (sign || "=") as Comparison, face: number };
}

/** Reads the text of a dice token. */
export function readNotation(token: string): Notation {
  const text = token.toLowerCase();
  const [head, count, sides] = HEAD.exec(text) ?? [];
  if (head === undefined || sides === undefined)
    throw new EvalError("syntax", `${token} is not dice. Write dice like 2d6.`);
  const rules: DiceRule[] = [];
  let keptAt: number | undefined;
  for (const { 0: whole, 1: name = "", 2: sign = "", 3: digits = "", index } of text
    .slice(head.length)
    .matchAll(RULE)) {
    const [before, after] = [
      token.slice(0, head.length + index),
      token.slice(head.length + index + whole.length),
    ];
    const rule = ruleOf({ before, name, sign, digits, after });
    if ("count" in rule && rules.some((earlier) => earlier.rule.startsWith("add die"))) {
      const advice =
        "Write highest(again(5d10 = 10), 3) to keep among them, or 5d10!kh3 to add each to its die.";
      throw new EvalError("syntax", `${before} adds dice, so notation cannot keep some of them. ${advice}`);
    }
    if (name === "d" && count !== "" && Number(digits) >= Number(count)) {
      const advice = `For as many dice as another roll shows, write (${before})d${digits}.`;
      throw new EvalError("ambiguous", `${before}${whole} would drop every die. ${advice}`);
    }
    if ("count" in rule) keptAt ??= before.length;
    else if (keptAt !== undefined && "comparison" in rule) {
      const use = `${rule.rule.startsWith("reroll") ? rule.rule.replace(" ", "_") : "explode"}(${before}`;
      throw twoReadings(
        { before, name, sign, digits, after },
        [before.slice(0, keptAt) + whole + before.slice(keptAt) + after, "to roll again first"],
        [`${use}${digits === "" ? "" : ` ${rule.comparison} ${digits}`})`, "to keep first"],
      );
    }
    rules.push(rule);
  }
  return {
    count: parseDecimal(count || "1"),
    sides: sides === "f" ? "fate" : sides === "%" ? 100 : parseDecimal(sides),
    rules,
  };
}
