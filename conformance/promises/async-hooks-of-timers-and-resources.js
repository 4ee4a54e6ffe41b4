const { createHook, executionAsyncId, triggerAsyncId, AsyncResource } = require('async_hooks');
const fs = require('fs');
const names = new Map([[executionAsyncId(), 'main']]);
const say = text => fs.writeSync(1, text + '\n');
const note = what => id => names.has(id) && names.get(id) !== 'main' && say(what + ' ' + names.get(id));
const hook = createHook({
  init(id, type, trigger) {
    if (!/^(Immediate|TickObject|Job|FSREQ)/.test(type)) return;
    names.set(id, type + names.size);
    say('init ' + names.get(id) + ' by ' + names.get(trigger));
  },
  before: note('before'),
  after: note('after'),
  destroy: note('destroy'),
}).enable();
const job = new AsyncResource('Job', { requireManualDestroy: true });
process.nextTick(() => {
  say('in ' + names.get(executionAsyncId()) + ' from ' + names.get(triggerAsyncId()));
  setImmediate(() => {
    if (job.runInAsyncScope) job.runInAsyncScope(() => say('in ' + names.get(executionAsyncId())));
    job.emitDestroy();
    setImmediate(() => hook.disable());
  });
});
