import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Span } from '../../api/generated.ts';
import { LABS } from '../../api/labs.ts';
import '../editor/editor.ts';
import type { Editor } from '../editor/editor.ts';
import { Results } from '../engine/results.ts';
import { focusOf, shownSource } from '../setup.ts';
import { icon } from '../ui/icons.ts';
import { listen, tell } from '../ui/intents.ts';
import { prose } from '../ui/prose.ts';
import { styles } from '../ui/styles.ts';
import { Bench } from './bench.ts';
import { finding, remedies } from './finding.ts';
import './grid.ts';
import './lanes.ts';
import { provenanceNote } from './provenance.ts';
import './stepper.ts';
import './sweep.ts';
import { comparing, sweeping } from './threads.ts';
import './variants.ts';
import css from './workbench.css?inline';

/** From this length on, the inspector starts folded. */
const LONG_SOURCE_LINES = 24;

/** The full page's editor, answers and stepper, for any lab. */
@customElement('cutaway-workbench')
export class Workbench extends Bench {
  static override styles = styles(css);

  /** Lay out for a phone. */
  @property({ type: Boolean, reflect: true }) compact = false;
  @state() private caret: number | null = null;
  @query('cutaway-editor') private editor!: Editor;

  protected readonly results = new Results(
    this,
    () => comparing,
    () => sweeping,
  );
  /** The text that the user last typed or pasted, and whether the last answer suggested any runtimes. */
  #typed?: string;
  #wasSuggesting = false;

  constructor() {
    super();
    listen(this, 'caret', (caret) => {
      this.caret = caret;
    });
    listen(this, 'trace', (traceSteps) => this.change({ options: { ...this.setup.options, traceSteps } }));
    listen(this, 'edit', (source) => {
      this.#typed = source;
    });
  }

  override willUpdate(changed: PropertyValues<this>): void {
    super.willUpdate(changed);
    const { step } = this.setup;
    // The inspector follows whichever moved last, the caret or the step.
    if (step !== undefined && step !== (changed.get('setup') ?? this.setup).step) this.caret = null;
  }

  override updated(): void {
    const { lab, source, variant } = this.setup;
    if (this.at) tell(this, 'answered', lab);
    const report = this.marks?.source === source ? this.at?.column.report : undefined;
    if (variant || report?.status !== 'complete') return;
    const runtimes = this.view?.suggestedRuntimes?.(report) ?? [];
    const isNew = runtimes.length > 0 && !this.#wasSuggesting && this.#typed === source;
    this.#wasSuggesting = runtimes.length > 0;
    if (isNew) this.change({ runtimes, focus: runtimes.length - 1 });
  }

  override render(): TemplateResult {
    const { setup, compact, at, failure, results } = this;
    const { catalog, answerWait, sweep, sweepWait } = results;
    const mostSteps = setup.options?.traceSteps
      ? 0
      : (catalog?.options.find(({ id }) => id === 'traceSteps')?.max ?? 0);
    const stale = at && answerWait.isLate ? 'stale' : '';
    return html`
      <div class="bench">
        <div class="source">
          <slot name="title"></slot>
          <cutaway-variants editable .setup=${setup}></cutaway-variants>
          <cutaway-editor
            .source=${shownSource(setup)}
            .language=${LABS[setup.lab].language}
            .marks=${this.marks}
            .litSpan=${this.litSpan}
          ></cutaway-editor>
          ${this.#inspector()}
          <p class="provenance">${icon('info')}<span>${provenanceNote(catalog, setup)}</span></p>
        </div>
        <div class="results">
          <div class="finding ${stale}">
            ${finding(at?.comparison, failure)} ${failure ? remedies(this, failure, setup, () => results.retry()) : nothing}
          </div>
          <slot name="lesson"></slot>
          ${at ? html`<cutaway-sweep class=${sweepWait.isLate && sweep ? 'stale' : ''} ?compact=${compact} .sweep=${sweep} .setup=${setup}></cutaway-sweep>` : nothing}
          ${
            catalog && this.view
              ? html`<cutaway-grid
                  class=${stale}
                  ?compact=${compact}
                  .view=${this.view}
                  .catalog=${catalog}
                  .runtimes=${setup.runtimes}
                  .names=${setup.variant?.names}
                  .columns=${this.columns}
                  .focused=${focusOf(setup)}
                ></cutaway-grid>`
              : nothing
          }
        </div>
        ${at ? html`<cutaway-stepper layout=${compact ? 'phone' : 'desk'} .at=${at} .mostSteps=${mostSteps}></cutaway-stepper>` : nothing}
      </div>
    `;
  }

  protected select(span: Span): void {
    this.editor.select(span);
  }

  #inspector(): TemplateResult | typeof nothing {
    if (!this.at || !this.marks) return nothing;
    const { source } = this.marks;
    const inspection = this.view?.inspect(this.at, { source, caret: this.caret });
    if (!inspection) return nothing;
    return html`
      <details class="inspector" ?open=${!this.compact && source.split('\n', LONG_SOURCE_LINES).length < LONG_SOURCE_LINES}>
        <summary><strong class="clip">${prose(inspection.title)}</strong>${icon('down')}</summary>
        <div data-figure="Inspector">${inspection.body}</div>
      </details>
    `;
  }
}
