/** @import {Editor, Fault} from "../../../api/editor.js" */
/** @import {Question} from "./limits.js" */
import { Failure, action, actions, exchange, faultBox, faultText, filePicker, group } from "../../../api/editor.js";
import { download } from "../../../api/host.js";
import { h, language, t } from "../../../api/page.js";
import { MOST_QUESTIONS, SLOTS } from "./limits.js";
import { takingFiles, thumbnail } from "./pictures.js";
import { whole } from "./question.js";
import { notesOn } from "./row.js";

/** What the last file held. It outlives a redraw. @type {HTMLElement} */
let outcome;
/** Counts the files, so that a slow answer about one does not replace the next one's. */
let latest = 0;

/** @param {Editor} editor @param {Question} question */
function described(editor, question) {
  const { kind, text, options, correct, seconds, explanation, sharpen } = question;
  const answers = kind === "choice" ? options.map((option, at) => (correct.includes(at + 1) ? `✓ ${option}` : option)) : [];
  const terms = [sharpen && t("editor.sharpen"), t("editor.seconds.short", { seconds }), explanation];
  const notes = [...answers, ...notesOn(question).slice(correct.length ? 1 : 0), ...terms].filter(Boolean).join(" · ");
  return h("li", null, h("bdi", null, text), h("span", { class: "hint" }, notes), actions(SLOTS.map((slot) => thumbnail(editor, question[slot]))));
}

/** Questions from a spreadsheet. The host sees what was read before any of it is taken. @param {Editor} editor */
export function importer(editor) {
  const { draft, session, redraw, playAs } = editor;
  outcome ??= h("div", { id: "imported", class: "lines" });

  /** @param {Question[]} questions */
  function take(questions) {
    draft.set({ questions });
    outcome.replaceChildren();
    redraw();
  }

  /** @param {Question[]} questions */
  function play(questions) {
    take(questions);
    playAs("quiz");
  }

  /** @param {{questions: Question[], notes: Fault[]}} read */
  function offer({ questions: found, notes }) {
    const { length } = draft.show().questions;
    const disabled = length + found.length > MOST_QUESTIONS;
    outcome.replaceChildren(
      h("b", { role: "status" }, t("editor.import.found", { number: found.length })),
      ...notes.map((note) => h("p", { class: "hint" }, faultText(note))),
      actions(
        action("import-add", () => take([...draft.show().questions, ...found]), { disabled, class: "primary" }),
        length > 0 && action("import-replace", () => take(found)),
        action("import-play", () => play(found)),
        action("import-cancel", () => outcome.replaceChildren()),
      ),
      h("ol", null, found.map((it) => described(editor, whole(it)))),
    );
  }

  /** The right answers can be read in two ways. One row shows what each would mean. @param {File} file @param {Fault} fault */
  function ask(file, fault) {
    const values = fault.values ?? {};
    const choice = (/** @type {string} */ way) =>
      h("button", { type: "button", id: `editor-import-by-${way}`, onclick: () => read(file, way) }, t(`editor.import-by-${way}`, values));
    outcome.replaceChildren(h("b", { role: "status" }, faultText(fault)), actions(choice(values.reading), choice("text")));
  }

  /** @param {File} file @param {string} [way] how its right answers are named */
  async function read(file, way) {
    const own = ++latest;
    outcome.replaceChildren(t("editor.import.reading"));
    const answer = await exchange(session, `api/questions?preview=true${way ? `&correct=${way}` : ""}`, file).catch((failure) => failure);
    if (own !== latest) return;
    if (!(answer instanceof Failure)) offer(answer);
    else if (answer.faults[0].key === "two-readings") ask(file, answer.faults[0]);
    else outcome.replaceChildren(faultBox(t("editor.import.failed"), answer.faults));
    outcome.scrollIntoView({ block: "nearest" });
  }

  const templates = ["xlsx", "csv"].map((format) =>
    action(`template-${format}`, () => download(session, `api/questions/template.${format}?language=${language()}`, `questions.${format}`)),
  );
  const section = group("import", actions(filePicker("import-pick", ".xlsx,.csv,.tsv,.txt", read), templates), outcome);
  return takingFiles(section, ([file]) => read(file));
}
