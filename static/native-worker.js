// Runs a C or C++ solution, compiled to WebAssembly, with a fresh instance for each test. It can
// reach nothing but the imports here. Events are written as `languages/events.py` reads them.

const MOST_NOTES = 4;
const NULL_PAGE = 1024;

let shim, module, settings;
Error.stackTraceLimit = 30;

class Stop extends Error {
  constructor(failure, error = "", detail = "") {
    super(detail);
    Object.assign(this, { failure, error });
  }
}

const placeOf = (error) =>
  Array.from(String(error.stack).matchAll(/wasm-function\[\d+\]:(0x\w+)/g), (found) => found[1]).join() || 0;

// A file that is only added to. The shim's own copies all that it holds at each write.
function sink(most) {
  const chunks = [];
  let size = 0;
  const stream = new shim.ConsoleStdout((bytes) => {
    chunks.push(bytes);
    if ((size += bytes.length) > most) throw new Stop("output-limit");
  });
  // As a terminal it would be written a line at a time.
  stream.fd_fdstat_get = () => ({ ret: 0, fdstat: new shim.wasi.Fdstat(shim.wasi.FILETYPE_REGULAR_FILE, 0) });
  const text = () => {
    const decoder = new TextDecoder();
    return chunks.map((bytes) => decoder.decode(bytes, { stream: true })).join("");
  };
  const file = Object.assign(new shim.File([]), { path_open: () => ({ ret: 0, fd_obj: stream }) });
  return { stream, file, text };
}

function crashOf(error, instance) {
  if (error instanceof Stop) return error;
  const message = String(error?.message);
  if (/call stack|recursion/i.test(message)) return new Stop("runtime-error", "stack");
  if (instance?.exports.__stack_pointer.value < 0) return new Stop("runtime-error", "stack");
  if (!(error instanceof WebAssembly.RuntimeError)) throw error;
  const kind = /zero/i.test(message) ? "division" : /unreachable/i.test(message) ? "abort" : "address";
  return new Stop("runtime-error", kind);
}

function runOne([input, seconds, mostOutput]) {
  const given = new shim.File(new TextEncoder().encode(input), { readonly: true });
  const stdin = new shim.OpenFile(given);
  const [out, filed, err] = [mostOutput, mostOutput, settings.stderrAllowance].map(sink);
  const devices = new shim.Directory([["stdin", given], ["stdout", out.file], ["stderr", err.file]]);
  const root = new shim.PreopenDirectory("/", [["dev", devices], ["judged", filed.file]]);
  const environment = settings.outputVariable ? [`${settings.outputVariable}=/judged`] : [];
  const wasi = new shim.WASI(["solution"], environment, [stdin, out.stream, err.stream, root], { debug: false });

  let instance, deadline;
  const events = [];
  const memory = () => new Uint8Array(instance.exports.memory.buffer);
  const text = (at) => new TextDecoder().decode(memory().subarray(at, memory().indexOf(0, at)));
  let misuses = 0;
  const page = {
    note(kind, line, detail) {
      const isMisuse = text(kind) === "container";
      if (isMisuse && ++misuses > MOST_NOTES) return;
      events.push(`${text(kind)} ${isMisuse ? placeOf(new Error()) : line} ${text(detail)}`);
    },
    stop(kind, detail) {
      throw new Stop("runtime-error", text(kind), text(detail));
    },
    tick() {
      if (performance.now() > deadline) throw new Stop("time-limit");
    },
  };

  let stop = null;
  try {
    instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi.wasiImport, page });
    deadline = performance.now() + seconds * 1000;
    const status = wasi.start(instance) & 255;
    if (status) stop = new Stop("runtime-error", "status", status);
    else if (memory().subarray(0, NULL_PAGE).some(Boolean)) stop = new Stop("runtime-error", "null");
  } catch (error) {
    stop = crashOf(error, instance);
    events.push(`${stop.failure === "runtime-error" ? "crash" : "at"} ${placeOf(error)}`);
  }
  if (!stdin.file_pos) events.push("unread 0");
  const [answer, printed] = [filed.text(), out.text()];
  return {
    stdout: (answer || printed).slice(0, mostOutput),
    stderr: ((answer && printed) + err.text()).slice(-settings.stderrKept),
    events: events.map((event) => `\x1e${event}\n`).join(""),
    failure: stop?.failure ?? null,
    error: stop?.error ?? "",
    detail: stop?.message ?? "",
  };
}

const requests = {
  async load(given) {
    settings = given;
    shim ??= await import(settings.wasi);
    module = await WebAssembly.compile(settings.program);
  },
  run(jobs) {
    for (const job of JSON.parse(jobs)) {
      const result = runOne(job);
      postMessage(["part", JSON.stringify(result)]);
      if (result.failure) break;
    }
  },
};

onmessage = async ({ data: [request, value] }) => {
  try {
    postMessage(["done", await requests[request](value)]);
  } catch (error) {
    postMessage(["died", String(error?.message ?? error)]);
  }
};
