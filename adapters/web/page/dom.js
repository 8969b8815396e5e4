// Describes elements as plain data, and brings the document into line with a description.
// An element that stays keeps its identity, and so its focus and its motion. Text is never read as markup.

/**
 * @typedef {object} Props
 * @property {string | number} [key] Tells an element from its siblings. Without one, its class does.
 * @property {Record<string, boolean | undefined>} [is] Classes that it has only sometimes.
 * @property {Record<string, string | number | boolean | undefined>} [attrs]
 * @property {Record<string, string | number>} [vars] CSS custom properties.
 * @property {{[K in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[K]) => void}} [on]
 * @property {(element: HTMLElement) => void} [mounted] Is called once, when the element is new.
 *
 * @typedef {{selector: string, props: Props, children: Child[]}} View
 * @typedef {View | string | false | 0 | null | undefined} Child
 */

/** @type {WeakMap<Element, {key: string, props: Props}>} */
const drawn = new WeakMap();

/**
 * Describes an element, such as "p.note". It holds either one string or other elements.
 * @param {string} selector
 * @param {Props} [props]
 * @param {...(Child | Child[])} children
 * @returns {View}
 */
export function h(selector, props = {}, ...children) {
  return { selector, props, children: children.flat() };
}

/**
 * Describes an element that holds only words, or nothing if there are none.
 * @param {string} selector
 * @param {string | false | 0 | undefined} words
 */
export function text(selector, words) {
  return words ? h(selector, {}, words) : null;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Makes an element's children match their descriptions.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  const wanted = keyed(children);
  /** @type {Map<string, Element>} */
  const kept = new Map();
  for (const node of [...parent.childNodes]) {
    const key = node instanceof Element && drawn.get(node)?.key;
    if (key && wanted.has(key)) kept.set(key, node);
    else node.remove();
  }
  let next = parent.firstChild;
  for (const [key, view] of wanted) {
    const element = /** @type {HTMLElement} */ (kept.get(key) ?? document.createElement(view.selector.split('.')[0]));
    if (element === next) next = element.nextSibling;
    else parent.insertBefore(element, next);
    update(element, key, view);
    if (!kept.has(key)) view.props.mounted?.(element);
  }
}

/** @param {Child[]} children */
function keyed(children) {
  /** @type {Map<string, View>} */
  const views = new Map();
  for (const child of children) {
    if (!child) continue;
    const view = typeof child === 'string' ? h('span', {}, child) : child;
    let key = `${view.selector} ${view.props.key ?? ''}`;
    while (views.has(key)) key += '+';
    views.set(key, view);
  }
  return views;
}

/**
 * @param {HTMLElement} element
 * @param {string} key
 * @param {View} view
 */
function update(element, key, { selector, props, children }) {
  const before = drawn.get(element)?.props ?? {};
  drawn.set(element, { key, props });

  const sometimes = Object.keys(props.is ?? {}).filter((name) => props.is?.[name]);
  setAttribute(element, 'class', [...selector.split('.').slice(1), ...sometimes].join(' ') || undefined);
  for (const name of Object.keys({ ...before.attrs, ...props.attrs })) setAttribute(element, name, props.attrs?.[name]);
  for (const [name, value] of Object.entries(props.vars ?? {})) element.style.setProperty(`--${name}`, String(value));
  for (const type of Object.keys(props.on ?? {})) element.addEventListener(type, dispatch);

  const [only] = children;
  if (children.length > 1 || typeof only !== 'string') patch(element, children);
  else if (element.textContent !== only) element.textContent = only;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean | undefined} value
 */
function setAttribute(element, name, value) {
  if (value === undefined || value === false) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * Hands an event to the element's latest description, so that listeners never need replacing.
 * @param {Event} event
 */
function dispatch(event) {
  const handlers = drawn.get(/** @type {Element} */ (event.currentTarget))?.props.on ?? {};
  /** @type {Record<string, (event: Event) => void>} */ (handlers)[event.type]?.(event);
}
