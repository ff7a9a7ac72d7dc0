// The Markdown of hovers. What a book or a formula says goes through `plain` or `code`, and so stays text.

export function plain(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>&|~#$]|(?<=www)\.|:(?=\/\/)/g, "\\$&");
}

export function code(text: string, language = "text"): string {
  const fence = (text.match(/`+/g) ?? []).reduce(
    (longest, run) => (run.length < longest.length ? longest : `${run}\``),
    "```",
  );
  return text === "" ? "" : `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}

export function paragraphs(...blocks: readonly (string | undefined | false)[]): string {
  return blocks.filter(Boolean).join("\n\n");
}
