// All that the page knows, and a way to hear that it has changed.

/**
 * What the player has narrowed the options down to.
 * @typedef {object} Focus
 * @property {Aiming} aiming
 * @property {Menu} [menu]
 * @property {Square[]} [squares] Where the action can be aimed.
 * @property {string[]} [things]
 * @property {number} [row] The line of the menu whose odds are shown.
 * @property {Square} [at] The square that the menu is about.
 * @property {Card} [card] The card of the hand that is being read.
 */

/**
 * What is pointed at, and what a tap there would do.
 * @typedef {object} Pointed
 * @property {Square} at
 * @property {string} [thing]
 * @property {"touch" | "mouse" | "keys"} by
 * @property {Click} [click]
 */

export const store = {
  /** The game as far as it has been shown. */
  state: /** @type {State | undefined} */ (undefined),
  story: /** @type {GameEvent[]} */ ([]),
  /** What is to be read aloud, and has come since the player last put such words away. */
  tale: /** @type {GameEvent[]} */ ([]),
  chat: /** @type {Said[]} */ ([]),
  unread: 0,
  company: /** @type {Company} */ ({ started: false, may_recruit: false, taken: [], guests: [] }),
  me: /** @type {Joined} */ ({ player: "", secret: "", name: "", role: "screen" }),
  focus: /** @type {Focus} */ ({ aiming: "nothing" }),
  pointed: /** @type {Pointed | undefined} */ (undefined),
  /** Squares that people point at, and that a hint marks. */
  pointings: /** @type {{name: string, at: Square, since: number}[]} */ ([]),
  /** The side panel that is open, where there is no room for them beside the board. */
  drawer: /** @type {"party" | "story" | undefined} */ (undefined),
  /** Whether the heroes are being picked. Until the player says, it goes by whether it has one. */
  isPicking: /** @type {boolean | undefined} */ (undefined),
  /** It counts the reloads of the packs, after each of which words and pictures are fetched again. */
  edition: 0,
};

/** @type {((state: State) => void)[]} */
const listeners = [];
let isDue = false;

/** @param {(state: State) => void} listener */
export function onChange(listener) {
  listeners.push(listener);
}

export function changed() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    for (const listener of listeners) if (store.state) listener(store.state);
  });
}

/** @param {View} view @param {string | undefined} id @returns {Token | undefined} */
export function thing(view, id) {
  return id !== undefined && Object.hasOwn(view.things, id) ? view.things[id] : undefined;
}

/** @param {View} view @param {string[]} ids @returns {Token[]} */
export function things(view, ids) {
  return ids.flatMap((id) => thing(view, id) ?? []);
}

/** @param {Token} token @returns {string} */
export function nameOf(token) {
  return token.creature && token.number ? `${token.name} ${token.number}` : token.name;
}

/** @param {string} hero @returns {Guest | undefined} */
export function ownerOf(hero) {
  return store.company.guests.find((guest) => guest.heroes.includes(hero));
}

/** @param {number | undefined} player @returns {Guest | undefined} */
export function guestAt(player) {
  const all = store.company.guests.filter((guest) => player !== undefined && guest.player === player);
  return all.find((guest) => guest.present) ?? all[0];
}

/** @returns {string[]} The heroes that this guest has claimed, though a bot may be standing in. */
export function claimed() {
  return store.company.guests.find((guest) => guest.id === store.me.player)?.heroes ?? [];
}

/** @returns {boolean} */
export function hasControls() {
  return store.me.role !== "screen";
}

/** @param {State} state @returns {Token | undefined} The hero whose gear and sheet are to hand. */
export function ownHero(state) {
  const acting = state.heroes.find((hero) => hero === (state.decision?.actor ?? state.view.current));
  return thing(state.view, acting ?? state.heroes[0] ?? claimed()[0]);
}

/** @param {State} state @returns {Decision | undefined} The open question, whoever is to answer it. */
export function openQuestion(state) {
  return state.decision?.question === undefined ? state.party_question : state.decision;
}
