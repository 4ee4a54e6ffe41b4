const { setTimeout: sleep, setImmediate: yieldLoop } = require('timers/promises');
const ac = new AbortController();
ac.signal.addEventListener('abort', () => console.log('abort event'));
sleep(150, 'slow', { signal: ac.signal })
  .then(console.log, e => console.log(e.name, e.code, e.cause));
(async () => {
  console.log(await sleep(20, 'fast'));
  ac.abort('user left');
  console.log('aborted?', ac.signal.aborted);
  console.log(await yieldLoop('next turn'));
})();
