// What each option of a form would do to the entry's figures. Each is found by making the very edit that it stands for.
import { checkEntry } from "../../check/book/entry.ts";
import { shift } from "../../diagnostics/diagnostic.ts";
import { asUsageError } from "../../diagnostics/usage-error.ts";
import { evaluationOf, valueOf } from "../../evaluate/evaluation.ts";
import { instanceOf } from "../../evaluate/figures.ts";
import type { Instance } from "../../evaluate/frame.ts";
import { applyEdits } from "../../ide/edits.ts";
import { placeIn } from "../../model/book.ts";
import type { Figure } from "../../model/system.ts";
import { figureText } from "../../present/card.ts";
import { rolesOf } from "../../present/roles.ts";
import { parseItems } from "../../syntax/parser.ts";
import { verifyEntry } from "../../validate/verify.ts";
import { decimalText, isRational, negate, sign, subtract } from "../../values/rational.ts";
import { formEdits } from "./edit.ts";
import { type Control, type Form, type FormChange, type Price, priceKey } from "./model.ts";

/** A longer menu, such as one of all a book's spells, goes without prices. */
const MOST_PRICED = 100;

export function changesIn(control: Control): FormChange[] {
  const { at } = control;
  switch (control.type) {
    case "menu": {
      const { options, chosen, detail } = control;
      const others = options.length > MOST_PRICED ? [] : options.filter((_, index) => index !== chosen);
      return [...others.map(({ text }) => ({ at, text })), ...(detail ? changesIn(detail) : [])];
    }
    case "switch":
      return [{ at, text: control.flipped }];
    case "stepper":
      return [control.less, control.more].flatMap((text) => (text === undefined ? [] : { at, text }));
    case "phrase":
      return control.pieces.flatMap((piece) => (typeof piece === "string" ? [] : changesIn(piece.control)));
    case "list": {
      const { items, additions } = control;
      const added = additions.length > MOST_PRICED ? [] : additions;
      return [...items.flatMap(changesIn), ...added.map(({ text }) => ({ at: [...at, items.length], text }))];
    }
    case "part":
      return control.fields.flatMap((field) => changesIn(field.control));
    case "input":
      return [];
  }
}

/** The entry as it would be. Undefined if the change would be refused. */
function trialOf(instance: Instance, source: string, change: FormChange): Instance | undefined {
  const { entry } = instance.checked;
  const { book, caster } = instance.evaluation;
  const { start, end } = placeIn(entry, entry.syntax);
  try {
    const edits = formEdits(instance, source, change).map((edit) => shift(edit, -start));
    const [syntax] = parseItems(applyEdits(source.slice(start, end), edits)).tree;
    if (syntax?.type !== "entry") return undefined;
    const checked = checkEntry({ ...book, checked: [] }, { ...entry, syntax, offset: start });
    const substitutes = new Map([[entry, { ...checked, entry, expectations: [] }]]);
    return instanceOf(evaluationOf(book, caster, substitutes), entry);
  } catch (thrown) {
    asUsageError(thrown);
    return undefined;
  }
}

/** A plain number by how much it moves, and any other figure by what it becomes. */
function movement(figure: Figure, before: Instance, after: Instance): string | undefined {
  const [was, will] = [valueOf(before, figure), valueOf(after, figure)];
  const text = figureText(after, figure);
  if (text === undefined || text === figureText(before, figure)) return undefined;
  if (!isRational(was) || !isRational(will) || text.endsWith("%")) return text;
  const gain = subtract(will, was);
  return sign(gain) > 0 ? `+${decimalText(gain)}` : `−${decimalText(negate(gain))}`;
}

function brokenRules(instance: Instance): string[] {
  return verifyEntry(instance).flatMap(({ severity, code }) =>
    severity === "error" && code !== "failed-expect" ? code : [],
  );
}

/** A step for each option, so that a page can put a tap first. Those of fields in view come first. */
export function* pricingSteps(
  instance: Instance,
  source: string,
  form: Form,
): Generator<readonly [key: string, price: Price | undefined]> {
  const { kind } = instance.checked.entry;
  const { cost, worth } = rolesOf(kind);
  const figures = [...new Set([...(cost ? [cost] : []), ...worth, ...kind.odds.slice(0, 1)])];
  const broken = brokenRules(instance);
  const fields = form.sections
    .flatMap((section) => section.fields)
    .toSorted((a, b) => Number(b.isProminent) - Number(a.isProminent));
  for (const change of fields.flatMap(({ control }) => changesIn(control))) {
    const trial = trialOf(instance, source, change);
    const isIllegal = trial !== undefined && brokenRules(trial).some((code) => !broken.includes(code));
    const others = figures.filter(({ key }) => key !== change.at[0]);
    const moves = others.map((figure) => ({
      amount: (trial && movement(figure, instance, trial)) ?? "",
      figure: figure.label,
    }));
    const move = moves.find(({ amount }) => amount !== "");
    yield [priceKey(change), move || isIllegal ? { amount: "", figure: "", ...move, isIllegal } : undefined];
  }
}
