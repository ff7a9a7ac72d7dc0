// Which figures of an entry get a step, and the ledger of each. Explanations and the editor's hints both read this.
import { ifAffordable } from "../../diagnostics/diagnostic.ts";
import { LIMITS } from "../../diagnostics/limits.ts";
import { valueOf } from "../../evaluate/evaluation.ts";
import { partsOf } from "../../evaluate/figures.ts";
import type { Instance } from "../../evaluate/frame.ts";
import { partsIn } from "../../evaluate/parts.ts";
import { show } from "../../model/show.ts";
import type { Figure, Kind } from "../../model/system.ts";
import { PERCENT } from "../../model/type.ts";
import { is } from "../../model/value.ts";
import { memoised } from "../../values/memo.ts";
import { nameKey } from "../../values/names.ts";
import { headlineFigures } from "../headline.ts";
import { rolesOf } from "../roles.ts";
import { type Accounts, inType, type Ledger, ledgerOf, type Posting } from "./ledger.ts";
import { chanceOf, targetsOf } from "./odds.ts";
import { figureOf, originOf } from "./origin.ts";
import { isWorkedOut, traceOf, type Tracer, type Worked } from "./trace.ts";

/** A figure of an entry, or of one of its parts. */
export type FigureIn = readonly [Instance, Figure];

export interface Account {
  readonly figure: Figure;
  readonly instance: Instance;
  /** Undefined for a field that is simply set. */
  readonly worked: Worked | undefined;
  readonly ledger: Ledger;
  /** Whether it is there for its own sake, and not because another step names it. */
  readonly isLeading: boolean;
}

/** A figure that an account names, and the least that it must have to say to earn a step. */
interface Mention {
  readonly figure: Figure;
  /** Unless it is of the same entry or part. */
  readonly part: Instance | undefined;
  readonly least: Least;
}

/** What decides an account's place among the others. Unless it names a part, it holds nothing of any one entry. */
export interface Standing {
  readonly mentions: readonly Mention[];
  readonly length: number;
  /** The demands that it meets. */
  readonly meets: readonly Least[];
}

/** Workings are added for as long as the whole fits on a screen or a card. */
const MOST_LINES = 29;
const MOST_PARTS = 40;
const DEFAULT_LEADING_STATS = 4;

const leadingByKind = new WeakMap<Kind, Figure[]>();

function namedFirst(kind: Kind): Figure[] {
  return kind.headline ? [...headlineFigures(kind)] : kind.stats.slice(0, DEFAULT_LEADING_STATS);
}

/** The headline's numbers, the cost and any worth that the system names, and then all the odds. */
export function leadingFigures(kind: Kind): readonly Figure[] {
  const figures = leadingByKind.get(kind) ?? findLeading(kind);
  leadingByKind.set(kind, figures);
  return figures;
}

function findLeading(kind: Kind): Figure[] {
  const [{ cost }, named] = [rolesOf(kind), namedFirst(kind)];
  const numbers = [
    ...(cost && (!named.includes(cost) || cost.role === "field") ? [cost] : []),
    ...named.filter(({ role }) => role !== "field"),
    ...(kind.declared.worth ?? []),
  ].filter(({ type }) => type.tag === "number");
  return [...new Set([...numbers, ...named.filter(({ role }) => role === "odds"), ...kind.odds])];
}

/** An entry and its parts, at any depth. */
export function entryAndParts(instance: Instance): Instance[] {
  return [instance, ...partsOf(instance).slice(0, MOST_PARTS).flatMap(entryAndParts)].slice(0, MOST_PARTS);
}

/** The leading figures that an entry has, and the odds of its parts. A field that is simply set needs no telling. */
export function shownFigures(entry: Instance): FigureIn[] {
  const figures = entryAndParts(entry).flatMap((instance) => {
    const { kind } = instance.checked.entry;
    return (instance === entry ? leadingFigures(kind) : kind.odds).map(
      (figure) => [instance, figure] as const,
    );
  });
  return figures.filter(
    ([instance, figure]) => isWorkedOut(instance, figure) && valueOf(instance, figure) !== undefined,
  );
}

/** Every figure that has a formula, the published ones first. */
export function allFigures(kind: Kind): Figure[] {
  const current = kind.figures.filter(
    (figure) => figure.place && kind.figuresByKey.get(nameKey(figure.name)) === figure,
  );
  return [...new Set([...kind.stats, ...kind.odds, ...current.filter(({ formula }) => formula)])];
}

/** Explaining repeats work that the entry has already paid for, so it has a budget of its own. */
export function withOwnBudget<T>(entry: Instance, work: () => T): T {
  const budgets = entryAndParts(entry).map((instance) => [instance, instance.steps] as const);
  for (const [instance] of budgets)
    instance.steps = (2 * LIMITS.entrySteps) / (instance === entry ? 1 : budgets.length);
  try {
    return work();
  } finally {
    for (const [instance, steps] of budgets) instance.steps = steps;
  }
}

function accountOf(accounts: Accounts, tracer: Tracer, figure: Figure, isLeading: boolean): Account {
  const { instance } = tracer;
  const whole = traceOf(tracer, figure);
  const worked = whole && figure.role === "odds" ? originOf(whole).worked : whole;
  const sum =
    worked && figure.role === "odds" ? chanceOf(worked) : figure.type.tag === "number" ? worked : undefined;
  const ledger = sum && valueOf(instance, figure) !== undefined ? ledgerOf(accounts, sum) : [];
  if (figure.role !== "odds") return { figure, instance, worked, ledger, isLeading };
  // A chance that is one piece of arithmetic is better told by its doc comment.
  const isToldByDoc = ledger.length === 1 && ledger[0]?.wording === "arithmetic" && figure.doc !== "";
  return { figure, instance, worked, ledger: isToldByDoc ? [] : inType(ledger, PERCENT), isLeading };
}

