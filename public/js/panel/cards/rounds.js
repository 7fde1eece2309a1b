/** @import {PanelSession, Piece} from "../session.js" */
import { h, setText, show } from "../../dom.js";
import { phrase } from "../../host/phrase.js";
import { box, button, dial, row } from "../controls.js";
import { actNumbers, actTitle } from "../acts.js";

const BOTS = [0, 5, 10, 30, 100, 300, 1000, 2000];
const ENDINGS = [
  { key: "reset", method: "reset" },
  { key: "fresh", method: "reset", fresh: true },
  { key: "wipe", method: "wipe" },
];

/** Bots, and a new round at any part. @param {PanelSession} session @returns {Piece} */
export function createRehearsal(session) {
  const bots = dial("bots", { rungs: BOTS, step: 1, send: (count) => session.send("bots", { count }) });
  const choice = h("select", { id: "jump-to" });

  function jump() {
    if (!session.state) return;
    const part = actTitle(session.state.acts[choice.selectedIndex]);
    const data = { round: session.state.round, ...actNumbers(session.state, choice.selectedIndex) };
    session.give({ method: "jump", data, confirmation: { key: "jump", vars: { part } } });
  }

  const field = h("label", { class: "field" }, phrase("panel.jump-to"), choice);
  return {
    element: box("rehearsal", bots.element, row(field, button("jump", jump))),
    update({ acts }, panel) {
      bots.set(panel.bots);
      if (choice.length !== acts.length) choice.length = acts.length;
      acts.forEach((act, index) => setText(choice.options[index], `${index + 1}. ${actTitle(act)}`));
    },
  };
}

/** While the room rehearses, every panel says so and can end it. @param {PanelSession} session @returns {Piece} */
export function createRehearsing(session) {
  const end = () => session.give({ method: "rehearsal", data: { round: session.state?.round, on: false }, confirmation: { key: "end-rehearsal" } });
  const element = h("div", { id: "rehearsing", class: "box aside" }, phrase("panel.rehearsing"), button("end-rehearsal", end, "primary"));
  return { element, update: (_state, panel) => show(element, panel.rehearsal) };
}

/** The three ways to end a round. @param {PanelSession} session @returns {Piece} */
export function createStartOver(session) {
  const ways = ENDINGS.map(({ key, method, fresh }) => {
    const end = () => session.give({ method, data: { round: session.state?.round, fresh }, confirmation: { key } });
    return h(
      "div",
      { class: "aside" },
      h("span", { class: "hint" }, phrase(`panel.${key}.hint`)),
      button(key, end, "danger"),
    );
  });
  return { element: box("start-over", ways) };
}
