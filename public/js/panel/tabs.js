/** @import {Piece} from "./session.js" */
import { h, show } from "../dom.js";
import { phrase } from "../host/phrase.js";
import { load, save } from "../storage.js";
import { followPieces } from "./controls.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * The cards, a few at a time. A tab is marked while one of its cards shows a warning.
 * @param {Record<string, Piece[]>} groups
 * @param {{cards?: Record<string, Piece | undefined>}[]} parts the mechanics, whose cards follow the panel's own
 * @returns {Piece}
 */
export function createTabs(groups, parts) {
  const tabs = Object.entries(groups).map(([name, cards]) => {
    const props = { id: `tab-${name}`, role: "tab", "aria-controls": `cards-${name}`, onclick: () => visit(name) };
    const tab = h("button", props, phrase(`panel.tab.${name}`));
    const page = h(
      "div",
      { id: `cards-${name}`, role: "tabpanel", "aria-labelledby": tab.id },
      ...cards.map(({ element }) => element),
    );
    return { name, tab, page, update: followPieces(page, () => [...cards, ...parts.map((part) => part.cards?.[name])]) };
  });

  /** @param {string} chosen */
  function select(chosen) {
    save("panel.tab", chosen);
    for (const { name, tab, page } of tabs) {
      tab.setAttribute("aria-selected", String(name === chosen));
      tab.tabIndex = name === chosen ? 0 : -1;
      show(page, name === chosen);
    }
  }

  /** On a phone the cards start below the fold. @param {string} name */
  function visit(name) {
    select(name);
    element.scrollIntoView();
  }

  /** @param {KeyboardEvent} event */
  function onkeydown({ key, target }) {
    if (!ARROWS[key]) return;
    const { name, tab } = tabs[(tabs.findIndex(({ tab }) => tab === target) + ARROWS[key] + tabs.length) % tabs.length];
    select(name);
    tab.focus();
  }

  select((tabs.find(({ name }) => name === load("panel.tab")) ?? tabs[0]).name);
  const list = h("div", { role: "tablist", onkeydown }, ...tabs.map(({ tab }) => tab));
  const element = h("div", { id: "tabs" }, list, ...tabs.map(({ page }) => page));
  return {
    element,
    update(state, panel, now) {
      for (const { update, tab, page } of tabs) {
        update(state, panel, now);
        tab.classList.toggle("marked", Boolean(page.querySelector(".warning:not([hidden])")));
      }
    },
  };
}
