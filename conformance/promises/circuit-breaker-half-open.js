class Breaker {
  state = 'closed';
  failures = 0;
  static LIMIT = 2;
  async call(fn) {
    if (this.state === 'open') throw new Error('circuit open');
    try {
      const v = await fn();
      Object.assign(this, { state: 'closed', failures: 0 });
      return v;
    } catch (e) {
      if (++this.failures >= Breaker.LIMIT) {
        this.state = 'open';
        setTimeout(() => (this.state = 'half-open'), 20);
      }
      throw e;
    }
  }
}
(async () => {
  const b = new Breaker();
  for (let i = 0; i < 3; i++) await b.call(() => Promise.reject(new Error('refused'))).catch(e => console.log(e.message, b));
  await new Promise(r => setTimeout(r, 70));
  console.log(b.state, await b.call(() => 'pong'), b.state);
})();
