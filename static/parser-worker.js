// tree-sitter, for `Workshop.parse`. `cli/parsing.py` does the same on the command line.

let library;
const grammars = new Map();

async function bytesAt(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function start(script, engine) {
  const [loaded, wasmBinary] = await Promise.all([import(script), bytesAt(engine)]);
  await loaded.Parser.init({ wasmBinary });
  return loaded;
}

function rowsOf(cursor) {
  const rows = [];
  for (let depth = 0; ; ) {
    const field = cursor.currentFieldName ?? "";
    if (field || cursor.nodeIsNamed) {
      rows.push([cursor.nodeType, field, cursor.startIndex, cursor.endIndex, depth]);
      if (cursor.gotoFirstChild() && ++depth) continue;
    }
    for (; !cursor.gotoNextSibling(); depth--) if (!cursor.gotoParent()) return rows;
  }
}

// The rows go as one text, because Python pays for each value that it takes from JavaScript.
async function parse({ script, engine, grammar, source }) {
  const [{ Parser, Language }, bytes] = await Promise.all([(library ??= start(script, engine)), grammars.has(grammar) || bytesAt(grammar)]);
  if (!grammars.has(grammar)) grammars.set(grammar, new Parser().setLanguage(await Language.load(bytes)));
  const tree = grammars.get(grammar).parse(source);
  const cursor = tree.walk();
  const rows = rowsOf(cursor);
  cursor.delete();
  tree.delete();
  return JSON.stringify(rows);
}

onmessage = async ({ data: [, value] }) => {
  try {
    postMessage(["done", await parse(value)]);
  } catch (error) {
    postMessage(["died", String(error?.message ?? error)]);
  }
};
