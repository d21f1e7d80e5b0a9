import { readFileSync } from 'node:fs';
import { readMo2Modlist, readModlist, readTweakFile, readXl } from '@v/formats';
import { encodeText, readYaml, yamlBoolean, yamlInteger } from '@v/formats/internal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { corpusBytes, corpusFiles, hasCorpus } from '@v/test-support/corpus';
import { loosenYaml } from '../src/mods/yaml/loosen-yaml.js';

function plain(node) {
  if (node.kind === 'map')
    return Object.fromEntries(node.pairs.map(({ key, value }) => [key, plain(value)]));
  if (node.kind === 'list') return node.items.map(plain);
  return node.kind === 'null' ? null : `${node.tag} ${node.text}`.trim();
}
const texts = (list) => list.map(({ text }) => text);

describe('YAML as yaml-cpp reads it', () => {
  test.each([
    [
      'scalars as text',
      'a: [01, 1.0, no, None, ~, null, "null"]',
      { a: ['01', '1.0', 'no', 'None', null, null, 'null'] },
    ],
    ['tags', '- !remove-all\n- !append x', ['!remove-all', '!append x']],
    ['the latest anchor', 'a: &x 1\nb: &x 2\nc: *x\n<<: *x', { a: '1', b: '2', c: '2', '<<': '2' }],
    ['the first document', '---\na: 1\n---\n: : [', { a: '1' }],
    [
      'under-indented brackets',
      "a:\n  b: [ # it's [\n  x, 'y]',\n]\n  c: it's [",
      { a: { b: ['x', 'y]'], c: "it's [" } },
    ],
    ['an open quote', 'a: "x\n', { a: 'x' }],
    ['tabs beside values', 'a:\t"1"\t\n\t\nb: {x:1}', { a: '1', b: { 'x:1': null } }],
    ['slips around brackets', 'a:\t[x,, y]# note', { a: ['x', null, 'y'] }],
    ['a last line with no colon', 'a: 1\nb:2\n', { a: '1', 'b:2': null }],
    ['an empty file', '# nothing', null],
    ['an escaped single quote', 'a: "it\\\'s"', { a: "it's" }],
    ['no space after a tag', '- !append{b: c}\n- !append"x"', [{ b: 'c' }, '!append x']],
    ['a tab before a brace', 'a:\n  - \t{ b: c }', { a: [{ b: 'c' }] }],
    ['a tab before a lone value', 'a:\n\tb', { a: 'b' }],
    [
      'a tab below a comment, or past the indentation',
      'a: 1 # c\n\t\nb: 2\n \t\n',
      { a: '1', b: '2' },
    ],
    ['a quoted ? in brackets', 'a: ["b?"]\nc: d?', { a: ['b?'], c: 'd?' }],
    ['JSON with bare carriage returns', '{"a":\r["b"]\r}', { a: ['b'] }],
    ['UTF-16', Buffer.from('\ufeffa: é', 'utf16le'), { a: 'é' }],
    ['big-endian UTF-16', Buffer.from('\ufeffa: é', 'utf16le').swap16(), { a: 'é' }],
  ])('keeps %s', (_, text, expected) => {
    expect(plain(readYaml(text))).toEqual(expected);
  });

  test.each([
    ['a:\n\tb: 1', 2],
    ['a: 1\nb: c: d', 2],
    ['a:\n    b: 1\n  c: 2', 3],
    ['\n\na: *nothing', 3],
    ['a: [\n]\nb: "base\\characters"', 3],
    ['a: &x [*x]', 1],
    ['a: 1\nb:2\n\nc: 3', 2],
  ])('refuses %j at its line', (text, line) => {
    expect(() => readYaml(text, { file: 'x.xl' })).toThrow(
      expect.objectContaining({ code: 'corrupt', file: 'x.xl', line }),
    );
  });

  test.each([
    ['a: 1\n\t\nb: 2', 'tab', 2],
    ['a:\n  b: 1\n\n  \t# note\n', 'tab', 4],
    ['a:\n\tb: 1', 'tab', 2],
    ['a:\n  b: {hide:[0]}', 'syntax', 2],
    ['a: [b:{c: d}]', 'syntax', 1],
    ['a: [b,\n  c.mesh?]', 'syntax', 2],
    ['a: {b\n  c: d}', 'syntax', 1],
    ['a: b\rc: d\r', 'line-ends', 1],
  ])('refuses %j as yaml-cpp does, and says why', (text, problem, line) => {
    expect(() => readYaml(text)).toThrow(expect.objectContaining({ problem, line }));
  });

  test.each([
    [' a: 1\n b: 2\n# note\nc: 3', 4],
    ['a: 1\nb: 2\n---\n\nc: 3', 5],
  ])('reads only the start of %j, and says so', (text, line) => {
    const { yaml, problems } = readTweakFile(text);
    expect(plain(yaml)).toEqual({ a: '1', b: '2' });
    expect(problems).toMatchObject([{ problem: 'rest-ignored', line }]);
  });

  test('keeps repeated keys with their lines, whatever the line ends and after a BOM', () => {
    for (const end of ['\n', '\r\n', '\r\r\n']) {
      const { pairs } = readYaml(
        encodeText(['\ufeffa: 1', '# note', 'b:', '', 'a:', '  - x'].join(end)),
      );
      expect(pairs.map(({ key, line, value }) => `${key} ${line} ${value.line}`)).toEqual([
        'a 1 1',
        'b 3 3',
        'a 5 6',
      ]);
    }
  });

  test('types scalars only on request', () => {
    expect(readYaml('[0x10, 010, -7, 08, 1.0]').items.map(yamlInteger)).toEqual([
      16n,
      8n,
      -7n,
      undefined,
      undefined,
    ]);
    expect(readYaml('[y, Off, TRUE, tRUE, 1]').items.map(yamlBoolean)).toEqual([
      true,
      false,
      true,
      undefined,
      undefined,
    ]);
  });

  test('names what a text editor does not show', () => {
    expect(() => readYaml('a: 1\nb:\u00a02\nc: 3')).toThrow(/no-break space.*line 2/);
    expect(readTweakFile('A.b:\n\u00a0 x: 1').problems).toMatchObject([{ line: 2 }]);
    expect(() => readYaml(Buffer.from('a: 1', 'utf16le'))).toThrow(/save it as UTF-8/);
  });

  test('loosening ends on any text, and changes nothing in JSON', () => {
    const unit = fc.constantFrom(...'[]{},:#"\'-!& \n\t\\a');
    fc.assert(
      fc.property(
        fc.string({ unit, maxLength: 40 }),
        (text) => typeof loosenYaml(text) === 'string',
      ),
      { numRuns: 2000 },
    );
    fc.assert(
      fc.property(fc.jsonValue(), (value) => {
        const text = JSON.stringify(value, null, 1);
        expect(readYaml(loosenYaml(text))).toEqual(readYaml(text));
      }),
    );
  });

  test('refuses size, depth and aliases past their limits', () => {
    const levels = (count, body) =>
      Array.from({ length: count }, (_, n) => `a${n + 1}: &a${n + 1} [${body(`*a${n}`)}]`).join(
        '\n',
      );
    const bombs = [
      `a0: &a0 x\n${levels(30, (alias) => Array(9).fill(alias))}`,
      `a0: &a0 x\n${levels(200, (alias) => alias)}`,
      '['.repeat(10_000),
      `[${'1,'.repeat(2_000_000)}]`,
      new Uint8Array(17 * 2 ** 20),
    ];
    for (const bomb of bombs)
      expect(() => readYaml(bomb)).toThrow(expect.objectContaining({ code: 'limit' }));
  });
});

