// Making and finding elements. Text always goes in as text.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function find(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new TypeError(id);
  return found;
}

/** @param {string} id */
export const part = (id) => find(id, HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * Hides an element that has no text. Text that is the same is left alone, or a screen reader would lose its place.
 * @param {HTMLElement} element
 * @param {string | null | undefined} text
 */
export function write(element, text) {
  element.hidden = !text;
  if (element.textContent !== (text ?? "")) element.textContent = text ?? "";
}

/**
 * A browser may refuse to store anything, and then the page only forgets.
 * @param {"localStorage" | "sessionStorage"} where
 * @param {string} name
 * @param {string} [value]
 */
export function stored(where, name, value) {
  try {
    if (value !== undefined) window[where].setItem(name, value);
    return window[where].getItem(name);
  } catch {
    return null;
  }
}
