// The heats and the crowning. On a phone each portrait is a button.

/** @import {Game, Tools, Turn} from "../../api/challenge.js" */
/** @import {Card} from "../entries/picture.js" */
import { changes, drawFigure, onlookers } from "../../api/challenge.js";
import { h, mention, nameOf, onChange, setText, t } from "../../api/page.js";
import { pictureOf } from "../entries/picture.js";
import { ownEntry } from "./booth.js";

/** @typedef {Card & {number?: number}} Entrant */

const MOST_FETCHING = 500; // guests. A larger room's phones show numbers and names, so that photos do not fill its network
const WALK_MS = 2600;
const LIT_MS = 1200;
const [MARCHERS, MARCH_S] = [7, 12]; // the characters who cross the picture during the introduction

/** What stands in a frame and under it. @param {Entrant} entrant @param {HTMLElement | false} picture */
export function portraitOf(entrant, picture) {
  const { number, place, votes, text } = entrant;
  const mark = place ? ["👑", "🥈", "🥉"][place - 1] : number;
  const score = place && h("small", null, t("entries.votes", { count: votes ?? 0 }));
  return [
    h("span", { class: "portrait-frame" }, picture, h("kbd", null, mark)),
    h("span", { class: "portrait-label" }, h("bdi", null, nameOf(entrant)), h("i", { dir: "auto" }, text), score),
  ];
}

/** @param {Turn} turn */
const heading = ({ live }) => t(`parade.${live.round}`, { heat: live.heat, heats: live.heats });

/** @param {Tools} tools @returns {Game} */
export function createGame({ act, play }) {
  const [lineup, news] = [h("div", { class: "lineup" }), h("p", { class: "parade-news" })];
  /** Kept while they show, so that taking one down leaves the others where they are. @type {Map<string, HTMLElement>} */
  const portraits = new Map();
  const newStage = changes();
  /** @type {Turn} */
  let latest;
  let failed = false;

  /** @param {Entrant | undefined} entrant */
  async function vote(entrant) {
    if (!act || !entrant || latest.phase !== "play") return;
    if (entrant.id === latest.me?.id) return play("refuse");
    play("pop");
    failed = !(await act({ choice: entrant.number })).ok;
  }

  /** @param {Entrant} entrant @param {number} index */
  function build(entrant, index) {
    const fetches = !act || !entrant.photo || entrant.place === 1 || latest.state.crowd <= MOST_FETCHING;
    const parts = portraitOf(entrant, fetches && pictureOf(entrant, Boolean(act)));
    const props = { class: "portrait", "data-place": entrant.place, "data-number": entrant.number };
    const element = act && !entrant.place ? h("button", { ...props, onclick: () => vote(entrant) }, parts) : h("div", props, parts);
    element.style.setProperty("--index", String(index));
    if (act && entrant.id === latest.me?.id && !entrant.place) element.setAttribute("aria-disabled", "true");
    return lineup.appendChild(element);
  }

  const render = onChange((/** @type {Entrant[]} */ shown, /** @type {number} */ stage) => {
    const keys = shown.map((it) => JSON.stringify([it, stage]));
    for (const [key, element] of portraits) if (!keys.includes(key) && portraits.delete(key)) element.remove();
    for (const [index, key] of keys.entries()) if (!portraits.has(key)) portraits.set(key, build(shown[index], index));
    lineup.dataset.count = String(shown.length);
  });

  /** @param {Turn} turn */
  const choiceOf = ({ own, challenge }) => (own.stage === (challenge.stage ?? 1) ? own.choice : 0);

  return {
    element: h("div", { class: "parade" }, lineup, act ? null : news),
    key: (code, { live }) => (/^Digit[1-6]$/.test(code) ? () => vote(live.shown[Number(code.slice(-1)) - 1]) : undefined),
    cue(turn) {
      if (!act) return { text: heading(turn) };
      if (choiceOf(turn)) return { text: t("parade.voted", { round: heading(turn) }), tone: "good" };
      return { text: failed ? t("challenge.again") : t("parade.vote", { round: heading(turn) }) };
    },
    update(turn) {
      const { live, challenge, phase, now } = (latest = turn);
      if (phase === "intro") return;
      render(live.shown, challenge.stage ?? 1);
      if (newStage(challenge.stage ?? 1)) play("parade.heat");
      const turns = Math.floor((now - challenge.startsAt - WALK_MS) / LIT_MS);
      [...portraits.values()].forEach((element, index) => {
        if (element.matches("button")) element.setAttribute("aria-pressed", String(choiceOf(turn) === Number(element.dataset.number)));
        else element.classList.toggle("lit", phase === "play" && turns >= 0 && turns % portraits.size === index);
      });
      const names = (live.through ?? []).map((/** @type {Entrant} */ it) => mention(nameOf(it))).join(", ");
      const count = t("entries.votes", { count: live.voted ?? 0 });
      setText(news, phase === "result" ? "" : names ? `${t("parade.through", { names })} · ${count}` : `${t("parade.how")} · ${count}`);
    },
    draw({ phase, state }, stage) {
      const marchers = phase === "intro" ? onlookers(state, MARCHERS) : [];
      marchers.forEach((walker, n) => {
        const along = ((n + 0.5) / marchers.length + stage.time / MARCH_S) % 1;
        drawFigure(stage, walker, stage.x(1.1 - along * 1.2), stage.y(0.8), stage.unit * 34, { moving: true, facing: -1 });
      });
    },
    result(turn) {
      /** @type {Entrant[]} */
      const [first, second] = turn.live.shown;
      if (first?.place !== 1) return { title: t("parade.over"), good: false };
      const code = ownEntry(turn)?.claim;
      const note = code ? t("parade.claim", { code }) : first.votes === second?.votes ? t("parade.tied") : "";
      return { title: t("parade.crowned", { name: mention(nameOf(first)) }), good: true, note };
    },
  };
}
