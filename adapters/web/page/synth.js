// Makes the table's sounds from tones and noise. It is loaded only once sound is on.

/**
 * @typedef {object} Note
 * @property {OscillatorType | 'noise'} voice
 * @property {number} pitch In hertz. Noise is filtered to the band around it.
 * @property {number} at Seconds from the start of the sound.
 * @property {number} length
 * @property {number} volume
 */

const ATTACK_SECONDS = 0.004;
const SILENCE = 0.0001;

/**
 * @param {number[]} pitches
 * @param {number} gap
 * @returns {Note[]}
 */
function chime(pitches, gap) {
  return pitches.map((pitch, nth) => ({ voice: 'triangle', pitch, at: nth * gap, length: 0.45, volume: 0.16 }));
}

/** @type {Record<import('./sound.js').Sound, Note[]>} */
const SOUNDS = {
  card: [{ voice: 'noise', pitch: 2600, at: 0, length: 0.11, volume: 0.4 }],
  chip: [
    { voice: 'noise', pitch: 5200, at: 0, length: 0.03, volume: 0.4 },
    { voice: 'sine', pitch: 2900, at: 0, length: 0.05, volume: 0.12 },
    { voice: 'sine', pitch: 3500, at: 0.05, length: 0.04, volume: 0.07 },
  ],
  prompt: chime([659, 880], 0.11),
  win: chime([523, 659, 784, 1047], 0.08),
  loss: chime([294, 220], 0.15),
  rare: chime([523, 659, 784, 1047, 784, 1047, 1319, 1568, 2093], 0.09),
};

/**
 * @param {BaseAudioContext} speaker
 * @param {import('./sound.js').Sound} sound
 */
export function synthesise(speaker, sound) {
  for (const note of SOUNDS[sound]) {
    const start = speaker.currentTime + note.at;
    const envelope = speaker.createGain();
    envelope.gain.setValueAtTime(SILENCE, start);
    envelope.gain.linearRampToValueAtTime(note.volume, start + ATTACK_SECONDS);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, start + note.length);
    envelope.connect(speaker.destination);
    const source = sourceOf(speaker, note, envelope);
    source.start(start);
    source.stop(start + note.length);
  }
}

/**
 * @param {BaseAudioContext} speaker
 * @param {Note} note
 * @param {AudioNode} output
 * @returns {AudioScheduledSourceNode}
 */
function sourceOf(speaker, { voice, pitch, length }, output) {
  if (voice !== 'noise') {
    const tone = new OscillatorNode(speaker, { type: voice, frequency: pitch });
    tone.connect(output);
    return tone;
  }
  const buffer = speaker.createBuffer(1, Math.ceil(speaker.sampleRate * length), speaker.sampleRate);
  buffer.copyToChannel(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1), 0);
  const hiss = new AudioBufferSourceNode(speaker, { buffer });
  hiss.connect(new BiquadFilterNode(speaker, { type: 'bandpass', frequency: pitch })).connect(output);
  return hiss;
}
