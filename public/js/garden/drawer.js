/** @import {Connection} from "../net/connection.js" */
/** @import {Catalogue, Garden, Intent, VisibleAction} from "./rules.js" */
import { closeOnBack } from "../back.js";
import { h, setText } from "../dom.js";
import { addSection, onLanguage, t } from "../i18n.js";
import { addStylesheet } from "../stylesheet.js";
import { createBed } from "./bed.js";
import { createCandyTag } from "./pieces.js";
import { createSeeds } from "./seeds.js";
import { createShop } from "./shop.js";
import { createSync } from "./sync.js";
import { createUndoneNote } from "./undone.js";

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
  const styles = addStylesheet(new URL("../../css/garden.css", import.meta.url));
  return Promise.all([styles, addSection(new URL("./lang/", import.meta.url))]);
}

/**
 * The garden's drawer. It keeps sending batches while it is closed.
 * @param {object} options
 * @param {Connection} options.connection
 * @param {HTMLElement} options.root
 * @param {string} options.playerId
 * @param {import("./shop.js").ShopActions["getLook"]} options.getLook
 * @param {{play: (name: string) => void}} options.sound
 */
export function createGarden({ connection, root, playerId, getLook, sound }) {
  const [title, purse, body] = [h("h2", { id: "garden-title" }), createCandyTag(), h("div", { class: "garden-body" })];
  const status = h("p", { class: "garden-status", role: "status" });
  const closer = h("button", { type: "button", class: "garden-close", onclick: close }, "×");
  const wallet = h("span", { class: "garden-purse", role: "img" }, purse.element);
  const undone = createUndoneNote(dismissUndone);
  const drawer = h(
    "section",
    { class: "garden", role: "dialog", "aria-labelledby": title.id, tabindex: -1, hidden: true, onkeydown: onKey },
    h("div", { class: "garden-head" }, title, wallet, closer),
    undone.element,
    status,
    body,
  );
  drawer.toggleAttribute("data-once"); // a tap changes what its button does, so a double tap would undo itself
  /** @type {{update: (garden: Garden, now: number) => void}[]} */
  let parts = [];
  /** @type {{key: string, count: number, until?: number} | null} */
  let notice = null;
  /** @type {Element | null} */
  let opener = null;
  /** @type {number[]} */
  let timers = [];
  let chosenSeed = "";

  /** The time of a notice starts when it is first seen. @param {string} key */
  function say(key, count = 0) {
    notice = { key, count };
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

  /** @param {VisibleAction} command @param {string | null} refusal */
  function onAnswer(command, refusal) {
    if (refusal) return refuse(refusal);
    sound.play("stage");
    if (command.type === "firework")
      close(); // the drawer would hide it
    else if (command.item) say("garden.worn");
  }

  function dismissUndone() {
    sync.dismissUndone();
    render();
    drawer.focus();
  }

  /** @param {ReturnType<typeof sync.view>} view */
  function statusKey(view) {
    const trouble = sync.trouble();
    if (!view) return trouble ? "garden.retrying" : "garden.loading";
    if (!trouble) return "garden.hint";
    return view.waiting ? "garden.unanswered" : `garden.${trouble}`;
  }

  /** @param {Catalogue} catalogue */
  function build(catalogue) {
    chosenSeed ||= catalogue.seeds[0].id;
    const built = [
      createBed(catalogue, () => chosenSeed, act),
      createSeeds(catalogue, chosenSeed, (seed) => void (chosenSeed = seed)),
      createShop(catalogue, { act, request: sync.request, getLook }),
    ];
    body.replaceChildren(...built.map((part) => part.element));
    parts = built;
  }

  function render() {
    if (drawer.hidden) return;
    const view = sync.view();
    if (notice && (notice.until ??= performance.now() + NOTICE_MS) < performance.now()) notice = null;
    setText(title, t("garden.title"));
    setText(status, notice ? t(notice.key, { count: notice.count }) : t(statusKey(view)));
    undone.update(view?.undone ?? []);
    closer.setAttribute("aria-label", t("garden.close"));
    status.classList.toggle("garden-notice", notice !== null);
    drawer.dataset.saved = String(sync.isSaved());
    body.hidden = wallet.hidden = !view;
    if (!view) return;
    if (!parts.length) build(view.catalogue);
    purse.set(view.garden.candy);
    wallet.setAttribute("aria-label", t("garden.candy", { count: view.garden.candy }));
    for (const part of parts) part.update(view.garden, view.now);
  }

  /** A failed batch, or a grant made while the phone was away, shows only when the phone asks. */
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

  const sync = createSync({ connection, playerId, onChange: render, onAnswer });
  root.append(drawer);
  closeOnBack(drawer, close);

  onLanguage(() => void (parts = []));
  addEventListener("pagehide", sync.flush);
  document.addEventListener("visibilitychange", () => (document.hidden ? sync.flush() : refreshIfIdle()));
  connection.onStatus(refreshIfIdle);
  connection.onEvent((event) => {
    if (event.type !== "reset" || !event.wiped) return;
    sync.clear();
    close();
  });

  /** False if the drawer is closed, and so has said nothing. @param {number} amount negative if it was taken back */
  function tellOfCandy(amount) {
    sync.refresh();
    if (!drawer.hidden) say(amount > 0 ? "garden.granted" : "garden.revoked", Math.abs(amount));
    return !drawer.hidden;
  }

  return { open, close, tellOfCandy };
}
