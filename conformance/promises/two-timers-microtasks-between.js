function timer(name) {
  return () => {
    console.log(name);
    process.nextTick(() => console.log(name, 'tick'));
    Promise.resolve().then(() => console.log(name, 'promise'));
  };
}
setImmediate(timer('first'));
setImmediate(timer('second'));
setImmediate(async () => {
  for (const n of [1, 2]) { await new Promise(r => setImmediate(r)); console.log('loop turn', n); }
});
