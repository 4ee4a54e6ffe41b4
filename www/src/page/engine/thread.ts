import { type Remote, wrap } from 'comlink';
import type { Catalog } from '../../api/generated.ts';
import type { LabId } from '../../api/labs.ts';
import { messageOf } from '../../wording/english.ts';
import type { Calls } from './worker.ts';
import workerUrl from './worker.ts?worker&url';

export interface Job<Answer> {
  lab: LabId;
  /** How long the worker may stay silent, in milliseconds. It is asked again while the job runs. */
  patience(): number;
  call(calls: Remote<Calls>): Promise<Answer>;
  loaded?(catalog: Catalog): void;
}

/** The thread that runs a lab. */
export type Threads = (lab: LabId) => Thread;

/** A download on a slow line is not a hung engine. */
const LOADING_PATIENCE = 60_000;
const WATCH_INTERVAL = 50;
const NOT_LOADED = 'The engine could not be loaded. Check your connection.';

interface Started {
  worker: Worker;
  calls: Remote<Calls>;
  catalogs: Map<LabId, Catalog>;
}

/** A worker that takes jobs in turn. It starts with the first, and is replaced if one hangs. */
export class Thread {
  #started?: Started;
  #lastJob: Promise<unknown> = Promise.resolve();

  run<Answer>(job: Job<Answer>): Promise<Answer> {
    return this.#inTurn(async () => {
      const { worker, calls, catalog } = await this.#load(job.lab);
      job.loaded?.(catalog);
      return this.#watch(worker, job.call(calls), job.patience);
    });
  }

  /** Loads a lab ahead of its first job. If that fails, the job tries again and says why. */
  prepare(lab: Promise<LabId>): void {
    void this.#inTurn(async () => this.#load(await lab));
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#lastJob.then(work);
    this.#lastJob = result.catch(() => undefined);
    return result;
  }

  async #load(lab: LabId): Promise<Started & { catalog: Catalog }> {
    this.#started ??= start();
    const { worker, calls, catalogs } = this.#started;
    const catalog = catalogs.get(lab) ?? (await this.#watch(worker, load(calls, lab), () => LOADING_PATIENCE));
    catalogs.set(lab, catalog);
    return { worker, calls, catalogs, catalog };
  }

  /** A running call cannot be cancelled, so giving up on it means ending its worker. The next job starts another. */
  #watch<Result>(worker: Worker, result: Promise<Result>, patience: () => number): Promise<Result> {
    const started = performance.now();
    return new Promise((resolve, reject) => {
      const giveUp = (message: string): void => {
        clearInterval(timer);
        worker.terminate();
        this.#started = undefined;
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

function start(): Started {
  const script = new URL(workerUrl, import.meta.url);
  // A browser refuses a worker from another origin, but lets one of the page's own import it.
  const importer = (): string =>
    URL.createObjectURL(new Blob([`import ${JSON.stringify(script)};`], { type: 'text/javascript' }));
  const worker = new Worker(script.origin === origin ? script : importer(), { type: 'module' });
  return { worker, calls: wrap<Calls>(worker), catalogs: new Map() };
}

function load(calls: Remote<Calls>, lab: LabId): Promise<Catalog> {
  return calls.catalog(lab).catch((error: unknown) => {
    throw new Error(`${NOT_LOADED} (${messageOf(error)})`);
  });
}
