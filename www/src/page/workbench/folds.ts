// Folds the stepper's rows into the cells of its lanes, so that a long turn or loop takes one cell.
import type { Comparison } from '../../api/generated.ts';
import type { AnyReport } from '../../api/labs.ts';
import { stepAt } from './position.ts';

export interface Fold {
  first: number;
  last: number;
  /** The rows repeat, rather than share one turn. */
  loop?: boolean;
}

const LONGEST_ROUND = 12;
const FEWEST_ROUNDS = 3;
const FEWEST_LOOP_ROWS = 8;

export function foldRows(comparison: Comparison<AnyReport>): Fold[] {
  const { rows, columns, firstDifference } = comparison;
  // Labels carry counters (`then 12`), which must not hide that a loop repeats.
  const shapes = rows.map((_, row) =>
    columns.map((_, column) => stepAt(comparison, row, column)?.label.replace(/\d+/g, '')).join('\n'),
  );
  const folds: Fold[] = [];
  for (let first = 0; first < rows.length; ) {
    // The first difference always has a cell to itself.
    const end =
      firstDifference === null || first > firstDifference ? rows.length : Math.max(firstDifference, first + 1);
    const turn = runLength(first, end, (row) => rows[row]?.turn === rows[first]?.turn);
    const fold = (turn === 1 && findLoop(shapes, first, end)) || { first, last: first + turn - 1 };
    folds.push(fold);
    first = fold.last + 1;
  }
  return folds;
}

function findLoop(shapes: string[], first: number, end: number): Fold | undefined {
  for (let period = 1; period <= LONGEST_ROUND; period++) {
    const repeated = runLength(first + period, end, (row) => shapes[row] === shapes[row - period]);
    const rounds = 1 + Math.floor(repeated / period);
    if (rounds >= FEWEST_ROUNDS && rounds * period >= FEWEST_LOOP_ROWS)
      return { first, last: first + rounds * period - 1, loop: true };
  }
  return undefined;
}

function runLength(start: number, end: number, holds: (row: number) => boolean): number {
  let row = start;
  while (row < end && holds(row)) row++;
  return row - start;
}
