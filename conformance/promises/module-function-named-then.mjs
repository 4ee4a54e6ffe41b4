const plugin = {
  name: 'rules',
  when(cond) { this.cond = cond; return this; },
  then(action) { console.log('then() got a', typeof action); this.action = action; return this; },
};
const loadPlugin = async () => plugin.when('x > 1');

const outcome = await Promise.race([
  loadPlugin(),
  new Promise(r => setTimeout(r, 20, 'loadPlugin never settled')),
]);
console.log(outcome, Object.keys(plugin));
const { boxed } = await (async () => ({ boxed: plugin }))();
console.log(boxed.name);
