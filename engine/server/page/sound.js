// Sounds and music. A browser allows none until the page has been touched.

import { fetchFile } from "./files.js";
import { options } from "./options.js";
import { changed, store } from "./store.js";

/** Seconds: for a loop to fade, and after which a sound that is still being fetched is too late. */
const FADE = 0.5;
const TOO_LATE = 0.6;

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, Promise<AudioBuffer | undefined>>} */
const clips = new Map();
/** @type {Map<string, {gain: GainNode, source: AudioBufferSourceNode}>} */
const loops = new Map();
let played = 0;

for (const event of ["pointerup", "keydown"]) {
  addEventListener(event, () => {
    context ??= new AudioContext();
    if (context.state !== "running") context.resume().then(changed);
  });
}

/** @returns {boolean} */
export function isAllowed() {
  return context !== undefined;
}

/** @param {AudioContext} context @param {string} file @returns {Promise<AudioBuffer | undefined>} */
function clip(context, file) {
  /** @param {string} form */
  const decode = async (form) => {
    const blob = await fetchFile(file, form);
    return blob && context.decodeAudioData(await blob.arrayBuffer());
  };
  const key = `${store.edition} ${file}`;
  // Not every browser reads Ogg.
  const known = clips.get(key) ?? decode("usual").catch(() => decode("wav").catch(() => undefined));
  clips.set(key, known);
  return known;
}

/** @param {AudioContext} context @param {number} volume */
function voice(context, volume) {
  const [source, gain] = [new AudioBufferSourceNode(context), new GainNode(context, { gain: volume })];
  source.connect(gain).connect(context.destination);
  return { source, gain };
}

/** Its files take turns. @param {Sound | undefined} sound */
export async function play(sound) {
  if (!context || !sound?.files.length || options.effects === 0) return;
  const asked = context.currentTime;
  played += 1;
  const buffer = await clip(context, sound.files[played % sound.files.length]);
  if (!buffer || context.currentTime > asked + TOO_LATE) return;
  const { source } = voice(context, (options.effects * sound.volume) / 100);
  source.buffer = buffer;
  source.start();
}

/** Keeps the music and the sounds of the place playing. @param {State} state */
export function followSoundscape({ soundscape }) {
  if (!context) return;
  const all = options.music > 0 ? [soundscape.music ?? [], soundscape.ambience].flat() : [];
  const wanted = new Map(all.map((sound) => [sound.files[0], (options.music * sound.volume) / 100]));
  for (const [file, loop] of loops) {
    loop.gain.gain.setTargetAtTime(wanted.get(file) ?? 0, context.currentTime, FADE);
    if (wanted.has(file)) continue;
    loop.source.stop(context.currentTime + 5 * FADE);
    loops.delete(file);
  }
  for (const [file, volume] of wanted) {
    if (loops.has(file)) continue;
    const loop = voice(context, 0);
    loops.set(file, loop);
    loop.source.loop = true;
    loop.source.start();
    loop.gain.gain.setTargetAtTime(volume, context.currentTime, FADE);
    clip(context, file).then((buffer) => {
      loop.source.buffer = buffer ?? null;
    });
  }
}
