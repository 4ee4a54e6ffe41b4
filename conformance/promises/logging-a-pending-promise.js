async function getData() { return { items: [1, 2, 3], meta: { page: 1, links: { next: { href: '/2' } } } }; }
const result = getData();
console.log(result);
const chained = result.then(d => d.items);
console.log(chained);
console.log('length is ' + chained.length, `${chained}`);
console.log([1, 2].map(async n => n * 2));
setTimeout(() => console.log(chained, { chained }, typeof getData, getData), 0);
