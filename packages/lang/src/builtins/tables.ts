// Finding the row of a table that a key falls in.
import { runFormula } from "../check/formula/names.ts";
import { constant, invalid, node } from "../check/formula/nodes.ts";
import { addRef, checkAs, factorIn, fail, mismatch, type Scope, sourceIn } from "../check/formula/scope.ts";
import { isCount, isShare } from "../check/formula/shares.ts";
import { typeNamed } from "../check/system/type-names.ts";
import { EvalError, type Span } from "../diagnostics/diagnostic.ts";
import { spend } from "../diagnostics/limits.ts";
import { highOf, holds, lowOf, type Outcome } from "../dice/outcome.ts";
import type { Node } from "../model/formula.ts";
import type { Context } from "../model/random.ts";
import { isPercent, show } from "../model/show.ts";
import type { Row } from "../model/system.ts";
import { ANY, listOf } from "../model/type.ts";
import { type Band, type Bands, is, type Numeric, unitOf } from "../model/value.ts";
import type { Expression } from "../syntax/ast.ts";
import { compare, isInfinite, subtract } from "../values/rational.ts";
import { baseUnit } from "../values/units.ts";
import { amountIn, outcomeOf } from "./arithmetic.ts";
import { bandsNear } from "./band-index.ts";
import { type BuiltIn, builtIn } from "./record.ts";

export type Key = Numeric | Row;

function sizeOfKey(context: Context, key: Key): Outcome {
  if (typeof key === "number") return key;
  return is("row", key) ? key.position : outcomeOf(amountIn(context, key, baseUnit(unitOf(key).dimension)));
}

const startsBy = (band: Band, size: Outcome): boolean => holds(band.excludesLow ? ">" : ">=", size, band.low);
const lastsTo = (band: Band, size: Outcome): boolean =>
  holds(band.excludesHigh ? "<" : "<=", size, band.high);
const byLow = (a: Band, b: Band): number =>
  compare(a.low, b.low) || Number(a.excludesLow) - Number(b.excludesLow);
const byHigh = (a: Band, b: Band): number =>
  compare(a.high, b.high) || Number(b.excludesHigh) - Number(a.excludesHigh);

/** Whether one band lies within another, or else is narrower. */
function isTighter(a: Band, b: Band): boolean {
  const [low, high] = [byLow(a, b), byHigh(a, b)];
  if (low * high <= 0) return low > 0 || high < 0;
  if (isInfinite(a.low) || isInfinite(a.high)) return false;
  return compare(subtract(a.high, a.low), subtract(b.high, b.low)) < 0;
}

function tightest(bands: readonly Band[], key: Key): Band | undefined {
  if (bands.length < 2) return bands[0];
  const best = bands.reduce((soFar, band) => (isTighter(band, soFar) ? band : soFar));
  const rival = bands.find((band) => band !== best && !isTighter(best, band));
  if (!rival) return best;
  const message = `The rows ${best.text} and ${rival.text} both hold ${show(key, ANY)}, and neither is tighter. Change one so that they do not meet.`;
  throw new EvalError("ambiguous", message);
}

/** The band that a key falls in; where bands overlap, the tightest. */
export function bandFor(context: Context, table: Bands, key: Key): Band | undefined {
  const size = sizeOfKey(context, key);
  const bands = bandsNear(table, lowOf(size), highOf(size));
  spend(context.budget, 2 * bands.length);
  return tightest(
    bands.filter((band) => startsBy(band, size) && lastsTo(band, size)),
    key,
  );
}

/** The band that a key falls in, or else the last to end before it. */
function bandReached(context: Context, table: Bands, key: Key): Band | undefined {
  const holding = bandFor(context, table, key);
  if (holding) return holding;
  const size = sizeOfKey(context, key);
  spend(context.budget, 2 * table.bands.length);
  const [first, ...others] = table.bands.filter((band) => startsBy(band, size));
  return first && others.reduce((a, b) => ((byHigh(a, b) || byLow(a, b)) < 0 ? b : a), first);
}

export function checkLookUp(
  scope: Scope,
  operation: "lookup" | "reached",
  bands: Node,
  key: Expression,
  span: Span,
): Node {
  if (bands.type.tag === "any") return invalid(span);
  if (bands.type.tag !== "bands") return mismatch(scope, bands, "a table");
  const checked = checkAs(scope, key, bands.type.key);
  if (isPercent(bands.type.key) && isCount(scope, checked)) {
    const fix = `${factorIn(scope, key)} / 100`;
    const message = `The keys of this table are percentages, in which 100% is 1. Write ${fix}.`;
    return fail(scope, "ambiguous", key, message, fix);
  }
  const keys = bands.op === "constant" && is("bands", bands.value) ? bands.value.bands : [];
  const isByPoints = keys.some(({ low, high }) =>
    [low, high].some((end) => !isInfinite(end) && compare(end, 10) >= 0),
  );
  if (!isPercent(bands.type.key) && isByPoints && isShare(scope, checked)) {
    const fix = `100 * ${factorIn(scope, key)}`;
    const message = `This is a percentage, in which 100% is 1, and the keys of the table are not. Write ${fix}.`;
    return fail(scope, "ambiguous", key, message, fix);
  }
  const args = [bands, checked];
  return runFormula(
    scope,
    node({ op: "call", operation, args, table: sourceIn(scope, bands) }, bands.type.value, span),
  );
}

export const TABLE_FUNCTIONS: readonly BuiltIn[] = [
  builtIn({
    usage: "rows(Table)",
    doc: "Every row of a table, or every option of a choice, as a list.",
    check: ({ scope, span }, name) => {
      const type = name.type === "name" ? typeNamed(scope.system, name.text) : undefined;
      if (type?.tag !== "row")
        return fail(scope, "type-mismatch", name, "rows needs the name of a table or a choice.");
      addRef(scope, name, type.table);
      return constant(type.table.rows, listOf(type), span);
    },
  }),
  builtIn({
    usage: "reached(table, key)",
    doc: "In a field that is a table, the row that holds the key, or else the last one before it.",
    check: ({ scope, span }, table, key) =>
      checkLookUp(scope, "reached", scope.check(scope, table), key, span),
    run: (context, bands: Bands, key: Key) => bandReached(context, bands, key)?.value,
  }),
];
