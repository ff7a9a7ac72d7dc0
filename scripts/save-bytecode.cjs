// Preloaded into a run of spellc: saves the bytecode of each bundle that the run loaded and that has none yet.
const { existsSync, writeFileSync } = require("node:fs");
const { loaded } = require("../dist/launcher.cjs");

process.on("exit", () => {
  for (const [file, { script }] of loaded) {
    if (!existsSync(`${file}.bytecode`)) writeFileSync(`${file}.bytecode`, script.createCachedData());
  }
});
