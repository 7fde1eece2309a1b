// Where a guest types a code. The server also sends this page, with its reason, in place of a room that it cannot open.
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { load } from "../storage.js";
import { form, labelled, startPage } from "./page.js";

const { refusal } = document.documentElement.dataset;
const site = new URL(refusal ? "../../" : "./", location.href);
/** This browser has been in the room, so its code was not mistyped. */
const closed = refusal === "no such room" && load("visited");
const reason = closed ? "closed" : refusal;
const tried = refusal ? location.pathname.split("/").reverse()[1] : new URLSearchParams(location.search).get("code");
const input = h("input", {
  class: "code", value: closed ? "" : tried, required: true, maxlength: 200,
  autocomplete: "off", autocapitalize: "characters", autocorrect: "off", spellcheck: "false", enterkeyhint: "go",
});

/** The server makes sense of case, spaces and keyboards. A whole link may be pasted. */
function join() {
  const typed = input.value.match(/\/r\/([^/?#]+)/)?.[1] ?? input.value;
  const signs = typed.replace(/[^\p{L}\p{N}]/gu, "");
  if (signs) location.assign(new URL(`r/${encodeURIComponent(signs)}/`, site));
  else input.select();
}

startPage("narrow", () => [
  form(
    join,
    h("h1", null, t(reason ? `join.${reason}` : "join.title")),
    h("p", { class: "hint" }, t(reason ? `join.${reason}.hint` : "join.hint")),
    labelled("join.code", input),
    h("button", { class: "primary" }, t("join.go")),
  ),
]).then(() => closed || input.focus());
