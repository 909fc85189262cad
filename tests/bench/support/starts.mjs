// Timing the start of a page.

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** Runs before the page. A game offers `tinygames` once it has drawn its board and listens for input. */
export function timeStart() {
  window.playableAt = new Promise((resolve) => {
    Object.defineProperty(window, "tinygames", {
      set() {
        resolve(performance.now());
      },
    });
  });
}
