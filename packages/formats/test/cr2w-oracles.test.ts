import { readFileSync } from 'node:fs';
import { depotHash, readCr2w, readPackage, RedBuffer, RedObject, tweakId } from '@v/formats';
import { ALL_CHUNKS } from '@v/formats/internal';
import { decompress } from '@v/formats/kraken';
import { describe, expect, test } from 'vitest';
import { hasCorpus } from '@v/test-support/corpus';
import { jsonOracles, readRootChunk } from '@v/test-support/wolvenkit-json';
import { CLASS_DEFAULTS } from '../src/cr2w/class-defaults.js';

/** WolvenKit writes a handle's target where it is first used, and its id after that. */
function handleTargets(json, targets = new Map()) {
  if (json?.HandleId) targets.set(json.HandleId, json.Data);
  if (json && typeof json === 'object')
    for (const child of Object.values(json)) handleTargets(child, targets);
  return targets;
}

function sameScalar(ours, theirs) {
  if (theirs?.DepotPath) {
    const { $storage, $value } = theirs.DepotPath;
    return depotHash(ours) === ($storage === 'string' ? depotHash($value) : BigInt($value));
  }
  if (theirs?.$type === 'TweakDBID' && theirs.$storage === 'string')
    return BigInt(tweakId(theirs.$value)) === ours;
  const value = theirs?.$value ?? theirs?.value ?? theirs;
  if (Array.isArray(ours))
    return (
      ours.toSorted().join() ===
      value
        .split(', ')
        .filter((f) => f !== '0')
        .sort()
        .join()
    );
  if (typeof ours === 'string')
    return ours === (['None', '0'].includes(value) && ours === '' ? '' : value);
  // WolvenKit's default chunk mask lacks the top bit.
  if (typeof ours === 'bigint')
    return ours === BigInt(value) || (ours === ALL_CHUNKS && BigInt(value) === ours >> 1n);
  return (
    Math.fround(Number(ours)) ===
    Math.fround({ '+inf': Infinity, '-inf': -Infinity }[value] ?? value)
  );
}

/** Walks every stored value, and each default of our table, beside the JSON's. */
function compare(root, rootJson) {
  const targets = handleTargets(rootJson);
  const seen = new Set();
  const result = { compared: 0, differences: [] };
  const check = (same, where) => (same ? result.compared++ : result.differences.push(where));

  function buffer(bytes, json, where, owner) {
    if (json?.Data?.Chunks) {
      const references = owner.className === 'entEntityTemplate' ? 'paths' : 'hashes';
      // The JSON numbers a package's handles anew, and its own `components` hold the same objects.
      visit(readPackage(bytes, { references }).roots, json.Data.Chunks, where);
    } else if (json?.Bytes) check(Buffer.from(json.Bytes, 'base64').equals(bytes), where);
  }

  function object(ours, json, where) {
    if (seen.size === seen.add(ours).size) return;
    check(ours.className === json?.$type, where);
    for (const { name } of ours.fields)
      visit(ours.get(name), json?.[name], `${where}.${name}`, ours);
    for (const [name, value] of Object.entries(CLASS_DEFAULTS.get(ours.className) ?? {})) {
      if (ours.has(name) || value.constructor === Object || !(name in json)) continue;
      check(sameScalar(value, json[name]), `default of ${ours.className}.${name}`);
    }
  }

  function visit(ours, theirs, where, owner) {
    const json = theirs?.Elements ?? targets.get(theirs?.HandleId ?? theirs?.HandleRefId) ?? theirs;
    if (ours instanceof Uint8Array) return;
    if (ours instanceof RedBuffer) buffer(ours.bytes(), json, where, owner);
    else if (ours instanceof RedObject) object(ours, json, where);
    else if (ours === null) check(json === null || json.HandleRefId === '-1', where);
    else if (Array.isArray(json)) {
      // The JSON fills a fixed array up with defaults.
      check(
        theirs.Elements ? ours.length <= json.length : ours.length === json.length,
        `${where}.length`,
      );
      ours.forEach((item, index) => visit(item, json[index], `${where}[${index}]`, owner));
    } else
      check(
        json !== undefined && sameScalar(ours, json),
        `${where}: ${ours} is not ${JSON.stringify(json)}`,
      );
  }

  visit(root, rootJson, root.className);
  return result;
}

describe.skipIf(!hasCorpus)("against WolvenKit's JSON", () => {
  test('every stored value, buffer, packaged component and class default agrees', () => {
    const oracles = jsonOracles();
    expect(oracles).toHaveLength(55);
    let total = 0;
    for (const { name, path, json } of oracles) {
      const { root } = readCr2w(readFileSync(path), { decompress });
      const { compared, differences } = compare(root, readRootChunk(json));
      expect.soft(differences.slice(0, 5), name).toEqual([]);
      total += compared;
    }
    expect(total).toBeGreaterThan(13_000);
  });

  test('the comparison notices one changed number', () => {
    const [{ path, json }] = jsonOracles(/\.mlsetup$/);
    const edited = readRootChunk(json);
    edited.layers[0].matTile += 1;
    expect(compare(readCr2w(readFileSync(path)).root, edited).differences).toHaveLength(1);
  });
});
