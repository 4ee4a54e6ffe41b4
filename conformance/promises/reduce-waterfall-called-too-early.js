const task = (name, ms) => () => new Promise(res => {
  console.log('start', name);
  setTimeout(() => { console.log('end', name); res(name); }, ms);
});
const tasks = [task('one', 50), task('two', 10)];

const wrong = () => tasks.reduce((p, t) => p.then(t()), Promise.resolve('seed'));
const right = () => tasks.reduce((p, t) => p.then(acc => t().then(v => [...acc, v])), Promise.resolve([]));

wrong().then(v => console.log('wrong resolved with', v));
setTimeout(() => right().then(v => console.log('right resolved with', v)), 90);
