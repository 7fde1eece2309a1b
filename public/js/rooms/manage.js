// Where the owner creates, opens and deletes rooms. If rooms are open to all, a guest sees those made in this browser.
import { h } from "../dom.js";
import { language, t } from "../i18n.js";
import { secretsInForm } from "../panel/access/secrets.js";
import { followOtherTabs, signOut } from "../panel/access/sign-out.js";
import { load, save } from "../storage.js";
import { form, labelled, startPage } from "./page.js";

/** @typedef {{code: string, title: string, url: string, panel: string, byGuest: boolean}} Room */

const MOST_SHOWN = 50;
const PATIENCE_MS = 20_000;

const secretInput = h("input", { type: "password", required: true, autocomplete: "current-password" });
const titleInput = h("input", { maxlength: 80, autocomplete: "off" });
const searchInput = h("input", { type: "search", onInput: drawList });
const list = h("ul");

/** The server's secret, once it has been accepted. @type {string | null} */
let secret = null;
/** @type {Room[]} */
let rooms = load("madeRooms") ?? [];
let limits = { open: false, players: 0, bots: 0, unusedHours: 0, shows: /** @type {Record<string, Record<string, string>>} */ ({}) };
/** The owner's shows. @type {{name: string}[]} */
let shelf = [];
/** The part of a request that names the chosen show, as JSON. */
let show = "{}";
let [problem, notice, waiting] = ["", "", true];
let draw = () => {};

const stored = () => JSON.stringify([load("roomsSecret"), load("madeRooms")]);
let storedByThisTab = stored();

/** @param {"roomsSecret" | "madeRooms"} key @param {unknown} value */
function keep(key, value) {
  save(key, value);
  storedByThisTab = stored();
}

/** Throws the key of a sentence for the reader. @param {string} method @param {string} path @param {object} [body] */
async function ask(method, path, body = undefined, bearer = secret) {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), PATIENCE_MS);
  /** @type {Record<string, string>} */
  const headers = bearer ? { authorization: `Bearer ${bearer}` } : {};
  const response = await fetch(`api/${path}`, { method, headers, body: JSON.stringify(body), signal: stop.signal });
  const reply = await response.json();
  if (response.ok || (method === "DELETE" && response.status === 404)) return reply;
  const known = reply.error === "too many rooms" ? "full" : { 401: "secret", 429: "wait" }[response.status];
  throw known ? t(`rooms.problem.${known}`) : t("rooms.problem.other", { cause: reply.detail ?? reply.error });
}

/** One request at a time, so that a double tap makes one room. @param {() => Promise<unknown>} step */
async function attempt(step) {
  [problem, notice, waiting] = ["", "", true];
  draw();
  try {
    await step();
  } catch (error) {
    problem = typeof error === "string" ? error : t("rooms.problem.offline");
  }
  waiting = false;
  draw();
}

/** @param {string} typed */
async function signIn(typed) {
  const [guess = ""] = secretsInForm(typed);
  if (!/^[ -~]+$/.test(guess)) throw t("rooms.problem.secret");
  ({ rooms } = await ask("GET", "rooms", undefined, guess));
  ({ shows: shelf } = await ask("GET", "shelf", undefined, guess));
  keep("roomsSecret", (secret = guess));
  secretInput.value = "";
}

async function create() {
  const room = await ask("POST", "rooms", { title: titleInput.value, ...JSON.parse(show) });
  rooms = [room, ...rooms];
  titleInput.value = searchInput.value = "";
  notice = t("rooms.created", { code: room.code });
  if (!secret) keep("madeRooms", [room, ...(load("madeRooms") ?? [])].slice(0, MOST_SHOWN));
}

/** @param {string} key @param {Room} room */
const confirmFor = (key, room) => confirm(t(key, { name: `${room.code} ${room.title}`.trim() }));

/** @param {Room} room */
function renew(room) {
  if (!confirmFor("rooms.renew.ask", room)) return;
  attempt(async () => {
    const { moderatorSecret } = await ask("POST", `rooms/${room.code}/secret`);
    room.panel = `${room.url}panel#${moderatorSecret}`;
    notice = t("rooms.renewed", { code: room.code });
  });
}

