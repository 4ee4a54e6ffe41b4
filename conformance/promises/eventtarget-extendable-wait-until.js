class LifecycleEvent extends Event {
  constructor(type) { super(type); this.pending = []; }
  waitUntil(p) { this.pending.push(p); }
}
const worker = new EventTarget();
worker.addEventListener('install', e => e.waitUntil(Promise.resolve('cache').then(v => v + ' filled')));
worker.addEventListener('install', async e => {
  await null;
  e.waitUntil('registered too late');
  console.log('late listener', e.pending.length);
});
async function fire(type) {
  const e = new LifecycleEvent(type);
  worker.dispatchEvent(e);
  console.log(type, await Promise.all(e.pending));
}
fire('install');
fire('activate');
