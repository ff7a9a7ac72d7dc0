import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Libraries that few commands need. Each is a file of its own, so that the others do not pay to parse it. */
const HEAVY =
  /^(?:chevrotain|atomically|prettier|markdown-it|chokidar|csv-parse|csv-stringify|chardet|iconv-lite)(?:\/|$)/;

// Bundled CommonJS dependencies call `require`, which an ES module lacks.
const REQUIRE =
  'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);';

const bundledPackages = new Set();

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

export async function bundle(entry, outfile, options = {}) {
  const { metafile } = await build({
    metafile: true,
    absWorkingDir: root,
    entryPoints: [entry],
    outfile,
    bundle: true,
    platform: "node",
    target: "node20",
    format: "cjs",
    mainFields: ["module", "main"],
    loader: { ".spell": "text", ".css": "text" },
    legalComments: "none",
    logLevel: "warning",
    ...(options.format === "esm"
      ? { banner: { js: REQUIRE } }
      : { define: { "import.meta.url": "__filename" } }),
    ...options,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const [folder] = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? [];
    if (folder) bundledPackages.add(join(root, folder));
  }
}

const bundled = new Map();

function splitOffHeavy(folder) {
  return {
    name: "split-off-heavy",
    setup(plugin) {
      plugin.onResolve({ filter: HEAVY }, async ({ path, resolveDir, importer }) => {
        if (importer.includes("node_modules")) return undefined;
        const file = `./vendor/${path.replaceAll("/", "-")}.cjs`;
        const stdin = { contents: `module.exports = require(${JSON.stringify(path)});`, resolveDir };
        if (!bundled.has(join(folder, file)))
          bundled.set(
            join(folder, file),
            bundle("", join(folder, file), { entryPoints: [], stdin, minify: true }),
          );
        await bundled.get(join(folder, file));
        return { path: file, external: true };
      });
    },
  };
}

/** As CommonJS, which Node starts faster than an ES module, with heavy libraries in `vendor/` beside it. */
export function bundleWithVendors(entry, outfile, options = {}) {
  return bundle(entry, outfile, {
    supported: { "dynamic-import": false },
    plugins: [splitOffHeavy(dirname(outfile))],
    ...options,
  });
}

export async function bundleProgram(entry, outfile) {
  await bundleWithVendors(entry, outfile, { banner: { js: "#!/usr/bin/env node" } });
  chmodSync(join(root, outfile), 0o755);
}
