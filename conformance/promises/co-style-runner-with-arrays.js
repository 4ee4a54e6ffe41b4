function run(genFn, ...args) {
  const it = genFn(...args);
  return new Promise((resolve, reject) => {
    const step = (verb, arg) => {
      let r;
      try { r = it[verb](arg); } catch (e) { return reject(e); }
      if (r.done) return resolve(r.value);
      const p = Array.isArray(r.value) ? Promise.all(r.value) : Promise.resolve(r.value);
      p.then(v => step('next', v), e => step('throw', e));
    };
    step('next');
  });
}

run(function* (x) {
  const [a, b] = yield [x, Promise.resolve(x + 1)];
  console.log('gen', a, b);
  try { yield Promise.reject('nope'); } catch (e) { console.log('gen caught', e); }
  return a + b;
}, 10).then(v => console.log('gen result', v));

(async x => {
  const [a, b] = await Promise.all([x, Promise.resolve(x + 1)]);
  console.log('async', a, b);
  try { await Promise.reject('nope'); } catch (e) { console.log('async caught', e); }
  return a + b;
})(20).then(v => console.log('async result', v));
