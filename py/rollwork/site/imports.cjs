// Prints these files and all that they import as they load. Run it in `node_modules`.
// Usage: node imports.cjs FILE...

const esbuild = require(`${process.cwd()}/esbuild-wasm`);

// What is imported on demand is an optional part, such as PyScript's terminal, which we never use.
const setup = ({ onResolve }) => onResolve({ filter: /./ }, ({ kind }) => (kind === "dynamic-import" ? { external: true } : null));

esbuild
  .build({
    entryPoints: process.argv.slice(2).map((name) => `./${name}`),
    plugins: [{ name: "static imports", setup }],
    packages: "external",
    loader: { ".wasm": "empty" },
    bundle: true,
    format: "esm",
    outdir: "unused",
    write: false,
    metafile: true,
  })
  .then(({ metafile }) => console.log(Object.keys(metafile.inputs).join("\n")));
