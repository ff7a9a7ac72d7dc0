import { renderReport } from "../src/diagnostics/render.ts";
import { compile } from "../../cli/src/library.ts";

/** The compiled book. Any error fails the test, shown as the user would read it. */
export function bookOf(source, options = {}) {
  const { book, diagnostics } = compile(source, options);
  if (!book) throw new Error(diagnostics.map((report) => renderReport(report)).join("\n\n"));
  return book;
}

/** Each diagnostic as `code at «underlined text»: message`, which shows its cause and its place. */
export function problemsOf(source, options = {}) {
  return compile(source, options).diagnostics.map(
    ({ code, message, sourceLine, line, column, endLine, endColumn }) => {
      const underlined = sourceLine.slice(column - 1, endLine === line ? endColumn - 1 : undefined);
      return `${code} at «${underlined}»: ${message}`;
    },
  );
}

export function codesOf(source, options = {}) {
  return compile(source, options).diagnostics.map((report) => report.code);
}

/** A file with a system of one kind, and one spell of it. */
export function oneSpell(members, fields = "", declarations = "") {
  return `system Test {\n${declarations}\n  kind spell {\n${members}\n  }\n}\n\nspell "S" {\n${fields}\n}\n`;
}

/** The compiled value of a formula. */
export function valueOf(formula, declarations = "") {
  return bookOf(oneSpell(`    stat result = ${formula}`, "", declarations)).spells[0].stats.result;
}

/** One spell and one caster, with a figure, odds and a rule of each strength that stops a cast. */
export const SMALL_BOOK = `system Small {
  kind caster { wits: Integer from -5 to 5 = 0 }
  kind spell {
    idle: Integer = 0
    power: Integer from 1
    stat base = 2 * power
    stat mana = base - caster.wits
    odds casting = 1d20 + caster.wits > 10 + power
    error too_strong when power > 9: "Power {power} is too much."
    blocked dull when caster.wits < -3: "Too dull."
    headline "{mana} mana"
  }
}
book "Title" {}
caster "Ash" { wits: 2 }
spell "Spark" { power: 3 }
`;
