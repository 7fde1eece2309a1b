// Small parts that the bed, the seeds and the shop share.
import { h, setText } from "../dom.js";
import { formatNumber } from "../i18n.js";
import { drawCandy } from "./art.js";

/** A square canvas for decoration; the stylesheet gives its size on the page. @param {number} pixels */
export const square = (pixels) => h("canvas", { width: pixels, height: pixels, "aria-hidden": "true" });

/** A sweet and a number, or a word in place of both. */
export function createCandyTag() {
  const [icon, text] = [square(64), h("span")];
  drawCandy(icon);
  return {
    element: h("span", { class: "garden-tag" }, icon, text),
    /** @param {number | string} amount */
    set(amount) {
      icon.hidden = typeof amount === "string";
      setText(text, typeof amount === "string" ? amount : formatNumber(amount));
    },
  };
}
