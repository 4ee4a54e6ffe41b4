const { EventEmitter, once } = require('events');
const ee = new EventEmitter();

async function sequential() {
  console.log('seq open', await once(ee, 'open'));
  console.log('seq data', await once(ee, 'data'));
}
async function together() {
  console.log('both', await Promise.all([once(ee, 'open'), once(ee, 'data')]));
}
sequential().catch(e => console.log('seq failed:', e.message));
together().catch(e => console.log('together failed:', e.message));
process.nextTick(() => {
  ee.emit('open', 7);
  ee.emit('data', 'x', 'y');
});
setTimeout(() => ee.emit('error', new Error('closed')), 20);
