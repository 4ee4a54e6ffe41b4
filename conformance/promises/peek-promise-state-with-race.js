const PENDING = Symbol('pending');
const stateOf = p => Promise.race([p, PENDING]).then(v => v === PENDING ? 'pending' : 'fulfilled', () => 'rejected');

const cases = {
  resolved: Promise.resolve(1),
  rejected: Promise.reject(2),
  wrapped: new Promise(r => r(Promise.resolve(3))),
  asyncValue: (async () => 4)(),
  asyncAwait: (async () => await 5)(),
  never: new Promise(() => {}),
};
const report = when => Promise.all(Object.entries(cases).map(async ([k, p]) => `${k}=${await stateOf(p)}`))
  .then(rows => console.log(when, rows.join(', ')));
report('now:').then(() => report('later:'));
