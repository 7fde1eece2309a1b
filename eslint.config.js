import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";
import imports from "./ops/lint/imports.js";

const TOO_NEW = "Safari 15 does not have it.";
const NEEDS_HTTPS = "It is missing on a plain-http address.";
const MARKUP = "Players' text must stay text: build elements with h().";

export default [
  { files: ["**/*.js"], ...js.configs.recommended },
  {
    files: ["**/*.js"],
    rules: {
      eqeqeq: ["error", "smart"],
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["public/**/*.js", "examples/**/*.js"],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    plugins: { compat, imports },
    // `polyfills` names what the code looks for before it uses it.
    settings: { browsers: ["safari 15", "ios_saf 15"], polyfills: ["navigator.wakeLock", "document.fullscreenEnabled"] },
    rules: {
      "compat/compat": "error",
      "imports/no-cycle": "error",
      "no-restricted-globals": [
        "error",
        ...["structuredClone", "OffscreenCanvas", "requestIdleCallback"].map((name) => ({ name, message: TOO_NEW })),
      ],
      "no-restricted-properties": [
        "error",
        ...["roundRect", "findLast", "toSorted", "showModal"].map((property) => ({ property, message: TOO_NEW })),
        ...["randomUUID", "subtle"].map((property) => ({ object: "crypto", property, message: NEEDS_HTTPS })),
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: MARKUP })),
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "StaticBlock", message: TOO_NEW },
        { selector: "Literal[regex.pattern=/\\(\\?<[=!]/]", message: TOO_NEW },
      ],
    },
  },
  {
    files: ["public/js/mechanics/*/**/*.js", "examples/**/*.js"],
    rules: { "imports/only-the-api": "error" },
  },
  {
    // A theme redraws what mechanics show.
    files: ["public/js/**/*.js"],
    ignores: ["public/js/mechanics/*/**", "public/js/mechanics/registry.js", "public/js/themes/*/**"],
    rules: { "imports/no-mechanic": "error" },
  },
  {
    files: ["public/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      // What every browser had by 2021, the year of Safari 15. A page stays usable without the exceptions.
      "css/use-baseline": [
        "error",
        {
          available: 2021,
          allowAtRules: ["page"],
          allowSelectors: ["focus-visible", "has"],
          allowProperties: [
            ...["accent-color", "color-scheme", "outline", "overscroll-behavior", "print-color-adjust", "resize"],
            ...["scrollbar-color", "scrollbar-width", "text-wrap", "user-select"],
          ],
          allowPropertyValues: { "align-content": ["start", "safe"], "align-self": ["start", "end"], "overflow-wrap": ["anywhere"] },
        },
      ],
    },
  },
  {
    // It has to run in the very browsers that cannot run the rest.
    files: ["public/js/boot.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
  { files: ["ops/**/*.js", "tests/**/*.js"], languageOptions: { globals: globals.node } },
];
