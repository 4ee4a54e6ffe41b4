const show = async (label, value) => {
  await value;
  console.log(label);
};
class Sub extends Promise {}

show('subclass', Sub.resolve());
show('nested', new Promise(r => r(Promise.resolve())));
show('thenable', { then(cb) { cb(); } });
show('native', Promise.resolve());
show('number', 7);

(function count(n) {
  if (n < 5) Promise.resolve().then(() => { console.log('-- turn', n); count(n + 1); });
})(1);
