const SIDE_PX = 512;
const PALE = 215;
const NIGHT = "#150c26";

/** Whether a picture is pale shapes on nothing, which would vanish on the white that logos lie on. @param {Uint8ClampedArray} rgba */
function isPaleCutout(rgba) {
  let [solid, pale] = [0, 0];
  for (let at = 0; at < rgba.length; at += 4) {
    if (rgba[at + 3] < 128) continue;
    solid++;
    if (Math.min(rgba[at], rgba[at + 1], rgba[at + 2]) > PALE) pale++;
  }
  return solid < (rgba.length / 4) * 0.9 && pale > solid / 2;
}

/** Any picture that the browser can show, however large, as a small PNG in base64. @param {File} file */
export async function logoFrom(file) {
  const picture = new Image();
  picture.src = URL.createObjectURL(file);
  await picture.decode().finally(() => URL.revokeObjectURL(picture.src));
  const fitting = SIDE_PX / Math.max(picture.width, picture.height);
  const scale = file.type === "image/svg+xml" ? fitting : Math.min(1, fitting);
  const [width, height] = [picture.width, picture.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, width, height);
  if (isPaleCutout(pen.getImageData(0, 0, width, height).data)) {
    Object.assign(pen, { globalCompositeOperation: "destination-over", fillStyle: NIGHT });
    pen.fillRect(0, 0, width, height);
  }
  return canvas.toDataURL("image/png").split(",")[1];
}

/** @param {string} [logo] in base64 */
export const logoAddress = (logo) => (logo ? `data:image/png;base64,${logo}` : "");
