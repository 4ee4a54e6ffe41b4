import { nextTick } from 'node:process';
import { EventEmitter, once } from 'node:events';

nextTick(() => console.log('nextTick 1'));
Promise.resolve().then(() => console.log('promise 1'));
const ee = new EventEmitter();
setImmediate(() => {
  nextTick(() => console.log('nextTick 2'));
  ee.emit('go', 'now');
  Promise.resolve().then(() => console.log('promise 2'));
});
const [when] = await once(ee, 'go');
console.log('resumed', when);
