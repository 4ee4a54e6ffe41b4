const o = { a: {} }, k = 'z', n = 1, f = () => o;
class C {}
const attempts = [
  () => o.q(), () => o.a.q(1), () => o['x y'](), () => o[k](), () => o[0](), () => f(1).a.q(), () => f()(),
  () => [1, 2].q(), () => 's'.q(), () => ({ a: 1, b: 2 }).q(), () => new C().q(), () => (o.a || o.b).q(f()),
  () => (n ? o : o).q(), () => (() => 1)()(), () => new o.q(), () => new f(), () => C(), () => Map(),
  () => f(o.q(), f()), () => f(f(), o.r(f())), () => Promise(), () => new Promise(o),
  async () => (await o).q(), async () => o.q(await 1),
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
