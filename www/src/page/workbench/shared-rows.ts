// The rows that every lab has.
import { html, nothing, type TemplateResult } from 'lit';
import { STATUS_LABELS } from '../../wording/report.ts';
import type { GridRow, Viewpoint } from '../labs/view.ts';
import { abridged } from '../ui/abridged.ts';
import { icon } from '../ui/icons.ts';
import { lights } from '../ui/lights.ts';
import { prose } from '../ui/prose.ts';
import { tokenLabel } from '../ui/token.ts';
import { idleness } from './position.ts';

const MOST_NOTES = 4;

export const statusRow: GridRow = {
  label: 'Status',
  isEmpty: ({ column }) => column.report.status === 'complete',
  cell: ({ column: { report } }) =>
    report.status === 'complete'
      ? html`<span class="muted">Full answer</span>`
      : html`<p class="status error">${icon('error')} ${STATUS_LABELS[report.status]}</p>`,
};

export const whyRow: GridRow = {
  label: 'Why',
  isEmpty: ({ column }) => column.why === null,
  cell: ({ column: { why, whySpan } }) => (why === null ? nothing : html`<p ${lights(whySpan)}>${prose(why)}</p>`),
};

export const justRanRow: GridRow = { label: 'Just ran', cell: justRan };

function justRan({ column: { title, report }, step: index, moved, comparison, row }: Viewpoint): TemplateResult {
  const step = report.trace[index];
  if (!moved || !step) return html`<p class="ran muted">${title} ${idleness(report, index).phrase}.</p>`;
  const notes = step.notes.map(({ span, text }) => html`<p class="note" ${lights(span)}>${prose(text)}</p>`);
  return html`
    <div class="ran">
      <p class="what">
        <span class="token ${step.hidden ? 'made' : ''}" ${lights(step.span)}>${tokenLabel(step)}</span>
        <span class="caption">${step.turn === comparison.rows[row]?.turn ? '' : `${step.turn}, `}line ${step.span.line}</span>
      </p>
      <p>${prose(step.reason)}</p>
      ${abridged(notes, MOST_NOTES)}
    </div>
  `;
}
