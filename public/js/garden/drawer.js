/** @import {Connection} from "../net/connection.js" */
/** @import {Catalogue, Garden, Intent, Show} from "./rules.js" */
import { h, setText } from "../dom.js";
import { addWords, onLanguage, t } from "../i18n.js";
import { createBed } from "./bed.js";
import { createCandyTag } from "./pieces.js";
import { createSeeds } from "./seeds.js";
import { createShop } from "./shop.js";
import { createSync } from "./sync.js";

const REDRAW_MS = 200;
const IDLE_REFRESH_MS = 15_000;
const NOTICE_MS = 5000;
const SOUNDS = { plant: "pop", water: "pour", harvest: "point", buy: "win" };
/** @type {Record<string, string>} */
const REFUSALS = {
  "not enough candy": "garden.refused.notEnoughCandy",
  "not ripe": "garden.refused.notRipe",
  offline: "garden.refused.offline",
};

/** To await before `createGarden`, or the drawer would open with no styles or words. */
export function loadAssets() {
  const href = new URL("../../css/garden.css", import.meta.url).href;
  const styles = new Promise((onload, onerror) =>
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror })),
  );
  return Promise.all([styles, addWords(new URL("./lang/", import.meta.url))]);
}

/**
 * The garden's drawer. It keeps sending batches while it is closed.
 * @param {object} options
 * @param {Connection} options.connection
 * @param {HTMLElement} options.root
 * @param {string} options.playerId
 * @param {import("./shop.js").Counter["getLook"]} options.getLook
 * @param {{play: (name: string) => void}} options.sound
 */
export function createGarden({ connection, root, playerId, getLook, sound }) {
  const [title, purse, body] = [h("h2", { id: "garden-title" }), createCandyTag(), h("div", { class: "garden-body" })];
  const status = h("p", { class: "garden-status", role: "status" });
  const closer = h("button", { type: "button", class: "garden-close", onclick: close }, "×");
  const wallet = h("span", { class: "garden-purse", role: "img" }, purse.element);
  const drawer = h(
    "section",
    { class: "garden", role: "dialog", "aria-labelledby": title.id, tabindex: -1, hidden: true, onkeydown: onKey },
    h("div", { class: "garden-head" }, title, wallet, closer),
    status,
    body,
  );
  /** @type {{update: (garden: Garden, now: number) => void}[]} */
  let parts = [];
  /** @type {{key: string, until?: number} | null} */
  let notice = null;
  /** @type {Element | null} */
  let opener = null;
  /** @type {number[]} */
  let timers = [];
  let chosenSeed = "";
  let online = true;

  /** The time of a notice starts when it is first seen. @param {string} key */
  function say(key) {
    notice = { key };
    render();
  }

  /** @param {string} refusal */
  function refuse(refusal) {
    sound.play("refuse");
    say(REFUSALS[refusal] ?? "garden.refused");
  }

  /** @param {Intent} intent */
  function act(intent) {
    const refusal = sync.act(intent);
    if (refusal) refuse(refusal);
    else sound.play(SOUNDS[intent.type]);
    if (!refusal && intent.type === "buy") say("garden.bought");
    return !refusal;
  }

  /** @param {Show} show */
  async function runNow(show) {
    const refusal = await sync.runNow(show);
    if (refusal) return refuse(refusal);
    sound.play("stage");
    if (show.type === "firework")
      close(); // the drawer would hide it
    else if (show.item) say("garden.worn");
  }

  /** @param {Catalogue} catalogue */
  function build(catalogue) {
    chosenSeed ||= catalogue.seeds[0].id;
    const built = [
      createBed(catalogue, () => chosenSeed, act),
      createSeeds(catalogue, chosenSeed, (seed) => void (chosenSeed = seed)),
      createShop(catalogue, { act, runNow, getLook }),
    ];
    body.replaceChildren(...built.map((part) => part.element));
    parts = built;
  }

  function render() {
    if (drawer.hidden) return;
    const view = sync.view();
    if (notice && (notice.until ??= performance.now() + NOTICE_MS) < performance.now()) notice = null;
    setText(title, t("garden.title"));
    setText(status, t(notice?.key ?? (!view ? "garden.loading" : online ? "garden.hint" : "garden.offline")));
    closer.setAttribute("aria-label", t("garden.close"));
    status.classList.toggle("garden-notice", notice !== null);
    drawer.dataset.saved = String(sync.isSaved());
    body.hidden = wallet.hidden = !view;
    if (!view) return;
    if (!parts.length) build(view.catalogue);
    purse.set(view.garden.candy);
    wallet.setAttribute("aria-label", t("garden.candy", { count: view.garden.candy }));
    for (const part of parts) part.update(view.garden, sync.now());
  }

  /** A grant, a failed batch or another tab's play shows only when the phone asks. */
  function refreshIfIdle() {
    if (!drawer.hidden && !document.hidden && sync.isSaved()) sync.refresh();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    event.stopPropagation(); // the field has keys of its own
    if (event.key === "Escape") close();
  }

  function open() {
    if (!drawer.hidden) return;
    opener = document.activeElement;
    drawer.hidden = false;
    timers = [setInterval(render, REDRAW_MS), setInterval(refreshIfIdle, IDLE_REFRESH_MS)];
    sync.refresh();
    render();
    drawer.focus();
  }

  function close() {
    if (drawer.hidden) return;
    drawer.hidden = true;
    timers.forEach(clearInterval);
    sync.flush();
    if (opener instanceof HTMLElement) opener.focus();
  }

  const storageKey = `garden:${playerId}`;
  const sync = createSync({ connection, storageKey, onChange: render, onCorrection: () => say("garden.corrected") });
  root.append(drawer);

  onLanguage(() => void (parts = []));
  addEventListener("pagehide", sync.flush);
  document.addEventListener("visibilitychange", () => (document.hidden ? sync.flush() : refreshIfIdle()));
  connection.onStatus((name) => {
    online = name === "online";
    if (online) sync.flush();
  });
  connection.onEvent((event) => {
    if (event.type !== "reset" || !event.wiped) return;
    sync.clear();
    close();
  });

  return { open, close };
}
