// Judges the seeds that the server reveals by what this browser saw. It takes no verdict from the server.

import { placeRounds } from './placing.js';
import { commitmentOf, isWellFormed, orderOf } from './shuffle.js';

/**
 * @typedef {import('./witness.js').SeenShoe} SeenShoe
 *
 * @typedef {'sound' | Breach | Doubt} Reason
 * @typedef {'other-commitment' | 'other-seed' | 'other-salt' | 'other-cards'} Breach
 * @typedef {'undealt' | 'unfinished' | 'no-commitment' | 'no-cards'} Doubt
 *
 * @typedef {object} Finding What is known of one shuffle.
 * @property {number} number
 * @property {Reason} reason
 * @property {SeenShoe} [seen]
 * @property {Proof} [proof]
 * @property {number[]} order The shoe that the proof gives.
 * @property {number[][]} placed The positions in it of each round that was seen, up to any that does not fit.
 */

const SHOES_REVEALED = 3;

/**
 * @param {Finding} finding
 * @returns {'yes' | 'no' | 'unknown'}
 */
export function verdictOf({ reason }) {
  if (reason === 'sound') return 'yes';
  return reason.startsWith('other-') ? 'no' : 'unknown';
}

/**
 * Judges the next shuffle and the latest ones, newest first.
 * @param {Shuffles} shuffles
 * @param {SeenShoe[]} shoes
 * @returns {Finding[]}
 */
export function judge({ next, secret = [], revealed = [] }, shoes) {
  const newest = next?.number ?? 0;
  // They are counted back, so that a shuffle cannot escape notice by being left out of the answer.
  const count = Math.min(newest, 1 + secret.length + SHOES_REVEALED);
  return Array.from({ length: count }, (_, back) => {
    /** @param {{number: number}} each */
    const isThis = (each) => each.number === newest - back;
    const seen = shoes.find(isThis);
    const proof = revealed.find(isThis);
    const order = proof && isWellFormed(proof) ? orderOf(proof) : [];
    const found = { number: newest - back, seen, proof, order, placed: placeRounds(seen?.rounds ?? [], order) };
    const pledge = back === 0 ? next : secret.find(isThis);
    return { ...found, reason: breachOf(found, pledge) ?? doubtOf(found, back === 0) ?? 'sound' };
  });
}

/**
 * @param {Omit<Finding, 'reason'>} found
 * @param {Pledge} [pledge] What the server now says that it committed to.
 * @returns {Breach | undefined}
 */
function breachOf({ seen, proof, placed }, pledge) {
  if (!seen) return undefined;
  if (pledge && pledge.commitment !== seen.commitment) return 'other-commitment';
  if (!proof) return undefined;
  if (!isWellFormed(proof) || commitmentOf(proof.seed) !== seen.commitment) return 'other-seed';
  if (proof.salt !== (seen.salt ?? proof.salt)) return 'other-salt';
  return placed.length < seen.rounds.length ? 'other-cards' : undefined;
}

/**
 * @param {Omit<Finding, 'reason'>} found
 * @param {boolean} isNext
 * @returns {Doubt | undefined}
 */
function doubtOf({ seen, proof }, isNext) {
  if (isNext) return 'undealt';
  if (seen?.saltBefore === undefined) return 'no-commitment';
  if (!proof) return 'unfinished';
  return seen.rounds.length === 0 ? 'no-cards' : undefined;
}

/**
 * Returns the finding that answers for the table: any breach, or else the latest shuffle to have ended or begun.
 * @param {Finding[]} findings
 * @returns {Finding | undefined}
 */
export function foremost(findings) {
  const [next, ...dealt] = findings;
  return findings.find((finding) => verdictOf(finding) === 'no')
    ?? dealt.find(({ proof, reason }) => proof && reason !== 'no-commitment')
    ?? dealt.at(0)
    ?? next;
}
