import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { linkTo, projectInLink } from "../src/keeping/link.ts";
import { uploadedFiles } from "../src/keeping/uploads.ts";

const PAGE = "https://example.com/studio.html#project=1";
const project = {
  title: "Straße 🔥",
  files: { "a.spell": 'spell "火" {}\n', "more/b.spell": "" },
  isLesson: false,
};
const bytesOf = (text) => new TextEncoder().encode(text);

test("a link gives back its project", () => {
  const link = linkTo(project, PAGE);
  expect(link).toMatch(/^https:\/\/example\.com\/studio\.html#share1=[\w-]+$/);
  expect(projectInLink(` ${link}\n`)).toEqual(project);
});

test("a link that cannot be read says why", () => {
  const link = linkTo(project, PAGE);
  expect(() => projectInLink(link.slice(0, -20))).toThrow("cut short");
  expect(() => projectInLink(link.replace("share1", "share2"))).toThrow("newer studio");
  expect(() => projectInLink(linkTo({ title: "", files: { "../a.spell": "" } }, PAGE))).toThrow("damaged");
});

test("a large project gets no link", () => {
  const text = Array.from({ length: 10_000 }, (_, index) => Math.sqrt(index)).join();
  expect(() => linkTo({ title: "", files: { "a.spell": text } }, PAGE)).toThrow("too large");
});

test("an archive gives its sources and nothing else", async () => {
  const zip = zipSync({
    "in/a.spell": bytesOf("a"),
    "__MACOSX/._a.spell": bytesOf("x"),
    "notes.txt": bytesOf("x"),
  });
  expect(await uploadedFiles([new File([zip], "all.zip")])).toEqual({ "in/a.spell": "a" });
});

test("text in another encoding is refused, not garbled", async () => {
  await expect(uploadedFiles([new File([Uint8Array.of(0x61, 0xe9, 0x20)], "a.spell")])).rejects.toThrow(
    "UTF-8",
  );
});

test("a file that cannot be added says why", async () => {
  await expect(uploadedFiles([new File([""], "list.csv")])).rejects.toThrow("To import a spreadsheet");
  await expect(uploadedFiles([new File([""], "what?.spell")])).rejects.toThrow("plainer name");
});
