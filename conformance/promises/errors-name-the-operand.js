const o = { a: {} }, n = 1, f = () => o, nothing = () => {};
let u, x;
function options({ retries }) {}
const attempts = [
  () => { for (const a of u); }, () => { for (const a of o.q); }, () => { for (const a of f()); },
  () => [...o], () => f(...o), () => { const [a] = n; }, () => { const [a] = o.q; }, () => { const [a] = nothing(); },
  () => { [x] = u; }, () => { const { a } = u; }, () => { const { a, b } = nothing(); },
  () => options(), () => (async ({ id }) => id)(), () => { const { x = 1 } = u; }, () => (({ size = 1 }) => size)(),
  () => u.x, () => { u.x = 1; }, () => { early; let early; }, () => [].reduce(f),
  () => {
    const fixed = 1;
    fixed = 2;
  },
  () => Promise.all(), () => Promise.all(n), () => Promise.race(Promise.resolve()),
  async () => { const { data } = await u; }, async () => { const [first] = await o; },
];
(async () => {
  for (const attempt of attempts) {
    try {
      await attempt();
    } catch (error) {
      console.log(error.name + ': ' + error.message);
    }
  }
})();
