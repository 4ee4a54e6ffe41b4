function co(gen) {
  const it = gen();
  const lift = v => Array.isArray(v) ? Promise.all(v.map(lift))
    : typeof v === 'function' ? new Promise((a, b) => v((e, x) => e ? b(e) : a(x)))
    : Promise.resolve(v);
  return new Promise((resolve, reject) => {
    (function step(method, arg) {
      let r;
      try { r = it[method](arg); } catch (e) { return reject(e); }
      r.done ? resolve(r.value) : lift(r.value).then(v => step('next', v), e => step('throw', e));
    })('next');
  });
}
co(function* () {
  console.log(yield [1, [Promise.resolve(2)], cb => cb(null, 3)]);
  try { yield cb => cb('thunk failed'); } catch (e) { console.log(e); }
  return 'co end';
}).then(console.log);
(async function () {
  for (const s of 'abcdef') console.log(await s);
})();
