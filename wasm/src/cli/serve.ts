import { once } from 'node:events';
import { createReadStream, existsSync, statSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, normalize } from 'node:path';
import { pipeline } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { TablewashError } from '../error.ts';
import { type Command, UsageError } from './command.ts';

const loopback = '127.0.0.1';
/** Always the same, since the browser keeps the page's saved steps by port. */
const defaultPort = 4747;

const mediaTypes: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
};

const headers = {
  // These two allow threads.
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-cache',
};

/** The file under `folder` that a request names, if there is one. */
function fileFor(folder: string, url: string): string | undefined {
  try {
    // Normalised as an absolute path, it has no `..` left.
    const path = normalize(decodeURIComponent(new URL(url, 'http://localhost').pathname.replace(/\/$/, '/index.html')));
    return statSync(join(folder, path)).isFile() ? join(folder, path) : undefined;
  } catch {
    return undefined;
  }
}

const serveFolder =
  (folder: string): RequestListener =>
  ({ method, url = '/' }, response) => {
    const file = fileFor(folder, url);
    if (method !== 'GET' && method !== 'HEAD') response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    else if (!file) response.writeHead(404, headers).end('Not found');
    else {
      response.writeHead(200, { ...headers, 'Content-Type': mediaTypes[extname(file)] ?? 'application/octet-stream' });
      pipeline(createReadStream(file), response, () => {});
    }
  };

export const serve: Command = {
  usage: 'serve [--port N]',
  summary: 'Serve the page to this machine alone.',
  details: 'It sends the headers that let the page use threads. Files that you open there stay in the browser.',
  flags: { Options: { port: { value: 'N', help: `The port; 0 for any free one [${defaultPort}]` } } },
  operands: [0, 0],
  async run(given) {
    const port = given.whole('port') ?? defaultPort;
    if (port > 65_535) throw new UsageError('--port must be at most 65535.');
    const folder = fileURLToPath(new URL('page', import.meta.url));
    if (!existsSync(folder)) throw new TablewashError('load_failed', 'The page has not been built. Run: npm run build');
    const server = createServer(serveFolder(folder)).listen(port, loopback);
    await once(server, 'listening').catch((error) => {
      throw error.code === 'EADDRINUSE'
        ? new TablewashError('busy', `Port ${port} is in use. Choose another with --port.`)
        : error;
    });
    console.log(`tablewash is at http://${loopback}:${(server.address() as AddressInfo).port}/ (Ctrl+C stops it)`);
  },
};
