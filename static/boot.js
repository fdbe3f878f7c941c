// What must happen before Python is up: showing progress, and explaining a failure to start.

(() => {
  const STAGES = {
    "Loading Pyodide": [1, "Loading Python…"],
    "Loading interpreter": [2, "Loading Python (about 6 MB on a first visit)…"],
    "Loaded interpreter": [3, "Loading Rollwork…"],
    "Loaded Pyodide": [4, "Starting…"],
  };
  const PATIENCE_MS = 30000;
  const loading = new AbortController();
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const listen = (event, handler) =>
    addEventListener(event, handler, { capture: true, signal: loading.signal });

  async function say(id, text) {
    await parsed;
    document.getElementById(id).textContent = text;
  }

  async function fail(what, advice) {
    if (loading.signal.aborted) return;
    loading.abort();
    await say("loading-text", what);
    await say("loading-advice", advice);
    document.body.dataset.state = "failed";
  }

  function couldNotLoad(cause) {
    fail(
      `Python could not be loaded (${String(cause).trim().split("\n").pop().slice(0, 120)}).`,
      "Check your connection and any content blocker, then reload. " +
        "Copy your input first if you have typed one.",
    );
  }

  document.documentElement.toggleAttribute("data-embed", new URLSearchParams(location.search).has("embed"));

  if (location.protocol === "file:") {
    fail(
      "This page was opened as a file, and browsers will not load Python that way.",
      "Run “python3 scripts/serve.py” in its folder, and open the address that it prints.",
    );
  } else if (typeof WebAssembly !== "object") {
    fail("This browser has no WebAssembly, which Python needs.", "Allow it, or try another browser.");
  }

  // Where it can, Pyodide runs its tasks on WebAssembly stacks of their own. Chromium's heap sampler
  // reads past the end of those and crashes the tab. We never suspend Python, so we do without.
  delete globalThis.WebAssembly?.Suspending;

  listen("py:progress", async ({ detail }) => {
    await parsed;
    if (!(detail in STAGES) || loading.signal.aborted) return;
    document.getElementById("loading-bar").value = STAGES[detail][0];
    say("loading-text", STAGES[detail][1]);
  });
  listen("error", ({ target, message }) => {
    if (target instanceof HTMLScriptElement) couldNotLoad(`no ${target.src.split("/").pop()}`);
    else if (target === window) couldNotLoad(message);
  });
  listen("unhandledrejection", ({ reason }) => couldNotLoad(reason?.message ?? reason));
  listen("py:done", () => {
    if (document.body.dataset.state !== "ready") couldNotLoad("Rollwork failed to start");
    loading.abort();
  });
  const slow = setTimeout(
    () => say("loading-advice", "This is taking long. If your connection is fine, reload the page."),
    PATIENCE_MS,
  );

  // Pyodide only logs a download that failed, and then waits for ever.
  const plainFetch = fetch;
  const watchedFetch = async (resource, options) => {
    const missing = `no ${String(resource.url ?? resource).split("/").pop()}`;
    try {
      const response = await plainFetch(resource, options);
      if (!response.ok) couldNotLoad(missing);
      return response;
    } catch (error) {
      couldNotLoad(missing);
      throw error;
    }
  };
  window.fetch = watchedFetch;

  // PyScript will not start without IndexedDB, where it caches packages. We install none, so it
  // gets an empty database: then the page also starts where storage is blocked.
  const answer = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const empty = { close() {}, transaction: () => ({ objectStore: () => ({ getAllKeys: () => answer([]) }) }) };
  const database = Object.getOwnPropertyDescriptor(window, "indexedDB");
  Object.defineProperty(window, "indexedDB", { configurable: true, value: { open: () => answer(empty) } });

  loading.signal.addEventListener("abort", () => {
    clearTimeout(slow);
    if (window.fetch === watchedFetch) window.fetch = plainFetch;
    if (database) Object.defineProperty(window, "indexedDB", database);
  });
})();
