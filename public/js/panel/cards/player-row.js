/** @import {Desk, Standing} from "../desk.js" */
import { h, onChange, setText, show } from "../../dom.js";
import { mention, t } from "../../i18n.js";
import { retryKey } from "../../net/retry-key.js";
import { form, row } from "../controls.js";

const MOST_CANDY = 1_000_000;

/**
 * One player, who opens into what the host can do about them.
 * @param {Desk} desk
 * @param {Standing} standing
 * @param {() => void} changed
 */
export function createPlayerRow(desk, standing, changed) {
  const player = standing.id;
  const [name, detail, tag] = [h("bdi"), h("span", { class: "hint" }), h("span", { class: "chip" })];
  const newName = h("input", { name: "name", dir: "auto", autocomplete: "off", maxlength: 200, required: true });
  const candy = h("input", { name: "candy", type: "number", min: 1, max: MOST_CANDY, value: 25, required: true });
  const words = { "new-name": h("span"), candy: h("span"), rename: h("button"), grant: h("button") };
  const kick = h("button", { class: "danger", onclick: () => remove("kick") });
  const ban = h("button", { class: "danger", onclick: () => (standing.banned ? unban() : remove("ban")) });
  const kindnesses = h(
    "div",
    null,
    form(rename, h("label", { class: "field" }, words["new-name"], newName), words.rename),
    form(grant, h("label", { class: "field" }, words.candy, candy), words.grant),
  );
  const summary = h("summary", null, h("span", null, name, detail), tag);
  const element = h("details", { "data-player": player }, summary, kindnesses, row(kick, ban));
  /**
   * A grant that has not been confirmed. Trying it again reuses its key, so it cannot count twice.
   * @type {{candy: number, key: string} | null}
   */
  let gift = null;

  async function rename() {
    if ((await desk.send("player.rename", { player, name: newName.value }, "panel.done.rename")).ok) newName.value = "";
  }

  async function grant() {
    if (gift?.candy !== candy.valueAsNumber) gift = { candy: candy.valueAsNumber, key: retryKey() };
    if ((await desk.send("garden.grant", { player, ...gift }, "panel.done.grant")).ok) gift = null;
  }

  /** @param {"kick" | "ban"} how */
  async function remove(how) {
    const data = how === "ban" ? { player, on: true } : { player };
    await desk.give({ method: `player.${how}`, data, question: { key: how, vars: { name: mention(standing.name) } } });
    changed();
  }

  async function unban() {
    await desk.send("player.ban", { player, on: false }, "panel.done.unban");
    changed();
  }

  const render = onChange((/** @type {Standing} */ { name: known, rank, points, here, bot, banned }) => {
    const kind = banned ? "banned" : !known ? "removed" : bot ? "bot" : here ? "here" : "away";
    setText(name, known || t("panel.player.nameless", { id: player.slice(0, 6) }));
    setText(
      detail,
      [rank && t("rank", { rank }), t("panel.player.points", { count: points })].filter(Boolean).join(" · "),
    );
    setText(tag, t(`panel.player.${kind}`));
    tag.className = `chip ${kind}`;
    for (const [key, node] of Object.entries({ ...words, kick })) setText(node, t(`panel.player.${key}`));
    setText(ban, t(banned ? "panel.player.unban" : "panel.player.ban"));
    for (const part of [kindnesses, kick]) show(part, known);
  });

  return { id: player, element, set: (/** @type {Partial<Standing>} */ news) => render(Object.assign(standing, news)) };
}
