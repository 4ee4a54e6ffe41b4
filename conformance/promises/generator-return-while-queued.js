async function* ticker() {
  try {
    for (let i = 0; ; i++) {
      const reply = yield i;
      console.log('got', reply);
    }
  } catch (e) {
    yield `recovered from ${e}`;
  } finally {
    yield 'cleanup';
    console.log('finalised');
  }
}
const it = ticker();
[it.next('lost'), it.next('x'), it.throw('boom'), it.return('bye'), it.next(), it.next()].forEach((p, i) => p.then(r => console.log(i, r)));
let n = 0;
(function tick() { if (n < 8) Promise.resolve().then(() => { console.log('tick', ++n); tick(); }); })();