/** The least that a working must have to say to earn a step: a name, some arithmetic, or a sum. */
type Least = (typeof LEASTS)[number];
const LEASTS = ["name", "arithmetic", "sum"] as const;

/** The figures that an account names. One that the system's own label passes over must have much to say. */
function namedBy({ figure, worked, ledger }: Account): (readonly [Worked, Least])[] {
  const targets = figure.role === "odds" && worked && !chanceOf(worked) ? targetsOf(worked) : [];
  const leastFor = ({ wording, label }: Posting, named: Worked): Least =>
    wording !== "given"
      ? "name"
      : named.node.op === "member" || label.includes(figureOf(named)?.label ?? "")
        ? "arithmetic"
        : "sum";
  return [
    ...ledger.flatMap((posting) => posting.named.map((each) => [each, leastFor(posting, each)] as const)),
    ...targets.map((each) => [each, figureOf(each)?.role === "stat" ? "name" : "arithmetic"] as const),
  ];
}

function saysSomething({ ledger, figure }: Account, least: Least): boolean {
  const [only] = ledger;
  if (figure.type.tag !== "number" || !only) return false;
  if (ledger.length > 1 || least === "sum") return ledger.length > 1;
  if (only.wording === "arithmetic" || least === "arithmetic") return only.wording === "arithmetic";
  const isAnotherName = ["figure", "member"].includes(only.from[0]?.node.op ?? "") && figure.role !== "stat";
  const isEcho = nameKey(only.label) === nameKey(`${figure.label} ${show(only.value, only.type)}`);
  return only.wording !== "none" && !isAnotherName && !isEcho;
}

/** About how many lines it takes: its title, a gap, and its sum or its outcomes with how to roll. */
function lengthOf({ figure, instance, ledger }: Account): number {
  const odds = figure.role === "odds" ? valueOf(instance, figure) : undefined;
  const outcomes = is("odds", odds) ? odds.outcomes.filter(({ chance }) => chance !== 0).length + 3 : 0;
  return 2 + ledger.length + outcomes;
}

/** The figure that a run names, if it is the entry's own or one of its parts'. */
function placeOf(named: Worked): FigureIn | undefined {
  const {
    node,
    tracer,
    parts: [holder],
  } = named;
  if (node.op === "figure" || node.op === "inline") return [tracer.instance, node.figure];
  const [part] = partsIn(holder?.value);
  return node.op === "member" && part ? [part, node.figure] : undefined;
}

/** Gives a function from a figure to its account. What it has traced for one, it keeps for the next. */
export function accountant(leading: readonly FigureIn[]): (instance: Instance, figure: Figure) => Account {
  const accounts: Accounts = {
    hasStep: (figure) => leading.some(([, each]) => each === figure),
    ledgers: new Map(),
  };
  const tracerOf = memoised((instance: Instance): Tracer => ({ instance, figures: new Map() }));
  return (instance, figure) => {
    const isLeading = leading.some(([holder, each]) => holder === instance && each === figure);
    const account = ifAffordable(() => accountOf(accounts, tracerOf(instance), figure, isLeading));
    return account ?? { figure, instance, worked: undefined, ledger: [], isLeading };
  };
}

export function standingOf(account: Account): Standing {
  const meets = LEASTS.filter((least) => saysSomething(account, least));
  const names = account.isLeading || meets.length > 0 ? ifAffordable(() => namedBy(account)) : undefined;
  const mentions = (names ?? []).flatMap(([named, least]): Mention[] => {
    const [instance, figure] = placeOf(named) ?? [];
    const isNothing = named.value === 0 && account.figure.role !== "odds";
    if (!figure || figure.role === "roll" || isNothing) return [];
    return [{ figure, part: instance === account.instance ? undefined : instance, least }];
  });
  return { mentions, length: lengthOf(account), meets };
}

/** What `open` makes of each of these figures, each followed by the workings that it is the first to name. */
export function withWorkings<Opened extends { readonly standing: Standing }>(
  leading: readonly FigureIn[],
  open: (instance: Instance, figure: Figure) => Opened,
): Opened[] {
  interface Branch {
    readonly instance: Instance;
    readonly figure: Figure;
    readonly opened: Opened;
    readonly followers: Branch[];
  }
  const branchOf = ([instance, figure]: FigureIn): Branch => ({
    instance,
    figure,
    opened: open(instance, figure),
    followers: [],
  });
  const roots = leading.map(branchOf);
  const all = [...roots];
  let room = roots.reduce((left, { opened }) => left - opened.standing.length, MOST_LINES);
  // Breadth first, so that what is left out for want of room is what lies deepest.
  for (const { instance: holder, opened, followers } of all) {
    for (const { figure, part, least } of opened.standing.mentions) {
      const instance = part ?? holder;
      if (all.some((each) => each.instance === instance && each.figure === figure)) continue;
      const working = branchOf([instance, figure]);
      const { length, meets } = working.opened.standing;
      // No cost can be checked without the price of each part, however many there are.
      const fits = length <= room || (part !== undefined && all.length < MOST_PARTS);
      if (!fits || !meets.includes(least)) continue;
      room -= length;
      followers.push(working);
      all.push(working);
    }
  }
  const inOrder = ({ opened, followers }: Branch): Opened[] => [opened, ...followers.flatMap(inOrder)];
  return roots.flatMap(inOrder);
}
