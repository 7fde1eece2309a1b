/** @import {Editor} from "../editor.js" */
import { h } from "../../dom.js";
import { LANGUAGES, t } from "../../i18n.js";
import { group, labelled, textField, typed } from "../fields.js";

/** The host's English is what every guest gets who has no line in their own language. */
const EVERYONE = "en";
const HEADLINES = ["owl.welcome", "owl.dawn", "owl.dawn-lost"];
const SPOKEN = { rows: 2, maxlength: 300, "data-spoken": true };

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

/** @param {Editor} editor */
export function words(editor) {
  const usual = editor.usualWords();
  const lines = h("div", { class: "lines" }, owlLines(editor, EVERYONE));
  const audiences = Object.entries(LANGUAGES).map(([value, name]) =>
    h("option", { value }, value === EVERYONE ? t("editor.audience.all") : t("editor.audience.only", { name })),
  );
  const audience = h("select", { onchange: () => lines.replaceChildren(...owlLines(editor, audience.value)) }, audiences);
  return [
    group(
      "story",
      textField(editor, "welcome", { ...SPOKEN, rows: 3, placeholder: usual["owl.welcome"] }),
      textField(editor, "closing", { ...SPOKEN, rows: 3, placeholder: usual["owl.dawn"] }),
      textField(editor, "villain", { maxlength: 40, placeholder: usual["target.boss"] }),
    ),
    group("words", labelled("audience", audience), lines),
  ];
}

/** @param {Editor} editor */
export function riddle(editor) {
  const { draft } = editor;
  const own = () => draft.show().riddle ?? {};
  const write = (/** @type {object} */ part) => draft.set({ riddle: { ...own(), ...part } });
  const answers = typed(own().words?.join(", "), (text) => write({ words: text.split(/[,;]/).map((it) => it.trim()) }), { name: "riddle.words" });
  const hints = [0, 1, 2].map((index) => {
    const props = { name: `riddle.hints.${index}`, maxlength: 300, "data-spoken": true };
    return typed(own().hints?.[index], () => write({ hints: hints.map((it) => it.value) }), props);
  });
  return [
    group(
      "riddle",
      textField(editor, "riddle.text", { ...SPOKEN, rows: 3, placeholder: editor.usualWords()["riddle.text"] }),
      labelled("riddle.words", answers),
      hints.map((box, index) => h("label", { class: "field" }, t("editor.riddle.clue", { number: index + 1 }), box)),
    ),
  ];
}
