/** Turns notes into sound. Nothing is recorded: every cue is a few decaying tones and noises. */

/**
 * @typedef {object} Note
 * @property {"noise" | "sine" | "triangle"} wave Noise is filtered to a band around `hz`.
 * @property {number} hz
 * @property {number} ms How long it takes to die away.
 * @property {number} gain
 * @property {number} [at] Milliseconds into the cue.
 * @property {number} [to] The pitch that it glides to.
 * @property {number} [swell] Milliseconds to full strength. Without it, the note is struck.
 */

const STRIKE_MS = 2;
const SILENCE = 0.001;
const NOISE_Q = 1.6;

/** @type {WeakMap<BaseAudioContext, AudioBuffer>} */
const noises = new WeakMap();

/**
 * @param {BaseAudioContext} context
 * @param {Note[]} notes
 * @param {AudioNode} [output]
 */
export function synthesise(context, notes, output = context.destination) {
  const now = context.currentTime;
  for (const { wave, hz, ms, gain, at = 0, to = hz, swell = STRIKE_MS } of notes) {
    const start = now + at / 1000;
    const end = start + ms / 1000;
    const { source, voice } = wave === "noise" ? hiss(context) : tone(context, wave);
    voice.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(to, end);

    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain, start + swell / 1000)
      .exponentialRampToValueAtTime(SILENCE, end);
    voice.connect(envelope).connect(output);
    source.start(start);
    source.stop(end);
  }
}

/**
 * A pitch, in semitones from the A above middle C.
 * @param {number} semitones
 */
export function pitch(semitones) {
  return 440 * 2 ** (semitones / 12);
}

/**
 * @param {BaseAudioContext} context
 * @param {OscillatorType} type
 */
function tone(context, type) {
  const source = new OscillatorNode(context, { type });
  return { source, voice: source };
}

/** @param {BaseAudioContext} context */
function hiss(context) {
  const source = new AudioBufferSourceNode(context, { buffer: noiseFor(context), loop: true });
  const voice = new BiquadFilterNode(context, { type: "bandpass", Q: NOISE_Q });
  source.connect(voice);
  return { source, voice };
}

/** @param {BaseAudioContext} context */
function noiseFor(context) {
  let buffer = noises.get(context);
  if (!buffer) {
    const { sampleRate } = context;
    buffer = new AudioBuffer({ length: sampleRate, sampleRate });
    buffer.getChannelData(0).set(Array.from({ length: sampleRate }, () => Math.random() * 2 - 1));
    noises.set(context, buffer);
  }
  return buffer;
}
