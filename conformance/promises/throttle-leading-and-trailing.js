function throttle(fn, wait) {
  var cooling = false, saved = null;
  return function wrapper() {
    if (cooling) { saved = [this, arguments]; return; }
    fn.apply(this, arguments);
    cooling = true;
    setTimeout(function () {
      cooling = false;
      if (saved) { var s = saved; saved = null; wrapper.apply(s[0], s[1]); }
    }, wait);
  };
}
var page = { name: 'home', scroll: throttle(function (y) { console.log(this.name, 'at', y); }, 50) };
page.scroll(10);
page.scroll(20);
Promise.resolve(30).then(function (y) { page.scroll(y); });
setTimeout(function () { page.scroll(40); }, 10);
