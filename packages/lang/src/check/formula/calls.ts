import { checkNamedEntry } from "../../builtins/entries.ts";
import { BUILT_INS } from "../../builtins/index.ts";
import type { BuiltIn } from "../../builtins/record.ts";
import { checkLookUp } from "../../builtins/tables.ts";
import { counted, unknown } from "../../diagnostics/wording.ts";
import type { Node } from "../../model/formula.ts";
import { type Helper, type Kind, type Table, tablesOf } from "../../model/system.ts";
import { holdsDice } from "../../model/type.ts";
import type { ExpressionOf } from "../../syntax/ast.ts";
import { isPlainDice } from "../../syntax/spacing.ts";
import { nameKey } from "../../values/names.ts";
import { insteadOfFunction } from "./habits.ts";
import { helperNamed } from "./names.ts";
import { constant, invalid, node, stored, unrolled } from "./nodes.ts";
import { addRef, checkAs, fail, type Scope } from "./scope.ts";

type Call = ExpressionOf<"call">;

function wrongCount(scope: Scope, expression: Call, name: string, parameters: readonly string[]): Node {
  const given = counted(expression.args.length, "value");
  return fail(
    scope,
    "type-mismatch",
    expression,
    `${name} cannot take ${given}. Write it as ${name}(${parameters.join(", ")}).`,
  );
}

function callBuiltIn(scope: Scope, expression: Call, { name, parameters, check }: BuiltIn): Node {
  const fewest = parameters.filter((parameter) => !parameter.endsWith("?")).length;
  const most = parameters.at(-1)?.endsWith("…") ? Infinity : parameters.length;
  const { args } = expression;
  return args.length < fewest || args.length > most
    ? wrongCount(scope, expression, name, parameters)
    : check(scope, args, expression);
}

function callHelper(scope: Scope, expression: Call, helper: Helper): Node {
  addRef(scope, expression.callee, helper);
  if (!scope.resolve(helper, expression.callee)) return invalid(expression);
  const { parameters } = helper;
  if (
    expression.args.length > parameters.length ||
    parameters.slice(expression.args.length).some((part) => !part.optional)
  ) {
    return wrongCount(
      scope,
      expression,
      helper.name,
      parameters.map((part) => part.name),
    );
  }
  const args = parameters.map(({ type, fallback, optional }, index) => {
    const given = expression.args[index];
    const arg = given
      ? checkAs(optional ? { ...scope, seesAbsence: true } : scope, given, type)
      : stored(constant(fallback, type, expression));
    // A helper that only measures its dice does not roll them.
    return holdsDice(type) && !helper.random ? unrolled(arg) : arg;
  });
  return node({ op: "helper", helper, args }, helper.type, expression, helper.random);
}

/** `Span(duration)` finds a row by its key; `Reach(touch)` says which table a word is from. */
function callTable(scope: Scope, expression: Call, table: Table): Node {
  addRef(scope, expression.callee, table);
  const [key] = expression.args;
  if (!key || expression.args.length > 1) return wrongCount(scope, expression, table.name, ["key"]);
  if (!table.lookup) return checkAs(scope, key, { tag: "row", table });
  const bands = constant(
    table.lookup.bands,
    { tag: "bands", key: table.lookup.key, value: { tag: "row", table } },
    expression.callee,
  );
  return checkLookUp(scope, "lookup", bands, key, expression);
}

function callKind(scope: Scope, expression: Call, kind: Kind): Node {
  addRef(scope, expression.callee, kind);
  const [name, extra] = expression.args;
  if (!name || extra) return wrongCount(scope, expression, kind.name, ['"Name"']);
  return checkNamedEntry(scope, kind, name, expression);
}

function namesRowOf({ rowsByKey }: Table, [arg, other]: Call["args"]): boolean {
  const [words] = arg?.type === "text" ? arg.parts : arg?.type === "name" ? [arg.text] : [];
  return !other && typeof words === "string" && rowsByKey.has(nameKey(words));
}

export function checkCall(scope: Scope, expression: Call): Node {
  const { callee, args } = expression;
  if (callee.type === "name") {
    const key = nameKey(callee.text);
    const helper = helperNamed(scope, key);
    if (helper) return callHelper(scope, expression, helper);
    const figure = scope.kind?.figuresByKey.get(key);
    const isTableField = figure?.role === "field" && figure.type.tag === "bands";
    const table = scope.system.types.get(key);
    const builtIn = BUILT_INS.get(key);
    // A choice called Again must not hide again(…).
    if (table?.tag === "table" && !isTableField && (!builtIn || table.lookup || namesRowOf(table, args)))
      return callTable(scope, expression, table);
    if (builtIn && !isTableField) return callBuiltIn(scope, expression, builtIn);
    const kind = isTableField ? undefined : scope.system.kinds.get(key);
    if (kind) return callKind(scope, expression, kind);
    if (!figure && !scope.locals.some((local) => nameKey(local.name) === key)) {
      const instead = insteadOfFunction(callee.text);
      if (instead !== undefined)
        return fail(scope, "unknown-name", callee, `No function is called ${callee.text}. Write ${instead}.`);
      const callable = [
        ...scope.system.helpers.values(),
        ...(scope.kind?.helpers.values() ?? []),
        ...tablesOf(scope.system),
        ...BUILT_INS.values(),
      ];
      scope.report(
        unknown(
          "unknown-name",
          "function or table",
          callee,
          callable.map((each) => each.name),
        ),
      );
      return invalid(expression);
    }
  }
  const bands = scope.check(scope, callee);
  if (bands.type.tag === "number")
    return fail(
      scope,
      "type-mismatch",
      expression,
      args[0] && isPlainDice(args[0]) && !bands.random
        ? "If this number is the average of the dice, write the dice alone. To multiply, put a * before the bracket."
        : "A * is missing before the bracket.",
    );
  const [key, extra] = args;
  return key && !extra
    ? checkLookUp(scope, "lookup", bands, key, expression)
    : wrongCount(scope, expression, "A table", ["key"]);
}
