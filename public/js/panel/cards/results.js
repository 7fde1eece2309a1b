/** @import {PanelSession, Piece} from "../session.js" */
import { h } from "../../dom.js";
import { formatNumber, t } from "../../i18n.js";
import { box, button, facts, row, worded } from "../controls.js";

const DOWNLOAD_MS = 60_000;

/** The round's figures, and everyone's standing as a file. @param {PanelSession} session @returns {Piece} */
export function createResults(session) {
  /** @param {string} format */
  async function download(format) {
    const file = await session.fetchFile(`api/results.${format}`);
    if (!file) return;
    const href = URL.createObjectURL(file);
    h("a", { href, download: `hellowin-results.${format}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  }

  const figures = facts();
  const downloads = ["csv", "json"].map((format) => button(format, () => download(format)));
  return {
    element: box("results", figures.element, row(downloads)),
    update(_state, panel) {
      const counts = worded(panel.figures, "panel.figure.");
      figures.set(counts.map(([key, count]) => [t(`panel.figure.${key}`), formatNumber(count)]));
    },
  };
}
