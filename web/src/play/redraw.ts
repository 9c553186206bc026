// Redraws a part of the page by changing only what differs, so that a button keeps the focus, a click that has begun on
// it, and a list its place.

/** Marks what must not be taken for its neighbour. Others are matched in their order. */
export function keyed<Made extends HTMLElement>(key: string | number, made: Made): Made {
  made.dataset.key = String(key);
  return made;
}

const identityOf = (node: Node) => `${node.nodeName} ${(node as HTMLElement).dataset?.key ?? ""}`;

function copyAttributes(from: Element, to: Element) {
  for (const name of to.getAttributeNames()) if (!from.hasAttribute(name)) to.removeAttribute(name);
  for (const { name, value } of from.attributes) {
    if (to.getAttribute(name) === value) continue;
    // The page's policy lets a style be set only in this way.
    if (name === "style") (to as HTMLElement).style.cssText = value;
    else to.setAttribute(name, value);
  }
}

function update(shown: Node, wanted: Node) {
  if (!(shown instanceof HTMLElement && wanted instanceof HTMLElement)) {
    if (shown instanceof Text && shown.data !== wanted.nodeValue) shown.data = wanted.nodeValue!;
    return;
  }
  copyAttributes(wanted, shown);
  shown.onclick = wanted.onclick;
  shown.onchange = wanted.onchange;
  if (shown instanceof HTMLInputElement && wanted instanceof HTMLInputElement) {
    shown.checked = wanted.checked;
    if (shown !== document.activeElement) shown.value = wanted.value;
  }
  redraw(shown, [...wanted.childNodes]);
}

export function redraw(parent: HTMLElement, children: (Node | string)[]) {
  const spare = new Map<string, ChildNode[]>();
  for (const child of parent.childNodes) {
    const identity = identityOf(child);
    if (!spare.get(identity)?.push(child)) spare.set(identity, [child]);
  }
  const nodes = children.map((child) => {
    const wanted = typeof child === "string" ? new Text(child) : child;
    const shown = spare.get(identityOf(wanted))?.shift();
    if (shown) update(shown, wanted);
    return shown ?? wanted;
  });
  for (const child of [...spare.values()].flat()) child.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}
