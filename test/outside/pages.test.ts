// A reader's and a player's way through the pages that the built program writes, in each browser.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { scratch } from "../support.ts";
import { BROWSERS, DESK, PHONE, soon } from "./browsers.ts";
import { published } from "./built-pages.ts";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Its name keeps one test's list apart from another's. */
const bookIn = (system, title = "Primer") => `system ${system} {
  choice Class: Bard, Wizard
  table Power(each: Integer) { Blast: 5; Flash: 3 }
  kind caster { skill: Integer = 0 }
  part effect { power: Power; size: Integer from 1 = 1; stat price = power.each * size }
  kind spell {
    level: Integer from 1
    classes: list of Class = Wizard
    effects: list of effect = none
    stat cost = 2 * level + sum(e.price for e in effects)
    stat damage = (level)d6
    odds casting = 1d20 + caster.skill > 10
    error too_high when level > 3: "Level {level} is too high."
    headline "{cost} mana · {casting.chance}"
    filters level, classes
  }
}
book "${title}" {}
caster "Ash" { skill: 2 }
spell "Straße" { level: 3; description: "See [[Song]]." }
spell "Song" { level: 3; classes: Bard; effect { power: Flash } }
${Array.from({ length: 300 }, (_, index) => `spell "Spark ${index}" { level: ${(index % 2) + 1} }`).join("\n")}
`;

const button = (words) => `//button[normalize-space()="${words}" or @aria-label="${words}"]`;
const row = (name) => `//th/a[b="${name}"]`;
const chip = (name, value) => `//input[@name="${name}"][@value="${value}"]`;

describe.for(Object.keys(BROWSERS))("in %s", (name) => {
  let tab;
  beforeAll(async () => void (tab = await BROWSERS[name]()));
  afterAll(() => tab?.close());

  const texts = (selector) =>
    tab.run((all) => [...document.querySelectorAll(all)].map((each) => each.textContent.trim()), selector);
  const shows = (selector) => soon(async () => (await texts(selector)).join(" | "));
  const choose = (label, start) =>
    tab.run(
      ([selector, words]) => {
        const menu = document.querySelector(selector);
        menu.selectedIndex = [...menu.options].findIndex(({ text }) => text.startsWith(words));
        menu.dispatchEvent(new Event("change", { bubbles: true }));
      },
      [`select[aria-label="${label}"]`, start],
    );

  /** Nothing for axe-core to find, no text under 12 px, and nothing wider than the screen. */
  async function expectAccessible() {
    await shows(".rows a").not.toBe("");
    await tab.run(
      (text) => document.head.append(Object.assign(document.createElement("script"), { text })),
      AXE,
    );
    const findings = await tab.run(async () => {
      const { violations } = await axe.run();
      const withText = [...document.querySelectorAll("body *")].filter(
        (each) =>
          each.getClientRects().length > 0 &&
          !each.closest("svg") &&
          each.firstChild?.nodeType === Node.TEXT_NODE,
      );
      const small = withText.filter((each) => parseFloat(getComputedStyle(each).fontSize) < 12);
      const wide = [...document.querySelectorAll("html, .pane, .workbench")].filter(
        (each) => each.scrollWidth > each.clientWidth,
      );
      return [
        ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        ...small.map((each) => `small: ${each.outerHTML}`),
        ...wide.map((each) => `wide: ${each.className}`),
      ];
    });
    expect(findings).toEqual([]);
  }

  describe.for([
    ["a phone", PHONE],
    ["a desk", DESK],
  ])("on %s", ([, size]) => {
    const isPhone = size === PHONE;
    const system = isPhone ? "Small" : "Large";
    beforeAll(() => tab.resize(size));

    test(`a reader filters, searches, pins and comes back`, async () => {
      await tab.goto(published("html", bookIn(system)));
      await tab.click(button("Filters"));
      await tab.click(chip("level", "3"));
      await shows(".rows a b").toBe("Straße | Song");
      await tab.click(chip("classes", "Wizard"));
      await shows(".rows a b").toBe("Straße");
      await tab.click(button("Pin Straße"));
      await expectAccessible();

      await tab.click(row("Straße"));
      await tab.click('//section//a[.="Song"]');
      await shows(".pane .card h2").toBe("Song");
      await tab.click('//summary[.="Charts"]');
      await expectAccessible();
      await tab.run(() => history.go(-2));
      await soon(() => tab.run(() => location.hash)).toBe("#?f.level=3&f.classes=Wizard&pin=stra%C3%9Fe");
      await tab.reload();
      await shows(".rows a b, .tray a").toBe("Straße | Straße");

      await tab.click(button("Clear"));
      await tab.type('//input[@type="search"]', "strasse");
      await shows(".rows a b").toBe("Straße");
      await tab.click(button("Clear"));
      await shows(".tally output").toBe("");
      await tab.run(() => scrollTo(0, document.body.scrollHeight));
      await tab.click(row("Spark 299"));
      await shows(".pane .card h2").toBe("Spark 299");
      const depth = await tab.run(() => scrollY);
      await tab.run(() => history.back());
      await soon(() => tab.run(() => document.querySelector(".opened") === null && scrollY)).toBe(depth);
      expect(depth).toBeGreaterThan(5000);
    });

    test(`a player makes a caster and a spell, and has them in the next edition`, async () => {
      const folder = scratch();
      await tab.goto(published("builder", bookIn(system), folder));
      await expectAccessible();
      await tab.click(button("New caster"));
      await tab.type('//input[@aria-label="Skill"]', "5");
      await tab.click(button("Keep"));
      await shows(".desk option:checked").toBe("New caster");

      await tab.click(row("Song"));
      await tab.click(button("Change"));
      await shows(".readout output b").toBe("9 mana · 75%");
      await shows(".part .prices").toBe("+3 cost");
      await tab.click(button("More Level"));
      await shows(".readout .problem").toBe("Level 4 is too high.");
      await expectAccessible();
      await tab.click(button("Less Level"));
      await shows(".readout output b").toBe("9 mana · 75%");
      await choose("Add: Effects", "Blast");
      await shows(".readout output").toBe("14 mana · 75% was 9 mana");
      await tab.click(`//main[@class="workbench"]${button("Roll")}`);
      await shows("dialog .casting > p").toMatch(
        /^Casting (success \||failure \| Rolled ahead.*:) Damage \d+$/,
      );
      const [verdict] = await texts("dialog .verdict > b");
      const damage = (await texts("dialog .casting > p")).at(-1).split(" ").at(-1);
      const faces = (await texts("dialog .throws i")).map(Number);
      expect(verdict).toBe(faces[0] + 5 > 10 ? "success" : "failure");
      expect(Number(damage)).toBe(faces[1] + faces[2] + faces[3]);
      await expectAccessible();
      await tab.click(button("Close"));
      await tab.type('//input[@aria-label="Name"]', "Dirge");
      await tab.click(button("Keep"));
      await shows(".list section:first-of-type a b").toBe("New caster | Dirge");

      await tab.goto(
        published("builder", bookIn(system, "Second edition").replace("2 * level", "3 * level"), folder),
      );
      await tab.reload();
      await shows("h1, .list section:first-of-type tr:last-child small").toBe(
        "Second edition | 17 mana · 75%",
      );
    });
  });
});
