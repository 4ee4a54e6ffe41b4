const pairs = [];
const logged = (a, b) => (pairs.push(`${a}:${b}`), a - b);
for (const list of [[3, 1, 2], [5, 4, 3, 9, 1, 1, 7, 2], [1, 2, 2, 8, 0], [1]]) {
  console.log(`${list.slice().sort(logged)} by ${pairs.splice(0)}`);
  console.log(`${list.slice().sort((a, b) => a > b)} ${list.slice().sort(async (a, b) => a - b)} ${list.slice().sort(() => -1)}`);
}
const key = 'load', handlers = { [key + 'All']: async () => {}, [Symbol.iterator]: async function () {}, [key]: logged };
console.log([handlers.loadAll.name, handlers[Symbol.iterator].name, handlers.load.name].join());
console.log(`${new Date(0)} / ${new Date(NaN)}`);
