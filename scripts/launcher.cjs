// Loads a bundle together with the bytecode that the build saved for it, which halves the time to start.
// V8 refuses bytecode from another version of Node, and then compiles the source as usual.
const { existsSync, readFileSync } = require("node:fs");
const path = require("node:path");
const { Script } = require("node:vm");

const loaded = new Map();

function load(file) {
  if (loaded.has(file)) return loaded.get(file).module.exports;
  const source = `(function (module, exports, require, __filename) {${readFileSync(file, "utf8")}\n})`;
  const cachedData = existsSync(`${file}.bytecode`) ? readFileSync(`${file}.bytecode`) : undefined;
  const script = new Script(source, { filename: file, cachedData });
  const module = { exports: {} };
  loaded.set(file, { module, script });
  const requireBeside = (name) =>
    name.startsWith("./") ? load(path.join(path.dirname(file), name)) : require(name);
  script.runInThisContext()(module, module.exports, requireBeside, file);
  return module.exports;
}

module.exports = { load, loaded };
