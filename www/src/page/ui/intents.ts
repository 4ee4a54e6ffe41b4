// Components hold no shared state. They say what the user wants, and the owner of that state acts on it.
import type { Span } from '../../api/generated.ts';
import type { Setup } from '../setup.ts';

interface Intents {
  /** Change the snippet, its runtimes or the position. */
  change: Partial<Setup>;
  /** Focus a column, and go to one of its steps. */
  visit: { column: number; step: number };
  /** Go to the next step on this line of the source. */
  'visit-line': number;
  /** Light this stretch of the source, or none. */
  light: Span | null;
  /** Light what comes from this line of the source, or nothing. */
  'light-line': number | null;
  /** Select this stretch in the editor. */
  select: Span;
  /** The user put the caret at this offset. */
  caret: number;
}

export type Intent<Name extends keyof Intents> = CustomEvent<Intents[Name]>;

export function tell<Name extends keyof Intents>(from: EventTarget, name: Name, detail: Intents[Name]): void {
  from.dispatchEvent(new CustomEvent(`cutaway-${name}`, { detail, bubbles: true, composed: true }));
}
