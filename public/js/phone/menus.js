/** @import {Sound} from "../main.js" */
import { byId, h, show } from "../dom.js";
import { language, LANGUAGES, onLanguage, setLanguage, t } from "../i18n.js";
import { load, save } from "../storage.js";

/** Fill in the words that index.html names by key. */
function translatePage() {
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

/** Let a button open what it `aria-controls`, until Escape or a touch elsewhere. @param {HTMLElement} button */
function wirePopup(button) {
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
  for (const group of document.querySelectorAll(".languages")) {
    for (const [code, name] of Object.entries(LANGUAGES)) {
      group.append(h("button", { type: "button", lang: code, onclick: () => setLanguage(code) }, name));
    }
  }
  for (const id of ["score", "menu", "emote-button"]) wirePopup(byId(id));
  wireSound(sound);
  onLanguage(translatePage);
}
