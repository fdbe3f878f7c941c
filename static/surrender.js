// What every worker does before it runs a solution: it gives up the network and storage.

const SURRENDERED = [
  "fetch", "XMLHttpRequest", "WebSocket", "WebSocketStream", "WebTransport", "EventSource",
  "importScripts", "Worker", "SharedWorker", "BroadcastChannel", "FontFace", "fonts",
  "Notification", "navigator", "indexedDB", "caches", "cookieStore", "webkitRequestFileSystem",
  "webkitRequestFileSystemSync", "webkitResolveLocalFileSystemURL",
  "webkitResolveLocalFileSystemSyncURL", "eval",
];

export function surrender() {
  for (let scope = self; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of SURRENDERED) delete scope[name];
  }
  // import() cannot be deleted, so close every way of turning text into code that could call it.
  self.Function = Object.assign(function () {}, { prototype: Function.prototype });
  for (const kind of [function () {}, async function () {}, function* () {}, async function* () {}]) {
    Object.defineProperty(Object.getPrototypeOf(kind), "constructor", { value: undefined });
  }
  for (const name of ["setTimeout", "setInterval"]) {
    const plain = self[name].bind(self);
    for (let scope = self; scope; scope = Object.getPrototypeOf(scope)) delete scope[name];
    self[name] = (task, ...rest) => plain(() => task(), ...rest);
  }
}
