class Mutex {
  #last = Promise.resolve();
  async lock(owner) {
    const prev = this.#last;
    let unlock;
    this.#last = new Promise(r => (unlock = r));
    await prev;
    return { [Symbol.asyncDispose]: async () => { console.log(owner, 'unlocks'); unlock(); } };
  }
}
const m = new Mutex();
async function writer(name) {
  for (const line of [1, 2]) {
    await using guard = await m.lock(name);
    console.log(name, 'line', line);
  }
  console.log(name, 'finished');
}
writer('left');
writer('right');
