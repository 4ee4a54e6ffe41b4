class Mutex {
  constructor() { this.tail = Promise.resolve(); }
  lock() {
    let release;
    const previous = this.tail;
    this.tail = new Promise(r => (release = r));
    return previous.then(() => release);
  }
  async run(fn) {
    const release = await this.lock();
    try { return await fn(); } finally { release(); }
  }
}
let balance = 100;
async function withdraw(who, amount) {
  const seen = await Promise.resolve(balance);
  if (seen < amount) throw new Error(`${who}: only ${seen} left`);
  balance = seen - amount;
  return `${who} took ${amount}`;
}
(async () => {
  console.log(await Promise.all([withdraw('A', 70), withdraw('B', 70)]), balance);
  balance = 100;
  const m = new Mutex();
  console.log(await Promise.all(['A', 'B'].map(w => m.run(() => withdraw(w, 70)).catch(e => e.message))), balance);
})();
