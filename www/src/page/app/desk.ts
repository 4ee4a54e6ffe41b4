import type { ReactiveControllerHost } from 'lit';
import type { LabId } from '../../api/labs.ts';
import { LinkError } from '../../api/link-error.ts';
import { sourcesOf } from '../../api/variant.ts';
import { messageOf } from '../../wording/english.ts';
import { focusOf, hasSameText, type Setup } from '../setup.ts';
import { type Draft, deleteDraft, type Open, readDraft, writeDraft, writeOpen } from './drafts.ts';
import type { Example } from './examples.ts';
import { firstOpen, lastOpen, openAt } from './opening.ts';

export interface Notice {
  severity: 'error' | 'info';
  text: string;
  remedy?: { label: string; act(): void };
}

/**
 * What is open, and where it came from. A link or an example is only borrowed: it becomes a draft of its own at the
 * first edit, so opening one never touches the user's text.
 */
export class Desk {
  open?: Open;
  notice?: Notice;
  readonly #host: ReactiveControllerHost;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  async followAddress(): Promise<void> {
    const { hash } = location;
    try {
      const open = await openAt(hash);
      if (hash !== location.hash) return;
      this.open = open;
      this.notify(undefined);
    } catch (error) {
      this.open ??= lastOpen();
      const cause = error instanceof LinkError ? error.message : `This link cannot be opened. ${messageOf(error)}`;
      const instead = this.open.draftId ? 'Below is your own draft, untouched.' : 'The snippet below is not from it.';
      this.notify({ severity: 'error', text: `${cause} ${instead}` });
    }
  }

  show(open: Open): void {
    this.notice = undefined;
    this.#settle(open);
  }

  showExample({ setup, hash }: Example): void {
    this.show({ setup });
    history.replaceState(null, '', hash);
  }

  /** Opens the newest draft of another lab, or else its first example. */
  enter(lab: LabId): void {
    if (lab !== this.open?.setup.lab) this.show(firstOpen(lab));
  }

  change(change: Partial<Setup>): void {
    if (!this.open) return;
    const before = this.open.setup;
    const setup = { ...before, ...change };
    const edited = !hasSameText(setup, before);
    if (!edited && setup.runtimes === before.runtimes && setup.options === before.options) {
      // Stepping is too frequent to store each time. `keep` runs when the page is left.
      this.open = { ...this.open, setup };
      this.#host.requestUpdate();
      return;
    }
    if (this.notice?.severity === 'error') this.notice = undefined;
    const { draftId } = this.open;
    this.#settle({ setup, draftId: edited || draftId ? this.#save(setup, before, draftId) : undefined });
  }

  removeVariant(index: number): void {
    if (!this.open) return;
    const before = this.open;
    const { setup } = before;
    const source = sourcesOf(setup)[1 - index];
    this.change({ source, variant: undefined, focus: Math.floor(focusOf(setup) / 2), step: undefined });
    // The old text comes back as a draft of its own, beside whatever has been typed since.
    const act = (): void => this.show({ setup, draftId: this.#save(setup, setup, before.draftId) });
    this.notify({ severity: 'info', text: 'The variant is removed.', remedy: { label: 'Undo', act } });
  }

  /** Lets a reload come back to the same step. */
  keep(): void {
    if (this.open && !location.hash) writeOpen(this.open);
  }

  discard(draft: Draft): void {
    deleteDraft(draft.id);
    const undo = (): void => {
      writeDraft(draft);
      this.show({ setup: draft.setup, draftId: draft.id });
    };
    if (this.open?.draftId === draft.id) this.#settle(firstOpen(draft.setup.lab));
    this.notify({ severity: 'info', text: 'The draft is deleted.', remedy: { label: 'Undo', act: undo } });
  }

  notify(notice: Notice | undefined): void {
    this.notice = notice;
    this.#host.requestUpdate();
  }

  #save(setup: Setup, previous: Setup, draftId: string | undefined): string {
    // If another tab has changed this draft meanwhile, both texts are kept.
    const stored = draftId === undefined ? undefined : readDraft(draftId);
    const continues = draftId !== undefined && (!stored || hasSameText(stored.setup, previous));
    const id = continues ? draftId : crypto.getRandomValues(new Uint32Array(2)).join('-');
    if (sourcesOf(setup).every((source) => source.trim() === '')) deleteDraft(id);
    else if (!writeDraft({ id, savedAt: Date.now(), setup })) {
      this.notice = {
        severity: 'error',
        text: 'This browser is not keeping your draft: its storage is full or blocked. Share makes a link to keep.',
      };
    }
    return id;
  }

  #settle(open: Open): void {
    this.open = open;
    // The address no longer says what is on the page, and a reload must not go back to it.
    if (location.hash) history.replaceState(null, '', location.pathname + location.search);
    this.keep();
    this.#host.requestUpdate();
  }
}
