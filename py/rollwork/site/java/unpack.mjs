// Unpacks a .tar.zst in Pyodide, whose Python reads Zstandard. Python 3.11 and Node 20 do not.
// Usage: node unpack.mjs PYODIDE_FOLDER FOLDER ARCHIVE_IN_IT

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, folder, archive] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
const pyodide = await loadPyodide({ env: { ARCHIVE: archive } });
pyodide.mountNodeFS("/job", folder);
pyodide.runPython(`
import os, tarfile
with tarfile.open("/job/" + os.environ["ARCHIVE"], "r|zst") as archive:
    archive.extractall("/job", filter="data")
`);
