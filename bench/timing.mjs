/** For starting Node. Settings such as NODE_EXTRA_CA_CERTS can more than double its start, which would flatter us. */
export const BARE = { env: {} };

/**
 * Times each contestant once per round. They take turns, so that a busy moment costs them alike.
 * @template Round
 * @param {Round[]} rounds
 * @param {Record<string, (round: Round) => unknown>} contestants
 * @returns {Promise<Record<string, number[]>>} Milliseconds.
 */
export async function race(rounds, contestants) {
  /** @type {Record<string, number[]>} */
  const times = {};
  for (const round of rounds) {
    for (const [name, work] of Object.entries(contestants)) {
      const start = performance.now();
      await work(round);
      times[name] = [...(times[name] ?? []), performance.now() - start];
    }
  }
  return times;
}

/**
 * @param {string} title
 * @param {Record<string, number[]>} times
 * @param {(...medians: number[]) => string} [verdict]
 * @returns {void}
 */
export function print(title, times, verdict) {
  console.log(`\n${title}`);
  for (const [name, samples] of Object.entries(times)) {
    const [median, high] = [0.5, 0.95].map((share) => percentile(samples, share).toFixed(1));
    console.log(`  ${name.padEnd(44)}${median?.padStart(8)} ms  (${high})`);
  }
  if (verdict) console.log(`  ${verdict(...Object.values(times).map((samples) => percentile(samples, 0.5)))}`);
}

/**
 * @param {number[]} samples
 * @param {number} share
 * @returns {number}
 */
function percentile(samples, share) {
  return samples.toSorted((first, second) => first - second)[Math.floor(share * samples.length)] ?? Number.NaN;
}
