// Goals, and the Markdown tables that hold measurements against them.
import { arch, availableParallelism, cpus, loadavg, totalmem, type } from "node:os";

export const withCommas = (number) => number.toLocaleString("en");

const rounded = (number) =>
  number.toLocaleString("en", number < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });

export const timesAsFast = (times) => ({
  text: () => `≥ ${times}× as fast`,
  isMet: (ours, peer) => peer / ours >= times,
});
export const atMostTimes = (times) => ({
  text: () => `≤ ${times}×`,
  isMet: (ours, peer) => ours / peer <= times,
  isCeiling: true,
});
export const under = (limit) => ({ text: (unit) => `≤ ${limit} ${unit}`, isMet: (ours) => ours <= limit });

/** A row of a table. `peer` and `goals` may be left out. */
export const timeRow = (work, ours, peer, ...goals) => ({ work, ours, peer, goals, unit: "ms" });
export const memoryRow = (work, ours, peer, ...goals) => ({ work, ours, peer, goals, unit: "MB" });

export const failureOf = ({ ours, peer }) => [ours, peer].find((each) => each instanceof Error);

function ratioOf({ ours, peer, goals, unit }) {
  if (typeof ours !== "number" || typeof peer !== "number") return "";
  if (unit === "MB") return `${rounded(ours / peer)}× as much`;
  if (goals.some((goal) => goal.isCeiling)) return `${rounded(ours / peer)}× as long`;
  return `${rounded(peer / ours)}× as fast`;
}

function cellsOf(row) {
  const { work, ours, peer, goals, unit } = row;
  const amount = (value) => (value instanceof Error ? "failed" : value ? `${rounded(value)} ${unit}` : "");
  const verdicts = goals.map((goal) => (goal.isMet(ours, peer) ? "met" : "MISS"));
  const goal = goals.map(({ text }) => text(unit)).join(", ");
  return [
    work,
    amount(ours),
    amount(peer),
    ratioOf(row),
    goal,
    failureOf(row) ? "FAILED" : verdicts.join(", "),
  ];
}

export function renderSection({ title, peer, method }, rows) {
  const table = [["Work", "Spellwright", peer, "Ratio", "Goal", "Result"], ...rows.map(cellsOf)];
  const widths = table[0].map((_, column) => Math.max(...table.map((cells) => cells[column].length)));
  const isNumeric = (column) => column >= 1 && column <= 3;
  const pad = (cell, column) =>
    isNumeric(column) ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  const rule = widths.map((width, column) => (isNumeric(column) ? ":" : "").padStart(width, "-"));
  const lines = table.toSpliced(1, 0, rule).map((cells) => `| ${cells.map(pad).join(" | ")} |`);
  const failures = rows.filter(failureOf).map((row) => `- ${row.work} failed: ${failureOf(row).message}`);
  const blocks = [`## ${title}`, method, lines.join("\n"), failures.join("\n")];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

export function describeMachine() {
  const model = cpus()[0]?.model.replace(/^unknown$/, "") || "an unnamed processor";
  const memory = Math.round(totalmem() / 2 ** 30);
  return (
    `Node ${process.versions.node} on ${type()} ${arch()}, ${availableParallelism()} cores of ${model}, ` +
    `${memory} GB, load ${loadavg()[0].toFixed(1)} at the start.`
  );
}
