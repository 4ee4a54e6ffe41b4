const isEven = async n => n % 2 === 0;
const numbers = Array.from({ length: 8 }, (_, i) => i * 3);
console.log(numbers.filter(async n => await isEven(n)));
console.log(numbers.some(async () => false), numbers.find(async n => n > 100));
const asyncFilter = async (list, test) => {
  const keep = await Promise.all(list.map(test));
  return list.filter((_, i) => keep[i]);
};
asyncFilter(numbers, isEven).then(r => console.log('parallel', r));
numbers.reduce(async (acc, n) => ((await isEven(n)) ? [...(await acc), n] : acc), []).then(r => console.log('reduce', r));
numbers.reduce(async (sum, n) => sum + n, 0).then(r => console.log('forgot await', r));
