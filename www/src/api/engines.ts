// One wasm module per language, each loaded on first use.
import { LABS, type LabId, type Language } from './labs.ts';

/** What wasm-bindgen generates for `crate/wasm`. Each call answers with JSON. */
export interface Edge {
  default(options: { module_or_path: Response }): Promise<unknown>;
  initSync(options: { module: WebAssembly.Module }): unknown;
  catalog(lab: string): string;
  run(lab: string, source: string, runtime: string, options: string[]): string;
  compare(lab: string, sources: string[], names: string[], runtimes: string[], options: string[]): string;
  sweep(lab: string, source: string, like: string, options: string[]): string;
  __wbg_reset_state(): void;
}

export interface Engine {
  load(): Promise<Edge>;
  wasm: URL;
}

// Bundlers find the files by these literal paths.
const ENGINES: Record<Language, Engine> = {
  JS: onDemand(() => import('../../wasm/javascript.js'), new URL('../../wasm/javascript_bg.wasm', import.meta.url)),
  'C#': onDemand(() => import('../../wasm/csharp.js'), new URL('../../wasm/csharp_bg.wasm', import.meta.url)),
  Ruby: onDemand(() => import('../../wasm/ruby.js'), new URL('../../wasm/ruby_bg.wasm', import.meta.url)),
};

export function engineOf(lab: LabId): Engine {
  return ENGINES[LABS[lab].language];
}

function onDemand(importGlue: () => Promise<Edge>, wasm: URL): Engine {
  let loading: Promise<Edge> | undefined;
  const start = async (): Promise<Edge> => {
    if (wasm.protocol === 'file:') {
      // Node's `fetch` does not read files, and a static import of `node:fs` would break a browser's bundle.
      const bytes = process.getBuiltinModule('node:fs').readFileSync(wasm);
      const [module, edge] = await Promise.all([WebAssembly.compile(bytes), importGlue()]);
      edge.initSync({ module });
      return edge;
    }
    const [response, edge] = await Promise.all([fetch(wasm), importGlue()]);
    await edge.default({ module_or_path: response });
    return edge;
  };
  const load = (): Promise<Edge> => {
    loading ??= start().catch((error: unknown) => {
      // A failed download must not spoil later calls.
      loading = undefined;
      throw error;
    });
    return loading;
  };
  return { load, wasm };
}
