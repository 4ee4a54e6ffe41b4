const log = [];
async function step(name, hops, fail) {
  while (hops-- > 0) await undefined;
  log.push(name);
  if (fail) throw new Error(name);
  return name;
}
const jobs = [step('slow', 8), step('bad1', 2, true), step('bad2', 3, true), step('fast', 0)];

Promise.all(jobs).catch(e => console.log('all:', e.message, log));
Promise.race(jobs).then(v => console.log('race:', v, log));
Promise.all(jobs.map(p => p.catch(e => `failed ${e.message}`))).then(r => console.log('reflect:', r));
