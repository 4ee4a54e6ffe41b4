async function load() {
  const config = await Promise.resolve('config');
  const user = await Promise.resolve('user');
  console.log(config, user);
}
load();
