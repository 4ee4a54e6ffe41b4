// What a lab gives the shell. The shell draws the finding, sweep, runtimes, status, diagnostics, reasons and stepper.
import type { Extension } from '@codemirror/state';
import type { TemplateResult } from 'lit';
import type { Column, Comparison } from '../../api/generated.ts';
import type { AnyReport } from '../../api/labs.ts';

export interface LabView<Report extends AnyReport = AnyReport> {
  name: string;
  languageName: string;
  syntax: Extension;
  /** The answer itself. These rows stay side by side on a phone. */
  answerRows: GridRow<Report>[];
  /** Figures for the whole run, below the reason. */
  summaryRows: GridRow<Report>[];
  /** The state after the current step. */
  stateRows(comparison: Comparison<Report>): GridRow<Report>[];
  /** The panel under the editor, for the focused column. */
  inspect(at: Viewpoint<Report>, selection: SourceSelection): Inspection | undefined;
}

export interface GridRow<Report extends AnyReport = AnyReport> {
  label: string;
  caption?: string | TemplateResult;
  /** Draws no rule above, as the row continues the one before. */
  continues?: boolean;
  cell(at: Viewpoint<Report>): unknown;
  /** The row is left out if this holds for every column. `compact` is true on a phone. */
  isEmpty?(at: Viewpoint<Report>, compact: boolean): boolean;
}

/** One column at the stepper's position. */
export interface Viewpoint<Report extends AnyReport = AnyReport> {
  comparison: Comparison<Report>;
  index: number;
  column: Column<Report>;
  /** The stepper's position, as an index into the comparison's rows. */
  row: number;
  /** The last step that the column has taken, or -1. */
  step: number;
  /** It took that step just now, rather than waiting for other columns. */
  moved: boolean;
  /** The source line that the user points at. */
  litLine: number | null;
}

export interface SourceSelection {
  /** The text that the report's spans refer to. */
  source: string;
  caret: number | null;
}

export interface Inspection {
  /** A sentence, with code in backticks. */
  title: string;
  body: TemplateResult;
}
