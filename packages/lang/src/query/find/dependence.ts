// Which of a search's freedoms can move a formula. It may name too many, but never too few.
import { originalOf } from "../../check/book/entry.ts";
import type { Node } from "../../model/formula.ts";
import { CASTER_KIND, type Figure, partFields } from "../../model/system.ts";
import { optionsOf } from "../../model/type.ts";
import type { Freedom } from "./freedoms.ts";
import { type Beneath, type Owner, pastStep, rulesOf } from "./owners.ts";

/** A bit for each freedom, and above them one for reading the caster. */
export type Movers = bigint;

export interface Dependence {
  readonly readsCaster: Movers;
  /** Without an owner, it is for any other entry. */
  readonly ofNode: (owner: Owner | undefined, node: Node) => Movers;
  readonly ofFigure: (owner: Owner | undefined, figure: Figure) => Movers;
}

/** These read nothing but their children. Any form that is not known here is taken to read everything. */
const SELF_CONTAINED: ReadonlySet<string> = new Set([
  "constant",
  "invalid",
  "local",
  "part",
  "fresh",
  "narrow",
  "present",
  "call",
  "list",
  "text",
  "join",
  "and",
  "or",
  "or else",
  "in",
  "equals",
  "cases",
  "let",
  "each",
  "fold",
  "repeat",
  "loop",
  "given",
  "distribution",
  "chance",
  "odds",
  "row odds",
]);

export function dependenceOf(owners: readonly Owner[], freedoms: readonly Freedom[]): Dependence {
  const readsCaster = 1n << BigInt(freedoms.length);
  const everything = readsCaster * 2n - 1n;
  const union = <T>(items: readonly T[], moversOf: (item: T) => Movers): Movers =>
    items.reduce((all, item) => all | moversOf(item), 0n);
  const bitsOf = (beneath: readonly Beneath[]): Movers =>
    union(beneath, ({ freedom }) => 1n << BigInt(freedoms.indexOf(freedom)));
  const whoCasts = union([...freedoms.entries()], ([index, { path }]) =>
    path.field.key === CASTER_KIND ? 1n << BigInt(index) : 0n,
  );
  // What is said of an owner is also said of its heirs, and they may unset what it writes.
  const hasHeirs = owners.some(({ holder, instance }) => {
    const { book } = instance.evaluation;
    return !holder && book.entries.some((each) => originalOf(book, each) === instance.checked.entry);
  });
  const known = new Map<Owner | undefined, Map<Node | Figure, Movers>>(
    [undefined, ...owners].map((owner) => [owner, new Map()]),
  );
  const once = (owner: Owner | undefined, key: Node | Figure, workOut: () => Movers): Movers => {
    const cache = known.get(owner);
    const found = cache?.get(key);
    if (found !== undefined) return found;
    // What is met again on its own way is a ring, which may hold anything.
    cache?.set(key, everything);
    const movers = workOut();
    cache?.set(key, movers);
    return movers;
  };

  const ofBlocks = (owner: Owner): Movers => {
    if (owner.holder || partFields(owner.instance.checked.entry.kind).length > 0) return everything;
    const formulas = rulesOf(owner, "blocked").flatMap(({ list, condition }) => [list, condition]);
    return union(formulas, (node) => (node ? ofNode(owner, node) : 0n));
  };

  const ofFigure = (owner: Owner | undefined, figure: Figure): Movers =>
    once(owner, figure, () => {
      const own = owner ? bitsOf(pastStep(owner.beneath, figure)) : 0n;
      if (figure.role === "built-in" && figure.key === "blocked") return owner ? ofBlocks(owner) : everything;
      if (!figure.place && figure.key === CASTER_KIND) return readsCaster | whoCasts;
      const isWritten =
        own === 0n && !hasHeirs && owner?.instance.checked.fieldValues[figure.slot] !== undefined;
      return figure.formula && !isWritten ? own | ofNode(owner, figure.formula.node) : own;
    });

  const readBy = (owner: Owner | undefined, node: Node): Movers => {
    if (node.op === "figure" || node.op === "inline") return ofFigure(owner, node.figure);
    if (node.op === "helper") return node.helper.formula ? ofNode(owner, node.helper.formula.node) : 0n;
    if (node.op === "unblocked") return owner ? ofBlocks(owner) : everything;
    if (node.op === "run") {
      const type = optionsOf(node.operand.type).find((option) => option.tag === "formula");
      return type ? union(type.offers, (figure) => ofFigure(owner, figure)) : everything;
    }
    if (node.op === "has caster") return 0n;
    if (node.op === "this") return owner?.holder ? bitsOf(owner.beneath) : 0n;
    if (node.op !== "member") return SELF_CONTAINED.has(node.op) ? 0n : everything;
    const { figure } = node;
    const candidates = owners.filter(
      ({ instance }) => instance.checked.entry.kind.figures[figure.slot] === figure,
    );
    return union([undefined, ...candidates], (each) => ofFigure(each, figure));
  };
  const ofNode = (owner: Owner | undefined, node: Node): Movers =>
    once(owner, node, () => readBy(owner, node) | union(node.children, (child) => ofNode(owner, child)));
  return { readsCaster, ofNode, ofFigure };
}
