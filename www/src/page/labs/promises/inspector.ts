import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { AwaitRecord } from '../../../api/generated.ts';
import { count, number } from '../../../wording/english.ts';
import { tell } from '../../ui/intents.ts';
import { lights } from '../../ui/lights.ts';
import { prose } from '../../ui/prose.ts';
import { styles } from '../../ui/styles.ts';
import type { Inspection, SourceSelection } from '../view.ts';
import css from './inspector.css?inline';
import type { PromisesAt } from './types.ts';

const MOST_STEPS = 8;

/** Explains the `await` under the caret, or else the one that the current step has most to do with. */
export function inspectAwait(at: PromisesAt, { source, caret }: SourceSelection): Inspection | undefined {
  const { awaits } = at.column.report.detail;
  const pointedAt = awaits.filter(({ span }) => caret !== null && span.start <= caret && caret <= span.end);
  const candidates = pointedAt.length > 0 ? pointedAt : awaits;
  const record =
    candidates.find(({ steps }) => steps.includes(at.step)) ??
    candidates.findLast(({ step }) => step <= at.step) ??
    candidates[0];
  if (!record) return undefined;
  const code = source.slice(record.span.start, record.span.end).slice(0, 80).replaceAll('`', "'");
  return {
    title: `What ${at.column.title} makes of \`${code}\``,
    body: html`<cutaway-await .at=${at} .record=${record}></cutaway-await>`,
  };
}

@customElement('cutaway-await')
export class AwaitView extends LitElement {
  static override styles = styles(css);

  @property({ attribute: false }) at!: PromisesAt;
  @property({ attribute: false }) record!: AwaitRecord;

  override render(): TemplateResult {
    const { expansion, reason, steps, ticks, span } = this.record;
    const code = expansion
      .split(/\b(wrapper|throwaway)\b/)
      .map((part, index) => (index % 2 ? html`<strong>${part}</strong>` : part));
    const cost = ticks === null ? 'It does not resume within the trace.' : `It takes ${count(ticks, 'microtask')}:`;
    return html`
      <pre ${lights(span)}><code>${code}</code></pre>
      <p>${prose(reason)} <span class="muted">${cost}</span></p>
      <ol>
        ${steps.length > MOST_STEPS ? html`<li class="muted">${number(steps.length - MOST_STEPS)} earlier ones, then</li>` : nothing}
        ${steps.slice(-MOST_STEPS).map((step) => this.#step(step))}
      </ol>
    `;
  }

  #step(index: number): TemplateResult {
    const { column, step: current } = this.at;
    const step = column.report.trace[index];
    return html`
      <li>
        <button aria-current=${index === current ? 'step' : 'false'} @click=${() => tell(this, 'visit', { column: this.at.index, step: index })}>
          <strong>${step?.turn}</strong><span>${prose(step?.reason ?? '')}</span>
        </button>
      </li>
    `;
  }
}
