/** @import {PanelSession} from "../../api/host.js" */
/** @import {Mechanic, PanelPart} from "../../api/mechanic.js" */
import { h } from "../../api/page.js";
import { createList, createOnScreen } from "./list.js";
import { createQueue } from "./queue.js";

/** @param {PanelSession} session @returns {PanelPart} */
function onPanel(session) {
  const pieces = [createQueue(session), createOnScreen(session)];
  return {
    cards: { players: createList(session) },
    now: {
      element: h("div", { id: "entries-now" }, pieces.map(({ element }) => element)),
      update: (...moment) => pieces.forEach(({ update }) => update?.(...moment)),
    },
  };
}

/** @type {Mechanic} */
export default {
  panel: onPanel,
  styles: new URL("./host.css", import.meta.url),
  words: {
    en: {
      "panel.queue": "Waiting for you: {count}",
      "panel.queue.empty": "Nothing is waiting",
      "panel.queue.flagged": "⚠ The filter caught this",
      "panel.queue.approved": "Approved: {what}",
      "panel.queue.declined": "Declined: {what}",
      "panel.approve": "Approve",
      "panel.decline": "Decline",
      "panel.undo-entry": "Undo",
      "panel.take-down": "Take down",
      "panel.entries": "Photos and epitaphs",
      "panel.entries.hint": "An entry that you take down leaves every screen at once.",
      "panel.entries-search": "A name or some words, or nothing for the latest",
      "panel.entries-list": "List",
      "panel.entries.none": "Nothing was found.",
      "panel.entries.erase": "Erase",
      "panel.entries.on-screen": "Take one off the screen",
      "panel.ask.erase-entry": "Erase this entry?",
      "panel.ask.erase-entry.text": "It cannot be brought back.",
      "panel.ask.erase-entry.yes": "Erase",
      "panel.refused.no entry": "That entry has been withdrawn or replaced, or its contest is over.",
    },
  },
};
