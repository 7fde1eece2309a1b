// The editor's sections, one at a time.

/** @import {Fault} from "./document.js" */
/** @import {Editor} from "./editor.js" */
import { h } from "../dom.js";
import { phrase } from "../host/phrase.js";
import { load, save } from "../storage.js";
import { faultText } from "./faults.js";
import { acts } from "./sections/acts.js";
import { file } from "./sections/file.js";
import { look } from "./sections/look.js";
import { questions } from "./sections/questions.js";
import { room } from "./sections/room.js";
import { riddle, words } from "./sections/words.js";

/** @type {Record<string, {build: (editor: Editor) => HTMLElement[], fields: string[]}>} */
const SECTIONS = {
  look: { build: look, fields: ["based_on", "title", "logo", "accent"] },
  words: { build: words, fields: ["welcome", "closing", "villain", "words"] },
  questions: { build: questions, fields: ["questions"] },
  riddle: { build: riddle, fields: ["riddle"] },
  acts: { build: acts, fields: ["acts"] },
  room: { build: room, fields: ["teams", "wifi"] },
  file: { build: file, fields: [] },
};
const CHOSEN = "panel.editor-section";

/** @param {Editor} editor */
export function createPages(editor) {
  const page = h("div", { id: "editor-page" });
  const links = Object.keys(SECTIONS).map((name) =>
    h("button", { id: `section-${name}`, value: name, onclick: () => visit(name) }, phrase(`editor.section.${name}`)),
  );
  let chosen = load(CHOSEN) in SECTIONS ? load(CHOSEN) : "look";

  /** The first control at or within a place in the show, brought out of any closed row. @param {string} name */
  function reveal(name) {
    const controls = /** @type {HTMLInputElement[]} */ ([...page.querySelectorAll("[name]")]);
    const control = controls.find((it) => `${it.name}.`.startsWith(`${name}.`) || name.startsWith(`${it.name}.`));
    control?.closest("details")?.setAttribute("open", "");
    return control;
  }

  /** Someone who is typing keeps their place. @param {string} [focus] */
  function redraw(focus) {
    const active = /** @type {HTMLInputElement} */ (document.activeElement);
    const name = focus ?? (page.contains(active) && active.name);
    page.replaceChildren(...SECTIONS[chosen].build(editor));
    for (const link of links) link.setAttribute("aria-pressed", String(link.value === chosen));
    const control = name ? reveal(name) : undefined;
    control?.focus({ preventScroll: !focus });
    if (!focus && active.selectionStart) control?.setSelectionRange(active.selectionStart, active.selectionEnd);
  }

  /** @param {string} name */
  function visit(name) {
    save(CHOSEN, (chosen = name));
    redraw();
  }

  return {
    element: h("div", { class: "lines" }, h("nav", null, links), page),
    redraw,

    /** Go to the first fault, and say it beside its control. False if it has none. @param {Fault[]} faults */
    point([fault]) {
      const field = fault.field ?? "";
      visit(Object.keys(SECTIONS).find((name) => SECTIONS[name].fields.includes(field.split(".")[0])) ?? chosen);
      const control = field ? reveal(field) : undefined;
      const note = h("p", { id: "editor-fault", class: "problem" }, faultText(fault));
      control?.closest("label, .answer")?.before(note);
      control?.setAttribute("aria-describedby", note.id);
      control?.addEventListener("input", () => note.remove());
      control?.focus();
      return Boolean(control);
    },

    /** The words under the cursor, if the room will hear them. */
    spoken() {
      const active = /** @type {HTMLInputElement} */ (document.activeElement);
      return active?.matches("[data-spoken]") ? active.value || active.placeholder || active.dataset.usual : "";
    },
  };
}