describe('.xl files', () => {
  test('reads every form of patch and link', () => {
    const { patches, links, problems } = readXl(`
resource:
  patch:
    a.mesh: b.mesh
    a.mesh: { props: [appearances], targets: [c.mesh, !exclude d.mesh], order: -2 }
    e.mesh: !exclude [f.mesh]
  link:
    real.mesh: [alias.mesh]
    other.mesh: real.mesh`);
    expect(
      patches.map(({ source, targets, props, order }) => [
        source.line,
        texts(targets),
        props,
        order,
      ]),
    ).toEqual([
      [4, ['b.mesh'], [], 0],
      [5, ['c.mesh', 'd.mesh'], ['appearances'], -2],
    ]);
    expect(links.map(({ source, targets }) => texts([source, ...targets]))).toEqual([
      ['real.mesh', 'alias.mesh'],
      ['real.mesh', 'other.mesh'],
    ]);
    expect(problems.map(({ line }) => line)).toEqual([5, 6]);
    expect(readXl('resource: {patch: [{source: a, targets: [b]}]}').patches).toHaveLength(1);
  });

  test('reads every form of chunk rule', () => {
    const [{ rules }] = readXl(
      'overrides: {tags: {T: {a: [0, 30], b: {show: [1]}, c: [], d: 1, e: {show: [1], hide: 0}}}}',
    ).tagOverrides;
    const all = 2n ** 64n - 1n;
    expect(rules.map(({ operator, chunks }) => [operator, chunks])).toEqual([
      ['hide', 2n ** 30n + 1n],
      ['show', 2n],
      ['hide', all],
      ['hide', all - 1n],
      ['hide', all],
    ]);
  });

  test('a patch needs lists', () => {
    const { patches, problems } = readXl(
      'resource: {patch: {a: {targets: b}, c: {props: x, targets: [d]}}}',
    );
    expect(patches).toMatchObject([{ source: { text: 'c' }, props: [] }]);
    expect(problems.map(({ problem }) => problem)).toEqual([
      'patch-without-targets',
      'wrong-shape',
    ]);
  });

  test('tags keep their first rule, and lose those that are empty or malformed', () => {
    const { tagOverrides, problems } = readXl(`overrides:
  tags:
    A: {}
    B: {x: {hide: 2}}
    C: {x: [0], x: [1], y: [33], z: {show: [31]}}
    C: {w: [0]}`);
    expect(texts(tagOverrides.map(({ tag }) => tag))).toEqual(['C']);
    expect(tagOverrides[0].rules.map(({ chunks }) => chunks)).toEqual([
      1n,
      2n,
      2n ** 64n - 2n ** 31n,
    ]);
    expect(problems.map(({ problem, line }) => `${problem} ${line}`)).toEqual([
      'empty-tag 3',
      'wrong-shape 4',
      'repeated-key 5',
      'chunk-wraps 5',
      'chunk-wraps 5',
      'repeated-key 6',
    ]);
  });

  test.each([
    ['a.json', ['en-us'], []],
    ['[a.json, b.json]', ['en-us'], []],
    ['{en-US: a.json, de-de: b.json}', ['de-de'], ['unknown-language']],
  ])('onscreens: %s', (value, languages, kinds) => {
    const { onscreens, problems } = readXl(`localization: {onscreens: ${value}}`);
    expect(onscreens.map(({ language }) => language)).toEqual(languages);
    expect(problems.map(({ problem }) => problem)).toEqual(kinds);
  });

  test('an animation takes one entity', () => {
    const xl = readXl('animations: [{entity: [a], set: s}, {entity: b, set: s}]');
    expect(xl.animations.flatMap(({ entities }) => texts(entities))).toEqual(['b']);
    expect(xl.problems).toMatchObject([{ problem: 'wrong-shape', lost: 'entry' }]);
  });

  test.each([
    ['resource: {scope: {s: t}, patch: [{targets: [a]}]}', 'patch', [1, 0, 0]],
    ['localization: a.json', 'localization', [0, 1, 0]],
    ['overrides: {tags: {T: {a: [0], b: [word]}}}', 'overrides', [0, 1, 0]],
  ])("%s loses the sections after it in ArchiveXL's order", (line, key, counts) => {
    const xl = readXl(`player: {bodyTypes: Big}\n${line}\nfactories: a.csv`);
    expect([xl.scopes, xl.factories, xl.bodyTypes].map(({ length }) => length)).toEqual(counts);
    expect([xl.tagOverrides, xl.problems]).toMatchObject([[], [{ lost: 'section', key, line: 2 }]]);
  });

  test('a repeated section or a value of the wrong shape costs only itself', () => {
    const xl = readXl(
      'factories: [a.csv, {b: c}]\nfactories: z.csv\nresource: x\nplayer: {bodyTypes: Big}',
    );
    expect([texts(xl.factories), texts(xl.bodyTypes)]).toEqual([['a.csv'], ['Big']]);
    expect(xl.problems.map(({ line }) => line).sort()).toEqual([1, 2, 3]);
  });
});

