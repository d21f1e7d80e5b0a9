// The picture, with the controls that float over it.
import { HEAT_COLORS } from '@v/renderer';
import type { Note } from '@v/resolver';
import type { FitMode } from '@v/rig';
import { html, nothing, type TemplateResult } from 'lit-html';
import { Focus, Pause, Play, TriangleAlert, UserRound, X } from 'lucide';
import { button, type Choice, icon, segments, select, slider } from '../ui/controls.js';
import { fileName, sentence, spaced } from '../ui/wording.js';
import type { Desk } from './desk.js';
import { HEAT_RANGE } from './picture.js';
import type { Room } from './room.js';
import { REGIONS, type RoomState, SIDES } from './state.js';

const MODES: Choice<RoomState['mode']>[] = [
  { value: 'materials', label: 'Materials', hint: 'As in the game (1)' },
  { value: 'layers', label: 'Layers', hint: 'A colour for each layer (2)' },
  { value: 'heat', label: 'Clipping', hint: 'Where one layer pokes through another (3)' },
];
const FITS: Choice<FitMode>[] = [
  { value: 'off', label: 'Off', hint: 'The meshes as they are' },
  { value: 'support', label: 'Support', hint: "A model of the game's garment support" },
  { value: 'tailor', label: 'Tailor', hint: "vbody's own solver, for any meshes" },
];
const CUTS: Choice<RoomState['cut']>[] = [
  { value: 'off', label: 'No cut' },
  { value: 'level', label: 'Level cut' },
  { value: 'side', label: 'Side cut' },
  { value: 'front', label: 'Front cut' },
];
/** Where each cut starts, and the view that looks at it. */
const CUT_VIEWS: Record<RoomState['cut'], Partial<RoomState>> = {
  off: { region: 'body', side: 'three-quarter' },
  level: { cutAt: 0.68, region: 'torso', side: 'top' },
  side: { cutAt: 0.45, region: 'torso', side: 'left' },
  front: { cutAt: 0.42, region: 'torso', side: 'front' },
};
const MOST_SHOWN = 3;

const named = <T extends string>(values: readonly T[]): Choice<T>[] =>
  values.map((value) => ({ value, label: value === 'three-quarter' ? '¾ view' : spaced(value) }));

function poseControls(room: Room): TemplateResult {
  const { pose, playing, seconds } = room.state;
  const { clips, viewer } = room.picture;
  const clip = room.picture.clipFor(pose);
  const choices = [{ value: '', label: 'Bind pose' }, ...named(clips.map(({ name }) => name))];
  const playOrPause = (): unknown =>
    room.set(
      playing
        ? { playing: false, seconds: viewer!.v.pose.seconds % (clip?.duration || 1) }
        : { playing: true, pose: clip ? pose : 'idle' },
    );
  return html`<div class="tools">
    ${button(playing ? 'Pause' : 'Play', playOrPause, { icon: playing ? Pause : Play, look: 'icon-only', disabled: clips.length === 0 })}
    ${select('Pose', choices, clip?.name ?? '', (pose) => room.set({ pose, seconds: 0, playing: playing && !!pose }))}
    ${clip?.duration && !playing ? slider('Time in the clip', seconds, (seconds) => room.set({ seconds }), { max: clip.duration }) : nothing}
  </div>`;
}

function insideControls(room: Room): TemplateResult {
  const { hideSkin, exploded, cut, cutAt } = room.state;
  return html`<div class="tools">
    ${button('Show skin', () => room.set({ hideSkin: !hideSkin }), { icon: UserRound, look: 'icon-only', pressed: !hideSkin })}
    <label
      ><span class="caption">Explode</span
      >${slider('Explode', exploded, (exploded) => room.set({ exploded }))}</label
    >
    ${select('Cross-section', CUTS, cut, (cut) => room.set({ cut, ...CUT_VIEWS[cut] }))}
    ${cut === 'off' ? nothing : slider('Where to cut', cutAt, (cutAt) => room.set({ cutAt }), { step: 0.002 })}
  </div>`;
}

function cameraControls(room: Room): TemplateResult {
  const { region, side } = room.state;
  return html`<div class="tools camera">
    ${button('Reset the camera (F)', () => room.picture.frame(room.state), { icon: Focus, look: 'icon-only' })}
    ${select('Frame', named(REGIONS), region, (region) => room.set({ region }))}
    ${select('Seen from', named(SIDES), side, (side) => room.set({ side }))}
  </div>`;
}

function banner(
  tone: 'warning' | 'error',
  content: unknown,
  action: unknown = nothing,
): TemplateResult {
  return html`<div class="banner" role="alert">
    <span data-tone=${tone}>${icon(TriangleAlert)}</span>
    <div>${content}</div>
    ${action}
  </div>`;
}

function fault({ file, line, message }: Note): string {
  if (!file || message.includes(file)) return sentence(message);
  return `${fileName(file)}${line ? `, line ${line}` : ''}: ${sentence(message)}`;
}

function banners(room: Room): unknown {
  const { closed, held, problems } = room;
  if (closed) return banner('error', closed);
  const more = problems.length - MOST_SHOWN;
  return [
    held.length > 0
      ? banner(
          'warning',
          html`<strong>This is the last good picture.</strong>
            ${held.slice(0, MOST_SHOWN).map((note) => html`<p>${fault(note)}</p>`)}`,
          button('Redraw anyway', () =>
            room.attempt(() => room.readCatalog().then(() => room.redress())),
          ),
        )
      : nothing,
    problems.length > 0
      ? banner(
          'error',
          html`${problems.slice(0, MOST_SHOWN).map((problem) => html`<p>${problem}</p>`)}${more > 0 ? html`<p>And ${more} more.</p>` : nothing}`,
          button('Dismiss', () => room.report([]), { icon: X, look: 'icon-only' }),
        )
      : nothing,
  ];
}

function progress({ busy, activity, shown }: Room): TemplateResult {
  const { label = 'Working', done, total } = activity ?? {};
  return html`<div class="progress ${busy ? 'on' : ''} ${shown ? '' : 'first'}" role="status">
    ${busy ? html`<span class="spinner"></span>${label}${total ? ` ${done}/${total}` : '…'}` : nothing}
  </div>`;
}

function heatLegend(): TemplateResult {
  return html`<div class="legend">
    <span>Depth 0</span>
    <span class="ramp" style="background: linear-gradient(to right, ${HEAT_COLORS.join()})"></span>
    <span>${HEAT_RANGE * 1000} mm</span>
  </div>`;
}

export function viewport(
  { room, stage }: Desk,
  onMode: (mode: RoomState['mode']) => void,
): TemplateResult {
  return html`<main class="viewport">
    <div class="toolbar">
      <div class="tools">${segments('View', MODES, room.state.mode, onMode)}</div>
      <div class="tools">
        <span class="caption">Fit</span
        >${segments('Fit', FITS, room.state.fit, (fit) => room.set({ fit }))}
      </div>
    </div>
    <div class="picture">
      ${stage}${cameraControls(room)}${room.state.mode === 'heat' ? heatLegend() : nothing}
    </div>
    <div class="messages">${banners(room)}${progress(room)}</div>
    <div class="toolbar">${poseControls(room)}${insideControls(room)}</div>
  </main>`;
}
