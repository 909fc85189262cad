// An on-screen keyboard covers the foot of the window without making it smaller. This keeps a dialog in what is left.
"use strict";

for (const kind of ["resize", "scroll"]) {
  visualViewport?.addEventListener(kind, () => {
    const { offsetTop, height, scale } = /** @type {VisualViewport} */ (visualViewport);
    const { style, clientHeight } = document.documentElement;
    // One who has pinched to zoom is moving about on the page, which must then stay still.
    const [above, below] = scale > 1.01 ? [0, 0] : [offsetTop, Math.max(0, clientHeight - offsetTop - height)];
    style.setProperty("--hidden-above", `${above}px`);
    style.setProperty("--hidden-below", `${below}px`);
    if (kind === "resize" && above + below > 0) document.querySelector("dialog input:focus")?.scrollIntoView({ block: "nearest" });
  });
}
