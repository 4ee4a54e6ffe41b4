process.on('unhandledRejection', (reason, promise) => console.log('unhandled:', reason.message, promise instanceof Promise));
process.on('rejectionHandled', () => console.log('handled late'));
process.on('exit', code => console.log('exit', code));
const after = (ms, fn) => new Promise(r => setTimeout(r, ms)).then(fn);
async function main() {
  const slow = after(40, () => 'slow');
  const fast = after(10, () => { throw new Error('fast failed'); });
  try {
    console.log(await slow, await fast);
  } catch (e) {
    console.log('caught', e.message);
  }
}
main();
