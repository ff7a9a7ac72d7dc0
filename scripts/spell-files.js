import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

/** Lets code import a `.spell` file, as its text. The bundler and the test runner both take this plugin. */
export const spellFiles = {
  name: "spell-files",
  load: {
    filter: { id: /\.spell$/ },
    handler: (id) => ({
      code: `export default ${JSON.stringify(readFileSync(id, "utf8"))};`,
      moduleType: "js",
    }),
  },
};

/**
 * Replaces `systems/index.ts`. Each bundled system's text and tree become a JSON file beside the program, which is
 * read only by a book that uses that system. `loadParser` gives the module that exports `parse`.
 */
export function readyParsed(folder, loadParser) {
  return {
    name: "ready-parsed",
    load: {
      filter: { id: /[\\/]lang[\\/]systems[\\/]index\.ts$/ },
      async handler(id) {
        const { parse } = await loadParser();
        const files = readdirSync(dirname(id)).filter((file) => file.endsWith(".spell"));
        const entries = files.map((file) => {
          const name = basename(file, ".spell");
          const text = readFileSync(join(dirname(id), file), "utf8");
          const { items, errors } = parse(text);
          if (errors.length > 0) this.error(`${file}: ${errors[0].message}`);
          const asset = this.emitFile({
            type: "asset",
            fileName: `${folder}/${name}.json`,
            source: JSON.stringify({ text, items }),
          });
          return `${name}: () => JSON.parse(readFileSync(new URL(import.meta.ROLLUP_FILE_URL_${asset}), "utf8"))`;
        });
        const code = `import { readFileSync } from "node:fs"; export const BUNDLED_SYSTEMS = { ${entries.join(", ")} };`;
        return { code, moduleType: "js" };
      },
    },
  };
}
