import { decodeText } from '@v/formats/internal';

/** Undoes Qt's quotes, backslash escapes and `@ByteArray(…)`, whose escapes are UTF-8 bytes. */
function unescape(written: string): string {
  const text = written.replace(/\\x([\da-f]{1,4})|\\(.)|"/gi, (_, hex?: string, letter?: string) =>
    hex ? String.fromCharCode(parseInt(hex, 16)) : (letter ?? ''),
  );
  const bytes = /^@ByteArray\((.*)\)$/.exec(text)?.[1];
  if (bytes === undefined) return text;
  return written.includes('\\x') ? Buffer.from(bytes, 'latin1').toString() : bytes;
}

/** The settings in an INI file that Qt wrote, by lower-case `section/key`. */
export function readQtIni(bytes: Uint8Array): Map<string, string> {
  const settings = new Map<string, string>();
  let section = 'general';
  for (const line of decodeText(bytes).split(/[\r\n]+/)) {
    section = /^\s*\[(.*)\]/.exec(line)?.[1] ?? section;
    const [, key, value] = /^([^;=[]+)=((?:"[^"]*"|[^;"])*)/.exec(line) ?? [];
    if (key) settings.set(`${section}/${key.trim()}`.toLowerCase(), unescape(value.trim()));
  }
  return settings;
}
