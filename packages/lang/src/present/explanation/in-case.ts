// Which results of a casting may not have happened. No system says that damage needs a hit, so none is dropped.
import type { Instance } from "../../evaluate/frame.ts";
import type { Node } from "../../model/formula.ts";
import type { Figure } from "../../model/system.ts";
import { snakeCase, spaced } from "../../values/names.ts";
import { leadingFigures } from "./accounts.ts";
import type { CastResult, OutcomeReached } from "./shape.ts";

/** A figure of the entry or of a part, as it came out. */
export interface CastFigure {
  readonly instance: Instance;
  readonly figure: Figure;
  readonly nodes: readonly Node[];
  /** Missing where the figure is a number. */
  readonly verdict: OutcomeReached | undefined;
  readonly result: CastResult;
}

function rollsRead({ nodes }: CastFigure): Set<Figure> {
  const [rolls, all] = [new Set<Figure>(), new Set(nodes)];
  for (const node of all) {
    if (!node.random) continue;
    const roll = "figure" in node && node.op !== "member" ? node.figure : undefined;
    const body = (node.op === "helper" ? node.helper : roll)?.formula?.node;
    if (roll) rolls.add(roll);
    for (const next of body ? [body, ...node.children] : node.children) all.add(next);
  }
  return rolls;
}

/** Whether a result counts on an outcome that did not come: the one that it is named after, or else a success. */
function isLetDown(answer: CastFigure, { figure, verdict }: CastFigure): boolean {
  const outcomes = figure.type.tag === "odds" ? figure.type.outcomes : [];
  const named = outcomes.find(({ name }) => answer.figure.key.startsWith(`${snakeCase(name)}_`));
  return named ? spaced(named.name) !== verdict?.outcome : verdict?.wanted === false;
}

/** What reads the dice of the main odds has allowed for their outcome. What does not may have been rolled for nothing. */
export function doubtfulAmong(answers: readonly CastFigure[]): Set<CastFigure> {
  const doubtful = new Set<CastFigure>();
  const mainOf = (instance: Instance): CastFigure | undefined =>
    leadingFigures(instance.checked.entry.kind).flatMap((figure) =>
      answers.filter((each) => each.verdict && each.instance === instance && each.figure === figure),
    )[0];
  const mains = new Map(
    [...new Set(answers.map(({ instance }) => instance))].map((each) => [each, mainOf(each)]),
  );
  const isDoubtful = (answer: CastFigure, holder: Instance | undefined): boolean => {
    if (!holder) return false;
    const main = answer.verdict && holder === answer.instance ? undefined : mains.get(holder);
    if (!main) return isDoubtful(answer, holder.asPart?.owner);
    if (doubtful.has(main)) return true;
    const deciding = rollsRead(main);
    const follows = [...rollsRead(answer)].some((roll) => deciding.has(roll));
    return !follows && (isLetDown(answer, main) || isDoubtful(answer, holder.asPart?.owner));
  };
  for (const answer of answers) if (isDoubtful(answer, answer.instance)) doubtful.add(answer);
  return doubtful;
}
