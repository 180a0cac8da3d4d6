// Data only ever enters a page as text nodes, never as markup.

export const slot = (id) => document.getElementById(id);
export const data = globalThis.ladderData;

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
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
