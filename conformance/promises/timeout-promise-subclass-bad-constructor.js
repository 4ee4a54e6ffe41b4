class Delay extends Promise {
  constructor(ms) { super(resolve => setTimeout(resolve, 10, 'rang')); }
}
class GoodDelay extends Delay {
  static get [Symbol.species]() { return Promise; }
}
try {
  new Delay(10).then(console.log);
} catch (e) {
  console.log(e.name, e.message);
}
(async () => {
  try { await new Delay(10); } catch (e) { console.log('await:', e.message); }
  console.log('good', await new GoodDelay(10));
})();
