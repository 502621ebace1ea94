import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["src/**/*.test.ts"], unstubGlobals: true },
  assetsInclude: ["**/*.py"],
});
