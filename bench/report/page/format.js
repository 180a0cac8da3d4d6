export const showNumber = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });
export const showCompact = (value) =>
  value < 1e6
    ? value.toLocaleString("en", { maximumSignificantDigits: Number.isInteger(value) ? 6 : 3 })
    : value.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 3 });

/** In full. A mean of counts keeps two decimals. */
export const showCount = (value) => value.toLocaleString("en", { maximumFractionDigits: 2 });
export const counted = (count, noun) => `${showCount(count)} ${noun}${count === 1 ? "" : "s"}`;
export const showExponent = (value) => value.toFixed(2).replace("-0.00", "0.00");

function scaled(value, units) {
  let unit = 0;
  for (; value >= 999.5 && unit + 1 < units.length; unit += 1) value /= 1000;
  return `${showNumber(value)} ${units[unit]}`;
}

export const showTime = (nanoseconds) => scaled(nanoseconds, ["ns", "µs", "ms", "s"]);
export const showBytes = (bytes) => scaled(bytes, ["B", "kB", "MB", "GB"]);