/** @param {Room} room */
function remove(room) {
  if (!confirmFor("rooms.delete.ask", room)) return;
  attempt(async () => {
    const { backup } = await ask("DELETE", `rooms/${room.code}`);
    rooms = rooms.filter((other) => other !== room);
    notice = backup ? t("rooms.deleted", { code: room.code, backup }) : "";
  });
}

/** @param {Room} room */
function card(room) {
  /** @param {string} key @param {string} page */
  const link = (key, page) => h("a", { href: `r/${room.code}/${page}`, target: "_blank", rel: "noopener" }, t(key));
  return h(
    "li",
    { class: "card" },
    h("p", { class: "row" }, h("b", { class: "code" }, room.code), h("bdi", null, room.title), room.byGuest && h("span", { class: "hint" }, t("rooms.byGuest"))),
    labelled("rooms.hostLink", h("input", { readonly: true, value: room.panel, onFocus: (/** @type {any} */ { target }) => target.select() })),
    h(
      "p",
      { class: "row" },
      link("rooms.play", ""),
      link("rooms.panel", `panel${new URL(room.panel).hash}`),
      link("rooms.screen", "screen"),
      !!secret && h("button", { disabled: waiting, onClick: () => renew(room) }, t("rooms.renew")),
      !!secret && h("button", { class: "danger", disabled: waiting, onClick: () => remove(room) }, t("rooms.delete")),
    ),
  );
}

function drawList() {
  const wanted = searchInput.value.trim().toLowerCase();
  const found = rooms.filter(({ code, title }) => `${code} ${title}`.toLowerCase().includes(wanted));
  const more = found.length > MOST_SHOWN ? t("rooms.more", { more: found.length - MOST_SHOWN }) : "";
  list.replaceChildren(...found.slice(0, MOST_SHOWN).map(card), h("li", { class: "hint" }, found.length ? more : t("rooms.none")));
}

function createForm() {
  /** @param {string} label @param {object} wanted */
  const option = (label, wanted) => h("option", { value: JSON.stringify(wanted), selected: JSON.stringify(wanted) === show }, label);
  const options = [
    option(t(secret ? "rooms.show.usual" : "rooms.show.guest"), {}),
    ...Object.entries(limits.shows).map(([name, called]) => option(called[language()] ?? called.en, { show: name })),
    shelf.length > 0 && h("optgroup", { label: t("rooms.show.shelf") }, shelf.map(({ name }) => option(name, { shelf: name }))),
  ];
  const choice = h("select", { onChange: () => (show = choice.value) }, options);
  return form(
    () => attempt(create),
    labelled("rooms.name", titleInput),
    labelled("rooms.show", choice),
    !secret && h("p", { class: "hint" }, t("rooms.limits", { players: limits.players, bots: limits.bots, hours: limits.unusedHours })),
    h("button", { class: "primary", disabled: waiting }, t("rooms.create")),
  );
}

followOtherTabs(() => stored() !== storedByThisTab);
startPage("", () => {
  const mayCreate = !!secret || limits.open;
  drawList();
  return [
    h("h1", null, t("rooms.title")),
    mayCreate && createForm(),
    h("p", { class: "problem", role: "alert" }, problem),
    h("p", { class: "hint", role: "status" }, notice),
    mayCreate && rooms.length > 5 && labelled("rooms.search", searchInput),
    mayCreate && list,
    (!!secret || rooms.length > 0) && h("button", { onClick: () => signOut(() => confirm(t("rooms.signOut.ask"))) }, t("rooms.signOut")),
    !secret && form(() => attempt(() => signIn(secretInput.value)), labelled("rooms.secret", secretInput), h("button", { disabled: waiting }, t("rooms.signIn"))),
  ];
}).then((redraw) => {
  draw = redraw;
  attempt(async () => {
    limits = await ask("GET", "rooms/limits");
    if (load("roomsSecret")) await signIn(load("roomsSecret"));
  });
});
