// The wasm is embedded and started synchronously. With no fetch, no `node:fs` and no top-level await, one
// package serves Node, browsers and bundlers.
import { initSync } from "./glue.js";
import base64 from "./wasm.js";

const text = atob(base64);
const bytes = new Uint8Array(text.length);
for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
initSync({ module: bytes });
