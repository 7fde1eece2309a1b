// The shows to pick from: those that ship, and for the server's owner those on the shelf.

/** @import {Show} from "../document.js" */
/** @import {Editor} from "../form.js" */
import { h } from "../../dom.js";
import { requestAs } from "../../host/request.js";
import { language, t } from "../../i18n.js";
import { ownersCredentials } from "../../panel/access/sign-in.js";
import { editable } from "../document.js";
import { faultText } from "../faults.js";
import { actions, group, labelled, typed } from "../fields.js";
import { exchange, Failure } from "../server.js";

/** @typedef {{shows: {name: string, bytes: number}[], mostShows: number, mostBytes: number}} Shelf */

const MB = 1_000_000;

// These outlive a redraw, which a save on another panel can bring at any time.
/** @type {Shelf | null} */
let known = null;
/** The name that is being typed, for a copy of `original` or else for the editor's show. @type {{name?: string, original?: string}} */
let naming = {};
let [problem, busy] = ["", false];

/** @param {Editor} editor */
export function shelf({ draft, session, shipped, parts, save, redraw }) {
  const owner = ownersCredentials();

  /** @param {string} method @param {Record<string, string>} query */
  const ask = (method, query = {}, path = "") =>
    exchange({ request: owner ? requestAs(owner) : session.request }, `api/shelf${path}?${new URLSearchParams(query)}`, undefined, method);

  /** One step at a time. @param {() => Promise<unknown>} step */
  async function attempt(step) {
    if (busy) return;
    busy = true;
    try {
      await step();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      session.tell(faultText(error.faults[0]), true);
    } finally {
      busy = false;
      redraw();
    }
  }

  /** Another panel may have changed the shelf. */
  async function refresh() {
    const before = JSON.stringify([known, problem]);
    try {
      [known, problem] = [await ask("GET"), ""];
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      problem = faultText(error.faults[0]);
    }
    if (JSON.stringify([known, problem]) !== before) redraw();
  }

  /** It becomes the draft, so the room has it only once it is saved. @param {() => Promise<{show: Show}> | {show: Show}} read */
  async function open(read) {
    if (draft.changed().length && !(await session.ask({ key: "discard" }))) return;
    const { show } = await read();
    draft.replace(editable(show, shipped, parts));
    session.tell(t("editor.uploaded", { title: show.title }));
  }

  /** @param {string} name */
  async function keep(name) {
    const query = { name, ...(naming.original && { original: naming.original }) };
    if (!naming.original && !(await save())) return;
    try {
      known = await ask("PUT", query);
    } catch (error) {
      if (!(error instanceof Failure && error.faults[0].key === "name taken")) throw error;
      if (!(await session.ask({ key: "shelf-replace", vars: { name } }))) return;
      known = await ask("PUT", { ...query, replace: "true" });
    }
    naming = {};
    session.tell(t("editor.shelf.kept", { name }));
  }

  /** @param {string} name */
  async function remove(name) {
    if (await session.ask({ key: "shelf-remove", vars: { name } })) known = await ask("DELETE", { name });
  }

  /** @param {typeof naming} next */
  function startNaming(next) {
    naming = next;
    redraw("shelf.name");
  }

  /** @param {string} verb @param {string} name @param {() => unknown} onclick */
  function button(verb, name, onclick) {
    const words = t(`editor.shelf.${verb}`);
    return h("button", { type: "button", name: `shelf.${verb}.${name}`, "aria-label": `${words}: ${name}`, onclick }, words);
  }

  /** @param {string} name @param {string} about @param {HTMLElement[]} buttons */
  const item = (name, about, ...buttons) => h("li", null, h("div", { class: "field" }, h("bdi", null, name), h("span", { class: "hint" }, about)), actions(buttons));

  /** @param {Shelf["shows"][number]} show */
  function kept({ name, bytes }) {
    const read = () => ask("PUT", { name, preview: "true" }, "/pick");
    return item(
      name,
      t("editor.shelf.size", { size: Math.ceil(bytes / MB * 10) / 10 }),
      button("open", name, () => attempt(() => open(read))),
      button("copy", name, () => startNaming({ original: name, name: t("editor.shelf.copy-name", { name }) })),
      button("remove", name, () => attempt(() => remove(name))),
    );
  }

  function shipping() {
    return Object.values(shipped).map((it) => {
      const said = { ...it.words.en, ...it.words[language()] };
      return item(said["start.name"], said["start.about"], button("open", said["start.name"], () => attempt(() => open(() => it))));
    });
  }

  /** @param {Shelf} limits */
  function keeping({ mostShows, mostBytes }) {
    const key = naming.original ? "shelf.copying" : "shelf.keeping";
    const input = typed(naming.name ?? draft.show().title, (name) => (naming.name = name), { name: "shelf.name", maxlength: 80, required: true });
    /** @param {Event} event */
    function onsubmit(event) {
      event.preventDefault();
      attempt(() => keep(input.value));
    }
    const cancel = !!naming.original && button("cancel", naming.original, () => startNaming({}));
    const submit = h("button", { id: "editor-shelf-keep" }, t(`editor.${key}.go`, { name: naming.original ?? "" }));
    const limits = h("span", { class: "hint" }, t("editor.shelf.limits", { shows: mostShows, size: mostBytes / MB }));
    return group(key, h("form", { class: "lines", onsubmit }, labelled("shelf.name", input), actions(submit, cancel)), limits);
  }

  if (owner) refresh();
  const note = owner ? problem && h("p", { class: "problem", role: "alert" }, problem) : h("p", { class: "hint" }, t("editor.shelf.owner"));
  const list = h("ul", { id: "shelf", class: "items" }, known?.shows.map(kept), shipping());
  return [...(known ? [keeping(known)] : []), group("shelf", list, note)];
}
