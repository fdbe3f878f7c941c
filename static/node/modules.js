// The part of Node that solutions use, made anew for each run.
//
// `run` has the `input`, the `environment`, `write(to, text)`, `later(task, delay)`, `cancel(task)`,
// `exit(status)`, and `lacks(name)`, which hears of whatever is asked for and is not here.

export function imitate({ format, inspect, Buffer, EventEmitter, Interface, Stdin }, run) {
  const watched = (name, members) =>
    new Proxy(members, {
      get(target, key) {
        if (typeof key === "string" && !(key in target)) run.lacks(`${name}.${key}`);
        // A proxy has none of its target's private fields.
        return Object.hasOwn(target, key) || !(target instanceof EventEmitter) ? target[key] : target[key]?.bind(target);
      },
    });

  const STANDARD = { 1: "stdout", 2: "stderr", "/dev/stdout": "stdout", "/dev/stderr": "stderr", "/judged": "judged" };
  const files = new Map();
  const isStdin = (name) => name === 0 || /^(\.?\/)?dev\/stdin$/.test(name);
  function read(name) {
    if (isStdin(name)) return run.input;
    if (files.has(name)) return files.get(name);
    throw Object.assign(new Error(`ENOENT: no such file or directory, open '${name}'`), { code: "ENOENT" });
  }
  function append(name, data) {
    if (typeof data !== "string" && !(data instanceof Uint8Array)) {
      throw new TypeError(`The data to write must be a string or a Buffer. Received ${inspect(data)}`);
    }
    const text = typeof data === "string" ? data : Buffer.from(data).toString();
    if (STANDARD[name]) run.write(STANDARD[name], text);
    else files.set(name, (files.get(name) ?? "") + text);
    return data.length;
  }
  function writable(name) {
    const write = (data, done) => {
      append(name, data);
      if (typeof done === "function") run.later(done);
      return true;
    };
    const end = (data, done) => (typeof data === "function" ? write("", data) : write(data ?? "", done));
    const members = { fd: name, isTTY: undefined, write, end, close() {} };
    return watched("stream", Object.assign(new EventEmitter(), members));
  }

  const stdin = new Stdin(run.input, run.later);
  let bytes, position = 0;
  const fs = {
    readFileSync: (name, options) => (options?.encoding ?? typeof options === "string" ? read(name) : Buffer.from(read(name))),
    readFile: (name, ...rest) => run.later(() => rest.pop()(null, fs.readFileSync(name, rest[0]))),
    readSync(name, buffer, offset = 0, length = buffer.length - offset) {
      const part = (bytes ??= Buffer.from(read(name))).subarray(position, position + length);
      buffer.set(part, offset);
      position += part.length;
      return part.length;
    },
    existsSync: (name) => isStdin(name) || files.has(name),
    openSync: (name) => name,
    closeSync() {},
    createReadStream: (name) => (isStdin(name) ? stdin : new Stdin(read(name), run.later)),
    createWriteStream: writable,
    writeSync: append,
    appendFileSync: append,
    writeFileSync: (name, data) => void (files.delete(name), append(name, data)),
  };

  const process = Object.assign(new EventEmitter(), {
    stdin,
    stdout: writable(1),
    stderr: writable(2),
    openStdin: () => stdin.resume(),
    platform: "linux",
    argv: ["node", "/solution.js"],
    env: { ...run.environment },
    exitCode: undefined,
    exit(status = process.exitCode) {
      process.emit("exit");
      run.exit(status ?? 0);
    },
    cwd: () => "/",
    nextTick: (task, ...values) => void Promise.resolve().then(() => task(...values)),
  });

  const to = (stream) => (...values) => run.write(stream, `${format(...values)}\n`);
  const [log, error] = [to("stdout"), to("stderr")];
  const console = watched("console", { log, info: log, debug: log, dir: log, table: log, error, warn: error, assert() {} });
  const join = (...parts) => parts.join("/").replace(/\/+/g, "/");
  const readline = { createInterface: (...options) => new Interface(...options) };
  const modules = {
    fs,
    process,
    console,
    readline,
    "readline/promises": readline,
    events: EventEmitter,
    buffer: { Buffer },
    os: { EOL: "\n", platform: () => "linux" },
    path: { join, resolve: join, sep: "/" },
    util: { format, inspect: (value) => inspect(value) },
  };

  const module = { exports: {}, parent: null };
  // Editors add imports that nothing uses, so a module that is not here fails only when it is used.
  function require(name) {
    const plain = name.replace(/^node:/, "");
    if (/^[./]/.test(name)) throw new Error(`Cannot find module '${name}'`);
    return watched(plain, modules[plain] ?? {});
  }
  require.main = module;

  const after = (task, delay, ...values) => run.later(() => task(...values), delay);
  return {
    process,
    parameters: [require, module, module.exports, "/solution.js", "/"],
    globals: {
      global: globalThis,
      process: watched("process", process),
      console,
      Buffer,
      setTimeout: (task, delay, ...values) => after(task, Math.max(1, delay || 0), ...values),
      setImmediate: (task, ...values) => after(task, 0, ...values),
      clearTimeout: run.cancel,
    },
  };
}
