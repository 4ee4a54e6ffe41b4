// Places a small graph within a column's width. All columns share the result, so a promise has one place.
import { Graph, layout, type Point } from '@dagrejs/dagre';

export interface Shape {
  keys: string[];
  labels: string[];
  links: Link[];
}

/** Nodes go by their index in `keys`. */
export interface Link {
  from: number;
  to: number;
  /** A node that other columns have in between. The arrow crosses its empty place, which shows what is skipped. */
  through?: number;
}

export interface Box extends Point {
  width: number;
}

export interface Layout {
  width: number;
  height: number;
  /** By node: its top left corner, and its width. */
  boxes: Map<number, Box>;
  /** By link: an SVG path. */
  paths: Map<number, string>;
}

const NODE_HEIGHT = 24;
const GAP = 10;
const RANK_GAP = 20;
const PART_GAP = 16;
const MOST_CACHED = 64;

// Most keystrokes leave the graph's shape alone, and laying it out is the dearest part of a frame.
const cache = new Map<string, Layout>();

export function layOut(shape: Shape, room: number): Layout {
  const signature = JSON.stringify([shape.labels.map(nodeWidth), shape.links, room]);
  if (cache.size > MOST_CACHED) cache.clear();
  const placed = cache.get(signature) ?? pack(shape, room);
  cache.set(signature, placed);
  return placed;
}

/** Near enough for Inter at 11 px, without waiting for the font. A label that is wider after all ends in an ellipsis. */
function nodeWidth(label: string): number {
  const width = (character: string): number => {
    if (/[ijlftr()[\].,' ]/.test(character)) return 4.2;
    return /[mwA-Z]/.test(character) ? 9.4 : character > '~' ? 11.5 : 6.9;
  };
  return Math.min(132, Math.ceil([...label].reduce((sum, character) => sum + width(character), 28)));
}

/** Sets the connected parts on shelves, left to right. */
function pack(shape: Shape, room: number): Layout {
  const whole: Layout = { width: 0, height: 0, boxes: new Map(), paths: new Map() };
  let corner: Point = { x: 0, y: 0 };
  for (const nodes of connectedParts(shape)) {
    const across = arrange(shape, nodes, 'LR');
    const down = across.width > room ? arrange(shape, nodes, 'TB') : across;
    const part = down.width < across.width ? down : across;
    if (corner.x > 0 && corner.x + part.width > room) corner = { x: 0, y: whole.height + PART_GAP };
    part.drawInto(whole, corner);
    whole.width = Math.max(whole.width, corner.x + part.width);
    whole.height = Math.max(whole.height, corner.y + part.height);
    corner = { x: corner.x + part.width + PART_GAP, y: corner.y };
  }
  return whole;
}

function connectedParts({ keys, links }: Shape): number[][] {
  let parts = keys.map((_, node) => [node]);
  for (const { from, to } of links) {
    const touched = parts.filter((part) => part.includes(from) || part.includes(to));
    parts = parts.flatMap((part) => (part === touched[0] ? [touched.flat()] : touched.includes(part) ? [] : [part]));
  }
  return parts.map((part) => part.sort((first, second) => first - second));
}

interface Part {
  width: number;
  height: number;
  drawInto(whole: Layout, corner: Point): void;
}

function arrange({ labels, links }: Shape, nodes: number[], rankdir: 'LR' | 'TB'): Part {
  const graph = new Graph().setGraph({ rankdir, align: 'UL', nodesep: GAP, edgesep: GAP, ranksep: RANK_GAP });
  const own = [...links.entries()].filter(([, { from }]) => nodes.includes(from));
  for (const node of nodes) graph.setNode(`${node}`, { width: nodeWidth(labels[node] ?? ''), height: NODE_HEIGHT });
  for (const [, { from, to, through }] of own) if (through === undefined) graph.setEdge(`${from}`, `${to}`, {});
  layout(graph);

  const [along, size] = rankdir === 'LR' ? (['x', 'width'] as const) : (['y', 'height'] as const);
  // Dagre also puts a point in each gap between ranks. Only those within a rank steer round other nodes.
  const bends = (from: number, to: number): Point[] =>
    (graph.edge(`${from}`, `${to}`)?.points ?? []).slice(1, -1).filter((_: Point, index: number) => index % 2);
  const route = ({ from, to, through }: Link): Point[] => {
    const [start, end] = [graph.node(`${from}`), graph.node(`${to}`)];
    const way = Math.sign(end[along] - start[along]) / 2;
    return [
      { ...start, [along]: start[along] + way * start[size] },
      ...(through === undefined
        ? bends(from, to)
        : [...bends(from, through), graph.node(`${through}`), ...bends(through, to)]),
      { ...end, [along]: end[along] - way * end[size] },
    ];
  };
  const drawInto = (whole: Layout, corner: Point): void => {
    const shift = ({ x, y }: Point): Point => ({ x: corner.x + x, y: corner.y + y });
    for (const node of nodes) {
      const { x, y, width } = graph.node(`${node}`);
      whole.boxes.set(node, { ...shift({ x: x - width / 2, y: y - NODE_HEIGHT / 2 }), width });
    }
    for (const [index, link] of own) whole.paths.set(index, curve(route(link).map(shift), along));
  };
  const { width = 0, height = 0 } = graph.graph();
  return { width, height, drawInto };
}

/** A path that runs along one axis, and changes lane just after its start and just before each later point. */
function curve(points: Point[], along: 'x' | 'y'): string {
  const text = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const segments = points.map((point, index) => {
    const previous = points[index - 1];
    if (!previous) return `M${text(point)}`;
    const distance = point[along] - previous[along];
    const swerve = Math.sign(distance) * Math.min(Math.abs(distance), RANK_GAP);
    const start = index === 1 ? previous[along] : point[along] - swerve;
    const at = (base: Point, share: number): string => text({ ...base, [along]: start + share * swerve });
    return `L${at(previous, 0)} C${at(previous, 0.5)} ${at(point, 0.2)} ${at(point, 0.8)} L${text(point)}`;
  });
  return segments.join(' ');
}
