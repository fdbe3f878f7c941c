// Runs a C or C++ solution, compiled to WebAssembly, with a fresh instance for each test. It can
// reach nothing but the imports here. Events are written as `languages/events.py` reads them.

const MOST_NOTES = 4;
const NULL_PAGE = 4096;
const UNTOUCHED = 0xa5; // It fills that page, to show a write that the library made there.

let shim, settings;
let program; // As it was compiled, or as `deep-calls.js` has made it.
let recursive; // The functions that have been given more stack.
Error.stackTraceLimit = 30;

class Stop extends Error {
  constructor(failure, error = "", detail = "") {
    super(detail);
    Object.assign(this, { failure, error });
  }
}

const callsOf = (error) =>
  Array.from(String(error.stack).matchAll(/wasm-function\[(\d+)\]:(0x\w+)/g), (found) => found.slice(1).map(Number));

const placeOf = (error) =>
  callsOf(error).map((call) => program.original(...call)).filter(Boolean).map((at) => `0x${at.toString(16)}`).join() || 0;

const isOverflow = (error) => /call stack|recursion/i.test(error?.message);

// Gives whether the run that ended in this error is worth another try.
async function deepen(error) {
  if (!isOverflow(error) || !WebAssembly.promising) return false;
  const indexes = callsOf(error).map(([index]) => index);
  const repeated = indexes.filter((index, at) => indexes.indexOf(index) < at && !program.isDeep(index));
  if (!repeated.length) return false;
  recursive = [...new Set([...recursive, ...repeated])];
  const { deepened } = await import(new URL("deep-calls.js", import.meta.url));
  program = await deepened(settings.program, WebAssembly.Module.imports(program.module).length, recursive);
  return true;
}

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

// What has been read is gone, even for a program that rewinds it or opens it again.
function pipe(text) {
  const file = new shim.File(new TextEncoder().encode(text), { readonly: true });
  const stream = new shim.OpenFile(file);
  stream.fd_seek = stream.fd_tell = () => ({ ret: shim.wasi.ERRNO_SPIPE, offset: 0n });
  file.path_open = () => ({ ret: 0, fd_obj: stream });
  return stream;
}

function statusOf(error) {
  if (error instanceof shim.WASIProcExit) return error.code & 255;
  throw error;
}

function crashOf(error, instance) {
  // The stack grows down to address 0, so its last page can be taken for a null pointer.
  if (instance?.exports.__stack_pointer.value < NULL_PAGE) return new Stop("runtime-error", "stack");
  if (error instanceof Stop) return error;
  const message = String(error?.message);
  if (isOverflow(error)) return new Stop("runtime-error", "stack");
  if (!(error instanceof WebAssembly.RuntimeError)) throw error;
  const kind = /zero/i.test(message) ? "division" : /unreachable/i.test(message) ? "abort" : "address";
  return new Stop("runtime-error", kind);
}

async function runOne(job) {
  const [input, seconds, mostOutput] = job;
  const stdin = pipe(input);
  const [out, filed, err] = [mostOutput, mostOutput, settings.stderrAllowance].map(sink);
  const devices = new shim.Directory([["stdin", stdin.file], ["stdout", out.file], ["stderr", err.file]]);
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
    instance = new WebAssembly.Instance(program.module, { wasi_snapshot_preview1: wasi.wasiImport, page });
    deadline = performance.now() + seconds * 1000;
    wasi.initialize(instance);
    memory().fill(UNTOUCHED, 0, NULL_PAGE);
    const status = await program.run(instance).then(() => 0, statusOf);
    if (status) stop = new Stop("runtime-error", "status", status);
    else if (memory().subarray(0, NULL_PAGE).some((byte) => byte !== UNTOUCHED)) stop = new Stop("runtime-error", "null");
  } catch (error) {
    if (await deepen(error)) return runOne(job);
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
    isCostly: stop?.error === "stack" && recursive.length > 0,
  };
}

const requests = {
  async load(given) {
    settings = given;
    shim ??= await import(settings.wasi);
    recursive = [];
    program = {
      module: await WebAssembly.compile(settings.program),
      isDeep: () => false,
      original: (index, address) => address,
      run: async ({ exports }) => exports._start(),
    };
  },
  async run(jobs) {
    for (const job of JSON.parse(jobs)) {
      const result = await runOne(job);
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
