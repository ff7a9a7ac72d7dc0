// A figure's type comes from its formula, so figures are checked on demand, each after those that it reads.
import { asRefusal, locate, problem, type Span } from "../../diagnostics/diagnostic.ts";
import { LIMITS } from "../../diagnostics/limits.ts";
import type { Figure, Helper, Kind } from "../../model/system.ts";
import { checkExpression } from "../formula/check.ts";
import type { Scope } from "../formula/scope.ts";
import { type Context, note, report } from "./context.ts";
import type { SystemSource } from "./outline.ts";

export function checkPending(context: Context, item: Figure | Helper): void {
  const { pending, open } = context;
  const check = pending.get(item);
  if (!check) return;
  pending.delete(item);
  const depth = open.length;
  open.push(item);
  try {
    check();
  } catch (thrown) {
    if (depth > 0) throw thrown;
    const { code, message } = asRefusal(thrown);
    if (item.place) context.diagnostics.push(locate(problem(code, item.place, message), item.place.file));
  } finally {
    open.length = depth;
  }
}

function resolve(context: Context, source: SystemSource, item: Figure | Helper, at: Span): boolean {
  const { open, chains } = context;
  if (open.includes(item)) {
    const ring = [...open.slice(open.indexOf(item)), item].map((each) => each.name).join(" → ");
    report(
      context,
      source,
      problem("cycle", at, `${item.name} depends on itself: ${ring}. Change one of these formulas.`),
    );
    return false;
  }
  const hasRoom = open.length < LIMITS.chain || !context.pending.has(item);
  if (hasRoom) checkPending(context, item);
  const chain = (chains.get(item) ?? Number(item.formula !== undefined)) + 1;
  if (!hasRoom || chain > LIMITS.chain) {
    report(
      context,
      source,
      problem(
        "chain-too-long",
        at,
        `More than ${LIMITS.chain} figures depend on one another in a chain. Shorten it.`,
      ),
    );
    return false;
  }
  const reader = open.at(-1);
  if (reader) chains.set(reader, Math.max(chain, chains.get(reader) ?? 0));
  return true;
}

export function scopeIn(context: Context, source: SystemSource, kind: Kind | undefined): Scope {
  return {
    system: context.system,
    kind,
    file: source.file,
    source: source.text,
    locals: [],
    depth: { current: 0 },
    check: checkExpression,
    resolve: (item, at) => resolve(context, source, item, at),
    report: (found) => report(context, source, found),
    mention: (mention) => note(context, source, mention, mention.target),
  };
}
