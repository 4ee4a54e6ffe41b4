const { port1: client, port2: server } = new MessageChannel();
const methods = { add: (a, b) => a + b, fail() { throw new Error('nope'); } };

server.onmessage = async ({ data: [name, ...args] }) => {
  try { server.postMessage({ ok: await methods[name](...args) }); }
  catch (e) { server.postMessage({ error: e.message }); }
};
const ask = (...msg) => new Promise(resolve => {
  client.onmessage = e => resolve(e.data);
  client.postMessage(msg);
});
(async () => {
  console.log(await ask('add', 2, 3));
  console.log(await ask('fail'));
  await ask('add', () => {}).catch(e => console.log(e.name));
  client.close();
})();
