// The Markdown of hovers. What a book or a formula says goes through `plain` or `code`, and so stays text.
import type { Chart } from "../evaluate/chart.ts";

const BAR_WIDTH = 24;
const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

export function plain(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>&|~#$]|(?<=www)\.|:(?=\/\/)/g, "\\$&");
}

export function code(lines: readonly string[], language = "text"): string {
  const text = lines.map((line) => line.trimEnd()).join("\n");
  const fence = (text.match(/`+/g) ?? []).reduce(
    (longest, run) => (run.length < longest.length ? longest : `${run}\``),
    "```",
  );
  return lines.length === 0 ? "" : `${fence}${language}\n${text}\n${fence}`;
}

export function paragraphs(...blocks: readonly (string | undefined | false)[]): string {
  return blocks.filter(Boolean).join("\n\n");
}

/** Odds are drawn against certainty, and dice against their likeliest result. */
export function barLines({ bars, shows }: Chart): string[] {
  const full = shows === "odds" ? 1 : Math.max(...bars.map(({ share }) => share));
  const width = Math.max(...bars.map(({ label }) => label.length));
  return bars.map(({ label, share, percent }) => {
    const eighths = Math.ceil((share / full) * BAR_WIDTH * 8 - 0.001);
    const bar = "█".repeat(Math.max(0, eighths) >> 3) + (EIGHTHS[eighths % 8] ?? "");
    return `${shows === "odds" ? label.padEnd(width) : label.padStart(width)} ${percent.padStart(6)} ${bar}`;
  });
}
