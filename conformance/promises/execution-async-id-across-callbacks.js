const ah = require('async_hooks');
const root = ah.executionAsyncId();

class Query extends ah.AsyncResource {
  constructor(cb) { super('Query'); this.cb = cb; }
  finish(rows) { this.runInAsyncScope(this.cb, null, null, rows); this.emitDestroy(); }
}
const q = new Query((err, rows) => {
  console.log(rows, ah.executionAsyncId() === q.asyncId(), ah.triggerAsyncId() === root);
});
process.nextTick(() => console.log('tick triggered by root', ah.triggerAsyncId() === root));
setImmediate(() => {
  console.log('own id', ah.executionAsyncId() !== root);
  q.finish([1, 2]);
});
