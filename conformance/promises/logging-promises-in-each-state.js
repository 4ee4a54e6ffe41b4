const later = Promise.resolve(1).then(x => ({ x, nested: { deep: { deeper: [x] } } }));
const no = Promise.reject('denied');
no.catch(() => {});

console.log(later, no);
console.log([1, 2].map(async n => n * 2));
console.log('user: ' + later, JSON.stringify({ later }));
console.log(async function load() {}, async () => {});
setTimeout(() => {
  console.log(later);
  console.log({ wrapped: Promise.resolve('text') });
});
