import { expect, test } from "vitest";
import { problemsOf } from "../../lang/test/support.ts";
import snippets from "../syntax/snippets.json" with { type: "json" };

/** A snippet as it stands when every placeholder is accepted, except those that are given. */
function expanded(name, typed = {}) {
  const values = new Map(Object.entries(typed));
  return snippets[name].body
    .join("\n")
    .replace(/\$\{(\d)(?::([^}]*)|\|(\w+)[^}]*)\}|\$(\d)/g, (_, stop, text, choice, mirror) => {
      if (stop && !values.has(stop)) values.set(stop, text ?? choice);
      return values.get(stop ?? mirror) ?? "";
    });
}

test("the snippets together make a sound system and book", () => {
  const members = [expanded("Odds"), expanded("Rule", { 2: "big", 3: "power > 9" }), expanded("Card")];
  const rules = expanded("House rules", { 0: members.join("\n"), 2: "Name" });
  const source = [
    expanded("System"),
    rules.replace(/\}$/, `${expanded("Table")}\n${expanded("Table of bands")}\n}`),
    expanded("Import"),
    expanded("Book"),
    `spell "Spell" {\npower: 1\n${expanded("Long description", { 0: "Words." })}\n}`,
    expanded("Variant", { 2: "Spell" }),
    expanded("What-if"),
  ].join("\n\n");
  expect(problemsOf(source, { files: { "party.spell": 'caster "Ash" {}' } })).toEqual([]);
});
