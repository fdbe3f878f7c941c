// Node's `fs` and standard streams, made anew for each run. Files are only in memory.

const STANDARD = { 1: "stdout", 2: "stderr", "/dev/stdout": "stdout", "/dev/stderr": "stderr", "/judged": "judged" };
const isStdin = (name) => name === 0 || /^(\.?\/)?dev\/stdin$/.test(name);

// The offset and length that follow a buffer, one by one or in an object.
function partOf(buffer, [first, second]) {
  const { offset, length } = typeof first === "object" && first ? first : { offset: first, length: second };
  return buffer.subarray(offset ?? 0, (offset ?? 0) + (length ?? buffer.length));
}

export function imitateFiles({ inspect, Buffer, EventEmitter, Stdin }, run, watched) {
  const files = new Map();
  const textOf = (name) => {
    if (files.has(name)) return files.get(name);
    throw Object.assign(new Error(`ENOENT: no such file or directory, open '${name}'`), { code: "ENOENT" });
  };

  // As from a pipe: what has been read, in whatever way, is gone.
  const input = Buffer.from(run.input);
  function reader(bytes) {
    let position = 0;
    return (most = Infinity) => bytes.subarray(position, (position = Math.min(bytes.length, position + most)));
  }
  const readers = new Map([[0, reader(input)]]);
  const readerOf = (name) => (isStdin(name) ? readers.get(0) : reader(Buffer.from(textOf(name))));

  function append(name, data) {
    if (typeof data !== "string" && !(data instanceof Uint8Array)) {
      throw new TypeError(`The data to write must be a string or a Buffer. Received ${inspect(data)}`);
    }
    const text = typeof data === "string" ? data : Buffer.from(data).toString();
    if (STANDARD[name]) run.write(STANDARD[name], text);
    else files.set(name, (files.get(name) ?? "") + text);
    return Buffer.byteLength(data);
  }
  function writable(name) {
    const write = (data, ...rest) => {
      append(name, data);
      if (typeof rest.at(-1) === "function") run.later(rest.at(-1));
      return true;
    };
    const end = (data, done) => (typeof data === "function" ? write("", data) : write(data ?? "", done));
    const members = { fd: name, isTTY: undefined, write, end, close() {} };
    return watched("stream", Object.assign(new EventEmitter(), members));
  }

  const stdin = new Stdin(readerOf(0), run.later);
  const fs = {
    readFileSync(name, options) {
      const bytes = readerOf(name)();
      return (options?.encoding ?? typeof options === "string") ? bytes.toString() : bytes;
    },
    readFile: (name, ...rest) => run.later(() => rest.pop()(null, fs.readFileSync(name, rest[0]))),
    readSync(name, buffer, ...rest) {
      const key = isStdin(name) ? 0 : name;
      if (!readers.has(key)) readers.set(key, readerOf(name));
      const room = partOf(buffer, rest);
      const part = readers.get(key)(room.length);
      room.set(part);
      return part.length;
    },
    fstatSync: (name) => watched("fs.Stats", { size: isStdin(name) ? input.length : Buffer.byteLength(textOf(name)) }),
    existsSync: (name) => isStdin(name) || files.has(name),
    openSync: (name) => name,
    closeSync() {},
    createReadStream: (name) => (isStdin(name) ? stdin : new Stdin(readerOf(name), run.later)),
    createWriteStream: writable,
    writeSync: (name, data, ...rest) => append(name, data instanceof Uint8Array ? partOf(data, rest) : data),
    appendFileSync: append,
    writeFileSync: (name, data) => void (files.delete(name), append(name, data)),
    promises: watched("fs.promises", {
      readFile: async (...values) => fs.readFileSync(...values),
      writeFile: async (...values) => fs.writeFileSync(...values),
    }),
  };
  return { fs, stdin, stdout: writable(1), stderr: writable(2) };
}
