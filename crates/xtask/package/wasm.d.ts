// The module in base64, which the build writes beside start.js.
declare const base64: string;
export default base64;
