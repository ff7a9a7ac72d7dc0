import { readFileSync } from "node:fs";
import { compile } from "./library.js";

void compile(readFileSync(process.argv[2], "utf8")).then(({ diagnostics }) => {
  for (const { line, message } of diagnostics) console.error("line %d: %s", line, message);
  process.exitCode = diagnostics.length > 0 ? 1 : 0;
});
