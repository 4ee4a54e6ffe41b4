const show = label => [v => console.log(label, 'ok', v), e => console.log(label, 'err', e)];
Promise.resolve(1).finally(() => 2).then(...show('A'));
Promise.reject(1).finally(() => Promise.reject(2)).then(...show('B'));
(async () => { try { return await Promise.reject(3); } finally { return 4; } })().then(...show('C'));
(async () => { try { return Promise.reject(5); } catch (e) { return 6; } })().then(...show('D'));
(async () => { outer: for (const i of [1, 2]) { try { continue outer; } finally { await i; } } return 7; })().then(...show('E'));
Promise.resolve(8).then(9).then(Promise.resolve(10)).then(...show('F'));
new Promise((res, rej) => { res(11); rej(12); throw 13; }).then(...show('G'));
