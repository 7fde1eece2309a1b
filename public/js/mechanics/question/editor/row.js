// The form of one question.

/** @import {Editor} from "../../../api/editor.js" */
/** @import {Kind, Question, Slot, Wording} from "./limits.js" */
import { actions, hint, labelled, listButtons, ticked, typed } from "../../../api/editor.js";
import { h, language, setText, t } from "../../../api/page.js";
import { KINDS, OPTIONS, SECONDS, SLOTS } from "./limits.js";
import { picturePicker, send, takingFiles, thumbnail } from "./pictures.js";
import { hasOptions, solutionOf, whole } from "./question.js";

/**
 * `write` changes the draft, and `rewrite` also builds the form anew, with the focus on that field.
 * @typedef {{editor: Editor, name: string, stored: () => Question, write: (part: Partial<Question>) => void,
 *   rewrite: (part: Partial<Question>, focus: string) => void}} Row
 */

/** @param {string} code */
const languageName = (code) => new Intl.DisplayNames(language(), { type: "language" }).of(code) ?? code;

/** What a closed row says under its question. @param {Question} question */
export function notesOn(question) {
  const solution = solutionOf(question);
  const right = solution ? `✓ ${solution}` : t(question.kind === "choice" ? "editor.poll" : `editor.kind.${question.kind}`);
  return [right, question.round, question.double && t("editor.double")].filter(Boolean);
}

/** @param {Row} row @param {number} at */
function rightMark({ name, stored, write }, at) {
  const others = () => stored().correct.filter((number) => number !== at + 1);
  const onchange = () => write({ correct: (mark.checked ? [...others(), at + 1] : others()).sort() });
  const props = { name: `${name}.correct.${at}`, "aria-label": t("editor.right", { number: at + 1 }) };
  const mark = h("input", { type: "checkbox", checked: stored().correct.includes(at + 1), onchange, ...props });
  return h("label", null, mark);
}

/**
 * The boxes of one translation, or with no code those of the question itself.
 * @param {Row} row @param {string} code @param {boolean} marked whether the right answers are ticked here
 */
function boxesOf(row, code, marked) {
  const { name, stored, write } = row;
  const place = code ? `${name}.translations.${code}` : name;
  const { kind, options: written } = stored();
  const wording = whole(stored().translations?.[code] ?? stored());

  /** @param {Partial<Wording>} part */
  function reword(part) {
    const { translations = {} } = stored();
    write(code ? { translations: { ...translations, [code]: { ...translations[code], ...part } } } : part);
  }

  /** A sample that the host types over is theirs, and so is always asked. @param {string} text */
  function retype(text) {
    reword({ text });
    if (stored().spare) write({ spare: false });
  }

  /** @type {(HTMLInputElement | HTMLTextAreaElement)[]} */
  const options = Array.from({ length: hasOptions(stored()) ? Math.max(OPTIONS.usual, written.length) : 0 }, (_, at) => {
    const label = t("editor.answer", { number: at + 1 });
    const props = { name: `${place}.options.${at}`, maxlength: 100, placeholder: label, "aria-label": label };
    return typed(wording.options[at], () => reword({ options: options.map((it) => it.value) }), { ...props, rows: wording.options[at]?.includes("\n") ? 2 : null });
  });
  const sign = (/** @type {number} */ at) => (marked && kind === "choice" ? rightMark(row, at) : h("span", { class: "hint" }, at + 1));
  const words = typed(wording.words.join("\n"), (lines) => reword({ words: lines.split("\n") }), { name: `${place}.words`, rows: 3 });
  const explanation = typed(wording.explanation, (it) => reword({ explanation: it }), { name: `${place}.explanation`, rows: 2, maxlength: 300 });
  return {
    text: typed(wording.text, retype, { name: `${place}.text`, rows: 2, maxlength: 200, "data-spoken": true }),
    answers: kind === "text" ? [labelled("accepted", words)] : options.map((box, at) => h("div", { class: "answer", "data-line": true }, sign(at), box)),
    explanation: labelled("explanation", explanation),
  };
}

/** What the answers' boxes leave to be said: a number, or that there are more of them. @param {Row} row */
function belowAnswers({ name, stored, write, rewrite }) {
  if (stored().kind === "number") {
    const props = { name: `${name}.answer`, type: "number", step: "any" };
    return labelled("right-number", typed(stored().answer, (it) => write({ answer: it === "" ? null : Number(it) }), props));
  }
  const count = Math.max(OPTIONS.usual, stored().options.length);
  const onclick = () => rewrite({ options: Array.from({ length: count + 1 }, (_, at) => stored().options[at] ?? "") }, `options.${count}`);
  return hasOptions(stored()) && count < OPTIONS.most && actions(h("button", { type: "button", name: `${name}.more`, onclick }, t("editor.answer-add")));
}

