import { storedSwitch } from "../storage/switch";

export const soundIsOn = storedSwitch("sound", true);

/** A note's start and length in seconds, and its pitch in hertz at each end. */
type Note = [start: number, length: number, from: number, to?: number];

// biome-ignore format: one sound a line
const SOUNDS = {
  move: [[0, 0.07, 330, 140]],
  capture: [[0, 0.05, 520, 200], [0.045, 0.09, 280, 110]],
  check: [[0, 0.07, 330, 140], [0.06, 0.2, 740]],
  event: [[0, 0.2, 523], [0.12, 0.3, 784]],
  end: [[0, 0.25, 659], [0.14, 0.25, 523], [0.28, 0.5, 392]],
  hurry: [[0, 0.08, 880], [0.15, 0.08, 880]],
} satisfies Record<string, Note[]>;

const VOLUME = 0.16;
let context: AudioContext | undefined;

export function playSound(name: keyof typeof SOUNDS): void {
  // Browsers keep a page silent until it has been used.
  if (!soundIsOn.isOn() || !navigator.userActivation.hasBeenActive) return;
  context ??= new AudioContext();
  for (const [start, length, from, to = from] of SOUNDS[name] as Note[]) {
    const begins = context.currentTime + start;
    const tone = new OscillatorNode(context, { type: "triangle" });
    tone.frequency.setValueAtTime(from, begins).exponentialRampToValueAtTime(to, begins + length);
    const level = new GainNode(context, { gain: 0 });
    level.gain.setValueAtTime(0, begins).linearRampToValueAtTime(VOLUME, begins + 0.004);
    level.gain.exponentialRampToValueAtTime(0.001, begins + length);
    tone.connect(level).connect(context.destination);
    tone.start(begins);
    tone.stop(begins + length);
  }
}
