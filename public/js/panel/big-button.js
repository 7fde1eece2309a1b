/** @import {Desk, Piece} from "./desk.js" */
/** @import {Offer} from "./offer.js" */
import { h, setText } from "../dom.js";
import { offerOf, offerWhileAway } from "./offer.js";

/** The one button that leads the evening. @param {Desk} desk @returns {Piece} */
export function createBigButton(desk) {
  const [title, note] = [h("b", { "aria-live": "polite" }), h("span")];
  const element = h("button", { id: "next", onclick: press }, title, note);
  /** What the host sees, which is what a press must do. @type {Offer | null} */
  let offer = null;

  function press() {
    if (offer?.order) desk.give(offer.order);
  }

  return {
    element: h("div", { id: "dock" }, element),
    update(state, panel, now) {
      offer = desk.status() === "online" ? offerOf(state, panel, now) : offerWhileAway(desk.status());
      setText(title, offer.title);
      setText(note, offer.note);
      element.className = offer.kind === "go" ? "primary" : offer.kind;
      element.setAttribute("aria-disabled", String(!offer.order));
    },
  };
}
