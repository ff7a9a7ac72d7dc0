// What a player types in the builder is not lost, and their figures stay those of the entries that they meant.
import { afterAll, beforeAll, beforeEach, describe, test } from "vitest";
import { BROWSERS, DESK, soon } from "./browsers.ts";
import { published } from "./built-pages.ts";

/** Its name keeps one test's list apart from another's. */
const bookIn = (system) => `system ${system} {
  kind caster {
    wits: Integer = 0
    known: list of spell = none
    stat spent = sum(s.mana for s in known)
    error over when spent > 10: "Spent {spent} of 10."
    headline "{spent} spent"
  }
  kind spell {
    mana: Integer
    stat hurt = mana + caster.wits
    headline "{hurt} hurt"
    warning known when mana = 6 and this in caster.known: "{caster.name} knows it."
  }
}
book "Hedge" { caster: "Ann" }
caster "Ann" { known: "Spark" }
caster "Bob" { wits: 100 }
spell "Spark" { mana: 1 }
spell "Chill" { mana: 2; caster: "Bob" }
`;

const button = (words) => `//button[normalize-space()="${words}" or @aria-label="${words}"]`;
const box = (label) => `//main[@class="workbench"]//*[@aria-label="${label}"]`;
const OWN = ".list section:first-of-type a";

describe.for(Object.keys(BROWSERS))("the builder in %s", (name) => {
  let tab;
  let count = 0;
  beforeAll(async () => {
    tab = await BROWSERS[name]();
    await tab.resize(DESK);
  });
  beforeEach(() => tab.goto(published("builder", bookIn(`Hedge${++count}`))));
  afterAll(() => tab?.close());

  const shows = (selector) =>
    soon(() =>
      tab.run(
        (all) =>
          [...document.querySelectorAll(all)]
            .map((each) => (each.value ?? each.textContent).trim())
            .join(" | "),
        selector,
      ),
    );
  async function change(entry) {
    await tab.click(`//th/a[b="${entry}"]`);
    await shows(".pane .card h2").toContain(entry);
    await tab.click(button("Change"));
  }
  async function reloadWith(text) {
    await soon(() => tab.run(() => JSON.stringify(history.state))).toContain(text);
    await tab.reload();
  }

  test("text with a mistake stays in its box through Keep, Back and a reload", async () => {
    await tab.click(button("New spell"));
    await tab.type(box("Description"), "Like [[Sprak]].");
    await tab.click(button("Keep"));
    await shows(".field .problem").toContain("Did you mean “Spark”?");
    await shows("textarea:focus").toBe("Like [[Sprak]].");
    await reloadWith("Sprak");
    await shows("textarea[aria-invalid]").toBe("Like [[Sprak]].");
    await tab.click(`//main[@class="workbench"]${button("Back")}`);
    await shows(".notice bdi").toBe("Not kept: New spell");
    await tab.click(button("Undo"));
    await shows("textarea[aria-invalid]").toBe("Like [[Sprak]].");
    await tab.type(box("Description"), "Like [[Spark]].");
    await tab.click(button("Keep"));
    await shows(".notice bdi").toBe("Kept in your list.");
    await shows(".pane .prose").toBe("Like Spark.");
  });

  test("text that is still being typed outlasts a reload, and the browser's Back can be undone", async () => {
    await tab.click(button("New spell"));
    await tab.type(box("Mana"), "765");
    await reloadWith("765");
    await shows(".readout output b").toBe("765 hurt");
    await tab.run(() => history.back());
    await tab.click(button("Undo"));
    await shows(".readout output b").toBe("765 hurt");
  });

  test("a caster follows the player's own copy of a spell through a new name and over its budget", async () => {
    await change("Spark");
    await tab.type(box("Mana"), "6\n");
    await shows(".readout .problem").toBe("Ann knows it.");
    await tab.type(box("Mana"), "7");
    await tab.click(button("Keep"));
    await shows(OWN).toBe("Spark 2 7 hurt");
    await tab.click(button("New caster"));
    await shows("select.adder option").toContain("2");
    await tab.run(() => {
      const menu = document.querySelector("select.adder");
      menu.selectedIndex = [...menu.options].findIndex(({ text }) => text.startsWith("Spark 2"));
      menu.dispatchEvent(new Event("change", { bubbles: true }));
    });
    await shows(".readout output b").toBe("7 spent");
    await tab.click(button("Keep"));

    await change("Spark 2");
    await tab.type(box("Name"), "Chill\n");
    await shows(".bench-form > .problem").toBe("That name is taken.");
    await tab.type(box("Name"), "Blaze\n");
    await tab.type(box("Mana"), "11\n");
    await shows(".readout .problem").toBe("New caster: Spent 11 of 10.");
    await tab.click(button("Save"));
    await shows(OWN).toBe("Blaze 11 hurt | New caster 11 spent");
    await shows(".desk .problem").toBe("New caster: Spent 11 of 10.");
  });

  test("a copy keeps the spell's own caster until that is reset", async () => {
    await change("Chill");
    await shows(".readout output b").toBe("102 hurt");
    await shows(".workbench .caster").toBe("");
    await tab.click(button("Reset: Caster"));
    await shows(".readout output b, .workbench .caster select").toBe("Ann | 2 hurt");
  });
});
