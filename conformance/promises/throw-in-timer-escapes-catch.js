function readConfig() {
  return new Promise(resolve => {
    setTimeout(() => {
      const config = { port: Number.parseInt('80a', 10) };
      console.log('read', config);
      Promise.resolve().then(() => console.log('microtask queued before the throw'));
      resolve(config.server.host.trim());
    }, 5);
  });
}
(async () => {
  try {
    await readConfig();
  } catch (e) {
    console.log('never caught');
  } finally {
    console.log('never reached');
  }
})();
setTimeout(() => console.log('later timer'), 50);
