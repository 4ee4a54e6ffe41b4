const { createHook } = require('async_hooks');
const seen = [];
const hook = createHook({ init(id, type) { seen.push(type); } }).enable();

Promise.resolve(1).then(() => {});
process.nextTick(() => {});
setImmediate(() => {});
(async () => { await 1; })();
hook.disable();

setTimeout(() => console.log(seen.join(' ')), 10);
