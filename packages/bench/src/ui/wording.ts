import type { NoteBase } from '@v/body-plan';
import { fileName } from '@v/body-plan/internal';

export { counted } from '@v/body-plan/internal';

/** With a true minus sign. */
export const signed = (value: number): string => String(value).replace('-', '−');

export const squareCm = (squareMetres: number): string => (squareMetres * 1e4).toFixed(1);

export const millimetres = (metres: number): string => (metres * 1e3).toFixed(1);

/** `OuterChest` and `outer_chest` become `Outer chest`. */
export function spaced(name: string): string {
  const words = name.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[_-]+/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1).toLowerCase();
}

/** A reason or note as a sentence. A first word that is a name or a path keeps its case. */
export function sentence(message: string): string {
  const text = message.replace(/^[a-z](?=[a-z']*[ ,:])/, (letter) => letter.toUpperCase());
  return /[.?!]$/.test(text) ? text : `${text}.`;
}

export { fileName };

/** A note as a sentence that names its file and line. */
export function describeFault({ file, line, message }: NoteBase): string {
  if (!file || message.includes(file)) return sentence(message);
  return `${fileName(file)}${line ? `, line ${line}` : ''}: ${sentence(message)}`;
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
