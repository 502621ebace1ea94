/** What PyScript loads in the worker in place of pyodide.mjs: Pyodide, with our packages fetched while it boots. */
import { loadPyodide as loadBarePyodide, type PyodideInterface } from "pyodide";
import { denyPyScriptStorage } from "./noPyScriptStorage";

declare const BUILT_PYTHON: {
  pyodide: string;
  numpy: string;
  zipped: Record<string, string>;
  onDemand: Record<string, string>;
};

const SITE_PACKAGES = "/packages";
const REQUEST_TIMEOUT_MS = 20_000;

const locate = (address: string) => new URL(`../${address}`, import.meta.url).href;

async function download(address: string): Promise<Uint8Array> {
  const response = await fetch(locate(address));
  if (!response.ok) throw new Error(`${address}: HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Pyodide does not pass on every file that fails to load: for some it only logs, and PyScript waits for ever. */
const loadFailure = new Promise<never>((_, reject) => {
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    reject(new Error(String(event.reason)));
  });
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...source) => {
    const instance = instantiate(...source);
    instance.catch(reject);
    return instance;
  };
});

export const version = "tiltclock";

export async function loadPyodide(options: object): Promise<PyodideInterface> {
  const zipped = Object.entries(BUILT_PYTHON.zipped).map(([name, address]) => ({ path: `/${name}.zip`, address }));
  let packages: Promise<Uint8Array[]> | undefined;
  const starting = loadBarePyodide({
    ...options,
    indexURL: locate(BUILT_PYTHON.pyodide),
    env: { PYTHONOPTIMIZE: "2" },
    // The interpreter has the connection to itself. The packages then arrive while it starts.
    fsInit() {
      packages = Promise.all([BUILT_PYTHON.numpy, ...zipped.map(({ address }) => address)].map(download));
      return Promise.resolve();
    },
  });
  const pyodide = await Promise.race([starting, loadFailure]);
  const [numpy, ...zips] = await packages!;
  const files = pyodide.FS as { writeFile(path: string, data: Uint8Array): void };
  const install = (zip: ArrayBuffer | Uint8Array) => pyodide.unpackArchive(zip, "zip", { extractDir: SITE_PACKAGES });
  install(numpy!);
  zipped.forEach(({ path }, index) => files.writeFile(path, zips[index]!));
  // These go first, ahead of the uncompiled copy of `pyscript` that PyScript is about to write.
  pyodide.runPython(`import sys; sys.path[:0] = ${JSON.stringify([SITE_PACKAGES, ...zipped.map(({ path }) => path)])}`);

  /** Blocks, because Python's `import` cannot wait. False for a name that is not ours. */
  function fetchPackage(name: string): boolean {
    const address = BUILT_PYTHON.onDemand[name];
    if (!address) return false;
    const request = new XMLHttpRequest();
    request.open("GET", locate(address), false);
    request.responseType = "arraybuffer";
    request.send();
    if (request.status !== 200) throw new Error(`${address}: HTTP ${request.status}`);
    install(request.response as ArrayBuffer);
    return true;
  }
  Object.assign(globalThis, { fetchPackage, pyodide }); // `pyodide` is for benchmarks and the debugger
  return pyodide;
}

denyPyScriptStorage();

// pyodide-http drops urllib's timeout, and a blocking request that hangs would take the worker with it.
globalThis.XMLHttpRequest = class extends XMLHttpRequest {
  constructor() {
    super();
    this.timeout = REQUEST_TIMEOUT_MS;
  }
};
