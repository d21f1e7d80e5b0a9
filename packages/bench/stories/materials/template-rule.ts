import type { Material, MaterialValue } from '@v/formats';
import { html, type TemplateResult } from 'lit-html';
import { expect } from 'storybook/test';
import type { Look } from '../../src/engine/api.js';
import { badge, fileName, signed, swatch } from '../../src/ui/index.js';
import {
  builtPart,
  code,
  difference,
  type Edit,
  editMaterials,
  notesTable,
  type Picture,
  reasons,
  type Rule,
} from '../frame/index.js';

/** A story that shows a material as authored, beside the same with some parameters changed. */
interface TemplateRule<Args> extends Pick<Rule<Args>, 'statement' | 'controls' | 'framing'> {
  readonly template: string;
  /** The item or option whose first chunk of that template is shown. */
  readonly owner: string;
  readonly look: Look;
  values(args: Args): Record<string, MaterialValue>;
  /** For what a material keeps in another file. */
  edit?(args: Args): Edit;
  /** What that file holds, as the edited picture has it. */
  fileTable?(edited: Picture): TemplateResult;
  verdict(args: Args): string;
  /** The controls that leave the material as its author made it. */
  readonly authored: NoInfer<Args>;
}

export const scalar = (value: number): MaterialValue => ({ type: 'scalar', value });
export const color = ([red, green, blue]: readonly number[]): MaterialValue => ({
  type: 'color',
  value: [red, green, blue, 255],
});

export function shown({ type, value }: MaterialValue): unknown {
  if (typeof value === 'string') return code(fileName(value));
  if (typeof value === 'number') return signed(Number(value.toFixed(3)));
  const numbers = value
    .slice(0, 3)
    .map((channel) => Number(channel.toFixed(2)))
    .join(', ');
  return type === 'color' ? html`${swatch(`rgb(${numbers})`)} ${numbers}` : numbers;
}

function parametersTable(
  { name, template, values }: Material,
  changed: readonly string[],
): TemplateResult {
  const rows = Object.entries(values).toSorted(
    ([a], [b]) => Number(changed.includes(b)) - Number(changed.includes(a)),
  );
  return reasons(`${name}, on the template ${template}`, rows, {
    Parameter: ([key]) => code(key),
    Value: ([, value]) => shown(value),
    '': ([key]) => (changed.includes(key) ? badge('set here', 'accent') : ''),
  });
}

export function templateRule<Args>(rule: TemplateRule<Args>): Rule<Args> {
  const { template, owner, look } = rule;
  const materialOf = (picture: Picture): Material =>
    builtPart(picture, owner)!.chunks.find(({ material }) => material.template === template)!
      .material;
  return {
    ...rule,
    basis: { file: 'the parameters', ours: 'the shading, from public descriptions' },
    shots: (args) => [
      { caption: 'As authored', look },
      {
        caption: 'With your values',
        look,
        edit: rule.edit?.(args) ?? editMaterials(owner, rule.values(args)),
      },
    ],
    explain([authored, edited], args) {
      const changed = Object.keys(rule.values(args));
      return {
        verdict: rule.verdict(args),
        details: [
          `\`${materialOf(authored).name}\``,
          changed.map((name) => `\`${name}\``).join(', '),
        ],
        tables: [
          ...(rule.fileTable ? [rule.fileTable(edited)] : []),
          parametersTable(materialOf(edited), rule.fileTable ? [] : changed),
          notesTable(edited.drawn.notes),
        ],
      };
    },
    async check([authored, edited], set) {
      // A note would mean that a stand-in was drawn in place of the template.
      await expect([...edited.notes, ...edited.drawn.notes]).toEqual([]);
      await expect(materialOf(edited).template).toBe(template);
      await expect(difference(authored, edited)).toBeGreaterThan(0.004);
      const tables = (): string => document.querySelector('.story .tables')!.textContent;
      const before = tables();
      const [again, restored] = await set(rule.authored);
      await expect(tables()).not.toBe(before);
      await expect(difference(again, restored)).toBeLessThan(0.0005);
    },
  };
}
