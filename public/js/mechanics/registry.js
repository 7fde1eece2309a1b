// The mechanics that ship with the game. This is the only file of the pages that lists them.

/** @import {Profile, Snapshot} from "../wire.js" */
import { h } from "../dom.js";
import { followTheme } from "../themes/theme.js";
import beer from "./beer/index.js";
import emotes from "./emotes/index.js";
import flyers from "./flyers/index.js";
import { addMechanic, isHosting, loadNeeded } from "./loader.js";
import ritual from "./ritual/index.js";
import walking from "./walking/index.js";

// The last to claim a tap or the large button has it: under the curse a pumpkin means beer, not a click.
// Those that load later come after all of these.
[emotes, walking, ritual, beer, flyers].forEach(addMechanic);

/**
 * Folders that are no part of the first load, and are fetched soon after it. Those that play in every act stand first,
 * so that a latecomer's page has the same order as any other.
 */
const LATER = [
  ...["../challenges", "../stakes"], // the engine's own, which join a page as a mechanic does
  ...["teams", "dice", "riddle", "boss", "tug", "freeze", "beat", "vote", "spotlight", "question", "prizes"],
];

/** Many evenings have none of these, so a phone fetches them only once the room uses one. */
const RARE = ["entries", "parade", "epitaphs"];

/** The server joins the `LATER` ones into this file. A phone's link is idle while its socket opens, so it comes then. */
export function preloadMechanics() {
  document.head.append(h("link", { rel: "modulepreload", href: String(new URL("../later.js", import.meta.url)) }));
}

/**
 * Resolves once those that it has asked for have joined or failed.
 * @param {Snapshot} state @param {boolean} [all] @param {Profile | null} [profile] the guest's, on a phone
 */
export function loadMechanics(state, all, profile) {
  followTheme(state);
  /** @param {string} name */
  const isUsed = (name) =>
    name in state.playing.mechanics || name === state.challenge?.kind || Object.keys({ ...state.views[name], ...profile?.views[name] }).length > 0;
  const used = RARE.some(isUsed);
  return loadNeeded(state, used || all || isHosting() ? [...LATER, ...RARE] : LATER, all || used);
}
