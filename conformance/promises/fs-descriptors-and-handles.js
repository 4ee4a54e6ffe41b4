const fs = require('fs');
const first = fs.openSync(__filename, 'r'), head = Buffer.alloc(8);
console.log(fs.readSync(first, head, 0, 5, null), fs.readSync(first, head, 5, 3, null), head.toString(), fs.fstatSync(first).isFile());
fs.close(first, () => fs.open('absent.txt', 'r', async error => {
  console.log(error.code + ' ' + error.syscall);
  if (!fs.promises) return;
  const handle = await fs.promises.open(__filename);
  const { bytesRead, buffer } = await handle.read(Buffer.alloc(2), 0, 2, 6);
  console.log(`${bytesRead} ${buffer} ${(await handle.readFile('utf8')).length === (await handle.stat()).size}`);
  console.log(await handle.close());
}));
