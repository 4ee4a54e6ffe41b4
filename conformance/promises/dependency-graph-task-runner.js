const graph = {
  deploy: ['test', 'bundle'],
  test: ['compile', 'lint'],
  bundle: ['compile'],
  compile: ['clean'],
  lint: [],
  clean: [],
};
const started = {};
const run = name => started[name] || (started[name] = Promise.all(graph[name].map(run)).then(deps => {
  console.log(`${name} <- [${deps}]`);
  return name;
}));
run('deploy').then(() => console.log(Object.keys(started)));
Promise.resolve('docs').then(run).catch(e => console.log(e.message));
