// The page knows no rules: it shows what its computer paints, and says what was pressed and touched.

/** @import {Cue, Film, Painting, Setting} from "./types.js" */

import { BoardView } from "./board.js";
import { find, paint } from "./elements.js";
import { Link } from "./link.js";
import { recall, remember, secret } from "./memory.js";
import { play, wakeSpeaker } from "./sound.js";

const TOAST_MS = 4000;
// Most connections are back sooner than this, and nobody needs to know.
const WORRY_MS = 700;
const DOUBLE_TAP_MS = 400;

const sheet = /** @type {HTMLDialogElement} */ (find("dialog"));
const offline = find("#offline");
const link = new Link(hello, show, lose);
const board = new BoardView(find("#board"), (touch) => link.send(touch));
let filming = 0;
let worrying = 0;
let yielded = false;

function hello() {
  return {
    kind: "hello",
    secret: secret(),
    dialled: Date.now(),
    invitation: location.hash.slice(1, 100),
    languages: navigator.languages.slice(0, 20),
    name: recall("name").slice(0, 64),
    reduced_motion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    sound: !!recall("sound"),
  };
}

/** @param {Painting} painting */
function show({ setting, parts, film, cues }) {
  clearTimeout(worrying);
  worrying = 0;
  offline.hidden = true;
  document.body.classList.remove("offline");
  if (setting) adopt(setting);
  if (film || parts?.food) run(film);
  if (parts) paint(parts);
  if (sheet.open !== sheet.hasChildNodes()) sheet.open ? sheet.close() : sheet.showModal();
  cues?.forEach(act);
}

function lose() {
  worrying ||= setTimeout(() => {
    sheet.close();
    offline.hidden = !offline.textContent;
    document.body.classList.add("offline");
  }, WORRY_MS);
}

/** @param {Setting} setting */
function adopt(setting) {
  document.body.className = setting.page;
  document.documentElement.lang = setting.language;
  document.title = setting.title || "pacnet";
  offline.textContent = setting.offline;
  if (setting.gateways.length) link.gateways = setting.gateways;
  remember("name", setting.name);
  remember("sound", setting.sound ? "on" : "");
  board.show(setting.board);
}

/** @param {Film | undefined} film */
function run(film) {
  cancelAnimationFrame(filming);
  const began = performance.now();
  const step = () => {
    const seconds = ((performance.now() - began) / 1000) * (film?.speed ?? 1);
    while (film?.frames[0] && film.frames[0][0] <= seconds) {
      const [, parts, sounds] = film.frames[0];
      film.frames.shift();
      paint(parts);
      if (recall("sound")) sounds.forEach(play);
    }
    if (film?.frames.length) filming = requestAnimationFrame(step);
  };
  board.svg.classList.toggle("filming", !!film?.frames.length);
  step();
}

/** @param {Cue} cue */
function act({ kind, text }) {
  if (kind === "speak") mention(find("#speech"), text, 8);
  else if (kind === "toast") mention(find("#toasts"), text, 2);
  else if (kind === "sound") play(text);
  else if (kind === "buzz") navigator.userActivation?.hasBeenActive && navigator.vibrate?.(80);
  else if (kind === "forget") {
    remember("secret", "");
    history.replaceState(null, "", "/");
    link.redial();
  } else {
    yielded = kind === "yield";
    link.resting = true;
    link.hangUp();
  }
}

/**
 * @param {Element} place
 * @param {string} text
 * @param {number} most
 */
function mention(place, text, most) {
  const line = place.appendChild(document.createElement("p"));
  line.textContent = text;
  setTimeout(() => line.remove(), TOAST_MS);
  if (place.children.length > most) place.firstChild?.remove();
}

/** @param {string} key */
function press(key, text = "") {
  // Half of an emoji, which a field's length limit can leave, is no text.
  return link.send({ kind: "button", key, text: text.replace(/\p{Surrogate}/gu, "") });
}

/** A button gets another key when the position changes. A press is for the one that the finger came down on. */
let pressed = { button: /** @type {Element | null} */ (null), key: "" };

/** @param {Event} event */
function buttonOf(event) {
  return event.target instanceof Element ? event.target.closest("button") : null;
}

let tappedResults = -Infinity;

/**
 * The lobby's main button takes the place of Play again, and a double tap must not press both.
 * @param {Event} event
 */
function spillsFromResults({ timeStamp }) {
  const { classList } = document.body;
  if (classList.contains("results")) tappedResults = timeStamp;
  return classList.contains("lobby") && timeStamp - tappedResults < DOUBLE_TAP_MS;
}

addEventListener("pointerdown", (event) => {
  const button = buttonOf(event);
  pressed = { button, key: button?.dataset.press ?? "" };
});
addEventListener("click", (event) => {
  const button = buttonOf(event);
  const key = button === pressed.button ? pressed.key : button?.dataset.press;
  pressed = { button: null, key: "" };
  if (spillsFromResults(event)) return;
  if (recall("sound") || key === "sound") wakeSpeaker();
  if (event.target === sheet) press("close");
  else if (button?.hasAttribute("data-redial")) link.redial();
  else if (key && !button?.form) press(key);
});
addEventListener("submit", (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const field = form.querySelector("input");
  const key = (event.submitter ?? form.querySelector("button"))?.dataset.press;
  if (field && key && press(key, field.value) && form.matches(".write")) field.value = "";
});
sheet.addEventListener("cancel", (event) => {
  event.preventDefault();
  press("close");
});

function wake() {
  if (!document.hidden && (yielded || !link.resting)) link.wake();
}

document.addEventListener("visibilitychange", wake);
addEventListener("pageshow", (event) => event.persisted && wake());
addEventListener("online", () => link.resting || link.wake());
// A second scan in the same tab changes only the fragment.
addEventListener("hashchange", () => link.redial());
