import { h } from "./dom.js";

/** @type {Map<string, {link: HTMLLinkElement, applied: boolean}>} */
const sheets = new Map();

/**
 * Resolves once the stylesheet applies, and rejects if the next try fails. boot.js goes on trying either way.
 * @param {URL} url
 */
export async function addStylesheet(url) {
  const href = String(url);
  const sheet = sheets.get(href) ?? { link: h("link", { rel: "stylesheet", href }), applied: false };
  if (!sheets.has(href)) {
    sheets.set(href, sheet);
    sheet.link.addEventListener("load", () => (sheet.applied = true));
    document.head.append(sheet.link);
  }
  if (sheet.applied) return;
  await new Promise((resolve, reject) => {
    sheet.link.addEventListener("load", resolve, { once: true });
    sheet.link.addEventListener("error", reject, { once: true });
  });
}
