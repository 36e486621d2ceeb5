// The way in: finding out whose link this is, asking for a name, and saying why the door is shut.

import { button, byId, make } from "./dom.js";
import { t } from "./language.js";
import { knock, stayJoined } from "./link.js";
import { languageChoice } from "./menu.js";
import { dialog } from "./notices.js";
import { recall, remember } from "./options.js";
import { store } from "./store.js";

/** @param {string} title @param {import("./dom.js").Children} contents */
function showGate(title, ...contents) {
  store.state = undefined;
  dialog.close();
  for (const id of ["lobby", "table", "offline", "gate"]) byId(id).hidden = id !== "gate";
  byId("gate").replaceChildren(
    make("img", { src: "page/icon.svg", alt: "" }),
    make("h1", {}, title),
    make("div", "list", contents),
  );
}

/** @param {string} adventure @param {Role} role @returns {Promise<string>} */
function askName(adventure, role) {
  return new Promise((resolve) => {
    const input = make("input", {
      id: "name",
      maxlength: 24,
      required: true,
      autocomplete: "nickname",
      value: recall("name"),
    });
    // Choosing a language reloads the page.
    input.addEventListener("change", () => remember("name", input.value));
    /** @param {Event} event */
    const submit = (event) => {
      event.preventDefault();
      remember("name", input.value);
      resolve(input.value);
    };
    const form = make(
      "form",
      { class: "list", submit },
      make("label", { for: "name" }, t("Your name")),
      input,
      make("button", "primary", t("Join")),
    );
    showGate(
      adventure,
      make("p", "voice muted", role === "referee" ? t("You are invited to referee.") : t("You are invited to play.")),
      form,
      languageChoice(),
    );
    input.focus();
  });
}

/** @param {string} link @returns {Promise<Message>} */
async function keepKnocking(link) {
  for (;;) {
    const answer = await knock(link);
    if (answer && !(answer.type === "error" && answer.cause === "busy")) return answer;
    const why = t(
      "Trying again. If this page came through a proxy or a tunnel, the host must be given its address as the public one.",
    );
    showGate(t("The host does not answer"), make("p", "muted", why));
    await new Promise((resolve) => setTimeout(resolve, 3000));
  }
}

/** Joins as whoever this browser was before, or else as someone new. @param {(message: Message) => void} hear */
export async function enter(hear) {
  const link = location.hash.slice(1);
  if (!link)
    return showGate(
      "Delvekit",
      make("p", "muted", t("Open the whole link that the host gave you, with the part after the #.")),
    );
  let hasJoined = false;
  /** @param {Message} message */
  const listen = (message) => {
    if (message.type === "joined") {
      hasJoined = true;
      remember(link, message.secret);
      remember(message.role, message.secret);
    }
    hear(message);
  };
  /** @param {string | undefined} secret @param {string} [name] @returns {Promise<string | undefined>} Why it is over, unless that secret was only an old one. */
  const stay = async (secret, name) => {
    if (!secret) return undefined;
    const refusal = await stayJoined({ secret, name }, listen, (isOnline) =>
      Object.assign(byId("offline"), { hidden: isOnline }),
    );
    return hasJoined || name !== undefined || refusal.cause !== "secret" ? refusal.message : undefined;
  };
  const byLink = async () => {
    const answer = await keepKnocking(link);
    if (answer.type !== "link") return answer.type === "error" ? answer.message : undefined;
    // After the host has made new links, one who opens a new one is still the same player.
    return (
      (await stay(recall(answer.role))) ??
      stay(link, answer.role === "screen" ? t("Screen") : await askName(answer.adventure, answer.role))
    );
  };
  const why = (await stay(recall(link))) ?? (await byLink());
  showGate(
    t("Not at the table"),
    make("p", { role: "alert" }, t("%s.", why)),
    button("reload", t("Try again"), () => location.reload()),
  );
}
