// What the computer sends. `pacnet.present.phone.messages` describes each field.

/**
 * @typedef {[string, Record<string, string | number>, ...unknown[]]} Tree
 *   "tag.class", attributes, and then children, which are trees or text.
 * @typedef {Record<string, Tree[]>} Parts
 * @typedef {{width: number, height: number, stamp: string, close_up: [number, number, number, number] | null,
 *   grips: [number, number][]}} Board
 * @typedef {{page: string, language: string, title: string, offline: string, gateways: string[], name: string,
 *   sound: boolean, board: Board | null}} Setting
 * @typedef {{frames: [number, Parts, string[]][], speed: number}} Film
 * @typedef {{kind: "speak" | "toast" | "sound" | "buzz" | "forget" | "rest" | "yield", text: string}} Cue
 * @typedef {{setting?: Setting, parts?: Parts, film?: Film, cues?: Cue[]}} Painting
 */

export {};
