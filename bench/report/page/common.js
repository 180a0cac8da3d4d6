// What both pages use. Data only ever enters the page as text nodes, never as markup.
"use strict";

const data = JSON.parse(document.getElementById("data").textContent);

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function swatch(colour) {
  const dot = element("span", { className: "swatch" });
  dot.style.background = colour;
  return dot;
}

const showNumber = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });
const showCompact = (value) => value.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 3 });
const showCount = (value) => value.toLocaleString("en");

function scaled(value, units) {
  let unit = 0;
  for (; value >= 999.5 && unit + 1 < units.length; unit += 1) value /= 1000;
  return `${showNumber(value)} ${units[unit]}`;
}

const showTime = (nanoseconds) => scaled(nanoseconds, ["ns", "µs", "ms", "s"]);
const showBytes = (bytes) => scaled(bytes, ["B", "kB", "MB", "GB"]);

/** Calls `draw` again whenever the window's width has changed. */
function onWidthChange(draw) {
  let width = innerWidth;
  addEventListener("resize", () => {
    if (innerWidth === width) return;
    width = innerWidth;
    draw();
  });
}
