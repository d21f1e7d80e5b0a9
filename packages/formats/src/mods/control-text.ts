import { decodeText } from '../bytes/text.js';
import { ControlFileError } from './problem.js';

/** For YAML and `.tweak` alike. The largest known, one of ArchiveXL's own, takes under 1 MiB. */
export const MAX_YAML_BYTES = 16 * 2 ** 20;
export const MAX_DEPTH = 100;

/** The text of a control file, with `\n` for Windows' line ends. */
export function controlText(input: Uint8Array | string, file: string | undefined): string {
  if (input.length > MAX_YAML_BYTES) {
    throw new ControlFileError('limit', `over the limit of ${MAX_YAML_BYTES} bytes`, { file });
  }
  const text = typeof input === 'string' ? input : decodeText(input);
  if (text.includes('\0'))
    throw new ControlFileError('encoding', 'not UTF-8 text; save it as UTF-8', { file, line: 1 });
  return text.replaceAll('\r\n', '\n');
}

/** The one-based line that holds an offset. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1))
    line++;
  return line;
}
