/** @import {Editor} from "../form.js" */
import { h } from "../../dom.js";
import { LANGUAGES, t } from "../../i18n.js";
import { group, labelled, SPOKEN, textField, typed } from "../fields.js";

/** The host's English is what every guest gets who has no line in their own language. */
const EVERYONE = "en";
const HEADLINES = ["owl.welcome", "owl.dawn", "owl.dawn-lost"];

/** Whose lines are being written. It outlives a redraw, or after a save the host would be typing for everyone. */
let chosen = EVERYONE;

/** @param {Editor} editor @param {string} audience a language */
function owlLines({ draft, usualWords }, audience) {
  const own = () => draft.show().words?.[audience] ?? {};
  const usual = usualWords();
  const keys = Object.keys({ ...usual, ...own() }).filter((key) => key.startsWith("owl.") && (own()[key] || !HEADLINES.includes(key)));
  return keys.map((key) => {
    const write = (/** @type {string} */ text) => draft.set({ words: { ...draft.show().words, [audience]: { ...own(), [key]: text } } });
    const props = { ...SPOKEN, rows: 1, name: `words.${audience}.${key}`, "data-usual": usual[key] };
    return h("label", { class: "field" }, h("span", { class: "hint" }, usual[key] ?? key), typed(own()[key], write, props));
  });
}

/** @param {Editor} editor @param {HTMLElement[]} joined the mechanics' fields */
export function words(editor, joined) {
  const usual = editor.usualWords();
  if (!(chosen in LANGUAGES)) chosen = EVERYONE;
  const lines = h("div", { class: "lines" }, owlLines(editor, chosen));
  const audiences = Object.entries(LANGUAGES).map(([value, name]) =>
    h("option", { value, selected: value === chosen }, value === EVERYONE ? t("editor.audience.all") : t("editor.audience.only", { name })),
  );
  const audience = h("select", { onchange: () => lines.replaceChildren(...owlLines(editor, (chosen = audience.value))) }, audiences);
  return [
    group(
      "story",
      textField(editor, "welcome", { ...SPOKEN, rows: 3, placeholder: usual["owl.welcome"] }),
      textField(editor, "closing", { ...SPOKEN, rows: 3, placeholder: usual["owl.dawn"] }),
      joined,
    ),
    group("words", labelled("audience", audience), lines),
  ];
}
