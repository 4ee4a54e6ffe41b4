import { html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { type IconName, icon } from '../../ui/icons.ts';
import { styles } from '../../ui/styles.ts';
import css from './legend.css?inline';

export const PROMISE_STATES = { pending: 'pending', fulfilled: 'check', rejected: 'close' } satisfies Record<
  string,
  IconName
>;

@customElement('cutaway-promise-legend')
export class PromiseLegend extends LitElement {
  static override styles = styles(css);

  override render(): TemplateResult {
    return html`
      <ul aria-hidden="true">
        <li><span class="token"></span>yours</li>
        <li><span class="token made"></span>hidden</li>
        ${Object.entries(PROMISE_STATES).map(([state, name]) => html`<li>${icon(name)}${state}</li>`)}
        <li><span class="arrow"></span>this step</li>
      </ul>
    `;
  }
}
