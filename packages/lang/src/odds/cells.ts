// oxlint-disable typescript/no-non-null-assertion -- lists that run in step are read by one index
// The part of the graph that one answer needs, ready to be planned. All the readings of one pool become one
// draw, and so do all the values that are read of one loop.
import { EvalError } from "../diagnostics/diagnostic.ts";
import { type Budget, spend } from "../diagnostics/limits.ts";
import type { Loop, Result, Roll, RollReading, Variable } from "../model/random.ts";
import type { Value } from "../model/value.ts";
import { type Cell, newCell, NO_CELLS } from "./cell.ts";
import { earlierReadings, type Joint, jointOfReadings } from "./joint.ts";
import { withLaidOut } from "./rolls.ts";
import { isVariable } from "./variables.ts";

export type JointOfLoop = (loop: Loop, wanted: readonly number[], budget: Budget) => Joint;

/** What is to be made into cells. */
export interface Wanted {
  readonly root: Value;
  readonly givens: readonly Variable[];
  readonly jointOfLoop: JointOfLoop;
  readonly budget: Budget;
}

export interface PlanCells {
  readonly top: Cell;
  readonly given: readonly Cell[];
}

/** Variables that are drawn together, for those rolls on which the `earlier` ones come to what was drawn for them. */
interface Group {
  readonly members: Variable[];
  readonly earlier: readonly Variable[];
  isBegun: boolean;
  cell: Cell | undefined;
}

/** Readings that stand in for others. */
type StandIns = ReadonlyMap<Variable, Variable> | undefined;

interface Making {
  readonly wanted: Wanted;
  readonly groups: ReadonlyMap<Variable, Group>;
  readonly standIns: StandIns;
  readonly made: Map<Variable, Cell>;
  readonly cells: Cell[];
}

const TANGLED = new EvalError(
  "arithmetic",
  "These dice depend on each other in a ring. Name each roll with let.",
);

function groupOf(members: Variable[], earlier: readonly Variable[]): Group {
  return { members, earlier, isBegun: false, cell: undefined };
}

/** The group of each reading, and of each value of a loop, that the root needs. */
function groupsOf({ root, givens }: Wanted, standIns: StandIns): Map<Variable, Group> {
  const groups = new Map<Variable, Group>();
  const lastReaders = new Map<Roll | Loop, Variable>();
  const seen = new Set<Value>(givens);
  const queue = [root];
  for (let at = 0; at < queue.length; at++) {
    const value = queue[at];
    if (!isVariable(value) || seen.has(value)) continue;
    seen.add(value);
    const each = standIns?.get(value) ?? value;
    const { rule, inputs } = each;
    for (let input = 0; input < inputs.length; input++) queue.push(inputs[input]);
    if ((rule.tag !== "reading" && rule.tag !== "loop value") || groups.has(each)) continue;
    groups.set(each, groupOf([each], []));
    const subjects = rule.tag === "reading" ? rule.sources : [rule.loop];
    for (let subject = 0; subject < subjects.length; subject++) {
      const other = lastReaders.get(subjects[subject]!);
      lastReaders.set(subjects[subject]!, each);
      if (other) mergeGroups(groups, groups.get(each)!, groups.get(other)!);
    }
  }
  return groups;
}

function mergeGroups(groups: Map<Variable, Group>, from: Group, into: Group): void {
  if (from === into) return;
  for (let at = 0; at < from.members.length; at++) {
    groups.set(from.members[at]!, into);
    into.members.push(from.members[at]!);
  }
}

function added(making: Making, rule: Cell["rule"], inputs: readonly Value[], isAmount: boolean): Cell {
  spend(making.wanted.budget, 10 + 2 * inputs.length);
  const inputCells: Cell[] = [];
  for (let at = 0; at < inputs.length; at++) inputCells.push(cellOf(making, inputs[at]));
  return linked(making, rule, inputCells, isAmount);
}

function linked({ cells }: Making, rule: Cell["rule"], inputs: readonly Cell[], isAmount: boolean): Cell {
  const cell = newCell(rule, inputs, cells.length, isAmount, undefined);
  for (let at = 0; at < inputs.length; at++) inputs[at]!.readers.push(cell);
  cells.push(cell);
  return cell;
}

function constant(value: Result): Cell {
  return newCell(undefined, NO_CELLS, -1, false, value);
}

