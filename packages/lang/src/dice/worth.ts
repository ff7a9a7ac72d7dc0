// What one die can add to a sum.
import type { FaceTest } from "./die.ts";
import type { Worth } from "./selection.ts";

export const TOTAL: Worth = { key: "total", of: (face) => face };
export const EACH_DIE: Worth = { key: "count", of: () => 1 };

export function passingOnly(test: FaceTest, worth: Worth): Worth {
  return {
    key: test.text + worth.key,
    of: (face, printed) => (test.passes(face) ? worth.of(face, printed) : 0),
  };
}

export function hitsWorth(test: FaceTest): Worth {
  return passingOnly(test, EACH_DIE);
}
