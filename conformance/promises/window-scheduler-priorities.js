const log = console.log;
window.setTimeout(() => {
  scheduler.postTask(async () => { log('background'); await scheduler.yield(); log('background goes on'); }, { priority: 'background' });
  scheduler.postTask(() => { log('second background'); }, { priority: 'background' });
  setTimeout(() => log('timer 1'));
  scheduler.postTask(() => { log('visible'); return 1; }).then(log);
  setTimeout(() => log('timer 2'));
  scheduler.yield().then(() => log('yielded'));
  scheduler.postTask(() => { throw 'blocking'; }, { priority: 'user-blocking' }).catch(log);
  queueMicrotask(() => log('microtask'));
}, 100);
setTimeout(() => {}, 200);
