// A picture of one guest's evening. It is made to be passed around, so it leaves out the code that claims a prize.

/** @import {Moment} from "../../api/mechanic.js" */
import { CREAM, FONT, GOLD, INK, LIGHTS, blank, box, drawPortrait, fade, flat, glow, oval, paintSky } from "../../api/art.js";
import { lightName } from "../../api/field.js";
import { formatNumber, language, ownFiguresOf, showTitle, t } from "../../api/page.js";
import { ownTeam, teamColor, teamInk, teamName, teamSymbol } from "../teams/identity.js";
import { awardIcon, awardTitle, awardsWonBy } from "./awards.js";

const [WIDTH, HEIGHT, HORIZON, MARGIN, LOGO] = [1080, 1350, 560, 70, 230];
const COUNTS_IN_A_ROW = 6;

/** Everything that the picture shows, in the page's language. @param {Moment} moment */
export function keepsakeOf({ state, me, profile }) {
  const { rank, points } = profile;
  const team = ownTeam(profile, state.teams);
  const place = rank && points ? t("keepsake.rank", { rank }) : "";
  return {
    title: showTitle(state.views.show),
    logo: state.views.show.logo ? `api/logo?v=${state.views.show.revision}` : "",
    light: lightName(state),
    look: me.look,
    costume: me.costume,
    name: me.name,
    verdict: t(`keepsake.${state.ending ?? "won"}`),
    score: [`★ ${formatNumber(points)}`, place].filter(Boolean).join("  ·  "),
    team: team !== null ? { index: team, name: teamName(state.teams, team) } : null,
    counts: ownFiguresOf(profile).map(([key, count]) => [formatNumber(count), t(`figure.${key}`, { count })]),
    awards: awardsWonBy(state, me.id).map((award) => `${awardIcon(award)} ${awardTitle(award)}`),
  };
}

/** @typedef {ReturnType<typeof keepsakeOf>} Keepsake */

/** The same in words, for those who cannot see it. @param {Keepsake} keepsake */
export const describe = ({ title, name, verdict, score, team, counts, awards }) =>
  [title, name, verdict, score, team?.name, ...awards, ...counts.map((count) => count.join(" "))].filter(Boolean).join(". ");

/**
 * A PNG as a `data:` address, which a plain http page may offer for saving.
 * @param {Keepsake} keepsake @param {number} now @param {HTMLImageElement} [logo] once it has arrived
 */
export function drawKeepsake({ title, light: lit, look, costume, name, verdict, score, team, counts, awards }, now, logo) {
  const g = blank(WIDTH, HEIGHT);
  const light = LIGHTS[lit] ?? LIGHTS.dawn;
  const middle = WIDTH / 2;

  /** Words too long for their place get smaller. @type {(text: string, y: number, size: number, color: string, x?: number, room?: number) => void} */
  function write(text, y, size, color, x = middle, room = WIDTH - 2 * MARGIN) {
    Object.assign(g, { font: `800 ${size}px ${FONT}`, fillStyle: color, textAlign: "center", textBaseline: "middle" });
    g.font = `800 ${size * Math.min(1, room / g.measureText(text).width)}px ${FONT}`;
    g.fillText(text, x, y);
  }

  paintSky(g, { width: WIDTH, horizon: HORIZON, unit: 14 }, light);
  glow(g, middle, 400, 420, light.orb.halo, 0.9);
  flat(g, oval(170, HORIZON + 30, 420, 130), light.hills[0]);
  flat(g, oval(930, HORIZON + 30, 400, 160), light.hills[1]);
  flat(g, oval(middle, HORIZON + 90, 760, 130), light.grass[1]);
  flat(g, box(0, 620, WIDTH, HEIGHT), INK);
  const portrait = blank(520, 520).canvas;
  drawPortrait(portrait, look, costume);
  g.drawImage(portrait, middle - 260, 110);
  flat(g, box(MARGIN, 30, WIDTH - 2 * MARGIN, 84, 42), fade(INK, 0.8));
  write(title, 74, 46, CREAM, middle, WIDTH - 3 * MARGIN);
  if (logo) {
    const scale = LOGO / Math.max(logo.width, logo.height);
    g.drawImage(logo, WIDTH - MARGIN / 2 - logo.width * scale, 140, logo.width * scale, logo.height * scale);
  }

  // The lines share the room between the picture and the counts, however many there are.
  const awardLines = [awards.slice(0, 3), awards.slice(3)].filter((line) => line.length);
  const step = 410 / (2 + (team ? 1 : 0) + awardLines.length);
  let y = 640 + step / 2;
  write(name, y, 88, CREAM);
  write(score, (y += step), 62, GOLD);
  if (team) {
    flat(g, box(middle - 300, (y += step) - 34, 600, 68, 34), teamColor(team.index));
    write(`${teamSymbol(team.index)} ${team.name}`, y + 2, 42, teamInk(team.index), middle, 550);
  }
  for (const line of awardLines) write(line.join("   "), (y += step), 44, CREAM);

  if (counts.length) flat(g, box(MARGIN / 2, 1070, WIDTH - MARGIN, 160, 30), fade(CREAM, 0.09));
  const rows = counts.length > COUNTS_IN_A_ROW ? 2 : 1;
  const columns = Math.ceil(counts.length / rows);
  const [column, scale] = [(WIDTH - MARGIN * 1.4) / columns, rows > 1 ? 0.6 : 1];
  counts.forEach(([figure, label], n) => {
    const [x, centre] = [MARGIN * 0.7 + column * ((n % columns) + 0.5), 1070 + (160 / rows) * (Math.floor(n / columns) + 0.5)];
    write(figure, centre - 22 * scale, 58 * scale, CREAM, x, column - 16);
    write(label, centre + 36 * scale, rows > 1 ? 24 : 30, "#cbbbe6", x, column - 16);
  });
  write(`${verdict} · ${new Date(now).toLocaleDateString(language(), { dateStyle: "long" })}`, 1292, 38, "#ff8f1f");
  return g.canvas.toDataURL("image/png");
}
