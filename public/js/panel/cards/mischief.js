/** @import {Desk, Piece} from "../desk.js" */
import { h, setText } from "../../dom.js";
import { phrase } from "../../host/phrase.js";
import { t } from "../../i18n.js";
import { diceAreOut } from "../../mechanics/dice.js";
import { box, button, draft, form, row } from "../controls.js";

const LINES = ["cheer", "hurry", "hush", "thanks"];
const LONGEST_TEXT = 280;

/** Words for the owl to say on every screen. @param {Desk} desk @returns {Piece} */
export function createOwl(desk) {
  const lines = LINES.map((line) => {
    const onclick = () => desk.send("owl.say", { line }, "panel.done.owl");
    return h("button", { id: `owl-${line}`, onclick }, phrase(`owl.${line}`));
  });
  const { input, keep, element: field } = draft("owl-text", { maxlength: LONGEST_TEXT, enterkeyhint: "send" });

  async function say() {
    const text = input.value;
    if (!text.trim()) return input.focus();
    const { ok } = await desk.send("owl.say", { text }, "panel.done.owl");
    if (ok && input.value === text) input.value = "";
    keep();
  }

  const send = h("button", { id: "owl-say" }, phrase("panel.owl-say"));
  return { element: box("owl", h("div", { class: "owl-lines" }, lines), form(say, field, send)) };
}

/** Flyers, the owl's roll, and the riddle's answer. @param {Desk} desk @returns {Piece} */
export function createSurprises(desk) {
  const witch = button("witch", () => desk.send("flyer.special", { kind: "witch" }, "panel.done.witch"));
  const wave = h("button", { id: "wave", onclick: () => desk.send("flyers.burst", {}, "panel.done.wave") });
  const roll = button("owl-roll", () => desk.send("dice.owl", {}, "panel.done.roll"));
  const word = h("b", { id: "magic-word", "aria-live": "polite" });
  const peek = h("button", { id: "peek", onclick: () => (peeking = !peeking) });
  let peeking = false;
  desk.witness((event) => event.type === "reset" && (peeking = false));
  return {
    element: box(
      "surprises",
      row(witch, wave),
      h("div", { class: "aside" }, h("span", { class: "hint" }, phrase("panel.owl-roll.hint")), roll),
      h("div", { class: "aside" }, h("span", null, h("span", { class: "hint" }, phrase("panel.word")), word), peek),
    ),
    update(state, panel) {
      setText(wave, t("panel.wave", { count: state.limits.burst }));
      setText(word, peeking ? panel.magicWord.join(", ") : "••••••");
      setText(peek, t(peeking ? "panel.word.hide" : "panel.word.show"));
      roll.disabled = !diceAreOut(state) || state.dice.won;
    },
  };
}
