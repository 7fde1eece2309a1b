// The moderator's page: signs in, builds the panel and keeps it current.

/** @import {Desk, Piece} from "./desk.js" */
import { h, setText } from "../dom.js";
import { createInvitation } from "../host/invitation.js";
import { languageButton, logo, phrase } from "../host/phrase.js";
import { addWords, loadLanguage, t } from "../i18n.js";
import { openConnection } from "../net/connection.js";
import { createBigButton } from "./big-button.js";
import { createBonuses, createDifficulty } from "./cards/difficulty.js";
import { createFaults, createHealth } from "./cards/health.js";
import { createOwl, createSurprises } from "./cards/mischief.js";
import { createPlayers } from "./cards/players.js";
import { createRehearsal, createStartOver } from "./cards/rounds.js";
import { createResults } from "./cards/results.js";
import { createDoor, createRunning } from "./cards/running.js";
import { createDesk } from "./desk.js";
import { createLiveView } from "./live-view.js";
import { createNoGuests } from "./no-guests.js";
import { createNow } from "./now.js";
import { forgetSecret, showDoor, showSignIn, signOut, takeSecret } from "./sign-in.js";
import { createTabs } from "./tabs.js";
import { createVoice } from "./voice.js";

const UPDATE_MS = 100;
const HEALTH_MS = 2000;

const voice = createVoice();

/** @param {Desk} desk @param {string} secret */
function showPanel(desk, secret) {
  const invitation = createInvitation(desk.connection);
  const noGuests = createNoGuests(desk, invitation);
  const lead = [createNow(createLiveView(desk)), createBigButton(desk)];
  const tabs = createTabs({
    show: [createDoor(desk, invitation), createRunning(desk), createOwl(desk), createSurprises(desk)],
    goals: [createDifficulty(desk), createBonuses(desk)],
    players: [createPlayers(desk), createResults(desk, secret)],
    backstage: [createFaults(), createRehearsal(desk), createStartOver(desk), createHealth(desk)],
  });
  const main = h(
    "main",
    { id: "panel", hidden: true },
    h("div", { id: "lead" }, ...lead.map(({ element }) => element)),
    tabs.element,
  );
  const status = h("p", { id: "status", role: "status" });
  const header = h("header", null, logo(), status, languageButton());
  tabs.element.prepend(noGuests.element);
  tabs.element.append(h("footer", null, h("button", { id: "sign-out", onclick: signOut }, phrase("panel.signout"))));
  document.body.replaceChildren(header, main, voice.element);

  function update() {
    const { state, panel } = desk;
    status.dataset.status = desk.status;
    setText(status, t(`panel.status.${desk.status}`));
    if (!state || !panel) return;
    main.hidden = false;
    for (const piece of /** @type {Piece[]} */ ([...lead, noGuests, tabs]))
      piece.update?.(state, panel, desk.connection.now());
  }
  update();
  setInterval(update, UPDATE_MS);
  desk.checkHealth();
  setInterval(desk.checkHealth, HEALTH_MS);
}

/** @param {string} secret */
function enter(secret) {
  const connection = openConnection({ moderatorSecret: secret });
  const desk = createDesk(connection, voice);
  let shown = false;
  showDoor(phrase("panel.status.connecting"));
  connection.onStatus((_status, connected) => {
    if (!connected) return;
    if (!connected.moderator) {
      connection.close();
      forgetSecret();
      showSignIn(enter, true);
    } else if (!shown) {
      shown = true;
      showPanel(desk, secret);
    }
  });
}

const secret = takeSecret();
addEventListener("hashchange", () => location.reload());
Promise.all([addWords(new URL("../host/lang/", import.meta.url)), loadLanguage()]).then(() => {
  if (secret) enter(secret);
  else showSignIn(enter, false);
  document.documentElement.setAttribute("data-started", "");
});
