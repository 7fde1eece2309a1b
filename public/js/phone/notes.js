/** @import {Session} from "../state/session.js" */
/** @import {Snapshot} from "../wire.js" */
import { byId, h, onChange, setText } from "../dom.js";
import { t } from "../i18n.js";
import { load, save } from "../storage.js";

const RECAP_MS = 12_000;
const SAME_EVENING_MS = 6 * 3600_000;
const RECAPS = ["ritual", "ritual", "risen", "risen", "risen", "cursed", "boss", "dawn"]; // by step

/**
 * The story so far, for someone who walks in now. Nothing while the owl itself is telling it.
 * @param {Snapshot} state
 * @param {number} now
 */
export function recapKey({ setting, finale, owl }, now) {
  if (owl.some(({ line, until }) => line === "welcome" && now < until - 3000)) return "";
  return setting === "bar" ? "recap.bar" : `recap.${RECAPS[finale?.step ?? 0]}`;
}

/** Someone trying the game out alone would wait for a host for ever. @param {Snapshot} state */
export const needsHost = ({ setting, crowd, auto }) => setting === "bar" && crowd <= 1 && !auto;

/**
 * Notes to this player alone: the story so far, how to start, and the state of the connection.
 * @param {Session} session
 */
export function createNotes(session) {
  /** @type {{key: string, until: number} | null} */
  let recap = null;
  const dismissed = new Set();

  const render = onChange((/** @type {string} */ key) => {
    const close = h(
      "button",
      { class: "round close", "aria-label": t("close"), onclick: () => dismissed.add(key) },
      "✕",
    );
    // Commands are set off by backticks in the language files.
    const parts = t(key)
      .split("`")
      .map((part, n) => (n % 2 ? h("code", null, part) : part));
    byId("note").replaceChildren(key && h("div", { class: "card note" }, h("p", null, parts), close));
  });

  /** A reload in the same round is no late arrival. @param {Snapshot} state @param {number} now */
  function arrive(state, now) {
    const last = load("arrived");
    const returning = last?.round === state.round && now - last.at < SAME_EVENING_MS;
    save("arrived", { round: state.round, at: now });
    return { key: returning ? "" : recapKey(state, now), until: now + RECAP_MS };
  }

  return {
    update() {
      const { state, status, place } = session;
      const now = session.now();
      const cutOff = status !== "online" && place !== "unknown";
      setText(byId("link"), cutOff ? t(status === "full" ? "link.full" : "link.reconnecting") : "");
      document.body.classList.toggle("cut-off", cutOff);
      if (!state || place !== "inside") return;
      recap ??= arrive(state, now);
      const stillTrue = now < recap.until && recap.key === recapKey(state, now);
      const due = [stillTrue && recap.key, needsHost(state) && "note.alone"];
      render(due.find((key) => key && !dismissed.has(key)) || "");
    },
  };
}
