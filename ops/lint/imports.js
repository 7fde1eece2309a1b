// ESLint's rules on what the pages' modules import. An import for a type in JSDoc counts as any other.

import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join, posix, relative, resolve, sep } from "node:path";

const IMPORT = /(?<!`.*)\b(?:from |import |import\()"(\.[^"]*\.js)"/g; // but for an example in a comment
const API = /^(api\/[\w-]+|wire)\.js$/;

/** The folder with the mechanic's `index.js`. */
function mechanicFolder(path) {
  const folder = dirname(path);
  return folder === path || existsSync(join(folder, "index.js")) ? folder : mechanicFolder(folder);
}

function declaredUses(folder) {
  const [, list = "[]"] = /^ {2}uses: (\[.*\]),$/m.exec(readFileSync(join(folder, "index.js"), "utf8")) ?? [];
  return JSON.parse(list);
}

/** A rule that reports each import of which `faultOf(address, file)` has something to say. */
const rule = (faultOf) => ({
  create: ({ sourceCode, filename, report }) => ({
    Program() {
      for (const { 1: address, index } of sourceCode.text.matchAll(IMPORT)) {
        const message = faultOf(address, filename);
        if (message) report({ loc: sourceCode.getLocFromIndex(index), message });
      }
    },
  }),
});

/** A plug-in's files are served from `mechanics/<name>/` too, wherever they are kept. */
function outsideTheApi(address, file) {
  const folder = mechanicFolder(file);
  const servedFrom = posix.join("mechanics", basename(folder), ...relative(folder, dirname(file)).split(sep));
  const target = posix.join(servedFrom, address);
  const allowed = [basename(folder), ...declaredUses(folder)].some((name) => target.startsWith(`mechanics/${name}/`));
  return !allowed && !API.test(target) && `A mechanic imports only api/, wire.js, its own folder and those that it \`uses\`, not ${target}.`;
}

function intoAMechanic(address, file) {
  return /[\\/]mechanics[\\/][\w-]+[\\/]/.test(resolve(dirname(file), address)) && "Only the registry imports a mechanic.";
}

const imported = new Map();

function importsOf(file) {
  const text = () => (existsSync(file) ? readFileSync(file, "utf8") : "");
  if (!imported.has(file)) imported.set(file, [...text().matchAll(IMPORT)].map(([, address]) => resolve(dirname(file), address)));
  return imported.get(file);
}

function inACycle(address, file) {
  const start = resolve(dirname(file), address);
  const trails = new Map([[start, [start]]]);
  for (const [reached, trail] of trails) {
    if (reached === file) return `It leads back here: ${trail.map((it) => relative(dirname(file), it)).join(" → ")}.`;
    for (const next of importsOf(reached)) if (!trails.has(next)) trails.set(next, [...trail, next]);
  }
}

export default { rules: { "only-the-api": rule(outsideTheApi), "no-mechanic": rule(intoAMechanic), "no-cycle": rule(inACycle) } };
