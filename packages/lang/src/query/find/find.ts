// The best legal builds of an entry. Bounds only rule builds out: each that is kept, the evaluator has worked out whole.
import { inContext, UsageError } from "../../diagnostics/usage-error.ts";
import { ask } from "../../evaluate/evaluation.ts";
import { instanceOf } from "../../evaluate/figures.ts";
import { type Evaluation, type Instance, NO_CASTER } from "../../evaluate/frame.ts";
import type { Node } from "../../model/formula.ts";
import { describeType } from "../../model/type.ts";
import type { Value } from "../../model/value.ts";
import { blocksOf } from "../../present/card.ts";
import { entryText } from "../../present/part-text.ts";
import { verifyEntry } from "../../validate/verify.ts";
import { negate, toFloat } from "../../values/rational.ts";
import { casterInstanceOf } from "../caster.ts";
import { knockOnErrors } from "../knock-on.ts";
import { type Column, readColumn, readColumns } from "../columns.ts";
import { isMeasurable, measureOf, measureText } from "../mean.ts";
import { findSubject, titleOf } from "../subject.ts";
import { whatIfIn } from "../what-if.ts";
import { MAY_HOLD, negatedTruth, type Truth, truthOfBound } from "./bound.ts";
import type { FindAim, Findings, FindProgress, FindQuestion, FoundBuild } from "./findings.ts";
import { type Freedom, readFreedoms } from "./freedoms.ts";
import { influences, type Probe, probeOf } from "./influence.ts";
import { keeperOf, type Merits } from "./keeper.ts";
import { searchSteps } from "./search.ts";
import { spaceOf } from "./space.ts";
import { buildsOf } from "./variables.ts";

interface Plan {
  readonly subject: Instance;
  readonly freedoms: readonly Freedom[];
  readonly aims: readonly (Column & Pick<FindAim, "wants">)[];
  readonly where: Column | undefined;
}

interface Kept {
  readonly merits: Merits;
  readonly texts: readonly string[];
  readonly values: readonly Value[];
  readonly instance: Instance;
}

const USUAL_TOP = 10;
/** These tell of the engine, and not of the game. */
const LIMIT_CODES: ReadonlySet<string> = new Set([
  "too-much-work",
  "too-many-outcomes",
  "too-many-dice",
  "too-many-faces",
  "number-too-large",
]);
const MOST_TOP = 10_000;

function planOf(
  evaluation: Evaluation,
  name: string,
  { free, aims, where, top = USUAL_TOP }: FindQuestion,
): Plan {
  const { system } = evaluation.book;
  const subject = instanceOf(evaluation, findSubject(evaluation.book, name));
  const { kind } = subject.checked.entry;
  if (free.length === 0)
    throw new UsageError(`Say what may change, as in --free "${kind.fields[0]?.name ?? "range"}".`);
  if (aims.length === 0) throw new UsageError("Say what is best, with --least or --most and a figure.");
  if (!Number.isInteger(top) || top < 1 || top > MOST_TOP)
    throw new UsageError("--top takes a whole number from 1 to 10,000.");
  const answerable = (column: Column): Column => {
    const mayNameCaster = free.some((text) => /^\s*caster\s*(?:=|$)/i.test(text));
    if (!mayNameCaster && ask(subject, column.node).gap === NO_CASTER)
      throw new UsageError(`${column.label} needs a caster. Add a caster entry.`);
    return column;
  };
  const readAims = ({ wants, figure }: FindAim): Plan["aims"] =>
    readColumns(system, kind, figure).map((column) => {
      if (!isMeasurable(column.node.type))
        throw new UsageError(
          `${column.label} is ${describeType(column.node.type)}. Name a number, dice or odds.`,
        );
      return { ...answerable(column), wants };
    });
  return {
    subject,
    freedoms: inContext("--free:", () => readFreedoms(subject, free)),
    aims: aims.flatMap((aim) => inContext(`--${aim.wants}:`, () => readAims(aim))),
    where:
      where === undefined
        ? undefined
        : inContext("--where:", () => answerable(readColumn(system, kind, "condition", where))),
  };
}

/** The entry, and its caster if the search changes them. */
function changedIn({ freedoms }: Plan, instance: Instance): Instance[] {
  const caster = freedoms.some(({ path }) => path.ofCaster) ? casterInstanceOf(instance) : undefined;
  return caster ? [instance, caster] : [instance];
}

