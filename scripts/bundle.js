import { chmodSync } from "node:fs";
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

export function bundle(entry, outfile, options = {}) {
  return build({
    absWorkingDir: root,
    entryPoints: [entry],
    outfile,
    bundle: true,
    platform: "node",
    target: "node20",
    format: "cjs",
    mainFields: ["module", "main"],
    loader: { ".spell": "text", ".css": "text" },
    legalComments: "linked",
    logLevel: "warning",
    ...(options.format === "esm"
      ? { banner: { js: REQUIRE } }
      : { define: { "import.meta.url": "__filename" } }),
    ...options,
  });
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
