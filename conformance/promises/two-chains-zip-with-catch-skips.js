Promise.reject('E')
  .then(() => console.log('A1'))
  .then(() => console.log('A2'))
  .catch(e => console.log('A3', e))
  .then(() => console.log('A4'));

Promise.resolve('V')
  .catch(() => console.log('B1'))
  .then(v => { console.log('B2', v); return Promise.reject(v); })
  .catch(e => console.log('B3', e));

Promise.resolve(1).then(2).then(Promise.resolve(3)).then(v => console.log('C', v));
