const { EventEmitter, once } = require('events');
const job = new EventEmitter();
process.nextTick(() => {
  job.emit('start', 1, 2);
  job.emit('finish', 'too early');
  setImmediate(() => job.emit('error', new Error('worker died')));
});
(async () => {
  console.log(await once(job, 'start'));
  console.log(job.eventNames());
  console.log(await once(job, 'finish'));
})().catch(e => console.log('failed:', e.message, job.listenerCount('finish')));
