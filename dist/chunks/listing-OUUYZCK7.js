import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);
import {
  Failure,
  REPOSITORIES,
  array,
  boolean,
  compareVersions,
  download,
  object,
  onlyVersion,
  optional,
  record,
  string,
  unknown
} from "./chunk-SIHXEA4M.js";
import {
  code
} from "./chunk-CIZX5TTE.js";
import "./chunk-ZG5CS7HE.js";
import "./chunk-2SM2WTH6.js";

// src/tools/listing.ts
var tofuIndex = object({ versions: array(object({ id: string() })) });
var terraformIndex = object({ versions: record(string(), unknown()) });
var githubPage = array(
  object({ tag_name: string(), draft: optional(boolean()), prerelease: optional(boolean()) })
);
var MOST_PAGES = 100;
async function getJson(url, schema, network) {
  const { body, headers } = await download(url, network);
  try {
    return { value: schema.parse(JSON.parse(body.toString())), headers };
  } catch {
    throw new Failure("install-failed", `The answer to ${code(url)} is not a list of releases.`);
  }
}
async function githubVersions(repository, network) {
  const tags = [];
  for (let page = 1; page <= MOST_PAGES; page++) {
    const url = `https://api.github.com/repos/${repository}/releases?per_page=100&page=${page}`;
    const { value, headers } = await getJson(url, githubPage, network);
    tags.push(...value.filter(({ draft, prerelease }) => !draft && !prerelease).map(({ tag_name }) => tag_name));
    if (!String(headers.link).includes('rel="next"')) break;
  }
  return tags.filter((tag) => /^v\d+\.\d+\.\d+$/.test(tag)).map((tag) => tag.slice(1));
}
async function listed(name, network) {
  if (name === "tofu") {
    const { value } = await getJson("https://get.opentofu.org/tofu/api.json", tofuIndex, network);
    return value.versions.map(({ id }) => id);
  }
  if (name === "terraform") {
    const { value } = await getJson("https://releases.hashicorp.com/terraform/index.json", terraformIndex, network);
    return Object.keys(value.versions);
  }
  return githubVersions(REPOSITORIES[name], network);
}
async function listReleases(name, network) {
  try {
    const versions = await listed(name, network);
    return versions.filter((version) => onlyVersion(version) === version).sort((a, b) => compareVersions(b, a));
  } catch (error) {
    if (!(error instanceof Failure) || error.reason === "cancelled") throw error;
    const message = `The releases of ${name} could not be listed. ${error.message} An exact version needs no list.`;
    throw new Failure("install-failed", message);
  }
}
export {
  listReleases
};
