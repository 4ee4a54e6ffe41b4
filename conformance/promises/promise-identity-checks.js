const p = Promise.resolve('v');
const same = async () => p;

console.log(Promise.resolve(p) === p, same() === p, p.then() === p, new Promise(r => r(p)) === p);
console.log(Object.prototype.toString.call(p), same.constructor.name, typeof p.then, Object.keys(p));

same().then(() => console.log('async wrapper'));
new Promise(r => r(p)).then(() => console.log('constructor wrapper'));
Promise.all([p]).then(() => console.log('all wrapper'));
Promise.race([p]).then(() => console.log('race wrapper'));
Promise.resolve(p).then(() => console.log('resolve wrapper'));
