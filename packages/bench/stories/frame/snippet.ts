import { html, type TemplateResult } from 'lit-html';
import type { Pose, Shot } from './shot.js';

const LINE_WIDTH = 68;
/** What a call takes of a line before its last argument. */
const CALL_WIDTH = 40;

/** As many entries to a line as fit. */
function filled(entries: readonly string[], width: number): string[] {
  const lines: string[] = [];
  for (const entry of entries) {
    const longer = `${lines.at(-1)}, ${entry}`;
    if (lines.length > 0 && longer.length < width) lines[lines.length - 1] = longer;
    else lines.push(entry);
  }
  return lines;
}

/** Plain data as JavaScript source. `taken` is how much of its first line is already used. */
export function literal(value: unknown, taken = 0, indent = ''): string {
  if (typeof value === 'string') {
    return `'${JSON.stringify(value).slice(1, -1).replaceAll("'", "\\'")}'`;
  }
  if (typeof value !== 'object' || !value) return String(value);
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const fields = Object.entries(value).filter(([, item]) => item !== undefined);
  const entries = fields.map(([key, item]) => {
    const name = isList ? '' : `${/^\w+$/.test(key) ? key : literal(key)}: `;
    return name + literal(item, inner.length + name.length, inner);
  });
  const line = entries.join(', ');
  const short = isList ? `[${line}]` : line ? `{ ${line} }` : '{}';
  if (taken + short.length < LINE_WIDTH && !line.includes('\n')) return short;
  const isFlat = fields.every(([, item]) => typeof item !== 'object');
  const lines = isFlat ? filled(entries, LINE_WIDTH - inner.length) : entries;
  const body = `\n${lines.map((entry) => `${inner}${entry},\n`).join('')}${indent}`;
  return isList ? `[${body}]` : `{${body}}`;
}

/** A line that prints an expression, with the value that the story found for it. */
export function printed(expression: string, value: string | number | boolean): string {
  const call = `console.log(${expression});`;
  const comment = `// ${value}`;
  return [call, comment].join(call.length + comment.length < LINE_WIDTH ? ' ' : '\n');
}

/** A statement that names the first part of an item or a creator option. */
export const findPart = (name: string, owner: string): string =>
  `const ${name} = plan.parts.find(\n  ({ owner }) => owner === ${literal(owner)},\n);`;

/** The same for the part as it was built. */
export const findBuilt = (name: string, owner: string): string =>
  `const ${name} = figure.parts.find(\n  ({ planned }) => planned.owner === ${literal(owner)},\n);`;

/** Statements that declare `poser`, and put it in a pose. */
export const poseLines = ({ clip, seconds, helpers }: Pose): string[] => [
  `const poser = createPoser(figure${helpers ? `, ${literal({ helpers })}` : ''});`,
  `poser.pose(${literal(clip)}, ${seconds});`,
];

const EXPORTS = {
  '@v/body-plan': 'applyMorphInfluences feetState garmentScore maySqueeze',
  '@v/formats/write': 'writeArchive',
  '@v/resolver': 'memoryFolder mountGame',
  '@v/rig': 'buildFigure createPoser measureFigure',
  '@v/sample': 'sampleInstall sampleMod',
  '@v/workshop': 'addSupport addWeights icons refit',
  '@v/renderer': 'createViewer takePicture',
};

function importsFor(code: string): string[] {
  return Object.entries(EXPORTS).flatMap(([from, names]) => {
    const used = names.split(' ').filter((name) => code.includes(`${name}(`));
    return used.length > 0 ? `import { ${used.join(', ')} } from '${from}';` : [];
  });
}

function mounting({ mod }: Shot): string {
  if (!mod) return 'const game = await mountGame(sampleInstall());';
  return `${mod.code}
const game = await mountGame({ ...sampleInstall(), mods });`;
}

const viewing = (textureBudget: number): string => `const canvas = document.querySelector('canvas');
const viewer = createViewer(canvas, { textureBudget: ${textureBudget} });
const { notes } = await viewer.show(figure);`;

function building({ look, edit, trace, textureBudget }: Shot): string {
  const { fit, poses, ignoreSupport, shrinkBody, removeHidden, shapeTransfer, ...request } = look;
  const options = literal(
    { fit, poses, ignoreSupport, shrinkBody, removeHidden, shapeTransfer },
    CALL_WIDTH,
  );
  const keyword = edit ? 'let' : 'const';
  return [
    ...(trace
      ? [
          `const request = ${literal(request, 16)};`,
          `const { steps } = await game.explain(${literal(trace)}, request);`,
        ]
      : []),
    `${keyword} plan = await game.plan(${trace ? 'request' : literal(request, CALL_WIDTH)});`,
    `${keyword} assets = await game.load(plan);`,
    ...(edit ? [edit.code] : []),
    `const figure = buildFigure(plan, assets${options === '{}' ? '' : `, ${options}`});`,
    ...(textureBudget ? [viewing(textureBudget)] : []),
  ].join('\n');
}

/** A whole program that makes a shot's figure, then runs the story's own lines. */
export function snippetFor(shot: Shot, lines: readonly string[] = []): string {
  const code = [`${mounting(shot)}\n${building(shot)}`, lines.join('\n')].join('\n\n').trim();
  return `${importsFor(code).join('\n')}\n\n${code}`;
}

const TOKENS =
  /(\/\/.*)|('(?:\\.|[^'\\])*'|`[^`]*`)|\b(await|const|let|import|from|for|of|if|new)\b|((?<![\w.])-?\d[\d.]*|\b(?:true|false|undefined)\b)/;
const TOKEN_CLASSES = ['', 'comment', 'string', 'keyword', 'value'];

export function highlighted(code: string): (TemplateResult | string)[] {
  return code.split(TOKENS).map((text = '', at) => {
    const kind = TOKEN_CLASSES[at % TOKEN_CLASSES.length];
    return kind && text ? html`<span class=${kind}>${text}</span>` : text;
  });
}
