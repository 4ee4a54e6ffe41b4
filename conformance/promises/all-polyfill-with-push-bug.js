Promise.myAll = function (list) {
  return new Promise((resolve, reject) => {
    const results = [];
    list.forEach(item => {
      Promise.resolve(item).then(v => {
        results.push(v);
        if (results.length === list.length) resolve(results);
      }, reject);
    });
  });
};
const inputs = () => [Promise.resolve('a').then(x => x), 'b', { then(r) { r('c'); } }, (async () => 'd')()];

Promise.myAll(inputs()).then(r => console.log('mine  ', r));
Promise.all(inputs()).then(r => console.log('native', r));
Promise.myAll([]).then(() => console.log('mine empty'));
Promise.all([]).then(() => console.log('native empty'));
Promise.myAll(new Set([1])).catch(e => console.log(e.message));
