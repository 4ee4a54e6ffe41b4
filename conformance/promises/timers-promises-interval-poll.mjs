import { setInterval as every, setTimeout as delay, setImmediate as turn } from 'node:timers/promises';

let polls = 0;
for await (const label of every(15, 'poll')) {
  console.log(label, ++polls);
  if (polls === 3) break;
}
const winner = await Promise.race([delay(50, 'delay'), turn('immediate')]);
console.log({ winner });
process.nextTick(() => console.log('tick'));
queueMicrotask(() => console.log('microtask'));
