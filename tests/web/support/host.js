import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

export const builtPage = fileURLToPath(new URL('../../../dist/page', import.meta.url));

const base = '/some/where/';
const mediaTypes = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

function filesOf(folder) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(paths.map((path) => [relative(folder, path).replaceAll(sep, '/'), readFileSync(path)]));
}

/** A static host that has the built page under a sub-path, sends no special header, and notes all that it is asked. */
export async function startHost() {
  const files = filesOf(builtPage);
  const requests = [];
  const server = createServer(({ method, url, headers }, response) => {
    const name = url.startsWith(base) ? url.slice(base.length) || 'index.html' : url;
    requests.push({ method, name, headers });
    if (!files.has(name)) response.writeHead(404).end();
    else
      response.writeHead(200, { 'Content-Type': mediaTypes[extname(name)] ?? 'application/json' }).end(files.get(name));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    files,
    requests,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
