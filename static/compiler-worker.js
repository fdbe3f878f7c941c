// Clang, in a worker of its own. Solutions run in another, so that none can take it down.

let clang;
const beside = {}; // Our own files, which lie beside the solution's.
const unpacked = new Map(); // Clang's own, until it has taken them.
const download = fetch.bind(self);

// A file is kept only once gzip's checksum has shown it to be whole, and is dropped if it is not.
async function obtain(cache, url, onBytes) {
  const kept = await cache?.match(url);
  const response = kept ?? (await download(url, { cache: "no-store" }));
  if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
  const chunks = [];
  const counter = new TransformStream({
    transform(chunk, controller) {
      chunks.push(chunk);
      controller.enqueue(chunk);
      onBytes(chunk.length, !kept);
    },
  });
  let stream = response.body.pipeThrough(counter);
  if (url.endsWith(".gzip")) stream = stream.pipeThrough(new DecompressionStream("gzip"));
  const content = await new Response(stream).arrayBuffer().catch(async (error) => {
    await cache?.delete(url);
    throw error;
  });
  const keep = async () => {
    const headers = { "Content-Type": response.headers.get("Content-Type") };
    // With no room to keep it, it still works for this visit.
    if (!kept) await cache?.put(url, new Response(new Blob(chunks), { headers })).catch(() => {});
  };
  return { content, keep };
}

// The service worker knows this name too, and answers the import of `clang.js` from it.
async function openCache(folder) {
  const cache = await caches.open(`rollwork-compiler:${new URL("..", folder).pathname}`);
  for (const request of await cache.keys()) {
    if (!request.url.startsWith(folder)) await cache.delete(request);
  }
  return cache;
}

async function start({ folder, wantsCpp }) {
  const cache = await openCache(folder).catch(() => null);
  const list = await obtain(cache, `${folder}sizes.json`, () => {});
  const sizes = Object.entries(JSON.parse(new TextDecoder().decode(list.content))).filter(
    ([name]) => (name.startsWith("llvm") ? !clang : !beside[name] && (wantsCpp || !/pch$/.test(name))),
  );
  await list.keep();
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  let done = 0;
  let toldAt = 0;
  const onBytes = (count, isDownloaded) => {
    done += count;
    if (!isDownloaded || Date.now() - toldAt < 100) return;
    toldAt = Date.now();
    postMessage(["part", [done, total]]);
  };
  // Each file that can be had is kept, so that another try has less to fetch.
  const results = await Promise.allSettled(
    sizes.map(async ([name]) => {
      const { content, keep } = await obtain(cache, `${folder}${name}.gzip`, onBytes);
      await keep();
      if (name.startsWith("llvm")) unpacked.set(folder + name, content);
      else beside[name] = new Uint8Array(content);
    }),
  );
  for (const { reason } of results) if (reason) throw reason;
  postMessage(["part", [total, total]]);
  if (clang) return;
  const script = await obtain(cache, `${folder}clang.js`, () => {});
  // The package takes the `fetch` that it finds, and asks it for its files as they are on npm.
  self.fetch = async (url) =>
    new Response(unpacked.get(String(url)), { headers: { "Content-Type": "application/wasm" } });
  const loaded = await import(`${folder}clang.js`);
  await script.keep();
  await loaded.runClang(null, {}, { fetchProgress() {} });
  unpacked.clear();
  clang = loaded;
}

async function run(tool, command, files) {
  const decoder = new TextDecoder();
  let said = "";
  const hear = (bytes) => (said += bytes ? decoder.decode(bytes, { stream: true }) : "");
  try {
    const made = await tool(command, files, { stdout: hear, stderr: hear, decodeASCII: false });
    return { said, program: made.program };
  } catch (error) {
    if (!(error instanceof clang.Exit)) throw error;
    return { said };
  }
}

function compile({ command, files }) {
  const tree = { ...beside };
  for (const [path, text] of Object.entries(files)) {
    const [first, second] = path.split("/");
    tree[first] = second ? { [second]: text } : text;
  }
  return run(clang.runClang, command, tree);
}

// A browser counts addresses from the start of the file, and DWARF from that of its code section.
function codeStart(program) {
  const CODE = 10;
  for (let at = 8; ; ) {
    const section = program[at++];
    let size = 0;
    for (let shift = 0, byte = 128; byte > 127; shift += 7) size |= ((byte = program[at++]) & 127) << shift;
    if (section === CODE) return at;
    at += size;
  }
}

async function locate({ program, addresses }) {
  const start = codeStart(program);
  const relative = addresses.map((address) => `0x${(address - start).toString(16)}`);
  return (await run(clang.runLLVM, ["symbolizer", "--obj=program", ...relative], { program })).said;
}

onmessage = async ({ data: [request, value] }) => {
  try {
    postMessage(["done", await { start, compile, locate }[request](value)]);
  } catch (error) {
    postMessage(["died", String(error?.message ?? error)]);
  }
};
