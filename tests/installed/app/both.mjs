import * as direct from 'tablewash';
import * as worker from 'tablewash/worker';
import { job } from './job.mjs';

direct.configure({ threads: 2 });
export const outcome = (async () => ({ direct: await job(direct), worker: await job(worker) }))();
globalThis.outcome = outcome;
