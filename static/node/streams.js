// Node's buffers, standard input and `readline`. `later` queues a task of the run's event loop.

const CHUNK = 65536;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Buffer extends Uint8Array {
  static alloc = (size) => new Buffer(size);
  static allocUnsafe = Buffer.alloc;
  static isBuffer = (value) => value instanceof Buffer;
  static from = (value) => new Buffer(typeof value === "string" ? encoder.encode(value) : value);
  static byteLength = (value) => (typeof value === "string" ? encoder.encode(value) : value).length;
  static concat = (parts) => Buffer.from(parts.flatMap((part) => [...part]));

  slice(start, end) {
    return this.subarray(start, end);
  }
  write(text, offset) {
    return encoder.encodeInto(text, this.subarray(typeof offset === "number" ? offset : 0)).written;
  }
  toString(encoding, start, end) {
    return decoder.decode(this.subarray(start, end));
  }
}

export class EventEmitter {
  #listeners = {};
  static EventEmitter = EventEmitter;
  static once = (emitter, name) => new Promise((resolve) => emitter.once(name, (...all) => resolve(all)));

  on(name, listener) {
    this.#listeners[name] = [...(this.#listeners[name] ?? []), listener];
    return this;
  }
  addListener(name, listener) {
    return this.on(name, listener);
  }
  once(name, listener) {
    const once = (...values) => this.off(name, once) && listener.apply(this, values);
    return this.on(name, Object.assign(once, { listener }));
  }
  off(name, listener) {
    this.#listeners[name] = this.#listeners[name]?.filter((each) => each !== listener && each.listener !== listener);
    return this;
  }
  removeListener(name, listener) {
    return this.off(name, listener);
  }
  removeAllListeners(name) {
    if (name) delete this.#listeners[name];
    else this.#listeners = {};
    return this;
  }
  emit(name, ...values) {
    for (const listener of this.#listeners[name] ?? []) listener.apply(this, values);
  }
}

// What `for await` reads. It listens at once, and not when the first item is asked for.
function iterate(emitter, itemEvent, endEvent) {
  const items = [];
  const waiting = [];
  let taken = 0;
  let hasEnded = false;
  emitter.on(itemEvent, (value) => (waiting.length ? waiting.shift()({ value, done: false }) : items.push(value)));
  emitter.on(endEvent, () => {
    hasEnded = true;
    for (const resolve of waiting.splice(0)) resolve({ done: true });
  });
  return {
    async next() {
      if (taken < items.length) return { value: items[taken++], done: false };
      return hasEnded ? { done: true } : new Promise((resolve) => waiting.push(resolve));
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}

export class Stdin extends EventEmitter {
  fd = 0;
  isTTY = undefined;
  #take;
  #later;
  #isText = false;
  #isPaused = false;
  #isQueued = false;
  #hasEnded = false;
  #unread = null;

  // `take(most)` gives the next bytes.
  constructor(take, later) {
    super();
    this.#take = take;
    this.#later = later;
  }
  on(name, listener) {
    if (name === "data" || name === "readable") this.resume();
    return super.on(name, listener);
  }
  setEncoding() {
    this.#isText = true;
    return this;
  }
  resume() {
    this.#isPaused = false;
    if (!this.#isQueued) this.#later(() => this.#flow());
    this.#isQueued = true;
    return this;
  }
  pause() {
    this.#isPaused = true;
    return this;
  }
  destroy() {
    return this.pause();
  }
  read() {
    const chunk = this.#unread;
    this.#unread = null;
    return chunk;
  }
  [Symbol.asyncIterator]() {
    return iterate(this, "data", "end");
  }

  #flow() {
    this.#isQueued = false;
    if (this.#isPaused || this.#hasEnded) return;
    const bytes = this.#take(CHUNK);
    if (!bytes.length) {
      this.#hasEnded = true;
      this.emit("end");
      this.emit("close");
      return;
    }
    this.resume();
    this.#unread = this.#isText ? bytes.toString() : bytes;
    this.emit("data", this.#unread);
    this.emit("readable");
  }
}

// As in Node, the lines of one chunk all arrive at once, even after `close`.
export class Interface extends EventEmitter {
  #input;
  #output;
  #prompt;
  #answer = null;
  #isClosed = false;

  constructor(options, output) {
    super();
    this.#input = options.input ?? options;
    this.#output = options.input ? options.output : output;
    this.#prompt = (options.input && options.prompt) ?? "> ";
    let rest = "";
    this.#input.on("data", (chunk) => {
      const lines = (rest + chunk).split(/\r?\n/);
      rest = lines.pop();
      for (const line of lines) this.#line(line);
    });
    this.#input.on("end", () => {
      if (rest) this.emit("line", rest);
      this.close();
    });
  }
  question(prompt, answer) {
    this.#output?.write(prompt);
    if (!answer) return new Promise((resolve) => (this.#answer = resolve));
    this.#answer = answer;
  }
  setPrompt(prompt) {
    this.#prompt = prompt;
  }
  prompt() {
    this.#output?.write(this.#prompt);
  }
  pause() {
    this.#input.pause();
    return this;
  }
  resume() {
    this.#input.resume();
    return this;
  }
  close() {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.pause().emit("close");
  }
  [Symbol.asyncIterator]() {
    return iterate(this, "line", "close");
  }

  #line(line) {
    const answer = this.#answer;
    this.#answer = null;
    if (answer) answer(line);
    else this.emit("line", line);
  }
}
