/** @import {PanelSession} from "../panel/session.js" */
/** @import {Show} from "./document.js" */
import { h, onChange, setText } from "../dom.js";
import { logo, phrase } from "../host/phrase.js";
import { brandPainter } from "../hud/brand.js";
import { createLiveView } from "../panel/lead/live-view.js";
import { logoAddress } from "./logo.js";

/** The projector in small, as the draft would have it. @param {PanelSession} session @param {HTMLElement} invitation */
export function createPreview(session, invitation) {
  const [heading, speech] = [logo(), h("p", { dir: "auto" })];
  const side = h("div", { class: "preview-side" }, heading, h("b", null, phrase("screen.join")));
  const bubble = h("div", { class: "owl-bubble" }, h("span", { class: "owl-face" }), speech);
  let theme = "classic";
  const field = createLiveView(session, {
    id: "preview-field",
    altered: (state) => ({ ...state, owl: [], views: { ...state.views, show: { ...state.views.show, theme } } }),
  }).element;
  const element = h("div", { id: "preview", "aria-hidden": true }, field, side, bubble);
  const paint = onChange(brandPainter(heading, element));
  const showCode = onChange((/** @type {string} */ _address) => {
    side.querySelector(".invitation")?.remove();
    side.append(invitation.cloneNode(true));
  });
  return {
    element,
    /** @param {Show} show @param {string} words for the owl */
    update(show, words) {
      const { title, accent, logo } = show;
      theme = show.theme ?? "classic";
      paint({ title: title ?? "", accent: accent || "#ff8f1f", logo: logoAddress(logo) });
      showCode(invitation.textContent ?? "");
      setText(speech, words);
    },
  };
}
