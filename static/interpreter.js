// The built site's interpreter for PyScript: Pyodide with the page's modules already in it.
// The build defines RUNTIME (Pyodide's folder) and BUNDLES (their addresses) above this.
//
// Python starts as soon as this file has come, while PyScript and the page are still loading.

async function inflated(address) {
  const response = await fetch(new URL(address, import.meta.url));
  const bytes = new Response(response.body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
  return bytes.catch((cause) => Promise.reject(new Error(address.split("/").pop(), { cause })));
}

// Python's start holds the thread, so the first screen goes before it. A hidden tab is never painted.
const LONGEST_WAIT_MS = 100;
const painted = new Promise((resolve) => {
  const wait = () => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_WAIT_MS);
  };
  document.readyState === "loading" ? addEventListener("DOMContentLoaded", wait) : wait();
});

const bundles = Promise.all(BUNDLES.map(inflated));
const starting = import(`${RUNTIME}pyodide.mjs`).then(({ loadPyodide }) =>
  loadPyodide({
    async fsInit(FS) {
      FS.mkdir("/bundles");
      (await bundles).forEach((bytes, at) => FS.writeFile(`/bundles/${at}`, new Uint8Array(bytes), { canOwn: true }));
      await painted;
    },
  }),
);

const WRITES_PYSCRIPT = '_Path("./pyscript")';

export async function loadPyodide({ stdout, stderr }) {
  const pyodide = await starting;
  pyodide.setStdout({ batched: stdout });
  pyodide.setStderr({ batched: stderr });
  // PyScript first runs a script that writes its modules to files. They are in the bundle already.
  const run = pyodide.runPythonAsync;
  pyodide.runPythonAsync = async (code, options) => (code.includes(WRITES_PYSCRIPT) ? undefined : run(code, options));
  return pyodide;
}
