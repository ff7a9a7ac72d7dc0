/** What is wrong with a question about a book, as a sentence with its fix. */
export interface Objection {
  readonly objection: string;
}
