// The smallest module in the built form, for trying the loader apart from any game.
import { gzipSync } from "node:zlib";

/** (func (export "double") (param i32) (result i32) (i32.add (local.get 0) (local.get 0))) */
const WASM = "0061736d01000000 01060160017f017f 03020100 070a0106646f75626c650000 0a09010700200020006a0b";

const glue = () => ({
  imports: {},
  start({ exports: { double } }) {
    if (!globalThis.document) onmessage = ({ data }) => postMessage(double(data));
    return { double };
  },
});

const base64 = gzipSync(Buffer.from(WASM.replaceAll(" ", ""), "hex")).toString("base64");

/** The module's scripts, by their paths in the site. */
export const DOUBLE = {
  "built/double.js": `tinygamesLoader.register("double", ${glue}, "${base64}");`,
  "built/double.en.js": `tinygamesLoader.registerMessages("double.en", "");`,
};

/** Runs in a page. Sends three numbers to the module in a worker that is not yet ready, and gives its replies. */
export async function askWorker() {
  const worker = await window.tinygamesLoader.worker("double");
  const replies = [];
  for (const number of [1, 2, 3]) worker.postMessage(number);
  return new Promise((resolve, reject) => {
    worker.onerror = (event) => reject(new Error(`the worker failed: ${event.message}`));
    worker.onmessage = ({ data }) => replies.push(data) === 3 && resolve(replies);
  });
}
