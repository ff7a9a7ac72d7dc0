import { expect, test } from "vitest";
import { unenteredAfter, waitingIn } from "../src/ui/form/unentered.ts";

const box = (index) => ({ type: "input", at: ["words", index], text: `word ${index}`, holds: "words" });
const form = {
  sections: [{ fields: [{ control: { type: "list", at: ["words"], items: [0, 1, 2].map(box) } }] }],
};
const typed = (index, over = `word ${index}`) => ({ at: ["words", index], over, text: "new" });

test("text waits only in a box that still has what it was typed over", () => {
  expect(waitingIn(form, [typed(0), typed(1, "older"), typed(3)])).toEqual([typed(0)]);
});

test("text goes with its item when an earlier one is removed", () => {
  const all = [typed(0), typed(1), typed(2)];
  expect(unenteredAfter(all, form, { at: ["words", 1] })).toEqual([typed(0), typed(1, "word 2")]);
  expect(unenteredAfter(all, form, { at: ["words", 1], text: "other" })).toEqual([typed(0), typed(2)]);
  expect(unenteredAfter(all, form, { at: ["words"] })).toEqual([]);
});
