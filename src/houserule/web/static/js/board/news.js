// On a phone the log is out of sight, so the dock repeats its last lines, and on request all that is new.

import { button, fill, h } from "../dom.js";
import { say } from "../say.js";

const LETTERS_AT_A_GLANCE = 110;

/** @param {string[]} lines since the reader's last move */
export function showNews(lines) {
  const box = document.getElementById("latest");
  if (!box) return;
  let earlier = lines.length - 1;
  while (earlier > 0 && lines.slice(earlier - 1).join(" ").length <= LETTERS_AT_A_GLANCE) earlier--;
  const unfold = () => {
    const list = h("ol", { tabindex: -1 }, ...lines.map((line) => h("li", {}, line)));
    fill(box, list, button(say("Fewer"), fold, "plain"));
    list.focus({ preventScroll: true });
  };
  const fold = () => {
    const more = earlier > 0 && button(say("{number} more", { number: earlier }), unfold, "plain");
    fill(box, lines.length > 0 && h("p", {}, lines.slice(earlier).join(" ")), more);
  };
  fold();
}
