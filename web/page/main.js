// Loads the game, runs its frames, and saves it whenever the page may be going away.

import { replies } from "./host.js";
import { listen, readPads } from "./input.js";
import { facts, hideNotice, showEnd, showProgress, speak } from "./notice.js";
import { Speaker } from "./sound.js";
import { claim, isClaimedByAnother } from "./storage.js";
import start, { Tab } from "./tightline.js";

/** A file is read whole, and a phone has little memory. */
const LARGEST_FILE_MB = 128;

const running = new AbortController();
const { signal } = running;

/**
 * @param {import("./notice.js").Message} message
 * @param {string} [details]
 */
function stop(message, details) {
  if (!signal.aborted) {
    running.abort();
    showEnd(message, details);
  }
}

async function load() {
  const response = await fetch("tightline_bg.wasm");
  if (!response.ok) {
    throw new Error(`${response.url}: ${response.status}`);
  }
  let loaded = 0;
  const counter = new TransformStream({
    transform(chunk, queue) {
      loaded += chunk.length;
      showProgress(loaded / facts.bytes);
      queue.enqueue(chunk);
    },
  });
  const headers = { "Content-Type": "application/wasm" };
  await start({ module_or_path: new Response(response.body?.pipeThrough(counter), { headers }) });
}

/** @param {Tab} tab */
function saveOnLeaving(tab) {
  const checkOwner = () => {
    if (isClaimedByAnother()) {
      speak([tab.language()]);
      tab.giveUp();
      stop("moved");
    }
  };
  addEventListener("storage", checkOwner, { signal });
  addEventListener("pageshow", checkOwner, { signal });
  addEventListener("blur", () => tab.interrupt(), { signal });
  addEventListener("pagehide", () => tab.interrupt(), { signal });
  document.addEventListener("visibilitychange", () => document.hidden && tab.interrupt(), { signal });
  // The browser asks before it closes a game that could not be saved.
  addEventListener("beforeunload", (event) => tab.save() || event.preventDefault(), { signal });
}

/** @param {Tab} tab */
function takeFilesAndLinks(tab) {
  replies.file = async (file) => {
    if (file.size > LARGEST_FILE_MB << 20) {
      tab.refuse(file.name, LARGEST_FILE_MB);
    } else {
      tab.receive(file.name, new Uint8Array(await file.arrayBuffer()));
    }
  };
  replies.text = (text) => tab.write(text);
  replies.copied = (isCopied) => tab.noteCopied(isCopied);
  /** @param {DragEvent} event */
  const drop = (event) => {
    event.preventDefault();
    [...(event.dataTransfer?.files ?? [])].forEach(replies.file);
  };
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", drop, { signal });

  // It is taken out of the address, so that reloading does not offer it again.
  const followLink = () => {
    new URLSearchParams(location.hash.slice(1)).forEach((text, key) => tab.follow(key, text));
    history.replaceState(null, "", location.pathname + location.search);
  };
  addEventListener("hashchange", followLink, { signal });
  followLink();
}

/** @param {Tab} tab */
function play(tab) {
  const speaker = new Speaker();
  for (const type of ["keydown", "pointerup", "touchend", "gamepadconnected"]) {
    addEventListener(type, () => speaker.wake(), { signal });
  }
  replies.refusedFullscreen = () => tab.noteFullscreen(Boolean(document.fullscreenElement));
  document.addEventListener("fullscreenchange", replies.refusedFullscreen, { signal });

  let last = performance.now();
  /** @param {number} now */
  const frame = (now) => {
    if (signal.aborted) {
      return;
    }
    const [width, height] = [innerWidth, innerHeight].map((length) => Math.round(length * devicePixelRatio));
    try {
      const today = new Date();
      tab.setDate(today.getFullYear(), today.getMonth() + 1, today.getDate());
      readPads(tab);
      tab.frame(now - last, width, height, document.hasFocus());
      speaker.feed(tab);
    } catch (error) {
      stop("crashed", String(error));
      throw error;
    }
    last = now;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

speak(navigator.languages);
showProgress(0);
replies.crash = (report) => stop("crashed", report);
try {
  await load();
  claim();
  const tab = new Tab([...navigator.languages], Date.now(), new URLSearchParams(location.search).has("trace"));
  speak([tab.language()]);
  listen(tab, signal);
  saveOnLeaving(tab);
  takeFilesAndLinks(tab);
  play(tab);
  hideNotice();
  // Some browsers and hosts allow no worker, and then the game needs a connection each time.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
} catch (error) {
  stop("failed", String(error));
}
