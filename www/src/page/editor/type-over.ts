import type { Extension, Transaction } from '@codemirror/state';
import { EditorView } from '@codemirror/view';

/**
 * Types over a selection without the browser's help. Chromium would carry the selection's weight over in a style
 * attribute, which a strict content security policy reports as a violation.
 */
export const typeOver: Extension = EditorView.domEventHandlers({
  beforeinput({ inputType, data, cancelable }, view): boolean {
    const { state } = view;
    const { from, to } = state.selection.main;
    if (inputType !== 'insertText' || !data || !cancelable || from === to) return false;
    const insert = (): Transaction =>
      state.update(state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true });
    if (!state.facet(EditorView.inputHandler).some((handle) => handle(view, from, to, data, insert)))
      view.dispatch(insert());
    return true;
  },
});
