import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);

// src/model/text.ts
function code(text) {
  const line = text.replace(/\r\n|\r|\n/g, "\\n");
  const longest = (line.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = "`".repeat(longest + 1);
  const pad = /^[` ]|[` ]$|^$/.test(line) ? " " : "";
  return `${fence}${pad}${line}${pad}${fence}`;
}
var plural = (count, one, many = `${one}s`) => `${number(count)} ${count === 1 ? one : many}`;
var number = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ",");
function list(items, most = Infinity) {
  const shown = items.length > most ? [...items.slice(0, most), `${number(items.length - most)} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.slice(-1).join("")}`;
}
var shorten = (text, length) => text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}\u2026`;
function clip(text, most = 1e3) {
  if (text.length <= most) return text;
  const start = shorten(text, most - 30);
  return `${start} (${number(text.length - start.length + 1)} more characters)`;
}
function joinEnds(start, end) {
  const lastLines = end.includes("\n") ? end.slice(end.indexOf("\n")) : "";
  return `${start.slice(0, start.lastIndexOf("\n") + 1)}[output left out]${lastLines}`;
}
var bothEnds = (text, most) => text.length <= most ? text : joinEnds(text.slice(0, most / 2), text.slice(-most / 2));
var shortSha = (commit) => commit.slice(0, 7);
var byText = (a, b) => a < b ? -1 : a > b ? 1 : 0;
var disarmed = (text) => text.replace(/^([^\S\r\n]*):(?=:)/gm, "$1: ").replaceAll("##[", "## [");
var HIDDEN = "(sensitive)";

export {
  code,
  plural,
  number,
  list,
  shorten,
  clip,
  joinEnds,
  bothEnds,
  shortSha,
  byText,
  disarmed,
  HIDDEN
};
