/** @import {Sound} from "../sound/sound.js" */
import { closeOnBack } from "../back.js";
import { byId, show } from "../dom.js";
import { onLanguage, t } from "../i18n.js";
import { languageChoice } from "../language-choice.js";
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

/** The page's fixed furniture: its words, the language and sound switches, and the pop-ups. @param {Sound} sound */
export function wireMenus(sound) {
  for (const group of document.querySelectorAll(".languages")) group.append(languageChoice());
  for (const id of ["score", "menu"]) wirePopup(byId(id));
  wireSound(sound);
  dropSecondTaps();
  onLanguage(translatePage);
}
