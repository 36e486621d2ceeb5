// Where squares and hexes are drawn, in units in which neighbours are 1 apart.

/** How far apart the rows of hexes are, and how far a hex's corner is from its centre. */
const ROW = Math.sqrt(3) / 2;
const RADIUS = 1 / Math.sqrt(3);

/** @type {Record<Edge, Point>} */
export const OUTWARD = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

/** Columns of hexes are rows of them with the axes exchanged. @param {Grid} grid @param {Point} point @returns {Point} */
function asRows(grid, [x, y]) {
  return grid === "hex-columns" ? [y, x] : [x, y];
}

/** @param {Grid} grid @param {Square} square @returns {Point} */
export function centre(grid, square) {
  const [along, row] = asRows(grid, square);
  return grid === "squares"
    ? [along + 0.5, row + 0.5]
    : asRows(grid, [along + (row & 1 ? 1 : 0.5), row * ROW + RADIUS]);
}

/** @param {Point} one @param {Point} other @returns {number} */
export function apart(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

/** @param {Point} from @param {Point} to @param {number} share @returns {Point} */
export function between(from, to, share) {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** @param {Square} square @returns {Square[]} It, and the eight that lie around it in columns and rows. */
export function around([x, y]) {
  return [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => /** @type {Square} */ ([x + dx, y + dy])));
}

/** @param {Grid} grid @param {Point} point @returns {Square} */
export function squareAt(grid, point) {
  const [along, across] = asRows(grid, point);
  if (grid === "squares") return [Math.floor(along), Math.floor(across)];
  const near = around(asRows(grid, [Math.floor(along), Math.floor(across / ROW)]));
  return near.sort((a, b) => apart(centre(grid, a), point) - apart(centre(grid, b), point))[0];
}

/** Adds the outline of a square or a hex to a path.
 * @param {CanvasPath} path @param {Grid} grid @param {Square} square @param {number} inset */
export function trace(path, grid, square, inset = 0) {
  const [x, y] = centre(grid, square);
  const scale = 1 - 2 * inset;
  if (grid === "squares") return path.rect(x - scale / 2, y - scale / 2, scale, scale);
  for (let corner = 0; corner < 6; corner += 1) {
    const angle = ((corner + (grid === "hex-rows" ? 0.5 : 0)) * Math.PI) / 3;
    path[corner ? "lineTo" : "moveTo"](x + Math.cos(angle) * RADIUS * scale, y + Math.sin(angle) * RADIUS * scale);
  }
  path.closePath();
}

/** @param {Grid} grid @param {Token} token @returns {{at: Point, size: number}} Its middle, and its width. */
export function placeOf(grid, { at, size, edge }) {
  const own = centre(grid, at);
  if (edge) return { at: [own[0] + OUTWARD[edge][0] / 2, own[1] + OUTWARD[edge][1] / 2], size: 0.6 };
  return { at: between(own, centre(grid, [at[0] + size - 1, at[1] + size - 1]), 0.5), size };
}

/** @param {string} key As "column,row". @returns {Square} */
export function squareOf(key) {
  return /** @type {Square} */ (key.split(",").map(Number));
}

/** @param {Point[]} points @returns {[Point, Point]} The top left and the bottom right of them. */
export function boundsOf(points) {
  /** @param {(a: number, b: number) => number} pick @returns {Point} */
  const corner = (pick) => points.reduce((a, b) => [pick(a[0], b[0]), pick(a[1], b[1])], points[0] ?? [0, 0]);
  return [corner(Math.min), corner(Math.max)];
}

/** @param {View} view @returns {Token[]} In the order that they are drawn, so that the last is the one to point at. */
export function layered(view) {
  /** @param {Token} token */
  const layer = (token) => 2 * Number(token.creature && token.standing) + Number(token.blocks);
  return Object.values(view.things).sort((a, b) => layer(a) - layer(b));
}
