Promise.prototype.always = function (fn) {
  const P = this.constructor;
  return this.then(v => P.resolve(fn()).then(() => v), e => P.resolve(fn()).then(() => { throw e; }));
};
Promise.prototype.quick = function (fn) {
  return this.then(v => (fn(), v), e => { fn(); throw e; });
};
for (const method of ['finally', 'always', 'quick']) {
  if (!Promise.prototype[method]) continue;
  Promise.resolve('ok')[method](() => console.log(method, 'ran')).then(v => console.log(method, v));
  Promise.reject('no')[method](() => {}).catch(e => console.log(method, e));
}
