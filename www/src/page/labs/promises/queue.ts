import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import type { Job, Queue } from '../../../api/generated.ts';
import { number } from '../../../wording/english.ts';
import { tell } from '../../ui/intents.ts';
import { lights } from '../../ui/lights.ts';
import { rove } from '../../ui/roving.ts';
import { styles } from '../../ui/styles.ts';
import { tokenLabel } from '../../ui/token.ts';
import css from './queue.css?inline';
import type { PromisesAt } from './types.ts';

const MOST_JOBS = 6;

/** The jobs that stand in a queue after the current step, the soonest due first. */
export function waitingJobs({ column, step }: PromisesAt, queue: Queue): Job[] {
  return column.report.detail.jobs
    .filter((job) => job.queue === queue && job.queued <= step && (job.left === null || step < job.left))
    .sort((first, second) => (first.due ?? 0) - (second.due ?? 0));
}

@customElement('cutaway-queue')
export class QueueView extends LitElement {
  static override styles = styles(css);

  @property({ attribute: false }) at!: PromisesAt;
  @property({ attribute: false }) queue: Queue = 'microtasks';

  override render(): TemplateResult {
    if (!this.at.column.report.detail.queues.some(({ queue }) => queue === this.queue)) {
      return html`<p class="muted">not used here</p>`;
    }
    const jobs = waitingJobs(this.at, this.queue);
    if (jobs.length === 0) return html`<p class="muted">empty</p>`;
    return html`
      <ol @keydown=${rove}>
        ${jobs.slice(0, MOST_JOBS).map((job, position) => this.#job(job, position))}
        ${jobs.length > MOST_JOBS ? html`<li class="muted">and ${number(jobs.length - MOST_JOBS)} more</li>` : nothing}
      </ol>
    `;
  }

  #job(job: Job, position: number): TemplateResult {
    const { hidden, span, left, queued, due } = job;
    return html`
      <li>
        <button
          class=${classMap({ token: true, made: hidden, lit: span.line === this.at.litLine })}
          tabindex=${position ? -1 : 0}
          title=${left === null ? 'Go to the step that queued this' : 'Go to the step that takes this off the queue'}
          ${lights(span)}
          @click=${() => tell(this, 'visit', { column: this.at.index, step: left ?? queued })}
        >
          ${tokenLabel(job)}${due === null ? nothing : html`<span class="caption">at ${number(Math.round(due))} ms</span>`}
        </button>
      </li>
    `;
  }
}
