// The show's title, logo and accent colour, in place of the game's own.

/** @typedef {{title: string, accent?: string | null, logo?: string}} Brand `logo` is a picture's address */
import { h, onChange } from "../dom.js";
import { has, t } from "../i18n.js";

const USUAL_TITLE = "Hellowin";
/** From here up, a colour has a contrast of 4.5 to 1 with the dark pages and with the dark words on a button. */
const LEAST_LUMINANCE = 0.26;

/** In the page's language, if the show has it so. @param {{title: string}} show */
export const titleOf = ({ title }) => (has("show.title") ? t("show.title") : title);

/** As WCAG defines it. @param {number[]} rgb */
function luminance(rgb) {
  const [r, g, b] = rgb.map((it) => (it <= 10 ? it / 3294 : ((it / 255 + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

/** The accent, brightened until it can be read. @param {string} accent as `#rrggbb` */
export function readable(accent) {
  let rgb = [1, 3, 5].map((at) => parseInt(accent.slice(at, at + 2), 16));
  while (luminance(rgb) < LEAST_LUMINANCE) {
    const full = Math.max(...rgb) > 250; // then it can only get paler, or its hue would drift
    rgb = rgb.map((it) => (full ? it + (255 - it) * 0.02 : it * 1.01 + 0.1));
  }
  return rgb.map(Math.round);
}

/** @param {HTMLElement} heading a `.logo` @param {HTMLElement} tinted takes the accent @returns {(brand: Brand) => void} */
export function brandPainter(heading, tinted) {
  const usual = [...heading.childNodes];
  return ({ title, accent, logo }) => {
    const own = title !== USUAL_TITLE || Boolean(logo);
    heading.replaceChildren(...(own ? [logo ? h("img", { src: logo, alt: "" }) : "", h("bdi", null, title)] : usual));
    heading.classList.toggle("own", own);
    heading.setAttribute("aria-label", title);
    heading.style.setProperty("--letters", String(title.length));
    const rgb = accent && readable(accent);
    for (const [shade, gain, lift] of /** @type {const} */ ([["", 1, 0], ["-light", 0.75, 64], ["-dark", 0.6, 0]]))
      tinted.style.setProperty(`--accent${shade}`, rgb ? `rgb(${rgb.map((it) => it * gain + lift)})` : "");
  };
}

/** @param {HTMLElement} heading @param {boolean} [large] whether the logo is worth its full weight */
export function createBrand(heading, large = false) {
  const [paint, usualTitle] = [brandPainter(heading, document.body), document.title];
  const render = onChange(({ accent, logo, revision }, /** @type {string} */ title) => {
    paint({ title, accent, logo: logo ? `api/logo?v=${revision}&small=${!large}` : "" });
    document.title = title === USUAL_TITLE ? usualTitle : `${title} · ${usualTitle}`;
  });
  return { update: (/** @type {import("../wire.js").Snapshot} */ { views }) => views.show && render(views.show, titleOf(views.show)) };
}
