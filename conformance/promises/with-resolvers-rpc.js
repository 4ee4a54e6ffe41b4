const { port1, port2 } = new MessageChannel();
const calls = new Map();
let nextId = 0;
const api = new Proxy({}, {
  get: (_, method) => (...params) => {
    const deferred = Promise.withResolvers();
    calls.set(++nextId, deferred);
    port1.postMessage({ id: nextId, method, params });
    return deferred.promise;
  },
});
const methods = { add: (a, b) => a + b, keys: m => [...m.keys()] };
port2.onmessage = ({ data: { id, method, params } }) => {
  port2.postMessage(method in methods ? { id, result: methods[method](...params) } : { id, error: `unknown ${method}` });
};
port1.onmessage = ({ data: { id, result, error } }) => (error ? calls.get(id).reject(error) : calls.get(id).resolve(result));
(async () => {
  try {
    console.log(await api.add(0.1, 0.2), await api.keys(new Map([['k', 1]])));
    await api.nope();
  } catch (e) {
    console.log('failed:', String(e));
  } finally {
    port1.close();
  }
})();
