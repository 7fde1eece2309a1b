// A poster for the door, and a card for each table. The panel fetches this when the host first prints.

/** @import {Snapshot} from "../wire.js" */
/** @import {PanelSession} from "../panel/session.js" */
import { h } from "../dom.js";
import { spoken } from "../host/invitation.js";
import { fetchWifi, wifiCard } from "../host/wifi.js";
import { t } from "../i18n.js";
import { teamColor, teamInk, teamName, teamSymbol } from "../mechanics/teams/identity.js";
import { addStylesheet } from "../panel/stylesheet.js";
import { logoAddress } from "./logo.js";
import { exchange } from "./server.js";

const CARDS_A_PAGE = 4;

/** @param {{name: string, custom: boolean}[]} teams @param {number} team */
function teamBand(teams, team) {
  const band = h("h2", { class: "sheet-team" }, `${teamSymbol(team)} `, h("bdi", null, teamName(teams, team)));
  Object.assign(band.style, { background: teamColor(team), color: teamInk(team) });
  return band;
}

/** The room's teams or, while they are off, those that the show names. @param {Snapshot & {teams?: any[]}} state @param {string[]} [names] */
const teamsToSeat = ({ teams }, names = []) => (teams?.length ? teams : names.map((name) => ({ name, custom: true })));

/** @param {PanelSession} session @param {"poster" | "cards"} kind */
export async function printSheets(session, kind) {
  const [{ show }, { url, code, joinPage }] = await Promise.all([
    exchange(session, "api/show.json"),
    exchange(session, "api/join"),
    addStylesheet(new URL("./print.css", import.meta.url)),
  ]);
  const wifi = await fetchWifi(session.request, show);
  const teams = session.state ? teamsToSeat(session.state, show.teams) : [];

  /** @param {number} [team] */
  function sheet(team) {
    const query = team === undefined ? "" : `?team=${team}`;
    return h(
      "section",
      { class: "sheet" },
      h("div", { class: "sheet-title" }, show.logo && h("img", { src: logoAddress(show.logo), alt: "" }), h("h1", { dir: "auto" }, show.title)),
      team !== undefined && teamBand(teams, team),
      h("h2", null, t("screen.join")),
      h("img", { class: "sheet-code", src: `api/join.svg${query || "?"}&for=${encodeURIComponent(url)}`, alt: "" }),
      h("p", { class: "sheet-address" }, spoken(url) + (query && `/${query}`)),
      code && joinPage && h("p", null, t("screen.join.typed", { page: spoken(joinPage), code })),
      wifi && wifiCard(wifi),
    );
  }

  const tables = teams.length ? [...teams.keys()] : Array.from({ length: CARDS_A_PAGE }, () => undefined);
  const sheets = h("div", { id: "sheets", class: kind }, kind === "poster" ? sheet() : tables.map(sheet));
  sheets.style.setProperty("--letters", String(show.title.length));
  document.getElementById("sheets")?.remove();
  document.body.append(sheets);
  await Promise.all([...sheets.querySelectorAll("img")].map((picture) => picture.decode()));
  print();
}
