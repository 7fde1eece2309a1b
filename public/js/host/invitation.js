/** @import {Connection} from "../net/connection.js" */
import { h, show } from "../dom.js";
import { t } from "../i18n.js";
import { keepAsking } from "./asking.js";
import { inEveryLanguage, phrase } from "./phrase.js";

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
  const offline = h("p", null, phrase("screen.join.offline"));
  const closed = [
    h("p", null, phrase("screen.join.lan"), h("code", null, "--lan")),
    h("p", null, phrase("screen.join.public"), h("code", null, "HELLOWIN_PUBLIC_URL")),
  ];
  const heading = h("p", null, h("b", null, phrase("screen.join.missing")));
  const missing = h("div", { class: "invitation-missing", hidden: true }, heading, offline, closed);
  // The address changes with a laptop's Wi-Fi, and when the host chooses another.
  const refresh = keepAsking((init) => fetch("api/join", init), present);
  const element = h("div", { class: "invitation" }, found, missing);
  const invitation = { element, url: "", unreachable: false, offline: false, refresh };

  /** A room that has a code can also be found by typing that. */
  function describeCode() {
    show(byCode, room.code && room.joinPage);
    byCode.textContent = t("screen.join.typed", { page: spoken(room.joinPage ?? ""), code: room.code ?? "" });
  }

  /** @param {{url: string | null, offline?: boolean, code?: string, joinPage?: string}} answer */
  function present(answer) {
    const url = answer.url ?? "";
    Object.assign(invitation, { url, unreachable: !url, offline: Boolean(answer.offline) });
    room = answer;
    describeCode();
    show(found, url);
    show(missing, !url);
    show(offline, answer.offline);
    for (const advice of closed) show(advice, !answer.offline);
    const failed = code.complete && !code.naturalWidth;
    if (!url || (address.textContent === spoken(url) && !failed)) return;
    address.replaceChildren(...addressParts(url).map((part) => h("span", null, part)));
    address.style.setProperty("--letters", String(spoken(url).length));
    code.src = `api/join.svg?for=${encodeURIComponent(url)}`; // the query only defeats the image cache
  }

  inEveryLanguage(() => (code.alt = t("screen.join.code")));
  inEveryLanguage(describeCode);
  connection.onStatus((status) => status === "online" && refresh());
  return invitation;
}
