// Runs a JavaScript solution as Node would. The solution shares this worker's globals, so all but
// the language's own are given up first. Events are written as `languages/events.py` reads them.

const LANGUAGE = new Set(
  `globalThis undefined NaN Infinity Object Function Array Number Boolean String Symbol BigInt Math
  Date RegExp JSON Map Set WeakMap WeakSet WeakRef Promise Proxy Reflect Iterator Intl ArrayBuffer
  DataView parseInt parseFloat isNaN isFinite encodeURI decodeURI encodeURIComponent
  decodeURIComponent escape unescape TextEncoder TextDecoder structuredClone queueMicrotask
  performance atob btoa`.split(/\s+/),
);
const SHARED = [globalThis, Math, ...[Object, Array, String, Number, Map, Set].flatMap((kind) => [kind, kind.prototype])];
const MOST_ITEMS = 2e7;

const send = postMessage.bind(self);
const evaluate = eval;
const report = reportError.bind(self);
const now = performance.now.bind(performance);
const { port1, port2 } = new MessageChannel();
Error.stackTraceLimit = 50;

let node, settings, solution, snapshots;
let current; // The run in progress.
let onUncaught = () => {};

// Beyond what every worker gives up. Node lacks the rest too, and `location = 1` must work.
function leaveOnlyTheLanguage() {
  for (let scope = globalThis; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) {
      const isKept = LANGUAGE.has(name) || /^([A-Z]\w*)?Error$|\d\w*Array$/.test(name);
      if (!isKept) Reflect.deleteProperty(scope, name);
    }
  }
  const refused = (name) => function () {
    current.lacks(name);
    throw new EvalError(`${name} is not allowed`);
  };
  globalThis.Function = Object.assign(refused("Function()"), { prototype: Function.prototype });
  globalThis.eval = refused("eval()");

  // A worker that runs out of memory takes the whole tab with it, and a queue is how that happens.
  const { push } = Array.prototype;
  Array.prototype.push = function () {
    if (this.length > MOST_ITEMS) throw new RangeError("Out of memory: an array grows without end");
    return push.apply(this, arguments);
  };
}

// Undo what a run has left in the globals, as a new process would.
function restore() {
  for (const [object, properties] of snapshots) {
    for (const name of Object.getOwnPropertyNames(object)) if (!properties.has(name)) Reflect.deleteProperty(object, name);
    for (const [name, was] of properties) {
      if (was.writable && !Object.is(object[name], was.value)) Reflect.defineProperty(object, name, was);
    }
  }
}

// After a turn of the real event loop, every promise that can settle has.
const settled = () =>
  new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });

const lineOf = (error) => /solution\.js:(\d+)/.exec(error?.stack)?.[1] ?? 0;
const STOP = Symbol("The run is over");

async function runOne([input, seconds, mostOutput]) {
  const written = { stdout: "", judged: "", stderr: "" };
  const deadline = now() + seconds * 1000;
  const tasks = [];
  const events = new Set();
  let [clock, ticks, ending] = [0, 0, null];

  // The solution may catch what is thrown, so the ending is recorded first.
  function stop(failure, event) {
    if (!ending && event) events.add(event);
    ending ??= { failure };
    throw STOP;
  }
  function crash(error) {
    if (ending) return;
    const isError = error instanceof Error;
    written.stderr += `${isError ? "" : "Uncaught "}${node.format(error)}\n`;
    events.add(`crash ${lineOf(error)} ${isError ? error.name : "Uncaught"}`);
    ending = { failure: "runtime-error" };
  }
  current = {
    input,
    environment: settings.outputVariable ? { [settings.outputVariable]: "/judged" } : {},
    write(to, text) {
      if (ending) throw STOP;
      written[to] += text;
      const most = to === "stderr" ? settings.stderrAllowance : mostOutput;
      if (written[to].length > most) stop("output-limit", `at ${lineOf(new Error())}`);
    },
    later(task, delay = 0) {
      const entry = { task, due: clock + delay };
      tasks.splice(tasks.findLastIndex(({ due }) => due <= entry.due) + 1, 0, entry);
      return entry;
    },
    cancel: (entry) => void (tasks.includes(entry) && tasks.splice(tasks.indexOf(entry), 1)),
    exit(status) {
      if (status && !ending) written.stderr += `The program exited with status ${status}.\n`;
      stop(status ? "runtime-error" : null);
    },
    lacks: (name) => events.add(`lacks 0 ${name}`),
  };
  const { process, parameters, globals } = node.imitate(node, current);
  Object.assign(globalThis, globals);
  globalThis.$tick = (line) => {
    if (ending || (++ticks % 251 === 0 && now() > deadline)) stop("time-limit", `at ${line}`);
  };
  onUncaught = crash;

  async function attempt(task) {
    try {
      if (!ending) task();
    } catch (error) {
      crash(error);
    }
    await settled();
  }
  await attempt(() => solution(...parameters));
  while (tasks.length && !ending) {
    const { task, due } = tasks.shift();
    clock = due;
    await attempt(() => (now() > deadline ? stop("time-limit") : task()));
  }
  await settled(); // A rejection that nothing handles is told a turn later.
  await attempt(() => process.exit());
  restore();
  const { stdout, judged, stderr } = written;
  return {
    stdout: (judged || stdout).slice(0, mostOutput),
    stderr: ((judged && stdout) + stderr).slice(-settings.stderrKept) + [...events].map((event) => `\x1e${event}\n`).join(""),
    failure: ending?.failure ?? null,
  };
}

const requests = {
  async start() {
    const names = ["surrender", "node/assert", "node/files", "node/format", "node/modules", "node/streams"];
    const parts = names.map((name) => import(new URL(`${name}.js`, import.meta.url)));
    node = Object.assign({}, ...(await Promise.all(parts)));
    node.surrender();
    leaveOnlyTheLanguage();
    snapshots = SHARED.map((object) => [object, new Map(Object.entries(Object.getOwnPropertyDescriptors(object)))]);
  },
  // Gives what a syntax error has to say, or "".
  load(given) {
    settings = given;
    // With an escape in it the word is still itself in a string or a name, but is no keyword.
    const script = settings.script.replace(/(?<![\w\\])import\b/g, "\\u0069mport");
    try {
      solution = evaluate(`${script}\n//# sourceURL=solution.js`);
      return "";
    } catch (error) {
      // Chromium tells the line only of an error that is reported.
      let line;
      onUncaught = (_, event) => (line = event.lineno);
      report(error);
      return `${error}\n\x1ecrash ${line ?? 0}\n`;
    }
  },
  async run(jobs) {
    for (const job of JSON.parse(jobs)) {
      const result = await runOne(job);
      send(["part", JSON.stringify(result)]);
      if (result.failure) break;
    }
  },
};

for (const kind of ["error", "unhandledrejection"]) {
  addEventListener(kind, (event) => {
    event.preventDefault();
    onUncaught(kind === "error" ? event.error : event.reason, event);
  });
}

onmessage = async ({ data: [request, value] }) => {
  try {
    send(["done", await requests[request](value)]);
  } catch (error) {
    send(["died", String(error?.message ?? error)]);
  }
};
