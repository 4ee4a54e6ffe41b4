class HttpError extends Error {
  constructor(status) { super('HTTP ' + status); this.name = 'HttpError'; this.status = status; }
}
const wait = ms => new Promise(r => setTimeout(r, ms));
async function retry(fn, { tries = 3, base = 10 } = {}) {
  let last;
  for (let n = 0; n < tries; n++) {
    try { return await fn(n); } catch (e) {
      last = e;
      console.warn('attempt %d failed: %s', n + 1, e.message);
      await wait(base * 2 ** n);
    }
  }
  throw new Error('gave up', { cause: last });
}
retry(n => Promise.reject(new HttpError(500 + n)))
  .catch(e => { console.log(String(e), '<-', String(e.cause)); return e.cause.status; })
  .then(s => console.log({ s }));
