// What happens over the board: dice, spells, figures that rise, and fingers that point.

import { color, disc, faded, inkOf, paintLook, pen, shape, TURN, tile, widthOf, words } from "./brush.js";
import { camera, clamp } from "./camera.js";
import { between, centre } from "./geometry.js";
import { t } from "./language.js";
import { options } from "./options.js";
import { placeNow } from "./paint-things.js";
import { timeline } from "./playback.js";
import { store, thing } from "./store.js";

/** How far through its beat a die comes to rest. */
const LANDS = 0.4;
const MOST_DICE = 8;
/** Milliseconds for which a square that is pointed at stays marked. */
export const POINTING = 4000;
/** For each sort of die: the corners that it is drawn with, and how far it is turned. */
const SOLIDS = new Map([
  [4, [3, -0.25]],
  [6, [4, 0.125]],
  [8, [4, 0]],
  [10, [5, -0.25]],
  [12, [5, -0.25]],
]);

/** @param {Point} at @param {Point} margin @param {[Point, Point]} visible @returns {Point} */
function within([x, y], [wide, tall], [least, most]) {
  return [clamp(x, least[0] + wide, most[0] - wide), clamp(y, least[1] + tall, most[1] - tall)];
}

/** Words that stay in view, however long they are.
 * @param {string} text @param {Point} at @param {number} size @param {string} ink The name of a colour.
 * @param {[Point, Point]} visible */
function paintCaption(text, at, size, ink, visible) {
  words(text, within(at, [widthOf(text, size) / 2 + 0.1, 0.3], visible), size, color(ink), color("backdrop"));
}

/** @param {Point} at @param {number} radius @param {number} sides @param {number} turn @param {number} face @param {string} fill */
function paintDie(at, radius, sides, turn, face, fill) {
  const [corners, tilt] = SOLIDS.get(sides) ?? [6, 0.25];
  const reach = radius * (corners < 5 ? 1.15 : 1);
  const outline = () => {
    for (let corner = 0; corner < corners; corner += 1) {
      const angle = (corner / corners + tilt + turn) * TURN;
      pen.lineTo(at[0] + Math.cos(angle) * reach, at[1] + Math.sin(angle) * reach);
    }
    pen.closePath();
  };
  shape(outline, fill, color("ink"), radius / 12);
  words(String(face), at, radius * 0.9, color("ink"));
}

/** They tumble, and land on what was rolled. Over them then comes the total against what was needed.
 * @param {Roll} roll @param {Point} over @param {number} done @param {[Point, Point]} visible */
function paintRoll(roll, over, done, visible) {
  const spin = options.still ? 0 : Math.max(1 - done / LANDS, 0);
  const radius = Math.max(0.3, 17 / camera.size);
  const own = [...(roll.shown ?? []), ...(roll.opposing ?? [])].slice(0, MOST_DICE);
  const faces = roll.faces.length > 0 && roll.faces.length <= MOST_DICE ? roll.faces : [roll.result ?? 0];
  const count = own.length || faces.length;
  const [x, y] = within([over[0], over[1] - 1], [Math.max(count * 1.15, 3) * radius, radius * 2.8], visible);
  const sides = Number(/d(\d+)/.exec(roll.dice)?.[1] ?? 6);
  const fill = color(spin > 0 || roll.success === undefined ? "gold" : roll.success ? "good" : "bad");
  pen.globalAlpha = Math.min(8 * (1 - done), 1);
  for (let place = 0; place < count; place += 1) {
    const bounce = radius * spin * Math.abs(Math.sin((1.5 * spin + place / 5) * TURN));
    /** @type {Point} */
    const at = [x + (place - (count - 1) / 2) * radius * 2.3 - spin * spin, y - bounce];
    if (own.length > 0) {
      tile(at, radius * 1.9, inkOf(own[place], "parchment"), color("ink"), 0.03);
      paintLook(own[place], own[place].symbols.length > 0 ? own[place].name : "", at, radius * 1.2, color("ink"));
    } else {
      const tumbling = (Math.abs(faces[place] + Math.ceil(spin * 9) * 7) % sides) + 1;
      paintDie(at, radius, sides, -1.5 * spin * spin, spin > 0 ? tumbling : faces[place], fill);
    }
  }
  if (spin === 0 && roll.against !== undefined) {
    paintCaption(t("%s against %s", roll.total, roll.against), [x, y - radius * 1.7], radius * 0.8, "text", visible);
  }
}

/** @param {Point} at @param {number} done @param {string} ink */
function paintSparks([x, y], done, ink) {
  pen.globalAlpha = 1 - done;
  disc([x, y], 0.3 + (options.still ? 0.3 : done * 0.7), undefined, ink, 0.08);
  for (let spark = 0; spark < 10 && !options.still; spark += 1) {
    const reach = Math.sqrt(done) * (0.7 + (spark % 3) * 0.2);
    disc([x + Math.cos(spark * 2.4) * reach, y + Math.sin(spark * 2.4) * reach], 0.05, ink);
  }
}

/** @param {View} view @param {[Point, Point]} visible */
export function paintEffects(view, visible) {
  /** @param {string | undefined} id */
  const placeOf = (id) => {
    const token = thing(view, id) ?? (timeline.before && thing(timeline.before.view, id));
    return token && placeNow(view, token);
  };
  for (const { motion, who, event, done } of timeline.motions) {
    const at = placeOf(who);
    if (motion === "die" && event.roll) paintRoll(event.roll, at ?? between(...visible, 0.5), done, visible);
    if (at && motion === "burst") paintSparks(at, done, color("bad"));
    if (at && motion === "appear" && thing(view, who)?.creature) paintSparks(at, done, color("magic"));
    if (at && motion === "spell") {
      const [ink, to] = [
        inkOf(event.look, "magic"),
        placeOf(event.target) ?? (event.at ? centre(view.grid, event.at) : at),
      ];
      const now = options.still ? to : between(at, to, Math.min(done * 1.4, 1));
      if (done > 0.7) paintSparks(to, (done - 0.7) / 0.3, ink);
      disc(now, 0.3, color("token"), ink, 0.06);
      paintLook(event.look ?? { icon: "creation" }, "", now, 0.38, ink);
    }
    if (at && motion === "word") {
      const change = event.health;
      const text = change === undefined ? t("Miss") : change < 0 ? `−${-change}` : change > 0 ? `+${change}` : "0";
      if (change && done < 0.4) paintSparks(at, done / 0.4, color(change < 0 ? "bad" : "good"));
      pen.globalAlpha = Math.min(3 * (1 - done), 1);
      paintCaption(
        text,
        [at[0], at[1] - 0.3 - (options.still ? 0.3 : done * 0.7)],
        Math.max(0.45, 20 / camera.size),
        !change ? "text" : change < 0 ? "bad" : "good",
        visible,
      );
    }
    pen.globalAlpha = 1;
  }
  for (const { name, at } of store.pointings) {
    const pulse = options.still ? 0.4 : (performance.now() / 1000) % 1;
    const [x, y] = within(centre(view.grid, at), [0.5, 0.5], visible);
    disc([x, y], 0.3 + pulse * 0.6, undefined, faded("gold", 1 - pulse), 0.09);
    disc([x, y], 0.12, color("gold"), color("backdrop"), 0.03);
    paintCaption(name, [x, y - 0.65], Math.max(0.3, 15 / camera.size), "gold", visible);
  }
}
