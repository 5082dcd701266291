const signals = {
  good: { hertz: 1320, seconds: 0.12, buzz: [60] },
  odd: { hertz: 330, seconds: 0.35, buzz: [120, 80, 120] },
};

let audio: AudioContext | undefined;

/** Call it from a tap: an iPhone plays no sound that a tap has not allowed. */
export function allowSound() {
  if (!('AudioContext' in window)) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => undefined);
}

/** A beep and a buzz, for someone who is looking at a box and not at the screen. An iPhone has no buzz. */
export function signal(kind: keyof typeof signals) {
  const { hertz, seconds, buzz } = signals[kind];
  navigator.vibrate?.(buzz);
  if (audio?.state !== 'running') return;
  const tone = new OscillatorNode(audio, { frequency: hertz });
  tone.connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + seconds);
}
