/** @import {PanelPart, PlayerPiece} from "../../api/mechanic.js" */
/** @import {PanelSession, Standing} from "../session.js" */
/** @import {Grant} from "../grants.js" */
import { h, onChange, setText, show } from "../../dom.js";
import { mention, nameOf, t } from "../../i18n.js";
import { form, row } from "../controls.js";
import { giveCandy, takeBack } from "../grants.js";

const MOST_CANDY = 1_000_000;
const AS_TYPED = { autocomplete: "off", autocorrect: "off", autocapitalize: "off", spellcheck: "false" };

/**
 * One player, who opens into what the host can do about them.
 * @param {PanelSession} session
 * @param {PanelPart[]} parts the mechanics, which may add to the row
 * @param {Standing} standing
 * @param {() => void} changed
 */
export function createPlayerRow(session, parts, standing, changed) {
  const player = standing.id;
  const [name, detail, tag] = [h("bdi"), h("span", { class: "hint" }), h("span", { class: "chip" })];
  const newName = h("input", { name: "name", dir: "auto", required: true, ...AS_TYPED });
  const candy = h("input", { name: "candy", type: "number", min: 1, max: MOST_CANDY, value: 25, required: true });
  const words = { "new-name": h("span"), candy: h("span"), rename: h("button"), grant: h("button") };
  const actions = {
    admit: h("button", { onclick: () => allow("player.admit", {}, "panel.done.admit") }),
    unban: h("button", { onclick: () => allow("player.ban", { on: false }, "panel.done.unban") }),
    kick: h("button", { class: "danger", onclick: () => remove("kick", {}) }),
    ban: h("button", { class: "danger", onclick: () => remove("ban", { on: true }) }),
  };
  const kindnesses = h(
    "div",
    null,
    form(rename, h("label", { class: "field" }, words["new-name"], newName), words.rename),
    form(grant, h("label", { class: "field" }, words.candy, candy), words.grant),
  );
  const given = h("div", { class: "grants" });
  const summary = h("summary", null, h("span", null, name, detail), tag);
  const element = h("details", { "data-player": player }, summary, kindnesses, row(Object.values(actions)), given);

  /** @type {Map<PanelPart, PlayerPiece | undefined>} */
  const pieces = new Map();

  function updatePieces() {
    for (const part of parts) if (!pieces.has(part)) pieces.set(part, part.player?.(player, changed));
    for (const piece of pieces.values()) {
      if (piece && !piece.element.parentNode) kindnesses.append(piece.element);
      if (session.state) piece?.update(standing, session.state);
    }
  }

  async function rename() {
    if ((await session.send("player.rename", { player, name: newName.value }, "panel.done.rename")).ok) newName.value = "";
    changed();
  }

  function grant() {
    giveCandy(session, player, candy.valueAsNumber);
  }

  /** @param {string} method @param {object} data @param {string} done */
  async function allow(method, data, done) {
    await session.send(method, { player, ...data }, done);
    changed();
  }

  /** @param {"kick" | "ban"} how @param {object} data */
  async function remove(how, data) {
    const key = how === "kick" && session.panel?.locked ? "kick-locked" : how;
    const confirmation = { key, vars: { name: mention(nameOf(standing)) } };
    await session.give({ method: `player.${how}`, data: { player, ...data }, confirmation });
    changed();
  }

  const render = onChange((/** @type {Standing} */ { name: known, rank, points, bot, status, kickedAs }, locked) => {
    const playing = status === "here" || status === "away";
    const kind = bot && status === "here" ? "bot" : status;
    const figures = [
      kickedAs && t("panel.player.kicked-as", { name: mention(kickedAs) }),
      rank && t("rank", { rank }),
      status !== "waiting" && t("panel.player.points", { count: points }),
    ];
    setText(name, nameOf({ id: player, name: known }) || t("panel.player.nameless", { id: player.slice(0, 6) }));
    setText(detail, figures.filter(Boolean).join(" · "));
    setText(tag, t(`panel.player.${kind}`));
    tag.className = `chip ${kind}`;
    for (const [key, node] of Object.entries({ ...words, ...actions })) setText(node, t(`panel.player.${key}`));
    show(kindnesses, playing && known);
    show(actions.admit, locked && (status === "waiting" || status === "kicked"));
    show(actions.unban, status === "banned");
    show(actions.kick, playing || status === "admitted");
    show(actions.ban, status !== "banned");
  });

  const renderGrants = onChange((/** @type {Grant[]} */ grants) => {
    const lines = grants.map((gift) => {
      const text = t(gift.confirmed ? "panel.player.given" : "panel.player.unconfirmed", { candy: gift.candy });
      const undo = h("button", { onclick: () => takeBack(session, gift) }, t("panel.player.revoke"));
      return h("div", { class: "aside" }, h("span", { class: "hint" }, text), undo);
    });
    given.replaceChildren(...lines);
    show(given, lines.length);
  });

  return {
    id: player,
    element,
    /** @param {Standing} latest */
    set: (latest) => void (standing = latest),
    /** @param {boolean} locked @param {Grant[]} grants to every player */
    update(locked, grants) {
      render(standing, locked);
      if (element.open) updatePieces();
      renderGrants(grants.filter((gift) => gift.player === player));
    },
  };
}
