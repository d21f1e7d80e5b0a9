// Reads the examples and links of a Markdown page.

export const codeBlocks = (text, language) =>
  Array.from(
    text.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms')),
    ([, code]) => code,
  );

/** A comment after `console.log` is what the example prints. */
export const printedBy = (code) =>
  Array.from(code.matchAll(/^console\.log\(.*\); \/\/ (.+)$/gm), ([, printed]) => printed);

/** The files that a page links to or shows, relative to it. */
export const linkedFiles = (text) =>
  Array.from(text.matchAll(/(?:\]\(|\bsrc=")(?!https?:)([^)#"]+)/g), ([, target]) => target);

/** The packages that a README's `npm install` lines name. */
export const installedBy = (text) =>
  codeBlocks(text, 'sh')
    .flatMap((code) => code.match(/(?<=^npm install )[^#\n]+/gm) ?? [])
    .flatMap((line) => line.trim().split(/ +/))
    .filter((word) => !word.startsWith('-'));
