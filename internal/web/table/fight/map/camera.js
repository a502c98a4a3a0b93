// Which part of the board is in sight.

/** @import { Box, Point } from "./cells.js" */

/** Pixels to a square: the least at which a token can be read, and the most that is of use. */
const [legible, closest] = [24, 140];

export class Camera {
  #picture;
  /** @type {Box} */
  #bounds = { x: 0, y: 0, width: 1, height: 1 };
  #centre = { x: 0, y: 0 };
  #scale = 1;

  /** @param {SVGSVGElement} picture */
  constructor(picture) {
    this.#picture = picture;
  }

  /**
   * Shows all of a board if that leaves it legible, and otherwise the part around a point.
   * @param {Box} bounds
   * @param {Point} [around]
   */
  frame(bounds, around) {
    this.#bounds = bounds;
    this.#scale = Math.max(around ? legible : 0, Math.min(96, this.#whole));
    this.#centre = around ?? this.#centre;
    this.#apply();
  }

  /**
   * @param {number} factor
   * @param {Point} [fixed] stays where it is on the screen
   */
  zoom(factor, fixed = this.#centre) {
    const scale = Math.max(Math.min(legible, this.#whole), Math.min(closest, this.#scale * factor));
    const kept = this.#scale / scale;
    this.#centre = { x: fixed.x + (this.#centre.x - fixed.x) * kept, y: fixed.y + (this.#centre.y - fixed.y) * kept };
    this.#scale = scale;
    this.#apply();
  }

  /**
   * @param {number} dx in pixels
   * @param {number} dy
   */
  pan(dx, dy) {
    this.#centre = { x: this.#centre.x - dx / this.#scale, y: this.#centre.y - dy / this.#scale };
    this.#apply();
  }

  /**
   * Moves only if a point is out of sight, or nearly.
   * @param {Point} point
   */
  reveal(point) {
    const { width, height } = this.#sight;
    if (Math.abs(point.x - this.#centre.x) > width / 2 - 1) this.#centre = { ...this.#centre, x: point.x };
    if (Math.abs(point.y - this.#centre.y) > height / 2 - 1) this.#centre = { ...this.#centre, y: point.y };
    this.#apply();
  }

  /**
   * @param {{ clientX: number, clientY: number }} event
   * @returns {Point}
   */
  pointAt({ clientX, clientY }) {
    return new DOMPoint(clientX, clientY).matrixTransform(this.#picture.getScreenCTM()?.inverse());
  }

  /**
   * Whether a point is in the lower part of what is in sight.
   * @param {Point} point
   */
  isLow({ y }) {
    return y > this.#centre.y + this.#sight.height / 10;
  }

  /** The scale at which the whole board is in sight. */
  get #whole() {
    const { clientWidth, clientHeight } = this.#picture;
    return Math.min(clientWidth / (this.#bounds.width + 1), clientHeight / (this.#bounds.height + 1)) || 1;
  }

  get #sight() {
    return { width: this.#picture.clientWidth / this.#scale || 1, height: this.#picture.clientHeight / this.#scale || 1 };
  }

  #apply() {
    const [bounds, { width, height }] = [this.#bounds, this.#sight];
    /** @type {(at: number, start: number, extent: number, seen: number) => number} */
    const within = (at, start, extent, seen) => {
      const [middle, slack] = [start + extent / 2, Math.max(0, (extent + 1 - seen) / 2)];
      return Math.max(middle - slack, Math.min(middle + slack, at));
    };
    const [x, y] = [within(this.#centre.x, bounds.x, bounds.width, width), within(this.#centre.y, bounds.y, bounds.height, height)];
    this.#centre = { x, y };
    this.#picture.setAttribute("viewBox", `${x - width / 2} ${y - height / 2} ${width} ${height}`);
    this.#picture.style.setProperty("--pixel", `${1 / this.#scale}px`);
  }
}
