/** What PyScript loads in the worker in place of pyodide.mjs: Pyodide, with our packages fetched while it boots. */
import type * as Pyodide from "pyodide";
import "./noPyScriptStorage";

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

export const version = "tiltclock";

export async function loadPyodide(options: object): Promise<Pyodide.PyodideInterface> {
  const zipped = Object.entries(BUILT_PYTHON.zipped);
  const archive = (name: string) => `${SITE_PACKAGES}/${name}.zip`;
  const indexURL = locate(BUILT_PYTHON.pyodide);
  const env = { PYTHONOPTIMIZE: "2", PYTHONPATH: [SITE_PACKAGES, ...zipped.map(([name]) => archive(name))].join(":") };
  const [pyodide, numpy, ...zips] = await Promise.all([
    (import(`${indexURL}pyodide.mjs`) as Promise<typeof Pyodide>).then((module) =>
      module.loadPyodide({ ...options, indexURL, env }),
    ),
    download(BUILT_PYTHON.numpy),
    ...zipped.map(([, address]) => download(address)),
  ]);
  const files = pyodide.FS as { writeFile(path: string, data: Uint8Array): void };
  const install = (zip: ArrayBuffer | Uint8Array) => pyodide.unpackArchive(zip, "zip", { extractDir: SITE_PACKAGES });
  install(numpy);
  zipped.forEach(([name], index) => files.writeFile(archive(name), zips[index]!));
  pyodide.runPython("import sys; sys.path_importer_cache.clear()");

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

// pyodide-http drops urllib's timeout, and a blocking request that hangs would take the worker with it.
globalThis.XMLHttpRequest = class extends XMLHttpRequest {
  constructor() {
    super();
    this.timeout = REQUEST_TIMEOUT_MS;
  }
};
