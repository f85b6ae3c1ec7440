// Sounds for my turn and the main events. They are made here, so there is nothing to fetch.

import { byId } from "../dom.js";
import { remembered } from "../memory.js";

/** Each is its notes, in hertz. */
const TUNES = {
  turn: [587, 880],
  move: [262],
  message: [1047],
  won: [523, 659, 784, 1047],
  over: [440, 392, 330],
};
const NOTE_SECONDS = 0.13;
const wanted = remembered("sound", false);
/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof TUNES} tune */
export function sound(tune) {
  if (!wanted.get() || !audio) return;
  const context = audio;
  TUNES[tune].forEach((frequency, number) => {
    const start = context.currentTime + number * NOTE_SECONDS;
    const [tone, volume] = [new OscillatorNode(context, { type: "triangle", frequency }), new GainNode(context)];
    volume.gain.setValueAtTime(tune === "move" ? 0.12 : 0.25, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 3 * NOTE_SECONDS);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 3 * NOTE_SECONDS);
  });
}

/** @param {State} before @param {State} now */
export function soundFor(before, now) {
  if (now.over && !before.over) sound(now.seat !== null && now.winners.includes(now.seat) ? "won" : "over");
  else if (now.asked && !before.asked) sound("turn");
  else if (now.log.length > before.log.length) sound("move");
}

/** A browser allows sound only once the page has been touched. */
function wake() {
  if (!wanted.get()) return;
  audio ??= new AudioContext();
  audio.resume();
}

const toggle = byId("sound", HTMLInputElement);
toggle.checked = wanted.get();
toggle.addEventListener("change", () => {
  wanted.set(toggle.checked);
  wake();
  sound("turn");
});
for (const event of ["pointerup", "keydown"]) addEventListener(event, wake);
