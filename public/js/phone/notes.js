/** @import {Session} from "../state/session.js" */
/** @import {Snapshot} from "../wire.js" */
import { byId, h, onChange, setText } from "../dom.js";
import { has, mention, t } from "../i18n.js";
import { load, save } from "../storage.js";

/** @typedef {{key: string, vars?: Record<string, string | number>}} Note */

const NOTE_MS = 12_000;
const SAME_EVENING_MS = 6 * 3600_000;

/**
 * The story so far, for someone who walks in now. Nothing while the owl itself is telling it.
 * @param {Snapshot} state
 * @param {number} now
 */
export function recapKey({ playing, owl, ending }, now) {
  const opening = playing.index === 0 && owl.some(({ line, until }) => line && now < until - 3000);
  return (!opening && [`recap.${playing.name}-${ending}`, `recap.${playing.name}`].find(has)) || "";
}

/** The first guest may wonder why nothing happens. @param {Snapshot} state */
export const isFirstGuest = ({ setting, crowd, auto }) => setting === "bar" && crowd <= 1 && !auto;

/**
 * Notes to this player alone: news for them, the story so far, and the state of the connection.
 * @param {Session} session
 */
export function createNotes(session) {
  /** @type {{key: string, until: number} | null} */
  let recap = null;
  /** The time of each starts when it is first seen. @type {(Note & {until?: number})[]} */
  let news = [];
  let toldNameChange = session.nameChange;
  const dismissed = new Set();

  /** @param {string} key @param {Note["vars"]} [vars] */
  function tell(key, vars) {
    news = [...news.filter((note) => note.key !== key), { key, vars }];
  }

  /** @param {string} key */
  function dismiss(key) {
    if (news[0]?.key === key) news.shift();
    else dismissed.add(key);
  }

  const render = onChange((/** @type {string} */ key, /** @type {Note["vars"]} */ vars) => {
    const props = { class: "round close", "aria-label": t("close"), "data-once": true, onclick: () => dismiss(key) };
    byId("note").replaceChildren(
      key && h("div", { class: "card note" }, h("p", null, t(key, vars)), h("button", props, "✕")),
    );
  });

  /** A reload in the same round is no late arrival. @param {Snapshot} state @param {number} now */
  function arrive(state, now) {
    const last = load("arrived");
    const returning = last?.round === state.round && now - last.at < SAME_EVENING_MS;
    save("arrived", { round: state.round, at: now });
    return { key: returning ? "" : recapKey(state, now), until: now + NOTE_MS };
  }

  return {
    tell,
    update() {
      const { state, status, place, nameChange } = session;
      const now = session.now();
      const cutOff = status !== "online" && place !== "unknown";
      setText(byId("link"), cutOff ? t(`link.${status}`) : "");
      document.body.classList.toggle("cut-off", cutOff);
      if (!state || place !== "inside") {
        [recap, news] = [null, []];
        return;
      }
      if (nameChange !== toldNameChange) {
        news = news.filter(({ key }) => !key.startsWith("name."));
        if (nameChange) tell(`name.${nameChange.why}`, { name: mention(nameChange.name) });
        toldNameChange = nameChange;
      }
      if (news.length && (news[0].until ??= now + NOTE_MS) < now) news.shift();
      if (news.length) return render(news[0].key, news[0].vars);
      recap ??= arrive(state, now);
      const stillTrue = now < recap.until && t(recap.key) === t(recapKey(state, now));
      const due = [stillTrue && recap.key, now < recap.until && isFirstGuest(state) && "note.first"];
      render(due.find((key) => key && !dismissed.has(key)) || "", undefined);
    },
  };
}
