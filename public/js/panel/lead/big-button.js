/** @import {PanelSession, Piece} from "../session.js" */
/** @import {Offer} from "./offer.js" */
import { h, setText } from "../../dom.js";
import { holdNewOffers, offerOf, offerWhileAway } from "./offer.js";

/**
 * The one button that leads the evening.
 * @param {PanelSession} session @param {import("../../api/mechanic.js").PanelPart[]} parts @returns {Piece}
 */
export function createBigButton(session, parts) {
  const [title, note] = [h("b", { "aria-live": "polite" }), h("span")];
  const element = h("button", { id: "next", onpointerdown: aim, onclick: press }, title, note);
  /** What the host sees, which is what a press must do. @type {Offer | null} */
  let offer = null;
  const hold = holdNewOffers();
  /** The order that was lit when the finger came down. */
  let aimedAt = "";
  const litOrder = () => JSON.stringify(offer?.order ?? null);

  function aim() {
    aimedAt = litOrder();
  }

  /** @param {MouseEvent} click */
  function press(click) {
    const changedUnderFinger = click.detail > 0 && aimedAt !== "" && aimedAt !== litOrder();
    aimedAt = "";
    if (offer?.order && !changedUnderFinger) session.give(offer.order);
  }

  return {
    element: h("div", { id: "dock" }, element),
    update(state, panel, now) {
      const own = parts.map((part) => part.offer?.(state, panel)).find(Boolean);
      const latest = session.status() === "online" ? offerOf(state, panel, now, own) : offerWhileAway(session.status());
      offer = hold(latest, performance.now());
      setText(title, offer.title);
      setText(note, offer.note);
      element.className = offer.kind === "go" ? "primary" : offer.kind;
      element.setAttribute("aria-disabled", String(!offer.order));
    },
  };
}
