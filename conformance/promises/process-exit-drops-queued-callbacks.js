const buffer = [];
const flush = async () => { await null; console.log('flushed', buffer.splice(0)); };

process.on('exit', code => console.log('exit', code, 'unflushed:', buffer));

async function main() {
  buffer.push('started');
  await flush();
  buffer.push('finished');
  setImmediate(flush);
  process.nextTick(() => console.log('tick'));
}
main().then(() => process.exit(0));
