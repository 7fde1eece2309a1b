// The panel's building blocks. Each takes a `name`, which is its element's id and, under `panel.`, its words.

/** @import {Child} from "../dom.js" */
/** @import {Reply} from "../wire.js" */
/** @import {PanelSession, Piece} from "./session.js" */
import { h, onChange } from "../dom.js";
import { inEveryLanguage, phrase } from "../host/phrase.js";
import { has, t } from "../i18n.js";
import { load, save } from "../storage.js";
import { nextRung } from "./figures.js";

const ECHO_MS = 1500; // how long a value that the host set may take to come back

/** @param {string} name */
const hint = (name) => has(`panel.${name}.hint`) && h("span", { class: "hint" }, phrase(`panel.${name}.hint`));

/** @param {string} name @param {...(Child | Child[])} children */
export const box = (name, ...children) =>
  h("section", { id: name, class: "box" }, h("h2", null, phrase(`panel.${name}`)), hint(name), ...children);

/** @param {string} name @param {() => unknown} onclick @param {string} [kind] its class */
export const button = (name, onclick, kind) =>
  h("button", { id: name, type: "button", class: kind, onclick }, phrase(`panel.${name}`));

/** @param {...(Child | Child[])} children */
export const row = (...children) => h("div", { class: "row" }, ...children);

/** Enter sends a form that has one field. Among several it goes to the next. @param {KeyboardEvent} key */
function moveOnAtEnter(key) {
  const fields = [.../** @type {HTMLElement} */ (key.currentTarget).querySelectorAll("input, select")];
  const at = fields.indexOf(/** @type {Element} */ (key.target));
  if (key.key !== "Enter" || key.isComposing || at < 0 || fields.length < 2) return;
  key.preventDefault();
  const next = fields.slice(at + 1).find((field) => !field.matches("[type=checkbox]"));
  if (next instanceof HTMLElement) next.focus();
}

/** @param {() => unknown} submit @param {...Child} children */
export function form(submit, ...children) {
  const element = h("form", { class: "row", onkeydown: moveOnAtEnter }, children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return element;
}

/** A text field whose contents outlive a reload. @param {string} name @param {Record<string, unknown>} props */
export function draft(name, props) {
  const input = h("input", { id: name, dir: "auto", autocomplete: "off", ...props });
  const keep = () => save(`panel.${name}`, input.value || null);
  input.value = load(`panel.${name}`) ?? "";
  input.addEventListener("input", keep);
  return { input, keep, element: h("label", { class: "field" }, phrase(`panel.${name}`), input) };
}

/**
 * A switch that shows the server's word, and sends `method` with the opposite.
 * @param {PanelSession} session
 * @param {string} name
 * @param {string} method
 */
export function toggle(session, name, method) {
  const onclick = () => session.send(method, { on: element.getAttribute("aria-checked") !== "true" });
  const label = h("span", null, h("b", null, phrase(`panel.${name}`)), hint(name));
  const element = h(
    "button",
    { id: name, class: "switch", role: "switch", "aria-checked": false, onclick },
    label,
    h("i"),
  );
  return { element, set: (/** @type {boolean} */ on) => element.setAttribute("aria-checked", String(on)) };
}

/**
 * A number to step along `rungs` or to type, within their range. The server's value never replaces one being typed.
 * @param {string} name
 * @param {{rungs: number[], step: number | "any", send: (value: number) => Promise<Reply>}} options
 */
export function dial(name, { rungs, step, send }) {
  const input = h("input", {
    id: name,
    type: "number",
    min: rungs[0],
    max: rungs[rungs.length - 1],
    step,
    required: true,
  });
  const detail = h("span", { class: "hint" });
  let heldUntil = 0;

  async function commit() {
    if (!input.reportValidity()) return;
    heldUntil = performance.now() + ECHO_MS;
    if (!(await send(input.valueAsNumber)).ok) heldUntil = 0;
  }

  /** @param {1 | -1} direction */
  function stepper(direction) {
    const id = `${name}-${direction > 0 ? "up" : "down"}`;
    const element = h("button", { id, "data-repeats": true }, direction > 0 ? "+" : "−");
    inEveryLanguage(() =>
      element.setAttribute("aria-label", t(direction > 0 ? "panel.more" : "panel.less", { what: t(`panel.${name}`) })),
    );
    element.addEventListener("click", () => {
      input.value = String(nextRung(rungs, input.valueAsNumber || 0, direction));
      commit();
    });
    return element;
  }

  input.addEventListener("input", () => (heldUntil = Infinity));
  input.addEventListener("change", commit);
  input.addEventListener("blur", () => heldUntil === Infinity && (heldUntil = 0));
  const label = h("label", { for: name }, h("b", null, phrase(`panel.${name}`)), hint(name) || detail);
  return {
    detail,
    element: h("div", { class: "dial" }, label, stepper(-1), input, stepper(1)),
    /** @param {number} value */
    set(value) {
      if (performance.now() >= heldUntil && input.valueAsNumber !== value) input.value = String(value);
    },
  };
}

/** A list of labelled figures. */
export function facts() {
  const element = h("dl", { class: "facts" });
  const set = onChange((/** @type {[label: string, value: string][]} */ pairs) =>
    element.replaceChildren(
      ...pairs.map(([label, value]) => h("div", null, h("dt", null, label), h("dd", null, value))),
    ),
  );
  return { element, set };
}

/**
 * Keeps pieces current, and adds to `root` each that is new, since a mechanic can arrive at any time.
 * @param {HTMLElement} root @param {() => (Piece | undefined)[]} pieces @returns {NonNullable<Piece["update"]>}
 */
export const followPieces = (root, pieces) => (state, panel, now) => {
  for (const piece of pieces()) {
    if (piece && !piece.element.parentNode) root.append(piece.element);
    piece?.update?.(state, panel, now);
  }
};

/** The figures for which a mechanic has words. @param {object} figures @param {string} prefix */
export const worded = (figures, prefix) => Object.entries(figures).filter(([name]) => has(prefix + name));
