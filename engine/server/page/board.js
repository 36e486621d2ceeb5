// The board: when it is drawn, in what order, and what is drawn on it to show where a tap would lead.

import { canvas, color, disc, faded, pen, shape, tile, words } from "./brush.js";
import { camera, clamp, follow, toBoard } from "./camera.js";
import { byId, sideOf } from "./dom.js";
import { centre, placeOf, squareOf, trace } from "./geometry.js";
import { POINTING, paintEffects } from "./paint-effects.js";
import { paintGround, tint } from "./paint-ground.js";
import { paintThings, placeNow } from "./paint-things.js";
import { isCatchingUp, timeline } from "./playback.js";
import { store, thing, things } from "./store.js";

const TINTS = { near: "near", far: "far", risky: "peril" };

let isDue = false;
let lastDrawn = 0;

/** An idle page draws nothing. */
export function redraw() {
  if (isDue) return;
  isDue = true;
  requestAnimationFrame((now) => {
    isDue = false;
    const seconds = Math.min((now - lastDrawn) / 1000, 0.05);
    lastDrawn = now;
    if (store.state && canvas.clientWidth > 0 && draw(store.state, seconds)) redraw();
  });
}

addEventListener("picture", redraw);
new ResizeObserver(redraw).observe(canvas);

/** @param {State} state @param {number} seconds @returns {boolean} Whether anything is still moving. */
function draw(state, seconds) {
  const { view } = state;
  const [width, height, scale] = [canvas.clientWidth, canvas.clientHeight, Math.min(devicePixelRatio, 2.5)];
  if (canvas.width !== Math.round(width * scale) || canvas.height !== Math.round(height * scale)) {
    Object.assign(canvas, { width: Math.round(width * scale), height: Math.round(height * scale) });
  }
  const prompt = byId("prompt");
  const isMoving = follow(
    state,
    prompt.offsetWidth > width * 0.55 ? Math.min(prompt.offsetHeight, height * 0.65) : 0,
    seconds,
  );
  /** @type {[Point, Point]} */
  const visible = [toBoard([0, 0]), toBoard([width, height])];
  // For tests, which have no eyes.
  canvas.dataset.camera = isMoving ? "" : JSON.stringify([...visible[0], camera.size]);
  pen.resetTransform();
  pen.clearRect(0, 0, canvas.width, canvas.height);
  const size = camera.size * scale;
  pen.setTransform(size, 0, 0, size, -visible[0][0] * size, -visible[0][1] * size);
  paintGround(state, visible, (token) => placeNow(view, token));
  paintTriggers(view);
  if (!isCatchingUp()) paintReach(state);
  paintThings(state);
  paintBeyond(state, visible);
  paintForecast(view);
  store.pointings = store.pointings.filter(({ since }) => performance.now() < since + POINTING);
  paintEffects(view, visible);
  return isMoving || timeline.isShowing || store.pointings.length > 0;
}

/** @param {View} view @param {Token} token @param {string} ink @param {number} width */
function frame(view, token, ink, width) {
  const { at, size } = placeOf(view.grid, token);
  tile(at, size - 0.04, undefined, ink, width);
}

/** @param {View} view */
function paintTriggers(view) {
  for (const trigger of view.triggers ?? []) {
    for (const { min, max } of trigger.areas) {
      const [[left, top], [right, bottom]] = [centre(view.grid, min), centre(view.grid, max)];
      const outline = () => pen.roundRect(left - 0.48, top - 0.48, right - left + 0.96, bottom - top + 0.96, 0.1);
      shape(outline, faded("magic", 0.1), color("magic"), 0.03);
    }
    for (const token of things(view, trigger.things)) frame(view, token, color("magic"), 0.03);
  }
}

/** @param {State} state */
function paintReach({ view, moves, decision }) {
  const { focus, pointed } = store;
  for (const [tone, name] of focus.aiming === "nothing" && !focus.menu ? Object.entries(TINTS) : []) {
    const squares = Object.keys(moves).filter((key) => moves[key] === tone);
    tint(view.grid, squares.map(squareOf), color(name), 0.02);
  }
  const answers = decision?.options ?? [];
  tint(view.grid, [...(focus.squares ?? []), ...answers.flatMap(({ at }) => (at ? [at] : []))], color("near"), 0.02);
  const targets = [...(focus.things ?? []), ...answers.flatMap((offer) => offer.target ?? [])];
  for (const token of things(view, targets)) frame(view, token, color("gold"), 0.05);
  tint(view.grid, pointed?.click?.threatens[0] ?? [], color("threat"), 0.02);
  tint(view.grid, pointed?.click?.threatens[1] ?? [], color("shot"), 0.02);
}

/** An arrow at the edge for each foe and each hero that is out of view. @param {State} state @param {[Point, Point]} visible */
function paintBeyond({ view }, [least, most]) {
  const radius = 9 / camera.size;
  for (const token of Object.values(view.things).filter((it) => it.creature && it.standing && !it.hidden)) {
    const [x, y] = placeNow(view, token);
    if (x > least[0] && x < most[0] && y > least[1] && y < most[1]) continue;
    const [left, top] = [
      clamp(x, least[0] + radius * 1.2, most[0] - radius * 1.2),
      clamp(y, least[1] + radius * 1.2, most[1] - radius * 1.2),
    ];
    const angles = [0, 2.4, -2.4].map((turn) => turn + Math.atan2(y - top, x - left));
    const outline = () =>
      angles.map((angle) => pen.lineTo(left + Math.cos(angle) * radius, top + Math.sin(angle) * radius));
    shape(outline, color(sideOf(token)));
  }
}

/** A template, and a route. @param {View} view */
function paintForecast(view) {
  const { focus, pointed } = store;
  const row = focus.menu?.rows[focus.row ?? -1];
  const { route, preview } = pointed?.click ?? row ?? {};
  shape(() => preview?.area.map((at) => trace(pen, view.grid, at, 0.03)), color("template"), color("gold"), 0.02);
  const target = thing(view, pointed?.thing ?? row?.target);
  if (target) frame(view, target, color("text"), 0.06);
  else if (pointed)
    shape(
      () => trace(pen, view.grid, pointed.at, 0.03),
      undefined,
      color(pointed.by === "mouse" ? "glint" : "text"),
      0.05,
    );
  const end = route?.path.at(-1);
  if (!route || !end) return;
  const ink = color(route.danger ? "bad" : "text");
  pen.save();
  pen.lineCap = "round";
  pen.setLineDash([0, 0.18]);
  pen.lineDashOffset = 0.09;
  const points = [route.from, ...route.path].map((square) => centre(view.grid, square));
  points[0] = [(points[0][0] + points[1][0]) / 2, (points[0][1] + points[1][1]) / 2];
  shape(() => points.map(([x, y]) => pen.lineTo(x, y)), undefined, ink, 0.08);
  pen.restore();
  disc(centre(view.grid, end), 0.24, color("token"), ink, 0.035);
  words(route.danger ? "!" : String(route.path.length), centre(view.grid, end), 0.28, color("text"));
}
