// Bundles the programs and the library into dist/, so that the installed package needs no dependencies.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { bundle, bundleProgram, root } from "./bundle.js";

const dist = join(root, "dist");
rmSync(dist, { recursive: true, force: true });

await Promise.all([
  bundleProgram("packages/lang/src/cli/main.ts", "dist/spellc.cjs"),
  bundleProgram("packages/lsp/src/main.ts", "dist/spell-lsp.cjs"),
  bundle("packages/lang/src/format/plugin.ts", "dist/prettier-plugin.js", { format: "esm" }),
  bundle("packages/lang/src/library.ts", "dist/library.js", { format: "esm" }),
]);

const typescript = dirname(createRequire(import.meta.url).resolve("typescript/package.json"));
execFileSync(process.execPath, [join(typescript, "bin/tsc"), "-p", "scripts/tsconfig.types.json"], {
  cwd: root,
  stdio: "inherit",
});
