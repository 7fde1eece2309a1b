// What a mechanic needs on every page: elements, words, sounds and the theme.

export { closeOnBack } from "../back.js";
export { byId, h, onChange, prefersStillness, setText, show } from "../dom.js";
export { titleOf as showTitle } from "../hud/brand.js";
export { figuresOf, ownFiguresOf } from "../hud/figures.js";
export { formatNumber, has, language, mention, nameOf, t } from "../i18n.js";
export { wirePopup } from "../phone/menus.js";
export { oneAtATime } from "../phone/one-at-a-time.js";
export { tune } from "../sound/sound.js";
export { load, save } from "../storage.js";
export { themeName, themed, themedIcon } from "../themes/theme.js";
