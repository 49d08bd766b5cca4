// Keys, the mouse, fingers and pads, passed on to the game.

import { canvas } from "./host.js";

/** @typedef {import("./tightline.js").Tab} Tab */

/** Pixels that a wheel or a trackpad scrolls for one notch. */
const NOTCH = 40;
/** Milliseconds for which a pad shakes unless it is told again. */
const RUMBLE = 50;

/**
 * @param {Tab} tab
 * @param {AbortSignal} signal Ends all listening.
 */
export function listen(tab, signal) {
  listenToKeys(tab, signal);
  listenToPointers(tab, signal);
  addEventListener("gamepaddisconnected", (event) => tab.unplug(event.gamepad.index), { signal });
}

/**
 * @param {Tab} tab
 * @param {AbortSignal} signal
 */
function listenToKeys(tab, signal) {
  /** @type {Set<string>} */
  const held = new Set();
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    // Windows reports AltGr as Ctrl and Alt.
    const isShortcut = (event.ctrlKey && !event.altKey && event.key !== "Control") || event.metaKey;
    if (!isShortcut && [...event.key].length === 1) {
      tab.write(event.key);
    }
    if (!isShortcut && tab.key(event.code, true, event.altKey, event.repeat)) {
      event.preventDefault();
      held.add(event.code);
      tab.answer();
    }
  };
  /** @param {KeyboardEvent} event */
  const release = (event) => {
    // macOS tells of no key that comes up while Cmd is down.
    for (const code of event.key === "Meta" ? [...held] : [event.code]) {
      held.delete(code);
      tab.key(code, false, false, false);
    }
  };
  addEventListener("keydown", press, { signal });
  addEventListener("keyup", release, { signal });
  addEventListener("paste", (event) => tab.write(event.clipboardData?.getData("text") ?? ""), { signal });

  /** @type {Navigator & { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }} */
  const { keyboard } = navigator;
  // Only some browsers tell it, and none to a page in another's frame.
  keyboard?.getLayoutMap().then(
    (layout) => tab.setKeyLayout([...layout.keys()], [...layout.values()]),
    () => {},
  );
}

/**
 * @param {Tab} tab
 * @param {AbortSignal} signal
 */
function listenToPointers(tab, signal) {
  /** @type {(event: MouseEvent) => [number, number]} */
  const place = (event) => [event.clientX * devicePixelRatio, event.clientY * devicePixelRatio];
  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (event.pointerType === "mouse") {
      tab.point(...place(event));
    } else if (event.type === "pointerdown") {
      tab.touch(event.pointerId, ...place(event));
      tab.expectTouch();
    } else if (event.type === "pointermove") {
      tab.slide(event.pointerId, ...place(event));
    } else {
      tab.lift(event.pointerId);
      tab.answer();
    }
  };
  /** @param {MouseEvent} event */
  const click = (event) => {
    tab.click(event.button, true);
    tab.answer();
  };
  /** @param {WheelEvent} event */
  const scroll = (event) => {
    scrolled += event.deltaY;
    if (Math.abs(scrolled) >= NOTCH) {
      tab.wheel(-Math.sign(scrolled));
      scrolled = 0;
    }
  };
  let scrolled = 0;

  if (matchMedia("(pointer: coarse)").matches) {
    tab.expectTouch();
  }
  canvas.addEventListener("pointerdown", follow, { signal });
  canvas.addEventListener("pointermove", follow, { signal });
  canvas.addEventListener("pointerup", follow, { signal });
  canvas.addEventListener("pointercancel", () => tab.interrupt(), { signal });
  canvas.addEventListener("wheel", scroll, { signal, passive: true });
  // A pointer event tells only of the first button that is held, and a fight takes two.
  canvas.addEventListener("mousedown", click, { signal });
  addEventListener("mouseup", (event) => tab.click(event.button, false), { signal });
  // Or a tap would come again as a click, and the right button open a menu.
  for (const type of ["touchend", "contextmenu"]) {
    canvas.addEventListener(type, (event) => event.preventDefault(), { signal });
  }
}

/**
 * Once a frame.
 * @param {Tab} tab
 */
export function readPads(tab) {
  for (const pad of navigator.getGamepads?.() ?? []) {
    if (pad) {
      const buttons = Float32Array.from(pad.buttons, (button) => button.value);
      const strongMagnitude = tab.pad(pad.index, pad.id, buttons, Float32Array.from(pad.axes));
      if (strongMagnitude > 0) {
        pad.vibrationActuator?.playEffect("dual-rumble", { duration: RUMBLE, strongMagnitude });
      }
    }
  }
}
