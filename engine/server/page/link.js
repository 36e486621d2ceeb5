// The socket to the host. Once it has joined, it comes back by itself.

import { language, t } from "./language.js";

/** Milliseconds: between pings, for an answer to one, and at most between tries. */
const PING = 10_000;
const PATIENCE = 6_000;
const LONGEST_WAIT = 4_000;
/** The causes of a refusal after which there is no use in trying again. */
const FINAL = ["secret", "removed", "replaced", "full", "unread"];

/** @type {WebSocket | undefined} */
let socket;
/** @type {Map<number, (answer: Message) => void>} */
const waiting = new Map();
let count = 0;
let lastHeard = 0;
/** @type {(() => void) | undefined} */
let tryAgain;

/** @param {object} join @returns {WebSocket} */
function open(join) {
  const address = new URL("socket", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const opened = new WebSocket(address);
  opened.addEventListener("open", () => opened.send(JSON.stringify({ join: { ...join, lang: language.code } })));
  return opened;
}

/** Asks whose link a secret is. Gives nothing if the host cannot be reached.
 * @param {string} secret @returns {Promise<Message | undefined>} */
export function knock(secret) {
  return new Promise((resolve) => {
    const opened = open({ secret, knock: true });
    opened.addEventListener("message", (event) => resolve(JSON.parse(event.data)));
    opened.addEventListener("close", () => resolve(undefined));
  });
}

/**
 * Stays joined until the host says that it may not. Gives that refusal.
 * @param {{secret: string, name?: string}} join
 * @param {(message: Message) => void} hear
 * @param {(isOnline: boolean) => void} onLine
 * @returns {Promise<Messages["error"]>}
 */
export function stayJoined(join, hear, onLine) {
  return new Promise((refused) => {
    let { secret } = join;
    let wait = 250;
    let timer = 0;
    const drop = () => {
      socket?.close();
      socket = undefined;
      clearTimeout(timer);
      for (const answer of waiting.values()) answer({ type: "error", message: t("The host cannot be reached") });
      waiting.clear();
    };
    const connect = () => {
      drop();
      const opened = open({ ...join, secret, updates: true });
      socket = opened;
      timer = setTimeout(lost, PATIENCE);
      opened.addEventListener("close", () => socket === opened && lost());
      opened.addEventListener("message", (event) => socket === opened && receive(JSON.parse(event.data)));
    };
    const lost = () => {
      drop();
      onLine(false);
      wait = Math.min(2 * wait, LONGEST_WAIT);
      timer = setTimeout(connect, wait);
    };
    /** @param {Message} message */
    const receive = (message) => {
      lastHeard = performance.now();
      if (message.type === "joined") {
        clearTimeout(timer);
        secret = message.secret;
        wait = 250;
        onLine(true);
      }
      if (message.type === "error" && FINAL.includes(message.cause ?? "")) {
        drop();
        tryAgain = undefined;
        refused(message);
      } else if (message.id === undefined) {
        hear(message);
      } else {
        waiting.get(message.id)?.(message);
        waiting.delete(message.id);
      }
    };
    tryAgain = connect;
    connect();
  });
}

/** @param {object} message @returns {Promise<Message>} The answer, which may be an error. */
export function ask(message) {
  return new Promise((resolve) => {
    if (socket?.readyState !== WebSocket.OPEN)
      return resolve({ type: "error", message: t("The host cannot be reached") });
    count += 1;
    waiting.set(count, resolve);
    socket.send(JSON.stringify({ ...message, id: count }));
  });
}

/** The host learns a guest's language only when it joins. */
export function joinAgain() {
  tryAgain?.();
}

/** A phone that has slept or changed its network keeps a socket that leads nowhere, and is not told. */
function checkLine() {
  if (!socket) return tryAgain?.();
  const [checked, since] = [socket, performance.now()];
  ask({ ping: true });
  setTimeout(() => socket === checked && lastHeard < since && tryAgain?.(), PATIENCE);
}

setInterval(checkLine, PING);
addEventListener("online", checkLine);
document.addEventListener("visibilitychange", () => document.hidden || checkLine());
