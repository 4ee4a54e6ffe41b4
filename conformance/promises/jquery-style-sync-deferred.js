function Deferred() {
  var done = [], args = null;
  return {
    resolve: function () {
      if (args) return this;
      args = [].slice.call(arguments);
      done.forEach(function (f) { f.apply(null, args); });
      return this;
    },
    then: function (f) { args ? f.apply(null, args) : done.push(f); return this; }
  };
}
var d = Deferred();
d.then(function (a, b) { console.log('deferred', a, b); });
Promise.resolve(d).then(function (a, b) { console.log('native', a, b); });
console.log('before');
d.resolve('data', 'success').resolve('again');
d.then(function () { console.log('late but sync', arguments.length); });
Promise.resolve().then(function () { console.log('micro'); });
console.log('after');
