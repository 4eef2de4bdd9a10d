// Which part of the board is in view, and what fingers do on it. All places are in cells.

/** @import {Board} from "./types.js" */
/** @typedef {{x: number, y: number, scale: number}} View The middle, and pixels to a cell. */

const MARGIN = 0.25;
const FINGER_PX = 44;
const SLIP_PX = 10;
const DRAG_EVERY_MS = 30;
const GLIDE_MS = 250;

export class BoardView {
  /** @type {Board | null} */
  #board = null;
  /** @type {View} */
  #view = { x: 0, y: 0, scale: 1 };
  #glide = 0;
  /** @type {Map<number, DOMPoint>} */
  #fingers = new Map();
  /** @type {{start: DOMPoint, stamp: string, grip?: [number, number], doing: "tap" | "draw" | "pan"} | undefined} */
  #gesture;
  #dragged = 0;

  /**
   * @param {HTMLElement} svg
   * @param {(touch: object) => void} send
   */
  constructor(svg, send) {
    this.svg = svg;
    this.send = send;
    new ResizeObserver(() => this.#aim(false)).observe(svg.parentElement ?? svg);
    svg.addEventListener("pointerdown", (event) => this.#down(event));
    svg.addEventListener("pointermove", (event) => this.#move(event));
    svg.addEventListener("pointerup", (event) => this.#up(event));
    svg.addEventListener("pointercancel", (event) => this.#up(event));
    svg.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /** @param {Board | null} board */
  show(board) {
    const old = this.#board;
    this.#board = board;
    const same = old?.width === board?.width && old?.height === board?.height;
    // While a route is being chosen, the board stays where it is under the finger.
    const next = old?.stamp !== board?.stamp || !old?.close_up !== !board?.close_up;
    if (!same || (next && String(old?.close_up) !== String(board?.close_up))) this.#aim(same);
  }

  /** @param {boolean} gently */
  #aim(gently) {
    if (!this.#board || !this.svg.clientWidth || !this.svg.clientHeight) return;
    const [left, top, right, bottom] = this.#board.close_up ?? [0, 0, this.#board.width, this.#board.height];
    const fits = Math.min(
      this.svg.clientWidth / (right - left + 2),
      this.svg.clientHeight / (bottom - top + 2),
    );
    const from = this.#view;
    const to = this.#bounded({
      x: (left + right) / 2,
      y: (top + bottom) / 2,
      scale: Math.min(fits, FINGER_PX),
    });
    const began = performance.now();
    const atOnce = !gently || matchMedia("(prefers-reduced-motion: reduce)").matches;
    const step = () => {
      const part = atOnce ? 1 : Math.min((performance.now() - began) / GLIDE_MS, 1);
      const between = (/** @type {keyof View} */ key) => to[key] + (from[key] - to[key]) * (1 - part) ** 2;
      this.#look({ x: between("x"), y: between("y"), scale: between("scale") });
      if (part < 1) this.#glide = requestAnimationFrame(step);
    };
    step();
  }

  /** @param {View} view */
  #bounded(view) {
    const { width, height } = this.#board ?? { width: 1, height: 1 };
    const { clientWidth, clientHeight } = this.svg;
    const whole = Math.min(clientWidth / (width + 2 * MARGIN), clientHeight / (height + 2 * MARGIN));
    const scale = Math.max(Math.min(view.scale, 1.5 * FINGER_PX), whole);
    /** @type {(middle: number, cells: number, pixels: number) => number} */
    const inside = (middle, cells, pixels) => {
      const slack = Math.max(cells / 2 + MARGIN - pixels / scale / 2, 0);
      return Math.min(Math.max(middle, cells / 2 - slack), cells / 2 + slack);
    };
    return { x: inside(view.x, width, clientWidth), y: inside(view.y, height, clientHeight), scale };
  }

  /** @param {View} view */
  #look(view) {
    cancelAnimationFrame(this.#glide);
    this.#view = view;
    const [width, height] = [this.svg.clientWidth / view.scale, this.svg.clientHeight / view.scale];
    const box = [view.x - width / 2, view.y - height / 2, width, height];
    this.svg.setAttribute("viewBox", box.map((cells) => (cells * 100).toFixed(1)).join(" "));
  }

  /**
   * In pixels from the middle of the board's box.
   * @param {PointerEvent} event
   */
  #pixels(event) {
    const box = this.svg.getBoundingClientRect();
    return new DOMPoint(event.clientX - box.x - box.width / 2, event.clientY - box.y - box.height / 2);
  }

  /**
   * @param {DOMPoint} pixels
   * @returns {[number, number]}
   */
  #place(pixels) {
    const { x, y, scale } = this.#view;
    return [x + pixels.x / scale, y + pixels.y / scale];
  }

  /**
   * @param {string} how
   * @param {[number, number]} place
   */
  #tell(how, [x, y]) {
    this.send({
      kind: "touch",
      how,
      x,
      y,
      stamp: this.#gesture?.stamp,
      finger: FINGER_PX / 2 / this.#view.scale,
    });
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (!this.#board) return;
    const start = this.#pixels(event);
    this.svg.setPointerCapture(event.pointerId);
    this.#fingers.set(event.pointerId, start);
    if (this.#gesture) {
      if (this.#gesture.doing === "draw") this.#tell("release", this.#place(start));
      this.#gesture.doing = "pan";
      return;
    }
    const [x, y] = this.#place(start);
    const away = (/** @type {[number, number]} */ grip) =>
      Math.hypot(grip[0] - x, grip[1] - y) * this.#view.scale;
    const [grip] = this.#board.grips
      .filter((each) => away(each) < FINGER_PX * 0.7)
      .sort((a, b) => away(a) - away(b));
    this.#gesture = { start, stamp: this.#board.stamp, grip, doing: "tap" };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [gesture, last, now] = [this.#gesture, this.#fingers.get(event.pointerId), this.#pixels(event)];
    if (!gesture || !last) return;
    if (gesture.doing === "tap") {
      if (distance(now, gesture.start) < SLIP_PX) return;
      gesture.doing = gesture.grip ? "draw" : "pan";
      if (gesture.grip) this.#tell("grab", gesture.grip);
    }
    this.#fingers.set(event.pointerId, now);
    if (gesture.doing === "pan") {
      const other = [...this.#fingers.values()].find((finger) => finger !== now);
      this.#pan(last, now, other);
    } else if (event.timeStamp - this.#dragged >= DRAG_EVERY_MS) {
      this.#dragged = event.timeStamp;
      this.#tell("drag", this.#place(now));
    }
  }

  /**
   * The place under one finger stays under it, and with two the place between them.
   * @param {DOMPoint} from
   * @param {DOMPoint} to
   * @param {DOMPoint | undefined} other
   */
  #pan(from, to, other) {
    const middle = (/** @type {DOMPoint} */ one) =>
      other ? new DOMPoint((one.x + other.x) / 2, (one.y + other.y) / 2) : one;
    const spread = other ? Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1) : 1;
    const { scale } = this.#bounded({ ...this.#view, scale: this.#view.scale * spread });
    const [x, y] = this.#place(middle(from));
    this.#look(this.#bounded({ x: x - middle(to).x / scale, y: y - middle(to).y / scale, scale }));
  }

  /** @param {PointerEvent} event */
  #up(event) {
    if (!this.#fingers.delete(event.pointerId)) return;
    const [place, lifted] = [this.#place(this.#pixels(event)), event.type === "pointerup"];
    if (this.#gesture?.doing === "draw") {
      if (lifted) this.#tell("drag", place);
      this.#tell("release", place);
    } else if (this.#gesture?.doing === "tap" && lifted) {
      this.#tell("tap", place);
    }
    if (!this.#fingers.size) this.#gesture = undefined;
  }
}

/**
 * @param {DOMPoint} one
 * @param {DOMPoint} other
 */
function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}
