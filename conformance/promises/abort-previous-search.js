function search(term, signal) {
  return new Promise((resolve, reject) => {
    if (signal.aborted) return reject(signal.reason);
    const id = setTimeout(() => resolve(['react', 'redux', 'ruby'].filter(w => w.startsWith(term))), 30);
    signal.addEventListener('abort', () => { clearTimeout(id); reject(signal.reason); }, { once: true });
  });
}
let controller;
async function onInput(term) {
  if (controller) controller.abort();
  controller = new AbortController();
  try {
    console.log(term, await search(term, controller.signal));
  } catch (e) {
    console.log(term, 'cancelled:', e && e.name);
  } finally {
    console.log(term, 'spinner off');
  }
}
onInput('r');
onInput('ru');
setTimeout(onInput, 5, 're');
