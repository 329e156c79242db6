import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);
import {
  INPUTS,
  Redactor,
  bytes,
  cached,
  capital,
  destroysOf,
  execute,
  fence,
  fenced,
  findingText,
  githubFailed,
  html,
  layOut,
  linksFor,
  merge,
  nameList,
  named,
  overviewOf,
  paragraphs,
  parseJson,
  plain,
  plainComment,
  prose,
  rateLimitWait,
  readOptions,
  refusal,
  renderBlock,
  renderDetails,
  resultOfError,
  runLink,
  sentence,
  sortFindings,
  startRun,
  summaryLine,
  visibleLines,
  wordsOf
} from "./chunks/chunk-GY574FCM.js";
import {
  require_crypto
} from "./chunks/chunk-MDNPDYYE.js";
import {
  HttpClient,
  array,
  badInput,
  boolean,
  connectionProblem,
  forwardSignals,
  lastingFolder,
  messageOf,
  nullable,
  nullish,
  number,
  object,
  optional,
  pipe,
  placeText,
  require_http,
  require_https,
  string,
  transform,
  union,
  unknown
} from "./chunks/chunk-SIHXEA4M.js";
import {
  HIDDEN,
  code,
  disarmed,
  plural,
  shorten
} from "./chunks/chunk-CIZX5TTE.js";
import "./chunks/chunk-PW33P3CH.js";
import {
  require_fs
} from "./chunks/chunk-ZG5CS7HE.js";
import {
  __export,
  __toESM
} from "./chunks/chunk-2SM2WTH6.js";

// src/action.ts
var import_node_fs3 = __toESM(require_fs(), 1);

// node_modules/@actions/core/lib/core.js
var core_exports = {};
__export(core_exports, {
  ExitCode: () => ExitCode,
  addPath: () => addPath,
  debug: () => debug,
  endGroup: () => endGroup,
  error: () => error,
  exportVariable: () => exportVariable,
  getBooleanInput: () => getBooleanInput,
  getIDToken: () => getIDToken,
  getInput: () => getInput,
  getMultilineInput: () => getMultilineInput,
  getState: () => getState,
  group: () => group,
  info: () => info,
  isDebug: () => isDebug,
  markdownSummary: () => markdownSummary,
  notice: () => notice,
  platform: () => platform_exports,
  saveState: () => saveState,
  setCommandEcho: () => setCommandEcho,
  setFailed: () => setFailed,
  setOutput: () => setOutput,
  setSecret: () => setSecret,
  startGroup: () => startGroup,
  summary: () => summary,
  toPlatformPath: () => toPlatformPath,
  toPosixPath: () => toPosixPath,
  toWin32Path: () => toWin32Path,
  warning: () => warning
});

// node_modules/@actions/core/lib/command.js
import * as os from "os";

// node_modules/@actions/core/lib/utils.js
function toCommandValue(input) {
  if (input === null || input === void 0) {
    return "";
  } else if (typeof input === "string" || input instanceof String) {
    return input;
  }
  return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
  if (!Object.keys(annotationProperties).length) {
    return {};
  }
  return {
    title: annotationProperties.title,
    file: annotationProperties.file,
    line: annotationProperties.startLine,
    endLine: annotationProperties.endLine,
    col: annotationProperties.startColumn,
    endColumn: annotationProperties.endColumn
  };
}

// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
  const cmd = new Command(command, properties, message);
  process.stdout.write(cmd.toString() + os.EOL);
}
function issue(name, message = "") {
  issueCommand(name, {}, message);
}
var CMD_STRING = "::";
var Command = class {
  constructor(command, properties, message) {
    if (!command) {
      command = "missing.command";
    }
    this.command = command;
    this.properties = properties;
    this.message = message;
  }
  toString() {
    let cmdStr = CMD_STRING + this.command;
    if (this.properties && Object.keys(this.properties).length > 0) {
      cmdStr += " ";
      let first = true;
      for (const key in this.properties) {
        if (this.properties.hasOwnProperty(key)) {
          const val = this.properties[key];
          if (val) {
            if (first) {
              first = false;
            } else {
              cmdStr += ",";
            }
            cmdStr += `${key}=${escapeProperty(val)}`;
          }
        }
      }
    }
    cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
    return cmdStr;
  }
};
function escapeData(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}

// node_modules/@actions/core/lib/file-command.js
var crypto = __toESM(require_crypto(), 1);
var fs = __toESM(require_fs(), 1);
import * as os2 from "os";
function issueFileCommand(command, message) {
  const filePath = process.env[`GITHUB_${command}`];
  if (!filePath) {
    throw new Error(`Unable to find environment variable for file command ${command}`);
  }
  if (!fs.existsSync(filePath)) {
    throw new Error(`Missing file at path: ${filePath}`);
  }
  fs.appendFileSync(filePath, `${toCommandValue(message)}${os2.EOL}`, {
    encoding: "utf8"
  });
}
function prepareKeyValueMessage(key, value) {
  const delimiter3 = `ghadelimiter_${crypto.randomUUID()}`;
  const convertedValue = toCommandValue(value);
  if (key.includes(delimiter3)) {
    throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter3}"`);
  }
  if (convertedValue.includes(delimiter3)) {
    throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter3}"`);
  }
  return `${key}<<${delimiter3}${os2.EOL}${convertedValue}${os2.EOL}${delimiter3}`;
}

// node_modules/@actions/core/lib/core.js
import * as os5 from "os";
import * as path5 from "path";

