// Lets a WebAssembly program recurse deeper than a browser's stack, which holds a few thousand calls.
//
// Each recursive function is moved to the end of the module. In its place goes one that counts the
// depth and calls it through a table: mostly directly, but every so often on a new stack, which is
// what `WebAssembly.promising` gives. Things are only appended, so no index in the code changes.

const CALLS_PER_STACK = 1024;
const MOST_STACKS = 1100;

const [TYPE, IMPORT, FUNCTION, TABLE, GLOBAL, EXPORT, CODE] = [1, 2, 3, 4, 6, 7, 10];
const [END, CALL_INDIRECT, LOCAL_GET, GLOBAL_GET, GLOBAL_SET] = [0x0b, 0x11, 0x20, 0x23, 0x24];
const [CONST, IS_ZERO, ADD, SUBTRACT, REMAINDER, FUNCREF, I32] = [0x41, 0x45, 0x6a, 0x6b, 0x70, 0x70, 0x7f];

// Always five bytes, so that it reads the same signed or unsigned, and every size is known early.
const number = (n) => [0, 7, 14, 21, 28].map((shift) => ((n >> shift) & 127) | (shift < 28 ? 128 : 0));
const sized = (bytes) => [...number(bytes.length), ...bytes];
const name = (text) => sized(new TextEncoder().encode(text));
const section = (id, items) => [id, ...sized([...number(items.length), ...items.flatMap((item) => [...item])])];

function reader(bytes, at = 0) {
  const self = {
    isDone: () => at >= bytes.length,
    rest: () => bytes.subarray(at),
    number() {
      let n = 0;
      for (let shift = 0, byte = 128; byte > 127; shift += 7) n |= ((byte = bytes[at++]) & 127) << shift;
      return n;
    },
    sized(size = self.number()) {
      return bytes.subarray(at, (at += size));
    },
    list: (item) => Array.from({ length: self.number() }, () => item(self)),
  };
  return self;
}

function sectionsOf(program) {
  const sections = new Map();
  for (const from = reader(program, 8); !from.isDone(); ) sections.set(from.number(), from.sized());
  sections.delete(0); // Names and debugging information.
  return sections;
}

const bodiesOf = (program) => reader(sectionsOf(program).get(CODE)).list((from) => from.sized());

// `recursive` holds indexes of functions, which count the `imported` ones first.
export async function deepened(program, imported, recursive) {
  const sections = sectionsOf(program);
  const count = (id) => reader(sections.get(id)).number();
  const arities = reader(sections.get(TYPE)).list((from) => [from.number(), from.sized(), from.sized()][1].length);
  const types = reader(sections.get(FUNCTION)).list((from) => from.number());
  const [table, depth, bodies] = [count(TABLE), number(count(GLOBAL)), bodiesOf(program)];
  const moved = recursive.map((index) => index - imported);

  const change = (operation) => [GLOBAL_GET, ...depth, CONST, 1, operation, GLOBAL_SET, ...depth];
  const counter = (type, n) => [
    0, // It has no locals.
    ...change(ADD),
    ...Array.from({ length: arities[type] }, (_, parameter) => [LOCAL_GET, ...number(parameter)]).flat(),
    ...[GLOBAL_GET, ...depth, CONST, ...number(CALLS_PER_STACK), REMAINDER, IS_ZERO, CONST, ...number(2 * n), ADD],
    ...[CALL_INDIRECT, ...number(type), ...number(table)],
    ...change(SUBTRACT),
    END,
  ];
  const added = {
    [FUNCTION]: moved.map((at) => number(types[at])),
    [TABLE]: [[FUNCREF, 0, ...number(2 * moved.length)]],
    [GLOBAL]: [[I32, 1, CONST, 0, END]],
    [EXPORT]: [[...name("calls"), 1, table], ...moved.map((_, n) => [...name(`moved${n}`), 0, ...number(imported + bodies.length + n)])],
  };
  const code = [...bodies.map((body, at) => (moved.includes(at) ? counter(types[at], moved.indexOf(at)) : body)), ...moved.map((at) => bodies[at])];
  const rebuilt = ([id, content]) => {
    if (id === CODE) return section(id, code.map(sized));
    if (!added[id]) return [id, ...sized(content)];
    const from = reader(content);
    return [id, ...sized([...number(from.number() + added[id].length), ...from.rest(), ...added[id].flat()])];
  };
  const head = [...program.subarray(0, 8)];
  const bytes = new Uint8Array([...head, ...[...sections].flatMap(rebuilt)]);
  const newBodies = bodiesOf(bytes);

  // A table takes only WebAssembly's own functions, so this module hands back those it is given.
  const passing = await WebAssembly.compile(new Uint8Array([
    ...[...head, TYPE, ...sized(sections.get(TYPE))],
    ...section(IMPORT, moved.map((at, n) => [...name("hops"), ...name(n), 0, ...number(types[at])])),
    ...section(EXPORT, moved.map((_, n) => [...name(n), 0, ...number(n)])),
  ]));

  return {
    module: await WebAssembly.compile(bytes),
    isDeep: (index) => recursive.includes(index) || index >= imported + bodies.length,
    // Where an address in a stack trace was in the program. A counter's has no such place.
    original(index, address) {
      const at = index - imported;
      if (moved.includes(at)) return null;
      return address - newBodies[at].byteOffset + (bodies[at] ?? bodies[moved[at - bodies.length]]).byteOffset - program.byteOffset;
    },
    async run({ exports }) {
      let stacks = 0;
      const hop = (n) => async (...values) => {
        // This comes first, while the stack trace still shows the caller.
        if (++stacks > MOST_STACKS) throw new RangeError("Maximum call stack size exceeded");
        await null; // By then the caller's stack has been put aside.
        const result = await WebAssembly.promising(exports[`moved${n}`])(...values);
        stacks--;
        return result;
      };
      const hops = new WebAssembly.Instance(passing, { hops: moved.map((_, n) => new WebAssembly.Suspending(hop(n))) }).exports;
      moved.forEach((_, n) => [exports[`moved${n}`], hops[n]].forEach((callee, slot) => exports.calls.set(2 * n + slot, callee)));
      await WebAssembly.promising(exports._start)();
    },
  };
}
