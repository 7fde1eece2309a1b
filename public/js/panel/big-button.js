/** @import {Desk, Piece} from "./desk.js" */
/** @import {Offer} from "./offer.js" */
import { h, setText } from "../dom.js";
import { t } from "../i18n.js";
import { offerOf } from "./offer.js";

const REST_MS = 1000; // so that a double tap is one order, however fast the room moves on

/** The one button that leads the evening. @param {Desk} desk @returns {Piece} */
export function createBigButton(desk) {
  const [title, note] = [h("b", { "aria-live": "polite" }), h("span")];
  const element = h("button", { id: "next", onclick: press }, title, note);
  /** What the host sees, which is what a press must do. @type {Offer | null} */
  let offer = null;
  let resting = false;

  async function press() {
    if (resting || !offer?.order) return;
    resting = true;
    element.setAttribute("aria-disabled", "true");
    await desk.give(offer.order);
    setTimeout(() => (resting = false), REST_MS);
  }

  return {
    element: h("div", { id: "dock" }, element),
    update(state, panel, now) {
      const away = {
        kind: /** @type {const} */ ("wait"),
        title: t("link.reconnecting"),
        note: t("panel.next.offline"),
      };
      offer = desk.status === "online" ? offerOf(state, panel, now) : away;
      setText(title, offer.title);
      setText(note, offer.note);
      element.className = offer.kind === "go" ? "primary" : offer.kind;
      element.setAttribute("aria-disabled", String(resting || !offer.order));
    },
  };
}
