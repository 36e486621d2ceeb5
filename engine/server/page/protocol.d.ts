// What the host sends to the page. A key with no value is left out. The browser tests check real messages against this.

type Square = [number, number];
type Point = [number, number];
type Rgb = [number, number, number];
type Edge = "north" | "east" | "south" | "west";
type Grid = "squares" | "hex-rows" | "hex-columns";
type Role = "player" | "screen" | "referee";
type Look = { icon?: string; art?: string; color?: Rgb };
type Sound = { files: string[]; volume: number };

type Ground = {
  name: string;
  description?: string;
  wall?: true;
  blocks?: true;
  in_sight?: true;
  dark?: true;
  link?: true;
  /** The backdrop has it. */
  pictured?: true;
  look?: Look;
};

type Badge = {
  id?: string;
  is: string;
  name: string;
  stowed?: boolean;
  remaining?: string;
  description?: string;
  look?: Look;
};

type Token = {
  id: string;
  is: string;
  name: string;
  number?: number;
  light?: number;
  at: Square;
  hp?: number;
  max_hp?: number;
  side?: string;
  creature: boolean;
  standing: boolean;
  hidden: boolean;
  blocks: boolean;
  spent: boolean;
  size: number;
  edge?: Edge;
  effects: Badge[];
  inventory: Badge[];
  gear: Badge[];
  status: string[];
  description?: string;
  look?: Look;
};

type Card = { id: string; name: string; description?: string; look?: Look };
type Gauge =
  | { shows: "figure"; value: string }
  | { shows: "meter"; value: number; max: number }
  | { shows: "track"; value: number; steps: string[] }
  | { shows: "cards"; count: number; cards: Card[]; hand: boolean };
type Panel = { title: string; owner?: string; parts: ({ label: string; help?: string; color?: Rgb } & Gauge)[] };

type View = {
  title: string;
  round: number;
  current?: string;
  order: string[];
  grid: Grid;
  /** By "column,row". */
  ground: Record<string, Ground>;
  walls: [Square, Edge][];
  things: Record<string, Token>;
  marks: { at: Square; name: string; number?: number; lit: boolean; look: Look }[];
  triggers?: { text: string; areas: { min: Square; max: Square }[]; things: string[] }[];
  notes: { label: string; value: string }[];
  panels?: Panel[];
};

type Offer = { id: string; label: string; target?: string; at?: Square; help?: string; remark?: string; look?: Look };
type Action = {
  name: string;
  label: string;
  help?: string;
  icon?: string;
  aims_at_square: boolean;
  walks: boolean;
  refusal?: string;
};
type Heading = { label: string; remark?: string; help?: string; look?: Look };
type Chart = {
  columns: Heading[];
  rows: {
    heading: Heading;
    section?: string;
    cells: { option?: string; text: string; marked: boolean; hero?: string }[];
  }[];
};

type Decision = {
  seat: "heroes" | "referee";
  actor?: string;
  question?: string;
  title?: string;
  look?: Look;
  typed?: number;
  portrait?: boolean;
  chart?: Chart;
  reaction?: { key: string; yes: string; no: string };
  several?: { least: number; most: number };
  options: Offer[];
  actions: Action[];
};

type Score = { dealt: number; taken: number; felled: number; falls: number; best_blow: number };
type Ending = { outcome: string; is_final: boolean; rounds: number; scores: Record<string, Score> };
type Ruling = { name: string; label: string; help?: string; icon?: string; thing: boolean; square: boolean };

type State = {
  adventure: { name: string; art?: string };
  revision: number;
  /** The place at the table that this is seen from. */
  player: number;
  seat: "heroes" | "referee";
  phase: "away" | "exploring" | "fighting";
  view: View;
  backdrop: Record<string, { picture: string; extent: [Point, Point] }>;
  decision?: Decision;
  party_question?: Decision;
  waiting_for?: number;
  moves: Record<string, "near" | "far" | "risky">;
  playable: string[];
  hotkeys: string[];
  marching: string[];
  heroes: string[];
  bots: string[];
  leaders: string[];
  led_by?: string;
  together: boolean;
  rulings: Ruling[];
  monsters?: { bot: boolean; skill: string };
  standing: Record<string, boolean>;
  /** What each of those is called, by its key. */
  standing_labels: Record<string, string>;
  may_undo: boolean;
  may_ask_undo: boolean;
  undo_request?: [number, boolean];
  ending?: Ending;
  soundscape: { music?: Sound; ambience: Sound[] };
  moments: Record<string, Sound>;
};

