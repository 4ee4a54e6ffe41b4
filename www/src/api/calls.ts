import { crashComparison, crashReport, isWrongCall } from './crash.ts';
import { type Edge, engineOf } from './engines.ts';
import type { Catalog, Comparison, Sweep } from './generated.ts';
import { assertLab, type LabId, type Reports } from './labs.ts';
import { columnRuntimes, isVariant, sourcesOf, type Variant } from './variant.ts';

export interface Snippet<Id extends LabId = LabId> {
  lab: Id;
  source: string;
  options?: Record<string, unknown>;
}

export interface RunRequest<Id extends LabId = LabId> extends Snippet<Id> {
  /** An id, then toggles: `node26+hooks`. */
  runtime: string;
}

export interface CompareRequest<Id extends LabId = LabId> extends Snippet<Id> {
  runtimes: string[];
  /** With a second snippet, each runtime gets two columns. */
  variant?: Variant;
}

export interface SweepRequest<Id extends LabId = LabId> extends Snippet<Id> {
  /** Every runtime runs with this one's toggles. */
  like?: string;
}

/** The runtimes, toggles and options of a lab. */
export async function catalog(lab: LabId): Promise<Catalog> {
  assertLab(lab);
  return JSON.parse((await engineOf(lab).load()).catalog(lab));
}

/** What one runtime does with a snippet. Rejects only on a wrong call, whatever the snippet. */
export async function run<Id extends LabId>(request: RunRequest<Id>): Promise<Reports[Id]> {
  const { lab, source } = request;
  const runtime = spelling(request.runtime);
  return ask(
    request,
    (edge, options) => edge.run(lab, source, runtime, options),
    (error) => crashReport(lab, runtime, error),
  );
}

/** Several runtimes side by side, with one sentence on what differs. */
export async function compare<Id extends LabId>(request: CompareRequest<Id>): Promise<Comparison<Reports[Id]>> {
  const { lab, source } = request;
  if (!Array.isArray(request.runtimes) || request.runtimes.length === 0) {
    throw new TypeError('"runtimes" must be an array of one or more runtimes.');
  }
  const runtimes = Array.from(request.runtimes, spelling);
  const { variant } = request;
  if (variant !== undefined && !isVariant(variant)) {
    throw new TypeError('"variant" must have a string "source" and two strings as "names".');
  }
  return ask(
    request,
    (edge, options) => edge.compare(lab, sourcesOf({ source, variant }), variant?.names ?? [''], runtimes, options),
    (error) => crashComparison(lab, columnRuntimes({ runtimes, variant }), error),
  );
}

/** Every runtime of the lab, in groups that answer alike. There are no groups if the engine crashed. */
export async function sweep(request: SweepRequest): Promise<Sweep> {
  const { lab, source } = request;
  const like = spelling(request.like ?? (await catalog(lab)).runtimes[0]?.id);
  return ask(
    request,
    (edge, options) => edge.sweep(lab, source, like, options),
    () => ({ groups: [] }),
  );
}

/** Anything but a string becomes a name that the engine refuses, with a list of the valid ones. */
function spelling(runtime: unknown): string {
  return typeof runtime === 'string' ? runtime : String(JSON.stringify(runtime));
}

async function ask<Answer>(
  { lab, source, options }: Snippet,
  call: (edge: Edge, options: string[]) => string,
  afterCrash: (error: unknown) => Answer,
): Promise<Answer> {
  assertLab(lab);
  if (typeof source !== 'string') throw new TypeError('"source" must be a string.');
  const json = JSON.stringify(options ?? {});
  if (!json?.startsWith('{')) throw new TypeError('"options" must be an object.');
  const given = Object.entries(JSON.parse(json)).flatMap(([name, value]) => [name, JSON.stringify(value)]);

  const edge = await engineOf(lab).load();
  try {
    return JSON.parse(call(edge, given));
  } catch (error) {
    if (isWrongCall(error)) throw error;
    // A trap unwinds nothing, so the instance's stack and heap can no longer be trusted.
    edge.__wbg_reset_state();
    return afterCrash(error);
  }
}
