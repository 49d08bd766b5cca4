// What the page says while the game cannot speak: loading, a failure, or that it has moved to another tab.

/**
 * @typedef {"loading" | "failed" | "moved" | "crashed" | "here" | "again" | "turn"} Message
 * @type {{ bytes: number, words: Record<string, Record<Message, string>> }}
 */
export const facts = JSON.parse(find("#facts").textContent ?? "");

/** @param {string} selector */
function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @param {Message} message */
function text(message) {
  return facts.words[document.documentElement.lang][message];
}

/** @param {readonly string[]} wanted Language tags, best first. */
export function speak(wanted) {
  const codes = wanted.map((tag) => tag.split("-")[0]);
  document.documentElement.lang = codes.find((code) => Object.hasOwn(facts.words, code)) ?? "en";
  find("#turn p").textContent = text("turn");
}

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  find("#notice p").textContent = text("loading");
  find("progress").setAttribute("value", String(share));
}

export function hideNotice() {
  find("#notice").hidden = true;
}

/**
 * Covers the game, and offers to load it again.
 * @param {Message} message
 * @param {string} details
 */
export function showEnd(message, details = "") {
  find("#notice p").textContent = text(message);
  find("pre").textContent = details;
  find("progress").hidden = true;
  find("#notice").hidden = false;
  const textContent = text(message === "moved" ? "here" : "again");
  Object.assign(find("button"), { hidden: false, textContent, onclick: () => location.reload() });
}
