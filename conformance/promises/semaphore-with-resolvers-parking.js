class Semaphore {
  #free; #line = [];
  constructor(n) { this.#free = n; }
  get waiting() { return this.#line.length; }
  async acquire() {
    if (this.#free > 0) return void this.#free--;
    const { promise, resolve } = Promise.withResolvers();
    this.#line.push(resolve);
    return promise;
  }
  release() { this.#line.length ? this.#line.shift()() : this.#free++; }
}
const lot = new Semaphore(2);
Promise.all(['red', 'blue', 'green', 'grey'].map(async car => {
  await lot.acquire();
  try { console.log(car, 'in;', lot.waiting, 'waiting'); await car; }
  finally { lot.release(); console.log(car, 'out'); }
})).then(r => console.log(r), e => console.log(e.message));
