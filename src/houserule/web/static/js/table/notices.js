// "Your turn", by the tab's title and, where allowed, by a browser notice.

import { remembered } from "../memory.js";
import { say } from "../say.js";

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
  },

  /** @param {State} state */
  update({ asked, table }) {
    document.title = asked ? `● ${say("Your turn")} · ${plainTitle}` : plainTitle;
    const away = document.hidden || !document.hasFocus() || Date.now() - lastTouched > IDLE_AFTER;
    if (!asked) notice?.close();
    else if (!wasMyTurn && away && this.enabled) notify(say("Your turn in {game}", { game: table.title }), asked.text);
    wasMyTurn = Boolean(asked);
  },
};

/** @param {string} title @param {string} body */
function notify(title, body) {
  try {
    notice = new Notification(title, { body, icon: "/static/logo.svg" });
    notice.onclick = () => focus();
  } catch {
    // Android shows notices only from a service worker.
    navigator.vibrate?.(200);
  }
}
