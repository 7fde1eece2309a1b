// The editor's sections, one at a time.

/** @import {Fault} from "./document.js" */
/** @import {Editor, EditorPart} from "./form.js" */
import { h } from "../dom.js";
import { phrase } from "../host/phrase.js";
import { has } from "../i18n.js";
import { load, save } from "../storage.js";
import { faultText } from "./faults.js";
import { acts } from "./sections/acts.js";
import { file } from "./sections/file.js";
import { look } from "./sections/look.js";
import { room } from "./sections/room.js";
import { shelf } from "./sections/shelf.js";
import { words } from "./sections/words.js";

/** @typedef {{build: (editor: Editor, joined: HTMLElement[]) => HTMLElement[], fields: string[]}} Section */

const CHOSEN = "panel.editor-section";

/** @param {EditorPart[]} parts @returns {Record<string, Section>} */
function sectionsWith(parts) {
  const own = parts.filter(({ section }) => !section).map(({ field, build }) => [field, { build, fields: [field] }]);
  return {
    look: { build: look, fields: ["based_on", "title", "logo", "accent"] },
    words: { build: words, fields: ["welcome", "closing", "words"] },
    ...Object.fromEntries(own),
    acts: { build: acts, fields: ["acts"] },
    room: { build: room, fields: ["wifi"] },
    shelf: { build: shelf, fields: [] },
    file: { build: file, fields: [] },
  };
}

/** @param {Editor} editor */
export function createPages(editor) {
  const page = h("div", { id: "editor-page" });
  const sections = sectionsWith(editor.parts);
  const joining = (/** @type {string} */ name) => editor.parts.filter(({ section }) => section === name);
  const fieldsOf = (/** @type {string} */ name) => [...sections[name].fields, ...joining(name).map(({ field }) => field)];
  const links = Object.keys(sections).map((name) => {
    const titles = [...joining(name).map(({ field }) => field), name].map((it) => `editor.section.${it}`).filter(has);
    const title = titles.flatMap((key) => [", ", phrase(key)]).slice(1);
    return h("button", { id: `section-${name}`, value: name, onclick: () => visit(name) }, title);
  });
  let chosen = load(CHOSEN) in sections ? load(CHOSEN) : "look";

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
    const joined = joining(chosen).flatMap(({ build }) => build(editor) ?? []); // a plug-in that has failed builds nothing
    page.replaceChildren(...(sections[chosen].build(editor, joined) ?? []));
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
      visit(Object.keys(sections).find((name) => fieldsOf(name).includes(field.split(".")[0])) ?? chosen);
      const control = field ? reveal(field) : undefined;
      const note = h("p", { id: "editor-fault", class: "problem" }, faultText(fault));
      control?.closest("label, [data-line]")?.before(note);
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
