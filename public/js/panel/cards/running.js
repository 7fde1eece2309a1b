/** @import {PanelSession, Piece} from "../session.js" */
import { h } from "../../dom.js";
import { phrase } from "../../host/phrase.js";
import { createAddressChoice } from "./address.js";
import { box, button, toggle } from "../controls.js";
import { skipConfirmation } from "../lead/offer.js";
import { actTitle, forcedExit, nextAct } from "../acts.js";

const PACES = [5, 15, 30, null];

/**
 * How guests get in.
 * @param {PanelSession} session @param {{element: HTMLElement, url: string, refresh(): unknown}} invitation @returns {Piece}
 */
export function createDoor(session, invitation) {
  const screen = h("a", { id: "open-screen", href: "screen", target: "hellowin-screen" }, phrase("panel.screen"));
  const lock = toggle(session, "lock", "room.lock");
  const address = createAddressChoice(session, invitation);
  return {
    element: box("door", invitation.element, address.element, screen, lock.element),
    update(state, panel, now) {
      lock.set(panel.locked);
      address.update?.(state, panel, now);
    },
  };
}

/** The evening's length, the autopilot, the pause and the way past a goal. @param {PanelSession} session @returns {Piece} */
export function createRunning(session) {
  const paces = PACES.map((minutes) => button(`pace-${minutes ?? "off"}`, () => session.send("pace", { minutes })));
  const paceLabel = h("b", { id: "pace" }, phrase("panel.pace"));
  const pace = h("div", { class: "segments", role: "group", "aria-labelledby": paceLabel.id }, paces);
  const [auto, pause] = [toggle(session, "auto", "auto"), toggle(session, "pause", "pause")];
  const force = button("force", () => {
    const ahead = session.state && session.panel && nextAct(session.state, session.panel);
    if (session.state && ahead) session.give({ ...forcedExit(session.state), confirmation: skipConfirmation(actTitle(ahead)) });
  });
  return {
    element: box("running", h("div", { class: "field" }, paceLabel, pace), auto.element, pause.element, force),
    update(state, panel) {
      paces.forEach((choice, index) => choice.setAttribute("aria-pressed", String(PACES[index] === panel.pace)));
      auto.set(panel.auto);
      pause.set(panel.paused);
      force.disabled = !nextAct(state, panel);
    },
  };
}
