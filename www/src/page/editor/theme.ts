import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

// Syntax uses weight and grey only, so that hue keeps its meaning.
const syntax = HighlightStyle.define([
  { tag: tags.keyword, fontWeight: '700' },
  { tag: [tags.string, tags.regexp], color: 'var(--muted)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
]);

function squiggle(colour: string, style: string): Record<string, string> {
  return {
    backgroundImage: 'none',
    textDecoration: `underline ${style} var(${colour}) 1px`,
    textUnderlineOffset: '4px',
  };
}

// These override CodeMirror's own rules, which a plain style sheet would lose to.
const chrome = EditorView.theme({
  '&': { height: '100%', maxHeight: 'var(--editor-height, none)', fontSize: 'var(--code-size, 13px)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': {
    fontFamily: 'var(--mono)',
    fontVariantLigatures: 'none',
    lineHeight: 'var(--code-line, 24px)',
    scrollbarWidth: 'thin',
  },
  '.cm-content': { padding: '4px 0 8px', caretColor: 'var(--accent)' },
  // What wraps hangs, so that it is not taken for a new line.
  '.cm-line': { padding: '0 12px 0 calc(8px + 5ch)', textIndent: '-5ch', display: 'flow-root' },
  '.cm-gutters': { border: 'none', background: 'none', color: 'var(--muted)', fontSize: '11px' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '34px', padding: '0 4px 0 8px', cursor: 'pointer' },
  '.cm-lineNumbers .cm-gutterElement:hover': { color: 'var(--accent)', textDecoration: 'underline' },
  '.cm-placeholder': { color: 'var(--muted)' },
  '&.cm-focused .cm-matchingBracket': { background: 'var(--lit)' },
  '.cm-tooltip': {
    maxWidth: 'min(400px, 90vw)',
    overflow: 'hidden',
    border: '1px solid var(--stroke)',
    borderRadius: '6px',
    background: 'var(--page)',
  },
  '.cm-diagnostic': { padding: '6px 10px', border: 'none', font: '13px/18px var(--sans)', whiteSpace: 'normal' },
  '.cm-lintRange-error': squiggle('--error', 'wavy'),
  '.cm-lintRange-warning': squiggle('--warning', 'wavy'),
  '.cm-lintRange-info': squiggle('--stroke', 'dotted'),
});

export const theme: Extension = [chrome, syntaxHighlighting(syntax)];
