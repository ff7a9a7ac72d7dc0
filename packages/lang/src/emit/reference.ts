// A system's reference manual, in Markdown, made from its declarations and their doc comments.
import { show } from "../evaluate/show.ts";
import { type Formula, sourceOf } from "../model/formula.ts";
import {
  BOOK_KIND,
  type Figure,
  type Kind,
  type Phrase,
  type Row,
  type System,
  type Table,
} from "../model/system.ts";
import type { Type } from "../model/type.ts";
import { spellType } from "../model/type-syntax.ts";
import { snakeCase } from "../values/names.ts";
import { standardUnits } from "../values/units.ts";

const code = (text: string): string => `\`${text.replaceAll("`", "'")}\``;
const cell = (text: string): string => text.replace(/\s+/g, " ").replaceAll("|", "\\|").trim();

/** A table without the columns that are empty in every row. */
function table(heading: readonly string[], rows: readonly (readonly string[])[]): string[] {
  if (rows.length === 0) return [];
  const used = heading.map((_, column) => rows.some((row) => row[column] !== ""));
  const line = (cells: readonly string[]): string =>
    `| ${cells
      .filter((_, column) => used[column])
      .map(cell)
      .join(" | ")} |`;
  return [[heading, heading.map(() => "---"), ...rows].map(line).join("\n")];
}

function names(name: string, aliases: readonly string[]): string {
  return [name, ...aliases].map(code).join(", ");
}

/** A formula says what a figure means when its doc comment does not, if it is short. */
function meaning({ doc, formula, role }: Figure): string {
  const short = (whole: Formula): string => (sourceOf(whole).length <= 60 ? code(sourceOf(whole)) : "");
  return doc || (formula && role === "stat" ? short(formula) : "");
}

function outcomesOf(type: Type): string {
  return type.tag === "odds" && type.outcomes.length > 0
    ? ` Outcomes: ${type.outcomes.map((each) => code(snakeCase(each.name))).join(", ")}.`
    : "";
}

function describeKind(system: System, kind: Kind): string[] {
  const fields = kind.fields.map((field) => [
    names(field.name, field.aliases),
    spellType(field.type, system),
    field.required ? "_required_" : field.formula ? code(sourceOf(field.formula)) : "",
    field.doc,
  ]);
  const figures = [...kind.stats, ...kind.odds].map((figure) => [
    code(figure.key),
    meaning(figure) + outcomesOf(figure.type),
  ]);
  const rules = kind.rules.map((rule) => [code(snakeCase(rule.name)), rule.strength, rule.doc]);
  return [
    `### ${code(kind.name)}`,
    kind.doc,
    ...table(["Field", "Takes", "Default", "Meaning"], fields),
    ...table(["Figure", "Meaning"], figures),
    ...table(["Rule", "Strength", "When"], rules),
  ];
}

function describeTable({ name, doc, rows, columns }: Table): string[] {
  const intro = [`### ${name}`, doc];
  if (columns.length === 0 && rows.every((row) => row.doc === "")) {
    return [
      ...intro,
      rows
        .map(
          (row) => code(row.name) + (row.aliases.length > 0 ? ` (${row.aliases.map(code).join(", ")})` : ""),
        )
        .join(", "),
    ];
  }
  const cells = (row: Row): string[] =>
    columns.map(({ index, type }) => (row.cells[index] === undefined ? "" : show(row.cells[index], type)));
  return [
    ...intro,
    ...table(
      [name, ...columns.map((column) => column.name), "Meaning"],
      rows.map((row) => [names(row.name, row.aliases), ...cells(row), row.doc]),
    ),
  ];
}

function describePhrase(system: System, { name, doc, pattern }: Phrase): string[] {
  const parts = pattern.map((part) =>
    typeof part === "string"
      ? code(part)
      : `_${part.name}_ (${part.optional ? "optional " : ""}${spellType(part.type, system)})`,
  );
  return [`### ${name}`, doc, `Written as: ${parts.join(", then ")}.`];
}

/** The reference part alone, from level-two headings down. */
export function systemReference(system: System): string {
  const kinds = [...system.kinds.values()].filter((kind) => kind.key !== BOOK_KIND || kind.place);
  const types = [...system.types.values()].flatMap((type) =>
    type.tag === "table" ? describeTable(type) : type.tag === "phrase" ? describePhrase(system, type) : [],
  );
  const units = [...new Set(system.units.values())].filter(
    (unit) => ![...standardUnits().values()].includes(unit),
  );
  const unitRows = units.map(({ name, size, dimension }) => [
    code(name),
    `${show(size, { tag: "any" })} ${dimension}`,
  ]);
  const blocks = [
    "## Entries",
    ...kinds.flatMap((kind) => describeKind(system, kind)),
    ...(types.length > 0 ? ["## Choices and tables", ...types] : []),
    ...(units.length > 0 ? ["## Units", ...table(["Unit", "Size"], unitRows)] : []),
  ];
  return `${blocks.filter((block) => block !== "").join("\n\n")}\n`;
}

/** The whole manual: the title, the system's own introduction, and the reference. */
export function systemManual(system: System): string {
  const parent = system.ancestors[0] === undefined ? "" : `It extends ${code(system.ancestors[0])}.`;
  return [`# ${system.title}`, system.doc, parent, systemReference(system)]
    .filter((block) => block !== "")
    .join("\n\n");
}
