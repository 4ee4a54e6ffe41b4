const pending = new Map();
let nextId = 1;

function call(method, ...params) {
  const { promise, resolve, reject } = Promise.withResolvers();
  pending.set(nextId++, { method, params, resolve, reject });
  return promise;
}
function receive({ id, result, error }) {
  const entry = pending.get(id);
  pending.delete(id);
  error ? entry?.reject(Object.assign(new Error(error.message), error)) : entry?.resolve(result ?? null);
}
call('sum', 1, 2).then(r => console.log('sum', r));
call('nope').catch(e => console.log(e.code, e.message));
call('ping').then(r => console.log('ping', r));
[{ id: 3 }, { id: 2, error: { code: -32601, message: 'Method not found' } }, { id: 1, result: 3 }, { id: 1, result: 4 }].forEach(receive);
console.log('pending', pending.size);
