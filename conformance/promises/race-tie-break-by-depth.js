const entrants = {
  nested: () => new Promise(r => r(Promise.resolve('nested'))),
  all: () => Promise.all(['all']),
  asyncAwait: async () => await 'asyncAwait',
  caught: () => Promise.reject('caught').then(x => x).catch(x => x),
  thenable: () => Promise.resolve({ then: r => r('thenable') }),
  emptyAll: () => Promise.all([]),
};
const podium = new Set();
const ps = Object.keys(entrants).map(k => entrants[k]().then(v => (podium.add(k), v)));
Promise.race(ps).then(w => console.log('winner', w, 'seen', podium.size));
Promise.all(ps).then(() => console.log([...podium].join(' > ')));
