function greet(name) {
  console.log('hello', name);
  return () => console.log('goodbye', name);
}
setTimeout(greet('Ivy'), 50);

const wait = ms => new Promise(resolve => setTimeout(resolve(), ms));
wait(100)
  .then(() => console.log('did not wait at all'))
  .catch(e => console.log('caught', e.name));

(async () => {
  await setTimeout(() => console.log('timer callback'), 10);
  console.log('await setTimeout does not wait either');
})();
