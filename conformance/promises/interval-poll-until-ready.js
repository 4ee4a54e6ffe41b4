function poll(check, every, max) {
  return new Promise((resolve, reject) => {
    let n = 0;
    const id = setInterval(async () => {
      const status = await check(++n);
      console.log(`poll ${n}/${max}:`, status, '#'.repeat(n).padEnd(max, '.'));
      if (status === 'ready') { clearInterval(id); resolve(n); }
      else if (n === max) { clearInterval(id); reject(new Error('timed out')); }
    }, every);
  });
}
poll(async n => (n === 3 ? 'ready' : 'pending'), 10, 5)
  .then(n => { console.log('ready after', n); return poll(() => 'pending', 10, 2); })
  .catch(e => console.error('Error:', e.message))
  .then(() => console.log(new Date(Date.UTC(2020, 1, 29, 12)).toISOString()));
