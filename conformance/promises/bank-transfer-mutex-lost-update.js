class Mutex {
  #tail = Promise.resolve();
  run(fn) {
    const result = this.#tail.then(fn);
    this.#tail = result.catch(() => {});
    return result;
  }
}
const account = { balance: 100 };
async function withdraw(who, amount) {
  const seen = await account.balance;
  if (seen < amount) throw new RangeError(`${who}: only ${seen} left`);
  await null;
  account.balance = seen - amount;
  return { who, left: account.balance };
}
(async () => {
  console.log(await Promise.all([withdraw('ann', 70), withdraw('bo', 60)]));
  account.balance = 100;
  const m = new Mutex();
  const out = await Promise.allSettled([['ann', 70], ['bo', 60], ['cy', 5]].map(a => m.run(() => withdraw(...a))));
  out.forEach(({ status, value, reason }) => console.log(status, value ?? reason.message));
})();
