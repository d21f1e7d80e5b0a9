import { mipLayout } from '@v/formats/internal';
import { decodeTexture } from '@v/formats/pixels';
import type { UploadPlan } from './upload-plan.js';

/** About how many texels are decoded between two pauses. */
const BAND_TEXELS = 1 << 18;

/** Writes the means of `step` by `step` squares of a band to `out`, from its row `top` on. */
function shrinkBand(
  band: Uint8Array,
  width: number,
  step: number,
  out: Uint8Array,
  top: number,
): void {
  const outWidth = Math.max(1, Math.floor(width / step));
  const rows = band.length / (width * 4);
  const across = Math.min(step, width);
  const down = Math.min(step, rows);
  const sums = new Uint32Array(outWidth * 4);
  for (let y = 0, at = top * outWidth * 4; y + down <= rows && at < out.length; y += down) {
    sums.fill((across * down) >> 1);
    for (let row = y; row < y + down; row++) {
      for (let sum = 0, from = row * width * 4; sum < sums.length; sum += 4) {
        for (const end = from + across * 4; from < end; from += 4) {
          sums[sum] += band[from];
          sums[sum + 1] += band[from + 1];
          sums[sum + 2] += band[from + 2];
          sums[sum + 3] += band[from + 3];
        }
      }
    }
    for (let sum = 0; sum < sums.length; sum++) out[at++] = sums[sum] / (across * down);
  }
}

/**
 * Decodes a planned upload to RGBA8 a band of rows at a time, so the full-size image is never held. It
 * yields after each band, where the caller may pause or give up.
 */
export function* decodeUpload(upload: UploadPlan): Generator<void, Uint8Array> {
  const { texture, level, halvings } = upload;
  const { width, height, rowHeight, rowBytes } = mipLayout(
    texture.format,
    texture.width,
    texture.height,
    level,
  );
  const step = 2 ** halvings;
  const unit = Math.max(step, rowHeight);
  const bandRows = Math.ceil(BAND_TEXELS / width / unit) * unit;
  const out = new Uint8Array(upload.width * upload.height * 4);
  for (let top = 0; top < height; top += bandRows) {
    const rows = Math.min(bandRows, height - top);
    const start = (top / rowHeight) * rowBytes;
    const stored = texture.mips[level].subarray(
      start,
      start + Math.ceil(rows / rowHeight) * rowBytes,
    );
    const band = decodeTexture({ ...texture, width, height: rows, mips: [stored] }).data;
    if (step === 1) out.set(band, top * width * 4);
    else shrinkBand(band, width, step, out, top / step);
    yield;
  }
  return out;
}