/** Works out the build that the variables are at. */
function tried(plan: Plan, wants: (merits: Merits) => boolean): Kept | "unanswered" | undefined {
  const { subject, freedoms, aims, where } = plan;
  const instance = whatIfIn(
    subject.evaluation,
    subject.checked.entry,
    freedoms.map(({ change }) => change()),
  );
  const condition = where && ask(instance, where.node);
  const answers = aims.map(({ node }) => ask(instance, node));
  const isKnown = [condition, ...answers].every((answer) => !answer?.gap && !answer?.error);
  const merits = answers.flatMap(({ value }, index) => {
    const measure = measureOf(value);
    return measure === undefined ? [] : aims[index]?.wants === "most" ? measure : negate(measure);
  });
  const qualifies =
    (!condition || condition.value === true) && merits.length === aims.length && wants(merits);
  if (isKnown && !qualifies) return undefined;
  const errors = changedIn(plan, instance)
    .flatMap((each) => verifyEntry(each))
    .filter(({ severity }) => severity === "error");
  if (errors.length === 0) errors.push(...knockOnErrors(subject.evaluation, instance));
  const codes = [...errors, ...[condition, ...answers].flatMap((answer) => answer?.error ?? [])].map(
    ({ code }) => code,
  );
  if (codes.some((code) => LIMIT_CODES.has(code))) return "unanswered";
  if (!qualifies || errors.length > 0) return undefined;
  return {
    merits,
    texts: freedoms.map(({ text }) => text()),
    values: answers.map(({ value }) => value),
    instance,
  };
}

function foundBuild(plan: Plan, { texts, values, instance }: Kept): FoundBuild {
  return {
    values: texts,
    aims: plan.aims.map(({ node }, index) => ({
      text: measureText(values[index], node.type),
      value: toFloat(measureOf(values[index]) ?? 0),
    })),
    blocked: blocksOf(instance)[0],
    source: changedIn(plan, instance)
      .map(({ checked }) => entryText(checked))
      .join("\n"),
  };
}

function conjuncts(node: Node): Node[] {
  return node.op === "and" ? [...conjuncts(node.left), ...conjuncts(node.right)] : [node];
}

/** The numbers that a condition compares say more of what moves it than its own yes or no. */
function comparedIn(node: Node): Node[] {
  if (node.random || node.lowestLocal !== Infinity) return [];
  return node.type.tag === "number"
    ? [node]
    : node.type.tag === "yes/no"
      ? node.children.flatMap(comparedIn)
      : [];
}

/** It yields often, so that its caller can show progress, or stop and take the best so far. */
export function* findSteps(
  evaluation: Evaluation,
  name: string,
  question: FindQuestion,
): Generator<FindProgress, Findings> {
  const plan = planOf(evaluation, name, question);
  const variables = plan.freedoms.flatMap((freedom) => freedom.variables);
  const total = buildsOf(variables);
  const { top = USUAL_TOP } = question;
  const keeper = keeperOf<Kept>(plan.aims.length, top);
  let [settled, unanswered] = [0, 0];
  const findings = (isDone = false): Findings => ({
    name: titleOf(plan.subject.checked.entry),
    fields: plan.freedoms.map(({ label }) => label),
    aims: plan.aims.map(({ wants, label }) => ({ wants, figure: label })),
    builds: keeper.kept().map((build) => foundBuild(plan, build)),
    total,
    settled: isDone ? total : settled,
    unanswered,
    isProved: isDone && unanswered === 0,
  });

  // A place that the entry lacks is refused here, and not in the middle of the search.
  inContext("--free:", () =>
    whatIfIn(
      evaluation,
      plan.subject.checked.entry,
      plan.freedoms.map(({ change }) => change()),
    ),
  );
  const space = spaceOf(plan.subject, plan.freedoms);
  const aims = plan.aims.map(({ node, wants }) => ({
    bound: space.bounder(node),
    wantsMost: wants === "most",
  }));
  const wanted = plan.where ? conjuncts(plan.where.node) : [];
  const conditions = [
    ...space.errors.map((fires) => (): Truth => negatedTruth(fires())),
    ...wanted.map(space.bounder).map((bound) => (): Truth => truthOfBound(bound())),
  ];
  const probes: Probe[] = [
    ...[...aims.map(({ bound }) => bound), ...wanted.flatMap(comparedIn).map(space.bounder)].map((bound) =>
      probeOf(bound, 1),
    ),
    ...conditions.map((holds) => ({ read: () => holds() & MAY_HOLD, weight: 0.5 })),
  ];
  const weighing = influences(variables, probes);
  let step = weighing.next();
  for (; !step.done; step = weighing.next()) yield { share: 0, findings };

  const consider = (): void => {
    const build = tried(plan, keeper.wants);
    if (build === "unanswered") unanswered++;
    else if (build) keeper.keep(build);
    // Only a better build is of any use now, and whatever reads the aim may count on that.
    const [aim, second] = plan.aims;
    const [limit] = keeper.kept()[top - 1]?.merits ?? [];
    if (aim?.node.op === "figure" && !second && limit !== undefined)
      space.assume(
        aim.node.figure,
        aim.wants === "most" ? limit : negate(limit),
        aim.wants === "most" ? 1 : -1,
      );
  };
  for (settled of searchSteps({ influences: step.value, aims, conditions, wants: keeper.wants, consider }))
    yield { share: settled / total, findings };
  return findings(true);
}
