// Hashes bytes. The browser's own crypto.subtle is missing on a local network, where there is no HTTPS.

const BLOCK_BYTES = 64;
const LENGTH_BYTES = 8;
const STEPS = 64;

// FIPS 180-4 takes its constants from the roots of the first primes.
const PRIMES = firstPrimes(STEPS);
const FIRST_STATE = PRIMES.slice(0, 8).map((prime) => fractionOfRoot(prime, 2n));
const STEP_CONSTANTS = PRIMES.map((prime) => fractionOfRoot(prime, 3n));

/** @param {number} count */
function firstPrimes(count) {
  /** @type {number[]} */
  const primes = [];
  for (let candidate = 2; primes.length < count; candidate++) {
    if (primes.every((prime) => candidate % prime !== 0)) primes.push(candidate);
  }
  return primes;
}

/**
 * Returns the 32 bits after the point of a root. It works in whole numbers, since browsers may round Math.cbrt differently.
 * @param {number} value
 * @param {bigint} degree
 */
function fractionOfRoot(value, degree) {
  const scaled = BigInt(value) << (32n * degree);
  let root = 0n;
  for (let bit = 1n << 36n; bit > 0n; bit >>= 1n) {
    if ((root | bit) ** degree <= scaled) root |= bit;
  }
  return Number(BigInt.asUintN(32, root));
}

/**
 * @param {number} word
 * @param {number} bits
 */
function rotate(word, bits) {
  return (word >>> bits) | (word << (32 - bits));
}

/**
 * Fills a message out to whole blocks, which end with its length in bits.
 * @param {Uint8Array} message
 */
function pad(message) {
  const padded = new Uint8Array(Math.ceil((message.length + 1 + LENGTH_BYTES) / BLOCK_BYTES) * BLOCK_BYTES);
  padded.set(message);
  padded[message.length] = 0x80;
  const view = new DataView(padded.buffer);
  view.setBigUint64(padded.length - LENGTH_BYTES, BigInt(message.length * 8));
  return view;
}

/**
 * Stretches one block into a word for each step.
 * @param {DataView} padded
 * @param {number} start
 */
function schedule(padded, start) {
  const words = new Uint32Array(STEPS);
  for (let at = 0; at < 16; at++) words[at] = padded.getUint32(start + 4 * at);
  for (let at = 16; at < STEPS; at++) {
    const far = words[at - 15];
    const near = words[at - 2];
    const farMix = rotate(far, 7) ^ rotate(far, 18) ^ (far >>> 3);
    const nearMix = rotate(near, 17) ^ rotate(near, 19) ^ (near >>> 10);
    words[at] = words[at - 16] + farMix + words[at - 7] + nearMix;
  }
  return words;
}

/**
 * Mixes one block into the state. The letters are the standard's.
 * @param {number[]} state
 * @param {Uint32Array} words
 */
function compress(state, words) {
  let [a, b, c, d, e, f, g, h] = state;
  for (let step = 0; step < STEPS; step++) {
    const choice = (e & f) ^ (~e & g);
    const majority = (a & b) ^ (a & c) ^ (b & c);
    const first = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + choice + STEP_CONSTANTS[step] + words[step];
    const second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + majority;
    [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  }
  return [a, b, c, d, e, f, g, h].map((word, at) => (word + state[at]) | 0);
}

/** @param {Uint8Array} message */
export function sha256(message) {
  const padded = pad(message);
  let state = FIRST_STATE;
  for (let start = 0; start < padded.byteLength; start += BLOCK_BYTES) state = compress(state, schedule(padded, start));
  const digest = new DataView(new ArrayBuffer(4 * state.length));
  state.forEach((word, at) => digest.setUint32(4 * at, word));
  return new Uint8Array(digest.buffer);
}

/**
 * Returns the HMAC-SHA256 of a message.
 * @param {Uint8Array} key Is no longer than a block.
 * @param {Uint8Array} message
 */
export function hmac(key, message) {
  const block = new Uint8Array(BLOCK_BYTES);
  block.set(key);
  const inner = sha256(Uint8Array.of(...block.map((byte) => byte ^ 0x36), ...message));
  return sha256(Uint8Array.of(...block.map((byte) => byte ^ 0x5c), ...inner));
}
