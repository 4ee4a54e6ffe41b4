const fs = require('fs');

fs.readFile(__filename, 'utf8', (err, text) => {
  console.log('read', err, typeof text);
  setTimeout(() => {
    console.log('timeout');
    fs.readFile('no-such-settings.json', err => console.log(err.code, err.syscall));
  }, 0);
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('nextTick'));
});
console.log('reading...');
