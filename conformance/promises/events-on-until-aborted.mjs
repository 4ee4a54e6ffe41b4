import { EventEmitter, on } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
const sensor = new EventEmitter();
const stop = new AbortController();
delay(10).then(() => {
  [20.5, 21, -0].forEach(t => sensor.emit('temp', t, 'C'));
  console.log('emitted');
  return delay(30);
}).then(() => stop.abort());
try {
  for await (const reading of on(sensor, 'temp', { signal: stop.signal })) console.log(reading);
} catch (e) {
  console.log(e.name, sensor.listenerCount('temp'));
}
