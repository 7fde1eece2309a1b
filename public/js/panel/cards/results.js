/** @import {PanelSession, Piece} from "../session.js" */
import { formatNumber, language, t } from "../../i18n.js";
import { box, button, facts, row, worded } from "../controls.js";
import { download } from "../download.js";

/** The round's figures, and everyone's standing as a file. @param {PanelSession} session @returns {Piece} */
export function createResults(session) {
  const figures = facts();
  const downloads = ["xlsx", "csv", "json"].map((format) =>
    button(format, () => download(session, `api/results.${format}?language=${language()}`, `hellowin-results.${format}`)),
  );
  return {
    element: box("results", figures.element, downloads[0], row(downloads.slice(1))),
    update(_state, panel) {
      const counts = worded(panel.figures, "panel.figure.");
      figures.set(counts.map(([key, count]) => [t(`panel.figure.${key}`), formatNumber(count)]));
    },
  };
}
