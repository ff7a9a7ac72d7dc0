/** What is wrong with a question about a book, as a sentence with its fix. */
export interface Objection {
  readonly objection: string;
}

/** Every answer, or the first objection among them. */
export function allOf<T extends object>(answers: readonly (T | Objection)[]): T[] | Objection {
  return answers.find((answer) => "objection" in answer) ?? (answers as T[]);
}
