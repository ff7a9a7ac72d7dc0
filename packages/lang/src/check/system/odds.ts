import { LIMITS } from "../../diagnostics/limits.ts";
import { unknown } from "../../diagnostics/wording.ts";
import type { Case, Node } from "../../model/formula.ts";
import type { OutcomeDefinition } from "../../model/system.ts";
import { NUMBER, PERCENT, YES_NO } from "../../model/type.ts";
import type { Expression, OddsDeclaration } from "../../syntax/ast.ts";
import { undamaged } from "../../syntax/walk.ts";
import { detached } from "../../values/memo.ts";
import { nameKey } from "../../values/names.ts";
import { absent, constant, invalid, node } from "../formula/nodes.ts";
import { reportRerolls } from "../formula/rerolls.ts";
import { addRef, checkAs, coerce, fail, type Scope } from "../formula/scope.ts";
import { reportUnreachable } from "../formula/unreachable.ts";

const PASS_OR_FAIL: readonly OutcomeDefinition[] = ["success", "failure"].map((name) => ({
  tag: "outcome",
  name,
  doc: "",
  place: undefined,
}));

/** `odds growth = 3d10 > MA`, or the odds of each row of a table: `odds result = results(total)`. */
function shortOdds(scope: Scope, formula: Expression): Node {
  const checked = scope.check(scope, formula, YES_NO);
  const lookup = checked.op === "run" || checked.op === "fresh" ? checked.operand : checked;
  const [bands, key] = lookup.op === "call" && lookup.operation === "lookup" ? lookup.args : [];
  if (bands && key && checked.type.tag !== "yes/no") {
    return node({ op: "row odds", bands, key }, { tag: "odds", outcomes: [] }, formula);
  }
  const [success, failure] = [constant(0, NUMBER, formula), constant(1, NUMBER, formula)];
  const pick = node(
    { op: "cases", cases: [{ when: coerce(scope, checked, YES_NO), result: success }], otherwise: failure },
    NUMBER,
    formula,
  );
  return node(
    { op: "odds", outcomes: PASS_OR_FAIL, pick, wanted: [0] },
    { tag: "odds", outcomes: PASS_OR_FAIL },
    formula,
  );
}

function wantedOutcomes(
  scope: Scope,
  syntax: OddsDeclaration,
  outcomes: readonly OutcomeDefinition[],
): readonly number[] | Node {
  if (syntax.wantedWhen)
    return node(
      { op: "chance", operand: checkAs(scope, syntax.wantedWhen, YES_NO) },
      PERCENT,
      syntax.wantedWhen,
    );
  const indexOf = (name: string): number =>
    outcomes.findIndex((outcome) => nameKey(outcome.name) === nameKey(name));
  if (syntax.wanted.length === 0) {
    if (indexOf("success") >= 0 && outcomes.length <= 2) return [indexOf("success")];
    return fail(
      scope,
      "missing-field",
      syntax.name,
      `Say which outcomes the caster wants, with a line such as: chance ${outcomes[Math.max(0, indexOf("success"))]?.name}.`,
    );
  }
  return syntax.wanted.flatMap((name) => {
    const outcome = outcomes[indexOf(name.text)];
    if (outcome) addRef(scope, name, outcome);
    else
      scope.report(
        unknown(
          "unknown-name",
          "outcome",
          name,
          outcomes.map((each) => each.name),
        ),
      );
    return outcome ? [indexOf(name.text)] : [];
  });
}

function splitOdds(scope: Scope, syntax: OddsDeclaration): Node {
  const lines = undamaged(syntax.outcomes);
  if (lines.length > LIMITS.declarations) {
    return fail(
      scope,
      "system-too-large",
      syntax.name,
      "Odds may have at most 1,000 outcomes. Join some of them.",
    );
  }
  const misplaced = lines.slice(0, -1).find((line) => !line.condition);
  if (lines.length === 0 || lines.at(-1)?.condition || misplaced) {
    if (scope.system.damaged) return invalid(syntax);
    return fail(
      scope,
      "missing-field",
      misplaced?.name ?? syntax.name,
      "The last outcome, and no other, must take every roll that is left: failure otherwise.",
    );
  }
  // One outcome may have several lines.
  const outcomes: OutcomeDefinition[] = [];
  const cases: Case[] = [];
  let otherwise = invalid(syntax);
  for (const { name, doc, condition } of lines) {
    let outcome = outcomes.find((each) => nameKey(each.name) === nameKey(name.text));
    if (!outcome)
      outcomes.push(
        (outcome = {
          tag: "outcome",
          name: detached(name.text),
          doc,
          place:
            scope.file === undefined ? undefined : { file: scope.file, start: name.start, end: name.end },
        }),
      );
    addRef(scope, name, outcome);
    const result = constant(outcomes.indexOf(outcome), NUMBER, name);
    if (condition) cases.push({ when: checkAs(scope, condition, YES_NO), result });
    else otherwise = result;
  }
  const tests = cases.map(({ when }) => when);
  reportRerolls(scope, tests);
  reportUnreachable(scope, tests);
  const pick = node({ op: "cases", cases, otherwise }, NUMBER, syntax);
  return node(
    { op: "odds", outcomes, pick, wanted: wantedOutcomes(scope, syntax, outcomes) },
    { tag: "odds", outcomes },
    syntax,
  );
}

export function checkOdds(scope: Scope, syntax: OddsDeclaration): Node {
  const odds = syntax.formula ? shortOdds(scope, syntax.formula) : splitOdds(scope, syntax);
  if (!syntax.when) return odds;
  const when = checkAs(scope, syntax.when, YES_NO);
  if (when.random)
    return fail(
      scope,
      "depends-on-dice",
      when,
      "Whether there are odds cannot depend on dice. Make that an outcome instead.",
    );
  return node({ op: "cases", cases: [{ when, result: odds }], otherwise: absent(syntax) }, odds.type, syntax);
}
