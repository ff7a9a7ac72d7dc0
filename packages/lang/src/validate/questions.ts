// The answers to questions that belong to no entry: those of an odds sheet, and of `spellc odds`.
import { indexBook } from "../check/book/book.ts";
import { type Diagnostic, locate, type Problem, problem, type Span } from "../diagnostics/diagnostic.ts";
import { type Budget, LIMITS } from "../diagnostics/limits.ts";
import { isOutcome, type Outcome } from "../dice/outcome.ts";
import { ask, evaluate } from "../evaluate/evaluation.ts";
import { instanceOf } from "../evaluate/figures.ts";
import type { Instance } from "../evaluate/frame.ts";
import type { Book } from "../model/book.ts";
import type { Node } from "../model/formula.ts";
import { isPercent } from "../model/show.ts";
import type { Question, System } from "../model/system.ts";
import { isNumeric, type Numeric } from "../model/value.ts";
import { parseChunks } from "../syntax/chunks.ts";

/** Undefined if a mistake that is already reported leaves it open. */
export type RollAnswer =
  { readonly chance: Outcome } | { readonly amount: Numeric } | { readonly problem: Problem } | undefined;

const blankBooks = new WeakMap<System, Book>();

/** An entry with no fields, for formulas to be worked out in. */
export function blankInstance(system: System): Instance {
  const book =
    blankBooks.get(system) ??
    indexBook(system, [{ path: "", tree: parseChunks('book "Dice" {}'), published: true }], false);
  blankBooks.set(system, book);
  if (!book.header) throw new TypeError("Every system has a kind for books.");
  return instanceOf(evaluate(book), book.header);
}

/** One question may take far more work than one entry among the thousands of a book. */
export const QUESTION_STEPS = 12_000_000;

const TOO_MUCH =
  "This takes too many steps. It helps to use fewer dice, to read each pool in fewer ways, to tell fewer kinds of card apart, and to keep fewer values in a loop.";

/** What it spends comes off `budget`. */
export function answerIn(instance: Instance, question: Node, span: Span, budget: Budget): RollAnswer {
  instance.steps = budget.steps;
  const { value, gap, error } = ask(instance, question);
  budget.steps = instance.steps;
  const failure = error ?? instance.failures[0]?.error;
  if (failure)
    return {
      problem: problem(
        failure.code,
        failure.place ?? span,
        failure.code === "too-much-work" ? TOO_MUCH : failure.message,
      ),
    };
  if (gap) return undefined;
  if (isOutcome(value) && isPercent(question.type)) return { chance: value };
  return isNumeric(value)
    ? { amount: value }
    : { problem: problem("arithmetic", span, "Some rolls give no result. Give every “if” an “else”.") };
}

const answers = new WeakMap<Question, RollAnswer>();

/** The answer as the editor and `spellc check` have it, which may take as many steps as one entry of a book. */
export function quickAnswer(sheet: System, question: Question): RollAnswer {
  if (!answers.has(question))
    answers.set(
      question,
      answerIn(blankInstance(sheet), question.node, question, { steps: LIMITS.entrySteps }),
    );
  return answers.get(question);
}

/** Too much work is no mistake here, as `spellc odds` has more steps to spend. */
export function* verifyQuestions(sheet: System, file: string): Generator<void, Diagnostic[]> {
  const diagnostics: Diagnostic[] = [];
  for (const question of sheet.questions) {
    const answer = quickAnswer(sheet, question);
    if (answer && "problem" in answer && answer.problem.code !== "too-much-work")
      diagnostics.push(locate(answer.problem, file));
    yield;
  }
  return diagnostics;
}
