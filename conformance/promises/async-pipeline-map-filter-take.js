const map = f => async function* (src) { for await (const x of src) yield f(x); };
const filter = f => async function* (src) { for await (const x of src) if (await f(x)) yield x; };
const take = n => async function* (src) {
  for await (const x of src) { yield x; if (--n === 0) return; }
};
const pipe = (src, ...ops) => ops.reduce((s, op) => op(s), src);

function* fib() {
  let [a, b] = [1, 2];
  try { for (;;) { yield a; [a, b] = [b, a + b]; } } finally { console.log('fib closed at', a); }
}
let turns = 0, stop = false;
(async () => { while (!stop && turns < 500) { await null; turns++; } })();
(async () => {
  for await (const v of pipe(fib(), filter(async n => n % 2 === 0), map(n => `#${n}`), take(2))) console.log(v, 'turn', turns);
  stop = true;
})();
