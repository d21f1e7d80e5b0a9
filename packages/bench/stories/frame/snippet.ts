import { html, type TemplateResult } from 'lit-html';
import type { Shot } from './shot.js';

/** A literal that is longer than this is spread over lines. */
const LINE_WIDTH = 60;

/** Plain data as JavaScript source. */
export function literal(value: unknown, indent = ''): string {
  if (typeof value === 'string') {
    return `'${JSON.stringify(value).slice(1, -1).replaceAll("'", "\\'")}'`;
  }
  if (typeof value !== 'object' || !value) return String(value);
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const entries = isList
    ? value.map((item) => literal(item, inner))
    : Object.entries(value)
        .filter(([, item]) => item !== undefined)
        .map(([key, item]) => `${/^\w+$/.test(key) ? key : literal(key)}: ${literal(item, inner)}`);
  const line = entries.join(', ');
  if (line.length + indent.length <= LINE_WIDTH && !line.includes('\n')) {
    return isList ? `[${line}]` : line ? `{ ${line} }` : '{}';
  }
  const body = `\n${entries.map((entry) => `${inner}${entry},\n`).join('')}${indent}`;
  return isList ? `[${body}]` : `{${body}}`;
}

/** A line that prints an expression, with the value that the story found for it. */
export function printed(expression: string, value: string | number | boolean): string {
  return `console.log(${expression}); // ${value}`;
}

const EXPORTS = {
  '@v/body-plan':
    'applyMorphInfluences diagnoseMorphRules feetState garmentScore maySqueeze resolveMorphRules',
  '@v/resolver': 'memoryFolder mountGame',
  '@v/rig': 'buildFigure createPoser measureFigure',
  '@v/sample': 'sampleInstall sampleRecolour',
  '@v/renderer': 'createViewer',
};

function importsFor(code: string): string[] {
  return Object.entries(EXPORTS).flatMap(([from, names]) => {
    const used = names.split(' ').filter((name) => code.includes(`${name}(`));
    return used.length > 0 ? `import { ${used.join(', ')} } from '${from}';` : [];
  });
}

function mounting({ mod }: Shot): string {
  if (!mod) return 'const game = await mountGame(sampleInstall());';
  return `const mod = memoryFolder('My mod', [[
  ${literal(mod.path)},
  ${mod.code},
]]);
const game = await mountGame({ ...sampleInstall(), mods: [mod] });`;
}

function building({ look, edit }: Shot): string {
  const { fit, ignoreSupport, shrinkBody, removeHidden, shapeTransfer, ...request } = look;
  const options = literal({ fit, ignoreSupport, shrinkBody, removeHidden, shapeTransfer });
  const rest = options === '{}' ? '' : `, ${options}`;
  const planning = `plan = await game.plan(${literal(request)});`;
  return edit
    ? `let ${planning}\nlet assets = await game.load(plan);\n${edit.code}\nconst figure = buildFigure(plan, assets${rest});`
    : `const ${planning}\nconst figure = buildFigure(plan, await game.load(plan)${rest});`;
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
