import { outcome } from './both.mjs';

console.log(JSON.stringify(await outcome));
