// Unit tests install nothing, and need only a folder that is removed after the last of them.
export { privateTmp as default } from './files.mjs'
