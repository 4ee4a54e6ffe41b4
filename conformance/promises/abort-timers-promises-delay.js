const { setTimeout: sleep } = require('timers/promises');
const controller = new AbortController();
const { signal } = controller;

async function worker(id, ms) {
  try {
    console.log(await sleep(ms, `worker ${id} done`, { signal }));
    controller.abort('first one wins');
  } catch (err) {
    console.log(id, err.name, err.code, err.cause);
  }
}
Promise.all([worker(1, 150), worker(2, 20), worker(3, 100)]).then(() => console.log('aborted:', signal.aborted));
