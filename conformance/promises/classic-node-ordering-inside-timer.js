setTimeout(function main() {
  console.log('1');
  setTimeout(() => {
    console.log('2');
    process.nextTick(() => console.log('3'));
  }, 40);
  setImmediate(async () => {
    console.log('4');
    await new Promise(process.nextTick);
    console.log('5');
  });
  (async () => { console.log('6'); await console.log('7'); console.log('8'); })();
  process.nextTick(() => { console.log('9'); Promise.resolve('10').then(console.log); });
}, 5);
