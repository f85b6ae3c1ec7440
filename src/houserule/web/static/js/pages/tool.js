// A game's tool: a form in, a text out.

import { request } from "../api.js";
import { byId, fill } from "../dom.js";
import { copy, noticeIn, onSubmit } from "../toast.js";

const form = byId("tool", HTMLFormElement);
const showProblem = noticeIn("problem");

async function run() {
  showProblem("");
  byId("outcome").hidden = true;
  fill(byId("report"), await request(location.pathname, { body: Object.fromEntries(new FormData(form)) }));
  byId("outcome").hidden = false;
  byId("outcome-title").focus();
}

onSubmit(form, run, showProblem);
byId("copy").addEventListener("click", () => copy(byId("report").textContent ?? ""));
