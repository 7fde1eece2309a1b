/** @import {Session} from "../state/session.js" */
/** @import {Look} from "../wire.js" */
import { drawPortrait } from "../art/portrait.js";
import { closeAll, closeOnBack } from "../back.js";
import { byId, h, onChange, prefersStillness, setText, show } from "../dom.js";
import { has, t } from "../i18n.js";
import { oneAtATime } from "./one-at-a-time.js";
import { load } from "../storage.js";

const CHOICES = 8;
const LONGEST_SENT = 200; // the wire's limit; the server judges anything shorter
const ON_THE_WAY = ["connecting", "reconnecting", "online"];
const PARTS = /** @type {const} */ (["hat", "body", "color"]);

const anyChoice = () => Math.floor(Math.random() * CHOICES);
/** @returns {Look} */
const anyLook = () => ({ body: anyChoice(), color: anyChoice(), hat: anyChoice() });

/** The name of a player who types none. @param {number[]} draws from 0 to 1 */
function spareName(draws) {
  const lists = [t("entry.adjectives"), t("entry.nouns")].map((list) => list.split(" "));
  const [adjective, noun] = lists.map((list, n) => list[Math.floor(draws[n] * list.length)]);
  return t("name.order", { adjective, noun });
}

/**
 * What to tell a player who is outside, by the lock as it is now.
 * @param {Pick<Session, "reason" | "state">} session
 */
export function doorKey({ reason, state }) {
  if (reason === "admitted") return "door.admitted";
  if (!state?.locked) return reason && reason !== "waiting" ? `door.${reason}` : "";
  return reason === "kicked" || reason === "waiting" ? `door.locked.${reason}` : "door.locked";
}

/**
 * Everything before play: the name and character, or the reason why the player cannot come in.
 * @param {Session} session
 */
export function createEntry(session) {
  const form = byId("entry");
  const name = /** @type {HTMLInputElement} */ (byId("name"));
  const portrait = /** @type {HTMLCanvasElement} */ (byId("portrait"));
  /** @type {Look} */
  let look = { ...anyLook(), ...load("look") };
  let draws = [Math.random(), Math.random()];
  let restyling = false;
  /** Why the form was last turned down. */
  let refusal = "";
  let wasInside = false;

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

  /** What an empty box stands for. */
  const defaultName = () => (restyling && session.me?.name) || spareName(draws);

  function leaveForm() {
    restyling = false;
    refusal = name.value = "";
  }

  const register = oneAtATime(async () => {
    refusal = name.value.length > LONGEST_SENT ? "problem.invalid name" : "";
    if (refusal) return;
    const { ok, error } = await session.register(name.value.trim() || defaultName(), look);
    if (ok) {
      leaveForm();
      byId("field").focus();
    } else if (error !== "room locked") refusal = has(`problem.${error}`) ? `problem.${error}` : "problem.other";
  });

  /** A press waits until the server has said who this is. It may be older than this module: see early.js. */
  function answerPress() {
    if (session.place === "unknown" || !form.hasAttribute("data-pressed")) return;
    form.removeAttribute("data-pressed");
    if (session.place === "outside" || restyling) register();
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    form.setAttribute("data-pressed", "");
    answerPress();
  });

  byId("restyle").addEventListener("click", () => {
    restyling = true;
    name.value = session.me?.name ?? "";
    look = { ...look, ...session.me?.look };
  });

  function cancel() {
    look = { ...look, ...session.me?.look };
    leaveForm();
    byId("field").focus();
  }
  byId("cancel").addEventListener("click", cancel);
  addEventListener("keydown", ({ key }) => key === "Escape" && restyling && cancel());
  closeOnBack(byId("cancel"), cancel);

  /** Why there is neither a form nor a game to show. */
  function obstacle() {
    if (session.place === "banned") return "problem.banned";
    if (session.place !== "unknown") return "";
    if (!ON_THE_WAY.includes(session.status)) return `link.${session.status}`;
    return load("name") ? "link.connecting" : ""; // a new guest may as well type meanwhile
  }

  return {
    update() {
      answerPress();
      const inside = session.place === "inside";
      if (inside !== wasInside) {
        closeAll();
        leaveForm();
        wasInside = inside;
      }
      // A challenge comes first. The form is back after it, with what was typed.
      const playing = inside && !(restyling && byId("takeover").hidden);
      const blocked = obstacle();
      show(byId("door"), !playing);
      show(byId("hud"), playing);
      show(form, !playing && !blocked);
      show(byId("cancel"), restyling);
      if (playing) return;
      const problem = refusal || (inside ? "" : doorKey(session));
      setText(byId("door-message"), blocked && t(blocked));
      setText(byId("entry-problem"), problem && t(problem));
      const offer = restyling ? "entry.save" : "entry.join";
      setText(byId("join"), t(form.hasAttribute("data-pressed") ? "link.connecting" : offer));
      name.placeholder = defaultName();
      steppers.forEach((render, n) => render(look[PARTS[n]]));
      drawPortrait(portrait, look, session.me?.costume, prefersStillness() ? 0 : performance.now());
    },
  };
}
