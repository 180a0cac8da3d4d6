// Data only ever enters a page as text nodes, never as markup.

export const slot = (id) => document.getElementById(id);
export const data = globalThis.ladderData;

/** Handlers are added as listeners, since an `on…` property that returns false cancels its event. */
export function configure(target, properties) {
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on")) target.addEventListener(name.slice(2), value);
    else target[name] = value;
  }
  return target;
}

export function element(tag, properties = {}, ...children) {
  const made = configure(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function swatch(colour) {
  const dot = element("span", { className: "swatch" });
  dot.style.background = colour;
  return dot;
}

export const distinct = (values) => [...new Set(values)];

export function onWidthChange(draw) {
  let width = innerWidth;
  addEventListener("resize", () => {
    if (innerWidth === width) return;
    width = innerWidth;
    draw();
  });
}
