// What process says about itself, and its standard streams.
process.stdout.write('a', () => console.log('written'));
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('microtask'));
process.stderr.write('not recorded\n');
console.log('b', process.stdout.write('c\n'), process.stdout.isTTY);
console.log(process.version, process.versions.node, process.platform, process.env.NODE_ENV, process.argv.slice(2), String(process));
const start = process.hrtime();
setTimeout(() => {
  const [seconds, nanoseconds] = process.hrtime(start);
  console.log(seconds, nanoseconds > 1e7, typeof process.uptime(), typeof process.hrtime.bigint, typeof process.cwd());
  const write = process.stdout.write;
  process.stdout.write = text => write.call(process.stdout, '> ' + text);
  console.log('patched');
}, 20);
process.once('exit', code => console.log('exit', code, process instanceof require('events')));
process.on('uncaughtExceptionMonitor', error => console.log('monitor', error));
process.on('uncaughtException', (...args) => console.log('uncaught', args));
setImmediate(() => { throw 'late'; });
process.on('custom', console.log).emit('custom', 'event');
