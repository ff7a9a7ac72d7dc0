import fc from "fast-check";
import { expect, test } from "vitest";
import { WHOLE_FILE } from "../../src/ide/cursor.ts";
import { forecastDiagnostics, projectDiagnostics } from "../../src/ide/diagnostics.ts";
import { hints } from "../../src/ide/hints.ts";
import { update, viewOf } from "../../src/ide/project.ts";
import { finished } from "../../src/values/steps.ts";
import { diagnosticsOf, projectOf } from "./fixture.ts";

/** Each `#` is a place to type in. */
const LAYOUT = {
  "own.spell": `system Own {
  kind caster { wits: Integer }
  kind spell {
    power: Integer
    reach: Integer = 0
    needs: optional spell
    let lore = needs.power or else 0
    stat mana = power * caster.wits + reach * power + lore * power + #
    error too_strong when mana > 30 at power: "It costs {mana}."
    headline "{mana} mana"
  }
}`,
  "book.spell": `use "./own.spell"
caster "Ash" { wits: # }
spell "Root" { power: # }
spell "Stem" like "Root" { }
spell "Leaf" like "Stem" { reach: 2 }
spell "Bud" { power: 2; needs: "Leaf" }
spell "Lone" { power: # }
spell "Wrong" { power: 99; rech: 1 }
spell "Apart" { power: # }
`,
};
const [PLACES, UNREAD_PLACES] = [fc.nat(4), fc.constantFrom(3, 4)];
const TYPED = fc.constantFrom("1", "2", "7", "40", "", "x", '3 }\n\nspell "New" { power: 50', "(");

function filesWith(typed) {
  const left = [...typed];
  return Object.fromEntries(
    Object.entries(LAYOUT).map(([path, text]) => [path, text.replaceAll("#", () => left.shift())]),
  );
}

/** Calls `look` with the project after each edit, and with one that has only ever seen that text. */
function typing(edits, look) {
  const typed = ["1", "1", "1", "1", "1"];
  const project = projectOf(filesWith(typed));
  diagnosticsOf(project);
  for (const [place, text, ...rest] of edits) {
    typed[place] = text;
    for (const [path, whole] of Object.entries(filesWith(typed))) update(project, path, whole);
    look(project, projectOf(filesWith(typed)), ...rest);
  }
}

const forecastOf = (project) => [...finished(forecastDiagnostics(project)).values()].flat();

test("hints and the full check equal a fresh project's, whatever was kept or dropped on the way", () => {
  const hintsOf = (project) => hints(viewOf(project, "book.spell"), WHOLE_FILE);
  const property = fc.property(fc.array(fc.tuple(PLACES, TYPED, fc.nat(12)), { maxLength: 6 }), (edits) =>
    typing(edits, (project, fresh, patience) => {
      expect(hintsOf(project)).toEqual(hintsOf(fresh));
      forecastOf(project);
      const dropped = projectDiagnostics(project);
      for (let step = 0; step < patience; step++) dropped.next();
      if (patience % 2 === 0) expect(diagnosticsOf(project)).toEqual(diagnosticsOf(fresh));
    }),
  );
  fc.assert(property, { seed: 17, numRuns: 25 });
});

test("a forecast is the whole truth after edits to entries that no other reads", () => {
  const unnamed = TYPED.filter((text) => !text.includes("New"));
  const property = fc.property(fc.array(fc.tuple(UNREAD_PLACES, unnamed), { maxLength: 6 }), (edits) =>
    typing(edits, (project, fresh) => expect(forecastOf(project)).toEqual(diagnosticsOf(fresh))),
  );
  fc.assert(property, { seed: 17, numRuns: 20 });
});

test("a forecast leaves other entries for the full check", () => {
  typing([[2, "40"]], (project) => {
    const count = (found) => found.filter(({ code }) => code === "too_strong").length;
    expect([count(forecastOf(project)), count(diagnosticsOf(project))]).toEqual([1, 4]);
  });
});
