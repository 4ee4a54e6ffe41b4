class TimeoutError extends Error {
  constructor(ms) {
    super(`Timed out after ${ms}ms`);
    this.name = 'TimeoutError';
    this.ms = ms;
  }
}
const withTimeout = (p, ms) => {
  let id;
  const t = new Promise((_, no) => { id = setTimeout(() => no(new TimeoutError(ms)), ms); });
  return Promise.race([p, t]).finally(() => { clearTimeout(id); console.log('timer cleared'); });
};
const slow = new Promise(r => setTimeout(() => { console.log('slow still finished'); r('late'); }, 110));

withTimeout(slow, 40).catch(e => console.log(`${e}`, e instanceof TimeoutError, e.ms));
withTimeout(Promise.resolve('quick'), 40).then(console.log);
