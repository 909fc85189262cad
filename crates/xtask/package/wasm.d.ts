// What start.js finds around it in the built package.

declare const base64: string;
export default base64;

declare global {
  function __wbg_get_imports(): WebAssembly.Imports;
  function __wbg_finalize_init(instance: WebAssembly.Instance): void;
}
