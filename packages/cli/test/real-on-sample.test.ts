import { decompress } from '@v/formats/kraken';
import { memoryFile, loadLooseFiles, mountGame } from '@v/resolver';
import { buildFigure, createPoser, skinChunk } from '@v/rig';
import { sampleInstall } from '@v/sample';
import { expect, test } from 'vitest';
import { corpusBytes, hasCorpus } from '@v/test-support/corpus';
import { gap } from '@v/test-support/mesh-oracles';

test.skipIf(!hasCorpus)(
  'a real mesh keeps its shape on the sample’s rig, whose joints have other axes',
  async () => {
    const body = memoryFile('t0_body.mesh', corpusBytes(/t0_000_pma_base__full\.mesh$/));
    const game = await mountGame(sampleInstall());
    const { plan, assets } = await loadLooseFiles([body], { game, decompress, gender: 'male' });
    const figure = buildFigure(plan, assets);
    const poser = createPoser(figure);
    poser.pose('idle');
    const [part] = figure.parts;
    const abdomen = part.chunks[2];
    const moved = gap(skinChunk(abdomen, poser.skinMatrices(part)).positions, abdomen.positions);
    expect(moved).toBeGreaterThan(0);
    expect(moved).toBeLessThan(0.06);
  },
);
