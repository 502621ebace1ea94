/** Files that the page loads by address. The build names them by their content. */
declare const BUILT_ASSETS: Record<"pyscript" | "runtime" | "stockfish", string>;

export const ASSETS = Object.fromEntries(
  Object.entries(BUILT_ASSETS).map(([name, address]) => [name, new URL(address, document.baseURI).href]),
) as typeof BUILT_ASSETS;
