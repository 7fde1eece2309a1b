import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const root = new URL("../../../public/", import.meta.url);
const paths = readdirSync(root, { recursive: true }).filter((path) => /\.(js|css|html)$/.test(path));
const read = (path) => readFileSync(new URL(path, root), "utf8");

test("every address is relative to the page's folder", () => {
  assert.deepEqual(paths.filter((path) => /["'`(]\/(static|api|ws|panel|screen)\b|href="\/"/.test(read(path))), []);
});
