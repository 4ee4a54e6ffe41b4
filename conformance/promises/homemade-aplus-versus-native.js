function Vow(executor) {
  var self = this;
  this.state = 'pending';
  this.waiting = [];
  function settle(state, value) {
    if (self.state !== 'pending') return;
    if (state === 'ok' && value && typeof value.then === 'function') {
      return value.then(settle.bind(null, 'ok'), settle.bind(null, 'bad'));
    }
    self.state = state;
    self.value = value;
    self.waiting.splice(0).forEach(function (f) { f(); });
  }
  try { executor(settle.bind(null, 'ok'), settle.bind(null, 'bad')); } catch (e) { settle('bad', e); }
}
Vow.prototype.then = function (ok, bad) {
  var self = this;
  return new Vow(function (res, rej) {
    function go() {
      Promise.resolve().then(function () {
        var cb = self.state === 'ok' ? ok : bad;
        if (!cb) return (self.state === 'ok' ? res : rej)(self.value);
        try { res(cb(self.value)); } catch (e) { rej(e); }
      });
    }
    self.state === 'pending' ? self.waiting.push(go) : go();
  });
};
var v = new Vow(function (r) { r(2); });
v.then(n => Promise.resolve(n * 2)).then(n => n.toUpperCase()).then(null, e => console.log('vow', e.message));
Promise.resolve(2).then(() => v).then(n => console.log('native', n));
(async () => console.log('await', await v))();
console.log(v);
