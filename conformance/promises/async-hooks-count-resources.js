const hooks = require('async_hooks');
const types = [];
const hook = hooks.createHook({ init(id, type) { types.push(type); } }).enable();
async function work() { await 1; }
work();
Promise.resolve().then(() => {});
process.nextTick(() => {});
setImmediate(() => {});
hook.disable();
console.log(types.join(' '));
const res = new hooks.AsyncResource('Job');
res.runInAsyncScope(() => console.log(hooks.executionAsyncId() === res.asyncId()));
