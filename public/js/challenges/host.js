// The host's side of challenges: a card to start or skip any, and the words of the large button.

/** @import {Offer} from "../panel/lead/offer.js" */
/** @import {Panel, PanelSession, Piece} from "../panel/session.js" */
/** @import {Snapshot} from "../wire.js" */
/** @import {Mechanic} from "../api/mechanic.js" */
import { h, onChange, setText, show } from "../dom.js";
import { has, t } from "../i18n.js";
import { retryKey } from "../net/retry-key.js";
import { box } from "../panel/controls.js";
import { holdNewOffers } from "../panel/lead/offer.js";
import { sendOnce } from "../panel/once.js";
import { phaseOf, secondsTo } from "./phases.js";
import { titleOf } from "./shell.js";

/** @param {string} kind */
const ruleOf = (kind) => (has(`challenge.${kind}.rule`) ? t(`challenge.${kind}.rule`) : "");

/** The kind that the large button would start. @param {Panel} panel */
const offered = ({ next }) => (next.method === "challenge.start" ? String(next.data.kind) : "");

/** @param {Snapshot} state @param {Panel} panel @returns {Offer | undefined} */
export function offer({ challenge }, panel) {
  const kind = challenge?.kind ?? offered(panel);
  if (!kind || panel.paused) return undefined;
  const [name, note] = [titleOf(kind), ruleOf(kind)];
  const { key, method, data } = panel.next;
  if (challenge?.waits && method) {
    const title = t(key === "reveal" ? "panel.challenge.reveal" : "panel.challenge.go-on");
    return { kind: "go", title, note: name, order: { method, data } };
  }
  if (challenge) return { kind: "wait", title: t("panel.challenge.running", { name }), note };
  const order = { method: "challenge.start", data };
  return { kind: "go", title: t("panel.challenge.next", { name }), note, order };
}

/** @param {PanelSession} session @returns {Piece} */
function createCard(session) {
  const list = h("div", { id: "challenge-list" });
  const status = h("p", { id: "challenge-status" });
  const skip = h("button", { id: "challenge-skip", onclick: () => sendOnce(session, "challenge.skip", { challenge: shown }) });
  /** The run that the card shows, so that a late press cannot skip the next. @type {number | null} */
  let shown = null;
  /** A press meant to stop one challenge must not pass over the next, which takes its place on the button. */
  const hold = holdNewOffers();
  /** It changes only once a start is confirmed, so a press after a lost reply starts nothing more. */
  let key = retryKey();

  /** @param {string} kind */
  async function start(kind) {
    if ((await session.send("challenge.start", { kind, key: `${kind} ${key}` })).ok) key = retryKey();
  }

  const render = onChange((/** @type {string[][]} */ kinds, /** @type {boolean} */ disabled) =>
    list.replaceChildren(
      ...kinds.map(([kind, name]) => h("button", { id: `challenge-${kind}`, disabled, onclick: () => start(kind) }, name)),
    ),
  );

  return {
    element: box("challenges", list, status, skip),
    update({ challenge, playing }, panel, now) {
      const kind = challenge?.kind ?? offered(panel);
      if (challenge && challenge.id !== shown) key = retryKey();
      shown = challenge?.id ?? null;
      render(
        panel.challenges.map((it) => [it, titleOf(it)]),
        Boolean(challenge) || playing.last,
      );
      show(skip, kind);
      const title = t(challenge ? "panel.challenge.stop" : "panel.challenge.pass", { name: titleOf(kind) });
      const order = { method: "challenge.skip", data: { challenge: shown } };
      skip.disabled = !hold({ kind: "careful", title, note: "", order }, performance.now()).order;
      setText(skip, title);
      show(status, challenge && !challenge.pausedAt && !(challenge.waits && challenge.until && !panel.auto));
      if (!challenge) return;
      const phase = phaseOf(challenge, now);
      const seconds = secondsTo(phase === "intro" ? challenge.startsAt : (challenge.until ?? challenge.endsAt), now);
      setText(status, t(`panel.challenge.${phase === "over" ? "play" : phase}`, { seconds }));
    },
  };
}

/** @type {Mechanic} */
export default {
  panel: (session) => ({ offer, cards: { show: createCard(session) } }),
  words: {
    en: {
      "panel.challenges": "Challenges",
      "panel.challenges.hint": "Each takes over every screen for about half a minute, and then the act goes on.",
      "panel.challenge.next": "Start a challenge: {name}",
      "panel.challenge.running": "Now playing: {name}",
      "panel.challenge.reveal": "Show the result now",
      "panel.challenge.go-on": "Go on",
      "panel.challenge.stop": "End it now: {name}",
      "panel.challenge.pass": "Skip the next one: {name}",
      "panel.challenge.intro": "It starts in {seconds} s",
      "panel.challenge.play": "{seconds} s of play are left",
      "panel.challenge.result": "The result shows for {seconds} s more",
    },
  },
};
