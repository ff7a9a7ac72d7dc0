// A kind's figures and rules as closures, each compiled the first time that an entry needs it.
import { node, unrolled } from "../check/formula/nodes.ts";
import type { Node, Operation } from "../model/formula.ts";
import type { Kind } from "../model/system.ts";
import { optionsOf } from "../model/type.ts";
import { snakeCase } from "../values/names.ts";
import { compileNode } from "./compile.ts";
import type { Compiled, CompiledRule, Program } from "./frame.ts";

const ARITHMETIC: ReadonlySet<Operation> = new Set([
  "+",
  "-",
  "*",
  "/",
  "min",
  "max",
  "floor",
  "ceil",
  "round",
]);

/**
 * A formula's value over all the ways that its dice can fall. Arithmetic between one random part and definite
 * ones is done afterwards: the dice then have fewer inputs, and are more often in the cache.
 */
function asDistribution(body: Node): Node {
  if (body.op !== "call" || !ARITHMETIC.has(body.operation)) return unrolled(body);
  const [dice, ...others] = body.args.filter((arg) => arg.random);
  // A step or a divisor is needed roll by roll.
  const isNeeded = dice !== body.args[0] && !["+", "-", "*", "min", "max"].includes(body.operation);
  if (dice?.type.tag !== "number" || others.length > 0 || isNeeded) return unrolled(body);
  return node({ ...body, args: body.args.map(asDistribution) }, body.type, body);
}

/** The code for a figure's stored value. */
export function codeOfFigure(body: Node): Compiled {
  return compileNode(asDistribution(body), false);
}

function compileRules(kind: Kind): CompiledRule[] {
  return kind.rules.flatMap((rule, index) => {
    const { list, condition, message } = rule;
    if (!condition || !message) return [];
    return [
      {
        rule,
        index,
        key: snakeCase(rule.name),
        list: list && compileNode(list, false),
        condition: compileNode(condition, false),
        message,
      },
    ];
  });
}

function compileKind(kind: Kind): Program {
  const rules = compileRules(kind);
  const computedFields = kind.fields.filter(
    ({ random, formula }) => random || (formula && formula.node.op !== "constant"),
  );
  return {
    figures: kind.figures.map(() => undefined),
    computed: [...computedFields, ...kind.stats, ...kind.odds, kind.common.blocked],
    formulaFields: kind.fields.filter(({ type }) => optionsOf(type).some(({ tag }) => tag === "formula")),
    blocks: rules.filter(({ rule }) => rule.strength === "blocked"),
    checks: rules.filter(({ rule }) => rule.strength !== "blocked"),
  };
}

const programs = new WeakMap<Kind, Program>();

export function programOf(kind: Kind): Program {
  let program = programs.get(kind);
  if (!program) programs.set(kind, (program = compileKind(kind)));
  return program;
}
