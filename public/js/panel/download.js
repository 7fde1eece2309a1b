/** @import {PanelSession} from "./session.js" */
import { h } from "../dom.js";

const DOWNLOAD_MS = 60_000;

/** Save one of the host's files. @param {PanelSession} session @param {string} path @param {string} name */
export async function download(session, path, name) {
  const file = await session.fetchFile(path);
  if (!file) return;
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
