/** @import {PanelSession, Piece} from "../session.js" */
import { h, show } from "../../dom.js";
import { t } from "../../i18n.js";
import { box, button } from "../controls.js";

const SHOWN_MS = 20_000;

/**
 * The sign-in link as a QR code. Whoever scans it is a host, so it is in the page only on request, and briefly.
 * @param {PanelSession} session
 * @param {{url: string, unreachable: boolean}} invitation
 * @returns {Piece}
 */
export function createPhoneSignIn(session, invitation) {
  const [ask, dismiss] = [button("phone-show", reveal), button("phone-hide", conceal)];
  const element = box("phone", ask, dismiss);
  /** @type {HTMLImageElement | null} */
  let code = null;
  let [timer, shownFor] = [0, ""];

  async function reveal() {
    if (await session.ask({ key: "phone" })) await draw();
  }

  async function draw() {
    shownFor = invitation.url;
    const image = await session.fetchFile("api/sign-in.svg");
    if (!image) return;
    conceal();
    code = h("img", { id: "phone-code", src: URL.createObjectURL(image), alt: t("panel.phone.code") });
    ask.before(code);
    code.scrollIntoView({ block: "center" });
    timer = setTimeout(conceal, SHOWN_MS);
  }

  function conceal() {
    if (!code) return;
    clearTimeout(timer);
    URL.revokeObjectURL(code.src);
    code.remove();
    code = null;
  }

  addEventListener("blur", conceal); // the window may be on its way to the projector
  return {
    element,
    update() {
      if (code && shownFor !== invitation.url) {
        conceal();
        if (invitation.url) draw();
      }
      show(element, !invitation.unreachable);
      show(ask, !code);
      show(dismiss, code);
    },
  };
}
