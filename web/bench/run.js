// Opens a profile, walks along the bank, and prints the seconds that each frame took, as `bench/browser.rs` does natively.

import { readFileSync } from "node:fs";
import { Tab, initSync } from "./tightline.js";

const [profile, frames] = process.argv.slice(2);
initSync({ module: readFileSync(new URL("tightline_bg.wasm", import.meta.url)) });
const tab = new Tab([], 1, false);
function frame() {
  const start = performance.now();
  tab.frame(1000 / 60, 640, 360, true);
  return (performance.now() - start) / 1000;
}

tab.receive("save.ron", readFileSync(profile));
for (const key of ["Enter", "ArrowRight"]) {
  frame();
  tab.key(key, true, false, false);
  frame();
}
console.log(JSON.stringify(Array.from({ length: Number(frames) }, frame)));
