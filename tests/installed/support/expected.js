import * as tablewash from 'tablewash';
import { job } from '../app/job.mjs';

const { rows, digest } = await job(tablewash);

/** What app/both.mjs must give: the checkout's own bytes from each entry, on so many threads. */
export const expected = (directThreads, workerThreads) => ({
  direct: { rows, digest, threads: directThreads },
  worker: { rows, digest, threads: workerThreads },
});
