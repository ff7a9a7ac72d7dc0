import { setFlagsFromString } from "node:v8";
import { createConnection } from "vscode-languageserver/node";
import manifest from "../../../package.json" with { type: "json" };
import { serve } from "./server.ts";

const USAGE = `Usage: spell-lsp [--stdio | --node-ipc]

The Spellwright language server. An editor starts it, and talks to it over standard input and output.`;

const { version } = manifest;
const args = process.argv.slice(2);

if (args.includes("--version")) console.log(version);
else if (args.includes("--help") || args.includes("-h")) console.log(USAGE);
else {
  // Every keystroke leaves a copy of the text behind, and V8 would let those grow to four times what is in use.
  setFlagsFromString("--heap-growing-percent=60");
  // The library picks the transport from the arguments, and has no default.
  process.argv.push("--stdio");
  serve(createConnection(), version);
}
