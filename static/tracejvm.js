// All that depends on TraceJVM, which is a pre-release. We load its worker's script unchanged, and
// exchange with it the messages of its worker protocol. One worker can be javac or a JVM, not both.

const HEAP_BYTES = 128 << 20;
const JAVAC_ONLY = /^(compile|asm)/;
let receive; // Its `onmessage`.
let hear; // What it posts comes here.

function ask(message, onChunk = () => {}) {
  return new Promise((resolve, reject) => {
    hear = ({ type, result, error, stream, chunk }) => {
      if (type === "stream") onChunk(stream, chunk);
      else if (type === "error") reject(new Error(error.split("\n")[0]));
      else resolve(result);
    };
    receive({ data: { id: 0, ...message } });
  });
}

async function load(downloads, files, message) {
  // It asks for files by paths of its own. Those that we leave out, it can do without.
  self.fetch = async (url) =>
    new Response(files.get(String(url).split("/").pop()), { headers: { "Content-Type": "application/wasm" } });
  const ours = onmessage;
  await downloads.module("browser-worker.js");
  [receive, self.onmessage] = [onmessage, ours];
  self.postMessage = (answer) => hear(answer);
  await ask(message);
  files.clear();
}

export async function startJavac(downloads, files) {
  const asm = { path: "asm.jar", content: new Uint8Array(files.get("asm.jar")) };
  const options = { assets: { baseUrl: downloads.folder }, platformArchiveUrl: "jdk23.jar" };
  await downloads.module("compiler.wasm-runtime.js");
  await load(downloads, files, { type: "initialize-compiler", options });
  // From texts by file name to { classes: [{ path, content }] } or { errors: [[line, text]] }.
  return async (texts, seesAsm) => {
    const sources = Object.entries(texts).map(([path, content]) => ({ path, content }));
    const request = { sources, classpath: seesAsm ? [asm] : [] };
    const { program, diagnostics } = await ask({ type: "compile", request });
    const errors = diagnostics.filter(({ severity }) => severity === "error");
    return { classes: program?.files, errors: errors.map((e) => [e.lineNumber, e.message]) };
  };
}

export async function startJvm(downloads) {
  runWithoutPauses();
  const files = await downloads.files((name) => !JAVAC_ONLY.test(name), () => {});
  const assets = { runtimeProfileBaseUrls: { core: "." }, wasmUrl: "bjvm_main.wasm" };
  await load(downloads, files, { type: "initialize", options: { assets, heapBytes: HEAP_BYTES } });
  // The files lie in the root folder for this run. That is on the JVM's own class path, so classes
  // that are loaded from there keep their static fields from run to run.
  return async (mainClass, args, files, onChunk) => {
    const processFiles = files.map(({ path, content }) => ({ path: `/${path}`, content }));
    const request = { program: { files: [] }, mainClass, args, processFiles };
    const { status, stderr } = await ask({ type: "run", request }, onChunk);
    if (status !== "completed") throw new Error(stderr.replaceAll("\x1e", "").split("\n")[0]);
  };
}

// The JVM takes each slice of its work from a timer of no length, and a browser makes such a timer
// wait 4 ms. A message does not wait.
function runWithoutPauses() {
  const [plainSet, plainClear] = [setTimeout.bind(self), clearTimeout.bind(self)];
  const { port1, port2 } = new MessageChannel();
  const due = new Map();
  let last = -1; // To the JVM, -1 is no timer.
  port1.onmessage = ({ data: id }) => {
    const task = due.get(id);
    due.delete(id);
    task?.();
  };
  self.setTimeout = (task, wait) => {
    if (wait > 0) return plainSet(task, wait);
    due.set(--last, task);
    port2.postMessage(last);
    return last;
  };
  self.clearTimeout = (id) => due.delete(id) || plainClear(id);
}
