// "Your turn", by the tab's title and, where allowed, by a browser notice.

import { remembered } from "../memory.js";
import { say } from "../say.js";
import { subscription, unsubscribe } from "./push.js";

const IDLE_AFTER = 60_000;
const plainTitle = document.title;
const wanted = remembered("notify", false);
let lastTouched = Date.now();
let wasMyTurn = true;
/** @type {Notification | undefined} */
let notice;

for (const event of ["pointerdown", "pointermove", "keydown"]) {
  addEventListener(event, () => {
    lastTouched = Date.now();
  });
}

export const notices = {
  possible: "Notification" in window && isSecureContext,

  get enabled() {
    return this.possible && wanted.get() && Notification.permission === "granted";
  },

  /** @param {boolean} on */
  async enable(on) {
    wanted.set(on && (await Notification.requestPermission()) === "granted");
    if (!on) await unsubscribe();
  },

  /** Have this seat's notices pushed to this device, and say whether they will be.
   * @param {import("./visit.js").Visit} visit @param {string[]} known the endpoints that the seat has */
  async subscribe(visit, known) {
    const push = this.enabled ? await subscription() : null;
    if (push && !known.includes(push.endpoint)) await visit.post("me", { push });
    return Boolean(push);
  },

  /** @param {State} state */
  update({ asked, table }) {
    document.title = asked ? `● ${say("Your turn")} · ${plainTitle}` : plainTitle;
    const away = document.hidden || !document.hasFocus() || Date.now() - lastTouched > IDLE_AFTER;
    if (!asked) notice?.close();
    else if (!wasMyTurn && away && this.enabled)
      notify(say("Your turn in {game}", { game: table.title }), asked.text, table.id);
    wasMyTurn = Boolean(asked);
  },
};

/** @param {string} title @param {string} body @param {string} tag by which a push replaces it */
function notify(title, body, tag) {
  try {
    notice = new Notification(title, { body, tag, icon: "/static/logo.svg" });
    notice.onclick = () => focus();
  } catch {
    // Android shows notices only from a service worker.
    navigator.vibrate?.(200);
  }
}
