const user = new AbortController();
const signal = AbortSignal.any([user.signal, AbortSignal.timeout(20)]);
signal.onabort = () => console.log('combined:', signal.reason.name);

async function crunch() {
  for (let chunk = 0; ; chunk++) {
    signal.throwIfAborted();
    console.log('chunk', chunk);
    await new Promise(r => setTimeout(r, 90));
  }
}
crunch().catch(e => console.log('stopped', e.code, user.signal.aborted));
