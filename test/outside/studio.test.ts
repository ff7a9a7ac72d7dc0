// A designer's way through the studio that the built program writes, in each browser.
import { renameSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { afterAll, beforeAll, beforeEach, describe, test } from "vitest";
import { scratch, spellc } from "../support.ts";
import { BROWSERS, DESK, soon } from "./browsers.ts";

const RULES = `system Sparks {
  choice Element: Fire, Frost
  kind spell {
    power: Integer from 1 to 9
    element: Element = Fire
    stat mana = 2 * power + 1
    stat damage = (power)d6
    headline "{mana} mana"
    cost mana
    worth damage
  }
}
`;
const BOOK = `use "./rules.spell"\n\nspell "Spark" {\n  power: 2\n}\n\nspell "Blaze" {\n  power: 5\n}\n`;

const button = (words) => `//button[normalize-space()="${words}" or @aria-label="${words}" or b="${words}"]`;
const inDialog = (words) => `//dialog${button(words)}`;
const line = (words) => `//div[@role="textbox"]/div[contains(., "${words}")]`;

describe.for(Object.keys(BROWSERS))("the studio in %s", (name) => {
  let tab;
  let url;
  beforeEach(() => {
    const page = join(scratch(), "studio.html");
    spellc(["studio", "-o", page]);
    url = pathToFileURL(page).href;
  });
  beforeAll(async () => {
    tab = await BROWSERS[name]();
    await tab.resize(DESK);
  });
  afterAll(() => tab?.close());

  const shows = (selector) =>
    soon(() =>
      tab.run(
        (all) => [...document.querySelectorAll(all)].map((each) => each.textContent.trim()).join(" | "),
        selector,
      ),
    );

  async function drop(files) {
    await tab.goto(url);
    await shows("h2").toContain("Bring your own");
    await tab.run((texts) => {
      const dataTransfer = new DataTransfer();
      for (const [file, text] of texts) dataTransfer.items.add(new File([text], file));
      const picker = Object.assign(document.querySelector("[type=file]"), { files: dataTransfer.files });
      picker.dispatchEvent(new Event("change"));
    }, Object.entries(files));
  }

  async function openBook() {
    await drop({ "book.spell": BOOK, "rules.spell": RULES });
    await shows(".hint.leading").toBe("5 mana | 11 mana");
  }

  test("a studio that has been moved has the earlier work, or says where it is", async () => {
    await drop({ "moved.spell": RULES });
    await shows(".saved").toBe("Saved in this browser");
    const moved = join(scratch(), "studio.html");
    renameSync(fileURLToPath(url), moved);
    await tab.goto(pathToFileURL(moved).href);
    if (name !== "Firefox") return shows(".recent b").toContain("moved");
    await shows(".elsewhere").toContain(`“moved” for a studio in another place: ${fileURLToPath(url)}.`);
    await tab.click(button("I have it now"));
    await shows(".elsewhere").toBe("");
  });

  test("a newcomer has a costed spell of their own after three clicks, and after a reload", async () => {
    await tab.goto(url);
    await tab.click(button("Ars Magica"));
    await shows(".card h2").toContain("Ember in the Palm");
    await tab.click(button("New spell"));
    await tab.type("//dialog//input", "Candle");
    await tab.click(inDialog("Add it"));
    await shows(".card h2").toContain("Candle");
    // Base 3, with no magnitudes added.
    await shows(".viewpoint output").toContain("CrIg 3");
    await shows(".saved").toBe("Saved in this browser");
    await tab.reload();
    await shows(".hint.leading").toContain("CrIg 3");
    await shows(".troubles").toBe("");
  });

  test("the form edits the text, and undo takes that back", async () => {
    await openBook();
    await tab.click(`(//*[contains(@class, "stepper")]/button)[2]`);
    await shows(".hint.leading").toBe("7 mana | 11 mana");
    await shows(".viewpoint output").toBe("7 mana");
    await tab.click(button("Undo"));
    await shows(".hint.leading").toBe("5 mana | 11 mana");
  });

  test("text in the form outlasts a mistake, another spell and a reload", async () => {
    const description = () => soon(() => tab.run(() => document.querySelector("textarea")?.value));
    await openBook();
    await tab.type("//textarea", "See [[Blaez]].");
    await tab.click(line("power: 5"));
    await shows(".card h2").toContain("Blaze");
    await description().toBe("");
    await tab.click(line("power: 2"));
    await shows(".field .problem").toContain("Did you mean “Blaze”?");
    await description().toBe("See [[Blaez]].");
    await tab.type("//textarea", "See [[Blaze]].");
    await soon(() => tab.run(() => Object.values(localStorage).join())).toContain("[[Blaze]].");
    await tab.reload();
    await shows(".cm-content").toContain('description: "See [[Blaze]]."');
    await shows(".card .prose, .field .problem").toBe("See Blaze.");
  });

  test("the figures are for the book and caster that are shown", async () => {
    const rules = `system Wits {
      kind caster { wits: Integer }
      kind spell { stat hurt = caster.wits; headline "{hurt} hurt" }
    }`;
    const book = (wits) => `use "./rules.spell"\nimport "./spells.spell"\nbook "B" { caster: "Ann" }
      caster "Ann" { wits: ${wits} }\ncaster "Bob" { wits: ${wits + 1} }\n`;
    const spells = 'spell "Spark" {}\nspell "Chill" {\n  caster: "Ann"\n}\n';
    const choose = (label, value) =>
      soon(() =>
        tab.run(
          ([words, wanted]) => {
            const labels = [...document.querySelectorAll(".viewpoint label")];
            const menu = labels.find(({ textContent }) => textContent.startsWith(words))?.control;
            return menu && Object.assign(menu, { value: wanted }).dispatchEvent(new Event("change"));
          },
          [label, value],
        ),
      ).toBe(true);
    await drop({ "spells.spell": spells, "a.spell": book(1), "b.spell": book(10), "rules.spell": rules });
    await choose("In", "b.spell");
    await shows(".viewpoint output").toBe("10 hurt");
    await choose("Cast by", "Bob");
    await shows(".viewpoint output").toBe("11 hurt");
    await tab.click(line("caster:"));
    await shows(".viewpoint output, .viewpoint span.vary").toBe("10 hurt | Cast by Ann");
  });

  test("typing brings colours, completions, errors and fixes", async () => {
    await openBook();
    await shows(".is-number").toBe("2 | 5");
    await tab.click(line("power: 5"));
    await tab.keys("\nelem");
    await shows(".cm-completionLabel").toBe("element");
    await tab.click(`//li[@role="option"]`);
    await shows(".cm-completionLabel").toBe("Fire | Frost");
    await tab.keys("Frots");
    await tab.click(button("Change to Frost"));
    await soon(() => tab.run(() => Object.values(localStorage).join())).toContain(
      String.raw`5\n  element: Frost\n}`,
    );
    await shows(".troubles").toBe("");
  });

  test("a name and a file are renamed in every file", async () => {
    await openBook();
    await tab.click(`//span[.="power"]`);
    await tab.click(button("Rename"));
    await tab.type("//dialog//input", "might\n");
    await shows(".cm-content").toContain("might: 5");
    await tab.click(button("Files"));
    await tab.click(inDialog("Rename rules.spell"));
    await tab.type("//dialog//input", "the laws\n");
    await shows(".cm-content").toContain('use "./the laws.spell"');
    await tab.click(button("the laws.spell"));
    await shows(".cm-content").toContain("2 * might + 1");
    await shows(".viewpoint output").toBe("5 mana");
  });

  test("the table, find and balance answer", async () => {
    await openBook();
    await tab.click(button("Balance"));
    await shows(".report").toContain("2 spells compared on mana against damage");
    await tab.click(button("All spells"));
    await tab.click(`//th/a[b="Blaze"]`);
    await shows(".card h2").toContain("Blaze");
    await tab.click(button("Find"));
    await tab.click(button("Find the best"));
    await shows(".report").toContain("Proved: of 9 builds");
    await tab.click(`//td[1]${button("Use")}`);
    await shows(".hint.leading").toBe("5 mana | 3 mana");
  });

  test("a spreadsheet becomes a book", async () => {
    await drop({ "list.csv": "Name,Level\nKindle,1\nInferno,4\n" });
    await tab.click(`${inDialog("Open the book")}[not(@disabled)]`);
    await shows(".card h2").toContain("Kindle");
  });

  test("an odds sheet is answered beside its text", async () => {
    await drop({ "dice.spell": 'ask "Seven" = 2d6 = 7\nask "Sum" = 2d6\n' });
    await shows(".answers").toContain("16.7%");
    await shows(".answers figcaption").toContain("average 7");
  });

  test("a link holds the project", async () => {
    await openBook();
    await tab.click(button("Share"));
    const link = () => tab.run(() => document.querySelector("dialog input")?.value);
    await soon(link).toContain("#share1=");
    const shared = await link();
    await tab.goto("about:blank");
    await tab.goto(shared);
    await shows(".hint.leading").toBe("5 mana | 11 mana");
  });
});
