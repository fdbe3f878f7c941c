// Run in a folder where the compiler is unpacked as `package`: `node precompile.mjs`, with a JSON object
// on stdin that holds the sources, and the command that makes each file to write.

import { appendFileSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { runClang } = await import(pathToFileURL("package/gen/bundle.js"));
await runClang(null, {}, { fetchProgress() {} });

const { files, commands } = JSON.parse(readFileSync(0, "utf8"));
for (const [name, command] of Object.entries(commands)) {
  // Through stdout: the compiler's own file system copies the whole file at each write.
  await runClang([...command, "-o", "-"], files, {
    stdout: (bytes) => bytes && appendFileSync(name, bytes),
    stderr: (bytes) => bytes && process.stderr.write(bytes),
  }).catch(() => process.exit(1));
}
