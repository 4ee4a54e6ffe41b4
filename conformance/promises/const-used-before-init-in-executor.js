const p = new Promise((resolve) => {
  console.log('inside');
  resolve(config.port);
});
const config = { port: 8080 };

p.then(port => console.log('listening on', port))
 .catch(err => console.log(err.name + ' - ' + err.message));

Promise.resolve().then(() => console.log('later it works:', config.port));
Promise.resolve().then(() => { config = {}; }).catch(err => console.log(err.message));
