/** @import {Question} from "./limits.js" */
/** @import {Editor} from "../../../editor/editor.js" */
import { h } from "../../../dom.js";
import { faultBox } from "../../../editor/faults.js";
import { action, actions, filePicker, group } from "../../../editor/fields.js";
import { exchange, Failure } from "../../../editor/server.js";
import { language, t } from "../../../i18n.js";
import { download } from "../../../panel/download.js";
import { MOST_QUESTIONS } from "./limits.js";

/** What the last file held. It outlives a redraw. @type {HTMLElement} */
let outcome;

/** @param {Question} question */
function described({ text, options, correct, seconds }) {
  const answers = options.map((option, at) => (correct.includes(at + 1) ? `✓ ${option}` : option));
  const notes = [...answers, !correct.length && t("editor.poll"), t("editor.seconds.short", { seconds })];
  return h("li", null, h("bdi", null, text), h("span", { class: "hint" }, notes.filter(Boolean).join(" · ")));
}

/** Questions from a spreadsheet. The host sees what was read before any of it is taken. @param {Editor} editor */
export function importer({ draft, session, redraw }) {
  outcome ??= h("div", { id: "imported", class: "lines" });

  /** @param {Question[]} questions */
  function take(questions) {
    draft.set({ questions });
    outcome.replaceChildren();
    redraw();
  }

  /** @param {Question[]} found */
  function offer(found) {
    const { length } = draft.show().questions;
    const disabled = length + found.length > MOST_QUESTIONS;
    outcome.replaceChildren(
      h("b", { role: "status" }, t("editor.import.found", { number: found.length })),
      actions(
        action("import-add", () => take([...draft.show().questions, ...found]), { disabled, class: "primary" }),
        length > 0 && action("import-replace", () => take(found)),
        action("import-cancel", () => outcome.replaceChildren()),
      ),
      h("ol", null, found.map(described)),
    );
  }

  /** @param {File} file */
  async function read(file) {
    outcome.replaceChildren(t("editor.import.reading"));
    try {
      offer((await exchange(session, "api/questions?preview=true", file)).questions);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      outcome.replaceChildren(faultBox(t("editor.import.failed"), error.faults));
    }
    outcome.scrollIntoView({ block: "nearest" });
  }

  const templates = ["xlsx", "csv"].map((format) =>
    action(`template-${format}`, () => download(session, `api/questions/template.${format}?language=${language()}`, `questions.${format}`)),
  );
  return group("import", actions(filePicker("import-pick", ".xlsx,.csv,.tsv,.txt", read), templates), outcome);
}
