class Queue {
  #drain() {}
  async #flush() {}
  set #size(value) {}
  drain() { this.#drain() }
  flush() { this.#flush() }
  resize() { this.#size = 1 }
  static maybe(other) { return other?.inner.#drain }
}
const { drain, flush, resize } = new Queue();
for (const detached of [drain, flush, resize]) {
  try {
    detached();
  } catch (error) {
    console.log(error.message);
  }
}
console.log(Queue.maybe());
