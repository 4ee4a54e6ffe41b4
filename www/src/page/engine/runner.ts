import { type Remote, wrap } from 'comlink';
import type { Catalog } from '../../api/generated.ts';
import type { LabId } from '../../api/labs.ts';
import { messageOf } from '../../wording/english.ts';
import type { Calls } from './worker.ts';

export interface Task<Answer> {
  lab: LabId;
  /** How long the worker may stay silent, in milliseconds. */
  patience: number;
  call(calls: Remote<Calls>): Promise<Answer>;
  loaded?(catalog: Catalog): void;
  answered(answer: Answer): void;
  failed(message: string): void;
}

/** A download on a slow line is not a hung engine. */
const LOADING_PATIENCE = 60_000;
/** Past this, starting a new worker is quicker than waiting for an answer that nobody wants. */
const UNWANTED_PATIENCE = 250;
const WATCH_INTERVAL = 50;
const NOT_LOADED = 'The engine could not be loaded. Check your connection.';

interface Thread {
  worker: Worker;
  calls: Remote<Calls>;
  catalogs: Map<LabId, Catalog>;
}

/** Runs tasks in a worker, one at a time. Only the latest task is kept, and only it is ever answered. */
export class Runner<Answer> {
  #thread?: Thread;
  #wanted?: Task<Answer>;
  #busy = false;

  submit(task: Task<Answer>): void {
    this.#wanted = task;
    if (!this.#busy) void this.#work();
  }

  cancel(): void {
    this.#wanted = undefined;
  }

  async #work(): Promise<void> {
    this.#busy = true;
    for (let task = this.#wanted; task; task = this.#wanted) {
      const deliver = await this.#attempt(task).then(
        (answer) => () => task.answered(answer),
        (error: unknown) => () => task.failed(messageOf(error)),
      );
      if (this.#wanted !== task) continue;
      this.#wanted = undefined;
      deliver();
    }
    this.#busy = false;
  }

  async #attempt(task: Task<Answer>): Promise<Answer> {
    this.#thread ??= startThread();
    const { worker, calls, catalogs } = this.#thread;
    const catalog =
      catalogs.get(task.lab) ?? (await this.#watch(worker, load(calls, task.lab), () => LOADING_PATIENCE));
    catalogs.set(task.lab, catalog);
    task.loaded?.(catalog);
    return this.#watch(worker, task.call(calls), () => (this.#wanted === task ? task.patience : UNWANTED_PATIENCE));
  }

  /** A running call cannot be cancelled, so giving up on it means ending its worker. The next task starts another. */
  #watch<Result>(worker: Worker, result: Promise<Result>, patience: () => number): Promise<Result> {
    const started = performance.now();
    return new Promise((resolve, reject) => {
      const giveUp = (message: string): void => {
        clearInterval(timer);
        worker.terminate();
        this.#thread = undefined;
        reject(new Error(message));
      };
      const timer = setInterval(() => {
        if (performance.now() - started < patience()) return;
        giveUp(
          `The engine was silent for ${patience() / 1000} seconds, so it was stopped. The next run starts a new one.`,
        );
      }, WATCH_INTERVAL);
      worker.onerror = () => giveUp(NOT_LOADED);
      result.then(resolve, reject).finally(() => clearInterval(timer));
    });
  }
}

function startThread(): Thread {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return { worker, calls: wrap<Calls>(worker), catalogs: new Map() };
}

function load(calls: Remote<Calls>, lab: LabId): Promise<Catalog> {
  return calls.catalog(lab).catch((error: unknown) => {
    throw new Error(`${NOT_LOADED} (${messageOf(error)})`);
  });
}
