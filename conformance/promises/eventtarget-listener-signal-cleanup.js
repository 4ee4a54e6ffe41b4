class Store extends EventTarget {
  set(value) {
    this.value = value;
    this.dispatchEvent(Object.assign(new Event('change'), { value }));
  }
}
const store = new Store();
const scope = new AbortController();
const listener = e => console.log('changed', e.value);
store.addEventListener('change', listener, { signal: scope.signal });
store.addEventListener('change', listener);

store.set(1);
queueMicrotask(() => { scope.abort(); store.set(3); console.log('final', store.value); });
store.set(2);
