/** @import {PanelSession, Fault, Piece} from "./session.js" */
import { h, onChange, setText, show } from "../dom.js";
import { phrase } from "../host/phrase.js";
import { t } from "../i18n.js";
import { switchedOff } from "../mechanics/loader.js";
import { load, save } from "../storage.js";

const SEEN = "panel.faults-seen";

/** The server's errors, and the mechanics that failed on this page. @param {{faults: Fault[]} | null} panel @returns {Fault[]} */
const allFaults = (panel) => [
  ...(panel?.faults ?? []),
  ...[...switchedOff].map(([name, error]) => ({ message: `${name}/index.js: ${error}`, at: 0, count: 1 })),
];

/** The store's problems, for as long as they last. @param {PanelSession} session */
export function createProblems(session) {
  const list = h("ul", { lang: "en" });
  const title = h("h2", null, phrase("panel.problems"));
  const element = h("section", { id: "problems", class: "box warning alert", role: "alert" }, title, list);
  const render = onChange((/** @type {string[]} */ problems) => {
    if (problems.length && element.hidden) session.tell(t("panel.problems"), true); // the host may have scrolled away
    show(element, problems.length);
    list.replaceChildren(...problems.map((problem) => h("li", null, problem)));
  });
  return { element, update: () => render(session.problems) };
}

/** The latest error that the game has survived, until the host dismisses it. @param {PanelSession} session @returns {Piece} */
export function createNewFault(session) {
  /** Errors are known by their words, so one that repeats on every tick can be dismissed. @type {string[]} */
  let seen = load(SEEN) ?? [];
  const markSeen = (/** @type {Fault[]} */ faults) => save(SEEN, (seen = faults.map((fault) => fault.message)));
  const dismiss = h("button", { onclick: () => markSeen(allFaults(session.panel)) }, phrase("panel.dismiss"));
  const message = h("code");
  const element = h(
    "section",
    { id: "new-fault", class: "box warning alert", role: "alert" },
    h("h2", null, phrase("panel.fault")),
    message,
    h("div", { class: "aside" }, h("span", { class: "hint" }, phrase("panel.fault.hint")), dismiss),
  );

  return {
    element,
    update(_state, panel) {
      const faults = allFaults(panel);
      const stillListed = faults.filter((fault) => seen.includes(fault.message));
      if (stillListed.length < seen.length) markSeen(stillListed); // one that has gone is news if it returns
      /** @type {Fault | undefined} */
      const latest = faults.filter((fault) => !seen.includes(fault.message)).sort((a, b) => b.at - a.at)[0];
      if (latest && element.hidden) session.tell(t("panel.fault"), true);
      show(element, latest);
      setText(message, latest?.message ?? "");
    },
  };
}
