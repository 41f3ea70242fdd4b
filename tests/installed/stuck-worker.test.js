import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../wasm/toolchain/process.mjs';
import { isolation, outcomeAt, serveFolder } from './support/browser.js';
import { temporaryFolder } from './support/project.js';

const folder = temporaryFolder();

/** The first `stuck` workers hear nothing, as does one that hangs. */
const pageWith = (stuck) => `<script type="module">
  import { configure, readCsv, status } from './dist/worker.js';
  let count = 0;
  globalThis.Worker = class extends Worker {
    isStuck = ++count <= ${stuck};
    postMessage(...args) {
      if (!this.isStuck) super.postMessage(...args);
    }
  };
  configure({ threads: 2 });
  globalThis.outcome = readCsv(new Blob(['x\\n1\\n2']).stream())
    .then(async (table) => ({ values: await table.values('x'), threads: (await status()).threads }));
</script>`;

test.each([
  [1, 2],
  [2, 1],
])(
  'after %i workers hang at their start, the call is answered on %i threads',
  { timeout: 120_000 },
  async (stuck, threads) => {
    cpSync(join(root, 'dist'), join(folder, 'dist'), { recursive: true });
    writeFileSync(join(folder, 'index.html'), pageWith(stuck));
    expect(await outcomeAt(await serveFolder(folder, isolation))).toEqual({ values: [1, 2], threads });
  },
);
