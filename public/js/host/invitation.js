/** @import {Connection} from "../net/connection.js" */
import { h, show } from "../dom.js";
import { t } from "../i18n.js";
import { inEveryLanguage, phrase } from "./phrase.js";

const ASK_EVERY_MS = 15_000; // a laptop's address changes with its Wi-Fi

/** An address as people type it. @param {string} url */
export const spoken = (url) => url.replace(/^https?:\/\//, "").replace(/\/$/, "");

/** An address in the pieces between which a line may break: the host, the port and the path. @param {string} url */
export const addressParts = (url) => spoken(url).split(/(?=:\d+(?:\/|$)|\/)/);

/** The QR code and the address that phones can reach, or how to get one. @param {Connection} connection */
export function createInvitation(connection) {
  const code = h("img", { class: "invitation-code" });
  const address = h("p", { class: "invitation-address" });
  const byCode = h("p", { class: "invitation-by-code", hidden: true });
  /** @type {{code?: string, joinPage?: string}} */
  let room = {};
  const found = h("div", { class: "invitation-found", hidden: true }, code, address, byCode);
  const missing = h(
    "div",
    { class: "invitation-missing", hidden: true },
    h("p", null, h("b", null, phrase("screen.join.missing"))),
    h("p", null, phrase("screen.join.lan"), h("code", null, "--lan")),
    h("p", null, phrase("screen.join.public"), h("code", null, "HELLOWIN_PUBLIC_URL")),
  );
  const invitation = { element: h("div", { class: "invitation" }, found, missing), unreachable: false };

  /** A room that has a code can also be found by typing that. */
  function describeCode() {
    show(byCode, room.code && room.joinPage);
    byCode.textContent = t("screen.join.typed", { page: spoken(room.joinPage ?? ""), code: room.code ?? "" });
  }

  async function ask() {
    const answer = await fetch("api/join")
      .then((response) => response.json())
      .catch(() => undefined);
    if (answer === undefined) return; // keep what is shown while the server is away
    const url = answer?.url;
    invitation.unreachable = !url;
    room = answer ?? {};
    describeCode();
    show(found, url);
    show(missing, !url);
    if (!url || (address.textContent === spoken(url) && code.naturalWidth)) return;
    address.replaceChildren(...addressParts(url).map((part) => h("span", null, part)));
    address.style.setProperty("--letters", String(spoken(url).length));
    code.src = `api/join.svg?for=${encodeURIComponent(url)}`; // the query only defeats the image cache
  }

  inEveryLanguage(() => (code.alt = t("screen.join.code")));
  inEveryLanguage(describeCode);
  connection.onStatus((status) => status === "online" && ask());
  setInterval(ask, ASK_EVERY_MS);
  return invitation;
}
