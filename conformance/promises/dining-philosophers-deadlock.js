const fork = id => {
  let held = Promise.resolve();
  return { id, take() { let drop; const got = held.then(() => drop); held = new Promise(r => { drop = r; }); return got; } };
};
async function dine(name, first, second) {
  const dropA = await first.take();
  console.log(name, 'holds', first.id);
  const dropB = await second.take();
  console.log(name, 'eats');
  dropA(); dropB();
}
const [a, b, c, d] = [1, 2, 3, 4].map(fork);
const watchdog = p => Promise.race([p.then(() => 'fed'), new Promise(r => setTimeout(r, 30, 'deadlock'))]);
watchdog(Promise.all([dine('Kant', a, b), dine('Hume', b, a)])).then(console.log);
watchdog(Promise.all([dine('Plato', c, d), dine('Zeno', c, d)])).then(console.log);
