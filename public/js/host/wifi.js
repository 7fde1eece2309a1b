/** @typedef {{name: string, password?: string, code: string}} WiFi `code` is the address of its QR code */
import { h } from "../dom.js";
import { t } from "../i18n.js";

const SHORT_LETTERS = 40;

/** Null if the show names no network. @param {import("./request.js").HostRequest} request @param {Record<string, any>} show @returns {Promise<WiFi | null>} */
export async function fetchWifi(request, { wifi }) {
  if (!wifi) return null;
  const response = await request("api/wifi.svg");
  if (!response.ok) throw new Error(`The Wi-Fi code answered ${response.status}.`);
  return { ...wifi, code: `data:image/svg+xml,${encodeURIComponent(await response.text())}` };
}

/** @param {WiFi} wifi */
export const wifiCard = ({ name, password, code }) =>
  h(
    "div",
    { class: (name + (password ?? "")).length > SHORT_LETTERS ? "wifi long" : "wifi" },
    h("img", { src: code, alt: t("screen.wifi.code") }),
    h("div", null, h("b", null, t("screen.wifi")), h("p", null, h("bdi", null, name)), password && h("p", null, t("screen.wifi.password"), " ", h("code", null, password))),
  );
