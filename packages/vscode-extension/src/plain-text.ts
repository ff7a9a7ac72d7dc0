// VS Code reads some markup even where it seems to show plain text. A name from a book must not be read so.

/** For the status bar and pick lists, where `$(name)` is an icon. */
export function withoutIcons(text: string): string {
  return text.replaceAll("$(", "$\u200B(");
}

/** For notifications, where `[label](command:…)` is a link that runs a command. */
export function withoutLinks(text: string): string {
  return text.replaceAll("](", "]\u200B(");
}
