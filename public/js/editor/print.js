// A poster for the door, and a card for each table. The panel fetches this when the host first prints.

/** @import {PanelSession} from "../panel/session.js" */
import { h } from "../dom.js";
import { spoken } from "../host/invitation.js";
import { fetchWifi, wifiCard } from "../host/wifi.js";
import { titleOf } from "../hud/brand.js";
import { t } from "../i18n.js";
import { addStylesheet } from "../stylesheet.js";
import { logoAddress } from "./logo.js";
import { loadParts } from "./parts.js";
import { exchange } from "./server.js";

const CARDS_A_PAGE = 4;
const CHECK_MS = 200;

/**
 * While the sheets are in the page, they are what the browser's own Print gives, Wi-Fi password and all. A phone reads
 * them long after `print()` has returned, so they stay until the host next touches the panel or the show changes.
 * @param {PanelSession} session @param {HTMLElement} sheets
 */
function keepWhileCurrent(session, sheets) {
  const revision = () => session.state?.views.show?.revision;
  const [printed, watching] = [revision(), new AbortController()];
  const timer = setInterval(() => revision() !== printed && discard(), CHECK_MS);
  for (const name of ["pointerdown", "keydown"]) addEventListener(name, discard, { capture: true, signal: watching.signal });

  function discard() {
    clearInterval(timer);
    watching.abort();
    sheets.remove();
  }
}

/** @param {PanelSession} session @param {"poster" | "cards"} kind */
export async function printSheets(session, kind) {
  const [{ show }, { url, code, joinPage }, parts] = await Promise.all([
    exchange(session, "api/show.json"),
    exchange(session, "api/join"),
    loadParts(session.state),
    addStylesheet(new URL("./print.css", import.meta.url)),
  ]);
  const wifi = await fetchWifi(session.request, show);
  const tables = parts.flatMap((part) => (session.state && part.tables?.(session.state, show)) ?? []);

  /** @param {{heading?: HTMLElement, query?: string}} table */
  function sheet({ heading, query = "" }) {
    return h(
      "section",
      { class: "sheet" },
      h("div", { class: "sheet-title" }, show.logo && h("img", { src: logoAddress(show.logo), alt: "" }), h("h1", { dir: "auto" }, titleOf(show))),
      heading,
      h("h2", null, t("screen.join")),
      h("img", { class: "sheet-code", src: `api/join.svg${query || "?"}&for=${encodeURIComponent(url)}`, alt: "" }),
      h("p", { class: "sheet-address" }, spoken(url) + (query && `/${query}`)),
      code && joinPage && h("p", null, t("screen.join.typed", { page: spoken(joinPage), code })),
      wifi && wifiCard(wifi),
    );
  }

  const cards = tables.length ? tables : Array(CARDS_A_PAGE).fill({});
  const sheets = h("div", { id: "sheets", class: kind }, kind === "poster" ? sheet({}) : cards.map(sheet));
  sheets.style.setProperty("--letters", String(titleOf(show).length));
  await Promise.all([...sheets.querySelectorAll("img")].map((picture) => picture.decode()));
  document.getElementById("sheets")?.remove();
  document.body.prepend(sheets);
  keepWhileCurrent(session, sheets);
  print();
}
