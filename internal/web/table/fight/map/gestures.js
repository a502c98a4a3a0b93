// Tells a click or tap on the map from a drag or a pinch.

/** @import { Camera } from "./camera.js" */

/** How far, in pixels, a press may wander and still be a click. */
const slop = 6;

/**
 * @param {SVGSVGElement} picture
 * @param {Camera} camera
 * @param {{ hover: (event?: PointerEvent) => void, click: (event: PointerEvent) => void }} on
 */
export function listen(picture, camera, on) {
  /** @type {Map<number, PointerEvent>} The last that was heard of each pointer that is down. */
  const down = new Map();
  let dragging = false;
  /** @type {(a: PointerEvent, b: PointerEvent) => number} */
  const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

  picture.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    down.set(event.pointerId, event);
    dragging = down.size > 1;
  });

  picture.addEventListener("pointermove", (event) => {
    const last = down.get(event.pointerId);
    if (!last) return on.hover(event);
    if (!dragging && apart(event, last) < slop) return;
    dragging = true;
    picture.setPointerCapture(event.pointerId);
    const other = [...down.values()].find(({ pointerId }) => pointerId !== event.pointerId);
    if (other) camera.zoom(apart(event, other) / (apart(last, other) || 1), camera.pointAt(other));
    else camera.pan(event.clientX - last.clientX, event.clientY - last.clientY);
    down.set(event.pointerId, event);
  });

  picture.addEventListener("pointerup", (event) => down.delete(event.pointerId) && !dragging && on.click(event));
  picture.addEventListener("pointercancel", (event) => down.delete(event.pointerId));
  picture.addEventListener("pointerleave", (event) => {
    down.delete(event.pointerId);
    if (event.pointerType !== "touch") on.hover();
  });
  picture.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      camera.zoom(Math.exp(-Math.max(-100, Math.min(100, event.deltaY)) / 500), camera.pointAt(event));
    },
    { passive: false },
  );
}
