const { EventEmitter } = require('events');
const jobs = new EventEmitter({ captureRejections: true });

jobs.on('job', async ({ id }) => {
  console.log('processing', id);
  if (id % 2) throw new Error(`job ${id} failed`);
});
jobs.on('error', e => console.log('error event:', e.message));

jobs.emit('job', { id: 1 });
jobs.emit('job', { id: 2 });
jobs.emit('job');
Promise.resolve().then(() => console.log('microtask'));
setImmediate(() => console.log('immediate'));
