// The editor's building blocks. A control's `name` is its place in the show, such as `wifi.name`.

/** @import {Child} from "../dom.js" */
/** @import {Editor} from "./form.js" */
import { h } from "../dom.js";
import { has, t } from "../i18n.js";

/** For a box whose words the owl or a card will show. The preview follows it. */
export const SPOKEN = { rows: 2, maxlength: 300, "data-spoken": true };

/** @param {string} key */
export const hint = (key) => has(`editor.${key}.hint`) && h("span", { class: "hint" }, t(`editor.${key}.hint`));

/** @param {string} key @param {...(Child | Child[])} children */
export const group = (key, ...children) =>
  h("section", { class: "box" }, h("h2", null, t(`editor.${key}`)), hint(key), ...children);

/** @param {string} key @param {() => unknown} onclick @param {Record<string, unknown>} [props] */
export const action = (key, onclick, props) =>
  h("button", { type: "button", id: `editor-${key}`, onclick, ...props }, t(`editor.${key}`));

/** @param {...(Child | Child[])} children */
export const actions = (...children) => h("div", { class: "actions" }, ...children);

/**
 * A box to type in. With `rows` it is several lines tall.
 * @param {unknown} value @param {(value: string) => void} write @param {Record<string, any>} props
 */
export function typed(value, write, props) {
  const control = h(props.rows ? "textarea" : "input", { dir: "auto", autocomplete: "off", ...props });
  control.value = String(value ?? "");
  control.addEventListener("input", () => write(control.value));
  return control;
}

/** @param {string} key @param {HTMLElement} control */
export const labelled = (key, control) => h("label", { class: "field" }, t(`editor.${key}`), hint(key), control);

/** A labelled box to tick. @param {string} key @param {boolean} checked @param {(on: boolean) => void} write */
export function ticked(key, checked, write, name = key) {
  const box = h("input", { type: "checkbox", name, checked: Boolean(checked), onchange: () => write(box.checked) });
  return h("label", { class: "ticked" }, box, t(`editor.${key}`));
}

/** A labelled box for the text at `name`, one or two levels deep. @param {Editor} editor @param {string} name @param {Record<string, any>} props */
export function textField({ draft }, name, props) {
  const [field, inner] = name.split(".");
  const write = (/** @type {string} */ text) =>
    draft.set({ [field]: inner ? { ...draft.show()[field], [inner]: text } : text });
  const value = inner ? draft.show()[field]?.[inner] : draft.show()[field];
  return labelled(name, typed(value, write, { name, ...props }));
}

/** A button that opens the file chooser. @param {string} key @param {string} accept @param {(file: File) => unknown} take */
export function filePicker(key, accept, take) {
  const input = h("input", { type: "file", id: `editor-${key}-file`, accept, hidden: true });
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    if (file) take(file);
    input.value = ""; // so that the same file, once mended, can be chosen again
  });
  return [action(key, () => input.click()), input];
}

/**
 * The buttons that move an item of a list, or remove it.
 * @param {Editor} editor @param {string} field of the show @param {number} index @param {string} name of the item
 * @param {{movable?: number, least?: number}} [limits] how many of the first items may move, and how many must stay
 */
export function listButtons(editor, field, index, name, { movable = editor.draft.show()[field].length, least = 0 } = {}) {
  /** @param {string} verb @param {string} sign @param {boolean} disabled @param {number} [to] */
  function button(verb, sign, disabled, to) {
    function onclick() {
      const list = [...editor.draft.show()[field]];
      const [item] = list.splice(index, 1);
      if (to !== undefined) list.splice(to, 0, item);
      editor.draft.set({ [field]: list });
      editor.redraw(to === undefined ? undefined : `${field}.${to}.${verb}`);
    }
    const label = t(`editor.${verb}`, { name });
    return h("button", { type: "button", name: `${field}.${index}.${verb}`, "aria-label": label, title: label, disabled, onclick }, sign);
  }
  return h(
    "span",
    { class: "list-buttons" },
    button("up", "↑", index === 0, index - 1),
    button("down", "↓", index >= movable - 1, index + 1),
    button("remove", "✕", editor.draft.show()[field].length <= least),
  );
}
