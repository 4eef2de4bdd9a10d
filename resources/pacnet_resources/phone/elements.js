// Puts the computer's trees of elements on the page. What has not changed stays, with its focus and its text.

/** @import {Parts, Tree} from "./types.js" */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, Tree>} */
const painted = new WeakMap();

/** @param {string} selector */
export function find(selector) {
  const found = document.querySelector(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return /** @type {HTMLElement} */ (found);
}

/** @param {Parts} parts */
export function paint(parts) {
  for (const [name, trees] of Object.entries(parts)) fill(find(`[data-part="${name}"]`), trees);
}

/**
 * @param {Element} parent
 * @param {unknown[]} children
 */
function fill(parent, children) {
  const spare = [...parent.childNodes];
  const nodes = children.map((child) => {
    const tree = typeof child === "string" ? undefined : /** @type {Tree} */ (child);
    const index = spare.findIndex((node) => (tree ? isLike(painted.get(node), tree) : node instanceof Text));
    const [old] = index < 0 ? [] : spare.splice(index, 1);
    if (tree) return update(/** @type {HTMLElement} */ (old ?? create(tree, parent)), tree);
    const text = old ?? new Text();
    if (text.nodeValue !== child) text.nodeValue = String(child);
    return text;
  });
  for (const node of spare) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * A button never turns into another under a finger: it is replaced, and the press is lost.
 * @param {Tree | undefined} old
 * @param {Tree} tree
 */
function isLike(old, tree) {
  const purpose = (/** @type {Tree} */ each) => String(each[1]["data-press"]).split("@")[0];
  return (
    !!old &&
    tagOf(old) === tagOf(tree) &&
    old[1]["data-key"] === tree[1]["data-key"] &&
    purpose(old) === purpose(tree)
  );
}

/** @param {Tree} tree */
function tagOf(tree) {
  return tree[0].split(".")[0] ?? "";
}

/**
 * @param {Tree} tree
 * @param {Element} parent
 */
function create(tree, parent) {
  const tag = tagOf(tree);
  return tag === "svg" || parent instanceof SVGElement
    ? document.createElementNS(SVG, tag)
    : document.createElement(tag);
}

/**
 * @param {HTMLElement} element
 * @param {Tree} tree
 */
function update(element, tree) {
  const [tag, attributes, ...children] = tree;
  const [oldTag, old] = painted.get(element) ?? ["", {}];
  if (tag !== oldTag) element.setAttribute("class", tag.split(".").slice(1).join(" "));
  for (const name of Object.keys(old)) if (!(name in attributes)) element.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === old[name]) continue;
    // The page's security policy forbids the attribute, but not the property.
    if (name === "style") element.style.cssText = String(value);
    else element.setAttribute(name, String(value));
  }
  painted.set(element, tree);
  fill(element, children);
  return element;
}
