/** @import {Editor} from "../form.js" */
import { h } from "../../dom.js";
import { language, t } from "../../i18n.js";
import { rebased } from "../document.js";
import { faultText } from "../faults.js";
import { action, actions, filePicker, group, hint, textField, typed } from "../fields.js";
import { logoFrom } from "../logo.js";
import { Failure } from "../server.js";

const ACCENTS = { orange: "#ff8f1f", red: "#ff5a5f", pink: "#ff7ac8", purple: "#b48cff", blue: "#4fb0ff", green: "#5fd38a" };

/** @param {Editor} editor */
function startingPoints({ draft, shipped, parts, redraw }) {
  return Object.entries(shipped).map(([name, { words }]) => {
    function onclick() {
      draft.set(rebased(draft.show(), name, shipped, parts));
      redraw(`based_on.${name}`);
    }
    const props = { type: "button", name: `based_on.${name}`, "aria-pressed": draft.show().based_on === name, onclick };
    const said = words[language()] ?? words.en;
    return h("button", props, said["start.name"], h("span", { class: "hint" }, said["start.about"]));
  });
}

/** @param {Editor} editor */
function accents({ draft }) {
  const write = (/** @type {string} */ accent) => draft.set({ accent: accent === ACCENTS.orange ? undefined : accent });
  const props = { type: "color", name: "accent", "aria-label": t("editor.accent.any"), title: t("editor.accent.any") };
  const any = typed(draft.show().accent ?? ACCENTS.orange, write, props);
  const swatches = Object.entries(ACCENTS).map(([name, color]) => {
    const onclick = () => write((any.value = color));
    const swatch = h("button", { type: "button", class: "swatch", "aria-label": t(`editor.accent.${name}`), onclick });
    swatch.style.background = color;
    return swatch;
  });
  return actions(swatches, h("label", { class: "any-color" }, any, t("editor.accent.any")));
}

/** @param {Editor} editor */
export function look(editor) {
  /** @param {string} [logo] */
  function setLogo(logo) {
    editor.draft.set({ logo });
    editor.redraw();
  }
  const refuse = (/** @type {unknown} */ why) => editor.session.tell(why instanceof Failure ? faultText(why.faults[0]) : t("editor.logo.bad"), true);
  const take = (/** @type {File} */ file) => logoFrom(editor.session, file).then(setLogo, refuse);
  return [
    group("based_on", h("div", { class: "starts" }, startingPoints(editor))),
    group(
      "name",
      textField(editor, "title", { maxlength: 80 }),
      h("div", { class: "field" }, t("editor.logo"), hint("logo")),
      actions(filePicker("logo-pick", "image/*", take), Boolean(editor.draft.show().logo) && action("logo-remove", () => setLogo())),
    ),
    group("accent", accents(editor)),
  ];
}
