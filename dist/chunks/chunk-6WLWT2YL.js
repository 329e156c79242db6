import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);

// src/plan/numbers.ts
var PREFIX = "\uDFFF";
var NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?$/i;
var SAFE_LENGTH = 15;
function readNumber(source) {
  if (!NUMBER.test(source)) return void 0;
  const number = Number(source);
  return source.length <= SAFE_LENGTH || String(number) === source ? number : PREFIX + source;
}
var asWritten = (source) => PREFIX + source;
function digitsOf(value) {
  if (typeof value === "number") return String(value);
  return typeof value === "string" && value.startsWith(PREFIX) ? value.slice(1) : void 0;
}
var printJson = (value) => JSON.stringify(value).replace(/"\\udfff([-+.\deE]+)"/g, "$1");

export {
  SAFE_LENGTH,
  readNumber,
  asWritten,
  digitsOf,
  printJson
};
