const { port1: client, port2: server } = new MessageChannel();
server.onmessage = async ({ data }) => {
  console.log('server got', data);
  server.postMessage({ count: await data.count + 1, seen: new Set([data.count]) });
};
client.onmessage = ({ data }) => {
  console.log('client got', data);
  if (data.count < 2) client.postMessage(data); else client.close();
};
const message = { count: 0 };
client.postMessage(message);
message.count = 99;
try { client.postMessage({ callback() {} }); } catch (error) { console.log(error.name); }
