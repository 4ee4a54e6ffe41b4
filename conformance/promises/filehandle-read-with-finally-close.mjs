import { open, access } from 'node:fs/promises';

const exists = p => access(p).then(() => true, () => false);
console.log(await Promise.all([exists(process.argv[1]), exists('nothing-here.txt')]));

const handle = await open(process.argv[1], 'r');
try {
  const { bytesRead, buffer } = await handle.read(Buffer.alloc(6), 0, 6, 0);
  console.log(bytesRead, buffer.toString());
} finally {
  await handle.close();
  console.log('closed');
}
