import { colorNode, node, vector4Node, type RedInput, type RedNode } from '../cr2w/red-node.js';
import { writeCr2w } from '../cr2w/write-cr2w.js';
import type { MaterialInstance, MaterialTemplate, MaterialValue } from './material.js';

/** How a value is stored: its type, and a template's parameter class and property for it. */
type Storage = readonly [type: string, parameterClass: string, property: string];

const TEXTURE: Storage = ['rRef:ITexture', 'Texture', 'texture'];
const RESOURCES = new Map<string | undefined, Storage>([
  ['mlsetup', ['rRef:Multilayer_Setup', 'MultilayerSetup', 'setup']],
  ['mlmask', ['rRef:Multilayer_Mask', 'MultilayerMask', 'mask']],
  ['gradient', ['rRef:CGradient', 'Gradient', 'gradient']],
  ['sp', ['rRef:CSkinProfile', 'SkinParameters', 'skinProfile']],
  ['hp', ['rRef:CHairProfile', 'HairParameters', 'hairProfile']],
]);

function stored({ type, value }: MaterialValue): [Storage, RedInput] {
  switch (type) {
    case 'scalar':
      return [['Float', 'Scalar', 'scalar'], value];
    case 'vector':
      return [['Vector4', 'Vector', 'vector'], vector4Node(value)];
    case 'color':
      return [['Color', 'Color', 'color'], colorNode(value)];
    case 'name':
      return [['CName', 'CpuNameU64', 'name'], value];
    case 'resource':
      return [RESOURCES.get(value.split('.').at(-1)) ?? TEXTURE, value];
  }
}

function instanceNode({ baseMaterial, enableMask, values }: MaterialInstance): RedNode {
  const properties: RedNode['properties'] = {
    baseMaterial: ['rRef:IMaterial', baseMaterial],
    enableMask: ['Bool', enableMask || undefined],
    resourceVersion: ['Uint8', 4],
  };
  return node('CMaterialInstance', properties, (writer) => {
    writer.out.u32(Object.keys(values).length);
    for (const [name, value] of Object.entries(values)) {
      const [[type], input] = stored(value);
      const start = writer.out.reserve(4);
      writer.name(name);
      writer.name(type);
      writer.value(type, input);
      writer.out.setU32(start, writer.out.length - start);
    }
  });
}

function templateNode({ name, canBeMasked, values }: MaterialTemplate): RedNode {
  const parameters = Object.entries(values).map(([parameterName, value]) => {
    const [[type, parameterClass, property], input] = stored(value);
    return node(`CMaterialParameter${parameterClass}`, {
      parameterName: ['CName', parameterName],
      [property]: [type, input],
    });
  });
  return node('CMaterialTemplate', {
    name: ['CName', name],
    parameters: ['[3]array:handle:CMaterialParameter', [[], [], parameters]],
    canBeMasked: ['Bool', canBeMasked],
  });
}

/** Writes an `.mi`, or an `.mt` that holds parameter defaults and no shaders. */
export const writeMaterial = (material: MaterialInstance | MaterialTemplate): Uint8Array =>
  writeCr2w(material.kind === 'instance' ? instanceNode(material) : templateNode(material));
