import type { Pixels } from '@v/formats/pixels';
import { assertSound, writeInkAtlas, writeUiTexture } from '@v/formats/write';

/** Where the game finds an icon. */
export interface AtlasPlace {
  /** The depot path of the `.inkatlas`. */
  readonly atlas: string;
  readonly part: string;
}

export interface Atlases {
  /** Each `.inkatlas` and `.xbm` by depot path, verified. */
  readonly resources: Map<string, Uint8Array>;
  /** The picture of each `.xbm`. */
  readonly sheets: Pixels[];
  /** By part name. */
  readonly places: Map<string, AtlasPlace>;
}

/** Real atlases are no larger. */
const MAX_SIDE = 2048;

function paste(sheet: Pixels, { width, height, data }: Pixels, left: number, top: number): void {
  for (let y = 0; y < height; y++) {
    const row = data.subarray(y * width * 4, (y + 1) * width * 4);
    sheet.data.set(row, ((top + y) * sheet.width + left) * 4);
  }
}

/** Lays square icons out by part name, on as many sheets as they need. `stem` is a depot path. */
export function packAtlases(
  icons: ReadonlyMap<string, Pixels>,
  size: number,
  stem: string,
): Atlases {
  const packed: Atlases = { resources: new Map(), sheets: [], places: new Map() };
  const perSheet = Math.floor(MAX_SIDE / size) ** 2;
  for (const waiting = [...icons]; waiting.length > 0;) {
    const own = waiting.splice(0, perSheet);
    const columns = Math.ceil(Math.sqrt(own.length));
    const rows = Math.ceil(own.length / columns);
    const [width, height] = [columns * size, rows * size];
    const sheet = { width, height, data: new Uint8Array(width * height * 4) };
    const path = `${stem}_${packed.sheets.push(sheet)}`;
    const [atlas, texture] = [`${path}.inkatlas`, `${path}.xbm`];
    const parts = own.map(([name, icon], at) => {
      const [x, y] = [at % columns, Math.floor(at / columns)];
      paste(sheet, icon, x * size, y * size);
      packed.places.set(name, { atlas, part: name });
      return { name, rect: [x / columns, y / rows, (x + 1) / columns, (y + 1) / rows] as const };
    });
    packed.resources.set(atlas, writeInkAtlas({ texture, parts }));
    packed.resources.set(texture, writeUiTexture(sheet));
  }
  for (const [file, bytes] of packed.resources) assertSound(bytes, { file, strict: true });
  return packed;
}
