// The lab's jobs: following one through a lost connection, and remembering those that this browser asked for.

import { Refusal, request } from "../api.js";
import { remembered } from "../memory.js";

/** @typedef {{ status: "running" | "done" | "failed", progress: number, detail?: string, report_url?: string }} Job */
/** @typedef {{ id: string, title: string, rules: string[], question: object, time: number }} Asked */

const POLL_EVERY = 700;
const RETRY_AFTER = 2500;
const MOST_KEPT = 30;
const asked = remembered("reports", /** @type {Asked[]} */ ([]));

export const myReports = {
  /** The latest first. */
  all: () => asked.get(),

  /** The latest job for just this question. @param {object} question */
  about: (question) => asked.get().find((each) => JSON.stringify(each.question) === JSON.stringify(question)),

  /** @param {string} id */
  forget: (id) => asked.set(asked.get().filter((each) => each.id !== id)),
};

/** Start a job and remember it.
 * @param {object} question @param {string[]} rules in a few words each @param {string | undefined} password */
export async function ask(question, rules, password) {
  const { id, title = "" } = await request("/api/lab", { body: { ...question, password } });
  const made = { id, title, rules, question, time: Date.now() };
  asked.set([made, ...asked.get()].slice(0, MOST_KEPT));
  return made;
}

/** Wait for a job's end. `show` is told how it stands, or null while the server cannot be reached, and may stop the wait.
 * @param {string} path @param {(job: Job | null) => unknown} show @returns {Promise<any>} */
export async function follow(path, show) {
  for (;;) {
    const job = await request(path).catch((error) => {
      if (error instanceof Refusal && (error.status === 0 || error.status === 429 || error.status >= 500)) return null;
      throw error;
    });
    if ((job && job.status !== "running") || show(job) === false) return job;
    await new Promise((resolve) => setTimeout(resolve, job ? POLL_EVERY : RETRY_AFTER));
  }
}
