import { readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

const spellFilesAsText = {
  name: "spell-files-as-text",
  load: (id: string) =>
    id.endsWith(".spell") ? `export default ${JSON.stringify(readFileSync(id, "utf8"))};` : undefined,
};

export default defineConfig({
  plugins: [spellFilesAsText],
  test: {
    // These only end a test that hangs. Speed is measured by the benchmark.
    testTimeout: 120_000,
    hookTimeout: 600_000,
    projects: [
      {
        extends: true,
        test: { name: "quick", include: ["packages/*/test/**/*.test.ts", "test/*.test.ts"], isolate: false },
      },
      // What needs a browser, an editor, a package registry or ../shared.
      {
        extends: true,
        test: {
          name: "outside",
          include: ["test/outside/*.test.ts"],
          testTimeout: 600_000,
          fileParallelism: false,
        },
      },
    ],
  },
});
