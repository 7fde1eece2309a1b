import { h, setText } from "./dom.js";
import { language, LANGUAGES, onLanguage, setLanguage, t } from "./i18n.js";

/** A list of the languages, and a line that says so if the chosen one cannot be fetched. */
export function languageChoice() {
  const problem = h("p", { "aria-live": "assertive" });
  const list = h("select", { onchange: choose });

  async function choose() {
    setText(problem, (await setLanguage(list.value)) ? "" : t("language.failed"));
    list.value = language();
  }

  function offer() {
    list.replaceChildren(...Object.entries(LANGUAGES).map(([code, name]) => h("option", { value: code, lang: code }, name)));
    list.value = language();
    list.setAttribute("aria-label", t("language"));
  }

  offer();
  onLanguage(offer);
  return h("div", { class: "language" }, list, problem);
}
