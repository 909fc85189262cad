// Asks the coach's worker directly, in the form that crates/web/src/coach_worker.rs reads and writes.
import assert from "node:assert/strict";

/** The variants of `Answer`, in their order. */
const KINDS = ["Working", "Hint", "Move", "Review", "PerfectScore", "Note", "Chances", "Puzzle", "Played", "Failed", "Sample", "Stage", "Ruling"];

const varint = (number) => (number < 128 ? [number] : [128 | (number & 127), ...varint(number >> 7)]);

/** A value's JSON as a string of postcard's: its length, and then its bytes. */
function packed(value) {
  const bytes = Buffer.from(JSON.stringify(value));
  return [...varint(bytes.length), ...bytes];
}

/** Runs in the page. An answer is its ticket, its kind, and then its content. */
async function askUntilAnswered([slug, message]) {
  const began = performance.now();
  const worker = await globalThis.tinygamesLoader.worker(slug);
  let bytes;
  do {
    worker.postMessage(new Uint8Array(message));
    ({ data: bytes } = await new Promise((resolve, reject) => Object.assign(worker, { onmessage: resolve, onerror: reject })));
  } while (bytes[1] === 0);
  worker.terminate();
  return { ms: performance.now() - began, kind: bytes[1], answer: new TextDecoder().decode(bytes) };
}

/** The answer's `kind`, its bytes as text (`answer`), and the milliseconds that it took, loading included (`ms`). It names no other game. */
export async function askNewWorker(page, slug, question, rivals = []) {
  const { kind, ...rest } = await page.evaluate(askUntilAnswered, [slug, [1, ...packed(question), ...packed(rivals), 0]]);
  assert.notEqual(KINDS[kind], "Failed", JSON.stringify(question));
  return { kind: KINDS[kind], ...rest };
}
