/** @import {PanelSession, Piece} from "./session.js" */
/** @import {Offer} from "./offer.js" */
import { h, setText } from "../dom.js";
import { offerOf, offerWhileAway } from "./offer.js";

/**
 * The one button that leads the evening.
 * @param {PanelSession} session @param {import("../mechanics/mechanic.js").PanelPart[]} parts @returns {Piece}
 */
export function createBigButton(session, parts) {
  const [title, note] = [h("b", { "aria-live": "polite" }), h("span")];
  const element = h("button", { id: "next", onclick: press }, title, note);
  /** What the host sees, which is what a press must do. @type {Offer | null} */
  let offer = null;

  function press() {
    if (offer?.order) session.give(offer.order);
  }

  return {
    element: h("div", { id: "dock" }, element),
    update(state, panel, now) {
      const own = parts.map((part) => part.offer?.(state, panel)).find(Boolean);
      offer = session.status() === "online" ? offerOf(state, panel, now, own) : offerWhileAway(session.status());
      setText(title, offer.title);
      setText(note, offer.note);
      element.className = offer.kind === "go" ? "primary" : offer.kind;
      element.setAttribute("aria-disabled", String(!offer.order));
    },
  };
}
