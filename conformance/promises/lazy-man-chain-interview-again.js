function LazyMan(name) {
  const tasks = [() => console.log(`Hi, I am ${name}`)];
  const nap = ms => () => new Promise(r => setTimeout(r, ms)).then(() => console.log('woke after', ms));
  const api = {
    eat(food) { tasks.push(() => console.log('eat', food)); return api; },
    sleep(ms) { tasks.push(nap(ms)); return api; },
    sleepFirst(ms) { tasks.unshift(nap(ms)); return api; },
  };
  Promise.resolve().then(async () => { while (tasks.length) await tasks.shift()(); });
  return api;
}
LazyMan('Hank').eat('lunch').sleep(90).eat('dinner');
LazyMan('Tony').eat('toast').sleepFirst(30);
LazyMan('Mei').eat('rice').eat('soup');
