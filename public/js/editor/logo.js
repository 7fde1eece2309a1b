/** @import {PanelSession} from "../panel/session.js" */
import { exchange } from "./server.js";

const SIDE_PX = 512;

/** Any picture that the browser can show, however large, as a small PNG in base64. @param {File} file */
async function shrunk(file) {
  const picture = new Image();
  picture.src = URL.createObjectURL(file);
  await picture.decode().finally(() => URL.revokeObjectURL(picture.src));
  const fitting = SIDE_PX / Math.max(picture.width, picture.height);
  const scale = file.type === "image/svg+xml" ? fitting : Math.min(1, fitting);
  const [width, height] = [picture.width, picture.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, width, height);
  return canvas.toDataURL("image/png").split(",")[1];
}

/** The logo as the server would keep it, which gives a white one a backing. @param {PanelSession} session @param {File} file @returns {Promise<string>} */
export async function logoFrom(session, file) {
  const trial = JSON.stringify({ title: "Logo", logo: await shrunk(file) });
  return (await exchange(session, "api/show.json?preview=true", trial)).show.logo;
}

/** @param {string} [logo] in base64 */
export const logoAddress = (logo) => (logo ? `data:image/png;base64,${logo}` : "");
