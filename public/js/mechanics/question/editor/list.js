/** @import {Editor} from "../../../api/editor.js" */
/** @import {Question} from "./limits.js" */
import { action, actions, group, hint } from "../../../api/editor.js";
import { h, t } from "../../../api/page.js";
import { importer } from "./import.js";
import { MOST_QUESTIONS } from "./limits.js";
import { picturePicker, refusals, send, takingFiles } from "./pictures.js";
import { whole } from "./question.js";
import { questionRow } from "./row.js";

/** @param {Editor} editor */
export function questions(editor) {
  const { draft, redraw, session } = editor;
  /** @returns {Question[]} */
  const list = () => draft.show().questions;
  const { length } = list();
  const last = () => whole(list()[length - 1]);

  /** They join the round of the last question. @param {Partial<Question>[]} added */
  function add(added) {
    draft.set({ questions: [...list(), ...added.map((it) => whole({ round: last().round, ...it }))] });
    redraw(`questions.${length}.text`);
  }

  /** After a question with a picture they are asked as it is, so a host sets up a round once. @param {File[]} files */
  function addPictures(files) {
    if (length + files.length > MOST_QUESTIONS) return session.tell(t("editor.fault.too-many"), true);
    const { picture, text, kind, seconds, sharpen } = last();
    const manner = picture ? { text, kind, seconds, sharpen } : {};
    add(files.map((file) => ({ ...manner, picture: send(editor, file, "picture") })));
  }

  async function clear() {
    if (!(await session.ask({ key: "clear-questions" }))) return;
    draft.set({ questions: [] });
    redraw();
  }

  const disabled = length >= MOST_QUESTIONS;
  const rounds = [...new Set(list().map(({ round }) => round))].filter(Boolean);
  const section = group(
    "questions",
    length > 0 && h("div", null, list().map((_, index) => questionRow(editor, index))),
    actions(
      action("question-add", () => add([{}]), { disabled }),
      picturePicker("pictures-add", t("editor.pictures-add"), addPictures, { multiple: true, disabled }),
      length > 0 && action("questions-clear", clear),
    ),
    hint("pictures-add"),
    h("datalist", { id: "round-names" }, rounds.map((value) => h("option", { value }))),
    refusals(),
  );
  return [takingFiles(section, addPictures), importer(editor)];
}
