// esbuild cuts shared code into a chunk for each set of lazy modules that use it, and small chunks compress badly.
import { dirname, join, relative } from "node:path";

/**
 * Make every lazy module import `first`, which is always loaded before it, so that all of that stays in one chunk.
 * @param {string} first @returns {import("esbuild").Plugin}
 */
export const oneChunk = (first) => ({
  name: "one-chunk",
  setup(build) {
    build.onResolve({ filter: /^\./ }, async ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      const found = await build.resolve(path, { kind: "import-statement", resolveDir });
      return { errors: found.errors, path: relative(dirname(first), found.path), namespace: "lazy" };
    });
    build.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: `import ${JSON.stringify(first)}; export * from ${JSON.stringify(join(dirname(first), path))};`,
      resolveDir: dirname(first),
    }));
  },
});
