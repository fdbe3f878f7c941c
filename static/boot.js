// What must happen before Python is up: the first screen, progress, and explaining a failure to start.

(() => {
  const tr = (english) => english; // It marks a sentence for Babel.
  const STAGES = {
    "Loading Pyodide": [1, tr("Loading Python…")],
    "Loading interpreter": [2, tr("Loading Python (about 6 MB on a first visit)…")],
    "Loaded interpreter": [3, tr("Loading Rollwork…")],
    "Loaded Pyodide": [4, tr("Starting…")],
  };
  const PATIENCE_MS = 30000;
  const root = document.documentElement;
  const loading = new AbortController();
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const listen = (event, handler) =>
    addEventListener(event, handler, { capture: true, signal: loading.signal });

  async function say(id, text, values) {
    await parsed;
    rollworkLocale.say(document.getElementById(id), text, values);
  }

  async function fail(what, advice, values) {
    if (loading.signal.aborted) return;
    loading.abort();
    await say("loading-text", what, values);
    await say("loading-advice", advice);
    document.body.dataset.state = "failed";
    dropFirstScreen();
  }

  function couldNotLoad(cause) {
    fail(
      tr("Python could not be loaded ({cause})."),
      tr("Check your connection and any content blocker, then reload. Copy your input first if you have typed one."),
      { cause: String(cause).trim().split("\n").pop().slice(0, 120) },
    );
  }

  // The build puts the first example in the page. It is not for someone who has an input of their own.
  async function dropFirstScreen() {
    root.removeAttribute("data-first-screen");
    await parsed;
    for (const id of ["mirror-text", "output", "stage", "caption"]) document.getElementById(id).replaceChildren();
  }

  function fitFirstScreen() {
    if (!root.hasAttribute("data-first-screen")) return;
    const stage = document.getElementById("stage");
    const shape = matchMedia("(max-width: 34rem)").matches ? "narrow" : "wide";
    const template = document.getElementById(`first-${root.lang}-${shape}`);
    stage.replaceChildren(template.content.cloneNode(true));
    document.getElementById("caption").textContent = template.dataset.caption;
  }

  function hasOwnInput() {
    try {
      return location.hash || ["shown", "last"].some((name) => rollworkLocale.prefix + name in localStorage);
    } catch {
      return location.hash;
    }
  }

  root.toggleAttribute("data-embed", new URLSearchParams(location.search).has("embed"));
  if (hasOwnInput()) dropFirstScreen();
  listen("input", ({ target }) => target.id === "input" && dropFirstScreen());
  listen("rollwork:locale", fitFirstScreen);

  if (location.protocol === "file:") {
    fail(
      tr("This page was opened as a file, and browsers will not load Python that way."),
      tr("Run “python3 scripts/serve.py” in its folder, and open the address that it prints."),
    );
  } else if (typeof WebAssembly !== "object") {
    fail(tr("This browser has no WebAssembly, which Python needs."), tr("Allow it, or try another browser."));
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
    if (target instanceof HTMLScriptElement) couldNotLoad(target.src.split("/").pop());
    else if (target === window) couldNotLoad(message);
  });
  listen("unhandledrejection", ({ reason }) => couldNotLoad(reason?.message ?? reason));
  listen("py:done", () => {
    if (document.body.dataset.state !== "ready") couldNotLoad("main.py");
    loading.abort();
  });
  const slow = setTimeout(
    () => say("loading-advice", tr("This is taking long. If your connection is fine, reload the page.")),
    PATIENCE_MS,
  );

  // Pyodide only logs a download that failed or broke off, and then waits for ever.
  const plainFetch = fetch;
  const watchedFetch = async (resource, options) => {
    const missing = String(resource.url ?? resource).split("/").pop();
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
  const plainInstantiate = globalThis.WebAssembly?.instantiateStreaming;
  if (plainInstantiate) {
    WebAssembly.instantiateStreaming = (...given) =>
      plainInstantiate(...given).catch((error) => {
        couldNotLoad("pyodide.asm.wasm");
        throw error;
      });
  }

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
    if (plainInstantiate) WebAssembly.instantiateStreaming = plainInstantiate;
    if (database) Object.defineProperty(window, "indexedDB", database);
  });
})();
