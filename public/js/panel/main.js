// The moderator's page: signs in, builds the panel and keeps it current.

/** @import {Mechanic} from "../api/mechanic.js" */
/** @import {PanelSession, Piece} from "./session.js" */
import { PHONE_AWAKE_MS, stayAwake } from "../device/awake.js";
import { h, setText, show } from "../dom.js";
import { createInvitation } from "../host/invitation.js";
import { logo, phrase } from "../host/phrase.js";
import { createBrand } from "../hud/brand.js";
import { addSection, followShow, loadLanguage, t } from "../i18n.js";
import { languageChoice } from "../language-choice.js";
import { loadHostHalves, partsOf } from "../mechanics/loader.js";
import { loadMechanics } from "../mechanics/registry.js";
import { isObstacle, openConnection } from "../net/connection.js";
import { createNewFault, createProblems } from "./alerts.js";
import { createBigButton } from "./lead/big-button.js";
import { createBonuses, createDifficulty } from "./cards/difficulty.js";
import { createFaults, createHealth } from "./cards/health.js";
import { createOwl, createSurprises } from "./cards/mischief.js";
import { createOwnShow } from "./cards/own-show.js";
import { createPhoneSignIn } from "./cards/phone-sign-in.js";
import { createPlayers } from "./cards/players.js";
import { createRehearsal, createRehearsing, createStartOver } from "./cards/rounds.js";
import { createResults } from "./cards/results.js";
import { createDoor, createRunning } from "./cards/running.js";
import { createPanelSession } from "./session.js";
import { ignoreDoubleTaps } from "./double-tap.js";
import { createLiveView } from "./lead/live-view.js";
import { createNoGuests } from "./no-guests.js";
import { createNow } from "./lead/now.js";
import { credentialsFor, isOutOfStep, remember, rememberedSecret, showDoor, showSignIn, takeLinkSecrets } from "./access/sign-in.js";
import { followOtherTabs, signOut } from "./access/sign-out.js";
import { createTabs } from "./tabs.js";
import { createVoice } from "./voice.js";

const UPDATE_MS = 100;
const HEALTH_MS = 2000;

const voice = createVoice();

/** @param {PanelSession} session */
function showPanel(session) {
  const invitation = createInvitation(session.connection);
  const noGuests = createNoGuests(session, invitation);
  const [problems, newFault] = [createProblems(session), createNewFault(session)];
  const parts = partsOf((/** @type {Mechanic} */ { panel }) => panel?.(session));
  const lead = [createNow(createLiveView(session), parts), createBigButton(session, parts)];
  const cards = {
    show: [
      createRehearsing(session),
      createDoor(session, invitation),
      createRunning(session),
      createOwnShow(session, invitation),
      createOwl(session),
      createSurprises(parts),
      createPhoneSignIn(session, invitation),
    ],
    goals: [createDifficulty(session), createBonuses(session)],
    players: [createPlayers(session, parts), createResults(session)],
    backstage: [createFaults(), createRehearsal(session), createStartOver(session), createHealth(session)],
  };
  const tabs = createTabs(cards, parts);
  const main = h(
    "main",
    { id: "panel", hidden: true },
    problems.element,
    newFault.element,
    h("div", { id: "lead" }, ...lead.map(({ element }) => element)),
    tabs.element,
  );
  const status = h("p", { id: "status", role: "status" });
  const title = logo();
  const brand = createBrand(title);
  const header = h("header", null, title, status, languageChoice());
  tabs.element.prepend(noGuests.element);
  const leave = () => signOut(() => session.ask({ key: "signout" }));
  tabs.element.append(h("footer", null, h("button", { id: "sign-out", onclick: leave }, phrase("panel.signout"))));
  document.body.replaceChildren(header, main, voice.element);

  function update() {
    const { state, panel } = session;
    status.dataset.status = session.status();
    setText(status, t(`panel.status.${session.status()}`));
    problems.update(); // a room that cannot be stored sends no snapshot
    main.classList.toggle("no-room", !state || !panel);
    show(main, (state && panel) || session.problems.length);
    if (!state || !panel) return;
    loadMechanics(state);
    brand.update(state);
    for (const piece of /** @type {Piece[]} */ ([newFault, ...lead, noGuests, tabs]))
      piece.update?.(state, panel, session.connection.now());
  }
  const followWords = () => session.state && followShow(session.state);
  session.connection.onEvent(({ type }) => (type === "snapshot" || type === "views") && followWords());
  followWords();
  update();
  setInterval(update, UPDATE_MS);
  session.connection.onStatus(session.checkHealth);
  setInterval(() => document.hidden || session.checkHealth(), HEALTH_MS);
}

/** Show the panel if the server accepts `secret`. @param {string} secret @returns {Promise<boolean>} */
function tryToEnter(secret) {
  const credentials = credentialsFor(secret);
  const connection = openConnection(credentials);
  const session = createPanelSession(connection, voice, credentials);
  let shown = false;
  return new Promise((resolve) => {
    connection.onStatus((status, connected) => {
      if (!shown && isObstacle(status)) showDoor(phrase(`link.${status}`));
      if (!connected) return;
      if (shown && isOutOfStep()) return location.reload(); // a tab that slept through a sign-out must not undo it
      if (connected.moderator) {
        remember(Object.assign(credentials, { moderatorPass: connected.moderatorPass }));
        if (!shown) showPanel(session);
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
followOtherTabs(isOutOfStep);
ignoreDoubleTaps();
stayAwake(PHONE_AWAKE_MS);
Promise.all([addSection(new URL("../host/lang/", import.meta.url)), loadLanguage(), loadHostHalves()]).then(() => {
  enter(offered);
  document.documentElement.setAttribute("data-started", "");
});
