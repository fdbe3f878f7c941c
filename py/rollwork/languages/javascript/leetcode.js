// What LeetCode puts round a solution. `load` runs the solution's file, and gives its function.
// The input has a board on each line.
(load) => (require, ...rest) => {
  // As in the packages that LeetCode preloads.
  globalThis.Queue = class Queue {
    #items;
    #first = 0;
    constructor(items = []) { this.#items = items; }
    static fromArray(items) { return new Queue(items); }
    enqueue(item) { this.#items.push(item); return this; }
    push(item) { return this.enqueue(item); }
    dequeue() { return this.isEmpty() ? null : this.#items[this.#first++]; }
    pop() { return this.dequeue(); }
    front() { return this.isEmpty() ? null : this.#items[this.#first]; }
    back() { return this.isEmpty() ? null : this.#items.at(-1); }
    size() { return this.#items.length - this.#first; }
    isEmpty() { return this.size() === 0; }
    toArray() { return this.#items.slice(this.#first); }
    clear() { this.#first = this.#items.length; }
  };
  globalThis.Deque = class Deque {
    #items = new Map();
    #first = 0;
    constructor(items = []) { for (const item of items) this.pushBack(item); }
    static fromArray(items) { return new Deque(items); }
    get #last() { return this.#first + this.size() - 1; }
    #take(at) { const item = this.#items.get(at); this.#items.delete(at); return item; }
    pushBack(item) { this.#items.set(this.#last + 1, item); return this; }
    pushFront(item) { this.#items.set(--this.#first, item); return this; }
    popBack() { return this.isEmpty() ? null : this.#take(this.#last); }
    popFront() { return this.isEmpty() ? null : this.#take(this.#first++); }
    front() { return this.isEmpty() ? null : this.#items.get(this.#first); }
    back() { return this.isEmpty() ? null : this.#items.get(this.#last); }
    size() { return this.#items.size; }
    isEmpty() { return this.size() === 0; }
    toArray() { return Array.from({ length: this.size() }, (_, at) => this.#items.get(this.#first + at)); }
    clear() { this.#items.clear(); }
  };

  // Its other packages may be imported, and fail only when they are used.
  const packages = { "@datastructures-js/queue": { Queue }, "@datastructures-js/deque": { Deque } };
  function requireOnLeetCode(name) {
    if (!/^(lodash|@datastructures-js)\b/.test(name)) return require(name);
    const missing = function () { throw new ReferenceError(`${name} is not defined`); };
    return packages[name] ?? new Proxy(missing, { get: missing });
  }

  // Only what the function returns is judged, and not what the solution prints.
  const { error } = console;
  console.log = console.info = console.debug = console.table = console.dir = error;
  process.stdout.write = (text) => process.stderr.write(text);

  const fs = require("fs");
  const boards = fs.readFileSync(0, "utf8").trim().split("\n");
  const solve = load(requireOnLeetCode, ...rest);
  if (!solve) throw new ReferenceError("METHOD is not defined");

  for (const board of boards) {
    const result = solve(JSON.parse(board.split("=").at(-1)));
    if (!Number.isInteger(result)) {
      const shown = require("util").inspect(result);
      throw new TypeError(`METHOD returned ${shown}, and LeetCode needs an integer`);
    }
    fs.writeSync(1, `${result}\n`);
  }
}
