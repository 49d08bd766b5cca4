import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Game, checkout, desktop, scratch, visitor } from "./browser.js";

const stored = (game) => game.page.evaluate(() => ({ ...localStorage }));
const profilesIn = (texts) => Object.keys(texts).filter((key) => key.endsWith("/save.ron"));

async function startFishing(game) {
  await game.use(/Go fishing/);
  await game.use(/^Skip/);
}

test("a late-game profile goes to the browser and back unchanged", async (t) => {
  const [there, back] = ["there", "back"].map((name) => join(scratch, name));
  mkdirSync(join(there, "profile"), { recursive: true });
  const save = execFileSync("tar", ["-xJOf", join(checkout, "tests/saves/format-2.tar.xz"), "late-game.ron"]);
  const file = join(there, "profile/save.ron");
  writeFileSync(file, save);

  const game = await Game.open(await visitor(t));
  await game.use(/Profiles/);
  await game.upload(/Import/, file);
  const [{ name }] = JSON.parse(desktop("profiles", "--json", "--data-dir", there));
  await game.see(new RegExp(name));
  await game.reload();
  await game.use(/Profiles/);
  await game.see(new RegExp(name));
  assert.deepEqual(readFileSync(await game.download(/^Export/)), save);

  // Opened by the browser's game, and written anew by it.
  await game.use(new RegExp(name));
  await game.pause();
  cpSync(await game.download(/Export this/), join(back, "profile/save.ron"));
  assert.equal(desktop("profiles", "--json", "--data-dir", back), desktop("profiles", "--json", "--data-dir", there));
});

test("a second tab takes the game over, and the first can write no more", async (t) => {
  const context = await visitor(t);
  const first = await Game.open(context);
  await startFishing(first);
  const second = await Game.open(context, "#seed=%3Cb%3Easpen");
  await first.page.getByText("open in another tab").waitFor();
  await second.see(/^Start/);

  const before = await stored(second);
  const write = () => import("./storage.js").then(({ set }) => set("settings.ron", "")).catch(({ name }) => name);
  assert.equal(await first.page.evaluate(write), "InvalidStateError");
  await first.page.goto("about:blank");
  assert.deepEqual(await stored(second), before);
  assert.equal(profilesIn(before).length, 1, "the link has made no profile unasked");
  await second.use(/^Start/);
  await second.until(async () => profilesIn(await stored(second)).length === 2, "the new profile");
  await second.use(/^Skip/);
  await second.pause();
  assert.match(readFileSync(await second.download(/Export this/), "utf8"), /"<b>aspen"/);
});

test("time that no autosave has caught yet is saved as the page goes away", async (t) => {
  const context = await visitor(t);
  const game = await Game.open(context);
  await startFishing(game);
  await game.frames(90);
  // The next autosave is 30 seconds off.
  const before = await stored(game);
  await game.frames(10);
  assert.deepEqual(await stored(game), before);
  await game.page.goto("about:blank");
  const [save] = profilesIn(before);
  assert.notEqual((await stored(await Game.open(context)))[save], before[save]);
});

test("with its storage full or forbidden the game plays, says that it is not saved, and exports", async (t) => {
  const fill = () => {
    for (let size = 1 << 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`other ${size}`, "x".repeat(size));
      } catch {
        continue;
      }
    }
  };
  const forbid = () => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(globalThis, "localStorage", { get });
  };
  for (const [trouble, cause] of [[fill, /no more room/], [forbid, /keep nothing/]]) {
    const context = await visitor(t);
    await context.addInitScript(trouble);
    const game = await Game.open(context);
    await startFishing(game);
    await game.until(() => game.heard(new RegExp(`Notice.*save.*${cause.source}`)), cause);
    await game.pause();
    assert.match(readFileSync(await game.download(/Export this/), "utf8"), /Angler/);
    await game.page.close();
  }
});

test("a pack comes from a zip, and is still there after a reload", async (t) => {
  const folder = join(scratch, "brook");
  desktop("new-pack", folder);
  execFileSync("python3", ["-m", "zipfile", "--create", `${folder}.zip`, folder]);
  const game = await Game.open(await visitor(t));
  await game.use(/Add-ons/);
  await game.upload(/Install from a file/, `${folder}.zip`);
  await game.until(() => game.heard(/Notice.*installed and switched on/), "the notice");
  await game.reload();
  await game.use(/Add-ons/);
  await game.see(/brook/i);
});
