// Installs the peers, generates Langium's parser, and bundles both with the bundler that the product uses.
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, root } from "../../scripts/bundle.js";

const folder = join(root, "bench/peers");

const BUNDLES = {
  langiumCli: "langium/cli.js",
  langiumLibrary: "langium/library.js",
  langiumServer: "langium/server.js",
  yipe: "yipe.js",
};

async function prepare() {
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const shell = (command) => execSync(command, { cwd: folder, stdio: ["ignore", "pipe", "inherit"] });
  shell(`npx -y ${packageManager} install --ignore-workspace --frozen-lockfile --ignore-scripts`);
  shell("node --require ./langium/group-by.cjs node_modules/langium-cli/bin/langium.js generate");
  const paths = {};
  for (const [name, entry] of Object.entries(BUNDLES)) {
    paths[name] = join(folder, "dist", `${name}.cjs`);
    await bundle(join(folder, entry), paths[name], { minify: true });
  }
  return paths;
}

let prepared;

/** The path of each peer's program. Only a section that asks pays for the install. */
export const peers = () => (prepared ??= prepare());
