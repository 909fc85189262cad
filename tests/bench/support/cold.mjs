// Times one call to the engine in a new process, where no code is compiled and no table is made yet.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const HERE = fileURLToPath(import.meta.url);

/** Gives the call's `answer`, its `ms`, and the `megabytes` of wasm memory after it. */
export function cold(name, argument) {
  return JSON.parse(execFileSync(process.execPath, [HERE, name, JSON.stringify(argument)], { encoding: "utf8" }));
}

if (process.argv[1] === HERE) {
  // The package does not export its memory, so it is caught as the instance is made.
  let memory;
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...parts) {
      super(...parts);
      memory = this.exports.memory;
    }
  };
  const { engine } = await import("../../browser/support/engine.mjs");
  const began = performance.now();
  const answer = engine[process.argv[2]](JSON.parse(process.argv[3]));
  const ms = performance.now() - began;
  console.log(JSON.stringify({ answer, ms, megabytes: memory.buffer.byteLength / 1e6 }));
}
