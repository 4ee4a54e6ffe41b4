const invert = p => new Promise((res, rej) => Promise.resolve(p).then(rej, res));
const firstSuccess = ps => invert(Promise.all(ps.map(invert)));
const settle = ps => Promise.all(ps.map(p => Promise.resolve(p).then(value => ({ value }), reason => ({ reason }))));

const mixed = [Promise.reject('x'), Promise.resolve('y').then(v => v), 'z'];
firstSuccess(mixed).then(v => console.log('first', v));
firstSuccess([Promise.reject(1), Promise.reject(2)]).catch(all => console.log('none', all));
settle(mixed).then(r => console.log('settle', r));
Promise.race(mixed).catch(e => console.log('race', e));
if (Promise.any) Promise.any(mixed).then(v => console.log('native any', v));
