import assert from "node:assert/strict";
import { test } from "node:test";
import { badgeOf } from "../../../public/js/mechanics/boss/art.js";

test("a villain whom the host has renamed wears his own initials", () => {
  assert.deepEqual(["FrankenPHP", "Count Deadline", "Кощей", "🎃 King"].map(badgeOf), ["php", "CD", "К", "🎃K"]);
});
