// Plays the game's mixer a little ahead of time, one frame's worth after another.

/** Seconds of sound that are kept ready: at first, and at most on a machine that keeps falling behind. */
const LEAST_LEAD = 0.05;
const MOST_LEAD = 0.15;

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /** The sample at which the sound that has been made runs out. */
  #end = 0;
  #lead = LEAST_LEAD;

  /** A browser allows sound only after a key, a click or a tap. */
  wake() {
    this.#context ??= new AudioContext();
    this.#context.resume();
  }

  /**
   * Once a frame.
   * @param {import("./tightline.js").Tab} tab
   */
  feed(tab) {
    const context = this.#context;
    if (context?.state !== "running") {
      return;
    }
    const rate = context.sampleRate;
    const now = Math.ceil(context.currentTime * rate);
    if (this.#end < now) {
      this.#lead = Math.min(this.#lead + 0.01, MOST_LEAD);
      this.#end = now + Math.ceil(0.01 * rate);
    } else {
      this.#lead = Math.max(this.#lead - 0.00001, LEAST_LEAD);
    }
    const frames = now + Math.ceil(this.#lead * rate) - this.#end;
    if (frames <= 0) {
      return;
    }
    const samples = tab.sound(rate, frames, Date.now() >>> 0);
    const buffer = context.createBuffer(2, frames, rate);
    for (const side of [0, 1]) {
      buffer.getChannelData(side).forEach((_, frame, channel) => (channel[frame] = samples[2 * frame + side]));
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.#end / rate);
    this.#end += frames;
  }
}
