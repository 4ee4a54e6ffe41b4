const EventEmitter = require('events');

function download(parts) {
  const ee = new EventEmitter();
  const promise = new Promise((resolve, reject) => ee.on('end', resolve).on('error', reject));
  ee.then = promise.then.bind(promise);
  (function next(i) {
    setImmediate(() => {
      if (i === parts.length) return ee.emit('end', parts.join(''));
      if (parts[i] == null) return ee.emit('error', new Error(`part ${i} is corrupt`));
      ee.emit('progress', Math.round((i + 1) / parts.length * 100));
      next(i + 1);
    });
  })(0);
  return ee;
}
(async () => {
  console.log(await download(['a', 'b', 'c']).on('progress', p => console.log(p + '%')));
  await download(['a', null]).once('progress', p => console.log('first', p));
})().catch(e => console.log(e.message));
