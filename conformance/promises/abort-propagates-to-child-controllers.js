function child(parent, name) {
  const c = new AbortController();
  parent.addEventListener('abort', () => { console.log('forward to', name); c.abort(parent.reason); });
  return c.signal;
}
const aborted = signal => new Promise((_, no) => { signal.onabort = () => no(signal.reason); });

const top1 = new AbortController();
const a = child(top1.signal, 'a'), b = child(a, 'b');
Object.entries({ root: top1.signal, a, b }).forEach(([n, s]) => aborted(s).catch(r => console.log(n, 'rejected', r)));
Promise.resolve().then(() => console.log('queued earlier'));
top1.abort({ why: 'navigation' });
console.log([a.aborted, b.aborted]);
