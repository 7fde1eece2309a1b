// What the projector adds while the room fills: who has just come in, and how to join the Wi-Fi.

/** @import {Snapshot} from "../wire.js" */
/** @import {WiFi} from "../host/wifi.js" */
import { h, onChange, setText } from "../dom.js";
import { requestAs } from "../host/request.js";
import { fetchWifi, wifiCard } from "../host/wifi.js";
import { nameOf } from "../i18n.js";
import { storedCredentials } from "../panel/access/sign-in.js";
import { createBoard } from "./board.js";

const NAMES_SHOWN = 8;
const RETRY_MS = 5000;

/** @param {Snapshot} state */
export const inLobby = ({ playing }) => playing.index === 0;

/** While the evening waits, and in a host's own lobby, the owl goes back to the welcome, for those who come in later. @param {Snapshot} state @returns {Snapshot} */
export function withWelcome(state) {
  if (!state.goal.waiting && (!inLobby(state) || state.ready || !state.views.show?.revision)) return state;
  return { ...state, owl: [...state.owl, { type: "owl", line: "welcome", startedAt: 0, until: Infinity }] };
}

/** The latest guests. They are read from the room, so a name that the host removes or changes goes at once. @param {HTMLElement} root */
export function createArrivals(root) {
  const list = h("ul");
  createBoard(root.appendChild(h("div", { id: "arrivals" }, list))); // it stays on its first page
  /** @type {Map<string, HTMLElement>} */
  const chips = new Map();
  const render = onChange((/** @type {string[][]} */ guests) => {
    for (const [id, chip] of chips) if (!guests.some(([other]) => other === id) && chips.delete(id)) chip.remove();
    for (const [id, name] of guests) {
      const chip = chips.get(id) ?? list.insertBefore(h("li", { dir: "auto" }), list.firstChild);
      chips.set(id, chip);
      setText(chip, name);
    }
  });
  return {
    /** @param {Snapshot} state */
    update: (state) => render(inLobby(state) ? state.walkers.slice(-NAMES_SHOWN).map((it) => [it.id, nameOf(it)]) : []),
  };
}

/** The Wi-Fi is the host's to give out, so only a browser that is signed in to the panel can show it. @param {HTMLElement} root */
export function createWifi(root) {
  const slot = root.appendChild(h("div", { id: "wifi" }));
  let credentials = storedCredentials();
  /** @type {WiFi | null} */
  let wifi = null;
  let [asks, retries] = [0, 0];

  async function find() {
    if (!credentials) return null;
    const request = requestAs(credentials);
    const response = await request("api/show.json");
    if (response.status === 401 || response.status === 403) return null; // another try would count as a guess
    return fetchWifi(request, (await response.json()).show);
  }

  const ask = onChange(async (/** @type {unknown[]} */ ..._reasons) => {
    const turn = ++asks;
    const found = await find().catch(() => void setTimeout(() => retries++, RETRY_MS));
    if (turn === asks && found !== undefined) wifi = found;
  });
  const render = onChange((/** @type {WiFi | null} */ shown) => slot.replaceChildren(shown ? wifiCard(shown) : ""));

  addEventListener("storage", () => (credentials = storedCredentials()));
  return {
    /** @param {Snapshot} state */
    update(state) {
      const wanted = inLobby(state) && !state.locked && credentials;
      if (wanted) ask(state.views.show?.revision, credentials, retries);
      render(wanted ? wifi : null);
    },
  };
}
