import { deflateSync } from 'node:zlib';

/** A well-formed fragment of format 1 around anything at all. */
export function forge(content: string | Buffer): string {
  return `v1.${deflateSync(content).toString('base64url')}.end`;
}
