import colours from "picocolors";
import type { Diagnostic } from "./diagnostic.ts";
import { lineStarts, positionAt } from "./lines.ts";
import type { Report } from "./report.ts";

const WIDEST_LINE = 120;

/** Gives each diagnostic its lines and columns, reading each file once. */
export function toReports(diagnostics: readonly Diagnostic[], textOf: (file: string) => string): Report[] {
  const startsByFile = new Map<string, number[]>();
  return diagnostics.map(({ file, start, end, severity, code, message }) => {
    const text = textOf(file);
    const starts = startsByFile.get(file) ?? lineStarts(text);
    startsByFile.set(file, starts);
    const { line, column } = positionAt(starts, start);
    const { line: endLine, column: endColumn } = positionAt(starts, end);
    const sourceLine = text.slice(starts[line - 1], starts[line]).trimEnd();
    return { file, line, column, endLine, endColumn, severity, code, message, sourceLine };
  });
}

/** Keeps a stranger's text from sending commands to the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, " ");
}

/** A report as a person reads it: the message, the place, and the source line with the mistake underlined. */
export function renderReport(report: Report, coloured = false): string {
  const { bold, dim, red, yellow } = colours.createColors(coloured);
  const paint = report.severity === "error" ? red : yellow;
  const from = Math.max(0, report.column - 1 - WIDEST_LINE / 2);
  const shown = printable(report.sourceLine.slice(from, from + WIDEST_LINE));
  const indent = report.column - 1 - from;
  const spanned = report.endLine === report.line ? report.endColumn - report.column : shown.length;
  const underline = "^".repeat(Math.max(1, Math.min(spanned, shown.length - indent)));
  const gutter = " ".repeat(String(report.line).length);
  return [
    `${bold(paint(report.severity))}${dim(`[${report.code}]`)}: ${bold(printable(report.message))}`,
    `${gutter} ${dim("┌─")} ${printable(report.file)}:${report.line}:${report.column}`,
    `${dim(`${report.line} │`)} ${shown}`,
    `${gutter} ${dim("│")} ${" ".repeat(indent)}${paint(underline)}`,
  ].join("\n");
}
