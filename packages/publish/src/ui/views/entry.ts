import type { Instance } from "@spellwright/lang/evaluate/frame.ts";
import { cardOf, chartsOf } from "@spellwright/lang/present/card.ts";
import { type Detail, explanationOf } from "@spellwright/lang/present/explanation/explain.ts";
import { verifyEntry } from "@spellwright/lang/validate/verify.ts";
import type { EntryData, ShownProblem } from "./shapes.ts";

/** Odds that the explanation draws already get no chart. */
export function workingsOf(instance: Instance, detail?: Detail): Omit<EntryData, "card"> {
  const explanation = explanationOf(instance, detail);
  const drawn = explanation.steps.filter(({ outcomes }) => outcomes.length > 0).map(({ key }) => key);
  const charts = chartsOf(instance)
    .filter(({ figure }) => !drawn.includes(figure.key))
    .map(({ label, chart }) => ({ label, chart }));
  return { explanation, charts };
}

export function entryDataOf(instance: Instance, detail?: Detail): EntryData {
  return { ...workingsOf(instance, detail), card: cardOf(instance) };
}

export function shownProblemsOf(instance: Instance): ShownProblem[] {
  return verifyEntry(instance).map(({ severity, message }) => ({ severity, message }));
}
