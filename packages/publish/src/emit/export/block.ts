// Works out the lines of an export for one entry.
import { UsageError } from "@spellwright/lang/diagnostics/usage-error.ts";
import { ask } from "@spellwright/lang/evaluate/evaluation.ts";
import type { Instance } from "@spellwright/lang/evaluate/frame.ts";
import type { ExportBlock, ExportProperty, Repetition } from "@spellwright/lang/model/exchange.ts";
import type { Node } from "@spellwright/lang/model/formula.ts";
import { itemType, show } from "@spellwright/lang/model/show.ts";
import type { Figure } from "@spellwright/lang/model/system.ts";
import type { Type } from "@spellwright/lang/model/type.ts";
import { asDigits, is, isList, type Reference, type Value } from "@spellwright/lang/model/value.ts";
import { isInfinite, isRational, toFloat } from "@spellwright/lang/values/rational.ts";
import { readProse } from "../prose/read.ts";
import type { LinkTo } from "../prose/tree.ts";
import { type Writer, WRITERS } from "./markups.ts";

export type Json = string | number | boolean | readonly Json[] | JsonObject;
export interface JsonObject {
  readonly [key: string]: Json;
}

/** What a line of an export can see. */
export interface ExportScope {
  readonly instance: Instance;
  /** The figures that are given a value, in place of being worked out. */
  readonly supposed: ReadonlyMap<Figure, Value>;
  readonly locals: readonly Value[];
  /** What stands for an entry or a part: its own export, its name, or nothing. */
  readonly nested: (reference: Reference, name: string) => Json | undefined;
  readonly linkTo: LinkTo | undefined;
  /** Holds the `every(…)` of a line to the entries that are being published. */
  readonly narrowed?: (node: Node) => Node;
}

export function supposing(place: ExportScope, supposed: ReadonlyMap<Figure, Value>): ExportScope {
  const instance: Instance = { ...place.instance, slots: Array(place.instance.slots.length) };
  for (const [{ slot }, value] of supposed) instance.slots[slot] = value;
  return { ...place, instance, supposed };
}

function valueAt({ instance, locals, narrowed }: ExportScope, line: string, node: Node): Value {
  const { value, error } = ask(instance, narrowed?.(node) ?? node, locals);
  if (!error) return value;
  throw new UsageError(`${line} cannot be worked out for “${instance.checked.entry.name}”. ${error.message}`);
}

function repeated(outer: ExportScope, line: string, repetitions: readonly Repetition[]): ExportScope[] {
  let places = [outer];
  for (const { list, figure } of repetitions) {
    places = places.flatMap((place) => {
      const items = valueAt(place, line, list);
      return (isList(items) ? items : []).map((item) =>
        figure
          ? supposing(place, new Map(place.supposed).set(figure, item))
          : { ...place, locals: [...place.locals, item] },
      );
    });
  }
  return places;
}

function jsonOf(place: ExportScope, value: Value, type: Type, writer: Writer | undefined): Json | undefined {
  if (value === undefined || typeof value === "boolean") return value;
  const number = asDigits(value);
  if (isRational(number) && !isInfinite(number)) return toFloat(number);
  if (isList(value))
    return value
      .map((item) => jsonOf(place, item, itemType(type), writer))
      .filter((item) => item !== undefined);
  const text = writer ? writer.text(show(value, type)) : show(value, type);
  return is("reference", value) ? place.nested(value, text) : text;
}

function isDescription({ instance }: ExportScope, node: Node): boolean {
  return node.op === "figure" && node.figure === instance.checked.entry.kind.common.description;
}

/** The words in the quotes of the line itself are markup already. What is filled into them is not. */
function marked(place: ExportScope, line: string, node: Node, writer: Writer): Json | undefined {
  const value = valueAt(place, line, node);
  if (isDescription(place, node)) return writer.prose(readProse(show(value, node.type)), place.linkTo);
  if (node.op === "constant" && typeof value === "string") return value;
  if (node.op !== "text") return jsonOf(place, value, node.type, writer);
  const pieces = node.items.map((item) => {
    const piece = item.type.tag === "text" ? marked(place, line, item, writer) : undefined;
    return typeof piece === "string" ? piece : writer.text(show(valueAt(place, line, item), item.type));
  });
  return value === undefined ? undefined : pieces.join("");
}

function propertyAt(place: ExportScope, { name, value, markup }: ExportProperty): Json | undefined {
  if (!("op" in value)) return exportedObject(place, value);
  return markup
    ? marked(place, name, value, WRITERS[markup])
    : jsonOf(place, valueAt(place, name, value), value.type, undefined);
}

/** A key whose value is absent is left out. Of several lines with one key, the first that applies gives it. */
export function exportedObject(outer: ExportScope, block: ExportBlock): JsonObject {
  const values = new Map<string, Json>();
  const lists = new Map<string, Json[]>();
  let place = outer;
  for (const line of block) {
    const places = repeated(place, line.name, line.repetitions);
    if (line.tag === "working") {
      const results = places.map((each) => valueAt(each, line.name, line.formula));
      place = { ...place, locals: [...place.locals, line.repetitions.length > 0 ? results : results[0]] };
      continue;
    }
    for (const each of places) {
      if (line.when && valueAt(each, line.name, line.when) !== true) continue;
      const key = valueAt(each, line.name, line.key);
      if (typeof key !== "string" || (!line.isItem && values.has(key))) continue;
      const value = propertyAt(each, line);
      if (value === undefined) continue;
      const list = line.isItem ? (lists.get(key) ?? []) : undefined;
      if (list) lists.set(key, list).get(key)?.push(value);
      values.set(key, list ?? value);
    }
  }
  return Object.fromEntries(values);
}
