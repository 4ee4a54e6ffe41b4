class Counter {
  #count = 0;
  #next = null;
  read() { return this.#count }
  write() { this.#count = 1 }
  add() { this.#count += 1 }
  step() { this.#count++ }
  unpack() { [this.#count] = [1] }
  follow() { return new Counter().#next.#count }
  async later() { await null; return this.#count }
}
for (const name of ['read', 'write', 'add', 'step', 'unpack', 'follow']) {
  for (const receiver of [undefined, null]) {
    try {
      Counter.prototype[name].call(receiver);
    } catch (error) {
      console.log(name, String(error));
    }
  }
}
const { later } = new Counter();
later().catch(error => console.log(error.message));
console.log(String(Counter.prototype.add));
