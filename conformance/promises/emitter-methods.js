// EventEmitter's bookkeeping, and how an emitter prints.
const EventEmitter = require('events');
const attempt = action => { try { action(); } catch (error) { console.log(String(error), error.name, error.code, Object.keys(error)); } };
class Job extends EventEmitter { constructor() { super(); this.id = 1; } }
function Old() { EventEmitter.call(this); }
Object.setPrototypeOf(Old.prototype, EventEmitter.prototype);
const job = new Job();
console.log(job, new Old(), new EventEmitter.EventEmitter() instanceof EventEmitter);
function first(...args) { console.log('first', args, this === job); job.removeListener('a', second); }
function second() { console.log('second'); }
job.on('a', first).on('a', second).prependOnceListener('a', () => console.log('front')).once('b', second);
console.log(job);
console.log(job.emit('a', 1, 2), job.emit('a'), job.emit('c'), job.listenerCount('a'), job.listenerCount('a', second));
console.log(job.eventNames(), job.listeners('b'), job.getMaxListeners(), typeof job.off, typeof job.rawListeners);
job.on('removeListener', (event, listener) => console.log('removed', event, listener.name));
job.on('newListener', (event, listener) => console.log('added', event, listener.name, job.listenerCount(event)));
job.once('c', second).emit('c');
job.removeAllListeners();
console.log(job.eventNames(), job._eventsCount);
attempt(() => job.emit('error', new RangeError('mine')));
attempt(() => job.emit('error', 'text'));
attempt(() => job.emit('error'));
attempt(() => job.on('a'));
attempt(() => job.once('a', 'text'));
attempt(() => setTimeout({}));
attempt(() => setImmediate(Promise.resolve(1)));
attempt(() => process.nextTick(1));
try { setTimeout(); } catch (error) { console.log(error); }
if (EventEmitter.errorMonitor) job.on(EventEmitter.errorMonitor, error => console.log('monitor', error));
job.on('error', error => console.log('listener', error)).emit('error', 1);
process.on('warning', warning => console.log(warning.name, warning.message, warning.code));
job.setMaxListeners(1).on('x', second).on('x', second).on('x', second);
process.emitWarning('careful', 'Custom', 'W1');
process.emitWarning('plain', { code: 'W2' });
process.on('unhandledRejection', reason => console.log('unhandled', reason));
const capturing = new EventEmitter({ captureRejections: true });
capturing.on('go', async () => { throw 'captured'; }).on('error', error => console.log(error)).emit('go');
Promise.resolve().then(() => console.log('tick 1')).then(() => console.log('tick 2'));
