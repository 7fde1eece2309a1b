const brewing = (state) => state.playing.mechanics.cauldron && state.views.cauldron;

function phone({ call }) {
  let scooped;
  return {
    action({ state }) {
      const pot = brewing(state);
      const run = async () => (await call("cauldron.scoop")).ok && (scooped = pot.brew);
      return pot && { name: "scoop", icon: "🥄", run: pot.sweets && scooped !== pot.brew ? run : undefined };
    },
  };
}

function draw({ state, view, pen, time }) {
  const pot = brewing(state);
  if (!pot) return;
  const font = `bold ${view.unit * (14 + pot.sweets)}px sans-serif`;
  const canvas = Object.assign(pen.raw(), { font, textAlign: "center", fillStyle: "gold" });
  canvas.fillText(pot.sweets ? "🍲" : "💥", view.x(50) + Math.sin(time * 30) * pot.sweets, view.y(62));
  if (pot.sweets) canvas.fillText(pot.sweets, view.x(50), view.y(62) - view.unit * (14 + pot.sweets));
}

export default {
  phone,
  field: () => ({ signs: draw }),
  words: {
    en: { "action.scoop": "Scoop!", "owl.burst": "Boom! {name} dared most." },
    ru: { "action.scoop": "Черпать!", "owl.burst": "Бах! Смелее всех — {name}." },
  },
};
