import { describe, expect, test } from "vitest";
import { completions } from "../../src/ide/completion/completion.ts";
import { applyEdits } from "../../src/ide/edits.ts";
import { signatures } from "../../src/ide/signature.ts";
import { embersWith, fixture } from "./fixture.ts";

function offered(source) {
  const { view, offset } = fixture(source);
  return completions(view, offset).items;
}

const labels = (source) => offered(source).map(({ label }) => label);
const item = (source, label) => offered(source).find((each) => each.label === label);
const accepted = (source, label) => applyEdits(fixture(source).text, [item(source, label)]);
const inSpell = (line) => embersWith("stat damage = (power)d6", line);

const BOLT = 'spell "Far Bolt" { element: Fire; power: 2 }\ncaster "Ash" {}\n';
const ELEMENTS = ["Fire", "Frost", "Black Smoke"];

describe("in a book", () => {
  test("a kind comes with its required fields", () => {
    expect(item("sp‸", "spell").snippet).toBe('spell "${1:Name}" {\n\telement: $2\n\tpower: $3\n}');
  });

  test("fields are those not yet set, required ones first", () => {
    const found = labels('spell "A" {\n  range: self\n  ‸\n  element: Fire\n}');
    expect(found.slice(0, 3)).toEqual(["power", "duration", "riders"]);
    expect(found).not.toContain("element");
  });

  test("choices show their prices", () => {
    expect(item('spell "A" { range: ‸ }', "sight").detail).toBe("steps 3");
  });

  test.each([
    ['spell "A" { element: ‸ }', ELEMENTS],
    ['spell "A" {\n  element: F‸\nspell "B" {}', ELEMENTS],
    ['spell "A" {\n  element: ‸\n  power: 1', ELEMENTS],
    ['spell "A" { riders: Fire 1 at self, ‸ }', ELEMENTS],
    ['spell "A" {\n  riders: Fire 1 at self,\n    ‸\n}', ELEMENTS],
    ['spell "A" { riders: Black Smoke 1 ‸ }', ["at"]],
    ['spell "A" { riders: Fire 1 at ‸ }', ["self", "sight"]],
    ['spell "A" { element: Fire ‸}', []],
    ['spell "A" { duration: 2‸ }', []],
    [`${BOLT}cast "Far Bolt" { range: ‸ }`, ["self", "sight"]],
    [`${BOLT}spell "A" { caster: ‸ }`, ["Ash"]],
    [`${BOLT}spell "A" like "F‸" {}`, ["Far Bolt"]],
    ['spell "A" { allow ‸ }', ["too_strong", "dull"]],
    ['spell "A" { expect casting.‸ }', ["chance", "success", "failure"]],
    ['spell "A" { expect any(r.‸ for r in riders) }', ["element", "level", "reach"]],
    ['spell "A" { description: "Deals {range.‸" }', ["steps", "name", "position"]],
    ['spell "A" { description: "Just ‸" }', []],
    ['spell "A" {\n  // a ‸\n}', []],
    ['import "‸"', ["./embers.spell"]],
  ])("%j", (source, expected) => {
    expect(labels(source)).toEqual(expected);
  });

  test("units are those of the field's sort, the system's own included", () => {
    const units = labels('spell "A" { duration: 2 ‸ }');
    expect(units).toEqual(expect.arrayContaining(["min", "hours", "rounds"]));
    expect(units).not.toContain("m");
  });

  test("expect offers figures, and then the choices that one can equal", () => {
    expect(labels('spell "A" { expect ‸ }').slice(0, 3)).toEqual(["mana", "damage", "casting"]);
    expect(labels('spell "A" { expect range = ‸ }').slice(0, 2)).toEqual(["self", "sight"]);
  });

  test("a formula field offers only what it may use", () => {
    const names = offered('spell "A" { extra heat: 1 + ‸ }').filter(({ role }) => role === "figure");
    expect(names.map(({ label }) => label)).toEqual(["power"]);
  });

  test.each([
    ['spell "A" {\n  extra h‸\n}', "extra heat", "  extra heat: \n"],
    ['spell "A" { po‸w: 1 }', "power", "{ power: 1 }"],
    ['spell "A" { element: Black S‸ }', "Black Smoke", "element: Black Smoke }"],
    ['spell "A" { element: Black ‸ }', "Black Smoke", "element: Black Smoke }"],
    ['spell "A" { duration: 2ro‸ }', "rounds", "2rounds }"],
    ['spell "A" { expect 1 < extra h‸ }', "extra heat", "1 < extra heat }"],
    [`${BOLT}cast "Far ‸"`, "Far Bolt", 'cast "Far Bolt"'],
    [`${BOLT}caster "B" { favourite: "F‸" }`, "Far Bolt", 'favourite: "Far Bolt" }'],
    [`${BOLT}spell "A" { description: "See [[far‸]]." }`, "Far Bolt", "[[Far Bolt]]."],
    [{ "a.spell": "use De‸" }, "DeathOrGlory", "use DeathOrGlory"],
  ])("%j takes %s", (source, label, expected) => {
    expect(accepted(source, label)).toContain(expected);
  });

  test("a row that agrees with the phrase so far comes first", () => {
    expect(labels({ "a.spell": 'use DeathOrGlory\nspell "A" { domains: Alteration 1 ‸ }' })[0]).toBe(
      "resize",
    );
  });
});

