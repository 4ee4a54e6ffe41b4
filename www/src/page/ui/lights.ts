import { type ElementPart, noChange } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import type { Span } from '../../api/generated.ts';
import { tell } from './intents.ts';

class Lights extends Directive {
  #span: Span | null = null;
  #listening = false;

  render(_span: Span | null | undefined): typeof noChange {
    return noChange;
  }

  override update({ element }: ElementPart, [span]: [Span | null | undefined]): typeof noChange {
    this.#span = span ?? null;
    if (!this.#listening) {
      this.#listening = true;
      for (const type of ['pointerenter', 'focus'])
        element.addEventListener(type, () => tell(element, 'light', this.#span));
      for (const type of ['pointerleave', 'blur']) element.addEventListener(type, () => tell(element, 'light', null));
    }
    return noChange;
  }
}

/** Lights a stretch of the source while the element is hovered or focused: `<button ${lights(span)}>`. */
export const lights = directive(Lights);
