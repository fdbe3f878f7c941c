// Clang, in a worker of its own. Solutions run in another, so that none can take it down.

import { Downloads } from "./downloads.js";

let clang;
const beside = {}; // Our own files, which lie beside the solution's.
const unpacked = new Map(); // Clang's own, until it has taken them.

async function start({ folder, wantsCpp }) {
  const downloads = await Downloads.open("compiler", folder);
  const files = await downloads.files(
    (name) => (name.startsWith("llvm") ? !clang : !beside[name] && (wantsCpp || !/pch$/.test(name))),
    (progress) => postMessage(["part", progress]),
  );
  for (const [name, content] of files) {
    if (name.startsWith("llvm")) unpacked.set(folder + name, content);
    else beside[name] = new Uint8Array(content);
  }
  files.clear();
  if (clang) return;
  // The package takes the `fetch` that it finds, and asks it for its files as they are on npm.
  self.fetch = async (url) =>
    new Response(unpacked.get(String(url)), { headers: { "Content-Type": "application/wasm" } });
  const loaded = await downloads.module("clang.js");
  await loaded.runClang(null, {}, { fetchProgress() {} });
  unpacked.clear();
  clang = loaded;
}

// What a tool makes comes through stdout, as its file system copies the whole file at each write.
async function run(tool, command, files) {
  const [made, said] = [[], []];
  const into = (chunks) => (bytes) => bytes && chunks.push(bytes.slice());
  let isDone = true;
  try {
    await tool(command, files, { stdout: into(made), stderr: into(said), decodeASCII: false });
  } catch (error) {
    if (!(error instanceof clang.Exit)) throw error;
    isDone = false;
  }
  return {
    said: await new Blob(said).text(),
    made: isDone ? new Uint8Array(await new Blob(made).arrayBuffer()) : undefined,
  };
}

async function compile({ compiling, linking, files }) {
  const tree = { ...beside };
  for (const [path, text] of Object.entries(files)) {
    const folders = path.split("/");
    const name = folders.pop();
    folders.reduce((parent, folder) => (parent[folder] ??= {}), tree)[name] = text;
  }
  const object = await run(clang.runClang, compiling, tree);
  if (!object.made) return { said: object.said };
  const linked = await run(clang.runClang, linking, { ...beside, "solution.o": object.made });
  return { said: object.said + linked.said, ...(linked.made && { program: linked.made }) };
}

async function precompile({ command, files, name }) {
  const { made } = await run(clang.runClang, command, { ...beside, ...files });
  if (made) beside[name] = made;
  return Boolean(made);
}

// A browser counts addresses from the start of the file, and DWARF from that of its code section.
function codeStart(program) {
  const CODE = 10;
  for (let at = 8; ; ) {
    const section = program[at++];
    let size = 0;
    for (let shift = 0, byte = 128; byte > 127; shift += 7) size |= ((byte = program[at++]) & 127) << shift;
    if (section === CODE) return at;
    at += size;
  }
}

async function locate({ program, addresses }) {
  const start = codeStart(program);
  const relative = addresses.map((address) => `0x${(address - start).toString(16)}`);
  const { made } = await run(clang.runLLVM, ["symbolizer", "--obj=program", ...relative], { program });
  return new TextDecoder().decode(made);
}

onmessage = async ({ data: [request, value] }) => {
  try {
    postMessage(["done", await { start, compile, precompile, locate }[request](value)]);
  } catch (error) {
    postMessage(["died", String(error?.message ?? error)]);
  }
};
