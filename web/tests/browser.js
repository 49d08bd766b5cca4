// Chromium with the game in it, as `cargo xtask web --serve` serves it, and the desktop game beside it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before } from "node:test";
import { chromium } from "playwright-core";

export const checkout = join(import.meta.dirname, "../..");
export const scratch = mkdtempSync(join(tmpdir(), "tightline-web-"));
const programs = join(checkout, "target/debug");
const PATIENCE = 60_000;

export const PHONE = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 1, hasTouch: true, isMobile: true };

let server, browser, address;

before(async () => {
  const options = ["web", "--quick", "--serve", "0", "--out", join(scratch, "site")];
  server = spawn(join(programs, "xtask"), options, { stdio: ["ignore", "pipe", "inherit"] });
  for await (const line of createInterface(server.stdout)) {
    if (line.startsWith("http")) {
      address = line;
      break;
    }
  }
  assert.ok(address, "the page was not built");
  const executablePath = execFileSync("sh", ["-c", "command -v chromium || command -v google-chrome"]).toString().trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", "--mute-audio"] });
});

after(async () => {
  await browser?.close();
  server.kill();
  rmSync(scratch, { recursive: true });
});

/** What the desktop game prints. */
export function desktop(...options) {
  return execFileSync(join(programs, "tightline"), options).toString();
}

/** A browser that has never seen the game. The test fails on any error in its console, or a call to another server. */
export async function visitor(test, options = {}) {
  const context = await browser.newContext({ viewport: { width: 640, height: 360 }, locale: "en", ...options });
  const faults = [];
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("request", (request) => request.url().includes(address) || faults.push(request.url()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context;
}

/** One tab, which is followed through the game's trace. */
export class Game {
  lines = [];
  /** The place of each widget on show, by its label. */
  widgets = new Map();

  static async open(context, link = "") {
    const game = new Game();
    game.page = await context.newPage();
    game.page.on("console", (message) => game.#hear(message.text()));
    await game.page.goto(`${address}?trace${link}`);
    await game.until(() => game.widgets.size > 0, "the first screen");
    return game;
  }

  #hear(line) {
    this.lines.push(line);
    if (line.startsWith("Showing ")) {
      const widgets = [...line.matchAll(/"(.*?) @(\d+),(\d+)"/g)];
      this.widgets = new Map(widgets.map(([, label, x, y]) => [label, [Number(x), Number(y)]]));
    }
  }

  async until(holds, what, meanwhile = () => this.page.waitForTimeout(20)) {
    for (const end = Date.now() + PATIENCE; !(await holds()); await meanwhile()) {
      assert.ok(Date.now() < end, `waited for ${what}, after:\n${this.lines.slice(-12).join("\n")}`);
    }
  }

  /** Whether a line has come since the last that was asked for. */
  heard(pattern) {
    const place = this.lines.findIndex((line) => pattern.test(line));
    this.lines.splice(0, place + 1);
    return place >= 0;
  }

  find(pattern) {
    return [...this.widgets].find(([label]) => pattern.test(label))?.[1];
  }

  async see(pattern) {
    await this.until(() => this.find(pattern), pattern);
    return this.find(pattern);
  }

  async use(pattern) {
    const place = await this.see(pattern);
    const byTouch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    await (byTouch ? this.page.touchscreen.tap(...place) : this.page.mouse.click(...place));
    await this.frames(4);
  }

  async frames(count) {
    await this.page.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame++) {
        await new Promise(requestAnimationFrame);
      }
    }, count);
  }

  /** From the bank, or from any scene. */
  async pause() {
    await this.until(() => this.find(/Export this/), "the pause menu", async () => {
      await this.page.keyboard.press("Escape");
      await this.frames(10);
    });
  }

  async reload() {
    this.widgets.clear();
    await this.page.reload();
    await this.see(/Profiles/);
  }

  /** The file that using a widget downloads. */
  async download(pattern) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.use(pattern)]);
    const path = join(mkdtempSync(join(scratch, "download-")), download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  async upload(pattern, path) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.use(pattern)]);
    await chooser.setFiles(path);
  }
}
