function poll(check, every) {
  return new Promise(function (resolve) {
    var n = 0;
    var id = setInterval(function () {
      console.log('poll', ++n);
      if (check(n)) { clearInterval(id); resolve(n); }
    }, every);
  });
}
poll(function (n) { return n === 3; }, 15).then(function (n) {
  for (var i = 0; i < n; i++) {
    setTimeout(function (j) {
      console.log(i, j);
      Promise.resolve(j).then(function (k) { console.log('micro', k); });
    }, i * 35, i);
  }
});
