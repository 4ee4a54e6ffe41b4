let active;
const jobs = new Set();
let flushing = null;
const nextTick = fn => (flushing || Promise.resolve()).then(fn);
function schedule(job) {
  jobs.add(job);
  flushing = flushing || Promise.resolve().then(() => {
    jobs.forEach(j => j());
    jobs.clear();
    flushing = null;
  });
}
function reactive(target) {
  const deps = {};
  return new Proxy(target, {
    get(t, k, r) { if (active) (deps[k] = deps[k] || new Set()).add(active); return Reflect.get(t, k, r); },
    set(t, k, v, r) { (deps[k] || []).forEach(schedule); return Reflect.set(t, k, v, r); },
  });
}
const state = reactive({ count: 0, price: 19.99 });
let dom = '';
const render = () => { active = render; dom = `${state.count} x ${state.price} = ${(state.count * state.price).toFixed(2)}`; active = null; console.log('render', dom); };
render();
nextTick(() => console.log('before change:', dom));
state.count++;
state.count++;
state.price = 5.005;
(async () => {
  console.log('sync:', dom);
  await nextTick();
  console.log('after tick:', dom);
})();
