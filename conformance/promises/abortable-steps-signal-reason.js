function abortable(promise, signal) {
  return new Promise((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason), { once: true });
    promise.then(resolve, reject);
  });
}
const controller = new AbortController();
async function steps(signal) {
  for (let i = 1; ; i++) {
    if (signal.aborted) return console.log('loop stopped before', i);
    console.log('step', await i);
    if (i === 2) queueMicrotask(() => controller.abort());
  }
}
abortable(steps(controller.signal), controller.signal)
  .then(() => console.log('finished'))
  .catch(e => console.log('rejected', e && e.name, e && e.message));
