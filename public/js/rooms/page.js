// What the two pages share: a language, a heading, and drawing again when the language changes.
import { h } from "../dom.js";
import { addSection, loadLanguage, onLanguage, t } from "../i18n.js";
import { languageChoice } from "../language-choice.js";
import { ignoreDoubleTaps } from "../panel/double-tap.js";

/** @param {string} className @param {() => (Node | false)[]} content @returns {Promise<() => void>} draws it again */
export async function startPage(className, content) {
  ignoreDoubleTaps();
  await Promise.all([addSection(new URL("./lang/", import.meta.url)), loadLanguage({ inRoom: false })]);
  const heading = h("header", null, h("span", { class: "logo" }, "Hellowin"), languageChoice());
  const main = h("main", { class: className });
  const draw = () => main.replaceChildren(heading, ...content().filter((part) => part !== false));
  onLanguage(draw);
  draw();
  document.body.append(main);
  document.documentElement.toggleAttribute("data-started", true);
  return draw;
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
