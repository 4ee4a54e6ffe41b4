const tasks = { lint: 30, build: 10, test: 50 };
const order = [];
console.group('pipeline');
Promise.all(Object.entries(tasks).map(async ([name, ms]) => {
  console.count('started');
  await new Promise(r => setTimeout(r, ms));
  order.push(name);
  console.log('%s done', name);
  return { name, ms, place: order.length };
})).then(rows => {
  console.groupEnd();
  console.table(rows);
  console.log(rows.sort((a, b) => a.name.localeCompare(b.name)).map(r => r.name));
});
