const chain = p => new Proxy(() => {}, {
  get: (_, key) => key === 'then'
    ? p.then.bind(p)
    : chain(p.then(o => typeof o[key] === 'function' ? o[key].bind(o) : o[key])),
  apply: (_, self, args) => chain(p.then(fn => fn(...args))),
});
const api = Promise.resolve({
  async user(id) { return { id, repos: async () => ['alpha', 'beta'] }; },
});
(async () => console.log(await chain(api).user(1).repos().join('+').toUpperCase()))();
(async () => console.log(await chain(api).user(2).id))();
(async () => console.log(await chain(api).nope()))().catch(e => console.log(e.message));
