// In a long book most steps are word for word those of an earlier entry, so entries share them as they do figures.
import { partsOf } from "../../evaluate/figures.ts";
import { BROKEN, type Instance, type Memo, type Memos } from "../../evaluate/frame.ts";
import { newMemo, sharedWork } from "../../evaluate/sharing.ts";
import type { Figure } from "../../model/system.ts";
import { memoised } from "../../values/memo.ts";
import type { FigureIn } from "./accounts.ts";
import { isWorkedOut } from "./trace.ts";

export type Teller<Result> = (instance: Instance, figure: Figure) => Result;

/** All that bears on an entry's steps besides the values of figures: which lead, and which fields it leaves to a formula. */
function outlineOf(entry: Instance, leading: readonly FigureIn[]): string {
  const defaulted = entry.checked.entry.kind.fields.filter((field) => isWorkedOut(entry, field));
  return `${leading.map(([, { slot }]) => slot).join()} ${defaulted.map(({ slot }) => slot).join()}`;
}

/** Gives a function that makes `tell` run only for an entry whose figure is not told just as another's was. */
export function sharingSteps<Result>(): (
  entry: Instance,
  leading: readonly FigureIn[],
  tell: Teller<Result>,
) => Teller<Result> {
  const byKind = new WeakMap<Memos, (outline: string) => Memo<Result>[]>();
  return (entry, leading, tell) => {
    if (!entry.memos || entry.asPart || partsOf(entry).length > 0 || entry.slots.includes(BROKEN))
      return tell;
    const byOutline = byKind.get(entry.memos) ?? memoised((): Memo<Result>[] => []);
    byKind.set(entry.memos, byOutline);
    const memos = byOutline(outlineOf(entry, leading));
    const { blocked } = entry.checked.entry.kind.common;
    return (instance, figure) =>
      sharedWork((memos[figure.slot] ??= newMemo()), instance, [figure, blocked], () =>
        tell(instance, figure),
      );
  };
}
