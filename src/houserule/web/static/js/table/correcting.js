// A referee corrects a running table, with the position editor in the place of the dock's choices.

import { request } from "../api.js";
import { button, byId, h } from "../dom.js";
import { say } from "../say.js";
import { attempt } from "../toast.js";
import { Editor } from "../workshop/editor.js";

/** @param {string} table @param {string | undefined} token @param {(edit: string) => Promise<unknown>} send */
export async function correct(table, token, send) {
  const [main, board] = [byId("table"), byId("board")];
  if (main.classList.contains("editing")) return;
  const words = await request(`/api/tables/${table}/edits`, { token });
  const editing = new AbortController();
  const place = h("div", { class: "choices editor" });
  const stop = () => {
    editing.abort();
    frame.remove();
    main.classList.remove("editing");
  };
  const advice = h("p", {}, say("Tap something on the table, or choose a change. Everyone is told."));
  const frame = h("div", { id: "correcting" }, advice, place, button(say("Back to the game"), stop));
  main.classList.add("editing");
  byId("dock").append(frame);
  new Editor(board, place, (edit) => attempt(() => send(edit)), editing.signal).offer(words);
}
