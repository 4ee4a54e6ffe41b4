import { expose } from 'comlink';
import { catalog, compare, sweep } from '../../api/calls.ts';

const calls = { catalog, compare, sweep };

export type Calls = typeof calls;

expose(calls);
