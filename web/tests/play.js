import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, PHONE, desktop, visitor } from "./browser.js";

/** Holding and letting go of whatever casts and strikes. */
function spaceBar(game) {
  return { down: () => game.page.keyboard.down("Space"), up: () => game.page.keyboard.up("Space") };
}

async function fingerOnTheWater(game) {
  const session = await game.page.context().newCDPSession(game.page);
  const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  return { down: () => send("touchStart", [{ x: 450, y: 215 }]), up: () => send("touchEnd", []) };
}

async function skipScenes(game) {
  const skip = async () => {
    const way = [/^Skip/, /^Done/].find((label) => game.find(label));
    await (way ? game.use(way) : game.frames(5));
  };
  await game.until(() => game.find(/^Bag/), "the bank", skip);
}

/** From the title to a fish in the net. Returns the id of its species. */
async function landAFish(game, hand) {
  await game.use(/Go fishing/);
  await game.see(/^Skip/);
  await skipScenes(game);
  await hand.down();
  await game.until(() => game.heard(/WoundUp/), "the swing");
  await game.frames(30);
  await hand.up();
  await game.until(() => game.heard(/Bit \{/), "a bite");
  const tap = async () => {
    await hand.down();
    await game.frames(2);
    await hand.up();
    await game.frames(4);
  };
  await game.until(() => game.lines.some((line) => /Landed/.test(line)), "the fish", tap);
  const [, species] = game.lines.find((line) => /Landed/.test(line)).match(/species: \w*\(?"?(\w+)/);
  // The first press only ends the reveal of a new species.
  await game.until(() => game.heard(/Kept/), "the net", () => (game.find(/^Keep/) ? game.use(/^Keep/) : game.frames(5)));
  await game.see(/^Skip/);
  await skipScenes(game);
  return species;
}

async function findInTheAlbum(game, species) {
  const { names } = JSON.parse(desktop("species")).find(({ id }) => id === species);
  await game.use(/Continue/);
  await game.use(/^Bag/);
  await game.use(/^Album/);
  await game.see(new RegExp(names.en));
}

test("a fish is in the album after a reload with no connection, and its replay ends alike on the desktop", async (t) => {
  const context = await visitor(t);
  const game = await Game.open(context);
  const species = await landAFish(game, spaceBar(game));

  await game.page.keyboard.press("KeyP");
  const replay = await game.download(/Save a replay/);
  assert.match(desktop("replay", replay, "--verify"), /^verified \d{3,} steps/);

  await game.page.evaluate(() => navigator.serviceWorker.ready);
  await context.setOffline(true);
  await game.reload();
  await findInTheAlbum(game, species);
});

test("on a phone held sideways, fingers alone land a fish and find it in the album", async (t) => {
  const game = await Game.open(await visitor(t, PHONE));
  const species = await landAFish(game, await fingerOnTheWater(game));
  await game.reload();
  await findInTheAlbum(game, species);
});
