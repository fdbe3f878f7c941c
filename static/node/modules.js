// The part of Node that solutions use, made anew for each run.
//
// `run` has the `input`, the `environment`, `write(to, text)`, `later(task, delay)`, `cancel(task)`,
// `exit(status)`, and `lacks(name)`, which hears of whatever is asked for and is not here.

export function imitate(node, run) {
  const { format, inspect, Buffer, EventEmitter, Interface } = node;
  const watched = (name, members) =>
    new Proxy(members, {
      get(target, key) {
        if (typeof key === "string" && !(key in target)) run.lacks(`${name}.${key}`);
        // A proxy has none of its target's private fields.
        return Object.hasOwn(target, key) || !(target instanceof EventEmitter) ? target[key] : target[key]?.bind(target);
      },
    });

  const { fs, stdin, stdout, stderr } = node.imitateFiles(node, run, watched);
  const assert = node.imitateAssert(node, watched);

  const process = Object.assign(new EventEmitter(), {
    stdin,
    stdout,
    stderr,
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
  const pathToFileURL = (path) => ({ href: `file://${path}`, toString: () => `file://${path}` });
  const readline = { createInterface: (...options) => new Interface(...options) };
  const modules = {
    fs,
    "fs/promises": fs.promises,
    assert,
    "assert/strict": assert.strict,
    module: { createRequire: () => require },
    url: { pathToFileURL, fileURLToPath: (url) => String(url).replace(/^file:\/\//, "") },
    process,
    console,
    readline,
    "readline/promises": readline,
    events: EventEmitter,
    buffer: { Buffer },
    os: { EOL: "\n", platform: () => "linux", type: () => "Linux" },
    path: { join, resolve: join, dirname: (path) => path.replace(/\/[^/]*$/, "") || "/", sep: "/" },
    util: { format, inspect: (value) => inspect(value) },
  };

  const module = { exports: {}, parent: null };
  // Editors add imports that nothing uses, so a module that is not here fails only when it is used.
  function require(name) {
    const plain = name.replace(/^node:/, "");
    if (/^[./]|:/.test(plain)) throw new Error(`Cannot find module '${name}'`);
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
