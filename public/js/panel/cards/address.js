/** @import {PanelSession, Piece} from "../session.js" */
/** @import {PublicAddress} from "./public-address.js" */
import { h, onChange, setText, show } from "../../dom.js";
import { keepAsking } from "../../host/asking.js";
import { phrase } from "../../host/phrase.js";
import { t } from "../../i18n.js";
import { createPublicAddress } from "./public-address.js";

/**
 * @typedef {{address: string, name: string, kind: "hotspot" | "wifi" | "local" | "tunnel" | "virtual"}} Address
 * @typedef {{addresses: Address[], chosen: string | null, missing: {address: string, name: string} | null,
 *   public: PublicAddress | null}} Addresses
 */

const PATH = "api/addresses";

/**
 * Which of the server's addresses guests are given, or else a tunnel's. With only one network, the list stays hidden.
 * @param {PanelSession} session
 * @param {{url: string, refresh(): unknown}} invitation
 * @returns {Piece}
 */
export function createAddressChoice(session, invitation) {
  const select = h("select", { id: "address", onchange: choose });
  const hint = h("span", { class: "hint" }, phrase("panel.address.hint"));
  const field = h("label", { class: "field" }, phrase("panel.address"), select, hint);
  const note = h("p", { id: "address-note", class: "note", role: "status" });
  const tunnel = createPublicAddress(session, () => Promise.all([refresh(), invitation.refresh()]));
  const element = h("div", { class: "field", hidden: true }, note, field, tunnel.element);
  /** @type {Addresses} */
  let known = { addresses: [], chosen: null, missing: null, public: null };
  let [choices, sending] = [0, Promise.resolve()];
  let signedIn = false; // with a secret that the server no longer takes, each request would count as a guess

  const refresh = keepAsking(
    (init) => (signedIn ? session.request(PATH, init) : undefined),
    (answer) => (known = answer),
  );
  session.connection.onStatus((_status, connected) => {
    signedIn = Boolean(connected?.moderator);
    refresh();
  });

  /** Choices are sent in turn, so the last one made is the one kept. */
  function choose() {
    const body = JSON.stringify({ address: select.value || null });
    choices++;
    sending = sending.then(async () => {
      await session.fetchFile(PATH, { method: "PUT", body });
      await Promise.all([refresh(), invitation.refresh()]);
      choices--;
    });
  }

  const list = onChange((/** @type {Address[]} */ addresses, /** @type {Addresses["missing"]} */ missing) =>
    select.replaceChildren(
      new Option(t("panel.address.auto"), ""),
      ...addresses.map(({ address, name, kind }) => new Option(`${address} · ${t(`panel.address.${kind}`)} · ${name}`, address)),
      ...(missing ? [new Option(`${missing.address} · ${t("panel.address.gone")}`, missing.address)] : []),
    ),
  );

  function warning() {
    if (known.public?.inUse) return "";
    if (known.missing) return t("panel.address.missing", known.missing);
    const used = known.addresses.find(({ address }) => invitation.url.includes(`//${address}:`));
    return used?.kind === "tunnel" || used?.kind === "virtual" ? t("panel.address.unlikely", used) : "";
  }

  return {
    element,
    update() {
      const { addresses, chosen, missing } = known;
      const value = chosen ?? missing?.address ?? "";
      list(addresses, missing);
      if (!choices && select.value !== value) select.value = value;
      setText(note, warning());
      show(note, note.textContent);
      show(field, !known.public?.inUse && (addresses.length > 1 || value));
      tunnel.update(known.public);
      show(element, !note.hidden || !field.hidden || known.public);
    },
  };
}