describe("in a system", () => {
  test.each([
    [embersWith("unit round = 10 s", "ta‸"), ["table", "kind"]],
    [inSpell("st‸"), ["stat", "odds", "headline"]],
    [inSpell("‸"), ["stat"]],
    [inSpell("size: list of ‸"), ["Element", "Integer", "Rider"]],
    [inSpell("let f(x: ‸"), ["Element"]],
    [inSpell("size: Reach = ‸"), ["self", "sight"]],
    [inSpell("stat x = 1 + ‸"), ["power", "mana", "twice", "Span", "max"]],
    [inSpell("stat x = caster.‸"), ["wits", "favourite"]],
    [inSpell("stat x = caster.favourite.range.‸"), ["steps"]],
    [inSpell("stat x = Span(duration).‸"), ["steps"]],
    [inSpell("stat x = sum(r.‸ for r in riders)"), ["level"]],
    [inSpell("let f(rider: Rider) = match rider.element {\n Fire: rider.‸\n }"), ["level"]],
    [inSpell('warning w when power > 1: "Too {ca‸}"'), ["caster"]],
    [inSpell("warning w when power > 1 at ‸"), ["power"]],
    [embersWith("kind caster {", "shared base {}\nkind caster { include ‸\n"), ["base"]],
    [embersWith("unit round = 10 s", "table T(a: Integer, b: Element) { x: 1, ‸ }"), ELEMENTS],
    [{ "a.spell": "system Mine extends ‸ {}" }, ["Dada"]],
  ])("case %#", (source, expected) => {
    expect(labels(source)).toEqual(expect.arrayContaining(expected));
  });

  test.each(["stat ‸", 'headline "plain ‸"', "// a ‸"])("nothing in %j", (line) => {
    expect(labels(inSpell(line))).toEqual([]);
  });
});

describe("signature help", () => {
  test.each([
    ['spell "A" { riders: ‸ }', "Rider", "(element: Element)"],
    ['spell "A" { riders: Fire 1 at self, Black Smoke ‸ }', "Rider", "(level: Integer)"],
    ['spell "A" { riders: Black Sm‸ }', "Rider", "(element: Element)"],
    ['spell "A" { riders: Fire 2 at si‸ }', "Rider", "(reach: Reach)"],
    ['spell "A" { expect clamp(max(1, 2), [1, 2][1], ‸ }', "clamp", "high"],
    [inSpell("stat x = 1 + twice((1 + ‸"), "twice", "amount: Integer"],
    [inSpell("stat x = Span(‸)"), "Span", "key: Duration"],
  ])("case %#", (source, name, part) => {
    const { view, offset } = fixture(source);
    const [{ label, parameters, active }] = signatures(view, offset);
    expect([label.slice(0, name.length), label.slice(...parameters[active])]).toEqual([name, part]);
  });
});
