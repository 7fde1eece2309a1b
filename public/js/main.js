// The player's page: builds each part and runs the frame loop.

import { suitHandheld } from "./device/handheld.js";
import { byId, show } from "./dom.js";
import { createField } from "./field/field.js";
import { createBrand } from "./hud/brand.js";
import { createGoalBar } from "./hud/goal.js";
import { createOwlBubble } from "./hud/owl.js";
import { createPodium } from "./hud/podium.js";
import { createReveal } from "./hud/reveal.js";
import { followShow, loadLanguage } from "./i18n.js";
import { loadMechanics, preloadMechanics } from "./mechanics/registry.js";
import { openConnection } from "./net/connection.js";
import { createPhoneApi } from "./phone/api.js";
import { createControls } from "./phone/controls.js";
import { createDock } from "./phone/dock.js";
import { createEntry } from "./phone/entry.js";
import { wireMenus } from "./phone/menus.js";
import { createNotes } from "./phone/notes.js";
import { createScore } from "./phone/score.js";
import { createSound } from "./sound/sound.js";
import { createPlayer } from "./state/player.js";
import { createSession, linkedTeam, playerSecret } from "./state/session.js";
import { load } from "./storage.js";

const HUD_MS = 40; // words and bars need fewer frames than the field

const connection = openConnection({ playerSecret: playerSecret() });
const sound = createSound();
export const field = createField(/** @type {HTMLCanvasElement} */ (byId("field")));
export const session = createSession(connection, witness, linkedTeam(location.search));
const player = createPlayer(session, createPhoneApi(session, field, sound));
const notes = createNotes(session);

const parts = [
  createEntry(session),
  notes,
  createScore(session),
  createDock(player),
  createControls(player, field),
];
const overlays = [
  createBrand(byId("brand")),
  createGoalBar(byId("goal")),
  createOwlBubble(byId("owl")),
  createReveal(byId("reveal")),
  createPodium(byId("podium")),
];

/** @param {import("./wire.js").ServerEvent} event */
function witness(event) {
  if (!session.state) return;
  field.show(event, session.state, session.now());
  sound.hear(event, session.state);
  player.hear(event);
  if (event.type === "candy") tellOfCandy(event.amount);
}

/** An open garden would cover the note, so it says so itself. @param {number} amount */
async function tellOfCandy(amount) {
  const drawer = await garden?.catch(() => null);
  if (!drawer?.tellOfCandy(amount)) notes.tell(amount < 0 ? "candy.taken" : "candy.given", { count: Math.abs(amount) });
}

/** The stylesheet decides, through #free, which part of the screen the controls leave free. */
function fitField() {
  const [free, all] = ["free", "field"].map((id) => byId(id).getBoundingClientRect());
  const [top, left] = [free.top - all.top, free.left - all.left];
  field.setInsets({ top, left, right: all.right - free.right, bottom: all.bottom - free.bottom });
}

/** @type {Promise<{open(): unknown, tellOfCandy(amount: number): boolean}> | null} */
let garden = null;

/** The garden's code loads only for those who use it. @param {string} playerId */
function loadGarden(playerId) {
  const options = { connection, root: byId("garden-root"), playerId, sound, getLook: () => load("look") };
  garden ??= import("./garden/drawer.js").then(async ({ createGarden, loadAssets }) => {
    await loadAssets();
    return createGarden(options);
  });
  return garden;
}

byId("garden-button").addEventListener("click", async () => {
  if (!session.profile) return;
  // A browser never fetches a module again once it has failed, so do not try while it must fail.
  if (!garden && session.status !== "online") return notes.tell("garden.unreachable");
  try {
    (await loadGarden(session.profile.id)).open();
  } catch {
    garden = null;
    notes.tell("garden.failed");
  }
});

connection.onEvent(({ type }) => (type === "snapshot" || type === "views") && session.state && followShow(session.state));

connection.onStatus((_status, connected) => {
  if (connected && load(`garden:${connected.player}`)) loadGarden(connected.player); // it has batches to send
});

let hudDrawnAt = -Infinity;

/** @param {number} time */
function frame(time) {
  requestAnimationFrame(frame);
  const { state, me } = session;
  const now = session.now();
  if (time - hudDrawnAt >= HUD_MS) {
    hudDrawnAt = time;
    for (const part of parts) part.update();
    if (state) for (const overlay of overlays) overlay.update(state, now);
    if (state) loadMechanics(state, false, session.profile);
    show(byId("reveal-card"), state?.playing.reveal);
  }
  if (state && byId("door").hidden && byId("takeover").hidden) field.draw(state, me, now);
}

wireMenus(sound);
new ResizeObserver(fitField).observe(byId("free"));
loadLanguage({ phone: true }).then(() => {
  document.documentElement.setAttribute("data-started", "");
  requestAnimationFrame(frame);
  suitHandheld();
});
preloadMechanics();
