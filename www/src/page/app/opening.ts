// What the page opens on.
import { LABS, type LabId } from '../../api/labs.ts';
import { decodeLink } from '../../api/link.ts';
import { type Setup, setupOf } from '../setup.ts';
import { listDrafts, type Open, readOpen } from './drafts.ts';
import { examplesOf } from './examples.ts';

const FIRST_LAB: LabId = 'promises';

/** The address's link if it has one, and otherwise what the user had last. */
export async function openAt(hash: string): Promise<Open> {
  return hash ? { setup: await setupAt(hash) } : lastOpen();
}

/** A link's state, an example by its name, or a lab's first. */
async function setupAt(hash: string): Promise<Setup> {
  const lab = (Object.keys(LABS) as LabId[]).find((lab) => `${hash}/`.startsWith(`#${lab}/`));
  if (!lab) return setupOf(await decodeLink(hash));
  const example = examplesOf(lab).find((example) => hash === example.hash || hash === `#${lab}`);
  if (!example) throw new Error(`The ${lab} lab has no example of that name.`);
  return example.setup;
}

export function lastOpen(): Open {
  return readOpen() ?? firstOpen();
}

/** The newest draft, or for a newcomer the first example. */
export function firstOpen(lab?: LabId): Open {
  const draft = listDrafts().find(({ setup }) => setup.lab === (lab ?? setup.lab));
  if (draft) return { setup: draft.setup, draftId: draft.id };
  return { setup: examplesOf(lab ?? FIRST_LAB)[0]?.setup ?? blank(lab ?? FIRST_LAB) };
}

export function blank(lab: LabId): Setup {
  return { lab, source: '', runtimes: LABS[lab].defaultRuntimes };
}
