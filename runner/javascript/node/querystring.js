// Node's `querystring`.
export { parse, stringify } from "querystring-es3";

export const escape = encodeURIComponent;
export const unescape = (text) => new URLSearchParams(`=${text.replace(/[+&]/g, escape)}`).get("");
