let rounds = 0;
const heartbeat = setTimeout(() => console.log('never printed'), 5000);
heartbeat.unref();

process.on('beforeExit', code => {
  console.log('beforeExit', code, rounds);
  if (rounds++ < 2) setTimeout(() => console.log('flush', rounds), 5);
});
process.on('exit', () => {
  setTimeout(() => console.log('too late'), 0);
  console.log('exit');
});
(async () => { await new Promise(() => {}); console.log('stuck'); })();
