import { type CSSResult, unsafeCSS } from 'lit';
import base from './base.css?inline';

const shared = unsafeCSS(base);

/** The shared rules, then a component's own. */
export function styles(own: string): CSSResult[] {
  return [shared, unsafeCSS(own)];
}
