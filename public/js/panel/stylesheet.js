import { h } from "../dom.js";

/** Settles once the stylesheet applies. @param {URL} url */
export function addStylesheet({ href }) {
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return Promise.resolve();
  return new Promise((onload, onerror) => document.head.append(h("link", { rel: "stylesheet", href, onload, onerror })));
}
