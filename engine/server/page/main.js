// The page that guests open. It draws what the host sends, and asks the host about everything else.

import { fetchLanguage, language, t } from "./language.js";
import "./keys.js";
import { showActions, showHand } from "./actions.js";
import { redraw } from "./board.js";
import { reveal } from "./camera.js";
import { byId } from "./dom.js";
import { forgetPictures } from "./files.js";
import { showForecast } from "./forecast.js";
import { enter } from "./gate.js";
import { joinAgain } from "./link.js";
import { showLobby } from "./lobby.js";
import { showChat, showLog } from "./log.js";
import { refreshMenu } from "./menu.js";
import { notify, say } from "./notices.js";
import { isPhone, options } from "./options.js";
import { showParty } from "./party.js";
import { begin, receive } from "./playback.js";
import { foresee } from "./pointing.js";
import { showPrompt } from "./prompt.js";
import { followSoundscape } from "./sound.js";
import { changed, onChange, store } from "./store.js";
import { showTop } from "./top.js";

/** Lines of chat that are kept. */
const CHAT_KEPT = 50;

/** Gives its words to what `index.html` has. */
function labelPage() {
  const labels = {
    board: t("Board. The arrows point, N points at the next thing, Enter acts, and M opens a menu."),
    prompt: t("Choice"),
    tale: t("Story"),
    hand: t("Hand"),
    actions: t("Actions"),
    party: t("Party and gear"),
    story: t("Story and chat"),
    log: t("Story and rolls"),
    chat: t("Chat"),
  };
  for (const [id, label] of Object.entries(labels)) byId(id).setAttribute("aria-label", label);
  byId("offline").textContent = t("The host has stopped, or is out of reach. Reconnecting…");
}

/** What has changed may be a translation, or the first in a language that suits this guest better. */
async function takeUpPacks() {
  const { code } = language;
  await fetchLanguage();
  if (language.code !== code) joinAgain();
  store.edition += 1;
  forgetPictures(() => true);
  labelPage();
  refreshMenu();
  notify(t("The host has changed the packs"));
  changed();
}

/** @param {Message} message */
function hear(message) {
  switch (message.type) {
    case "joined":
      store.me = message;
      document.documentElement.dataset.role = message.role;
      break;
    case "company":
      store.company = message;
      break;
    case "state":
      store.chat = message.chat;
      begin(message.state, message.events);
      break;
    case "update":
      receive(message);
      break;
    case "chat":
      store.chat = [...store.chat, message].slice(-CHAT_KEPT);
      store.unread += 1;
      if (isPhone.matches && store.drawer !== "story") notify(t("%s: %s", message.name, message.text), "hero");
      break;
    case "pointed":
      store.pointings = [
        ...store.pointings.filter(({ name }) => name !== message.name),
        { ...message, since: performance.now() },
      ];
      if (store.state && !store.pointed) reveal(store.state.view, message.at);
      say(t("%s points at column %s, row %s", message.name, ...message.at));
      break;
    case "notice":
      notify(message.text);
      break;
    case "reloaded":
      takeUpPacks();
      break;
  }
  changed();
}

onChange((state) => {
  document.documentElement.dataset.motion = options.still ? "less" : "";
  byId("gate").hidden = true;
  byId("table").hidden = showLobby(state);
  if (byId("table").hidden) return;
  for (const show of [
    showChat,
    showTop,
    showHand,
    showActions,
    showParty,
    showLog,
    showPrompt,
    showForecast,
    followSoundscape,
  ])
    show(state);
  foresee();
  redraw();
});

isPhone.addEventListener("change", changed);
addEventListener("hashchange", () => location.reload());
fetchLanguage().then(() => {
  labelPage();
  enter(hear);
});
