// Every choice that the reader makes lives in the address, so reload, Back and a sent link keep it.
import { element } from "./dom.js";

export const choices = () => new URLSearchParams(location.hash.slice(1));
const followers = [];
const tellFollowers = () => followers.forEach((follower) => follower());
addEventListener("popstate", tellFollowers);

export const chosen = (key) => choices().getAll(key);

export function choose(key, values) {
  const all = choices();
  all.delete(key);
  for (const value of values) all.append(key, value);
  history.pushState({}, "", `#${all}`);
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

/** A menu of the titles, whose choice is kept under the key. */
export function menu(key, titles, usual, show) {
  const options = titles.map((title) => element("option", { value: title }, title));
  const onchange = () => choose(key, [select.value]);
  const select = element("select", { id: `${key}-menu`, onchange }, ...options);
  follow([key], () => {
    select.value = chosen(key).find((title) => titles.includes(title)) ?? usual;
    show(select.value);
  });
  return select;
}
