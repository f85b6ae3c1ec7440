// Opens a record: from a file, from pasted text, or packed into the address as `?z=`.

import { Refusal, request } from "../api.js";
import { byId } from "../dom.js";
import { bytesOf } from "../rule-set.js";
import { say } from "../say.js";
import { attempt, noticeIn, onSubmit } from "../toast.js";

const LARGEST_RECORD = 4_000_000;

/** @param {Blob} record */
async function show(record) {
  const { id } = await request("/api/replays", { body: record });
  const { game } = await request(`/api/replays/${id}`);
  return `/replay/${game}/${id}`;
}

/** URL-safe base64 of a zlib stream, as the lab's reports link to games. @param {string} code */
async function unpack(code) {
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > LARGEST_RECORD) controller.error();
      else controller.enqueue(chunk);
    },
  });
  try {
    const text = new Blob([bytesOf(code)]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
    return await new Response(text).blob();
  } catch {
    throw new Refusal(say("The record in this link cannot be read. Check that the link was copied whole."));
  }
}

const showProblem = noticeIn("problem");
const file = byId("file", HTMLInputElement);
const text = byId("text", HTMLTextAreaElement);
const query = new URLSearchParams(location.search);
const packed = query.get("z");
query.delete("z");

file.addEventListener("change", async () => {
  const chosen = file.files?.[0];
  if (chosen) await attempt(async () => location.assign(await show(chosen)), showProblem);
  file.value = "";
});
onSubmit(byId("upload"), async () => location.assign(await show(new Blob([text.value]))), showProblem);
if (packed) await attempt(async () => location.replace(`${await show(await unpack(packed))}?${query}`), showProblem);
