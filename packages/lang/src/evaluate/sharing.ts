// The entries of a book mostly agree on what any one formula reads: a level, a range, a caster. So each formula
// keeps a tree that forks at each figure that it read, with its results at the leaves. An entry that gets to a leaf
// takes the result, and is charged its steps as if it had worked it out.
import type { Figure, Kind } from "../model/system.ts";
import {
  type FiguresRead,
  type Frame,
  frameFor,
  type Instance,
  type Memo,
  type MemoNode,
  type Memos,
  ownSlot,
  type Sharing,
  type Slot,
} from "./frame.ts";

/** A tree stops growing if too few entries find their result in it, as for a formula that reads the entry's name. */
const [FREE_RESULTS, RESULTS_PER_HIT, MOST_RESULTS] = [300, 4, 10_000];

function newNode<Result>(): MemoNode<Result> {
  return {
    figure: undefined,
    key: undefined,
    next: undefined,
    others: undefined,
    result: undefined,
    steps: 0,
  };
}

export function newSharing(): Sharing {
  return { started: 0, memos: new Map() };
}

/** Sharing does not pay for a short book, an editor's view or one what-if, none of which has more entries than this. */
const FEW_ENTRIES = 150;

/** Where an entry that is being started on will look for its results. */
export function memosFor(sharing: Sharing | undefined, kind: Kind): Memos | undefined {
  if (!sharing || ++sharing.started <= FEW_ENTRIES) return undefined;
  const known = sharing.memos.get(kind);
  if (known) return known;
  const made: Memos = { figures: kind.figures.map(() => newMemo()), rules: kind.rules.map(() => newMemo()) };
  sharing.memos.set(kind, made);
  return made;
}

export function newMemo<Result>(): Memo<Result> {
  return { root: newNode(), results: 0, hits: 0 };
}

/** The result for the entry's own figures, if another entry had the same. Only those on the way are worked out. */
export function sharedResult<Result>(memo: Memo<Result>, instance: Instance): Result | undefined {
  let node: MemoNode<Result> | undefined = memo.root;
  while (node?.figure) {
    const slot: Slot = instance.slots[node.figure.slot] ?? instance.evaluation.slotOf(instance, node.figure);
    node = slot === node.key ? node.next : node.others?.get(slot);
  }
  if (node?.result === undefined || node.steps > instance.steps) return undefined;
  instance.steps -= node.steps;
  memo.hits++;
  return node.result;
}

/** A frame that notes what it reads, if the memo has room for its result. */
export function frameToShare<Result>(
  memo: Memo<Result> | undefined,
  instance: Instance,
  figure?: Figure,
): Frame {
  const frame = frameFor(instance, figure);
  frame.reads =
    memo && memo.results < Math.min(FREE_RESULTS + RESULTS_PER_HIT * memo.hits, MOST_RESULTS)
      ? { figures: [], budget: instance.steps, isOwn: false }
      : undefined;
  return frame;
}

function branchFor<Result>(node: MemoNode<Result>, key: MemoNode<Result>["key"]): MemoNode<Result> {
  if (node.next === undefined) node.key = key;
  if (node.key === key) return (node.next ??= newNode());
  const next = node.others?.get(key) ?? newNode<Result>();
  (node.others ??= new Map()).set(key, next);
  return next;
}

export function share<Result>(
  memo: Memo<Result>,
  instance: Instance,
  reads: FiguresRead,
  result: Result,
): void {
  if (reads.isOwn) return;
  const asked: Figure[] = [];
  let node = memo.root;
  const pass = (figure: Figure): void => {
    asked.push((node.figure = figure));
    node = branchFor(node, instance.slots[figure.slot]);
  };
  // The cache of odds may have read the figures in another order than it did for the entries before.
  while (node.figure) pass(node.figure);
  if (node.result !== undefined) return;
  for (const figure of reads.figures) if (!asked.includes(figure)) pass(figure);
  node.result = result;
  node.steps = reads.budget - instance.steps;
  memo.results++;
}

/** Shares work that runs many formulas. Besides through those, it may read only these `figures` of the entry. */
export function sharedWork<Result>(
  memo: Memo<Result>,
  instance: Instance,
  figures: readonly Figure[],
  work: () => Result,
): Result {
  const known = sharedResult(memo, instance);
  if (known !== undefined) return known;
  const frame = frameToShare(memo, instance);
  for (const figure of figures) ownSlot(frame, figure);
  instance.reads = frame.reads;
  try {
    const result = work();
    if (frame.reads && instance.steps >= 0) share(memo, instance, frame.reads, result);
    return result;
  } finally {
    instance.reads = undefined;
  }
}
