/** @import {Look, Snapshot} from "../../wire.js" */
import { drawPortrait } from "../../api/art.js";
import { h } from "../../api/page.js";

/**
 * An approved entry, as every screen is told it. `id` is its guest's, or empty if they have no phone, and `look` stands in for a photo.
 * @typedef {{entry: string, text: string, name: string, photo?: boolean, id: string, look?: Look, place?: number,
 *   votes?: number}} Card
 * @typedef {Card & {kind: string, prompt?: number | string}} Honour
 */

const RETRY_MS = 2000;

/** @param {string} entry @param {boolean} [small] the copy for phones */
export const photoAddress = (entry, small) => `api/parade/photos/${entry}${small ? "?small=true" : ""}`;

/** The entries that have won a place in this contest, the oldest first. @param {Snapshot} state @param {string} kind @returns {Honour[]} */
export const honoursOf = ({ views }, kind) => (views.entries?.honours ?? []).filter((/** @type {Honour} */ it) => it.kind === kind);

/** Its photo, or else its guest's character. @param {Card} card @param {boolean} [small] */
export function pictureOf({ entry, photo, look }, small) {
  if (!photo) {
    const canvas = h("canvas", { class: "entry-picture", width: 320, height: 400 });
    if (look) drawPortrait(canvas, look);
    return canvas;
  }
  const src = photoAddress(entry, small);
  const onerror = () => setTimeout(() => image.isConnected && (image.src = src), RETRY_MS * (1 + Math.random()));
  const image = h("img", { class: "entry-picture", alt: "", loading: "lazy", draggable: "false", src, onerror });
  return image;
}

/**
 * A photo that may not be approved, which only a request with a secret can fetch.
 * @param {(path: string) => Promise<Response>} request @param {string} entry @param {boolean} [small]
 */
export function privatePicture(request, entry, small) {
  const image = h("img", { class: "entry-picture", alt: "", onload: () => URL.revokeObjectURL(image.src) });
  async function fetchIt() {
    const photo = await request(photoAddress(entry, small))
      .then((response) => (response.ok ? response.blob() : null))
      .catch(() => null);
    if (photo) image.src = URL.createObjectURL(photo);
    else setTimeout(() => image.isConnected && fetchIt(), RETRY_MS);
  }
  fetchIt();
  return image;
}
