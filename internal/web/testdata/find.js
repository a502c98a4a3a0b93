// Finds things on a page as its user would, by what they are called. The tests evaluate it, and call one of these.
(scope) => {
  const all = (selector) => [...document.querySelectorAll(`${scope} :is(${selector})`)].filter((element) => element.checkVisibility());
  const nameOf = (element) => {
    const label = element.labels?.[0];
    const parts = [...(label ?? element).childNodes].filter(
      (part) => !part.matches?.("[aria-hidden=true], input, select, textarea, datalist"),
    );
    return element.ariaLabel ?? parts.map((part) => part.textContent).join("");
  };
  // A name that ends in "*" stands for any that begins so.
  const matches = (text, name) => (name.endsWith("*") ? text.startsWith(name.slice(0, -1)) : text === name);
  const usable = (selector, name) => all(selector).find((e) => matches(nameOf(e).trim(), name) && !e.disabled && e.ariaDisabled !== "true");

  /** Focuses a control and returns its centre, unless something covers it. */
  const reach = (selector, name) => {
    const element = usable(selector, name);
    if (!element) return null;
    element.scrollIntoView({ block: "nearest", inline: "nearest" });
    const box = element.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    if (!element.contains(document.elementFromPoint(x, y))) return null;
    element.focus();
    element.select?.();
    return [x, y];
  };
  return {
    reach,
    has: (selector, name) => Boolean(usable(selector, name)),
    value: (name) => usable("input, select", name)?.value ?? "",
    text: () => [...document.querySelectorAll(scope)].map((e) => (e.checkVisibility() ? e.innerText : "")).join("\n"),
    // The list of a select is the system's, and takes no events from DevTools.
    choose(name, label) {
      const select = reach("select", name) && document.activeElement;
      const option = [...(select?.options ?? [])].find((option) => matches(option.text, label));
      if (!option) return false;
      option.selected = true;
      for (const type of ["input", "change"]) select.dispatchEvent(new Event(type, { bubbles: true }));
      return true;
    },
  };
};
