// The timing of animations. They replay events that are already true.

/** Seconds, at the usual pace. */
const SQUARE = 0.085;
const DIE = 0.6;
const BLOW = 0.24;
const SPELL = 0.45;
const FADE = 0.3;
const PAUSE = 0.25;
const LINGER = 1.1;
const BURST = 0.55;
const MOMENT = 1.7;
/** A longer run of events is not worth watching. */
const MOST_EVENTS = 120;

/**
 * @typedef {object} Cue
 * @property {"walk" | "die" | "blow" | "word" | "spell" | "burst" | "appear" | "vanish" | "moment" | "banner"} motion
 * @property {GameEvent} event
 * @property {string} [who] The id of the thing that it is shown on.
 * @property {number} start
 * @property {number} length
 */

export class Timeline {
  /** @type {Cue[]} */
  cues = [];
  /** When each event enters the log. @type {Map<GameEvent, number>} */
  told = new Map();
  /** @type {{time: number, sound: Sound}[]} */
  sounds = [];
  /** When each thing's health changes. @type {Map<string, number>} */
  hurt = new Map();
  /** When each walk that is under way ends. @type {Map<string, number>} */
  #walkers = new Map();
  #lead = 0;
  /** When play may go on. */
  end = 0;
  began = performance.now();

  /** @param {State} [before] @param {State} [state] @param {GameEvent[]} events @param {number} pace */
  constructor(before, state, events = [], pace = 0) {
    this.before = before;
    this.pace = pace;
    if (!state || pace === 0 || events.length > MOST_EVENTS || events.some((event) => event.animation === "cut"))
      return;
    const together = state.phase === "exploring";
    for (const event of events) {
      const [start, known] = [this.end, this.cues.length];
      if (event.style !== "turn" && event.style !== "round") this.#add(event, together);
      this.told.set(event, this.end);
      const hasDice = this.cues.slice(known).some((cue) => cue.motion === "die");
      if (hasDice && state.moments.dice) this.sounds.push({ time: start, sound: state.moments.dice });
      const heard = hasDice ? start + DIE : (this.cues[known]?.start ?? start);
      if (event.sound) this.sounds.push({ time: heard, sound: event.sound });
    }
    if (this.cues.length > 0 && !together) this.end += PAUSE;
  }

  /** @param {GameEvent} event @param {boolean} together Those who walk do so at once. */
  #add(event, together) {
    const { actor, target, roll } = event;
    const start = this.end;
    /** @param {Cue["motion"]} motion @param {string | undefined} who @param {number} start @param {number} length */
    const cue = (motion, who, start, length) => this.cues.push({ motion, event, who, start, length });
    if (event.animation === "walk" && actor && event.path) {
      const length = Math.min(event.path.length * SQUARE, 0.8);
      const lead = together && this.#walkers.size > 0 ? this.#lead : start;
      const from = Math.max(this.#walkers.get(actor) ?? 0, lead);
      this.#lead = lead + 0.1;
      this.#walkers.set(actor, from + length);
      cue("walk", actor, from, length);
      this.end = Math.max(start, from + length);
      return;
    }
    if (event.animation === "roll" && roll) {
      cue("die", actor, start, DIE + 2 * BLOW);
      if (actor && target) cue("blow", actor, start + DIE - BLOW / 2, BLOW);
      if (actor && target && roll.success === false) cue("word", target, start + DIE, LINGER);
      this.end += DIE + BLOW / 4;
    } else if (event.animation === "health" && event.health !== undefined) {
      const who = target ?? actor ?? "";
      if (roll?.shown) cue("die", who, start, DIE + BLOW);
      this.end += roll?.shown ? DIE : 0;
      cue("word", who, this.end, LINGER);
      this.hurt.set(who, this.end);
      this.end += roll ? PAUSE : 0;
    } else if (event.animation === "appear") {
      cue("appear", actor, start, 2 * FADE);
      if (together) return;
      this.end += FADE / 2;
    } else if (event.animation === "vanish") {
      cue("vanish", actor, start, FADE);
      this.end += FADE / 4;
    } else if (event.animation === "spell") {
      cue("spell", actor, start, SPELL);
      this.end += SPELL;
    } else if (event.animation === "burst") {
      cue("burst", actor, start, BURST);
      this.end += BURST / 2;
    } else if (event.animation === "moment") {
      cue("moment", actor, start, MOMENT);
      this.end += MOMENT;
    } else if (event.animation === "banner") {
      cue("banner", actor, start, 1.3 * LINGER);
      this.end += DIE;
    }
    this.#walkers.clear();
  }

  /** @returns {number} Seconds from its start, at the usual pace. */
  get time() {
    return this.pace === 0 ? Infinity : (performance.now() - this.began) / 1000 / this.pace;
  }

  /** @returns {boolean} Whether play waits for it. */
  get isPlaying() {
    return this.time < this.end;
  }

  /** @returns {boolean} Whether anything of it is still to be seen or heard. */
  get isShowing() {
    return this.isPlaying || this.sounds.length > 0 || this.cues.some((cue) => this.time < cue.start + cue.length);
  }

  /** @returns {(Cue & {done: number})[]} The cues under way, each with how far it has got, from 0 to 1. */
  get motions() {
    const { time } = this;
    return this.cues
      .map((cue) => ({ ...cue, done: (time - cue.start) / cue.length }))
      .filter(({ done }) => done >= 0 && done < 1);
  }

  /** @returns {Sound[]} Those whose time has come since this was last asked. */
  takeSounds() {
    const { time } = this;
    const due = this.sounds.filter((one) => one.time <= time);
    this.sounds = this.sounds.filter((one) => one.time > time);
    return due.map((one) => one.sound);
  }

  /** @param {GameEvent} event @returns {boolean} */
  hasTold(event) {
    return this.time >= (this.told.get(event) ?? 0);
  }

  /** A thing as it was, if what changed it has yet to be shown. @param {Token} token @returns {Token} */
  asSeen(token) {
    const things = this.before?.view.things ?? {};
    return Object.hasOwn(things, token.id) && this.time < (this.hurt.get(token.id) ?? this.end)
      ? things[token.id]
      : token;
  }
}
