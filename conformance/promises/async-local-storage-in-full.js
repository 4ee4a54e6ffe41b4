// Not on: node8, node10, node11
const { AsyncLocalStorage, AsyncResource } = require('async_hooks');
const a = new AsyncLocalStorage(), b = new AsyncLocalStorage({ defaultValue: 'default' });
const show = name => () => console.log(name, a.getStore(), b.getStore());
Promise.resolve().then(show('before any store'));
let release;
const gate = new Promise(resolve => { release = resolve; });
let bound, resource;
console.log(a.run(1, (x, y) => {
  gate.then(show('then'));
  process.nextTick(show('tick'));
  queueMicrotask(show('microtask'));
  setTimeout(show('timer'), 30);
  setTimeout(() => require('fs').stat(__filename, show('stat')), 200);
  (async () => { await { then(resolve) { show('thenable')(); setTimeout(resolve, 60); } }; show('after thenable')(); })();
  bound = AsyncResource.bind(function () { show('bound')(); console.log(this === gate); });
  resource = new AsyncResource('Job');
  a.exit(() => { show('exit')(); process.nextTick(show('tick in exit')); });
  b.enterWith('leak');
  return x + y;
}, 2, 3));
show('outside')();
a.run(2, () => { release(); bound.call(gate); resource.runInAsyncScope(show('scope')); });
try { a.run(3, () => { throw new Error('x'); }); } catch (error) { show('caught')(); }
if (AsyncLocalStorage.snapshot) a.run(4, AsyncLocalStorage.snapshot)(show('snapshot'));
a.enterWith(5);
setTimeout(async () => {
  await (async () => { a.enterWith(6); await null; a.enterWith(7); })();
  show('caller')();
  a.disable();
  show('disabled')();
}, 100);
process.on('unhandledRejection', show('rejection'));
a.run(8, () => Promise.reject(new Error('lost')));
