// The hub and the guides: opens the desk, and shows each game's note of its latest daily (docs/formats.md).
"use strict";
{
  addEventListener("click", async ({ target }) => {
    const button = target instanceof Element ? target.closest("[data-opens]") : null;
    if (!button) return;
    try {
      (await tinygamesLoader.load("desk")).attend(button.getAttribute("data-opens"));
    } catch {
      button.textContent = "That did not load: try again";
    }
  });

  /** A local date, as dailies number it. @param {number} daysAgo */
  const day = (daysAgo) => {
    const now = new Date();
    const date = new Date(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo, 12);
    return date.getFullYear() * 10000 + (date.getMonth() + 1) * 100 + date.getDate();
  };

  /** With no note nothing is said, for the game may have storage that this page cannot see. @param {string} slug */
  const state = (slug) => {
    try {
      const note = localStorage.getItem(`tinygames:daily:${slug}:`) ?? "";
      const [date, over, score, before] = note.split(" ").map(Number);
      const isToday = date === day(0);
      const streak = isToday || (over && date === day(1)) ? before + over : 0;
      const words = [isToday && (over ? `Scored ${score}` : "Under way"), streak > 0 && `${streak}-day streak`];
      return { done: isToday && over > 0, text: words.filter(Boolean).join(" · ") };
    } catch {
      return { done: false, text: "" };
    }
  };

  const show = () => {
    for (const link of document.querySelectorAll("[data-daily]")) {
      const { done, text } = state(link.getAttribute("data-daily") ?? "");
      link.classList.toggle("done", done);
      if (link.lastElementChild) link.lastElementChild.textContent = text;
    }
  };
  show();
  for (const kind of ["pageshow", "storage", "visibilitychange"]) addEventListener(kind, show);
}
