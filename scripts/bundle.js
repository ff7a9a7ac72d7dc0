import { chmodSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { bundledPackages, notePackages, pageFiles } from "./page-files.js";
import { readyParsed, spellFiles } from "./spell-files.js";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** These libraries use Node's `Buffer`, except in the builds that they publish for browsers. */
const FOR_BROWSERS = {
  "csv-stringify/sync": "csv-stringify/browser/esm/sync",
};

/** Has a package's licence travel with the product. */
export function creditPackage(folder) {
  bundledPackages.add(realpathSync(folder));
}

/** Some libraries' builds for browsers need a page, and so they have another for workers. */
const IN_A_WORKER = { alias: FOR_BROWSERS, conditionNames: ["worker", "browser", "default"] };

/** The licence of every package that has been bundled so far, which must travel with the bundles. */
export function thirdPartyNotices() {
  const notices = [...bundledPackages].map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice)/i.test(file));
    return [
      `${name} ${version} (${license})`,
      ...files.map((file) => readFileSync(join(folder, file), "utf8").trim()),
    ].join("\n\n");
  });
  return `${notices.toSorted((a, b) => a.localeCompare(b, "en")).join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}

/** Into one file, unless `output` says otherwise. It is CommonJS, which Node starts faster than an ES module. */
export async function bundle(entry, outfile, { external, platform = "node", plugins = [], ...output } = {}) {
  const { output: chunks } = await build({
    cwd: root,
    input: resolve(root, entry),
    platform,
    external,
    plugins: [spellFiles, pageFiles, ...plugins],
    resolve: platform === "node" ? { mainFields: ["module", "main"] } : IN_A_WORKER,
    transform: { target: "node20" },
    output: {
      dir: resolve(root, dirname(outfile)),
      entryFileNames: basename(outfile),
      format: "cjs",
      codeSplitting: false,
      comments: false,
      strict: true,
      ...output,
    },
  });
  notePackages(chunks);
}

/** One of the product's modules, for the build's own use. */
export async function loadModule(entry) {
  const file = join(root, `.cache/${process.pid}-${basename(entry, ".ts")}.cjs`);
  await build({ cwd: root, input: resolve(root, entry), output: { file, format: "cjs" } });
  const loaded = createRequire(import.meta.url)(file);
  rmSync(file);
  return loaded;
}

let parser;
const loadParser = () => (parser ??= loadModule("packages/lang/src/syntax/parse.ts"));

/** All that a plain `spellc build` needs is one file: a call from one file into another is never inlined. */
const USUAL_WORK = { name: "main", test: /cli[\\/]src[\\/](?:main|build)\.ts$|emit[\\/]json\.ts$/ };

/** What a program imports only when it is needed goes into a folder beside it, and costs nothing until then. */
export async function bundleProgram(entry, outfile) {
  await bundle(entry, outfile, {
    plugins: [readyParsed(basename(outfile, ".cjs"), loadParser)],
    codeSplitting: { groups: [USUAL_WORK] },
    chunkFileNames: `${basename(outfile, ".cjs")}/[name].cjs`,
    minify: true,
    // Source with no wide character is read and scanned a byte at a time.
    charset: "ascii",
    postBanner: ({ isEntry }) => (isEntry ? "#!/usr/bin/env node" : ""),
  });
  chmodSync(resolve(root, outfile), 0o755);
}

/** The formats that a browser cannot make are refused before they are loaded, so their code is left out. */
const withoutComputerFormats = {
  name: "without-computer-formats",
  load: { filter: { id: /emit[\\/](?:pdf[\\/]emit|foundry[\\/]module)\.ts$/ }, handler: () => "export {};" },
};

/** The language server as one script for a web worker. */
export function bundleWorker(outfile) {
  const options = { platform: "browser", plugins: [withoutComputerFormats], format: "iife", minify: true };
  return bundle("packages/lsp/src/worker.ts", outfile, options);
}

/** A module with all that it imports, for a browser, as text. */
export async function bundledText(entry, format) {
  const { output } = await build({
    cwd: root,
    input: resolve(root, entry),
    platform: "browser",
    plugins: [withoutComputerFormats, spellFiles, pageFiles],
    resolve: { alias: FOR_BROWSERS, conditionNames: ["worker", "browser", "import", "default"] },
    transform: { target: "es2022" },
    write: false,
    output: { format, codeSplitting: false, comments: false, minify: true },
  });
  notePackages(output);
  return output[0].code;
}
