/** @import {Desk, Piece} from "../desk.js" */
import { h } from "../../dom.js";
import { phrase } from "../../host/phrase.js";
import { box, button, toggle } from "../controls.js";
import { skipQuestion } from "../offer.js";
import { forcedExit, nextPart, partName } from "../parts.js";

const PACES = [5, 15, 30, null];

/** How guests get in. @param {Desk} desk @param {{element: HTMLElement}} invitation @returns {Piece} */
export function createDoor(desk, invitation) {
  const screen = h("a", { id: "open-screen", href: "/screen", target: "hellowin-screen" }, phrase("panel.screen"));
  const lock = toggle(desk, "lock", "room.lock");
  return {
    element: box("door", invitation.element, screen, lock.element),
    update: (_state, panel) => lock.set(panel.locked),
  };
}

/** The evening's length, the autopilot, the pause and the way past a goal. @param {Desk} desk @returns {Piece} */
export function createRunning(desk) {
  const paces = PACES.map((minutes) => button(`pace-${minutes ?? "off"}`, () => desk.send("pace", { minutes })));
  const paceLabel = h("b", { id: "pace" }, phrase("panel.pace"));
  const pace = h("div", { class: "segments", role: "group", "aria-labelledby": paceLabel.id }, paces);
  const [auto, pause] = [toggle(desk, "auto", "auto"), toggle(desk, "pause", "pause")];
  const force = button("force", () => {
    const ahead = desk.state && nextPart(desk.state);
    if (desk.state && ahead) desk.give({ ...forcedExit(desk.state), question: skipQuestion(partName(ahead)) });
  });
  return {
    element: box("running", h("div", { class: "field" }, paceLabel, pace), auto.element, pause.element, force),
    update(state, panel) {
      paces.forEach((choice, index) => choice.setAttribute("aria-pressed", String(PACES[index] === panel.pace)));
      auto.set(panel.auto);
      pause.set(panel.paused);
      force.disabled = !nextPart(state);
    },
  };
}
