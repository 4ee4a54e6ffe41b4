import type { Diagnostic } from '@codemirror/lint';
import type { Text } from '@codemirror/state';
import { html, render } from 'lit';
import { list } from '../../wording/english.ts';
import { mergeDiagnostics } from '../../wording/report.ts';
import type { Answer } from '../engine/results.ts';
import { prose } from '../ui/prose.ts';
import { clamp } from './marks.ts';

/** The diagnostics of all columns, as CodeMirror underlines them. */
export function inPlace(doc: Text, answer: Answer | undefined): Diagnostic[] {
  return mergeDiagnostics(answer?.comparison.columns ?? []).map(({ span, severity, message, hint, titles }) => ({
    ...clamp(doc, span),
    severity,
    message,
    source: list(titles),
    renderMessage(): Node {
      const tooltip = document.createElement('span');
      render(html`${prose(message)} <span class="muted">${prose(hint ?? '')}</span>`, tooltip);
      return tooltip;
    },
  }));
}
