const sleep = ms => new Promise(r => setTimeout(r, ms));
class HttpError extends Error {
  constructor(status) { super(`HTTP ${status}`); this.name = 'HttpError'; this.status = status; }
}
async function retry(fn, { tries = 3, base = 10 } = {}) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await fn(attempt);
    } catch (err) {
      if (attempt >= tries || err.status < 500) throw new Error(`gave up after ${attempt}`, { cause: err });
      const wait = base * 2 ** (attempt - 1);
      console.warn(`${err}; waiting ${String(wait).padStart(3)}ms`);
      await sleep(wait);
    }
  }
}
(async () => {
  console.log(await retry(n => (n < 3 ? Promise.reject(new HttpError(503)) : { ok: true, n })));
  await retry(() => { throw new HttpError(404); }).catch(e => console.log(e.message, e.cause && e.cause.status));
})();
