// What one line of an entry adds: the terms that it gives in the explanation.
import type { Instance } from "../../evaluate/frame.ts";
import type { Figure } from "../../model/system.ts";
import {
  type Account,
  accountant,
  shownFigures,
  standingOf,
  withOwnBudget,
  withWorkings,
} from "./accounts.ts";
import { postedAmount, unitWordsOf } from "./explain.ts";
import type { Posting } from "./ledger.ts";
import { figureOf, operationOf, originOf } from "./origin.ts";
import { readingsOf } from "./words.ts";

const MOST_STEPS = 3;

/** The one field, of those that the entry sets, that a term rests on. A term of several belongs to none of them. */
function fieldBehind(
  { from }: Posting,
  { instance }: Account,
  stepped: ReadonlySet<Figure>,
): Figure | undefined {
  const fieldsRead = (enters: (figure: Figure) => boolean): Figure[] => {
    const fields = new Set<Figure>();
    for (const reading of readingsOf(from, enters)) {
      const figure = figureOf(reading);
      if (figure && instance.checked.fieldValues[figure.slot]) fields.add(figure);
    }
    return [...fields];
  };
  // A field that reaches a term only through another step has its own term there.
  const [direct] = fieldsRead((figure) => !stepped.has(figure));
  return direct && fieldsRead(() => true).length === 1 ? direct : undefined;
}

/** Terms that are then multiplied, or a lone one that a ladder replaces, would mislead about what their lines add. */
function addendsOf({ ledger, worked, isLeading }: Account): Posting[] {
  const terms = ledger.filter(({ sign }) => sign === "+" || sign === "−");
  const isScaled = ledger.some(({ sign }) => sign === "×" || sign === "÷");
  const isSum =
    terms.length > 1 || ["+", "-", "sum"].includes((worked && operationOf(originOf(worked).worked)) ?? "");
  return isScaled || !(isSum || (isLeading && ledger.length === 1)) ? [] : terms;
}

function termsText(terms: readonly Posting[], { instance, figure }: Account): string {
  const amounts = terms.map((term) => term.sign + postedAmount(term)).join(" ");
  return `${amounts} ${unitWordsOf(instance, figure) ?? figure.label}`;
}

/** For each field that gives terms of its own: `−8 tp`, `+2 +1 level`. */
export function contributionsOf(instance: Instance): Map<Figure, string> {
  const figures = shownFigures(instance);
  const accountOf = accountant(figures);
  const accounts = withOwnBudget(instance, () =>
    withWorkings(figures, (holder, figure) => {
      const account = accountOf(holder, figure);
      return { account, standing: standingOf(account) };
    }),
  ).map(({ account }) => account);
  const stepped = new Set(accounts.map(({ figure }) => figure));
  const texts = new Map<Figure, string[]>();
  for (const account of accounts.filter((each) => each.instance === instance)) {
    const byField = new Map<Figure, Posting[]>();
    for (const term of addendsOf(account)) {
      const field = term.value === 0 ? undefined : fieldBehind(term, account, stepped);
      if (field) byField.set(field, [...(byField.get(field) ?? []), term]);
    }
    for (const [field, own] of byField)
      texts.set(field, [...(texts.get(field) ?? []), termsText(own, account)]);
  }
  return new Map([...texts].map(([field, parts]) => [field, parts.slice(0, MOST_STEPS).join(" · ")]));
}
