// The menu of examples and drafts.
import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../ui/icons.ts';
import { prose } from '../ui/prose.ts';
import { blank, type Desk } from './desk.ts';
import { type Draft, listDrafts, type Open } from './drafts.ts';
import { examplesOf } from './examples.ts';

export function library(desk: Desk, { setup, draftId }: Open): TemplateResult {
  const entry = (open: Open, current: boolean, title: unknown, caption: unknown): TemplateResult => html`
    <button class="entry" popovertarget="library" popovertargetaction="hide" aria-current=${current} @click=${() => desk.show(open)}>
      <strong class="clip">${title}</strong><span class="muted">${caption}</span>
    </button>
  `;
  const draftEntry = (draft: Draft): TemplateResult => html`
    <li>
      ${entry({ setup: draft.setup, draftId: draft.id }, draft.id === draftId, html`<code>${firstLine(draft)}</code>`, savedAt(draft))}
      <button class="button quiet square" aria-label="Delete the draft ${firstLine(draft)}" @click=${() => desk.discard(draft)}>
        ${icon('remove')}
      </button>
    </li>
  `;
  const drafts = listDrafts().filter((draft) => draft.setup.lab === setup.lab);

  return html`
    <div class="heading">
      <h2>${drafts.length > 0 ? 'Your drafts' : 'Examples'}</h2>
      <button class="link" popovertarget="library" popovertargetaction="hide" @click=${() => desk.show({ setup: blank(setup.lab) })}>
        New snippet
      </button>
    </div>
    ${drafts.length > 0 ? html`<ul class="drafts">${drafts.map(draftEntry)}</ul><div class="heading"><h2>Examples</h2></div>` : nothing}
    <ul>
      ${examplesOf(setup.lab).map(
        (example) =>
          html`<li>${entry({ setup: example.setup }, !draftId && example.setup.source === setup.source, prose(example.title), prose(example.question))}</li>`,
      )}
    </ul>
  `;
}

function firstLine({ setup }: Draft): string {
  return setup.source.trimStart().slice(0, 60).split('\n')[0] ?? '';
}

function savedAt(draft: Draft): string {
  return new Date(draft.savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}
