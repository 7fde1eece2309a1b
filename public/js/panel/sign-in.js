// The moderator's secret arrives after `#` or through the form. Neither way puts it in a URL that the server sees.

import { h } from "../dom.js";
import { languageButton, logo, phrase } from "../host/phrase.js";
import { load, save } from "../storage.js";

const KEY = "moderator";

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text; // a lone % is part of the secret
  }
}

/** The secret from the address, which is then cleaned, or else the remembered one. @returns {string | null} */
export function takeSecret() {
  if (location.hash) save(KEY, decoded(location.hash.slice(1)));
  history.replaceState(null, "", location.pathname);
  return load(KEY);
}

export const forgetSecret = () => save(KEY, null);

export function signOut() {
  forgetSecret();
  location.reload();
}

/** @param {(secret: string) => void} enter @param {boolean} refused whether the server has just turned a secret down */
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
    save(KEY, input.value.trim());
    enter(input.value.trim());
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
  document.body.replaceChildren(h("main", { id: "sign-in" }, logo(), h("p", null, message), form, languageButton()));
}
