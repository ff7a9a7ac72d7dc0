import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Small files that between them use every part of the language. */
const SAMPLERS = [
  `system S {
  choice C: a (b), c d
  unit round = 6 s
  dimension Money in gp
  phrase P = (c: C) (n: Integer from 0 = 1) "of" (t: optional Text)
  table T(v: Dice, w: list of C = none) by Duration { up to 1 round: 1d4; otherwise: 2, a, b }
  let twice(x: Number) = 2 * x
  shared base { n: Integer = 2; stat m = twice(n) }
  kind spell {
    include base
    ps: list of P = none
    r: C or Distance = a
    d: Duration = 1 min
    stat s = sum(p.n for p in ps where p.c = a) + T(d).v
    stat u = match r { a: "x{n}"; otherwise: join(p.t for p in ps by p.n) }
    stat k = fold(t = 1 gp, i in 1..n, t * i) + ceil(d / 1 round) * 2 gp
    warning w for p in ps when p.n > m: "{p} > {m}"
    blocked z when r > 9 m: "far"
    headline "{s} · {u}"
  }
}
spell "A" { ps: a 9 of "x", c d of; r: 3 m; description: "{s} [[B]]"; expect m = 4 }
spell "B" like "A" { ps +: b 1 of; d: 1 s; allow w "why" }
cast "A" as "far" { r: 20 m; expect blocked }
`,
  `system D {
  kind caster { wits: Integer = 1; luck: optional Dice }
  kind spell {
    n: Integer = 3
    f: optional formula of Dice using n, total
    g: optional table of formula of Dice using n
    roll p = (n)d6
    let total = sum(p)
    roll open = if total > 9 then explode(1d4 >= 4) else multiply(1d6 = 1, 2)
    stat e = f + reached(g, n)
    stat c = chance(largest_set(p) = 2 and hits(p <= 3) > 0)
    stat h = max(highest(pool(1d4, 1d6)), repeat(2, faces(0, 1))) * 1 hour
    odds o { bad when open < 2; success when open + caster.luck > 4; meh otherwise }
    odds rows = g(total)
    card { subtitle: "{n}"; Mean: e.mean }
  }
}
caster "C" { luck: 2d4kh1 + 1 }
spell "A" { f: total + (n)d4; g: up to 2: 1d4, 3..9: n * 2; expect c < 100% }
`,
];

function filesIn(folder, extension) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(extension),
  );
  return names.toSorted().map((name) => readFileSync(join(folder, name), "utf8"));
}

/** What mutations start from. Small texts come up most often, as they are the quickest to try. */
export function loadCorpus(root) {
  const starters = join(root, "packages/lang/systems/starters");
  const starter = (name) => readFileSync(join(starters, `${name}.spell`), "utf8");
  const withSystem = (name) =>
    readFileSync(join(root, `packages/lang/systems/${name}.spell`), "utf8") +
    filesIn(starters, ".spell")
      .find((text) => text.startsWith(`use ${name}`))
      .replace(/^use .*/, "");
  const small = [
    ...SAMPLERS,
    ...SAMPLERS,
    starter("system") + starter("spellbook").replace(/^use .*/, ""),
    ...filesIn(starters, ".spell").filter((text) => /^use \w/.test(text)),
  ];
  const systems = readdirSync(join(root, "packages/lang/systems"))
    .filter((name) => name.endsWith(".spell"))
    .map((name) => withSystem(name.replace(".spell", "")));
  const large = [...systems, ...filesIn(join(root, "examples"), ".spell")];
  return { small, large, spreadsheets: filesIn(join(root, "examples"), ".csv") };
}
