/** @import {Desk, Piece} from "../desk.js" */
import { h, setText } from "../../dom.js";
import { phrase } from "../../host/phrase.js";
import { box, button, dial, row } from "../controls.js";
import { partName, partsOf } from "../parts.js";

const BOTS = [0, 5, 10, 30, 100, 300, 1000, 2000];

/** Bots, and a new round at any part. @param {Desk} desk @returns {Piece} */
export function createRehearsal(desk) {
  const bots = dial("bots", { rungs: BOTS, step: 1, send: (count) => desk.send("bots", { count }) });
  const choice = h("select", { id: "jump-to" });

  function jump() {
    if (!desk.state) return;
    const part = partsOf(desk.state)[choice.selectedIndex];
    const data = { round: desk.state.round, scene: part.scene, step: part.step };
    desk.give({ method: "jump", data, question: { key: "jump", vars: { part: partName(part) } } });
  }

  const field = h("label", { class: "field" }, phrase("panel.jump-to"), choice);
  return {
    element: box("rehearsal", bots.element, row(field, button("jump", jump))),
    update(state, panel) {
      const parts = partsOf(state);
      bots.set(panel.bots);
      if (choice.length !== parts.length) choice.length = parts.length;
      parts.forEach((part, index) => setText(choice.options[index], `${index + 1}. ${partName(part)}`));
    },
  };
}

/** The two ways to end a round. @param {Desk} desk @returns {Piece} */
export function createStartOver(desk) {
  const ways = ["reset", "wipe"].map((method) => {
    const end = () => desk.give({ method, data: { round: desk.state?.round }, question: { key: method } });
    return h(
      "div",
      { class: "aside" },
      h("span", { class: "hint" }, phrase(`panel.${method}.hint`)),
      button(method, end, "danger"),
    );
  });
  return { element: box("start-over", ways) };
}
