import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);
import {
  require_dist
} from "./chunk-3XRMYKAI.js";
import "./chunk-2SM2WTH6.js";
export default require_dist();
