const { setTimeout: sleep, setImmediate: soon, setInterval: every, scheduler } = require('timers/promises');
const log = console.log;
const count = (name, ticks) => { let p = Promise.resolve(); for (let i = 1; i <= ticks; i++) p = p.then(() => log(name, i)); };
(async () => {
  log(await sleep(5, 'slept'), await soon('soon'), await scheduler.wait(1), await scheduler.yield());
  log(await sleep(1, 'with signal', { signal: new AbortController().signal }));
  let controller = new AbortController();
  const cancelled = sleep(1000, 0, { signal: controller.signal }).catch(error => log(error));
  controller.abort('why');
  count('abort', 7);
  await cancelled;
  await soon(0, { signal: controller.signal }).catch(error => log(error.code, error.cause));
  await sleep('1').catch(error => log(String(error)));
  sleep(5000, 0, { ref: false }).then(() => log('never'));
  const beats = every(10, 'beat');
  log(await Promise.all([beats.next(), beats.next()]));
  beats.return(1).then(log);
  beats.next().then(log);
  count('return', 3);
  await soon();
  controller = new AbortController();
  try {
    for await (const beat of every(10, 'again', { signal: controller.signal })) {
      log(beat);
      setImmediate(() => { controller.abort(); count('interval', 6); });
    }
  } catch (error) { log(error.name); }
})();
