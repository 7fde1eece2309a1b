/** @import {Session} from "../state/session.js" */
/** @import {Look} from "../wire.js" */
import { drawPortrait } from "../art/portrait.js";
import { byId, h, onChange, prefersStillness, setText, show } from "../dom.js";
import { has, t } from "../i18n.js";
import { load } from "../storage.js";

const CHOICES = 8;
const PARTS = /** @type {const} */ (["hat", "body", "color"]);

const anyChoice = () => Math.floor(Math.random() * CHOICES);
/** @returns {Look} */
const anyLook = () => ({ body: anyChoice(), color: anyChoice(), hat: anyChoice() });

/** The name of a player who types none. @param {number[]} draws from 0 to 1 */
function spareName(draws) {
  const lists = [t("entry.adjectives"), t("entry.nouns")].map((list) => list.split(" "));
  return lists.map((list, n) => list[Math.floor(draws[n] * list.length)]).join(" ");
}

/**
 * Everything before play: the name and character, or the reason why the player cannot come in.
 * @param {Session} session
 */
export function createEntry(session) {
  const name = /** @type {HTMLInputElement} */ (byId("name"));
  const portrait = /** @type {HTMLCanvasElement} */ (byId("portrait"));
  /** @type {Look} */
  let look = { ...anyLook(), ...load("look") };
  let draws = [Math.random(), Math.random()];
  let restyling = false;

  const steppers = PARTS.map((part) => {
    const label = h("span", { "aria-live": "polite" });
    const [back, forth] = [CHOICES - 1, 1].map((step) =>
      h("button", { type: "button", onclick: () => (look[part] = (look[part] + step) % CHOICES) }),
    );
    byId("parts").append(h("div", { class: "stepper" }, back, label, forth));
    return onChange((/** @type {number} */ choice) => {
      label.replaceChildren(t(`entry.${part}`), h("small", null, ` ${choice + 1}/${CHOICES}`));
      back.setAttribute("aria-label", t("entry.previous", { part: t(`entry.${part}`) }));
      forth.setAttribute("aria-label", t("entry.next", { part: t(`entry.${part}`) }));
    });
  });

  byId("shuffle").addEventListener("click", () => {
    look = anyLook();
    draws = draws.map(Math.random);
  });

  byId("entry").addEventListener("submit", async (event) => {
    event.preventDefault();
    session.problem = "";
    const { ok, error = "" } = await session.register(name.value.trim() || spareName(draws), look);
    session.problem = error;
    if (!ok) return;
    restyling = false;
    name.value = "";
    byId("field").focus();
  });

  byId("restyle").addEventListener("click", () => {
    restyling = true;
    name.value = session.me?.name ?? "";
    look = { ...look, ...session.me?.look };
  });

  /** Why there is neither a form nor a game to show. */
  function obstacle() {
    if (session.place === "banned") return "problem.banned";
    if (session.place !== "unknown") return "";
    return session.status === "full" ? "link.full" : "link.connecting";
  }

  return {
    update() {
      const { place, problem } = session;
      const playing = place === "inside" && !restyling;
      const blocked = obstacle();
      show(byId("door"), !playing);
      show(byId("hud"), playing);
      show(byId("entry"), !playing && !blocked);
      if (playing) return;
      setText(byId("door-message"), blocked && t(blocked));
      setText(byId("entry-problem"), problem && t(has(`problem.${problem}`) ? `problem.${problem}` : "problem.other"));
      setText(byId("join"), t(restyling ? "entry.save" : "entry.join"));
      name.placeholder = spareName(draws);
      steppers.forEach((render, n) => render(look[PARTS[n]]));
      drawPortrait(portrait, look, session.me?.costume, prefersStillness() ? 0 : performance.now());
    },
  };
}
