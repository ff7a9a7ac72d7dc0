// The figures that a question asks for, each a formula over the entry.
import { checkFormula, type FormulaUse } from "../check/book/formulas.ts";
import { node } from "../check/formula/nodes.ts";
import { splitItems } from "../check/read/value.ts";
import type { Node } from "../model/formula.ts";
import type { Figure, Kind, System } from "../model/system.ts";
import type { Objection } from "./objection.ts";

export interface Column {
  /** As it was typed. */
  readonly label: string;
  readonly node: Node;
}

export function commaSeparated(text: string): string[] {
  return splitItems(text, { start: 0, end: text.length }).map(({ start, end }) => text.slice(start, end));
}

/** Every answer, or the first objection among them. */
export function allOf<T extends object>(answers: readonly (T | Objection)[]): T[] | Objection {
  return answers.find((answer) => "objection" in answer) ?? (answers as T[]);
}

export function readColumn(system: System, kind: Kind, use: FormulaUse, text: string): Column | Objection {
  const { formula, problems } = checkFormula(system, kind, use, text);
  return formula ? { label: text, node: formula.node } : { objection: problems[0]!.message };
}

/** Figures or formulas, with commas between them. */
export function readColumns(system: System, kind: Kind, text: string): Column[] | Objection {
  const texts = commaSeparated(text);
  if (texts.length === 0) return { objection: "Name a figure." };
  return allOf(texts.map((each) => readColumn(system, kind, "figure", each)));
}

function columnOf(figure: Figure): Column {
  const nowhere = { start: 0, end: 0 };
  const read = node({ op: "figure", figure }, figure.type, nowhere);
  return {
    label: figure.key,
    node: figure.role === "odds" ? node({ op: "unblocked", operand: read }, figure.type, nowhere) : read,
  };
}

/** Every stat and odds, or the fields of a kind that works nothing out. */
export function allColumns({ stats, odds, fields }: Kind): Column[] {
  return (stats.length + odds.length > 0 ? [...stats, ...odds] : fields).map(columnOf);
}

function figuresIn(part: Node): Figure[] {
  return part.op === "figure" ? [part.figure] : part.children.flatMap(figuresIn);
}

/** The figures that the system thinks matter most: those in its headline. */
export function headlineColumns(kind: Kind): Column[] {
  const published = new Set([...kind.fields, ...kind.stats, ...kind.odds]);
  const figures = [...new Set(kind.headline?.flatMap(figuresIn))].filter((figure) => published.has(figure));
  return figures.length > 0 ? figures.map(columnOf) : allColumns(kind);
}
