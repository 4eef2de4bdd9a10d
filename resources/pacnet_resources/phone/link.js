// The connection to the table, through whichever of its computers answers.

/** @import {Painting} from "./types.js" */

const HEARTBEAT_MS = 1000;
// A locked phone may lose its socket without a close event.
// Silence is counted in turns of the timer, so that a page that was itself stuck does not blame the link.
const SILENT_TURNS = 7;
const REDIAL_MS = 400;
const PROBE_MS = 1500;
// The computer of last time is asked first, so that a seat moves only when it has to.
const HEAD_START_MS = 250;

export class Link {
  /** @type {string[]} */
  gateways = [];
  /** Until `redial` is called, it does not dial. */
  resting = false;
  /** @type {WebSocket | undefined} */
  #socket;
  #address = location.host;
  #heard = 0;
  #sent = 0;
  #silent = 0;
  /** @type {Set<string>} */
  #probing = new Set();

  /**
   * @param {() => object} hello
   * @param {(painting: Painting) => void} onPainting
   * @param {() => void} onLost
   */
  constructor(hello, onPainting, onLost) {
    this.hello = hello;
    this.onPainting = onPainting;
    this.onLost = onLost;
    setInterval(() => this.#tend(), REDIAL_MS);
    this.#open(this.#address);
  }

  /**
   * Nothing is kept for later: by then it would be for another position.
   * @param {object} message
   */
  send(message) {
    const open = this.#socket?.readyState === WebSocket.OPEN;
    if (open) {
      this.#socket?.send(JSON.stringify(message));
      this.#sent = Date.now();
    }
    return open;
  }

  hangUp() {
    const socket = this.#socket;
    this.#socket = undefined;
    socket?.close();
  }

  redial() {
    this.resting = false;
    this.hangUp();
    this.#tend();
  }

  /** After a time in the background. */
  wake() {
    if (!this.#socket || Date.now() - this.#heard > 1.5 * HEARTBEAT_MS) this.redial();
  }

  #tend() {
    const now = Date.now();
    if (this.#socket && ++this.#silent > SILENT_TURNS) this.#lose();
    if (this.#socket) {
      if (now - Math.min(this.#sent, this.#heard) >= HEARTBEAT_MS - REDIAL_MS)
        this.send({ kind: "heartbeat" });
    } else if (!this.resting) {
      this.#probe(this.#address);
      for (const address of new Set([location.host, ...this.gateways])) {
        if (address !== this.#address) setTimeout(() => this.#probe(address), HEAD_START_MS);
      }
    }
  }

  /**
   * Browsers hold back a page whose WebSockets keep failing, by up to a minute. A request costs nothing.
   * @param {string} address
   */
  async #probe(address) {
    if (this.#socket || this.#probing.has(address)) return;
    const patience = new AbortController();
    setTimeout(() => patience.abort(), PROBE_MS);
    this.#probing.add(address);
    const options = /** @type {const} */ ({ mode: "no-cors", cache: "no-store", signal: patience.signal });
    const answer = await fetch(`http://${address}/alive`, options).catch(() => undefined);
    this.#probing.delete(address);
    if (answer && !this.#socket && !this.resting) this.#open(address);
  }

  /** @param {string} address */
  #open(address) {
    const socket = new WebSocket(`ws://${address}/table`);
    this.#socket = socket;
    this.#silent = 0;
    this.#heard = Date.now();
    socket.onopen = () => this.send(this.hello());
    socket.onclose = () => socket === this.#socket && this.#lose();
    socket.onmessage = (event) => {
      if (socket !== this.#socket) return;
      this.#address = address;
      this.#silent = 0;
      this.#heard = Date.now();
      this.onPainting(JSON.parse(event.data));
    };
  }

  #lose() {
    this.hangUp();
    if (!this.resting) this.onLost();
  }
}
