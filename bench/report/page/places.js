// Links within the page. The focus follows them, and so do Back and the address.
import { choices, choose, chosen, follow } from "./address.js";
import { element } from "./dom.js";

const places = new Map();

export function addPlace(name, box) {
  box.tabIndex = -1;
  places.set(name, box);
}

function goTo(name) {
  places.get(name)?.focus({ preventScroll: true });
  places.get(name)?.scrollIntoView();
}

export function linkTo(name, text) {
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    history.replaceState({ leftBy: [...document.links].indexOf(event.currentTarget) }, "");
    choose("at", [name]);
    goTo(name);
  };
  return element("a", { href: `#${new URLSearchParams({ at: name })}`, onclick }, text);
}

/** An address from elsewhere opens at its last choice. The browser itself restores one it has seen. */
export function openAtTheAddress() {
  if (history.state) return;
  history.replaceState({}, "");
  const named = [...choices()].map(([key, value]) =>
    key === "at" ? value : key.replace(/-sort$/, ""),
  );
  goTo(named.findLast((name) => places.has(name)));
}

follow(["at"], () => places.get(chosen("at")[0])?.focus({ preventScroll: true }));
addEventListener("popstate", () => {
  document.links[history.state?.leftBy]?.focus({ preventScroll: true });
  openAtTheAddress();
});
