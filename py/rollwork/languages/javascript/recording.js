// Put after a solution that `recorder.py` has rewritten. It prints the records that
// `recording/reader.py` reads. The solution may have a `Map` of its own, so globals are asked for.
function rw_recorder(require) {
  const { Array, ArrayBuffer, JSON, Map, Math, Number, Object, Set, String, process } = globalThis;
  const { writeSync } = require("fs");
  // A list is whole up to LONGEST items, and otherwise has its HEAD. A row of a grid has WIDEST.
  const [LONGEST, HEAD, WIDEST, MOST_VALUES, DEEPEST] = [500, 200, 22, 640, 5];
  const CUT = ["…", null];
  const latest = [];
  const costs = [];
  const last = new Map();
  let [calls, records, written, values, isBusy] = [0, 0, 0, 0, false];

  const isTool = (it) => typeof it === "function" || ["on", "write", "readFileSync", "createInterface"].some((name) => typeof it[name] === "function");
  const keyOf = (key) => (typeof key === "string" ? `'${key}'` : typeof key === "object" ? JSON.stringify(dataOf(key, DEEPEST, 0)) : String(key));

  function listOf(items, depth, rows) {
    const most = Math.min(items.length, rows > 8 ? WIDEST : items.length > LONGEST ? HEAD : LONGEST);
    const list = [];
    let at = 0;
    for (; at < most && (values <= MOST_VALUES || (at < 12 && values <= 2 * MOST_VALUES)); at++)
      list[at] = dataOf(items[at], depth + 1, items.length);
    if (at < items.length) list[at] = CUT;
    return list;
  }

  // `rows` is the length of the list that it is in.
  function dataOf(it, depth, rows) {
    values++;
    if (Number.isSafeInteger(it) || it === null || typeof it === "boolean") return it;
    if (typeof it === "string") return it.slice(0, HEAD);
    if (typeof it === "bigint" && Number.isSafeInteger(Number(it))) return Number(it);
    if (typeof it !== "object" && typeof it !== "function") return [String(it), null];
    if (depth > DEEPEST) return CUT;
    if (Array.isArray(it) || ArrayBuffer.isView(it)) return ["list", listOf(it, depth, rows)];
    if (it instanceof Set) return ["set", listOf([...it], depth, rows)];
    if (isTool(it)) return CUT;
    if (globalThis.Queue && it instanceof globalThis.Queue) return ["deque", listOf(it.toArray(), depth, rows)];
    const isMap = it instanceof Map;
    const entries = (isMap ? [...it] : Object.entries(it)).slice(0, values > MOST_VALUES ? 12 : HEAD);
    const named = entries.map(([key, item]) => [isMap ? keyOf(key) : fieldOf(key), dataOf(item, depth + 1, 0)]);
    return [isMap ? "dict" : (it.constructor?.name ?? "Object"), Object.fromEntries(named)];
  }
  const fieldOf = (key) => (/^-?\d+$/.test(key) ? key : `.${key}`);

  function send(text) {
    written += text.length;
    writeSync(1, `\x02${text}\x03`);
  }

  function changeOf({ label, read }, isWide) {
    const before = last.get(label);
    if (before?.seenAt === records) return "";
    const isCostly = costs[label] > RW_COSTLY && 2 * written > RW_MOST_CHARACTERS;
    let value, text;
    try {
      value = read();
      values = 0;
      text = !isWide && before && before.value === value ? before.text : JSON.stringify(isCostly ? CUT : dataOf(value, 0, 0));
    } catch {
      return ""; // Its declaration has not been reached.
    }
    if (text === '["…",null]' && !costs[label]) return "";
    last.set(label, { value, text, seenAt: records });
    if (before?.text === text) return "";
    costs[label] = (costs[label] ?? 0) + text.length;
    return `,${label},${text}`;
  }

  // One call of a function, with its variables.
  class Frame {
    constructor(number) {
      Object.assign(this, { number, call: calls++, hidden: latest[number], slots: [] });
      latest[number] = this;
    }
    leave() { latest[this.number] = this.hidden; }
    bind(slot, label, read) { this.slots[slot] = { label, read }; }
    pass(point, live, isWide, value) { return this.note(point, live, isWide), value; }
    key(key, value) {
      if (!isBusy && typeof value !== "object") send(`${key},${this.call},${JSON.stringify(fieldOf(String(value)))}`);
      return value;
    }
    note(point, live, isWide) {
      if (isBusy) return; // A getter that is being shown has called the solution.
      isBusy = true;
      if (++records > RW_MOST_RECORDS || written > RW_MOST_CHARACTERS) send(""), process.exit(0);
      try {
        if (this.slots.length > live) this.slots.length = live;
        const compare = (changes, frame) => (frame ? frame.slots.reduceRight((all, slot) => all + changeOf(slot, isWide), changes) : changes);
        let text = latest.reduce((changes, frame) => (frame === this ? changes : compare(changes, frame)), compare("", this));
        last.forEach(({ seenAt }, label) => seenAt !== records && last.delete(label) && (text += `,${label},[]`));
        send(`${point},${this.call}${text}`);
      } finally {
        isBusy = false;
      }
    }
  }
  return (number) => new Frame(number);
}
