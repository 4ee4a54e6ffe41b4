/** Makes a list of buttons one tab stop: give the first `tabindex` 0 and the rest -1, and ↑ and ↓ move among them. */
export function rove(event: KeyboardEvent): void {
  const move = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!move || !(event.currentTarget instanceof Element)) return;
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  buttons[buttons.findIndex((button) => button.matches(':focus')) + move]?.focus();
  event.preventDefault();
}
