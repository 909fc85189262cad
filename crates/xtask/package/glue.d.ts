// What start.js uses of wasm-bindgen's glue, which the build writes beside it.
export function initSync(options: { module: BufferSource }): unknown;
