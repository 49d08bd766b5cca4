// What the game asks of the page. The game is in the middle of a call then, so nothing here calls it back at once.

export const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const screen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
const picture = document.createElement("canvas");
const pixels = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d", { alpha: false }));

/** What comes later of the game's wishes. `main.js` fills them in. */
export const replies = {
  /** @type {(file: File) => void} */
  file: () => {},
  /** @type {(text: string) => void} */
  text: () => {},
  /** @type {(isCopied: boolean) => void} */
  copied: () => {},
  /** @type {(report: string) => void} */
  crash: () => {},
  refusedFullscreen: () => {},
};

/**
 * Enlarges the picture by the next whole scale, and leaves the rest to the browser's smoothing. So at any scale the
 * pixels look all of one size.
 * @param {Uint8Array<ArrayBuffer>} frame
 * @param {Uint8Array<ArrayBuffer>} strip
 * @param {number} height
 * @param {number} scale
 */
export function show(frame, strip, height, scale) {
  const [left, width] = [strip.length / 4 / height, (strip.length + frame.length) / 4 / height];
  const whole = Math.ceil(scale);
  if (picture.width !== width || picture.height !== height || canvas.width !== width * whole) {
    Object.assign(picture, { width, height });
    Object.assign(canvas, { width: width * whole, height: height * whole });
  }
  canvas.style.width = `${(width * scale) / devicePixelRatio}px`;
  put(strip, 0, height);
  put(frame, left, height);
  screen.imageSmoothingEnabled = false;
  screen.drawImage(picture, 0, 0, canvas.width, canvas.height);
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {number} left
 * @param {number} height
 */
function put(bytes, left, height) {
  if (bytes.length > 0) {
    const colours = new Uint8ClampedArray(bytes.buffer, bytes.byteOffset, bytes.length);
    pixels.putImageData(new ImageData(colours, bytes.length / 4 / height), left, 0);
  }
}

/** @param {boolean} on */
export async function setFullscreen(on) {
  try {
    await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    queueMicrotask(replies.refusedFullscreen);
  }
}

export function chooseFile() {
  const chooser = /** @type {HTMLInputElement} */ (document.querySelector("input"));
  chooser.value = "";
  chooser.onchange = () => [...(chooser.files ?? [])].forEach(replies.file);
  chooser.click();
}

/** If the browser or the player will not give the clipboard, Ctrl+V still works. */
export function paste() {
  navigator.clipboard?.readText().then(replies.text, () => {});
}

/**
 * Copies a link to this page. A page that is not served over HTTPS has no clipboard.
 * @param {string} key
 * @param {string} text
 */
export async function copyLink(key, text) {
  try {
    await navigator.clipboard.writeText(`${location.origin}${location.pathname}#${new URLSearchParams({ [key]: text })}`);
    replies.copied(true);
  } catch {
    queueMicrotask(() => replies.copied(false));
  }
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} line */
export function trace(line) {
  console.log(line);
}

/** @param {string} report */
export function crashed(report) {
  replies.crash(report);
}
