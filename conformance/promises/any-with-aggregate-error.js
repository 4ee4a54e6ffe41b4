const mirror = (name, ms, ok) => new Promise((res, rej) => setTimeout(() => (ok ? res(name) : rej(new Error(`${name} is down`))), ms));
(async () => {
  console.log(await Promise.any([mirror('eu', 5, false), mirror('us', 25, true), mirror('asia', 50, true)]));
  try {
    await Promise.any([mirror('eu', 20, false), mirror('us', 5, false)]);
  } catch (e) {
    console.log(e.name, e.message, e.errors.map(String), Object.keys(e));
  }
  await Promise.any([]).catch(e => console.log(e instanceof AggregateError, e.errors));
})();
