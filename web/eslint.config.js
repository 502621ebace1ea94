import js from "@eslint/js";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import { defineConfig } from "eslint/config";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript-eslint";

/**
 * The layers inside a folder, lowest first. Each may import only those before it. Whatever is not listed sits on top:
 * such a folder (a tab, say) may import the listed ones and no other, and no folder may import such a file.
 */
const LAYERS = {
  src: ["lib", "data", "tabs"],
  "src/lib": [
    "failure.ts",
    "assets.ts",
    "pages.ts",
    "route.ts",
    "scroll.ts",
    "download.ts",
    "count.ts",
    "sleep.ts",
    "net",
    "python",
    "ui",
    "charts",
    "board",
  ],
  "src/data": ["params.ts", "player", "sources", "report", "engine", "limit", "practice"],
  "src/tabs": ["shared"],
  "src/tabs/frame": ["search"],
  "src/tabs/games": ["shared", "list"],
  "src/tabs/improve": ["calculator", "mistakes"],
};

/** The only modules that may do work when they are loaded: the page's, the Python worker's and the service worker's. */
const ENTRY_POINTS = ["src/main.tsx", "src/lib/python/runtime.ts", "src/data/engine/worker.ts", "src/offline/sw.ts"];

/** The rule above as zones of `no-restricted-paths`, for a folder and every folder under it. */
function zonesIn(folder) {
  const layers = LAYERS[folder] ?? [];
  const entries = readdirSync(join(import.meta.dirname, folder), { withFileTypes: true });
  const folders = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  const zones = [...new Set([...layers, ...folders])].map((name) => ({
    target: `${folder}/${name}`,
    from: folder,
    except: [name, ...(layers.includes(name) ? layers.slice(0, layers.indexOf(name)) : layers)],
    message: `It is not below ${folder}/${name}. Move what both need down a layer (LAYERS in eslint.config.js).`,
  }));
  return [...zones, ...folders.flatMap((name) => zonesIn(`${folder}/${name}`))];
}

const STARTS_WORK =
  /^(effect|subscribe|addEventListener|matchMedia|fetch|set(Timeout|Interval)|getItem|openDB|Worker)$/;

const WORK_ON_IMPORT = [
  "Program > :statement:not(:declaration)",
  "ImportDeclaration[specifiers.length=0]:not([source.value=/\\.css$/])",
  "AwaitExpression:not(:function *)",
  `:matches(CallExpression, NewExpression):matches([callee.name=${STARTS_WORK}], [callee.property.name=${STARTS_WORK}]):not(:function *, ClassBody *)`,
].map((selector) => ({ selector, message: "No work starts on import. Export a function, and call it from main.tsx." }));

/** What the types allow but Safari 16.4, the oldest browser that runs Pyodide, lacks. */
const TOO_NEW = [
  ...["AbortSignal.any", "URL.canParse", "URL.parse", "Response.json"].map((name) => name.split(".")),
  ...["checkVisibility", "showPopover", "togglePopover", "startViewTransition", "requestIdleCallback"].map((name) => [
    undefined,
    name,
  ]),
].map(([object, property]) => ({ object, property, message: "Safari 16.4 does not have it." }));

export default defineConfig(
  js.configs.recommended,
  // tsc checks the names in the build scripts.
  { files: ["build/*.js"], rules: { "no-undef": "off" } },
  {
    files: ["src/**/*.{ts,tsx}"],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts", ".tsx"],
      "import-x/resolver-next": [createNodeResolver({ extensions: [".ts", ".tsx"] })],
    },
    rules: {
      "import-x/no-restricted-paths": ["error", { basePath: import.meta.dirname, zones: zonesIn("src") }],
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      // The two rules above pass over any import that they cannot resolve.
      "import-x/no-unresolved": ["error", { ignore: ["^[^.]"] }],
    },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    ignores: ["**/*.test.ts"],
    rules: {
      "no-restricted-properties": ["error", ...TOO_NEW],
      "no-restricted-imports": [
        "error",
        { patterns: [{ group: ["**/player/*"], message: "A player's state has one door: import from data/player." }] },
      ],
      "no-restricted-globals": ["error", "requestIdleCallback", "scheduler"],
    },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    ignores: [...ENTRY_POINTS, "**/*.test.ts"],
    rules: { "no-restricted-syntax": ["error", ...WORK_ON_IMPORT] },
  },
);
