const fs = require('fs');

fs.stat(__filename, (err, stats) => {
  console.log('isFile', stats.isFile());
  fs.open(__filename, 'r', (err, fd) => {
    const buf = Buffer.alloc(8);
    fs.read(fd, buf, 0, 8, 0, (err, n) => {
      console.log(n, JSON.stringify(buf.toString()));
      fs.close(fd, () => console.log('closed'));
      process.nextTick(() => console.log('closing'));
    });
  });
});
let content;
fs.readFile(__filename, (e, d) => { content = d; });
console.log('content is', content);
