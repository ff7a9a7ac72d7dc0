// Times one distribution in @yipe/dice, as ../workers/dice.js does in Spellwright.
import { roll } from "@yipe/dice/builder";

const [count, sides, kept] = process.argv[2].match(/\d+/g).map(Number);

const start = performance.now();
const dice = roll(count).d(sides);
const distribution = (kept ? dice.keepHighest(count, kept) : dice).toPMF();
const time = performance.now() - start;

console.log(JSON.stringify({ time, mean: distribution.mean() }));
