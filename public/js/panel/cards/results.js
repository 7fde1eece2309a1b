/** @import {Desk, Piece} from "../desk.js" */
import { h } from "../../dom.js";
import { formatNumber, t } from "../../i18n.js";
import { box, button, facts, row } from "../controls.js";

const FIGURES = /** @type {const} */ (["clicks", "shots", "mugs", "rolls", "zombies", "strikes"]);
const DOWNLOAD_MS = 60_000;

/**
 * The round's figures, and everyone's standing as a file.
 * @param {Desk} desk
 * @param {string} secret
 * @returns {Piece}
 */
export function createResults(desk, secret) {
  /** A plain link could not carry the secret in a header. @param {string} format */
  async function download(format) {
    try {
      const response = await fetch(`/api/results.${format}`, { headers: { Authorization: `Bearer ${secret}` } });
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      const href = URL.createObjectURL(await response.blob());
      h("a", { href, download: `hellowin-results.${format}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
    } catch (error) {
      desk.tell(t("panel.refused", { error: /** @type {Error} */ (error).message }), true);
    }
  }

  const figures = facts();
  const downloads = ["csv", "json"].map((format) => button(format, () => download(format)));
  return {
    element: box("results", figures.element, row(downloads)),
    update: (_state, panel) =>
      figures.set(FIGURES.map((key) => [t(`panel.figure.${key}`), formatNumber(panel.figures[key])])),
  };
}
