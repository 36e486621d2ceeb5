// The page that guests open. It draws what the host sends, and asks the host about everything else.

import "./keys.js";
import { showActions, showHand } from "./actions.js";
import { redraw } from "./board.js";
import { reveal } from "./camera.js";
import { byId } from "./dom.js";
import { forgetPictures } from "./files.js";
import { showForecast } from "./forecast.js";
import { enter } from "./gate.js";
import { showLobby } from "./lobby.js";
import { showChat, showLog } from "./log.js";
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
      if (isPhone.matches && store.drawer !== "story") notify(`${message.name}: ${message.text}`, "hero");
      break;
    case "pointed":
      store.pointings = [
        ...store.pointings.filter(({ name }) => name !== message.name),
        { ...message, since: performance.now() },
      ];
      if (store.state && !store.pointed) reveal(store.state.view, message.at);
      say(`${message.name} points at column ${message.at[0]}, row ${message.at[1]}`);
      break;
    case "notice":
      notify(message.text);
      break;
    case "reloaded":
      store.edition += 1;
      forgetPictures(() => true);
      notify("The host has changed the packs");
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
enter(hear);
