const show = label => [v => console.log(label, 'ok', v), e => console.log(label, 'err', e)];
Promise.resolve(1).finally(() => 2).then(...show('A'));
Promise.reject(3).finally(() => Promise.resolve(4)).then(...show('B'));
Promise.resolve(5).finally(() => { throw 6; }).then(...show('C'));
Promise.resolve(7).finally(null).then(...show('D'));
Promise.resolve(8).finally(async () => { await 0; throw 9; }).then(...show('E'));
(async () => {
  try { throw 10; } finally { return 11; }
})().then(...show('F'));
(async () => {
  try { return Promise.reject(12); } catch (e) { return 13; }
})().then(...show('G'));
