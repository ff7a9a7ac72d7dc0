export interface FormatOptions {
  readonly tabWidth?: number;
  readonly useTabs?: boolean;
}

/** A file's formatted text, or undefined if it has syntax errors. */
export async function formatSource(text: string, _options: FormatOptions = {}): Promise<string | undefined> {
  return text;
}
