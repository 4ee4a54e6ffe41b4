let n = 3;
const liftoff = new Promise(resolve => {
  const id = setInterval(() => {
    console.log('T minus', n);
    Promise.resolve(n).then(v => console.log('  microtask saw', v, 'now', n));
    if (--n === 0) {
      clearInterval(id);
      resolve('liftoff');
      console.log('after resolve');
    }
  }, 20);
});
liftoff.then(s => s.toUpperCase()).then(console.log);
