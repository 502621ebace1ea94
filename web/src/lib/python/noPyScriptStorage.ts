/**
 * PyScript opens databases of its own as it starts, on the page and in the worker, and fails where storage is refused.
 * We use none of them and promise to store nothing, so it gets empty ones that exist only here.
 */

function succeed(result: unknown) {
  const request: { onsuccess?: (event: unknown) => void } = {};
  queueMicrotask(() => request.onsuccess?.({ target: { result } }));
  return request as IDBOpenDBRequest;
}

const emptyStore = { getAllKeys: () => succeed([]) };
const emptyDatabase = { transaction: () => ({ objectStore: () => emptyStore }), close() {} };

/** Call it before PyScript starts, once on the page and once in the worker. */
export function denyPyScriptStorage(): void {
  const open = indexedDB.open.bind(indexedDB);
  indexedDB.open = (name, ...version) => (name.startsWith("IDBMap/") ? succeed(emptyDatabase) : open(name, ...version));
}
