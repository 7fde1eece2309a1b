// Writing, judging and carving.

/** @import {Game, Tools, Turn} from "../../api/challenge.js" */
/** @import {Card} from "../entries/picture.js" */
import { drawOwl, perch } from "../../api/art.js";
import { changes } from "../../api/challenge.js";
import { h, load, nameOf, onChange, save, setText, show, t } from "../../api/page.js";

/** @typedef {NonNullable<Tools["act"]>} Act */
/** @typedef {{number: number, text: string}} Line */

const LONGEST_LINE = 60;
const LAST_MOMENT_MS = 600; // a first line that is still being typed is sent then
const LOOK_MS = 500; // before a new pair takes a tap, so that a double tap judges one
const ASK_MS = 1500;
const MOST_CANDLES = 24; // the projector lights one for each line

/** @param {number | string} [prompt] the number of one that ships, or the host's own words */
export const promptText = (prompt = "") => (typeof prompt === "number" ? t(`epitaph.${prompt}`) : prompt);

/** @param {string} text */
const carving = (text) => h("span", { dir: "auto" }, text);

/** @param {Card} card */
function stoneOf(card) {
  const author = card.place && h("bdi", null, `${["🥇", "🥈", "🥉"][card.place - 1]} ${nameOf(card)}`);
  return h("div", { class: "stone", "data-place": card.place }, carving(card.text), author);
}

/** The guest's line. What they have typed outlives a reload. @param {Act} act @param {Tools["play"]} play */
function createWriter(act, play) {
  const input = h("input", { id: "epitaph", dir: "auto", autocomplete: "off", enterkeyhint: "send", maxlength: LONGEST_LINE });
  const button = h("button", { class: "primary" });
  const element = h("form", { class: "epitaph-form", onsubmit: send }, input, button);
  let [run, problem, hasTried] = [0, "", false];
  input.addEventListener("input", () => save("epitaph", [run, input.value]));

  /** @param {Event} [event] */
  async function send(event) {
    event?.preventDefault();
    if (!input.value.trim()) return;
    hasTried = true;
    input.blur();
    const { ok, error, own } = await act({ text: input.value });
    problem = ok && own ? "" : error === "invalid text" ? "epitaphs.invalid" : "epitaphs.again";
    play(problem ? "refuse" : "pop");
  }

  return {
    element,
    problem: () => problem && t(problem),
    /** @param {Turn} turn */
    update({ challenge, own, now }) {
      if (run !== challenge.id) {
        const [savedIn, text] = load("epitaph") ?? [];
        [run, input.value] = [challenge.id, savedIn === challenge.id ? text : ""];
      }
      if (input.placeholder !== t("epitaphs.yours")) input.setAttribute("aria-label", (input.placeholder = t("epitaphs.yours")));
      setText(button, t(own.line ? "epitaphs.change" : "epitaphs.send"));
      if (!hasTried && !own.line && !challenge.pausedAt && now > challenge.endsAt - LAST_MOMENT_MS) send();
    },
  };
}

/** The reply to each verdict has the next pair. @param {Act} act @param {Tools["play"]} play */
function createJudge(act, play) {
  const element = h("div", { class: "stones pair" });
  /** @type {Line[]} */
  let pair = [];
  let [shownAt, askedAt, askedAmong, busy] = [0, -Infinity, 0, false];
  const takesTaps = () => !busy && performance.now() - shownAt >= LOOK_MS;

  /** @param {Line} [line] none only asks for a pair */
  async function send(line) {
    busy = true;
    await act({ choice: line?.number });
    busy = false;
  }

  /** @param {number} index */
  function choose(index) {
    if (!pair[index] || !takesTaps()) return;
    play("pop");
    element.children[index].classList.add("chosen");
    send(pair[index]);
  }

  const render = onChange((/** @type {Line[]} */ lines) => {
    [pair, shownAt] = [lines, performance.now()];
    element.replaceChildren(...lines.map(({ text }, index) => h("button", { class: "stone", onclick: () => choose(index) }, carving(text))));
  });

  return {
    element,
    choose,
    /** @param {Turn} turn */
    update({ own, live, phase, now }) {
      /** @type {Line[]} */
      const dealt = own.pair ?? [];
      render(dealt.some(({ number }) => live.gone.includes(number)) ? [] : dealt);
      for (const stone of element.children) stone.setAttribute("aria-disabled", String(!takesTaps()));
      const mayHaveMore = !own.done || askedAmong !== live.approved;
      if (pair.length || busy || !mayHaveMore || phase !== "play" || now - askedAt < ASK_MS) return;
      [askedAt, askedAmong] = [now, live.approved];
      send();
    },
  };
}

/** What is going on, in a line under the stones. @param {Turn} turn @param {boolean} onPhone */
function statusOf({ live, own }, onPhone) {
  if (live.stage === "carved") return "";
  if (live.stage === "reading") return t("epitaphs.reading", { count: live.approved });
  if (!onPhone) return live.stage === "writing" ? t("epitaphs.written", { count: live.written }) : t("epitaphs.verdicts", { count: live.verdicts });
  if (live.stage === "writing") return own.line ? t("epitaphs.sent") : "";
  return t(own.done ? "epitaphs.done" : "epitaphs.choose");
}

/** @param {Tools} tools @returns {Game} */
export function createGame({ act, play }) {
  const [writer, judge] = act ? [createWriter(act, play), createJudge(act, play)] : [];
  const [stones, status] = [h("div", { class: "stones" }), h("p", { class: "epitaph-status", "aria-live": act && "polite" })];
  const render = onChange((/** @type {Card[]} */ cards) => stones.replaceChildren(...cards.map(stoneOf)));
  const candles = h("p", { class: "candles", "aria-hidden": true });
  const newStage = changes();
  return {
    element: h("div", { class: "epitaphs" }, writer?.element, judge?.element, stones, act ? null : candles, status),
    key: (code) => (judge && /^Digit[12]$/.test(code) ? () => judge.choose(Number(code.slice(-1)) - 1) : undefined),
    cue: ({ live }) => ({ text: promptText(live.prompt) }),
    update(turn) {
      const { live, own } = turn;
      const [writes, judges] = [writer && live.stage === "writing", judge && live.stage === "judging"];
      if (writer) show(writer.element, writes);
      if (judge) show(judge.element, judges);
      if (writes) writer?.update(turn);
      if (judges) judge?.update(turn);
      if (newStage(live.stage) && live.stage === "judging") play("challenge.go");
      const isBlank = live.stage === "writing" || live.stage === "reading";
      show(stones, !judges);
      render(isBlank ? [{ entry: "", id: "", name: "", text: own.line ?? t("epitaphs.blank") }] : judges ? [] : live.shown);
      setText(candles, "🕯️".repeat(Math.min(MOST_CANDLES, live.written ?? 0)));
      setText(status, (writes && writer?.problem()) || statusOf(turn, Boolean(act)));
    },
    draw({ phase, live }, { pen, x, y, unit, time }) {
      if (phase !== "intro" && (act || live.stage === "judging" || live.stage === "carved")) return;
      const [left, top] = [x(phase === "intro" ? 0.5 : 0.76), y(0.58)];
      pen.put(perch, left, top, unit * 32);
      drawOwl(pen, { x: left, y: top, size: unit * 40 }, time, true, false);
    },
    result({ live: { shown, prompt } }) {
      if (!shown.length) return { title: t("epitaphs.none"), good: false };
      const isLuck = shown.length > 1 && !shown[0].votes;
      return { title: promptText(prompt), good: true, note: isLuck ? t("entries.tied") : "" };
    },
  };
}
