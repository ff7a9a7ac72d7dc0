// Keeps a library warm in a process of its own, and times its `compile` on each book that it is sent.
// An ES module would start to listen too late for the first message.
const { readFileSync } = require("node:fs");
const { pathToFileURL } = require("node:url");

const library = import(pathToFileURL(process.argv[2]).href);

async function timeCompile(path) {
  const { compile } = await library;
  const text = readFileSync(path, "utf8");
  const start = performance.now();
  const { diagnostics } = await compile(text);
  const time = performance.now() - start;
  return { time, error: diagnostics.find(({ severity }) => severity === "error")?.message };
}

process.channel.ref();
process.on("message", ({ path }) => {
  if (path) void timeCompile(path).then((result) => process.send(result));
});
