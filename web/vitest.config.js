import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["src/**/*.test.ts"], unstubGlobals: true },
  define: { BUILT_ASSETS: "{}" },
  assetsInclude: ["**/*.py"],
});
