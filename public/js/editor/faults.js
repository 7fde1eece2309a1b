/** @import {Fault} from "./document.js" */
import { h } from "../dom.js";
import { has, t } from "../i18n.js";

/** The name that the host knows a field by. @param {string} field such as `acts.2.name` */
export function fieldName(field) {
  const [top, inner] = field.split(".");
  if (inner && has(`editor.${top}.item`)) return t(`editor.${top}.item`, { number: Number(inner) + 1 });
  const key = [`editor.${top}.${inner}`, `editor.${top}`].find(has);
  return key ? t(key) : field;
}

/** @param {Fault} fault */
export function faultText({ field, problem = "", key, values, place, line, sheet, row, column }) {
  const said = has(`editor.fault.${key}`) ? t(`editor.fault.${key}`, { ...values }) : problem;
  if (row) return `${t(sheet ? "editor.sheet-cell" : "editor.cell", { sheet: sheet ?? "", row, column: column ?? "" })}: ${said}`;
  const where = [line && t("editor.line", { line }), field && fieldName(field)].filter(Boolean).join(", ") || place;
  return where ? `${where}: ${said}` : said;
}

/** @param {string} heading @param {Fault[]} faults */
export const faultBox = (heading, faults) =>
  h(
    "div",
    { class: "box warning alert faults", role: "alert" },
    h("b", null, heading),
    h("ul", null, faults.map((fault) => h("li", null, faultText(fault)))),
  );
