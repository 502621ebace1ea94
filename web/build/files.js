// Where the build reads and writes, and how it names what it writes.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, extname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";

export const WEB = fileURLToPath(new URL("..", import.meta.url));
export const ROOT = join(WEB, "..");
export const DIST = join(ROOT, "dist");
export const CACHE = join(ROOT, ".cache");

/** @param {...string} path */
export const installed = (...path) => join(WEB, "node_modules", ...path);

/** @param {(string | Uint8Array)[]} contents */
export function digest(contents) {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content);
  return hash.digest("hex").slice(0, 12);
}

/** Every file at or under a path, in a fixed order. @param {string} path @returns {string[]} */
export function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => name !== "__pycache__");
  return names.sort().flatMap((name) => filesIn(join(path, name)));
}

/** A file's address, relative to the page. @param {string} path */
export const addressOf = (path) => relative(DIST, path).replaceAll("\\", "/");

/** Write a file of the site and return its address. @param {string} address @param {string | Uint8Array} content */
export function write(address, content) {
  mkdirSync(dirname(join(DIST, address)), { recursive: true });
  writeFileSync(join(DIST, address), content);
  return address;
}

/** Write an asset under a name that changes with its content. @param {string} name @param {string | Uint8Array} content */
export const writeHashed = (name, content) =>
  write(`assets/${name.slice(0, -extname(name).length)}-${digest([content])}${extname(name)}`, content);

/**
 * Write files that find each other by name into a folder whose name changes with their content.
 * @param {string} name @param {Record<string, string | Uint8Array>} files
 */
export function writeHashedFolder(name, files) {
  const folder = `assets/${name}-${digest(Object.values(files))}/`;
  for (const [file, content] of Object.entries(files)) write(folder + file, content);
  return folder;
}

/** @param {string} folder @param {string[]} names */
export const readAll = (folder, names) =>
  Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))]));
