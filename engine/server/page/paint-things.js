// Creatures and counters on the board.

import { color, disc, inkOf, paintLook, pen, shape, TURN, tile, words } from "./brush.js";
import { clamp } from "./camera.js";
import { healthColor, sideOf } from "./dom.js";
import { apart, between, centre, layered, placeOf } from "./geometry.js";
import { options } from "./options.js";
import { timeline } from "./playback.js";
import { thing } from "./store.js";

/** Where a thing is drawn just now: on its way along a walk, or leaning into a blow.
 * @param {View} view @param {Token} token @returns {Point} */
export function placeNow(view, token) {
  const { time } = timeline;
  const home = centre(view.grid, token.at);
  let now = home;
  const walk = timeline.cues.find(
    (cue) => cue.motion === "walk" && cue.who === token.id && time < cue.start + cue.length,
  );
  if (walk?.event.path) {
    const { path } = walk.event;
    const done = Math.max((time - walk.start) / walk.length, 0);
    const along = (options.still ? Math.ceil(done) : done) * (path.length - 1);
    now = between(centre(view.grid, path[Math.floor(along)]), centre(view.grid, path[Math.ceil(along)]), along % 1);
  }
  for (const { motion, who, event, done } of options.still ? [] : timeline.motions) {
    const target = thing(view, event.target);
    if (who === token.id && motion === "blow" && target) {
      const to = centre(view.grid, target.at);
      const far = apart(now, to) || 1;
      now = between(now, to, (Math.sin(done * Math.PI) * (far < 2 ? 0.45 : -0.1)) / far);
    } else if (who === token.id && motion === "word" && (event.health ?? 0) < 0 && done < 0.25) {
      now = [now[0] + Math.sin(done * 75) * 0.06, now[1]];
    }
  }
  const { at } = placeOf(view.grid, token);
  return [at[0] + now[0] - home[0], at[1] + now[1] - home[1]];
}

/** @param {string} id @returns {number} From 0 to 1, as it comes into view or goes out of it. */
function scaleOf(id) {
  const cue = timeline.cues.findLast(({ motion, who }) => who === id && (motion === "appear" || motion === "vanish"));
  const done = cue ? clamp((timeline.time - cue.start) / cue.length, 0, 1) : 1;
  return cue?.motion === "vanish" ? 1 - done : done;
}

/** @param {Token} token @param {Point} at @param {number} width */
function paintHealth({ hp, max_hp }, [x, y], width) {
  if (hp === undefined || !max_hp) return;
  const share = clamp(hp / max_hp, 0, 1);
  shape(() => pen.roundRect(x - width / 2 - 0.015, y - 0.06, width + 0.03, 0.12, 0.06), color("backdrop"));
  shape(() => pen.roundRect(x - width / 2, y - 0.045, width * share, 0.09, 0.045), color(healthColor(share)));
}

/** Sides differ in shape as well as in colour: a foe's token has spikes, and a neutral one has corners.
 * @param {Token} token @param {Point} at @param {number} size @param {string | undefined} ring */
function paintCreature(token, at, size, ring) {
  const [x, y] = at;
  const [radius, side] = [size * (token.standing ? 0.39 : 0.29), sideOf(token)];
  if (token.standing) disc([x + 0.02, y + 0.06], radius * 1.08, color("shadow"));
  if (ring) disc(at, radius * 1.24, undefined, color(ring), 0.06);
  if (side === "neutral") tile(at, radius * 2.05, color(side));
  const spikes = () => {
    for (let corner = 0; corner < 16; corner += 1) {
      const reach = radius * (corner % 2 ? 1.3 : 0.9);
      pen.lineTo(x + Math.cos((corner * TURN) / 16) * reach, y + Math.sin((corner * TURN) / 16) * reach);
    }
  };
  if (side === "bad") shape(spikes, color(side));
  disc(at, radius, color("token"));
  if (side === "hero" && token.look?.art && token.look.color)
    disc(at, radius, `rgb(${token.look.color.join(" ")} / 0.5)`);
  const frame = { size: 2 * radius, outline: () => pen.arc(x, y, radius, 0, TURN) };
  paintLook(token.look, token.name, at, radius * 1.2, inkOf(token.look, side), frame);
  disc(at, radius, undefined, color(side), radius * 0.13);
  if (!token.standing) return;
  paintHealth(token, [x, y + radius], radius * 1.6);
  if (token.number) {
    disc([x - size * 0.33, y - size * 0.33], 0.16, color("token"));
    words(String(token.number), [x - size * 0.33, y - size * 0.33], 0.24, color("text"));
  }
  for (const [place, effect] of token.effects.slice(0, 3).entries()) {
    /** @type {Point} */
    const corner = [x + size * 0.35, y - size * 0.35 + place * 0.27];
    disc(corner, 0.14, color("token"));
    paintLook(effect.look, effect.name, corner, 0.19, color("gold"));
  }
}

/** What blocks the way is a solid chit. What can be walked over is only its picture.
 * @param {Token} token @param {Point} at @param {number} size */
function paintCounter(token, at, size) {
  const [side, ink] = [size * 0.76, inkOf(token.look, "gold")];
  if (token.blocks) {
    tile([at[0] + 0.02, at[1] + 0.04], side, color("shadow"));
    tile(at, side, color("counter"), ink, 0.03);
  }
  paintLook(token.look, token.name, at, side * 0.66, ink, {
    size: side,
    outline: () => tile(at, side - 0.05, undefined),
  });
  if (token.hp !== token.max_hp) paintHealth(token, [at[0], at[1] + side / 2], side * 0.8);
}

/** @param {State} state */
export function paintThings(state) {
  const { view } = state;
  const all = layered(view);
  const before = timeline.before?.view;
  const gone = timeline.cues.filter(({ motion, who }) => motion === "vanish" && !thing(view, who));
  const leaving = gone.flatMap(({ who }) => (before && thing(before, who)) ?? []);
  /** @type {Token[]} */
  const peeping = [];
  for (const token of [...all, ...leaving]) {
    const scale = scaleOf(token.id);
    if (scale < 0.3) continue;
    const size = placeOf(view.grid, token).size * (options.still ? 1 : scale);
    const seen = timeline.asSeen(token);
    pen.globalAlpha = token.hidden || token.spent || !seen.standing ? 0.5 : 1;
    const isUp = view.current === token.id && !timeline.isPlaying && state.phase === "fighting";
    const ring = isUp ? "gold" : state.heroes.includes(token.id) && seen.standing ? "text" : undefined;
    if (token.creature) paintCreature(seen, placeNow(view, token), size, ring);
    else paintCounter(token, placeNow(view, token), size);
    // A pet, or a trap that has been found under a chest, shows at the corner of what lies over it.
    /** @param {Token} other */
    const isOver = (other) => other.blocks && `${other.at}` === `${token.at}` && other.edge === token.edge;
    if (!token.creature && !token.blocks && !token.spent && all.some(isOver)) peeping.push(token);
  }
  pen.globalAlpha = 1;
  for (const token of peeping) {
    const [x, y] = placeNow(view, token);
    disc([x - 0.34, y + 0.32], 0.18, color("token"));
    paintLook(token.look, token.name, [x - 0.34, y + 0.32], 0.24, inkOf(token.look, "gold"));
  }
}