describe('tweak files', () => {
  test('expands $instances in names, values and list elements', () => {
    const { entries } = readTweakFile(`
Items.a_$(c):
  $instances: [{c: red, more: [x, y]}, {c: blue}]
  name: n_\${c}$(unknown)
  $(c): $(more)
  list:
    - !append $(c)
    - !append { $instances: [{n: 1}, {n: 2}], $value: $(c)$(n) }`);
    expect(entries.map((entry) => entry.name)).toEqual(['Items.a_red', 'Items.a_blue']);
    expect(plain(entries[0].value)).toEqual({
      name: 'n_red',
      '$(c)': ['x', 'y'],
      list: ['!append red', '!append red1', '!append red2'],
    });
  });

  test('refuses $instances past their limits without expanding them', () => {
    const instances = (count) => `$instances: [${Array(count).fill('{n: 1}')}]`;
    const nested = (depth) => (depth ? `{${instances(100)}, list: [${nested(depth - 1)}]}` : 'x');
    const doubling = `A: {$instances: [{n: ${'x'.repeat(50_000)}}], v: ${'$(n)'.repeat(50_000)}}`;
    for (const bomb of [
      `A: ${nested(6)}`,
      doubling,
      `A: &a {${instances(10_000)}}\n${'B: *a\n'.repeat(10)}`,
    ]) {
      expect(() => readTweakFile(bomb)).toThrow(expect.objectContaining({ code: 'limit' }));
    }
  });
});

