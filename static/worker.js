// The worker in which solutions run. It starts Python, gives up the network and storage, and then
// hands each request to rollwork.languages.python.service.

const TICK_MS = 20;
const MOST_MEMORY = 1024 ** 3;
const SURRENDERED = [
  "fetch", "XMLHttpRequest", "WebSocket", "WebSocketStream", "WebTransport", "EventSource",
  "importScripts", "Worker", "SharedWorker", "BroadcastChannel", "FontFace", "fonts",
  "Notification", "navigator", "indexedDB", "caches", "cookieStore", "webkitRequestFileSystem",
  "webkitRequestFileSystemSync", "webkitResolveLocalFileSystemURL",
  "webkitResolveLocalFileSystemSyncURL", "eval",
];

const send = postMessage.bind(self);

function surrender() {
  for (let scope = self; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of SURRENDERED) delete scope[name];
  }
  // import() cannot be deleted, so close every way of turning text into code that could call it.
  self.Function = Object.assign(function () {}, { prototype: Function.prototype });
  for (const kind of [function () {}, async function () {}, function* () {}, async function* () {}]) {
    Object.defineProperty(Object.getPrototypeOf(kind), "constructor", { value: undefined });
  }
  for (const name of ["setTimeout", "setInterval"]) {
    const plain = self[name].bind(self);
    for (let scope = self; scope; scope = Object.getPrototypeOf(scope)) delete scope[name];
    self[name] = (task, ...rest) => plain(() => task(), ...rest);
  }
}

// Python polls this "buffer" for a signal as it runs. A real one would have to be shared memory,
// which needs headers that GitHub Pages cannot send; a getter can look at the clock instead.
function ticker(pyodide, signal) {
  let due = 0;
  return {
    get 0() {
      const now = Date.now();
      if (now < due) return 0;
      due = now + TICK_MS;
      if (pyodide._module.HEAP8.length > MOST_MEMORY) send(["crashed", "memory"]);
      return signal;
    },
    set 0(_) {},
  };
}

async function start({ interpreter, stdlib, files }) {
  const { loadPyodide } = await import(interpreter);
  const pyodide = await loadPyodide({ jsglobals: {}, ...(stdlib && { stdLibURL: stdlib }) });
  pyodide.unpackArchive(files, "zip", { extractDir: "/rollwork" });
  pyodide.runPython("import sys; sys.path[0] = '/rollwork'");
  const { answer } = pyodide.pyimport("rollwork.languages.python.service");
  const { TICK } = pyodide.pyimport("rollwork.languages.python.sandbox.runner");
  pyodide.setInterruptBuffer(ticker(pyodide, TICK));
  surrender();
  onmessage = ({ data }) => {
    try {
      const announce = (...run) => send(["run", ...run]);
      send(["answer", answer(data, announce, () => send(["idle"]))]);
    } catch (error) {
      const isOverflow = error instanceof RangeError || error?.name === "InternalError";
      send(["crashed", isOverflow ? "stack" : String(error?.message ?? error)]);
    }
  };
}

// Pyodide writes a fatal error to the console. Here it is a result, and the page reports it.
console.error = console.warn = () => {};

onmessage = ({ data }) =>
  start(data).then(
    () => send(["ready"]),
    (error) => send(["crashed", String(error?.message ?? error)]),
  );
