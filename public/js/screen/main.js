// The projector's page: the whole show, watched anonymously.

/** @import {Mechanic} from "../api/mechanic.js" */
/** @import {Snapshot} from "../wire.js" */
import { stayAwake } from "../device/awake.js";
import { h, setText, show } from "../dom.js";
import { createField } from "../field/field.js";
import { createInvitation } from "../host/invitation.js";
import { logo, phrase } from "../host/phrase.js";
import { createBrand } from "../hud/brand.js";
import { createGoalBar } from "../hud/goal.js";
import { createOwlBubble } from "../hud/owl.js";
import { createPodium } from "../hud/podium.js";
import { createReveal } from "../hud/reveal.js";
import { createSlots } from "../hud/slots.js";
import { addSection, followShow, loadLanguage, t } from "../i18n.js";
import { loadHostHalves, partsOf } from "../mechanics/loader.js";
import { loadMechanics } from "../mechanics/registry.js";
import { openConnection } from "../net/connection.js";
import { ignoreDoubleTaps } from "../panel/double-tap.js";
import { createSound } from "../sound/sound.js";
import { applyEvent } from "../state/room.js";
import { createBoard } from "./board.js";
import { createScreenControls } from "./controls.js";
import { createLeaders } from "./leaders.js";
import { createArrivals, createWifi, inLobby, withWelcome } from "./lobby.js";
import { playMusic } from "./music.js";
import { tuneFor } from "./tunes.js";

/** @type {Snapshot | null} */
let state = null;

const connection = openConnection();
const sound = createSound();
const canvas = h("canvas", { id: "field", "aria-hidden": true });
const field = createField(canvas, { projector: true });

const [free, goal, cards, speech, lobby] = ["free", "goal", "cards", "speech", "lobby"].map((id) => h("div", { id }));
const heading = h("div", { id: "heading" }, goal);
const crowd = h("p", { id: "crowd" });
const link = h("p", { id: "link", role: "status" });
const call = h("h2", null, phrase("screen.join"));
const closed = h("p", { id: "locked", hidden: true }, h("b", null, phrase("screen.locked")), phrase("screen.locked.note"));
const invitation = createInvitation(connection);
const title = logo();
const board = h("div", { id: "board" });
const side = h("div", { id: "side" }, title, call, closed, invitation.element, crowd, board);
const controls = createScreenControls((on) => sound.setMuted(!on));

const takeover = h("div", { id: "takeover", hidden: true });
const parts = partsOf((/** @type {Mechanic} */ { projector }) => projector?.({ t, h, play: sound.play, heading, cards, board: createBoard }));
const updateSlots = createSlots(parts, cards, takeover);
const owl = createOwlBubble(speech);
const overlays = [
  createBrand(title, true),
  createGoalBar(goal),
  createReveal(cards),
  createPodium(cards),
  createWifi(lobby),
  createArrivals(lobby),
  createLeaders(board),
  createBoard(board),
];

connection.onEvent((event) => {
  const before = state;
  try {
    if (before && !document.hidden) field.show(event, before, connection.now());
    sound.hear(event, before);
    for (const { hear } of parts) hear?.(event, connection.now());
  } finally {
    state = applyEvent(before, event);
  }
  if (state && (event.type === "snapshot" || event.type === "views")) followShow(state);
});

/** Tell the stylesheet what kind of moment this is. @param {Snapshot} state @param {number} now */
function arrange(state, now) {
  const { classList } = document.body;
  const replaced = parts.some(({ replacesGoal }) => replacesGoal?.({ state, now }));
  classList.toggle("lobby", inLobby(state));
  classList.toggle("story", !state.goal.need && !replaced);
  classList.toggle("aside", Boolean(cards.querySelector(".card:not([hidden])")));
  heading.classList.toggle("double", Boolean(state.goal.also));
  show(goal, !replaced && (state.goal.key !== "watch" || state.goal.waiting));
}

function frame() {
  requestAnimationFrame(frame);
  if (!state) return;
  const now = connection.now();
  loadMechanics(state);
  arrange(state, now);
  show(call, !state.locked && !invitation.unreachable);
  show(invitation.element, !state.locked);
  show(closed, state.locked);
  show(crowd, state.crowd || !state.locked);
  setText(crowd, state.crowd ? t("crowd", { count: state.crowd }) : t("screen.empty"));
  for (const overlay of overlays) overlay.update(state, now);
  owl.update(withWelcome(state), now);
  for (const { update } of parts) update?.({ state, now });
  updateSlots({ state, now });
  if (takeover.hidden) field.draw(state, null, now);
}

/** The stylesheet decides, through #free, which part of the picture nothing covers. */
function fitField() {
  const { top, right, bottom, left } = free.getBoundingClientRect();
  field.setInsets({ top, left, right: innerWidth - right, bottom: innerHeight - bottom });
}

Promise.all([addSection(new URL("../host/lang/", import.meta.url)), loadLanguage(), loadHostHalves()]).then(() => {
  const picture = h("div", { id: "picture" }, free, lobby, heading, cards, speech, controls, link);
  document.body.append(h("main", null, canvas, picture, side, takeover));
  document.documentElement.setAttribute("data-started", "");
  connection.onStatus((status) => setText(link, status === "online" ? "" : t(`link.${status}`)));
  new ResizeObserver(fitField).observe(free);
  playMusic(() => (state && !takeover.querySelector("[data-own-music]") ? tuneFor(state) : null));
  stayAwake();
  ignoreDoubleTaps();
  requestAnimationFrame(frame);
});
