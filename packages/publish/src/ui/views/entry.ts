import { casterNameOf } from "@spellwright/lang/evaluate/evaluation.ts";
import type { Instance } from "@spellwright/lang/evaluate/frame.ts";
import { CASTER_KIND } from "@spellwright/lang/model/system.ts";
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

/** An entry that names a caster, or is one, pays no heed to which is chosen. */
export function ownCasterOf(instance: Instance): string | undefined {
  const { entry, fieldValues } = instance.checked;
  const { caster } = entry.kind.common;
  if (entry.kind.key === CASTER_KIND) return entry.name;
  return caster && fieldValues[caster.slot] ? casterNameOf(instance) : undefined;
}

export function shownProblemsOf(instance: Instance): ShownProblem[] {
  return verifyEntry(instance).map(({ severity, message }) => ({ severity, message }));
}
