// What a link or a typed text may mean as a secret. Only the server can tell which reading is right.

/** What a browser escapes by itself after `#`: a space, `"`, `<`, `>`, a backtick, and anything beyond ASCII. */
const BROWSER_ESCAPES = /%(?:20|22|3C|3E|60)|(?:%[89A-F][0-9A-F])+/g;
const PANEL_LINK = /^\S*\/panel\/?#(.+)$/;

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text; // a lone % is part of the secret
  }
}

/** @param {string[]} readings */
const distinct = (readings) => [...new Set(readings.map((text) => text.trim()))].filter(Boolean);

/** The server's links are percent-encoded, and those written by hand are not. @param {string} fragment after `#` */
export const secretsInLink = (fragment) =>
  distinct([decoded(fragment), fragment.replace(BROWSER_ESCAPES, decoded), fragment]);

/** The form takes a secret, a whole link, or the part of one after `#`. @param {string} text */
export function secretsInForm(text) {
  const fragment = text.trim().match(PANEL_LINK)?.[1];
  return distinct(fragment ? [...secretsInLink(fragment), text] : [text, decoded(text)]);
}
