// A snippet chooses what it prints, so nothing from a report reaches the terminal without passing through here.
import { styleText } from 'node:util';

/** Control characters, and those that reorder or break a line. Line feeds are left to the caller. */
const UNSAFE = /(?!\n)[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Spells out the unsafe characters as JSON would, so JSON stays JSON. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export type Style = Parameters<typeof styleText>[0];

export function paint(style: Style | undefined, text: string): string {
  return style && process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}

export function terminalWidth(): number {
  return process.stdout.columns || Number(process.env.COLUMNS) || 100;
}
