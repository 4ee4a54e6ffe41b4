const { EventEmitter, once } = require('events');
class Job extends EventEmitter {
  constructor(fail) {
    super();
    this.emit('created');
    process.nextTick(() => this.emit('start', { fail }));
    setImmediate(() => (fail ? this.emit('error', new TypeError('bad input')) : this.emit('done', 1, 2)));
  }
}
async function main(fail) {
  const job = new Job(fail).on('created', () => console.log('never'));
  job.prependOnceListener('start', info => console.log('start', info, job.eventNames()));
  try {
    console.log('done', await once(job, 'done'));
  } catch (e) {
    console.log('caught', e.message, job.listenerCount('done'));
  }
}
main(false).then(() => main(true)).then(() => console.log('end'));
