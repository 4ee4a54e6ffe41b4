const channel = new MessageChannel();
const work = ['header', 'nav', 'list', 'item', 'footer'];

channel.port1.onmessage = () => {
  const slice = work.splice(0, 2);
  console.log('render', slice);
  queueMicrotask(() => console.log('commit', slice.length));
  if (work.length) channel.port2.postMessage(null);
  else channel.port1.close();
};
channel.port2.postMessage(null);
Promise.resolve().then(() => console.log('scheduled'));
