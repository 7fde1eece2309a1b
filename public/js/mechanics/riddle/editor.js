/** @import {Check, Editor, EditorPart} from "../../api/editor.js" */
import { SPOKEN, group, labelled, textField, typed } from "../../api/editor.js";
import { h, t } from "../../api/page.js";

const [MOST_WORDS, SHORTEST, LONGEST] = [10, 4, 40];

/** @param {Editor} editor */
function build(editor) {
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

/** @param {{text?: string, words?: string[]}} [riddle] @returns {Check[]} */
function checks(riddle) {
  if (!riddle) return [];
  const { text, words = [] } = riddle;
  const misfit = (/** @type {string} */ word) => word.length > LONGEST || (word.match(/[\p{L}\p{N}]/gu) ?? []).length < SHORTEST;
  return [
    [!text, "riddle.text", "empty"],
    [!words.length || words.length > MOST_WORDS || words.some(misfit), "riddle.words", "magic-word"],
  ];
}

/** @type {EditorPart} */
export default {
  field: "riddle",
  inherited: "blank",
  build,
  checks,
  words: {
    en: {
      "editor.section.riddle": "Riddle",
      "editor.riddle": "The riddle",
      "editor.riddle.hint": "Its answer arms a guest against the villain. Leave every box empty to keep the usual riddle.",
      "editor.riddle.text": "Your riddle",
      "editor.riddle.words": "The answer",
      "editor.riddle.words.hint": "Four letters or more. Put commas between answers that all count.",
      "editor.riddle.clue": "Hint {number}",
      "editor.fault.short-word": "a magic word needs at least {limit} letters",
      "editor.fault.magic-word": "write one to ten answers, each of 4 to 40 letters",
    },
  },
};
