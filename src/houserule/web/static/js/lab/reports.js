// "My reports": each with its progress, its link, or why it failed.

import { byId, fill, h, icon } from "../dom.js";
import { lang, say } from "../say.js";
import { attempt } from "../toast.js";
import { follow, myReports } from "./jobs.js";

const list = byId("reports");
const when = new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeStyle: "short" });

/** @param {string} [game] whose reports to list, or else all */
export function listReports(game) {
  const own = myReports.all().filter(({ question }) => !game || ("game" in question && question.game === game));
  const shown = new Map([...list.children].map((item) => [item.getAttribute("data-report"), item]));
  const none = h(
    "li",
    { class: "soft" },
    say("The reports that you ask for in this browser appear here, for 30 days."),
  );
  fill(list, own.length ? own.map((asked) => shown.get(asked.id) ?? item(asked, () => listReports(game))) : none);
}

/** @param {import("./jobs.js").Asked} asked @param {() => void} refresh */
function item({ id, title, rules, time }, refresh) {
  const [heading, status] = [h("strong", {}, title), h("div", { role: "status" })];
  const forget = () => {
    myReports.forget(id);
    refresh();
  };
  const made = h(
    "li",
    { "data-report": id },
    h("div", {}, heading, h("small", {}, [...rules, when.format(time)].join(" · ")), status),
    h(
      "button",
      { type: "button", class: "plain", "aria-label": say("Forget this report"), onclick: forget },
      icon("close"),
    ),
  );
  const bar = h("progress", { "aria-label": say("Games played") });
  const wait = async () => {
    const job = await follow(`/api/lab/${id}`, (now) => {
      if (now) bar.value = now.progress;
      const shown = now ? bar : say("The connection is lost. The lab works on, and this page keeps trying.");
      if (shown !== status.firstChild) fill(status, shown);
      return made.isConnected;
    });
    if (job?.status === "failed") fill(status, job.detail);
    if (job?.status === "done") fill(status, h("a", { class: "button", href: job.report_url }, say("Read the report")));
  };
  attempt(wait, (reason) => fill(status, reason));
  return made;
}
