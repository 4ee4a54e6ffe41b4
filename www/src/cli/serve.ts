import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';
import { DEFAULT_PORT, EXIT } from './help.ts';

const SITE = fileURLToPath(new URL('../../dist', import.meta.url));

export default async function serveCommand(args: string[]): Promise<number> {
  const { values } = parseArgs({ args, options: { port: { type: 'string', short: 'p' } } });
  const port = values.port ?? String(DEFAULT_PORT);
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error(`--port needs a number up to 65535, not "${port}".`);
  if (!existsSync(SITE)) throw new Error('The site is not built. Run "npm run build".');

  // `dev` looks at the disk on each request, so a rebuild shows without a restart.
  const files = sirv(SITE, { dev: true, etag: true });
  const server = createServer((request, response) => {
    response.setHeader('Access-Control-Allow-Origin', '*');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    // Nothing here needs ranges, and a backwards one makes sirv throw.
    delete request.headers.range;
    if (request.method === 'GET' || request.method === 'HEAD') files(request, response);
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  });
  await once(server.listen(Number(port), '127.0.0.1'), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE' ? new Error(`Port ${port} is in use. Pick another with --port.`) : error;
  });
  console.log(`Cutaway is at http://localhost:${(server.address() as AddressInfo).port}/ (Ctrl+C stops it)`);
  return EXIT.ok;
}
