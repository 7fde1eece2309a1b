/** @import {Sound} from "../sound/sound.js" */
import { closeOnBack } from "../back.js";
import { byId, h, setText, show } from "../dom.js";
import { language, LANGUAGES, onLanguage, setLanguage, t } from "../i18n.js";
import { load, save } from "../storage.js";
import { dropSecondTaps } from "./double-tap.js";

/** Fill in the words that elements name by key. */
export function translatePage() {
  for (const element of document.querySelectorAll("[data-text], [data-label]")) {
    const { text, label, placeholder } = /** @type {HTMLElement} */ (element).dataset;
    if (text) element.textContent = t(text);
    if (label) element.setAttribute("aria-label", t(label));
    if (placeholder) element.setAttribute("placeholder", t(placeholder));
  }
  for (const button of document.querySelectorAll(".languages button")) {
    button.setAttribute("aria-pressed", String(button.getAttribute("lang") === language()));
  }
}

/** Let a button open what it `aria-controls`, until Escape, Back or a touch elsewhere. @param {HTMLElement} button */
export function wirePopup(button) {
  const popup = byId(button.getAttribute("aria-controls") ?? "");
  /** @param {boolean} open */
  function toggle(open) {
    if (!open && popup.contains(document.activeElement)) button.focus();
    show(popup, open);
    button.setAttribute("aria-expanded", String(open));
    if (open) popup.focus();
  }
  button.addEventListener("click", () => toggle(popup.hidden));
  for (const closer of popup.querySelectorAll(".close, #restyle"))
    closer.addEventListener("click", () => toggle(false));
  closeOnBack(popup, () => toggle(false));
  addEventListener("keydown", ({ key }) => key === "Escape" && toggle(false));
  addEventListener("pointerdown", ({ target }) => {
    if (![popup, button].some((part) => part.contains(/** @type {Node} */ (target)))) toggle(false);
  });
}

/** @param {Sound} sound */
function wireSound(sound) {
  const button = byId("sound");
  function apply() {
    sound.setMuted(!load("sound"));
    button.setAttribute("aria-pressed", String(Boolean(load("sound"))));
  }
  button.addEventListener("click", () => {
    save("sound", !load("sound"));
    apply();
    setTimeout(sound.play, 0, "hoot"); // once this same click has unlocked the audio
  });
  apply();
}

/** @param {Element} group */
function wireLanguages(group) {
  const problem = h("p", { role: "alert" });
  let offered = "";

  /** A show may add languages. The buttons stay while it does not, so that the one just pressed keeps the focus. */
  function offer() {
    setText(problem, "");
    if (offered === String(Object.keys(LANGUAGES))) return;
    offered = String(Object.keys(LANGUAGES));
    const buttons = Object.entries(LANGUAGES).map(([code, name]) => {
      const onclick = async () => setText(problem, (await setLanguage(code)) ? "" : t("language.failed"));
      return h("button", { type: "button", lang: code, onclick }, name);
    });
    group.replaceChildren(...buttons, problem);
  }

  offer();
  onLanguage(offer);
}

/** The page's fixed furniture: its words, the language and sound switches, and the pop-ups. @param {Sound} sound */
export function wireMenus(sound) {
  for (const group of document.querySelectorAll(".languages")) wireLanguages(group);
  for (const id of ["score", "menu"]) wirePopup(byId(id));
  wireSound(sound);
  dropSecondTaps();
  onLanguage(translatePage);
}