// node_modules/@actions/http-client/lib/auth.js
var __awaiter = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve2) {
      resolve2(value);
    });
  }
  return new (P || (P = Promise))(function(resolve2, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve2(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var BearerCredentialHandler = class {
  constructor(token) {
    this.token = token;
  }
  // currently implements pre-authorization
  // TODO: support preAuth = false where it hooks on 401
  prepareRequest(options) {
    if (!options.headers) {
      throw Error("The request has no headers");
    }
    options.headers["Authorization"] = `Bearer ${this.token}`;
  }
  // This handler cannot handle 401
  canHandleAuthentication() {
    return false;
  }
  handleAuthentication() {
    return __awaiter(this, void 0, void 0, function* () {
      throw new Error("not implemented");
    });
  }
};

// node_modules/@actions/core/lib/oidc-utils.js
var __awaiter2 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve2) {
      resolve2(value);
    });
  }
  return new (P || (P = Promise))(function(resolve2, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve2(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var OidcClient = class _OidcClient {
  static createHttpClient(allowRetry = true, maxRetry = 10) {
    const requestOptions = {
      allowRetries: allowRetry,
      maxRetries: maxRetry
    };
    return new HttpClient("actions/oidc-client", [new BearerCredentialHandler(_OidcClient.getRequestToken())], requestOptions);
  }
  static getRequestToken() {
    const token = process.env["ACTIONS_ID_TOKEN_REQUEST_TOKEN"];
    if (!token) {
      throw new Error("Unable to get ACTIONS_ID_TOKEN_REQUEST_TOKEN env variable");
    }
    return token;
  }
  static getIDTokenUrl() {
    const runtimeUrl = process.env["ACTIONS_ID_TOKEN_REQUEST_URL"];
    if (!runtimeUrl) {
      throw new Error("Unable to get ACTIONS_ID_TOKEN_REQUEST_URL env variable");
    }
    return runtimeUrl;
  }
  static getCall(id_token_url) {
    return __awaiter2(this, void 0, void 0, function* () {
      var _a;
      const httpclient = _OidcClient.createHttpClient();
      const res = yield httpclient.getJson(id_token_url).catch((error2) => {
        throw new Error(`Failed to get ID Token. 
 
        Error Code : ${error2.statusCode}
 
        Error Message: ${error2.message}`);
      });
      const id_token = (_a = res.result) === null || _a === void 0 ? void 0 : _a.value;
      if (!id_token) {
        throw new Error("Response json body do not have ID Token field");
      }
      return id_token;
    });
  }
  static getIDToken(audience) {
    return __awaiter2(this, void 0, void 0, function* () {
      try {
        let id_token_url = _OidcClient.getIDTokenUrl();
        if (audience) {
          const encodedAudience = encodeURIComponent(audience);
          id_token_url = `${id_token_url}&audience=${encodedAudience}`;
        }
        debug(`ID token url is ${id_token_url}`);
        const id_token = yield _OidcClient.getCall(id_token_url);
        setSecret(id_token);
        return id_token;
      } catch (error2) {
        throw new Error(`Error message: ${error2.message}`);
      }
    });
  }
};

// node_modules/@actions/core/lib/summary.js
var import_fs = __toESM(require_fs(), 1);
import { EOL as EOL3 } from "os";
var __awaiter3 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve2) {
      resolve2(value);
    });
  }
  return new (P || (P = Promise))(function(resolve2, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve2(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { access, appendFile, writeFile } = import_fs.promises;
var SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
  constructor() {
    this._buffer = "";
  }
  /**
   * Finds the summary file path from the environment, rejects if env var is not found or file does not exist
   * Also checks r/w permissions.
   *
   * @returns step summary file path
   */
  filePath() {
    return __awaiter3(this, void 0, void 0, function* () {
      if (this._filePath) {
        return this._filePath;
      }
      const pathFromEnv = process.env[SUMMARY_ENV_VAR];
      if (!pathFromEnv) {
        throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
      }
      try {
        yield access(pathFromEnv, import_fs.constants.R_OK | import_fs.constants.W_OK);
      } catch (_a) {
        throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
      }
      this._filePath = pathFromEnv;
      return this._filePath;
    });
  }
  /**
   * Wraps content in an HTML tag, adding any HTML attributes
   *
   * @param {string} tag HTML tag to wrap
   * @param {string | null} content content within the tag
   * @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
   *
   * @returns {string} content wrapped in HTML element
   */
  wrap(tag, content, attrs = {}) {
    const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
    if (!content) {
      return `<${tag}${htmlAttrs}>`;
    }
    return `<${tag}${htmlAttrs}>${content}</${tag}>`;
  }
  /**
   * Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
   *
   * @param {SummaryWriteOptions} [options] (optional) options for write operation
   *
   * @returns {Promise<Summary>} summary instance
   */
  write(options) {
    return __awaiter3(this, void 0, void 0, function* () {
      const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
      const filePath = yield this.filePath();
      const writeFunc = overwrite ? writeFile : appendFile;
      yield writeFunc(filePath, this._buffer, { encoding: "utf8" });
      return this.emptyBuffer();
    });
  }
  /**
   * Clears the summary buffer and wipes the summary file
   *
   * @returns {Summary} summary instance
   */
  clear() {
    return __awaiter3(this, void 0, void 0, function* () {
      return this.emptyBuffer().write({ overwrite: true });
    });
  }
  /**
   * Returns the current summary buffer as a string
   *
   * @returns {string} string of summary buffer
   */
  stringify() {
    return this._buffer;
  }
  /**
   * If the summary buffer is empty
   *
   * @returns {boolen} true if the buffer is empty
   */
  isEmptyBuffer() {
    return this._buffer.length === 0;
  }
  /**
   * Resets the summary buffer without writing to summary file
   *
   * @returns {Summary} summary instance
   */
  emptyBuffer() {
    this._buffer = "";
    return this;
  }
  /**
   * Adds raw text to the summary buffer
   *
   * @param {string} text content to add
   * @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
   *
   * @returns {Summary} summary instance
   */
  addRaw(text4, addEOL = false) {
    this._buffer += text4;
    return addEOL ? this.addEOL() : this;
  }
  /**
   * Adds the operating system-specific end-of-line marker to the buffer
   *
   * @returns {Summary} summary instance
   */
  addEOL() {
    return this.addRaw(EOL3);
  }
  /**
   * Adds an HTML codeblock to the summary buffer
   *
   * @param {string} code content to render within fenced code block
   * @param {string} lang (optional) language to syntax highlight code
   *
   * @returns {Summary} summary instance
   */
  addCodeBlock(code2, lang) {
    const attrs = Object.assign({}, lang && { lang });
    const element = this.wrap("pre", this.wrap("code", code2), attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML list to the summary buffer
   *
   * @param {string[]} items list of items to render
   * @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
   *
   * @returns {Summary} summary instance
   */
  addList(items, ordered = false) {
    const tag = ordered ? "ol" : "ul";
    const listItems = items.map((item) => this.wrap("li", item)).join("");
    const element = this.wrap(tag, listItems);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML table to the summary buffer
   *
   * @param {SummaryTableCell[]} rows table rows
   *
   * @returns {Summary} summary instance
   */
  addTable(rows) {
    const tableBody = rows.map((row) => {
      const cells = row.map((cell) => {
        if (typeof cell === "string") {
          return this.wrap("td", cell);
        }
        const { header, data, colspan, rowspan } = cell;
        const tag = header ? "th" : "td";
        const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
        return this.wrap(tag, data, attrs);
      }).join("");
      return this.wrap("tr", cells);
    }).join("");
    const element = this.wrap("table", tableBody);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds a collapsable HTML details element to the summary buffer
   *
   * @param {string} label text for the closed state
   * @param {string} content collapsable content
   *
   * @returns {Summary} summary instance
   */
  addDetails(label, content) {
    const element = this.wrap("details", this.wrap("summary", label) + content);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML image tag to the summary buffer
   *
   * @param {string} src path to the image you to embed
   * @param {string} alt text description of the image
   * @param {SummaryImageOptions} options (optional) addition image attributes
   *
   * @returns {Summary} summary instance
   */
  addImage(src, alt, options) {
    const { width, height } = options || {};
    const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
    const element = this.wrap("img", null, Object.assign({ src, alt }, attrs));
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML section heading element
   *
   * @param {string} text heading text
   * @param {number | string} [level=1] (optional) the heading level, default: 1
   *
   * @returns {Summary} summary instance
   */
  addHeading(text4, level) {
    const tag = `h${level}`;
    const allowedTag = ["h1", "h2", "h3", "h4", "h5", "h6"].includes(tag) ? tag : "h1";
    const element = this.wrap(allowedTag, text4);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML thematic break (<hr>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addSeparator() {
    const element = this.wrap("hr", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML line break (<br>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addBreak() {
    const element = this.wrap("br", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML blockquote to the summary buffer
   *
   * @param {string} text quote text
   * @param {string} cite (optional) citation url
   *
   * @returns {Summary} summary instance
   */
  addQuote(text4, cite) {
    const attrs = Object.assign({}, cite && { cite });
    const element = this.wrap("blockquote", text4, attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML anchor tag to the summary buffer
   *
   * @param {string} text link text/content
   * @param {string} href hyperlink
   *
   * @returns {Summary} summary instance
   */
  addLink(text4, href) {
    const element = this.wrap("a", text4, { href });
    return this.addRaw(element).addEOL();
  }
};
var _summary = new Summary();
var markdownSummary = _summary;
var summary = _summary;

// node_modules/@actions/core/lib/path-utils.js
import * as path from "path";
function toPosixPath(pth) {
  return pth.replace(/[\\]/g, "/");
}
function toWin32Path(pth) {
  return pth.replace(/[/]/g, "\\");
}
function toPlatformPath(pth) {
  return pth.replace(/[/\\]/g, path.sep);
}

// node_modules/@actions/core/lib/platform.js
var platform_exports = {};
__export(platform_exports, {
  arch: () => arch,
  getDetails: () => getDetails,
  isLinux: () => isLinux,
  isMacOS: () => isMacOS,
  isWindows: () => isWindows,
  platform: () => platform
});
import os4 from "os";

// node_modules/@actions/exec/lib/exec.js
import { StringDecoder } from "string_decoder";

// node_modules/@actions/exec/lib/toolrunner.js
import * as os3 from "os";
import * as events from "events";
import * as child from "child_process";
import * as path4 from "path";

// node_modules/@actions/io/lib/io.js
import * as path3 from "path";

// node_modules/@actions/io/lib/io-util.js
var fs2 = __toESM(require_fs(), 1);
import * as path2 from "path";
var __awaiter4 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve2) {
      resolve2(value);
    });
  }
  return new (P || (P = Promise))(function(resolve2, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve2(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs2.promises;
var IS_WINDOWS = process.platform === "win32";
var READONLY = fs2.constants.O_RDONLY;
function exists(fsPath) {
  return __awaiter4(this, void 0, void 0, function* () {
    try {
      yield stat(fsPath);
    } catch (err) {
      if (err.code === "ENOENT") {
        return false;
      }
      throw err;
    }
    return true;
  });
}
function isRooted(p) {
  p = normalizeSeparators(p);
  if (!p) {
    throw new Error('isRooted() parameter "p" cannot be empty');
  }
  if (IS_WINDOWS) {
    return p.startsWith("\\") || /^[A-Z]:/i.test(p);
  }
  return p.startsWith("/");
}
function tryGetExecutablePath(filePath, extensions) {
  return __awaiter4(this, void 0, void 0, function* () {
    let stats = void 0;
    try {
      stats = yield stat(filePath);
    } catch (err) {
      if (err.code !== "ENOENT") {
        console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
      }
    }
    if (stats && stats.isFile()) {
      if (IS_WINDOWS) {
        const upperExt = path2.extname(filePath).toUpperCase();
        if (extensions.some((validExt) => validExt.toUpperCase() === upperExt)) {
          return filePath;
        }
      } else {
        if (isUnixExecutable(stats)) {
          return filePath;
        }
      }
    }
    const originalFilePath = filePath;
    for (const extension of extensions) {
      filePath = originalFilePath + extension;
      stats = void 0;
      try {
        stats = yield stat(filePath);
      } catch (err) {
        if (err.code !== "ENOENT") {
          console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
        }
      }
      if (stats && stats.isFile()) {
        if (IS_WINDOWS) {
          try {
            const directory = path2.dirname(filePath);
            const upperName = path2.basename(filePath).toUpperCase();
            for (const actualName of yield readdir(directory)) {
              if (upperName === actualName.toUpperCase()) {
                filePath = path2.join(directory, actualName);
                break;
              }
            }
          } catch (err) {
            console.log(`Unexpected error attempting to determine the actual case of the file '${filePath}': ${err}`);
          }
          return filePath;
        } else {
          if (isUnixExecutable(stats)) {
            return filePath;
          }
        }
      }
    }
    return "";
  });
}
function normalizeSeparators(p) {
  p = p || "";
  if (IS_WINDOWS) {
    p = p.replace(/\//g, "\\");
    return p.replace(/\\\\+/g, "\\");
  }
  return p.replace(/\/\/+/g, "/");
}
function isUnixExecutable(stats) {
  return (stats.mode & 1) > 0 || (stats.mode & 8) > 0 && process.getgid !== void 0 && stats.gid === process.getgid() || (stats.mode & 64) > 0 && process.getuid !== void 0 && stats.uid === process.getuid();
}

// node_modules/@actions/io/lib/io.js
var __awaiter5 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve2) {
      resolve2(value);
    });
  }
  return new (P || (P = Promise))(function(resolve2, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve2(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
function which(tool, check) {
  return __awaiter5(this, void 0, void 0, function* () {
    if (!tool) {
      throw new Error("parameter 'tool' is required");
    }
    if (check) {
      const result = yield which(tool, false);
      if (!result) {
        if (IS_WINDOWS) {
          throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also verify the file has a valid extension for an executable file.`);
        } else {
          throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also check the file mode to verify the file is executable.`);
        }
      }
      return result;
    }
    const matches = yield findInPath(tool);
    if (matches && matches.length > 0) {
      return matches[0];
    }
    return "";
  });
}
function findInPath(tool) {
  return __awaiter5(this, void 0, void 0, function* () {
    if (!tool) {
      throw new Error("parameter 'tool' is required");
    }
    const extensions = [];
    if (IS_WINDOWS && process.env["PATHEXT"]) {
      for (const extension of process.env["PATHEXT"].split(path3.delimiter)) {
        if (extension) {
          extensions.push(extension);
        }
      }
    }
    if (isRooted(tool)) {
      const filePath = yield tryGetExecutablePath(tool, extensions);
      if (filePath) {
        return [filePath];
      }
      return [];
    }
    if (tool.includes(path3.sep)) {
      return [];
    }
    const directories = [];
    if (process.env.PATH) {
      for (const p of process.env.PATH.split(path3.delimiter)) {
        if (p) {
          directories.push(p);
        }
      }
    }
    const matches = [];
    for (const directory of directories) {
      const filePath = yield tryGetExecutablePath(path3.join(directory, tool), extensions);
      if (filePath) {
        matches.push(filePath);
      }
    }
    return matches;
  });
}

// node_modules/@actions/exec/lib/toolrunner.js
import { setTimeout as setTimeout2 } from "timers";
var __awaiter6 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve2) {
      resolve2(value);
    });
  }
  return new (P || (P = Promise))(function(resolve2, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve2(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var IS_WINDOWS2 = process.platform === "win32";
var ToolRunner = class extends events.EventEmitter {
  constructor(toolPath, args, options) {
    super();
    if (!toolPath) {
      throw new Error("Parameter 'toolPath' cannot be null or empty.");
    }
    this.toolPath = toolPath;
    this.args = args || [];
    this.options = options || {};
  }
  _debug(message) {
    if (this.options.listeners && this.options.listeners.debug) {
      this.options.listeners.debug(message);
    }
  }
  _getCommandString(options, noPrefix) {
    const toolPath = this._getSpawnFileName();
    const args = this._getSpawnArgs(options);
    let cmd = noPrefix ? "" : "[command]";
    if (IS_WINDOWS2) {
      if (this._isCmdFile()) {
        cmd += toolPath;
        for (const a of args) {
          cmd += ` ${a}`;
        }
      } else if (options.windowsVerbatimArguments) {
        cmd += `"${toolPath}"`;
        for (const a of args) {
          cmd += ` ${a}`;
        }
      } else {
        cmd += this._windowsQuoteCmdArg(toolPath);
        for (const a of args) {
          cmd += ` ${this._windowsQuoteCmdArg(a)}`;
        }
      }
    } else {
      cmd += toolPath;
      for (const a of args) {
        cmd += ` ${a}`;
      }
    }
    return cmd;
  }
  _processLineBuffer(data, strBuffer, onLine) {
    try {
      let s = strBuffer + data.toString();
      let n = s.indexOf(os3.EOL);
      while (n > -1) {
        const line = s.substring(0, n);
        onLine(line);
        s = s.substring(n + os3.EOL.length);
        n = s.indexOf(os3.EOL);
      }
      return s;
    } catch (err) {
      this._debug(`error processing line. Failed with error ${err}`);
      return "";
    }
  }
  _getSpawnFileName() {
    if (IS_WINDOWS2) {
      if (this._isCmdFile()) {
        return process.env["COMSPEC"] || "cmd.exe";
      }
    }
    return this.toolPath;
  }
  _getSpawnArgs(options) {
    if (IS_WINDOWS2) {
      if (this._isCmdFile()) {
        let argline = `/D /S /C "${this._windowsQuoteCmdArg(this.toolPath)}`;
        for (const a of this.args) {
          argline += " ";
          argline += options.windowsVerbatimArguments ? a : this._windowsQuoteCmdArg(a);
        }
        argline += '"';
        return [argline];
      }
    }
    return this.args;
  }
  _endsWith(str, end) {
    return str.endsWith(end);
  }
  _isCmdFile() {
    const upperToolPath = this.toolPath.toUpperCase();
    return this._endsWith(upperToolPath, ".CMD") || this._endsWith(upperToolPath, ".BAT");
  }
  _windowsQuoteCmdArg(arg) {
    if (!this._isCmdFile()) {
      return this._uvQuoteCmdArg(arg);
    }
    if (!arg) {
      return '""';
    }
    const cmdSpecialChars = [
      " ",
      "	",
      "&",
      "(",
      ")",
      "[",
      "]",
      "{",
      "}",
      "^",
      "=",
      ";",
      "!",
      "'",
      "+",
      ",",
      "`",
      "~",
      "|",
      "<",
      ">",
      '"'
    ];
    let needsQuotes = false;
    for (const char of arg) {
      if (cmdSpecialChars.some((x) => x === char)) {
        needsQuotes = true;
        break;
      }
    }
    if (!needsQuotes) {
      return arg;
    }
    let reverse = '"';
    let quoteHit = true;
    for (let i = arg.length; i > 0; i--) {
      reverse += arg[i - 1];
      if (quoteHit && arg[i - 1] === "\\") {
        reverse += "\\";
      } else if (arg[i - 1] === '"') {
        quoteHit = true;
        reverse += '"';
      } else {
        quoteHit = false;
      }
    }
    reverse += '"';
    return reverse.split("").reverse().join("");
  }
  _uvQuoteCmdArg(arg) {
    if (!arg) {
      return '""';
    }
    if (!arg.includes(" ") && !arg.includes("	") && !arg.includes('"')) {
      return arg;
    }
    if (!arg.includes('"') && !arg.includes("\\")) {
      return `"${arg}"`;
    }
    let reverse = '"';
    let quoteHit = true;
    for (let i = arg.length; i > 0; i--) {
      reverse += arg[i - 1];
      if (quoteHit && arg[i - 1] === "\\") {
        reverse += "\\";
      } else if (arg[i - 1] === '"') {
        quoteHit = true;
        reverse += "\\";
      } else {
        quoteHit = false;
      }
    }
    reverse += '"';
    return reverse.split("").reverse().join("");
  }
  _cloneExecOptions(options) {
    options = options || {};
    const result = {
      cwd: options.cwd || process.cwd(),
      env: options.env || process.env,
      silent: options.silent || false,
      windowsVerbatimArguments: options.windowsVerbatimArguments || false,
      failOnStdErr: options.failOnStdErr || false,
      ignoreReturnCode: options.ignoreReturnCode || false,
      delay: options.delay || 1e4
    };
    result.outStream = options.outStream || process.stdout;
    result.errStream = options.errStream || process.stderr;
    return result;
  }
  _getSpawnOptions(options, toolPath) {
    options = options || {};
    const result = {};
    result.cwd = options.cwd;
    result.env = options.env;
    result["windowsVerbatimArguments"] = options.windowsVerbatimArguments || this._isCmdFile();
    if (options.windowsVerbatimArguments) {
      result.argv0 = `"${toolPath}"`;
    }
    return result;
  }
  /**
   * Exec a tool.
   * Output will be streamed to the live console.
   * Returns promise with return code
   *
   * @param     tool     path to tool to exec
   * @param     options  optional exec options.  See ExecOptions
   * @returns   number
   */
  exec() {
    return __awaiter6(this, void 0, void 0, function* () {
      if (!isRooted(this.toolPath) && (this.toolPath.includes("/") || IS_WINDOWS2 && this.toolPath.includes("\\"))) {
        this.toolPath = path4.resolve(process.cwd(), this.options.cwd || process.cwd(), this.toolPath);
      }
      this.toolPath = yield which(this.toolPath, true);
      return new Promise((resolve2, reject) => __awaiter6(this, void 0, void 0, function* () {
        this._debug(`exec tool: ${this.toolPath}`);
        this._debug("arguments:");
        for (const arg of this.args) {
          this._debug(`   ${arg}`);
        }
        const optionsNonNull = this._cloneExecOptions(this.options);
        if (!optionsNonNull.silent && optionsNonNull.outStream) {
          optionsNonNull.outStream.write(this._getCommandString(optionsNonNull) + os3.EOL);
        }
        const state = new ExecState(optionsNonNull, this.toolPath);
        state.on("debug", (message) => {
          this._debug(message);
        });
        if (this.options.cwd && !(yield exists(this.options.cwd))) {
          return reject(new Error(`The cwd: ${this.options.cwd} does not exist!`));
        }
        const fileName = this._getSpawnFileName();
        const cp = child.spawn(fileName, this._getSpawnArgs(optionsNonNull), this._getSpawnOptions(this.options, fileName));
        let stdbuffer = "";
        if (cp.stdout) {
          cp.stdout.on("data", (data) => {
            if (this.options.listeners && this.options.listeners.stdout) {
              this.options.listeners.stdout(data);
            }
            if (!optionsNonNull.silent && optionsNonNull.outStream) {
              optionsNonNull.outStream.write(data);
            }
            stdbuffer = this._processLineBuffer(data, stdbuffer, (line) => {
              if (this.options.listeners && this.options.listeners.stdline) {
                this.options.listeners.stdline(line);
              }
            });
          });
        }
        let errbuffer = "";
        if (cp.stderr) {
          cp.stderr.on("data", (data) => {
            state.processStderr = true;
            if (this.options.listeners && this.options.listeners.stderr) {
              this.options.listeners.stderr(data);
            }
            if (!optionsNonNull.silent && optionsNonNull.errStream && optionsNonNull.outStream) {
              const s = optionsNonNull.failOnStdErr ? optionsNonNull.errStream : optionsNonNull.outStream;
              s.write(data);
            }
            errbuffer = this._processLineBuffer(data, errbuffer, (line) => {
              if (this.options.listeners && this.options.listeners.errline) {
                this.options.listeners.errline(line);
              }
            });
          });
        }
        cp.on("error", (err) => {
          state.processError = err.message;
          state.processExited = true;
          state.processClosed = true;
          state.CheckComplete();
        });
        cp.on("exit", (code2) => {
          state.processExitCode = code2;
          state.processExited = true;
          this._debug(`Exit code ${code2} received from tool '${this.toolPath}'`);
          state.CheckComplete();
        });
        cp.on("close", (code2) => {
          state.processExitCode = code2;
          state.processExited = true;
          state.processClosed = true;
          this._debug(`STDIO streams have closed for tool '${this.toolPath}'`);
          state.CheckComplete();
        });
        state.on("done", (error2, exitCode) => {
          if (stdbuffer.length > 0) {
            this.emit("stdline", stdbuffer);
          }
          if (errbuffer.length > 0) {
            this.emit("errline", errbuffer);
          }
          cp.removeAllListeners();
          if (error2) {
            reject(error2);
          } else {
            resolve2(exitCode);
          }
        });
        if (this.options.input) {
          if (!cp.stdin) {
            throw new Error("child process missing stdin");
          }
          cp.stdin.end(this.options.input);
        }
      }));
    });
  }
};
function argStringToArray(argString) {
  const args = [];
  let inQuotes = false;
  let escaped = false;
  let arg = "";
  function append(c) {
    if (escaped && c !== '"') {
      arg += "\\";
    }
    arg += c;
    escaped = false;
  }
  for (let i = 0; i < argString.length; i++) {
    const c = argString.charAt(i);
    if (c === '"') {
      if (!escaped) {
        inQuotes = !inQuotes;
      } else {
        append(c);
      }
      continue;
    }
    if (c === "\\" && escaped) {
      append(c);
      continue;
    }
    if (c === "\\" && inQuotes) {
      escaped = true;
      continue;
    }
    if (c === " " && !inQuotes) {
      if (arg.length > 0) {
        args.push(arg);
        arg = "";
      }
      continue;
    }
    append(c);
  }
  if (arg.length > 0) {
    args.push(arg.trim());
  }
  return args;
}
var ExecState = class _ExecState extends events.EventEmitter {
  constructor(options, toolPath) {
    super();
    this.processClosed = false;
    this.processError = "";
    this.processExitCode = 0;
    this.processExited = false;
    this.processStderr = false;
    this.delay = 1e4;
    this.done = false;
    this.timeout = null;
    if (!toolPath) {
      throw new Error("toolPath must not be empty");
    }
    this.options = options;
    this.toolPath = toolPath;
    if (options.delay) {
      this.delay = options.delay;
    }
  }
  CheckComplete() {
    if (this.done) {
      return;
    }
    if (this.processClosed) {
      this._setResult();
    } else if (this.processExited) {
      this.timeout = setTimeout2(_ExecState.HandleTimeout, this.delay, this);
    }
  }
  _debug(message) {
    this.emit("debug", message);
  }
  _setResult() {
    let error2;
    if (this.processExited) {
      if (this.processError) {
        error2 = new Error(`There was an error when attempting to execute the process '${this.toolPath}'. This may indicate the process failed to start. Error: ${this.processError}`);
      } else if (this.processExitCode !== 0 && !this.options.ignoreReturnCode) {
        error2 = new Error(`The process '${this.toolPath}' failed with exit code ${this.processExitCode}`);
      } else if (this.processStderr && this.options.failOnStdErr) {
        error2 = new Error(`The process '${this.toolPath}' failed because one or more lines were written to the STDERR stream`);
      }
    }
    if (this.timeout) {
      clearTimeout(this.timeout);
      this.timeout = null;
    }
    this.done = true;
    this.emit("done", error2, this.processExitCode);
  }
  static HandleTimeout(state) {
    if (state.done) {
      return;
    }
    if (!state.processClosed && state.processExited) {
      const message = `The STDIO streams did not close within ${state.delay / 1e3} seconds of the exit event from process '${state.toolPath}'. This may indicate a child process inherited the STDIO streams and has not yet exited.`;
      state._debug(message);
    }
    state._setResult();
  }
};

// node_modules/@actions/exec/lib/exec.js
var __awaiter7 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve2) {
      resolve2(value);
    });
  }
  return new (P || (P = Promise))(function(resolve2, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve2(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
function exec(commandLine, args, options) {
  return __awaiter7(this, void 0, void 0, function* () {
    const commandArgs = argStringToArray(commandLine);
    if (commandArgs.length === 0) {
      throw new Error(`Parameter 'commandLine' cannot be null or empty.`);
    }
    const toolPath = commandArgs[0];
    args = commandArgs.slice(1).concat(args || []);
    const runner = new ToolRunner(toolPath, args, options);
    return runner.exec();
  });
}
function getExecOutput(commandLine, args, options) {
  return __awaiter7(this, void 0, void 0, function* () {
    var _a, _b;
    let stdout = "";
    let stderr = "";
    const stdoutDecoder = new StringDecoder("utf8");
    const stderrDecoder = new StringDecoder("utf8");
    const originalStdoutListener = (_a = options === null || options === void 0 ? void 0 : options.listeners) === null || _a === void 0 ? void 0 : _a.stdout;
    const originalStdErrListener = (_b = options === null || options === void 0 ? void 0 : options.listeners) === null || _b === void 0 ? void 0 : _b.stderr;
    const stdErrListener = (data) => {
      stderr += stderrDecoder.write(data);
      if (originalStdErrListener) {
        originalStdErrListener(data);
      }
    };
    const stdOutListener = (data) => {
      stdout += stdoutDecoder.write(data);
      if (originalStdoutListener) {
        originalStdoutListener(data);
      }
    };
    const listeners = Object.assign(Object.assign({}, options === null || options === void 0 ? void 0 : options.listeners), { stdout: stdOutListener, stderr: stdErrListener });
    const exitCode = yield exec(commandLine, args, Object.assign(Object.assign({}, options), { listeners }));
    stdout += stdoutDecoder.end();
    stderr += stderrDecoder.end();
    return {
      exitCode,
      stdout,
      stderr
    };
  });
}

// node_modules/@actions/core/lib/platform.js
var __awaiter8 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve2) {
      resolve2(value);
    });
  }
  return new (P || (P = Promise))(function(resolve2, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve2(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var getWindowsInfo = () => __awaiter8(void 0, void 0, void 0, function* () {
  const { stdout: version } = yield getExecOutput('powershell -command "(Get-CimInstance -ClassName Win32_OperatingSystem).Version"', void 0, {
    silent: true
  });
  const { stdout: name } = yield getExecOutput('powershell -command "(Get-CimInstance -ClassName Win32_OperatingSystem).Caption"', void 0, {
    silent: true
  });
  return {
    name: name.trim(),
    version: version.trim()
  };
});
var getMacOsInfo = () => __awaiter8(void 0, void 0, void 0, function* () {
  var _a, _b, _c, _d;
  const { stdout } = yield getExecOutput("sw_vers", void 0, {
    silent: true
  });
  const version = (_b = (_a = stdout.match(/ProductVersion:\s*(.+)/)) === null || _a === void 0 ? void 0 : _a[1]) !== null && _b !== void 0 ? _b : "";
  const name = (_d = (_c = stdout.match(/ProductName:\s*(.+)/)) === null || _c === void 0 ? void 0 : _c[1]) !== null && _d !== void 0 ? _d : "";
  return {
    name,
    version
  };
});
var getLinuxInfo = () => __awaiter8(void 0, void 0, void 0, function* () {
  const { stdout } = yield getExecOutput("lsb_release", ["-i", "-r", "-s"], {
    silent: true
  });
  const [name, version] = stdout.trim().split("\n");
  return {
    name,
    version
  };
});
var platform = os4.platform();
var arch = os4.arch();
var isWindows = platform === "win32";
var isMacOS = platform === "darwin";
var isLinux = platform === "linux";
function getDetails() {
  return __awaiter8(this, void 0, void 0, function* () {
    return Object.assign(Object.assign({}, yield isWindows ? getWindowsInfo() : isMacOS ? getMacOsInfo() : getLinuxInfo()), {
      platform,
      arch,
      isWindows,
      isMacOS,
      isLinux
    });
  });
}

// node_modules/@actions/core/lib/core.js
var __awaiter9 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve2) {
      resolve2(value);
    });
  }
  return new (P || (P = Promise))(function(resolve2, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve2(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var ExitCode;
(function(ExitCode2) {
  ExitCode2[ExitCode2["Success"] = 0] = "Success";
  ExitCode2[ExitCode2["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function exportVariable(name, val) {
  const convertedVal = toCommandValue(val);
  process.env[name] = convertedVal;
  const filePath = process.env["GITHUB_ENV"] || "";
  if (filePath) {
    return issueFileCommand("ENV", prepareKeyValueMessage(name, val));
  }
  issueCommand("set-env", { name }, convertedVal);
}
function setSecret(secret) {
  issueCommand("add-mask", {}, secret);
}
function addPath(inputPath) {
  const filePath = process.env["GITHUB_PATH"] || "";
  if (filePath) {
    issueFileCommand("PATH", inputPath);
  } else {
    issueCommand("add-path", {}, inputPath);
  }
  process.env["PATH"] = `${inputPath}${path5.delimiter}${process.env["PATH"]}`;
}
function getInput(name, options) {
  const val = process.env[`INPUT_${name.replace(/ /g, "_").toUpperCase()}`] || "";
  if (options && options.required && !val) {
    throw new Error(`Input required and not supplied: ${name}`);
  }
  if (options && options.trimWhitespace === false) {
    return val;
  }
  return val.trim();
}
function getMultilineInput(name, options) {
  const inputs2 = getInput(name, options).split("\n").filter((x) => x !== "");
  if (options && options.trimWhitespace === false) {
    return inputs2;
  }
  return inputs2.map((input) => input.trim());
}
function getBooleanInput(name, options) {
  const trueValue = ["true", "True", "TRUE"];
  const falseValue = ["false", "False", "FALSE"];
  const val = getInput(name, options);
  if (trueValue.includes(val))
    return true;
  if (falseValue.includes(val))
    return false;
  throw new TypeError(`Input does not meet YAML 1.2 "Core Schema" specification: ${name}
Support boolean input list: \`true | True | TRUE | false | False | FALSE\``);
}
function setOutput(name, value) {
  const filePath = process.env["GITHUB_OUTPUT"] || "";
  if (filePath) {
    return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
  }
  process.stdout.write(os5.EOL);
  issueCommand("set-output", { name }, toCommandValue(value));
}
function setCommandEcho(enabled) {
  issue("echo", enabled ? "on" : "off");
}
function setFailed(message) {
  process.exitCode = ExitCode.Failure;
  error(message);
}
function isDebug() {
  return process.env["RUNNER_DEBUG"] === "1";
}
function debug(message) {
  issueCommand("debug", {}, message);
}
function error(message, properties = {}) {
  issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
  issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function notice(message, properties = {}) {
  issueCommand("notice", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function info(message) {
  process.stdout.write(message + os5.EOL);
}
function startGroup(name) {
  issue("group", name);
}
function endGroup() {
  issue("endgroup");
}
function group(name, fn) {
  return __awaiter9(this, void 0, void 0, function* () {
    startGroup(name);
    let result;
    try {
      result = yield fn();
    } finally {
      endGroup();
    }
    return result;
  });
}
function saveState(name, value) {
  const filePath = process.env["GITHUB_STATE"] || "";
  if (filePath) {
    return issueFileCommand("STATE", prepareKeyValueMessage(name, value));
  }
  issueCommand("save-state", { name }, toCommandValue(value));
}
function getState(name) {
  return process.env[`STATE_${name}`] || "";
}
function getIDToken(aud) {
  return __awaiter9(this, void 0, void 0, function* () {
    return yield OidcClient.getIDToken(aud);
  });
}

// src/github/event.ts
var import_node_fs = __toESM(require_fs(), 1);

// src/github/payloads.ts
var reader = (schema, read) => pipe(schema, transform(read));
var text = nullish(string());
var user = nullish(object({ login: string(), id: optional(number()), type: text }));
var side = object({ sha: string(), ref: string(), repo: nullish(object({ full_name: text })) });
var pullReader = reader(
  object({
    number: number(),
    user,
    state: text,
    merged: nullish(boolean()),
    merged_at: text,
    merge_commit_sha: text,
    head: side,
    base: side
  }),
  (pull) => {
    const merged = pull.merged ?? Boolean(pull.merged_at);
    return {
      number: pull.number,
      author: pull.user?.login ?? "ghost",
      open: pull.state !== "closed",
      merged,
      mergeCommit: merged && pull.merge_commit_sha || void 0,
      head: pull.head.sha,
      base: pull.base.sha,
      baseBranch: pull.base.ref,
      fork: pull.head.repo === null || pull.head.repo?.full_name !== pull.base.repo?.full_name
    };
  }
);
var commentReader = reader(
  object({ id: number(), body: text, user, created_at: text, updated_at: text, html_url: text }),
  (comment) => ({
    id: comment.id,
    body: comment.body ?? "",
    author: comment.user?.login ?? null,
    // Gitea has no `type`, and gives its own accounts negative ids.
    bot: comment.user?.type === "Bot" || (comment.user?.id ?? 0) < 0,
    edited: comment.updated_at !== comment.created_at,
    url: comment.html_url ?? ""
  })
);
var STATES = ["pending", "success", "failure"];
var statusReader = reader(
  object({ id: number(), context: string(), state: text, status: text, description: text, target_url: text }),
  (status) => ({
    id: status.id,
    status: {
      context: status.context,
      // Gitea calls it `status`, and has further states, none of which is a success.
      state: STATES.find((state) => state === (status.state ?? status.status)) ?? "error",
      description: status.description ?? "",
      url: status.target_url || void 0
    }
  })
);
var branchReader = reader(
  object({ ref: string(), object: object({ sha: string() }) }),
  ({ ref, object: object2 }) => ({ name: ref.replace(/^refs\/heads\//, ""), sha: object2.sha })
);
var commitReader = reader(
  object({
    sha: string(),
    parents: nullable(array(object({ sha: string() }))),
    commit: object({ message: string() })
  }),
  ({ sha, parents, commit }) => ({
    sha,
    parents: (parents ?? []).map((parent) => parent.sha),
    message: commit.message
  })
);
var permissionReader = reader(object({ permission: string() }), ({ permission }) => {
  if (permission === "owner" || permission === "admin") return "admin";
  return permission === "write" || permission === "read" ? permission : "none";
});
var issueReader = reader(
  object({ number: number(), user, body: text, html_url: text, pull_request: optional(unknown()) }),
  (issue2) => ({
    number: issue2.number,
    author: issue2.user?.login ?? null,
    body: issue2.body ?? "",
    url: issue2.html_url ?? "",
    pull: Boolean(issue2.pull_request)
  })
);
var labelsReader = array(object({ name: string(), id: optional(number()) }));
var fileReader = reader(
  union([object({ encoding: text, content: text }), array(unknown())]),
  (file) => !Array.isArray(file) && file.encoding === "base64" ? Buffer.from(file.content ?? "", "base64") : void 0
);
var loginReader = reader(object({ login: string() }), ({ login }) => login);
var viewerReader = reader(
  object({ data: nullish(object({ viewer: nullish(loginReader) })) }),
  ({ data }) => data?.viewer ?? void 0
);
var misfit = (error2) => error2.issues[0]?.path.join(".") || "its top level";

// src/github/event.ts
var text2 = nullish(string());
var identified = nullish(object({ id: optional(number()) }));
var anyPayload = object({ action: text2, pull_request: nullish(pullReader) });
var pushPayload = object({ before: text2 });
var commentPayload = object({
  action: text2,
  issue: object({ number: number(), pull_request: optional(unknown()) }),
  comment: commentReader
});
var queuePayload = object({
  merge_group: object({ base_sha: string(), head_sha: string(), base_ref: string(), head_ref: string() })
});
var runPayload = object({
  repository: identified,
  workflow_run: object({
    head_sha: string(),
    head_branch: text2,
    head_repository: nullish(object({ owner: nullish(object({ login: text2 })) })),
    pull_requests: nullish(
      array(object({ number: number(), base: nullish(object({ repo: identified })) }))
    )
  })
});
function readEvent(env) {
  const name = required(env, "GITHUB_EVENT_NAME");
  const repository = required(env, "GITHUB_REPOSITORY");
  const urls = readUrls(env);
  const id = Number(env.GITHUB_RUN_ID) || 0;
  const attempt = Number(env.GITHUB_RUN_ATTEMPT) || 1;
  const payload = readPayload(env.GITHUB_EVENT_PATH);
  const { action, pull_request: pull } = fit(anyPayload, payload);
  return {
    name,
    action: action ?? void 0,
    repository,
    sha: required(env, "GITHUB_SHA"),
    branch: branchOf(env.GITHUB_REF ?? ""),
    ...urls,
    run: { id, attempt, url: `${urls.serverUrl}/${repository}/actions/runs/${id}` },
    ...pull && { pull, pullNumber: pull.number, branch: pull.baseBranch },
    ...particulars(name, payload)
  };
}
function particulars(name, payload) {
  switch (name) {
    case "push":
      return ofPush(fit(pushPayload, payload));
    case "issue_comment":
      return ofComment(fit(commentPayload, payload));
    case "merge_group":
      return ofQueue(fit(queuePayload, payload));
    case "workflow_run":
      return ofRun(fit(runPayload, payload));
    default:
      return {};
  }
}
var ofPush = ({ before }) => before && /[^0]/.test(before) ? { before } : {};
function ofComment({ action, issue: issue2, comment }) {
  return {
    // The timestamps miss an edit in the second in which the comment was made.
    comment: { ...comment, edited: comment.edited || action === "edited" },
    pullNumber: issue2.pull_request ? issue2.number : void 0
  };
}
function ofQueue({ merge_group: group2 }) {
  const number2 = /\/pr-(\d+)-\w+$/.exec(group2.head_ref)?.[1];
  return {
    mergeGroup: { base: group2.base_sha, head: group2.head_sha },
    branch: branchOf(group2.base_ref) ?? group2.base_ref,
    pullNumber: number2 ? Number(number2) : void 0
  };
}
function ofRun({ repository, workflow_run: run }) {
  const pulls = (run.pull_requests ?? []).filter(({ base }) => (base?.repo?.id ?? repository?.id) === repository?.id);
  return {
    workflowRun: {
      headSha: run.head_sha,
      headBranch: run.head_branch ?? "",
      headOwner: run.head_repository?.owner?.login ?? void 0
    },
    pullNumber: pulls.length === 1 ? pulls[0]?.number : void 0
  };
}
var branchOf = (ref) => /^refs\/heads\/(.+)$/.exec(ref)?.[1];
function required(env, name) {
  const value = env[name];
  if (!value) throw badInput(`${code(name)} is not set. Outside a workflow, use the ${code("plangate")} command.`);
  return value;
}
function readUrls(env) {
  const read = (name, fallback) => {
    const url = env[name] || fallback;
    if (!/^https?:/.test(url) || !URL.canParse(url)) throw badInput(`${code(name)} is not an http or https URL.`);
    return url.replace(/\/+$/, "");
  };
  const apiUrl = read("GITHUB_API_URL", "https://api.github.com");
  const beside = `${apiUrl.replace(/\/v3$/, "")}/graphql`;
  const named2 = read("GITHUB_GRAPHQL_URL", beside);
  return {
    serverUrl: read("GITHUB_SERVER_URL", "https://github.com"),
    apiUrl,
    // act names github.com's endpoint whatever the API is, and the token must not go there.
    graphqlUrl: new URL(named2).origin === new URL(apiUrl).origin ? named2 : beside
  };
}
function readPayload(file) {
  try {
    return file ? JSON.parse((0, import_node_fs.readFileSync)(file, "utf8")) : {};
  } catch (error2) {
    throw badInput(`The event in ${code("GITHUB_EVENT_PATH")} cannot be read: ${messageOf(error2)}`);
  }
}
function fit(schema, payload) {
  const result = schema.safeParse(payload);
  if (result.success) return result.data;
  throw badInput(`The event in ${code("GITHUB_EVENT_PATH")} is not as GitHub sends it, at ${misfit(result.error)}.`);
}

// src/github/api.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/github/transport.ts
var import_node_http = __toESM(require_http(), 1);
var import_node_https = __toESM(require_https(), 1);
import { text as text3 } from "node:stream/consumers";
var agentFor = (url) => new HttpClient(void 0, [], { keepAlive: true }).getAgent(url);
function exchange({ method, url, headers, body }, agent, timeout) {
  const { request } = url.protocol === "https:" ? import_node_https.default : import_node_http.default;
  let timer;
  return new Promise((resolve2, reject) => {
    const port = url.port || (url.protocol === "https:" ? 443 : 80);
    const outgoing = request(url, { method, headers, agent, port }, (incoming) => {
      const head = { status: incoming.statusCode ?? 0, headers: incoming.headers };
      text3(incoming).then((received) => resolve2({ ...head, body: received }), reject);
    });
    timer = setTimeout(() => {
      reject(new Error(`no answer within ${timeout / 1e3} s`));
      outgoing.destroy();
    }, timeout);
    outgoing.on("error", reject).end(body);
  }).finally(() => clearTimeout(timer));
}

// src/github/api.ts
var TRIES = 4;
var TIMEOUT = 15e3;
var FIRST_PAUSE = 500;
var LONGEST_WAIT = 300;
var MOST_PAGES = 1e3;
var Api = class {
  constructor(event, token, log, timing) {
    this.event = event;
    this.token = token;
    this.log = log;
    this.timing = timing;
    this.gitea = event.apiUrl.endsWith("/api/v1");
  }
  event;
  token;
  log;
  timing;
  /** Gitea and Forgejo serve `/api/v1`, GitHub Enterprise Server `/api/v3`. */
  gitea;
  agent;
  /** For a call that does no harm if it is repeated. */
  async send(call, reader2) {
    return this.read(call, await this.answer(call), reader2);
  }
  /** The same, but undefined where the thing does not exist. */
  async sendIfThere(call, reader2) {
    const answer = await this.answer(call);
    return answer.status === 404 ? void 0 : this.read(call, answer, reader2);
  }
  /** For a call that makes something. Where it may have been stored, it is repeated only if `find` finds nothing. */
  async create(call, reader2, find) {
    const outcome = await this.persist(call, find);
    return "found" in outcome ? outcome.found : this.read(call, outcome, reader2);
  }
  /** Every page. Gitea ignores paging in places, so only the `Link` header tells whether there is more. */
  async list(call, reader2) {
    const pages = [];
    const first = { ...call.query, ...this.fullPage };
    for (let query = first; query; ) {
      if (pages.length === MOST_PAGES) throw githubFailed(call.to, `the list goes on past ${MOST_PAGES} pages.`);
      const answer = await this.answer({ ...call, query });
      pages.push(this.read(call, answer, reader2));
      query = nextQuery(answer);
    }
    return pages.flat();
  }
  /** The query that asks for the largest page. */
  get fullPage() {
    return this.gitea ? { limit: "100" } : { per_page: "100" };
  }
  /** An answer that is neither a server's error nor a rate limit. */
  answer(call) {
    return this.persist(call);
  }
  read(call, answer, reader2) {
    if (answer.status >= 300) throw refusal(call, answer.status, this.quote(wordsOf(answer)));
    const result = reader2.safeParse(parseJson(answer.body));
    if (result.success) return result.data;
    throw githubFailed(call.to, `the answer is not as GitHub gives it, at ${misfit(result.error)}.`);
  }
  async persist(call, find) {
    let waited = 0;
    for (let tries = 1; ; tries++) {
      const outcome = await this.attempt(call, tries);
      if ("status" in outcome) return outcome;
      const { why, limitedFor } = outcome;
      waited += limitedFor ?? 0;
      if (waited > LONGEST_WAIT) {
        const lifts = plural(Math.ceil((limitedFor ?? 0) / 60), "minute");
        throw githubFailed(call.to, `${why}. Re-run the job in ${lifts}, when that lifts.`);
      }
      if (tries < TRIES) {
        const pause = limitedFor === void 0 ? FIRST_PAUSE * 3 ** (tries - 1) : limitedFor * 1e3;
        this.log.info(`Could not ${call.to}: ${why}. Trying again in ${pause / 1e3} s.`);
        await (this.timing.sleep ?? sleep)(pause);
      }
      const found = limitedFor === void 0 ? await find?.() : void 0;
      if (found !== void 0) return { found };
      if (tries === TRIES) throw githubFailed(call.to, `${why}, on the last of ${TRIES} tries. Re-run the job.`);
    }
  }
  async attempt(call, tries) {
    let answer;
    try {
      answer = await this.exchange(call);
    } catch (error2) {
      return { why: `the connection to GitHub failed (${this.quote(connectionProblem(error2))})` };
    }
    const limitedFor = rateLimitWait(answer, tries);
    if (limitedFor !== void 0) return { why: "the token has reached GitHub's rate limit", limitedFor };
    return answer.status >= 500 || answer.status === 408 ? { why: `GitHub answered ${answer.status}` } : answer;
  }
  exchange({ method, path: path6, query, body }) {
    const { apiUrl, repository } = this.event;
    const url = new URL(path6 instanceof URL ? path6 : `${apiUrl}/repos/${repository}/${path6}`);
    url.search = new URLSearchParams(query).toString();
    const headers = {
      accept: "application/vnd.github+json",
      "user-agent": "plangate",
      // Later versions drop `merge_commit_sha`.
      "x-github-api-version": "2022-11-28",
      ...this.token && { authorization: `token ${this.token}` },
      ...body && { "content-type": "application/json" }
    };
    const request = { method: method ?? "GET", url, headers, body: body && JSON.stringify(body) };
    return exchange(request, this.agent ??= agentFor(apiUrl), this.timing.timeout ?? TIMEOUT);
  }
  quote(text4) {
    return shorten(this.token ? text4.replaceAll(this.token, HIDDEN) : text4, 300);
  }
};
function nextQuery({ headers }) {
  const query = /<[^<>?]*\?([^<>]*)>;\s*rel="next"/.exec(String(headers.link))?.[1];
  return query === void 0 ? void 0 : Object.fromEntries(new URLSearchParams(query));
}

// src/github/issues.ts
var needs = "issues: write";
var Issues = class {
  constructor(api) {
    this.api = api;
  }
  api;
  /** The open issues by one author, oldest first. */
  async openBy(author) {
    const query = { state: "open", ...this.api.gitea ? { type: "issues" } : { creator: author } };
    const issues = await this.api.list({ to: "list the issues", needs, path: "issues", query }, array(issueReader));
    return issues.filter((issue2) => !issue2.pull && issue2.author === author).sort((a, b) => a.number - b.number);
  }
  /** `find` looks for the new issue, where GitHub may have stored it without saying so. */
  create(issue2, find) {
    const call = { to: "open an issue", needs, method: "POST", path: "issues", body: issue2 };
    return this.api.create(call, issueReader, find);
  }
  async update(number2, change) {
    const call = {
      to: `update issue ${number2}`,
      needs,
      method: "PATCH",
      path: `issues/${number2}`,
      body: change
    };
    await this.api.send(call, unknown());
  }
};

// src/github/labels.ts
var needs2 = "pull-requests: write";
var Labels = class {
  constructor(api) {
    this.api = api;
  }
  api;
  of(number2) {
    const to = `read the labels of pull request ${number2}`;
    return this.api.list({ to, needs: "pull-requests: read", path: `issues/${number2}/labels` }, labelsReader);
  }
  /** GitHub makes a label that it lacks, in grey. Gitea ignores it, so there it is made in `color`. */
  async add(number2, name, color) {
    const write = { to: `add the label ${code(name)}`, needs: needs2, method: "POST" };
    const attach = async () => {
      const call = { ...write, path: `issues/${number2}/labels`, body: { labels: [name] } };
      return (await this.api.send(call, labelsReader)).find((label) => label.name === name);
    };
    if (await attach() || !this.api.gitea) return;
    await this.api.create({ ...write, path: "labels", body: { name, color } }, unknown(), attach);
    if (!await attach()) throw githubFailed(write.to, "the server ignored it.");
  }
  async remove(number2, { name, id }) {
    const path6 = `issues/${number2}/labels/${encodeURIComponent(this.api.gitea ? String(id) : name)}`;
    const call = { to: `remove the label ${code(name)}`, needs: needs2, method: "DELETE", path: path6 };
    await this.api.sendIfThere(call, unknown());
  }
};

// src/github/forge.ts
var READ_PULLS = "pull-requests: read";
var WRITE_PULLS = "pull-requests: write";
var Forge = class {
  constructor(event, token, log, timing = {}) {
    this.event = event;
    this.api = new Api(event, token, log, timing);
    this.issues = new Issues(this.api);
    this.labels = new Labels(this.api);
  }
  event;
  issues;
  labels;
  api;
  login;
  permissions = /* @__PURE__ */ new Map();
  /** The login under which this token writes. */
  viewer() {
    return this.login ??= this.askViewer();
  }
  /** Only GraphQL tells an App's token who it is, and Gitea has no GraphQL. */
  async askViewer() {
    const purpose = { to: "learn whose token this is", needs: "metadata: read" };
    if (!this.api.gitea) {
      const body = { query: "{ viewer { login } }" };
      const call = { ...purpose, method: "POST", path: new URL(this.event.graphqlUrl), body };
      const answer = await this.api.answer(call);
      const login = answer.status === 200 && this.api.read(call, answer, viewerReader);
      if (login) return login;
    }
    return this.api.send({ ...purpose, path: new URL(`${this.event.apiUrl}/user`) }, loginReader);
  }
  pull(number2) {
    return this.api.send({ to: `read pull request ${number2}`, needs: READ_PULLS, path: `pulls/${number2}` }, pullReader);
  }
  /** The pull requests that hold a commit. Gitea knows only the one that was merged as this commit. */
  async pullsOf(sha) {
    const purpose = { to: `find the pull requests of commit ${short(sha)}`, needs: READ_PULLS };
    if (!this.api.gitea) return this.api.list({ ...purpose, path: `commits/${sha}/pulls` }, array(pullReader));
    const pull = await this.api.sendIfThere({ ...purpose, path: `commits/${sha}/pull` }, pullReader);
    return pull ? [pull] : [];
  }
  /** The one open pull request whose head is that run's commit. The event names none for a fork. */
  async openPullFrom({ headSha, headBranch, headOwner }) {
    const query = { state: "open", ...headOwner && { head: `${headOwner}:${headBranch}` } };
    const call = { to: `find the pull request of commit ${short(headSha)}`, needs: READ_PULLS, path: "pulls", query };
    const pulls = (await this.api.list(call, array(pullReader))).filter(({ head }) => head === headSha);
    return pulls.length === 1 ? pulls[0] : void 0;
  }
  /** Oldest first. */
  comments(number2) {
    const to = `read the comments of pull request ${number2}`;
    return this.api.list({ to, needs: READ_PULLS, path: `issues/${number2}/comments` }, array(commentReader));
  }
  /** `isIt` recognises the new comment, where GitHub may have stored it without saying so. */
  async createComment(number2, body, isIt) {
    const path6 = `issues/${number2}/comments`;
    const call = { to: `comment on pull request ${number2}`, needs: WRITE_PULLS, method: "POST", path: path6 };
    let doubts = 0;
    const candidates = async () => (await this.comments(number2)).filter(isIt);
    const comment = await this.api.create({ ...call, body: { body } }, commentReader, async () => {
      doubts++;
      return (await candidates()).at(-1);
    });
    for (const other of doubts > 0 ? await candidates() : []) {
      if (other.id !== comment.id && other.body === comment.body) await this.deleteComment(other.id);
    }
    return comment;
  }
  /** Undefined if the comment was deleted. */
  updateComment(id, body) {
    const call = {
      to: "update the comment",
      needs: WRITE_PULLS,
      method: "PATCH",
      path: `issues/comments/${id}`
    };
    return this.api.sendIfThere({ ...call, body: { body } }, commentReader);
  }
  async deleteComment(id) {
    const call = {
      to: "delete a comment",
      needs: WRITE_PULLS,
      method: "DELETE",
      path: `issues/comments/${id}`
    };
    await this.api.sendIfThere(call, unknown());
  }
  async react(commentId, content) {
    const path6 = `issues/comments/${commentId}/reactions`;
    const call = { to: "react to a comment", needs: WRITE_PULLS, method: "POST", path: path6, body: { content } };
    await this.api.sendIfThere(call, unknown());
  }
  permission(login) {
    return cached(this.permissions, login.toLowerCase(), async () => {
      const needs3 = this.api.gitea ? "admin access to the repository" : "metadata: read";
      const path6 = `collaborators/${encodeURIComponent(login)}/permission`;
      const call = { to: `read the permission of ${code(login)}`, needs: needs3, path: path6 };
      return await this.api.sendIfThere(call, permissionReader) ?? "none";
    });
  }
  /** The latest of each context. The combined status would be shorter, but Gitea cuts it off and links no next page. */
  async statuses(sha) {
    const query = this.api.gitea ? { sort: "leastindex" } : void 0;
    const to = `read the statuses of commit ${short(sha)}`;
    const call = { to, needs: "statuses: read", path: `commits/${sha}/statuses`, query };
    const all = (await this.api.list(call, array(statusReader))).sort((a, b) => a.id - b.id);
    return [...new Map(all.map(({ status }) => [status.context.toLowerCase(), status])).values()];
  }
  async setStatus(sha, { context, state, description, url }) {
    const body = { context, state, description: fitDescription(description), target_url: url };
    const to = `set the status ${code(context)}`;
    await this.api.send({ to, needs: "statuses: write", method: "POST", path: `statuses/${sha}`, body }, unknown());
  }
  /** The newest commits that a branch or commit reaches, newest first: up to 100, and on Gitea 50. */
  history(ref) {
    const plain2 = this.api.gitea && { stat: "false", files: "false", verification: "false" };
    const query = { sha: ref, ...this.api.fullPage, ...plain2 };
    const call = { to: `read the history of ${code(ref)}`, needs: "contents: read", path: "commits", query };
    return this.api.send(call, array(commitReader));
  }
  /** The branches whose names start with `prefix`. */
  branches(prefix) {
    const path6 = `git/matching-refs/heads/${inPath(prefix)}`;
    return this.api.list(
      { to: "list the branches of the merge queue", needs: "contents: read", path: path6 },
      array(branchReader)
    );
  }
  /** Undefined only if that commit has no such path. A file that is there but cannot be read is a failure. */
  async fileAt(file, sha) {
    const path6 = `contents/${inPath(file)}`;
    const call = {
      to: `read ${code(file)} at commit ${short(sha)}`,
      needs: "contents: read",
      path: path6,
      query: { ref: sha }
    };
    const answer = await this.api.answer(call);
    if (answer.status === 404 && !NO_SUCH_COMMIT.test(wordsOf(answer))) return void 0;
    const content = this.api.read(call, answer, fileReader);
    if (!content) throw githubFailed(call.to, "it is not a plain file of at most 1 MB.");
    return content;
  }
};
var NO_SUCH_COMMIT = /No commit found|rel_path: \]/;
var inPath = (name) => name.split("/").map(encodeURIComponent).join("/");
var short = (sha) => code(sha.slice(0, 7));
var fitDescription = (text4) => shorten(
  text4.replace(/[\ud800-\udfff]/g, "").replace(/\s+/g, " ").trim(),
  140
);

// src/publish/step.ts
var import_node_fs2 = __toESM(require_fs(), 1);
import { join as join3 } from "node:path";

// src/render/annotations.ts
var MOST = 10;
var LONGEST = 3e3;
var say = (message) => plain(shorten(message, LONGEST), code);
var placeOf = ({ file, line }) => file ? { file, ...line && { line } } : {};
var distinct = (notices) => merge(notices, (item) => `${placeText(item)} ${item.message}`).slice(0, 2 * MOST);
function ofNotice({ item, environments }) {
  const where = environments.length > 0 ? ` (in ${say(nameList(environments))})` : "";
  const detail = visibleLines(shorten(item.internal?.detail ?? "", LONGEST)).trimEnd();
  return {
    message: shorten(`${say(findingText(item))}${where}${detail && `

${detail}`}`, LONGEST),
    ...placeOf(item)
  };
}
function ofCause({ cause, losses, count }) {
  const where = nameList(losses.map(({ environment }) => environment));
  const first = nameList(losses[0]?.changes.map(({ address }) => address) ?? []);
  const effect = `This destroys or replaces ${plural(count, "resource")} in ${where}: ${first}.`;
  const fix = cause.remedy ? ` Fix: ${say(cause.remedy)}` : "";
  return { message: shorten(`${say(sentence(capital(cause.title)))} ${say(effect)}${fix}`, LONGEST), ...placeOf(cause) };
}
function annotationsOf(report) {
  const { firstErrors, errors, loud, steps, warnings, unchecked } = sortFindings(report);
  const findings = [...loud, ...steps, ...unchecked, ...warnings];
  const causes = destroysOf(report.environments).groups.filter(({ cause }) => cause.file);
  const others = [
    ...causes.slice(0, MOST).map(ofCause),
    ...distinct(findings.filter(({ item }) => item.severity === "breaking")).map(ofNotice),
    ...causes.slice(MOST, 2 * MOST).map(ofCause),
    ...distinct(findings.filter(({ item }) => item.severity === "warning" && item.file)).map(ofNotice)
  ];
  const at = (level, all) => all.slice(0, MOST).map((one) => ({ level, ...one }));
  return [
    ...at("error", distinct([...firstErrors, ...errors]).map(ofNotice)),
    ...at("warning", others),
    ...at("notice", others.slice(MOST))
  ];
}

// src/render/markdown/engine-text.ts
var OPENS_HEREDOC = / <<[-~]?EOT(?: # forces replacement)?$/;
var LONGEST_LINE = 1e4;
var RUN = 1500;
function markerAt(line, column) {
  const char = line[column];
  if (line[column + 1] !== " ") return void 0;
  return char === "~" ? "!" : char === "+" || char === "-" ? char : void 0;
}
function markerMover() {
  let heredocColumn;
  return (line) => {
    let column = 0;
    while (line[column] === " ") column++;
    let marker = markerAt(line, column);
    if (heredocColumn !== void 0) {
      if (column !== heredocColumn + 2) marker = void 0;
      if (column <= heredocColumn && line.startsWith("EOT", column)) heredocColumn = void 0;
    } else if (line.includes("EOT") && OPENS_HEREDOC.test(line)) {
      heredocColumn = marker ? column + 2 : column;
    } else if (line.startsWith("-/+ ", column) || line.startsWith("+/- ", column)) {
      return `! ${line.slice(column)}`;
    }
    if (marker) return marker + line.slice(0, column) + line.slice(column + 1);
    return column === 0 && /^[-+!<>@]/.test(line) ? ` ${line}` : line;
  };
}
function lineCount(text4) {
  let count = 1;
  for (let at = text4.indexOf("\n"); at >= 0; at = text4.indexOf("\n", at + 1)) count++;
  return count;
}
function* diffRows(text4) {
  const move = markerMover();
  for (let start = 0; start <= text4.length; ) {
    const found = text4.indexOf("\n", start + RUN);
    const end = found < 0 ? text4.length : found;
    const lines = text4.slice(start, end).replace(/\r$/, "").split(/\r?\n/);
    yield { text: fenced(lines.map((line) => shorten(move(line), LONGEST_LINE)).join("\n")), count: lines.length };
    start = end + 1;
  }
}

// src/render/markdown/job-summary.ts
var BUDGET = 1e6;
var BLOCK_ROOM = 25e4;
var DETAILS_ROOM = 25e4;
var MOST_TEXTS = 300;
function textSection({ name, engine, internal }) {
  const text4 = (internal.text ?? "").replace(/^[\r\n]+/, "").trimEnd();
  const rows = { [Symbol.iterator]: () => diffRows(text4) };
  const label = named(name, 60);
  return {
    rank: "essential",
    total: lineCount(text4),
    noun: [`line of the plan of ${prose(label)}`, `lines of the plan of ${prose(label)}`],
    summary: `<b>Full plan</b> of ${html(`${label}${engine ? `, by ${named(`${engine.name} ${engine.version}`, 60)}` : ""}`)}`,
    parts: [{ rows, frame: (texts) => fence("diff", texts.join("\n")) }]
  };
}
function renderSummary(report, links) {
  const planned = report.environments.filter(({ internal }) => internal.text?.trim());
  const changedFirst = planned.toSorted((a, b) => Number(a.status === "no-changes") - Number(b.status === "no-changes"));
  const log = `the ${runLink("log", links.run)}`;
  const elsewhere = "the file that the `report` output names";
  const block = renderBlock(overviewOf(report), { room: BLOCK_ROOM, standsAlone: false, elsewhere });
  const top = paragraphs(
    block,
    renderDetails(report, { room: DETAILS_ROOM, links: { blob: links.blob }, elsewhere, detailLines: 200 })
  );
  const texts = layOut(changedFirst.slice(0, MOST_TEXTS).map(textSection), BUDGET - bytes(top), log);
  const more = planned.length - MOST_TEXTS;
  return `${paragraphs(top, texts, more > 0 && `_Left out for size: ${plural(more, "more full plan")}. See ${log}._`)}
`;
}

// src/publish/step.ts
function keepFile(name, content) {
  const path6 = join3(lastingFolder("result"), name);
  (0, import_node_fs2.writeFileSync)(path6, content);
  return path6;
}
var hasChanges = ({ status, counts }) => status === "changes" || status === "applied" && counts !== null;
function finishStep(result, links, log) {
  const { report, told, failure, specs = [], paths: paths2 = [] } = result;
  const summaryFile = process.env.GITHUB_STEP_SUMMARY;
  if (summaryFile) (0, import_node_fs2.appendFileSync)(summaryFile, told?.markdown ?? renderSummary(report, links));
  for (const { level, message, ...place } of told ? [] : annotationsOf(report)) log.annotate(level, message, place);
  const summary3 = told?.line ?? summaryLine(overviewOf(report));
  const matrix = specs.map(({ name, dir, settings }) => ({ name, "working-directory": dir, env: settings.env }));
  const outputs2 = {
    verdict: report.verdict,
    changes: report.environments.some(hasChanges),
    ...Object.fromEntries(Object.entries(report.totals).map(([name, count]) => [`to-${name}`, count])),
    summary: summary3,
    report: keepFile("report.json", JSON.stringify(report)),
    markdown: keepFile("comment.md", told?.markdown ?? result.markdown ?? plainComment(report, links)),
    "comment-url": result.commentUrl ?? "",
    environments: JSON.stringify(specs.map(({ name }) => name)),
    matrix: JSON.stringify(matrix),
    "backup-path": result.backupPath ?? "",
    "failure-reason": failure ?? ""
  };
  return { outputs: outputs2, paths: paths2, failed: failure !== void 0, summary: summary3 };
}

// src/commands/step.ts
async function runStep(inputs2, workspace, log) {
  let run;
  let forge;
  try {
    run = startRun(readOptions(inputs2, "action"), workspace, log);
    forge = new Forge(readEvent(process.env), run.options.token ?? "", run.log);
  } catch (error2) {
    const redactor = new Redactor({ values: inputs2.get("token") });
    return finishStep(resultOfError(inputs2.get("command")?.[0], error2, redactor), {}, log);
  }
  const result = await execute(run, forge);
  return finishStep(result, linksFor(forge.event, result.report), log);
}

// src/system/runner-log.ts
var import_node_crypto = __toESM(require_crypto(), 1);
var runnerLog = {
  info: (message) => info(disarmed(message)),
  annotate: (level, message, { file, line } = {}) => core_exports[level](disarmed(message), { file, startLine: line }),
  block(title, text4) {
    const token = (0, import_node_crypto.randomUUID)();
    startGroup(disarmed(title));
    info(`::stop-commands::${token}
${text4}
::${token}::`);
    endGroup();
  }
};

// src/action.ts
forwardSignals();
var inputs = new Map(INPUTS.map((name) => [name, [getInput(name, { trimWhitespace: false })]]));
var { outputs, paths, failed, summary: summary2 } = await runStep(
  inputs,
  (0, import_node_fs3.realpathSync)(process.env.GITHUB_WORKSPACE ?? "."),
  runnerLog
);
for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
for (const path6 of paths) addPath(path6);
if (failed) {
  runnerLog.annotate("error", summary2);
  process.exitCode = 1;
} else runnerLog.info(summary2);
