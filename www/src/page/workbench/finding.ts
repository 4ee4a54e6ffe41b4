import { html, nothing, type TemplateResult } from 'lit';
import { LABS } from '../../api/labs.ts';
import type { Results } from '../engine/results.ts';
import type { Setup } from '../setup.ts';
import { icon } from '../ui/icons.ts';
import { tell } from '../ui/intents.ts';
import { prose } from '../ui/prose.ts';

/** The sentence above everything: what differs, or why there is no answer. */
export function finding(host: HTMLElement, results: Results, setup: Setup): TemplateResult {
  const { answer, failure } = results;
  const sentence = failure ? 'There is no answer.' : (answer?.comparison.finding ?? 'Loading the engine…');
  const unanswered = failure || answer?.comparison.columns.every(({ report }) => report.status !== 'complete');
  return html`
    <h2 class=${unanswered ? 'error' : ''} aria-live="polite" aria-atomic="true">
      ${unanswered ? icon('error') : nothing}<span>${prose(sentence)}</span>
    </h2>
    ${failure ? remedies(host, results, setup) : nothing}
  `;
}

function remedies(host: HTMLElement, results: Results, { lab }: Setup): TemplateResult {
  const reset = (): void => tell(host, 'change', { runtimes: [...LABS[lab].defaultRuntimes], options: undefined });
  return html`
    <div class="failure error" role="alert">
      <p>${results.failure}</p>
      <button class="button" @click=${() => results.retry()}>Try again</button>
      <button class="button" @click=${reset}>Use the default runtimes</button>
    </div>
  `;
}
