import { spawnSync } from "node:child_process";
import { chmodSync, lstatSync, mkdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root, scratch, spellc } from "./support.ts";

const MESSY = 'spell "S"{\npower:1}';
const TIDY = 'spell "S" {\n  power: 1\n}\n';
const BROKEN = 'spell "S"{\npower 1}';

const read = (folder, name) => readFileSync(join(folder, name), "utf8");

test("a folder is formatted in place, and a tidy file is not written", () => {
  const folder = scratch({ "a.spell": TIDY, "in/b.spell": MESSY, "c.txt": MESSY });
  const { ino } = statSync(join(folder, "a.spell"));
  expect(spellc(["fmt", ".", "in"], folder)).toEqual({
    status: 0,
    stdout: "in/b.spell\n",
    stderr: "Changed 1 of 2 files.\n",
  });
  expect([read(folder, "in/b.spell"), read(folder, "c.txt")]).toEqual([TIDY, MESSY]);
  expect(statSync(join(folder, "a.spell")).ino).toBe(ino);
});

test("--check lists the files and changes none", () => {
  const folder = scratch({ "a.spell": TIDY, "b.spell": MESSY });
  expect(spellc(["fmt", "--check", "."], folder)).toMatchObject({ status: 1, stdout: "b.spell\n" });
  expect(read(folder, "b.spell")).toBe(MESSY);
  expect(spellc(["fmt", "--check", "a.spell"], folder)).toMatchObject({ status: 0, stdout: "" });
});

test("a file with syntax errors is left, and the others are formatted", () => {
  const folder = scratch({ "a.spell": BROKEN, "b.spell": MESSY, "c.spell": `${TIDY}system S {\nlet x = }` });
  const { status, stderr } = spellc(["fmt", "."], folder);
  expect(status).toBe(1);
  for (const part of ["a.spell:2:1", "is not a field", "a.spell has syntax errors", "c.spell:5:7"])
    expect(stderr).toContain(part);
  expect([read(folder, "a.spell"), read(folder, "b.spell")]).toEqual([BROKEN, TIDY]);
});

test("line ends, the byte-order mark, permissions and links are kept", () => {
  const forWindows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  const folder = scratch({ "a.spell": forWindows(MESSY) });
  chmodSync(join(folder, "a.spell"), 0o600);
  symlinkSync("a.spell", join(folder, "link.spell"));
  expect(spellc(["fmt", "link.spell"], folder).status).toBe(0);
  expect(read(folder, "a.spell")).toBe(forWindows(TIDY));
  expect(statSync(join(folder, "a.spell")).mode & 0o777).toBe(0o600);
  expect(lstatSync(join(folder, "link.spell")).isSymbolicLink()).toBe(true);
});

test.each([
  ["a.spell", Buffer.from(`\uFEFF${MESSY}`, "utf16le"), "is saved as UTF-16"],
  ["a.spell", Buffer.from(MESSY.replace("S", "É"), "latin1"), "not saved as UTF-8"],
  ["a.txt", Buffer.from(MESSY), "only .spell files"],
])("%s is refused and left as it is, case %#", (name, bytes, reason) => {
  const folder = scratch({ [name]: bytes });
  expect(spellc(["fmt", name], folder)).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
  expect(readFileSync(join(folder, name))).toEqual(bytes);
});

test("Prettier's own program takes the plugin, and its settings", () => {
  const wide = `spell "S" { notes: "${"x".repeat(80)}" }\n`;
  const folder = scratch({
    "a.spell": MESSY,
    "b.spell": BROKEN,
    "c.spell": wide,
    "tabs/d.spell": MESSY,
    "tabs/.prettierrc": "useTabs: true",
  });
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(root, join(folder, "node_modules/spellwright"));
  const args = [
    join(root, "node_modules/prettier/bin/prettier.cjs"),
    "--plugin",
    "spellwright/prettier",
    "--no-color",
    "--write",
    ".",
  ];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  expect({ status, stderr }).toEqual({
    status: 2,
    stderr: expect.stringMatching(/b\.spell: SyntaxError: .* is not a field.*\(2:1\)/),
  });
  expect(["a.spell", "b.spell", "c.spell", "tabs/d.spell"].map((name) => read(folder, name))).toEqual([
    TIDY,
    BROKEN,
    wide,
    TIDY.replace("  ", "\t"),
  ]);
});
