let pending = null;
const nextRender = () => pending || Promise.resolve();
const state = new Proxy({ count: 0, tags: [] }, {
  set(target, key, value) {
    target[key] = value;
    pending = pending || Promise.resolve().then(() => {
      pending = null;
      console.log('render', JSON.stringify(target));
    });
    return true;
  },
});
(async () => {
  Promise.resolve().then(() => state.count *= 10);
  state.count++;
  state.tags = [...state.tags, 'new'];
  await nextRender();
  console.log('after render');
  state.count--;
})();
nextRender().then(() => console.log('observer', state.count));