test('lists of mods skip blank, repeated and disabled rows', () => {
  expect(readModlist(encodeText('\ufeffb.archive \r\n\r\n#a.archive\r\nB.ARCHIVE'))).toEqual([
    'b.archive',
    '#a.archive',
  ]);
  const profile =
    '# generated\r\n+Top\r\n-Off\r\n+Off\r\n*DLC\r\n+Hair_separator\r\nBare one\r\n+top';
  expect(readMo2Modlist(encodeText(profile))).toEqual(['Top', 'Bare one']);
});

describe.skipIf(!hasCorpus)('real control files', () => {
  test('all read with no problem', () => {
    const [xl, tweaks] = [corpusFiles(/\.xl$/), corpusFiles(/\.yaml$/)];
    expect([xl.length, tweaks.length]).toEqual([23, 33]);
    for (const file of xl) expect(readXl(readFileSync(file)).problems).toEqual([]);
    for (const file of tweaks) expect(readTweakFile(readFileSync(file)).problems).toEqual([]);
  });

  test("ArchiveXL's own give their scopes and their aliased fixes", () => {
    const { scopes } = readXl(corpusBytes(/PlayerBaseScope\.xl$/));
    expect(texts(scopes[0].targets).sort()).toEqual(['player_ma.ent', 'player_wa.ent']);
    const { fixes } = readXl(corpusBytes(/HairFix\.xl$/));
    expect(
      fixes.filter((fix) => fix.names.size + fix.paths.size + fix.context.size > 0),
    ).toHaveLength(295);
  });
});
