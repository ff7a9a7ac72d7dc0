import { problem } from "../../diagnostics/diagnostic.ts";
import { unknown } from "../../diagnostics/wording.ts";
import { type Node, oddsNodeOf } from "../../model/formula.ts";
import type { Caption, CardLayout, Scaling } from "../../model/system.ts";
import { listOf, NUMBER, TEXT, YES_NO } from "../../model/type.ts";
import type { CardDeclaration, CardLineDeclaration, Expression, OddsDeclaration } from "../../syntax/ast.ts";
import { undamaged } from "../../syntax/walk.ts";
import { nameKey, spaced } from "../../values/names.ts";
import { checkHole } from "../formula/literals.ts";
import { constant, node, words } from "../formula/nodes.ts";
import { addRef, checkAs, type Scope, settled } from "../formula/scope.ts";

/** Splits a text at each `·`, so that one absent figure takes away only its own piece. */
export function checkCaption(outer: Scope, formula: Expression): Caption {
  const scope = { ...outer, seesPublished: true };
  if (formula.type !== "text")
    return [node({ op: "text", items: [settled(scope, scope.check(scope, formula))] }, TEXT, formula)];
  const pieces: Node[][] = [[]];
  for (const part of formula.parts) {
    if (typeof part !== "string") pieces.at(-1)?.push(checkHole(scope, part));
    else {
      part.split("·").forEach((text, index) => {
        if (index > 0) pieces.push([]);
        pieces.at(-1)?.push(words(text, formula));
      });
    }
  }
  return pieces.map((items) => node({ op: "text", items }, TEXT, formula));
}

function checkScaling(
  scope: Scope,
  { name, list }: NonNullable<CardLineDeclaration["each"]>,
): Scaling | undefined {
  const candidates = (scope.kind?.figures ?? []).filter(
    ({ place, random, type }) => place && !random && type.tag !== "odds",
  );
  const figure = scope.kind?.figuresByKey.get(nameKey(name.text));
  if (!figure || !candidates.includes(figure)) {
    scope.report(
      unknown(
        "unknown-name",
        "field or figure without dice",
        name,
        candidates.map((each) => each.name),
      ),
    );
    return undefined;
  }
  addRef(scope, name, figure);
  return { figure, values: settled(scope, checkAs(scope, list, listOf(figure.type))) };
}

export function checkCard(scope: Scope, syntax: CardDeclaration): CardLayout {
  const lines = undamaged(syntax.lines).map(({ name, formula, each }) => ({
    label: spaced(name.text),
    caption: checkCaption(scope, formula),
    scaling: each && checkScaling(scope, each),
  }));
  const subtitle = lines.find((line) => nameKey(line.label) === "subtitle");
  return { subtitle: subtitle?.caption ?? [], lines: lines.filter((line) => line !== subtitle) };
}

export function checkOutcomeTexts(scope: Scope, { name, outcomes }: OddsDeclaration): void {
  const { type, formula } = scope.kind?.figuresByKey.get(nameKey(name.text)) ?? {};
  const odds = formula && oddsNodeOf(formula.node);
  for (const { name: written, effect } of undamaged(outcomes)) {
    const outcome =
      type?.tag === "odds" && type.outcomes.find((each) => nameKey(each.name) === nameKey(written.text));
    if (!outcome || !effect) continue;
    if (outcome.text)
      scope.report(
        problem(
          "duplicate",
          effect,
          `${outcome.name} already says what then happens. Say it on one of its lines.`,
        ),
      );
    const index = constant(type.outcomes.indexOf(outcome), NUMBER, written);
    const comesAbout = odds && node({ op: "equals", left: odds.pick, right: index }, YES_NO, written);
    const inner = { ...scope, seesPublished: true, outcome: comesAbout };
    outcome.text = settled(scope, checkAs(inner, effect, TEXT));
  }
}
