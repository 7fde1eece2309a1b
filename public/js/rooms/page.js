// What the two pages share: a language, a heading, and drawing again when the language changes.
import { h } from "../dom.js";
import { addWords, language, LANGUAGES, loadLanguage, onLanguage, setLanguage, t } from "../i18n.js";
import { ignoreDoubleTaps } from "../panel/double-tap.js";
import words from "./words.js";

/** @param {string} className @param {() => (Node | false)[]} content @returns {Promise<() => void>} draws it again */
export async function startPage(className, content) {
  addWords(words);
  ignoreDoubleTaps();
  await loadLanguage({ inRoom: false });
  const main = h("main", { class: className });
  const draw = () => main.replaceChildren(heading(), ...content().filter((part) => part !== false));
  onLanguage(draw);
  draw();
  document.body.append(main);
  document.documentElement.toggleAttribute("data-started", true);
  return draw;
}

function heading() {
  const options = Object.entries(LANGUAGES).map(([code, name]) => h("option", { value: code, selected: code === language() }, name));
  const choice = h("select", { "aria-label": t("rooms.language"), onChange: () => setLanguage(choice.value) }, options);
  return h("header", null, h("span", { class: "logo" }, "Hellowin"), choice);
}

/** A form that sends nothing by itself. @param {() => unknown} submit @param {(Node | false)[]} parts */
export function form(submit, ...parts) {
  /** @param {Event} event */
  const onSubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return h("form", { class: "card", onSubmit }, parts);
}

/** @param {string} key @param {HTMLElement} input */
export const labelled = (key, input) => h("label", null, t(key), input);
