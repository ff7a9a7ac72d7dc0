import { type Problem, problem } from "../../diagnostics/diagnostic.ts";
import type { NamedType } from "../../model/system.ts";
import type { Snippet, UnitDeclaration } from "../../syntax/ast.ts";
import { phrasesOf } from "../../syntax/parser.ts";
import { detached } from "../../values/memo.ts";
import { nameKey } from "../../values/names.ts";
import { compare, sign } from "../../values/rational.ts";
import type { Unit, UnitDefinition } from "../../values/units.ts";
import { magnitudeOf } from "../read/number.ts";
import { namesAt, readerFor } from "../read/reader.ts";
import { atomsOf } from "../read/value.ts";
import { valuesOnly } from "../read/vocabulary.ts";
import { defined, note, readIn, report, type SystemContext } from "./context.ts";
import { type Declared, declaredAs } from "./outline.ts";

function measure(
  context: SystemContext,
  declared: Declared<UnitDeclaration>,
): Pick<Unit, "size" | "dimension"> | undefined {
  const { syntax, source } = declared;
  if (syntax.dimension) {
    const dimension = syntax.name.text;
    const name = syntax.dimension;
    const type: NamedType = {
      tag: "type",
      ...defined({ syntax: { ...syntax, name }, source }),
      type: { tag: "number", dimension },
    };
    context.system.types.set(nameKey(name.text), type);
    context.system.dimensions.set(dimension, name.text);
    note(context, source, name, type);
    return { size: 1, dimension };
  }
  const written = syntax.size;
  if (!written) return undefined;
  const reader = readerFor(valuesOnly(context.system.units), written, atomsOf(phrasesOf(written).tree));
  const units = reader.atoms.flatMap((_, at) => namesAt(reader, context.system.units, at));
  const dimension = units[0]?.found.dimension;
  const size =
    dimension === undefined ? 0 : magnitudeOf(readIn(context, source, { tag: "number", dimension }, written));
  if (size === undefined) return undefined;
  if (dimension !== undefined && sign(size) > 0) return { size, dimension };
  report(
    context,
    source,
    problem(
      "unknown-unit",
      written,
      "Give the unit's size in a unit that is already known, as in: unit round = 6 s.",
    ),
  );
  return undefined;
}

/** Letter case does not count, so an `M` for miles would make miles of every `5 m`. */
function symbolClash(earlier: Unit | undefined, unit: Unit, spelling: Snippet): Problem | undefined {
  const symbol = spelling.text.toLowerCase();
  if (!earlier || earlier.definition || symbol.length > 1 || symbol === spelling.text) return undefined;
  if (earlier.dimension !== unit.dimension || compare(earlier.size, unit.size) === 0) return undefined;
  const message = `Letter case does not count in units, so ${spelling.text} would also change what 5 ${symbol} means. Use a longer name.`;
  return problem("duplicate", spelling, message);
}

/** A unit also answers to its name with an s, and its first alias is its plural. */
export function declareUnits(context: SystemContext): void {
  for (const declared of declaredAs(context.outline, "unit")) {
    const measured = measure(context, declared);
    if (!measured) continue;
    const name = detached(declared.syntax.name.text);
    const aliases = declared.syntax.aliases.map((alias) => alias.text);
    const isSymbol = name.length <= 2 || !/[aeiouy]/.test(name) || /s$|[^a-z]$/.test(name);
    const { syntax, source } = declared;
    const definition: UnitDefinition = { tag: "unit", ...defined(declared), size: syntax.size?.text };
    const unit: Unit = {
      name,
      plural: aliases[0] ?? (isSymbol ? name : `${name}s`),
      ...measured,
      definition,
    };
    const { units } = context.system;
    for (const spelling of [syntax.name, ...syntax.aliases]) {
      note(context, source, spelling, definition);
      const clash = symbolClash(units.get(nameKey(spelling.text)), unit, spelling);
      if (clash) report(context, source, clash);
    }
    const [earlier, withAnS] = [units.get(nameKey(name)), nameKey(`${name}s`)];
    // A week of ten days is so however it is spelt. A pound that is money leaves lb alone.
    if (earlier?.dimension === unit.dimension)
      for (const [key, each] of units) if (each === earlier) units.set(key, unit);
    if (!units.has(withAnS) || units.get(withAnS) === earlier) units.set(withAnS, unit);
    for (const spelling of [name, ...aliases]) units.set(nameKey(spelling), unit);
  }
}
