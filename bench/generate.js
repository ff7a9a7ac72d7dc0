// Prints a generated book: node bench/generate.js SYSTEM COUNT [SEED] > book.spell
import { generateBook, SYSTEMS } from "./books/book.js";
import { freshSeed } from "./books/random.js";

const [system, count, seed = String(freshSeed())] = process.argv.slice(2);

if (SYSTEMS.includes(system) && /^[1-9]\d*$/.test(count) && /^\d+$/.test(seed)) {
  process.stdout.write(generateBook(system, Number(count), Number(seed)));
} else {
  console.error("Usage: node bench/generate.js SYSTEM COUNT [SEED] > book.spell");
  console.error(`SYSTEM is one of ${SYSTEMS.join(", ")}. COUNT and SEED are whole numbers.`);
  process.exitCode = 2;
}
