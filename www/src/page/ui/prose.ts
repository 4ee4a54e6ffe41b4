import { html, type TemplateResult } from 'lit';

/** A sentence from a report. Backticks mark code, and every part stays text. */
export function prose(sentence: string): (string | TemplateResult)[] {
  return sentence.split(/`([^`]*)`/).map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
}
