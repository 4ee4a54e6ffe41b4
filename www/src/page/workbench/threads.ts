import { Thread } from '../engine/thread.ts';

/** The full page's two workers. */
export const comparing: Thread = new Thread();
export const sweeping: Thread = new Thread();
