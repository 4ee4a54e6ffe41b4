function Tiny(fn) {
  var state = 'pending', value, waiting = [];
  function settle(s, v) {
    if (state !== 'pending') return;
    if (s === 'ok' && v && typeof v.then === 'function') {
      return v.then(settle.bind(null, 'ok'), settle.bind(null, 'bad'));
    }
    state = s; value = v;
    waiting.splice(0).forEach(handle);
  }
  function handle(h) {
    if (state === 'pending') return waiting.push(h);
    setTimeout(function () {
      var cb = h[state];
      if (!cb) return (state === 'ok' ? h.resolve : h.reject)(value);
      try { h.resolve(cb(value)); } catch (e) { h.reject(e); }
    }, 0);
  }
  this.then = function (ok, bad) {
    return new Tiny(function (resolve, reject) {
      handle({ ok: ok, bad: bad, resolve: resolve, reject: reject });
    });
  };
  fn(settle.bind(null, 'ok'), settle.bind(null, 'bad'));
}

new Tiny(function (res) { res(2); })
  .then(function (n) { console.log('tiny', n); return Promise.resolve(n * 21); })
  .then(function (n) { console.log('tiny', n); throw new RangeError('too big'); })
  .then(null, function (e) { console.log('tiny caught ' + e); });
Promise.resolve().then(function () { console.log('native'); });
