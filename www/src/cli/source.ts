// Reads a file, or standard input, as the text that an editor would show.
import { isUtf8 } from 'node:buffer';
import { closeSync, openSync, readSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { printable } from './terminal.ts';

/** Far more than a lab or a link takes in any encoding, so input that is cut here is still refused as too long. */
const MAX_BYTES = 32 << 20;
const CHUNK_BYTES = 64 << 10;

export async function readSource(file: string): Promise<string> {
  const bytes = await readBytes(file);
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  if (encoding === undefined && bytes.length < MAX_BYTES && !isUtf8(bytes)) {
    console.error(printable(`cutaway: "${file}" is not UTF-8. A real runtime may read it differently, or refuse it.`));
  }
  // `TextDecoder` drops the byte order mark.
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n');
}

async function readBytes(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : chunksOf(file)) {
      chunks.push(chunk);
      length += chunk.length;
      if (length >= MAX_BYTES) break;
    }
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot read "${file}": ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
  }
  return Buffer.concat(chunks);
}

/** `createReadStream` would add about 7 ms to every command. */
function* chunksOf(file: string): Generator<Buffer> {
  const descriptor = openSync(file, 'r');
  try {
    for (;;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(descriptor, chunk);
      if (length === 0) return;
      yield chunk.subarray(0, length);
    }
  } finally {
    closeSync(descriptor);
  }
}
