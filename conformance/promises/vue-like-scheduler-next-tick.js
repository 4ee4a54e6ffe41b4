const queue = new Set();
let flushing = null, active = null;
const nextTick = fn => (flushing || Promise.resolve()).then(fn);
function schedule(job) {
  queue.add(job);
  flushing = flushing || Promise.resolve().then(() => {
    queue.forEach(j => j());
    queue.clear();
    flushing = null;
  });
}
function reactive(obj) {
  const deps = {};
  return new Proxy(obj, {
    get(t, k) { if (active) (deps[k] = deps[k] || new Set()).add(active); return t[k]; },
    set(t, k, v) { t[k] = v; (deps[k] || []).forEach(schedule); return true; }
  });
}
const state = reactive({ count: 0 });
let html;
const render = () => { html = `<b>${state.count}</b>`; console.log('render', html); };
active = render; render(); active = null;

nextTick(() => console.log('early nextTick', html));
state.count++;
state.count++;
nextTick(() => console.log('nextTick', html));
Promise.resolve().then(() => console.log('plain then', html));
console.log('sync', html);
