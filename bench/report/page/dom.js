// Data only ever enters a page as text nodes, never as markup.

export const slot = (id) => document.getElementById(id);
export const data = JSON.parse(slot("data").textContent);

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

export const paragraphs = (sentences, className = "") =>
  sentences.filter(Boolean).map((sentence) => element("p", { className }, sentence));

export const distinct = (values) => [...new Set(values)];

/** Fills the section round this element, or removes it if there are no items. */
export function section(id, items, fill) {
  if (items.length === 0) slot(id).closest("section").remove();
  else fill(items);
}

export function onWidthChange(draw) {
  let width = innerWidth;
  addEventListener("resize", () => {
    if (innerWidth === width) return;
    width = innerWidth;
    draw();
  });
}
