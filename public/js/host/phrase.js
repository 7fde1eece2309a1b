import { h } from "../dom.js";
import { onLanguage, t } from "../i18n.js";

/** Run `render` now and after each change of language. @param {() => unknown} render */
export function inEveryLanguage(render) {
  onLanguage(render);
  render();
}

/** Text that follows the language. It is never collected, so it suits what is built once. @param {string} key */
export function phrase(key) {
  const node = document.createTextNode("");
  inEveryLanguage(() => (node.data = t(key)));
  return node;
}

export function logo() {
  const owl = h("img", { src: "static/favicon.svg", alt: "" });
  return h("h1", { class: "logo", "aria-label": "Hellowin" }, "Hell", owl, "win");
}
