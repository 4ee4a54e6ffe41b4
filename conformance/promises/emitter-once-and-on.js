// How many ticks events.once and events.on take.
// Not on: node8, node10, node11
const { EventEmitter, once, on } = require('events');
const ticks = label => [1, 2, 3, 4, 5, 6, 7].reduce((chain, n) => chain.then(() => console.log(label, n)), Promise.resolve());
const emitter = new EventEmitter();
once(emitter, 'a').then(args => console.log('once', args, emitter.eventNames()));
once(emitter, 'late').then(args => console.log('late', args));
emitter.emit('a', 1, 2);
ticks('a');
setTimeout(async () => {
  emitter.emit('late');
  await ticks('late');
  once(emitter, 'never').catch(error => console.log('failed', error, emitter.eventNames()));
  emitter.emit('error', 'bad');
  await ticks('error');
  (async () => {
    for await (const [value] of on(emitter, 'data')) {
      console.log('got', value);
      if (value === 2) break;
    }
    console.log('left', emitter.eventNames());
    for await (const args of on(emitter, 'data')) console.log(args);
  })().catch(error => console.log('thrown', error, emitter.eventNames()));
  [1, 2, 3].forEach(value => emitter.emit('data', value));
  await ticks('on');
  emitter.emit('data', 4);
  emitter.emit('error', 'broken');
  await ticks('end');
  const iterator = on(emitter, 'data', { close: ['end'] });
  emitter.emit('data', 5);
  emitter.emit('end');
  console.log(iterator.next(), iterator.next(), iterator.return());
});