/** They stand in the same row, so that a host who changes the question sees what else must follow. @param {Row} row @param {string} own */
function otherWordings(row, own) {
  const codes = ["", ...Object.keys(row.stored().translations ?? {})].filter((code) => code !== own);
  const drop = () => row.rewrite({ ...row.stored().translations?.[own], translations: undefined }, "text");
  const forms = codes.map((code) => {
    const { text, answers, explanation } = boxesOf(row, code, false);
    const heading = code ? t("editor.wording.in", { name: languageName(code) }) : t("editor.wording.others");
    return h("div", { class: "lines wording" }, h("label", { class: "field" }, heading, text), answers, explanation);
  });
  return [...forms, codes.length > 0 && h("button", { type: "button", name: `${row.name}.one-wording`, onclick: drop }, t("editor.wording.drop"))];
}

/** @param {Row} row @param {Slot} slot */
const pictureTaker = ({ editor, stored, rewrite }, slot) => (/** @type {File[]} */ [file]) =>
  rewrite({ [slot]: send(editor, file, slot, stored()[slot]) }, slot);

/** @param {Row} row @param {Slot} slot */
function pictureBox(row, slot) {
  const { editor, name, stored, write, rewrite } = row;
  const [picture, take] = [stored()[slot], pictureTaker(row, slot)];
  const remove = h("button", { type: "button", name: `${name}.no-${slot}`, onclick: () => rewrite({ [slot]: null }, slot) }, t("editor.picture.remove"));
  const box = h(
    "div",
    { class: "picture-box", "data-line": true, tabindex: -1, role: "group", "aria-label": t(`editor.${slot}`) },
    h("b", null, t(`editor.${slot}`)),
    thumbnail(editor, picture) ?? hint("picture"),
    actions(picturePicker(`${name}.${slot}`, t("editor.picture.pick"), take), picture && remove),
    picture && slot === "picture" && ticked("sharpen", stored().sharpen, (sharpen) => write({ sharpen }), `${name}.sharpen`),
  );
  return takingFiles(box, take);
}

/** @param {Row} row */
function kindChoice({ name, stored, rewrite }) {
  const onchange = () => rewrite({ kind: /** @type {Kind} */ (choice.value) }, "kind");
  const options = KINDS.map((value) => h("option", { value, selected: value === stored().kind }, t(`editor.kind.${value}`)));
  const choice = h("select", { name: `${name}.kind`, onchange }, options);
  return labelled("kind", choice);
}

/** @param {Editor} editor @param {number} index */
export function questionRow(editor, index) {
  const { draft } = editor;
  const name = `questions.${index}`;
  const stored = () => whole(draft.show().questions[index]);
  const [title, notes] = [h("bdi"), h("span", { class: "hint" })];

  function summarise() {
    const shown = { ...stored(), ...stored().translations?.[language()] };
    setText(title, `${index + 1}. ${shown.text}`);
    setText(notes, notesOn(shown).join(" · "));
  }

  /** @type {Row} */
  const row = {
    editor,
    name,
    stored,
    write(part) {
      /** @type {Question[]} */
      const questions = draft.show().questions;
      draft.set({ questions: questions.map((it, at) => (at === index ? { ...it, ...part } : it)) });
      summarise();
    },
    rewrite(part, focus) {
      row.write(part);
      editor.redraw(`${name}.${focus}`);
    },
  };
  const own = stored().translations?.[language()] ? language() : "";
  const { text, answers, explanation } = boxesOf(row, own, true);
  const limits = { name: `${name}.seconds`, type: "number", min: SECONDS.least, max: SECONDS.most };
  const seconds = typed(stored().seconds, (value) => row.write({ seconds: Number(value) }), limits);
  const round = typed(stored().round, (value) => row.write({ round: value }), { name: `${name}.round`, maxlength: 40, list: "round-names" });
  const form = h(
    "div",
    { class: "lines" },
    labelled("question-text", text),
    h("div", { class: "picture-boxes" }, SLOTS.map((slot) => pictureBox(row, slot))),
    kindChoice(row),
    hint(`kind.${stored().kind}`),
    answers,
    belowAnswers(row),
    explanation,
    otherWordings(row, own),
    h("div", { class: "question-terms" }, labelled("round", round), labelled("seconds", seconds)),
    h(
      "div",
      { class: "question-foot" },
      ticked("double", stored().double, (double) => row.write({ double }), `${name}.double`),
      listButtons(editor, "questions", index, t("editor.questions.item", { number: index + 1 })),
    ),
  );
  summarise();
  const summary = h("summary", null, thumbnail(editor, stored().picture), h("span", null, title, notes));
  return takingFiles(h("details", { class: "question-row" }, summary, form), pictureTaker(row, "picture"));
}
