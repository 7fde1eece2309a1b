import { h } from "../dom.js";
import { language, LANGUAGES, onLanguage, setLanguage, t } from "../i18n.js";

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

/** A button that names the next language, and switches to it. It says so itself if the words cannot be fetched. */
export function languageButton() {
  const button = h("button", { type: "button", id: "language", onclick });

  async function onclick() {
    if (!(await setLanguage(button.lang))) button.textContent = t("host.language.failed");
  }

  inEveryLanguage(() => {
    const codes = Object.keys(LANGUAGES);
    button.lang = codes[(codes.indexOf(language()) + 1) % codes.length];
    button.textContent = LANGUAGES[button.lang];
  });
  return button;
}

export function logo() {
  const owl = h("img", { src: "static/favicon.svg", alt: "" });
  return h("h1", { class: "logo", "aria-label": "Hellowin" }, "Hell", owl, "win");
}
