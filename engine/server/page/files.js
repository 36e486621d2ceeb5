// The game's pictures and sounds, which are fetched with this guest's secret, and the icons.

import { store } from "./store.js";

/** @type {Record<string, string>} Each icon's outline, within a square of 24. */
export const icons = Object.assign(Object.create(null), await (await fetch("page/icons.json")).json());

/** @param {string} name @param {string} form @returns {Promise<Blob | undefined>} Nothing if there is no such file. */
export async function fetchFile(name, form) {
  for (let wait = 1000; ; wait = Math.min(2 * wait, 10_000)) {
    try {
      const headers = { "delvekit-secret": store.me.secret };
      const response = await fetch(`file?${new URLSearchParams({ name, form })}`, { headers });
      if (response.status < 500) return response.ok ? await response.blob() : undefined;
    } catch {
      // The line is down, and the socket will say so.
    }
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

/** @typedef {{loaded: Promise<HTMLImageElement | undefined>, image?: HTMLImageElement}} Picture */
/** @type {Map<string, Picture>} */
const pictures = new Map();

/** @param {string} name @param {string} form @returns {Picture} */
export function picture(name, form = "usual") {
  const key = `${form} ${name}`;
  const known = pictures.get(key);
  if (known) return known;
  const load = async () => {
    const blob = await fetchFile(name, form);
    if (!blob) return undefined;
    const image = new Image();
    image.src = URL.createObjectURL(blob);
    await new Promise((resolve) => image.addEventListener("load", resolve));
    fresh.image = image;
    dispatchEvent(new Event("picture"));
    return image;
  };
  /** @type {Picture} */
  const fresh = { loaded: load() };
  pictures.set(key, fresh);
  return fresh;
}

/** @param {(key: string) => boolean} isOld */
export function forgetPictures(isOld) {
  for (const [key, { image }] of pictures) {
    if (!isOld(key)) continue;
    if (image) URL.revokeObjectURL(image.src);
    pictures.delete(key);
  }
}

/** @param {string} art @returns {boolean} Whether it fills its place, as a painting does and a drawing does not. */
export function isPainting(art) {
  return !art.toLowerCase().endsWith(".svg");
}
