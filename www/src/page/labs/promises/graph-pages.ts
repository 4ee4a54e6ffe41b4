// Joins the columns' promises into one graph, by key, and cuts it into pages small enough to read.
import type { Comparison } from '../../../api/generated.ts';
import type { Link, Shape } from './graph-layout.ts';
import type { PromisesAt, PromisesReport } from './types.ts';

/** A graph up to this size is drawn whole. */
const WHOLE_NODES = 14;
const PAGE_NODES = 9;
/** How many promises from other pages a page adds, because they are linked to its own. */
const BORROWED_NODES = 3;

/** `columns` is a set, with one bit for each column that has the node or link. */
export interface JoinedGraph {
  nodes: Map<string, { label: string; columns: number }>;
  /** In an order that keeps each column's order of creation. */
  keys: string[];
  links: { from: string; to: string; columns: number }[];
}

const joined = new WeakMap<Comparison<PromisesReport>, JoinedGraph>();

export function joinedGraph(comparison: Comparison<PromisesReport>): JoinedGraph {
  const graph = joined.get(comparison) ?? join(comparison);
  joined.set(comparison, graph);
  return graph;
}

function join({ columns }: Comparison<PromisesReport>): JoinedGraph {
  const nodes: JoinedGraph['nodes'] = new Map();
  const links = new Map<string, JoinedGraph['links'][number]>();
  // A linked list, so that a promise that only a later column has goes right after the one made before it.
  const after = new Map<string | null, string | undefined>();
  for (const [index, { report }] of columns.entries()) {
    const { promises, edges } = report.detail;
    let previous: string | null = null;
    for (const { key, label } of promises) {
      const known = nodes.get(key);
      if (!known) after.set(key, after.get(previous)).set(previous, key);
      const longest = known && known.label.length > label.length ? known.label : label;
      nodes.set(key, { label: longest, columns: (known?.columns ?? 0) | (1 << index) });
      previous = key;
    }
    for (const edge of edges) {
      const [from, to] = [promises[edge.from]?.key, promises[edge.to]?.key];
      if (from === undefined || to === undefined || from === to) continue;
      const key = linkKey(from, to);
      links.set(key, { from, to, columns: (links.get(key)?.columns ?? 0) | (1 << index) });
    }
  }
  const keys: string[] = [];
  for (let key = after.get(null); key !== undefined; key = after.get(key)) keys.push(key);
  return { nodes, keys, links: [...links.values()] };
}

export function linkKey(from: string, to: string): string {
  return `${from}\n${to}`;
}

export function pageCount({ keys }: JoinedGraph): number {
  return keys.length <= WHOLE_NODES ? 1 : Math.ceil(keys.length / PAGE_NODES);
}

/** The page with the promise that the column made or settled last. */
export function activePage(graph: JoinedGraph, { column, step }: PromisesAt): number {
  if (pageCount(graph) === 1) return 0;
  let latest = { key: graph.keys[0] ?? '', step: -1 };
  for (const { key, created, settled } of column.report.detail.promises) {
    const touched = settled && settled.step <= step ? settled.step : created;
    if (touched <= step && touched >= latest.step) latest = { key, step: touched };
  }
  return Math.floor(graph.keys.indexOf(latest.key) / PAGE_NODES);
}

export function pageShape(graph: JoinedGraph, page: number): Shape {
  const own = new Set(
    pageCount(graph) === 1 ? graph.keys : graph.keys.slice(page * PAGE_NODES, (page + 1) * PAGE_NODES),
  );
  const touching = graph.links.filter(({ from, to }) => own.has(from) || own.has(to));
  const neighbours = new Set(touching.flatMap(({ from, to }) => [from, to]).filter((key) => !own.has(key)));
  const keys = [...[...neighbours].slice(0, BORROWED_NODES), ...own];
  const links = touching.filter(({ from, to }) => keys.includes(from) && keys.includes(to));
  const has = (from: string, to: string): boolean => links.some((link) => link.from === from && link.to === to);

  return {
    keys,
    labels: keys.map((key) => graph.nodes.get(key)?.label ?? ''),
    links: links.map(({ from, to, columns }): Link => {
      const isSkipped = (key: string): boolean => ((graph.nodes.get(key)?.columns ?? 0) & columns) === 0;
      const through = keys.findIndex((key) => isSkipped(key) && has(from, key) && has(key, to));
      return { from: keys.indexOf(from), to: keys.indexOf(to), through: through < 0 ? undefined : through };
    }),
  };
}
