const wait = ms => new Promise(r => setTimeout(r, ms));

async function retry(fn, { attempts = 3, base = 10 } = {}) {
  let last;
  for (let n = 1; n <= attempts; n++) {
    try {
      return await fn(n);
    } catch (err) {
      last = err;
      console.warn('attempt %d/%d failed: %s', n, attempts, err.message);
      await wait(base * 2 ** (n - 1));
    }
  }
  throw new Error('gave up', { cause: last });
}

retry(n => Promise.reject(new Error(`HTTP ${500 + n}`)))
  .catch(e => console.log(e.message, '<-', e.cause && e.cause.message));
