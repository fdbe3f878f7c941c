// Large downloads that few visitors need: a compiler, or Java. Each is a folder whose name depends
// on its contents, with a `sizes.json` that lists its gzipped files. They are kept for offline use.

const download = fetch.bind(self); // A worker may go on to replace it.

export class Downloads {
  // `kind` begins the folder's name. The service worker knows these caches too, and answers the
  // import of a script from them.
  static async open(kind, folder) {
    const downloads = Object.assign(new Downloads(), { folder });
    try {
      const cache = await caches.open(`rollwork-${kind}:${new URL("..", folder).pathname}`);
      for (const request of await cache.keys()) {
        if (!request.url.startsWith(folder)) await cache.delete(request);
      }
      downloads.cache = cache;
    } catch {} // With no storage, it still works for this visit.
    return downloads;
  }

  // The files that are wanted, unpacked, by name. `report` hears the bytes done, and in all.
  async files(isWanted, report) {
    const list = await this.#obtain("sizes.json");
    const listed = Object.entries(JSON.parse(new TextDecoder().decode(list.content)));
    await list.keep();
    const sizes = listed.filter(([name]) => isWanted(name));
    const total = sizes.reduce((sum, [, size]) => sum + size, 0);
    let done = 0;
    let toldAt = 0;
    const onBytes = (count, isDownloaded) => {
      done += count;
      if (!isDownloaded || Date.now() - toldAt < 100) return;
      toldAt = Date.now();
      report([done, total]);
    };
    // Each file that can be had is kept, so that another try has less to fetch.
    const results = await Promise.allSettled(
      sizes.map(async ([name]) => {
        const { content, keep } = await this.#obtain(`${name}.gzip`, onBytes);
        await keep();
        return [name, content];
      }),
    );
    for (const { reason } of results) if (reason) throw reason;
    report([total, total]);
    return new Map(results.map(({ value }) => value));
  }

  // A script is kept once it has been imported, which shows it to be whole.
  async module(name) {
    const script = await this.#obtain(name);
    const loaded = await import(this.folder + name);
    await script.keep();
    return loaded;
  }

  // A file is kept only once gzip's checksum has shown it to be whole, and is dropped if it is not.
  async #obtain(name, onBytes = () => {}) {
    const url = this.folder + name;
    const kept = await this.cache?.match(url);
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
    if (name.endsWith(".gzip")) stream = stream.pipeThrough(new DecompressionStream("gzip"));
    const content = await new Response(stream).arrayBuffer().catch(async (error) => {
      await this.cache?.delete(url);
      throw error;
    });
    const keep = async () => {
      if (kept) return;
      const headers = { "Content-Type": response.headers.get("Content-Type") };
      // With no room to keep it, it still works for this visit.
      await this.cache?.put(url, new Response(new Blob(chunks), { headers })).catch(() => {});
    };
    return { content, keep };
  }
}
