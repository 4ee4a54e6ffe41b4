function sleep(ms, signal) {
  return new Promise((resolve, reject) => {
    if (signal.aborted) return reject(new Error('already aborted'));
    const id = setTimeout(resolve, ms);
    signal.addEventListener('abort', e => {
      console.log('event', e.type);
      clearTimeout(id);
      reject(signal.reason);
    }, { once: true });
  });
}
const ac = new AbortController();
sleep(200, ac.signal)
  .catch(e => { console.log(e && e.name, '/', e && e.message); return sleep(10, ac.signal); })
  .catch(e => console.log(e.message));
setTimeout(() => { ac.abort(); ac.abort('again'); console.log('abort() returned'); }, 20);
