function Mini(executor) {
  var self = this;
  self.state = 'pending';
  self.callbacks = [];
  function settle(state) {
    return function (value) {
      if (state === 'fulfilled' && value && typeof value.then === 'function') return value.then(settle('fulfilled'), settle('rejected'));
      if (self.state !== 'pending') return;
      self.state = state;
      self.value = value;
      self.callbacks.forEach(function (cb) { cb(); });
    };
  }
  executor(settle('fulfilled'), settle('rejected'));
}
Mini.prototype.then = function (ok, fail) {
  var self = this;
  return new Mini(function (resolve, reject) {
    function run() {
      queueMicrotask(function () {
        var handler = self.state === 'fulfilled' ? ok : fail;
        if (!handler) return (self.state === 'fulfilled' ? resolve : reject)(self.value);
        try { resolve(handler(self.value)); } catch (e) { reject(e); }
      });
    }
    self.state === 'pending' ? self.callbacks.push(run) : run();
  });
};
new Mini(r => r()).then(() => { console.log('mini 0'); return new Mini(r => r(4)); }).then(v => console.log('mini', v));
Promise.resolve().then(() => { console.log('native 0'); return Promise.resolve(4); }).then(v => console.log('native', v));
(async () => console.log('awaited', await new Mini(r => r('mini'))))();
[1, 2, 3, 5].reduce((p, n) => p.then(() => console.log(n)), Promise.resolve());
