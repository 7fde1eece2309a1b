/** @import {PanelSession} from "../session.js" */
import { h, setText, show } from "../../dom.js";
import { spoken } from "../../host/invitation.js";
import { phrase } from "../../host/phrase.js";
import { t } from "../../i18n.js";
import { discard } from "../../net/dial.js";
import { button, form } from "../controls.js";

/** @typedef {{url: string | null, inUse: boolean, challenge: string, proof: string}} PublicAddress */

const PATIENCE_MS = 8000;
const CHECK_EVERY_MS = 10_000;

/** The server's address within what was typed or pasted, or "" if that is none. @param {string} typed */
function addressIn(typed) {
  try {
    const { protocol, origin, pathname } = new URL(typed.includes("://") ? typed : `https://${typed}`);
    return /^https?:$/.test(protocol) ? origin + pathname.replace(/\/(panel|screen)?$/, "") : "";
  } catch {
    return "";
  }
}

/**
 * Whether a socket at this address gives the proof that only this server knows. It is sent nothing but the challenge.
 * @param {string} url @param {PublicAddress} check @returns {Promise<boolean>}
 */
function leadsHere(url, { challenge, proof }) {
  return new Promise((resolve) => {
    const socket = new WebSocket(`${url.replace(/^http/, "ws")}/ws`, challenge);
    const timer = setTimeout(end, PATIENCE_MS, false);
    /** @param {boolean} proved */
    function end(proved) {
      clearTimeout(timer);
      discard(socket);
      resolve(proved);
    }
    socket.onmessage = ({ data }) => end(data === JSON.stringify({ proof }));
    socket.onclose = () => end(false);
  }).catch(() => false); // a page on https may not even try http
}

/**
 * Where the owner enters a tunnel's address. It is checked again and again, since a tunnel can close or change hands.
 * @param {PanelSession} session @param {() => Promise<unknown>} refresh asks the server for the addresses
 */
export function createPublicAddress(session, refresh) {
  const verbatim = { inputmode: "url", autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const input = h("input", { id: "public-url", required: true, maxlength: 200, placeholder: "https://", ...verbatim });
  const use = h("button", { id: "public-use" }, phrase("panel.public-use"));
  const entry = form(enter, h("label", { class: "field" }, phrase("panel.public"), input), use);
  const hint = h("span", { class: "hint" }, phrase("panel.public.hint"));
  const note = h("p", { id: "public-note", class: "note", role: "status" });
  const stop = button("public-stop", () => inTurn(() => keep(null)));
  const element = h("div", { id: "public", class: "field", hidden: true }, entry, hint, note, stop);
  /** @type {PublicAddress | null} */
  let known = null;
  /** The address that has failed its latest check. */
  let failed = "";
  let [entering, checkAt, turn] = [false, 0, Promise.resolve()];

  /** So that a slow check cannot bring back an address that the owner has dropped. @param {() => Promise<void>} step */
  const inTurn = (step) => (turn = turn.then(step));

  /** @param {string | null} url */
  async function keep(url) {
    await session.fetchFile("api/addresses/public", { method: "PUT", body: JSON.stringify({ url }) });
    await refresh();
    failed = "";
  }

  /** @param {string} url */
  const proves = async (url) => Boolean(url && known && (await leadsHere(url, known)));

  async function enter() {
    if (entering) return;
    const typed = input.value.trim();
    entering = true;
    await inTurn(async () => {
      if (await proves(addressIn(typed))) await keep(addressIn(typed));
      else failed = addressIn(typed) || typed;
    });
    entering = false;
  }

  /** A server that has restarted uses the address only once it has been proved anew. */
  async function checkAgain() {
    const url = known?.url;
    if (url) failed = (await proves(url)) ? "" : url;
    if (url && !failed && url === known?.url && !known.inUse) await keep(url);
    checkAt = performance.now() + CHECK_EVERY_MS;
  }

  function status() {
    const kept = known?.url;
    if (entering) return t("panel.public.checking");
    if (!kept) return failed && t("panel.public.wrong", { address: spoken(failed) });
    const [sound, broken] = known?.inUse ? ["used", "lost"] : ["checking", "unused"];
    return t(`panel.public.${failed === kept ? broken : sound}`, { address: spoken(kept) });
  }

  return {
    element,
    /** @param {PublicAddress | null} latest null where this panel cannot set it */
    update(latest) {
      if (known?.inUse && !latest?.inUse) checkAt = 0;
      known = latest;
      if (known?.url && performance.now() >= checkAt) {
        checkAt = Infinity;
        inTurn(checkAgain);
      }
      setText(note, status());
      show(element, known);
      show(note, note.textContent);
      for (const it of [entry, hint]) show(it, !known?.url);
      show(stop, known?.url);
    },
  };
}
