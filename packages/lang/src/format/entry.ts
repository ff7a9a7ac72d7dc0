import type { Doc } from "prettier";
import { builders } from "prettier/doc";
import type { Span } from "../diagnostics/diagnostic.ts";
import type { Entry, Expectation, Field } from "../syntax/ast.ts";
import { nameKey } from "../values/names.ts";
import { closeUp, type Gap, printComments, printGap, readGap, staysOnLine, verbatim, widen } from "./gap.ts";
import { printAllowance, printHeading, singleSpaced } from "./heading.ts";
import { printCondition } from "./system.ts";
import { printProse, printValue, runsOn } from "./value.ts";

const { hardline, indent } = builders;

/** The fields that hold text in every system. */
const PROSE: ReadonlySet<string> = new Set(["description", "notes", "source"]);

/** A field, an `expect` or an `allow`. */
interface Statement extends Span {
  /** What surely takes one line comes back as a string. */
  readonly print: (mayWrap: boolean) => Doc;
}

function concat(first: Doc, second: Doc): Doc {
  return typeof first === "string" && typeof second === "string" ? first + second : [first, second];
}

function printField(text: string, { name, adds, value }: Field, mayWrap: boolean): Doc {
  const between = text.slice(name.end, value.start);
  const label = singleSpaced(name.text) + (adds ? " +:" : ":");
  const doc = PROSE.has(nameKey(name.text)) ? printProse(value.text) : printValue(value.text, mayWrap);
  // A space in `https://…` would turn the rest of the line into a comment.
  if (between.includes("/") || value.text.startsWith("//")) return concat(verbatim(name.text + between), doc);
  return between.includes("\n") ? [label, indent([hardline, doc])] : concat(`${label} `, doc);
}

function printExpectation(text: string, { start, end, condition }: Expectation): Doc {
  return text.slice(start, condition.start).includes("/")
    ? verbatim(text.slice(start, end))
    : concat("expect ", printCondition(condition.text));
}

function statementsOf(text: string, { fields, expectations, allowances }: Entry): Statement[] {
  return [
    ...fields.map((field) => ({
      start: field.name.start,
      end: field.value.end,
      print: (mayWrap: boolean) => printField(text, field, mayWrap),
    })),
    ...expectations.map((each) => ({ ...each, print: () => printExpectation(text, each) })),
    ...allowances.map((each) => ({ ...each, print: () => printAllowance(text, each) })),
  ].toSorted((a, b) => a.start - b.start);
}

/** `kind "Name" { a: 1; b: 2 }`, if every part of it takes one line. */
function onOneLine(heading: Doc, statements: readonly Statement[], gaps: readonly Gap[]): string | undefined {
  const parts = gaps.flatMap((gap, index) => [
    ...printGap(gap),
    statements[index]?.print(false) ?? "}",
    index < statements.length - 1 ? ";" : "",
  ]);
  const all = [heading, ...parts];
  return all.every((part) => typeof part === "string") ? all.join("") : undefined;
}

/** An entry keeps its author's lines. One that takes a single line comes back as a string. */
export function printEntry(text: string, entry: Entry, printWidth: number): Doc {
  const heading = printHeading(text, entry);
  if (!entry.body) return heading;
  const statements = statementsOf(text, entry);
  const [opens, closes] = [entry.body.start + 1, entry.body.end - 1];
  const gaps = [opens, ...statements.map(({ end }) => end)].map((from, index) =>
    readGap(text.slice(from, statements[index]?.start ?? closes)),
  );
  const last = gaps.at(-1)!;
  if (statements.length === 0 && last.comments.length === 0) return concat(heading, "}");

  if (gaps.every(staysOnLine)) {
    const line = onOneLine(heading, statements, gaps);
    if (line !== undefined && line.length <= printWidth) return line;
    for (const gap of gaps) widen(gap, 1);
  }
  widen(gaps[0]!, 1);
  widen(last, 1);
  closeUp(gaps[0]!);

  const body = statements.map(({ start, end, print }, index): Doc => {
    const [before, after, next] = [gaps[index]!, gaps[index + 1]!, statements[index + 1]];
    const isAlone = !staysOnLine(before) && !staysOnLine(after);
    const needsSemicolon =
      next && (staysOnLine(after) || runsOn(text.slice(start, end), text.slice(next.start, next.end)));
    return [printGap(before), print(isAlone), needsSemicolon ? ";" : ""];
  });
  return [heading, indent([body, printComments(last)]), hardline, "}"];
}
