import { html, nothing, type TemplateResult } from 'lit';
import { type IconName, icon } from './icons.ts';

/** Turns the pages of something too long to draw at once. A single page needs none. */
export function pager(
  caption: string,
  page: number,
  pages: number,
  turn: (page: number) => void,
): TemplateResult | typeof nothing {
  if (pages < 2) return nothing;
  const button = (name: IconName, label: string, wanted: number): TemplateResult => {
    const to = Math.max(0, Math.min(pages - 1, wanted));
    return html`
      <button class="button quiet square" aria-label=${label} aria-disabled=${to === page} @click=${() => turn(to)}>${icon(name)}</button>
    `;
  };
  return html`
    <div class="pager">
      <span class="caption">${caption}</span>
      <span>
        ${button('start', 'First page', 0)}${button('back', 'Previous page', page - 1)}
        ${button('forward', 'Next page', page + 1)}${button('end', 'Last page', pages - 1)}
      </span>
    </div>
  `;
}
