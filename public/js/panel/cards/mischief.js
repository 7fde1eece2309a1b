/** @import {PanelSession, Piece} from "../session.js" */
import { h } from "../../dom.js";
import { phrase } from "../../host/phrase.js";
import { box, draft, followPieces, form } from "../controls.js";
import { sendOnce } from "../once.js";

const LINES = ["cheer", "hurry", "hush", "thanks"];
const LONGEST_TEXT = 280;

/** Words for the owl to say on every screen. @param {PanelSession} session @returns {Piece} */
export function createOwl(session) {
  const lines = LINES.map((line) => {
    const onclick = () => sendOnce(session, "owl.say", { line }, "panel.done.owl");
    return h("button", { id: `owl-${line}`, onclick }, phrase(`owl.${line}`));
  });
  const { input, keep, element: field } = draft("owl-text", { maxlength: LONGEST_TEXT, enterkeyhint: "send" });

  async function say() {
    const text = input.value;
    if (!text.trim()) return input.focus();
    const { ok } = await sendOnce(session, "owl.say", { text }, "panel.done.owl");
    if (ok && input.value === text) input.value = "";
    keep();
  }

  const send = h("button", { id: "owl-say" }, phrase("panel.owl-say"));
  return { element: box("owl", h("div", { class: "owl-lines" }, lines), form(say, field, send)) };
}

/** What the mechanics keep up the host's sleeve. @param {import("../../api/mechanic.js").PanelPart[]} parts @returns {Piece} */
export function createSurprises(parts) {
  const element = box("surprises");
  return { element, update: followPieces(element, () => parts.map(({ surprise }) => surprise)) };
}
