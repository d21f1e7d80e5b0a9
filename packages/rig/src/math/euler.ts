/** Past this sine the middle angle is a right angle, and the other two turn about one axis. */
const GIMBAL_LOCK = 0.9999999;

/** `zyx` is Rz·Ry·Rx and `xyz` is Rx·Ry·Rz. */
export type EulerOrder = 'zyx' | 'xyz';

/** Angles about x, y and z, in radians. */
export function toEuler(out: Float64Array, rotation: Float64Array, order: EulerOrder): void {
  // Rx·Ry·Rz is the inverse of Rz·Ry·Rx with the angles negated, so one formula serves both.
  const sign = order === 'zyx' ? 1 : -1;
  const x = sign * rotation[0];
  const y = sign * rotation[1];
  const z = sign * rotation[2];
  const w = rotation[3];
  const sine = 2 * (w * y - z * x);
  if (Math.abs(sine) > GIMBAL_LOCK) {
    out[0] = sign * 2 * Math.atan2(x, w);
    out[1] = (sine > 0 ? sign : -sign) * (Math.PI / 2);
    out[2] = 0;
    return;
  }
  out[0] = sign * Math.atan2(2 * (w * x + y * z), 1 - 2 * (x * x + y * y));
  out[1] = sign * Math.asin(sine);
  out[2] = sign * Math.atan2(2 * (w * z + x * y), 1 - 2 * (y * y + z * z));
}

export function fromEuler(out: Float64Array, angles: Float64Array, order: EulerOrder): void {
  const sign = order === 'zyx' ? 1 : -1;
  const sinX = Math.sin(angles[0] / 2);
  const cosX = Math.cos(angles[0] / 2);
  const sinY = Math.sin(angles[1] / 2);
  const cosY = Math.cos(angles[1] / 2);
  const sinZ = Math.sin(angles[2] / 2);
  const cosZ = Math.cos(angles[2] / 2);
  out[0] = sinX * cosY * cosZ - sign * cosX * sinY * sinZ;
  out[1] = cosX * sinY * cosZ + sign * sinX * cosY * sinZ;
  out[2] = cosX * cosY * sinZ - sign * sinX * sinY * cosZ;
  out[3] = cosX * cosY * cosZ + sign * sinX * sinY * sinZ;
}
