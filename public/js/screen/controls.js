import { h, setText, show } from "../dom.js";
import { inEveryLanguage, phrase } from "../host/phrase.js";
import { t } from "../i18n.js";
import { languageChoice } from "../language-choice.js";

const IDLE_MS = 4000;

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

/**
 * The projectionist's controls. They hide with the idle pointer.
 * @param {(on: boolean) => void} setSound called from a click, which browsers require of audio
 */
export function createScreenControls(setSound) {
  const soundButton = h("button", { id: "sound", class: "primary" });
  const fullScreen = h("button", { id: "full-screen", onclick: toggleFullScreen }, phrase("screen.full"));
  /** @type {"start" | "mute" | "unmute"} */
  let offer = "start";
  let idleTimer = 0;

  const label = () => setText(soundButton, t(`screen.sound.${offer}`));

  function stir() {
    document.body.classList.remove("idle");
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => document.body.classList.add("idle"), IDLE_MS);
  }

  /** @param {MouseEvent} click */
  function switchSound({ target }) {
    if (offer !== "start" && target !== soundButton) return;
    offer = offer === "mute" ? "unmute" : "mute";
    setSound(offer === "mute");
    soundButton.classList.remove("primary");
    label();
    stir();
  }

  document.addEventListener("click", switchSound);
  for (const name of ["pointermove", "pointerdown", "keydown"]) addEventListener(name, stir);
  inEveryLanguage(label);
  show(fullScreen, document.fullscreenEnabled);
  stir();
  return h("div", { id: "screen-controls" }, soundButton, fullScreen, languageChoice());
}
