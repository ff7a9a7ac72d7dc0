// Generated formulas, each with a plain program that throws its dice one at a time. Nothing here uses the engine.
import fc from "fast-check";
import Fraction from "fraction.js";

export const TOO_MANY = new Error("too many ways");

/** Runs a program once for every way that its dice can fall. `die(n)` gives it a number from 1 to n. */
export function bruteForce(program, most = 4000) {
  const chances = new Map();
  const trail = [];
  for (let runs = 0; runs === 0 || trail.length > 0; runs++) {
    if (runs === most) throw TOO_MANY;
    let at = 0;
    const result = program((sides) => (trail[at++] ??= { sides, face: 1 }).face);
    const key = new Fraction(result).toFraction();
    chances.set(
      key,
      trail.reduce((chance, { sides }) => chance.div(sides), new Fraction(1)).add(chances.get(key) ?? 0),
    );
    while (trail.length > 0 && ++trail.at(-1).face > trail.at(-1).sides) trail.pop();
  }
  return Object.fromEntries([...chances].map(([key, chance]) => [key, chance.toFraction()]));
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const times = (count, make) => Array.from({ length: count }, make);
const down = (faces) => faces.toSorted((a, b) => b - a);
const copiesOf = (faces, face) => faces.filter((each) => each === face).length;
const largestSet = (faces) => Math.max(0, ...faces.map((face) => copiesOf(faces, face)));
const runFrom = (faces, face) => (faces.includes(face) ? 1 + runFrom(faces, face + 1) : 0);
const modulo = (value, size) => value - Math.floor(value / size) * size;
const roundHalf = (value) => Math.sign(value) * Math.round(Math.abs(value));

function without(faces, others) {
  const left = [...faces];
  for (const face of others) if (left.includes(face)) left.splice(left.indexOf(face), 1);
  return left;
}

function drawFrom(cards, count, die) {
  return times(count, () => cards.splice(die(cards.length) - 1, 1)[0]);
}

/**
 * A form is its text, in which N, P, D and C stand for a number, a pool, a pool of d3 and a condition, and its
 * meaning. That is given the world and a function for each part. Such a function takes any names that it binds.
 */
const FORMS = {
  N: [
    ["(N + N)", (_, a, b) => a() + b()],
    ["(N - N)", (_, a, b) => a() - b()],
    ["(N * N)", (_, a, b) => a() * b()],
    ["(N ^ 2)", (_, a) => a() ** 2],
    ["min(N, N)", (_, a, b) => Math.min(a(), b())],
    ["max([N, N, 2])", (_, a, b) => Math.max(a(), b(), 2)],
    ["clamp(N, 1, 3)", (_, a) => Math.min(3, Math.max(1, a()))],
    ["abs(N)", (_, a) => Math.abs(a())],
    ["floor(N / 2)", (_, a) => Math.floor(a() / 2)],
    ["ceil(N / 3)", (_, a) => Math.ceil(a() / 3)],
    ["round(N / 2)", (_, a) => roundHalf(a() / 2)],
    ["floor(N, 1d3)", ({ die }, a) => ((value, step) => value - modulo(value, step))(a(), die(3))],
    ["mod(N, 1d3)", ({ die }, a) => modulo(a(), die(3))],
    ["((percent(N) + fraction(N)) / 100%)", (_, a, b) => a() + b()],
    ["((N * 1 hour + N * 30 min) / 1 min)", (_, a, b) => 60 * a() + 30 * b()],
    ["(convert(if C then 2 min else 1d2 * 1 hour, 1 s) / 1 min)", ({ die }, c) => (c() ? 2 : 60 * die(2))],
    ["((N * 1 m) ^ 2 / (1 m * 1 m))", (_, a) => a() ** 2],
    ["(if C then N else N)", (_, c, a, b) => (c() ? a() : b())],
    ["((if C then N) or else N)", (_, c, a, b) => (c() ? a() : b())],
    [
      "(match N { up to 1: N; 2..3: N; otherwise: 0 })",
      (_, n, a, b) => ((key) => (key <= 1 ? a() : key <= 3 ? b() : 0))(n()),
    ],
    ["(let x = N, N)", (_, value, body) => body({ x: value() })],
    ["(let p = D, N)", (_, value, body) => body({ p: value() })],
    ["sum(N for x in 1..2)", (_, each) => each({ x: 1 }) + each({ x: 2 })],
    ["sum(N for x in 1..1d2)", ({ die }, each) => sum(times(die(2), (_, at) => each({ x: at + 1 })))],
    [
      "product(x + 1 for x in [N, N] where C)",
      (_, a, b, c) => [a(), b()].filter((x) => c({ x })).reduce((all, x) => all * (x + 1), 1),
    ],
    ["count(x in 1..3 where C)", (_, c) => [1, 2, 3].filter((x) => c({ x })).length],
    ["(first(x in [N, 5] where x > 1) + last([N, 2]))", (_, a) => [a(), 5].find((x) => x > 1) + 2],
    ["best(x in [N, N] by -x)", (_, a, b) => Math.min(a(), b())],
    ["count(distinct([N, N, 2]))", (_, a, b) => new Set([a(), b(), 2]).size],
    [
      "count(repeated(results(P)))",
      (_, p) => ((faces) => new Set(faces.filter((face) => copiesOf(faces, face) > 1)).size)(p()),
    ],
    ["[N, 4][1d2]", ({ die }, a) => [a(), 4][die(2) - 1]],
    [
      "fold(x = N, i in 1..2, x + i * N)",
      (_, start, step) => [1, 2].reduce((x, i) => x + i * step({ x }), start()),
    ],
    ["sum(P)", (_, p) => sum(p())],
    ["count(P)", (_, p) => p().length],
    ["hits(P >= N)", (_, p, n) => ((faces, least) => faces.filter((face) => face >= least).length)(p(), n())],
    ["hits(P in [1, 3])", (_, p) => p().filter((face) => face === 1 || face === 3).length],
    ["P[2]", (_, p) => down(p())[1] ?? 0],
    ["largest_set(P)", (_, p) => largestSet(p())],
    ["sets(P)", (_, p) => ((faces) => new Set(faces.filter((face) => copiesOf(faces, face) > 1)).size)(p())],
    ["longest_run(P)", (_, p) => ((faces) => Math.max(0, ...faces.map((face) => runFrom(faces, face))))(p())],
    [
      "pairs(P > P)",
      (_, a, b) =>
        ((left, right) => left.filter((face, at) => face > right[at]).length)(down(a()), down(b())),
    ],
    [
      "(let r = repeat(2, faces(blank, hit, hit + hit + surge)), r.hit * 3 - r.surge)",
      ({ die }) => sum(times(2, () => [0, 3, 5][die(3) - 1])),
    ],
    [
      "(let cards = deck(copies(2, 1), suits(2..3, red)), draw(2, cards).red + 10 * (if C then sum(draw(1, cards)) else 0))",
      ({ die }, c) => {
        const cards = [1, 1, 2, 3];
        return (
          drawFrom(cards, 2, die).filter((card) => card > 1).length +
          10 * (c() ? drawFrom(cards, 1, die)[0] : 0)
        );
      },
    ],
    [
      "(let l = repeat from x = 0, y = N until x >= 3 or turns = 2 { if C { x += 1d2; y -= 1 } else { y = x }; x += 1d2 - 1 }, l.y * 10 + l.x)",
      ({ die }, start, c) => {
        let [x, y] = [0, start()];
        for (let turns = 0; x < 3 && turns < 2; turns++) {
          [x, y] = c({ x }) ? [x + die(2), y - 1] : [x, x];
          x += die(2) - 1;
        }
        return y * 10 + x;
      },
    ],
    [
      "(let cards = deck(copies(3, 1), 2, 3, 3), let l = repeat from x = 0 until x >= 4 { let c = draw(1, cards); x += c; if C and c < 2 { x += draw(1, cards) } }, 10 * l.x + draw(1, cards))",
      ({ die }, c) => {
        const cards = [1, 1, 1, 2, 3, 3];
        let x = 0;
        while (x < 4) {
          const [card] = drawFrom(cards, 1, die);
          x += card;
          if (c({ x }) && card < 2) x += drawFrom(cards, 1, die)[0];
        }
        return 10 * x + drawFrom(cards, 1, die)[0];
      },
    ],
    [
      "(let l = repeat from x = 0, got = 0 until x >= 2 { let r = 1d2; got += r * N; x += r }, l.got + l.turns)",
      ({ die }, gain) => {
        let [x, got] = [0, 0];
        for (let r; x < 2; x += r) got += 1 + (r = die(2)) * gain({ x });
        return got;
      },
    ],
  ],
  C: [
    ["(N > N)", (_, a, b) => a() > b()],
    ["(N = N)", (_, a, b) => a() === b()],
    ["(N in [1, 4])", (_, a) => [1, 4].includes(a())],
    ["(C and C)", (_, a, b) => a() && b()],
    ["(C or not C)", (_, a, b) => a() || !b()],
    ["any(N > x for x in 1..2)", (_, a) => a({ x: 1 }) > 1 || a({ x: 2 }) > 2],
    ["all([C, C])", (_, a, b) => a() && b()],
  ],
  P: [
    ["D", (_, d) => d()],
    ["highest(P, 2)", (_, p) => down(p()).slice(0, 2)],
    ["lowest(P)", (_, p) => down(p()).slice(-1)],
    ["drop_highest(P)", (_, p) => down(p()).slice(1)],
    ["drop_lowest(P, 1d2)", ({ die }, p) => down(p()).slice(0, -die(2))],
    ["pool(P, P)", (_, a, b) => [...a(), ...b()]],
    ["only(P >= 2)", (_, p) => p().filter((face) => face >= 2)],
    ["matching(P)", (_, p) => ((faces) => faces.filter((face) => copiesOf(faces, face) > 1))(p())],
    ["without(P, P)", (_, a, b) => without(a(), b())],
    ["(if C then P else P)", (_, c, a, b) => (c() ? a() : b())],
    ["repeat(2, N + 1d2)", ({ die }, a) => times(2, () => a() + die(2))],
    ["pool([N, 2])", (_, a) => [a(), 2]],
    ["reroll_once(D <= 1)", ({ die }, d) => d().map((face) => (face <= 1 ? die(3) : face))],
    ["reroll(D = 3)", ({ die }, d) => d().map((face) => (face === 3 ? die(2) : face))],
    ["again_once(D = 3)", ({ die }, d) => d().flatMap((face) => (face === 3 ? [3, die(3)] : [face]))],
  ],
  D: [
    ["highest(D)", (_, d) => down(d()).slice(0, 1)],
    ["pool(D, 1d3)", ({ die }, d) => [...d(), die(3)]],
    ["(clamp(N, 0, 2))d3", ({ die }, n) => times(Math.min(2, Math.max(0, n())), () => die(3))],
  ],
};

/** Every formula is in a world where `x` names a number and `p` a pool of d3. */
const LEAVES = {
  N: [
    ["x", ({ x }) => x],
    ["sum(p)", ({ p }) => sum(p)],
    ["hits(p = 1)", ({ p }) => copiesOf(p, 1)],
    ["1d2", ({ die }) => die(2)],
    ["2", () => 2],
  ],
  C: [
    ["(x > 1)", ({ x }) => x > 1],
    ["happens(1/3)", ({ die }) => die(3) === 1],
  ],
  P: [
    ["p", ({ p }) => p],
    ["pool(1d2)", ({ die }) => [die(2)]],
    ["faces(0, 2, 2)", ({ die }) => [[0, 2, 2][die(3) - 1]]],
  ],
  D: [
    ["p", ({ p }) => p],
    ["2d3", ({ die }) => [die(3), die(3)]],
  ],
};

function formulaOf(sort, depth) {
  const built = ([text, meaning]) => {
    const parts = (text.match(/\b[NPDC]\b/g) ?? []).map((part) => formulaOf(part, depth - 1));
    return fc.tuple(...parts).map((inner) => {
      let at = 0;
      return {
        text: text.replace(/\b[NPDC]\b/g, () => inner[at++].text),
        run: (world) => meaning(world, ...inner.map((part) => (names) => part.run({ ...world, ...names }))),
      };
    });
  };
  const pick = (forms) => fc.constantFrom(...forms).chain(built);
  return depth === 0
    ? pick(LEAVES[sort])
    : fc.oneof(pick(LEAVES[sort]), { weight: depth, arbitrary: pick(FORMS[sort]) });
}

export const FORM_TEXTS = Object.values(FORMS).flatMap((forms) => forms.map(([text]) => text));

export const numberFormula = formulaOf("N", 3).map(({ text, run }) => ({
  text: `let x = 1d2, let p = 2d3, ${text}`,
  program: (die) => run({ die, x: die(2), p: [die(3), die(3)] }),
}));
