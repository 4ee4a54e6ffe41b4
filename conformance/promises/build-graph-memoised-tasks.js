const graph = { bundle: ['js', 'css'], js: ['clean', 'types'], css: ['clean'], types: [], clean: [] };
const started = {};
function run(name) {
  return started[name] || (started[name] = Promise.all(graph[name].map(run)).then(async deps => {
    console.log(name.padEnd(7, '.'), 'after', deps.join('+') || 'nothing');
    if (name === 'types') await Promise.resolve();
    return name;
  }));
}
run('bundle').then(() => console.log(started));
Promise.resolve('docs').then(run).catch(e => console.log('docs:', e.message));
console.log(Object.keys(started));