/** A reading, or a value of a loop. */
function memberCell(making: Making, member: Variable): Cell {
  const { rule, isAmount } = member;
  const group = making.groups.get(member)!;
  const { members } = group;
  if (!group.cell) {
    if (group.isBegun) throw TANGLED;
    group.isBegun = true;
    const { jointOfLoop, budget } = making.wanted;
    const { inputs, law } =
      rule.tag === "loop value"
        ? jointOfLoop(rule.loop, members.map(indexInLoop), budget)
        : jointOfReadings(members, group.earlier);
    group.cell = added(making, { tag: "draw", law }, inputs, isAmount && members.length === 1);
  }
  if (members.length === 1) return group.cell;
  return linked(making, { tag: "item", at: members.indexOf(member) }, [group.cell], isAmount);
}

const indexInLoop = ({ rule }: Variable): number => (rule.tag === "loop value" ? rule.index : -1);

function cellOf(making: Making, value: Value): Cell {
  if (!isVariable(value)) return constant(value);
  const each = making.standIns?.get(value) ?? value;
  let cell = making.made.get(each);
  if (cell) return cell;
  const { rule } = each;
  if (rule.tag === "failure") return constant(rule.error);
  if (rule.tag === "parameter") {
    throw new EvalError(
      "depends-on-dice",
      "These dice change from turn to turn of the loop, so they have no one mean or chance. Write them out here.",
    );
  }
  cell =
    rule.tag === "reading" || rule.tag === "loop value"
      ? memberCell(making, each)
      : added(making, rule, each.inputs, each.isAmount);
  making.made.set(each, cell);
  return cell;
}

/** Gives each cell its owner, and each owner its shared cells. The last is the top. */
function findOwners(cells: readonly Cell[]): void {
  for (let at = cells.length - 2; at >= 0; at--) {
    const cell = cells[at]!;
    const { readers } = cell;
    let owner = readers[0]!;
    for (let reader = 1; reader < readers.length; reader++) {
      for (let other = readers[reader]!; other !== owner;) {
        if (other.order < owner.order) other = other.owner!;
        else owner = owner.owner!;
      }
    }
    cell.owner = owner;
    if (readers.length > 1) owner.shared = [cell].concat(owner.shared);
  }
}

/** Undefined if some readings depend on others of the same dice. */
function cellsIfUntangled(
  wanted: Wanted,
  groups: Making["groups"],
  standIns: StandIns,
): PlanCells | undefined {
  const making: Making = { wanted, groups, standIns, made: new Map(), cells: [] };
  const given: Cell[] = [];
  for (let at = 0; at < wanted.givens.length; at++) {
    const cell = constant(undefined);
    cell.reads = [cell];
    making.made.set(wanted.givens[at]!, cell);
    given.push(cell);
  }
  try {
    const top = cellOf(making, wanted.root);
    findOwners(making.cells);
    return { top, given };
  } catch (thrown) {
    if (thrown !== TANGLED) throw thrown;
    return undefined;
  }
}

/** Splits each group in two, if its other readings can be drawn after one of them. */
function inTurn(wanted: Wanted): Making["groups"] {
  const groups = groupsOf(wanted, undefined);
  for (const { members } of new Set(groups.values())) {
    const earlier = earlierReadings(members, wanted.givens, wanted.budget);
    const later = members.filter((member) => !earlier.includes(member));
    for (const group of [groupOf(earlier, []), groupOf(later, earlier)])
      for (const member of group.members) groups.set(member, group);
  }
  return groups;
}

/** A reading that may depend on another of the same dice is made of those dice laid out. */
function untangled(read: Variable, reading: RollReading, group: readonly Variable[]): Variable {
  const sources = reading.rolls.flatMap((roll) => roll.sources);
  const ownInputs = sources.length === 1 ? sources[0]!.variables : [];
  if (read.inputs.every((input) => ownInputs.includes(input as Variable))) return read;
  const others = group.flatMap(({ rule }) =>
    rule.tag === "reading" && rule.reading !== reading ? rule.sources : [],
  );
  const isApart = (roll: Roll): boolean =>
    roll.sources.some((source) => others.includes(source)) &&
    (roll.source !== undefined || roll.variables.length === 0);
  return withLaidOut(reading, isApart);
}

function cellsOfLaidOut(wanted: Wanted): PlanCells {
  const standIns = new Map<Variable, Variable>();
  for (const [read, { members }] of groupsOf(wanted, undefined))
    if (read.rule.tag === "reading") standIns.set(read, untangled(read, read.rule.reading, members));
  const cells = cellsIfUntangled(wanted, groupsOf(wanted, standIns), standIns);
  if (!cells) throw TANGLED;
  return cells;
}

/** Readings that depend on others of the same dice are drawn after them or, failing that, of the dice laid out. */
export function cellsOf(wanted: Wanted): PlanCells {
  return (
    cellsIfUntangled(wanted, groupsOf(wanted, undefined), undefined) ??
    cellsIfUntangled(wanted, inTurn(wanted), undefined) ??
    cellsOfLaidOut(wanted)
  );
}
