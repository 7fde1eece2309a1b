// The moderator's page: signs in, builds the panel and keeps it current.

/** @import {Desk, Piece} from "./desk.js" */
import { h, setText } from "../dom.js";
import { createInvitation } from "../host/invitation.js";
import { languageButton, logo, phrase } from "../host/phrase.js";
import { addWords, loadLanguage, t } from "../i18n.js";
import { openConnection } from "../net/connection.js";
import { createNewFault, createProblems } from "./alerts.js";
import { createBigButton } from "./big-button.js";
import { createBonuses, createDifficulty } from "./cards/difficulty.js";
import { createFaults, createHealth } from "./cards/health.js";
import { createOwl, createSurprises } from "./cards/mischief.js";
import { createPhoneSignIn } from "./cards/phone-sign-in.js";
import { createPlayers } from "./cards/players.js";
import { createRehearsal, createStartOver } from "./cards/rounds.js";
import { createResults } from "./cards/results.js";
import { createDoor, createRunning } from "./cards/running.js";
import { createDesk } from "./desk.js";
import { ignoreDoubleTaps } from "./double-tap.js";
import { createLiveView } from "./live-view.js";
import { createNoGuests } from "./no-guests.js";
import { createNow } from "./now.js";
import {
  credentialsFor,
  followOtherTabs,
  remember,
  rememberedSecret,
  showDoor,
  showSignIn,
  signOut,
  takeLinkSecrets,
} from "./sign-in.js";
import { createTabs } from "./tabs.js";
import { createVoice } from "./voice.js";

const UPDATE_MS = 100;
const HEALTH_MS = 2000;

const voice = createVoice();

/** @param {Desk} desk */
function showPanel(desk) {
  const invitation = createInvitation(desk.connection);
  const noGuests = createNoGuests(desk, invitation);
  const alerts = [createProblems(desk), createNewFault(desk)];
  const lead = [createNow(createLiveView(desk)), createBigButton(desk)];
  const tabs = createTabs({
    show: [
      createDoor(desk, invitation),
      createRunning(desk),
      createOwl(desk),
      createSurprises(desk),
      createPhoneSignIn(desk, invitation),
    ],
    goals: [createDifficulty(desk), createBonuses(desk)],
    players: [createPlayers(desk), createResults(desk)],
    backstage: [createFaults(), createRehearsal(desk), createStartOver(desk), createHealth(desk)],
  });
  const main = h(
    "main",
    { id: "panel", hidden: true },
    ...alerts.map(({ element }) => element),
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
    status.dataset.status = desk.status();
    setText(status, t(`panel.status.${desk.status()}`));
    if (!state || !panel) return;
    main.hidden = false;
    for (const piece of /** @type {Piece[]} */ ([...alerts, ...lead, noGuests, tabs]))
      piece.update?.(state, panel, desk.connection.now());
  }
  update();
  setInterval(update, UPDATE_MS);
  desk.connection.onStatus(desk.checkHealth);
  setInterval(() => document.hidden || desk.checkHealth(), HEALTH_MS);
}

/** Show the panel if the server accepts `secret`. @param {string} secret @returns {Promise<boolean>} */
function tryToEnter(secret) {
  const credentials = credentialsFor(secret);
  const connection = openConnection(credentials);
  const desk = createDesk(connection, voice, credentials);
  let shown = false;
  return new Promise((resolve) => {
    connection.onStatus((_status, connected) => {
      if (!connected) return;
      if (connected.moderator) {
        remember(Object.assign(credentials, { moderatorPass: connected.moderatorPass }));
        if (!shown) showPanel(desk);
        shown = true;
      } else {
        connection.close();
        if (secret === rememberedSecret()) remember(null);
        if (shown) showSignIn(enter, true); // the server came back with another secret
      }
      resolve(connected.moderator);
    });
  });
}

/** Try what was offered, then what is remembered, so that a mistyped link signs nobody out. @param {string[]} offered */
async function enter(offered) {
  const remembered = rememberedSecret();
  const secrets = new Set(remembered ? [...offered, remembered] : offered);
  showDoor(phrase("panel.status.connecting"));
  for (const secret of secrets) {
    if (!(await tryToEnter(secret))) continue;
    if (offered.length && !offered.includes(secret)) voice.tell(t("panel.signin.kept"), true);
    return;
  }
  showSignIn(enter, secrets.size > 0);
}

const offered = takeLinkSecrets();
addEventListener("hashchange", () => location.reload());
followOtherTabs();
ignoreDoubleTaps();
Promise.all([addWords(new URL("../host/lang/", import.meta.url)), loadLanguage()]).then(() => {
  enter(offered);
  document.documentElement.setAttribute("data-started", "");
});
