const direct = require('tablewash');
const worker = require('tablewash/worker');

direct.configure({ threads: 2 });
import('./job.mjs').then(async ({ job }) => {
  console.log(JSON.stringify({ direct: await job(direct), worker: await job(worker) }));
});
