// A question's pictures: chosen, dropped or pasted, and sent to the server at once.

/** @import {Editor} from "../../../api/editor.js" */
/** @import {Question, Slot} from "./limits.js" */
import { Failure, exchange, faultBox, faultText } from "../../../api/editor.js";
import { h, t } from "../../../api/page.js";
import { MOST_PICTURE_MB } from "./limits.js";
import { ON_ITS_WAY } from "./question.js";

const ACCEPTED = "image/*,.heic,.heif";

/** An address in this page for each picture's name. @type {Map<string, Promise<string>>} */
const fetched = new Map();
/** Files go one at a time, so that each has the whole of a slow network. */
let queue = Promise.resolve();

/** The server gives it only to the host, so an `img` cannot fetch it by itself. @param {Editor} editor @param {string | null} name */
export function thumbnail({ session }, name) {
  if (!name) return null;
  if (name.startsWith(ON_ITS_WAY)) return h("span", { class: "thumbnail hint", role: "status" }, t("editor.picture.sending"));
  const image = h("img", { class: "thumbnail", alt: t("editor.picture") });
  const addressOf = async (/** @type {Response} */ reply) => (reply.ok ? URL.createObjectURL(await reply.blob()) : Promise.reject());
  if (!fetched.has(name)) fetched.set(name, session.request(`api/pictures/${name}`).then(addressOf));
  fetched.get(name)?.then((address) => (image.src = address), () => fetched.delete(name)); // its `alt` shows until the next redraw
  return image;
}

/** @type {HTMLElement} */
let refused;
/** The files that were refused. They outlive a redraw. */
export const refusals = () => (refused ??= h("div", { id: "refused-pictures" }));

/** @param {Editor} editor @param {File} file @returns {Promise<string>} */
async function upload({ session }, file) {
  if (file.size > MOST_PICTURE_MB * 1e6) throw new Failure([{ key: "logo-size", values: { limit: String(MOST_PICTURE_MB) } }]);
  return (await exchange(session, "api/pictures", file)).picture;
}

/**
 * Returns what the question holds meanwhile. That finds it again, though the host moves it or edits on.
 * @param {Editor} editor @param {File} file @param {Slot} slot @param {string | null} before comes back if the file is refused
 */
export function send(editor, file, slot, before = null) {
  const token = ON_ITS_WAY + Math.random();
  refusals().replaceChildren();
  queue = queue.then(async () => {
    const name = await upload(editor, file).catch((/** @type {Failure} */ { faults }) => {
      refusals().append(faultBox(t("editor.picture.refused"), faults.map((it) => ({ place: file.name, problem: faultText(it) }))));
      return before?.startsWith(ON_ITS_WAY) ? null : before;
    });
    /** @type {Question[]} */
    const questions = editor.draft.show().questions;
    if (!questions.some((it) => it[slot] === token)) return;
    editor.draft.set({ questions: questions.map((it) => (it[slot] === token ? { ...it, [slot]: name } : it)) });
    editor.redraw();
  });
  return token;
}

/** The innermost element that takes files gets them. @param {HTMLElement} element @param {(files: File[]) => void} take */
export function takingFiles(element, take) {
  /** @param {Event} event @param {DataTransfer | null} data */
  function receive(event, data) {
    if (!data?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    take([...data.files]);
  }
  element.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  element.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  element.addEventListener("paste", (event) => {
    // Text copied from a spreadsheet or a document comes with a picture of itself.
    const meansText = /** @type {Element} */ (event.target).matches("input, textarea") && event.clipboardData?.getData("text/plain");
    if (!meansText) receive(event, event.clipboardData);
  });
  return element;
}

/** @param {string} name @param {string} label @param {(files: File[]) => void} take @param {{multiple?: boolean, disabled?: boolean}} [props] */
export function picturePicker(name, label, take, { multiple, disabled } = {}) {
  const onchange = () => input.files?.length && take([...input.files]);
  const input = h("input", { type: "file", "data-for": name, accept: ACCEPTED, multiple, hidden: true, onchange });
  return h("span", null, h("button", { type: "button", name, disabled, onclick: () => input.click() }, label), input);
}
