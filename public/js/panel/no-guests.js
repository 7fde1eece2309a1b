/** @import {PanelSession, Piece} from "./session.js" */
import { h, show } from "../dom.js";
import { phrase } from "../host/phrase.js";

const PATIENCE_MS = 60_000;

/**
 * Why no phone has joined, once a minute has passed without one.
 * @param {PanelSession} session
 * @param {{unreachable: boolean, offline: boolean}} invitation
 * @returns {Piece}
 */
export function createNoGuests(session, invitation) {
  const [closed, ...causes] = ["closed", "wifi", "isolation", "firewall"].map((key) =>
    h("li", null, phrase(`panel.guests.${key}`)),
  );
  const dismiss = h("button", { onclick: () => (settled = true) }, phrase("panel.dismiss"));
  const title = h("h2", null, phrase("panel.guests"));
  const element = h(
    "section",
    { id: "no-guests", class: "box warning", hidden: true },
    title,
    h("ul", null, closed, causes),
    dismiss,
  );
  let due = false;
  let settled = false;
  setTimeout(() => (due = true), PATIENCE_MS);
  return {
    element,
    update() {
      if (session.health?.guests) settled = true;
      show(closed, invitation.unreachable && !invitation.offline);
      show(element, due && !settled && session.health);
    },
  };
}
