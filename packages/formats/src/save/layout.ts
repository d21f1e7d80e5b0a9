/** Four-character codes, reversed as they lie on disk. */
export const MAGIC = {
  header: 'VASC',
  chunkTable: 'FZLC',
  lz4: '4ZLX',
  nodeTable: 'EDON',
  footer: 'ENOD',
} as const;

export const NODES = {
  // The misspelling is the game's.
  creator: 'CharacetrCustomization_Appearances',
  scripts: 'ScriptableSystemsContainer',
  wardrobe: 'WardrobeSystem_ClothingSets',
} as const;

export const CLASSES = {
  playerEquipment: 'EquipmentSystemPlayerData',
  outfitState: 'EquipmentEx.OutfitState',
} as const;

export const CHUNK_ROW_BYTES = 12;
/** The `ownerID` of V among the characters that have equipment. */
export const PLAYER_ID = 1n;
export const WARDROBE_SET_COUNT = 7;
