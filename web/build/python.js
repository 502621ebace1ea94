// The Python side of the site: Pyodide, and the packages that it runs, compiled by Pyodide itself.
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, renameSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { loadPyodide } from "pyodide";
import { CACHE, digest, filesIn, installed, readAll, ROOT, WEB, writeHashed, writeHashedFolder } from "./files.js";

const PACKER = readFileSync(join(WEB, "build", "pack.py"), "utf8");
const LOCK = JSON.parse(readFileSync(installed("pyodide", "pyodide-lock.json"), "utf8"));

/** @type {Promise<import("pyodide").PyodideInterface> | undefined} */
let booted;

/**
 * Run a function of pack.py on a file or folder, or take its result from the cache.
 * @param {string} task @param {string} source @param {...string} options
 */
async function packer(task, source, ...options) {
  const inputs = [installed("pyodide", "package.json"), ...filesIn(source)];
  const contents = inputs.flatMap((path) => [basename(path), readFileSync(path)]);
  const key = digest([task, ...options, PACKER, ...contents]);
  const cached = join(CACHE, "packed", key);
  if (!existsSync(cached)) {
    const pyodide = await (booted ??= loadPyodide());
    const draft = `${key}.${process.pid}`;
    mkdirSync(dirname(cached), { recursive: true });
    pyodide.mountNodeFS(`/in/${key}`, realpathSync(dirname(source)));
    pyodide.mountNodeFS(`/out/${key}`, realpathSync(dirname(cached)));
    pyodide.runPython(PACKER);
    pyodide.globals.get(task)(`/in/${key}/${basename(source)}`, `/out/${key}/${draft}`, ...options);
    renameSync(join(dirname(cached), draft), cached);
  }
  return readFileSync(cached);
}

const wheelFiles = () => readdirSync(join(CACHE, "wheels")).sort();

/** @param {string} name of a package, or of a part of one @param {string} part */
async function packWheel(name, part = "") {
  const file = wheelFiles().find((wheel) => wheel.startsWith(`${name.split(".")[0]}-`)) ?? name;
  return writeHashed(`${name}.zip`, await packer("pack", join(CACHE, "wheels", file), part));
}

export async function writePython() {
  const library = join(ROOT, "pylib", "tiltclock");
  return {
    pyodide: writeHashedFolder("pyodide", {
      ...readAll(installed("pyodide"), ["pyodide.asm.mjs", "pyodide.asm.wasm"]),
      "pyodide-lock.json": JSON.stringify({ ...LOCK, packages: {} }),
      "python_stdlib.zip": await packer("pack", installed("pyodide", "python_stdlib.zip")),
    }),
    numpy: await packWheel("numpy", "(?!numpy/random/)"),
    zipped: {
      tiltclock: writeHashed("tiltclock.zip", await packer("pack", library)),
      pyscript: writeHashed("pyscript.zip", await packer("pack", installed("@pyscript/core/src/stdlib/pyscript"))),
      tzdata: await packWheel("tzdata"),
    },
    onDemand: {
      "numpy.random": await packWheel("numpy.random", "numpy/random/"),
      chess: await packWheel("chess"),
      pyodide_http: await packWheel("pyodide_http"),
      fsrs: await packWheel("fsrs"),
      typing_extensions: await packWheel("typing_extensions"),
    },
  };
}

/** Each wheel's name and version, with its licence texts. @returns {Promise<[string, string][]>} */
export async function wheelLicences() {
  /** @type {[string, string][]} */
  const found = [];
  for (const file of wheelFiles()) {
    const text = await packer("licences", join(CACHE, "wheels", file));
    found.push([`${file.split("-", 2).join(" ")} (PyPI)`, text.toString()]);
  }
  return found;
}
