// Every choice that the reader makes lives in the address, so reload, Back and a sent link keep it.
import { element, slot } from "./dom.js";

const choices = () => new URLSearchParams(location.hash.slice(1));
const followers = [];
const tellFollowers = () => followers.forEach((follower) => follower());
addEventListener("popstate", tellFollowers);

export const chosen = (key) => choices().getAll(key);

export function choose(key, values) {
  const all = choices();
  all.delete(key);
  for (const value of values) all.append(key, value);
  history.pushState(null, "", `#${all}`);
  tellFollowers();
}

/** Calls `show` now, and again whenever the choice for one of the keys has changed. */
export function follow(keys, show) {
  let shown;
  const follower = () => {
    const now = JSON.stringify(keys.map(chosen));
    if (now === shown) return;
    shown = now;
    show();
  };
  followers.push(follower);
  follower();
}

/** Fills the menu "KEY-menu" from a map of values to titles. `show` also follows `otherKeys`. */
export function menu(key, titles, usual, show, otherKeys = []) {
  const select = slot(`${key}-menu`);
  select.append(...[...titles].map(([value, title]) => element("option", { value }, title)));
  select.onchange = () => choose(key, [select.value]);
  follow([key, ...otherKeys], () => {
    select.value = chosen(key).find((value) => titles.has(value)) ?? usual;
    show(select.value);
  });
}
