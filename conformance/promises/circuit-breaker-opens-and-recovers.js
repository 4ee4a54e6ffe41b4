class Breaker {
  state = 'CLOSED';
  failures = 0;
  static THRESHOLD = 2;
  constructor(action) { this.action = action; }
  fire = async (...args) => {
    if (this.state === 'OPEN') throw new Error('circuit open');
    try {
      const v = await this.action(...args);
      this.state = 'CLOSED';
      this.failures = 0;
      return v;
    } catch (e) {
      if (++this.failures >= Breaker.THRESHOLD) {
        this.state = 'OPEN';
        setTimeout(() => (this.state = 'HALF'), 20);
      }
      throw e;
    }
  };
}
const b = new Breaker(async n => { if (n < 3) throw new Error('bad gateway'); return 'pong'; });
(async () => {
  for (let n = 0; n < 4; n++) {
    if (n === 3) await new Promise(r => setTimeout(r, 70));
    console.log(n, b.state.padEnd(6), await b.fire(n).catch(e => '! ' + e.message));
  }
})();