type Face = { die: string; name: string; symbols: string[]; value: number } & Look;
type Roll = {
  label?: string;
  dice: string;
  faces: number[];
  shown?: Face[];
  opposing?: Face[];
  result?: number;
  total?: number;
  counted?: boolean;
  against?: number;
  success?: boolean;
};
type Adjustment = {
  label: string;
  value: number;
  change: string;
  dice?: string;
  pack: string;
  pack_name?: string;
  file: string;
  line: number;
  secret?: boolean;
};

type GameEvent = {
  kind: string;
  text: string;
  message?: unknown;
  style?: string;
  animation?: string;
  journal?: boolean;
  actor?: string;
  target?: string;
  with?: string;
  at?: Square;
  health?: number;
  audience?: unknown;
  secret?: boolean;
  roll?: Roll;
  adjustments: Adjustment[];
  path?: Square[];
  chance?: number;
  mean?: number;
  uncertain?: boolean;
  sound?: Sound;
  look?: Look;
};

type Aiming = "nothing" | { action?: { name: string; way?: string }; ruling?: { name: string; thing?: string } };
/** A command that holds nothing is only its name. */
type Command = string | Record<string, unknown>;
/** It has one of these. */
type Intent = { send?: Command; refuse?: string; aim?: Aiming; menu?: string; "item-menu"?: string; sheet?: string };
type Route = { from: Square; path: Square[]; danger?: string };
type Preview = {
  check?: GameEvent;
  damage?: GameEvent;
  resisted: boolean;
  path: Square[];
  area: Square[];
  warning?: string;
  danger?: string;
  costly: boolean;
  spent: boolean;
  uncertain: boolean;
};
type Tooltip = { title?: string; about: string[]; figures: [string, string][]; line?: [string, string] };
type Click = { intent: Intent; route?: Route; preview: Preview; threatens: [Square[], Square[]]; tooltip?: Tooltip };
type Row = {
  label: string;
  help?: string;
  remark: string;
  look?: Look;
  intent?: Intent;
  target?: string;
  route?: Route;
  preview: Preview;
};
type Menu = { title?: string; help?: string; prompt?: string; rows: Row[] };
type Sheet = { lines: { section: string; label: string; value: string; help?: string }[]; panels: Panel[] };
type Recruiting = { decision?: Decision; hero?: { name: string; look: Look; notes: string[] }; may_go_back: boolean };

type Guest = {
  id: string;
  name: string;
  role: Role;
  heroes: string[];
  present: boolean;
  player?: number;
  recruiting: boolean;
  wish?: string;
};
type Company = { started: boolean; may_recruit: boolean; taken: string[]; guests: Guest[] };
type Said = { name: string; text: string };
type Joined = { player: string; secret: string; name: string; role: Role };
type Update = { patch: object; undone: number; events: GameEvent[] };

/** The answer to `GET words?lang=LIST`. Its `code` is sent back as the `lang` of a `join`. */
type Words = {
  code: string;
  /** Each language's own name, by its code. */
  languages: Record<string, string>;
  /** The forms of each line that is translated, by its template in the singular. */
  lines: Record<string, string[]>;
  /** For a line that goes by a count, a digit for the form of each from 0 to 199. Greater ones go as 100 to 199 do. */
  plurals: Record<string, string>;
};

/** Each sort of message, by its `type`. */
type Messages = {
  link: { role: Role; adventure: string };
  joined: Joined;
  company: Company;
  state: { state: State; events: GameEvent[]; chat: Said[] };
  update: Update;
  chat: Said;
  pointed: { name: string; at: Square };
  notice: { text: string };
  error: { message: string; cause?: string };
  end: { outcome: string; rounds: number };
  /** The packs or their translations have changed. A whole `state` follows. */
  reloaded: object;
  done: object;
  pong: object;
  claimed: { hero: string };
  click: Click;
  menu: Menu;
  aim: { menu: Menu; squares: Square[]; things: string[] };
  intent: { intent: Intent };
  sheet: Sheet;
  hint: { text: string; reason: string; options: string[] };
  recruiting: Recruiting;
};
type Message = { [Type in keyof Messages]: { type: Type; id?: number } & Messages[Type] }[keyof Messages];
