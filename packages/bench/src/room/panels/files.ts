import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { Box, FileUp, FolderOpen, Gamepad2, type IconNode, Package, Save, X } from 'lucide';
import type { SourceInfo, SourceKind } from '../../engine/api.js';
import { button, icon, toggle } from '../../ui/controls.js';
import { counted } from '../../ui/wording.js';
import { addFiles, chooseOptions, removeSource } from '../actions.js';
import { pickFiles } from '../browser-files.js';
import type { Desk } from '../desk.js';
import { section } from './parts.js';

const ICONS: Record<SourceKind, IconNode> = {
  game: Gamepad2,
  mod: Package,
  save: Save,
  loose: Box,
};

function describe({ room }: Desk, { kind, name, isBody, needsChoice }: SourceInfo): string {
  const { items, isSample, saveGender } = room.catalog!;
  if (kind === 'game') return isSample ? 'Mannequins and clothes made by code' : 'Game';
  if (kind === 'loose') return isBody ? 'Loose body' : 'Loose file';
  if (kind === 'mod') {
    const count = items.filter(({ mod }) => mod === name).length;
    if (needsChoice) return 'Choose an option to mount it';
    return isBody && count === 0 ? 'Body mod' : `Mod · ${counted(count, 'item')}`;
  }
  return (room.state.gender ?? saveGender) === saveGender
    ? 'Save'
    : 'Save · not used for this gender';
}

function optionList(desk: Desk, source: SourceInfo): unknown {
  const { options = [] } = source;
  const choose = (name: string, on: boolean): unknown =>
    chooseOptions(
      desk,
      source,
      options.filter((one) => (one.name === name ? on : one.chosen)).map((one) => one.name),
    );
  if (options.length === 0) return nothing;
  return html`<div class="options" role="group" aria-label="Options">
    ${options.map(({ name, chosen }) => toggle(name, chosen, (on) => choose(name, on)))}
  </div>`;
}

export function dropHint(desk: Desk, text: string): TemplateResult {
  const pick = (kind: 'files' | 'folder') => (): void =>
    pickFiles(kind, (files) => addFiles(desk, files));
  return html`<div class="drop-hint">
    <p>${text}</p>
    <div>
      ${button('Files…', pick('files'), { icon: FileUp })}
      ${button('Folder…', pick('folder'), { icon: FolderOpen })}
    </div>
  </div>`;
}

function sourceRow(desk: Desk, source: SourceInfo): TemplateResult {
  const remove = (): unknown => removeSource(desk, source);
  return html`<li class="row">
    <span class="row-main" title=${source.name}>
      ${icon(ICONS[source.kind])}
      <span class="two-lines">
        <span class="v-clipped">${source.name}</span>
        <small class="v-clipped">${describe(desk, source)}</small>
      </span>
    </span>
    ${source.isDropped ? button(`Remove ${source.name}`, remove, { icon: X, look: 'icon-only' }) : nothing}
    ${optionList(desk, source)}
  </li>`;
}

export function filesPanel(desk: Desk): TemplateResult {
  const { room } = desk;
  const sources = room.catalog?.sources ?? [];
  const onV = toggle('Show loose files on V', !room.state.looseOnly, (on) =>
    room.set({ looseOnly: !on }),
  );
  return html`${section(
    'In use',
    html`<ul class="rows" aria-label="Sources">
        ${repeat(
          sources,
          ({ id }) => id,
          (source) => sourceRow(desk, source),
        )}
      </ul>
      ${sources.some(({ kind }) => kind === 'loose') ? onV : nothing}`,
  )}
  ${section(
    'Add your own',
    html`${dropHint(desk, 'Drop files anywhere on the room, or pick them.')}
      <dl class="facts">
        <dt>A mod</dt>
        <dd>
          Its packed folder, WolvenKit project, <code>.zip</code>, <code>.7z</code>,
          <code>.rar</code> or <code>.archive</code>
        </dd>
        <dt>A save</dt>
        <dd><code>sav.dat</code>, or its folder</dd>
        <dt>Meshes</dt>
        <dd><code>.mesh</code>, <code>.morphtarget</code> or <code>.glb</code></dd>
        <dt>The game</dt>
        <dd>Its folder, or <code>vbody view --game</code></dd>
      </dl>
      <p class="v-muted">Files are only read, and never leave this computer.</p>`,
  )}`;
}
