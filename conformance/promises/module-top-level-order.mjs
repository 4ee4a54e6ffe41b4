import { setTimeout as sleep, setImmediate as immediate } from 'timers/promises';

process.nextTick(() => console.log('nextTick'));
Promise.resolve().then(() => console.log('then'));
queueMicrotask(() => console.log('queueMicrotask'));
const config = await sleep(5, { retries: 2, hosts: new Set(['a', 'b']) });
console.log(config);
for (const host of config.hosts) {
  process.nextTick(console.log, 'tick', host);
  console.log(await immediate(host.toUpperCase()));
}
export default config;
