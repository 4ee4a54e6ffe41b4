const EventEmitter = require('events');
const job = new EventEmitter();

const finished = new Promise(resolve => job.once('done', resolve));
finished.then(v => console.log('finished', v));

try { job.emit('error', 'plain string'); } catch (e) { console.log(e.code, e.message); }
try { job.on('done'); } catch (e) { console.log(e.name, e.code); }
Promise.resolve()
  .then(() => job.emit('error', new RangeError('inside then')))
  .catch(e => console.log('became a rejection:', e.message));
job.emit('done', 1, 2);
