import { types } from 'node:util';
import { setTimeout as sleep } from 'node:timers/promises';

console.log(types.isPromise(sleep(1)));
