import { node, type RedNode } from '../cr2w/red-node.js';
import { writeCr2w } from '../cr2w/write-cr2w.js';
import { tagListNode } from '../entity/tag-list.js';
import type { FactoryRow } from './factory.js';
import { type InkAtlas, RECT_SIDES } from './ink-atlas.js';
import { LOCALIZATION_CLASS, type LocalizationEntry } from './localization.js';
import { type EntityTags, PRESET_CLASS } from './visual-tag-preset.js';

const writeJsonResource = (content: RedNode): Uint8Array =>
  writeCr2w(node('JsonResource', { root: ['handle:ISerializable', content] }));

/** Writes a factory `.csv`. */
export function writeFactory(rows: readonly FactoryRow[]): Uint8Array {
  const headers = ['name', 'path', 'preload'];
  return writeCr2w(
    node('C2dArray', { headers: ['array:String', headers] }, ({ out }) => {
      const writeCells = (cells: readonly string[]): void => {
        out.vlq(cells.length);
        for (const cell of cells) out.vstring(cell);
      };
      writeCells(headers);
      out.vlq(rows.length);
      for (const { name, path } of rows) writeCells([name, path, 'true']);
    }),
  );
}

/** Writes the cooked visual-tag preset. */
export function writeVisualTagPreset(entities: readonly EntityTags[]): Uint8Array {
  const presets = entities.map((entity) =>
    node(`${PRESET_CLASS}_Entity`, {
      entityPathHash: ['Uint64', entity.entityPathHash],
      commonVisualTags: tagListNode(entity.commonVisualTags),
      appearancesToTags: [
        `array:${PRESET_CLASS}_AppearanceTags`,
        Array.from(entity.appearances, ([name, tags]) =>
          node(`${PRESET_CLASS}_AppearanceTags`, {
            appearanceName: ['CName', name],
            visualTags: tagListNode(tags),
          }),
        ),
      ],
    }),
  );
  return writeJsonResource(
    node(PRESET_CLASS, { presets: [`array:${PRESET_CLASS}_Entity`, presets] }),
  );
}

/** Writes an `onscreens` localisation file. */
export function writeLocalization(entries: readonly Partial<LocalizationEntry>[]): Uint8Array {
  const entryClass = 'localizationPersistenceOnScreenEntry';
  const nodes = entries.map((entry) =>
    node(entryClass, {
      primaryKey: ['Uint64', entry.primaryKey || undefined],
      secondaryKey: ['String', entry.secondaryKey || undefined],
      femaleVariant: ['String', entry.femaleVariant || undefined],
      maleVariant: ['String', entry.maleVariant || undefined],
    }),
  );
  return writeJsonResource(node(LOCALIZATION_CLASS, { entries: [`array:${entryClass}`, nodes] }));
}

/** Writes an `.inkatlas`. Its 2160p and 1080p slots share the texture, and the 720p one is empty. */
export function writeInkAtlas({ texture, parts }: InkAtlas): Uint8Array {
  const mappers = parts.map(({ name, rect }) =>
    node('inkTextureAtlasMapper', {
      partName: ['CName', name],
      clippingRectInUVCoords: node(
        'RectF',
        Object.fromEntries(RECT_SIDES.map((side, index) => [side, ['Float', rect[index]]])),
      ),
    }),
  );
  const slot = node('inkTextureSlot', {
    texture: ['raRef:CBitmapTexture', texture],
    parts: ['array:inkTextureAtlasMapper', mappers],
  });
  return writeCr2w(
    node('inkTextureAtlas', {
      cookingPlatform: ['ECookingPlatform', 'PLATFORM_PC'],
      slots: ['[3]inkTextureSlot', [slot, slot, node('inkTextureSlot')]],
    }),
  );
}
