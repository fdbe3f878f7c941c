// Runs a prepared solution under Node: `node launcher.cjs SCRIPT [--check]`. It writes the events
// that `events.py` reads.

const fs = require("fs");
const os = require("os");
const vm = require("vm");

const [path, isCheck] = process.argv.splice(2);
process.argv[1] = path;
const { writeSync } = fs;
const say = (text) => writeSync(2, text);
const lineOf = (error) => /solution\.js:(\d+)/.exec(error?.stack)?.[1] ?? 0;

function crash(error) {
  const kind = error instanceof Error ? error.name : "Uncaught";
  say(`${error instanceof Error ? "" : "Uncaught "}${String(error)}\n\x1ecrash ${lineOf(error)} ${kind}\n`);
  process.exit(1);
}

// A slow run is killed unwarned, so it says where it is, each time after twice as long.
let ticks = 0;
let due = performance.now() + 4;
let wait = 8;
globalThis.$tick = (line) => {
  if (++ticks % 251 || performance.now() < due) return;
  due = performance.now() + (wait *= 2);
  say(`\x1eat ${line}\n`);
};

// Baekjoon runs a solution from the root, where `dev/stdin` is found, and Windows has no such file.
const isStdin = (name) => /^(\.?\/)?dev\/stdin$/.test(name);
const { readFileSync, readFile, createReadStream, openSync, existsSync } = fs;
Object.assign(fs, {
  readFileSync: (name, ...rest) => readFileSync(isStdin(name) ? 0 : name, ...rest),
  readFile: (name, ...rest) => readFile(isStdin(name) ? 0 : name, ...rest),
  createReadStream: (name, ...rest) => (isStdin(name) ? process.stdin : createReadStream(name, ...rest)),
  openSync: (name, ...rest) => (isStdin(name) ? 0 : openSync(name, ...rest)),
  existsSync: (name) => isStdin(name) || existsSync(name),
});
const readLater = fs.promises.readFile;
fs.promises.readFile = async (name, ...rest) => (isStdin(name) ? readFileSync(0, ...rest) : readLater(name, ...rest));
Object.defineProperty(process, "platform", { value: "linux" });
Object.defineProperties(os, { EOL: { value: "\n" }, type: { value: () => "Linux" } });

process.on("uncaughtException", crash);
const script = new vm.Script(readFileSync(path, "utf8"), { filename: "solution.js" });
if (!isCheck) script.runInThisContext()(require, module, exports, path, require("path").dirname(path));
