// Java. One such worker is javac, and each program runs in another, so that none can take it down.

import { Downloads } from "./downloads.js";
import { surrender } from "./surrender.js";
import { startJavac, startJvm } from "./tracejvm.js";

const FIELDS = 7; // Of `RollworkRun.fields`.
const MODULE_WITH_A_STRUCT = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0);
const post = postMessage.bind(self);
const encoded = (text) => new TextEncoder().encode(text);
let files, javac, jvm, harness;

// `RollworkPage` writes each field and a line break to stdout, and then a separator to stderr.
async function call(args, files, onField) {
  let text = "";
  await jvm("RollworkPage", args, [...harness, ...files], (stream, chunk) => {
    if (stream === "stdout") text += chunk;
    else if (chunk === "\x1e") {
      onField(text.slice(0, -1));
      text = "";
    }
  });
}

const requests = {
  // All of it, so that there is one measure of progress. A JVM then finds its files kept.
  async download(folder) {
    if (!WebAssembly.validate(MODULE_WITH_A_STRUCT)) throw new Error("WasmGC");
    const downloads = await Downloads.open("java", folder);
    files = await downloads.files(() => true, (progress) => post(["part", progress]));
  },

  async startJavac(folder) {
    javac = await startJavac(await Downloads.open("java", folder), files);
  },

  async compile({ sources, isHarness }) {
    const { classes, errors } = await javac(sources, isHarness);
    return { classes, errors: JSON.stringify(errors) };
  },

  async start({ folder, harness: ours }) {
    [jvm, harness] = [await startJvm(await Downloads.open("java", folder)), ours];
    await call(["run"], []); // The runtime makes code from text at its first run.
    surrender();
  },

  // Gives a complaint if there is nothing to run.
  async load({ classes, method, properties }) {
    const names = classes.map(({ path }) => path.replace(/\.class$/, ""));
    const given = classes.map(({ content }, index) => ({ path: `given/${index}`, content }));
    let complaint;
    await call(["load", method, properties, ...names], given, (field) => (complaint = field));
    return complaint;
  },

  async run(json) {
    const jobs = JSON.parse(json);
    const inputs = jobs.map(([input], index) => ({ path: `given/${index}`, content: encoded(input) }));
    const limits = jobs.flatMap(([, seconds, mostOutput]) => [`${Math.ceil(seconds * 1000)}`, `${mostOutput}`]);
    const fields = [];
    await call(["run", ...limits], inputs, (field) => {
      if (fields.push(field) === FIELDS) post(["part", JSON.stringify(fields.splice(0))]);
    });
  },
};

const die = (error) => post(["died", String(error?.message ?? error)]);

// The JVM runs from timers, so its own crash reaches no caller.
addEventListener("error", (event) => {
  event.preventDefault();
  die(event);
});
onmessage = ({ data: [request, value] }) => requests[request](value).then((done) => post(["done", done]), die);
