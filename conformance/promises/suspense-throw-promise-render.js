function resource(promise) {
  let status = 'pending', result;
  const done = promise.then(v => { status = 'ok'; result = v; }, e => { status = 'error'; result = e; });
  return { read() { if (status === 'pending') throw done; if (status === 'error') throw result; return result; } };
}
function render(Component, n = 1) {
  try {
    console.log(Component.name, n, Component());
  } catch (thrown) {
    if (typeof thrown.then !== 'function') return console.log(Component.name, 'boundary:', thrown.message);
    console.log(Component.name, n, 'Loading...');
    thrown.then(() => render(Component, n + 1));
  }
}
const user = resource(Promise.resolve('Kim'));
const posts = resource(Promise.resolve([1, 2]).then().then().then());
const ads = resource(Promise.reject(new Error('blocked')));
const Profile = () => `${user.read()} has ${posts.read().length} posts`;
const Sidebar = () => ads.read();
render(Profile);
render(Sidebar);
