// The menu of examples and drafts.
import { html, nothing, type TemplateResult } from 'lit';
import { LABS, type LabId } from '../../api/labs.ts';
import { hasSameText } from '../setup.ts';
import { icon } from '../ui/icons.ts';
import { prose } from '../ui/prose.ts';
import type { Desk } from './desk.ts';
import { type Draft, listDrafts, type Open } from './drafts.ts';
import { examplesOf } from './examples.ts';
import { canWorkOffline, keepOffline } from './offline.ts';
import { blank } from './opening.ts';

export function library(desk: Desk, { setup, draftId }: Open): TemplateResult {
  const entry = (show: () => void, current: boolean, title: unknown, caption: unknown): TemplateResult => html`
    <button class="entry" popovertarget="library" popovertargetaction="hide" aria-current=${current} @click=${show}>
      <strong class="clip">${title}</strong><span class="muted">${caption}</span>
    </button>
  `;
  const draftEntry = (draft: Draft): TemplateResult => html`
    <li>
      ${entry(() => desk.show({ setup: draft.setup, draftId: draft.id }), draft.id === draftId, html`<code>${firstLine(draft)}</code>`, savedAt(draft))}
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
          html`<li>${entry(() => desk.showExample(example), !draftId && hasSameText(example.setup, setup), prose(example.title), prose(example.question))}</li>`,
      )}
    </ul>
    ${
      canWorkOffline
        ? html`<button class="button offline" popovertarget="library" popovertargetaction="hide" @click=${() => fetchAll(desk)}>
            ${icon('export')} Make all labs work offline
          </button>`
        : nothing
    }
  `;
}

async function fetchAll(desk: Desk): Promise<void> {
  desk.notify({ severity: 'info', text: 'Fetching every lab…' });
  try {
    await keepOffline(Object.keys(LABS) as LabId[]);
    desk.notify({ severity: 'info', text: 'Every lab now works offline in this browser.' });
  } catch {
    desk.notify({ severity: 'error', text: 'Not every lab could be fetched and kept. Check your connection.' });
  }
}

function firstLine({ setup }: Draft): string {
  return setup.source.trimStart().slice(0, 60).split('\n')[0] ?? '';
}

function savedAt(draft: Draft): string {
  return new Date(draft.savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}
