import { html, nothing, type TemplateResult } from 'lit';
import { sign } from './icons.ts';
import { prose } from './prose.ts';

/** The inside of a `.token` for a step or a job. */
export function tokenLabel({ label, hidden }: { label: string; hidden: boolean }): TemplateResult {
  return html`${hidden ? sign('extra') : nothing}<span class="clip">${prose(label)}</span>`;
}
