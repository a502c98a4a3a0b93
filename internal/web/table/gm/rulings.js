// The questions that wait for the GM.

import { h } from "../dom.js";
import { form, text, words } from "../form.js";

/** @param {import("./desk.js").Desk} desk */
export function rulingList(desk) {
  const list = h("ul", {});
  const section = h("section", { class: "gm-rulings", "aria-label": "Rulings" }, h("h3", {}, "Rulings"), list);
  /**
   * Each is drawn once, so that an answer that is being typed outlasts the next view.
   * @type {Map<number, HTMLElement>}
   */
  const shown = new Map();
  const draw = () => {
    const { rulings } = desk.fight.view();
    section.hidden = rulings.length === 0;
    for (const [id, item] of shown) {
      if (rulings.some((ruling) => ruling.id === id)) continue;
      item.remove();
      shown.delete(id);
    }
    for (const { id, actor_id, target_id, kind, text: question } of rulings.filter((ruling) => !shown.has(ruling.id))) {
      const item = h(
        "li",
        {},
        h("strong", {}, desk.nameOf(actor_id)),
        h("span", { class: "muted" }, ` · ${words(kind)}`, target_id && ` on ${desk.nameOf(target_id)}`),
        h("p", {}, question),
        form(
          "Rule",
          (v) => desk.command({ rule: { ruling_id: id, text: v.text("text") } }),
          text("What comes of it", "text", { maxlength: 1000 }),
        ),
      );
      shown.set(id, item);
      list.append(item);
    }
  };
  desk.fight.onView(draw);
  draw();
  return section;
}
