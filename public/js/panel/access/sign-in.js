// The moderator's secret arrives after `#` or through the form. Neither way puts it in a URL that the server sees.

import { h } from "../../dom.js";
import { logo, phrase } from "../../host/phrase.js";
import { languageChoice } from "../../language-choice.js";
import { load, save, SERVER_FOLDER } from "../../storage.js";
import { secretsInForm, secretsInLink } from "./secrets.js";

const KEY = "moderator";
const PASS_KEY = "moderator-pass";
/** Unsaved edits of the show. They hold its answers, so they go with the sign-out. */
export const EDITS = "panel.show-edits";

/**
 * The server gives a pass with each sign-in. It lets this browser in even while somebody else is guessing.
 * @typedef {{moderatorSecret: string, moderatorPass?: string}} Credentials
 */

/** The secret that the server last accepted from this browser. @type {string | null} */
let remembered = load(KEY);

export const rememberedSecret = () => remembered;

/** Whether another tab has signed in or out since. */
export const isOutOfStep = () => load(KEY) !== remembered;

/** @param {string} secret @returns {Credentials} */
export const credentialsFor = (secret) => ({
  moderatorSecret: secret,
  moderatorPass: (secret === remembered && load(PASS_KEY)) || undefined,
});

/** Those of any tab of this browser. @returns {Credentials | null} */
export const storedCredentials = () => load(KEY) && { moderatorSecret: load(KEY), moderatorPass: load(PASS_KEY) ?? undefined };

/** The server's own, if this browser has signed in to the first room's panel or to `/rooms`. @returns {Credentials | null} */
export function ownersCredentials() {
  const moderatorSecret = load(KEY, SERVER_FOLDER) ?? load("roomsSecret", SERVER_FOLDER);
  return moderatorSecret && { moderatorSecret, moderatorPass: load(PASS_KEY, SERVER_FOLDER) ?? undefined };
}

/** @param {Credentials | null} credentials */
export function remember(credentials) {
  save(PASS_KEY, credentials?.moderatorPass);
  save(KEY, (remembered = credentials?.moderatorSecret ?? null));
}

/** What the address offers as a secret. The address is then cleaned. */
export function takeLinkSecrets() {
  const secrets = secretsInLink(location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
  return secrets;
}

/** @param {(secrets: string[]) => void} enter @param {boolean} refused whether the server has just turned one down */
export function showSignIn(enter, refused) {
  const described = { "aria-describedby": "secret-help", "aria-invalid": refused };
  const input = h("input", {
    id: "secret",
    type: "password",
    autocomplete: "current-password",
    required: true,
    ...described,
  });
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    enter(secretsInForm(input.value));
  }
  const form = h(
    "form",
    { class: "box", onsubmit: submit },
    h("label", { for: input.id }, phrase("panel.signin.secret")),
    input,
    refused && h("p", { class: "problem", role: "alert" }, phrase("panel.signin.wrong")),
    h("button", { class: "primary" }, phrase("panel.signin")),
    h("p", { id: "secret-help", class: "hint" }, phrase("panel.signin.help")),
  );
  showDoor(phrase("panel.title"), form);
  input.focus();
}

/**
 * What stands in for the panel until the server has accepted the secret.
 * @param {Node} message
 * @param {HTMLElement} [form]
 */
export function showDoor(message, form) {
  document.body.replaceChildren(h("main", { id: "sign-in" }, logo(), h("p", null, message), form, languageChoice()));
}
