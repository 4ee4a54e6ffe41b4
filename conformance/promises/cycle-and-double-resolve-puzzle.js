const a = Promise.resolve().then(() => a);
a.catch(e => console.log(e.name + ': ' + e.message));
const b = new Promise((resolve, reject) => {
  resolve(Promise.reject('inner'));
  resolve('second');
  throw new Error('ignored');
});
console.log(b);
b.then('not a function').then(null, e => console.log('b', e));
const c = new Promise((_, reject) => reject(Promise.resolve('wrapped')));
c.catch(e => console.log('c', e));
Promise.resolve({ get then() { throw 'getter'; } }).catch(e => console.log('d', e));
try { new Promise(); } catch (e) { console.log(e.message); }
