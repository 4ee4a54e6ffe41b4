const watched = {
  get [Symbol.iterator]() {
    console.log('getter');
    return function* () { yield this === watched };
  },
};
console.log([...watched], Array.of(...watched));

const reads = [];
const proxy = new Proxy([1, 2], { get: (target, key) => (reads.push(String(key)), target[key]) });
console.log(Math.max(...proxy), reads.join());
