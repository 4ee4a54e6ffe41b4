import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { encodeLink } from '../../api/link.ts';
import { count, messageOf } from '../../wording/english.ts';
import type { Setup } from '../setup.ts';
import { styles } from '../ui/styles.ts';
import css from './share.css?inline';

/** Chat programs and mail start to cut addresses at about this length. */
const LONG_LINK = 4000;

@customElement('cutaway-share')
export class Share extends LitElement {
  static override styles = styles(css);

  @state() private link = '';
  @state() private outcome = '';

  /** Makes the link, and copies it. */
  async share(setup: Setup): Promise<void> {
    this.link = '';
    this.outcome = '';
    try {
      this.link = new URL(`#${await encodeLink(setup)}`, location.href).href;
      await this.#copy();
    } catch (error) {
      this.outcome = messageOf(error);
    }
  }

  override render(): TemplateResult {
    const { link } = this;
    return html`
      <p role="status"><strong>${this.outcome}</strong></p>
      <div class="field" ?hidden=${!link}>
        <input readonly aria-label="Link" .value=${link} @focus=${(event: Event) => (event.target as HTMLInputElement).select()} />
        <button class="button" @click=${this.#copy}>Copy</button>
      </div>
      <p class="muted">The snippet, the runtimes and the step are all in the link. Nothing is sent to a server.</p>
      ${link.length > LONG_LINK ? html`<p>At ${count(link.length, 'character')}, some programs may cut it off.</p>` : nothing}
    `;
  }

  async #copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.link);
      this.outcome = 'The link is copied.';
    } catch {
      this.outcome = 'The browser did not allow copying. Copy the link from here.';
    }
  }
}
