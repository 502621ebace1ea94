import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["src/**/*.test.ts"], unstubGlobals: true, testTimeout: 60_000 },
  define: { BUILT_ASSETS: "{}" },
  assetsInclude: ["**/*.py"],
});
