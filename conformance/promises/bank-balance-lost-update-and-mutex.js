let balance = 100;
const read = async () => balance;
const write = async v => { balance = v; };

async function withdraw(who, amount) {
  const now = await read();
  if (now < amount) return console.log(who, 'declined');
  await write(now - amount);
  console.log(who, 'took', amount, 'left', balance);
}

let tail = Promise.resolve();
const locked = fn => (tail = tail.then(fn, fn));

(async () => {
  await Promise.all([withdraw('alice', 70), withdraw('bob', 60)]);
  balance = 100;
  console.log('--- with lock ---');
  await Promise.all([locked(() => withdraw('alice', 70)), locked(() => withdraw('bob', 60))]);
  console.log({ balance });
})();
