const input = [3, 0, 2, 1];
const sorted = [];

Promise.all(input.map(n => new Promise(resolve => {
  setTimeout(() => resolve(sorted.push(n)), n * 45);
}))).then(positions => {
  console.log('sorted   ', sorted);
  console.log('positions', positions);
});

const micro = [];
Promise.all(input.map(async n => { for (let i = 0; i < n; i++) await i; micro.push(n); }))
  .then(() => console.log('microtask sort', micro));
