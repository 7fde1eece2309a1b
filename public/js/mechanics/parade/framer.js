// Choosing a photo, framing it and sending it. A file input needs no https, and a phone offers its camera in it.

import { h, has, setText, show, t } from "../../api/page.js";

const [WIDTH, HEIGHT] = [720, 900];
const LONGEST_CAPTION = 40;
const KEY_STEP = 40;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** A photo behind a frame, to drag and to zoom. */
function createFrame() {
  const canvas = h("canvas", { class: "entry-picture", width: WIDTH, height: HEIGHT, tabindex: 0, role: "img" });
  const zoom = h("input", { type: "range", min: 1, max: 4, step: 0.05, value: 1, oninput: () => move(0, 0) });
  let photo = h("img");
  let middle = [0, 0]; // of the frame, in the photo's pixels
  let finger = [0, 0];

  /** @param {number} right @param {number} down in the canvas's pixels */
  function move(right, down) {
    const { naturalWidth: width, naturalHeight: height } = photo;
    const scale = Math.max(WIDTH / width, HEIGHT / height) * zoom.valueAsNumber;
    const [halfX, halfY] = [WIDTH / scale / 2, HEIGHT / scale / 2];
    middle = [Math.min(Math.max(middle[0] - right / scale, halfX), width - halfX), Math.min(Math.max(middle[1] - down / scale, halfY), height - halfY)];
    const g = Object.assign(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")), { fillStyle: "white", imageSmoothingQuality: "high" });
    g.fillRect(0, 0, WIDTH, HEIGHT);
    g.drawImage(photo, WIDTH / 2 - middle[0] * scale, HEIGHT / 2 - middle[1] * scale, width * scale, height * scale);
  }

  canvas.addEventListener("pointerdown", ({ isPrimary, pointerId, clientX, clientY }) => {
    if (!isPrimary) return;
    canvas.setPointerCapture(pointerId);
    finger = [clientX, clientY];
  });
  canvas.addEventListener("pointermove", ({ isPrimary, pointerId, clientX, clientY }) => {
    if (!isPrimary || !canvas.hasPointerCapture(pointerId)) return;
    const ratio = WIDTH / canvas.clientWidth;
    move((clientX - finger[0]) * ratio, (clientY - finger[1]) * ratio);
    finger = [clientX, clientY];
  });
  canvas.addEventListener("keydown", (event) => {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    move(ARROWS[event.key][0] * KEY_STEP, ARROWS[event.key][1] * KEY_STEP);
  });

  return {
    canvas,
    zoom,
    /** Throws if the browser cannot read it. @param {File} file */
    async open(file) {
      const next = h("img", { src: URL.createObjectURL(file) });
      await next.decode();
      URL.revokeObjectURL(photo.src);
      [photo, middle, zoom.value] = [next, [next.naturalWidth / 2, next.naturalHeight / 2], "1"];
      move(0, 0);
    },
    /** Only the pixels inside the frame. @returns {Promise<Blob | null>} */
    shrunk: () => new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.85)),
  };
}

/**
 * @param {(path: string, init: RequestInit) => Promise<Response>} request
 * @param {HTMLInputElement} [name] for the host, who enters someone else
 */
export function createFramer(request, name) {
  const frame = createFrame();
  const file = h("input", { type: "file", accept: "image/*", hidden: true, onchange: open });
  const choose = h("button", { type: "button", class: "framer-choose", onclick: () => file.click() });
  const caption = h("input", { class: "framer-caption", dir: "auto", autocomplete: "off", maxlength: LONGEST_CAPTION });
  const [send, hint, problem] = [h("button", { class: "primary" }), h("small"), h("p", { role: "alert" })];
  const draft = h("div", { class: "framer-draft", hidden: true }, frame.canvas, h("div", null, h("label", null, hint, frame.zoom), caption, send));
  const element = h("form", { class: "framer", onsubmit }, draft, problem, choose, file);

  async function open() {
    const [chosen] = file.files ?? [];
    if (!chosen) return;
    const opened = await frame.open(chosen).then(() => true, () => false);
    setText(problem, opened ? "" : t("parade.problem.bad photo"));
    if (opened) show(draft, true);
    file.value = "";
  }

  /** The same photo and caption make the same entry, so it is safe to send again. @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (send.disabled || name?.reportValidity() === false) return;
    send.disabled = true;
    setText(problem, "");
    const query = new URLSearchParams({ caption: caption.value, ...(name && { name: name.value }) });
    const { entry, error } = await request(`api/parade/entry?${query}`, { method: "PUT", body: await frame.shrunk() })
      .then((response) => response.json())
      .catch(() => ({}));
    send.disabled = false;
    if (!entry) return setText(problem, t(has(`parade.problem.${error}`) ? `parade.problem.${error}` : "parade.problem"));
    show(draft, false);
    for (const input of name ? [caption, name] : [caption]) input.value = "";
  }

  return {
    element,
    isFraming: () => !draft.hidden,
    /** @param {boolean} replaces whether there is an entry already */
    update(replaces) {
      const isFirst = draft.hidden && !replaces;
      choose.classList.toggle("primary", isFirst);
      setText(choose, t(isFirst ? "parade.choose" : "parade.choose.again"));
      setText(send, t(send.disabled ? "parade.sending" : "parade.send"));
      setText(hint, t("parade.frame"));
      if (caption.placeholder === t("parade.caption")) return;
      caption.placeholder = t("parade.caption");
      caption.setAttribute("aria-label", t("parade.caption"));
      frame.canvas.setAttribute("aria-label", t("parade.frame"));
    },
  };
}
