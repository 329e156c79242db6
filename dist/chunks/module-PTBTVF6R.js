import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);
import {
  localSource,
  parseModule
} from "./chunk-UFVGP2IG.js";
import "./chunk-2SM2WTH6.js";
export {
  localSource,
  parseModule
};
