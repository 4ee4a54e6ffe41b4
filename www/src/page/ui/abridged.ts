import { html, type TemplateResult } from 'lit';
import { number } from '../../wording/english.ts';

/** The first items of a list, with the rest folded away. */
export function abridged(items: TemplateResult[], most: number): TemplateResult {
  if (items.length <= most + 1) return html`${items}`;
  return html`
    ${items.slice(0, most)}
    <details><summary class="link">${number(items.length - most)} more</summary>${items.slice(most)}</details>
  `;
}
