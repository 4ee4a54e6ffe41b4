function Deferred() {
  var done = [], args;
  return {
    resolve: function () {
      args = [].slice.call(arguments);
      while (done.length) done.shift().apply(null, args);
    },
    then: function (fn) { args ? fn.apply(null, args) : done.push(fn); return this; }
  };
}
var d = Deferred();
d.then(function (a, b) { console.log('deferred', a, b); });
Promise.resolve(d).then(function (a, b) { console.log('native', a, b); });
Promise.resolve().then(function () { console.log('one'); }).then(function () { console.log('two'); });
d.resolve('data', 'success');
try {
  d.then(function () { console.log('already there'); }).catch(function () {});
} catch (e) { console.log(e.name, e.message); }
