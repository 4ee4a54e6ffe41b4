const fs = require('fs');
const { promisify } = require('util');
const read = promisify(fs.readFile);
async function firstReadable(files) {
  for (const [i, f] of files.entries()) {
    try { return { index: i, isBuffer: Buffer.isBuffer(await read(f)) }; }
    catch (e) { console.log('candidate', i, e.code); }
  }
}
firstReadable(['absent.rc.json', __dirname, __filename]).then(r => {
  console.log(r);
  setTimeout(() => console.log('timeout'), 0);
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => console.log('tick'));
}).then(() => console.log('next then'));
console.log('searching');
