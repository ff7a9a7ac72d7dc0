// What then happens, for each outcome of an entry's odds.
import { ask, valueOf } from "../evaluate/evaluation.ts";
import type { Instance } from "../evaluate/frame.ts";
import type { Node } from "../model/formula.ts";
import { show } from "../model/show.ts";
import type { Figure } from "../model/system.ts";
import { is, type OutcomeChance } from "../model/value.ts";

export interface ToldOutcome extends OutcomeChance {
  /** Plain text. Undefined if the system gives none, or if a figure in it is absent. */
  readonly text: string | undefined;
}

function textOf(instance: Instance, formula: Node | undefined): string | undefined {
  const value = formula?.op === "constant" ? formula.value : formula && ask(instance, formula).value;
  return formula && value !== undefined ? show(value, formula.type) : undefined;
}

/** Empty if the figure is no odds, or the entry has none. */
export function outcomesOf(instance: Instance, figure: Figure): ToldOutcome[] {
  const odds = valueOf(instance, figure);
  if (!is("odds", odds) || figure.type.tag !== "odds") return [];
  const definitions = figure.type.outcomes;
  return odds.outcomes.map((outcome, index) => ({
    text: textOf(instance, definitions[index]?.text),
    ...outcome,
  }));
}

export function hasOutcomeText({ type }: Figure): boolean {
  return type.tag === "odds" && type.outcomes.some(({ text }) => text);
}
