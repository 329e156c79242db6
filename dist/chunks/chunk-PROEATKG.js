import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);

// src/model/collections.ts
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
var unique = (items) => [...new Set(items)];
function cached(cache, key, make) {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key);
}
var isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

export {
  groupBy,
  unique,
  cached,
  isObject
};
