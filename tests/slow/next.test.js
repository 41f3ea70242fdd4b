import { spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { run } from '../../wasm/toolchain/process.mjs';
import { outcomeAt } from '../installed/support/browser.js';
import { expected } from '../installed/support/expected.js';
import { pack, projectWith } from '../installed/support/project.js';

const files = {
  'app/layout.js': 'export default ({ children }) => <html lang="en"><body>{children}</body></html>;',
  // The imports at the top are also evaluated on the server, which renders the page first.
  'app/page.js': `'use client';
    import { useEffect } from 'react';
    import 'tablewash';
    import 'tablewash/worker';
    export default function Page() {
      useEffect(() => void import('../both.mjs'), []);
      return null;
    }`,
  'app/job/route.js': `export const dynamic = 'force-dynamic';
    export const GET = async () => Response.json(await (await import('../../both.mjs')).outcome);`,
};

const next = 'node_modules/next/dist/bin/next';
const env = { NEXT_TELEMETRY_DISABLED: '1', NODE_ENV: 'production' };
let project;

beforeAll(async () => {
  project = await projectWith(await pack(), 'next@16', 'react@19', 'react-dom@19');
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), text);
  }
});

/** Starts the built app until the test ends. Returns its URL. */
function start() {
  const server = spawn(process.execPath, [next, 'start', '-H', '127.0.0.1', '-p', '0'], {
    cwd: project,
    env: { ...process.env, ...env },
  });
  onTestFinished(() => server.kill());
  return new Promise((resolve, reject) => {
    server.on('exit', () => reject(new Error('next start ended')));
    server.stdout.on('data', (text) => {
      const [url] = String(text).match(/http:\/\/127\.0\.0\.1:\d+/) ?? [];
      if (url) resolve(url);
    });
  });
}

test.each(['--turbopack', '--webpack'])(
  'Next.js with %s runs the job in the browser and on its server',
  async (bundler) => {
    const printed = await run(process.execPath, [next, 'build', bundler], { cwd: project, env, capture: true });
    expect(printed).not.toMatch(/warning/i);
    const url = await start();
    expect(await outcomeAt(url)).toEqual(expected(1, 1));
    expect(await (await fetch(`${url}/job`)).json()).toEqual(expected(2, 2));
  },
);
