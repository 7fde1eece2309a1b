import js from "@eslint/js";
import globals from "globals";

const TOO_NEW = "Safari 15 does not have it.";
const NEEDS_HTTPS = "It is missing on a plain-http address.";
const MARKUP = "Players' text must stay text: build elements with h().";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["public/**/*.js"],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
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
    // It has to run in the very browsers that cannot run the rest.
    files: ["public/js/boot.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
  { files: ["ops/**/*.js", "tests/**/*.js"], languageOptions: { globals: globals.node } },
];
