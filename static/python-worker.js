// The worker in which Python solutions run. It starts Python, gives up the network and storage, and
// then hands each request to rollwork.languages.python.sandbox.worker.

import { surrender } from "./surrender.js";

const TICK_MS = 20;
const MOST_MEMORY = 1024 ** 3;

const send = postMessage.bind(self);

// Python polls this "buffer" for a signal as it runs. A real one would have to be shared memory,
// which needs headers that GitHub Pages cannot send; a getter can look at the clock instead.
function ticker(pyodide, signal) {
  let due = 0;
  return {
    get 0() {
      const now = Date.now();
      if (now < due) return 0;
      due = now + TICK_MS;
      if (pyodide._module.HEAP8.length > MOST_MEMORY) send(["died", "memory"]);
      return signal;
    },
    set 0(_) {},
  };
}

function die(error) {
  const isOverflow = error instanceof RangeError || error?.name === "InternalError";
  send(["died", isOverflow ? "stack" : String(error?.message ?? error)]);
}

async function start({ interpreter, stdlib, files }) {
  const { loadPyodide } = await import(interpreter);
  const pyodide = await loadPyodide({ jsglobals: {}, ...(stdlib && { stdLibURL: stdlib }) });
  pyodide.unpackArchive(files, "zip", { extractDir: "/rollwork" });
  pyodide.runPython("import sys; sys.path[0] = '/rollwork'");
  const { Service } = pyodide.pyimport("rollwork.languages.python.sandbox.worker");
  const service = Service((part) => send(["part", part]));
  pyodide.setInterruptBuffer(ticker(pyodide, service.tick));
  surrender();
  onmessage = ({ data: [request, value] }) => {
    try {
      send(["done", service.answer(request, value)]);
    } catch (error) {
      die(error);
    }
  };
}

// Pyodide writes a fatal error to the console. Here it is a result, and the page reports it.
console.error = console.warn = () => {};

onmessage = ({ data: [, setup] }) => start(setup).then(() => send(["done", ""]), die);
