// Packs the extension, with the language server inside it, into spellwright.vsix or the file that is named.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createVSIX } from "@vscode/vsce";
import { copyAssets } from "../../scripts/assets.js";
import {
  bundle,
  bundleProgram,
  bundleWorker,
  loadModule,
  root,
  thirdPartyNotices,
} from "../../scripts/bundle.js";

const SOURCE = "packages/vscode-extension";
/** Holds exactly what is packed. */
const STAGE = ".cache/vsix";
const CLIENT = { external: ["vscode"], minify: true };
const output = resolve(process.argv[2] ?? join(root, "spellwright.vsix"));
const read = (name) => readFileSync(join(root, SOURCE, name), "utf8");
const write = (name, text) => writeFileSync(join(root, STAGE, name), text);

rmSync(join(root, STAGE), { recursive: true, force: true });
mkdirSync(join(root, STAGE), { recursive: true });
await Promise.all([
  bundle(`${SOURCE}/src/desktop.ts`, `${STAGE}/dist/desktop.cjs`, CLIENT),
  bundle(`${SOURCE}/src/web.ts`, `${STAGE}/dist/web.js`, { ...CLIENT, platform: "browser" }),
  bundleWorker(`${STAGE}/dist/worker.js`),
  bundleProgram("packages/cli/src/spell-lsp.ts", `${STAGE}/dist/server.cjs`),
]);
for (const folder of ["media", "syntax"])
  cpSync(join(root, SOURCE, folder), join(root, STAGE, folder), { recursive: true });
cpSync(join(root, "LICENSE"), join(root, STAGE, "LICENSE.txt"));
write(
  "syntax/spell.tmLanguage.json",
  JSON.stringify((await loadModule(`${SOURCE}/src/textmate.ts`)).TEXTMATE_GRAMMAR),
);
copyAssets(join(root, STAGE, "dist"));
write("dist/THIRD-PARTY.txt", thirdPartyNotices());

const { devDependencies: _, ...manifest } = JSON.parse(read("package.json"));
write(
  "package.json",
  JSON.stringify({ ...manifest, files: ["dist", "media", "syntax", "LICENSE.txt"] }, undefined, 2),
);
// VS Code shows an extension's pictures only from the web or from data URIs.
const inlined = (_link, path) =>
  `(data:image/png;base64,${readFileSync(join(root, SOURCE, path), "base64")})`;
write("README.md", read("README.md").replace(/\(([\w./-]+\.png)\)/g, inlined));

await createVSIX({
  cwd: join(root, STAGE),
  packagePath: output,
  dependencies: false,
  allowMissingRepository: true,
  rewriteRelativeLinks: false,
});
