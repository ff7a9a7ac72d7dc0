// Keeps the library warm in a process of its own, and times one of its calls on each book that it is sent.
const { readFileSync } = require("node:fs");
const { pathToFileURL } = require("node:url");

const loading = import(pathToFileURL(process.argv[2]).href);

const FORMATS = ["json", "markdown", "html", "cards", "csv", "xlsx", "foundry"];
const VARIED = { vary: ["extra tp=1..100", "caster.MA=11..20"], show: ["tp"] };
const SEARCH = {
  free: ["extra tp=0..50", "preparation"],
  where: "damage.mean >= 9",
  aims: [{ wants: "least", figure: "tp" }],
};

function onText(call) {
  return ({ library, text }) => call.bind(undefined, library, text);
}

/** Opening the book is not timed. */
function onOpenBook(call) {
  return ({ library, text, name }) => call.bind(undefined, library.open(text), name);
}

/** By label. Each does what is not to be timed, and gives what is. */
const CALLS = {
  compile: onText((library, text) => library.compile(text)),
  parse: onText((library, text) => library.parse(text)),
  open: onText((library, text) => library.open(text)),
  format: onText((library, text) => library.format(text)),
  importSpells: async ({ library, text }) => {
    const list = [{ name: "spells.csv", bytes: await library.open(text).build("csv") }];
    return () => library.importSpells(list, { preamble: "use DeathOrGlory" });
  },
  diff: ({ library, text }) => {
    const [book, changed] = [text, text.replace(/MA: \d+/, "MA: 21")].map((each) => library.open(each));
    return () => book.diff(changed);
  },
  explain: onOpenBook((book, name) => book.explain(name, { set: ["caster.MA=22"] })),
  roll: onOpenBook((book, name) => book.roll(name, { seed: 1 })),
  "sweep of every spell": onOpenBook((book) => book.sweep()),
  "sweep of 1,000 what-ifs": onOpenBook((book, name) => book.sweep({ name, ...VARIED })),
  sweepChart: onOpenBook((book, name) => book.sweepChart("svg", { name, ...VARIED })),
  find: onOpenBook((book, name) => book.find(name, SEARCH)),
  balance: onOpenBook((book) => book.balance()),
  balancePage: onOpenBook((book) => book.balancePage()),
  rules: onOpenBook((book) => book.rules("html")),
  schema: onOpenBook((book) => book.schema()),
  ...Object.fromEntries(FORMATS.map((each) => [`build, ${each}`, onOpenBook((book) => book.build(each))])),
};

async function timeCall({ label, path, name }) {
  const call = await CALLS[label]({ library: await loading, text: readFileSync(path, "utf8"), name });
  const start = performance.now();
  await call();
  return { time: performance.now() - start };
}

process.channel.ref();
process.on("message", (message) => {
  if (message === "labels") process.send({ labels: Object.keys(CALLS) });
  if (message.label) void timeCall(message).then((result) => process.send(result));
});
