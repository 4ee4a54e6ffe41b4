const p = new Promise((resolve, reject) => {
  console.log(1);
  resolve(new Promise((_, no) => setTimeout(no, 20, 'inner failure')));
  resolve('second');
  reject('third');
  console.log(2);
  throw new Error('ignored');
});
p.then(v => console.log('value', v), r => console.log('reason', r));

new Promise((_, reject) => reject(Promise.resolve('not unwrapped')))
  .catch(r => { console.log(r instanceof Promise); return r; })
  .then(console.log);
Promise.resolve(new Error('just a value')).then(e => console.log('fulfilled:', e.message));
