import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { generateBook } from "../books/book.js";
import { interleave, median, p95 } from "../harness/measure.js";
import { spellc } from "../harness/process.js";
import { timeRow, under } from "../harness/report.js";

export const title = "The builder and the book";
export const peer = "No peer";
export const method =
  "In Chromium at a phone's size, with the processor slowed four times, each round in a new profile. " +
  "A page is usable at the first frame that shows its list. A tap is timed from the click on a stepper, up and down " +
  "by turns, to the end of the frame that shows the new figures. The size is that of the file, in which the script is compressed. Times are medians unless a row says otherwise.";

const TAPS = 10;
/** As long as a quick thumb takes between taps. */
const PAUSE = 400;

/** Runs in the page before its own script. */
function addClock() {
  globalThis.painted = () =>
    new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
  globalThis.usable = new Promise((done) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(".rows a")) return;
      observer.disconnect();
      done(painted());
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  globalThis.timed = async (act) => {
    const start = performance.now();
    act();
    return (await painted()) - start;
  };
}

async function onPhone(browser, file, work) {
  const page = await browser.newPage({ viewport: { width: 390, height: 800 } });
  try {
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.addInitScript(addClock);
    await page.goto(pathToFileURL(file).href, { timeout: 120_000 });
    await page.locator(".rows a").first().waitFor();
    const usable = await page.evaluate(() => globalThis.usable);
    return await work(page, usable);
  } finally {
    await page.close();
  }
}

async function tapping(page, usable) {
  await page.locator(".rows a").first().click();
  await page.getByRole("button", { name: "Change" }).click();
  const taps = [];
  for (let tap = 0; tap < TAPS; tap++) {
    await page.waitForTimeout(PAUSE);
    const time = await page.evaluate(
      async (isUp) => {
        const [stepper, before] = [
          document.querySelector(".stepper"),
          document.querySelector(".stepper input").value,
        ];
        const time = await timed(() => stepper.querySelectorAll("button")[Number(isUp)].click());
        if (stepper.querySelector("input").value === before) throw new Error("a tap changed nothing");
        return time;
      },
      tap % 2 === 0,
    );
    taps.push({ time, usable });
  }
  return taps;
}

/** The builder's first list is published with it. Everything after that needs its engine. */
async function returning(page) {
  const opened = await page.evaluate(async () => {
    document.querySelector(".rows a").click();
    while (!document.querySelector(".pane .card")) await painted();
    return painted();
  });
  await page.getByRole("button", { name: "Back" }).click();
  await page.locator(".caster select").selectOption({ index: 1 });
  await page.reload();
  return { opened, usable: await page.evaluate(() => globalThis.usable) };
}

async function browsing(page, usable) {
  const scroll = await page.evaluate(async () => {
    const frames = [];
    for (let screen = 0; screen < 40; screen++) frames.push(await timed(() => scrollBy(0, 400)));
    scrollTo(0, 0);
    return frames.toSorted((a, b) => a - b)[37];
  });
  await page.getByRole("button", { name: "Filters" }).click();
  const filter = await page.evaluate(() => timed(() => document.querySelector(".chip input").click()));
  const type = (text) =>
    page.evaluate((value) => {
      const box = Object.assign(document.querySelector("[type=search]"), { value });
      return timed(() => box.dispatchEvent(new Event("input")));
    }, text);
  return { usable, scroll, filter, firstSearch: await type("fi"), search: await type("fir") };
}

export async function measure({ system, seed, quick, rounds, write }) {
  const published = async (count, format) => {
    const book = write({ "book.spell": generateBook(system, count, seed) });
    await spellc(["build", book, "--format", format, "-o", `${book}.html`]);
    return `${book}.html`;
  };
  const count = quick ? 2000 : 10_000;
  const [builder, book] = [await published(319, "builder"), await published(count, "html")];
  const { chromium } = await import("playwright-core");
  const browser = await chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  });
  const [taps, returns, visits] = await interleave(rounds(5), [
    () => onPhone(browser, builder, tapping),
    () => onPhone(browser, builder, returning),
    () => onPhone(browser, book, browsing),
  ]);
  await browser.close();

  const withoutBook = readFileSync(builder, "utf8").replace(/<script type="application\/json".*/, "");
  const entries = `Book of ${count.toLocaleString("en")}`;
  return [
    timeRow("Builder of 319: usable", median(taps, "usable"), undefined, under(1500)),
    timeRow("Builder of 319: a card, asked for at once", median(returns, "opened")),
    timeRow(
      "Builder of 319: usable again, for another caster",
      median(returns, "usable"),
      undefined,
      under(1500),
    ),
    timeRow("Builder of 319: a tap", median(taps), undefined, under(50)),
    timeRow("Builder of 319: a tap, p95", p95(taps)),
    {
      work: "Builder: size, less the book",
      ours: Buffer.byteLength(withoutBook) / 1000,
      goals: [under(700)],
      unit: "kB",
    },
    timeRow(`${entries}: usable`, median(visits, "usable")),
    timeRow(`${entries}: a frame while scrolling, p95`, median(visits, "scroll")),
    timeRow(`${entries}: a filter`, median(visits, "filter")),
    timeRow(`${entries}: the first search`, median(visits, "firstSearch")),
    timeRow(`${entries}: a further letter`, median(visits, "search")),
  ];
}
