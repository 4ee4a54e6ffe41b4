const cases = {
  twice: { then(ok, no) { ok(1); ok(2); no(3); } },
  throwsAfter: { then(ok) { ok('fine'); throw new Error('late'); } },
  throwsBefore: { then() { throw new Error('early'); } },
  getter: { get then() { throw new Error('getter'); } },
  nested: { then: ok => ok({ then: ok2 => ok2('deep') }) },
  notCallable: { then: 'tomorrow' },
  asyncThen: { async then(ok) { await null; ok('async'); } },
};
for (const name in cases) {
  Promise.resolve(cases[name]).then(v => console.log(name, v), e => console.log(name, 'rejected', e.message));
}
