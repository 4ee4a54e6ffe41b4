function loadProfile(id) {
  return new Promise(async (resolve, reject) => {
    const res = await Promise.resolve(id === 1 ? { data: { name: 'Noor' } } : {});
    resolve(res.data.name);
  });
}
const timeout = ms => new Promise((_, no) => setTimeout(no, ms, new Error('timed out')));
loadProfile(1).then(n => console.log('hello', n));
Promise.race([loadProfile(2), timeout(40)])
  .then(n => console.log('hello', n))
  .catch(e => console.log('problem:', e.message));
