// Writes the whole site to dist/. Everything under assets/ is named by its content, so releases cannot mix.
import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import {
  addressOf,
  DIST,
  filesIn,
  installed,
  readAll,
  ROOT,
  WEB,
  write,
  writeHashed,
  writeHashedFolder,
} from "./files.js";
import { notices } from "./notices.js";
import { oneChunk } from "./oneChunk.js";
import { writePython } from "./python.js";

const ENGINE = "stockfish-19-lite-single";

/**
 * Bundle one entry point and return the addresses of its script and style sheet.
 * @param {string} entry @param {Record<string, unknown>} constants @param {import("esbuild").BuildOptions} [options]
 */
async function bundle(entry, constants, options = {}) {
  const { metafile } = await build({
    absWorkingDir: WEB,
    entryPoints: [entry],
    outdir: join(DIST, "assets"),
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    loader: { ".woff2": "file", ".py": "text" },
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    format: "esm",
    target: "es2022",
    bundle: true,
    minify: true,
    logLevel: "warning",
    ...options,
    metafile: true,
  });
  const found = Object.entries(metafile.outputs).find(([, output]) => output.entryPoint === entry);
  if (!found) throw new Error(`${entry} produced nothing`);
  const [script, { cssBundle, imports }] = found;
  const address = (/** @type {string} */ path) => addressOf(join(WEB, path));
  const chunks = imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => address(path));
  return { script: address(script), style: cssBundle ? address(cssBundle) : "", chunks };
}

/** @type {import("esbuild").Plugin} */
const withoutLazyModules = {
  name: "without-lazy-modules",
  setup: (build) =>
    build.onResolve({ filter: /./ }, ({ kind }) => (kind === "dynamic-import" ? { external: true } : null)),
};

/** PyScript's core and the plug-ins that it always loads, without its editor and terminal. */
function writePyScript() {
  const folder = installed("@pyscript", "core", "dist");
  const needed = /[\\/]((?:core|deprecations-manager|donkey|error|py-editor|py-game|py-terminal)(?:-[\w-]{8})?\.js)$/;
  const names = filesIn(folder).flatMap((path) => needed.exec(path)?.[1] ?? []);
  const address = writeHashedFolder("pyscript", readAll(folder, names));
  return { core: `${address}core.js`, files: names.map((name) => address + name) };
}

/** Stockfish looks for its WebAssembly under the name of the worker's script, which is ours. */
async function writeEngine() {
  const { outputFiles } = await build({
    entryPoints: [join(WEB, "src", "data", "engine", "worker.ts")],
    define: { BUILT_ENGINE: JSON.stringify(`${ENGINE}.js`) },
    target: "es2022",
    bundle: true,
    minify: true,
    write: false,
  });
  return writeHashedFolder("stockfish", {
    "stockfish.js": outputFiles.map(({ text }) => text).join(""),
    "stockfish.wasm": readFileSync(installed("stockfish", "bin", `${ENGINE}.wasm`)),
    ...readAll(installed("stockfish", "bin"), [`${ENGINE}.js`]),
  });
}

rmSync(DIST, { recursive: true, force: true });
cpSync(join(WEB, "public"), DIST, { recursive: true });
write("LICENSE.txt", readFileSync(join(ROOT, "LICENSE")));
write("THIRD-PARTY-NOTICES.txt", await notices());

const python = await writePython();
const engine = await writeEngine();
const pyscript = writePyScript();
const assets = {
  pyscript: pyscript.core,
  runtime: (await bundle("src/lib/python/runtime.ts", { BUILT_PYTHON: python }, { external: ["node:*", "ws"] })).script,
  stockfish: `${engine}stockfish.js`,
};
const app = await bundle(
  "src/main.tsx",
  { BUILT_ASSETS: assets },
  { splitting: true, plugins: [oneChunk(join(WEB, "src", "App.tsx"))] },
);

// The page's style sheet holds the styles of every chunk, which esbuild also writes out one by one.
for (const file of filesIn(DIST)) if (file.endsWith(".css") && addressOf(file) !== app.style) rmSync(file);

// The form waits only for the styles of what is not loaded lazily. `lib/ui/styles.ts` fetches the whole sheet.
const first = await bundle("src/main.tsx", {}, { entryNames: "first-[hash]", plugins: [withoutLazyModules] });
rmSync(join(DIST, first.script));

/** @type {Record<string, string>} */
const slots = {
  firstStyle: first.style,
  script: app.script,
  style: app.style,
  preloads: [...app.chunks, ...pyscript.files].map((chunk) => `<link rel="modulepreload" href="${chunk}" />`).join(""),
  // Link previews need an absolute address, which only the publisher knows.
  site: process.env.TILTCLOCK_SITE_URL?.replace(/\/?$/, "/") ?? "",
};
const page = readFileSync(join(WEB, "index.html"), "utf8").replace(/\{\{(\w+)\}\}/g, (_, name) => slots[name] ?? "");
const offlinePage = writeHashed("index.html", page);
write("index.html", page);

const files = filesIn(DIST).map(addressOf);
const release = { page: offlinePage, files: files.filter((file) => file.startsWith("assets/")), engine };
await bundle("src/offline/sw.ts", { BUILT_RELEASE: release }, { outdir: DIST, entryNames: "sw", format: "iife" });
console.log(`Wrote ${files.length + 1} files to dist/`);
