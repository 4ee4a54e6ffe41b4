function sumTo(n, chunk, done) {
  var i = 0, total = 0;
  (function slice() {
    for (var end = Math.min(i + chunk, n); i < end;) total += ++i;
    console.log('sum', n, 'at', i);
    if (i < n) setImmediate(slice);
    else process.nextTick(done, null, total);
  })();
}
sumTo(3000, 1000, function (err, t) { console.log('big', t); });
sumTo(20, 10, function (err, t) { console.log('small', t); });
Promise.resolve().then(function () { console.log('promise'); });
