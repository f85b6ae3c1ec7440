// While a question comes with a private channel, its messages and its field stand in the dock.

import { byId, h } from "../dom.js";

const place = h("div", { id: "conference", class: "chat" });

/** @param {State} state */
export function showConference({ asked, talk }) {
  const wanted = Boolean(asked) && talk.channels.some(({ open }) => open);
  if (wanted === place.isConnected) return;
  const pane = byId("chat-pane");
  if (wanted) {
    place.append(...pane.children);
    byId("choices").before(place);
  } else {
    pane.append(...place.children);
    place.remove();
  }
  byId("chat-tab").hidden = wanted;
  if (wanted) byId("log-tab").click();
}
