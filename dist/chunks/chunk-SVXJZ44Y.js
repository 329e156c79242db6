import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);
import {
  SAFE_LENGTH,
  digitsOf,
  readNumber
} from "./chunk-6WLWT2YL.js";
import {
  require_picomatch
} from "./chunk-PW33P3CH.js";
import {
  HIDDEN,
  bothEnds,
  byText,
  clip,
  code,
  disarmed,
  joinEnds,
  list,
  plural,
  shortSha,
  shorten
} from "./chunk-L7YJ45WV.js";
import {
  cached,
  groupBy,
  isObject,
  unique
} from "./chunk-PROEATKG.js";
import {
  getExecOutput,
  require_compare,
  require_gte,
  require_valid
} from "./chunk-73SE4VXO.js";
import {
  __commonJS,
  __export,
  __toESM
} from "./chunk-2SM2WTH6.js";

// node_modules/fastest-levenshtein/mod.js
var require_mod = __commonJS({
  "node_modules/fastest-levenshtein/mod.js"(exports) {
    "use strict";
    exports.__esModule = true;
    exports.distance = exports.closest = void 0;
    var peq = new Uint32Array(65536);
    var myers_32 = function(a, b) {
      var n = a.length;
      var m = b.length;
      var lst = 1 << n - 1;
      var pv = -1;
      var mv = 0;
      var sc = n;
      var i = n;
      while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
      }
      for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= (eq & pv) + pv ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
          sc++;
        }
        if (pv & lst) {
          sc--;
        }
        mv = mv << 1 | 1;
        pv = pv << 1 | ~(xv | mv);
        mv &= xv;
      }
      i = n;
      while (i--) {
        peq[a.charCodeAt(i)] = 0;
      }
      return sc;
    };
    var myers_x = function(b, a) {
      var n = a.length;
      var m = b.length;
      var mhc = [];
      var phc = [];
      var hsize = Math.ceil(n / 32);
      var vsize = Math.ceil(m / 32);
      for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
      }
      var j = 0;
      for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
          var eq = peq[a.charCodeAt(i)];
          var pb = phc[i / 32 | 0] >>> i & 1;
          var mb = mhc[i / 32 | 0] >>> i & 1;
          var xv = eq | mv_1;
          var xh = ((eq | mb) & pv_1) + pv_1 ^ pv_1 | eq | mb;
          var ph = mv_1 | ~(xh | pv_1);
          var mh = pv_1 & xh;
          if (ph >>> 31 ^ pb) {
            phc[i / 32 | 0] ^= 1 << i;
          }
          if (mh >>> 31 ^ mb) {
            mhc[i / 32 | 0] ^= 1 << i;
          }
          ph = ph << 1 | pb;
          mh = mh << 1 | mb;
          pv_1 = mh | ~(xv | ph);
          mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] = 0;
        }
      }
      var mv = 0;
      var pv = -1;
      var start = j * 32;
      var vlen = Math.min(32, m - start) + start;
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
      }
      var score = m;
      for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = phc[i / 32 | 0] >>> i & 1;
        var mb = mhc[i / 32 | 0] >>> i & 1;
        var xv = eq | mv;
        var xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += ph >>> m - 1 & 1;
        score -= mh >>> m - 1 & 1;
        if (ph >>> 31 ^ pb) {
          phc[i / 32 | 0] ^= 1 << i;
        }
        if (mh >>> 31 ^ mb) {
          mhc[i / 32 | 0] ^= 1 << i;
        }
        ph = ph << 1 | pb;
        mh = mh << 1 | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
      }
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
      }
      return score;
    };
    var distance2 = function(a, b) {
      if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
      }
      if (b.length === 0) {
        return a.length;
      }
      if (a.length <= 32) {
        return myers_32(a, b);
      }
      return myers_x(a, b);
    };
    exports.distance = distance2;
    var closest = function(str, arr) {
      var min_distance = Infinity;
      var min_index = 0;
      for (var i = 0; i < arr.length; i++) {
        var dist = distance2(str, arr[i]);
        if (dist < min_distance) {
          min_distance = dist;
          min_index = i;
        }
      }
      return arr[min_index];
    };
    exports.closest = closest;
  }
});

// src/model/failure.ts
var FAILURE_REASONS = [
  "bad-input",
  "install-failed",
  "plan-failed",
  "state-locked",
  "blocked",
  "changes",
  "not-reviewed",
  "plan-changed",
  "superseded",
  "upgrade-pending",
  "upgrade-failed",
  "apply-failed",
  "github-failed",
  "cancelled",
  "internal-error"
];
var Failure = class extends Error {
  constructor(reason, message, place = {}) {
    super(message);
    this.reason = reason;
    this.place = place;
  }
  reason;
  place;
};
var badInput = (message, place) => new Failure("bad-input", message, place);
var placeText = ({ file, line: line2 }) => file && line2 ? `${file}:${line2}` : file ?? "";
function messageOf(error) {
  if (error instanceof Failure && error.place.file) return `${placeText(error.place)}: ${error.message}`;
  return error instanceof Error ? error.message : String(error);
}
var connectionProblem = (error) => messageOf(error instanceof AggregateError ? error.errors[0] : error);

// src/model/tools.ts
var ENGINES = ["tofu", "terraform"];
var TOOLS = [...ENGINES, "terragrunt", "tfengine"];
var printPin = ({ name, version: version3 }) => `${name}@${version3}`;
function parsePin(text3) {
  const [, name, version3] = /^(tofu|terraform)@v?(\d+\.\d+\.\d+(?:-[\w.]+)?)$/.exec(text3.trim()) ?? [];
  return name && version3 ? { name, version: version3 } : void 0;
}
function engineOfBinary(binary) {
  const name = binary.split(/[\\/]/).at(-1) ?? "";
  return ENGINES.find((engine) => name.toLowerCase().includes(engine));
}

// node_modules/shlex/shlex.js
var Shlexer = class {
  constructor(string3) {
    this.i = 0;
    this.string = string3;
    this.whitespace = " 	\r\n";
    this.quotes = `'"`;
    this.escapes = "\\";
    this.escapedQuotes = '"';
    this.ansiCQuotes = true;
    this.localeQuotes = true;
    this.debug = false;
  }
  readChar() {
    return this.string.charAt(this.i++);
  }
  processEscapes(string3, quote2, isAnsiCQuote) {
    if (!isAnsiCQuote && !this.escapedQuotes.includes(quote2)) {
      return string3;
    }
    const anyEscape = "[" + this.escapes.replace(/(.)/g, "\\$1") + "]";
    if (!isAnsiCQuote && this.escapedQuotes.includes(quote2)) {
      const re = new RegExp(
        anyEscape + "(" + anyEscape + "|\\" + quote2 + ")",
        "g"
      );
      return string3.replace(re, "$1");
    }
    if (isAnsiCQuote) {
      const patterns = {
        // Literal characters
        "([\\\\'\"?])": (x) => x,
        // Non-printable ASCII characters
        "a": () => "\x07",
        "b": () => "\b",
        "[eE]": () => "\x1B",
        "f": () => "\f",
        "n": () => "\n",
        "r": () => "\r",
        "t": () => "	",
        "v": () => "\v",
        // Octal bytes
        "([0-7]{1,3})": (x) => String.fromCharCode(parseInt(x, 8) & 255),
        // Hexadecimal bytes
        "x([0-9a-fA-F]{1,2})": (x) => String.fromCharCode(parseInt(x, 16)),
        // Unicode escapes
        "u([0-9a-fA-F]{1,4})": (x) => String.fromCharCode(parseInt(x, 16)),
        "U([0-9a-fA-F]{1,8})": (x) => {
          const codePoint = parseInt(x, 16);
          if (codePoint > 1114111) {
            return String.fromCharCode(codePoint);
          }
          return String.fromCodePoint(codePoint);
        },
        // Control characters
        // https://en.wikipedia.org/wiki/Control_character#How_control_characters_map_to_keyboards
        "c(.)": (x) => {
          if (x === "?") {
            return "\x7F";
          } else if (x === "@") {
            return "\0";
          } else {
            return String.fromCharCode(x.charCodeAt(0) & 31);
          }
        }
      };
      const re = new RegExp(
        anyEscape + "(" + Object.keys(patterns).join("|") + ")",
        "g"
      );
      return string3.replace(re, function(m, p1) {
        for (const matched in patterns) {
          const mm = new RegExp("^" + matched + "$").exec(p1);
          if (mm === null) {
            continue;
          }
          return patterns[matched].apply(null, mm.slice(1));
        }
      });
    }
    return void 0;
  }
  *[Symbol.iterator]() {
    let inQuote = false;
    let inDollarQuote = false;
    let escaped = false;
    let afterDollar = false;
    let quoteStart = 0;
    let token;
    if (this.debug) {
      console.log("full input:", ">" + this.string + "<");
    }
    while (true) {
      const pos = this.i;
      const char = this.readChar();
      if (this.debug) {
        console.log(
          "position:",
          pos,
          "input:",
          ">" + char + "<",
          "accumulated:",
          token,
          "inQuote:",
          inQuote,
          "inDollarQuote:",
          inDollarQuote,
          "afterDollar:",
          afterDollar,
          "escaped:",
          escaped
        );
      }
      if (char === "") {
        if (inQuote) {
          throw new Error("Got EOF while in a quoted string");
        }
        if (escaped) {
          throw new Error("Got EOF while in an escape sequence");
        }
        if (token !== void 0) {
          yield token;
        }
        return;
      }
      if (escaped) {
        if (char === "\n") {
        } else if (inQuote) {
          token = (token || "") + escaped + char;
        } else {
          afterDollar = false;
          token = (token || "") + char;
        }
        escaped = false;
        continue;
      }
      if (this.escapes.includes(char)) {
        if (!inQuote || inDollarQuote !== false || this.escapedQuotes.includes(inQuote)) {
          escaped = char;
          continue;
        } else {
        }
      }
      if (inQuote !== false) {
        if (char === inQuote) {
          token = token.slice(0, quoteStart) + this.processEscapes(
            token.slice(quoteStart),
            inQuote,
            inDollarQuote === "'"
          );
          inQuote = false;
          inDollarQuote = false;
          continue;
        }
        token = (token || "") + char;
        continue;
      }
      if (this.quotes.includes(char)) {
        inQuote = char;
        if (afterDollar) {
          afterDollar = false;
          if (char === "'" && !this.ansiCQuotes) {
          } else if (char === '"' && !this.localeQuotes) {
          } else {
            inDollarQuote = char;
          }
        }
        token = token || "";
        if (inDollarQuote !== false) {
          token = token.slice(0, -1);
        }
        quoteStart = token.length;
        continue;
      }
      afterDollar = char === "$";
      if (this.whitespace.includes(char)) {
        if (token !== void 0) {
          yield token;
        }
        token = void 0;
        continue;
      }
      token = (token || "") + char;
    }
  }
};
function split(s) {
  return Array.from(new Shlexer(s));
}
function quote(s) {
  if (s === "") {
    return "''";
  }
  const unsafeRe = /[^\w@%\-+=:,./]/;
  if (!unsafeRe.test(s)) {
    return s;
  }
  return ("'" + s.replace(/('+)/g, `'"$1"'`) + "'").replace(/^''|''$/g, "");
}
function join(args) {
  if (!Array.isArray(args)) {
    throw new TypeError("args should be an array");
  }
  return args.map(quote).join(" ");
}

// src/model/arguments.ts
var FLAG = /^--?[a-z]/i;
var BARE_FLAG = /^--?[\w-]+$/;
var PIECE = /\s+|\\["' ]|'[^']*'|"(?:[^"\\]|\\.)*"|./gs;
var unquoted = (piece) => piece.startsWith("'") ? piece.slice(1, -1) : piece.slice(1, -1).replace(/\\(["\\$])/g, "$1");
function wordsOf(line2) {
  let word = { gap: "", text: "" };
  const words2 = [word];
  let depth2 = 0;
  for (const [piece] of line2.matchAll(PIECE)) {
    if (depth2 === 0 && /^\s/.test(piece)) words2.push(word = { gap: piece, text: "" });
    else if (/^\\./.test(piece)) word.text += piece.slice(1);
    else if (depth2 === 0 && /^["']./s.test(piece)) word.text += unquoted(piece);
    else {
      if (piece === "[" || piece === "{") depth2++;
      if ((piece === "]" || piece === "}") && depth2 > 0) depth2--;
      word.text += piece;
    }
  }
  return words2;
}
function splitArguments(line2) {
  const found2 = [];
  for (const { gap, text: text3 } of wordsOf(line2.replace(/\s\\$/, "").trim())) {
    const last = found2.at(-1);
    if (last === void 0 || FLAG.test(text3) || BARE_FLAG.test(last)) found2.push(text3);
    else found2[found2.length - 1] = last + gap + text3;
  }
  return found2.filter(Boolean);
}
function shellWords(text3 = "") {
  try {
    return split(text3);
  } catch {
    return [];
  }
}
var shellLine = (args) => join([...args]);
var argumentsFrom = (env, command) => [
  ...shellWords(env[`TF_CLI_ARGS_${command}`]),
  ...shellWords(env.TF_CLI_ARGS)
];
function flagsIn(args) {
  return args.flatMap((argument, at) => {
    const [, name, value] = /^--?([\w-]+)(?:=(.*))?$/s.exec(argument) ?? [];
    const next = args[at + 1];
    if (name === void 0) return [];
    const takesNext = value === void 0 && next !== void 0 && !FLAG.test(next);
    return takesNext ? { name, value: next, written: [argument, next] } : { name, value, written: [argument] };
  });
}
var valuesOfFlag = (args, flag2) => flagsIn(args).flatMap(({ name, value }) => name === flag2 ? value ?? [] : []);
var onlyFlags = (args, names2) => flagsIn(args).flatMap(({ name, written: written2 }) => names2.includes(name) ? written2 : []);
var withoutFlags = (args, names2) => flagsIn(args).flatMap(({ name, written: written2 }) => names2.includes(name) ? [] : written2);

// src/config/nearest.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
var plain = (text3) => text3.toLowerCase().replace(/[-_\s]/g, "");
function nearest(text3, choices) {
  const typed = plain(text3);
  let best2;
  for (const choice of choices) {
    const right = plain(choice);
    const cost = (0, import_fastest_levenshtein.distance)(typed, right);
    const overlaps2 = Math.min(typed.length, right.length) > 2 && (right.includes(typed) || typed.includes(right));
    const close = overlaps2 || cost <= Math.max(2, right.length / 2.5);
    if (close && cost < (best2?.cost ?? Infinity)) best2 = { choice, cost };
  }
  return best2?.choice;
}
function suggestion(text3, choices) {
  const choice = nearest(text3, choices);
  return choice === void 0 ? "" : ` Did you mean ${code(choice)}?`;
}

// src/config/values.ts
var WrongValue = class extends Error {
};
var mustBe = (right, text3, hint = "") => new WrongValue(`must be ${right}, not ${code(shorten(text3, 80))}.${hint}`);
var verbatim = (text3) => text3;
function oneLine(text3) {
  if (text3.includes("\n")) throw new WrongValue("must be one line.");
  return text3;
}
function oneOf(...choices) {
  const shown = choices.map(code);
  const right = `${shown.slice(0, -1).join(", ")} or ${shown.slice(-1).join("")}`;
  const read = (text3) => {
    const choice = choices.find((one) => one === text3.toLowerCase());
    if (choice === void 0) throw mustBe(right, text3, suggestion(text3, choices));
    return choice;
  };
  return Object.assign(read, { choices });
}
var trueOrFalse = (text3) => oneOf("true", "false")(text3) === "true";
var wholeNumber = (least) => (text3) => {
  if (!/^\d{1,15}$/.test(text3) || Number(text3) < least) throw mustBe(`a whole number of ${least} or more`, text3);
  return Number(text3);
};
var count = wholeNumber(0);
var positive = wholeNumber(1);
var CONSTRAINT = /^(?:(?:=|!=|>=?|<=?|~>)\s*)?v?\d+(?:\.\d+){0,2}(?:-[\w.-]+)?(?:\+[\w.-]+)?$/;
function constraintHint(text3) {
  const [, caret] = /^\^v?(\d+\.\d+)/.exec(text3) ?? [];
  const [, minor] = /^~v?(\d+\.\d+)/.exec(text3) ?? /^v?(\d+\.\d+)\.[x*]$/i.exec(text3) ?? [];
  const [, major] = /^v?(\d+)\.[x*]$/i.exec(text3) ?? [];
  const meant = caret ?? (minor && `${minor}.0`) ?? (major && `${major}.0`);
  if (meant) return ` Did you mean ${code(`~> ${meant}`)}?`;
  if (/\d\s+[<>!=~]/.test(text3)) return " Put a comma between the parts.";
  return suggestion(text3, ["latest"]);
}
function version(text3) {
  if (text3.toLowerCase() === "latest") return "latest";
  if (text3.split(",").every((part) => CONSTRAINT.test(part.trim()))) return text3;
  const right = `a version such as ${code("1.11.5")}, ${code("latest")} or a constraint such as ${code("~> 1.9")}`;
  throw mustBe(right, text3, constraintHint(text3));
}
function pin(text3) {
  const parsed = parsePin(text3);
  const right = `an engine at an exact version, such as ${code("terraform@1.5.7")} or ${code("tofu@1.11.5")}`;
  if (!parsed) throw mustBe(right, text3);
  return parsed;
}
function duration(text3) {
  if (/^(0|(\d+(\.\d+)?(ms|s|m|h))+)$/.test(text3)) return text3;
  throw mustBe(`a duration with its unit, such as ${code("30s")} or ${code("5m")}`, text3);
}
var REFUSED_ARGUMENTS = /* @__PURE__ */ new Map([
  ["out", "plangate saves the plan itself, in a private folder"],
  ["json", "plangate reads the engine's plain output"],
  ["detailed-exitcode", "plangate reads the exit code itself"],
  ["chdir", `name the folder in ${code("working-directory")}`],
  ["migrate-state", "a plan must never write state"],
  ["force-copy", "a plan must never write state"],
  ["from-module", "the code that is planned must be the code that was reviewed"]
]);
function engineArguments(line2) {
  const found2 = splitArguments(line2);
  for (const argument of found2) {
    const [, name = ""] = /^--?([\w-]+)(?:=|$)/.exec(argument) ?? [];
    const reason = REFUSED_ARGUMENTS.get(name);
    if (reason) throw new WrongValue(`cannot hold ${code(`-${name}`)}: ${reason}.`);
  }
  return found2;
}
function commentKey(text3) {
  if (text3.length > 1e3) throw new WrongValue("must be at most 1,000 characters long.");
  return text3;
}
function pattern(text3) {
  try {
    return new RegExp(text3);
  } catch {
    throw new WrongValue(
      `must hold JavaScript regular expressions. To hide a fixed value, name its variable in ${code("mask-env")}.`
    );
  }
}
function variableName(text3) {
  if (/^[A-Za-z_][\w.-]*$/.test(text3)) return text3;
  throw new WrongValue(`must hold names of environment variables, such as ${code("TF_VAR_token")}, one per item.`);
}
var isWebAddress = (text3) => /^https?:\/\/\S+$/i.test(text3) && URL.canParse(text3);
function mirror(text3) {
  const [origin = "", url = ""] = text3.split(/=(.*)/).map((side) => side.trim());
  if (!isWebAddress(origin) || !isWebAddress(url) || new URL(origin).pathname !== "/") {
    const example = code("https://github.com=https://mirror.example.com/github");
    throw new WrongValue(`must hold ${code("ORIGIN=URL")}, where ORIGIN has no path, such as ${example}.`);
  }
  return [new URL(origin).origin, url.replace(/\/$/, "")];
}
function checksum(text3) {
  const [, sha256, file] = /^([\da-f]{64})\s+\*?(\S+)$/i.exec(text3) ?? [];
  if (!sha256 || !file) throw mustBe(`64 hex digits and a file name, as ${code("sha256sum")} prints them`, text3);
  return [file, sha256.toLowerCase()];
}
function publicKey(text3) {
  const start = "-----BEGIN PGP PUBLIC KEY BLOCK-----";
  if (text3.includes(start)) return text3;
  throw new WrongValue(`must be the text of an armored public key, which starts with ${code(start)}.`);
}
var linesOf = (text3) => text3.split(/[\r\n]/).map((line2) => line2.trim()).filter((line2) => line2 !== "" && !line2.startsWith("# "));

// src/config/address-pattern.ts
var NAME_START = /[\p{L}\p{N}_]/u;
var NAME = /[\p{L}\p{N}_-]/u;
var ANY = /./su;
function keyword(word, to) {
  const after = (length) => length === 0 ? "start" : `${word} ${length}`;
  const letters = word.split("").map((letter, at) => [after(at), new RegExp(letter), after(at + 1)]);
  return [...letters, [after(word.length), /\./, to]];
}
var named = (part, next) => [
  [`before ${part}`, NAME_START, part],
  [part, NAME, part],
  [part, /\[/, `${part} key`],
  [`${part} key`, /0/, `${part} key end`],
  [`${part} key`, /[1-9]/, `${part} index`],
  [`${part} index`, /\d/, `${part} index`],
  [`${part} index`, /]/, `keyed ${part}`],
  [`${part} key`, /"/, `${part} text`],
  [`${part} text`, /[^"\\]/u, `${part} text`],
  [`${part} text`, /\\/, `${part} escape`],
  [`${part} escape`, ANY, `${part} text`],
  [`${part} text`, /"/, `${part} key end`],
  [`${part} key end`, /]/, `keyed ${part}`],
  [part, /\./, next],
  [`keyed ${part}`, /\./, next]
];
var MOVES = [
  ...keyword("module", "before module"),
  ...named("module", "start"),
  ...keyword("data", "before type"),
  ["start", /[\p{L}_]/u, "type"],
  ["before type", /[\p{L}_]/u, "type"],
  ["type", NAME, "type"],
  ["type", /\./, "before resource"],
  ...named("resource", "before attribute"),
  ["before attribute", NAME_START, "attribute"],
  ["before attribute", /\[/, "attribute"],
  ["attribute", ANY, "attribute"]
];
function reachable(places) {
  const found2 = new Set(places);
  for (const place of found2) for (const [from2, , to] of MOVES) if (from2 === place) found2.add(to);
  return found2;
}
function canEndAt(pattern2, ends) {
  let places = /* @__PURE__ */ new Set(["start"]);
  for (const character of pattern2) {
    const moves = MOVES.filter(([from2, allowed]) => places.has(from2) && allowed.test(character));
    places = character === "*" ? reachable(places) : new Set(moves.map(([, , to]) => to));
  }
  return ends.some((end) => places.has(end));
}
function hintFor(text3) {
  if (text3.startsWith("-")) return " In a YAML list, put a space after the dash.";
  if (/\[[^"\d*]/.test(text3)) return ` Write a key as the plan does: ${code("[0]")} or ${code('["prod"]')}.`;
  return /^[\w-]+$/.test(text3) ? ` For every resource of a type, write ${code(`${text3}.*`)}.` : "";
}
var isPlain = (text3) => /^[\p{L}\p{N}_*.-]+$/u.test(text3.replace(/\[(?:"(?:[^"\\]|\\.)*"|\d+|[^\]"']*\*[^\]"']*)\]/g, ""));
var patternReader = (what, example, ends) => (text3) => {
  if (isPlain(text3) && canEndAt(text3, ends)) return text3;
  throw mustBe(`${what} per item, in which only ${code("*")} is special, such as ${code(example)}`, text3, hintFor(text3));
};
var addressPattern = patternReader("one address", "aws_s3_bucket.*", [
  "module",
  "keyed module",
  "resource",
  "keyed resource"
]);
var attributePattern = patternReader("one address with its attribute", "*.tags.commit", ["attribute"]);

// src/config/table.ts
var DEFAULT_LOCK_TIMEOUT = "5m";
var COMMANDS = {
  plan: "Install the tools, plan the environments, explain, check upgrades and gate.",
  report: "Report and gate plans that were made elsewhere, or merge the Reports of several jobs.",
  gate: "On `issue_comment` or `pull_request_review`: match approvals to the last plan, and update the comment and the status.",
  apply: "After a merge: plan and gate again, then apply if the plan holds nothing beyond what was reviewed.",
  upgrade: "Take real state along the engine upgrade path.",
  install: "Install the requested tools.",
  list: "Name the environments to plan, in dependency order."
};
var DISCOVERING = ["plan", "report", "apply", "upgrade", "install", "list"];
var PLANNING = ["plan", "apply", "upgrade"];
var GATING = ["plan", "report", "apply"];
var SHOWING = ["plan", "report", "apply", "upgrade"];
var versionOf = (tool) => ({
  description: `The ${tool} version: exact, \`latest\`, or a constraint such as \`~> 1.9\`.`,
  read: version,
  value: "VERSION",
  key: true,
  otherwise: "a version file, `PATH`, or the newest allowed",
  commands: DISCOVERING
});
var forEngine = (value, description, reader) => ({ description, read: reader, value, list: true, key: true, commands: PLANNING });
var OPTIONS = {
  command: {
    description: "What to do.",
    read: oneOf(...Object.keys(COMMANDS)),
    default: "plan",
    only: "action"
  },
  config: {
    description: "The file with environments and policy.",
    read: oneLine,
    value: "FILE",
    otherwise: "`plangate.yml`, if there is one",
    commands: DISCOVERING
  },
  "working-directory": {
    description: "Folders or globs, each an environment. `!GLOB` excludes.",
    read: verbatim,
    value: "FOLDER",
    list: true,
    key: true,
    otherwise: "the config's environments, else every root found",
    commands: DISCOVERING
  },
  environment: {
    description: "Names of the environments to run. `*` matches anything.",
    read: verbatim,
    value: "NAME",
    list: true,
    otherwise: "all",
    commands: DISCOVERING
  },
  engine: {
    description: "The engine to run.",
    read: oneOf(...ENGINES),
    key: true,
    otherwise: "the one whose version is named, else the lock file's, else the only one on `PATH`",
    commands: DISCOVERING
  },
  "tofu-version": versionOf("OpenTofu"),
  "terraform-version": versionOf("Terraform"),
  "terragrunt-version": versionOf("Terragrunt"),
  "tfengine-version": versionOf("tfengine"),
  "tfengine-config": {
    description: "tfengine configs to generate from. Each generated root is an environment `NAME/ROOT`.",
    read: verbatim,
    value: "FILE",
    list: true,
    key: true,
    commands: DISCOVERING
  },
  workspace: {
    description: "The workspace to plan in.",
    read: oneLine,
    value: "NAME",
    key: true,
    commands: PLANNING
  },
  "var-file": forEngine("FILE", "Files of variables, relative to the environment's folder.", verbatim),
  variables: {
    description: "Variables as tfvars text, such as `size = 3`. In the config, a map.",
    read: verbatim,
    value: "TEXT",
    key: true,
    commands: PLANNING
  },
  "backend-config": forEngine(
    "KEY=VALUE|FILE",
    "Backend settings for `init`: `KEY=VALUE`, or a file relative to the environment's folder.",
    verbatim
  ),
  target: forEngine("ADDRESS", "Addresses to limit the plan to.", verbatim),
  replace: forEngine("ADDRESS", "Addresses to replace.", verbatim),
  destroy: {
    description: "Tear the environment down: a destroy plan that is gated like any other, in reverse dependency order.",
    read: trueOrFalse,
    key: true,
    otherwise: "`false`",
    commands: ["plan", "apply", "list"]
  },
  "init-args": forEngine("ARGUMENTS", "More arguments for `init`. Shell quoting works.", engineArguments),
  "plan-args": forEngine("ARGUMENTS", "More arguments for `plan`. Shell quoting works.", engineArguments),
  "lock-timeout": {
    description: "How long to wait for a locked state. A plan that is never applied takes no lock.",
    read: duration,
    value: "DURATION",
    key: true,
    otherwise: `\`${DEFAULT_LOCK_TIMEOUT}\``,
    commands: ["apply", "upgrade"]
  },
  "plan-folder": {
    description: "Keeps each plan as `NAME/plan.json` in this folder, for other tools. These files hold secrets.",
    read: verbatim,
    value: "FOLDER",
    commands: ["plan", "apply"]
  },
  "plan-file": {
    description: "Plans as JSON, text or binary: paths, globs or `NAME=PATH`. Each is an environment.",
    read: verbatim,
    value: "FILE",
    list: true,
    commands: ["report"]
  },
  reports: {
    description: "Reports to merge: paths or globs. One is expected for each environment that `list` gives.",
    read: verbatim,
    value: "FILE",
    list: true,
    commands: ["report"]
  },
  "max-destroy": {
    description: "Destroys per environment that need no approval. It can only tighten the config's limit.",
    read: count,
    value: "N",
    otherwise: "no limit",
    commands: GATING
  },
  protect: {
    description: "Address patterns whose destruction always needs approval, in addition to the config's.",
    read: addressPattern,
    value: "PATTERN",
    list: true,
    commands: GATING
  },
  "fail-on": {
    description: "What fails the run besides an error: a blocked plan, nothing, or any change.",
    read: oneOf("blocked", "error", "changes"),
    default: "blocked",
    commands: ["plan", "report"]
  },
  comment: {
    description: "When to comment. `on-change` still updates a comment; `never` also sets no gate status.",
    read: oneOf("always", "on-change", "never"),
    default: "always",
    only: "action",
    commands: GATING
  },
  key: {
    description: "Any text. It gives this step a comment and a status of its own, `plangate/KEY`.",
    read: commentKey,
    only: "action",
    commands: SHOWING
  },
  mask: {
    description: "Regular expressions whose matches are hidden, beyond sensitive values.",
    read: pattern,
    value: "REGEX",
    list: true,
    commands: SHOWING
  },
  "mask-env": {
    description: "Names of environment variables whose values are hidden.",
    read: variableName,
    value: "NAME",
    list: true,
    commands: SHOWING
  },
  labels: {
    description: "Keep one of the labels `plangate:no-changes`, `:changes`, `:destroy`, `:error` on the pull request.",
    read: trueOrFalse,
    default: "false",
    only: "action",
    commands: ["plan", "report"]
  },
  "drift-issue": {
    description: "Keep one issue open while a run without a pull request finds changes.",
    read: trueOrFalse,
    default: "false",
    only: "action",
    commands: ["plan", "report"]
  },
  "changed-only": {
    description: "Skip the environments that the change cannot affect.",
    read: trueOrFalse,
    default: "true",
    commands: ["plan", "report", "apply", "list"]
  },
  concurrency: { description: "Plans at once.", read: positive, value: "N", default: "8", commands: PLANNING },
  "upgrade-checks": {
    description: "Rehearse engine upgrades, compare module and provider versions, and attribute changes to them.",
    read: trueOrFalse,
    default: "true",
    commands: ["plan"]
  },
  "upgrade-from": {
    description: "The engine that last wrote the state, such as `terraform@1.5.7`, where nothing else tells.",
    read: pin,
    value: "ENGINE@VERSION",
    commands: PLANNING
  },
  "auto-approve": {
    description: "Apply without a reviewed plan. Policy still holds.",
    read: trueOrFalse,
    default: "false",
    only: "action",
    commands: ["apply"]
  },
  mirrors: {
    description: "`ORIGIN=URL`: every download from ORIGIN, such as `https://github.com`, goes to URL.",
    read: mirror,
    value: "ORIGIN=URL",
    list: true,
    commands: DISCOVERING
  },
  "signing-key": {
    description: "An armored public key that is trusted beside the vendors'.",
    read: publicKey,
    value: "TEXT",
    commands: DISCOVERING
  },
  checksums: {
    description: "`SHA256 FILENAME`: pins a download, in addition to any signature.",
    read: checksum,
    value: "LINE",
    list: true,
    commands: DISCOVERING
  },
  token: {
    description: "The token for the GitHub API.",
    read: oneLine,
    otherwise: "`github.token`",
    only: "action"
  },
  "pr-number": {
    description: "The pull request, for an event that names none.",
    read: positive,
    otherwise: "the event's",
    only: "action"
  },
  "job-matrix": {
    description: "Tells apart the jobs of a matrix. Leave it as it is.",
    read: verbatim,
    otherwise: "the job's `matrix`",
    only: "action",
    commands: GATING
  },
  base: {
    description: "The commit to compare with, for policy, upgrades and what the change affects.",
    read: oneLine,
    value: "REF",
    only: "cli",
    commands: ["plan", "report", "upgrade", "list"]
  },
  action: {
    description: "The action that the new workflow uses, in place of `OWNER/plangate@v1`.",
    read: oneLine,
    value: "OWNER/NAME@REF",
    only: "cli",
    commands: []
  },
  format: {
    description: "What to print.",
    read: oneOf("text", "markdown", "json"),
    default: "text",
    only: "cli"
  }
};
var optionsWhere = (test) => Object.entries(OPTIONS).filter(([, option]) => test(option));

// src/config/help.ts
var CLI_COMMANDS = ["plan", "report", "list", "install", "upgrade"];
var INSTALL_FLAGS = [
  "engine",
  "tofu-version",
  "terraform-version",
  "mirrors",
  "signing-key",
  "checksums"
];
var CLI_ONLY = {
  init: {
    operands: "",
    description: "Write a `plangate.yml` and one workflow for this repository. It overwrites nothing.",
    flags: [
      "working-directory",
      "tfengine-config",
      ...INSTALL_FLAGS,
      "terragrunt-version",
      "tfengine-version",
      "action"
    ]
  },
  "diff-module": {
    operands: "OLD NEW",
    description: "Say what can break a module's callers between two folders or module sources.",
    flags: INSTALL_FLAGS
  },
  "diff-provider": {
    operands: "SOURCE OLD NEW",
    description: "Say what can break a provider's users between two of its versions.",
    flags: INSTALL_FLAGS
  },
  "check-manifest": { operands: "FILE", description: "Check a brokerpak manifest's upgrade path.", flags: [] }
};
var CLI_OPTIONS = optionsWhere(({ only: only2 }) => only2 !== "action");
var FLAGS = Object.fromEntries(
  CLI_OPTIONS.map(([name, { read }]) => [name, read === trueOrFalse ? "boolean" : "string"])
);
var WIDTH = 100;
var EXIT_CODES = "Exit codes: 0 pass, 1 error, 2 blocked, or a breaking finding from a check.";
function rows(entries) {
  const indent = Math.max(...entries.map(([term]) => term.length)) + 4;
  const line2 = new RegExp(String.raw`\S.{0,${WIDTH - indent - 1}}(?=\s|$)`, "g");
  const wrap = (text3) => (text3.replaceAll("`", "").match(line2) ?? []).join(`
${" ".repeat(indent)}`);
  return entries.map(([term, text3]) => `  ${term}`.padEnd(indent) + wrap(text3)).join("\n");
}
function flagRow([name, option]) {
  const value = option.value ?? option.read.choices?.join("|");
  const standard = option.default ?? option.otherwise;
  const notes = `${option.list ? " Repeatable." : ""}${standard ? ` Default: ${standard}.` : ""}`;
  return [value ? `--${name} ${value}` : `--[no-]${name}`, option.description + notes];
}
function commandHelp(usage, description, flags) {
  const parts = [`Usage: plangate ${usage} [flags]`, description, `Flags:
${rows(flags.map(flagRow))}`, EXIT_CODES];
  return `${parts.join("\n\n")}
`;
}
function overview() {
  const commands = rows([
    ...CLI_COMMANDS.map((name) => [name, COMMANDS[name]]),
    ...Object.entries(CLI_ONLY).map(([name, check]) => [
      `${name} ${check.operands}`.trim(),
      check.description
    ])
  ]);
  return commandHelp("COMMAND", `Commands:
${commands}

plangate COMMAND --help lists its own flags.`, CLI_OPTIONS);
}
function helpText(name) {
  const command = CLI_COMMANDS.find((one) => one === name);
  if (command) {
    const flags2 = CLI_OPTIONS.filter(([, { commands }]) => commands?.includes(command) ?? true);
    return commandHelp(command, COMMANDS[command], flags2);
  }
  const [, check] = Object.entries(CLI_ONLY).find(([one]) => one === name) ?? [];
  if (!name || !check) return overview();
  const flags = CLI_OPTIONS.filter(([flag2]) => flag2 === "format" && name !== "init" || check.flags.includes(flag2));
  return commandHelp(`${name} ${check.operands}`.trim(), check.description, flags);
}

// src/config/level.ts
function readSettings(valuesOf2, variables, origin) {
  const request = { origin, engine: valuesOf2("engine").at(-1), versions: {} };
  for (const tool of TOOLS) {
    const version3 = valuesOf2(`${tool}-version`).at(-1);
    if (version3 !== void 0) request.versions[tool] = version3;
  }
  return {
    tools: request.engine || Object.keys(request.versions).length > 0 ? [request] : [],
    workspace: valuesOf2("workspace").at(-1),
    varFiles: valuesOf2("var-file"),
    variables,
    backendConfig: valuesOf2("backend-config"),
    targets: valuesOf2("target"),
    replace: valuesOf2("replace"),
    destroy: valuesOf2("destroy").at(-1),
    initArgs: valuesOf2("init-args").flat(),
    planArgs: valuesOf2("plan-args").flat(),
    lockTimeout: valuesOf2("lock-timeout").at(-1)
  };
}
function mergeSettings(levels) {
  return {
    tools: levels.flatMap(({ tools }) => tools).reverse(),
    workspace: levels.findLast(({ workspace }) => workspace !== void 0)?.workspace,
    varFiles: levels.flatMap(({ varFiles }) => varFiles),
    variables: levels.flatMap(({ variables }) => variables),
    backendConfig: levels.flatMap(({ backendConfig }) => backendConfig),
    targets: levels.flatMap(({ targets }) => targets),
    replace: levels.flatMap(({ replace: replace2 }) => replace2),
    destroy: levels.findLast(({ destroy }) => destroy !== void 0)?.destroy,
    initArgs: levels.flatMap(({ initArgs }) => initArgs),
    planArgs: levels.flatMap(({ planArgs }) => planArgs),
    lockTimeout: levels.findLast(({ lockTimeout }) => lockTimeout !== void 0)?.lockTimeout
  };
}
function isTeardown({ destroy, planArgs }, env) {
  const flag2 = flagsIn([...argumentsFrom(env, "plan"), ...planArgs]).findLast(({ name }) => name === "destroy");
  return destroy === true || flag2 !== void 0 && !/^(0|f|false)$/i.test(flag2.value ?? "");
}

// src/config/options.ts
var INPUTS = optionsWhere(({ only: only2 }) => only2 !== "cli").map(([name]) => name);
function titleOf(name, surface) {
  if (surface === "action") return `The input ${code(name)}`;
  return name === "command" ? "The command" : `The flag ${code(`--${name}`)}`;
}
function textsOf(option, uses) {
  const texts = uses.map((text3) => text3.trim()).filter(Boolean);
  if (texts.length === 0 && option.default) return [option.default];
  return option.list ? texts.flatMap(linesOf) : texts;
}
function readAll(given2, surface) {
  const values = /* @__PURE__ */ new Map();
  const mistakes = [];
  for (const [name, option] of optionsWhere(() => true)) {
    const texts = textsOf(option, given2.get(name) ?? []);
    const read = name === "command" && surface === "cli" ? oneOf(...CLI_COMMANDS, ...Object.keys(CLI_ONLY)) : option.read;
    const checked = texts.flatMap((text3, at) => {
      try {
        return [read(text3)];
      } catch (error) {
        if (!(error instanceof WrongValue)) throw error;
        mistakes.push(`${titleOf(name, surface)}${texts.length > 1 ? ` (item ${at + 1})` : ""} ${error.message}`);
        return [];
      }
    });
    values.set(name, checked);
  }
  if (mistakes.length > 0) throw badInput(mistakes.join("\n"));
  return (name) => values.get(name);
}
function checkPlanSources({ command, planFiles, reports }, surface) {
  const named5 = (name) => code(surface === "cli" ? `--${name}` : name);
  const any = planFiles.length + reports.length > 0;
  if (command === "report" && !any) {
    throw badInput(`The command ${code("report")} needs ${named5("plan-file")} or ${named5("reports")}.`);
  }
  if (any && (command === "plan" || command === "apply")) {
    const title = titleOf(planFiles.length > 0 ? "plan-file" : "reports", surface);
    throw badInput(`${title} is for the command ${code("report")}; ${code(command)} makes its own plans.`);
  }
}
function textsGiven(given2) {
  const texts = optionsWhere(() => true).flatMap(([name, option]) => {
    const text3 = given2.get(name)?.join("\n").trim();
    return text3 && text3 !== option.default ? [[name, text3]] : [];
  });
  return Object.fromEntries(texts);
}
function readOptions(given2, surface) {
  const all2 = readAll(given2, surface);
  const last = (name) => all2(name).at(-1);
  const variables = all2("variables").map((text3) => ({ text: `${text3}
` }));
  const options = {
    command: last("command"),
    config: all2("config").at(-1),
    workingDirectory: all2("working-directory"),
    environment: all2("environment"),
    tfengineConfig: all2("tfengine-config"),
    settings: readSettings(all2, variables, surface === "cli" ? "the flags" : "the inputs"),
    planFiles: all2("plan-file"),
    planFolder: all2("plan-folder").at(-1),
    reports: all2("reports"),
    maxDestroy: all2("max-destroy").at(-1),
    protect: all2("protect"),
    failOn: last("fail-on"),
    comment: last("comment"),
    key: all2("key").at(-1) ?? "",
    mask: all2("mask"),
    maskEnv: all2("mask-env"),
    labels: last("labels"),
    driftIssue: last("drift-issue"),
    changedOnly: last("changed-only"),
    concurrency: last("concurrency"),
    upgradeChecks: last("upgrade-checks"),
    upgradeFrom: all2("upgrade-from").at(-1),
    autoApprove: last("auto-approve"),
    mirrors: Object.fromEntries(all2("mirrors")),
    signingKey: all2("signing-key").at(-1),
    checksums: Object.fromEntries(all2("checksums")),
    token: all2("token").at(-1),
    prNumber: all2("pr-number").at(-1),
    // Outside a matrix, GitHub gives `null`, and other runners an empty map.
    jobMatrix: all2("job-matrix").find((text3) => text3 !== "null" && text3 !== "{}"),
    base: all2("base").at(-1),
    action: all2("action").at(-1),
    format: last("format")
  };
  checkPlanSources(options, surface);
  if (surface === "action") options.inputs = textsGiven(given2);
  return options;
}

// src/system/files.ts
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, isAbsolute, join as join2, relative, sep } from "node:path";

// node_modules/@exodus/bytes/fallback/platform.native.js
var { Buffer: Buffer2 } = globalThis;
var haveNativeBuffer = Buffer2 && !Buffer2.TYPED_ARRAY_SUPPORT;
var nativeBuffer = haveNativeBuffer ? Buffer2 : null;
var isHermes = /* @__PURE__ */ (() => !!globalThis.HermesInternal)();
var isDeno = /* @__PURE__ */ (() => !!globalThis.Deno)();
var isLE = /* @__PURE__ */ (() => new Uint8Array(Uint16Array.of(258).buffer)[0] === 2)();
var isNative = (x) => x && (haveNativeBuffer || `${x}`.includes("[native code]"));
if (!haveNativeBuffer && isNative(() => {
})) isNative = () => false;
var nativeDecoder = /* @__PURE__ */ (() => isNative(globalThis.TextDecoder) ? new TextDecoder("utf-8", { ignoreBOM: true }) : null)();
var nativeDecoderLatin1 = /* @__PURE__ */ (() => {
  if (nativeDecoder) {
    try {
      return new TextDecoder("latin1", { ignoreBOM: true });
    } catch {
    }
  }
  return null;
})();
function decodePartAddition(a, start, end, m) {
  let o = "";
  let i = start;
  for (const last3 = end - 3; i < last3; i += 4) {
    const x0 = a[i];
    const x1 = a[i + 1];
    const x2 = a[i + 2];
    const x3 = a[i + 3];
    o += m[x0];
    o += m[x1];
    o += m[x2];
    o += m[x3];
  }
  while (i < end) o += m[a[i++]];
  return o;
}
function decodePartTemplates(a, start, end, m) {
  let o = "";
  let i = start;
  for (const last15 = end - 15; i < last15; i += 16) {
    const x0 = a[i];
    const x1 = a[i + 1];
    const x2 = a[i + 2];
    const x3 = a[i + 3];
    const x4 = a[i + 4];
    const x5 = a[i + 5];
    const x6 = a[i + 6];
    const x7 = a[i + 7];
    const x8 = a[i + 8];
    const x9 = a[i + 9];
    const x10 = a[i + 10];
    const x11 = a[i + 11];
    const x12 = a[i + 12];
    const x13 = a[i + 13];
    const x14 = a[i + 14];
    const x15 = a[i + 15];
    o += `${m[x0]}${m[x1]}${m[x2]}${m[x3]}${m[x4]}${m[x5]}${m[x6]}${m[x7]}${m[x8]}${m[x9]}${m[x10]}${m[x11]}${m[x12]}${m[x13]}${m[x14]}${m[x15]}`;
  }
  while (i < end) o += m[a[i++]];
  return o;
}
var decodePart = isHermes ? decodePartTemplates : decodePartAddition;
function decode2string(arr, start, end, m) {
  if (end - start > 3e4) {
    const concat = [];
    for (let i = start; i < end; ) {
      const step3 = i + 500;
      const iNext = step3 > end ? end : step3;
      concat.push(decodePart(arr, i, iNext, m));
      i = iNext;
    }
    const res = concat.join("");
    concat.length = 0;
    return res;
  }
  return decodePart(arr, start, end, m);
}

// node_modules/@exodus/bytes/fallback/_utils.js
var Buffer3 = /* @__PURE__ */ (() => globalThis.Buffer)();
function assertU8(arg) {
  if (arg && arg instanceof Uint8Array) return;
  throw new TypeError("Expected an Uint8Array");
}
var toBuf = (x) => x.byteLength <= 64 && x.BYTES_PER_ELEMENT === 1 ? Buffer3.from(x) : Buffer3.from(x.buffer, x.byteOffset, x.byteLength);

// node_modules/@exodus/bytes/fallback/latin1.js
var atob2 = /* @__PURE__ */ (() => globalThis.atob)();
var web64 = /* @__PURE__ */ (() => Uint8Array.prototype.toBase64)();
var maxFunctionArgs = 8192;
var useLatin1atob = web64 && atob2;
function asciiPrefix(arr) {
  let p = 0;
  const length = arr.length;
  if (length > 64) {
    const u32start = (4 - (arr.byteOffset & 3)) % 4;
    for (; p < u32start; p++) if (arr[p] >= 128) return p;
    const u32length = (arr.byteLength - u32start) / 4 | 0;
    const u32 = new Uint32Array(arr.buffer, arr.byteOffset + u32start, u32length);
    let i = 0;
    for (const last3 = u32length - 3; ; p += 16, i += 4) {
      if (i >= last3) break;
      const a = u32[i];
      const b = u32[i + 1];
      const c = u32[i + 2];
      const d = u32[i + 3];
      if (a & 2155905152 || b & 2155905152 || c & 2155905152 || d & 2155905152) break;
    }
    for (; i < u32length; p += 4, i++) if (u32[i] & 2155905152) break;
  }
  for (; p < length; p++) if (arr[p] >= 128) return p;
  return length;
}
function decodeLatin1(arr, start = 0, stop = arr.length) {
  start |= 0;
  stop |= 0;
  const total = stop - start;
  if (total === 0) return "";
  if (useLatin1atob && total >= 256 && total < 1e8 && arr.toBase64 === web64 && arr.BYTES_PER_ELEMENT === 1) {
    const sliced2 = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop);
    return atob2(sliced2.toBase64());
  }
  if (total > maxFunctionArgs) {
    let prefix = "";
    for (let i = start; i < stop; ) {
      const i1 = Math.min(stop, i + maxFunctionArgs);
      prefix += String.fromCharCode.apply(String, arr.subarray(i, i1));
      i = i1;
    }
    return prefix;
  }
  const sliced = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop);
  return String.fromCharCode.apply(String, sliced);
}
var decodeAscii = nativeBuffer ? (a) => (
  // Buffer is faster on Node.js (but only for long enough data), if we know that output is ascii
  a.byteLength >= 768 && !isDeno ? nativeBuffer.from(a.buffer, a.byteOffset, a.byteLength).latin1Slice(0, a.byteLength) : nativeDecoder.decode(a)
) : nativeDecoderLatin1 ? (a) => nativeDecoderLatin1.decode(a) : (a) => decodeLatin1(
  a instanceof Uint8Array ? a : new Uint8Array(a.buffer, a.byteOffset, a.byteLength)
);

// node_modules/@exodus/bytes/fallback/utf16.js
var E_STRICT = "Input is not well-formed utf16";
var fatalLE = nativeDecoder ? new TextDecoder("utf-16le", { ignoreBOM: true, fatal: true }) : null;
var looseLE = nativeDecoder ? new TextDecoder("utf-16le", { ignoreBOM: true }) : null;
var fatalBE = nativeDecoder ? new TextDecoder("utf-16be", { ignoreBOM: true, fatal: true }) : null;
var looseBE = nativeDecoder ? new TextDecoder("utf-16be", { ignoreBOM: true }) : null;
function decodeApiDecoders(input, loose, format2) {
  if (format2 === "uint16") {
    if (!(input instanceof Uint16Array)) throw new TypeError("Expected an Uint16Array");
  } else if (format2 === "uint8-le" || format2 === "uint8-be") {
    assertU8(input);
    if (input.byteLength % 2 !== 0) throw new TypeError("Expected even number of bytes");
  } else {
    throw new TypeError("Unknown format");
  }
  const le = format2 === "uint8-le" || format2 === "uint16" && isLE;
  return (le ? loose ? looseLE : fatalLE : loose ? looseBE : fatalBE).decode(input);
}

// node_modules/@exodus/bytes/utf16.node.js
if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error("Unexpected Buffer polyfill");
var { isWellFormed, toWellFormed } = String.prototype;
var swapped = (x, swap) => {
  const b = Buffer.from(x.buffer, x.byteOffset, x.byteLength);
  return swap ? Buffer.from(b).swap16() : b;
};
function decodeNode(input, loose = false, format2 = "uint16") {
  let ble;
  if (format2 === "uint16") {
    if (!(input instanceof Uint16Array)) throw new TypeError("Expected an Uint16Array");
    ble = swapped(input, !isLE);
  } else if (format2 === "uint8-le" || format2 === "uint8-be") {
    assertU8(input);
    if (input.byteLength % 2 !== 0) throw new TypeError("Expected even number of bytes");
    ble = swapped(input, format2 === "uint8-be");
  } else {
    throw new TypeError("Unknown format");
  }
  const str = ble.ucs2Slice(0, ble.byteLength);
  if (loose) return toWellFormed.call(str);
  if (isWellFormed.call(str)) return str;
  throw new TypeError(E_STRICT);
}
var decode = isDeno ? decodeApiDecoders : decodeNode;
var utf16toString = (arr, format2 = "uint16") => decode(arr, false, format2);
var utf16toStringLoose = (arr, format2 = "uint16") => decode(arr, true, format2);

// node_modules/@exodus/bytes/fallback/utf8.js
var E_STRICT2 = "Input is not well-formed utf8";
var { decodeURIComponent, escape } = globalThis;

// node_modules/@exodus/bytes/utf8.node.js
import { isAscii } from "node:buffer";
if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error("Unexpected Buffer polyfill");
var decoderFatal;
var decoderLoose = new TextDecoder("utf-8", { ignoreBOM: true });
var { isWellFormed: isWellFormed2 } = String.prototype;
var isDeno2 = !!globalThis.Deno;
try {
  decoderFatal = new TextDecoder("utf-8", { ignoreBOM: true, fatal: true });
} catch {
}
function decode2(arr, loose = false) {
  assertU8(arr);
  const byteLength = arr.byteLength;
  if (byteLength === 0) return "";
  if (byteLength > 1536 && !(isDeno2 && loose) && isAscii(arr)) {
    const buf = Buffer.from(arr.buffer, arr.byteOffset, arr.byteLength);
    if (isDeno2) return buf.toString();
    return buf.latin1Slice(0, arr.byteLength);
  }
  if (loose) return decoderLoose.decode(arr);
  if (decoderFatal) return decoderFatal.decode(arr);
  const str = decoderLoose.decode(arr);
  if (str.includes("\uFFFD") && !Buffer.from(str).equals(arr)) throw new TypeError(E_STRICT2);
  return str;
}
var utf8toString = (arr) => decode2(arr, false);
var utf8toStringLoose = (arr) => decode2(arr, true);

// node_modules/@exodus/bytes/single-byte.node.js
import { isAscii as isAscii2 } from "node:buffer";

// node_modules/@exodus/bytes/fallback/single-byte.encodings.js
var r = 65533;
var i2 = [189, 148, 0, 0, 63, 0, 116, 64, 0, 68, 0, 78, 0, 78, 0, 0, 63, 64, 114, 117, 0, 0, 123, 0, 0, 128, 149, 0, 149, 0, 0, 132, 0, 117, 0, 0, 32, 0, 85, 33, 0, 37, 0, 47, 0, 47, 0, 0, 32, 33, 83, 86, 0, 0, 92, 0, 0, 97, 118, 0, 118, 0, 0, 101, 474];
var iB = [[58, 3424], [4, r], [29, 3424], [4, r]];
var i9 = [[47], 78, [12], 83, 128, [17], 47, [12], 52, 97];
var w1 = [8236, 0, 8088, 0, 8090, 8097, 8090, 8090, 0, 8103];
var w2 = [8236, 0, 8088, 271, 8090, 8097, 8090, 8090, 574, 8103];
var w7 = [64, 0, 157, [4], 39, 68, 109, 62, 67, 0, 0, 82, 75, 68, 0, 175, 75, 86, 105, 92, 108, 144, 114, 115, 0, 120, [3], 154, 104, 128, 143, 0, 158, 159, 0, 37, 78, 31, 36, 0, 0, 51, 44, 37, 0, 144, 44, 55, 74, 61, 77, 113, 83, 84, 0, 89, [3], 123, 73, 97, 112, 0, 127, 128];
var w8 = [8071, 8071, 8073, 8073, 8077, 8061, 8061];
var k8b = [-22, 910, 879, 879, 899, 880, 880, 894, 876, 893, [8, 879], 894, [4, 878], 864, 859, 884, 882, 861, 877, 881, 876, 873, 875, 846, 815, 815, 835, 816, 816, 830, 812, 829, [8, 815], 830, [4, 814], 800, 795, 820, 818, 797, 813, 817, 812, 809, 811];
var k8a = [9344, 9345, 9354, 9357, 9360, 9363, 9366, 9373, 9380, 9387, 9394, 9461, 9464, 9467, 9470, [4, 9473], 8845, 9484, 8580, 8580, 8625, 8652, 8652, 6, 8838, 20, 21, 25, 88, [3, 9392], 942];
var maps = {
  ibm866: [[48, 912], [3, 9441], ...[29, 62, 122, 122, 109, 107, 120, 101, 106, 111, 109, 107, 31, 34, 65, 56, 39, 10, 69, 102, 102, 96, 89, 109, 105, 98, 81, 108, 102, 102, 97, 97, 84, 82, 75, 75, 98, 96, 13, 0, 123, 118, 125, 128, 111].map((x) => x + 9266), [16, 864], 785, 864, 786, 865, 787, 866, 792, 871, -72, 8480, -67, 8479, 8218, -89, 9378, -95],
  "koi8-u": [...k8a, 944, 9391, 944, 944, [5, 9391], 996, 944, [4, 9391], 846, 848, 9390, 848, 848, [5, 9390], 979, 848, ...k8b],
  "koi8-r": [...k8a, [15, 9391], 846, [11, 9390], ...k8b],
  macintosh: [68, 68, 69, 70, 77, 81, 86, 90, 88, 89, 90, 88, 89, 90, 91, 89, 90, 90, 91, 89, 90, 90, 91, 92, 90, 91, 92, 90, 94, 92, 93, 93, 8064, 15, 0, 0, 3, 8061, 16, 56, 6, 0, 8312, 9, -4, 8627, 24, 41, 8558, 0, 8626, 8626, -15, 0, 8524, 8538, 8535, 775, 8561, -17, -2, 748, 40, 57, -1, -32, -22, 8535, 206, 8579, 8512, -28, -13, 8029, -42, -11, -9, 8, 132, 132, 8003, 8003, 8010, 8010, 8004, 8004, 33, 9459, 39, 159, 8042, 8145, 8029, 8029, 64035, 64035, 8001, -42, 7992, 7995, 8012, -35, -28, -38, -29, -33, [3, -29], -33, -27, -27, 63503, -31, -24, -24, -27, 60, 464, 485, -73, [3, 479], -68, 480, 477, 456],
  "x-mac-cyrillic": [[32, 912], 8064, 15, 1006, 0, 3, 8061, 16, 863, 6, 0, 8312, 855, 934, 8627, 853, 932, 8558, 0, 8626, 8626, 930, 0, 987, 849, 844, 923, 845, 924, 845, 924, 844, 923, 920, 836, -22, 8535, 206, 8579, 8512, -28, -13, 8029, -42, 832, 911, 831, 910, 902, 8003, 8003, 8010, 8010, 8004, 8004, 33, 8007, 822, 901, 821, 900, 8250, 804, 883, 880, [31, 848], 8109],
  "windows-874": [8236, [4], 8097, [11], ...w8, [9], ...iB]
};
[
  [...w1, 214, 8110, 206, 215, 239, 234, 0, ...w8, 0, 8329, 199, 8095, 191, 200, 224, 219, 0, 550, 566, 158, 0, 95, [4], 180, [4], 204, 0, 0, 553, 143, [5], 76, 165, 0, 129, 544, 128, ...i2],
  [898, 898, 8088, 976, 8090, 8097, 8090, 8090, 8228, 8103, 895, 8110, 894, 895, 893, 896, 962, ...w8, 0, 8329, 959, 8095, 958, 959, 957, 960, 0, 877, 956, 869, 0, 1003, 0, 0, 857, 0, 858, [4], 856, 0, 0, 852, 931, 989, [3], 921, 8285, 922, 0, 924, 840, 919, 920, [64, 848]],
  [...w2, 214, 8110, 198, 0, 239, 0, 0, ...w8, 580, 8329, 199, 8095, 183, 0, 224, 217],
  [8236, 0, 8088, 271, 8090, 8097, 8090, 8090, 0, 8103, 0, 8110, [5], ...w8, 0, 8329, 0, 8095, [5], 740, 740, [7], r, [4], 8038, [4], 720, [3], [3, 720], 0, 720, 0, [20, 720], r, [44, 720], r],
  [...w2, 214, 8110, 198, [4], ...w8, 580, 8329, 199, 8095, 183, 0, 0, 217, 0, ...i9],
  [...w2, 0, 8110, [5], ...w8, 580, 8329, 0, 8095, [8], 8198, [5], 45, [15], 61, [5], [20, 1264], [5, 1308], [7, r], [27, 1264], r, r, 7953, 7953, r],
  [8236, 1533, 8088, 271, 8090, 8097, 8090, 8090, 574, 8103, 1519, 8110, 198, 1529, 1546, 1529, 1567, ...w8, 1553, 8329, 1527, 8095, 183, 8047, 8047, 1563, 0, 1387, [8], 1556, [15], 1377, [4], 1376, 1537, [22, 1376], 0, [4, 1375], [4, 1380], 0, 1379, 0, [4, 1378], [5], 1373, 1373, 0, 0, [4, 1371], 0, 1370, 1370, 0, 1369, 0, 1368, 0, 0, 7953, 7953, 1491],
  [...w1, 0, 8110, 0, 27, 569, 41, 0, ...w8, 0, 8329, 0, 8095, 0, 18, 573, 0, 0, r, [3], r, 0, 0, 48, 0, 172, [4], 23, [8], ...w7, 474],
  [...w2, 0, 8110, 198, [4], ...w8, 580, 8329, 0, 8095, 183, 0, 0, 217, [35], 63, [8], 564, [3], 64, 0, 567, 0, 0, 203, [7], 210, 549, [4], 32, [8], 533, [3], 33, 0, 561, 0, 0, 172, [7], 179, 8109]
].forEach((m, i) => {
  maps[`windows-${i + 1250}`] = m;
});
[
  [],
  // Actual Latin1 / Unicode subset, non-WHATWG, which maps iso-8859-1 to windows-1252
  [99, 566, 158, 0, 152, 180, 0, 0, 183, 180, 185, 205, 0, 207, 204, 0, 84, 553, 143, 0, 137, 165, 528, 0, 168, 165, 170, 190, 544, 192, ...i2],
  [133, 566, 0, 0, r, 126, 0, 0, 135, 180, 115, 136, 0, r, 204, 0, 118, [4], 111, 0, 0, 120, 165, 100, 121, 0, r, 189, [3], r, 0, 69, 66, [9], r, [4], 75, 0, 0, 68, [4], 143, 126, [4], r, 0, 38, 35, [9], r, [4], 44, 0, 0, 37, [4], 112, 95, 474],
  [99, 150, 179, 0, 131, 149, 0, 0, 183, 104, 119, 186, 0, 207, 0, 0, 84, 553, 164, 0, 116, 134, 528, 0, 168, 89, 104, 171, 141, 192, 140, 64, [6], 103, 68, 0, 78, 0, 74, 0, 0, 91, 64, 116, 122, 99, [5], 153, [3], 139, 140, 0, 33, [6], 72, 37, 0, 47, 0, 43, 0, 0, 60, 33, 85, 91, 68, [5], 122, [3], 108, 109, 474],
  [[12, 864], 0, [66, 864], 8230, [12, 864], -86, 864, 864],
  [[3, r], 0, [7, r], 1376, 0, [13, r], 1376, [3, r], 1376, r, [26, 1376], [5, r], [19, 1376], [13, r]],
  [8055, 8055, 0, 8200, 8202, [4], 720, [3], r, 8038, [4], [3, 720], 0, [3, 720], 0, 720, 0, [20, 720], r, [44, 720], r],
  [r, [8], 45, [15], 61, [4], [32, r], 7992, [27, 1264], r, r, 7953, 7953, r],
  i9,
  // non-WHATWG, which maps iso-8859-9 to windows-1254
  [99, 112, 127, 134, 131, 144, 0, 147, 103, 182, 187, 209, 0, 188, 155, 0, 84, 97, 112, 119, 116, 129, 0, 132, 88, 167, 172, 194, 8024, 173, 140, 64, [6], 103, 68, 0, 78, 0, 74, [4], 116, 122, [4], 145, 0, 153, [6], 33, [6], 72, 37, 0, 47, 0, 43, [4], 85, 91, [4], 114, 0, 122, [5], 57],
  iB,
  // non-WHATWG, which maps iso-8859-11 to windows-874
  null,
  // no 12
  [8060, [3], 8057, 0, 0, 48, 0, 172, [4], 23, [4], 8040, [3], ...w7, 7962],
  [7521, 7521, 0, 102, 102, 7524, 0, 7640, 0, 7640, 7520, 7750, 0, 0, 201, 7534, 7534, 110, 110, 7564, 7564, 0, 7583, 7625, 7582, 7625, 7589, 7735, 7623, 7623, 7586, [16], 164, [6], 7571, [6], 152, [17], 133, [6], 7540, [6], 121],
  [[3], 8200, 0, 186, 0, 185, [11], 201, [3], 198, [3], 150, 150, 186],
  [99, 99, 158, 8200, 8057, 186, 0, 185, 0, 366, 0, 205, 0, 204, 204, 0, 0, 90, 143, 201, 8040, 0, 0, 198, 84, 351, 0, 150, 150, 186, 189, [3], 63, 0, 65, [10], 64, 114, [3], 123, 0, 131, 152, [4], 59, 316, [4], 32, 0, 34, [10], 33, 83, [3], 92, 0, 100, 121, [4], 28, 285]
].forEach((m, i) => {
  if (m) maps[`iso-8859-${i + 1}`] = [[33], ...m];
});
var single_byte_encodings_default = maps;

// node_modules/@exodus/bytes/fallback/single-byte.js
var E_STRICT3 = "Input is not well-formed for this encoding";
var xUserDefined = "x-user-defined";
var iso8i = "iso-8859-8-i";
var assertEncoding = (encoding) => {
  if (Object.hasOwn(single_byte_encodings_default, encoding) || encoding === xUserDefined || encoding === iso8i) return;
  throw new RangeError("Unsupported encoding");
};
var r2 = 65533;
function getEncoding(encoding) {
  assertEncoding(encoding);
  if (encoding === xUserDefined) return Array.from({ length: 128 }, (_, i) => 63360 + i);
  if (encoding === iso8i) encoding = "iso-8859-8";
  const enc = single_byte_encodings_default[encoding];
  const deltas = enc.flatMap((x) => Array.isArray(x) ? new Array(x[0]).fill(x[1] ?? 0) : x);
  return deltas.map((x, i) => x === r2 ? x : x + 128 + i);
}
var mappers = /* @__PURE__ */ new Map();
var decoders = /* @__PURE__ */ new Map();
function encodingMapper(encoding) {
  const cached3 = mappers.get(encoding);
  if (cached3) return cached3;
  const codes = getEncoding(encoding);
  const incomplete = codes.includes(r2);
  let map;
  const mapper = (arr, start = 0) => {
    if (!map) {
      map = new Uint16Array(256).map((_, i3) => i3);
      map.set(Uint16Array.from(codes), 128);
    }
    const o = Uint16Array.from(start === 0 ? arr : arr.subarray(start));
    let i = 0;
    for (const end7 = o.length - 7; i < end7; i += 8) {
      o[i] = map[o[i]];
      o[i + 1] = map[o[i + 1]];
      o[i + 2] = map[o[i + 2]];
      o[i + 3] = map[o[i + 3]];
      o[i + 4] = map[o[i + 4]];
      o[i + 5] = map[o[i + 5]];
      o[i + 6] = map[o[i + 6]];
      o[i + 7] = map[o[i + 7]];
    }
    for (const end = o.length; i < end; i++) o[i] = map[o[i]];
    return o;
  };
  mappers.set(encoding, { mapper, incomplete });
  return { mapper, incomplete };
}
function encodingDecoder(encoding) {
  const cached3 = decoders.get(encoding);
  if (cached3) return cached3;
  const isLatin1 = encoding === "iso-8859-1";
  if (isLatin1 && !nativeDecoder) return (arr, loose = false) => decodeLatin1(arr);
  let strings;
  const codes = getEncoding(encoding);
  const incomplete = codes.includes(r2);
  const decoder2 = (arr, loose = false) => {
    if (!strings) {
      const allCodes = Array.from({ length: 128 }, (_, i) => i).concat(codes);
      while (allCodes.length < 256) allCodes.push(allCodes.length);
      strings = allCodes.map((c) => String.fromCharCode(c));
    }
    const prefixLen = asciiPrefix(arr);
    if (prefixLen === arr.length) return decodeAscii(arr);
    if (isLatin1) return decodeLatin1(arr);
    const prefix = decodeLatin1(arr, 0, prefixLen);
    const suffix = decode2string(arr, prefix.length, arr.length, strings);
    if (!loose && incomplete && suffix.includes("\uFFFD")) throw new TypeError(E_STRICT3);
    return prefix + suffix;
  };
  decoders.set(encoding, decoder2);
  return decoder2;
}

// node_modules/@exodus/bytes/single-byte.node.js
function latin1Prefix(arr, start) {
  let p = start | 0;
  const length = arr.length;
  for (const len3 = length - 3; p < len3; p += 4) {
    if ((arr[p] & 224) === 128) return p;
    if ((arr[p + 1] & 224) === 128) return p + 1;
    if ((arr[p + 2] & 224) === 128) return p + 2;
    if ((arr[p + 3] & 224) === 128) return p + 3;
  }
  for (; p < length; p++) {
    if ((arr[p] & 224) === 128) return p;
  }
  return length;
}
function createSinglebyteDecoder(encoding, loose = false) {
  if (typeof loose !== "boolean") throw new TypeError("loose option should be boolean");
  if (isDeno) {
    const jsDecoder = encodingDecoder(encoding);
    return (arr) => {
      assertU8(arr);
      if (arr.byteLength === 0) return "";
      if (isAscii2(arr)) return toBuf(arr).toString();
      return jsDecoder(arr, loose);
    };
  }
  const isLatin1 = encoding === "iso-8859-1";
  const latin1path = encoding === "windows-1252";
  const { incomplete, mapper } = encodingMapper(encoding);
  return (arr) => {
    assertU8(arr);
    if (arr.byteLength === 0) return "";
    if (isLatin1 || isAscii2(arr)) return toBuf(arr).latin1Slice(0, arr.byteLength);
    let prefixBytes = asciiPrefix(arr);
    let prefix = "";
    if (latin1path) prefixBytes = latin1Prefix(arr, prefixBytes);
    if (prefixBytes > 64 || prefixBytes === arr.length) {
      prefix = toBuf(arr).latin1Slice(0, prefixBytes);
      if (prefixBytes === arr.length) return prefix;
    }
    const b = toBuf(mapper(arr, prefix.length));
    if (!isLE) b.swap16();
    const suffix = b.ucs2Slice(0, b.byteLength);
    if (!loose && incomplete && suffix.includes("\uFFFD")) throw new TypeError(E_STRICT3);
    return prefix + suffix;
  };
}

// node_modules/@exodus/bytes/fallback/encoding.labels.js
var labels = {
  "utf-8": ["unicode-1-1-utf-8", "unicode11utf8", "unicode20utf8", "utf8", "x-unicode20utf8"],
  "utf-16be": ["unicodefffe"],
  "utf-16le": ["csunicode", "iso-10646-ucs-2", "ucs-2", "unicode", "unicodefeff", "utf-16"],
  "iso-8859-2": ["iso-ir-101"],
  "iso-8859-3": ["iso-ir-109"],
  "iso-8859-4": ["iso-ir-110"],
  "iso-8859-5": ["csisolatincyrillic", "cyrillic", "iso-ir-144"],
  "iso-8859-6": ["arabic", "asmo-708", "csiso88596e", "csiso88596i", "csisolatinarabic", "ecma-114", "iso-8859-6-e", "iso-8859-6-i", "iso-ir-127"],
  "iso-8859-7": ["csisolatingreek", "ecma-118", "elot_928", "greek", "greek8", "iso-ir-126", "sun_eu_greek"],
  "iso-8859-8": ["csiso88598e", "csisolatinhebrew", "hebrew", "iso-8859-8-e", "iso-ir-138", "visual"],
  "iso-8859-8-i": ["csiso88598i", "logical"],
  "iso-8859-16": [],
  "koi8-r": ["cskoi8r", "koi", "koi8", "koi8_r"],
  "koi8-u": ["koi8-ru"],
  "windows-874": ["dos-874", "iso-8859-11", "iso8859-11", "iso885911", "tis-620"],
  ibm866: ["866", "cp866", "csibm866"],
  "x-mac-cyrillic": ["x-mac-ukrainian"],
  macintosh: ["csmacintosh", "mac", "x-mac-roman"],
  gbk: ["chinese", "csgb2312", "csiso58gb231280", "gb2312", "gb_2312", "gb_2312-80", "iso-ir-58", "x-gbk"],
  gb18030: [],
  big5: ["big5-hkscs", "cn-big5", "csbig5", "x-x-big5"],
  "euc-jp": ["cseucpkdfmtjapanese", "x-euc-jp"],
  shift_jis: ["csshiftjis", "ms932", "ms_kanji", "shift-jis", "sjis", "windows-31j", "x-sjis"],
  "euc-kr": ["cseuckr", "csksc56011987", "iso-ir-149", "korean", "ks_c_5601-1987", "ks_c_5601-1989", "ksc5601", "ksc_5601", "windows-949"],
  "iso-2022-jp": ["csiso2022jp"],
  replacement: ["csiso2022kr", "hz-gb-2312", "iso-2022-cn", "iso-2022-cn-ext", "iso-2022-kr"],
  "x-user-defined": []
};
for (const i of [10, 13, 14, 15]) labels[`iso-8859-${i}`] = [`iso8859-${i}`, `iso8859${i}`];
for (const i of [2, 6, 7]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1987`);
for (const i of [3, 4, 5, 8]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1988`);
for (let i = 2; i < 9; i++) labels[`iso-8859-${i}`].push(`iso8859-${i}`, `iso8859${i}`, `iso_8859-${i}`);
for (let i = 2; i < 5; i++) labels[`iso-8859-${i}`].push(`csisolatin${i}`, `l${i}`, `latin${i}`);
for (let i = 0; i < 9; i++) labels[`windows-125${i}`] = [`cp125${i}`, `x-cp125${i}`];
labels["windows-1252"].push("ansi_x3.4-1968", "ascii", "cp819", "csisolatin1", "ibm819", "iso-8859-1", "iso-ir-100", "iso8859-1", "iso88591", "iso_8859-1", "iso_8859-1:1987", "l1", "latin1", "us-ascii");
labels["windows-1254"].push("csisolatin5", "iso-8859-9", "iso-ir-148", "iso8859-9", "iso88599", "iso_8859-9", "iso_8859-9:1989", "l5", "latin5");
labels["iso-8859-10"].push("csisolatin6", "iso-ir-157", "l6", "latin6");
labels["iso-8859-15"].push("csisolatin9", "iso_8859-15", "l9");
var encoding_labels_default = labels;

// node_modules/@exodus/bytes/fallback/encoding.api.js
function isAnyArrayBuffer(x) {
  if (x instanceof ArrayBuffer) return true;
  if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true;
  if (!x || typeof x.byteLength !== "number") return false;
  const s = Object.prototype.toString.call(x);
  return s === "[object ArrayBuffer]" || s === "[object SharedArrayBuffer]";
}
function fromSource(x) {
  if (x instanceof Uint8Array) return x;
  if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength);
  if (isAnyArrayBuffer(x)) {
    if ("detached" in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x);
    try {
      return new Uint8Array(x);
    } catch {
      return new Uint8Array();
    }
  }
  throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView");
}
function getBOMEncoding(input) {
  const u8 = fromSource(input);
  if (u8.length >= 3 && u8[0] === 239 && u8[1] === 187 && u8[2] === 191) return "utf-8";
  if (u8.length < 2) return null;
  if (u8[0] === 255 && u8[1] === 254) return "utf-16le";
  if (u8[0] === 254 && u8[1] === 255) return "utf-16be";
  return null;
}

// node_modules/@exodus/bytes/fallback/encoding.util.js
function unfinishedBytes(u, len, enc) {
  switch (enc) {
    case "utf-8": {
      let p = 0;
      while (p < 2 && p < len && (u[len - p - 1] & 192) === 128) p++;
      if (p === len) return 0;
      const l = u[len - p - 1];
      if (l < 194 || l > 244) return 0;
      if (p === 0) return 1;
      if (l < 224 || l < 240 && p >= 2) return 0;
      const lower = l === 240 ? 144 : l === 224 ? 160 : 128;
      const upper = l === 244 ? 143 : l === 237 ? 159 : 191;
      const n = u[len - p];
      return n >= lower && n <= upper ? p + 1 : 0;
    }
    case "utf-16le":
    case "utf-16be": {
      const p = len % 2;
      if (len < 2) return p;
      const l = len - p - 1;
      const last = enc === "utf-16le" ? u[l] << 8 ^ u[l - 1] : u[l - 1] << 8 ^ u[l];
      return last >= 55296 && last < 56320 ? p + 2 : p;
    }
  }
  throw new Error("Unsupported encoding");
}
function mergePrefix(u, chunk, enc) {
  if (u.length === 0) return chunk;
  const cl = chunk.length;
  if (u.length < 3) {
    const a = new Uint8Array(cl + u.length);
    a.set(chunk);
    a.set(u, cl);
    return a;
  }
  const t = new Uint8Array(cl + 3);
  t.set(chunk);
  t.set(u.subarray(0, 3), cl);
  for (let i = 1; i <= 3; i++) {
    const unfinished = unfinishedBytes(t, cl + i, enc);
    if (unfinished <= i) {
      const add = i - unfinished;
      return add > 0 ? t.subarray(0, cl + add) : chunk;
    }
  }
}

// node_modules/@exodus/bytes/fallback/encoding.js
var E_ENCODING = "Unknown encoding";
var E_MULTI = "import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support";
var E_OPTIONS = 'The "options" argument must be of type object';
var replacementChar = "\uFFFD";
var multibyteSet = /* @__PURE__ */ new Set(["big5", "euc-kr", "euc-jp", "iso-2022-jp", "shift_jis", "gbk", "gb18030"]);
var createMultibyteDecoder;
var labelsMap;
function normalizeEncoding(label) {
  if (label === "utf-8" || label === "utf8" || label === "UTF-8" || label === "UTF8") return "utf-8";
  if (label === "windows-1252" || label === "ascii" || label === "latin1") return "windows-1252";
  if (/[^\w\t\n\f\r .:-]/i.test(label)) return null;
  const low = `${label}`.trim().toLowerCase();
  if (Object.hasOwn(encoding_labels_default, low)) return low;
  if (!labelsMap) {
    labelsMap = /* @__PURE__ */ new Map();
    for (const [name, aliases] of Object.entries(encoding_labels_default)) {
      for (const alias of aliases) labelsMap.set(alias, name);
    }
  }
  const mapped = labelsMap.get(low);
  if (mapped) return mapped;
  return null;
}
var isMultibyte = (enc) => multibyteSet.has(enc);
var define = (obj, key, value) => Object.defineProperty(obj, key, { value, writable: false });
function unicodeDecoder(encoding, loose) {
  if (encoding === "utf-8") return loose ? utf8toStringLoose : utf8toString;
  const form = encoding === "utf-16le" ? "uint8-le" : "uint8-be";
  return loose ? (u) => utf16toStringLoose(u, form) : (u) => utf16toString(u, form);
}
var TextDecoder2 = class {
  #decode;
  #unicode;
  #multibyte;
  #chunk;
  #canBOM;
  constructor(encoding = "utf-8", options = {}) {
    if (typeof options !== "object") throw new TypeError(E_OPTIONS);
    const enc = normalizeEncoding(encoding);
    if (!enc || enc === "replacement") throw new RangeError(E_ENCODING);
    define(this, "encoding", enc);
    define(this, "fatal", !!options.fatal);
    define(this, "ignoreBOM", !!options.ignoreBOM);
    this.#unicode = enc === "utf-8" || enc === "utf-16le" || enc === "utf-16be";
    this.#multibyte = !this.#unicode && isMultibyte(enc);
    this.#canBOM = this.#unicode && !this.ignoreBOM;
  }
  get [Symbol.toStringTag]() {
    return "TextDecoder";
  }
  decode(input, options = {}) {
    if (typeof options !== "object") throw new TypeError(E_OPTIONS);
    const stream = !!options.stream;
    let u = input === void 0 ? new Uint8Array() : fromSource(input);
    const empty = u.length === 0;
    if (empty && stream) return "";
    if (this.#unicode) {
      let prefix;
      if (this.#chunk) {
        const merged = mergePrefix(u, this.#chunk, this.encoding);
        if (u.length < 3) {
          u = merged;
        } else {
          prefix = merged;
          const add = prefix.length - this.#chunk.length;
          if (add > 0) u = u.subarray(add);
        }
        this.#chunk = null;
      } else if (empty) {
        this.#canBOM = !this.ignoreBOM;
        return "";
      }
      let suffix = "";
      if (stream || !this.fatal && this.encoding !== "utf-8") {
        const trail = unfinishedBytes(u, u.byteLength, this.encoding);
        if (trail > 0) {
          if (stream) {
            this.#chunk = Uint8Array.from(u.subarray(-trail));
          } else {
            suffix = replacementChar;
          }
          u = u.subarray(0, -trail);
        }
      }
      let seenBOM = false;
      if (this.#canBOM) {
        const bom = this.#findBom(prefix ?? u);
        if (bom) {
          seenBOM = true;
          if (prefix) {
            prefix = prefix.subarray(bom);
          } else {
            u = u.subarray(bom);
          }
        }
      } else if (!stream && !this.ignoreBOM) {
        this.#canBOM = true;
      }
      if (!this.#decode) this.#decode = unicodeDecoder(this.encoding, !this.fatal);
      try {
        const res = (prefix ? this.#decode(prefix) : "") + this.#decode(u) + suffix;
        if (stream && (seenBOM || res.length > 0)) this.#canBOM = false;
        return res;
      } catch (err) {
        this.#chunk = null;
        throw err;
      }
    } else if (this.#multibyte) {
      if (!createMultibyteDecoder) throw new Error(E_MULTI);
      if (!this.#decode) this.#decode = createMultibyteDecoder(this.encoding, !this.fatal);
      return this.#decode(u, stream);
    } else {
      if (!this.#decode) this.#decode = createSinglebyteDecoder(this.encoding, !this.fatal);
      return this.#decode(u);
    }
  }
  #findBom(u) {
    switch (this.encoding) {
      case "utf-8":
        return u.byteLength >= 3 && u[0] === 239 && u[1] === 187 && u[2] === 191 ? 3 : 0;
      case "utf-16le":
        return u.byteLength >= 2 && u[0] === 255 && u[1] === 254 ? 2 : 0;
      case "utf-16be":
        return u.byteLength >= 2 && u[0] === 254 && u[1] === 255 ? 2 : 0;
    }
    throw new Error("Unreachable");
  }
};

// src/system/files.ts
var MIB = 2 ** 20;
var MOST_BYTES = 256 * MIB;
var CODE = /\.(?:tf|tofu|tfvars|tfbackend|hcl|tftpl|tpl|tmpl)$/;
var nameOf = (path) => code(isInside(process.cwd(), path) ? relativeTo(process.cwd(), path) : basename(path));
function readBytes(path, most = MOST_BYTES) {
  const bytes = statSync(path).size > most ? void 0 : readFileSync(path);
  if (bytes && bytes.length <= most) return bytes;
  throw badInput(
    `${nameOf(path)} is over the limit of ${most / MIB} MiB. Check that it is the right file, or split it.`
  );
}
function decodeText(bytes, path) {
  try {
    return new TextDecoder2(getBOMEncoding(bytes) ?? "utf-8", { fatal: !CODE.test(path) }).decode(bytes);
  } catch {
    throw badInput(`${nameOf(path)} is not valid UTF-8. Save it with that encoding.`);
  }
}
var readText = (path) => decodeText(readBytes(path), path);
function stat(path) {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return void 0;
  }
}
var isFile = (path) => stat(path)?.isFile() ?? false;
var isFolder = (path) => stat(path)?.isDirectory() ?? false;
var isPipe = (path) => stat(path)?.isFIFO() ?? false;
var readTextIfAny = (path) => isFile(path) ? readText(path) : void 0;
var relativeTo = (root, path) => relative(root, path).split(sep).join("/") || ".";
function isInside(root, path) {
  const way = relativeTo(root, path);
  return way !== ".." && !way.startsWith("../") && !isAbsolute(way);
}
var TOOL_FOLDERS = /* @__PURE__ */ new Set([".git", ".terraform", ".terragrunt-cache", "node_modules"]);
var STACK_FOLDER = ".terragrunt-stack";
var CACHED_FILE = /(^|\/)\.(terraform|terragrunt-cache)\//;
var WORKING_FILE = /(^|\/)\.(terraform|terragrunt-cache|terragrunt-stack)\//;
var isOwn = (root, path) => isInside(root, path) && !WORKING_FILE.test(relativeTo(root, path));
var SOURCE = /^[^.#].*\.(tf|tofu)(\.json)?$/;
function readSources(folder, root) {
  if (!isFolder(folder)) return [];
  return readdirSync(folder).filter((name) => SOURCE.test(name) && isFile(join2(folder, name))).sort().map((name) => ({ path: relativeTo(root, join2(folder, name)), text: readText(join2(folder, name)) }));
}

// src/system/process.ts
import { spawn } from "node:child_process";
import { basename as basename2, join as join4 } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

// src/system/capture.ts
import { closeSync, fstatSync, openSync, readFileSync as readFileSync2, readSync, truncateSync } from "node:fs";
var END = 2 ** 20;
var Capture = class {
  constructor(file, limit) {
    this.file = file;
    this.limit = limit;
    this.descriptor = openSync(file, "a+");
  }
  file;
  limit;
  /** The file is in append mode, so that the program goes on writing at the end after a cut. */
  descriptor;
  dropped = 0;
  #tail = "";
  #read(position) {
    const part = Buffer.alloc(END);
    return part.toString("utf8", 0, readSync(this.descriptor, part, { position }));
  }
  /** This cuts a file over the limit back to its start, and gives the bytes dropped so far. */
  trim() {
    const { size } = fstatSync(this.descriptor);
    if (size > Math.max(this.limit, 2 * END)) {
      this.#tail = this.#read(size - END);
      truncateSync(this.file, END);
      this.dropped += size - END;
    }
    return this.dropped;
  }
  text() {
    if (this.dropped === 0) return readFileSync2(this.file, "utf8");
    const { size } = fstatSync(this.descriptor);
    return joinEnds(this.#read(0), size > END ? this.#read(Math.max(END, size - END)) : this.#tail);
  }
  close = () => closeSync(this.descriptor);
};

// src/system/scratch.ts
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as join3 } from "node:path";
var parent;
var lastingFolder = (name) => realpathSync(mkdtempSync(join3(process.env.RUNNER_TEMP || tmpdir(), `plangate-${name}-`)));
function scratchFolder(name) {
  if (parent === void 0) {
    const made = parent = lastingFolder("scratch");
    process.once("exit", () => remove(made));
  }
  return mkdtempSync(join3(parent, `${name}-`));
}
var remove = (path) => rmSync(path, { recursive: true, force: true });

// src/system/process.ts
var DEFAULT_LIMIT = 64 * 2 ** 20;
var RUNAWAY = 4 * 2 ** 30;
var WITHHELD = /^(INPUT_.*|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY))$/i;
var running = /* @__PURE__ */ new Set();
var cancellation = new AbortController();
var cancelSignal = cancellation.signal;
var isCancelled = () => cancelSignal.aborted;
function refuseIfCancelled(program) {
  if (isCancelled()) throw new Failure("cancelled", `The run was cancelled before ${basename2(program)} could start.`);
}
function forgetInputs() {
  for (const name of Object.keys(process.env)) if (/^INPUT_/i.test(name)) Reflect.deleteProperty(process.env, name);
}
function childEnvironment(overrides) {
  const inherited = Object.entries(process.env).filter(([name]) => !WITHHELD.test(name));
  const variables = Object.entries({ ...Object.fromEntries(inherited), ...overrides });
  return Object.fromEntries(variables.filter((entry) => entry[1] !== void 0));
}
function signalGroup({ pid }, signal) {
  if (pid === void 0 || process.platform === "win32") return false;
  try {
    return process.kill(-pid, signal);
  } catch {
    return false;
  }
}
function interrupt(child2) {
  if (running.delete(child2)) signalGroup(child2, "SIGINT");
}
async function waitForGroup(child2) {
  for (let waited = 0; waited < 5e3 && signalGroup(child2, 0); waited += 50) await sleep(50);
}
function forwardSignals() {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      running.forEach(interrupt);
      cancellation.abort(new Failure("cancelled", "The run was cancelled."));
    });
  }
}
async function run(program, args, options = {}) {
  refuseIfCancelled(program);
  const folder = scratchFolder("output");
  const stdout = new Capture(join4(folder, "stdout"), options.limit ?? DEFAULT_LIMIT);
  const stderr = new Capture(join4(folder, "stderr"), DEFAULT_LIMIT);
  let watch;
  try {
    const child2 = spawn(program, args, {
      cwd: options.cwd,
      env: childEnvironment(options.env),
      stdio: [options.input === void 0 ? "ignore" : "pipe", stdout.descriptor, stderr.descriptor],
      detached: process.platform !== "win32",
      windowsHide: true
    });
    running.add(child2);
    child2.stdin?.on("error", () => void 0).end(options.input);
    watch = setInterval(() => {
      if (stdout.trim() + stderr.trim() > RUNAWAY) interrupt(child2);
    }, 250);
    const [code2, signal] = await new Promise((resolve17, reject) => {
      child2.once("error", reject).once("exit", (...ending) => resolve17(ending));
    }).finally(() => running.delete(child2));
    if (isCancelled()) await waitForGroup(child2);
    const dropped = stdout.trim() + stderr.trim();
    return {
      code: code2,
      signal,
      stdout: stdout.text(),
      stderr: stderr.text(),
      cut: stdout.dropped > 0,
      runaway: dropped > RUNAWAY
    };
  } finally {
    clearInterval(watch);
    for (const capture of [stdout, stderr]) capture.close();
    remove(folder);
  }
}

// src/system/git.ts
import { dirname, join as join5, posix } from "node:path";

// src/system/exec.ts
async function exec(program, args, { cwd, env } = {}) {
  refuseIfCancelled(program);
  const quoted2 = `"${program.replaceAll('"', '\\"')}"`;
  return getExecOutput(quoted2, [...args], { cwd, env: childEnvironment(env), silent: true, ignoreReturnCode: true });
}

// src/system/git.ts
var GitFailure = class extends Failure {
  constructor(task, reason) {
    super("bad-input", `git cannot ${task}: ${code(reason)}.`);
  }
};
var NO_PROMPT = { GIT_TERMINAL_PROMPT: "0" };
async function answerOf(pending) {
  const answer = await pending.catch((error) => ({ exitCode: null, stdout: "", stderr: messageOf(error) }));
  cancelSignal.throwIfAborted();
  return answer;
}
var ask = (cwd, args, env) => answerOf(exec("git", args, { cwd, env: { ...NO_PROMPT, ...env } }));
function outputOf(task, { exitCode, stdout, stderr }) {
  if (exitCode === 0) return stdout;
  const reason = stderr.trim().replace(/\s+/g, " ").slice(0, 500);
  throw new GitFailure(task, reason || (exitCode === null ? "killed by a signal" : `exit code ${exitCode}`));
}
var git = async (task, cwd, args, env) => outputOf(task, await ask(cwd, args, env));
var paths = (output) => output.split("\0").filter(Boolean);
var named2 = (commit) => `commit ${code(shortSha(commit))}`;
function topFolder(folder) {
  if (isFile(join5(folder, ".git")) || isFile(join5(folder, ".git", "HEAD"))) return folder;
  return dirname(folder) === folder ? void 0 : topFolder(dirname(folder));
}
async function resolveCommit(root, ref) {
  const args = ["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`];
  const answer = await ask(root, args);
  if (answer.exitCode === 1 || answer.exitCode !== 0 && !topFolder(root)) return void 0;
  return outputOf("read the checkout", answer).trim();
}
async function defaultBranch(root) {
  const target = async (ref) => (await ask(root, ["symbolic-ref", "--quiet", "--short", ref])).stdout.trim();
  const remote = await target("refs/remotes/origin/HEAD");
  if (remote) return remote.replace(/^origin\//, "");
  for (const name of ["main", "master"]) if (await resolveCommit(root, `refs/heads/${name}`)) return name;
  return await target("HEAD") || "main";
}
async function parentsOf(root, commit) {
  const [header = ""] = (await git(`read ${named2(commit)}`, root, ["cat-file", "commit", commit])).split("\n\n");
  return header.match(/(?<=^parent )\w+$/gm) ?? [];
}
function authorization({ server, token }) {
  const index = Number(process.env.GIT_CONFIG_COUNT) || 0;
  return {
    GIT_CONFIG_COUNT: String(index + 1),
    [`GIT_CONFIG_KEY_${index}`]: `http.${server}/.extraheader`,
    [`GIT_CONFIG_VALUE_${index}`]: `Authorization: Basic ${btoa(`x-access-token:${token}`)}`
  };
}
async function fetch(task, { root, args, input, credentials }) {
  const patience = { ...NO_PROMPT, GIT_HTTP_LOW_SPEED_LIMIT: "1", GIT_HTTP_LOW_SPEED_TIME: "60" };
  const attempt = (env) => {
    const pending = run("git", args, { cwd: root, input, env: { ...patience, ...env } });
    return answerOf(pending.then((output) => ({ ...output, exitCode: output.code })));
  };
  const plain3 = await attempt();
  outputOf(task, plain3.exitCode !== 0 && credentials ? await attempt(authorization(credentials)) : plain3);
}
var FETCH = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--no-auto-gc"];
async function fetchCommit(root, commit, credentials) {
  if ((await ask(root, ["rev-list", "--no-walk", "--missing=allow-any", "--end-of-options", commit, "--"])).stdout)
    return;
  const task = `fetch ${named2(commit)}`;
  const shallow = await isShallow(task, root);
  const args = [...FETCH, ...shallow ? ["--depth=1"] : [], "--", "origin", commit];
  await fetch(task, { root, args, credentials });
}
async function isShallow(task, root) {
  return (await git(task, root, ["rev-parse", "--is-shallow-repository"])).trim() === "true";
}
var DEPTHS = [32, 256, 4096];
async function mergeBase(root, one, other, credentials) {
  const task = `find where the checkout and ${named2(one)} part`;
  const tips = (await git(task, root, ["rev-parse", one, other])).trim().split(/\s+/);
  for (const depth2 of [...DEPTHS, void 0]) {
    const answer = await ask(root, ["merge-base", ...tips]);
    if (answer.exitCode !== 1) return outputOf(task, answer).trim();
    const shallow = await isShallow(task, root);
    if (!shallow || depth2 === void 0) break;
    await fetch(task, { root, args: [...FETCH, `--deepen=${depth2}`, "--", "origin", ...tips], credentials });
  }
  return void 0;
}
async function sparsePaths(root) {
  if (!isFile(join5(root, ".git/info/sparse-checkout")) && !isFile(join5(root, ".git"))) return [];
  const entries = paths(await git("list the files", root, ["ls-files", "-z", "-t"]));
  return entries.flatMap(
    (entry) => entry.startsWith("S ") && !isFile(join5(root, entry.slice(2))) ? entry.slice(2) : []
  );
}
async function entriesOf(root, commit) {
  return paths(await git(`read ${named2(commit)}`, root, ["ls-tree", "-rz", commit])).map((line2) => {
    const tab = line2.indexOf("	");
    const [mode = "", , id = ""] = line2.slice(0, tab).split(" ");
    return { mode, id, path: line2.slice(tab + 1) };
  });
}
async function missingObjects(root, commit) {
  const args = ["rev-list", "--objects", "--no-walk", "--missing=print", commit];
  return new Set((await git(`read ${named2(commit)}`, root, args)).match(/(?<=^\?)\w+$/gm));
}
var FETCH_OBJECTS = [
  ...["-c", "fetch.negotiationAlgorithm=noop", ...FETCH],
  ...["--no-write-fetch-head", "--filter=blob:none", "--stdin", "origin"]
];
async function exportOf(root, commit, credentials) {
  const folder = scratchFolder("base");
  const env = { GIT_INDEX_FILE: join5(scratchFolder("index"), "index"), GIT_LFS_SKIP_SMUDGE: "1" };
  const inIndex = (...args) => git(`write out ${named2(commit)}`, root, ["-c", "core.sparseCheckout=false", ...args], env);
  const [entries, missing] = await Promise.all([
    entriesOf(root, commit),
    missingObjects(root, commit),
    inIndex("read-tree", commit)
  ]);
  async function fetchMissing(only2) {
    const wanted = entries.filter(({ path }) => !only2 || only2.has(path) || posix.basename(path) === ".gitattributes");
    const ids = wanted.map(({ id }) => id).filter((id) => missing.has(id));
    if (ids.length === 0) return;
    const input = `${ids.join("\n")}
`;
    await fetch(`fetch the files of ${named2(commit)}`, { root, args: FETCH_OBJECTS, input, credentials });
    for (const id of ids) missing.delete(id);
  }
  return {
    folder,
    files: entries.map(({ path }) => path),
    plain: entries.every(({ mode }) => mode.startsWith("100")),
    async write(only2) {
      if (only2?.length === 0) return;
      await fetchMissing(only2 && new Set(only2));
      await inIndex("checkout-index", "--force", `--prefix=${folder}/`, ...only2 ? ["--", ...only2] : ["--all"]);
    }
  };
}
async function changedPaths(root, base, head) {
  const task = `compare the checkout with ${named2(base)}`;
  const diff = ["diff", "-z", "--name-only", "--no-renames", base, ...head ? [head] : [], "--"];
  const changed = paths(await git(task, root, diff));
  if (head) return changed;
  return [...changed, ...paths(await git(task, root, ["ls-files", "-z", "--others", "--exclude-standard"]))];
}
var untrackedPaths = async (root) => paths(await git("list untracked files", root, ["ls-files", "-z", "--others", "--directory"]));
async function submodulePaths(root) {
  const answer = await ask(root, ["config", "-z", "--file", ".gitmodules", "--get-regexp", "\\.path$"]);
  if (answer.exitCode === 1) return [];
  return paths(outputOf("list the submodules", answer)).map((entry) => entry.slice(entry.indexOf("\n") + 1));
}
async function editedLines(root, base, file) {
  const options = ["--no-ext-diff", "--no-color", "--text", "--ignore-space-change", "-U0"];
  const task = `compare ${code(file)} with ${named2(base)}`;
  const diff = await git(task, root, ["--literal-pathspecs", "diff", ...options, base, "--", file]);
  const lines = /* @__PURE__ */ new Set();
  for (const [, start, length = "1"] of diff.matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))? @@/gm)) {
    if (length === "0") lines.add(Number(start) + 0.5);
    for (let offset = 0; offset < Number(length); offset++) lines.add(Number(start) + offset);
  }
  return lines;
}
var initRepository = (folder) => git("create a repository", folder, ["init", "--quiet"]);

// src/environments/discovery/inventory.ts
import { resolve as resolve2 } from "node:path";

// src/config/order.ts
function dependencyOrder(items2, needs) {
  const order2 = [];
  const states = /* @__PURE__ */ new Map();
  let cycle;
  const stack = [];
  const visit2 = (item) => {
    if (states.get(item) === "open" && !cycle) {
      const way = stack.map((frame) => frame.item);
      cycle = [...way.slice(way.indexOf(item)), item];
    }
    if (states.has(item)) return;
    states.set(item, "open");
    stack.push({ item, rest: needs(item).toReversed() });
  };
  for (const item of items2) {
    visit2(item);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const next = top.rest.pop();
      if (next !== void 0) visit2(next);
      else {
        stack.pop();
        states.set(top.item, "done");
        order2.push(top.item);
      }
    }
  }
  return { order: order2, cycle };
}
var cycleMessage = (cycle) => `The dependencies form a cycle: ${cycle.map(({ name }) => code(name)).join(" \u2192 ")}. Remove one of them.`;

// src/config/paths.ts
import { posix as posix2 } from "node:path";
var tidyPath = (path) => posix2.normalize(path.replaceAll("\\", "/")).replace(/(?<=.)\/$/, "");
var leavesRepository = (tidy3) => /^(\.\.(\/|$)|\/|~\/|[a-z]:\/)/i.test(tidy3);
function repositoryPath(text3) {
  const path = tidyPath(text3);
  if (leavesRepository(path)) throw mustBe("a path inside the repository, relative to its top", text3);
  return path;
}
var isExclusion = (pattern2) => pattern2.startsWith("!");
var repositoryPattern = (text3) => isExclusion(text3) ? `!${repositoryPath(text3.slice(1).trim())}` : repositoryPath(text3);

// src/config/rules.ts
var import_compare = __toESM(require_compare(), 1);
var import_valid = __toESM(require_valid(), 1);

// src/model/risk.ts
var RISK_KINDS = ["data-loss", "exposure", "access-widened", "protection-removed"];
var isRiskKind = (kind) => RISK_KINDS.some((known2) => known2 === kind);
var isRisk = (finding) => isRiskKind(finding.kind);
var detailsOf = (risk) => risk.internal?.risk?.details ?? [""];

// src/config/keys.ts
var POLICY_KEYS = {
  "max-destroy": {
    shape: "count",
    description: "Destroys per environment that need no approval. A replacement counts."
  },
  protect: { shape: "list", description: "Address patterns. Destroying, moving or forgetting a match needs approval." },
  exempt: { shape: "list", description: "Address patterns that do not count toward `max-destroy`." },
  volatile: { shape: "list", description: "Patterns of `address.attribute` that may differ between review and apply." },
  "approve-risks": {
    shape: "list",
    description: "Kinds of risk that need approval: `data-loss`, `exposure`, `access-widened`, `protection-removed`, `upgrade`."
  },
  "approve-by-review": { shape: "boolean", description: "Whether an approving review approves what was planned." },
  approvers: { shape: "list", description: "Logins. Narrows who may approve, among those with write permission." },
  "self-approval": { shape: "boolean", description: "Whether a pull request's author may approve it." }
};
var UPGRADE_KEYS = {
  path: { shape: "list", description: "Steps such as `terraform@1.5.7`, ascending. tofu comes after terraform." },
  "provider-replacements": { shape: "map", description: "Old provider addresses, each with its new one." },
  brokerpak: { shape: "text", description: "A brokerpak manifest that gives both, relative to the repository." }
};
var TOP_KEYS = {
  environments: { shape: "section", description: "The environments. Without them, every root found is one." },
  policy: { shape: "section", description: "What needs approval. It is read from the base commit." },
  upgrade: { shape: "section", description: "The way from an old engine to a new one." }
};
var ENTRY_KEYS = {
  name: { shape: "text", description: "Its name. With a glob or several folders, each is named `NAME/FOLDER`." },
  "depends-on": { shape: "list", description: "Environments that go first, and whose changes affect this one." },
  watch: { shape: "list", description: "More files, folders or globs that affect it, relative to the repository." },
  env: { shape: "map", description: "Environment variables for its tools. No secrets: they appear in `matrix`." },
  policy: { shape: "section", description: "Overrides the top level's, key by key." },
  upgrade: { shape: "section", description: "Overrides the top level's, key by key." }
};
var SHARED = optionsWhere(({ key }) => key === true).map(([name]) => name);
var KEYS_OF = {
  "the top level": [...Object.keys(TOP_KEYS), ...SHARED],
  "an environment": [...Object.keys(ENTRY_KEYS), ...SHARED],
  "a policy": Object.keys(POLICY_KEYS),
  "an upgrade": Object.keys(UPGRADE_KEYS)
};

// src/config/section.ts
var isEmpty = (node) => node.kind === "scalar" && node.value === null;
function unknownKey(key, kind) {
  const start = `${code(key)} is not a key of ${kind}.`;
  const homes = Object.entries(KEYS_OF).flatMap(([home, keys]) => keys.includes(key) ? [home] : []);
  if (homes.length > 0) return `${start} It belongs in ${homes.join(" or ")}.`;
  return start + (suggestion(key, KEYS_OF[kind]) || ` The keys are ${list(KEYS_OF[kind].map(code))}.`);
}
var ConfigSection = class _ConfigSection {
  constructor(node, kind, mistakes) {
    this.mistakes = mistakes;
    this.#entries = this.#entriesOf(
      node,
      kind.replace(/^./, (letter) => letter.toUpperCase())
    );
    for (const [key, { line: line2 }] of this.#entries) {
      if (!KEYS_OF[kind].includes(key)) this.note(line2, unknownKey(key, kind));
    }
  }
  mistakes;
  #entries;
  note(line2, message) {
    this.mistakes.push({ line: line2, message });
  }
  node = (key) => this.#entries.get(key)?.value;
  lineOf = (key) => this.#entries.get(key)?.line;
  section = (key, kind) => new _ConfigSection(this.node(key), kind, this.mistakes);
  one(key, read) {
    const entry = this.#entries.get(key);
    if (!entry) return void 0;
    const { line: line2, value: node } = entry;
    if (node.kind !== "scalar") this.note(line2, `${code(key)} must be one value, not a ${node.kind}.`);
    else if (isEmpty(node) || !node.text.trim()) this.note(line2, `${code(key)} has no value. Give one, or remove it.`);
    else return this.#checked(key, read, node.text.trim(), line2)[0]?.value;
    return void 0;
  }
  /** One string counts as a list. A key without a value gives `undefined`, since an empty list has a meaning. */
  many(key, read) {
    const node = this.node(key);
    return node && !isEmpty(node) ? this.#items(key, read, node) : void 0;
  }
  /** The keys of this map are the user's choice, so none is unknown. */
  entries = (key) => [...this.#entriesOf(this.node(key), code(key))];
  texts(key) {
    const texts = this.entries(key).flatMap(([name, { line: line2, value }]) => {
      if (value.kind === "scalar" && !isEmpty(value)) return [[name, value.text]];
      this.note(line2, `Each key of ${code(key)} needs one value, as in ${code("KEY: value")}, with the space.`);
      return [];
    });
    return Object.fromEntries(texts);
  }
  #items(key, read, node) {
    if (node.kind === "list") return node.items.flatMap((item) => this.#items(key, read, item));
    if (node.kind === "scalar") return linesOf(node.text).flatMap((text3) => this.#checked(key, read, text3, node.line));
    const pairs = key === "backend-config" ? ` Write a setting as ${code("KEY=VALUE")}.` : "";
    this.note(node.line, `${code(key)} must be a list of texts, not a map.${pairs}`);
    return [];
  }
  #checked(key, read, text3, line2) {
    try {
      return [{ value: read(text3), line: line2 }];
    } catch (error) {
      if (!(error instanceof WrongValue)) throw error;
      this.note(line2, `${code(key)} ${error.message}`);
      return [];
    }
  }
  #entriesOf(node, title) {
    if (node?.kind === "map") return node.entries;
    if (node && !isEmpty(node))
      this.note(node.line, `${title} must be a map, with lines such as ${code("key: value")}.`);
    return /* @__PURE__ */ new Map();
  }
};
var valuesIn = (items2) => items2?.map(({ value }) => value);
var given = (fields) => Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== void 0));

// src/config/rules.ts
function login(text3) {
  const [, name] = /^@?([\w-]+)$/.exec(text3) ?? [];
  if (!name) throw mustBe("one person's GitHub login per item", text3, text3.includes("/") ? " Teams do not work." : "");
  return name;
}
function readPolicy(section) {
  return given({
    maxDestroy: section.one("max-destroy", count),
    protect: valuesIn(section.many("protect", addressPattern)),
    exempt: valuesIn(section.many("exempt", addressPattern)),
    volatile: valuesIn(section.many("volatile", attributePattern)),
    approveRisks: valuesIn(section.many("approve-risks", oneOf(...RISK_KINDS, "upgrade"))),
    approveByReview: section.one("approve-by-review", trueOrFalse),
    approvers: valuesIn(section.many("approvers", login)),
    selfApproval: section.one("self-approval", trueOrFalse)
  });
}
function step(text3) {
  const read = pin(text3);
  if (!(0, import_valid.default)(read.version)) throw mustBe(`a released version, such as ${code("terraform@1.5.7")}`, text3);
  return read;
}
function wrongStep(before, after) {
  const [from2, to] = [code(printPin(before)), code(printPin(after))];
  if (before.name !== after.name) {
    return after.name === "tofu" ? void 0 : `goes from ${from2} back to ${to}. Terraform's steps come first`;
  }
  const order2 = (0, import_compare.default)(before.version, after.version);
  if (order2 === 0) return `repeats ${to}. It must be ascending`;
  return order2 > 0 ? `descends from ${from2} to ${to}. It must be ascending` : void 0;
}
function checkPath(section, path) {
  path.forEach(({ value, line: line2 }, at) => {
    const before = path[at - 1];
    const wrong = before && wrongStep(before.value, value);
    if (wrong) section.note(line2, `The upgrade path ${wrong}.`);
  });
}
var PROVIDER = /^([\w.:-]+\/)?[\w-]+\/[\w-]+$/;
function readReplacements(section) {
  const key = "provider-replacements";
  if (!section.node(key)) return void 0;
  for (const [old, { line: line2, value }] of section.entries(key)) {
    const wrong = [old, value.kind === "scalar" ? value.text : ""].find((text3) => text3 && !PROVIDER.test(text3));
    if (wrong) section.note(line2, `${code(wrong)} must be a provider's address, such as ${code("hashicorp/null")}.`);
  }
  return section.texts(key);
}
function readUpgrade(section) {
  const path = section.many("path", step);
  checkPath(section, path ?? []);
  const own2 = given({ path: valuesIn(path), providerReplacements: readReplacements(section) });
  const brokerpak = section.one("brokerpak", repositoryPath);
  const [clash] = ["path", "provider-replacements"].filter((key) => section.node(key));
  if (brokerpak && clash) {
    section.note(section.lineOf(clash) ?? 1, `${code("brokerpak")} already gives ${code(clash)}. Keep one of them.`);
  }
  return given({ ...own2, brokerpak });
}
function mergeUpgrade(top, own2) {
  return own2.brokerpak || top.brokerpak && own2.path ? own2 : { ...top, ...own2 };
}

// src/config/file.ts
var MOST_MISTAKES = 20;
function plainValue(node) {
  if (node.kind === "list") return node.items.map(plainValue);
  if (node.kind === "map")
    return Object.fromEntries([...node.entries].map(([key, { value: value2 }]) => [key, plainValue(value2)]));
  const { value, text: text3 } = node;
  return value === null || typeof value === "boolean" || JSON.stringify(value) === text3 ? value : text3;
}
function readVariables(section) {
  const values = section.entries("variables").map(([name, { line: line2, value }]) => {
    if (!/^[\p{L}_][\p{L}\p{N}_-]*$/u.test(name)) {
      section.note(line2, `Each key of ${code("variables")} must be a variable's name, as in ${code("size: 3")}.`);
    }
    return [name, plainValue(value)];
  });
  return values.length > 0 ? [{ values: Object.fromEntries(values) }] : [];
}
function readLevel(section, origin) {
  function valuesOf2(name) {
    const { list: list2, read } = OPTIONS[name];
    const values = list2 ? valuesIn(section.many(name, read)) ?? [] : [section.one(name, read)];
    return values.filter((value) => value !== void 0);
  }
  return {
    workingDirectory: section.many("working-directory", repositoryPattern) ?? [],
    tfengineConfig: section.many("tfengine-config", repositoryPath) ?? [],
    settings: readSettings(valuesOf2, readVariables(section), origin),
    policy: readPolicy(section.section("policy", "a policy")),
    upgrade: readUpgrade(section.section("upgrade", "an upgrade"))
  };
}
function environmentName(text3) {
  if (/[*\p{Cc}]/u.test(text3)) throw mustBe(`one line without ${code("*")}`, text3);
  return text3;
}
function readEnv(section) {
  for (const [name, { line: line2, value }] of section.entries("env")) {
    if (/^[^\s=\0]+$/.test(name) && !(value.kind === "scalar" && value.text.includes("\0"))) continue;
    section.note(line2, `Each key of ${code("env")} must be a variable's name, with a text as its value.`);
  }
  return section.texts("env");
}
function readEntry(node, file, mistakes) {
  const section = new ConfigSection(node, "an environment", mistakes);
  const name = section.one("name", environmentName);
  const line2 = section.lineOf("name") ?? node.line;
  if (node.kind === "map" && !section.node("name")) section.note(line2, `This environment needs a ${code("name")}.`);
  const entry = {
    ...readLevel(section, `its entry in ${file}`),
    line: line2,
    dependsOn: section.many("depends-on", verbatim) ?? [],
    watch: valuesIn(section.many("watch", repositoryPattern)) ?? [],
    env: readEnv(section)
  };
  if (entry.workingDirectory.length > 0 && entry.tfengineConfig.length > 0) {
    section.note(line2, `An environment has either ${code("working-directory")} or ${code("tfengine-config")}.`);
  }
  return name === void 0 ? [] : [{ ...entry, name }];
}
function readEntries(top, file) {
  const node = top.node("environments");
  if (node?.kind === "list") return node.items.flatMap((item) => readEntry(item, file, top.mistakes));
  if (node && (node.kind === "map" || node.value !== null)) {
    top.note(node.line, `${code("environments")} must be a list, whose items start with ${code("- name:")}.`);
  }
  return [];
}
function ownerOf(byName, name) {
  for (let end = name.length; end > 0; end = name.lastIndexOf("/", end - 1)) {
    const owner = byName.get(name.slice(0, end));
    if (owner) return owner;
  }
  return void 0;
}
var unknownDependency = (name, names2) => `${code("depends-on")} names ${code(name)}, which is no environment.${suggestion(name, names2)}`;
function checkNames(entries, top) {
  const byName = /* @__PURE__ */ new Map();
  for (const entry of entries) {
    const first2 = byName.get(entry.name);
    if (first2) top.note(entry.line, `The name ${code(entry.name)} is a duplicate of line ${first2.line}. Rename one.`);
    else byName.set(entry.name, entry);
  }
  for (const { value, line: line2 } of entries.flatMap(({ dependsOn }) => dependsOn)) {
    if (!ownerOf(byName, value)) top.note(line2, unknownDependency(value, byName.keys()));
  }
  const { cycle } = dependencyOrder(
    entries,
    ({ dependsOn }) => dependsOn.flatMap(({ value }) => byName.get(value) ?? [])
  );
  const edge = cycle?.[0]?.dependsOn.find(({ value }) => value === cycle[1]?.name);
  if (cycle && edge) top.note(edge.line, cycleMessage(cycle));
}
function failure(mistakes, file) {
  const distinct = new Map(mistakes.map((mistake) => [`${mistake.line} ${mistake.message}`, mistake]));
  const sorted = [...distinct.values()].sort((a, b) => a.line - b.line);
  const lines = sorted.slice(0, MOST_MISTAKES).map(({ line: line2, message }, at) => at === 0 ? message : `${placeText({ file, line: line2 })}: ${message}`);
  if (sorted.length > MOST_MISTAKES) lines.push(`And ${plural(sorted.length - MOST_MISTAKES, "more mistake")}.`);
  return badInput(lines.join("\n"), { file, line: sorted[0]?.line });
}
async function parseConfig(text3, file) {
  const yaml = (await import("./yaml-QFCBGLMZ.js")).readYaml(text3);
  if ("mistakes" in yaml) throw failure(yaml.mistakes, file);
  const top = new ConfigSection(yaml.root, "the top level", []);
  const config2 = { ...readLevel(top, file), file, environments: readEntries(top, file) };
  checkNames(config2.environments, top);
  if (top.mistakes.length > 0) throw failure(top.mistakes, file);
  return config2;
}
function policyFor(config2, name) {
  const entry = ownerOf(new Map(config2?.environments.map((one) => [one.name, one])), name);
  return { ...config2?.policy, ...entry?.policy };
}

// src/model/spec.ts
var isGenerator = (spec) => "generator" in spec;
var isEnvironment = (spec) => "runner" in spec;
var isGenerated = (spec) => isEnvironment(spec) && spec.generatedBy !== void 0;
var liesOutside = (spec) => isEnvironment(spec) && spec.generatedBy?.generator === "tfengine";
var configOf = (spec) => isGenerator(spec) ? spec.config : void 0;
function companionOf(spec) {
  if (isGenerator(spec)) return spec.generator;
  return spec.runner === "terragrunt" ? "terragrunt" : void 0;
}
function generatedSpec(generatedBy, own2) {
  const { root, dir, discovered: discovered2, settings, policy, upgrade, dependsOn, watch } = generatedBy;
  return {
    root,
    dir,
    discovered: discovered2,
    settings,
    policy,
    upgrade,
    dependsOn,
    links: [],
    linkDoubts: [],
    watch,
    sharesFolder: false,
    generatedBy,
    ...own2
  };
}
function unlistedSpec(place, settings) {
  const lists = { varFiles: [], variables: [], backendConfig: [], targets: [], replace: [], initArgs: [], planArgs: [] };
  return {
    ...place,
    runner: "engine",
    discovered: false,
    sharesFolder: false,
    settings: { ...lists, tools: [], env: {}, ...settings, lockTimeout: settings.lockTimeout ?? "0s" },
    policy: {},
    upgrade: {},
    dependsOn: [],
    links: [],
    linkDoubts: [],
    watch: []
  };
}

// src/model/wildcard.ts
var matchesWildcard = (pattern2, text3) => matchesPieces(pattern2.split("*"), text3);
function matchesPieces(pieces, text3) {
  const [first2 = "", ...middle] = pieces;
  const last = middle.pop();
  if (last === void 0) return text3 === first2;
  if (!text3.startsWith(first2)) return false;
  let at = first2.length;
  for (const part of middle) {
    at = text3.indexOf(part, at);
    if (at < 0) return false;
    at += part.length;
  }
  return text3.length - last.length >= at && text3.endsWith(last);
}

// src/environments/discovery/entries.ts
import { posix as posix16 } from "node:path";

// src/environments/discovery/folders.ts
var import_picomatch = __toESM(require_picomatch(), 1);
import { posix as posix14 } from "node:path";

// src/source/terragrunt/stack.ts
import { posix as posix12 } from "node:path";

// src/hcl/expressions.ts
var indexes = (steps2) => steps2.flatMap((step3) => step3.kind === "index" ? [step3.index] : []);
function children(expression) {
  switch (expression.kind) {
    case "literal":
      return [];
    case "template":
      return expression.parts.filter((part) => typeof part !== "string");
    case "reference":
      return indexes(expression.steps);
    case "access":
      return [expression.target, ...indexes(expression.steps)];
    case "call":
      return expression.args;
    case "tuple":
      return expression.items;
    case "object":
      return expression.entries.flatMap(({ name, key, value }) => name === void 0 ? [key, value] : [value]);
    case "for":
      return [expression.collection, expression.key, expression.value, expression.condition].filter((part) => !!part);
    case "conditional":
      return [expression.condition, expression.whenTrue, expression.whenFalse].filter((part) => !!part);
    case "operation":
      return expression.operands;
  }
}
var descendants = (expression) => [
  expression,
  ...children(expression).flatMap(descendants)
];
function references(expression) {
  if (expression.kind !== "for") {
    const inner = children(expression).flatMap(references);
    return expression.kind === "reference" ? [expression, ...inner] : inner;
  }
  const inBody = children(expression).slice(1).flatMap(references);
  return [...references(expression.collection), ...inBody.filter(({ root }) => !expression.variables.includes(root))];
}
var namesOf = ({ root, steps: steps2 }) => [
  root,
  ...steps2.flatMap((step3) => step3.kind === "attribute" ? [step3.name] : [])
];
var expressionsIn = (body) => [
  ...[...body.attributes.values()].map(({ value }) => value),
  ...body.blocks.flatMap(expressionsIn)
];
function constant(expression) {
  if (expression?.kind === "literal") return expression.value;
  if (expression?.kind === "tuple") {
    const items2 = expression.items.map(constant);
    return items2.includes(void 0) ? void 0 : items2;
  }
  if (expression?.kind !== "object") return void 0;
  const entries = expression.entries.map(({ name, value }) => [name, constant(value)]);
  return entries.some((entry) => entry.includes(void 0)) ? void 0 : Object.fromEntries(entries);
}
function keyOfStep(step3) {
  if (step3?.kind === "index") return constant(step3.index);
  return step3?.kind === "attribute" ? step3.name : void 0;
}
function constantKeys({ steps: steps2 }) {
  const keys = steps2.map(keyOfStep);
  const end = keys.findIndex((key) => typeof key !== "string" && typeof key !== "number");
  return (end < 0 ? keys : keys.slice(0, end)).map(String);
}
var constantOf = (body, name) => constant(body.attributes.get(name)?.value);
function stringOf(body, name) {
  const value = constantOf(body, name);
  return typeof value === "string" ? value : void 0;
}

// src/source/file-tree.ts
import { realpathSync as realpathSync2 } from "node:fs";
import { join as join7, posix as posix4 } from "node:path";

// src/hcl/json.ts
var BLOCKS = new Map(
  Object.entries({
    "": {
      resource: 2,
      data: 2,
      ephemeral: 2,
      module: 1,
      variable: 1,
      output: 1,
      provider: 1,
      check: 1,
      locals: 0,
      terraform: 0,
      moved: 0,
      removed: 0,
      import: 0
    },
    terragrunt: { terraform: 0, include: 1, dependency: 1, dependencies: 0, locals: 0, generate: 1 },
    terraform: { backend: 1, cloud: 0, required_providers: 0, encryption: 0, extra_arguments: 1 },
    cloud: { workspaces: 0 },
    backend: { workspaces: 0 },
    variable: { validation: 0 },
    resource: { lifecycle: 0, dynamic: 1, provisioner: 1 },
    data: { lifecycle: 0, dynamic: 1 },
    removed: { lifecycle: 0 },
    dynamic: { content: 0 },
    content: { dynamic: 1 }
  })
);
var BARE = /^(variable\.type|(moved|removed|import)\.(from|to)|\w+\.depends_on|lifecycle\.(replace_triggered_by|ignore_changes)|(resource|data)\.provider|dynamic\.iterator)$/;
var VERBATIM = /^(variable\.(default|description)|tfvars\..*)$/;
function topLevelOf(file) {
  if (/\.(tf|tofu)\.json$/.test(file)) return "";
  return file.endsWith(".hcl.json") ? "terragrunt" : "tfvars";
}
function parseJson(readExpression, source) {
  const file = source.path;
  function expression(value, context) {
    const at = (shape) => ({ ...shape, text: JSON.stringify(value), line: 1, endLine: 1 });
    if (Array.isArray(value)) return at({ kind: "tuple", items: value.map((item) => expression(item, context)) });
    if (isObject(value)) {
      const entry = ([name, item]) => ({
        name,
        key: expression(name, "tfvars."),
        value: expression(item, context),
        line: 1
      });
      return at({ kind: "object", entries: Object.entries(value).map(entry) });
    }
    if (typeof value !== "string" || VERBATIM.test(context) || !(BARE.test(context) || /[$%]\{/.test(value))) {
      return at({ kind: "literal", value });
    }
    const parsed = readExpression(BARE.test(context) ? value : `<<JSON_STRING
${value}
JSON_STRING`);
    if (!parsed) throw new SyntaxError();
    if (parsed.kind === "literal" && !BARE.test(context))
      return at({ kind: "literal", value: String(parsed.value).slice(0, -1) });
    if (parsed.kind !== "template") return parsed;
    const parts = parsed.parts.map((part, i, { length }) => i === length - 1 && typeof part === "string" ? part.slice(0, -1) : part).filter(Boolean);
    return parts.length === 1 && typeof parts[0] === "object" ? parts[0] : at({ kind: "template", parts });
  }
  function blocks(type, labels2, missing, value) {
    if (Array.isArray(value)) return value.flatMap((item) => blocks(type, labels2, missing, item));
    if (!isObject(value)) return [];
    const isBody = missing === 0 || type === "include" && typeof value.path === "string";
    if (isBody) return [{ type, labels: labels2, file, line: 1, endLine: 1, ...body(type, value) }];
    return Object.entries(value).flatMap(([label, inner]) => blocks(type, [...labels2, label], missing - 1, inner));
  }
  function body(type, value) {
    const attributes = /* @__PURE__ */ new Map();
    const nested = [];
    for (const [name, item] of Object.entries(value)) {
      const labels2 = BLOCKS.get(type)?.[name];
      if (typeof labels2 === "number") nested.push(...blocks(name, [], labels2, item));
      else if (name !== "//") attributes.set(name, { name, value: expression(item, `${type}.${name}`), file, line: 1 });
    }
    return { attributes, blocks: nested };
  }
  try {
    const value = JSON.parse(source.text);
    if (isObject(value)) return { ...source, ...body(topLevelOf(file), value) };
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof RangeError)) throw error;
  }
  return { ...source, attributes: /* @__PURE__ */ new Map(), blocks: [], errorLine: 1 };
}

// src/hcl/native.ts
var ESCAPES = { n: "\n", r: "\r", t: "	" };
var STEPS = /* @__PURE__ */ new Set(["get_attr", "index", "splat"]);
var OPERATOR = /^[-+*/%<>=!&|]+$/;
var unescapeMarkers = (text3) => text3.replace(/([$%])\1\{/g, "$1{");
function unescape(text3) {
  return unescapeMarkers(text3).replace(
    /\\(?:u([\da-f]{4})|U(00(?:0[\da-f]|10)[\da-f]{4})|(.))/gi,
    (...match) => {
      const [, short, long, char = ""] = match;
      const hex = short ?? long;
      return hex ? String.fromCodePoint(parseInt(hex, 16)) : ESCAPES[char] ?? char;
    }
  );
}
var all = (node, type) => node?.children.filter((child2) => child2.type === type) ?? [];
var first = (node, type) => node?.children.find((child2) => child2.type === type);
var Reader = class {
  constructor(source) {
    this.source = source;
    for (let at = 0; at = source.text.indexOf("\n", at) + 1; ) this.#lineStarts.push(at);
  }
  source;
  #lineStarts = [0];
  lineAt(offset) {
    let [low, high] = [0, this.#lineStarts.length];
    while (high - low > 1) {
      const middle = low + high >> 1;
      if ((this.#lineStarts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  }
  body(node) {
    const attributes = /* @__PURE__ */ new Map();
    for (const attribute of all(node, "attribute")) {
      const name = this.#text(attribute.children[0]);
      const value = this.#expression(first(attribute, "expression"));
      attributes.set(name, { name, value, file: this.source.path, line: this.lineAt(attribute.start) });
    }
    return { attributes, blocks: all(node, "block").map((block2) => this.#block(block2)) };
  }
  #block(node) {
    const [type = "", ...labels2] = node.children.filter((child2) => child2.type !== "body").map((child2) => child2.type === "string_lit" ? unescape(this.#text(child2).slice(1, -1)) : this.#text(child2));
    const lines = { line: this.lineAt(node.start), endLine: this.lineAt(node.end) };
    return { type, labels: labels2, file: this.source.path, ...lines, ...this.body(first(node, "body")) };
  }
  #text = (node) => node ? this.source.text.slice(node.start, node.end) : "";
  #at(span, shape) {
    return Object.assign(shape, {
      text: this.#text(span),
      line: this.lineAt(span.start),
      endLine: this.lineAt(span.end)
    });
  }
  #expression = (node) => this.#term(node?.children ?? []);
  /** The grammar has no node for a term: it is a value, then its steps as siblings. */
  #term(nodes) {
    const [head = { type: "literal_value", start: 0, end: 0, children: [] }] = nodes.filter(({ type }) => type !== "(");
    const stepNodes = nodes.filter(({ type }) => STEPS.has(type));
    const span = { start: nodes[0]?.start ?? 0, end: nodes.at(-1)?.end ?? 0 };
    if (head.type === "operation") return this.#operation(span, [...head.children[0]?.children ?? [], ...stepNodes]);
    const steps2 = stepNodes.flatMap(this.#steps);
    if (head.type === "variable_expr") return this.#at(span, { kind: "reference", root: this.#text(head), steps: steps2 });
    const target = head.type === "expression" ? this.#expression(head) : this.#at(head, this.#shape(head));
    if (steps2.length === 0) return target;
    if (target.kind !== "reference") return this.#at(span, { kind: "access", target, steps: steps2 });
    return this.#at(span, { kind: "reference", root: target.root, steps: [...target.steps, ...steps2] });
  }
  /** The grammar hangs the steps of the last operand on the whole operation, so they arrive at the end of `nodes`. */
  #operation(span, nodes) {
    const at = nodes.findIndex(({ type }) => OPERATOR.test(type));
    const operator = nodes[at]?.type ?? "";
    const operands = [nodes.slice(0, at), nodes.slice(at + 1)].filter((side) => side.length).map((side) => this.#term(side));
    const [only2] = operands;
    if (operator === "-" && operands.length === 1 && only2?.kind === "literal" && typeof only2.value === "number") {
      return this.#at(span, { kind: "literal", value: -only2.value });
    }
    return this.#at(span, { kind: "operation", operator, operands });
  }
  #steps = (node) => {
    const [inner = node] = node.children;
    if (node.type === "get_attr") return [{ kind: "attribute", name: this.#text(node).slice(1).trim() }];
    if (node.type === "splat")
      return [{ kind: "splat" }, ...inner.children.filter(({ type }) => STEPS.has(type)).flatMap(this.#steps)];
    if (inner.type === "new_index") return [{ kind: "index", index: this.#expression(first(inner, "expression")) }];
    return [{ kind: "index", index: this.#at(node, { kind: "literal", value: Number(this.#text(node).slice(1)) }) }];
  };
  #shape(node) {
    const [inner = node] = node.children;
    const expressions = (parent2) => all(parent2, "expression").map(this.#expression);
    switch (node.type) {
      case "function_call":
        return { kind: "call", name: this.#text(inner), args: expressions(first(node, "function_arguments")) };
      case "collection_value":
        if (inner.type === "tuple") return { kind: "tuple", items: expressions(inner) };
        return { kind: "object", entries: all(inner, "object_elem").map((element) => this.#entry(element)) };
      case "conditional": {
        const [condition, whenTrue, whenFalse] = all(node, "expression");
        const branches = { whenTrue: this.#expression(whenTrue), whenFalse: this.#expression(whenFalse) };
        return { kind: "conditional", condition: this.#expression(condition), ...branches };
      }
      case "for_expr": {
        const [value, key] = all(inner, "expression").reverse();
        const [condition] = expressions(first(inner, "for_cond"));
        const intro = this.#loop(first(inner, "for_intro"));
        return { kind: "for", ...intro, key: key && this.#expression(key), value: this.#expression(value), condition };
      }
      case "template_expr":
        return inner.type === "heredoc_template" ? this.#heredoc(inner) : this.#template(inner.children, inner.start + 1, inner.end - 1, unescape);
      default:
        return { kind: "literal", value: literal(this.#text(node)) };
    }
  }
  #loop(intro) {
    return {
      variables: all(intro, "identifier").map(this.#text),
      collection: this.#expression(first(intro, "expression"))
    };
  }
  #entry(node) {
    const [keyNode, valueNode] = all(node, "expression");
    const key = this.#expression(keyNode);
    const bare = key.kind === "reference" && this.#text(keyNode) === key.root;
    const name = bare ? key.root : key.kind === "literal" ? String(key.value) : void 0;
    return { name, key, value: this.#expression(valueNode), line: this.lineAt(node.start) };
  }
  #heredoc(node) {
    const { text: text3 } = this.source;
    const start = text3.indexOf("\n", node.start) + 1;
    const end = Math.max(start, text3.lastIndexOf("\n", node.end - 1) + 1);
    const indents = text3.startsWith("<<-", node.start) ? text3.slice(start, end).match(/^[ \t]*(?=\S)/gm) ?? [] : [];
    const indent = indents.reduce((least, { length }) => Math.min(least, length), indents.at(0)?.length ?? 0);
    const margin = `[ \\t]{0,${indent}}`;
    const clean = (part, from2) => unescapeMarkers(part).replace(new RegExp(from2 === start ? `(^|\\n)${margin}` : `(\\n)${margin}`, "g"), "$1");
    return this.#template(node.children, start, end, clean);
  }
  /** Literal text is taken from between the interpolations, since the grammar drops white space around it. */
  #template(nodes, start, end, clean) {
    const parts = [];
    let from2 = start;
    const literalUpTo = (to) => to > from2 && parts.push(clean(this.source.text.slice(from2, to), from2));
    for (const node of nodes) {
      if (node.type !== "template_interpolation" && node.type !== "template_directive") continue;
      literalUpTo(node.start);
      parts.push(
        node.type === "template_directive" ? this.#directive(node.children[0] ?? node) : this.#expression(first(node, "expression"))
      );
      from2 = node.end;
    }
    literalUpTo(end);
    return parts.every((part) => typeof part === "string") ? { kind: "literal", value: parts.join("") } : { kind: "template", parts };
  }
  #directive(node) {
    const [opening = node] = node.children;
    const body = this.#at(node, this.#template(node.children, opening.end, node.children.at(-1)?.start ?? 0, String));
    if (node.type === "template_for") return this.#at(node, { kind: "for", ...this.#loop(opening), value: body });
    return this.#at(node, {
      kind: "conditional",
      condition: this.#expression(first(opening, "expression")),
      whenTrue: body
    });
  }
};
function literal(text3) {
  if (text3.startsWith('"')) return unescape(text3.slice(1, -1));
  if (text3 === "true" || text3 === "false") return text3 === "true";
  return /^\d/.test(text3) ? Number(text3) : null;
}
function parseNative(read, source) {
  const reader = new Reader(source);
  const tree = read(source.text);
  if ("errorAt" in tree) return { ...source, ...reader.body(void 0), errorLine: reader.lineAt(tree.errorAt) };
  return { ...source, ...reader.body(first(tree, "body")), errorLine: first(tree, "object") && 1 };
}

// src/hcl/parser.ts
var loading;
async function load() {
  const read = await (await import("./grammar-BTGZ2OS7.js")).loadGrammar();
  const readExpression = (text3) => parseNative(read, { path: "", text: `x = ${text3}
` }).attributes.get("x")?.value;
  const files = /* @__PURE__ */ new Map();
  return ({ path, text: text3 }) => cached(
    cached(files, path, () => /* @__PURE__ */ new Map()),
    text3,
    () => {
      const source = { path, text: text3.replaceAll("\r\n", "\n") };
      return path.endsWith(".json") ? parseJson(readExpression, source) : parseNative(read, source);
    }
  );
}
var loadParser = () => loading ??= load();

// src/source/disk.ts
import { readdirSync as readdirSync2 } from "node:fs";
import { join as join6, posix as posix3 } from "node:path";
var tidy = (names2) => names2.filter((name) => !TOOL_FOLDERS.has(name)).sort(byText);
function folderDisk(root) {
  return {
    list(dir) {
      const folder = join6(root, dir);
      const entries = isFolder(folder) ? readdirSync2(folder, { withFileTypes: true }) : [];
      return {
        files: tidy(entries.filter((entry) => !entry.isDirectory()).map(({ name }) => name)),
        folders: tidy(entries.filter((entry) => entry.isDirectory()).map(({ name }) => name)),
        links: tidy(entries.filter((entry) => entry.isSymbolicLink()).map(({ name }) => name))
      };
    },
    isFile: (path) => isFile(join6(root, path)),
    isFolder: (path) => isFolder(join6(root, path)),
    read: (path) => readText(join6(root, path))
  };
}
function commitDisk(paths2, copyOf) {
  const files = new Set(paths2);
  const folders = /* @__PURE__ */ new Map([[".", { files: [], folders: [], links: [] }]]);
  function add(path, kind) {
    const parent2 = posix3.dirname(path);
    if (!folders.has(parent2)) {
      folders.set(parent2, { files: [], folders: [], links: [] });
      add(parent2, "folders");
    }
    folders.get(parent2)?.[kind].push(posix3.basename(path));
  }
  for (const path of paths2) add(path, "files");
  return {
    list(dir) {
      const listing = folders.get(dir);
      return { files: tidy(listing?.files ?? []), folders: tidy(listing?.folders ?? []), links: [] };
    },
    isFile: (path) => files.has(path),
    isFolder: (path) => folders.has(path),
    // A sparse checkout lacks some, and they are no part of this run.
    read: (path) => readTextIfAny(copyOf(path)) ?? ""
  };
}
function withShared(own2, other, isShared) {
  const diskOf = (path) => isShared(path) && other.isFile(path) ? other : own2;
  return { ...own2, isFile: (path) => diskOf(path).isFile(path), read: (path) => diskOf(path).read(path) };
}

// src/source/file-tree.ts
var UNIT_FILES = ["terragrunt.hcl", "terragrunt.hcl.json"];
var isCodeFile = (name) => SOURCE.test(name) || UNIT_FILES.includes(name);
var STACK_FILE = "terragrunt.stack.hcl";
var isWithin = (dir, path) => dir === "." || path === dir || path.startsWith(`${dir}/`);
function ancestry(path) {
  const parent2 = posix4.dirname(path);
  return parent2 === path ? [path] : [path, ...ancestry(parent2)];
}
var inFolder = (dir, name) => dir === "." ? name : `${dir}/${name}`;
var FileTree = class {
  constructor(root, disk = folderDisk(root), listings = /* @__PURE__ */ new Map()) {
    this.root = root;
    this.disk = disk;
    this.listings = listings;
  }
  root;
  disk;
  listings;
  #parsed;
  /** The parsed tree shares what is known of this one. Asking for it loads the grammar. */
  async parsed() {
    return this.#parsed ??= new ParsedTree(this.root, this.disk, this.listings, await loadParser());
  }
  absolute = (path) => join7(this.root, path);
  isFile = (path) => this.disk.isFile(path);
  isFolder = (path) => this.disk.isFolder(path);
  leavesOut = (dir) => this.disk.leavesOut?.(dir) ?? false;
  text = (path) => this.isFile(path) ? this.disk.read(path) : void 0;
  listing = (dir) => cached(this.listings, dir, () => this.disk.list(dir));
  fileNames = (dir) => this.listing(dir).files;
  hasSources = (dir) => this.listing(dir).files.some((name) => SOURCE.test(name));
  hasCode = (dir) => this.hasSources(dir) || (this.unitFile(dir) ?? this.stackFile(dir)) !== void 0;
  stackFile = (dir) => this.fileNames(dir).includes(STACK_FILE) ? inFolder(dir, STACK_FILE) : void 0;
  unitFile(dir) {
    const name = this.fileNames(dir).find((one) => UNIT_FILES.includes(one));
    return name && inFolder(dir, name);
  }
  /** The list starts with `dir`, and leaves out hidden folders and links, as discovery does. */
  folders(dir) {
    const inner = this.listing(dir).folders.filter((name) => !name.startsWith("."));
    return [dir, ...inner.flatMap((name) => this.folders(inFolder(dir, name)))];
  }
  /** The list starts with `dir`, and holds hidden folders and links too, since a user can name them. */
  foldersNear(dir, depth2) {
    if (depth2 === 0) return [dir];
    const { folders, links } = this.listing(dir);
    const inner = [...folders, ...links.filter((name) => this.isFolder(inFolder(dir, name)))].sort(byText);
    return [dir, ...inner.flatMap((name) => this.foldersNear(inFolder(dir, name), depth2 - 1))];
  }
  links(dir) {
    const { folders, links } = this.listing(dir);
    return [...links.map((name) => inFolder(dir, name)), ...folders.flatMap((name) => this.links(inFolder(dir, name)))];
  }
  /** A folder behind a link that leads out of the tree has no real place in it. */
  real(dir) {
    const isLink = (path2) => this.listing(posix4.dirname(path2)).links.includes(posix4.basename(path2));
    if (!ancestry(dir).some(isLink) || !this.isFolder(dir)) return dir;
    const [root, path] = [realpathSync2.native(this.root), realpathSync2.native(this.absolute(dir))];
    return isInside(root, path) ? relativeTo(root, path) : void 0;
  }
};
var ParsedTree = class extends FileTree {
  constructor(root, disk, listings, parse2) {
    super(root, disk, listings);
    this.parse = parse2;
  }
  parse;
  #sources = /* @__PURE__ */ new Map();
  #files = /* @__PURE__ */ new Map();
  static open = (root) => new FileTree(root).parsed();
  file(path) {
    return cached(this.#files, path, () => {
      const text3 = this.text(path);
      return text3 === void 0 ? void 0 : this.parse({ path, text: text3 });
    });
  }
  sources(dir) {
    return cached(this.#sources, dir, () => {
      const { files, links } = this.listing(dir);
      return files.filter((name) => SOURCE.test(name) && (!links.includes(name) || this.isFile(inFolder(dir, name)))).map((name) => inFolder(dir, name)).map((path) => ({ path, text: this.disk.read(path) }));
    });
  }
  /** Most files do not hold the `words`, and parsing them would take most of the time. */
  sourcesWith(dir, words2) {
    return this.sources(dir).filter(({ text: text3 }) => words2.test(text3)).map(this.parse);
  }
};

// src/hcl/syntax.ts
var blocksOf = (body, type) => body.blocks.filter((block2) => block2.type === type);

// src/source/static/budget.ts
var MOST_STEPS = 2e4;
var MOST_DEPTH = 300;
var [depth, steps, refusals] = [0, 0, 0];
function charge(cost) {
  steps += cost;
}
function refuse() {
  refusals++;
}
function step2(work, instead) {
  if (depth === 0) steps = 0;
  if (depth >= MOST_DEPTH || ++steps > MOST_STEPS) {
    refuse();
    return instead();
  }
  depth++;
  try {
    return work();
  } finally {
    depth--;
  }
}
function budgeted(work) {
  const before = refusals;
  const result = work();
  return { result, gaveUp: refusals > before };
}

// src/source/static/functions.ts
import { posix as posix6 } from "node:path";

// src/source/static/value.ts
import { createHash } from "node:crypto";
import { posix as posix5 } from "node:path";
var Unknown = class {
  constructor(text3, prefixes = [""], choices) {
    this.text = text3;
    this.prefixes = prefixes;
    this.choices = choices;
  }
  text;
  prefixes;
  choices;
};
var FAILED = new Unknown("failed", []);
var MOST_ITEMS = 2 ** 18;
var MOST_PRINTED = 2 ** 14;
var MOST_CHOICES = 64;
var CHARACTERS_A_STEP = 256;
var UNKNOWN_TEXT = /unknown_[\da-f]{24}/;
function unknownText(text3) {
  charge(text3.length / CHARACTERS_A_STEP);
  return `unknown_${createHash("sha256").update(text3).digest("hex").slice(0, 24)}`;
}
function tooCostly(text3) {
  refuse();
  return new Unknown(unknownText(text3));
}
var printed = /* @__PURE__ */ new WeakMap();
function printCollection(value) {
  printed.set(value, unknownText("circular"));
  const items2 = Array.isArray(value) ? value.map(print) : [...value].sort(([a], [b]) => byText(a, b)).map(([name, field]) => [name, print(field())]);
  const parts = items2.flat();
  const text3 = lengthOf(parts) > MOST_PRINTED ? unknownText(parts.map(shortened).join()) : JSON.stringify(items2);
  printed.set(value, text3);
  return text3;
}
var lengthOf = (texts) => texts.reduce((sum, { length }) => sum + length, 0);
var shortened = (text3) => text3.length > 64 ? unknownText(text3) : text3;
function print(value) {
  if (value instanceof Unknown) return value.text;
  if (!Array.isArray(value) && !(value instanceof Map)) return String(value);
  return printed.get(value) ?? step2(
    () => printCollection(value),
    () => tooCostly("collection").text
  );
}
function few(prefixes) {
  const distinct = unique(prefixes);
  if (distinct.length <= MOST_CHOICES) return distinct;
  const sorted = distinct.sort();
  const [first2 = "", last = ""] = [sorted[0], sorted.at(-1)];
  let length = 0;
  while (length < first2.length && first2[length] === last[length]) length++;
  return [first2.slice(0, length)];
}
var unknown = (what, parts = [], prefixes) => new Unknown(unknownText(what + print(parts)), prefixes);
function eitherOf(what, parts, choices) {
  const possible = unique(choices.filter((choice) => choice !== null).flatMap(choicesOf));
  const prefixes = few(possible.flatMap(prefixesOf));
  return new Unknown(unknown(what, parts).text, prefixes, possible.length > MOST_CHOICES ? void 0 : possible);
}
var choicesOf = (value) => value instanceof Unknown && value.choices || [value];
var prefixesOf = (value) => value instanceof Unknown ? value.prefixes : [typeof value === "string" ? value : ""];
function lazy(make, circular) {
  let result;
  return () => {
    if (!result) {
      result = { value: circular };
      result = { value: make() };
    }
    return result.value;
  };
}
var fieldsOf = (values) => new Map(Object.entries(values).map(([name, value]) => [name, () => value]));
function fieldOf(value, key) {
  if (value instanceof Map && typeof key === "string") return value.get(key)?.();
  return Array.isArray(value) && typeof key === "number" ? value[key] : void 0;
}
var ROOT = "/<repository>";
var rooted = (path) => posix5.resolve(ROOT, path);
function locate(dir, path) {
  const absolute = posix5.resolve(ROOT, dir, path.replaceAll("\\", "/"));
  if (absolute === ROOT) return ".";
  return absolute.startsWith(`${ROOT}/`) ? absolute.slice(ROOT.length + 1) : void 0;
}
function concatenate(parts) {
  const joined = (values) => values.map(print).join("").replace(`./${ROOT}`, ROOT);
  const texts = parts.map(print);
  if (lengthOf(texts) > MOST_ITEMS) return tooCostly(texts.map(shortened).join());
  charge(lengthOf(texts) / CHARACTERS_A_STEP);
  const at = parts.findIndex((part) => part instanceof Unknown);
  const first2 = parts[at];
  if (first2 === void 0) return joined(parts);
  const climbsBack = parts.slice(at + 1).some((part) => typeof part === "string" && part.includes("/.."));
  const prefixes = prefixesOf(first2).map((prefix) => joined([...parts.slice(0, at), prefix]));
  charge(lengthOf(prefixes) / CHARACTERS_A_STEP);
  return new Unknown(joined(parts), climbsBack ? [""] : prefixes);
}

// src/source/static/functions.ts
var onStrings = (apply) => (args) => args.every((arg) => typeof arg === "string") ? apply(...args) : void 0;
var same = ([value]) => value;
var firstOf = (name) => (args) => {
  const first2 = args.find((arg) => arg !== FAILED);
  return first2 && !(first2 instanceof Unknown) ? first2 : eitherOf(name, args, args);
};
function format([template, ...values]) {
  if (typeof template !== "string" || /%(?![sdv])/.test(template)) return void 0;
  return concatenate(template.split(/%[sdv]/).flatMap((text3, at) => [text3, values[at] ?? ""]));
}
function join8([separator, items2]) {
  if (typeof separator !== "string" || !Array.isArray(items2)) return void 0;
  return concatenate(items2.flatMap((item, at) => at === 0 ? [item] : [separator, item]));
}
function lookup([object2, key = null, fallback]) {
  return object2 instanceof Map && typeof key === "string" ? fieldOf(object2, key) ?? fallback : void 0;
}
function replace(text3, old = "", by = "") {
  const kept = text3.split(old);
  return /^\/.+\/$/.test(old) || kept.length * by.length + text3.length > MOST_ITEMS ? void 0 : kept.join(by);
}
var FUNCTIONS = {
  abspath: same,
  pathexpand: same,
  tostring: same,
  tolist: same,
  tomap: same,
  toset: same,
  try: firstOf("try"),
  coalesce: (args) => firstOf("coalesce")(args.filter((arg) => arg !== "" && arg !== null)),
  format,
  join: join8,
  lookup,
  keys: ([object2]) => object2 instanceof Map ? [...object2.keys()].sort() : void 0,
  merge: (args) => args.every((arg) => arg instanceof Map) ? new Map(args.flatMap((arg) => [...arg])) : void 0,
  concat: (args) => args.every((arg) => Array.isArray(arg)) ? args.flat() : void 0,
  // The root's own folder is a relative `.` here, whose name and parent are not those of the real one.
  basename: onStrings((path) => path === "." ? void 0 : posix6.basename(path)),
  dirname: onStrings((path) => path === "." ? void 0 : posix6.dirname(path)),
  lower: onStrings((text3) => text3.toLowerCase()),
  split: onStrings((separator, text3 = "") => text3.split(separator)),
  replace: onStrings(replace),
  trimprefix: onStrings((text3, prefix = "") => text3.startsWith(prefix) ? text3.slice(prefix.length) : text3),
  trimsuffix: onStrings((text3, end = "") => text3.endsWith(end) ? text3.slice(0, text3.length - end.length) : text3)
};

// src/source/static/evaluate.ts
var CIRCULAR = unknown("circular");
var deferred = (make) => lazy(make, CIRCULAR);
function follow(start, steps2, scope) {
  return steps2.reduce((value, next) => {
    if (value === FAILED) return value;
    if (next.kind === "splat") return unknown("splat", [value]);
    const key = next.kind === "attribute" ? next.name : evaluate(next.index, scope);
    const field = fieldOf(value, key);
    if (field !== void 0) return field;
    return unknown("field", value instanceof Map && typeof key === "string" ? [key] : [value, key]);
  }, start);
}
function call(name, args, scope) {
  if (args.includes(FAILED) && name !== "try") return FAILED;
  const functions = [scope.functions, FUNCTIONS].find((table) => Object.hasOwn(table, name));
  const result = functions?.[name]?.(args);
  if (!Array.isArray(result)) return result ?? unknown(name, args);
  charge(result.length);
  return result.length > MOST_ITEMS ? tooCostly(name + print(args)) : result;
}
function choose([condition = null, ...branches]) {
  if (typeof condition === "boolean" && branches.length === 2) return branches[condition ? 0 : 1] ?? null;
  const parts = [condition, ...branches];
  return branches.length === 2 ? eitherOf("conditional", parts, branches) : unknown("conditional", parts);
}
function entriesOf2(collection) {
  if (collection instanceof Map) return [...collection].sort(([a], [b]) => byText(a, b));
  return Array.isArray(collection) ? collection.map((item, at) => [unknown("index", [at]), () => item]) : void 0;
}
function loop(expression, scope) {
  const { variables, collection, key, condition, value } = expression;
  const [valueName = "", keyName] = variables.toReversed();
  const entries = entriesOf2(evaluate(collection, scope));
  if (!entries) return void 0;
  charge(entries.length);
  const kept = [];
  for (const [itemKey, item] of entries) {
    const inner = { ...scope, variables: new Map(scope.variables).set(valueName, item) };
    if (keyName) inner.variables.set(keyName, () => itemKey);
    const keep = condition ? evaluate(condition, inner) : true;
    if (typeof keep !== "boolean") return void 0;
    if (keep) kept.push(inner);
  }
  if (!key) return kept.map((inner) => evaluate(value, inner));
  if (/\.\.\.\s*(if\b|\}$)/.test(expression.text)) return void 0;
  const fields = /* @__PURE__ */ new Map();
  for (const inner of kept) {
    const name = evaluate(key, inner);
    if (name instanceof Unknown) return void 0;
    fields.set(
      print(name),
      deferred(() => evaluate(value, inner))
    );
  }
  return fields;
}
function operate({ operator, operands }, values) {
  if (operands.some(({ kind }) => kind === "operation" || kind === "conditional")) return void 0;
  const [left, right] = values;
  if (values.some((value) => typeof value === "object" && value !== null)) return void 0;
  if (operator === "!") return typeof left === "boolean" ? !left : void 0;
  if (operator === "==" || operator === "!=") {
    if (left !== right && typeof left !== typeof right && left !== null && right !== null) return void 0;
    return left === right === (operator === "==");
  }
  if (typeof left !== "boolean" || typeof right !== "boolean") return void 0;
  return operator === "&&" ? left && right : operator === "||" ? left || right : void 0;
}
var evaluate = (expression, scope) => step2(
  () => valueOf(expression, scope),
  () => expression.kind === "literal" ? expression.value : tooCostly(expression.text)
);
function valueOf(expression, scope) {
  const inner = () => children(expression).map((child2) => evaluate(child2, scope));
  switch (expression.kind) {
    case "literal":
      return expression.value;
    case "template": {
      const parts = expression.parts.map((part) => typeof part === "string" ? part : evaluate(part, scope));
      return parts.length === 1 ? parts[0] ?? null : concatenate(parts);
    }
    case "reference":
      return follow(scope.variables.get(expression.root)?.() ?? unknown(expression.root), expression.steps, scope);
    case "access":
      return follow(evaluate(expression.target, scope), expression.steps, scope);
    case "call":
      return call(expression.name, inner(), scope);
    case "tuple":
      return inner();
    case "object":
      charge(expression.entries.length);
      return new Map(
        expression.entries.map(({ name, key, value }) => [
          name ?? print(evaluate(key, scope)),
          deferred(() => evaluate(value, scope))
        ])
      );
    case "conditional":
      return choose(inner());
    case "for":
      return loop(expression, scope) ?? unknown("for", inner());
    case "operation": {
      const values = inner();
      return operate(expression, values) ?? unknown(expression.operator, values);
    }
  }
}
function attributeOf(body, name, scope) {
  const attribute = body.attributes.get(name);
  return attribute && evaluate(attribute.value, scope);
}
function bodyFields(body, scope) {
  const fields = new Map(body.blocks.map((block2) => [block2.type, deferred(() => bodyFields(block2, scope))]));
  for (const [name, { value }] of body.attributes) {
    const field = deferred(() => evaluate(value, scope));
    fields.set(name, field);
  }
  return fields;
}
var localsOf = (files, scope) => new Map(files.flatMap((file) => blocksOf(file, "locals")).flatMap((block2) => [...bodyFields(block2, scope)]));

// src/source/terragrunt/files.ts
import { posix as posix8 } from "node:path";

// src/source/surroundings.ts
import { posix as posix7 } from "node:path";
async function surroundingsOf(env) {
  const { parse: parse2 } = await import("./browser-PPJLBGXN.js");
  return { env, parseYaml: (text3) => parse2(text3, { merge: true, logLevel: "error" }) };
}
function fromData(data) {
  if (Array.isArray(data)) return data.map(fromData);
  if (typeof data !== "object" || data === null) return data;
  return new Map(Object.entries(data).map(([name, value]) => [name, () => fromData(value)]));
}
var decoder = (parse2) => ([text3]) => {
  try {
    return typeof text3 === "string" ? fromData(parse2(text3)) : void 0;
  } catch {
    return void 0;
  }
};
function fileFunctions(tree, dir, scope) {
  function render([path, variables]) {
    const found2 = typeof path === "string" ? locate(dir, path) : void 0;
    const text3 = found2 && tree.text(found2);
    if (!text3 || !(variables instanceof Map)) return text3;
    const template = tree.parse({ path: "template", text: `x = <<TEMPLATE
${text3}
TEMPLATE
` }).attributes.get("x");
    return template ? evaluate(template.value, { ...scope, variables }) : text3;
  }
  return { file: render, templatefile: render };
}
function surroundingFunctions(tree, dir, scope, { env, parseYaml }) {
  const files = fileFunctions(tree, dir, scope);
  const pathOf3 = (path) => typeof path === "string" ? locate(dir, path) : void 0;
  const textOf3 = (path) => files.file([path]) ?? null;
  function opaque(name, args) {
    const texts = args.map(textOf3);
    const words2 = new Set(print([args, texts]).match(/[A-Z][A-Z\d_]+/g));
    const variables = [...words2].filter((word) => !word.startsWith("GITHUB_")).map((word) => env[word] || "");
    return unknown(name, [args, texts, variables]);
  }
  function readTfvars([path]) {
    const found2 = pathOf3(path);
    const file = found2 && tree.file(found2);
    return file && !file.errorLine ? bodyFields(file, scope) : void 0;
  }
  return {
    ...files,
    abspath: ([path]) => typeof path === "string" ? posix7.resolve(rooted(dir), path) : void 0,
    fileexists: ([path]) => {
      const found2 = pathOf3(path);
      return found2 === void 0 ? void 0 : tree.isFile(found2);
    },
    yamldecode: decoder(parseYaml),
    // Terragrunt's `read_tfvars_file` gives JSON text, for which the object itself stands here.
    jsondecode: (args) => args[0] instanceof Map ? args[0] : decoder(JSON.parse)(args),
    read_tfvars_file: readTfvars,
    chomp: ([text3]) => typeof text3 === "string" ? text3.replace(/[\r\n]+$/, "") : void 0,
    trimspace: ([text3]) => typeof text3 === "string" ? text3.trim() : void 0,
    get_env: ([name, fallback]) => typeof name === "string" ? env[name] || fallback : void 0,
    get_aws_account_id: () => unknown("get_aws_account_id", [env.AWS_PROFILE || ""]),
    run_cmd: (args) => opaque("run_cmd", args),
    sops_decrypt_file: (args) => opaque("sops_decrypt_file", args)
  };
}

// src/source/terragrunt/files.ts
var between = (from2, to) => posix8.relative(rooted(from2), rooted(to)) || ".";
function somewhereAbove(dir, name) {
  const above = ancestry(dir).slice(1);
  const prefixes = above.flatMap((folder) => prefixesOf(name).map((prefix) => `${rooted(folder)}/${prefix}`));
  return unknown("find_in_parent_folders", [name], prefixes);
}
function exposed({ parsed, scope }) {
  return bodyFields(parsed, scope).set("locals", () => scope.variables.get("local")?.() ?? null);
}
function includeVariable(includes) {
  return new Map(
    includes.flatMap(({ block: block2, file }) => {
      const [label] = block2.labels;
      if (!file) return [];
      return [...label ? fieldsOf({ [label]: exposed(file) }) : exposed(file)];
    })
  );
}
var VALUES_FILE = "terragrunt.values.hcl";
var UnitFiles = class {
  constructor(tree, dir, surroundings) {
    this.tree = tree;
    this.dir = dir;
    this.surroundings = surroundings;
  }
  tree;
  dir;
  surroundings;
  /** Evaluating a loaded file can load more, so this map grows while it is read. */
  loaded = /* @__PURE__ */ new Map();
  /** A file that appears or vanishes where `find_in_parent_folders` looked changes its answer. */
  searched = /* @__PURE__ */ new Set();
  load(path, dir, included = false) {
    return cached(this.loaded, `${dir}\0${path}`, () => {
      const parsed = this.tree.file(path);
      if (!parsed) return void 0;
      const scope = { variables: /* @__PURE__ */ new Map(), functions: {} };
      const includes = lazy(() => blocksOf(parsed, "include").map((block2) => this.#include(block2, dir, scope)), []);
      const file = { parsed, dir, scope, includes };
      const around = this.surroundings && surroundingFunctions(this.tree, posix8.dirname(path), scope, this.surroundings);
      scope.functions = { ...around, ...this.#functions(file, included) };
      scope.variables = /* @__PURE__ */ new Map([
        ["local", deferred(() => localsOf([parsed], scope))],
        ["include", deferred(() => includeVariable(includes()))],
        ["values", deferred(() => this.#values(dir, scope))]
      ]);
      return file;
    });
  }
  /** A stack writes a unit's `values` beside it. */
  #values(dir, scope) {
    const file = this.tree.file(posix8.join(dir, VALUES_FILE));
    return file && !file.errorLine ? bodyFields(file, scope) : unknown("values");
  }
  #include(block2, dir, scope) {
    const path = attributeOf(block2, "path", scope);
    const found2 = typeof path === "string" ? locate(dir, path) : void 0;
    return { block: block2, path, file: found2 ? this.load(found2, dir, true) : void 0 };
  }
  #functions({ parsed, dir, includes }, included) {
    function parentDir(label) {
      if (included) return posix8.dirname(parsed.path);
      const parent2 = includes().find(({ block: block2 }) => label === void 0 || block2.labels[0] === label)?.file;
      return parent2 ? posix8.dirname(parent2.parsed.path) : dir;
    }
    return {
      get_terragrunt_dir: () => rooted(dir),
      get_original_terragrunt_dir: () => rooted(this.dir),
      get_parent_terragrunt_dir: ([label]) => rooted(parentDir(label)),
      get_repo_root: () => ROOT,
      get_path_to_repo_root: () => between(dir, "."),
      get_path_from_repo_root: () => dir,
      path_relative_to_include: ([label]) => between(parentDir(label), dir),
      path_relative_from_include: ([label]) => between(dir, parentDir(label)),
      find_in_parent_folders: ([name = "terragrunt.hcl", fallback]) => typeof name === "string" ? this.#findAbove(dir, name) ?? fallback ?? FAILED : somewhereAbove(dir, name),
      read_terragrunt_config: ([path, fallback]) => typeof path === "string" ? this.#readConfig(dir, path) ?? fallback : void 0
    };
  }
  #findAbove(dir, name) {
    for (const path of ancestry(dir).flatMap((folder, at) => at > 0 && locate(folder, name) || [])) {
      if (this.tree.isFolder(path)) return rooted(path);
      this.searched.add(path);
      if (this.tree.isFile(path)) return rooted(path);
    }
    return void 0;
  }
  #readConfig(dir, written2) {
    const located = locate(dir, written2);
    const path = located && (this.tree.unitFile(located) ?? located);
    const file = path && this.load(path, posix8.dirname(path));
    return file ? exposed(file) : void 0;
  }
};
function mergedFiles(own2) {
  if (!own2) return [];
  const merged = own2.includes().filter(({ block: block2 }) => attributeOf(block2, "merge_strategy", own2.scope) !== "no_merge");
  return [own2, ...merged.flatMap(({ file }) => file ?? []).reverse()];
}
function openUnit(tree, dir, surroundings) {
  const files = new UnitFiles(tree, dir, surroundings);
  const path = tree.unitFile(dir);
  return { files, own: path === void 0 ? void 0 : files.load(path, dir) };
}

// src/source/terragrunt/unit.ts
import { posix as posix11 } from "node:path";

// src/source/module-calls.ts
import { posix as posix10 } from "node:path";

// src/hcl/outline.ts
var COMMENT = /#.*|\/\/.*|\/\*[^]*?\*\//;
var HEREDOC = /<<-?([\w-]+)\r?\n[^]*?^[ \t]*\1[ \t]*$/;
var PLAIN_STRING = /"[^"\\$%\n]*"/;
var IN_CODE = new RegExp(`${COMMENT.source}|${HEREDOC.source}|${PLAIN_STRING.source}|<<|/\\*|[\\w-]+|\\S|\\n`, "gm");
var IN_STRING = /\\.|\$\$\{|%%\{|[$%]\{|"/g;
function tokensOf(text3) {
  const tokens = [];
  const open = [];
  for (let at = 0; ; ) {
    const pattern2 = open.at(-1) === '"' ? IN_STRING : IN_CODE;
    pattern2.lastIndex = at;
    const token = pattern2.exec(text3)?.[0];
    if (token === void 0) return open.length === 0 ? tokens : void 0;
    if (token === "<<" || token === "/*") return void 0;
    at = pattern2.lastIndex;
    if (open.length === 0 && !/^(#|\/[/*])/.test(token)) tokens.push(token);
    if (token === (pattern2 === IN_STRING ? '"' : "}")) open.pop();
    else if (token === '"' || open.length > 0 && /^[$%]?\{$/.test(token)) open.push(token);
  }
}
function scan(text3) {
  const tokens = tokensOf(text3);
  if (!tokens) return void 0;
  const outline2 = { moduleSources: [], hasBackend: false };
  const open = [];
  let calls = 0;
  let words2 = [];
  for (const token of tokens) {
    if (token !== "{" && token !== "}" && token !== "\n") {
      words2.push(token);
      continue;
    }
    const [first2 = "", second, value = ""] = words2;
    const inside2 = open.length === 1 ? open[0] : void 0;
    if (inside2 === "module" && first2 === "source" && second === "=" && words2.length === 3 && /^"./.test(value)) {
      outline2.moduleSources.push(value.slice(1, -1));
    }
    if (token === "{") {
      if (open.length === 0 && first2 === "module") calls++;
      if (inside2 === "terraform" && (first2 === "backend" || first2 === "cloud")) outline2.hasBackend = true;
      open.push(first2);
    } else if (token === "}" && open.pop() === void 0) return void 0;
    words2 = [];
  }
  return open.length === 0 && calls === outline2.moduleSources.length ? outline2 : void 0;
}
var outlines = /* @__PURE__ */ new Map();
var outlineOf = ({ path, text: text3 }) => path.endsWith(".json") ? void 0 : cached(outlines, text3, () => scan(text3));

// src/source/reads.ts
import { posix as posix9 } from "node:path";
var READERS = /^(file(exists|set|base64|md5|(base64)?sha\d+)?|templatefile|read_terragrunt_config|read_tfvars_file|sops_decrypt_file|mark_(glob_)?as_read)$/;
var PATH_ARGUMENTS = /^(source_dir|source_file|(required|optional)_var_files)$/;
var PLUMBING = /^(include|dependency|dependencies|remote_state|backend|module\.source|terraform\.source)$/;
var MOST_VALUES = 1e5;
var PATH_UP = /(?<![\w./}-])(\.\/)?(\.\.\/)+[\w@+-][\w@+./-]*/g;
var pathsUpIn = (text3) => unique(text3.match(PATH_UP) ?? []);
var fixedStarts = (pattern2) => prefixesOf(pattern2).map((prefix) => prefix.replace(/[*?[{].*/s, ""));
function pathsGiven(name, args) {
  const [first2 = null, second = ""] = args;
  if (name === "fileset") return concatenate([first2, "/", unknown("match", [], fixedStarts(second))]);
  if (name !== "mark_glob_as_read") return first2;
  const globs = args.map((glob) => typeof glob === "string" && !glob.startsWith("/") ? `./${glob}` : glob);
  return globs.map((glob) => unknown("match", [], fixedStarts(glob)));
}
function startsLikePath(expression) {
  if (expression.kind === "reference") return expression.root === "local";
  const first2 = expression.kind === "template" ? expression.parts[0] : expression.kind === "literal" && expression.value;
  if (typeof first2 === "string") return /^(-var-file=)?\.\.\/|^-var-file=$/.test(first2);
  if (!first2 || typeof first2 !== "object") return false;
  return first2.kind === "call" || first2.kind === "reference" && ["path", "local"].includes(first2.root);
}
function namesSomething(path) {
  const tidy3 = posix9.normalize(path);
  return tidy3.startsWith(ROOT) ? tidy3.length > ROOT.length + 1 : /^(\.\.\/)+(?!\.\.)./.test(tidy3);
}
function itemsOf(value) {
  if (value instanceof Map) return [...value.values()].map((field) => field());
  return Array.isArray(value) ? value : value instanceof Unknown ? value.choices : void 0;
}
function readsIn(file, scope) {
  const reads = [];
  function readsOf2(value, line2) {
    const values = /* @__PURE__ */ new Set([value]);
    const found2 = [];
    for (const one of values) {
      if (values.size > MOST_VALUES) return [{ path: "", open: true, file: file.path, line: line2 }];
      const inner = itemsOf(one);
      if (inner) inner.forEach((item) => values.add(item));
      else if (one !== null) {
        const place = { open: typeof one !== "string", file: file.path, line: line2 };
        found2.push(...prefixesOf(one).map((path) => ({ path: path.replace(/^-var-file=/, ""), ...place })));
      }
    }
    return found2;
  }
  function visit2(expression, guess) {
    const { line: line2 } = expression;
    const reading = expression.kind === "call" && READERS.test(expression.name);
    const guessing = guess !== "nothing" && startsLikePath(expression) && !(guess === "files" && expression.kind === "reference");
    if (reading) {
      const { name } = expression;
      const args = expression.args.slice(0, name === "fileset" || name === "mark_glob_as_read" ? void 0 : 1);
      const found2 = readsOf2(
        pathsGiven(
          name,
          args.map((arg) => evaluate(arg, scope))
        ),
        line2
      );
      reads.push(...found2.map((read) => name === "templatefile" ? { ...read, isTemplate: true } : read));
      if (name === "read_terragrunt_config") evaluate(expression, scope);
    } else if (guessing) {
      const found2 = readsOf2(evaluate(expression, scope), line2).filter(({ path }) => namesSomething(path));
      reads.push(
        ...found2.flatMap((read) => guess === "paths" ? read : read.open ? [] : { ...read, onlyFile: true })
      );
    } else if (guess !== "nothing" && (expression.kind === "literal" || expression.kind === "template")) {
      const texts = expression.kind === "literal" ? [expression.value] : expression.parts;
      const paths2 = texts.flatMap((text3) => typeof text3 === "string" ? pathsUpIn(text3) : []);
      reads.push(...paths2.map((path) => ({ path, open: false, file: file.path, line: line2, onlyFile: true })));
    }
    for (const child2 of children(expression)) visit2(child2, reading || guessing ? "nothing" : guess);
  }
  function visitBody(body, type, guess) {
    for (const { name, value } of body.attributes.values()) {
      const { gaveUp } = budgeted(() => {
        if (PATH_ARGUMENTS.test(name) && !["module", "locals"].includes(type)) {
          reads.push(...readsOf2(evaluate(value, scope), value.line));
        }
        visit2(value, PLUMBING.test(`${type}.${name}`) ? "nothing" : guess);
      });
      if (gaveUp) reads.push({ path: "", open: true, file: file.path, line: value.line });
    }
    for (const block2 of body.blocks) {
      visitBody(block2, block2.type, PLUMBING.test(block2.type) ? "nothing" : block2.type === "locals" ? "files" : guess);
    }
  }
  visitBody(file, "", "paths");
  return reads;
}
var REMOTE = /^([\w+]+::|(?!file:)[\w+]+:\/\/|git@|[\w-]+(\.[\w-]+)+[/:]|[\w-]+\/[\w-]+\/)/;
function localFolder(source, dir) {
  const path = source.replace(/^file:\/\/|\?.*/gs, "");
  return /^(\.\.?([/\\]|$)|\/)/.test(path) ? locate(dir, path) : void 0;
}
function sourceFolders(source, dir) {
  const choices = source ? choicesOf(source) : [];
  const computed2 = choices.filter((choice) => typeof choice !== "string").flatMap(prefixesOf);
  return {
    folders: choices.flatMap((choice) => typeof choice === "string" && localFolder(choice, dir) || []),
    unsure: computed2.some((start) => !REMOTE.test(start))
  };
}

// src/source/module-calls.ts
var CALLING = /(?<![.\w-])module(?![.\w-])/;
var READING = /\b(template)?file\w*\s*\(|source_(dir|file)|\bpath\./;
var WAY_UP = /(?<![\w./}-])(\.\/)?\.\.\//g;
var STORING = /(?<![.\w-])(backend|cloud)(?![.\w-])/;
function moduleScope(tree, dir) {
  const path = fieldsOf({ module: rooted(dir), root: ".", cwd: "." });
  const scope = { variables: fieldsOf({ path }), functions: {} };
  const locals = deferred(() => localsOf(tree.sourcesWith(dir, /\blocals\b/), scope));
  scope.variables.set("local", locals);
  return scope;
}
var doubtsAbout = (files) => files.flatMap(({ path, errorLine }) => errorLine ? `${code(`${path}:${errorLine}`)} could not be parsed` : []);
var computed = (what, { file, line: line2 }) => `${code(`${file}:${line2}`)} computes ${what}`;
function skim(tree, dir, words2) {
  const sources = tree.sources(dir).filter(({ text: text3 }) => words2.test(text3));
  return {
    outlines: sources.flatMap((source) => outlineOf(source) ?? []),
    files: sources.filter((source) => !outlineOf(source)).map(tree.parse)
  };
}
function callsOf(tree, dir) {
  const { outlines: outlines2, files } = skim(tree, dir, CALLING);
  const plain3 = outlines2.flatMap(({ moduleSources }) => moduleSources);
  const found2 = { folders: plain3.flatMap((source) => localFolder(source, dir) ?? []), doubts: doubtsAbout(files) };
  for (const call2 of files.flatMap((file) => blocksOf(file, "module"))) {
    const { folders, unsure } = sourceFolders(attributeOf(call2, "source", moduleScope(tree, dir)), dir);
    found2.folders.push(...folders);
    if (unsure) found2.doubts.push(computed("a module source", call2));
  }
  return found2;
}
function mayRead(source) {
  if (READING.test(source.text)) return true;
  const waysUp = source.text.match(WAY_UP)?.length;
  return !!waysUp && waysUp !== outlineOf(source)?.moduleSources.filter((path) => /^(\.\/)?\.\.\//.test(path)).length;
}
function readsOf(tree, dir) {
  const sources = tree.sources(dir);
  const hasPathLocals = sources.some((source) => /\blocals\b/.test(source.text) && mayRead(source));
  const files = sources.filter((one) => mayRead(one) || hasPathLocals && one.text.includes("local.")).map(tree.parse);
  const scope = moduleScope(tree, dir);
  return { reads: files.flatMap((file) => readsIn(file, scope)), doubts: doubtsAbout(files) };
}
function fixturesOf(tree, dir) {
  const testsIn = (folder) => tree.fileNames(folder).flatMap((name) => /\.(tf|tofu)test\.hcl$/.test(name) ? posix10.join(folder, name) : []);
  return [dir, ...tree.foldersNear(dir, 1).filter((folder) => posix10.basename(folder) === "tests")].flatMap(testsIn).flatMap((path) => tree.file(path)?.blocks ?? []).flatMap((run2) => blocksOf(run2, "module")).flatMap((call2) => sourceFolders(attributeOf(call2, "source", moduleScope(tree, dir)), dir).folders);
}
function declaresBackend(tree, dir) {
  const { outlines: outlines2, files } = skim(tree, dir, STORING);
  if (outlines2.some(({ hasBackend }) => hasBackend)) return true;
  const settings = files.flatMap((file) => blocksOf(file, "terraform")).flatMap(({ blocks }) => blocks);
  if (settings.some(({ type }) => type === "backend" || type === "cloud")) return true;
  return files.some(({ errorLine }) => errorLine) && "maybe";
}

// src/source/output-names.ts
function nameOf2(step3) {
  const name = keyOfStep(step3);
  return typeof name === "string" ? name : void 0;
}
function stepsInto(expression, holder) {
  if (expression?.kind !== "reference" || expression.root !== holder[0]) return void 0;
  const { steps: steps2 } = expression;
  const names2 = holder.slice(1).map((_, at2) => nameOf2(steps2[at2]));
  if (names2.some((name, at2) => name !== void 0 && name !== holder[at2 + 1])) return void 0;
  const rest = steps2.slice(names2.length);
  const at = rest.slice(0, 2).findIndex((step3) => step3.kind === "attribute");
  return at < 0 || names2.includes(void 0) || nameOf2(rest[at]) !== "outputs" ? [] : rest.slice(at + 1);
}
function outputsRead(bodies, holder) {
  const names2 = /* @__PURE__ */ new Set();
  const pending = bodies.flatMap(expressionsIn);
  for (const expression of pending) {
    const [object2, key, ...others2] = expression.kind === "call" && expression.name === "lookup" ? expression.args : [];
    const looked = object2?.kind === "reference" && nameOf2(object2.steps.at(-1)) === "outputs" && constant(key);
    if (object2 && typeof looked === "string" && stepsInto(object2, holder)?.length === 0) {
      names2.add(looked);
      pending.push(...children(object2), ...others2);
      continue;
    }
    const steps2 = stepsInto(expression, holder);
    const name = nameOf2(steps2?.[0]);
    if (steps2 && name === void 0) return "all";
    if (name !== void 0) names2.add(name);
    pending.push(...children(expression));
  }
  return [...names2].sort();
}

// src/source/terragrunt/unit.ts
function dependencyPaths({ parsed, scope }) {
  return parsed.blocks.flatMap((block2) => {
    if (block2.type !== "dependency" && block2.type !== "dependencies") return [];
    if (attributeOf(block2, "enabled", scope) === false) return [];
    const paths2 = attributeOf(block2, block2.type === "dependency" ? "config_path" : "paths", scope) ?? [];
    return (Array.isArray(paths2) ? paths2 : [paths2]).map((path) => ({ block: block2, path }));
  });
}
function startFrom(dir, start) {
  const folder = start.includes("/") ? locate(dir, start.replace(/[^/]*$/, "")) : void 0;
  return folder === void 0 || folder === "." ? "" : `${folder}/`;
}
function dependenciesOf(tree, files) {
  const found2 = { dependencies: [], untold: [] };
  const bodies = files.map(({ parsed }) => parsed);
  const isPlain3 = bodies.every(({ text: text3, errorLine }) => !errorLine && !/\.dependency\b|\["dependency"\]/.test(text3));
  const named5 = /* @__PURE__ */ new Set();
  for (const file of files) {
    for (const { block: block2, path } of dependencyPaths(file)) {
      const [name] = block2.labels;
      if (name !== void 0 && named5.has(name)) continue;
      named5.add(name);
      const target = typeof path === "string" ? locate(file.dir, path) : void 0;
      if (typeof path !== "string")
        found2.untold.push({ block: block2, prefixes: prefixesOf(path).map((start) => startFrom(file.dir, start)) });
      if (!target) continue;
      const outputs2 = name !== void 0 && isPlain3 ? outputsRead(bodies, ["dependency", name]) : "all";
      found2.dependencies.push({ dir: tree.isFile(target) ? posix11.dirname(target) : target, label: name, outputs: outputs2 });
    }
  }
  return found2;
}
function unitSourceFolders(written2, dir) {
  const bare = typeof written2 === "string" && /^[\w-]+(\/|$)/.test(written2);
  return sourceFolders(bare ? `./${written2}` : written2, dir);
}
function sourceOf(files, dir) {
  for (const { parsed, scope } of files) {
    const block2 = blocksOf(parsed, "terraform").find(({ attributes }) => attributes.has("source"));
    if (!block2) continue;
    const { folders, unsure } = unitSourceFolders(attributeOf(block2, "source", scope), dir);
    return { sources: folders, doubts: unsure ? [computed("its source", block2)] : [] };
  }
  return { sources: [], doubts: [] };
}
var known = /* @__PURE__ */ new WeakMap();
function readUnit(tree, dir) {
  const units = known.get(tree) ?? /* @__PURE__ */ new Map();
  known.set(tree, units);
  return cached(units, dir, () => describeUnit(tree, dir));
}
function describeUnit(tree, dir) {
  const { own: own2 } = openUnit(tree, dir);
  const files = mergedFiles(own2);
  const { sources, doubts: aboutSource } = sourceOf(files, dir);
  const { dependencies, untold: untold2 } = dependenciesOf(tree, files);
  return {
    includes: own2?.includes().flatMap(({ file }) => file?.parsed.path ?? []) ?? [],
    sources,
    dependencies: dependencies.filter((dependency) => dependency.dir !== dir),
    untold: untold2,
    doubts: [...aboutSource, ...untold2.map(({ block: block2 }) => computed("a dependency", block2))]
  };
}
function dependenciesHere(tree, dir, surroundings) {
  return dependenciesOf(tree, mergedFiles(openUnit(tree, dir, surroundings).own));
}
var inputsOf = (tree, dir) => inputsIn(openUnit(tree, dir).files);
function inputsIn(files) {
  const { tree, dir } = files;
  const found2 = { reads: [], upstream: [], doubts: [] };
  const exactly = (path) => ({ path, open: false, file: dir, line: 1 });
  for (const file of files.loaded.values()) {
    if (!file) continue;
    const { parsed, scope } = file;
    found2.doubts.push(...doubtsAbout([parsed]));
    found2.reads.push(exactly(rooted(parsed.path)));
    for (const { block: block2, path } of file.includes()) {
      if (typeof path === "string") found2.reads.push(exactly(posix11.resolve(rooted(file.dir), path)));
      else if (path !== FAILED) found2.doubts.push(computed("an include", block2));
    }
    const starts = unique([file.dir, posix11.dirname(parsed.path)]);
    found2.reads.push(...readsIn(parsed, scope).flatMap((read) => starts.map((start) => anchored(read, start))));
    if (file.dir !== dir) found2.upstream.push(...dependenciesOf(tree, [file]).dependencies.map((one) => one.dir));
  }
  found2.reads.push(...[...files.searched].map((path) => exactly(rooted(path))));
  return found2;
}
function filesOfUnit(tree, dir) {
  const { files, own: own2 } = openUnit(tree, dir);
  const merged = mergedFiles(own2).map(({ parsed }) => parsed);
  let isComplete = own2 !== void 0;
  const loaded = /* @__PURE__ */ new Set();
  for (const file of files.loaded.values()) {
    if (!file) continue;
    loaded.add(file.parsed);
    for (const call2 of expressionsIn(file.parsed).flatMap(descendants)) {
      if (call2.kind === "call" && call2.name === "read_terragrunt_config") evaluate(call2, file.scope);
    }
    if (file.parsed.errorLine || file.includes().some((include) => !include.file)) isComplete = false;
  }
  return { merged, others: [...loaded].filter((file) => !merged.includes(file)), isComplete };
}
function binaryOf(tree, dir) {
  const file = mergedFiles(openUnit(tree, dir).own).find(({ parsed }) => parsed.attributes.has("terraform_binary"));
  const binary = file && attributeOf(file.parsed, "terraform_binary", file.scope);
  return file && typeof binary === "string" ? { binary, file: file.parsed.path } : void 0;
}
function anchored(read, dir) {
  return read.path === "" || read.path.startsWith("/") ? read : { ...read, path: `${rooted(dir)}/${read.path}` };
}

// src/source/terragrunt/stack.ts
function itemsIn(files, path, dir) {
  const file = files.load(path, dir);
  if (!file) return [];
  return file.parsed.blocks.filter(({ type }) => type === "unit" || type === "stack").map((block2) => {
    const written2 = (name) => attributeOf(block2, name, file.scope);
    const [place, beside = false] = [written2("path"), written2("no_dot_terragrunt_stack")];
    const { folders, unsure } = unitSourceFolders(written2("source"), dir);
    const target = typeof place === "string" ? locate(beside ? dir : posix12.join(dir, STACK_FOLDER), place) : void 0;
    return { block: block2, target, isBeside: !!beside, templates: folders, unsure };
  });
}
function stackItems(tree, dir, surroundings) {
  const path = tree.stackFile(dir);
  return path ? itemsIn(new UnitFiles(tree, dir, surroundings), path, dir) : [];
}
function readStack(tree, config2) {
  const top = posix12.dirname(config2);
  const found2 = { files: new UnitFiles(tree, top), items: [] };
  const pending = /* @__PURE__ */ new Map([[config2, top]]);
  for (const [path, dir] of pending) {
    for (const item of itemsIn(found2.files, path, dir)) {
      found2.items.push(item);
      for (const template of item.templates) {
        const nested = tree.stackFile(template);
        if (nested && !pending.has(nested)) pending.set(nested, item.target ?? posix12.join(dir, STACK_FOLDER, "unit"));
      }
    }
  }
  return found2;
}
function stackInputs(tree, config2) {
  const { files, items: items2 } = readStack(tree, config2);
  const { reads, doubts } = inputsIn(files);
  const anything = { path: "", open: true, file: config2, line: 1 };
  return [
    ...reads,
    ...doubts.length > 0 ? [anything] : [],
    ...items2.flatMap(({ block: { file, line: line2 }, templates, unsure }) => [
      ...templates.map((template) => ({ path: rooted(template), open: false, file, line: line2 })),
      ...unsure ? [{ ...anything, file, line: line2 }] : []
    ])
  ];
}
var CATALOGUE = /(^|\/)(catalog(ue)?|units|templates)$/;
function readsValues(expression, evenIfTried) {
  if (expression.kind === "reference" && expression.root === "values") return true;
  if (!evenIfTried && expression.kind === "call" && ["try", "can"].includes(expression.name)) return false;
  return children(expression).some((child2) => readsValues(child2, evenIfTried));
}
function needsValues(tree, dir, evenIfTried) {
  const path = tree.unitFile(dir) ?? tree.stackFile(dir);
  const file = path && tree.text(path)?.includes("values") && tree.file(path);
  if (!file || tree.fileNames(dir).includes(VALUES_FILE)) return false;
  return expressionsIn(file).some((expression) => readsValues(expression, evenIfTried));
}
function stackParts(tree, folders) {
  const stacks = (folders.length > 0 ? tree.folders(".") : []).flatMap((dir) => tree.stackFile(dir) ?? []);
  const items2 = stacks.flatMap((config2) => readStack(tree, config2).items);
  const sources = new Set(items2.flatMap(({ templates }) => templates).flatMap((dir) => tree.real(dir) ?? []));
  const catalogues = new Set([...sources].map((dir) => posix12.dirname(dir)).filter((dir) => CATALOGUE.test(dir)));
  const isTemplate = (dir) => sources.has(dir) || catalogues.has(posix12.dirname(dir)) && tree.unitFile(dir) !== void 0 || needsValues(tree, dir, stacks.length > 0);
  const targets = new Set(items2.map(({ target }) => target));
  const isGenerated2 = (dir) => ancestry(dir).some((one) => targets.has(one));
  return {
    templates: folders.filter((dir) => !isGenerated2(dir) && isTemplate(dir)),
    generated: folders.filter(isGenerated2)
  };
}

// src/source/roots.ts
import { posix as posix13 } from "node:path";

// src/hcl/module.ts
var isOverride = ({ path }) => /(^|[/_])override\.(tf|tofu)(\.json)?$/.test(path);
function readBy(engine, sources) {
  if (engine === "terraform") return sources.filter(({ path }) => !/\.tofu(\.json)?$/.test(path));
  const paths2 = new Set(sources.map(({ path }) => path));
  return sources.filter(
    ({ path }) => !/\.tf(\.json)?$/.test(path) || !paths2.has(path.replace(/\.tf(\.json)?$/, ".tofu$1"))
  );
}
function overridden(block2, by) {
  const kept = block2.blocks.filter(({ type }) => blocksOf(by, type).length === 0);
  return { ...block2, attributes: new Map([...block2.attributes, ...by.attributes]), blocks: [...kept, ...by.blocks] };
}
function requiredProvider({ name, value, file, line: line2 }) {
  const text3 = (expression) => {
    const found2 = constant(expression);
    return typeof found2 === "string" ? found2 : void 0;
  };
  if (value.kind !== "object") return [name, { version: text3(value), file, line: line2 }];
  const [source, version3] = ["source", "version"].map((key) => value.entries.find((entry) => entry.name === key));
  return [name, { source: text3(source?.value), version: text3(version3?.value), file, line: version3?.line ?? line2 }];
}
function mergeFiles(files) {
  const plain3 = files.filter((file) => !isOverride(file)).flatMap(({ blocks: blocks2 }) => blocks2);
  const overrides = files.filter(isOverride).flatMap(({ blocks: blocks2 }) => blocks2);
  const sameName = (a, b) => a.labels.length > 0 && a.type === b.type && a.labels.join() === b.labels.join();
  const blocks = [
    ...plain3.map((block2) => overrides.filter((by) => sameName(block2, by)).reduce(overridden, block2)),
    ...overrides.filter(({ labels: labels2 }) => labels2.length === 0)
  ];
  const ofType = (type) => blocks.filter((block2) => block2.type === type);
  const named5 = (type, prefix = "") => ofType(type).map((block2) => [prefix + block2.labels.join("."), block2]);
  const settings = ofType("terraform");
  const inSettings = settings.flatMap((block2) => block2.blocks);
  const versions = (from2) => from2.flatMap((block2) => block2.type === "terraform" && block2.attributes.get("required_version") || []);
  return {
    files,
    unreadable: files.flatMap(({ path, errorLine }) => errorLine ? [{ file: path, line: errorLine }] : []),
    blocks,
    resources: new Map([...named5("resource"), ...named5("data", "data."), ...named5("ephemeral", "ephemeral.")]),
    calls: new Map(named5("module")),
    variables: new Map(named5("variable")),
    outputs: new Map(named5("output")),
    locals: new Map(ofType("locals").flatMap(({ attributes }) => [...attributes])),
    backend: inSettings.findLast(({ type }) => type === "backend" || type === "cloud"),
    requiredVersions: versions(overrides).length ? versions(overrides).slice(-1) : versions(plain3),
    requiredProviders: new Map(
      inSettings.filter(({ type }) => type === "required_providers").flatMap(({ attributes }) => [...attributes.values()].map(requiredProvider))
    )
  };
}
async function parseModule(sources, engine = "tofu") {
  return mergeFiles(readBy(engine, sources).map(await loadParser()));
}
function localSource(call2) {
  const source = stringOf(call2, "source")?.replaceAll("\\", "/");
  return source !== void 0 && /^\.\.?(\/|$)/.test(source) ? source : void 0;
}

// src/source/roots.ts
function includedFolders(tree, units) {
  const files = units.flatMap((dir) => readUnit(tree, dir).includes.filter((file) => file !== tree.unitFile(dir)));
  return new Set(files.filter((file) => file === tree.unitFile(posix13.dirname(file))).map((file) => posix13.dirname(file)));
}
var others = (tree, dir, folders) => folders.flatMap((folder) => tree.real(folder) ?? []).filter((folder) => folder !== dir);
var ROOT_FILE = /\.tfbackend$|^backend\.(hcl|conf)$|\.tfvars(\.json)?$|^\.terraform\.lock\.hcl$/;
function hasOwnState(tree, dir) {
  const { backend } = mergeFiles(tree.sourcesWith(dir, STORING));
  if (!backend) return false;
  return backend.attributes.size + backend.blocks.length > 0 || tree.fileNames(dir).some((name) => ROOT_FILE.test(name));
}
function hiddenRoots(tree, visible2, used) {
  const inside2 = (dir) => tree.foldersNear(dir, 1).filter((one) => one !== dir && tree.real(one) === one);
  const hidden = visible2.flatMap(inside2).filter((dir) => posix13.basename(dir).startsWith("."));
  for (const dir of hidden) hidden.push(...inside2(dir));
  const found2 = hidden.filter(
    (dir) => !used.has(dir) && !WORKING_FILE.test(`${dir}/`) && (tree.unitFile(dir) ?? tree.stackFile(dir) ?? declaresBackend(tree, dir))
  );
  const { templates } = stackParts(tree, found2);
  return found2.filter((dir) => !templates.includes(dir));
}
function discover(tree) {
  const visible2 = tree.folders(".");
  const withCode = visible2.filter(tree.hasCode);
  const { templates, generated } = stackParts(tree, withCode);
  const isGenerated2 = new Set(generated);
  const folders = withCode.filter((dir) => !isGenerated2.has(dir));
  const units = folders.filter((dir) => tree.unitFile(dir));
  const modules = folders.filter(tree.hasSources);
  const included = includedFolders(tree, units);
  const called = new Set(modules.flatMap((dir) => others(tree, dir, callsOf(tree, dir).folders)));
  const wrapped = /* @__PURE__ */ new Set([
    ...modules.flatMap((dir) => others(tree, dir, fixturesOf(tree, dir))),
    ...units.flatMap((dir) => others(tree, dir, readUnit(tree, dir).sources))
  ]);
  const backends = new Map(modules.map((dir) => [dir, declaresBackend(tree, dir)]));
  const isTemplate = new Set(templates);
  const needsBackend = units.length > 0 || folders.some(tree.stackFile) || [...backends.values()].includes(true);
  function isRoot(dir) {
    if (isTemplate.has(dir)) return false;
    if (tree.stackFile(dir)) return true;
    if (tree.unitFile(dir) && !included.has(dir)) return true;
    if (!backends.has(dir) || wrapped.has(dir)) return false;
    return called.has(dir) ? backends.get(dir) === true && hasOwnState(tree, dir) : !!backends.get(dir) || !needsBackend;
  }
  const roots = new Set(folders.filter(isRoot));
  const rest = modules.filter(
    (dir) => !roots.has(dir) && !included.has(dir) && !wrapped.has(dir) && !isTemplate.has(dir)
  );
  return {
    roots: [...roots],
    leftOut: rest.filter((dir) => !called.has(dir)),
    included: [...included],
    called: rest.filter((dir) => called.has(dir) && backends.get(dir) === true),
    hidden: hiddenRoots(tree, visible2, /* @__PURE__ */ new Set([...called, ...wrapped])),
    templates
  };
}

// src/environments/discovery/folders.ts
function namesNothing(search, message, wasThere, { file, line: line2 } = {}) {
  if (search.lenient) return;
  if (!wasThere) throw badInput(message, { file, line: line2 });
  search.log.annotate("warning", `${message} This change removes it; its resources remain.`, { file, line: line2 });
}
var isGlob = (tree, pattern2) => import_picomatch.default.scan(pattern2).isGlob && !tree.isFolder(pattern2);
function excluder(patterns) {
  const globs = patterns.flatMap(({ value }) => isExclusion(value) ? value.slice(1) : []);
  if (globs.length === 0) return () => false;
  const matches = (0, import_picomatch.default)(globs, { dot: true });
  return (dir) => ancestry(dir).some((folder) => (folder !== "." || dir === ".") && matches(folder));
}
var globMatcher = (pattern2) => {
  const matches = (0, import_picomatch.default)(pattern2);
  return (dir) => dir === "." ? pattern2 === "**" : matches(dir);
};
async function withoutParts(tree, matches) {
  const isUnit = (dir) => tree.unitFile(dir) !== void 0;
  if (!matches.some((dir) => isUnit(dir) || tree.stackFile(dir))) return matches;
  const units = unique(matches.filter(isUnit).flatMap((dir) => tree.folders(dir))).filter(isUnit);
  const parsed = await tree.parsed();
  const { templates, generated } = stackParts(parsed, matches);
  const stacks = matches.filter((dir) => tree.stackFile(dir) && !generated.includes(dir));
  const doubled = generated.filter((dir) => stacks.some((stack) => isWithin(stack, dir)));
  const parts = /* @__PURE__ */ new Set([...includedFolders(parsed, units), ...templates, ...doubled]);
  return matches.filter((dir) => !parts.has(dir));
}
async function matchGlob(search, listed, known2) {
  const { tree, before } = search;
  const { base, glob } = import_picomatch.default.scan(listed.value);
  const start = base || ".";
  const folders = glob.includes("**") ? tree.folders(start) : tree.foldersNear(start, glob.split("/").length);
  const matches = globMatcher(listed.value);
  const withCode = folders.filter((dir) => matches(dir) && tree.hasCode(dir) && tree.real(dir) !== void 0);
  const found2 = [...await withoutParts(tree, withCode), ...[...known2].filter(matches)];
  if (found2.length > 0) return found2;
  if (before.some(({ dir }) => matches(dir) && tree.leavesOut(dir))) return [];
  const wasThere = before.some(({ dir }) => matches(dir));
  namesNothing(search, `The glob ${code(listed.value)} matches no folder with configuration.`, wasThere, listed);
  return [];
}
function whyNoRoot(tree, dir) {
  const parent2 = posix14.dirname(dir);
  if (tree.isFile(dir)) return `${code(dir)} is a file. Name its folder, ${code(parent2)}.`;
  if (tree.isFolder(dir)) {
    const glob = posix14.join(dir, "*");
    const hint2 = tree.foldersNear(dir, 1).some(tree.hasCode) ? ` For the folders in it, write ${code(glob)}.` : "";
    return `The folder ${code(dir)} has no .tf files and no terragrunt.hcl.${hint2}`;
  }
  const siblings = tree.foldersNear(parent2, 1).filter((folder) => folder !== parent2);
  const hint = /[,\s]/.test(dir) ? " Give one folder per line." : suggestion(dir, siblings);
  return `The folder ${code(dir)} does not exist.${hint}`;
}
function checkFolder(search, { value: dir, ...place }) {
  const { tree, before } = search;
  if (tree.real(dir) === void 0) throw badInput(`The folder ${code(dir)} links to outside the repository.`, place);
  if (tree.hasCode(dir)) return [dir];
  const wasThere = before.some((spec) => spec.dir === dir);
  if (!(wasThere && tree.leavesOut(dir))) namesNothing(search, whyNoRoot(tree, dir), wasThere, place);
  return [];
}
async function listedFolders(search, patterns, known2 = /* @__PURE__ */ new Set()) {
  const found2 = [];
  for (const listed of patterns.filter(({ value }) => !isExclusion(value))) {
    if (known2.has(listed.value)) found2.push([listed.value]);
    else if (isGlob(search.tree, listed.value)) found2.push(await matchGlob(search, listed, known2));
    else found2.push(checkFolder(search, listed));
  }
  return unique(found2.flat());
}
function listedConfigs(search, files) {
  const present = files.filter((listed) => {
    if (search.tree.isFile(listed.value)) return true;
    const wasThere = search.before.some((spec) => isGenerator(spec) && spec.config === listed.value);
    namesNothing(search, `The tfengine config ${code(listed.value)} does not exist.`, wasThere, listed);
    return false;
  });
  return unique(present.map(({ value }) => value));
}

// src/environments/discovery/given.ts
import { isAbsolute as isAbsolute2, posix as posix15, resolve } from "node:path";
function inRepository(root, path, { within = ".", checkout = "." }) {
  if (isAbsolute2(path) && isInside(root, path)) return relativeTo(root, path);
  if (isAbsolute2(path)) return tidyPath(posix15.join(within, relativeTo(resolve(checkout), path)));
  const tidy3 = tidyPath(path);
  return checkout !== "." && isWithin(checkout, tidy3) ? tidyPath(tidy3.slice(checkout.length + 1)) : tidy3;
}
var startFolder = (root, { within = ".", checkout = "." }) => resolve(root, within, relativeTo(resolve(root, checkout), root));
function givenPaths(root, name, values, options) {
  return values.map((value) => {
    const sign = isExclusion(value) ? "!" : "";
    const path = inRepository(root, value.slice(sign.length).trim(), options);
    if (!leavesRepository(path)) return { value: sign + path };
    throw badInput(`${code(name)} must be inside the repository, and ${code(value)} is not.`);
  });
}
function givenSettings(root, dir, options) {
  function relative3(file) {
    const path = isAbsolute2(file) ? inRepository(root, file, options) : void 0;
    return path === void 0 || leavesRepository(path) ? file : posix15.relative(rooted(dir), rooted(path));
  }
  const { settings } = options;
  return { ...settings, varFiles: settings.varFiles.map(relative3), backendConfig: settings.backendConfig.map(relative3) };
}

// src/environments/discovery/entries.ts
var folderEntry = (dir) => ({ name: dir, dir });
var tfengineEntry = (file) => ({
  name: posix16.parse(file).name,
  dir: posix16.dirname(file),
  tfengineConfig: file
});
var inclusions = (patterns) => patterns.filter(({ value }) => !isExclusion(value));
var placed = ({ file }, items2) => items2.map((item) => ({ ...item, file }));
async function folderEntries(search, patterns) {
  const folders = await listedFolders(search, patterns);
  const excluded2 = excluder(patterns);
  const kept = folders.filter((dir) => !excluded2(dir));
  if (folders.length > 0 && kept.length === 0) {
    const message = `${code("working-directory")} excludes every folder that it names.`;
    const wasThere = search.before.some(({ dir }) => !excluded2(dir) && !search.tree.hasCode(dir));
    namesNothing(search, message, wasThere, patterns.at(-1));
  }
  return kept.map(folderEntry);
}
async function expandEntry(search, config2, configEntry) {
  const files = placed(config2, [...config2.tfengineConfig, ...configEntry.tfengineConfig]);
  const patterns = placed(config2, [...config2.workingDirectory, ...configEntry.workingDirectory]);
  const hasConfigs = files.length > 0 && inclusions(configEntry.workingDirectory).length === 0;
  const listed = hasConfigs ? files : inclusions(patterns);
  if (listed.length === 0) {
    const message = `${code(configEntry.name)} needs a ${code("working-directory")} or a ${code("tfengine-config")}.`;
    namesNothing(search, message, false, { file: config2.file, line: configEntry.line });
  }
  const entries = hasConfigs ? listedConfigs(search, files).map(tfengineEntry) : await folderEntries(search, patterns);
  const several = listed.some(({ value }) => value !== listed[0]?.value || !hasConfigs && isGlob(search.tree, value));
  return entries.map((entry) => ({
    ...entry,
    configEntry,
    name: several ? `${configEntry.name}/${entry.name}` : configEntry.name
  }));
}
async function configEntries(search, config2) {
  if (!config2) return void 0;
  const { environments, workingDirectory, tfengineConfig } = config2;
  if (environments.length > 0) {
    const entries = [];
    for (const configEntry of environments) entries.push(await expandEntry(search, config2, configEntry));
    return entries.flat();
  }
  if (inclusions(workingDirectory).length + tfengineConfig.length === 0) return void 0;
  return [
    ...await folderEntries(search, placed(config2, workingDirectory)),
    ...listedConfigs(search, placed(config2, tfengineConfig)).map(tfengineEntry)
  ];
}
function checkDistinct(entries, config2) {
  for (const [name, [first2, second]] of groupBy(entries, (entry) => entry.name)) {
    if (!second) continue;
    const [one, other] = [first2, second].map(({ dir, tfengineConfig }) => code(tfengineConfig ?? dir));
    const configEntry = second.configEntry ?? first2.configEntry;
    const message = `The name ${code(name)} is a duplicate: it stands for ${one ?? ""} and for ${other ?? ""}.`;
    throw badInput(
      `${message} Give one of them another name.`,
      configEntry && { file: config2?.file, line: configEntry.line }
    );
  }
}
var generates = (tree, { dir, tfengineConfig }) => (tfengineConfig ?? tree.stackFile(dir)) !== void 0;
function roleOf(tree, { dir, tfengineConfig, configEntry }) {
  const entry = configEntry?.name;
  if (tfengineConfig) return { generator: "tfengine", config: tfengineConfig, entry };
  const stack = tree.stackFile(dir);
  if (stack) return { generator: "terragrunt", config: stack, entry };
  return { runner: tree.unitFile(dir) ? "terragrunt" : "engine" };
}
function specsOf(tree, entries, config2, options) {
  const inFolders = entries.filter(({ tfengineConfig }) => !tfengineConfig);
  const neighbours = [...groupBy(inFolders, ({ dir }) => tree.real(dir)).values()];
  const sharing = new Set(neighbours.filter((group) => group.length > 1).flat());
  const given2 = givenPaths(tree.root, "working-directory", options.workingDirectory, options);
  const namedForAll = [...given2, ...config2?.workingDirectory ?? []];
  return new Map(
    entries.map((entry) => {
      const { name, dir, configEntry } = entry;
      const levels = [config2?.settings, configEntry?.settings, givenSettings(tree.root, dir, options)];
      const merged = mergeSettings(levels.filter((level) => !!level));
      const env = configEntry?.env ?? {};
      const destroy = isTeardown(merged, { ...process.env, ...env });
      const named5 = [...namedForAll, ...configEntry?.workingDirectory ?? []];
      const spec = {
        name,
        ...roleOf(tree, entry),
        root: tree.root,
        dir,
        path: tree.absolute(dir),
        discovered: generates(tree, entry) || !named5.some(({ value }) => value === dir),
        sharesFolder: sharing.has(entry),
        settings: { ...merged, lockTimeout: merged.lockTimeout ?? DEFAULT_LOCK_TIMEOUT, env, destroy },
        policy: { ...config2?.policy, ...configEntry?.policy },
        upgrade: mergeUpgrade(config2?.upgrade ?? {}, configEntry?.upgrade ?? {}),
        dependsOn: [],
        links: [],
        linkDoubts: [],
        watch: configEntry?.watch ?? []
      };
      return [entry, spec];
    })
  );
}

// src/environments/discovery/dependencies.ts
function configEdges(search, entries, config2) {
  const byName = new Map(entries.map((entry) => [entry.name, entry]));
  const byEntry = groupBy(entries, ({ configEntry }) => configEntry?.name);
  const configured = new Set(config2?.environments.map(({ name }) => name));
  const resolved = /* @__PURE__ */ new Map();
  function resolve17(name, place) {
    if (configured.has(name)) return byEntry.get(name) ?? [];
    const owner = ownerOf(byName, name) ?? byName.get(".");
    if (owner && (owner.name === name || generates(search.tree, owner))) return [owner];
    const wasThere = search.before.some((spec) => spec.name === name);
    namesNothing(search, unknownDependency(name, byName.keys()), wasThere, place);
    return [];
  }
  return ({ configEntry }) => (configEntry?.dependsOn ?? []).flatMap(({ value, line: line2 }) => {
    const place = { file: config2?.file, line: line2 };
    return cached(resolved, value, () => resolve17(value, place)).map((to) => ({ to, place }));
  });
}
function link(search, specs, config2) {
  const entries = [...specs.keys()];
  const edgesOf2 = configEdges(search, entries, config2);
  const edges = /* @__PURE__ */ new Map();
  for (const [entry, spec] of specs) {
    const own2 = edgesOf2(entry).filter(({ to }) => to !== entry);
    edges.set(entry, own2);
    spec.dependsOn = unique(own2.map(({ to }) => to.name));
  }
  const { order: order2, cycle } = dependencyOrder(entries, (entry) => edges.get(entry)?.map(({ to }) => to) ?? []);
  const [from2, next] = cycle ?? [];
  if (cycle && from2 && !search.lenient) {
    throw badInput(cycleMessage(cycle), edges.get(from2)?.find(({ to }) => to === next)?.place);
  }
  return order2;
}

// src/environments/discovery/inventory.ts
var MISNAMED = ["plangate.yaml", ".plangate.yml", ".plangate.yaml", ".github/plangate.yml"];
var DEFAULT_CONFIG = "plangate.yml";
var configPath = (root, options) => inRepository(root, options.config ?? DEFAULT_CONFIG, options);
async function readConfig(root, options, lenient = false) {
  const { config: config2 = DEFAULT_CONFIG } = options;
  const file = configPath(root, options);
  const path = resolve2(root, leavesRepository(file) ? config2 : file);
  if (isPipe(path)) throw badInput(`${code("config")} names a pipe. Save it to a file, and name that.`);
  const text3 = readTextIfAny(path);
  if (text3 !== void 0) return parseConfig(text3, file);
  if (lenient) return void 0;
  if (options.config) {
    throw badInput(`The ${code("config")} file ${code(config2)} does not exist. Is the repository checked out?`);
  }
  const misnamed = MISNAMED.find((name) => isFile(resolve2(root, name)));
  if (!misnamed) return void 0;
  throw badInput(`Rename this file to ${code(config2)}, or name it in ${code("config")}.`, { file: misnamed });
}
function isSelected(name, { environment }, parents) {
  const names2 = [name, ...parents];
  return environment.length === 0 || environment.some((pattern2) => names2.some((one) => matchesWildcard(pattern2, one)));
}
function answersTo(pattern2, { name, configEntry }, isGenerator2) {
  if (matchesWildcard(pattern2, name) || configEntry && matchesWildcard(pattern2, configEntry.name)) return true;
  const [fixed = "", ...rest] = pattern2.split("*");
  const couldBeRoot = fixed.startsWith(`${name}/`) || rest.length > 0 && `${name}/`.startsWith(fixed);
  return isGenerator2 && (couldBeRoot || name === ".");
}
async function discovered(search, config2) {
  const { roots, leftOut, included, called, hidden, templates } = discover(await search.tree.parsed());
  const excluded2 = excluder(config2?.workingDirectory ?? []);
  function tell(why, dirs) {
    const named5 = dirs.filter((dir) => !excluded2(dir)).map(code);
    if (named5.length === 0 || search.lenient) return;
    search.log.info(`Left out for ${why}: ${list(named5)}. To plan one, name it in ${code("working-directory")}.`);
  }
  tell("having no backend", leftOut);
  tell("being included by another unit", included);
  tell("being called as a module, with an empty backend block", called);
  tell("being a stack's template", templates);
  tell("lying in a hidden folder", hidden);
  search.hidden.push(...hidden.filter((dir) => !excluded2(dir)));
  return roots.filter((dir) => !excluded2(dir)).map(folderEntry);
}
async function chooseGiven(search, listed, patterns, files) {
  const listedDirs = new Set(listed.map(({ dir }) => dir));
  const listedFiles = new Set(listed.map(({ tfengineConfig }) => tfengineConfig));
  const dirs = new Set(await listedFolders(search, patterns, listedDirs));
  const configs = new Set(listedConfigs(search, files));
  const excluded2 = excluder(patterns);
  const added = [
    ...[...dirs].filter((dir) => !listedDirs.has(dir)).map(folderEntry),
    ...[...configs].filter((file) => !listedFiles.has(file)).map(tfengineEntry)
  ];
  const named5 = listed.filter(({ dir, tfengineConfig = "" }) => dirs.has(dir) || configs.has(tfengineConfig));
  return { all: [...listed, ...added.filter(({ dir }) => !excluded2(dir))], chosen: [...named5, ...added] };
}
function chooseWithin({ tree }, all2, within) {
  const chosen = all2.filter(({ dir }) => isWithin(within, dir));
  if (chosen.length > 0 || !tree.hasCode(within)) return { all: all2, chosen };
  const own2 = folderEntry(within);
  return { all: [...all2, own2], chosen: [own2] };
}
async function chooseFolders(search, config2, options) {
  const { root } = search.tree;
  const patterns = givenPaths(root, "working-directory", options.workingDirectory, options);
  const files = givenPaths(root, "tfengine-config", options.tfengineConfig, options);
  const listed = await configEntries(search, config2);
  let choice;
  if (inclusions(patterns).length + files.length > 0) choice = await chooseGiven(search, listed ?? [], patterns, files);
  else {
    const all2 = listed ?? await discovered(search, config2);
    const within = options.environment.length === 0 && options.within;
    choice = within ? chooseWithin(search, all2, within) : { all: all2, chosen: all2 };
    if (choice.chosen.length === 0) {
      const where = within && within !== "." ? `in ${code(within)}` : "in the repository";
      const wasThere = search.before.some(({ dir }) => isWithin(within || ".", dir));
      const fix = wasThere ? "" : ` Check the repository out first, or name a folder in ${code("working-directory")}.`;
      namesNothing(search, `No root module or Terragrunt unit was found ${where}.${fix}`, wasThere);
    }
  }
  const excluded2 = excluder(patterns);
  const chosen = choice.chosen.filter(({ dir }) => !excluded2(dir));
  if (chosen.length === 0 && choice.chosen.length > 0) {
    const wasThere = search.before.some(({ dir }) => !excluded2(dir) && !search.tree.hasCode(dir));
    namesNothing(search, `${code("working-directory")} excludes every environment.`, wasThere);
  }
  return { all: choice.all, chosen };
}
function chooseNames(search, { all: all2, chosen }, patterns) {
  if (patterns.length === 0) return chosen;
  return patterns.flatMap((pattern2) => {
    const found2 = chosen.filter((entry) => answersTo(pattern2, entry, generates(search.tree, entry)));
    if (found2.length > 0) return found2;
    const names2 = chosen.map(({ name }) => name);
    const known2 = names2.length > 0 ? ` There are ${list(names2.map(code), 10)}.` : "";
    const elsewhere = all2.some((entry) => answersTo(pattern2, entry, generates(search.tree, entry)));
    const hint = elsewhere ? ` It is outside ${code("working-directory")}.` : suggestion(pattern2, names2) || known2;
    const matchedBefore = (spec) => answersTo(pattern2, spec, configOf(spec) !== void 0) || spec.name.startsWith(`${pattern2}/`);
    const wasThere = !elsewhere && search.before.some(matchedBefore);
    namesNothing(search, `No environment is named ${code(pattern2)}.${wasThere ? "" : hint}`, wasThere);
    return [];
  });
}
async function takeInventory(tree, options, log, lenient = false, base) {
  const search = { tree, log, lenient, before: base?.all ?? [], hidden: [] };
  const config2 = await readConfig(tree.root, options, lenient);
  const choice = await chooseFolders(search, config2, options);
  checkDistinct(choice.all, config2);
  const chosen = new Set(chooseNames(search, choice, options.environment));
  const specs = specsOf(tree, choice.all, config2, options);
  const order2 = link(search, specs, config2);
  const specsFor = (entries) => entries.flatMap((entry) => specs.get(entry) ?? []);
  return {
    tree,
    config: config2,
    hidden: search.hidden,
    all: specsFor(order2),
    selected: specsFor(order2.filter((entry) => chosen.has(entry)))
  };
}

// src/system/globs.ts
import { isAbsolute as isAbsolute3, resolve as resolve3 } from "node:path";
async function filesMatching(pattern2, cwd) {
  if (isFile(resolve3(cwd, pattern2)) || isPipe(resolve3(cwd, pattern2))) return [pattern2];
  const { glob } = await import("./dist-DUHQJ6BN.js");
  return (await glob(pattern2, { cwd, absolute: isAbsolute3(pattern2), dot: true, ignore: ["**/.git/**", "**/.terraform/**"] })).sort(byText);
}

// src/tools/request.ts
import { join as join12 } from "node:path";

// src/tools/on-path.ts
import { accessSync, closeSync as closeSync2, constants, openSync as openSync2, readSync as readSync2, realpathSync as realpathSync3 } from "node:fs";
import { basename as basename3, delimiter, dirname as dirname2, isAbsolute as isAbsolute4, join as join9 } from "node:path";

// src/tools/platform.ts
var GO_NAMES = { win32: "windows", x64: "amd64", ia32: "386" };
var thisPlatform = () => ({
  os: GO_NAMES[process.platform] ?? process.platform,
  arch: GO_NAMES[process.arch] ?? process.arch
});
function runnableOn({ os, arch }) {
  const emulates = arch === "arm64" && (os === "darwin" || os === "windows");
  return (emulates ? [arch, "amd64"] : [arch]).map((build) => ({ os, arch: build }));
}
var executable = (name) => process.platform === "win32" ? `${name}.exe` : name;

// src/tools/on-path.ts
function canRun(path) {
  try {
    accessSync(path, constants.R_OK | constants.X_OK);
    return isFile(path);
  } catch {
    return false;
  }
}
function findOnPath(name) {
  return (process.env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute4(folder)).flatMap((folder) => [join9(folder, executable(`${name}-bin`)), join9(folder, executable(name))]).find(canRun);
}
function isScript(path) {
  const [descriptor, start] = [openSync2(path, "r"), Buffer.alloc(2)];
  readSync2(descriptor, start);
  closeSync2(descriptor);
  return start.toString() === "#!";
}
function mayBeShim(name, path) {
  const real = realpathSync3(path);
  const besideTenv = ["tenv", "tenv.exe"].some((tenv) => isFile(join9(dirname2(real), tenv)));
  return isScript(real) || !basename3(real).startsWith(name) || basename3(dirname2(path)) === "shims" || besideTenv;
}
var ANSWERS = {
  tofu: /^OpenTofu v(\d+\.\d+\.\d+(?:-[\w.]+)?)/m,
  terraform: /^Terraform v(\d+\.\d+\.\d+(?:-[\w.]+)?)/m,
  terragrunt: /^terragrunt version v?(\d+\.\d+\.\d+(?:-[\w.]+)?)/m,
  // Releases 0.3.1 and 0.4.0 print the version alone.
  tfengine: /^v(\d+\.\d+\.\d+)(?: \(built on|$)/m
};
var UNVERSIONED_TERRAGRUNT = "1.0.0-unversioned";
async function askVersion(name, path, cwd) {
  const argument = name === "tofu" || name === "terraform" ? "version" : "--version";
  const env = { CHECKPOINT_DISABLE: "1", TF_CLI_ARGS: void 0, TF_CLI_ARGS_version: void 0 };
  try {
    const { stdout, stderr } = await exec(path, [argument], { cwd, env });
    if (name === "terragrunt" && /^terragrunt version latest/m.test(stdout)) return UNVERSIONED_TERRAGRUNT;
    return ANSWERS[name].exec(`${stdout}
${stderr}`)?.[1];
  } catch (error) {
    if (error instanceof Failure) throw error;
    return void 0;
  }
}
var PathProbe = class {
  #versions = /* @__PURE__ */ new Map();
  /** Without the `folder` in which it will run, a shim is of no use. */
  async find(name, folder) {
    const path = findOnPath(name);
    if (!path) return void 0;
    const shim = mayBeShim(name, path);
    if (shim && !folder) return void 0;
    const cwd = shim ? folder : void 0;
    const version3 = await cached(
      this.#versions,
      [path, cwd].join("\0"),
      () => askVersion(name, path, cwd ?? scratchFolder("probe"))
    );
    return version3 ? { name, version: version3, path } : void 0;
  }
};

// src/source/configuration.ts
import { join as join10, resolve as resolve4 } from "node:path";

// node_modules/zod/v4/core/util.js
var util_exports = {};
__export(util_exports, {
  BIGINT_FORMAT_RANGES: () => BIGINT_FORMAT_RANGES,
  CONSTANT_CATCH: () => CONSTANT_CATCH,
  Class: () => Class,
  NUMBER_FORMAT_RANGES: () => NUMBER_FORMAT_RANGES,
  aborted: () => aborted,
  allowsEval: () => allowsEval,
  assert: () => assert,
  assertEqual: () => assertEqual,
  assertIs: () => assertIs,
  assertNever: () => assertNever,
  assertNotEqual: () => assertNotEqual,
  assignProp: () => assignProp,
  attachSchema: () => attachSchema,
  base64ToUint8Array: () => base64ToUint8Array,
  base64urlToUint8Array: () => base64urlToUint8Array,
  cached: () => cached2,
  captureStackTrace: () => captureStackTrace,
  cleanEnum: () => cleanEnum,
  cleanRegex: () => cleanRegex,
  clone: () => clone,
  cloneDef: () => cloneDef,
  codePointLength: () => codePointLength,
  constantCatch: () => constantCatch,
  createTransparentProxy: () => createTransparentProxy,
  defineLazy: () => defineLazy,
  defineLazyInternal: () => defineLazyInternal,
  derived: () => derived,
  esc: () => esc,
  escapeRegex: () => escapeRegex,
  explicitlyAborted: () => explicitlyAborted,
  extend: () => extend,
  finalizeIssue: () => finalizeIssue,
  floatSafeRemainder: () => floatSafeRemainder,
  getElementAtPath: () => getElementAtPath,
  getEnumValues: () => getEnumValues,
  getLengthableOrigin: () => getLengthableOrigin,
  getParsedType: () => getParsedType,
  getSizableOrigin: () => getSizableOrigin,
  hexToUint8Array: () => hexToUint8Array,
  hide: () => hide,
  installLazyProp: () => installLazyProp,
  isObject: () => isObject2,
  isPlainObject: () => isPlainObject,
  issue: () => issue,
  joinValues: () => joinValues,
  jsonStringifyReplacer: () => jsonStringifyReplacer,
  members: () => members,
  merge: () => merge,
  mergeDefs: () => mergeDefs,
  normalizeParams: () => normalizeParams,
  nullish: () => nullish,
  numKeys: () => numKeys,
  objectClone: () => objectClone,
  omit: () => omit,
  optionalKeys: () => optionalKeys,
  own: () => own,
  parsedType: () => parsedType,
  partial: () => partial,
  pick: () => pick,
  prefixIssues: () => prefixIssues,
  primitiveTypes: () => primitiveTypes,
  promiseAllObject: () => promiseAllObject,
  propertyKeyTypes: () => propertyKeyTypes,
  randomString: () => randomString,
  rawShape: () => rawShape,
  required: () => required,
  safeExtend: () => safeExtend,
  shallowClone: () => shallowClone,
  sizeCaps: () => sizeCaps,
  slugify: () => slugify,
  stringifyPrimitive: () => stringifyPrimitive,
  toZod: () => toZod,
  uint8ArrayToBase64: () => uint8ArrayToBase64,
  uint8ArrayToBase64url: () => uint8ArrayToBase64url,
  uint8ArrayToHex: () => uint8ArrayToHex,
  unwrapMessage: () => unwrapMessage
});
function assertEqual(val) {
  return val;
}
function assertNotEqual(val) {
  return val;
}
function toZod() {
  return (schema) => schema;
}
function assertIs(_arg) {
}
function assertNever(_x) {
  throw new Error("Unexpected value in exhaustive check");
}
function assert(_) {
}
function getEnumValues(entries) {
  const numericValues = Object.values(entries).filter((v) => typeof v === "number");
  const values = Object.entries(entries).filter(([k, _]) => numericValues.indexOf(+k) === -1).map(([_, v]) => v);
  return values;
}
function joinValues(array2, separator = "|") {
  return array2.map((val) => stringifyPrimitive(val)).join(separator);
}
function jsonStringifyReplacer(_, value) {
  if (typeof value === "bigint")
    return value.toString();
  return value;
}
var Cached = class {
  constructor(getter) {
    this._getter = getter;
    this._value = void 0;
  }
  get value() {
    const getter = this._getter;
    if (getter !== void 0) {
      this._value = getter();
      this._getter = void 0;
    }
    return this._value;
  }
};
function cached2(getter) {
  return new Cached(getter);
}
function nullish(input) {
  return input === null || input === void 0;
}
function cleanRegex(source) {
  const start = source.startsWith("^") ? 1 : 0;
  const end = source.endsWith("$") ? source.length - 1 : source.length;
  return source.slice(start, end);
}
function floatSafeRemainder(val, step3) {
  const ratio = val / step3;
  const roundedRatio = Math.round(ratio);
  const tolerance = 4 * Number.EPSILON * Math.max(Math.abs(ratio), 1);
  if (Math.abs(ratio - roundedRatio) < tolerance)
    return 0;
  return ratio - roundedRatio;
}
var EVALUATING = /* @__PURE__ */ Symbol("evaluating");
function defineLazy(object2, key, getter) {
  let value = void 0;
  Object.defineProperty(object2, key, {
    get() {
      if (value === EVALUATING) {
        return void 0;
      }
      if (value === void 0) {
        value = EVALUATING;
        value = getter();
      }
      return value;
    },
    set(v) {
      Object.defineProperty(object2, key, {
        value: v
        // configurable: true,
      });
    },
    configurable: true
  });
}
function objectClone(obj) {
  return Object.create(Object.getPrototypeOf(obj), Object.getOwnPropertyDescriptors(obj));
}
function assignProp(target, prop, value) {
  Object.defineProperty(target, prop, {
    value,
    writable: true,
    enumerable: true,
    configurable: true
  });
}
function rawShape(def) {
  const desc = Object.getOwnPropertyDescriptor(def, "shape");
  return desc?.get ? desc.get.raw : desc?.value;
}
function sourceShape(schema) {
  return rawShape(schema._zod.def) ?? schema._zod.def.shape;
}
function deferProp(target, key, getter) {
  Object.defineProperty(target, key, {
    get() {
      const value = getter();
      assignProp(this, key, value);
      return value;
    },
    enumerable: true,
    configurable: true
  });
}
function putProp(target, key, value) {
  if (key in target)
    assignProp(target, key, value);
  else
    target[key] = value;
}
function mirrorShape(target, source, keys, wrap) {
  const raw = sourceShape(source);
  for (const key of keys) {
    const desc = Object.getOwnPropertyDescriptor(raw, key);
    if (!desc.enumerable)
      continue;
    if (desc.get) {
      deferProp(target, key, () => {
        const value = source._zod.def.shape[key];
        return wrap ? wrap(value, key) : value;
      });
    } else
      putProp(target, key, wrap ? wrap(desc.value, key) : desc.value);
  }
}
function mirrorProps(target, source) {
  for (const key of Reflect.ownKeys(source)) {
    const desc = Object.getOwnPropertyDescriptor(source, key);
    if (!desc.enumerable)
      continue;
    if (desc.get)
      deferProp(target, key, () => source[key]);
    else
      putProp(target, key, desc.value);
  }
}
function mergeDefs(...defs) {
  const mergedDescriptors = {};
  for (const def of defs) {
    const descriptors = Object.getOwnPropertyDescriptors(def);
    Object.assign(mergedDescriptors, descriptors);
  }
  return Object.defineProperties({}, mergedDescriptors);
}
function cloneDef(schema) {
  return mergeDefs(schema._zod.def);
}
function getElementAtPath(obj, path) {
  if (!path)
    return obj;
  return path.reduce((acc, key) => acc?.[key], obj);
}
function promiseAllObject(promisesObj) {
  const keys = Object.keys(promisesObj);
  const promises = keys.map((key) => promisesObj[key]);
  return Promise.all(promises).then((results) => {
    const resolvedObj = {};
    for (let i = 0; i < keys.length; i++) {
      resolvedObj[keys[i]] = results[i];
    }
    return resolvedObj;
  });
}
function randomString(length = 10) {
  const chars = "abcdefghijklmnopqrstuvwxyz";
  let str = "";
  for (let i = 0; i < length; i++) {
    str += chars[Math.floor(Math.random() * chars.length)];
  }
  return str;
}
function esc(str) {
  return JSON.stringify(str);
}
function slugify(input) {
  return input.toLowerCase().trim().replace(/[^\w\s-]/g, "").replace(/[\s_-]+/g, "-").replace(/^-+|-+$/g, "");
}
var captureStackTrace = "captureStackTrace" in Error ? Error.captureStackTrace : (..._args) => {
};
function isObject2(data) {
  return typeof data === "object" && data !== null && !Array.isArray(data);
}
var allowsEval = /* @__PURE__ */ cached2(() => {
  if (globalConfig.jitless) {
    return false;
  }
  if (typeof navigator !== "undefined" && navigator?.userAgent?.includes("Cloudflare")) {
    return false;
  }
  try {
    const F = Function;
    new F("");
    return true;
  } catch (_) {
    return false;
  }
});
function isPlainObject(o) {
  if (isObject2(o) === false)
    return false;
  const ctor = o.constructor;
  if (ctor === void 0)
    return true;
  if (typeof ctor !== "function")
    return true;
  const prot = ctor.prototype;
  if (isObject2(prot) === false)
    return false;
  if (Object.prototype.hasOwnProperty.call(prot, "isPrototypeOf") === false) {
    return false;
  }
  return true;
}
function shallowClone(o) {
  if (isPlainObject(o))
    return { ...o };
  if (Array.isArray(o))
    return [...o];
  if (o instanceof Map)
    return new Map(o);
  if (o instanceof Set)
    return new Set(o);
  return o;
}
function numKeys(data) {
  let keyCount = 0;
  for (const key in data) {
    if (Object.prototype.hasOwnProperty.call(data, key)) {
      keyCount++;
    }
  }
  return keyCount;
}
var getParsedType = (data) => {
  const t = typeof data;
  switch (t) {
    case "undefined":
      return "undefined";
    case "string":
      return "string";
    case "number":
      return Number.isNaN(data) ? "nan" : "number";
    case "boolean":
      return "boolean";
    case "function":
      return "function";
    case "bigint":
      return "bigint";
    case "symbol":
      return "symbol";
    case "object":
      if (Array.isArray(data)) {
        return "array";
      }
      if (data === null) {
        return "null";
      }
      if (data.then && typeof data.then === "function" && data.catch && typeof data.catch === "function") {
        return "promise";
      }
      if (typeof Map !== "undefined" && data instanceof Map) {
        return "map";
      }
      if (typeof Set !== "undefined" && data instanceof Set) {
        return "set";
      }
      if (typeof Date !== "undefined" && data instanceof Date) {
        return "date";
      }
      if (typeof File !== "undefined" && data instanceof File) {
        return "file";
      }
      return "object";
    default:
      throw new Error(`Unknown data type: ${t}`);
  }
};
var propertyKeyTypes = /* @__PURE__ */ new Set(["string", "number", "symbol"]);
var primitiveTypes = /* @__PURE__ */ new Set([
  "string",
  "number",
  "bigint",
  "boolean",
  "symbol",
  "undefined"
]);
function escapeRegex(str) {
  return str.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
function clone(inst, def, params) {
  const cl = new inst._zod.constr(def ?? inst._zod.def);
  if (!def || params?.parent)
    cl._zod.parent = inst;
  return cl;
}
function normalizeParams(_params) {
  const params = _params;
  if (!params)
    return {};
  if (typeof params === "string")
    return { error: () => params };
  if (params?.message !== void 0) {
    if (params?.error !== void 0)
      throw new Error("Cannot specify both `message` and `error` params");
    params.error = params.message;
  }
  delete params.message;
  if (typeof params.error === "string")
    return { ...params, error: () => params.error };
  return params;
}
function createTransparentProxy(getter) {
  let target;
  return new Proxy({}, {
    get(_, prop, receiver) {
      target ?? (target = getter());
      return Reflect.get(target, prop, receiver);
    },
    set(_, prop, value, receiver) {
      target ?? (target = getter());
      return Reflect.set(target, prop, value, receiver);
    },
    has(_, prop) {
      target ?? (target = getter());
      return Reflect.has(target, prop);
    },
    deleteProperty(_, prop) {
      target ?? (target = getter());
      return Reflect.deleteProperty(target, prop);
    },
    ownKeys(_) {
      target ?? (target = getter());
      return Reflect.ownKeys(target);
    },
    getOwnPropertyDescriptor(_, prop) {
      target ?? (target = getter());
      return Reflect.getOwnPropertyDescriptor(target, prop);
    },
    defineProperty(_, prop, descriptor) {
      target ?? (target = getter());
      return Reflect.defineProperty(target, prop, descriptor);
    }
  });
}
function stringifyPrimitive(value) {
  if (typeof value === "bigint")
    return value.toString() + "n";
  if (typeof value === "string")
    return `"${value}"`;
  return `${value}`;
}
function optionalKeys(shape) {
  return Object.keys(shape).filter((k) => {
    return shape[k]._zod.optin !== void 0 && shape[k]._zod.optout === "optional";
  });
}
var NUMBER_FORMAT_RANGES = /* @__PURE__ */ (() => ({
  safeint: [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
  int32: [-2147483648, 2147483647],
  uint32: [0, 4294967295],
  float32: [-34028234663852886e22, 34028234663852886e22],
  float64: [-Number.MAX_VALUE, Number.MAX_VALUE]
}))();
var BIGINT_FORMAT_RANGES = {
  int64: [/* @__PURE__ */ BigInt("-9223372036854775808"), /* @__PURE__ */ BigInt("9223372036854775807")],
  uint64: [/* @__PURE__ */ BigInt(0), /* @__PURE__ */ BigInt("18446744073709551615")]
};
function pick(schema, mask) {
  const currDef = schema._zod.def;
  const checks = currDef.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    throw new Error(".pick() cannot be used on object schemas containing refinements");
  }
  const newShape = {};
  mirrorShape(newShape, schema, maskedKeys(schema, mask));
  return clone(schema, mergeDefs(currDef, { shape: newShape, checks: [] }));
}
function maskedKeys(schema, mask) {
  const raw = sourceShape(schema);
  const keys = [];
  for (const key of Reflect.ownKeys(mask)) {
    if (!Object.getOwnPropertyDescriptor(raw, key)?.enumerable) {
      throw new Error(`Unrecognized key: "${String(key)}"`);
    }
    if (mask[key])
      keys.push(key);
  }
  return keys;
}
function omit(schema, mask) {
  const currDef = schema._zod.def;
  const checks = currDef.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    throw new Error(".omit() cannot be used on object schemas containing refinements");
  }
  const omitted = new Set(maskedKeys(schema, mask));
  const newShape = {};
  mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)).filter((key) => !omitted.has(key)));
  return clone(schema, mergeDefs(currDef, { shape: newShape, checks: [] }));
}
function extend(schema, shape) {
  if (!isPlainObject(shape)) {
    throw new Error("Invalid input to extend: expected a plain object");
  }
  const checks = schema._zod.def.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    const existingShape = sourceShape(schema);
    for (const key of Reflect.ownKeys(shape)) {
      if (Object.getOwnPropertyDescriptor(existingShape, key) !== void 0) {
        throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.");
      }
    }
  }
  return clone(schema, mergeDefs(schema._zod.def, { shape: extended(schema, shape) }));
}
function extended(schema, shape) {
  const newShape = {};
  mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)));
  mirrorProps(newShape, shape);
  return newShape;
}
function safeExtend(schema, shape) {
  if (!isPlainObject(shape)) {
    throw new Error("Invalid input to safeExtend: expected a plain object");
  }
  return clone(schema, mergeDefs(schema._zod.def, { shape: extended(schema, shape) }));
}
function merge(a, b) {
  if (!b?._zod?.def) {
    throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");
  }
  if (a._zod.def.checks?.length) {
    throw new Error(".merge() cannot be used on object schemas containing refinements. Use .safeExtend() instead.");
  }
  const newShape = {};
  mirrorShape(newShape, a, Reflect.ownKeys(sourceShape(a)));
  mirrorShape(newShape, b, Reflect.ownKeys(sourceShape(b)));
  const def = mergeDefs(a._zod.def, {
    shape: newShape,
    get catchall() {
      return b._zod.def.catchall;
    },
    checks: b._zod.def.checks ?? []
  });
  return clone(a, def);
}
function partial(Class2, schema, mask, name = "partial") {
  const currDef = schema._zod.def;
  const checks = currDef.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    throw new Error(`.${name}() cannot be used on object schemas containing refinements`);
  }
  const selected = mask ? new Set(maskedKeys(schema, mask)) : void 0;
  const newShape = {};
  mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)), Class2 && ((value, key) => selected && !selected.has(key) ? value : new Class2({ type: "optional", innerType: value })));
  return clone(schema, mergeDefs(schema._zod.def, { shape: newShape, checks: [] }));
}
function required(Class2, schema, mask) {
  const selected = mask ? new Set(maskedKeys(schema, mask)) : void 0;
  const newShape = {};
  mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)), (value, key) => (
    // overwrite with non-optional
    selected && !selected.has(key) ? value : new Class2({ type: "nonoptional", innerType: value })
  ));
  return clone(schema, mergeDefs(schema._zod.def, { shape: newShape }));
}
function aborted(x, startIndex = 0) {
  if (x.aborted === true)
    return true;
  for (let i = startIndex; i < x.issues.length; i++) {
    if (x.issues[i]?.continue !== true) {
      return true;
    }
  }
  return false;
}
function explicitlyAborted(x, startIndex = 0) {
  if (x.aborted === true)
    return true;
  for (let i = startIndex; i < x.issues.length; i++) {
    if (x.issues[i]?.continue === false) {
      return true;
    }
  }
  return false;
}
function prefixIssues(path, issues) {
  return issues.map((iss) => {
    var _a2;
    (_a2 = iss).path ?? (_a2.path = []);
    iss.path.unshift(path);
    return iss;
  });
}
function unwrapMessage(message) {
  return typeof message === "string" ? message : message?.message;
}
function sizeCaps(defChecks) {
  const caps = [];
  for (const ch of defChecks ?? []) {
    const d = ch._zod.def;
    if (!/_(length|size)$|_equals$/.test(d.check))
      break;
    const max = d.maximum ?? d.length ?? d.size;
    if (max >= 0)
      caps.push([max, ch]);
  }
  return caps;
}
function attachSchema(issues, start, inst) {
  var _a2;
  for (let i = start; i < issues.length; i++) {
    (_a2 = issues[i]).schema ?? (_a2.schema = inst);
  }
}
function finalizeIssue(iss, ctx, config2) {
  var _a2;
  const traits = iss.inst?._zod?.traits;
  if (traits?.has("$ZodType")) {
    if (traits.has("$ZodCheck"))
      (_a2 = iss).schema ?? (_a2.schema = iss.inst);
    else
      iss.schema = iss.inst;
  }
  const schemaError = iss.schema !== iss.inst ? iss.schema?._zod.def?.error : void 0;
  const message = iss.message ? iss.message : unwrapMessage(iss.inst?._zod.def?.error?.(iss)) ?? unwrapMessage(schemaError?.(iss)) ?? unwrapMessage(ctx?.error?.(iss)) ?? unwrapMessage(config2.customError?.(iss)) ?? unwrapMessage(config2.localeError?.(iss)) ?? "Invalid input";
  const full = {};
  for (const k of Object.keys(iss)) {
    if (k === "inst" || k === "schema" || k === "continue" || k === "input" || k === "__proto__")
      continue;
    full[k] = iss[k];
  }
  full.path ?? (full.path = []);
  full.message = message;
  if (ctx?.reportInput) {
    full.input = iss.input;
  }
  return full;
}
function getSizableOrigin(input) {
  if (input instanceof Set)
    return "set";
  if (input instanceof Map)
    return "map";
  if (input instanceof File)
    return "file";
  return "unknown";
}
var highSurrogate = /[\uD800-\uDBFF]/;
function codePointLength(str) {
  const units = str.length;
  if (!highSurrogate.test(str))
    return units;
  let count4 = units;
  for (let i = 0; i < units - 1; i++) {
    if ((str.charCodeAt(i) & 64512) === 55296 && (str.charCodeAt(i + 1) & 64512) === 56320) {
      count4--;
      i++;
    }
  }
  return count4;
}
function getLengthableOrigin(input) {
  if (Array.isArray(input))
    return "array";
  if (typeof input === "string")
    return "string";
  return "unknown";
}
function parsedType(data) {
  const t = typeof data;
  switch (t) {
    case "number": {
      return Number.isNaN(data) ? "nan" : "number";
    }
    case "object": {
      if (data === null) {
        return "null";
      }
      if (Array.isArray(data)) {
        return "array";
      }
      const obj = data;
      if (obj && Object.getPrototypeOf(obj) !== Object.prototype && "constructor" in obj && obj.constructor) {
        return obj.constructor.name;
      }
    }
  }
  return t;
}
function issue(...args) {
  const [iss, input, inst] = args;
  if (typeof iss === "string") {
    return {
      message: iss,
      code: "custom",
      input,
      inst
    };
  }
  return { ...iss };
}
function cleanEnum(obj) {
  return Object.entries(obj).filter(([k, _]) => {
    return Number.isNaN(Number.parseInt(k, 10));
  }).map((el) => el[1]);
}
function base64ToUint8Array(base64) {
  const binaryString = atob(base64);
  const bytes = new Uint8Array(binaryString.length);
  for (let i = 0; i < binaryString.length; i++) {
    bytes[i] = binaryString.charCodeAt(i);
  }
  return bytes;
}
function uint8ArrayToBase64(bytes) {
  let binaryString = "";
  for (let i = 0; i < bytes.length; i++) {
    binaryString += String.fromCharCode(bytes[i]);
  }
  return btoa(binaryString);
}
function base64urlToUint8Array(base64url) {
  const base64 = base64url.replace(/-/g, "+").replace(/_/g, "/");
  const padding = "=".repeat((4 - base64.length % 4) % 4);
  return base64ToUint8Array(base64 + padding);
}
function uint8ArrayToBase64url(bytes) {
  return uint8ArrayToBase64(bytes).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}
function hexToUint8Array(hex) {
  const cleanHex = hex.replace(/^0x/, "");
  if (cleanHex.length % 2 !== 0) {
    throw new Error("Invalid hex string length");
  }
  const bytes = new Uint8Array(cleanHex.length / 2);
  for (let i = 0; i < cleanHex.length; i += 2) {
    bytes[i / 2] = Number.parseInt(cleanHex.slice(i, i + 2), 16);
  }
  return bytes;
}
function uint8ArrayToHex(bytes) {
  return Array.from(bytes).map((b) => b.toString(16).padStart(2, "0")).join("");
}
var Class = class {
  constructor(..._args) {
  }
};
function members(proto, table) {
  for (const key in table) {
    const desc = Object.getOwnPropertyDescriptor(table, key);
    if (desc.get)
      Object.defineProperty(proto, key, { ...desc, enumerable: false });
    else
      defineBound(proto, key, desc.value);
  }
}
function own(inst, key, value, enumerable = true) {
  Object.defineProperty(inst, key, { configurable: true, writable: true, enumerable, value });
  return value;
}
function hide(inst, key, value) {
  return own(inst, key, value, false);
}
// @__NO_SIDE_EFFECTS__
function derived(computes, table) {
  for (const key in computes) {
    const compute = computes[key];
    Object.defineProperty(table, key, {
      configurable: true,
      enumerable: true,
      get() {
        return own(this, key, compute(this));
      },
      set(value) {
        own(this, key, value);
      }
    });
  }
  return table;
}
function defineBound(proto, key, fn) {
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      return this == null ? fn : own(this, key, fn.bind(this));
    },
    set(value) {
      own(this, key, value);
    }
  });
}
function claim(inst, sentinel) {
  const proto = Object.getPrototypeOf(inst);
  return sentinel in proto ? void 0 : proto;
}
var installing;
var broke = false;
var breaker = {
  configurable: true,
  get() {
    broke = true;
    return void 0;
  }
};
function defineLazyInternal(inst, key, compute) {
  const proto = Object.getPrototypeOf(inst._zod);
  if (key in proto && installing !== inst._zod) {
    installing = void 0;
    return;
  }
  installing = inst._zod;
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      Object.defineProperty(this, key, breaker);
      const outer = broke;
      broke = false;
      try {
        const value = compute(this);
        if (broke)
          delete this[key];
        else
          Object.defineProperty(this, key, { configurable: true, writable: true, value });
        broke = broke || outer;
        return value;
      } catch (err) {
        delete this[key];
        broke = broke || outer;
        throw err;
      }
    },
    set(value) {
      Object.defineProperty(this, key, { configurable: true, writable: true, value });
    }
  });
}
function installLazyProp(inst, key, make, enumerable) {
  const proto = claim(inst, key);
  if (!proto)
    return;
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      const desc = { configurable: true, writable: true, enumerable, value: void 0 };
      Object.defineProperty(this, key, desc);
      desc.value = make(this);
      Object.defineProperty(this, key, desc);
      return desc.value;
    },
    set(value) {
      Object.defineProperty(this, key, { configurable: true, writable: true, enumerable, value });
    }
  });
}
var CONSTANT_CATCH = "~constantCatch";
function constantCatch(value) {
  const fn = () => value;
  fn[CONSTANT_CATCH] = true;
  return fn;
}

// node_modules/zod/v4/core/core.js
var _a;
var _zodDesc = { value: void 0, enumerable: false };
var _E = "captureStackTrace" in Error ? Error : null;
function newError(Definition) {
  const E = _E;
  if (E) {
    const saved = E.stackTraceLimit;
    if (typeof saved === "number") {
      try {
        E.stackTraceLimit = 0;
      } catch {
        _E = null;
        return new Definition();
      }
      try {
        return new Definition();
      } finally {
        E.stackTraceLimit = saved;
      }
    }
  }
  return new Definition();
}
// @__NO_SIDE_EFFECTS__
function $constructor(name, initializer2, proto, params) {
  const zodProto = {};
  function Internals(def) {
    this.def = def;
    this.constr = _;
    this.traits = /* @__PURE__ */ new Set();
  }
  Internals.prototype = zodProto;
  const protoMembers = proto;
  const initialized = protoMembers && /* @__PURE__ */ new WeakSet();
  function init(inst, def) {
    if (!inst._zod) {
      _zodDesc.value = new Internals(def);
      try {
        Object.defineProperty(inst, "_zod", _zodDesc);
      } finally {
        _zodDesc.value = void 0;
      }
    } else if (inst._zod.traits.has(name)) {
      return;
    }
    inst._zod.traits.add(name);
    initializer2(inst, def);
    if (initialized) {
      const own2 = Object.getPrototypeOf(inst);
      const ctorProto = inst._zod.constr.prototype;
      let up = own2;
      while (up && up !== ctorProto)
        up = Object.getPrototypeOf(up);
      const target = up ?? own2;
      if (!initialized.has(target)) {
        initialized.add(target);
        members(target, protoMembers);
      }
    }
    const proto2 = _.prototype;
    for (const k in proto2) {
      if (!Object.prototype.hasOwnProperty.call(proto2, k))
        continue;
      if (!(k in inst)) {
        inst[k] = proto2[k].bind(inst);
      }
    }
  }
  const Parent = params?.Parent ?? Object;
  class Definition extends Parent {
  }
  Object.defineProperty(Definition, "name", { value: name });
  function _(def) {
    const inst = params?.Parent ? newError(Definition) : this;
    init(inst, def);
    const deferred2 = inst._zod.deferred;
    if (deferred2) {
      for (const fn of deferred2) {
        fn();
      }
      inst._zod.deferred = void 0;
    }
    const pp = globalThis.__zod_globalConfig?.postProcessor;
    if (pp)
      pp(inst);
    return inst;
  }
  Object.defineProperty(_, "init", { value: init });
  Object.defineProperty(_, Symbol.hasInstance, {
    value: (inst) => {
      if (params?.Parent && inst instanceof params.Parent)
        return true;
      return inst?._zod?.traits?.has(name);
    }
  });
  Object.defineProperty(_, "name", { value: name });
  return _;
}
var $ZodAsyncError = class extends Error {
  constructor() {
    super(`Encountered Promise during synchronous parse. Use .parseAsync() instead.`);
  }
};
var $ZodEncodeError = class extends Error {
  constructor(name) {
    super(`Encountered unidirectional transform during encode: ${name}`);
    this.name = "ZodEncodeError";
  }
};
(_a = globalThis).__zod_globalConfig ?? (_a.__zod_globalConfig = {});
var globalConfig = globalThis.__zod_globalConfig;
function config(newConfig) {
  if (newConfig)
    Object.assign(globalConfig, newConfig);
  return globalConfig;
}

// node_modules/zod/v4/core/errors.js
function _getMessage() {
  const internals = this._zod;
  internals.message ?? (internals.message = JSON.stringify(internals.def, jsonStringifyReplacer, 2));
  return internals.message;
}
function _setMessage(value) {
  this._zod.message = value;
}
var _messageDesc = {
  get: _getMessage,
  set: _setMessage,
  enumerable: true,
  configurable: true
};
var _issuesDesc = { value: void 0, enumerable: false };
var _installedToString = /* @__PURE__ */ new WeakSet([Object.prototype, Error.prototype]);
var initializer = (inst, def) => {
  inst.name = "$ZodError";
  _issuesDesc.value = def;
  Object.defineProperty(inst, "issues", _issuesDesc);
  _issuesDesc.value = void 0;
  Object.defineProperty(inst, "message", _messageDesc);
  const proto = Object.getPrototypeOf(inst);
  if (!_installedToString.has(proto)) {
    _installedToString.add(proto);
    Object.defineProperty(proto, "toString", {
      configurable: true,
      enumerable: false,
      get() {
        const value = () => this.message;
        Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
        return value;
      },
      set(value) {
        Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
      }
    });
  }
};
var $ZodError = $constructor("$ZodError", initializer);
var $ZodRealError = $constructor("$ZodError", initializer, void 0, {
  Parent: Error
});

// node_modules/zod/v4/core/parse.js
var _parse = (_Err) => {
  const fn = (schema, value, _ctx, _params) => {
    const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
    const result = schema._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise) {
      throw new $ZodAsyncError();
    }
    if (result.issues.length) {
      const e = new (_params?.Err ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
      captureStackTrace(e, _params?.callee ?? fn);
      throw e;
    }
    return result.value;
  };
  return fn;
};
var parse = /* @__PURE__ */ _parse($ZodRealError);
var _parseAsync = (_Err) => {
  const fn = async (schema, value, _ctx, params) => {
    const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
    let result = schema._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise)
      result = await result;
    if (result.issues.length) {
      const e = new (params?.Err ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
      captureStackTrace(e, params?.callee ?? fn);
      throw e;
    }
    return result.value;
  };
  return fn;
};
var parseAsync = /* @__PURE__ */ _parseAsync($ZodRealError);
var _safeParse = (_Err) => (schema, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
  const result = schema._zod.run({ value, issues: [] }, ctx);
  if (result instanceof Promise) {
    throw new $ZodAsyncError();
  }
  return result.issues.length ? failure2(_Err, result.issues, ctx) : { success: true, data: result.value };
};
var safeParse = /* @__PURE__ */ _safeParse($ZodRealError);
function failure2(Err, issues, ctx) {
  let error;
  return {
    success: false,
    get error() {
      if (!error) {
        error = new Err(issues.map((iss) => finalizeIssue(iss, ctx, config())));
        issues = void 0;
        ctx = void 0;
      }
      return error;
    },
    set error(e) {
      error = e;
      issues = void 0;
      ctx = void 0;
    }
  };
}
var _safeParseAsync = (_Err) => async (schema, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
  let result = schema._zod.run({ value, issues: [] }, ctx);
  if (result instanceof Promise)
    result = await result;
  return result.issues.length ? failure2(_Err, result.issues, ctx) : { success: true, data: result.value };
};
var safeParseAsync = /* @__PURE__ */ _safeParseAsync($ZodRealError);

// node_modules/zod/v4/core/regexes.js
var anyString = /^[\s\S]{0,}$/;
var number = /^-?\d+(?:\.\d+)?$/;
var boolean = /^(?:true|false)$/i;

// node_modules/zod/v4/core/versions.js
var version2 = {
  major: 4,
  minor: 6,
  patch: 7
};

// node_modules/zod/v4/core/schemas.js
var $ZodType = /* @__PURE__ */ $constructor("$ZodType", (inst, def) => {
  var _a2;
  inst ?? (inst = {});
  inst._zod.def = def;
  inst._zod.bag = inst._zod.bag || {};
  inst._zod.version = version2;
  const defChecks = inst._zod.def.checks;
  const checks = inst._zod.traits.has("$ZodCheck") ? [inst, ...defChecks ?? []] : defChecks?.length ? [...defChecks] : [];
  for (const ch of checks) {
    for (const fn of ch._zod.onattach) {
      fn(inst);
    }
  }
  if (checks.length === 0) {
    (_a2 = inst._zod).deferred ?? (_a2.deferred = []);
    inst._zod.deferred?.push(() => {
      inst._zod.run = inst._zod.parse;
    });
  } else {
    const runChecks = (payload, checks2, ctx) => {
      if (payload.memo)
        return payload;
      let isAborted = aborted(payload);
      let asyncResult;
      for (const ch of checks2) {
        if (ch._zod.def.when) {
          if (explicitlyAborted(payload))
            continue;
          const shouldRun = ch._zod.def.when(payload);
          if (!shouldRun)
            continue;
        } else if (isAborted) {
          continue;
        }
        const currLen = payload.issues.length;
        const _ = ch._zod.check(payload);
        if (_ instanceof Promise && ctx?.async === false) {
          throw new $ZodAsyncError();
        }
        if (asyncResult || _ instanceof Promise) {
          asyncResult = (asyncResult ?? Promise.resolve()).then(async () => {
            await _;
            const nextLen = payload.issues.length;
            if (nextLen === currLen)
              return;
            attachSchema(payload.issues, currLen, inst);
            if (!isAborted)
              isAborted = aborted(payload, currLen);
          });
        } else {
          const nextLen = payload.issues.length;
          if (nextLen === currLen)
            continue;
          attachSchema(payload.issues, currLen, inst);
          if (!isAborted)
            isAborted = aborted(payload, currLen);
        }
      }
      if (asyncResult) {
        return asyncResult.then(() => {
          return payload;
        });
      }
      return payload;
    };
    const handleCanaryResult = (canary, payload, ctx) => {
      if (aborted(canary)) {
        canary.aborted = true;
        return canary;
      }
      const checkResult = runChecks(payload, checks, ctx);
      if (checkResult instanceof Promise) {
        if (ctx.async === false)
          throw new $ZodAsyncError();
        return checkResult.then((checkResult2) => inst._zod.parse(checkResult2, ctx));
      }
      return inst._zod.parse(checkResult, ctx);
    };
    inst._zod.run = (payload, ctx) => {
      if (ctx.skipChecks) {
        return inst._zod.parse(payload, ctx);
      }
      if (ctx.direction === "backward") {
        const canary = inst._zod.parse({ value: payload.value, issues: [] }, { ...ctx, skipChecks: true });
        if (canary instanceof Promise) {
          return canary.then((canary2) => {
            return handleCanaryResult(canary2, payload, ctx);
          });
        }
        return handleCanaryResult(canary, payload, ctx);
      }
      const result = inst._zod.parse(payload, ctx);
      if (result instanceof Promise) {
        if (ctx.async === false)
          throw new $ZodAsyncError();
        return result.then((result2) => runChecks(result2, checks, ctx));
      }
      return runChecks(result, checks, ctx);
    };
  }
}, {
  // Wrappers extend this by installing a richer factory over it; reading it eagerly would defeat the laziness.
  get "~standard"() {
    return hide(this, "~standard", standardProps(this));
  },
  set "~standard"(value) {
    own(this, "~standard", value);
  }
});
var toStandardResult = (r3, ctx) => r3.issues.length ? { issues: r3.issues.map((iss) => finalizeIssue(iss, ctx, config())) } : { value: r3.value };
async function validateAsync(inst, value) {
  const ctx = { async: true };
  return toStandardResult(await inst._zod.run({ value, issues: [] }, ctx), ctx);
}
function standardProps(inst) {
  return {
    validate: (value) => {
      const ctx = { async: false };
      try {
        const r3 = inst._zod.run({ value, issues: [] }, ctx);
        if (!(r3 instanceof Promise))
          return toStandardResult(r3, ctx);
      } catch (_) {
      }
      return validateAsync(inst, value);
    },
    vendor: "zod",
    version: 1
  };
}
var $ZodString = /* @__PURE__ */ $constructor("$ZodString", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = def.pattern ?? anyString;
  inst._zod.parse = (payload, _) => {
    if (def.coerce)
      try {
        payload.value = String(payload.value);
      } catch (_2) {
      }
    if (typeof payload.value === "string")
      return payload;
    payload.issues.push({
      expected: "string",
      code: "invalid_type",
      input: payload.value,
      inst
    });
    return payload;
  };
});
var $ZodNumber = /* @__PURE__ */ $constructor("$ZodNumber", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = number;
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce)
      try {
        payload.value = Number(payload.value);
      } catch (_) {
      }
    const input = payload.value;
    if (typeof input === "number" && !Number.isNaN(input) && Number.isFinite(input)) {
      return payload;
    }
    const received = typeof input === "number" ? Number.isNaN(input) ? "NaN" : !Number.isFinite(input) ? String(input) : void 0 : void 0;
    payload.issues.push({
      expected: "number",
      code: "invalid_type",
      input,
      inst,
      ...received ? { received } : {}
    });
    return payload;
  };
});
var $ZodBoolean = /* @__PURE__ */ $constructor("$ZodBoolean", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = boolean;
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce)
      try {
        payload.value = Boolean(payload.value);
      } catch (_) {
      }
    const input = payload.value;
    if (typeof input === "boolean")
      return payload;
    payload.issues.push({
      expected: "boolean",
      code: "invalid_type",
      input,
      inst
    });
    return payload;
  };
});
var $ZodUnknown = /* @__PURE__ */ $constructor("$ZodUnknown", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.parse = (payload) => payload;
});
function capSize(inst, size) {
  const caps = sizeCaps(inst._zod.def.checks);
  if (!caps.length)
    return;
  const cap = Math.min(...caps.map((c) => c[0]));
  const parse2 = inst._zod.parse;
  inst._zod.parse = (payload, ctx) => {
    const n = size(payload.value);
    if (n > cap && !ctx?.skipChecks && ctx?.direction !== "backward") {
      for (const [max, ch] of sizeCaps(inst._zod.def.checks)) {
        if (n > max && ch._zod.def.when(payload)) {
          const start = payload.issues.length;
          ch._zod.check(payload);
          payload.issues[start].continue = false;
          attachSchema(payload.issues, start, inst);
          return payload;
        }
      }
    }
    return parse2(payload, ctx);
  };
}
var arraySize = (input) => Array.isArray(input) ? input.length : -1;
function handleArrayResult(result, final, index) {
  if (result.issues.length) {
    final.issues.push(...prefixIssues(index, result.issues));
  }
  final.value[index] = result.value;
}
var $ZodArray = /* @__PURE__ */ $constructor("$ZodArray", (inst, def) => {
  $ZodType.init(inst, def);
  const memo = globalConfig.memoizer;
  memo?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    if (!Array.isArray(input)) {
      payload.issues.push({
        expected: "array",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    payload.value = memo ? memo.alloc(inst, payload, Array(input.length), ctx) : Array(input.length);
    const proms = [];
    const abortEarly = ctx?.abortEarly;
    for (let i = 0; i < input.length; i++) {
      const item = input[i];
      const result = def.element._zod.run({
        value: item,
        issues: []
      }, ctx);
      if (result instanceof Promise) {
        proms.push(result.then((result2) => handleArrayResult(result2, payload, i)));
      } else {
        handleArrayResult(result, payload, i);
        if (abortEarly && result.issues.length !== 0 && aborted(result))
          break;
      }
    }
    if (proms.length) {
      return Promise.all(proms).then(() => payload);
    }
    return payload;
  };
  capSize(inst, arraySize);
});
function handlePropertyResult(result, final, key, input, optin, optout) {
  const isPresent = key in input;
  const isOptionalOut = optout === "optional";
  if (!isPresent && isOptionalOut && optin === "optional") {
    return;
  }
  if (result.issues.length) {
    if (optin !== void 0 && isOptionalOut && !isPresent) {
      return;
    }
    final.issues.push(...prefixIssues(key, result.issues));
  }
  if (!isPresent && optin === void 0) {
    if (!result.issues.length) {
      final.issues.push({
        code: "invalid_type",
        expected: "nonoptional",
        input: void 0,
        path: [key]
      });
    }
    return;
  }
  if (result.value === void 0) {
    if (isPresent || optin === "defaulted" && !isOptionalOut) {
      final.value[key] = void 0;
    }
  } else {
    final.value[key] = result.value;
  }
}
var NO_SYMBOL_KEYS = [];
function normalizeDef(def) {
  const keys = Object.keys(def.shape);
  const ownSymbols = Object.getOwnPropertySymbols(def.shape);
  const symbolKeys = ownSymbols.length ? ownSymbols : NO_SYMBOL_KEYS;
  const allKeys = symbolKeys.length ? [...keys, ...symbolKeys] : keys;
  for (const k of allKeys) {
    if (!def.shape?.[k]?._zod?.traits?.has("$ZodType")) {
      throw new Error(`Invalid element at key "${String(k)}": expected a Zod schema`);
    }
  }
  const okeys = optionalKeys(def.shape);
  return {
    ...def,
    allKeys,
    symbolKeys,
    // string-only: handleCatchall matches it against `for...in`, which never yields a symbol
    keySet: new Set(keys),
    numKeys: keys.length,
    optionalKeys: new Set(okeys)
  };
}
function handleCatchall(proms, input, payload, ctx, def, inst, abortEarly) {
  const unrecognized = [];
  const keySet = def.keySet;
  const _catchall = def.catchall._zod;
  const t = _catchall.def.type;
  const optin = _catchall.optin;
  const optout = _catchall.optout;
  let seen = 0;
  for (const key in input) {
    if (abortEarly && payload.issues.length !== seen) {
      if (aborted(payload, seen))
        break;
      seen = payload.issues.length;
    }
    if (keySet.has(key))
      continue;
    if (key === "__proto__") {
      if (t === "never")
        unrecognized.push(key);
      continue;
    }
    if (t === "never") {
      unrecognized.push(key);
      continue;
    }
    const r3 = _catchall.run({ value: input[key], issues: [] }, ctx);
    if (r3 instanceof Promise) {
      proms.push(r3.then((r4) => handlePropertyResult(r4, payload, key, input, optin, optout)));
    } else {
      handlePropertyResult(r3, payload, key, input, optin, optout);
    }
  }
  if (unrecognized.length) {
    payload.issues.push({
      code: "unrecognized_keys",
      keys: unrecognized,
      input,
      inst,
      // Describes the shape of the input, not the validity of the parsed value, so it never aborts. The parse still fails; the schema's own checks just get to run first, and an enclosing intersection can reconcile the key against a sibling operand.
      continue: true
    });
  }
  if (!proms.length)
    return payload;
  return Promise.all(proms).then(() => {
    return payload;
  });
}
var $ZodObject = /* @__PURE__ */ $constructor("$ZodObject", (inst, def) => {
  $ZodType.init(inst, def);
  const desc = Object.getOwnPropertyDescriptor(def, "shape");
  const sh = desc?.get ? desc.get.raw : def.shape ?? {};
  if (sh) {
    const get = () => {
      const newSh = { ...sh };
      Object.defineProperty(def, "shape", { value: newSh });
      get.raw = newSh;
      return newSh;
    };
    get.raw = sh;
    Object.defineProperty(def, "shape", { get });
  }
  const _normalized = cached2(() => normalizeDef(def));
  defineLazyInternal(inst, "propValues", (zod) => {
    const shape = zod.def.shape;
    const propValues = {};
    for (const key in shape) {
      const field = shape[key]._zod;
      if (field.values) {
        if (!Object.prototype.hasOwnProperty.call(propValues, key)) {
          assignProp(propValues, key, /* @__PURE__ */ new Set());
        }
        for (const v of field.values)
          propValues[key].add(v);
        if (field.optin !== void 0)
          propValues[key].add(void 0);
      }
    }
    return propValues;
  });
  const isObject3 = isObject2;
  const catchall = def.catchall;
  let value;
  const memo = globalConfig.memoizer;
  memo?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    value ?? (value = _normalized.value);
    const input = payload.value;
    if (!isObject3(input)) {
      payload.issues.push({
        expected: "object",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
    const proms = [];
    const shape = value.shape;
    const abortEarly = ctx?.abortEarly;
    let seen = payload.issues.length;
    for (const key of value.allKeys) {
      if (abortEarly && payload.issues.length !== seen) {
        if (aborted(payload, seen))
          break;
        seen = payload.issues.length;
      }
      if (key === "__proto__")
        continue;
      const el = shape[key];
      const optin = el._zod.optin;
      const optout = el._zod.optout;
      const r3 = el._zod.run({ value: input[key], issues: [] }, ctx);
      if (r3 instanceof Promise) {
        proms.push(r3.then((r4) => handlePropertyResult(r4, payload, key, input, optin, optout)));
      } else {
        handlePropertyResult(r3, payload, key, input, optin, optout);
      }
    }
    if (!catchall) {
      return proms.length ? Promise.all(proms).then(() => payload) : payload;
    }
    return handleCatchall(proms, input, payload, ctx, _normalized.value, inst, abortEarly === true);
  };
});
function handleUnionResults(results, final, inst, ctx) {
  for (const result of results) {
    if (result.issues.length === 0) {
      final.value = result.value;
      return final;
    }
  }
  const nonaborted = results.filter((r3) => !aborted(r3));
  if (nonaborted.length === 1) {
    final.value = nonaborted[0].value;
    return nonaborted[0];
  }
  final.issues.push({
    code: "invalid_union",
    input: final.value,
    inst,
    errors: results.map((result) => result.issues.map((iss) => finalizeIssue(iss, ctx, config())))
  });
  return final;
}
var $ZodUnion = /* @__PURE__ */ $constructor("$ZodUnion", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.options.some((o) => o._zod.optin === "defaulted") ? "defaulted" : zod.def.options.some((o) => o._zod.optin !== void 0) ? "optional" : void 0);
  defineLazyInternal(inst, "optout", (zod) => zod.def.options.some((o) => o._zod.optout === "optional") ? "optional" : void 0);
  defineLazyInternal(inst, "values", (zod) => {
    if (zod.def.options.every((o) => o._zod.values)) {
      return new Set(zod.def.options.flatMap((option) => Array.from(option._zod.values)));
    }
    return void 0;
  });
  defineLazyInternal(inst, "pattern", (zod) => {
    if (zod.def.options.every((o) => o._zod.pattern)) {
      const patterns = zod.def.options.map((o) => o._zod.pattern);
      return new RegExp(`^(${patterns.map((p) => cleanRegex(p.source)).join("|")})$`);
    }
    return void 0;
  });
  const first2 = def.options.length === 1 ? def.options[0]._zod.run : null;
  inst._zod.parse = (payload, ctx) => {
    if (first2) {
      return first2(payload, ctx);
    }
    let async = false;
    const results = [];
    for (const option of def.options) {
      const result = option._zod.run({
        value: payload.value,
        issues: []
      }, ctx);
      if (result instanceof Promise) {
        results.push(result);
        async = true;
      } else {
        if (result.issues.length === 0)
          return result;
        results.push(result);
      }
    }
    if (!async)
      return handleUnionResults(results, payload, inst, ctx);
    return Promise.all(results).then((results2) => {
      return handleUnionResults(results2, payload, inst, ctx);
    });
  };
});
var $ZodTuple = /* @__PURE__ */ $constructor("$ZodTuple", (inst, def) => {
  $ZodType.init(inst, def);
  const items2 = def.items;
  const memo = globalConfig.memoizer;
  memo?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    if (!Array.isArray(input)) {
      payload.issues.push({
        input,
        inst,
        expected: "tuple",
        code: "invalid_type"
      });
      return payload;
    }
    payload.value = memo ? memo.alloc(inst, payload, [], ctx) : [];
    const proms = [];
    const optinStart = getTupleOptStart(items2, "optin");
    const optoutStart = getTupleOptStart(items2, "optout");
    if (!def.rest) {
      if (input.length < optinStart) {
        payload.issues.push({
          code: "too_small",
          minimum: optinStart,
          inclusive: true,
          input,
          inst,
          origin: "array"
        });
        return payload;
      }
      if (input.length > items2.length) {
        payload.issues.push({
          code: "too_big",
          maximum: items2.length,
          inclusive: true,
          input,
          inst,
          origin: "array"
        });
      }
    }
    const itemResults = new Array(items2.length);
    const abortEarly = def.rest ? ctx?.abortEarly : void 0;
    let itemAborted = false;
    for (let i = 0; i < items2.length; i++) {
      const r3 = items2[i]._zod.run({ value: input[i], issues: [] }, ctx);
      if (r3 instanceof Promise) {
        proms.push(r3.then((rr) => {
          itemResults[i] = rr;
        }));
      } else {
        itemResults[i] = r3;
        if (abortEarly && !itemAborted && r3.issues.length)
          itemAborted = aborted(r3);
      }
    }
    if (def.rest && !itemAborted) {
      let i = items2.length - 1;
      const rest = input.slice(items2.length);
      let seen = payload.issues.length;
      for (const el of rest) {
        if (abortEarly && payload.issues.length !== seen) {
          if (aborted(payload, seen))
            break;
          seen = payload.issues.length;
        }
        i++;
        const result = def.rest._zod.run({ value: el, issues: [] }, ctx);
        if (result instanceof Promise) {
          proms.push(result.then((r3) => handleTupleResult(r3, payload, i)));
        } else {
          handleTupleResult(result, payload, i);
        }
      }
    }
    if (proms.length) {
      return Promise.all(proms).then(() => handleTupleResults(itemResults, payload, items2, input, optoutStart));
    }
    return handleTupleResults(itemResults, payload, items2, input, optoutStart);
  };
});
function getTupleOptStart(items2, key) {
  for (let i = items2.length - 1; i >= 0; i--) {
    const omittable = key === "optin" ? items2[i]._zod.optin !== void 0 : items2[i]._zod.optout === "optional";
    if (!omittable)
      return i + 1;
  }
  return 0;
}
function handleTupleResult(result, final, index) {
  if (result.issues.length) {
    final.issues.push(...prefixIssues(index, result.issues));
  }
  final.value[index] = result.value;
}
function handleTupleResults(itemResults, final, items2, input, optoutStart) {
  for (let i = 0; i < items2.length; i++) {
    const r3 = itemResults[i];
    const isPresent = i < input.length;
    if (!isPresent && i >= optoutStart && items2[i]._zod.optin === "optional") {
      final.value.length = i;
      break;
    }
    if (r3.issues.length) {
      if (!isPresent && i >= optoutStart) {
        final.value.length = i;
        break;
      }
      final.issues.push(...prefixIssues(i, r3.issues));
    }
    final.value[i] = r3.value;
  }
  for (let i = final.value.length - 1; i >= input.length; i--) {
    if (items2[i]._zod.optout === "optional" && final.value[i] === void 0) {
      final.value.length = i;
    } else {
      break;
    }
  }
  return final;
}
var $ZodRecord = /* @__PURE__ */ $constructor("$ZodRecord", (inst, def) => {
  $ZodType.init(inst, def);
  const memo = globalConfig.memoizer;
  memo?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    if (!isPlainObject(input)) {
      payload.issues.push({
        expected: "record",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    const proms = [];
    const values = def.keyType._zod.values;
    if (values && !def.partial) {
      payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
      const recordKeys = /* @__PURE__ */ new Set();
      for (const key of values) {
        if (typeof key === "string" || typeof key === "number" || typeof key === "symbol") {
          recordKeys.add(typeof key === "number" ? key.toString() : key);
          if (key === "__proto__")
            continue;
          const keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
          if (keyResult instanceof Promise) {
            throw new Error("Async schemas not supported in object keys currently");
          }
          if (keyResult.issues.length) {
            payload.issues.push({
              code: "invalid_key",
              origin: "record",
              issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
              input: key,
              path: [key],
              inst
            });
            continue;
          }
          const outKey = keyResult.value;
          if (outKey === "__proto__")
            continue;
          const result = def.valueType._zod.run({ value: input[key], issues: [] }, ctx);
          if (result instanceof Promise) {
            proms.push(result.then((result2) => {
              if (result2.issues.length) {
                payload.issues.push(...prefixIssues(key, result2.issues));
              }
              payload.value[outKey] = result2.value;
            }));
          } else {
            if (result.issues.length) {
              payload.issues.push(...prefixIssues(key, result.issues));
            }
            payload.value[outKey] = result.value;
          }
        }
      }
      let unrecognized;
      for (const key in input) {
        if (!recordKeys.has(key)) {
          if (def.mode === "loose") {
            if (key === "__proto__")
              continue;
            payload.value[key] = input[key];
          } else {
            unrecognized = unrecognized ?? [];
            unrecognized.push(key);
          }
        }
      }
      if (unrecognized && unrecognized.length > 0) {
        payload.issues.push({
          code: "unrecognized_keys",
          input,
          inst,
          keys: unrecognized,
          continue: true
        });
      }
    } else {
      payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
      let unrecognized;
      for (const key of Reflect.ownKeys(input)) {
        if (key === "__proto__")
          continue;
        if (!Object.prototype.propertyIsEnumerable.call(input, key))
          continue;
        let keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
        if (keyResult instanceof Promise) {
          throw new Error("Async schemas not supported in object keys currently");
        }
        const checkNumericKey = typeof key === "string" && number.test(key) && keyResult.issues.length;
        if (checkNumericKey) {
          const retryResult = def.keyType._zod.run({ value: Number(key), issues: [] }, ctx);
          if (retryResult instanceof Promise) {
            throw new Error("Async schemas not supported in object keys currently");
          }
          if (retryResult.issues.length === 0) {
            keyResult = retryResult;
          }
        }
        if (keyResult.issues.length) {
          if (def.mode === "loose") {
            payload.value[key] = input[key];
          } else if (values) {
            unrecognized = unrecognized ?? [];
            unrecognized.push(key);
          } else {
            payload.issues.push({
              code: "invalid_key",
              origin: "record",
              issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
              input: key,
              path: [key],
              inst
            });
          }
          continue;
        }
        const outKey = keyResult.value;
        if (outKey === "__proto__")
          continue;
        const result = def.valueType._zod.run({ value: input[key], issues: [] }, ctx);
        if (result instanceof Promise) {
          proms.push(result.then((result2) => {
            if (result2.issues.length) {
              payload.issues.push(...prefixIssues(key, result2.issues));
            }
            payload.value[outKey] = result2.value;
          }));
        } else {
          if (result.issues.length) {
            payload.issues.push(...prefixIssues(key, result.issues));
          }
          payload.value[outKey] = result.value;
        }
      }
      if (unrecognized && unrecognized.length > 0) {
        payload.issues.push({
          code: "unrecognized_keys",
          input,
          inst,
          keys: unrecognized,
          continue: true
        });
      }
    }
    if (proms.length) {
      return Promise.all(proms).then(() => payload);
    }
    return payload;
  };
});
var $ZodEnum = /* @__PURE__ */ $constructor("$ZodEnum", (inst, def) => {
  $ZodType.init(inst, def);
  const values = getEnumValues(def.entries);
  const valuesSet = new Set(values);
  inst._zod.values = valuesSet;
  defineLazyInternal(inst, "pattern", (zod) => {
    const patternValues = getEnumValues(zod.def.entries).filter((k) => propertyKeyTypes.has(typeof k));
    return new RegExp(patternValues.length ? `^(${patternValues.map((o) => escapeRegex(o.toString())).join("|")})$` : "^[^\\s\\S]$");
  });
  inst._zod.parse = (payload, _ctx) => {
    const input = payload.value;
    if (valuesSet.has(input)) {
      return payload;
    }
    payload.issues.push({
      code: "invalid_value",
      values,
      input,
      inst
    });
    return payload;
  };
});
var $ZodLiteral = /* @__PURE__ */ $constructor("$ZodLiteral", (inst, def) => {
  $ZodType.init(inst, def);
  const values = new Set(def.values);
  inst._zod.values = values;
  defineLazyInternal(inst, "pattern", (zod) => {
    const vals = zod.def.values;
    return new RegExp(vals.length ? `^(${vals.map((o) => typeof o === "string" ? escapeRegex(o) : o ? escapeRegex(o.toString()) : String(o)).join("|")})$` : "^[^\\s\\S]$");
  });
  inst._zod.parse = (payload, _ctx) => {
    const input = payload.value;
    if (values.has(input)) {
      return payload;
    }
    payload.issues.push({
      code: "invalid_value",
      values: def.values,
      input,
      inst
    });
    return payload;
  };
});
var $ZodTransform = /* @__PURE__ */ $constructor("$ZodTransform", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.optin = "optional";
  globalConfig.memoizer?.guard(inst);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      throw new $ZodEncodeError(inst.constructor.name);
    }
    const _out = def.transform(payload.value, payload);
    if (ctx.async) {
      const output = _out instanceof Promise ? _out : Promise.resolve(_out);
      return output.then((output2) => {
        payload.value = output2;
        return payload;
      });
    }
    if (_out instanceof Promise) {
      throw new $ZodAsyncError();
    }
    payload.value = _out;
    return payload;
  };
});
function handleOptionalResult(payload, result) {
  payload.value = result.issues.length ? void 0 : result.value;
  return payload;
}
var $ZodOptional = /* @__PURE__ */ $constructor("$ZodOptional", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
  inst._zod.optout = "optional";
  defineLazyInternal(inst, "values", (zod) => {
    const values = zod.def.innerType._zod.values;
    return values ? /* @__PURE__ */ new Set([...values, void 0]) : void 0;
  });
  defineLazyInternal(inst, "pattern", (zod) => {
    const pattern2 = zod.def.innerType._zod.pattern;
    return pattern2 ? new RegExp(`^(${cleanRegex(pattern2.source)})?$`) : void 0;
  });
  inst._zod.parse = (payload, ctx) => {
    if (payload.value === void 0) {
      if (def.innerType._zod.optin !== "defaulted")
        return payload;
      const result = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
      if (result instanceof Promise)
        return result.then((result2) => handleOptionalResult(payload, result2));
      return handleOptionalResult(payload, result);
    }
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodNullable = /* @__PURE__ */ $constructor("$ZodNullable", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin);
  defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
  defineLazyInternal(inst, "pattern", (zod) => {
    const pattern2 = zod.def.innerType._zod.pattern;
    return pattern2 ? new RegExp(`^(${cleanRegex(pattern2.source)}|null)$`) : void 0;
  });
  defineLazyInternal(inst, "values", (zod) => {
    return zod.def.innerType._zod.values ? /* @__PURE__ */ new Set([...zod.def.innerType._zod.values, null]) : void 0;
  });
  inst._zod.parse = (payload, ctx) => {
    if (payload.value === null)
      return payload;
    return def.innerType._zod.run(payload, ctx);
  };
});
function handleCatchResult(payload, result, def, ctx) {
  if (!result.issues.length) {
    payload.value = result.value;
    if (result.memo)
      payload.memo = true;
    return payload;
  }
  payload.value = def.catchValue({
    ...result,
    value: payload.value,
    error: {
      issues: result.issues.map((iss) => finalizeIssue(iss, ctx, config()))
    },
    input: payload.value
  });
  return payload;
}
var $ZodCatch = /* @__PURE__ */ $constructor("$ZodCatch", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
  defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      return def.innerType._zod.run(payload, ctx);
    }
    const result = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
    if (result instanceof Promise) {
      return result.then((result2) => handleCatchResult(payload, result2, def, ctx));
    }
    return handleCatchResult(payload, result, def, ctx);
  };
});
var $ZodPipe = /* @__PURE__ */ $constructor("$ZodPipe", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "values", (zod) => zod.def.in._zod.values);
  defineLazyInternal(inst, "optin", (zod) => zod.def.in._zod.optin);
  defineLazyInternal(inst, "optout", (zod) => zod.def.out._zod.optout);
  defineLazyInternal(inst, "propValues", (zod) => zod.def.in._zod.propValues);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      const right = def.out._zod.run(payload, ctx);
      if (right instanceof Promise) {
        return right.then((right2) => handlePipeResult(right2, def.in, ctx));
      }
      return handlePipeResult(right, def.in, ctx);
    }
    const left = def.in._zod.run(payload, ctx);
    if (left instanceof Promise) {
      return left.then((left2) => handlePipeResult(left2, def.out, ctx));
    }
    return handlePipeResult(left, def.out, ctx);
  };
});
function handlePipeResult(left, next, ctx) {
  if (left.issues.some((iss) => iss.code !== "unrecognized_keys")) {
    left.aborted = true;
    return left;
  }
  return next._zod.run({ value: left.value, issues: left.issues }, ctx);
}

// node_modules/zod/v4/core/api.js
function snapshotChecks(def) {
  if (def.checks)
    def.checks = [...def.checks];
  return def;
}
// @__NO_SIDE_EFFECTS__
function _string(Class2, params) {
  return new Class2(snapshotChecks({ type: "string", ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _number(Class2, params) {
  return new Class2(snapshotChecks({ type: "number", checks: [], ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _boolean(Class2, params) {
  return new Class2({
    type: "boolean",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _unknown(Class2) {
  return new Class2({
    type: "unknown"
  });
}

// node_modules/zod/v4/mini/schemas.js
var ZodMiniType = /* @__PURE__ */ $constructor("ZodMiniType", (inst, def) => {
  if (!inst._zod)
    throw new Error("Uninitialized schema in ZodMiniType.");
  $ZodType.init(inst, def);
  inst.def = def;
  inst.type = def.type;
}, {
  // `with` is an alias for `check`: the same function object, not a wrapper.
  get with() {
    return this.check;
  },
  set with(value) {
    own(this, "with", value);
  },
  parse(data, params) {
    return parse(this, data, params, { callee: this.parse });
  },
  parseAsync(data, params) {
    return parseAsync(this, data, params, { callee: this.parseAsync });
  },
  safeParse(data, params) {
    return safeParse(this, data, params);
  },
  safeParseAsync(data, params) {
    return safeParseAsync(this, data, params);
  },
  check(...checks) {
    const def = this.def;
    return this.clone({
      ...def,
      checks: [
        ...def.checks ?? [],
        ...checks.map((ch) => typeof ch === "function" ? { _zod: { check: ch, def: { check: "custom" }, onattach: [] } } : ch)
      ]
    }, { parent: true });
  },
  clone(_def, params) {
    return clone(this, _def, params);
  },
  brand() {
    return this;
  },
  register(reg, meta2) {
    reg.add(this, meta2);
    return this;
  },
  apply(fn, ...args) {
    return args.length === 0 ? fn(this) : fn(this, ...args);
  }
});
var ZodMiniString = /* @__PURE__ */ $constructor("ZodMiniString", (inst, def) => {
  $ZodString.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function string2(params) {
  return _string(ZodMiniString, params);
}
var ZodMiniNumber = /* @__PURE__ */ $constructor("ZodMiniNumber", (inst, def) => {
  $ZodNumber.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function number2(params) {
  return _number(ZodMiniNumber, params);
}
var ZodMiniBoolean = /* @__PURE__ */ $constructor("ZodMiniBoolean", (inst, def) => {
  $ZodBoolean.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function boolean2(params) {
  return _boolean(ZodMiniBoolean, params);
}
var ZodMiniUnknown = /* @__PURE__ */ $constructor("ZodMiniUnknown", (inst, def) => {
  $ZodUnknown.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function unknown2() {
  return _unknown(ZodMiniUnknown);
}
var ZodMiniArray = /* @__PURE__ */ $constructor("ZodMiniArray", (inst, def) => {
  $ZodArray.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function array(element, params) {
  return new ZodMiniArray({
    type: "array",
    element,
    ...normalizeParams(params)
  });
}
var ZodMiniObject = /* @__PURE__ */ $constructor("ZodMiniObject", (inst, def) => {
  $ZodObject.init(inst, def);
  ZodMiniType.init(inst, def);
  installLazyProp(inst, "shape", (self) => self._zod.def.shape, false);
});
// @__NO_SIDE_EFFECTS__
function object(shape, params) {
  const def = {
    type: "object",
    shape: shape ?? {},
    ...normalizeParams(params)
  };
  return new ZodMiniObject(def);
}
// @__NO_SIDE_EFFECTS__
function looseObject(shape, params) {
  return new ZodMiniObject({
    type: "object",
    shape,
    catchall: /* @__PURE__ */ unknown2(),
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function extend2(schema, shape) {
  return extend(schema, shape);
}
// @__NO_SIDE_EFFECTS__
function partial2(schema, mask) {
  const def = schema._zod.def;
  if (def.type !== "tuple")
    return partial(ZodMiniOptional, schema, mask);
  if (def.checks?.length)
    throw new Error(".partial() cannot be used on tuple schemas containing refinements");
  return clone(schema, {
    ...def,
    items: def.items.map((item) => new ZodMiniOptional({ type: "optional", innerType: item }))
  });
}
var ZodMiniUnion = /* @__PURE__ */ $constructor("ZodMiniUnion", (inst, def) => {
  $ZodUnion.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function union(options, params) {
  return new ZodMiniUnion({
    type: "union",
    options,
    ...normalizeParams(params)
  });
}
var ZodMiniTuple = /* @__PURE__ */ $constructor("ZodMiniTuple", (inst, def) => {
  $ZodTuple.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function tuple(items2, _paramsOrRest, _params) {
  const hasRest = _paramsOrRest instanceof $ZodType;
  const params = hasRest ? _params : _paramsOrRest;
  const rest = hasRest ? _paramsOrRest : null;
  return new ZodMiniTuple({
    type: "tuple",
    items: items2,
    rest,
    ...normalizeParams(params)
  });
}
var ZodMiniRecord = /* @__PURE__ */ $constructor("ZodMiniRecord", (inst, def) => {
  $ZodRecord.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function record(keyType, valueType, params) {
  if (!valueType || !valueType._zod) {
    return new ZodMiniRecord({
      type: "record",
      keyType: /* @__PURE__ */ string2(),
      valueType: keyType,
      ...normalizeParams(valueType)
    });
  }
  return new ZodMiniRecord({
    type: "record",
    keyType,
    valueType,
    ...normalizeParams(params)
  });
}
var ZodMiniEnum = /* @__PURE__ */ $constructor("ZodMiniEnum", (inst, def) => {
  $ZodEnum.init(inst, def);
  ZodMiniType.init(inst, def);
  inst.options = [...inst._zod.values];
});
// @__NO_SIDE_EFFECTS__
function _enum(values, params) {
  const entries = Array.isArray(values) ? Object.fromEntries(values.map((v) => [v, v])) : values;
  return new ZodMiniEnum({
    type: "enum",
    entries,
    ...normalizeParams(params)
  });
}
var ZodMiniLiteral = /* @__PURE__ */ $constructor("ZodMiniLiteral", (inst, def) => {
  $ZodLiteral.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function literal2(value, params) {
  return new ZodMiniLiteral({
    type: "literal",
    values: Array.isArray(value) ? value : [value],
    ...normalizeParams(params)
  });
}
var ZodMiniTransform = /* @__PURE__ */ $constructor("ZodMiniTransform", (inst, def) => {
  $ZodTransform.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function transform(fn) {
  return new ZodMiniTransform({
    type: "transform",
    transform: fn
  });
}
var ZodMiniOptional = /* @__PURE__ */ $constructor("ZodMiniOptional", (inst, def) => {
  $ZodOptional.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function optional(innerType) {
  return new ZodMiniOptional({
    type: "optional",
    innerType
  });
}
var ZodMiniNullable = /* @__PURE__ */ $constructor("ZodMiniNullable", (inst, def) => {
  $ZodNullable.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function nullable(innerType) {
  return new ZodMiniNullable({
    type: "nullable",
    innerType
  });
}
// @__NO_SIDE_EFFECTS__
function nullish2(innerType) {
  return /* @__PURE__ */ optional(/* @__PURE__ */ nullable(innerType));
}
var ZodMiniCatch = /* @__PURE__ */ $constructor("ZodMiniCatch", (inst, def) => {
  $ZodCatch.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function _catch(innerType, catchValue) {
  return new ZodMiniCatch({
    type: "catch",
    innerType,
    catchValue: typeof catchValue === "function" ? catchValue : util_exports.constantCatch(catchValue)
  });
}
var ZodMiniPipe = /* @__PURE__ */ $constructor("ZodMiniPipe", (inst, def) => {
  $ZodPipe.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function pipe(in_, out) {
  return new ZodMiniPipe({
    type: "pipe",
    in: in_,
    out
  });
}

// src/model/address.ts
var KEY = String.raw`\[(?:"(?:[^"\\]|\\.)*"|[^\]"]*)\]`;
var STEP = new RegExp(String.raw`([^.[\]\s"]+)(${KEY})?(?:\.(?!$)|$)`, "ys");
var KEYS = new RegExp(KEY, "gs");
function parseSteps(text3) {
  const steps2 = [];
  for (STEP.lastIndex = 0; STEP.lastIndex < text3.length; ) {
    const match = STEP.exec(text3);
    if (!match) return void 0;
    steps2.push({ name: match[1] ?? "", key: match[2] ?? "" });
  }
  return steps2;
}
function parseAddress(text3) {
  const steps2 = parseSteps(text3) ?? [];
  const modules = [];
  while (steps2.length > 3 && steps2[0]?.name === "module") modules.push(...steps2.splice(0, 2).slice(1));
  const prefix = steps2.length === 3 ? steps2.shift()?.name : "managed";
  const [type, name] = steps2;
  if (!type || !name || steps2.length > 2 || type.name === "module") return void 0;
  if (prefix !== "managed" && prefix !== "data" && prefix !== "ephemeral") return void 0;
  return { modules, mode: prefix, type: type.name, name: name.name, key: name.key };
}
var printModules = (modules) => modules.map(({ name, key }) => `module.${name}${key}`).join(".");
function printAddress({ modules, mode, type, name, key }) {
  return [printModules(modules), mode === "managed" ? "" : mode, type, name + key].filter(Boolean).join(".");
}
var childKey = (key, name) => key ? `${key}.${name}` : name;
function callOf(key) {
  const dot = key.lastIndexOf(".");
  return { caller: key.slice(0, Math.max(dot, 0)), name: key.slice(dot + 1) };
}
var moduleAddress = (key) => key.replace(/[^.]+/g, "module.$&");
var mapKeys = (address, rewrite) => address.replace(KEYS, rewrite);
var withoutKeys = (address) => mapKeys(address, () => "");
function printPath(path) {
  let text3 = "";
  for (const step3 of path) {
    if (typeof step3 === "string" && /^[A-Za-z_][\w-]*$/.test(step3)) text3 += text3 ? `.${step3}` : step3;
    else text3 += `[${JSON.stringify(step3)}]`;
  }
  return text3;
}

// src/source/configuration.ts
var manifestSchema = object({
  Modules: array(
    object({ Key: string2(), Dir: string2(), Source: optional(string2()), Version: optional(string2()) })
  )
});
function installedModules(folder) {
  try {
    const { Modules } = manifestSchema.parse(
      JSON.parse(readTextIfAny(join10(folder, ".terraform/modules/modules.json")) ?? "")
    );
    return new Map(Modules.map((module) => [module.Key, module]));
  } catch {
    return void 0;
  }
}
async function readConfiguration(folder, root, engine, original = folder) {
  const installed = installedModules(folder);
  const parsed = /* @__PURE__ */ new Map();
  const configuration = /* @__PURE__ */ new Map();
  async function add(key, path, callers) {
    const module = await cached(parsed, path, () => parseModule(readSources(path, root), engine));
    const { Source: source, Version: version3 } = installed?.get(key) ?? {};
    configuration.set(key, { ...module, path, inRepository: isOwn(root, path), source, version: version3 });
    for (const [name, call2] of module.calls) {
      const child2 = childKey(key, name);
      const [local, fetched] = [localSource(call2), installed?.get(child2)?.Dir];
      const childPath = local ? resolve4(path, local) : fetched && resolve4(folder, fetched);
      if (childPath && !callers.includes(childPath)) await add(child2, childPath, [...callers, childPath]);
    }
  }
  await add("", original, [original]);
  return configuration;
}
async function sourcesCalledBy(file) {
  const outline2 = outlineOf(file);
  if (outline2) return outline2.moduleSources;
  return blocksOf((await loadParser())(file), "module").flatMap((call2) => localSource(call2) ?? []);
}
async function localModules(folder, root) {
  const modules = [];
  const folders = /* @__PURE__ */ new Set([folder]);
  for (const path of folders) {
    const files = readSources(path, root);
    modules.push(files);
    const called = (await Promise.all(files.map(sourcesCalledBy))).flat();
    for (const source of called.filter((one) => /^\.\.?\//.test(one))) folders.add(resolve4(path, source));
  }
  return modules;
}

// src/tools/constraint.ts
var import_compare2 = __toESM(require_compare(), 1);
var VERSION = /^v?(\d{1,9}(?:\.\d{1,9}){0,2})(?:-([a-z\d-]{1,40}(?:\.[a-z\d-]{1,40}){0,3}))?(?:\+[a-z\d.-]+)?$/i;
function readVersion(text3) {
  const [, numbers, prerelease] = VERSION.exec(text3.trim()) ?? [];
  if (numbers === void 0) return void 0;
  const parts = numbers.split(".").map(Number);
  return { parts: [...parts, 0, 0].slice(0, 3), written: parts.length, prerelease };
}
var print2 = ({ parts, prerelease }) => parts.join(".") + (prerelease ? `-${prerelease}` : "");
var order = (a, b) => (0, import_compare2.default)(print2(a), print2(b), { loose: true });
var shareParts = (a, b, count4) => a.parts.slice(0, count4).every((part, index) => part === b.parts[index]);
function readClause(text3) {
  const operator = /^(!=|>=|<=|~>|[=<>])/.exec(text3)?.[0];
  const bound = readVersion(text3.slice(operator?.length));
  return bound && { operator: operator ?? "=", bound };
}
function readConstraint(text3) {
  const clauses = text3.split(",").map((item) => readClause(item.trim()));
  return clauses.every((clause) => clause !== void 0) ? clauses : void 0;
}
function holds(version3, { operator, bound }) {
  const sign = order(version3, bound);
  if (operator === "=") return sign === 0;
  if (operator === "!=") return sign !== 0;
  if (version3.prerelease && !(bound.prerelease && shareParts(version3, bound, 3))) return false;
  switch (operator) {
    case ">":
      return sign > 0;
    case ">=":
      return sign >= 0;
    case "<":
      return sign < 0;
    case "<=":
      return sign <= 0;
    case "~>":
      if (bound.prerelease && !version3.prerelease) return false;
      return sign >= 0 && shareParts(version3, bound, bound.written - 1);
  }
}
var isConstraint = (text3) => readConstraint(text3) !== void 0;
function satisfies(version3, constraint) {
  const [parsed, clauses] = [readVersion(version3), readConstraint(constraint)];
  return !!parsed && !!clauses && clauses.every((clause) => holds(parsed, clause));
}
function lowerBound(constraint) {
  const floors = readConstraint(constraint)?.filter(({ operator }) => ["=", ">", ">=", "~>"].includes(operator));
  const highest = floors?.sort((a, b) => order(b.bound, a.bound))[0];
  return highest && print2(highest.bound);
}
function onlyVersion(constraint) {
  const equal = readConstraint(constraint)?.find(({ operator }) => operator === "=");
  const version3 = equal && print2(equal.bound);
  return version3 && satisfies(version3, constraint) ? version3 : void 0;
}
function compareVersions(a, b) {
  const [left, right] = [readVersion(a), readVersion(b)];
  if (left && right) return order(left, right);
  return left ? 1 : right ? -1 : byText(a, b);
}
var isPrerelease = (version3) => readVersion(version3)?.prerelease !== void 0;

// src/tools/selector.ts
var newest = (allows, prereleases = false) => ({
  allows,
  pick: (releases) => releases.find((version3) => (prereleases || !isPrerelease(version3)) && allows(version3))
});
var oldest = (allows) => ({
  allows,
  pick: (releases) => newest(allows).pick(releases.toReversed())
});
var LATEST = newest(() => true);
function fromSetting(text3) {
  if (text3 === "latest") return LATEST;
  if (!isConstraint(text3)) return void 0;
  const exact = onlyVersion(text3);
  return exact ? { exact } : newest((version3) => satisfies(version3, text3), text3.includes("-"));
}
var CLASSES = { digit: "0-9", alpha: "A-Za-z", alnum: "0-9A-Za-z", lower: "a-z" };
function fromGrep(pattern2) {
  const source = pattern2.replace(/\[:(\w+):\]/g, (whole2, name) => CLASSES[name] ?? whole2).replace(
    /\\([+?|(){}])|\\.|([+?|(){}])/g,
    (whole2, special, literal3) => literal3 ? `\\${literal3}` : special ?? whole2
  );
  try {
    return new RegExp(source);
  } catch {
    return void 0;
  }
}
function fromTfenv(text3) {
  if (!text3.startsWith("latest:")) return fromSetting(text3);
  const pattern2 = text3.slice("latest:".length);
  const matcher = fromGrep(pattern2);
  const namesPrerelease = /[a-z]/i.test(pattern2.replace(/\[:\w+:\]|\\./g, ""));
  return matcher && newest((version3) => matcher.test(version3), namesPrerelease);
}
var withPrefix = (prefix) => newest((version3) => `${version3}.`.startsWith(`${prefix}.`));
function stepsBack(steps2, from2) {
  function pick2(releases) {
    const start = ("exact" in from2 ? from2.exact : from2.pick(releases))?.split(".");
    const prefix = start && steps2.split(".").map((step3, index) => Number(start[index]) - Number(step3));
    return prefix && withPrefix(prefix.join(".")).pick(releases);
  }
  return { allows: (version3) => "exact" in from2 ? compareVersions(version3, from2.exact) <= 0 : true, pick: pick2 };
}
function fromMise(text3) {
  if (text3 === "system") return { ...LATEST, prefersPath: true };
  const prefix = /^(?:prefix:|latest:)?v?(\d+(?:\.\d+)?)$/.exec(text3)?.[1];
  if (prefix) return withPrefix(prefix);
  const [, steps2, rest] = /^sub-(\d+(?:\.\d+)?):([^:]+)$/.exec(text3) ?? [];
  if (!steps2 || !rest) return fromSetting(text3.replace(/^(prefix|latest):/, ""));
  const from2 = fromMise(rest);
  return from2 && stepsBack(steps2, from2);
}

// src/tools/required-version.ts
var FIRST_TOFU = ">= 1.6.0";
var NEW_TOFU = ">= 1.12.0";
var RELEVANT = /required_version|compatible_with/;
function constraintOf({ name, value, file, line: line2 }) {
  const text3 = constant(value);
  if ((typeof text3 === "string" || typeof text3 === "number") && isConstraint(String(text3))) return String(text3);
  const advice = `Write one such as ${code('">= 1.5, < 2.0"')}.`;
  throw badInput(`${code(name)} is ${code(value.text)}, which is no version constraint. ${advice}`, { file, line: line2 });
}
async function constraintsIn(sources, engine) {
  if (!sources.some(({ text: text3 }) => RELEVANT.test(text3))) return { binding: [], tofuOnly: [] };
  const relevant = sources.map((source) => RELEVANT.test(source.text) ? source : { ...source, text: "" });
  const module = await parseModule(relevant, engine);
  const compatible = module.blocks.filter(({ type }) => engine === "tofu" && type === "language").flatMap((block2) => blocksOf(block2, "compatible_with")).flatMap(({ attributes }) => attributes.get("opentofu") ?? []);
  const tofuOnly = [...compatible, ...module.requiredVersions.filter(({ file }) => /\.tofu(\.json)?$/.test(file))];
  return { binding: compatible.length > 0 ? tofuOnly : module.requiredVersions, tofuOnly };
}
async function readRequirement(path, root, engine) {
  const found2 = await Promise.all((await localModules(path, root)).map((sources) => constraintsIn(sources, engine)));
  const [binding, tofuOnly] = [found2.flatMap((one) => one.binding), found2.flatMap((one) => one.tofuOnly)];
  const [first2] = binding;
  if (!first2) return void 0;
  const skipsSome = engine === "tofu" && binding.length > tofuOnly.length;
  return {
    engine,
    constraint: unique(binding.map(constraintOf)).join(", "),
    forNewTofu: skipsSome ? [NEW_TOFU, ...tofuOnly.map(constraintOf)].join(", ") : void 0,
    files: unique(binding.map(({ file }) => file)),
    file: first2.file,
    line: first2.line
  };
}
var meets = (constraint) => (version3) => satisfies(version3.replace(/-.*/, ""), constraint);
var couldExist = (engine, version3) => engine !== "tofu" || satisfies(version3, FIRST_TOFU);
function newestAllowed({ engine, constraint, forNewTofu }, prefersPath) {
  const exact = onlyVersion(constraint);
  if (exact && couldExist(engine, exact)) return { exact };
  const within = (text3) => ({ ...newest(meets(text3)), prefersPath });
  return { ...within(constraint), otherwise: forNewTofu ? within(forNewTofu) : void 0 };
}
function oldestAllowed({ engine, constraint }) {
  const exact = lowerBound(constraint);
  return exact && satisfies(exact, constraint) && couldExist(engine, exact) ? { exact } : oldest(meets(constraint));
}

// src/source/provider-address.ts
var REGISTRIES = {
  terraform: "registry.terraform.io",
  tofu: "registry.opentofu.org"
};
function providerSource(address) {
  const source = address.toLowerCase().replace(/^registry\.(terraform\.io|opentofu\.org)\//, "");
  return source.includes("/") ? source : `hashicorp/${source}`;
}
var hasHost = (address) => address.split("/").length > 2;
var fullAddress = (address, engine) => hasHost(address) ? address.toLowerCase() : `${REGISTRIES[engine]}/${providerSource(address)}`;

// src/source/lock-file.ts
var LOCK_FILE = ".terraform.lock.hcl";
function lockedVersions(lockFile, engine) {
  const locked = /* @__PURE__ */ new Map();
  for (const block2 of blocksOf(lockFile, "provider")) {
    const [address, version3] = [block2.labels[0], stringOf(block2, "version")];
    if (!address || !version3) continue;
    const source = providerSource(address);
    if (locked.has(source) && address !== fullAddress(source, engine)) continue;
    locked.set(source, { version: version3, line: block2.attributes.get("version")?.line ?? block2.line });
  }
  return locked;
}

// src/source/version-files.ts
import { join as join11, posix as posix17 } from "node:path";
var TFSWITCH_FILE = ".tfswitchrc";
var isFromTfswitch = ({ file = "" }) => posix17.basename(file) === TFSWITCH_FILE;
var SINGLE_FILES = /* @__PURE__ */ new Map([
  [".opentofu-version", "tofu"],
  [".terraform-version", "terraform"],
  [".terragrunt-version", "terragrunt"],
  [TFSWITCH_FILE, "terraform"]
]);
var FILES = [
  ".opentofu-version",
  ".terraform-version",
  ".terragrunt-version",
  ...["mise.local.toml", "mise.toml", "mise/config.toml"].flatMap((name) => [`.${name}`, name]),
  ".config/mise.toml",
  ".config/mise/config.toml",
  ".tool-versions",
  TFSWITCH_FILE
];
function foldersPinnedBy(path) {
  return FILES.filter((name) => `/${path}`.endsWith(`/${name}`)).map((name) => path.slice(0, -name.length - 1) || ".");
}
var pinsVersions = (path) => posix17.basename(path) === LOCK_FILE || foldersPinnedBy(path).length > 0;
var PLUGINS = /* @__PURE__ */ new Map([
  ["opentofu", "tofu"],
  ["tofu", "tofu"],
  ["terraform", "terraform"],
  ["terragrunt", "terragrunt"]
]);
var toolOf = (plugin) => PLUGINS.get(plugin.split(/[:/]/).at(-1) ?? "");
var linesOf2 = (text3) => text3.split(/\r\n|\r|\n/).map((content, index) => ({ content: content.replace(/#.*/s, "").trim(), line: index + 1 })).filter(({ content }) => content !== "");
function readSingle(name, text3, file) {
  const [first2, ...others2] = linesOf2(text3);
  if (!first2) throw badInput(`This file names no ${name} version. Write one in it, or delete it.`, { file });
  const second = others2.find(({ content }) => content !== first2.content);
  if (second) {
    const both2 = `${code(first2.content)} and ${code(second.content)}`;
    throw badInput(`This file has both ${both2}. Keep one version.`, { file, line: second.line });
  }
  return [{ name, text: first2.content, dialect: "tfenv", origin: file, file, line: first2.line }];
}
function readToolVersions(text3, file) {
  return linesOf2(text3).flatMap(({ content, line: line2 }) => {
    const [plugin = "", version3 = ""] = content.split(/\s+/);
    const name = toolOf(plugin);
    return name ? [{ name, text: version3, dialect: "mise", origin: file, file, line: line2 }] : [];
  });
}
async function readToml(text3, file) {
  const { parse: parse2, TomlError } = await import("./dist-LHWK44ZA.js");
  try {
    return parse2(text3);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw badInput(`${error.message.split("\n")[0] ?? ""}. Correct this line.`, { file, line: error.line });
  }
}
async function readMise(text3, file) {
  const { tools } = await readToml(text3, file);
  return Object.entries(isObject(tools) ? tools : {}).flatMap(([plugin, value]) => {
    const name = toolOf(plugin);
    if (!name) return [];
    const first2 = Array.isArray(value) ? value[0] : value;
    const version3 = isObject(first2) ? first2.version ?? first2.prefix : first2;
    if (typeof version3 !== "string") throw badInput(`Write the version of ${code(plugin)} in quotes.`, { file });
    return [{ name, text: version3.trim(), dialect: "mise", origin: file, file }];
  });
}
function readFile(root, file) {
  const text3 = readText(join11(root, file));
  const single = SINGLE_FILES.get(posix17.basename(file));
  if (single) return readSingle(single, text3, file);
  return file.endsWith(".toml") ? readMise(text3, file) : readToolVersions(text3, file);
}
var filesIn = (root, dir) => FILES.map((name) => posix17.join(dir, name)).filter((file) => isFile(join11(root, file)));
function versionFolders(root, dir) {
  const parent2 = posix17.dirname(dir);
  const above = parent2 === dir ? [] : versionFolders(root, parent2);
  return filesIn(root, dir).length > 0 ? [dir, ...above] : above;
}
async function readVersionFiles(root, dir) {
  const mentions = [];
  for (const file of filesIn(root, dir)) mentions.push(...await readFile(root, file));
  return mentions;
}

// src/tools/request.ts
var isEngine = (name) => name === "tofu" || name === "terraform";
function settingLevels(spec) {
  return spec.settings.tools.map(({ origin, engine, versions }) => {
    const mentions = TOOLS.flatMap((name) => {
      const text3 = versions[name]?.trim();
      return text3 ? [{ name, text: text3, dialect: "setting", origin }] : [];
    });
    return { origin, engine, mentions };
  });
}
var VARIABLES = { tofu: "TOFUENV_TOFU_VERSION", terraform: "TFENV_TERRAFORM_VERSION" };
function variableLevel(spec) {
  const mentions = ENGINES.flatMap((name) => {
    const text3 = (spec.settings.env[VARIABLES[name]] ?? process.env[VARIABLES[name]])?.trim();
    return text3 ? [{ name, text: text3, dialect: "tfenv", origin: VARIABLES[name] }] : [];
  });
  return { origin: mentions.map(({ origin }) => origin).join(" and "), mentions };
}
async function* fileLevels({ root, dir }, counts = () => true) {
  for (const folder of versionFolders(root, dir)) {
    const mentions = (await readVersionFiles(root, folder)).filter(counts);
    const files = unique(mentions.filter(({ name }) => isEngine(name)).map(({ origin }) => origin));
    yield { origin: files.join(" and "), mentions };
  }
}
async function* versionLevels(spec) {
  yield* settingLevels(spec);
  yield variableLevel(spec);
  yield* fileLevels(spec);
}
function lockLevel(spec) {
  const { root, dir, path } = spec;
  const file = join12(isGenerated(spec) ? join12(root, dir) : path, LOCK_FILE);
  const text3 = readTextIfAny(file) ?? "";
  const level = { origin: relativeTo(root, file), mentions: [] };
  if (/^[ \t]*provider\s+"registry\.opentofu\.org\/|^#.*"tofu init"/m.test(text3)) return { ...level, engine: "tofu" };
  return /^[ \t]*provider\s+"registry\.terraform\.io\//m.test(text3) ? { ...level, engine: "terraform" } : level;
}
async function binaryLevel(spec) {
  const { root, path } = spec;
  const isUnit = isEnvironment(spec) && spec.runner === "terragrunt";
  const found2 = isUnit ? binaryOf(await ParsedTree.open(root), relativeTo(root, path)) : void 0;
  return {
    origin: `terraform_binary in ${found2?.file ?? ""}`,
    engine: engineOfBinary(found2?.binary ?? ""),
    mentions: []
  };
}
async function* engineLevels(spec) {
  yield* settingLevels(spec);
  yield await binaryLevel(spec);
  yield* fileLevels(spec, (mention) => !isFromTfswitch(mention));
  yield lockLevel(spec);
  yield* fileLevels(spec, isFromTfswitch);
  yield variableLevel(spec);
}
async function chooseEngine(spec) {
  let namesBoth;
  for await (const { origin, engine, mentions } of engineLevels(spec)) {
    const [name2, other2] = engine ? [engine] : unique(mentions.map(({ name: name3 }) => name3).filter(isEngine));
    if (name2 && !other2) return { name: name2, guessed: false, origin };
    if (other2) namesBoth ??= origin;
  }
  const [name, other] = ENGINES.filter((engine) => findOnPath(engine));
  if (name && !other) return { name, guessed: false, origin: "PATH" };
  if (!namesBoth) return { name: "tofu", guessed: true, origin: "a guess" };
  throw badInput(
    `Both tofu and terraform have a version in ${namesBoth}, and nothing tells which of them runs ${code(spec.name)}. Set ${code("engine")} to ${code("tofu")} or ${code("terraform")}.`
  );
}
var DIALECTS = {
  setting: { read: fromSetting, forms: ["latest", "~> 1.9.0"] },
  tfenv: { read: fromTfenv, forms: ["latest", "latest:^1.9", "~> 1.9.0"] },
  mise: { read: fromMise, forms: ["latest", "1.9"] }
};
async function fromRequirement({ name, text: text3, origin, file, line: line2 }, spec) {
  const requirement = isEngine(name) ? await readRequirement(spec.path, spec.root, name) : void 0;
  if (text3 === "latest-allowed") return requirement ? newestAllowed(requirement, false) : LATEST;
  if (requirement) return oldestAllowed(requirement);
  if (isGenerator(spec)) return LATEST;
  throw badInput(
    `The ${name} version ${code(text3)} from ${origin} needs a ${code("required_version")}, and ${code(spec.name)} has none for ${name}. Write an exact version instead.`,
    { file, line: line2 }
  );
}
async function selectorOf(mention, spec) {
  const { name, text: text3, dialect, origin, file, line: line2 } = mention;
  if (dialect === "tfenv" && ["min-required", "latest-allowed"].includes(text3)) return fromRequirement(mention, spec);
  const selector = DIALECTS[dialect].read(text3);
  if (selector) return selector;
  const subject = dialect === "setting" ? code(`${name}-version`) : `The ${name} version`;
  const given2 = text3 ? `${code(text3)}, which is not a version` : "empty";
  const forms = DIALECTS[dialect].forms.map(code).join(" or ");
  throw badInput(`${subject} in ${origin} is ${given2}. Write an exact one such as ${code("1.9.1")}, or ${forms}.`, {
    file,
    line: line2
  });
}
async function requestedVersion(name, spec) {
  for await (const { mentions } of versionLevels(spec)) {
    const mention = mentions.find((candidate) => candidate.name === name);
    if (!mention) continue;
    const { text: text3, origin, file: file2, line: line3 } = mention;
    return { selector: await selectorOf(mention, spec), wanted: text3, origin, file: file2, line: line3 };
  }
  const requirement = isEngine(name) ? await readRequirement(spec.path, spec.root, name) : void 0;
  if (!requirement) return { selector: { ...LATEST, prefersPath: true }, origin: "nothing" };
  const { constraint: wanted, files, file, line: line2 } = requirement;
  const selector = newestAllowed(requirement, true);
  if (isGenerated(spec)) return { selector, wanted, origin: "the generated required_version" };
  return { selector, wanted, origin: `required_version in ${list(files, 3)}`, file, line: line2 };
}
async function requestedEngine(spec) {
  const engine = await chooseEngine(spec);
  const { selector, wanted, origin, file } = await requestedVersion(engine.name, spec);
  if (wanted === void 0) return engine;
  return { ...engine, wanted, exact: "exact" in selector ? selector.exact : void 0, origin, file };
}
async function requestedTools(spec) {
  const named5 = /* @__PURE__ */ new Set();
  for await (const { engine, mentions } of versionLevels(spec)) {
    named5.add(engine);
    for (const { name } of mentions) named5.add(name);
  }
  const tools = TOOLS.filter((name) => named5.has(name));
  for (const name of tools) await requestedVersion(name, spec);
  return tools;
}

// src/render/view/spans.ts
var UNSEEN = new RegExp("[^\\P{Cc}\\t\\n]|[\\u2028\\u2029\\u202a-\\u202e\\u2066-\\u2069]|\\p{Cs}", "gu");
var UNUSUAL = /[^\t\n -~]/;
var ORDINARY = /^[ -~]*$/;
function visibleLines(text3) {
  if (!UNUSUAL.test(text3)) return text3;
  return text3.replaceAll("\r\n", "\n").replace(UNSEEN, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
function visible(text3) {
  return ORDINARY.test(text3) ? text3 : visibleLines(text3).replaceAll("\n", "\\n").replaceAll("	", "\\t");
}
var named3 = (text3, most = 120) => code(shorten(text3, most));
var unpadded = (text3) => text3.length > 1 && text3.startsWith(" ") && text3.endsWith(" ") ? text3.slice(1, -1) : text3;
function spansOf(message) {
  const runs = [...message.matchAll(/`+/g)].map((run2) => ({ start: run2.index, length: run2[0].length, close: -1 }));
  const nearest2 = /* @__PURE__ */ new Map();
  for (const run2 of runs.toReversed()) {
    run2.close = nearest2.get(run2.length) ?? -1;
    nearest2.set(run2.length, run2.start);
  }
  const spans = [];
  let at = 0;
  for (const { start, length, close } of runs) {
    if (start < at || close < 0) continue;
    spans.push({ text: message.slice(at, start), isCode: false });
    spans.push({ text: unpadded(message.slice(start + length, close)), isCode: true });
    at = close + length;
  }
  spans.push({ text: message.slice(at), isCode: false });
  return spans.filter(({ text: text3 }) => text3 !== "");
}
var oneLine2 = (text3) => visible(text3.replace(/\s+/g, " "));
function plain2(message, mark = (name) => name) {
  return spansOf(message).map(({ text: text3, isCode }) => isCode ? mark(visible(text3)) : oneLine2(text3)).join("").trim();
}

// src/render/terminal/paint.ts
var CODES = { bold: [1, 22], dim: [2, 22], red: [31, 39], green: [32, 39], yellow: [33, 39], cyan: [36, 39] };
function brushFor(colour) {
  const paint = (style, text3) => colour && text3 ? `\x1B[${CODES[style][0]}m${text3}\x1B[${CODES[style][1]}m` : text3;
  return {
    paint,
    say: (message) => plain2(message, (name) => colour ? paint("cyan", name) : `\`${name}\``),
    quote: (text3, indent) => text3.trim() ? visibleLines(text3.trimEnd()).split("\n").map((line2) => `${indent}${paint("dim", "\u2502")} ${line2}`.trimEnd()) : []
  };
}
var printed2 = (lines) => `${disarmed(lines.join("\n"))}
`;

// src/environments/state-id.ts
import { createHash as createHash2 } from "node:crypto";

// src/source/backend.ts
import { posix as posix19 } from "node:path";

// src/source/root-scope.ts
import { posix as posix18, resolve as resolve5 } from "node:path";

// src/source/variables.ts
var PREFIX = "TF_VAR_";
var automaticFiles = (fileNames) => [
  ...["terraform.tfvars", "terraform.tfvars.json"].filter((name) => fileNames.includes(name)),
  ...fileNames.filter((name) => /\.auto\.tfvars(\.json)?$/.test(name)).sort()
];
function fromArguments(args, origin) {
  return flagsIn(args).flatMap(({ name: flag2, value }) => {
    if (value === void 0) return [];
    if (flag2 === "var-file") return [{ origin, kind: "file", path: value }];
    const at = value.indexOf("=");
    if (flag2 !== "var" || at < 0) return [];
    return [{ origin, kind: "value", name: value.slice(0, at).trim(), value: value.slice(at + 1) }];
  });
}
function variableSources(settings, fileNames, inherited = process.env) {
  const env = { ...inherited, ...settings.env };
  const fromEnvironment = Object.entries(env).flatMap(
    ([name, value]) => name.startsWith(PREFIX) && value !== void 0 ? [{ origin: "environment", kind: "value", name: name.slice(PREFIX.length), value }] : []
  );
  const given2 = settings.variables.map(
    (level) => "text" in level ? { path: "variables.tfvars", text: `${level.text}
` } : { path: "variables.tfvars.json", text: JSON.stringify(level.values) }
  );
  return [
    ...fromEnvironment,
    ...automaticFiles(fileNames).map((path) => ({ origin: "automatic", kind: "file", path })),
    ...fromArguments(argumentsFrom(env, "init"), "init"),
    ...fromArguments(argumentsFrom(env, "plan"), "plan"),
    ...settings.varFiles.map((path) => ({ origin: "settings", kind: "file", path })),
    ...given2.map((source) => ({ origin: "settings", kind: "text", source })),
    ...fromArguments(settings.initArgs, "init"),
    ...fromArguments(settings.planArgs, "plan")
  ];
}
var variableFiles = (sources) => sources.flatMap((source) => source.kind === "file" ? source.path : []);

// src/source/root-scope.ts
var NO_SCOPE = { variables: /* @__PURE__ */ new Map(), functions: {} };
function settingsFile(tree, dir, name) {
  const path = locate(dir, name);
  const text3 = path === void 0 ? readTextIfAny(resolve5(tree.root, dir, name)) : tree.text(path);
  const file = text3 === void 0 ? void 0 : tree.parse({ path: posix18.join(dir, name), text: text3 });
  return file?.errorLine ? void 0 : file;
}
function givenBy(tree, dir, given2) {
  if (given2.kind === "value") return fieldsOf({ [given2.name]: given2.value });
  const body = given2.kind === "text" ? tree.parse(given2.source) : settingsFile(tree, dir, given2.path);
  return body ? bodyFields(body, NO_SCOPE) : fieldsOf({});
}
var valuesOf = (tree, dir, sources) => new Map(sources.flatMap((given2) => [...givenBy(tree, dir, given2)]));
function variableDefaults(tree, dir) {
  const declared = tree.sourcesWith(dir, /\bvariable\b/).flatMap((file) => blocksOf(file, "variable"));
  return new Map(
    declared.flatMap((block2) => {
      const value = attributeOf(block2, "default", NO_SCOPE);
      return value === void 0 ? [] : [...fieldsOf({ [block2.labels.join()]: value })];
    })
  );
}
function rootScope(tree, dir, settings, surroundings) {
  const scope = moduleScope(tree, dir);
  const given2 = () => valuesOf(tree, dir, variableSources(settings, tree.fileNames(dir), surroundings?.env ?? {}));
  const variables = deferred(() => new Map([...variableDefaults(tree, dir), ...given2()]));
  scope.variables.set("var", variables);
  if (!surroundings) return scope;
  scope.variables.set("path", () => fieldsOf({ module: rooted(dir), root: ".", cwd: rooted(dir) }));
  scope.functions = surroundingFunctions(tree, dir, scope, surroundings);
  return scope;
}

// src/source/backend.ts
var BLOCK = /^[ \t]*(backend\s+"?[\w-]+"?|cloud)\s*\{(?:[^{}]|\{[^{}]*\})*\}/m;
var fromBlock = (block2, scope) => ({
  type: block2.labels[0] ?? block2.type,
  settings: bodyFields(block2, scope)
});
async function backendBlock(files) {
  const mended = files.map(
    (file) => file.errorLine ? { path: file.path, text: `terraform {
${BLOCK.exec(file.text)?.[0] ?? ""}
}
` } : file
  );
  return (await parseModule(mended)).backend;
}
var pairOf = (text3) => fieldsOf({ [text3.replace(/=.*/s, "").trim()]: text3.replace(/^.*?=/s, "").trim() });
async function moduleBackend(tree, dir, settings, surroundings) {
  const block2 = await backendBlock(tree.sourcesWith(dir, STORING));
  return block2 && fromBlock(block2, rootScope(tree, dir, settings, surroundings));
}
function generatedText(tree, { parsed, scope }, block2) {
  const functions = { ...scope.functions, ...fileFunctions(tree, posix19.dirname(parsed.path), scope) };
  return print(attributeOf(block2, "contents", { ...scope, functions }) ?? "");
}
async function generatedBackend(tree, files) {
  for (const file of files) {
    for (const block2 of blocksOf(file.parsed, "generate")) {
      if (attributeOf(block2, "disable", file.scope) === true) continue;
      const text3 = generatedText(tree, file, block2);
      const found2 = STORING.test(text3) && await backendBlock([tree.parse({ path: "generated.tf", text: text3 })]);
      if (found2) return fromBlock(found2, NO_SCOPE);
      const unreadable = /^unknown_|^\s*backend\s/m.test(text3) && /backend|state/.test(block2.labels.join());
      if (unreadable) return { type: "generated", settings: fieldsOf({ contents: text3 }) };
    }
  }
  return void 0;
}
function remoteState(files) {
  const [own2] = files;
  const deep = own2?.includes().some(({ block: block2 }) => attributeOf(block2, "merge_strategy", own2.scope) === "deep");
  const given2 = files.flatMap(({ parsed, scope }) => [fieldOf(bodyFields(parsed, scope), "remote_state")]);
  const states = given2.filter((state) => state !== void 0).slice(0, deep ? void 0 : 1);
  if (states.length === 0) return void 0;
  const settings = states.toReversed().flatMap((state) => {
    const config2 = state instanceof Map ? fieldOf(state, "config") ?? fieldsOf({}) : state;
    return [...config2 instanceof Map ? config2 : fieldsOf({ expression: config2 })];
  });
  const type = states.map((state) => fieldOf(state, "backend")).find(Boolean);
  return { type: typeof type === "string" ? type : "computed", settings: new Map(settings) };
}
async function unitBackend(tree, dir, settings, surroundings) {
  const files = mergedFiles(openUnit(tree, dir, surroundings).own);
  const [source] = readUnit(tree, dir).sources;
  const declared = await generatedBackend(tree, files) ?? await moduleBackend(tree, dir, settings, surroundings) ?? (source === void 0 ? void 0 : await moduleBackend(tree, source, settings, surroundings));
  const state = remoteState(files);
  if (!state) return declared;
  return declared?.type === state.type ? { ...state, settings: new Map([...declared.settings, ...state.settings]) } : state;
}
function initSettings(tree, dir, { backendConfig, initArgs }, env) {
  const implied = argumentsFrom(env, "init");
  const items2 = [
    ...valuesOfFlag(implied, "backend-config"),
    ...backendConfig,
    ...valuesOfFlag(initArgs, "backend-config")
  ];
  return new Map(
    items2.flatMap((item) => {
      if (item.includes("=")) return [...pairOf(item)];
      const file = settingsFile(tree, dir, item);
      return [...file ? bodyFields(file, NO_SCOPE) : fieldsOf({ expression: posix19.join(dir, item) })];
    })
  );
}

// src/environments/state-location.ts
import { posix as posix20 } from "node:path";

// src/model/url.ts
var USER_INFO = /(?<=:\/\/)[^/\s"]+(?=@)/g;
var QUERY_VALUE = /(?<=[?&](?!(?:ref|rev|version|depth|archive)=)[\w.-]+=)[^&\s"'`]+/g;
var QUERY_KEY = /(?<=[?&][\w.-]*(?:key|secret|token|sig|password)[\w.-]*=)[^&\s"'`]+/gi;
var TOKEN = /^[\w-]{16,}$/;
function passwordsIn(text3, isToken) {
  return (text3.match(USER_INFO) ?? []).flatMap((user) => {
    if (user.includes(":")) return user.slice(user.indexOf(":") + 1) || [];
    return isToken(user) ? user : [];
  });
}
var urlPasswords = (text3) => passwordsIn(text3, (user) => TOKEN.test(user));
var credentialsIn = (source) => [
  ...passwordsIn(source, (user) => /https?:\/\//.test(source) || TOKEN.test(user)),
  ...source.match(QUERY_KEY) ?? []
];
var maskCredentials = (text3) => text3.replace(USER_INFO, (user) => user === "git" ? user : "***").replace(QUERY_VALUE, "***");
var withoutCredentials = (address) => address.replace(/(?<=:\/\/)[^/]*@/, "").replace(/[?&\s]?\bpassword=[^&\s]*/, "");

// src/environments/state-location.ts
var required2 = { required: true };
var from = (...variables) => ({ variables });
var LOCATORS = {
  s3: {
    key: required2,
    bucket: required2,
    endpoint: from("AWS_ENDPOINT_URL_S3", "AWS_S3_ENDPOINT", "AWS_ENDPOINT_URL"),
    workspace_key_prefix: { default: "env:" }
  },
  gcs: {
    bucket: required2,
    prefix: {},
    path: {},
    storage_custom_endpoint: from("GOOGLE_BACKEND_STORAGE_CUSTOM_ENDPOINT", "GOOGLE_STORAGE_CUSTOM_ENDPOINT"),
    universe_domain: { ...from("GOOGLE_BACKEND_UNIVERSE_DOMAIN"), default: "googleapis.com" }
  },
  azurerm: {
    key: required2,
    storage_account_name: required2,
    container_name: required2,
    environment: { ...from("ARM_ENVIRONMENT"), default: "public" },
    metadata_host: from("ARM_METADATA_HOST", "ARM_METADATA_HOSTNAME")
  },
  http: { address: { ...required2, ...from("TF_HTTP_ADDRESS") } },
  consul: {
    path: required2,
    address: from("CONSUL_HTTP_ADDR"),
    datacenter: {},
    namespace: from("CONSUL_NAMESPACE"),
    partition: from("CONSUL_PARTITION")
  },
  pg: {
    conn_str: { ...required2, ...from("PG_CONN_STR") },
    schema_name: { ...from("PG_SCHEMA_NAME"), default: "terraform_remote_state" },
    table_name: { ...from("PG_TABLE_NAME"), default: "states" },
    // The driver takes from these what the connection string leaves out.
    host: from("PGHOST"),
    port: from("PGPORT"),
    database: from("PGDATABASE")
  },
  kubernetes: {
    secret_suffix: required2,
    namespace: { ...from("KUBE_NAMESPACE"), default: "default" },
    host: from("KUBE_HOST"),
    config_context: from("KUBE_CTX"),
    config_context_cluster: from("KUBE_CTX_CLUSTER"),
    config_path: from("KUBE_CONFIG_PATH"),
    config_paths: from("KUBE_CONFIG_PATHS"),
    in_cluster_config: { ...from("KUBE_IN_CLUSTER_CONFIG"), default: "false" }
  },
  oss: { bucket: required2, prefix: { default: "env:" }, key: { default: "terraform.tfstate" } },
  cos: { bucket: required2, prefix: {}, key: { default: "terraform.tfstate" } },
  oci: {
    bucket: required2,
    namespace: required2,
    key: { default: "terraform.tfstate" },
    region: from("OCI_REGION"),
    workspace_key_prefix: { default: "tf-state-env" }
  },
  remote: {
    hostname: { ...from("TF_CLOUD_HOSTNAME"), default: "app.terraform.io" },
    organization: { ...required2, ...from("TF_CLOUD_ORGANIZATION") }
  },
  local: { path: { default: "terraform.tfstate" }, workspace_dir: { default: "terraform.tfstate.d" } }
};
var CREDENTIAL = /token|secret|password|credential|access_key|private_key|username|cert|profile|role/;
var typeOf = ({ type }) => type === "cloud" ? "remote" : type;
var workspaceOf = ({ workspace }) => workspace === "default" ? "" : workspace;
var locatorsOf = (place) => Object.hasOwn(LOCATORS, typeOf(place)) ? LOCATORS[typeOf(place)] : void 0;
function written(place, name) {
  const { settings, env } = place;
  const value = name === "endpoint" && fieldOf(settings.get("endpoints")?.(), "s3") || settings.get(name)?.();
  const variables = locatorsOf(place)?.[name]?.variables ?? [];
  return value === void 0 || value === null ? variables.map((one) => env[one]).find(Boolean) : print(value);
}
var setting = (place, name) => written(place, name) ?? locatorsOf(place)?.[name]?.default ?? "";
var tidy2 = (value) => withoutCredentials(value).replace(/\/$/, "");
var namesOf2 = (place) => [...place.settings.keys()].filter((name) => !CREDENTIAL.test(name)).sort();
function remoteLocation(place) {
  const given2 = place.settings.get("workspaces")?.();
  const workspaces = Array.isArray(given2) ? given2[0] : given2;
  const [name, prefix] = [fieldOf(workspaces, "name"), fieldOf(workspaces, "prefix")];
  const named5 = print(name ?? print(prefix ?? "") + workspaceOf(place));
  return {
    hostname: setting(place, "hostname"),
    organization: setting(place, "organization"),
    name: named5 || place.folder
  };
}
function localLocation(place) {
  const workspace = workspaceOf(place);
  const file = workspace ? `${setting(place, "workspace_dir")}/${workspace}/terraform.tfstate` : setting(place, "path");
  return posix20.resolve(rooted(place.folder), file);
}
function partsOf(place) {
  const [type, workspace, locators] = [typeOf(place), workspaceOf(place), locatorsOf(place)];
  if (type === "local") return { path: localLocation(place) };
  if (type === "remote") return remoteLocation(place);
  if (!locators) {
    return {
      ...Object.fromEntries(namesOf2(place).map((name) => [name, `${name}=${tidy2(setting(place, name))}`])),
      workspace
    };
  }
  const { workspace_key_prefix: prefix, ...values } = Object.fromEntries(
    Object.keys(locators).map((name) => [name, tidy2(setting(place, name))])
  );
  if (values.config_path && !values.config_path.startsWith("~"))
    values.config_path = posix20.resolve(rooted(place.folder), values.config_path);
  if (prefix === void 0) return { ...values, workspace };
  return { ...values, key: posix20.join(workspace && prefix, workspace, values.key ?? "") };
}
var ROUTE = /endpoint|host|port|domain|environment|region|config|datacenter|database|conn_str/;
function ownParts(place) {
  const isRoute = (name) => ROUTE.test(name) || name === "address" && typeOf(place) === "consul";
  const isMissing = (name) => locatorsOf(place)?.[name]?.required && !written(place, name);
  return Object.fromEntries(Object.entries(partsOf(place)).filter(([name]) => !isRoute(name) && !isMissing(name)));
}
var stateLocation = (place) => [
  typeOf(place),
  ...Object.values(partsOf(place)),
  setting(place, "expression")
];
function lacksLocator(place) {
  const locators = locatorsOf(place);
  if (!locators) return namesOf2(place).length === 0;
  return Object.entries(locators).some(([name, locator]) => locator.required && !written(place, name));
}
var IN_ID = {
  s3: ["key", "bucket", "endpoint", "workspace_key_prefix"],
  gcs: ["bucket", "prefix", "path"],
  azurerm: ["key", "storage_account_name", "container_name"],
  http: ["address"],
  consul: ["path", "address", "datacenter"],
  pg: ["conn_str", "schema_name", "table_name"],
  kubernetes: ["secret_suffix", "namespace", "host", "config_context"],
  oss: ["bucket", "prefix", "key"],
  cos: ["bucket", "prefix", "key"],
  oci: ["bucket", "namespace", "key"]
};
var WITHOUT_DEFAULTS = ["oss", "cos", "oci"];
function coarseParts(place) {
  const type = typeOf(place);
  if (type === "local") return localLocation(place);
  if (type === "remote") return Object.values(remoteLocation(place));
  const names2 = (locatorsOf(place) && IN_ID[type]) ?? namesOf2(place);
  const valueOf3 = (name) => WITHOUT_DEFAULTS.includes(type) ? written(place, name) ?? "" : setting(place, name);
  const values = names2.map((name) => tidy2(valueOf3(name)));
  return [names2, values, workspaceOf(place), values[0] ? "" : place.folder];
}
var coarseLocation = (place) => [
  typeOf(place),
  coarseParts(place),
  setting(place, "expression")
];

// src/environments/state-id.ts
var hashOf = (value) => createHash2("sha256").update(print(value)).digest("hex");
async function placeOf(spec, repository, surroundings) {
  const { runner, settings } = spec;
  const env = surroundings?.env ?? settings.env;
  const generated = liesOutside(spec);
  const tree = await (generated ? new FileTree(spec.path) : repository).parsed();
  const dir = generated ? "." : spec.dir;
  const declared = await (runner === "terragrunt" ? unitBackend : moduleBackend)(tree, dir, settings, surroundings);
  const given2 = declared ? initSettings(await repository.parsed(), spec.dir, settings, env) : [];
  return {
    type: declared?.type ?? "local",
    settings: new Map([...declared?.settings ?? [], ...given2]),
    workspace: settings.workspace ?? env.TF_WORKSPACE ?? "",
    folder: generated ? `<generated>/${spec.name}` : tree.real(dir) ?? dir,
    env
  };
}
async function stateOf(spec, repository = new FileTree(spec.root), inherited = process.env) {
  const place = await placeOf(spec, repository, await surroundingsOf({ ...inherited, ...spec.settings.env }));
  const location = stateLocation(place);
  const isUnsure = lacksLocator(place) || location.some((part) => UNKNOWN_TEXT.test(part));
  const prefix = print(place.settings.get("workspace_key_prefix")?.() ?? "").replace(/^(env:|tf-state-env)$/, "");
  return {
    key: hashOf([location, prefix, isUnsure ? place.folder : ""]),
    backend: place.type,
    location
  };
}
var stateIdOf = async (spec, repository = new FileTree(spec.root)) => hashOf(coarseLocation(await placeOf(spec, repository)));

// src/model/finding.ts
var riskCountSchema = object({ count: number2(), noun: string2(), event: string2() });
var riskSchema = extend2(riskCountSchema, {
  /**
   * An approval covers each of these on its own: `tcp 22` is not `tcp 5432`. They are few, hold no secret, and are
   * the same at review and at apply.
   */
  details: array(string2())
});
var findingSchema = object({
  /** The kinds are an open list, which docs/report.md names with their subjects. */
  kind: string2(),
  severity: _enum(["breaking", "warning", "info"]),
  subject: string2(),
  to: optional(string2()),
  /** A message marks names with `code()`, since the renderer escapes all else. */
  message: string2(),
  file: optional(string2()),
  line: optional(number2()),
  internal: optional(
    object({
      /** The detail is shown preformatted, since it is the body of a diagnostic or a block to paste. */
      detail: optional(string2()),
      /** `bump` is the `subject` of the Bump that this finding belongs to. */
      bump: optional(string2()),
      /** An engine step changes nothing at all, so its message has nothing to add. */
      unchanged: optional(boolean2()),
      /** The message ends with these sentences, which hold for this place alone. */
      advice: optional(string2()),
      /** The finding has no effect here, so a reader sees it only as a part of `unused`. */
      counted: optional(boolean2()),
      /** This many changes of a bump have no effect here, and the CLI's `command` lists them. */
      unused: optional(object({ count: number2(), command: string2() })),
      /** The `detail` is a diff of one file, for `git apply` with these `flags`. */
      fix: optional(object({ proved: boolean2(), flags: array(string2()) })),
      risk: optional(riskSchema)
    })
  )
});
var redactedFindingSchema = findingSchema.brand();
var notChecked = (subject, message, place = {}) => ({
  kind: "not-checked",
  severity: "warning",
  subject,
  message,
  ...place
});
var planError = (subject, message, place = {}) => ({
  kind: "plan-error",
  severity: "breaking",
  subject,
  message,
  ...place
});
var EMPTY_STATE = "empty state";
var isEmptyState = ({ kind, subject }) => kind === "plan-warning" && subject === EMPTY_STATE;
var planWarning = (subject, message, place = {}) => ({
  kind: "plan-warning",
  severity: "warning",
  subject,
  message,
  ...place
});
var bumpSchema = object({
  kind: _enum(["engine", "provider", "module", "tfengine"]),
  /** The subject is `engine`, a provider's source, a module call's address, `tfengine` or `tfengine templates`. */
  subject: string2(),
  /** `from` and `to` are versions or refs. An engine's include its name, since that can change too. */
  from: string2(),
  to: string2()
});

// src/model/change.ts
var text = optional(string2());
var flag = optional(boolean2());
var count2 = optional(number2());
var countsSchema = object({
  add: number2(),
  change: number2(),
  destroy: number2(),
  replace: number2(),
  import: number2(),
  move: number2(),
  forget: number2()
});
var noCounts = () => ({ add: 0, change: 0, destroy: 0, replace: 0, import: 0, move: 0, forget: 0 });
function sumCounts(all2) {
  const sum = noCounts();
  for (const counts of all2) for (const key of Object.keys(sum)) sum[key] += counts?.[key] ?? 0;
  return sum;
}
var diffLineSchema = object({ mark: _enum(["+", "-", " "]), text: string2(), omitted: count2 });
var valueDiffSchema = object({
  path: string2(),
  before: text,
  after: text,
  /** The new value is known only after apply, and `after` is absent. */
  unknown: flag,
  /** This value forces the replacement. */
  forces: flag,
  /** Lines take the place of `before` and `after`. They are the edits of a text, or with `whole` the values. */
  lines: optional(array(diffLineSchema)),
  whole: flag,
  /** This is the name of the list item that holds the value. */
  item: text,
  note: optional(_enum(["reordered", "reformatted"]))
});
var clauseSchema = object({ word: string2(), names: array(string2()), more: count2 });
var accessRowSchema = object({
  /** `kept` is what remains of a wider row that is lost. `planned` has no earlier version to compare with. */
  change: _enum(["gained", "lost", "kept", "planned"]),
  effect: _enum(["allow", "deny"]),
  what: clauseSchema,
  scope: array(clauseSchema)
});
var causeSchema = object({
  subject: string2(),
  message: string2(),
  file: text,
  line: count2,
  /** `stops` is set when the message says why the trace goes no further. */
  internal: optional(object({ stops: flag }))
});
var rootCauseSchema = object({
  /** The id is equal for the same cause in different environments, so that they can be grouped. */
  id: string2(),
  /** The title completes "Cause 1: …". */
  title: string2(),
  remedy: text,
  file: text,
  line: count2,
  /** The source is that line's text, redacted. */
  source: text,
  /** `edited` is absent where there is no base, since nothing then tells what the change edits. */
  edited: flag,
  /** The replacements come from unknown values or a rename, so they may be avoidable. */
  avoidable: flag
});
var changeSchema = object({
  address: string2(),
  action: _enum(["create", "update", "replace", "delete", "forget", "read", "import", "move", "unrecognised"]),
  previousAddress: text,
  forcedBy: optional(array(string2())),
  causes: optional(array(causeSchema)),
  origin: optional(_enum(["pending", "upgrade", "edit", "upgrade-and-edit"])),
  internal: object({
    /** A deposed object shares its address with its successor, so the key is part of a change's identity. */
    deposed: text,
    /** `order` tells what happens to the old object of a replacement, and is absent where the plan does not tell. */
    order: optional(_enum(["destroy-first", "create-first", "forget-old"])),
    /** The engine's `action_reason` stays a text, since each release may add one. */
    reason: text,
    importing: flag,
    /** An unrecognised action keeps the engine's own words, so that a reader can look it up. */
    verbs: optional(array(string2())),
    /** Forcing values come first, since those past the limit are only counted in `moreValues`. */
    values: optional(array(valueDiffSchema)),
    moreValues: count2,
    /** `access` tells what its rules and policies allow, and `moreAccess` counts the rows past the limit. */
    access: optional(array(accessRowSchema)),
    moreAccess: count2,
    /** An update may only make values unknown, and then it `follows` the changing resources that they come from. */
    onlyUnknown: flag,
    follows: optional(array(string2())),
    /** `cause` is the `id` of a RootCause. */
    cause: text
  })
});
var outputChangeSchema = object({
  name: string2(),
  action: _enum(["create", "update", "delete"]),
  values: array(valueDiffSchema),
  moreValues: count2
});
function destroys({ action, internal }) {
  return action === "delete" || action === "unrecognised" || action === "replace" && internal.order !== "forget-old";
}

// src/model/links.ts
var outputs = union([array(string2()), literal2("all")]);
var remoteState2 = {
  /** The module's address has its keys, as in `module.a["x"].module.b`, and is empty in the root. */
  module: string2(),
  name: string2(),
  key: optional(union([string2(), number2()])),
  file: string2(),
  line: number2(),
  outputs
};
var upstream = { upstream: string2(), cyclic: optional(literal2(true)) };
var linkSchema = union([
  object({ kind: literal2("depends-on"), ...upstream }),
  object({ kind: literal2("dependency"), ...upstream, label: string2(), outputs }),
  object({ kind: literal2("remote-state"), ...upstream, ...remoteState2 })
]);
var linkDoubtSchema = object({ ...remoteState2, candidates: array(string2()) });

// src/model/review.ts
var UNKNOWN_VALUE = "?";
var SECRET_VALUE = "*";
var FILLED_SECRET = "+";
var oldValueSchema = tuple([array(union([string2(), number2()])), string2()]);
var reviewedChangeSchema = object({
  address: string2(),
  action: string2(),
  deposed: optional(string2()),
  previousAddress: optional(string2()),
  importing: optional(boolean2()),
  importId: optional(string2()),
  /** These values tell which object is destroyed or forgotten. */
  old: optional(array(oldValueSchema)),
  /** The hash of that object's name is absent where each deploy may leave another object. */
  object: optional(string2()),
  /** Only unknown values force this replacement, so it may turn out to be an update. */
  mayStay: optional(boolean2()),
  /** Each path has the hash of its new value. A plan that was read from text tells none. */
  values: optional(array(tuple([string2(), string2()])))
});
var destroysObject = ({ address, action }) => (action === "delete" || action === "replace") && !address.startsWith("output.");
var reviewSchema = object({
  hash: string2(),
  source: _enum(["json", "text"]),
  changes: optional(array(reviewedChangeSchema)),
  /** The objects that are destroyed or imported have a hash of their own, since `hash` leaves them out. */
  objects: optional(string2()),
  /** Sensitive variables that are part of a new value are named, so that `apply` notices one that is now empty. */
  secrets: optional(array(string2()))
});
var differenceSchema = object({
  address: string2(),
  /** The action is the fresh plan's. */
  action: string2(),
  /** The list is empty where the action itself was not reviewed. */
  attributes: array(string2())
});

// src/model/report.ts
var statusSchema = _enum(["changes", "no-changes", "error", "skipped", "removed", "applied", "waiting"]);
var stageSchema = _enum(["plan", "apply", "upgrade"]);
var engineSchema = object({ name: string2(), version: string2() });
var approvalSchema = object({ digest: string2(), approvedBy: nullable(string2()) });
var objectionSchema = object({
  rule: _enum([
    "max-destroy",
    "protect",
    "orphan",
    "state",
    "policy",
    "base-config",
    "risk",
    "upgrade",
    "plan-changed",
    "not-reviewed"
  ]),
  /** The message completes a sentence that starts with the environment's name: "allows 0 destroys". */
  message: string2()
});
var environmentSchema = object({
  name: string2(),
  status: statusSchema,
  engine: nullable(engineSchema),
  counts: nullable(countsSchema),
  changes: array(changeSchema),
  findings: array(redactedFindingSchema),
  approval: nullable(approvalSchema),
  internal: partial2(
    object({
      outputs: array(outputChangeSchema),
      /** Drift was made outside the engine, so it is never counted. */
      drift: array(changeSchema),
      /** The text is the engine's own plan, redacted. */
      text: string2(),
      causes: array(rootCauseSchema),
      bumps: array(bumpSchema),
      review: reviewSchema,
      /** A skipped environment that waits on none is untouched by the change. */
      waitingOn: array(string2()),
      /** The change touches it, but it is a Terragrunt unit that is switched off. */
      excluded: boolean2(),
      /** The change could have reached it through outputs, but those that it reads stay the same. */
      unaffected: boolean2(),
      /** A failed environment has the status `error` and a `plan-error` finding. A refused one need not. */
      failure: _enum(FAILURE_REASONS),
      /** `from` is the id of the state that it leaves. A removed environment has no `to`. */
      orphan: object({ from: string2(), to: optional(string2()), unsure: optional(boolean2()) }),
      /** A removed environment orphans nothing if its state holds nothing any more. */
      tornDown: boolean2(),
      objections: array(objectionSchema),
      /** This approval holds back the deploy, and not the merge. */
      deployApproval: approvalSchema,
      /** An approving review can give the approval too. */
      byReview: boolean2(),
      differences: array(differenceSchema),
      /** Only `list` gives these two. */
      links: array(linkSchema),
      linkDoubts: array(linkDoubtSchema)
    })
  )
});
var reportSchema = object({
  schema: literal2(1),
  verdict: _enum(["pass", "blocked", "error"]),
  totals: countsSchema,
  environments: array(environmentSchema),
  internal: object({
    stage: stageSchema,
    commit: optional(string2()),
    /** The pull request's head is kept too, since `commit` may be its test merge. */
    head: optional(string2()),
    /** These findings are about the run as a whole. A `plan-error` here means that it stopped early. */
    findings: array(redactedFindingSchema),
    failure: optional(_enum(FAILURE_REASONS))
  })
});
function withoutPlan(name, status) {
  return { name, status, engine: null, counts: null, changes: [], findings: [], approval: null, internal: {} };
}
function failed(name, failure3, findings) {
  return { ...withoutPlan(name, "error"), findings, internal: { failure: failure3 } };
}
function skippedAfter(name, dependencies) {
  const waitingOn = dependencies.filter(({ internal }) => internal.failure ?? internal.waitingOn).map((one) => one.name);
  return waitingOn.length ? { ...withoutPlan(name, "skipped"), internal: { waitingOn } } : void 0;
}
function verdictOf(environments) {
  if (environments.some(({ status }) => status === "error")) return "error";
  return environments.some(({ approval }) => approval?.approvedBy === null) ? "blocked" : "pass";
}
function assemble(environments, internal) {
  const verdict = internal.failure ? "error" : verdictOf(environments);
  return { schema: 1, verdict, totals: sumCounts(environments.map(({ counts }) => counts)), environments, internal };
}
var emptyReport = (stage, commit) => assemble([], { stage, commit, findings: [] });
function failureOf(report, failOn) {
  const { verdict, environments, internal } = report;
  if (verdict === "error")
    return internal.failure ?? environments.find(({ status }) => status === "error")?.internal.failure ?? "plan-failed";
  const refusal = environments.find((environment) => environment.internal.failure)?.internal.failure;
  if (refusal || failOn === "error") return refusal;
  if (verdict === "blocked") return "blocked";
  return failOn === "changes" && environments.some(({ status }) => status === "changes") ? "changes" : void 0;
}

// src/pipeline/scope/base-folder.ts
import { cpSync, readdirSync as readdirSync3 } from "node:fs";
import { join as join13, resolve as resolve6 } from "node:path";
function shareGeneratedFiles(root, folder, edited, spec) {
  const { dir, settings } = spec;
  const named5 = [...settings.backendConfig, ...valuesOfFlag(settings.initArgs, "backend-config")];
  const names2 = isFolder(join13(root, dir)) ? readdirSync3(join13(root, dir)) : [];
  const beside = [...names2.filter((name) => SOURCE.test(name)), ...automaticFiles(names2)];
  for (const path of [...named5, ...beside].map((name) => relativeTo(root, resolve6(root, dir, name)))) {
    const [from2, to] = [join13(root, path), join13(folder, path)];
    if (edited.has(path) || !isInside(folder, to) || !isFile(from2) || isFile(to)) continue;
    cpSync(from2, to, { dereference: true });
  }
}
async function layOut({ root }, base, specs) {
  await base.write();
  const [folder, edited] = [base.tree.root, new Set(base.changed)];
  for (const spec of specs) shareGeneratedFiles(root, folder, edited, spec.generatedBy ?? spec);
  const [own2, tracked] = [folderDisk(folder), new Set(base.plainFiles)];
  const isShared = (path) => (tracked.has(path) || !(own2.isFile(path) || WORKING_FILE.test(path))) && !ancestry(path).some((one) => edited.has(one));
  return new FileTree(folder, withShared(own2, folderDisk(root), isShared));
}

// src/pipeline/scope/base.ts
import { cpSync as cpSync2 } from "node:fs";
import { join as join14, resolve as resolve7 } from "node:path";

// src/pipeline/scope/base-config.ts
import { posix as posix22 } from "node:path";

// src/pipeline/scope/workflows/steps.ts
import { posix as posix21 } from "node:path";

// src/pipeline/scope/workflows/expressions.ts
var EXPRESSION = /\$\{\{(.*?)\}\}/gs;
var REFERENCE = /(?<![\w.'-])(env|inputs|matrix)((?:\.[\w-]+)+)/g;
function lookUp(contexts, context, path) {
  const start = contexts[context];
  const names2 = path.slice(1).split(".");
  return names2.reduce((value, name) => isObject(value) ? value[name] : void 0, start);
}
var substituted = (text3, contexts) => text3.replace(EXPRESSION, (_, written2) => {
  const expression = written2.trim();
  const [whole2, context = "", path = ""] = [...expression.matchAll(REFERENCE)][0] ?? [];
  const value = whole2 === expression ? lookUp(contexts, context, path) : void 0;
  if (typeof value === "string") return value;
  const filled = expression.replace(REFERENCE, (reference, name, steps2) => {
    const found2 = lookUp(contexts, name, steps2);
    return found2 === void 0 ? reference : JSON.stringify(found2).replace(/\$\{\{|\}\}/g, "");
  });
  return `\${{ ${filled} }}`;
});
var hasExpression = (text3) => text3.includes("${{");
function expressionValues(text3, actual) {
  const [first2 = "", ...rest] = text3.split(/(\$\{\{.*?\}\})/s);
  const values = /* @__PURE__ */ new Map();
  if (!actual.startsWith(first2.trimEnd())) return void 0;
  let at = first2.length;
  while (rest.length > 0) {
    const [expression = "", literal3 = ""] = rest.splice(0, 2);
    const end = rest.length > 0 ? actual.indexOf(literal3, at) : actual.length - literal3.length;
    if (rest.length > 0 ? end < 0 : !actual.endsWith(literal3)) return void 0;
    values.set(expression, actual.slice(at, Math.max(at, end)));
    at = end + literal3.length;
  }
  return values.size > 0 || actual === first2 ? values : void 0;
}
var filledIn = (text3, values) => text3.replace(EXPRESSION, (expression) => values.get(expression) ?? expression);

// src/pipeline/scope/workflows/steps.ts
var FOLDERS = [".github/workflows", ".gitea/workflows", ".forgejo/workflows"];
var ACTION_FILES = ["action.yml", "action.yaml"];
var MOST_JOBS = 256;
var MOST_DEPTH2 = 10;
var isWorkflow = (path) => FOLDERS.includes(posix21.dirname(path)) && /\.ya?ml$/.test(path);
var isAction = (path) => ACTION_FILES.includes(posix21.basename(path));
var mapIn = (value) => isObject(value) ? value : {};
var mapsIn = (value) => Array.isArray(value) ? value.filter(isObject) : [];
function textsIn(value, contexts) {
  const texts = Object.entries(mapIn(value)).filter((entry) => typeof entry[1] === "string");
  return Object.fromEntries(texts.map(([name, text3]) => [name, substituted(text3, contexts).trim()]));
}
var defaultsIn = (declared) => Object.fromEntries(Object.entries(mapIn(declared)).map(([name, input]) => [name, mapIn(input).default ?? ""]));
function combinationsOf(matrix) {
  const { include, exclude, ...axes } = mapIn(matrix);
  const agrees = (one, other, names2) => names2.every((name) => JSON.stringify(one[name]) === JSON.stringify(other[name]));
  const lists = Object.entries(axes).filter((axis) => Array.isArray(axis[1]));
  const product = lists.reduce(
    (rows3, [name, values]) => rows3.flatMap((row) => values.map((value) => ({ ...row, [name]: value }))).slice(0, MOST_JOBS),
    lists.length > 0 ? [{}] : []
  );
  const rows2 = product.filter((row) => !mapsIn(exclude).some((one) => agrees(row, one, Object.keys(one))));
  const added = mapsIn(include).filter((extra) => {
    const shared = Object.keys(extra).filter((name) => name in axes);
    return rows2.filter((row) => agrees(row, extra, shared)).map((row) => Object.assign(row, extra)).length === 0;
  });
  return rows2.length + added.length > 0 ? [...rows2, ...added] : [{}];
}
var Reader2 = class {
  constructor(yamlAt, isPlangate, tree) {
    this.yamlAt = yamlAt;
    this.isPlangate = isPlangate;
    this.tree = tree;
  }
  yamlAt;
  isPlangate;
  tree;
  steps = [];
  sources = /* @__PURE__ */ new Set();
  reached = /* @__PURE__ */ new Set();
  #found({ files, job, env }, inputs) {
    const named5 = Object.entries(inputs).map(([name, text3]) => [name.toLowerCase(), text3]);
    this.steps.push({ files, job, env, inputs: Object.fromEntries(named5) });
    for (const file of files) this.sources.add(file);
  }
  #enter(path, way) {
    if (way.files.length > 0) this.reached.add(path);
    return way.files.includes(path) || way.files.length > MOST_DEPTH2 ? {} : this.yamlAt(path);
  }
  workflow(path, way) {
    const { on, env, jobs } = this.#enter(path, way);
    const declared = mapIn(mapIn(on).workflow_call).inputs;
    const inputs = way.inputs && { ...defaultsIn(declared), ...way.inputs };
    for (const [job, body] of Object.entries(mapIn(jobs))) {
      for (const matrix of combinationsOf(mapIn(mapIn(body).strategy).matrix)) {
        this.#job(mapIn(body), { files: [...way.files, path], job, inputs, matrix, env: textsIn(env, { inputs }) });
      }
    }
  }
  #job({ uses, with: given2, env, container, steps: steps2 }, way) {
    if (typeof uses === "string") {
      const inputs = textsIn(given2, way);
      if (uses.startsWith("./")) this.workflow(posix21.normalize(uses), { ...way, inputs });
      else if (this.isPlangate(uses)) this.#found(way, inputs);
      return;
    }
    const all2 = { ...textsIn(mapIn(container).env, way), ...way.env, ...textsIn(env, way) };
    const [before, folders] = [this.steps.length, this.#steps(steps2, { ...way, env: all2 })];
    if (this.steps.length > before) for (const folder of folders) this.sources.add(folder);
  }
  /** The folders of the local actions are given back, since they can affect plangate too. */
  #steps(steps2, outer) {
    return mapsIn(steps2).flatMap(({ uses, with: given2, env }) => {
      if (typeof uses !== "string") return [];
      const way = { ...outer, env: { ...outer.env, ...textsIn(env, outer) } };
      const inputs = textsIn(given2, way);
      const folder = uses.startsWith("./") ? posix21.join(uses, ".") : void 0;
      const file = folder && ACTION_FILES.map((name) => posix21.join(folder, name)).find(this.tree.isFile);
      if (file && mapIn(this.yamlAt(file).runs).using === "composite") {
        return [folder === "." ? file : folder, ...this.action(file, { ...way, inputs })];
      }
      if (this.isPlangate(file ? `${uses} ${String(this.yamlAt(file).name)}` : uses)) this.#found(way, inputs);
      return [];
    });
  }
  action(path, way) {
    const { inputs: declared, runs } = this.#enter(path, way);
    const inputs = way.inputs && { ...defaultsIn(declared), ...way.inputs };
    return this.#steps(mapIn(runs).steps, { ...way, inputs, files: [...way.files, path] });
  }
};
async function workflowSteps(tree, actions, isPlangate) {
  const { parseDocument } = await import("./browser-PPJLBGXN.js");
  const documents = /* @__PURE__ */ new Map();
  function parse2(path) {
    const document = parseDocument(tree.text(path) ?? "", { schema: "failsafe" });
    return document.errors.length > 0 ? {} : mapIn(document.toJS({ maxAliasCount: 1e4 }));
  }
  const reader = new Reader2((path) => cached(documents, path, () => parse2(path)), isPlangate, tree);
  const start = { files: [], job: "", env: {} };
  const workflows = FOLDERS.flatMap((folder) => tree.fileNames(folder).map((name) => `${folder}/${name}`));
  for (const path of workflows.filter(isWorkflow)) reader.workflow(path, start);
  for (const path of actions) reader.action(path, start);
  return { steps: reader.steps.filter(({ files }) => !reader.reached.has(files[0] ?? "")), sources: reader.sources };
}

// src/pipeline/scope/base-config.ts
var OWN_NAME = /(^|\/)[^/]*plangate[^/]*\.ya?ml$/;
var HAS_POLICY = /(^|[\s{,])["']?policy["']?\s*:/;
async function isConfig(tree, path, wanted) {
  if (isWorkflow(path) || isAction(path)) return false;
  if (OWN_NAME.test(path) || posix22.basename(path) === posix22.basename(wanted)) return true;
  const text3 = /\.(ya?ml|json)$/.test(path) || posix22.extname(path) === posix22.extname(wanted) ? tree.text(path) : "";
  if (!text3 || !HAS_POLICY.test(text3)) return false;
  try {
    return !!await parseConfig(text3, path);
  } catch (error) {
    if (error instanceof Failure) return false;
    throw error;
  }
}
async function findMovedConfig(tree, wanted, ...candidates) {
  for (const paths2 of candidates) {
    const found2 = [];
    for (const path of paths2) if (tree.isFile(path) && await isConfig(tree, path, wanted)) found2.push(path);
    const namesakes = found2.filter((path) => posix22.basename(path) === posix22.basename(wanted));
    const [only2, other] = namesakes.length === 1 ? namesakes : found2;
    if (other) throw badInput(`It is not at ${code(wanted)}, and may be any of ${list(found2.map(code), 5)}.`);
    if (only2) return only2;
  }
  return void 0;
}

// src/pipeline/scope/workflows/change.ts
import { isDeepStrictEqual } from "node:util";
var DECIDING = ["config", "environment", ...optionsWhere(({ key }) => key === true).map(([name]) => name)];
var LOCATING = ["backend-config", "workspace", "init-args", "var-file", "variables"];
var commandOf = ({ inputs }) => inputs.command || "plan";
var isSame = (one, other) => isDeepStrictEqual([one.inputs, one.env], [other?.inputs, other?.env]);
var count3 = (tests) => tests.filter(Boolean).length;
var best = (items2, score) => items2.map((item) => ({ item, score: score(item) })).sort((a, b) => b.score - a.score)[0]?.item;
function similarity(one, other) {
  const agreeing = (side) => count3(Object.keys(one[side]).map((name) => one[side][name] === other[side][name]));
  return count3([one.files[0] === other.files[0], one.job === other.job]) + agreeing("inputs") + agreeing("env");
}
function pair(before, after) {
  const earlier = /* @__PURE__ */ new Map();
  const left = new Set(before);
  const pairs = after.flatMap((step3) => before.map((old) => ({ step: step3, old }))).filter(({ step: step3, old }) => commandOf(step3) === commandOf(old) || hasExpression(commandOf(step3) + commandOf(old))).map(({ step: step3, old }) => ({ step: step3, old, same: Number(isSame(step3, old)), score: similarity(step3, old) })).sort((a, b) => b.same - a.same || b.score - a.score);
  for (const { step: step3, old } of pairs) if (!earlier.has(step3) && left.delete(old)) earlier.set(step3, old);
  return { earlier, retired: [...left] };
}
var runningWorkflow = (env) => /^[^/]+\/[^/]+\/(.+?)@/.exec(env.GITHUB_WORKFLOW_REF ?? "")?.[1];
function usesPlangate(uses, env) {
  const own2 = env.GITHUB_ACTION_REPOSITORY;
  return /plangate/i.test(uses) || !!own2 && uses.toLowerCase().startsWith(`${own2.toLowerCase()}@`);
}
var Present = class {
  constructor(options, env) {
    this.options = options;
    this.env = env;
    this.workflow = runningWorkflow(env);
  }
  options;
  env;
  workflow;
  input = (name) => this.options.inputs?.[name] ?? "";
  /** Where several steps fit equally well, this run is taken to be one that has changed. */
  among(steps2, changed) {
    const fits = (step3, name) => !!expressionValues(step3.inputs[name] ?? "", this.input(name));
    const possible = steps2.filter((step3) => DECIDING.every((name) => !step3.inputs[name] || fits(step3, name)));
    return best(possible, (step3) => {
      const ranks = [
        step3.files[0] === this.workflow,
        commandOf(step3) === this.options.command,
        DECIDING.every((name) => fits(step3, name)),
        Object.entries(step3.env).every(([name, text3]) => expressionValues(text3, this.env[name] ?? "")),
        fits(step3, "key"),
        step3.job === this.env.GITHUB_JOB,
        changed.has(step3)
      ];
      return parseInt(ranks.map(Number).join(""), 2);
    });
  }
  /** A value that this release refuses keeps the present one, so that a pull request can repair it. */
  #withInputs(edits) {
    let options = this.options;
    for (const [name, text3] of Object.entries(edits)) {
      const given2 = Object.entries({ ...options.inputs, [name]: text3 });
      try {
        const read = readOptions(new Map(given2.map(([input, value]) => [input, [value]])), "action");
        options = { ...read, checkout: options.checkout };
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
      }
    }
    return options;
  }
  /** `own` runs with the present inputs and variables, which tells what the expressions in `other` stand for. */
  settingsOf(other, own2) {
    const known2 = new Map([
      ...Object.entries(own2.env).flatMap(([name, text3]) => [...expressionValues(text3, this.env[name] ?? "") ?? []]),
      ...DECIDING.flatMap((name) => [...expressionValues(own2.inputs[name] ?? "", this.input(name)) ?? []])
    ]);
    const inputs = DECIDING.filter((name) => other.inputs[name] !== own2.inputs[name]).map((name) => [name, filledIn(other.inputs[name] ?? "", known2)]).filter(([name, text3]) => !hasExpression(text3) || LOCATING.includes(name));
    const env = Object.keys({ ...own2.env, ...other.env }).filter((name) => other.env[name] !== own2.env[name]).map((name) => [name, other.env[name] && filledIn(other.env[name], known2)]);
    return { options: this.#withInputs(Object.fromEntries(inputs)), env: { ...this.env, ...Object.fromEntries(env) } };
  }
};
async function workflowChange(present, trees, changed) {
  const run2 = new Present(present.options, present.env);
  const unchanged = { before: present, shown: false, isNew: false, added: [], retired: [] };
  const actions = changed.filter(isAction);
  const mayMatter = (path) => /\.ya?ml$/.test(path) || ancestry(path).some((dir) => dir !== "." && trees.head.fileNames(dir).some(isAction));
  if (!changed.some(mayMatter)) return unchanged;
  const read = (tree) => workflowSteps(tree, actions, (uses) => usesPlangate(uses, present.env));
  const [base, head] = [await read(trees.base), await read(trees.head)];
  const isSource = (path) => path === run2.workflow || base.sources.has(path) || head.sources.has(path);
  const mayCall = (path) => isWorkflow(path) && !run2.workflow && head.steps.length === 0 && /\.ya?ml@/.test(trees.head.text(path) ?? "");
  const edited = changed.find((path) => ancestry(path).some(isSource) || mayCall(path));
  const { earlier, retired } = pair(base.steps, head.steps);
  const edits = new Set(head.steps.filter((step3) => !isSame(step3, earlier.get(step3))));
  const own2 = present.options.inputs && run2.among(head.steps, edits);
  if (!own2) return { ...unchanged, edited };
  const isPeer = (step3) => commandOf(step3) === commandOf(own2);
  const isFirst = head.steps.find((step3) => isPeer(step3) && step3.files[0] === own2.files[0]) === own2;
  const settingsOf = (step3) => run2.settingsOf(step3, own2);
  return {
    edited,
    before: settingsOf(earlier.get(own2) ?? own2),
    shown: true,
    isNew: !earlier.has(own2),
    added: [...edits].filter((step3) => step3 !== own2 && isPeer(step3)).map(settingsOf),
    retired: retired.filter((step3) => isFirst && isPeer(step3) && step3.files[0] === own2.files[0]).map(settingsOf)
  };
}

// src/pipeline/scope/base.ts
async function orBadConfig(read) {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof Failure) || error instanceof GitFailure || error.reason !== "bad-input") throw error;
    return { kind: "bad-config", why: messageOf(error) };
  }
}
var FEW = 100;
async function openCommit({ root }, { commit, head, credentials }) {
  const [exported, changed] = await Promise.all([exportOf(root, commit, credentials), changedPaths(root, commit, head)]);
  const { folder, files } = exported;
  if (!exported.plain || files.length < FEW || changed.length > FEW) {
    await exported.write();
    return {
      files,
      plainFiles: exported.plain ? files : [],
      changed,
      tree: new FileTree(folder),
      write: () => Promise.resolve()
    };
  }
  const differing = new Set(changed);
  await exported.write(files.filter((path) => differing.has(path)));
  const disk = commitDisk(files, (path) => join14(differing.has(path) ? folder : root, path));
  return {
    files,
    plainFiles: files,
    changed,
    tree: new FileTree(folder, disk),
    write: (only2) => exported.write(only2)
  };
}
async function optionsAtBase(run2, base, files) {
  const { tree, changed, workflows } = base;
  const { options } = workflows.before;
  const path = configPath(run2.root, options);
  if (leavesRepository(path)) return { ...options, config: resolve7(run2.root, options.config ?? path) };
  const inCheckout = (file) => isFile(join14(run2.root, file));
  if (!tree.isFile(path) && inCheckout(path) && !changed.includes(path)) {
    if (ancestry(path).some((folder) => changed.includes(folder)))
      throw badInput(`${code(path)} is in a submodule that the change moves, and a submodule's past is not fetched.`);
    cpSync2(join14(run2.root, path), tree.absolute(path), { dereference: true });
    return options;
  }
  const others2 = workflows.shown || !inCheckout(path) ? [] : [[configPath(run2.root, { ...options, config: void 0 })], files];
  const deleted = changed.filter((file) => !inCheckout(file));
  const found2 = tree.isFile(path) ? path : await findMovedConfig(tree, path, deleted, ...others2);
  if (found2 === void 0) return options;
  if (found2 !== path) run2.log.info(`The base commit has no ${code(path)}, so its policy is that of ${code(found2)}.`);
  if (!changed.includes(found2)) await base.write([found2]);
  return found2 === path ? options : { ...options, config: tree.absolute(found2) };
}
async function openFetched(run2, ref) {
  const { files, ...opened } = await openCommit(run2, ref);
  const trees = { base: opened.tree, head: new FileTree(run2.root) };
  const workflows = await workflowChange({ options: run2.options, env: process.env }, trees, opened.changed);
  const base = { ...ref, ...opened, workflows };
  const policy = await orBadConfig(async () => {
    const options = await optionsAtBase(run2, base, files);
    return { kind: "read", options, config: await readConfig(base.tree.root, options, true) };
  });
  return { ...base, ...policy };
}
async function openBase(run2, ref) {
  const { commit, head = "HEAD", credentials } = ref;
  try {
    await fetchCommit(run2.root, commit, credentials);
    const fork = ref.diverged && await mergeBase(run2.root, commit, head, credentials) || commit;
    const tip = await openFetched(run2, ref);
    return fork === commit ? tip : { ...await openFetched(run2, { ...ref, commit: fork }), newer: tip };
  } catch (error) {
    if (!(error instanceof GitFailure)) throw error;
    const fix = `Run ${code("actions/checkout")} first. If git cannot reach the server, give it ${code("fetch-depth: 0")}.`;
    const message = `The base commit is needed to tell the policy and what the change removes, but ${error.message} ${fix}`;
    return { ...ref, kind: "unfetched", failure: badInput(message) };
  }
}
async function withInventory({ log }, base) {
  if (base.kind !== "read") return base;
  const { kind, tree, options } = base;
  return {
    ...base,
    ...await orBadConfig(async () => ({ kind, inventory: await takeInventory(tree, options, log, true) }))
  };
}
var loadBase = async (run2, ref) => withInventory(run2, await openBase(run2, ref));

// src/pipeline/states/contents.ts
import { writeFileSync as writeFileSync6 } from "node:fs";

// src/engine/sandbox.ts
import { constants as constants2, existsSync, mkdirSync, symlinkSync } from "node:fs";
import { cp } from "node:fs/promises";
import { basename as basename4, dirname as dirname4, join as join16, relative as relative2 } from "node:path";

// src/engine/overrides.ts
import { readdirSync as readdirSync4, realpathSync as realpathSync4, writeFileSync } from "node:fs";
import { dirname as dirname3, join as join15 } from "node:path";
var quoted = (text3) => JSON.stringify(text3).replace(/[$%](?=\{)/g, "$&$&");
var block = (header, lines) => lines.length > 0 ? [`${header} {`, ...lines, "}"] : [];
var assigned = (values) => Object.entries(values).flatMap(([name, value]) => value === void 0 ? [] : `${name} = ${quoted(value)}`);
var ANY_ENGINE = assigned({ required_version: ">= 0.0.0" });
var isInCopy = (root, folder) => isFolder(folder) && isInside(realpathSync4(root), realpathSync4(folder));
function writeInCopy(root, file, text3) {
  if (!isInCopy(root, dirname3(file))) return;
  remove(file);
  writeFileSync(file, text3);
}
function writeOverride(root, folder, purpose, lines) {
  const others2 = readdirSync4(folder).filter((name) => /^[^.#]/.test(name) && !name.includes(".plangate-"));
  const last = others2.sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b))).at(-1) ?? "z";
  const file = join15(folder, `${last}.plangate-${purpose}_override.tf`);
  writeInCopy(root, file, `${lines.join("\n")}
`);
  return file;
}

// src/engine/sandbox.ts
var SHORT_LIVED = /^(plangate-moved-.*\.tf|\.plangate-.*\.hcl|\.plan-\w+\.tfplan)$/;
var SELECTED_WORKSPACE = ".terraform/environment";
function copy(from2, to, wanted = () => true) {
  const filter = (path) => !TOOL_FOLDERS.has(basename4(path)) && !SHORT_LIVED.test(basename4(path)) && !isInside(to, path) && wanted(path);
  return cp(from2, to, {
    recursive: true,
    force: false,
    verbatimSymlinks: true,
    mode: constants2.COPYFILE_FICLONE,
    filter
  });
}
async function sandbox(spec, checkout) {
  const root = join16(scratchFolder("sandbox"), basename4(checkout ?? spec.root));
  mkdirSync(root, { recursive: true });
  await copy(spec.root, root);
  if (checkout !== void 0 && checkout !== spec.root) {
    const untracked = (await untrackedPaths(checkout)).filter(
      (path) => !SOURCE.test(basename4(path)) && !WORKING_FILE.test(path)
    );
    const wanted = (path) => ![LOCK_FILE, STACK_FOLDER].includes(basename4(path));
    for (const path of [...untracked, ...await submodulePaths(checkout)]) {
      if (existsSync(join16(checkout, path))) await copy(join16(checkout, path), join16(root, path), wanted);
    }
  }
  if (companionOf(spec) === "terragrunt") await initRepository(root);
  const generator = isGenerator(spec) ? void 0 : spec.generatedBy;
  if (!generator || !liesOutside(spec)) {
    const folder = relative2(spec.root, spec.path);
    const [selected, path] = [join16(checkout ?? spec.root, folder, SELECTED_WORKSPACE), join16(root, folder)];
    if (isFile(selected) && isInCopy(root, path)) await cp(selected, join16(path, SELECTED_WORKSPACE));
    return { ...spec, root, path };
  }
  const inOutput = spec.name.slice(generator.name.length + 1);
  const output = inOutput && spec.path.endsWith(join16("/", inOutput)) ? spec.path.slice(0, -inOutput.length) : spec.path;
  await copy(output, join16(root, ".generated"));
  return { ...spec, root, path: join16(root, ".generated", relative2(output, spec.path)) };
}
function shareHistory({ root }, checkout) {
  if (!existsSync(join16(checkout, ".git"))) return;
  remove(join16(root, ".git"));
  symlinkSync(join16(checkout, ".git"), join16(root, ".git"), "junction");
}
var removeSandbox = ({ root }) => remove(dirname4(root));
async function withSandbox(spec, checkout, work) {
  const copy2 = await sandbox(spec, checkout);
  try {
    return await work(copy2);
  } finally {
    removeSandbox(copy2);
  }
}

// src/pipeline/sessions.ts
import { readFileSync as readFileSync3, writeFileSync as writeFileSync5 } from "node:fs";
import { resolve as resolve13 } from "node:path";

// node_modules/yocto-queue/index.js
var Node = class {
  value;
  next;
  constructor(value) {
    this.value = value;
  }
};
var Queue = class {
  #head;
  #tail;
  #size;
  constructor() {
    this.clear();
  }
  enqueue(value) {
    const node = new Node(value);
    if (this.#head) {
      this.#tail.next = node;
      this.#tail = node;
    } else {
      this.#head = node;
      this.#tail = node;
    }
    this.#size++;
  }
  dequeue() {
    const current = this.#head;
    if (!current) {
      return;
    }
    this.#head = this.#head.next;
    this.#size--;
    if (!this.#head) {
      this.#tail = void 0;
    }
    return current.value;
  }
  peek() {
    if (!this.#head) {
      return;
    }
    return this.#head.value;
  }
  clear() {
    this.#head = void 0;
    this.#tail = void 0;
    this.#size = 0;
  }
  get size() {
    return this.#size;
  }
  *[Symbol.iterator]() {
    let current = this.#head;
    while (current) {
      yield current.value;
      current = current.next;
    }
  }
  *drain() {
    while (this.#head) {
      yield this.dequeue();
    }
  }
};

// node_modules/p-limit/index.js
function pLimit(concurrency) {
  let rejectOnClear = false;
  if (typeof concurrency === "object") {
    ({ concurrency, rejectOnClear = false } = concurrency);
  }
  validateConcurrency(concurrency);
  if (typeof rejectOnClear !== "boolean") {
    throw new TypeError("Expected `rejectOnClear` to be a boolean");
  }
  const queue = new Queue();
  let activeCount = 0;
  const resumeNext = () => {
    if (activeCount < concurrency && queue.size > 0) {
      activeCount++;
      queue.dequeue().run();
    }
  };
  const next = () => {
    activeCount--;
    resumeNext();
  };
  const run2 = async (function_, resolve17, arguments_) => {
    const result = (async () => function_(...arguments_))();
    resolve17(result);
    try {
      await result;
    } catch {
    }
    next();
  };
  const enqueue = (function_, resolve17, reject, arguments_) => {
    const queueItem = { reject };
    new Promise((internalResolve) => {
      queueItem.run = internalResolve;
      queue.enqueue(queueItem);
    }).then(run2.bind(void 0, function_, resolve17, arguments_));
    if (activeCount < concurrency) {
      resumeNext();
    }
  };
  const generator = (function_, ...arguments_) => new Promise((resolve17, reject) => {
    enqueue(function_, resolve17, reject, arguments_);
  });
  Object.defineProperties(generator, {
    activeCount: {
      get: () => activeCount
    },
    pendingCount: {
      get: () => queue.size
    },
    clearQueue: {
      value() {
        if (!rejectOnClear) {
          queue.clear();
          return;
        }
        const abortError = AbortSignal.abort().reason;
        while (queue.size > 0) {
          queue.dequeue().reject(abortError);
        }
      }
    },
    concurrency: {
      get: () => concurrency,
      set(newConcurrency) {
        validateConcurrency(newConcurrency);
        concurrency = newConcurrency;
        queueMicrotask(() => {
          while (activeCount < concurrency && queue.size > 0) {
            resumeNext();
          }
        });
      }
    },
    map: {
      async value(iterable, function_) {
        const promises = [];
        try {
          Array.from(iterable, (value, index) => {
            const promise = generator(function_, value, index);
            promises.push(promise);
            return promise;
          });
        } catch (error) {
          for (const promise of promises) {
            promise.catch(() => {
            });
          }
          throw error;
        }
        return Promise.all(promises);
      }
    }
  });
  return generator;
}
function validateConcurrency(concurrency) {
  if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
    throw new TypeError("Expected `concurrency` to be a number from 1 and up");
  }
}

// src/engine/backend-record.ts
import { join as join17 } from "node:path";
var backendRecord = (folder, dataFolder = ".terraform") => join17(folder, dataFolder, "terraform.tfstate");
var text2 = _catch(optional(string2()), void 0);
var recordSchema = object({
  backend: optional(object({ type: string2(), config: object({ path: text2, workspace_dir: text2 }) }))
});
var configuredBackend = (folder, dataFolder) => recordSchema.parse(JSON.parse(readTextIfAny(backendRecord(folder, dataFolder)) ?? "{}")).backend;

// src/engine/plugin-cache.ts
import { homedir } from "node:os";
import { join as join18 } from "node:path";

// src/engine/versions.ts
var import_gte = __toESM(require_gte(), 1);
var atLeast = ({ version: version3 }, least) => (0, import_gte.default)(version3.replace(/[-+].*/, ""), least);

// src/engine/plugin-cache.ts
var ownCache;
function userHasCache() {
  const { TF_PLUGIN_CACHE_DIR, TF_CLI_CONFIG_FILE, APPDATA = homedir() } = process.env;
  const defaults = [
    join18(homedir(), ".terraformrc"),
    join18(homedir(), ".tofurc"),
    join18(homedir(), ".config/opentofu/tofurc")
  ];
  const files = TF_CLI_CONFIG_FILE ? [TF_CLI_CONFIG_FILE] : [...defaults, join18(APPDATA, "terraform.rc"), join18(APPDATA, "tofu.rc")];
  return !!TF_PLUGIN_CACHE_DIR || files.some((file) => /^\s*plugin_cache_dir\b/m.test(readTextIfAny(file) ?? ""));
}
function shareProviders() {
  if (!userHasCache()) ownCache ??= lastingFolder("providers");
}
function pluginCacheEnv(folder) {
  if (!ownCache) return {};
  const trust = isFile(join18(folder, LOCK_FILE)) ? void 0 : { TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: "true" };
  return { TF_PLUGIN_CACHE_DIR: ownCache, ...trust };
}
function initRunsAlone(engine, env) {
  if (engine.name === "tofu" && atLeast(engine, "1.10.0")) return false;
  return ownCache !== void 0 || "TF_PLUGIN_CACHE_DIR" in env || userHasCache();
}
var lastAlone = Promise.resolve();
var sinceThen = [];
function inTurn(alone, work) {
  const result = Promise.all([lastAlone, ...alone ? sinceThen : []]).then(work);
  const ended = result.then(
    () => void 0,
    () => void 0
  );
  if (alone) [lastAlone, sinceThen] = [ended, []];
  else sinceThen.push(ended);
  return result;
}

// src/engine/session.ts
import { copyFileSync } from "node:fs";
import { basename as basename5, join as join25, resolve as resolve12 } from "node:path";

// src/plan/counts.ts
function countChanges(resources) {
  const counts = noCounts();
  for (const { action, order: order2, importing, previousAddress } of resources) {
    if (action === "create" || action === "replace") counts.add++;
    if (action === "update") counts.change++;
    if (action === "replace") counts.replace++;
    if (action === "forget" || order2 === "forget-old") counts.forget++;
    else if (action === "delete" || action === "replace") counts.destroy++;
    if (importing) counts.import++;
    if (previousAddress !== void 0) counts.move++;
  }
  return counts;
}

// src/plan/marks.ts
var isContainer = (value) => typeof value === "object" && value !== null;
var hasKey = (value, key) => isContainer(value) && Object.hasOwn(value, key);
function child(value, key) {
  if (!isContainer(value)) return void 0;
  const found2 = value[key];
  return (typeof found2 === "function" || key === "__proto__") && !hasKey(value, key) ? void 0 : found2;
}
var childAt = (value, ...path) => path.reduce(child, value);
var itemsOf2 = (value) => Array.isArray(value) ? value : [];
var entriesOf3 = (value) => isObject(value) ? Object.entries(value) : [];
function hasMark(marks) {
  if (!isContainer(marks)) return marks === true;
  for (const key in marks) if (hasMark(marks[key])) return true;
  return false;
}
function eachMarked(value, marks, visit2) {
  if (marks === true) visit2(value);
  else if (isContainer(marks) && isContainer(value)) {
    for (const key in marks) eachMarked(child(value, key), marks[key], visit2);
  }
}
function fillUnknown(value, marks, standIn, before) {
  if (marks === true) return standIn(before);
  if (!isContainer(marks) || !hasMark(marks)) return value;
  const parts = Object.keys({ ...isContainer(value) && value, ...marks }).map(
    (key) => [key, fillUnknown(child(value, key), child(marks, key), standIn, child(before, key))]
  );
  return Array.isArray(value ?? marks) ? parts.map(([, item]) => item) : Object.fromEntries(parts);
}
function mergeMarks(a, b) {
  if (a === true || !hasMark(b)) return a;
  if (!hasMark(a) || !isContainer(a) || !isContainer(b)) return b;
  const keys = Object.keys({ ...a, ...b });
  const merged = keys.map((key) => [key, mergeMarks(child(a, key), child(b, key))]);
  return Array.isArray(a) && Array.isArray(b) ? merged.map(([, marks]) => marks) : Object.fromEntries(merged);
}
function markOutputLikeInput(resource) {
  if (resource.type !== "terraform_data") return;
  const output = mergeMarks(child(resource.beforeSensitive, "input"), child(resource.afterSensitive, "input"));
  if (hasMark(output)) resource.beforeSensitive = mergeMarks(resource.beforeSensitive, { output });
}

// src/plan/same.ts
function keysOf(a, b) {
  if (Array.isArray(a) || Array.isArray(b)) {
    const length = Math.max(Array.isArray(a) ? a.length : 0, Array.isArray(b) ? b.length : 0);
    return [...Array(length).keys()];
  }
  const keys = isContainer(a) ? Object.keys(a) : [];
  if (isContainer(b)) {
    for (const key in b) if (!hasKey(a, key)) keys.push(key);
  }
  return keys;
}
var isSameKind = (a, b) => isContainer(a) && isContainer(b) && Array.isArray(a) === Array.isArray(b);
function isSame2(before, after, unknown3) {
  if (unknown3 === true || (before ?? null) === (after ?? null)) return true;
  if (!isSameKind(before, after)) return (after ?? null) === null && hasMark(unknown3);
  return keysOf(before, after).every((key) => isSame2(child(before, key), child(after, key), child(unknown3, key)));
}

// src/plan/json/entries.ts
var NO_OP = { action: "no-op" };
var UNRECOGNISED = { action: "unrecognised" };
var MEANINGS = /* @__PURE__ */ new Map([
  ["no-op", NO_OP],
  ["create", { action: "create" }],
  ["update", { action: "update" }],
  ["delete", { action: "delete" }],
  ["forget", { action: "forget" }],
  ["read", { action: "read" }],
  ["delete create", { action: "replace", order: "destroy-first" }],
  ["create delete", { action: "replace", order: "create-first" }],
  ["forget create", { action: "replace", order: "forget-old" }],
  ["create forget", { action: "replace", order: "forget-old" }]
]);
var fieldsOf2 = (value) => isObject(value) ? value : {};
var textOf = (value) => typeof value === "string" && value !== "" ? value : void 0;
var isText = (value) => typeof value === "string";
var isStep = (step3) => typeof step3 === "string" || typeof step3 === "number";
function verbsOf(actions) {
  return Array.isArray(actions) && actions.every(isText) ? actions : [];
}
function meaningOf(verbs, mode) {
  const words2 = verbs.join(" ");
  if (mode === "data" && words2 === "delete" || mode === "ephemeral" && words2 === "open") return NO_OP;
  return MEANINGS.get(words2) ?? UNRECOGNISED;
}
function pathOf(path) {
  const steps2 = itemsOf2(path);
  const end = steps2.findIndex((step3) => !isStep(step3));
  return end < 0 ? steps2 : steps2.slice(0, end);
}
function readResource(entry, address, isNamed) {
  const change = fieldsOf2(entry.change);
  const verbs = verbsOf(change.actions);
  const { action, order: order2 } = isNamed ? meaningOf(verbs, entry.mode) : UNRECOGNISED;
  const previousAddress = textOf(entry.previous_address);
  const resource = {
    address,
    deposed: textOf(entry.deposed),
    previousAddress: previousAddress === address ? void 0 : previousAddress,
    importing: isObject(change.importing),
    importId: child(change.importing, "id") ?? child(change.importing, "identity"),
    mode: entry.mode === "data" || entry.mode === "ephemeral" ? "data" : "managed",
    type: textOf(entry.type) ?? parseAddress(address)?.type ?? "",
    provider: textOf(entry.provider_name),
    action,
    verbs,
    order: order2,
    reason: textOf(entry.action_reason),
    replacePaths: itemsOf2(change.replace_paths).map(pathOf),
    before: change.before,
    after: change.after,
    afterUnknown: change.after_unknown,
    beforeSensitive: change.before_sensitive,
    afterSensitive: change.after_sensitive
  };
  markOutputLikeInput(resource);
  return resource;
}
function readResources(entries, list2) {
  return entries.map((entry, index) => {
    const fields = fieldsOf2(entry);
    const address = textOf(fields.address);
    return readResource(fields, address ?? `${list2}[${index}]`, address !== void 0);
  });
}
function outputAction(actions) {
  const words2 = verbsOf(actions).join(" ");
  return words2 === "no-op" || words2 === "create" || words2 === "delete" ? words2 : "update";
}
function readOutputs(document) {
  const prior = childAt(document.prior_state, "values", "outputs");
  const declared = childAt(document.configuration, "root_module", "outputs");
  const places = [prior, child(document.planned_values, "outputs"), declared];
  return entriesOf3(document.output_changes).map(([name, entry]) => {
    const change = fieldsOf2(entry);
    const sensitive2 = places.some((outputs2) => childAt(outputs2, name, "sensitive") === true);
    const output = {
      name,
      action: outputAction(change.actions),
      before: change.before,
      after: change.after,
      afterUnknown: change.after_unknown,
      beforeSensitive: change.before_sensitive,
      afterSensitive: sensitive2 || change.after_sensitive
    };
    const known2 = child(prior, name);
    if (document.format_version !== "0.1" || output.action !== "create" || known2 === void 0) return output;
    const before = child(known2, "value");
    return { ...output, before, action: isSame2(before, output.after) ? "no-op" : "update" };
  });
}

// src/plan/scan.ts
var MAX_DEPTH = 500;
var QUOTE = 34;
var MINUS = 45;
var BACKSLASH = 92;
var isDigit = (char) => char >= 48 && char <= 57;
var inNumber = (char) => isDigit(char) || char === MINUS || char === 43 || char === 46 || char === 69 || char === 101;
function isEscaped(text3, at) {
  let first2 = at;
  while (text3.charCodeAt(first2 - 1) === BACKSLASH) first2--;
  return (at - first2) % 2 === 1;
}
function findEnd(text3, start, long) {
  const { length } = text3;
  let depth2 = 0;
  for (let at = start; at < length; at++) {
    const char = text3.charCodeAt(at);
    if (char === QUOTE) {
      do
        at = text3.indexOf('"', at + 1);
      while (at > 0 && isEscaped(text3, at));
      if (at < 0) break;
    } else if (char === 123 || char === 91) {
      if (++depth2 > MAX_DEPTH) return "deep";
    } else if (char === 125 || char === 93) {
      if (--depth2 === 0) return at + 1;
    } else if (isDigit(char) || char === MINUS) {
      const from2 = at;
      while (at + 1 < length && inNumber(text3.charCodeAt(at + 1))) at++;
      if (at - from2 >= SAFE_LENGTH) long.push([from2, at + 1]);
    }
  }
  return "cut";
}
function scanJson(text3, start) {
  const long = [];
  const end = findEnd(text3, start, long);
  if (typeof end === "string") return { fault: end };
  let [json, copied] = ["", start];
  for (const [from2, to] of long) {
    const number3 = readNumber(text3.slice(from2, to));
    if (typeof number3 !== "string") continue;
    json += text3.slice(copied, from2) + JSON.stringify(number3);
    copied = to;
  }
  try {
    return { value: JSON.parse(json + text3.slice(copied, end)), end };
  } catch {
    return { fault: "invalid" };
  }
}
function decodeJson(text3) {
  const json = text3.trim();
  if (!json.startsWith("{") && !json.startsWith("[")) return void 0;
  const scanned = scanJson(json, 0);
  return "value" in scanned && scanned.end === json.length ? scanned.value : void 0;
}

// src/plan/refusals.ts
var refuse2 = (message) => new Failure("plan-failed", message);
var MAKE_A_PLAN = `Save the plan with ${code("plan -out=FILE")}, and give the output of ${code("show -json FILE")}.`;
var emptyFile = () => refuse2(`It is empty, so the step that should write it may have failed. ${MAKE_A_PLAN}`);
var failedPlan = () => refuse2("It is a failed plan, so its changes are incomplete. Fix the error that the engine reported, and plan again.");
var mayHaveFailed = (missing) => refuse2(
  `It leaves out ${code(missing)}, so the plan failed, or was made with ${code("-target")} or ${code("-refresh-only")}: terraform 1.4 and 1.5 do not say which. Fix the error and plan again. If there was none, give the binary plan or its text.`
);
var invalidJson = () => refuse2(`It is not valid JSON. ${MAKE_A_PLAN} Keep stderr out of the file.`);
var tooDeep = () => refuse2(
  `It is nested more than ${MAX_DEPTH} levels deep, which is the limit. Check that it is as the engine wrote it.`
);

// src/plan/state-values.ts
var inModule = (module) => itemsOf2(child(module, "resources")).concat(itemsOf2(child(module, "child_modules")).flatMap(inModule));
var resourcesInValues = (values) => inModule(child(values, "root_module"));
var resourcesInState = (state) => resourcesInValues(child(state, "values"));
var isEncryptedState = (stored) => hasKey(decodeJson(stored), "encrypted_data");

// src/plan/json/read.ts
var MAX_PLAN_BYTES = 256 * 1024 * 1024;
function checkSize(text3) {
  if (text3.length <= MAX_PLAN_BYTES) return;
  throw refuse2(`It is over the limit of ${MAX_PLAN_BYTES / 2 ** 20} MiB. Split the configuration into smaller roots.`);
}
function readDocument(text3, start) {
  const scanned = scanJson(text3, start);
  if ("value" in scanned) return scanned;
  if (scanned.fault === "invalid") throw invalidJson();
  if (scanned.fault === "deep") throw tooDeep();
  throw refuse2(
    "Its JSON is cut short. Check that the step which writes it ran to its end, and that nothing truncates it."
  );
}
function whatItIs(document) {
  if ("@level" in document) return `It is the event stream of ${code("plan -json")}, not a plan. ${MAKE_A_PLAN}`;
  if ("verdict" in document) return `It is a Report, not a plan. Give it as ${code("reports")}.`;
  const isShownState = "values" in document || Object.keys(document).join() === "format_version";
  return `${isShownState || "lineage" in document ? "It is a state file" : "It is JSON"}, not a plan. ${MAKE_A_PLAN}`;
}
function checkFormat({ format_version: version3 }) {
  if (version3 === void 0 || typeof version3 === "string" && /^[01](\.\d+)*$/.test(version3)) return;
  const named5 = typeof version3 === "string" && /^\d{1,3}\.\d{1,3}$/.test(version3) ? code(version3) : "unknown";
  throw refuse2(`Its ${code("format_version")} is ${named5}, and this plangate reads 0.x and 1.x. Upgrade plangate.`);
}
function hasFailed({ errored, checks }) {
  if (errored !== void 0) return errored !== false;
  const isFatal = (check) => childAt(check, "address", "kind") !== "check";
  return itemsOf2(checks).some((check) => child(check, "status") === "fail" && isFatal(check));
}
var plansResources = (values) => resourcesInValues(values).some((each) => child(each, "mode") !== "data");
function checkEnvelope(document) {
  if (!isObject(document)) throw refuse2(whatItIs({}));
  checkFormat(document);
  if (!("planned_values" in document || "resource_changes" in document)) throw refuse2(whatItIs(document));
  if (hasFailed(document)) throw failedPlan();
  if (!document.resource_changes && plansResources(document.planned_values)) {
    throw refuse2(
      `It lists resources but has no ${code("resource_changes")}, so it does not tell what changes. ${MAKE_A_PLAN}`
    );
  }
  for (const key of ["resource_changes", "resource_drift"]) {
    if (!Array.isArray(document[key] ?? [])) throw refuse2(`Its ${code(key)} is not a list. ${MAKE_A_PLAN}`);
  }
  if (!isObject(document.output_changes ?? {}))
    throw refuse2(`Its ${code("output_changes")} is not a map. ${MAKE_A_PLAN}`);
}
function engineOf({ terraform_version: version3 }, { resources }) {
  if (typeof version3 !== "string") return void 0;
  const uses = (host) => resources.some(({ provider }) => provider?.startsWith(host));
  if (uses("registry.opentofu.org/")) return { name: "tofu", version: version3 };
  return /^(0|1\.[0-5])\./.test(version3) || uses("registry.terraform.io/") ? { name: "terraform", version: version3 } : { version: version3 };
}
function planOf(document) {
  checkEnvelope(document);
  const entries = itemsOf2(document.resource_changes);
  const resources = readResources(entries, "resource_changes");
  return {
    source: "json",
    engine: engineOf(document, { resources }),
    counts: countChanges(resources),
    resources,
    outputs: readOutputs(document),
    drift: readResources(itemsOf2(document.resource_drift), "resource_drift"),
    invocations: itemsOf2(document.action_invocations).length,
    incomplete: document.complete === false,
    deferred: readResources(
      itemsOf2(document.deferred_changes).map((each) => child(each, "resource_change")),
      "deferred_changes"
    ).map(({ address }) => address),
    unmarked: document.format_version === "0.1" && resources.every((each) => each.afterSensitive === void 0),
    configuration: document.configuration,
    priorState: document.prior_state,
    plannedValues: document.planned_values,
    variables: document.variables,
    relevantAttributes: document.relevant_attributes
  };
}
function readPlanJson(text3) {
  checkSize(text3);
  const start = text3.search(/\S/);
  if (start < 0) throw emptyFile();
  if (text3[start] !== "{" && text3[start] !== "[") throw invalidJson();
  const { value, end } = readDocument(text3, start);
  const plan = planOf(value);
  if (text3.slice(end).trim()) throw invalidJson();
  return plan;
}
function readFailedPlanJson(text3) {
  const document = decodeJson(text3);
  return planOf(isObject(document) ? { ...document, errored: false } : document);
}

// src/plan/secrets/plain.ts
var COMPASS = "(?:north|south|east|west|central)";
var REGION = new RegExp(
  [
    String.raw`[a-z]{2}(?:-gov|-iso[a-z]?)?-${COMPASS}{1,2}-\d[a-f]?`,
    String.raw`(?:us|europe|asia|australia|me|africa|(?:north|south)america)-${COMPASS}{1,2}\d\d?(?:-[a-f])?`,
    String.raw`${COMPASS}{1,2} ?(?:us|europe|asia|india) ?\d?`,
    String.raw`(?:uk|japan|canada|france|germany|australia|brazil|korea|norway|sweden|switzerland|uae) ?${COMPASS}{1,2}`
  ].map((source) => `^${source}$`).join("|"),
  "i"
);
var COMMON_WORD = /^(?:true|false|null|none|yes|no|on|off|(?:en|dis)abled?|required|optional|default|auto|allow|deny|always|never|public|private|internal|external|standard|latest|main|master|prod(?:uction)?|stag(?:e|ing)|dev(?:elopment)?|test(?:ing)?|sandbox|debug|info|warn(?:ing)?|error|seconds|minutes|hours|days|https?|tcp|udp|localhost|string)$/i;
var COMMON_VALUE = /^(?:0\.0\.0\.0(?:\/0)?|::\/0|127\.0\.0\.1|2012-10-17|[a-z\d-]+\.amazonaws\.com|(?:db\.|cache\.)?[a-z]\d[a-z]{0,4}\.(?:nano|micro|small|medium|\d*x?large)|#!\/[a-z/]+(?: [a-z-]+)?)$/;
var NETWORK_ID = /^(?:vpc|subnet|sg|rtb|igw|nat|tgw|ami)-(?:[\da-f]{17}|[\da-f]{8})$/;
var isCommon = (text3) => text3.length <= 64 && [COMMON_WORD, COMMON_VALUE, REGION, NETWORK_ID].some((pattern2) => pattern2.test(text3));
var CLOUD_ID = /\b[a-z]{1,10}-(?:[\da-f]{17}|[\da-f]{8})(?![\w-])/g;
var WORD = /^(?:[a-z]*\d*[a-z]{0,7}|[a-z]*(?:[A-Z]{1,4}[a-z]{2,})*[A-Z]{0,5}\d*)$/;
var LONGEST_WORD = 40;
var LONGEST_PLAIN = 2048;
var isWord = (run2) => run2.length <= LONGEST_WORD && WORD.test(run2);
var runsOf = (text3) => text3.replace(CLOUD_ID, "").match(/[A-Za-z\d]+/g) ?? [];
function isPlain2(text3) {
  if (text3.length > LONGEST_PLAIN || !/^~?[\w\s./:,@*-]*$/.test(text3)) return false;
  return runsOf(/^[A-Z_]+$/.test(text3) ? text3.toLowerCase() : text3).every(isWord);
}
var looksGenerated = (text3, length = 8) => runsOf(text3).some((run2) => run2.length >= length && !isWord(run2) && !/^[A-Z]+$/.test(run2));
var RESOURCE_NAME = /^(?:arn:aws[\w-]*:|projects\/[\w-]+\/|\/subscriptions\/[\da-f-]{36}\/|alias\/)\S*$/;
var STAND_IN = /^(?:\$+\{.*\}|\$\(.*\)|\$[A-Z_][A-Z\d_]*|\{\{.*\}\}|%[sv]|<[\w -]+>|\([a-z ,-]+\)|\*+)$/s;
var PATH_OR_URL = /^(?:[.~]{0,2}\/|[a-z][a-z\d+]*:\/\/)[^@\s]*$/;
var isReference = (text3) => text3.length <= LONGEST_PLAIN && (RESOURCE_NAME.test(text3) || STAND_IN.test(text3) || PATH_OR_URL.test(text3) && isPlain2(text3));
var isIdentifier = (text3) => isCommon(text3) || isReference(text3) || /^\S+[-_./:]\S+$/.test(text3) && isPlain2(text3);

// src/plan/secrets/names.ts
var QUALIFIERS = /(?:_(?:wo|v|b|base|hex|pem|pkcs|openssh|json|binary|plain|plaintext|text|string|str|value|data|hash|old|new|current|previous|primary|secondary|ro|rw|prod|production|stage|staging|dev|test|live))+$/;
var MEANINGS2 = [
  [/(?:^|_)(?:(?:creation|idempotency|dkim|next|page)_tokens?|(?:existing|image_pull)_secrets?)$/, "other"],
  [/(?:^|_)(?:kms|public|pub|publishable|site|ssh|pgp|gpg|host|object|s|hash|cache|tag)_(?:\w+_)?keys?$/, "other"],
  [/(?:password|passwd|passphrase|passcode)s?$|(?:^|_)(?:pass|pwd|pw|psk)$/, "password"],
  [/tokens?$|(?:^|_)(?:jwt|pat|bearer|(?:client|api|app|shared|signing|webhook|jwt)_?secret)$/, "token"],
  [
    /(?:^|_)(?:access|account|admin|api|app|application|auth|client|customer|encryption|hmac|licen[cs]e|master|preshared|private|secret|shared|signing|subscription)_?keys?$/,
    "token"
  ],
  [/secrets?$|(?:^|_)(?:credentials?|creds)$/, "secret"],
  [/(?:^|_)(?:keys?|auth|authorization|salt|sig)$/, "key"],
  [
    /(?:^|_)(?:region|zones?|location|environment|stage|engine|version|type|kind|class|tier|size|mode|scheme|protocol|ports?|namespace|effect|actions?|sid|resources?|service)$/,
    "setting"
  ]
];
var LONGEST_NAME = 100;
var meanings = /* @__PURE__ */ new Map();
function readName(name) {
  const words2 = name.replace(/(?<=[a-z\d])(?=[A-Z])/g, "_").toLowerCase();
  const stem = (words2.match(/[a-z]+/g) ?? []).join("_").replace(QUALIFIERS, "");
  return MEANINGS2.find(([pattern2]) => pattern2.test(stem))?.[1] ?? "other";
}
var meaningOf2 = (name) => meanings.get(name) ?? (name.length > LONGEST_NAME ? "other" : cached(meanings, name, () => readName(name)));
var isSecretName = (name) => ["password", "token", "secret"].includes(meaningOf2(name));
var SHORTEST_KEY = 16;
function holdsSecret(name, value) {
  const meaning = meaningOf2(name);
  if (meaning === "other" || meaning === "setting") return false;
  if (digitsOf(value) !== void 0) return meaning === "password" && String(value).length >= 4;
  const text3 = typeof value === "string" ? value.trim() : "";
  if (text3 === "" || isReference(text3)) return false;
  if (meaning === "key") return /^[\w+/=-]+$/.test(text3) && looksGenerated(text3, SHORTEST_KEY);
  if (meaning === "password") return !/^(?:true|false|null|yes|no|(?:en|dis)abled|required|optional)$/i.test(text3);
  return !isCommon(text3) && !/^\d{1,5}$/.test(text3) && !(text3.includes(" ") && isPlain2(text3));
}
function isSurelySecret(name, value) {
  const text3 = String(value);
  const isName = /^(?:password|secret|token|username)$/i.test(text3) || meaningOf2(name) === "secret" && isIdentifier(text3);
  return !isName && holdsSecret(name, value);
}
var isSetting = (name, text3) => meaningOf2(name) === "setting" && isPlain2(text3);

// src/plan/secrets/shapes.ts
var anyOf = (patterns) => patterns.map(({ source }) => source).join("|");
var TOKENS = [
  /gh[pousr]_[A-Za-z\d]{30,255}|github_pat_\w{30,255}/,
  /gl(?:pat|ptt|dt|rt|cbt|oas|agent)-[\w.-]{20,255}/,
  /xox[abeprs]-\d[\w-]{10,255}|xapp-\d[\w-]{10,255}/,
  /(?:AKIA|ASIA)[A-Z\d]{16}\b/,
  /AIza[\w-]{35}|ya29\.[\w.-]{20,2048}|GOCSPX-[\w-]{20,64}/,
  /[rs]k_(?:live|test)_[A-Za-z\d]{16,255}|whsec_[A-Za-z\d+/=]{24,255}/,
  /sk-(?:(?:proj|svcacct|ant)-[\w-]{32,255}|[A-Za-z\d]{32,255})/,
  /(?:npm|hf|shpat|shpss|do[por]_v1)_[A-Za-z\d]{32,255}|pypi-AgE[\w-]{32,1024}|dckr_pat_[\w-]{24,255}/,
  /SG\.[\w-]{20,32}\.[\w-]{40,64}|dapi[\da-f]{32}|gl(?:sa|c)_[\w+/=]{32,512}|tskey-[a-z]+-[\w-]{20,255}/,
  /hv[bs]\.[\w-]{24,512}|AGE-SECRET-KEY-1[A-Z\d]{58}/,
  /eyJ[\w-]{8,2048}\.eyJ[\w-]{8,8192}\.[\w-]{8,2048}/
];
var SHAPES = [
  { pattern: new RegExp(`(${anyOf(TOKENS)})`, "g"), accepts: (_, before) => /(?:^|\W|\\[nt])$/.test(before) },
  // The tokens of HCP Terraform and the client secrets of Entra ID have their sign in the middle.
  { pattern: /(?:\.atlasv1\.|\dQ~)([\w~.=-]{31,255})/g },
  {
    pattern: /(?:hooks\.slack\.com\/(?:services|workflows|triggers)|discord(?:app)?\.com\/api\/webhooks|\.webhook\.office\.com\/webhookb2)\/([\w/@-]{20,512})/g
  },
  {
    pattern: /(?:Bearer|Basic|Authorization: [Tt]oken) ([\w.~+/=-]{8,4096})/g,
    accepts: (secret) => looksGenerated(secret)
  },
  {
    pattern: /--[\w-]{0,30}(?:password|token|secret|api-key) ["']?([^\s"'\\`]{6,512})/g,
    accepts: (secret) => !isPlain2(secret) && !SYNTAX.test(secret)
  },
  // A key that is cut short has no last line, so its body is what counts.
  {
    pattern: /-BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----((?:(?!-----)[\w+/=\s\\:,.│-]){40,16384})/g,
    accepts: (body) => /[A-Za-z\d+/]{40}/.test(body)
  }
];
var ANY_SHAPE = new RegExp(anyOf(SHAPES.map(({ pattern: pattern2 }) => pattern2)));
function findShapes(text3) {
  const found2 = [];
  for (const { pattern: pattern2, accepts } of SHAPES) {
    for (const { 0: match, 1: secret = "", index } of text3.matchAll(pattern2)) {
      const end = index + match.length;
      const before = text3.slice(Math.max(0, index - 2), index);
      if (accepts?.(secret, before) ?? true) found2.push({ span: [end - secret.length, end] });
    }
  }
  return found2;
}
function findInUrls(text3) {
  let end = 0;
  return urlPasswords(text3).flatMap((password) => {
    const start = text3.indexOf(`${password}@`, text3.indexOf("://", end));
    end = start + password.length;
    return isReference(password) ? [] : { span: [start, end] };
  });
}
var ASSIGNMENT = /((?:pass|pw|psk|secret|token|key|cred|auth|jwt|pat|bearer|salt|sig)[\w-]{0,40})(?:\\?["'] *:|(?:\\?["'])? *=(?![=>])|:|\\?"?[,\s][-+~\s]{0,200}\\?"?value\\?"? *[:=])[ \t]*/gi;
var NAME_START2 = /(?:\\n)?([\w.-]*)$/;
var LINE_START = /(?:^|\n|\\n)[ \t│]*(?:[-+~] +|\d+: +)?(?:export +)?$/;
var QUOTED_VALUE = /"((?:[^"\\\n]|\\.){0,8192})"?|\\"((?:[^"\\\n]|\\[^"]){0,8192})(?:\\")?|'([^'\n]{0,8192})'/y;
var ARROW = / [-=]> /y;
var REST_OF_LINE = /(?:(?! #|\\n)[^\r\n"]){1,8192}/y;
var YAML_BLOCK = /[|>][-+]?\r?\n( +)(\S.{0,8192}(?:\r?\n\1.{0,8192}){0,200})/y;
var SHELL_WORD = /(?:(?!\\n)[^\s"']){1,8192}/y;
var PARAMETER = /[^\s"'`&;,\\]{1,8192}/y;
var SYNTAX = /^[[{(<|>$]|^[\w:]+\(|^[a-z]\w*\.[a-z_][\w-]*(?:[.[ ,]|$)|\.\.\.|^\w+ complete after/;
var NAME_REACH = 120;
function matchAt(pattern2, text3, at) {
  pattern2.lastIndex = at;
  return pattern2.exec(text3);
}
function quotedValuesAt(text3, at) {
  const match = matchAt(QUOTED_VALUE, text3, at);
  if (!match) return [];
  const start = at + (match[2] === void 0 ? 1 : 2);
  const value = [start, start + (match[1] ?? match[2] ?? match[3] ?? "").length];
  const arrow = matchAt(ARROW, text3, at + match[0].length);
  return arrow ? [value, ...quotedValuesAt(text3, arrow.index + arrow[0].length).slice(0, 1)] : [value];
}
function bareValueAt(text3, at, sign, startsLine) {
  const isTight = sign === "=";
  const isLine = sign.endsWith(" ") && (startsLine || sign.includes("value"));
  if (!isTight && !isLine) return [];
  const [block2, , lines = ""] = isLine && matchAt(YAML_BLOCK, text3, at) || [];
  if (block2) return [[at + block2.length - lines.length, at + block2.length]];
  const [value = ""] = matchAt(isLine ? REST_OF_LINE : startsLine ? SHELL_WORD : PARAMETER, text3, at) ?? [];
  return value === "" || SYNTAX.test(value) ? [] : [[at, at + value.trimEnd().length]];
}
function findAssigned(text3) {
  const found2 = [];
  for (const { 0: match, 1: nameEnd = "", index } of text3.matchAll(ASSIGNMENT)) {
    const before = text3.slice(Math.max(0, index - NAME_REACH), index);
    const nameStart = NAME_START2.exec(before)?.[1] ?? "";
    const name = nameStart + nameEnd;
    const at = index + match.length;
    const quoted2 = quotedValuesAt(text3, at);
    const startsLine = () => LINE_START.test(before.slice(0, before.length - nameStart.length));
    const values = quoted2.length > 0 ? quoted2 : bareValueAt(text3, at, match.slice(nameEnd.length), startsLine());
    for (const span of values) if (holdsSecret(name, text3.slice(...span))) found2.push({ span, name });
  }
  return found2;
}
var SHORTEST_SHAPE = 14;
function find(text3) {
  const found2 = text3.length >= SHORTEST_SHAPE && ANY_SHAPE.test(text3) ? findShapes(text3) : [];
  if (!/[:=]/.test(text3)) return found2;
  return found2.concat(
    text3.includes("://") ? findInUrls(text3) : [],
    text3.search(ASSIGNMENT) < 0 ? [] : findAssigned(text3)
  );
}
var findSecrets = (text3) => find(text3).map(({ span }) => span);
function secretsIn(text3) {
  return find(text3).flatMap(({ span, name }) => {
    const secret = text3.slice(...span);
    return name === void 0 || isSurelySecret(name, secret) ? secret : [];
  });
}

// src/plan/text/console.ts
var COLOUR = /\x1b\[[\d;?]*[A-Za-z]|\^\[\[[\d;]*m/g;
var RUNNER_TIME = /^(?:[^\t]*\t[^\t]*\t)?\ufeff?\[?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?\]?(?: \d\d[OE]\+?)?(?: |$)/;
var WRAPPER = /^(?:\[command\]|::debug::|::set-output |##\[(?:debug|command|group|endgroup)\])/;
var TERRAGRUNT = /^\d\d:\d\d:\d\d\.\d{3} (STDOUT|STDERR|(?:ERROR|DEBUG|TRACE) ?|(?:WARN|INFO) {0,2})(?: \[(.+?)\])?(?: |$)/;
var ENGINE = /^(?:tofu|terraform)(?:[-_.]?v?\d[\d.]*|-bin)?(?:\.exe)?:(?: |$)/;
var MODULE_PREFIX = /^\[([^\]\s"]*[^\]\s"\d][^\]\s"]*)\](?: (?:terraform|tofu):)?(?: |$)/;
function readLine(raw) {
  const line2 = raw.replace(RUNNER_TIME, "");
  const [prefix, level = "", unit] = TERRAGRUNT.exec(line2) ?? [];
  if (prefix) {
    const message = line2.slice(prefix.length);
    const text3 = message.replace(ENGINE, "");
    return level.startsWith("STD") || text3 !== message ? { text: text3, unit } : { text: text3, unit, level: level.trim() };
  }
  const [modulePrefix, module] = MODULE_PREFIX.exec(line2) ?? [];
  return modulePrefix ? { text: line2.slice(modulePrefix.length), unit: module } : { text: line2 };
}
function readLines(output) {
  const spaced = /^[^"\n\u00a0]*\u00a0/m.test(output) ? output.replaceAll("\xA0", " ") : output;
  const lines = spaced.replace(COLOUR, "").split(output.includes("\n") ? /\r{0,2}\n/ : "\r");
  return lines.map(readLine).filter(({ text: text3 }) => !WRAPPER.test(text3));
}

// src/plan/plan.ts
var isChange = (resource) => resource.action !== "no-op" || resource.importing || resource.previousAddress !== void 0;
var identity = ({ address, deposed }) => deposed === void 0 ? address : `${address} (deposed ${deposed})`;

// src/plan/text/cursor.ts
var QUOTED = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"`;
var ESCAPES2 = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "	", v: "\v" };
function unquote(quoted2) {
  return quoted2.slice(1, -1).replace(/\\(?:x[\da-f]{2}|u[\da-f]{4}|U00(?:0[\da-f]|10)[\da-f]{4}|.)/g, (escape2) => {
    if (escape2.length > 2) return String.fromCodePoint(parseInt(escape2.slice(2), 16));
    return ESCAPES2[escape2.slice(1)] ?? escape2.slice(1);
  });
}
var Cursor = class {
  constructor(lines) {
    this.lines = lines;
  }
  lines;
  at = 0;
  line = "";
  rest = "";
  peek = () => this.lines[this.at];
  /** The result is false at the end of the text. */
  advance() {
    const line2 = this.peek();
    this.line = this.rest = line2 ?? "";
    if (line2 !== void 0) this.at++;
    return line2 !== void 0;
  }
  /** `pattern` must be anchored, since what it matches is cut from the start of the rest. */
  take(pattern2) {
    const match = pattern2.exec(this.rest);
    if (match) this.rest = this.rest.slice(match[0].length);
    return match ?? void 0;
  }
};

// src/plan/text/headers.ts
var ADDRESS = String.raw`[^\s"(.]+\.[^\s"]*(?:${QUOTED}[^\s"]*)*`;
var HEADER = new RegExp(String.raw`^\s*# +(${ADDRESS})(?: \(deposed object (\w+)\))? (\S.*)$`, "s");
var MOVED_TO = new RegExp(String.raw`^has moved to (${ADDRESS})`, "s");
var MOVED_FROM = new RegExp(String.raw`^\(moved from (${ADDRESS})\)$`, "s");
var PHRASES = [
  [/^will be created/, "create"],
  [/^will be updated in-place|^has (been )?changed/, "update"],
  [/^will be destroyed|^has been deleted/, "delete"],
  [/^will be read during apply/, "read"],
  [/^is tainted, so (it )?must be replaced/, "replace", "replace_because_tainted"],
  [/^will be replaced, as requested/, "replace", "replace_by_request"],
  [/^will be replaced due to changes in replace_triggered_by/, "replace", "replace_by_triggers"],
  [/^must be replaced/, "replace", "replace_because_cannot_update"],
  [/^will (no longer be managed by|be removed from)/, "forget"],
  [/^has moved to |^will be imported|^was deferred/, "no-op"]
];
var REASONS = [
  [/^\(because .* was moved to .*, which is not in configuration\)$/, "delete_because_no_move_target"],
  [/^\(because module\..* is not in configuration\)$/, "delete_because_no_module"],
  [/^\(because .* is not in configuration\)$/, "delete_because_no_resource_config"],
  [/^\(because resource (uses|does not use) /, "delete_because_wrong_repetition"],
  [/^\(because index .* is out of range for count\)$/, "delete_because_count_index"],
  [/^\(because key .* is not in for_each map\)$/, "delete_because_each_key"],
  [/^\(because enabled is false\)$/, "delete_because_enabled_false"],
  [/^\(config refers to values not yet known\)$/, "read_because_config_unknown"],
  [/^\(depends on a resource or a module with changes pending\)$/, "read_because_dependency_pending"],
  [/^\(config will be reloaded to verify a check block\)$/, "read_because_check_nested"]
];
function readHeader(line2) {
  const [, named5, deposed, phrase] = HEADER.exec(line2) ?? [];
  if (!named5 || !phrase) return void 0;
  const [, action = "unrecognised", reason] = PHRASES.find(([pattern2]) => pattern2.test(phrase)) ?? [];
  const movedTo = MOVED_TO.exec(phrase)?.[1];
  return {
    address: movedTo ?? named5,
    deposed,
    previousAddress: movedTo && named5,
    importing: phrase.startsWith("will be imported"),
    action,
    reason,
    phrase: phrase.trim(),
    drifted: /^has (been |changed)/.test(phrase),
    deferred: phrase.startsWith("was deferred"),
    keepsOld: action === "replace" && phrase.includes("will not be destroyed")
  };
}
function readNote(line2, header) {
  const note = /^\s*(?:# +)?(\(.*|Warning: this will destroy.*)$/s.exec(line2)?.[1]?.trimEnd();
  if (note === void 0) return false;
  header.previousAddress ??= MOVED_FROM.exec(note)?.[1];
  header.importing ||= /^\((imported (from|by)|will be imported)/.test(note);
  header.reason ??= REASONS.find(([pattern2]) => pattern2.test(note))?.[1];
  return true;
}

// src/plan/diff/align.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/plan/diff/noise.ts
function isBlank(value) {
  if (!isContainer(value)) return value === void 0 || value === null || value === "";
  for (const _ in value) return false;
  return true;
}
var isZero = (value) => isBlank(value) || value === false || value === 0;
var isFilled = ({ before, after }) => isBlank(before) && isZero(after) || isZero(before) && isBlank(after);
var COPIES = /* @__PURE__ */ new Map([
  ["tags_all", "tags"],
  ["terraform_labels", "labels"],
  ["effective_labels", "labels"],
  ["effective_annotations", "annotations"]
]);

// src/plan/diff/align.ts
var MOST_COMPARED = 2500;
var NAME_FIELDS = [
  ...["name", "Name", "Sid", "sid", "key", "Key", "role", "id", "Id", "ID", "rule_no", "path_pattern", "device_name"],
  ...["origin_id", "rule_name", "job_name", "alert", "mountPath", "mount_path", "containerPort", "container_port"]
];
var earlierItems = /* @__PURE__ */ new WeakMap();
function notePair(before, after) {
  if (isContainer(before) && isContainer(after)) earlierItems.set(after, before);
}
function nameOf3(item) {
  if (!isObject(item)) return void 0;
  const object2 = child(item.metadata, "name");
  if (typeof object2 === "string" && typeof item.kind === "string") {
    const key = JSON.stringify([item.kind, child(item.metadata, "namespace"), object2]);
    return { path: ["metadata", "name"], name: `${item.kind}/${object2}`, key };
  }
  for (const field of NAME_FIELDS) {
    const name = item[field];
    if (typeof name === "number" || typeof name === "string" && name !== "")
      return { path: [field], name: String(name), key: `${field} ${name}` };
  }
  return void 0;
}
function contentOf(value) {
  if (!isContainer(value)) return JSON.stringify(value ?? null);
  if (Array.isArray(value)) return `[${value.map(contentOf).join()}]`;
  const fields = Object.entries(value).filter(([, field]) => !isBlank(field));
  return `{${fields.map(([key, field]) => `${JSON.stringify(key)}:${contentOf(field)}`).sort().join()}}`;
}
function mayStay(before, after, unknown3) {
  if (isSame2(before, after, unknown3) || isBlank(before) && isBlank(after)) return true;
  if (!isSameKind(before, after)) return false;
  return keysOf(before, after).every((key) => mayStay(child(before, key), child(after, key), child(unknown3, key)));
}
function hasOtherName(before, after) {
  const [old, now] = [nameOf3(before), nameOf3(after)];
  return old !== void 0 && now !== void 0 && old.key !== now.key;
}
function isAlike(before, after, unknown3) {
  if (!isObject(before) || !isObject(after)) return false;
  let balance = 0;
  for (const key of keysOf(before, after)) {
    const [old, now, mark] = [child(before, key), child(after, key), child(unknown3, key)];
    if (mark === true || (isBlank(old) || old === false) && (isBlank(now) || now === false)) continue;
    balance += mayStay(old, now, mark) ? 1 : -1;
  }
  return balance > 0;
}
var Pairing = class {
  pairs = [];
  removed;
  added;
  constructor(olds, news) {
    this.removed = new Set(Array(olds).keys());
    this.added = new Set(Array(news).keys());
  }
  pair(from2, to) {
    if (from2 === void 0 || !this.removed.delete(from2)) return;
    this.added.delete(to);
    this.pairs.push([from2, to]);
  }
  /** Items with equal keys pair in order. With `onlyUnique`, a key that several items share pairs none. */
  byKey(oldKey, newKey, onlyUnique = false) {
    if (this.removed.size === 0 || this.added.size === 0) return;
    const olds = groupBy(this.removed, oldKey);
    for (const [key, news] of groupBy(this.added, newKey)) {
      const same2 = olds.get(key) ?? [];
      if (key === void 0 || onlyUnique && news.length * same2.length !== 1) continue;
      news.forEach((to, at) => this.pair(same2[at], to));
    }
  }
  matches(fits) {
    if (this.removed.size * this.added.size > MOST_COMPARED) return [];
    return [...this.added].flatMap(
      (to) => [...this.removed].flatMap((from2) => fits(from2, to) ? [[from2, to]] : [])
    );
  }
};
function withoutRivals(pairs) {
  const [byOld, byNew] = [groupBy(pairs, ([from2]) => from2), groupBy(pairs, ([, to]) => to)];
  return pairs.filter(([from2, to]) => byOld.get(from2)?.length === 1 && byNew.get(to)?.length === 1);
}
function alignItems(before, after, unknown3, mayBeBlock = true) {
  const isKnown = (to) => !hasMark(child(unknown3, to));
  const staysAs = (from2, to) => !isKnown(to) && mayStay(before[from2], after[to], child(unknown3, to));
  const looksLike = (from2, to) => isAlike(before[from2], after[to], child(unknown3, to));
  const pairing = new Pairing(before.length, after.length);
  if (before.length === 1 && after.length === 1) {
    const isBlock = mayBeBlock && !hasOtherName(before[0], after[0]);
    if (isBlock || !isObject(before[0]) || looksLike(0, 0)) pairing.pair(0, 0);
  }
  pairing.byKey(
    (from2) => before[from2],
    (to) => earlierItems.get(after[to])
  );
  pairing.byKey(
    (from2) => contentOf(before[from2]),
    (to) => isKnown(to) ? contentOf(after[to]) : void 0
  );
  pairing.byKey(
    (from2) => nameOf3(before[from2])?.key,
    (to) => nameOf3(after[to])?.key,
    true
  );
  for (const to of pairing.added) if (pairing.removed.has(to) && staysAs(to, to)) pairing.pair(to, to);
  for (const [from2, to] of pairing.matches(staysAs)) if (pairing.added.has(to)) pairing.pair(from2, to);
  const alike = pairing.matches((from2, to) => !hasOtherName(before[from2], after[to]) && looksLike(from2, to));
  for (const [from2, to] of withoutRivals(alike)) pairing.pair(from2, to);
  const alignment = { same: [], edited: [], removed: [...pairing.removed], added: [...pairing.added] };
  for (const [from2, to] of pairing.pairs.sort((a, b) => a[1] - b[1])) {
    alignment[isKnown(to) && isDeepStrictEqual2(before[from2], after[to]) ? "same" : "edited"].push([from2, to]);
  }
  return alignment;
}

// src/plan/text/heredoc.ts
var INDENT = 4;
function rowOf(line2, column) {
  const margin = line2.slice(0, column + INDENT);
  const marker = margin.trim();
  if (/^[-+]?$/.test(marker)) return { marker, text: line2.slice(margin.length) };
  const [prefix = "", moved = ""] = /^\s*(?:([-+])(?:\s+|$))?/.exec(line2) ?? [];
  return { marker: moved, text: line2.slice(prefix.length) };
}
function readHeredoc(cursor, column, changes) {
  const rows2 = [];
  while (cursor.advance()) {
    const [, indent] = /^( *)EOT(?=,?\s*$|,? -> |,? # forces)/.exec(cursor.line) ?? [];
    if (indent !== void 0 && indent.length < column + INDENT - 1) break;
    rows2.push(rowOf(cursor.line, column));
  }
  cursor.take(/^ *EOT/);
  const without = (marker) => rows2.flatMap((row) => changes && row.marker === marker ? [] : [row.text]).join("\n");
  return { before: without("+"), after: without("-") };
}

// src/plan/text/values.ts
var SYMBOL = /^\s*(?:!?([-+~!])\s+)?/;
var KEY2 = new RegExp(String.raw`^(${QUOTED}|[^\s"=]+)\s+=\s+`, "s");
var BLOCK2 = new RegExp(String.raw`^([\w-]+) +(?:(${QUOTED}) +)?(?=\{|\(known after apply\))`, "s");
var STRING = new RegExp(`^${QUOTED}`, "s");
var CLOSE = /^\s*(?:[-+~!]+\s+)?[\]})]/;
var SENSITIVE = /^\((?:sensitive|write-only|ephemeral)[^)]*\)/;
var HIDDEN_ITEMS = /^\s*#\s+\((\d{1,3}) unchanged elements? hidden\)/;
var both = (value) => ({
  before: value,
  after: value,
  afterUnknown: void 0,
  beforeSensitive: void 0,
  afterSensitive: void 0,
  forces: []
});
var sensitive = (changes) => ({
  ...both(false),
  after: changes,
  beforeSensitive: true,
  afterSensitive: true
});
var prefixed = (key, { forces }) => forces.map((path) => [key, ...path]);
function objectOf(entries) {
  const side = (name) => Object.fromEntries(
    entries.filter(([, value]) => value[name] !== void 0).map(([key, value]) => [key, value[name]])
  );
  return {
    before: side("before"),
    after: side("after"),
    afterUnknown: side("afterUnknown"),
    beforeSensitive: side("beforeSensitive"),
    afterSensitive: side("afterSensitive"),
    forces: entries.flatMap(([key, value]) => prefixed(key, value))
  };
}
function listOf(items2) {
  for (const { before, after } of items2) notePair(before, after);
  const olds = items2.filter(({ before }) => before !== void 0);
  const news = items2.filter(({ after, afterUnknown }) => after !== void 0 || afterUnknown === true);
  return {
    before: olds.map(({ before }) => before),
    after: news.map(({ after }) => after ?? null),
    afterUnknown: news.map(({ afterUnknown }) => afterUnknown),
    beforeSensitive: olds.map(({ beforeSensitive }) => beforeSensitive),
    afterSensitive: news.map(({ afterSensitive }) => afterSensitive),
    forces: [olds, news].flatMap((side) => side.flatMap((item, index) => prefixed(index, item)))
  };
}
function leavesBlock(line2) {
  if (line2.includes("#")) return (readHeader(line2)?.action ?? "unrecognised") !== "unrecognised" && /^\s*#/.test(line2);
  return /^(?:Plan: \d|(?:│ )?Error: )/.test(line2);
}
function readBody(cursor, opener, changes, depth2 = 0) {
  if (depth2 > MAX_DEPTH) throw tooDeep();
  const entries = [];
  const blocks = /* @__PURE__ */ new Map();
  const items2 = [];
  let isSecret = false;
  while (!leavesBlock(cursor.peek() ?? "") && cursor.advance() && !cursor.take(CLOSE)) {
    if (/^\s*(#|$)/.test(cursor.line)) {
      isSecret ||= cursor.line.includes("At least one attribute in this block");
      const hidden = Number(HIDDEN_ITEMS.exec(cursor.line)?.[1] ?? 0);
      for (let count4 = 0; opener === "[" && count4 < hidden; count4++) items2.push(both(null));
      continue;
    }
    const { key, block: block2, label, value } = readEntry2(cursor, depth2 + 1);
    if (key !== void 0) entries.push([key, value]);
    else if (block2 !== void 0) cached(blocks, block2, () => []).push([label, value]);
    else items2.push(value);
  }
  if (isSecret) return sensitive(changes);
  if (opener === "[") return listOf(items2);
  if (opener === "(") return items2[0] ?? both(null);
  for (const [name, all2] of blocks) {
    const labelled = all2.flatMap(([label, value]) => label === void 0 ? [] : [[unquote(label), value]]);
    entries.push([name, labelled.length > 0 ? objectOf(labelled) : listOf(all2.map(([, value]) => value))]);
  }
  return objectOf(entries);
}
function readScalar(cursor) {
  const [quoted2] = cursor.take(STRING) ?? [];
  if (quoted2) return unquote(quoted2);
  const [word = ""] = cursor.take(/^[^\s,)]*/) ?? [];
  if (word === "null") return null;
  return word === "true" || word === "false" ? word === "true" : readNumber(word) ?? word;
}
var takeForces = (cursor) => cursor.take(/^,? *(?:# (?:forces replacement|whitespace changes) *)+/)?.[0]?.includes("forces") ?? false;
function readValue(cursor, context) {
  const { changes, column, depth: depth2 } = context;
  if (cursor.take(/^\(known after apply\)/)) return { ...both(void 0), afterUnknown: true };
  if (cursor.take(SENSITIVE)) return sensitive(changes);
  const [, empty] = cursor.take(/^(?:jsonencode\()?(\{\}|\[\])\)?/) ?? [];
  if (empty) return both(empty === "{}" ? {} : []);
  const [opener] = cursor.take(/^(?:[{[]|jsonencode\((?= *(?:#|$))|<<[-~]?EOT)/) ?? [];
  if (!opener) {
    const isEncoded = cursor.take(/^jsonencode\(/);
    const value2 = both(readScalar(cursor));
    if (isEncoded) cursor.take(/^\)/);
    return value2;
  }
  const forces = takeForces(cursor);
  const value = opener.startsWith("<<") ? { ...both(void 0), ...readHeredoc(cursor, column, changes) } : readBody(cursor, opener.slice(-1), changes, depth2);
  return forces ? { ...value, forces: [[]] } : value;
}
function readChange(cursor, context) {
  const old = readValue(cursor, context);
  const forcesOld = takeForces(cursor);
  if (!cursor.take(/^ *-> +/)) return forcesOld ? { ...old, forces: [[]] } : old;
  const next = readValue(cursor, context);
  const forces = takeForces(cursor) || forcesOld ? [[]] : [...old.forces, ...next.forces];
  return { ...next, before: old.before, beforeSensitive: old.beforeSensitive, forces };
}
function readEntry2(cursor, depth2) {
  const [prefix = "", symbol] = cursor.take(SYMBOL) ?? [];
  const [, name] = cursor.take(KEY2) ?? [];
  const [, block2, label] = name === void 0 && cursor.take(BLOCK2) || [];
  const value = readChange(cursor, { changes: symbol === "~" || symbol === "!", column: prefix.length, depth: depth2 });
  if (symbol === "+") value.before = void 0;
  if (symbol === "-") value.after = value.afterUnknown = void 0;
  return { symbol, key: name?.startsWith('"') ? unquote(name) : name, block: block2, label, value };
}

// src/plan/text/resources.ts
var OPENING = /^\s*(?:(\S{1,3})\s+)?(resource|data|ephemeral|action) "[^"]*" "[^"]*" +\{(\})?/;
var ORDERS = { "-/+": "destroy-first", "+/-": "create-first" };
var opensChange = (line2) => OPENING.exec(line2)?.[1] !== void 0;
function readBlock(cursor) {
  const [, symbol = "", kind, closed] = cursor.take(OPENING) ?? [];
  if (!kind) return void 0;
  return { symbol, kind, values: closed ? void 0 : readBody(cursor, "{", true) };
}
function blankResource(address, action) {
  const parsed = parseAddress(address);
  return {
    address,
    importing: false,
    mode: parsed?.mode === "data" ? "data" : "managed",
    type: parsed?.type ?? "",
    action,
    verbs: action === "replace" ? ["delete", "create"] : [action],
    replacePaths: [],
    before: null,
    after: null,
    afterUnknown: void 0,
    beforeSensitive: void 0,
    afterSensitive: void 0
  };
}
function readResource2(cursor, header) {
  while (readNote(cursor.peek() ?? "", header)) cursor.advance();
  while (cursor.peek()?.trim() === "") cursor.advance();
  const block2 = OPENING.test(cursor.peek() ?? "") && cursor.advance() ? readBlock(cursor) : void 0;
  const { address, deposed, previousAddress, importing, action, reason } = header;
  if (block2 ? block2.kind === "action" || block2.kind === "ephemeral" : action === "unrecognised") return void 0;
  if (header.deferred) return void 0;
  const { forces = [], ...values } = block2?.values ?? {};
  const resource = { ...blankResource(address, action), ...values, deposed, previousAddress, importing, reason };
  if (action === "create" || action === "read") resource.before = null;
  if (action === "delete" || action === "forget") resource.after = null;
  if (action === "unrecognised") resource.verbs = [header.phrase];
  if (action === "replace") {
    resource.order = header.keepsOld ? "forget-old" : ORDERS[block2?.symbol ?? ""];
    resource.replacePaths = forces;
    if (resource.order === "create-first") resource.verbs = ["create", "delete"];
    if (resource.order === "forget-old") resource.verbs = ["forget", "create"];
  }
  markOutputLikeInput(resource);
  return resource;
}

// src/plan/text/flat.ts
var RESOURCE = /^\s*(-\/\+|\+\/-|<=|!?~|[-+]) +([\w-]+(?:\.[\w-]+(?:\[\d+\])?)+)((?: \([a-z ]+\))*)\s*$/;
var VALUE = `${QUOTED}|<computed>|<sensitive>`;
var ATTRIBUTE = new RegExp(String.raw`^\s*(\S.{0,500}?): +(?:(${VALUE}) => )?(${VALUE})(.*)$`, "s");
var ACTIONS = {
  "+": "create",
  "-": "delete",
  "~": "update",
  "!~": "update",
  "<=": "read"
};
function pathOf2(name, maps2) {
  const steps2 = name.split(".", MAX_DEPTH);
  const map = steps2.findIndex((_, at) => maps2.has(steps2.slice(0, at).join(".")));
  const outer = (map > 0 ? steps2.slice(0, map) : steps2).map(
    (step3, at) => at && /^\d{1,3}$/.test(step3) ? Number(step3) : step3
  );
  return map > 0 ? [...outer, steps2.slice(map).join(".")] : outer;
}
function withValue(tree, [step3, ...rest], value) {
  if (step3 === void 0) return value;
  const fits = isContainer(tree) && (typeof step3 === "number" || !Array.isArray(tree));
  const parent2 = fits ? tree : typeof step3 === "number" ? [] : /* @__PURE__ */ Object.create(null);
  parent2[step3] = withValue(child(parent2, step3), rest, value);
  return parent2;
}
function valueOf2(printed4, hidden) {
  if (printed4 === "<sensitive>") return hidden;
  return printed4?.startsWith('"') ? unquote(printed4) || void 0 : void 0;
}
function readAttributes(cursor, resource) {
  const maps2 = /* @__PURE__ */ new Set();
  const forces = [];
  for (let match; match = ATTRIBUTE.exec(cursor.peek() ?? ""); cursor.advance()) {
    const [, printed4 = "", before, after, notes = ""] = match;
    const name = printed4.replace(/\.[%#]$/, "");
    const path = pathOf2(name, maps2);
    if (printed4.endsWith(".%")) maps2.add(name);
    if (notes.includes("(forces new resource)") && name !== "id") forces.push(path);
    if (after === "<computed>") resource.afterUnknown = withValue(resource.afterUnknown, path, true);
    if (name !== printed4) continue;
    resource.before = before ? withValue(resource.before, path, valueOf2(before, false)) : resource.before;
    resource.after = withValue(resource.after, path, valueOf2(after, true));
    if (before === "<sensitive>") resource.beforeSensitive = withValue(resource.beforeSensitive, path, true);
    if (after === "<sensitive>") resource.afterSensitive = withValue(resource.afterSensitive, path, true);
  }
  if (resource.action === "replace") resource.replacePaths = forces;
}
function readFlatResource(cursor) {
  const [, symbol, address, notes = ""] = RESOURCE.exec(cursor.line) ?? [];
  if (!symbol || !address) return void 0;
  const resource = blankResource(address, ACTIONS[symbol] ?? "replace");
  if (resource.action === "replace") {
    resource.reason = notes.includes("(tainted)") ? "replace_because_tainted" : "replace_because_cannot_update";
  }
  if (resource.action === "delete" && notes.includes("(deposed)")) resource.deposed = "unnamed";
  readAttributes(cursor, resource);
  return resource;
}

// src/plan/text/sections.ts
var STAGES = [
  [/^[\w-]+\.\S.*: Refreshing state\.\.\./, "refreshing"],
  [/^Note: Objects have changed outside of/, "drift"],
  [/^(?:(?:Terraform|OpenTofu) used the selected providers|An execution plan has been generated)/, "legend"],
  [/^(?:Terraform|OpenTofu) will perform the following actions:/, "actions"],
  [/^(?:No changes\.(?: [A-Z]|$)|This is a refresh-only plan|This plan does nothing)/, "ended"]
];
var SUMMARY = /^Plan: \d+ to \w+/;
var OUTPUT = /^\s*!?[-+~!] +\S+\s+= /;
var OUTPUT_ACTIONS = { "+": "create", "-": "delete" };
var LOG = /^(?:time=\S+ level=|\[terragrunt\] |\d{4}[-/]\d\d[-/]\d\d[ T]\d\d:\d\d:\d\d)/;
var FAILURES = [
  /^Error(?::| [a-z]+ing )/,
  /^\s*(?:Planning failed\.|(?:Terraform|OpenTofu) planned the following actions, but)/,
  /^(?:Operation (?:cancelled|failed)|Interrupt received)/,
  /^##\[error\]\w+ (?:exited with|completed with exit) code 1\b/,
  // The setup-terraform wrapper and Terragrunt's summary of a run each have their own words for a failure.
  /^(?:::error::\w+ exited with code 1| +(?:Failed|Early Exits) +[1-9])/
];
var BOX = /^\s*│ ?/;
function isFailure(line2, previous = "") {
  const content = BOX.test(previous) ? line2 : line2.replace(BOX, "");
  return FAILURES.some((pattern2) => pattern2.test(content));
}
var Splitter = class {
  constructor(cursor) {
    this.cursor = cursor;
    while (cursor.advance()) {
      const from2 = cursor.at - 1;
      const { line: line2 } = cursor;
      const isKnown = this.#read(line2.trim());
      this.#keep(cursor.lines.slice(from2, cursor.at));
      while (this.others.length < cursor.at) this.others.push(isKnown || cursor.at > from2 + 1 ? "" : line2);
    }
  }
  cursor;
  sections = [];
  /** A plan's own lines are blank here, so that JSON among the others can be found at its true line. */
  others = [];
  failed = false;
  /** JSON after the text is `show -json`, which holds every secret in clear. */
  #keepsText = true;
  #keep(lines) {
    const section = this.sections.at(-1);
    const [first2 = ""] = lines;
    if (first2.trimStart().startsWith("{")) this.#keepsText = false;
    if (!section || section.stage === "refreshing" || !this.#keepsText || LOG.test(first2)) return;
    for (const line2 of lines) section.text.push(line2);
  }
  #start(stage) {
    const section = {
      stage,
      line: this.cursor.at - 1,
      resources: [],
      drift: [],
      outputs: [],
      deferred: [],
      nameless: 0,
      text: []
    };
    this.sections.push(section);
    this.#keepsText = true;
    return section;
  }
  #open(stage) {
    const last = this.sections.at(-1);
    const section = last && last.stage !== "ended" ? last : this.#start(stage);
    if (section.stage === "refreshing") section.stage = stage;
    return section;
  }
  #reach(stage) {
    const listsActions = this.sections.at(-1)?.stage === "actions";
    const section = this.#open(stage);
    if (stage === "refreshing") return;
    if (listsActions || section.resources.length > 0) this.#start(stage);
    else section.stage = stage;
  }
  /** The result tells whether the line is one of those that structure a plan. */
  #read(line2) {
    const { cursor } = this;
    const stage = STAGES.find(([pattern2]) => pattern2.test(line2))?.[1];
    if (stage) this.#reach(stage);
    else if (isFailure(cursor.line, cursor.lines[cursor.at - 2])) this.failed = true;
    else if (SUMMARY.test(line2)) this.#summary(line2);
    else if (line2 === "Changes to Outputs:") this.#outputs();
    else {
      this.#change();
      return false;
    }
    return true;
  }
  #summary(line2) {
    if (this.sections.at(-1)?.summary === line2) return;
    Object.assign(this.#open("ended"), { stage: "ended", summary: line2 });
  }
  #outputs() {
    const { cursor } = this;
    const last = this.sections.at(-1);
    const section = last?.stage === "ended" && last.outputs.length === 0 ? last : this.#open("ended");
    if (section.stage !== "actions") section.stage = "ended";
    while ((OUTPUT.test(cursor.peek() ?? "") || /^\s*# (?:Warning|after|display)/.test(cursor.peek() ?? "")) && cursor.advance()) {
      if (!OUTPUT.test(cursor.line)) continue;
      const { symbol = "", key = "", value } = readEntry2(cursor, 0);
      section.outputs.push({ ...value, name: key, action: OUTPUT_ACTIONS[symbol] ?? "update" });
    }
  }
  #change() {
    const { cursor } = this;
    const header = readHeader(cursor.line);
    if (header) {
      const resource = readResource2(cursor, header);
      if (header.deferred) (this.sections.at(-1) ?? this.#open("legend")).deferred.push(header.address);
      if (!resource) return;
      const section2 = this.#open(header.drifted ? "drift" : "actions");
      const drifted = header.drifted || section2.stage === "drift" && resource.action === "no-op";
      section2[drifted ? "drift" : "resources"].push(resource);
      return;
    }
    const isChange2 = opensChange(cursor.line);
    if (readBlock(cursor) && isChange2) this.#open("actions").nameless++;
    const section = this.sections.at(-1);
    const flat = section?.stage === "actions" && !isChange2 && readFlatResource(cursor);
    if (flat) section.resources.push(flat);
  }
};
function readSections(lines) {
  return new Splitter(new Cursor(lines));
}

// src/plan/text/read.ts
var COUNTED = ["import", "add", "change", "destroy", "forget"];
var GIVE_ALL = `Give the whole output of ${code("plan")}, or that of ${code("show -json FILE")}.`;
var notAPlan = () => refuse2(`It holds no plan: no JSON, no ${code("Plan:")} line and no ${code("No changes.")} ${MAKE_A_PLAN}`);
var statedIn = (summary = "") => new Map([...summary.matchAll(/(\d{1,9}) to ([a-z]{1,20})/g)].map(([, count4, verb = ""]) => [verb, Number(count4)]));
function checkCounts(counts, stated) {
  const listed = new Map(Object.entries(counts).filter(([verb]) => COUNTED.includes(verb)));
  const verbs = /* @__PURE__ */ new Set([...COUNTED.slice(0, -1), ...stated.keys()]);
  const wrong = [...verbs].filter((verb) => verb !== "invoke" && (listed.get(verb) ?? 0) !== (stated.get(verb) ?? 0));
  if (wrong.length === 0) return;
  const say = (from2) => list(wrong.map((verb) => `${from2.get(verb) ?? 0} to ${verb}`));
  throw refuse2(
    `Its ${code("Plan:")} line says ${say(stated)}, but it lists ${say(listed)}, so it is cut short or mixed with other output. ${GIVE_ALL}`
  );
}
function planOfSection({
  stage,
  summary,
  resources,
  drift,
  outputs: outputs2,
  deferred: deferred2,
  nameless,
  text: text3
}) {
  if (stage !== "ended" || summary === void 0 && resources.length > 0) {
    throw refuse2(`It is cut short: a plan starts, and has no ${code("Plan:")} line. ${GIVE_ALL}`);
  }
  if (nameless > 0) throw refuse2(`It lists a change without the comment that names its address. ${GIVE_ALL}`);
  const counts = countChanges(resources);
  const stated = statedIn(summary);
  if (resources.every(({ action }) => action !== "unrecognised")) checkCounts(counts, stated);
  const engine = text3.find((line2) => /^(Terraform|OpenTofu) (will|used|has|detected) /.test(line2));
  return {
    source: "text",
    engine: engine === void 0 ? void 0 : { name: engine.startsWith("OpenTofu") ? "tofu" : "terraform" },
    counts,
    resources,
    outputs: outputs2,
    drift,
    deferred: deferred2,
    invocations: stated.get("invoke") ?? 0
  };
}
var sectionsOf = (text3) => readSections(readLines(text3).map((line2) => line2.text));
function readPlanText(text3) {
  checkSize(text3);
  if (!text3.trim()) throw emptyFile();
  const { sections, failed: failed2 } = sectionsOf(text3);
  if (failed2) throw failedPlan();
  const [plan, another] = sections.map(planOfSection);
  if (another) throw refuse2("It holds several plans, where one is expected. Give each its own file.");
  if (!plan) throw notAPlan();
  return plan;
}
function fitPath([step3, ...rest], sides) {
  if (step3 === void 0 || !sides.some(isContainer)) return [];
  if (typeof step3 === "number" && !sides.some(Array.isArray)) return fitPath(rest, sides);
  if (sides.some((side) => itemsOf2(side).length > 1)) return [];
  const inner = sides.map((side) => child(side, step3));
  return [step3, ...fitPath(rest, inner)];
}
function fitMarks(marks, value) {
  if (!isContainer(marks) || !isContainer(value)) return hasMark(marks);
  if (Array.isArray(marks)) {
    const ofAny = itemsOf2(marks).reduce(mergeMarks, false);
    return Array.isArray(value) ? value.map((item) => fitMarks(ofAny, item)) : fitMarks(ofAny, value);
  }
  if (Array.isArray(value)) return hasMark(marks);
  return Object.fromEntries(entriesOf3(marks).map(([key, inner]) => [key, fitMarks(inner, child(value, key))]));
}
function addOutputs(plan, printed4) {
  const byName = new Map(plan.outputs.map((output) => [output.name, output]));
  for (const told of printed4) {
    const known2 = byName.get(told.name);
    if (!known2) plan.outputs.push(told);
    else if (known2.action === "no-op") Object.assign(known2, { action: told.action, before: told.before });
  }
}
function addForcingFromText(plan, text3) {
  const { sections } = sectionsOf(text3);
  if (plan.unmarked)
    addOutputs(
      plan,
      sections.flatMap(({ outputs: outputs2 }) => outputs2)
    );
  const printed4 = sections.flatMap(({ resources }) => resources);
  const byIdentity = new Map(printed4.map((resource) => [identity(resource), resource]));
  for (const resource of plan.resources) {
    const told = byIdentity.get(identity(resource));
    if (!told) continue;
    const { before, after } = resource;
    resource.reason ??= told.reason;
    if (resource.replacePaths.length === 0)
      resource.replacePaths = told.replacePaths.map((path) => fitPath(path, [before, after]));
    if (!plan.unmarked) continue;
    resource.beforeSensitive = fitMarks(told.beforeSensitive, before ?? {});
    resource.afterSensitive = fitMarks(told.afterSensitive, after ?? {});
  }
  plan.unmarked &&= !plan.resources.filter(isChange).every((resource) => byIdentity.has(identity(resource)));
}

// src/engine/failure.ts
import { resolve as resolve8 } from "node:path";

// src/plan/text/diagnostics.ts
var HEAD = /^(Error|Warning): (.*)$/s;
var OLD_HEAD = /^(?:Error (?:loading|parsing|downloading|configuring|initializing|refreshing|locking) |Failed to load )/;
var SIGN = /Error|ERROR|Warning: |Failed to load /;
var MOST_READ = 2 * 2 ** 20;
var COUNT = /^(?:\d+ )?errors? occurred:/;
var BOX2 = /^│ ?/;
var RESUMES = new RegExp(
  [
    /^(?:─{20,}|-{60,}|╷)$/,
    /^\S.*: (?:Refreshing state|Reading|Preparing import|Opening|Creating|Modifying|Destroying)\.\.\./,
    /^(?:Terraform|OpenTofu) (?:used the selected|will perform|planned the following|has been successfully)/,
    /^(?:Plan: \d|No changes\. |Changes to Outputs:|Note: Objects have|An execution plan has|Planning failed\.)/,
    /^(?:Initializing .*\.\.\.$|(?:Acquiring|Releasing) state lock|Refreshing Terraform state|Saved the plan to:)/,
    /^(?:Apply complete!|Outputs:$|time=\S+ level=|\d{4}[-/]\d\d[-/]\d\d[ T]\d\d:\d\d:\d\d)/
  ].map(({ source }) => source).join("|")
);
var SNIPPET_PLACE = /^ {1,4}on (.+?) line (\d+)(?:, in .*)?:$/m;
var INLINE_PLACE = /(?:^|\s)([^\s:]+\.(?:hcl|tf|tfvars))(?::(\d+),\d+|: At (\d+):\d+)/;
function withCause(entry) {
  const at = COUNT.test(entry.summary) ? entry.body.findIndex((line2) => /^\s*\* /.test(line2)) : -1;
  const cause = entry.body[at];
  return cause ? { ...entry, summary: cause.trim().slice(2), body: entry.body.slice(at + 1) } : entry;
}
function finish({ severity, summary, body }) {
  const first2 = body.findIndex((line3) => line3.trim() !== "");
  const detail = first2 < 0 ? "" : body.slice(first2).join("\n").trimEnd();
  const [, file, line2, oldLine] = SNIPPET_PLACE.exec(detail) ?? INLINE_PLACE.exec(summary) ?? [];
  const diagnostic = { severity, summary: summary.trim(), detail };
  return file ? { ...diagnostic, file, line: Number(line2 ?? oldLine) } : diagnostic;
}
function headOf({ text: text3, level }, open) {
  const boxed = BOX2.test(text3);
  if (boxed && open?.boxed) return void 0;
  const content = text3.replace(BOX2, "");
  const [, word, summary = ""] = HEAD.exec(content) ?? [];
  if (word) return { severity: word === "Error" ? "error" : "warning", summary, body: [], boxed, level };
  const isError = level === "ERROR" ? !open?.level || COUNT.test(content) : !open && OLD_HEAD.test(content);
  return isError && content.trim() ? { severity: "error", summary: content, body: [], boxed, level, loose: true } : void 0;
}
function continues({ text: text3, level }, open) {
  if (open.boxed) return BOX2.test(text3);
  return (!level || level === open.level) && !RESUMES.test(text3);
}
function rawDiagnostics(lines) {
  const entries = [];
  let open;
  for (const line2 of lines) {
    const head = headOf(line2, open);
    if (head) entries.push(open = head);
    else if (open && continues(line2, open)) open.body.push(open.boxed ? line2.text.replace(BOX2, "") : line2.text);
    else open = void 0;
  }
  return entries;
}
function isRepeat({ loose, summary, body }, previous) {
  return !!loose && previous?.severity === "error" && [summary, ...body].some((line2) => line2.includes(previous.summary));
}
function readDiagnostics(output) {
  const first2 = output.search(SIGN);
  if (first2 < 0) return [];
  const lines = readLines(bothEnds(output.slice(output.lastIndexOf("\n", first2) + 1), MOST_READ));
  const entries = [...groupBy(lines, ({ unit }) => unit).values()].flatMap(rawDiagnostics);
  const all2 = entries.filter((entry, at) => !isRepeat(entry, entries[at - 1])).map((entry) => finish(withCause(entry)));
  return [...new Map(all2.map((diagnostic) => [JSON.stringify(diagnostic), diagnostic])).values()];
}

// src/engine/failure.ts
var LAST_LINES = 20;
var MOST_UNREAD = 2 ** 20;
var EngineFailure = class extends Failure {
  constructor(reason, findings, output, kind) {
    super(reason, findings[0].message, { file: findings[0].file, line: findings[0].line });
    this.findings = findings;
    this.output = output;
    this.kind = kind;
  }
  findings;
  output;
  kind;
};
function placeOf2({ file, line: line2 }, { root, sources }) {
  const path = file && sources.map((folder) => resolve8(folder, file)).find((candidate) => isOwn(root, candidate) && isFile(candidate));
  return path ? { file: relativeTo(root, path), line: line2 } : {};
}
var VARIABLES_FILE = /(?<= )\S*[\\/]variables-\w{6}[\\/]variables\.tfvars(\.json)?/g;
function toFinding(diagnostic, folders) {
  const make = diagnostic.severity === "error" ? planError : planWarning;
  return {
    ...make(diagnostic.summary, diagnostic.summary, placeOf2(diagnostic, folders)),
    internal: { detail: diagnostic.detail.replace(VARIABLES_FILE, "the variables option") }
  };
}
var printed3 = ({ stdout, stderr }) => [stdout.trimEnd(), stderr.trimEnd()].filter(Boolean).join("\n");
var diagnosticsIn = (texts, wanted) => texts.flatMap((text3) => readDiagnostics(text3)).filter(({ severity }) => severity === wanted);
var warningsIn = (texts, folders) => diagnosticsIn(texts, "warning").map((warning) => toFinding(warning, folders));
function lockMessage(text3) {
  const field = (name) => new RegExp(`^\\W*${name}: +(\\S.*)$`, "m").exec(text3)?.[1]?.trim();
  const id = /\bID=(\S+)/.exec(text3)?.[1] ?? field("ID");
  const who = id === field("ID") ? field("Who") : void 0;
  const holder = `${id ? ` (lock ${code(id)})` : ""}${who ? ` by ${code(who)}` : ""}`;
  return `The state is locked${holder}. Run again when that operation has ended, or raise ${code("lock-timeout")}. Use ${code("force-unlock")} only if you are sure that nothing holds it.`;
}
var LOCK_REFUSED = /^(?![^]*(?:Lock Info:|\bID=))[^]*(?:AccessDenied|ExpiredToken|\b40[13]\b|(?:invalid|requires) auth)/;
var hasError = (errors, heading) => errors.some(({ message }) => message.includes(heading));
function explanation(command, { runaway, signal, code: exitCode }, errors) {
  if (runaway) return `${code(command)} printed too much, and was interrupted.`;
  if (signal) {
    return `${code(command)} was ended by ${signal}. It may have run out of memory; if it held the state lock, that is still held.`;
  }
  if (exitCode === 0) {
    return `Terragrunt reported success, but ${code(command)} did not finish. An ${code("errors")} block cannot make plangate ignore that.`;
  }
  if (hasError(errors, "not allowed for workspaces with a VCS connection")) {
    return `This ${code("cloud")} workspace is linked to a repository, so it cannot save a plan or apply one for plangate. Switch it to the CLI-driven workflow, or leave it out with ${code("working-directory")}.`;
  }
  if (hasError(errors, "Saving a generated plan is currently not supported")) {
    return `This workspace runs remotely and cannot save a plan, and plangate reads nothing else. Switch it to local execution, or use a ${code("cloud")} block with terraform 1.6 or later.`;
  }
  if (hasError(errors, "No configuration files")) {
    return "The folder holds no configuration, so it cannot be planned. Resources that are still in its state remain.";
  }
  return void 0;
}
function engineFailure(command, output, folders) {
  const complaint = output.stderr.trim() || output.stdout.trim();
  const errors = diagnosticsIn([output.stderr, output.stdout], "error").sort((a, b) => Number(!a.file) - Number(!b.file)).map((error) => toFinding(error, folders));
  const detail = errors[0]?.internal?.detail ?? bothEnds(complaint, MOST_UNREAD).split("\n").slice(-LAST_LINES).join("\n");
  const own2 = (message) => ({ ...planError(command, message), internal: { detail } });
  const failure3 = (reason2, first3, rest2 = [], kind) => new EngineFailure(reason2, [first3, ...rest2], printed3(output), kind);
  const reason = command.endsWith(" apply") ? "apply-failed" : "plan-failed";
  if (isCancelled()) return failure3("cancelled", own2(`The run was cancelled during ${code(command)}.`));
  if (hasError(errors, "Error acquiring the state lock") && !complaint.includes("state snapshot was created by")) {
    if (!LOCK_REFUSED.test(complaint)) return failure3("state-locked", own2(lockMessage(complaint)));
    return failure3(
      reason,
      own2("The backend refused to lock the state. Check that the job's credentials may write."),
      errors
    );
  }
  const explained = explanation(command, output, errors);
  if (explained) return failure3(reason, own2(explained), errors);
  const [first2, ...rest] = errors;
  if (first2) return failure3(reason, first2, rest, hasError(errors, "download") ? "download" : void 0);
  return failure3(reason, own2(`${code(command)} failed with exit code ${String(output.code)}.`), [], "no-diagnostic");
}

// src/engine/terragrunt/commands.ts
import { dirname as dirname5 } from "node:path";
var isRenamed = (terragrunt) => atLeast(terragrunt, "0.80.0");
function terragruntEnv(terragrunt, { engine, autoInit = true, autoRetry = true }) {
  const prefix = isRenamed(terragrunt) ? "TG" : "TERRAGRUNT";
  const switches = [
    "NON_INTERACTIVE",
    "NO_COLOR",
    isRenamed(terragrunt) ? "TF_FORWARD_STDOUT" : "FORWARD_TF_STDOUT",
    // Before version 1, `render` would otherwise evaluate every unit of the repository.
    ...atLeast(terragrunt, "1.0.0") ? [] : [`${isRenamed(terragrunt) ? "RENDER" : "JSON"}_DISABLE_DEPENDENT_MODULES`],
    ...autoInit ? [] : ["NO_AUTO_INIT"],
    ...autoRetry ? [] : ["NO_AUTO_RETRY"]
  ];
  return {
    ...Object.fromEntries(switches.map((name) => [`${prefix}_${name}`, "true"])),
    [isRenamed(terragrunt) ? "TG_TF_PATH" : "TERRAGRUNT_TFPATH"]: engine
  };
}
var runArgs = (terragrunt, args) => isRenamed(terragrunt) ? ["run", "--", ...args] : [...args];
function renderArgs(terragrunt, out, config2) {
  const [command, prefix] = atLeast(terragrunt, "0.78.0") ? [["render", "--json", "--write", "--out", out], "--"] : [["render-json", "--terragrunt-json-out", out], "--terragrunt-"];
  return config2 ? [...command, `${prefix}config`, config2, `${prefix}working-dir`, dirname5(config2)] : command;
}

// src/engine/variables.ts
import { writeFileSync as writeFileSync2 } from "node:fs";
import { join as join19, resolve as resolve9 } from "node:path";
var VARIABLE_FLAGS = ["var", "var-file"];
var ALWAYS = { tofu: "0.0.0", terraform: "0.0.0" };
var EARLY = { tofu: "1.8.0", terraform: "1.15.0" };
var APPLY_SAVED = "apply FILE";
var TAKES_FLAGS = {
  plan: ALWAYS,
  apply: ALWAYS,
  refresh: ALWAYS,
  [APPLY_SAVED]: { tofu: "1.11.0", terraform: "1.10.0" },
  init: EARLY,
  get: EARLY,
  show: EARLY,
  "providers schema": EARLY,
  "state pull": EARLY,
  "state push": EARLY,
  "state replace-provider": EARLY,
  "state list": { tofu: "1.8.0" },
  output: { tofu: "1.8.0" },
  "workspace show": { tofu: "1.8.0" },
  "workspace list": { tofu: "1.8.0" }
};
var hasReached = (engine, since) => {
  const first2 = since[engine.name];
  return first2 !== void 0 && atLeast(engine, first2);
};
var readsVariablesEarly = (engine) => hasReached(engine, EARLY);
var commandOf2 = (args) => args.slice(0, ["state", "workspace", "providers"].includes(args[0] ?? "") ? 2 : 1).join(" ");
function withoutVariables(settings, inherited = process.env) {
  const given2 = { ...inherited, ...settings.env };
  const lines = Object.keys(given2).filter((name) => name.startsWith("TF_CLI_ARGS")).map((name) => [name, shellLine(withoutFlags(shellWords(given2[name]), VARIABLE_FLAGS))]);
  return {
    ...settings,
    varFiles: [],
    variables: [],
    initArgs: withoutFlags(settings.initArgs, VARIABLE_FLAGS),
    planArgs: withoutFlags(settings.planArgs, VARIABLE_FLAGS),
    env: { ...settings.env, ...Object.fromEntries(lines) }
  };
}
async function asEnvironment(flags, folder) {
  const parse2 = await loadParser();
  const pairs = flagsIn(flags).flatMap(({ name: flag2, value = "" }) => {
    if (flag2 === "var") return [[value.slice(0, value.indexOf("=")).trim(), value.slice(value.indexOf("=") + 1)]];
    const path = resolve9(folder, value);
    return [...parse2({ path, text: readText(path) }).attributes.values()].map(({ name, value: expression }) => {
      const known2 = constant(expression);
      return [name, typeof known2 === "string" ? known2 : expression.text];
    });
  });
  return Object.fromEntries(pairs.map(([name, value]) => [`TF_VAR_${name}`, value]));
}
var EngineVariables = class {
  constructor(spec, engine) {
    this.spec = spec;
    this.engine = engine;
  }
  spec;
  engine;
  #fromSettings;
  /** The paths of the `var-file` and `variables` options are made absolute, since the engine may run elsewhere. */
  #settingFlags() {
    const { root, dir, settings } = this.spec;
    return this.#fromSettings ??= variableSources(settings, [], {}).flatMap((given2) => {
      if (given2.origin !== "settings" || given2.kind === "value") return [];
      if (given2.kind === "file") return `-var-file=${resolve9(root, dir, given2.path)}`;
      const file = join19(scratchFolder("variables"), given2.source.path);
      writeFileSync2(file, given2.source.text);
      return `-var-file=${file}`;
    });
  }
  /** Only the settings and the job's `TF_CLI_ARGS_plan` count, since every command finds the other variables itself. */
  get areGiven() {
    return variableSources(this.spec.settings, []).some(({ origin }) => origin === "settings" || origin === "plan");
  }
  /**
   * The weakest flag comes first, as in the plan. A missing file is left for the plan to report, or for a hook to make.
   */
  #allFlags(env, own2, added, folder) {
    const flags = [
      ...["TF_CLI_ARGS_plan", own2, "TF_CLI_ARGS"].flatMap((name) => shellWords(env[name])),
      ...added,
      ...this.#settingFlags(),
      ...this.spec.settings.planArgs
    ];
    return flagsIn(onlyFlags(flags, VARIABLE_FLAGS)).filter(({ name, value }) => value !== void 0 && (name === "var" || isFile(resolve9(folder, value)))).map(({ name, value = "" }) => `-${name}=${value}`);
  }
  /**
   * `folder` is where the engine runs. `added` are the flags that Terragrunt adds to a plan, and leaves out of the
   * commands that follow it.
   */
  async for(command, folder, added = []) {
    const since = TAKES_FLAGS[command];
    if (!since) return { flags: [], env: {} };
    if (command === "plan") return { flags: this.#settingFlags(), env: {} };
    const env = { ...process.env, ...this.spec.settings.env };
    const own2 = `TF_CLI_ARGS_${command === APPLY_SAVED ? "apply" : command.replace(/[ -]/g, "_")}`;
    const flags = this.#allFlags(env, own2, command === "init" ? [] : added, folder);
    if (flags.length === 0 || hasReached(this.engine, since)) return { flags, env: {} };
    if (command === "init") return { flags: [], env: {} };
    const without = (name) => shellLine(withoutFlags(shellWords(env[name]), VARIABLE_FLAGS));
    const values = readsVariablesEarly(this.engine) ? await asEnvironment(flags, folder) : {};
    return { flags: [], env: { ...values, TF_CLI_ARGS: without("TF_CLI_ARGS"), [own2]: without(own2) } };
  }
};

// src/engine/launcher.ts
var Launcher = class {
  constructor(spec, tools, standIn = {}) {
    this.spec = spec;
    this.tools = tools;
    this.standIn = standIn;
    this.folder = spec.path;
    this.#variables = new EngineVariables(spec, tools.engine);
  }
  spec;
  tools;
  standIn;
  /** The engine runs in this folder, which for a Terragrunt unit is known only after `init`. */
  folder;
  unit;
  #variables;
  get program() {
    return this.standIn.engine ?? this.tools.engine.path;
  }
  async #start(program, args, alone, options) {
    const { workspace, env: own2 } = this.spec.settings;
    const env = {
      TF_IN_AUTOMATION: "1",
      TF_INPUT: "0",
      CHECKPOINT_DISABLE: "1",
      // Environments and their copies would share it, and it changes `path.module` in fetched modules.
      TF_DATA_DIR: void 0,
      ...pluginCacheEnv(this.spec.path),
      ...own2,
      ...workspace !== void 0 && { TF_WORKSPACE: workspace },
      ...this.standIn.env,
      ...options.env
    };
    const shared = { ...process.env, ...env }.TF_CLI_ARGS;
    if (shared?.includes("-destroy")) env.TF_CLI_ARGS = shellLine(withoutFlags(shellWords(shared), ["destroy"]));
    const unstarted = (error) => {
      if (error instanceof Failure) throw error;
      throw new Failure("plan-failed", `${code(program)} could not be started: ${messageOf(error)}`);
    };
    const work = async () => {
      const output = await run(program, args, { ...options, env }).catch(unstarted);
      await options.afterwards?.();
      return output;
    };
    const { ended } = await inTurn(alone, async () => {
      const started = work();
      await Promise.race([started, options.idle ?? started]);
      return { ended: started };
    });
    return ended;
  }
  terragrunt(terragrunt, args, alone, engine = this.program) {
    const env = terragruntEnv(terragrunt, { engine });
    return this.#start(terragrunt.path, args, alone, { cwd: this.spec.path, env });
  }
  async engine(given2, options = {}) {
    const { engine, terragrunt } = this.tools;
    const words2 = commandOf2(given2).split(" ");
    const { command = words2.join(" ") } = options;
    const variables = await this.#variables.for(command, this.folder, this.unit?.variableFlags);
    const args = [...words2, ...variables.flags, ...given2.slice(words2.length)];
    const asPlanned = options.direct || words2[0] === "state" ? this.unit?.env : void 0;
    const env = { ...asPlanned, ...variables.env, ...options.env };
    if (!terragrunt || options.direct) {
      const alone = command === "init" && initRunsAlone(engine, this.spec.settings.env);
      return this.#start(engine.path, args, alone, { cwd: this.folder, ...options, env });
    }
    const through = terragruntEnv(terragrunt, {
      engine: this.program,
      // An `init` that Terragrunt starts by itself would get none of the variables.
      autoInit: command === "init" || !this.#variables.areGiven || !readsVariablesEarly(engine),
      // After a failed write the saved plan is still valid, so a second attempt would create everything again.
      autoRetry: command !== APPLY_SAVED
    });
    const launch = { cwd: this.spec.path, ...options, env: { ...through, ...env } };
    return this.#start(terragrunt.path, runArgs(terragrunt, args), command === "init", launch);
  }
};

// src/engine/plan-text.ts
var PROGRESS = /(?:\S.*: (?:Refreshing state|Reading|Still reading|Read complete|Preparing import).*)?\r?\n/;
var EARLIER = /^(?:\w+ has been successfully initialized!|Planning failed\..*|\w+ planned the following actions, but then[^]*?^Plan: .*)$/gm;
function planText(printed4) {
  const earlier = [...printed4.matchAll(EARLIER)].at(-1);
  const line2 = new RegExp(PROGRESS, "y");
  let start = line2.lastIndex = earlier ? earlier.index + earlier[0].length : 0;
  while (line2.test(printed4)) start = line2.lastIndex;
  return printed4.slice(start).trimEnd();
}

// src/engine/terragrunt/mocks.ts
import { randomUUID } from "node:crypto";
import { writeFileSync as writeFileSync3 } from "node:fs";
import { dirname as dirname7, join as join21, resolve as resolve11 } from "node:path";

// src/engine/terragrunt/unit.ts
import { statSync as statSync2 } from "node:fs";
import { dirname as dirname6, join as join20, resolve as resolve10 } from "node:path";
function excludes(exclude, { settings }) {
  const ours = ["all", "all_except_output", "plan", "apply", ...settings.destroy ? ["destroy"] : []];
  return !!exclude?.if && !!exclude.actions?.some((action) => ours.includes(action.toLowerCase()));
}
function dependenciesIn({ dependency }, folder) {
  return Object.entries(dependency ?? {}).map(([name, block2]) => {
    const path = resolve10(folder, block2.config_path);
    const commands = block2.mock_outputs_allowed_terraform_commands;
    const isAllowed = block2.enabled === false || !commands?.length || commands.includes("plan");
    return {
      name,
      folder: /\.hcl(\.json)?$/.test(path) ? dirname6(path) : path,
      readsOutputs: block2.enabled !== false && !block2.skip,
      mocks: (isAllowed ? block2.mock_outputs : void 0) ?? void 0
    };
  });
}
function givenToPlan({ terraform }) {
  const blocks = Object.values(terraform?.extra_arguments ?? {}).filter(({ commands }) => commands?.includes("plan"));
  const variableFlags = blocks.flatMap((block2) => {
    const files = [...block2.required_var_files ?? [], ...block2.optional_var_files ?? []];
    return [...onlyFlags(block2.arguments ?? [], VARIABLE_FLAGS), ...files.map((file) => `-var-file=${file}`)];
  });
  return { variableFlags, env: Object.fromEntries(blocks.flatMap((block2) => Object.entries(block2.env_vars ?? {}))) };
}
function resolvedUnit(rendered, spec) {
  const env = { ...process.env, ...spec.settings.env };
  const moved = [env.TG_DOWNLOAD_DIR, env.TERRAGRUNT_DOWNLOAD, rendered.download_dir].flatMap((dir) => dir || []);
  return {
    excluded: !!rendered.skip || excludes(rendered.exclude, spec),
    engine: engineOfBinary(rendered.terraform_binary ?? ""),
    dependencies: dependenciesIn(rendered, spec.path),
    caches: unique([...moved, ".terragrunt-cache"].map((dir) => resolve10(spec.path, dir))),
    ...givenToPlan(rendered)
  };
}
async function folderWith(name, unit, caches) {
  const { glob } = await import("./dist-DUHQJ6BN.js");
  const options = { dot: true, followSymbolicLinks: false, ignore: ["**/.terraform/**"] };
  const search = async (cwd, pattern2) => (await glob(pattern2, { ...options, cwd })).map((file) => join20(cwd, file));
  const found2 = await Promise.all([
    search(unit, name),
    ...caches.filter(isFolder).map((cwd) => search(cwd, `**/${name}`))
  ]);
  const written2 = (file) => statSync2(file).mtimeMs;
  const [newest2] = found2.flat().sort((a, b) => written2(b) - written2(a) || a.length - b.length);
  return newest2 && dirname6(newest2);
}

// src/engine/terragrunt/mocks.ts
async function realOutputs(paths2, folder, render) {
  if (paths2.length === 0) return () => void 0;
  const labels2 = new Map(paths2.map((path, index) => [path, `unit${index}`]));
  const config2 = join21(folder, `.plangate-${randomUUID()}.hcl`);
  const blocks = [...labels2].map(
    ([path, label]) => `dependency "${label}" {
  config_path = ${quoted(path)}
  mock_outputs = {}
}
`
  );
  const inputs = [...labels2.values()].map((label) => `${label} = dependency.${label}.outputs`);
  writeFileSync3(config2, `${blocks.join("")}inputs = { ${inputs.join(", ")} }
`);
  const rendered = await render(config2).finally(() => remove(config2));
  return (path) => child(rendered.inputs, labels2.get(path) ?? "");
}
function missingFrom(real, mocks, isDeep) {
  return entriesOf3(mocks).flatMap(([key, mock]) => {
    if (!hasKey(real, key)) return [[key]];
    const inner = child(real, key);
    if (!isDeep) return [];
    if (inner === null) return mock === null ? [] : [[key]];
    return isObject(inner) ? missingFrom(inner, mock, true).map((keys) => [key, ...keys]) : [];
  });
}
function standIns(block2, real) {
  const strategy = block2.mock_outputs_merge_strategy_with_state ?? (block2.mock_outputs_merge_with_state ? "shallow" : "no_merge");
  if (entriesOf3(real).length > 0 && strategy === "no_merge") return [];
  return missingFrom(real, block2.mock_outputs, strategy !== "shallow");
}
var overlap = (a, b) => a.every((key, at) => at >= b.length || key === b[at]);
var dependencyReads = (files) => files.flatMap(expressionsIn).flatMap(references).map((reference) => [reference.root, ...constantKeys(reference)]).flatMap((keys) => keys.includes("dependency") ? [keys.slice(keys.indexOf("dependency") + 1)] : []);
function scalarsIn(value) {
  if (typeof value === "string" || typeof value === "number") return value === "" ? [] : [String(value)];
  return [...itemsOf2(value), ...entriesOf3(value).map(([, inner]) => inner)].flatMap(scalarsIn);
}
function gotThrough(mock, { inputs, generate: generate2, remote_state, terraform }) {
  const given2 = scalarsIn([inputs, generate2, remote_state, terraform]);
  return scalarsIn(mock).some((scalar) => given2.some((text3) => text3.includes(scalar)));
}
async function mockedIn({ rendered, folder, reads }, unit, render) {
  const isRead = (name, keys) => reads?.some((read) => overlap(read, [name, "outputs", ...keys])) ?? true;
  const mocked = dependenciesIn(rendered, folder).flatMap((dependency) => {
    const block2 = rendered.dependency?.[dependency.name];
    const isUsed = block2 && dependency.mocks !== void 0 && isRead(dependency.name, []);
    return isUsed ? { ...dependency, block: block2, path: resolve11(folder, block2.config_path) } : [];
  });
  const real = await realOutputs(
    unique(mocked.flatMap(({ readsOutputs, path }) => readsOutputs ? path : [])),
    folder,
    render
  );
  return mocked.map(({ name, folder: dependency, readsOutputs, mocks, block: block2, path }) => {
    const given2 = standIns(block2, readsOutputs ? real(path) : void 0).filter((keys) => isRead(name, keys)).filter((keys) => block2.enabled !== false || gotThrough(keys.reduce(child, mocks), unit));
    return { dependency, outputs: given2.map((keys) => keys.join(".")) };
  });
}
var hasMocks = (file) => blocksOf(file, "dependency").some(({ attributes }) => attributes.has("mock_outputs"));
async function mockedOutputs(spec, rendered, render) {
  const { merged, others: others2, isComplete } = filesOfUnit(await ParsedTree.open(spec.root), relativeTo(spec.root, spec.path));
  const reads = isComplete ? dependencyReads([...merged, ...others2]) : void 0;
  const found2 = await mockedIn({ rendered, folder: spec.path, reads }, rendered, render);
  for (const file of others2.filter(hasMocks).map(({ path }) => join21(spec.root, path))) {
    found2.push(...await mockedIn({ rendered: await render(file), folder: dirname7(file) }, rendered, render));
  }
  return found2.filter(({ outputs: outputs2 }) => outputs2.length > 0).map(({ dependency, outputs: outputs2 }) => ({ unit: relativeTo(spec.root, dependency), outputs: outputs2 }));
}
var named4 = (mocked) => list(
  mocked.map(({ unit, outputs: outputs2 }) => `${list(outputs2.map(code), 3)} of ${code(unit)}`),
  3
);
var MOCK_OUTPUTS = "mock outputs";
function mockFindings(mocked) {
  if (mocked.length === 0) return [];
  const message = `Mock outputs stand in for ${named4(mocked)}, so values in this plan can differ. It is applied only with the real ones.`;
  return [planWarning(MOCK_OUTPUTS, message)];
}
function refuseMocks(mocked) {
  if (mocked.length === 0) return;
  const fix = "Apply the dependency with these outputs first, or give the values as inputs in place of mocks.";
  throw new Failure("apply-failed", `Mock outputs stand in for ${named4(mocked)}, and a mock is never applied. ${fix}`);
}

// src/engine/terragrunt/questions.ts
import { join as join24 } from "node:path";

// src/engine/secrets/dependency-outputs.ts
import { readdirSync as readdirSync5, writeFileSync as writeFileSync4 } from "node:fs";
import { join as join22 } from "node:path";
var OutputRecorder = class {
  /** `program` is what would run otherwise. Windows runs no such script, so nothing is recorded there. */
  constructor(engine, program, redactor) {
    this.redactor = redactor;
    const script = [
      "#!/bin/sh",
      `[ "$1" = output ] || exec ${quote(program)} "$@"`,
      `answer=${quote(this.#folder)}/$$.json`,
      `${quote(program)} "$@" >"$answer"`,
      "code=$?",
      'cat "$answer"',
      "exit $code"
    ];
    writeFileSync4(join22(this.#folder, engine), `${script.join("\n")}
`, { mode: 493 });
    this.program = process.platform === "win32" ? program : join22(this.#folder, engine);
  }
  redactor;
  /** Terragrunt is to run this as the engine. */
  program;
  #folder = scratchFolder("recorder");
  #answers = 0;
  /** The answers are removed once they are learned, since they hold secrets. */
  learn = () => {
    for (const name of readdirSync5(this.#folder).filter((file) => file.endsWith(".json"))) {
      const text3 = readText(join22(this.#folder, name));
      const outputs2 = decodeJson(text3.slice(text3.search(/^\{/m)));
      if (outputs2 === void 0) continue;
      this.#answers++;
      this.redactor.learnUpstream({ outputs: outputs2 });
    }
    remove(this.#folder);
  };
  /** Terragrunt can also read a state without the engine. Any of the unit's inputs may then be a sensitive output. */
  doubtUnanswered(rendered, folder) {
    const read = dependenciesIn(rendered, folder).filter(({ readsOutputs }) => readsOutputs);
    if (this.#answers < unique(read.map((dependency) => dependency.folder)).length) this.redactor.doubt(rendered.inputs);
  }
};

// src/engine/terragrunt/dependants.ts
import { join as join23 } from "node:path";

// src/engine/terragrunt/rendered.ts
var words = nullish2(array(string2()));
var dependencySchema = object({
  config_path: string2(),
  enabled: nullish2(boolean2()),
  /** This is the block's `skip_outputs`. */
  skip: nullish2(boolean2()),
  mock_outputs: optional(unknown2()),
  mock_outputs_allowed_terraform_commands: words,
  mock_outputs_merge_strategy_with_state: nullish2(string2()),
  mock_outputs_merge_with_state: nullish2(boolean2())
});
var excludeSchema = object({
  if: nullish2(boolean2()),
  actions: words,
  exclude_dependencies: nullish2(boolean2())
});
var extraArgumentsSchema = looseObject({
  commands: words,
  arguments: words,
  required_var_files: words,
  optional_var_files: words,
  env_vars: nullish2(record(string2(), string2()))
});
var renderedSchema = object({
  dependency: nullish2(record(string2(), dependencySchema)),
  download_dir: nullish2(string2()),
  exclude: nullish2(excludeSchema),
  /** This came before `exclude`. */
  skip: nullish2(boolean2()),
  terraform_binary: nullish2(string2()),
  terraform: nullish2(looseObject({ extra_arguments: nullish2(record(string2(), extraArgumentsSchema)) })),
  inputs: optional(unknown2()),
  generate: optional(unknown2()),
  remote_state: optional(unknown2())
});
function readRendered(text3) {
  const { data, error } = renderedSchema.safeParse(decodeJson(text3));
  if (data) return data;
  const part = error.issues[0]?.path.join(".");
  const what = part ? `a ${code(part)} that plangate cannot read` : "no configuration";
  throw new Failure(
    "plan-failed",
    `${code("terragrunt render")} gave ${what}, so nothing tells whether the unit is excluded or has mocks. Try another ${code("terragrunt-version")}.`
  );
}

// src/engine/terragrunt/dependants.ts
var foundSchema = array(
  object({ path: string2(), dependencies: nullish2(array(string2())), exclude: nullish2(excludeSchema) })
);
async function findUnits(root, ask2) {
  const { glob } = await import("./dist-DUHQJ6BN.js");
  const ignore = [...TOOL_FOLDERS].map((name) => `**/${name}/**`);
  const files = await glob("**/*.hcl", { cwd: root, dot: true, followSymbolicLinks: false, ignore });
  if (!files.some((file) => /\bexclude_dependencies\s*=(?!\s*false\b)/.test(readText(join23(root, file))))) return [];
  const { data } = foundSchema.safeParse(
    decodeJson(await ask2(["find", "--json", "--exclude", "--dependencies", "--working-dir", root]))
  );
  if (data) return data;
  const message = `${code("terragrunt find")} gave no list of units, so nothing tells which ones ${code("exclude_dependencies")} excludes. Try a later ${code("terragrunt-version")}.`;
  throw new Failure("plan-failed", message);
}
var found = /* @__PURE__ */ new Map();
async function excludingDependant(spec, ask2) {
  const { root, path, settings } = spec;
  const units = await cached(found, JSON.stringify([root, settings.env]), () => findUnits(root, ask2));
  const isThisUnit = (dependency) => join23(root, dependency) === join23(path);
  const dependant = units.find(
    ({ exclude, dependencies }) => exclude?.exclude_dependencies && excludes(exclude, spec) && dependencies?.some(isThisUnit)
  );
  return dependant && relativeTo(root, join23(root, dependant.path));
}

// src/engine/terragrunt/questions.ts
var UnitQuestions = class {
  /** `failureOf` gives what to throw for a command that failed. */
  constructor(terragrunt, launcher, redactor, failureOf2) {
    this.terragrunt = terragrunt;
    this.launcher = launcher;
    this.redactor = redactor;
    this.failureOf = failureOf2;
  }
  terragrunt;
  launcher;
  redactor;
  failureOf;
  #own;
  /** What Terragrunt prints can hold a unit's inputs, so a failure keeps only its complaint. */
  async #ask(args, alone = false, engine) {
    const output = await this.launcher.terragrunt(this.terragrunt, args, alone, engine);
    if (output.code === 0) return output.stdout;
    throw this.failureOf(`terragrunt ${args[0] ?? ""}`, { ...output, stdout: "" });
  }
  #render = async (config2) => {
    const { spec, tools, program } = this.launcher;
    const out = join24(scratchFolder("render"), "unit.json");
    const alone = config2 === void 0 && spec.dependsOn.length > 0;
    const recorder = new OutputRecorder(tools.engine.name, program, this.redactor);
    await this.#ask(renderArgs(this.terragrunt, out, config2), alone, recorder.program).finally(recorder.learn);
    const text3 = readTextIfAny(out) ?? "";
    remove(out);
    const rendered = readRendered(text3);
    if (config2 === void 0) recorder.doubtUnanswered(rendered, spec.path);
    return rendered;
  };
  #rendered = () => this.#own ??= this.#render();
  async resolved() {
    return resolvedUnit(await this.#rendered(), this.launcher.spec);
  }
  /** The inputs are raw, so they may hold secrets. */
  async inputs() {
    return (await this.#rendered()).inputs;
  }
  /** A dependant's `exclude` block can switch this unit off too, so the result is the folder of the unit that does. */
  async excludedBy() {
    const { spec } = this.launcher;
    if ((await this.resolved()).excluded) return relativeTo(spec.root, spec.path);
    return excludingDependant(spec, (args) => this.#ask(args));
  }
  /** The mocks are looked up each time, since a dependency may have been applied meanwhile. */
  async mocked() {
    return mockedOutputs(this.launcher.spec, await this.#rendered(), this.#render);
  }
};

// src/engine/session.ts
var emptyPlan = () => ({ source: "json", counts: noCounts(), resources: [], outputs: [], drift: [] });
var QUIET = ["-input=false", "-no-color"];
var APPLIED = /^(?:Apply|Destroy) complete!|^\{.*"operation":"(?:apply|destroy)".*"type":"change_summary"/m;
var Session = class {
  constructor(spec, tools, redactor, standIn) {
    this.spec = spec;
    this.tools = tools;
    this.redactor = redactor;
    this.standIn = standIn;
    this.#launcher = new Launcher(spec, tools, standIn);
    this.terragrunt = tools.terragrunt && new UnitQuestions(tools.terragrunt, this.#launcher, redactor, (command, output) => {
      this.#record(output);
      return engineFailure(command, output, this.#folders);
    });
  }
  spec;
  tools;
  redactor;
  standIn;
  /** Terragrunt runs a copy of this folder of the repository, whose files a diagnostic should name. */
  original;
  /** What `init`, `plan` and `apply` print waits here, since it cannot be logged until its secrets are known. */
  transcript = [];
  /** A plan that failed may have saved a part of itself, which tells what it had read. */
  failedPlan;
  /** The last `pullState` gave this, raw. Pulling again would check each provider's hash again. */
  pulledState;
  /** Only a Terragrunt unit has this. */
  terragrunt;
  #launcher;
  /** The engine runs in this folder, which for a Terragrunt unit is known only after `init`. */
  get folder() {
    return this.#launcher.folder;
  }
  get source() {
    return { folder: this.folder, original: this.original, root: this.spec.root, engine: this.tools.engine.name };
  }
  get #folders() {
    return { root: this.spec.root, sources: [this.original ?? this.folder, this.spec.path] };
  }
  #failure = (args, output) => engineFailure(`${this.tools.engine.name} ${args[0] ?? ""}`, output, this.#folders);
  run = (args, options = {}) => this.#launcher.engine(args, options);
  async must(args, options) {
    const output = await this.run(args, options);
    if (output.code !== 0) throw this.#failure(args, output);
    return output;
  }
  /** `init` names the sources that it fetches, and an error names the address that failed. */
  #record(output, isInit = false) {
    const text3 = printed3(output);
    this.transcript.push(text3);
    this.redactor.suspect(secretsIn(isInit ? text3 : output.stderr));
  }
  async #recorded(args, options = {}, successes = [0]) {
    const output = await this.#launcher.engine(args, options);
    this.#record(output, args[0] === "init");
    if (output.code === null || !successes.includes(output.code)) throw this.#failure(args, output);
    return output;
  }
  /** Terragrunt can resolve a unit before `init`. A plain root has no unit. */
  async unit() {
    return this.#launcher.unit ??= await this.terragrunt?.resolved();
  }
  /** Terragrunt runs the engine in a copy, which a file that was just written there gives away. */
  async #moveTo(file, unit) {
    if (unit) this.#launcher.folder = await folderWith(file, this.spec.path, unit.caches) ?? this.folder;
  }
  async init(args = []) {
    const { root, dir, settings } = this.spec;
    const backend = settings.backendConfig.map(
      (item) => `-backend-config=${item.includes("=") ? item : resolve12(root, dir, item)}`
    );
    const unit = await this.unit();
    const afterwards = () => this.#moveTo(".terragrunt-module-manifest", unit);
    await this.#recorded(["init", ...QUIET, ...backend, ...settings.initArgs, ...args], { afterwards });
  }
  async plan({ lock = false, args = [], keep, changesOnly = false } = {}) {
    const { targets, replace: replace2, planArgs, lockTimeout, destroy } = this.spec.settings;
    const [unit, mocked] = [await this.unit(), await this.terragrunt?.mocked() ?? []];
    const folder = scratchFolder("plan");
    const file = join25(folder, "tfplan");
    const out = unit ? `.${basename5(folder)}.tfplan` : file;
    const command = [
      "plan",
      ...QUIET,
      "-detailed-exitcode",
      lock ? `-lock-timeout=${lockTimeout}` : "-lock=false",
      ...targets.map((address) => `-target=${address}`),
      ...replace2.map((address) => `-replace=${address}`),
      ...planArgs,
      ...destroy ? ["-destroy"] : [],
      ...args,
      `-out=${out}`
    ];
    const output = await this.#recorded(command, {}, [0, 2]).finally(() => unit && this.#collect(out, file, unit)).catch(async (failure3) => {
      if (isFile(file)) await this.#learnFromFailed(file).catch(() => void 0);
      throw failure3;
    });
    if (unit && !isFile(file)) throw this.#failure(command, output);
    const text3 = planText(output.stdout);
    const warnings = [...mockFindings(mocked), ...warningsIn([output.stdout, output.stderr], this.#folders)];
    const changed = output.code === 2;
    const plan = changesOnly && !changed ? emptyPlan() : await this.show(file, { text: text3, keep });
    return { plan, file, text: text3, warnings, changed, mocked };
  }
  /** Only a failed plan's own marks tell of the secrets that it read from a provider, and it has printed some. */
  async #learnFromFailed(file) {
    this.failedPlan = readFailedPlanJson(await this.#read(["show", "-json", file]));
    this.redactor.learnPlan(this.failedPlan);
  }
  async #collect(name, file, unit) {
    await this.#moveTo(name, unit);
    const saved = join25(this.folder, name);
    if (isFile(saved)) copyFileSync(saved, file);
    remove(saved);
  }
  /**
   * The engine is asked first, since Terragrunt may refuse mock outputs here. Terragrunt may hold the credentials,
   * though.
   */
  async #read(args, env) {
    const options = { env, limit: MAX_PLAN_BYTES };
    let output = await this.#launcher.engine(args, { ...options, direct: true });
    if (output.code !== 0 && this.tools.terragrunt) {
      const through = await this.run(args, options);
      if (through.code !== 0 || through.stdout.trim() || !through.stderr.includes("Error: ")) output = through;
    }
    if (output.code !== 0) throw this.#failure(args, { ...output, stdout: "" });
    if (!output.cut) return output.stdout;
    throw new Failure(
      "plan-failed",
      `The plan or state is over ${MAX_PLAN_BYTES / 2 ** 20} MB. Split this environment.`
    );
  }
  async show(file, { text: knownText, env, keep } = {}) {
    const shown = (format2) => this.#read(["show", format2, file], env);
    const text3 = async () => knownText ?? await shown("-no-color");
    const { engine } = this.tools;
    const json = atLeast(engine, "0.12.0") ? await shown("-json") : void 0;
    const plan = json === void 0 ? readPlanText(await text3()) : readPlanJson(json);
    if (plan.source === "json" && !atLeast(engine, "1.0.0")) addForcingFromText(plan, await text3());
    this.redactor.learnPlan(plan);
    if (json !== void 0) keep?.(json);
    return plan;
  }
  /** The text is empty where there is no state yet. */
  async pullState() {
    const state = (await this.#read(["state", "pull"])).trim();
    if (state) this.redactor.learnState(state);
    return this.pulledState = state;
  }
  /** A plan that holds mocks or stand-in values is refused, since they would reach the real state. */
  async apply({ file, mocked }) {
    refuseMocks(mocked);
    if (this.standIn) throw new Error("A plan on stand-in values reached apply.");
    const args = ["apply", ...QUIET, `-lock-timeout=${this.spec.settings.lockTimeout}`, file];
    const output = await this.#recorded(args, { command: APPLY_SAVED });
    if (this.tools.terragrunt && !APPLIED.test(output.stdout)) throw this.#failure(args, output);
  }
};

// src/source/terragrunt/module.ts
import { join as join26 } from "node:path";
function writtenEntries(value, file) {
  if (value.kind === "call" && value.name === "merge") return value.args.flatMap((part) => writtenEntries(part, file));
  return value.kind === "object" ? value.entries.map(({ name = "", value: value2, line: line2 }) => ({ name, value: value2, file, line: line2 })) : [];
}
function inputsIn2({ parsed, scope }) {
  const inputs = parsed.attributes.get("inputs");
  if (!inputs) return [];
  const all2 = attributeOf(parsed, "inputs", scope);
  const { text: text3, line: line2, endLine } = inputs.value;
  const computed2 = { kind: "call", name: "lookup", args: [inputs.value], text: text3, line: line2, endLine };
  const known2 = all2 instanceof Map ? [...all2.keys()].map((name) => ({ ...inputs, name, value: computed2 })) : [];
  return [...known2, ...writtenEntries(inputs.value, parsed.path)];
}
async function readUnitModule({ root, dir, settings }) {
  const tree = await ParsedTree.open(root);
  const files = mergedFiles(openUnit(tree, dir).own);
  for (const { scope } of files) {
    scope.functions.get_env = ([name, fallback]) => typeof name === "string" ? settings.env[name] ?? process.env[name] ?? fallback : void 0;
  }
  const [source] = files.flatMap(({ parsed, scope }) => {
    const attribute = blocksOf(parsed, "terraform")[0]?.attributes.get("source");
    return attribute ? { ...attribute, result: evaluate(attribute.value, scope) } : [];
  });
  const [own2 = source ? void 0 : dir, other] = readUnit(tree, dir).sources;
  const inputs = files.toReversed().flatMap(inputsIn2);
  return {
    folder: own2 !== void 0 && other === void 0 && tree.hasSources(own2) ? join26(root, own2) : void 0,
    source,
    file: files[0]?.parsed,
    inputs: new Map(inputs.map((input) => [input.name, input]))
  };
}

// src/plan/secrets/credentials.ts
var SETTING = /^[ \t]*(\w+)[ \t]*=[ \t]*(?:"((?:[^"\\\n]|\\.)*)|(.*))/gm;
function backendSecrets(settings) {
  return settings.flatMap((text3) => {
    const named5 = [...text3.matchAll(SETTING)].filter(([, name = ""]) => name === "conn_str" || isSecretName(name));
    return [...named5.map(([, , quoted2, bare = ""]) => quoted2 ?? bare), ...urlPasswords(text3)];
  });
}

// src/plan/secrets/unmarked.ts
import { Buffer as Buffer4 } from "node:buffer";

// src/plan/secrets/hashes.ts
import { createHash as createHash3 } from "node:crypto";
var ALGORITHMS = ["md5", "sha1", "sha256", "sha512"];
var LONGEST_GUESSED = 256;
var DIGEST = /(?<![\da-f])[\da-f]{32,128}(?![\da-f])|(?<![a-z\d+/])[a-z\d+/]{22,86}==?/gi;
var SHORTEST_DIGEST = 24;
var MAY_BE_DIGEST = /=|[\da-fA-F]{32}/;
var isDigest = (text3) => text3.match(DIGEST)?.[0] === text3;
var SecretHashes = class {
  /** Most plans show no digest at all, so these are hashed only when one turns up. */
  #unhashed = [];
  #digests = /* @__PURE__ */ new Set();
  add(secret) {
    if (secret.trim() !== "" && secret.length <= LONGEST_GUESSED) this.#unhashed.push(secret);
  }
  #has(digest) {
    for (const secret of this.#unhashed.splice(0)) {
      for (const algorithm of ALGORITHMS) {
        const bytes = createHash3(algorithm).update(secret).digest();
        this.#digests.add(bytes.toString("hex")).add(bytes.toString("base64"));
      }
    }
    return this.#digests.has(digest) || this.#digests.has(digest.toLowerCase());
  }
  find(text3) {
    if (text3.length < SHORTEST_DIGEST || this.#unhashed.length + this.#digests.size === 0) return [];
    if (!MAY_BE_DIGEST.test(text3)) return [];
    return [...text3.matchAll(DIGEST)].flatMap(
      ({ 0: digest, index }) => this.#has(digest) ? [[index, index + digest.length]] : []
    );
  }
};

// src/plan/secrets/state.ts
function withoutType(value) {
  const type = child(value, "type");
  const isType = Array.isArray(type) || type === "string" || type === "number" || type === "bool";
  return isType && entriesOf3(value).length === 2 ? child(value, "value") ?? value : value;
}
function objectOf2(resource, instance, values) {
  return {
    mode: child(resource, "mode"),
    type: child(resource, "type"),
    name: child(resource, "name"),
    values,
    instance
  };
}
function storedObjects(resource) {
  return itemsOf2(child(resource, "instances")).map((instance) => {
    const attributes = entriesOf3(child(instance, "attributes"));
    return objectOf2(resource, instance, Object.fromEntries(attributes.map(([key, value]) => [key, withoutType(value)])));
  });
}
var objectsIn = (state) => resourcesInState(state).map((each) => objectOf2(each, each, child(each, "values"))).concat(itemsOf2(child(state, "resources")).flatMap(storedObjects));
var dataSourcesIn = (state) => objectsIn(state).filter(({ mode }) => mode === "data");
function outputsIn(state) {
  return [child(state, "values"), state, ...itemsOf2(child(state, "modules"))].flatMap((holder) => entriesOf3(child(holder, "outputs"))).map(([name, output]) => ({ name, value: child(output, "value"), sensitive: child(output, "sensitive") === true }));
}

// src/plan/secrets/unmarked.ts
var SHORTEST_TEXT = 8;
var BASE64 = /^[A-Za-z\d+/]{24,400000}={0,2}$/;
var NAMES_SECRET = /pass|secret|token|key|cred|auth/i;
var IDENTIFIES = /(?:id|arn|name|version)s?$/i;
function learnFromText(text3, learn) {
  if (text3.length < SHORTEST_TEXT) return;
  const document = /^\s*[{[]/.test(text3) && NAMES_SECRET.test(text3) ? decodeJson(text3) : void 0;
  if (document !== void 0) secretMarks(document, false, "", learn);
  else
    for (const secret of secretsIn(BASE64.test(text3) ? `${text3}
${Buffer4.from(text3, "base64").toString()}` : text3))
      learn(secret);
}
function nameOf4(key, object2, outer) {
  const label = key === "value" ? child(object2, "name") ?? child(object2, "key") : void 0;
  if (typeof label === "string") return label;
  if (!isSecretName(outer) || isSecretName(key) || IDENTIFIES.test(key)) return key;
  const value = child(object2, key);
  return typeof value === "string" && looksGenerated(value) ? outer : key;
}
function secretMarks(value, marks, name, learn) {
  if (marks === true) return void 0;
  if (!isContainer(value)) {
    if (typeof value === "string" && digitsOf(value) === void 0) learnFromText(value, learn);
    if (!holdsSecret(name, value)) return void 0;
    if (isSurelySecret(name, value)) learn(value);
    return true;
  }
  let found2;
  for (const key in value) {
    const innerName = Array.isArray(value) ? name : nameOf4(key, value, name);
    const inner = secretMarks(child(value, key), child(marks, key), innerName, learn);
    if (inner) (found2 ??= []).push([key, inner]);
  }
  return found2 && Object.fromEntries(found2);
}
function eachUnmarked(value, learn, name = "") {
  secretMarks(value, false, name, learn);
}
function markChange(change, name, learn) {
  const before = secretMarks(change.before, change.beforeSensitive, name, learn);
  const after = secretMarks(change.after, change.afterSensitive, name, learn);
  if (before) change.beforeSensitive = mergeMarks(change.beforeSensitive, before);
  if (after) change.afterSensitive = mergeMarks(change.afterSensitive, after);
}
function learnVariable(name, value, learn) {
  if (holdsSecret(name, value)) learn(value);
  else eachUnmarked(value, learn, name);
}
function learnFromModule(module, learn) {
  for (const [name, variable] of entriesOf3(child(module, "variables"))) {
    learnVariable(name, child(variable, "default"), learn);
  }
  for (const [, call2] of entriesOf3(child(module, "module_calls"))) {
    for (const [name, argument] of entriesOf3(child(call2, "expressions"))) {
      learnVariable(name, child(argument, "constant_value"), learn);
    }
    learnFromModule(child(call2, "module"), learn);
  }
}
function learnDigests({ before, after, beforeSensitive, afterSensitive }, learn) {
  if (!hasMark(beforeSensitive) && !hasMark(afterSensitive)) return;
  for (const [, value] of [...entriesOf3(before), ...entriesOf3(after)]) {
    if (typeof value === "string" && isDigest(value)) learn(value);
  }
}
function markUnmarked(plan, learn) {
  for (const resource of [...plan.resources, ...plan.drift]) {
    if (plan.source === "text") learnDigests(resource, learn);
    markChange(resource, "", learn);
  }
  for (const output of plan.outputs) markChange(output, output.name, learn);
  for (const [name, variable] of entriesOf3(plan.variables)) learnVariable(name, child(variable, "value"), learn);
  learnFromModule(child(plan.configuration, "root_module"), learn);
  for (const { values } of dataSourcesIn(plan.priorState)) eachUnmarked(values, learn);
}

// src/pipeline/sessions.ts
var backendSettings = ({ root, dir, settings }) => settings.backendConfig.map((item) => readTextIfAny(resolve13(root, dir, item)) ?? item);
function assertFilesExist({ root, dir, settings }) {
  const named5 = {
    "var-file": settings.varFiles,
    "backend-config": settings.backendConfig.filter((item) => !item.includes("="))
  };
  for (const [option, files] of Object.entries(named5)) {
    const missing = files.find((file) => !isFile(resolve13(root, dir, file)));
    if (missing !== void 0) {
      throw badInput(
        `${code(option)} names ${code(missing)}, which does not exist. Give its path from the folder ${code(dir)}.`
      );
    }
  }
}
function withBinary(spec, engine) {
  const tools = [...spec.settings.tools, { origin: "terraform_binary", engine, versions: {} }];
  return { ...spec, settings: { ...spec.settings, tools } };
}
var Sessions = class {
  constructor(run2, toolsFor) {
    this.run = run2;
    this.toolsFor = toolsFor;
  }
  run;
  toolsFor;
  #opened = /* @__PURE__ */ new Map();
  async #open(spec, standIn) {
    const { redactor, options, progress } = this.run;
    let session;
    try {
      redactor.add([backendSecrets(backendSettings(spec)), options.maskEnv.map((name) => spec.settings.env[name])]);
      eachUnmarked(spec.settings.env, redactor.suspect);
      assertFilesExist(spec);
      session = new Session(spec, await this.toolsFor(spec), redactor, standIn);
      const excludedBy = await session.terragrunt?.excludedBy();
      if (excludedBy !== void 0) return { excludedBy };
      const named5 = (await session.unit())?.engine;
      if (named5 && named5 !== session.tools.engine.name) {
        session = new Session(spec, await this.toolsFor(withBinary(spec, named5)), redactor, standIn);
      }
      const opened = session;
      if (spec.runner === "terragrunt") session.original = (await readUnitModule(spec)).folder;
      if (spec.sharesFolder || spec.settings.backendConfig.length > 0) remove(backendRecord(spec.path));
      await progress.of(`Initialising ${spec.name}`, () => opened.init());
      return { session };
    } catch (error) {
      return { session, error };
    }
  }
  /** An `init` can have to wait for every running plan, so all that can go first do. */
  async openEarly(specs, isReady) {
    if (specs.length > 1 && process.env.RUNNER_TEMP) shareProviders();
    const early = specs.filter((spec) => isReady(spec) && !spec.sharesFolder && spec.runner !== "terragrunt");
    await pLimit(this.run.options.concurrency).map(
      early,
      async (spec) => this.#opened.set(spec, await this.#open(spec))
    );
  }
  /** A shared folder is left pointing at the backend that it had, since a person may work there. */
  async use(spec, work, standIn) {
    const early = this.#opened.get(spec);
    if (early) return work(early);
    const kept = spec.sharesFolder && isFile(backendRecord(spec.path)) ? readFileSync3(backendRecord(spec.path)) : void 0;
    try {
      return await work(await this.#open(spec, standIn));
    } finally {
      if (kept) writeFileSync5(backendRecord(spec.path), kept);
      else if (spec.sharesFolder) remove(backendRecord(spec.path));
    }
  }
};

// src/pipeline/states/contents.ts
var stateSchema = object({
  version: literal2(4),
  serial: number2(),
  resources: nullish2(array(object({ mode: string2(), instances: nullish2(array(unknown2())) })))
});
async function orUnknown(ask2) {
  try {
    return await ask2();
  } catch (error) {
    if (isCancelled() || !(error instanceof Failure || error instanceof SyntaxError)) throw error;
    return "unknown";
  }
}
var contentsIn = (session) => orUnknown(async () => {
  const text3 = await session.pullState();
  if (!text3) return "missing";
  const state = stateSchema.safeParse(JSON.parse(text3)).data;
  if (!state) return "unknown";
  if (state.resources?.some(({ mode, instances }) => mode === "managed" && instances?.length)) return "resources";
  return state.serial > 1 ? "emptied" : "missing";
});
function inCopy(run2, spec, ask2, prepare) {
  return orUnknown(
    () => withSandbox(spec, run2.root, async (copy2) => {
      await prepare?.(copy2);
      const sessions = new Sessions(run2, (one) => run2.toolbox.toolchain(one));
      return sessions.use(copy2, async ({ session, error, excludedBy }) => {
        if (excludedBy !== void 0) return "excluded";
        return session && error === void 0 ? ask2(session) : "unknown";
      });
    })
  );
}
function withoutDependencies(file) {
  const lines = file.text.split("\n");
  const reads = ({ line: line2, endLine }) => /\bdependency\./.test(lines.slice(line2 - 1, endLine).join());
  const inputs = file.attributes.get("inputs");
  const parts = [
    ...blocksOf(file, "dependency"),
    ...blocksOf(file, "generate").filter(reads),
    ...inputs ? [{ line: inputs.line, endLine: inputs.value.endLine }] : []
  ];
  return lines.filter((_, at) => !parts.some(({ line: line2, endLine }) => at + 1 >= line2 && at < endLine)).join("\n");
}
async function detach({ runner, root, path }) {
  if (runner !== "terragrunt") return;
  const tree = await ParsedTree.open(root);
  const { merged, others: others2 } = filesOfUnit(tree, relativeTo(root, path));
  const files = [...merged, ...others2].filter((file) => file.path.endsWith(".hcl"));
  if (files.some((file) => blocksOf(file, "dependency").length > 0))
    for (const file of files) writeFileSync6(tree.absolute(file.path), withoutDependencies(file));
}
async function contentsOf(run2, spec) {
  const contents = await inCopy(run2, spec, contentsIn, detach);
  return contents === "excluded" ? "unknown" : contents;
}

// src/pipeline/states/past.ts
var StatePast = class {
  constructor(run2, ref) {
    this.run = run2;
    this.ref = ref;
  }
  run;
  ref;
  #commits = /* @__PURE__ */ new Map();
  #contents = /* @__PURE__ */ new Map();
  /** Only a command that plans has an engine and its credentials. */
  get hasEngine() {
    return this.run.options.command === "plan" || this.run.options.command === "apply";
  }
  contents = (spec) => this.hasEngine ? cached(this.#contents, spec, () => contentsOf(this.run, spec)) : Promise.resolve("unknown");
  /** An environment may have changed since its last complete apply. A generated root stands for its earlier self. */
  async deployed(spec, commit = this.ref?.commit) {
    const { ref, run: run2 } = this;
    if (!ref?.lastApply || commit === void 0) return "never";
    try {
      const applied = await ref.lastApply(spec, commit);
      if (applied === void 0) return "never";
      const options = { ...run2.options, settings: { ...run2.options.settings, destroy: void 0 } };
      const { head, credentials } = ref;
      const then = await cached(
        this.#commits,
        applied,
        () => loadBase({ ...run2, options }, { commit: applied, head, credentials, narrows: false, gates: true })
      );
      if (then.kind !== "read") return "unknown";
      const earlier = then.inventory.all.find(({ name }) => name === (spec.generatedBy ?? spec).name);
      if (!earlier || then.workflows.isNew) return "never";
      if (!isEnvironment(earlier)) return { ...spec, settings: earlier.settings };
      await layOut(run2, then, [spec]);
      return earlier;
    } catch (error) {
      if (error instanceof Failure && !isCancelled()) return "unknown";
      throw error;
    }
  }
  /** Where the engine cannot tell whether a state is emptied, a complete apply of its teardown does. */
  async isTornDown(spec, commit) {
    const contents = await this.contents(spec);
    if (contents === "emptied" || contents === "resources") return contents === "emptied";
    if (!spec.settings.destroy) return false;
    const deployed = await this.deployed(spec, commit);
    return typeof deployed === "object" && !!deployed.settings.destroy && deployed.settings.targets.length === 0;
  }
};

// src/plan/diff/values.ts
function addLeaf({ leaves, path }, values) {
  leaves.push({
    path: path.slice(),
    before: values.before ?? void 0,
    after: values.after ?? void 0,
    unknown: hasMark(values.afterUnknown),
    sensitive: hasMark(values.beforeSensitive) || hasMark(values.afterSensitive)
  });
}
function enter(search, values, from2, to) {
  const before = child(values.before, from2);
  const after = child(values.after, to);
  const afterUnknown = child(values.afterUnknown, to);
  if (before === after && !afterUnknown) return;
  const beforeSensitive = child(values.beforeSensitive, from2);
  const afterSensitive = child(values.afterSensitive, to);
  search.path.push(to === -1 ? from2 : to);
  visit(search, { before, after, afterUnknown, beforeSensitive, afterSensitive });
  search.path.pop();
}
function pairChangedItems(before, after, unknown3) {
  const { edited, removed, added } = alignItems(before, after, unknown3);
  const pairs = [...edited, ...added.map((to, at) => [removed[at] ?? -1, to])].sort((a, b) => a[1] - b[1]);
  return [...pairs, ...removed.slice(added.length).map((from2) => [from2, -1])];
}
function descend(search, values) {
  const { before, after, afterUnknown } = values;
  const found2 = search.leaves.length;
  if (search.align && Array.isArray(before) && Array.isArray(after) && before.length + after.length > 2) {
    if (!hasMark(afterUnknown) && isSame2(before, after)) return false;
    for (const [from2, to] of pairChangedItems(before, after, afterUnknown)) enter(search, values, from2, to);
    if (search.leaves.length > found2) return true;
  }
  for (const key of keysOf(before, after)) enter(search, values, key, key);
  if (isContainer(afterUnknown)) {
    for (const name in afterUnknown) {
      const key = Array.isArray(afterUnknown) ? Number(name) : name;
      if (!hasKey(before, key) && !hasKey(after, key)) enter(search, values, key, key);
    }
  }
  return search.leaves.length > found2;
}
function visit(search, values) {
  const before = values.before ?? void 0;
  const after = values.after ?? void 0;
  const { afterUnknown } = values;
  if (afterUnknown === true) addLeaf(search, values);
  else if (values.beforeSensitive === true || values.afterSensitive === true) {
    if (hasMark(afterUnknown) || !isSame2(before, after)) addLeaf(search, values);
  } else if (isSameKind(before, after)) descend(search, values);
  else if (before === void 0 || after === void 0) {
    if (!descend(search, values) && before !== after) addLeaf(search, values);
  } else if (isContainer(after)) {
    addLeaf(search, { ...values, after: void 0, afterUnknown: void 0 });
    visit(search, { ...values, before: void 0 });
  } else if (before !== after) addLeaf(search, values);
}
function leavesOf(values, align) {
  const search = { leaves: [], path: [], align };
  visit(search, values);
  return search.leaves;
}
var changedLeaves = (values) => leavesOf(values, false);
var alignedLeaves = (values) => leavesOf(values, true);
function editedLeaves(values) {
  const leaves = alignedLeaves(values);
  const edited = leaves.filter(({ before, after, unknown: unknown3 }) => unknown3 || !isBlank(before) || !isBlank(after));
  return edited.length > 0 ? edited : leaves;
}
function startsWith(path, prefix) {
  if (prefix.length > path.length) return false;
  for (let at = 0; at < prefix.length; at++) if (path[at] !== prefix[at]) return false;
  return true;
}
function byPath(a, b) {
  const at = a.findIndex((step3, index) => step3 !== b[index]);
  const [first2, second] = [a[at], b[at]];
  if (first2 === void 0 || second === void 0) return a.length - b.length;
  return typeof first2 === "number" && typeof second === "number" ? first2 - second : byText(`${first2}`, `${second}`);
}
function upToSensitive(path, { beforeSensitive, afterSensitive }) {
  let marks = [beforeSensitive, afterSensitive];
  for (const [at, step3] of path.entries()) {
    marks = marks.map((each) => child(each, step3));
    if (marks.includes(true)) return path.slice(0, at + 1);
  }
  return path;
}
function coveringPath(sorted, path) {
  let [low, high] = [0, sorted.length];
  while (high - low > 1) {
    const middle = low + high >> 1;
    if (byPath(sorted[middle] ?? [], path) <= 0) low = middle;
    else high = middle;
  }
  const candidate = sorted[low];
  return candidate && startsWith(path, candidate) ? candidate : void 0;
}
function withoutOverlaps(paths2) {
  if (paths2.length < 2) return paths2;
  let kept;
  return paths2.sort(byPath).filter((path) => {
    if (kept && startsWith(path, kept)) return false;
    kept = path;
    return true;
  });
}
function forcingPaths(resource, leaves) {
  if (resource.replacePaths.length === 0) return [];
  const wide = withoutOverlaps(resource.replacePaths.filter((path) => path.length > 0));
  const narrowed2 = [];
  const used = /* @__PURE__ */ new Set();
  for (const { path } of leaves ?? alignedLeaves(resource)) {
    const covering = coveringPath(wide, path);
    if (!covering) continue;
    used.add(covering);
    narrowed2.push(path);
  }
  for (const path of wide) if (!used.has(path)) narrowed2.push(upToSensitive(path, resource));
  return withoutOverlaps(narrowed2);
}
function forcingTest({ replacePaths }) {
  const wide = withoutOverlaps(replacePaths.filter((path) => path.length > 0));
  const around = new Set(wide.flatMap((path) => path.map((_, at) => JSON.stringify(path.slice(0, at)))));
  return (path) => coveringPath(wide, path) !== void 0 || around.has(JSON.stringify(path));
}

// src/gate/hashes.ts
import { createHash as createHash4 } from "node:crypto";
var hash = (text3, length) => createHash4("sha256").update(text3).digest("base64url").slice(0, length);
var valueHash = (text3) => hash(text3, 6);
var strongHash = (text3) => hash(text3, 22);
var rawText = ({ after }) => JSON.stringify(after ?? null);
function shownText(value, redactor) {
  if (value.unknown) return UNKNOWN_VALUE;
  if (value.sensitive) return SECRET_VALUE;
  const isString = typeof value.after === "string";
  const text3 = redactor.text(isString ? String(value.after) : rawText(value));
  if (text3 === HIDDEN) return SECRET_VALUE;
  return isString ? JSON.stringify(text3) : text3;
}
var hasEmptyText = (value) => value === "" || isContainer(value) && Object.values(value).some(hasEmptyText);
function isFilled2(value) {
  const isAbsent = value === void 0 || value === null || isContainer(value) && Object.keys(value).length === 0;
  return !isAbsent && !hasEmptyText(value);
}
function storedValue(value, redactor) {
  const text3 = shownText(value, redactor);
  if (text3 === SECRET_VALUE) return isFilled2(value.after) ? FILLED_SECRET : SECRET_VALUE;
  return text3 === UNKNOWN_VALUE ? text3 : valueHash(text3);
}
var possibleHashes = (value, redactor) => [rawText(value), shownText(value, redactor)].map(valueHash);

// src/gate/objects.ts
var NAMING = ["id", "arn", "self_link"];
var MOST_FORCING = 3;
var isInside2 = (outer, path) => outer.every((step3, index) => step3 === path[index]);
var marksAt = (marks, path) => path.reduce((outer, step3) => outer === true ? outer : child(outer, step3), marks);
function oldValueAt({ before, beforeSensitive }, path) {
  return { after: path.reduce(child, before), sensitive: hasMark(marksAt(beforeSensitive, path)) };
}
function hashed(resource, paths2, redactor) {
  return paths2.flatMap((path) => {
    const value = oldValueAt(resource, path);
    const [text3, place] = [rawText(value), printPath(path)];
    return shownText(value, redactor) === text3 && redactor.text(place) === place ? [[[...path], valueHash(text3)]] : [];
  });
}
function oldNames(resource, redactor) {
  const paths2 = NAMING.filter((name) => child(resource.before, name)).map((name) => [name]);
  return hashed(resource, paths2, redactor);
}
var unmarkedNames = ({ before, beforeSensitive }) => NAMING.flatMap((name) => {
  const value = child(before, name);
  return value && !hasMark(marksAt(beforeSensitive, [name])) ? rawText({ after: value }) : [];
});
var forcingLeaves = (resource) => resource.replacePaths.length === 0 ? [] : changedLeaves(resource).filter(({ path }) => resource.replacePaths.some((outer) => isInside2(outer, path)));
function oldValues(resource, redactor) {
  const forcing = forcingLeaves(resource).filter(({ sensitive: sensitive2 }) => !sensitive2);
  const paths2 = forcing.slice(0, MOST_FORCING).map(({ path }) => path);
  return [...oldNames(resource, redactor), ...hashed(resource, paths2, redactor)];
}
function otherOldValues(reviewed, fresh) {
  return reviewed.filter(([path, hash2]) => valueHash(rawText(oldValueAt(fresh, path))) !== hash2).map(([path]) => printPath(path));
}

// src/gate/patterns.ts
var MIXED_DEPTH = 6;
function spellings(steps2) {
  if (steps2.length > MIXED_DEPTH) {
    return [steps2.map(({ name, key }) => name + key).join("."), steps2.map(({ name }) => name).join(".")];
  }
  const extend3 = (starts, { name, key }) => starts.flatMap((start) => unique([name, name + key]).map((step3) => start ? `${start}.${step3}` : step3));
  return steps2.reduce(extend3, [""]);
}
function namesOf3(text3) {
  const address = parseAddress(text3);
  if (!address) return { resource: [text3], modules: [] };
  const modules = address.modules.map(({ name, key }) => ({ name: `module.${name}`, key }));
  const steps2 = [...modules, { name: printAddress({ ...address, modules: [], key: "" }), key: address.key }];
  return {
    resource: steps2.flatMap((_, from2) => spellings(steps2.slice(from2))),
    modules: modules.flatMap(
      (_, from2) => modules.slice(from2).flatMap((_2, more) => spellings(modules.slice(from2, from2 + more + 1)))
    )
  };
}
function matchesAddress(patterns, address) {
  if (!patterns?.length) return false;
  const { resource, modules } = namesOf3(address);
  return [...resource, ...modules].some((name) => patterns.some((pattern2) => matchesWildcard(pattern2, name)));
}
function mayMatchAddress(patterns, address) {
  return matchesAddress(address.includes(HIDDEN) ? patterns?.map(withoutKeys) : patterns, address);
}
function matchesAttribute(patterns, address, paths2) {
  if (patterns.length === 0) return false;
  const names2 = namesOf3(address).resource.flatMap((name) => paths2.map((path) => `${name}.${path}`));
  return names2.some((name) => patterns.some((pattern2) => matchesWildcard(pattern2, name)));
}

// src/gate/review.ts
var MOST_LISTED = 2500;
var losesObject = ({ action }) => ["delete", "replace", "forget", "forget-and-create"].includes(action);
var isOutput = ({ address }) => /^output\.[^.]+$/.test(address);
function newValues(action, values) {
  if (action === "create" || action === "replace") return changedLeaves({ ...values, before: null });
  return action === "update" ? changedLeaves(values) : [];
}
var sourceOf2 = ({ source, unmarked }) => unmarked ? "text" : source;
function entriesOf4(plan, redactor) {
  const valuesOf2 = sourceOf2(plan) === "json" ? newValues : () => [];
  const resources = plan.resources.filter((resource) => isChange(resource) && resource.action !== "read");
  const outputs2 = plan.outputs.filter(({ action }) => action !== "no-op");
  return [
    ...resources.map((resource) => ({
      address: redactor.address(resource.address),
      action: resource.order === "forget-old" ? "forget-and-create" : resource.action,
      deposed: resource.deposed,
      previousAddress: resource.previousAddress && redactor.address(resource.previousAddress),
      importing: resource.importing || void 0,
      tainted: resource.reason === "replace_because_tainted",
      leaves: () => valuesOf2(resource.action, resource),
      resource: sourceOf2(plan) === "json" ? resource : void 0
    })),
    ...outputs2.map((output) => ({
      address: `output.${output.name}`,
      // Engines and a partial apply disagree on whether an output is new.
      action: output.action === "delete" ? "delete" : "update",
      tainted: false,
      leaves: () => valuesOf2(output.action, output).map((leaf) => ({ ...leaf, path: ["value", ...leaf.path] }))
    })),
    // Provider actions are compared by their number.
    ...Array.from({ length: plan.invocations ?? 0 }, (_, index) => ({
      address: `action.invocation[${index}]`,
      action: "invoke",
      tainted: false,
      leaves: () => []
    }))
  ];
}
var enclosing = (path) => path.map((_, i) => path.slice(0, i + 1));
function isVolatile(volatile, address, { path }) {
  return volatile.length > 0 && matchesAttribute(
    volatile,
    address,
    enclosing(path).flatMap((part) => [printPath(part), part.join(".")])
  );
}
var isForcedByUnknowns = ({ action, replacePaths, afterUnknown }) => action === "replace" && replacePaths.length > 0 && replacePaths.every((path) => hasMark(marksAt(afterUnknown, path)));
function recurs({ address, resource, tainted }, volatile) {
  if (resource?.action !== "replace") return false;
  const { reason, replacePaths } = resource;
  if (tainted || reason === "replace_by_triggers" || isForcedByUnknowns(resource)) return true;
  if (replacePaths.length === 0) return false;
  return volatile.length > 0 && forcingLeaves(resource).every((leaf) => leaf.unknown || isVolatile(volatile, address, leaf));
}
var importIdOf = ({ resource }, redactor) => resource?.importId === void 0 ? void 0 : storedValue({ after: resource.importId }, redactor);
function describeObject(entry, redactor, volatile) {
  const { resource } = entry;
  const old = resource && losesObject(entry) && !recurs(entry, volatile) ? oldNames(resource, redactor) : [];
  return [importIdOf(entry, redactor) ?? [], old.map(([, hash2]) => hash2)].flat().join(" ");
}
function describeRest(entry, redactor, volatile) {
  const values = entry.leaves().map((leaf) => storedValue(leaf, redactor));
  const secrets = values.filter((value) => value === SECRET_VALUE || value === FILLED_SECRET);
  return describeObject(entry, redactor, volatile) + secrets.join("");
}
function objectsHash(entries, redactor, volatile) {
  const names2 = entries.flatMap((entry) => {
    const { resource } = entry;
    const lost = resource && losesObject(entry) && !recurs(entry, volatile) ? unmarkedNames(resource) : [];
    return resource?.importId === void 0 ? lost : [...lost, importIdOf(entry, redactor)];
  });
  return names2.length > 0 ? valueHash(redactor.text(names2.join("\n")).split("\n").sort().join("\n")) : void 0;
}
var variableValue = (plan, name) => child(child(plan.variables, name), "value");
function secretVariables(plan, entries) {
  const declared = entriesOf3(child(child(plan.configuration, "root_module"), "variables"));
  const sensitive2 = declared.filter(([, variable]) => child(variable, "sensitive") === true).map(([name]) => name);
  const marked = [];
  for (const { resource } of sensitive2.length > 0 ? entries : []) {
    eachMarked(resource?.after, resource?.afterSensitive, (value) => marked.push(JSON.stringify(value ?? null)));
  }
  const used = sensitive2.filter((name) => {
    const value = variableValue(plan, name);
    if (typeof value !== "string" || value === "") return false;
    const part = JSON.stringify(value).slice(1, -1);
    return marked.some((text3) => text3.includes(part));
  });
  return used.length > 0 ? used : void 0;
}
function describeEntry(entry, redactor, volatile) {
  const { address, deposed = "", action, previousAddress = "", importing = false } = entry;
  const steady = entry.leaves().filter((leaf) => !isVolatile(volatile, address, leaf));
  const leaves = steady.map((leaf) => ({ leaf, path: leaf.path.join(".") })).sort((a, b) => byText(a.path, b.path));
  const paths2 = redactor.text(leaves.map(({ path }) => path).join("\n"));
  const values = leaves.map(({ leaf }) => shownText(leaf, redactor));
  return [address, deposed, action, previousAddress, importing, paths2, ...values].join("	");
}
function planHash(entries, source, redactor, volatile) {
  const compared = source === "json" ? entries : entries.filter((entry) => !isOutput(entry)).map((entry) => ({ ...entry, leaves: () => [] }));
  return strongHash(
    compared.map((entry) => describeEntry(entry, redactor, volatile)).sort().join("\n")
  );
}
function reviewOf(plan, redactor, volatile = []) {
  const entries = entriesOf4(plan, redactor);
  const source = sourceOf2(plan);
  const review = {
    hash: planHash(entries, source, redactor, volatile),
    source,
    objects: objectsHash(entries, redactor, volatile),
    secrets: secretVariables(plan, entries)
  };
  if (entries.length + entries.filter(losesObject).length > MOST_LISTED) return review;
  const stored = (leaf) => [redactor.text(printPath(leaf.path)), storedValue(leaf, redactor)];
  const changes = entries.map((entry) => {
    const { address, action, deposed, previousAddress, importing, leaves, resource } = entry;
    const values = source === "json" ? leaves().map(stored) : void 0;
    const old = resource && losesObject(entry) ? oldValues(resource, redactor) : void 0;
    const mayStay2 = resource && isForcedByUnknowns(resource) ? true : void 0;
    const importId = importIdOf(entry, redactor);
    const names2 = losesObject(entry) ? describeObject(entry, redactor, volatile) : "";
    const object2 = names2 ? valueHash(names2) : void 0;
    return { address, action, deposed, previousAddress, importing, importId, old, object: object2, mayStay: mayStay2, values };
  });
  return { ...review, changes };
}

// src/plan/access/fields.ts
var UNKNOWN = "(known after apply)";
var withUnknowns = (value, marks) => fillUnknown(value, marks, () => UNKNOWN);
var oneOrMany = (value) => Array.isArray(value) ? value : [value];
function textOf2(value) {
  if (typeof value === "string") return value;
  return typeof value === "number" || typeof value === "boolean" ? String(value) : "";
}
var textsOf2 = (value) => oneOrMany(value).map(textOf2).filter(Boolean);
var textAt = (block2, name) => textOf2(child(block2, name));
var textsAt = (block2, ...names2) => names2.flatMap((name) => textsOf2(child(block2, name)));
function effectOf(text3) {
  if (/^allow$/i.test(text3)) return "allow";
  return /^deny$/i.test(text3) ? "deny" : "unknown";
}
function blocksAt(block2, name) {
  const value = child(block2, name);
  const isByHash = isContainer(value) && Object.keys(value).every((key) => /^~?\d+$/.test(key));
  return (isByHash ? Object.values(value) : [value]).filter(isObject);
}

// src/plan/access/ports.ts
var ALL_PORTS = [0, 65535];
function readPorts(text3) {
  if (text3.trim() === "*") return ALL_PORTS;
  const [, from2, to = from2] = /^\s*(\d{1,5})\s*(?:-\s*(\d{1,5})\s*)?$/.exec(text3) ?? [];
  return from2 === void 0 || Number(from2) > Number(to) ? void 0 : [Number(from2), Number(to)];
}
var printPorts = ([from2, to]) => from2 === to ? String(from2) : `${from2}-${to}`;
function mergePorts(ranges) {
  const merged = [];
  for (const [from2, to] of ranges.toSorted((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && from2 <= last[1] + 1) last[1] = Math.max(last[1], to);
    else merged.push([from2, to]);
  }
  return merged;
}
function firstReaching(merged, port) {
  let [low, high] = [0, merged.length];
  while (low < high) {
    const middle = low + high >> 1;
    if ((merged[middle]?.[1] ?? port) < port) low = middle + 1;
    else high = middle;
  }
  return low;
}
function addPorts(merged, range) {
  const first2 = firstReaching(merged, range[0] - 1);
  let end = first2;
  while ((merged[end]?.[0] ?? Infinity) <= range[1] + 1) end++;
  merged.splice(first2, end - first2, ...mergePorts([range, ...merged.slice(first2, end)]));
}
function subtractPorts(ranges, merged) {
  const left = [];
  for (const [from2, to] of ranges) {
    let next = from2;
    for (let at = firstReaching(merged, from2), taken; (taken = merged[at]) && taken[0] <= to; at++) {
      if (taken[0] > next) left.push([next, taken[0] - 1]);
      next = taken[1] + 1;
    }
    if (next <= to) left.push([next, to]);
  }
  return left;
}

// src/plan/access/rules.ts
var contextOf = ({ direction, effect, protocol, ports, targets, priority }) => JSON.stringify([direction, effect, protocol, ports === "unknown", targets.toSorted(), priority]);
var rangesOf = ({ ports }) => ports === "unknown" ? [ALL_PORTS] : ports;
function portsByPeer(rules) {
  const mentions = rules.flatMap((rule, id) => unique(rule.peers).map((peer) => ({ peer, rule, id })));
  const shared = /* @__PURE__ */ new Map();
  const byPeer = /* @__PURE__ */ new Map();
  for (const [peer, naming] of groupBy(mentions, (mention) => mention.peer)) {
    const merge2 = () => mergePorts(naming.flatMap(({ rule }) => rangesOf(rule)));
    byPeer.set(peer, cached(shared, naming.map(({ id }) => id).join(), merge2));
  }
  return byPeer;
}
function subtractRules(rules, others2) {
  const known2 = new Map([...groupBy(others2, contextOf)].map(([context, same2]) => [context, portsByPeer(same2)]));
  return rules.flatMap((rule) => {
    const byPeer = known2.get(contextOf(rule));
    return [...groupBy(unique(rule.peers), (peer) => byPeer?.get(peer))].flatMap(([taken = [], peers]) => {
      const ports = subtractPorts(mergePorts(rangesOf(rule)), taken);
      return ports.length > 0 ? [{ ...rule, peers, ports: rule.ports === "unknown" ? rule.ports : ports }] : [];
    });
  });
}
var hasPorts = (protocol) => ["tcp", "udp", "sctp", "all", UNKNOWN].includes(protocol);
function printTraffic({ protocol, ports }) {
  if (!hasPorts(protocol)) return protocol;
  const name = protocol === "all" ? "any protocol" : protocol;
  if (ports === "unknown") return `${name} ${UNKNOWN}`;
  if (!ports.some(([from2, to]) => from2 <= 1 && to >= ALL_PORTS[1])) return `${name} ${ports.map(printPorts).join(", ")}`;
  return protocol === "all" ? "all traffic" : `all ${name} ports`;
}

// src/plan/access/firewalls.ts
var PROTOCOLS = new Map(
  Object.entries({ "-1": "all", "*": "all", any: "all", 1: "icmp", 6: "tcp", 17: "udp", 58: "icmpv6", 132: "sctp" })
);
function protocolOf(text3) {
  return PROTOCOLS.get(text3.toLowerCase()) ?? (text3.toLowerCase() || UNKNOWN);
}
function directionOf(text3) {
  if (/^(ingress|inbound)$/i.test(text3)) return "inbound";
  return /^(egress|outbound)$/i.test(text3) ? "outbound" : "unknown";
}
function traffic(name, texts) {
  const protocol = protocolOf(name);
  if (!hasPorts(protocol)) return { protocol, ports: [ALL_PORTS] };
  const ports = texts.map(readPorts);
  return { protocol, ports: ports.length > 0 && ports.every((range) => range !== void 0) ? ports : "unknown" };
}
var orAll = (ports) => ports.length > 0 ? ports : ["*"];
function priorityOf(text3) {
  return /^\d+$/.test(text3) ? Number(text3) : void 0;
}
function awsTraffic(block2) {
  const protocol = protocolOf(textAt(block2, "protocol") || textAt(block2, "ip_protocol"));
  const [from2, to] = [textAt(block2, "from_port"), textAt(block2, "to_port")];
  const icmpType = textAt(block2, "icmp_type") || from2;
  if (protocol.startsWith("icmp") && /^\d+$/.test(icmpType)) return traffic(`${protocol} type ${icmpType}`, []);
  return traffic(protocol, [protocol === "all" ? "*" : `${from2}-${to}`]);
}
var AWS_PEERS = [
  ...["cidr_blocks", "ipv6_cidr_blocks", "prefix_list_ids", "security_groups", "source_security_group_id"],
  ...["cidr_ipv4", "cidr_ipv6", "prefix_list_id", "referenced_security_group_id"],
  ...["cidr_block", "ipv6_cidr_block", "cidrs", "ipv6_cidrs", "cidr_list_aliases"]
];
function awsRule(block2, direction) {
  const peers = [...textsAt(block2, ...AWS_PEERS), ...textAt(block2, "self") === "true" ? ["this group"] : []];
  return { direction, effect: "allow", ...awsTraffic(block2), peers, targets: [] };
}
function awsAclRule(block2, direction) {
  const effect = effectOf(textAt(block2, "action") || textAt(block2, "rule_action"));
  const priority = priorityOf(textAt(block2, "rule_no") || textAt(block2, "rule_number"));
  return { ...awsRule(block2, direction), effect, priority };
}
var bothWays = (read) => [
  { block: "ingress", read: (block2) => [read(block2, "inbound")] },
  { block: "egress", read: (block2) => [read(block2, "outbound")] }
];
var azureRule = (block2) => {
  const direction = directionOf(textAt(block2, "direction"));
  const ends = (side) => textsAt(block2, `${side}_address_prefix`, `${side}_address_prefixes`, `${side}_application_security_group_ids`);
  const [sources, destinations] = [ends("source"), ends("destination")];
  const [peers, own2] = direction === "outbound" ? [destinations, sources] : [sources, destinations];
  const sourcePorts = textsAt(block2, "source_port_range", "source_port_ranges").filter((ports) => ports !== "*");
  const rule = {
    direction,
    effect: effectOf(textAt(block2, "access")),
    ...traffic(textAt(block2, "protocol"), textsAt(block2, "destination_port_range", "destination_port_ranges")),
    peers,
    targets: [...own2.filter((target) => target !== "*"), ...sourcePorts.map((ports) => `source port ${ports}`)],
    priority: priorityOf(textAt(block2, "priority"))
  };
  return [rule];
};
var googleFirewall = (firewall) => {
  if (textAt(firewall, "disabled") === "true") return [];
  const direction = directionOf(textAt(firewall, "direction")) === "outbound" ? "outbound" : "inbound";
  const sources = textsAt(firewall, "source_ranges", "source_tags", "source_service_accounts");
  const destinations = textsAt(firewall, "destination_ranges");
  const [peers, own2] = direction === "outbound" ? [destinations, sources] : [sources, destinations];
  const targets = [...textsAt(firewall, "target_tags", "target_service_accounts"), ...own2].filter((t) => t !== UNKNOWN);
  const priority = priorityOf(textAt(firewall, "priority"));
  const isOpen = peers.length === 0 && child(firewall, "source_tags") !== void 0;
  return ["allow", "deny"].flatMap(
    (effect) => blocksAt(firewall, effect).map((block2) => ({
      direction,
      effect,
      ...traffic(textAt(block2, "protocol"), orAll(textsAt(block2, "ports"))),
      peers: isOpen ? ["0.0.0.0/0"] : peers,
      targets,
      priority
    }))
  );
};
var googlePolicyRule = (rule) => {
  if (textAt(rule, "disabled") === "true") return [];
  const direction = directionOf(textAt(rule, "direction"));
  const side = direction === "outbound" ? "dest" : "src";
  const kinds = ["ip_ranges", "address_groups", "fqdns", "region_codes", "threat_intelligences"];
  return blocksAt(rule, "match").flatMap(
    (match) => [...blocksAt(match, "layer4_configs"), ...blocksAt(match, "layer4_config")].map((block2) => ({
      direction,
      effect: effectOf(textAt(rule, "action")),
      ...traffic(textAt(block2, "ip_protocol"), orAll(textsAt(block2, "ports"))),
      peers: [
        ...textsAt(match, ...kinds.map((kind) => `${side}_${kind}`)),
        ...(side === "src" ? blocksAt(match, "src_secure_tags") : []).map((tag) => textAt(tag, "name"))
      ],
      targets: [
        ...textsAt(rule, "target_resources", "target_service_accounts"),
        ...blocksAt(rule, "target_secure_tags").map((tag) => textAt(tag, "name"))
      ],
      priority: priorityOf(textAt(rule, "priority"))
    }))
  );
};
var cloudFoundryRule = (block2) => [
  {
    direction: "outbound",
    effect: "allow",
    ...traffic(textAt(block2, "protocol"), orAll(textsAt(block2, "ports").flatMap((ports) => ports.split(",")))),
    peers: textsAt(block2, "destination"),
    targets: []
  }
];
var FIREWALLS = new Map(
  Object.entries({
    aws_security_group: bothWays(awsRule),
    aws_default_security_group: bothWays(awsRule),
    aws_security_group_rule: [{ read: (rule) => [awsRule(rule, directionOf(textAt(rule, "type")))] }],
    aws_vpc_security_group_ingress_rule: [{ read: (rule) => [awsRule(rule, "inbound")] }],
    aws_vpc_security_group_egress_rule: [{ read: (rule) => [awsRule(rule, "outbound")] }],
    aws_lightsail_instance_public_ports: [{ block: "port_info", read: (block2) => [awsRule(block2, "inbound")] }],
    aws_network_acl: bothWays(awsAclRule),
    aws_default_network_acl: bothWays(awsAclRule),
    aws_network_acl_rule: [
      { read: (rule) => [awsAclRule(rule, textAt(rule, "egress") === "true" ? "outbound" : "inbound")] }
    ],
    azurerm_network_security_group: [{ block: "security_rule", read: azureRule }],
    azurerm_network_security_rule: [{ read: azureRule }],
    google_compute_firewall: [{ read: googleFirewall }],
    google_compute_firewall_policy_rule: [{ read: googlePolicyRule }],
    google_compute_network_firewall_policy_rule: [{ read: googlePolicyRule }],
    google_compute_region_network_firewall_policy_rule: [{ read: googlePolicyRule }],
    google_compute_firewall_policy_with_rules: [{ block: "rule", read: googlePolicyRule }],
    google_compute_network_firewall_policy_with_rules: [{ block: "rule", read: googlePolicyRule }],
    google_compute_region_network_firewall_policy_with_rules: [{ block: "rule", read: googlePolicyRule }],
    cloudfoundry_security_group: [{ block: "rules", read: cloudFoundryRule }],
    cloudfoundry_asg: [{ block: "rule", read: cloudFoundryRule }]
  })
);
function readRules({ block: block2, read }, values) {
  if (values === null || values === void 0) return [];
  return block2 === void 0 ? read(values) : blocksAt(values, block2).flatMap(read);
}

// src/plan/diff/access.ts
import { isDeepStrictEqual as isDeepStrictEqual4 } from "node:util";

// src/plan/access/policies.ts
var only = (names2) => ({ names: names2, except: false });
var either = (names2, excepted) => excepted.length > 0 ? { names: excepted, except: true } : only(names2);
var principalsOf = (value) => isObject(value) ? Object.values(value).flatMap(textsOf2) : textsOf2(value);
function conditionsOf(tests) {
  if (tests === UNKNOWN) return [{ test: UNKNOWN, key: UNKNOWN, values: [] }];
  return entriesOf3(tests).flatMap(
    ([test, keys]) => keys === UNKNOWN ? { test, key: UNKNOWN, values: [] } : entriesOf3(keys).map(([key, values]) => ({ test, key, values: textsOf2(values) }))
  );
}
function awsStatement(statement) {
  return {
    effect: effectOf(textAt(statement, "Effect")),
    principals: either(principalsOf(child(statement, "Principal")), principalsOf(child(statement, "NotPrincipal"))),
    actions: either(textsAt(statement, "Action"), textsAt(statement, "NotAction")),
    resources: either(textsAt(statement, "Resource"), textsAt(statement, "NotResource")),
    conditions: conditionsOf(child(statement, "Condition"))
  };
}
function awsStatementBlock(block2) {
  const principals = (name) => blocksAt(block2, name).flatMap((one) => principalsOf(child(one, "identifiers")));
  return {
    effect: effectOf(textAt(block2, "effect") || "Allow"),
    principals: either(principals("principals"), principals("not_principals")),
    actions: either(textsAt(block2, "actions"), textsAt(block2, "not_actions")),
    resources: either(textsAt(block2, "resources"), textsAt(block2, "not_resources")),
    conditions: blocksAt(block2, "condition").map((condition) => ({
      test: textAt(condition, "test"),
      key: textAt(condition, "variable"),
      values: textsAt(condition, "values")
    }))
  };
}
function googleBinding(binding) {
  return {
    effect: "allow",
    principals: only(textsAt(binding, "members", "member")),
    actions: only(textsAt(binding, "role")),
    resources: only([]),
    conditions: blocksAt(binding, "condition").map((condition) => ({
      test: "expression",
      key: "",
      values: textsAt(condition, "expression")
    }))
  };
}
var DOCUMENT = /"(Statement|bindings)"/;
function readDocument2(value) {
  const isDocument = typeof value !== "string" || DOCUMENT.test(value);
  const document = isDocument && typeof value === "string" ? decodeJson(value) : value;
  if (hasKey(document, "Statement")) return oneOrMany(child(document, "Statement")).filter(isObject).map(awsStatement);
  const bindings = itemsOf2(child(document, "bindings")).filter(isObject);
  return bindings.some((binding) => hasKey(binding, "members")) ? bindings.map(googleBinding) : void 0;
}
function kubernetesRule(rule) {
  const groups = itemsOf2(child(rule, "api_groups")).map((group) => textOf2(group) || "core");
  const names2 = textsAt(rule, "resource_names");
  const inGroup = (resource, group) => resource === "*" && group === "*" ? "*" : `${resource}.${group}`;
  const inGroups = (resource) => groups.length > 0 ? groups.map((group) => inGroup(resource, group)) : resource;
  return {
    effect: "allow",
    principals: only([]),
    actions: only(textsAt(rule, "verbs")),
    resources: only([...textsAt(rule, "resources").flatMap(inGroups), ...textsAt(rule, "non_resource_urls")]),
    conditions: names2.length > 0 ? [{ test: "StringEquals", key: "name", values: names2 }] : []
  };
}
function azurePermissions(block2) {
  return {
    effect: "allow",
    principals: only([]),
    actions: only(textsAt(block2, "actions", "data_actions")),
    resources: only([]),
    conditions: textsAt(block2, "not_actions", "not_data_actions").map((action) => ({
      test: "StringNotLike",
      key: "action",
      values: [action]
    }))
  };
}
var POLICY_BLOCKS = new Map(
  Object.entries({
    aws_iam_policy_document: { block: "statement", read: awsStatementBlock },
    google_iam_policy: { block: "binding", read: googleBinding },
    azurerm_role_definition: { block: "permissions", read: azurePermissions },
    kubernetes_role: { block: "rule", read: kubernetesRule },
    kubernetes_role_v1: { block: "rule", read: kubernetesRule },
    kubernetes_cluster_role: { block: "rule", read: kubernetesRule },
    kubernetes_cluster_role_v1: { block: "rule", read: kubernetesRule }
  })
);
function readPolicy2(type, values, attribute) {
  const blocks = POLICY_BLOCKS.get(type);
  if (blocks?.block === attribute) return blocksAt(values, attribute).map(blocks.read);
  if (attribute !== "inline_policy" || !Array.isArray(child(values, attribute)))
    return readDocument2(child(values, attribute));
  const documents = blocksAt(values, attribute).flatMap(({ policy }) => policy ? [readDocument2(policy)] : []);
  return documents.length > 0 && documents.every((each) => each !== void 0) ? documents.flat() : void 0;
}
function mayHoldPolicy(type, values) {
  const isDocument = (value) => typeof value === "string" ? DOCUMENT.test(value) : hasKey(value, "Statement") || hasKey(value, "bindings");
  return POLICY_BLOCKS.has(type) || hasKey(values, "inline_policy") || isObject(values) && Object.values(values).some(isDocument);
}

// src/plan/access/statements.ts
var MOST_COMPARED2 = 200;
var MOST_COMBINATIONS = 1e3;
var EXCEPT = "\0";
var exceptedBy = (key) => key.startsWith(EXCEPT) ? key.split(EXCEPT).slice(1) : void 0;
var KEYS2 = {
  principals: (name) => /^arn:[\w-]+:iam::(\d{12}):root$/.exec(name)?.[1] ?? name,
  actions: (name) => name.toLowerCase(),
  resources: (name) => name
};
function choicesOf2(statement, part) {
  const { names: names2, except } = statement[part];
  const keyOf = KEYS2[part];
  if (except) return /* @__PURE__ */ new Map([[EXCEPT + unique(names2.map(keyOf)).sort().join(EXCEPT), names2]]);
  return new Map(names2.length > 0 ? names2.map((name) => [keyOf(name), [name]]) : [["", []]]);
}
var conditionsOf2 = ({ conditions }) => JSON.stringify(conditions.map(({ test, key, values }) => [test, key.toLowerCase(), values.toSorted()]).sort());
var PARTS = ["principals", "actions", "resources"];
var wholeKey = (statement) => JSON.stringify([
  statement.effect,
  conditionsOf2(statement),
  PARTS.map((part) => [...choicesOf2(statement, part).keys()].sort())
]);
var AS_WRITTEN = {
  keys: () => (key) => [key],
  conditions: (other, statement) => conditionsOf2(other) === conditionsOf2(statement)
};
function sorter(others2, part, coverage) {
  const mentions = others2.flatMap((other, id) => [...choicesOf2(other, part).keys()].map((key) => ({ key, other, id })));
  const shared = /* @__PURE__ */ new Map();
  const byKey = /* @__PURE__ */ new Map();
  for (const [key, same2] of groupBy(mentions, (mention) => mention.key)) {
    const make = () => ({ id: shared.size, statements: new Set(same2.map(({ other }) => other)) });
    byKey.set(key, cached(shared, same2.map(({ id }) => id).join(), make));
  }
  const covering = coverage.keys([...byKey.keys()]);
  return (statement) => {
    const choices = [...choicesOf2(statement, part)].map(([key, names2]) => ({
      names: names2,
      holders: unique(covering(key).flatMap((known2) => byKey.get(known2) ?? []))
    }));
    return [...groupBy(choices, ({ holders }) => holders.map(({ id }) => id).join()).values()].map((same2) => ({
      names: same2.flatMap(({ names: names2 }) => names2),
      holders: same2[0].holders
    }));
  };
}
var sizeOf = ({ holders }) => holders.reduce((sum, { statements }) => sum + statements.size, 0);
function isCovered(parts, fits) {
  const rarest = parts.reduce((a, b) => sizeOf(b) < sizeOf(a) ? b : a);
  let compared = 0;
  for (const { statements } of rarest.holders) {
    for (const other of statements) {
      if (parts.every(({ holders }) => holders.some((each) => each.statements.has(other))) && fits(other)) return true;
      if (++compared > MOST_COMPARED2) return false;
    }
  }
  return false;
}
function subtractStatements(statements, others2, coverage = AS_WRITTEN) {
  const unchanged = new Set(others2.map(wholeKey));
  const edited = statements.filter((statement) => !unchanged.has(wholeKey(statement)));
  if (edited.length === 0 || others2.length === 0) return edited;
  const widestFirst = others2.toSorted((a, b) => a.conditions.length - b.conditions.length);
  const sort = (part) => sorter(widestFirst, part, coverage);
  const [byPrincipal, byAction, byResource] = [sort("principals"), sort("actions"), sort("resources")];
  return edited.flatMap((statement) => {
    const [principals, actions, resources] = [byPrincipal(statement), byAction(statement), byResource(statement)];
    const counts = [principals.length, actions.length, resources.length];
    if (counts[0] * counts[1] * counts[2] > Math.max(MOST_COMBINATIONS, 4 * Math.max(...counts))) return [statement];
    const fits = (other) => other.effect === statement.effect && coverage.conditions(other, statement);
    const narrowed2 = (part, kept) => ({
      names: kept.flatMap(({ names: names2 }) => names2),
      except: statement[part].except
    });
    const rows2 = principals.flatMap((principal) => {
      const left = actions.map((action) => ({
        action,
        on: resources.filter((resource) => !isCovered([principal, action, resource], fits))
      }));
      const byResources = groupBy(left, ({ on }) => on.map(({ names: names2 }) => names2[0] ?? "*").join(EXCEPT));
      return [...byResources.values()].filter(([{ on }]) => on.length > 0).map((same2) => ({ principal, actions: same2.map(({ action }) => action), on: same2[0].on }));
    });
    const rowKey = (row) => JSON.stringify([row.actions, row.on].map((all2) => all2.map(({ names: names2 }) => names2[0])));
    return [...groupBy(rows2, rowKey).values()].map((same2) => ({
      ...statement,
      principals: narrowed2(
        "principals",
        same2.map(({ principal }) => principal)
      ),
      actions: narrowed2("actions", same2[0].actions),
      resources: narrowed2("resources", same2[0].on)
    }));
  });
}

// src/plan/access/changes.ts
function isSensitive({ beforeSensitive, afterSensitive }, attribute) {
  return [beforeSensitive, afterSensitive].some(
    (marks) => marks === true || hasMark(attribute === void 0 ? marks : child(marks, attribute))
  );
}
var isWhole = ({ direction, effect, protocol, peers }) => direction !== "unknown" && effect !== "unknown" && protocol !== UNKNOWN && peers.length > 0;
var isEmpty2 = (value) => !value || value === "{}" || Array.isArray(value) && value.length === 0;
function ruleChanges(resource, after) {
  return (FIREWALLS.get(resource.type) ?? []).flatMap((source) => {
    const attribute = source.block;
    if (attribute !== void 0 && child(after, attribute) === UNKNOWN) return [];
    const [old, next] = [readRules(source, resource.before), readRules(source, after)];
    if (old.length + next.length === 0 || !old.every(isWhole) || !next.every(isWhole)) return [];
    const sensitive2 = isSensitive(resource, attribute);
    const [added, removed] = [subtractRules(next, old), subtractRules(old, next)];
    return { kind: "rules", attribute, sensitive: sensitive2, before: old, after: next, added, removed };
  });
}
function policyChanges(resource, after) {
  return keysOf(resource.before, after).flatMap((key) => {
    const attribute = String(key);
    if (child(after, key) === UNKNOWN || isSame2(child(resource.before, key), child(after, key))) return [];
    const read = (values) => isEmpty2(child(values, key)) ? [] : readPolicy2(resource.type, values, attribute);
    const [old, next] = [read(resource.before), read(after)];
    if (!old || !next || old.length + next.length === 0) return [];
    if ([...old, ...next].some(({ effect, actions }) => effect === "unknown" || actions.names.length === 0)) return [];
    const [added, removed] = [subtractStatements(next, old), subtractStatements(old, next)];
    return {
      kind: "policy",
      attribute,
      sensitive: isSensitive(resource, attribute),
      before: old,
      after: next,
      added,
      removed
    };
  });
}
function accessChanges(resource) {
  const { type, before } = resource;
  if (!FIREWALLS.has(type) && !mayHoldPolicy(type, before) && !mayHoldPolicy(type, resource.after)) return [];
  const after = withUnknowns(resource.after, resource.afterUnknown);
  return [...ruleChanges(resource, after), ...policyChanges(resource, after)];
}

// src/plan/access/coverage.ts
var MOST_PATTERNS = 100;
var overlaps = (a, b) => matchesWildcard(a, b) || matchesWildcard(b, a);
function covers(old, key) {
  const [oldExceptions, exceptions] = [exceptedBy(old), exceptedBy(key)];
  if (!oldExceptions) return exceptions ? old === "*" : matchesWildcard(old, key);
  if (!exceptions) return !oldExceptions.some((excepted) => overlaps(excepted, key));
  const same2 = new Set(exceptions);
  const patterns = exceptions.filter((each) => each.includes("*")).slice(0, MOST_PATTERNS);
  return oldExceptions.every(
    (excepted) => same2.has(excepted) || patterns.some((each) => matchesWildcard(each, excepted))
  );
}
function implies(next, old) {
  if (next.test !== old.test || next.key.toLowerCase() !== old.key.toLowerCase()) return false;
  if (next.values.includes(UNKNOWN)) return true;
  const [fewer, more] = old.test.includes("Not") ? [old.values, new Set(next.values)] : [next.values, new Set(old.values)];
  return fewer.every((value) => more.has(value));
}
function coverageFor(after) {
  const spelled = new Set(
    after.flatMap(({ principals, resources }) => [...principals.names.map(KEYS2.principals), ...resources.names])
  );
  return {
    keys(known2) {
      const patterns = known2.filter((key) => key.includes("*") || exceptedBy(key));
      const widest = patterns.sort((a, b) => a.length - b.length).slice(0, MOST_PATTERNS);
      const vanished = known2.filter((key) => !spelled.has(key)).slice(0, MOST_PATTERNS);
      return (key) => [key, ...widest.filter((old) => covers(old, key)), ...key === UNKNOWN ? vanished : []];
    },
    conditions: (old, next) => old.conditions.every((condition) => next.conditions.some((each) => implies(each, condition)))
  };
}

// src/plan/access/entries.ts
var MOST_COMPARED3 = 1e5;
function prefixOf(peer) {
  const [, address, length = 32] = /^((?:\d{1,3}\.){3}\d{1,3})(?:\/(\d\d?))?$/.exec(peer) ?? [];
  const octets = address?.split(".").map((octet) => Number(octet).toString(2).padStart(8, "0"));
  return octets?.join("").slice(0, Number(length));
}
function includesPeer(wide, peer) {
  if (wide === peer || wide === "*" || wide === "::/0" && peer.includes(":")) return true;
  const prefix = prefixOf(wide);
  return prefix !== void 0 && (prefixOf(peer)?.startsWith(prefix) ?? false);
}
function coversRule(wide, rule) {
  if (wide.direction !== rule.direction || wide.effect !== rule.effect || wide.priority !== rule.priority) return false;
  if (wide.ports === "unknown" || rule.ports === "unknown" || ![rule.protocol, "all"].includes(wide.protocol))
    return false;
  const hasTargets = rule.targets.length > 0 && rule.targets.join() === wide.targets.join();
  return (wide.targets.length === 0 || hasTargets) && subtractPorts(rule.ports, mergePorts(wide.ports)).length === 0 && rule.peers.every((peer) => wide.peers.some((each) => includesPeer(each, peer)));
}
function ruleEntries({ added, removed, before, after }) {
  const sizeOf3 = (rules) => rules.reduce((sum, { peers }) => sum + peers.length, 0);
  const beyond = (rules, others2) => sizeOf3(rules) * sizeOf3(others2) > MOST_COMPARED3 ? rules : rules.filter((rule) => !others2.some((other) => coversRule(other, rule)));
  const [gained, lost] = [beyond(added, before), beyond(removed, after)];
  const isGained = new Set(gained);
  return { gained, lost, kept: lost.length > 0 ? added.filter((rule) => !isGained.has(rule)) : [] };
}
function policyEntries({ added, removed, before, after }) {
  const coverage = coverageFor([...before, ...after]);
  const [gained, lost] = [subtractStatements(added, before, coverage), subtractStatements(removed, after, coverage)];
  return { gained, lost, kept: lost.length > 0 ? subtractStatements(added, gained) : [] };
}
var accessEntries = (change) => change.kind === "rules" ? ruleEntries(change) : policyEntries(change);

// src/plan/diff/documents.ts
import { isDeepStrictEqual as isDeepStrictEqual3 } from "node:util";
var LONGEST_YAML = 2e5;
var DEEP = /(?:[[{]\s*|[-?] +){50}|^ {400}/m;
var YAML_ENTRY = /^[ -]*(?:[\w./-]+|"[^"\n]+"):(?:\s|$)/m;
var readYaml;
var mayBeYaml = (text3) => text3.length <= LONGEST_YAML && text3.includes("\n") && !/^\s*[[{]/.test(text3) && YAML_ENTRY.test(text3);
function editsYaml(before, after) {
  if (typeof after === "string") return before !== after && mayBeYaml(after);
  if (!isContainer(before) || !isContainer(after)) return false;
  for (const key in after) if (editsYaml(child(before, key) ?? child(before, 0), child(after, key))) return true;
  return false;
}
async function loadDecoders({ resources, outputs: outputs2 }) {
  const edits = ({ action, before, after }) => action !== "no-op" && editsYaml(before, after);
  if (!readYaml && (resources.some(edits) || outputs2.some(edits))) readYaml = (await import("./yaml-CDKJBJ53.js")).readDocuments;
}
var commentsOf = (text3) => text3.match(/(?<!\S)#.*/g)?.join("\n");
function decodeYaml(before, after) {
  if (![before, after].every((text3) => mayBeYaml(text3) && !DEEP.test(text3))) return void 0;
  const old = commentsOf(before) === commentsOf(after) ? readYaml?.(before) : void 0;
  const now = old && readYaml?.(after);
  if (!now || isDeepStrictEqual3(old, now)) return void 0;
  return old.length + now.length === 2 ? [old[0], now[0]] : [old, now];
}
function decodeBoth(before, after) {
  const old = decodeJson(before);
  const now = old && decodeJson(after);
  return now ? [old, now] : decodeYaml(before, after);
}
function marksByName(value, name = "") {
  if (Array.isArray(value)) return value.map((item) => marksByName(item, name));
  if (!isObject(value)) return holdsSecret(name, value);
  const label = value.name ?? value.Name ?? value.key ?? value.Key;
  const nameAt = (key) => /^value$/i.test(key) && typeof label === "string" ? label : key;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, marksByName(item, nameAt(key))]));
}

// node_modules/diff/libesm/util/yield.js
var enqueueTaskCalls = 0;
var lastSetTimeoutTime = 0;
function enqueueTask(callback) {
  if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
    lastSetTimeoutTime = Date.now();
    setTimeout(callback, 0);
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(void 0);
}

// node_modules/diff/libesm/diff/base.js
var Diff = class _Diff {
  diff(oldStr, newStr, options = {}) {
    let callback;
    if (typeof options === "function") {
      callback = options;
      options = {};
    } else if ("callback" in options) {
      callback = options.callback;
    }
    const oldString = this.castInput(oldStr, options);
    const newString = this.castInput(newStr, options);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
    const newTokens = this.removeEmpty(this.tokenize(newString, options));
    return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options, callback) {
    var _a2;
    const done = (lastComponent) => {
      let components = [];
      for (let component = lastComponent; component; ) {
        const previous = component.previousComponent;
        delete component.previousComponent;
        components.push(component);
        component = previous;
      }
      components.reverse();
      if (plan) {
        components = this.expandDiscarded(components, plan, options);
      }
      let value = this.buildValues(components, newTokens, oldTokens);
      value = this.postProcess(value, options);
      if (callback) {
        enqueueTask(function() {
          callback(value);
        });
        return void 0;
      } else {
        return value;
      }
    };
    let editLength = 1;
    let maxEditLength = oldTokens.length + newTokens.length;
    if (options.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options.maxEditLength);
    }
    const maxExecutionTime = (_a2 = options.timeout) !== null && _a2 !== void 0 ? _a2 : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
    const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
    const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
    const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
    const newLen = newNormalized.length, oldLen = oldNormalized.length;
    if (plan) {
      maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
    }
    if (maxEditLength < 0) {
      if (callback) {
        enqueueTask(function() {
          callback(void 0);
        });
      }
      return void 0;
    }
    const initialPath = { oldPos: -1, lastComponent: void 0 };
    let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
    if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(initialPath.lastComponent);
    }
    const offset = newLen + 1;
    const bestPath = new Array(oldLen + newLen + 3);
    bestPath[offset] = initialPath;
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    if (initialPath.oldPos + 1 >= oldLen) {
      maxDiagonalToConsider = -1;
    }
    if (newPos + 1 >= newLen) {
      minDiagonalToConsider = 1;
    }
    const execEditLength = () => {
      for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
        let basePath;
        const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
        if (removePath) {
          bestPath[offset + k - 1] = void 0;
        }
        const canAdd = addPath && addPath.oldPos - k < newLen;
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[offset + k] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options);
        }
        newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(basePath.lastComponent) || true;
        } else {
          bestPath[offset + k] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec2() {
        enqueueTask(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec2();
          }
        });
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path, added, removed, oldPosInc, options) {
    const last = path.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, k, options) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  // Receives tokens that have already been through normalizeToken().
  equals(left, right, options) {
    if (options.comparator) {
      return options.comparator(left, right);
    } else {
      return left === right;
    }
  }
  // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
  // front, rather than on every call to equals(), which the diff loop makes many times per token.
  // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
  // working.
  normalizeToken(token, options) {
    if (options.ignoreCase && typeof token === "string") {
      return token.toLowerCase();
    }
    return token;
  }
  /**
   * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
   * (normalized) token values on both sides of the rump and dropping every token whose value
   * does not occur on the other side, unless a custom comparator was passed or equals was
   * overridden. NaN is a special case that is dropped.
   *
   * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
   * relation except when one operand is NaN, in which case it always returns false, and is also
   * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
   * default notion of token equality, NaN tokens are never equal to anything, including other NaN
   * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
   * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
   * an array with NaN in it.)
   *
   * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
   * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
   * collect each side's items in a Set to determine which items are unique to one side (as the
   * set's notion of equality may differ from the comparator's).
   */
  buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
    if (options.comparator) {
      return void 0;
    }
    if (this.equals !== _Diff.prototype.equals) {
      return void 0;
    }
    const minLen = Math.min(oldNormalized.length, newNormalized.length);
    let prefixLen = 0;
    while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
      prefixLen++;
    }
    const oldValues2 = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < oldNormalized.length; i++) {
      oldValues2.add(oldNormalized[i]);
    }
    const newValues2 = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < newNormalized.length; i++) {
      newValues2.add(newNormalized[i]);
    }
    function buildSkeleton(norm, otherValues) {
      const skNorm = [];
      const skToOrig = [];
      for (let i = prefixLen; i < norm.length; i++) {
        if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
          skNorm.push(norm[i]);
          skToOrig.push(i);
        }
      }
      return { skNorm, skToOrig };
    }
    const oldS = buildSkeleton(oldNormalized, newValues2);
    const newS = buildSkeleton(newNormalized, oldValues2);
    return {
      prefixLen,
      discard: {
        oldSkNorm: oldS.skNorm,
        newSkNorm: newS.skNorm,
        oldSkToOrig: oldS.skToOrig,
        newSkToOrig: newS.skToOrig,
        discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
        discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
      }
    };
  }
  /**
   * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
   * into the main loop's output. Both `components` and the return value are in output order.
   */
  expandDiscarded(components, plan, options) {
    const { prefixLen, discard } = plan;
    const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
    const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
    const out = [];
    function emit(count4, added, removed) {
      if (options.oneChangePerToken) {
        for (let i = 0; i < count4; i++) {
          out.push({ added, removed, count: 1 });
        }
      } else if (count4) {
        out.push({ added, removed, count: count4 });
      }
    }
    emit(prefixLen, false, false);
    let skOld = 0, skNew = 0;
    let oldGapStart = prefixLen, newGapStart = prefixLen;
    for (const component of components) {
      if (component.added) {
        skNew += component.count;
      } else if (component.removed) {
        skOld += component.count;
      } else {
        let equalCount = 0;
        for (let i = 0; i < component.count; i++) {
          const oldGapEnd = discard.oldSkToOrig[skOld++];
          const newGapEnd = discard.newSkToOrig[skNew++];
          if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
            emit(equalCount, false, false);
            equalCount = 0;
            emit(oldGapEnd - oldGapStart, false, true);
            emit(newGapEnd - newGapStart, true, false);
          }
          equalCount++;
          oldGapStart = oldGapEnd + 1;
          newGapStart = newGapEnd + 1;
        }
        emit(equalCount, false, false);
      }
    }
    emit(endOld - oldGapStart, false, true);
    emit(endNew - newGapStart, true, false);
    return out;
  }
  removeEmpty(array2) {
    const ret = [];
    for (let i = 0; i < array2.length; i++) {
      if (array2[i]) {
        ret.push(array2[i]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value, options) {
    return value;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value, options) {
    return Array.from(value);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(components, newTokens, oldTokens) {
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component = components[componentPos];
      if (!component.removed) {
        if (!component.added && this.useLongestToken) {
          let value = newTokens.slice(newPos, newPos + component.count);
          value = value.map(function(value2, i) {
            const oldValue = oldTokens[oldPos + i];
            return oldValue.length > value2.length ? oldValue : value2;
          });
          component.value = this.join(value);
        } else {
          component.value = this.join(newTokens.slice(newPos, newPos + component.count));
        }
        newPos += component.count;
        if (!component.added) {
          oldPos += component.count;
        }
      } else {
        component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
        oldPos += component.count;
      }
    }
    return components;
  }
};

// node_modules/diff/libesm/diff/line.js
var LineDiff = class extends Diff {
  constructor() {
    super(...arguments);
    this.tokenize = tokenize;
  }
  normalizeToken(token, options) {
    token = super.normalizeToken(token, options);
    if (options.ignoreWhitespace) {
      if (!options.newlineIsToken || !token.includes("\n")) {
        token = token.trim();
      }
    } else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
      if (token.endsWith("\n")) {
        token = token.slice(0, -1);
      }
    }
    return token;
  }
};
var lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
  return lineDiff.diff(oldStr, newStr, options);
}
function tokenize(value, options) {
  if (options.stripTrailingCr) {
    value = value.replace(/\r\n/g, "\n");
  }
  if (options.newlineIsToken) {
    const tokens = value.split(/(\n|\r\n)/);
    if (!tokens[tokens.length - 1]) {
      tokens.pop();
    }
    return tokens;
  }
  return value.match(/.*?\n|.+$/gs) || [];
}

// node_modules/diff/libesm/diff/array.js
var ArrayDiff = class extends Diff {
  tokenize(value) {
    return value.slice();
  }
  join(value) {
    return value;
  }
  removeEmpty(value) {
    return value;
  }
};
var arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
  return arrayDiff.diff(oldArr, newArr, options);
}

// node_modules/diff/libesm/patch/create.js
function needsQuoting(s) {
  if (s.startsWith(" ") || s.endsWith(" ")) {
    return true;
  }
  for (let i = 0; i < s.length; i++) {
    if (s[i] < " " || s[i] > "~" || s[i] === '"' || s[i] === "\\") {
      return true;
    }
  }
  return false;
}
function quoteFileNameIfNeeded(s) {
  if (!needsQuoting(s)) {
    return s;
  }
  let result = '"';
  const bytes = new TextEncoder().encode(s);
  let i = 0;
  while (i < bytes.length) {
    const b = bytes[i];
    if (b === 7) {
      result += "\\a";
    } else if (b === 8) {
      result += "\\b";
    } else if (b === 9) {
      result += "\\t";
    } else if (b === 10) {
      result += "\\n";
    } else if (b === 11) {
      result += "\\v";
    } else if (b === 12) {
      result += "\\f";
    } else if (b === 13) {
      result += "\\r";
    } else if (b === 34) {
      result += '\\"';
    } else if (b === 92) {
      result += "\\\\";
    } else if (b >= 32 && b <= 126) {
      result += String.fromCharCode(b);
    } else {
      result += "\\" + b.toString(8).padStart(3, "0");
    }
    i++;
  }
  result += '"';
  return result;
}
var INCLUDE_HEADERS = {
  includeIndex: true,
  includeUnderline: true,
  includeFileHeaders: true
};
var FILE_HEADERS_ONLY = {
  includeIndex: false,
  includeUnderline: false,
  includeFileHeaders: true
};
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
  let optionsObj;
  if (!options) {
    optionsObj = {};
  } else if (typeof options === "function") {
    optionsObj = { callback: options };
  } else {
    optionsObj = options;
  }
  const { context = 4 } = optionsObj;
  if (optionsObj.newlineIsToken) {
    throw new Error("newlineIsToken may not be used with patch-generation functions, only with diffing functions");
  }
  if (!optionsObj.callback) {
    return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
  } else {
    const { callback } = optionsObj;
    diffLines(oldStr, newStr, {
      ...optionsObj,
      callback: (diff) => {
        const patch = diffLinesResultToPatch(diff);
        callback(patch);
      }
    });
  }
  function diffLinesResultToPatch(diff) {
    if (!diff) {
      return;
    }
    diff.push({ value: "", lines: [] });
    function contextLines(lines) {
      return lines.map(function(entry) {
        return " " + entry;
      });
    }
    const hunks = [];
    let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
    for (let i = 0; i < diff.length; i++) {
      const current = diff[i], lines = current.lines || splitLines(current.value);
      current.lines = lines;
      if (current.added || current.removed) {
        if (!oldRangeStart) {
          const prev = diff[i - 1];
          oldRangeStart = oldLine;
          newRangeStart = newLine;
          if (prev) {
            curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
            oldRangeStart -= curRange.length;
            newRangeStart -= curRange.length;
          }
        }
        for (const line2 of lines) {
          curRange.push((current.added ? "+" : "-") + line2);
        }
        if (current.added) {
          newLine += lines.length;
        } else {
          oldLine += lines.length;
        }
      } else {
        if (oldRangeStart) {
          if (lines.length <= context * 2 && i < diff.length - 2) {
            for (const line2 of contextLines(lines)) {
              curRange.push(line2);
            }
          } else {
            const contextSize = Math.min(lines.length, context);
            for (const line2 of contextLines(lines.slice(0, contextSize))) {
              curRange.push(line2);
            }
            const hunk = {
              oldStart: oldRangeStart,
              oldLines: oldLine - oldRangeStart + contextSize,
              newStart: newRangeStart,
              newLines: newLine - newRangeStart + contextSize,
              lines: curRange
            };
            hunks.push(hunk);
            oldRangeStart = 0;
            newRangeStart = 0;
            curRange = [];
          }
        }
        oldLine += lines.length;
        newLine += lines.length;
      }
    }
    for (const hunk of hunks) {
      for (let i = 0; i < hunk.lines.length; i++) {
        if (hunk.lines[i].endsWith("\n")) {
          hunk.lines[i] = hunk.lines[i].slice(0, -1);
        } else {
          hunk.lines.splice(i + 1, 0, "\\ No newline at end of file");
          i++;
        }
      }
    }
    return {
      oldFileName,
      newFileName,
      oldHeader,
      newHeader,
      hunks
    };
  }
}
function formatPatch(patch, headerOptions) {
  var _a2, _b, _c, _d, _e, _f;
  if (!headerOptions) {
    headerOptions = INCLUDE_HEADERS;
  }
  if (Array.isArray(patch)) {
    if (patch.length > 1 && !headerOptions.includeFileHeaders && !patch.every((p) => p.isGit)) {
      throw new Error("Cannot omit file headers on a multi-file patch. (The result would be unparseable; how would a tool trying to apply the patch know which changes are to which file?)");
    }
    return patch.map((p) => formatPatch(p, headerOptions)).join("\n");
  }
  const ret = [];
  if (patch.isGit) {
    headerOptions = INCLUDE_HEADERS;
    if (!patch.oldFileName) {
      throw new Error("oldFileName must be specified for Git patches");
    }
    if (!patch.newFileName) {
      throw new Error("newFileName must be specified for Git patches");
    }
    let gitOldName = patch.oldFileName;
    let gitNewName = patch.newFileName;
    if (patch.isCreate && gitOldName === "/dev/null") {
      gitOldName = gitNewName.replace(/^b\//, "a/");
    } else if (patch.isDelete && gitNewName === "/dev/null") {
      gitNewName = gitOldName.replace(/^a\//, "b/");
    }
    ret.push("diff --git " + quoteFileNameIfNeeded(gitOldName) + " " + quoteFileNameIfNeeded(gitNewName));
    if (patch.isDelete) {
      ret.push("deleted file mode " + ((_a2 = patch.oldMode) !== null && _a2 !== void 0 ? _a2 : "100644"));
    }
    if (patch.isCreate) {
      ret.push("new file mode " + ((_b = patch.newMode) !== null && _b !== void 0 ? _b : "100644"));
    }
    if (patch.oldMode && patch.newMode && !patch.isDelete && !patch.isCreate) {
      ret.push("old mode " + patch.oldMode);
      ret.push("new mode " + patch.newMode);
    }
    if (patch.isRename) {
      ret.push("rename from " + quoteFileNameIfNeeded(((_c = patch.oldFileName) !== null && _c !== void 0 ? _c : "").replace(/^a\//, "")));
      ret.push("rename to " + quoteFileNameIfNeeded(((_d = patch.newFileName) !== null && _d !== void 0 ? _d : "").replace(/^b\//, "")));
    }
    if (patch.isCopy) {
      ret.push("copy from " + quoteFileNameIfNeeded(((_e = patch.oldFileName) !== null && _e !== void 0 ? _e : "").replace(/^a\//, "")));
      ret.push("copy to " + quoteFileNameIfNeeded(((_f = patch.newFileName) !== null && _f !== void 0 ? _f : "").replace(/^b\//, "")));
    }
    if (patch.isBinary) {
      const oldName = patch.isCreate ? "/dev/null" : patch.oldFileName;
      const newName2 = patch.isDelete ? "/dev/null" : patch.newFileName;
      ret.push("Binary files " + quoteFileNameIfNeeded(oldName) + " and " + quoteFileNameIfNeeded(newName2) + " differ");
    }
  } else {
    if (headerOptions.includeIndex && patch.oldFileName == patch.newFileName && patch.oldFileName !== void 0) {
      ret.push("Index: " + quoteFileNameIfNeeded(patch.oldFileName));
    }
    if (headerOptions.includeUnderline) {
      ret.push("===================================================================");
    }
  }
  const hasHunks = patch.hunks.length > 0;
  if (headerOptions.includeFileHeaders && patch.oldFileName !== void 0 && patch.newFileName !== void 0 && (!patch.isGit || hasHunks)) {
    ret.push("--- " + quoteFileNameIfNeeded(patch.oldFileName) + (patch.oldHeader ? "	" + patch.oldHeader : ""));
    ret.push("+++ " + quoteFileNameIfNeeded(patch.newFileName) + (patch.newHeader ? "	" + patch.newHeader : ""));
  }
  for (let i = 0; i < patch.hunks.length; i++) {
    const hunk = patch.hunks[i];
    const oldStart = hunk.oldLines === 0 ? hunk.oldStart - 1 : hunk.oldStart;
    const newStart = hunk.newLines === 0 ? hunk.newStart - 1 : hunk.newStart;
    ret.push("@@ -" + oldStart + "," + hunk.oldLines + " +" + newStart + "," + hunk.newLines + " @@");
    for (const line2 of hunk.lines) {
      ret.push(line2);
    }
  }
  return ret.join("\n") + "\n";
}
function splitLines(text3) {
  const hasTrailingNl = text3.endsWith("\n");
  const result = text3.split("\n").map((line2) => line2 + "\n");
  if (hasTrailingNl) {
    result.pop();
  } else {
    result.push(result.pop().slice(0, -1));
  }
  return result;
}

// src/plan/diff/veil.ts
var FIRST_TAG = 983040;
var TAGS = 65534;
var TAGGED = /(?<=\(sensitive\))[\u{f0000}-\u{ffffd}]+/gu;
var withoutTags = (text3) => text3.includes(HIDDEN) ? text3.replace(TAGGED, "") : text3;
function veiler(redactor) {
  const tags = /* @__PURE__ */ new Map();
  return (text3) => {
    const redacted = redactor.text(text3);
    if (redacted === text3) return text3;
    const [first2 = "", ...pieces] = redacted.split(HIDDEN);
    let at = first2.length;
    return pieces.reduce((result, piece, index) => {
      const end = index === pieces.length - 1 ? text3.length - piece.length : text3.indexOf(piece, at + 1);
      const secret = text3.slice(at, end);
      at = end + piece.length;
      return result + HIDDEN + cached(tags, secret, () => String.fromCodePoint(FIRST_TAG + tags.size % TAGS)) + piece;
    }, first2);
  };
}

// src/plan/diff/text.ts
var LONG_LINE = 200;
var MOST_EDITS = 1e3;
var CONTEXT_LINES = 2;
var CONTEXT_CHARACTERS = 40;
var FEWEST_OF_A_RUN = 3;
function narrowed(before, after, { from: from2, to, start, end }) {
  while (from2 < to && start < end && before[from2] === after[start]) [from2, start] = [from2 + 1, start + 1];
  while (from2 < to && start < end && before[to - 1] === after[end - 1]) [to, end] = [to - 1, end - 1];
  return { from: from2, to, start, end };
}
function editsOf(before, after, sizeOf3, gap) {
  const runs = diffArrays(before, after, { maxEditLength: MOST_EDITS });
  if (!runs) return [{ from: 0, to: sizeOf3(before), start: 0, end: sizeOf3(after) }];
  const edits = [];
  let [old, now] = [0, 0];
  for (const { value, added, removed } of runs) {
    const [from2, start] = [old, now];
    if (!added) old += sizeOf3(value);
    if (!removed) now += sizeOf3(value);
    if (!added && !removed) continue;
    const last = edits.at(-1);
    if (last && from2 - last.to <= gap) Object.assign(last, { to: old, end: now });
    else edits.push({ from: from2, to: old, start, end: now });
  }
  return edits;
}
var line = (mark, text3, most) => ({
  mark,
  text: clip(withoutTags(text3), most)
});
function bothSides(removed, added, most) {
  const side = (mark, texts) => [
    ...texts.slice(0, most).map((text3) => line(mark, text3)),
    ...texts.length > most ? [{ mark, text: "", omitted: texts.length - most }] : []
  ];
  return [...side("-", removed), ...side("+", added)];
}
function excerpt(text3, from2, to) {
  const start = text3.slice(Math.max(0, from2 - CONTEXT_CHARACTERS), from2);
  const end = text3.slice(to, to + CONTEXT_CHARACTERS);
  const shown = (start + text3.slice(from2, to) + end).replace(new RegExp("^\\p{Cs}|\\p{Cs}$|[\\u{f0000}-\\u{ffffd}]", "gu"), "");
  return `${from2 > start.length ? "\u2026" : ""}${shown}${to + end.length < text3.length ? "\u2026" : ""}`;
}
function wordDiff(before, after, most) {
  const wordsOf2 = (text3) => text3.match(/[\p{L}\p{N}_]+|[^]/gu) ?? [];
  const edits = editsOf(wordsOf2(before), wordsOf2(after), (words2) => words2.join("").length, 2 * CONTEXT_CHARACTERS);
  return edits.flatMap((edit) => {
    const { from: from2, to, start, end } = narrowed(before, after, edit);
    return bothSides(excerpt(before, from2, to).split("\n"), excerpt(after, start, end).split("\n"), most);
  });
}
function runLines(removed, added, most) {
  const isLong = (text3) => text3.length > LONG_LINE;
  if (removed.some(isLong) && added.some(isLong)) return wordDiff(removed.join("\n"), added.join("\n"), most);
  return bothSides(removed, added, most);
}
function keptLines(texts, isFirst, isLast) {
  const [head, tail] = [isFirst ? 0 : CONTEXT_LINES, isLast ? 0 : CONTEXT_LINES];
  const kept = (some) => some.map((text3) => line(" ", text3, LONG_LINE));
  const omitted = texts.length - head - tail;
  if (omitted <= 1) return kept(texts);
  return [...kept(texts.slice(0, head)), { mark: " ", text: "", omitted }, ...kept(texts.slice(texts.length - tail))];
}
var linesOf3 = (text3) => text3.replace(/\n$/, "").split("\n");
function textDiff(before, after, room) {
  const split2 = before.endsWith("\n") === after.endsWith("\n") ? linesOf3 : (text3) => text3.split("\n");
  const [olds, news] = [split2(before), split2(after)];
  const edits = editsOf(olds, news, ({ length }) => length, 0).map((edit) => narrowed(olds, news, edit));
  const changed = edits.reduce((sum, { from: from2, to, start, end }) => sum + to - from2 + end - start, 0);
  const most = changed <= room ? room : Math.max(FEWEST_OF_A_RUN, Math.floor(room / edits.length / 2));
  const hasContext = changed + edits.length * (2 * CONTEXT_LINES + 1) <= room;
  const kept = (from2, to, isFirst, isLast) => {
    if (hasContext) return keptLines(olds.slice(from2, to), isFirst, isLast);
    return to > from2 ? [{ mark: " ", text: "", omitted: to - from2 }] : [];
  };
  return [
    ...edits.flatMap(({ from: from2, to, start, end }, at) => [
      ...kept(edits[at - 1]?.to ?? 0, from2, at === 0, false),
      ...runLines(olds.slice(from2, to), news.slice(start, end), most)
    ]),
    ...kept(edits.at(-1)?.to ?? 0, olds.length, false, true)
  ];
}

// src/plan/diff/print.ts
var LONGEST_KEY = 100;
var WIDTH2 = 100;
var DEEPEST = 20;
var showText = (text3, redactor) => redactor.text(withoutTags(text3));
function showPath(path, redactor) {
  return printPath(
    path.map((step3, at) => at && typeof step3 === "string" ? clip(showText(step3, redactor), LONGEST_KEY) : step3)
  );
}
function scalarText(value, redactor) {
  const digits = digitsOf(value);
  if (digits !== void 0) return redactor.text(digits) === digits ? digits : HIDDEN;
  if (typeof value !== "string") return JSON.stringify(value ?? null);
  const text3 = showText(value, redactor);
  return text3 === HIDDEN && value !== HIDDEN ? HIDDEN : JSON.stringify(text3);
}
function stringLines(value, redactor, depth2) {
  if (depth2 > DEEPEST || value.length <= WIDTH2 && !value.trimEnd().includes("\n")) return void 0;
  const text3 = showText(value, redactor);
  const document = decodeJson(text3);
  if (document) {
    const lines2 = printLines({ value: document, sensitive: marksByName(document), exact: true }, redactor, depth2 + 1);
    return lines2.map((line2, at) => `${at === 0 ? "jsonencode(" : ""}${line2}${at === lines2.length - 1 ? ")" : ""}`);
  }
  const lines = linesOf3(text3);
  return lines.length > 1 ? ["<<EOT", ...lines.map((line2) => `  ${line2}`), "EOT"] : void 0;
}
function keyText(key, redactor) {
  const text3 = clip(showText(key, redactor), LONG_LINE);
  return /^[A-Za-z_][\w-]*$/.test(text3) ? text3 : JSON.stringify(text3);
}
function printLines(printable, redactor, depth2 = 0) {
  const { value, unknown: unknown3, sensitive: sensitive2, isBlock, exact } = printable;
  if (unknown3 === true || value === void 0 && hasMark(unknown3)) return [UNKNOWN];
  if (sensitive2 === true || !isContainer(value) && hasMark(sensitive2)) return [HIDDEN];
  if (typeof value === "string") return stringLines(value, redactor, depth2) ?? [scalarText(value, redactor)];
  if (!isContainer(value)) return [scalarText(value, redactor)];
  const isList = Array.isArray(value);
  const parts = keysOf(value, isList || Array.isArray(unknown3) ? void 0 : unknown3).flatMap((key) => {
    const part = { value: child(value, key), unknown: child(unknown3, key), sensitive: child(sensitive2, key) };
    const isUnset = isBlock && !exact ? isBlank(part.value) : part.value === void 0;
    if (!isList && isUnset && !hasMark(part.unknown)) return [];
    const [first2 = "", ...rest] = printLines({ ...part, isBlock: isList, exact }, redactor, depth2 + 1);
    return [[isList ? first2 : `${keyText(String(key), redactor)} = ${first2}`, ...rest]];
  });
  const [open, close] = isList ? ["[", "]"] : ["{", "}"];
  const [only2] = parts;
  if (!only2) return [open + close];
  const lines = parts.flat();
  const width = lines.reduce((sum, line2) => sum + line2.length + 2, 0);
  if (depth2 > DEEPEST || lines.length === parts.length && width <= WIDTH2)
    return [isList ? `[${lines.join(", ")}]` : `{ ${lines.join(", ")} }`];
  if (isList && parts.length === 1)
    return only2.map((line2, at) => `${at === 0 ? open : ""}${line2}${at === only2.length - 1 ? close : ""}`);
  return [open, ...lines.map((line2) => `  ${line2}`), close];
}
var printLine = (printable, redactor) => printLines(printable, redactor, DEEPEST + 1).join("");

// src/plan/diff/access.ts
var MOST_ROWS = 1e3;
var MOST_PER_CHANGE = 100;
var MOST_ACTIONS = 200;
var MOST_NAMES = 20;
var LONGEST_NAME2 = 300;
var NO_ROWS = { rows: [], more: 0 };
function mapStrings(value, map) {
  if (typeof value === "string") return map(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, map));
  if (!isContainer(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapStrings(item, map)]));
}
function conditionText({ test, key, values }) {
  const shown = values.map((value) => holdsSecret(key, value) ? HIDDEN : value);
  return [key, test, shown.join(", ")].filter(Boolean).join(" ");
}
var AccessTable = class {
  constructor(redactor) {
    this.redactor = redactor;
  }
  redactor;
  #left = MOST_ROWS;
  /** What is marked as sensitive gets no row. The diff says that it changes. */
  #changesOf(resource) {
    const changes = accessChanges(resource).filter(({ sensitive: sensitive2 }) => !sensitive2);
    if (this.#left <= 0 || !changes.some(({ kind }) => kind === "policy")) return changes;
    const veil = veiler(this.redactor);
    const inDocuments = (text3) => text3.trimStart().startsWith("{") ? veil(text3) : text3;
    const [before, after] = [resource.before, resource.after].map((side) => mapStrings(side, inDocuments));
    if (isDeepStrictEqual4([before, after], [resource.before, resource.after])) return changes;
    return accessChanges({ ...resource, before, after }).filter(({ sensitive: sensitive2 }) => !sensitive2);
  }
  /** What widens access comes first, so that it is the last to be left out. */
  rowsOf(resource) {
    const all2 = this.#changesOf(resource).map(accessEntries);
    if (all2.length === 0) return NO_ROWS;
    const entries = ["gained", "lost", "kept"].flatMap(
      (change) => all2.flatMap((each) => each[change].map((entry) => ({ entry, change })))
    );
    const narrows2 = ({ entry, change }) => Number(change !== (entry.effect === "deny" ? "lost" : "gained"));
    const rows2 = entries.sort((a, b) => narrows2(a) - narrows2(b)).slice(0, Math.min(MOST_PER_CHANGE, this.#left)).map(({ entry, change }) => ({
      // A plan does not hold the earlier result of a data source.
      change: resource.action === "read" ? "planned" : change,
      effect: entry.effect === "deny" ? "deny" : "allow",
      ..."peers" in entry ? this.#rule(entry) : this.#statement(entry)
    }));
    this.#left -= rows2.length;
    return { rows: rows2, more: entries.length - rows2.length };
  }
  #clause(word, all2, most = MOST_NAMES) {
    const distinct = unique(all2);
    const names2 = distinct.slice(0, most).map((name) => clip(showText(name, this.redactor), LONGEST_NAME2));
    return { word, names: names2, ...distinct.length > most && { more: distinct.length - most } };
  }
  #rule(rule) {
    const { direction, peers, targets, priority } = rule;
    const scope = [
      this.#clause(direction === "outbound" ? "to" : "from", peers),
      this.#clause("only for", targets),
      this.#clause("at priority", priority === void 0 ? [] : [String(priority)])
    ];
    return { what: this.#clause(direction, [printTraffic(rule)]), scope: scope.filter(({ names: names2 }) => names2.length > 0) };
  }
  #statement({ principals, actions, resources, conditions }) {
    const part = ({ names: names2, except }, word, allBut, most) => this.#clause(except ? allBut : word, names2, most);
    const scope = [
      part(principals, "by", "by everyone except"),
      part(resources, "on", "on everything except"),
      this.#clause("if", conditions.map(conditionText))
    ];
    return {
      what: part(actions, "", "every action except", MOST_ACTIONS),
      scope: scope.filter(({ names: names2 }) => names2.length > 0)
    };
  }
};

// src/plan/diff/differences.ts
var inside = ({ before, after, unknown: unknown3, sensitive: sensitive2 }, from2, to = from2) => ({
  before: child(before, from2),
  after: child(after, to),
  unknown: child(unknown3, to),
  sensitive: from2 === to ? child(sensitive2, to) : mergeMarks(child(sensitive2, from2), child(sensitive2, to))
});
function visibleName(item, sensitive2) {
  const found2 = nameOf3(item);
  const marks = found2?.path.reduce((mark, key) => mark === true || child(mark, key), sensitive2);
  return hasMark(marks) || hasMark(child(sensitive2, "kind")) ? void 0 : found2?.name;
}
var isInOrder = (pairs) => pairs.every(([from2], at) => from2 >= (pairs[at - 1]?.[0] ?? 0));
var Comparison = class {
  constructor(options) {
    this.options = options;
  }
  options;
  found = [];
  visit(given2, position) {
    const { unknown: unknown3, sensitive: sensitive2 } = given2;
    const { inDocument } = this.options;
    const sides = inDocument ? given2 : { ...given2, before: given2.before ?? void 0, after: given2.after ?? void 0 };
    const { before, after } = sides;
    if (before === after && !hasMark(unknown3)) return;
    if (unknown3 === true) this.#add(sides, position);
    else if (!inDocument && isBlank(before) && isBlank(after) && !hasMark(unknown3)) this.#blank(given2, position);
    else if (sensitive2 === true) {
      if (hasMark(unknown3) || !isSame2(before, after)) this.#add(sides, position);
    } else if (before === void 0 || after === void 0) this.#oneSide(sides, position);
    else if (!isSameKind(before, after)) this.#add({ ...sides, sensitive: hasMark(sensitive2) }, position);
    else if (Array.isArray(before) && Array.isArray(after)) this.#list(sides, before, after, position);
    else this.#object(sides, position);
  }
  #add(sides, { path, item }, more) {
    this.found.push({ ...sides, path, item, ...more });
  }
  #blank(sides, position) {
    const { before, after } = sides;
    if (isSameKind(before, after)) return;
    const noise = position.isField || before !== void 0 && after !== void 0;
    this.#add({ ...sides, before: before ?? void 0, after: after ?? void 0 }, position, { noise });
  }
  #object(sides, { path, item }) {
    const { before, after, unknown: unknown3 } = sides;
    const keys = keysOf(before, after);
    if (isObject(unknown3)) {
      for (const key in unknown3) if (!hasKey(before, key) && !hasKey(after, key)) keys.push(key);
    }
    const isField = typeof path.at(-1) !== "string";
    for (const key of keys) {
      if (child(before, key) === child(after, key) && !child(unknown3, key)) continue;
      this.visit(inside(sides, key), { path: [...path, key], item, isField });
    }
  }
  #oneSide(sides, position) {
    const { before, after, unknown: unknown3 } = sides;
    const value = before === void 0 ? after : before;
    if (Array.isArray(value) && value.length > 0)
      this.#list(sides, before === void 0 ? [] : value, before === void 0 ? value : [], position);
    else if (isObject(value ?? unknown3) && !(this.options.inDocument && position.path.length > 0)) {
      const count4 = this.found.length;
      this.#object(sides, position);
      const isTold = this.found.slice(count4).some(({ noise }) => !noise);
      if (!isTold && position.path.length > 0) this.#add(sides, position);
    } else this.#add(sides, position);
  }
  #list(sides, before, after, position) {
    const { path, item } = position;
    const { inDocument, ruleLists = [] } = this.options;
    if (!hasMark(sides.unknown) && !inDocument && before.length === after.length && isSame2(before, after)) return;
    const isPlain3 = !hasMark(sides.unknown) && !hasMark(sides.sensitive) && ![...before, ...after].some(isContainer);
    if (isPlain3 && before.length === 0 !== (after.length === 0)) {
      this.#add(sides, position);
      return;
    }
    const isRules = path.length === 1 && ruleLists.includes(String(path[0]));
    const { same: same2, edited, removed, added } = alignItems(before, after, sides.unknown, !inDocument && !isRules);
    for (const [from2, to] of edited) {
      const pair2 = inside(sides, from2, to);
      const isAlone = before.length + after.length === 2;
      const name = isAlone ? void 0 : visibleName(pair2.after, pair2.sensitive);
      this.visit(pair2, { path: [...path, to], item: name ?? item, isField: false });
    }
    const at = (index) => ({ path: [...path, index], item, isField: false });
    for (const from2 of removed) this.#add({ ...inside(sides, from2), after: void 0, unknown: void 0 }, at(from2));
    for (const to of added) this.#add({ ...inside(sides, to), before: void 0 }, at(to));
    if (!isInOrder(same2) && (!isRules || edited.length + removed.length + added.length === 0))
      this.#reorder(sides, same2, position);
  }
  /** The order of arguments or of rules can matter. Objects are told by name, or else by their old index. */
  #reorder(sides, same2, position) {
    const label = ([from2, to]) => {
      const { after, sensitive: sensitive2 } = inside(sides, from2, to);
      return (isContainer(after) || hasMark(sensitive2) ? visibleName(after, sensitive2) : after) ?? `item ${from2}`;
    };
    const before = same2.toSorted((a, b) => a[0] - b[0]).map(label);
    this.#add({ before, after: same2.map(label), unknown: false, sensitive: false }, position, { reordered: true });
  }
};
function markCopies(found2) {
  if (!found2.some(({ path }) => COPIES.has(path[0]))) return;
  const told = /* @__PURE__ */ new Set();
  const originals = new Set(COPIES.values());
  const keyOf = (original, { path, after, unknown: unknown3 }) => JSON.stringify([original, path.slice(1), after, hasMark(unknown3)]);
  const changed = found2.filter(({ path, noise }) => !noise && originals.has(String(path[0])));
  for (const difference of changed) told.add(keyOf(difference.path[0], difference));
  for (const difference of found2) {
    const original = COPIES.get(difference.path[0]);
    if (original === void 0 || difference.noise) continue;
    const key = keyOf(original, difference);
    const followsOriginal = difference.unknown === true && changed.some(({ path }) => path[0] === original);
    difference.noise = followsOriginal || told.has(key);
    told.add(key);
  }
}
function differencesIn(sides, options = {}) {
  const comparison = new Comparison(options);
  comparison.visit(sides, { path: [], isField: false });
  if (!options.inDocument) markCopies(comparison.found);
  return comparison.found;
}
var sidesOf = ({ before, after, afterUnknown, beforeSensitive, afterSensitive }) => ({
  before,
  after,
  unknown: afterUnknown,
  sensitive: mergeMarks(beforeSensitive, afterSensitive)
});

// src/plan/diff/show.ts
var LONGEST_NAME3 = 80;
var DEEPEST_DOCUMENT = 4;
var isText2 = (value) => typeof value === "string" && digitsOf(value) === void 0;
var textsOf3 = ({ before, after, sensitive: sensitive2 }) => isText2(before) && isText2(after) && !hasMark(sensitive2) ? [before, after] : void 0;
function openDocuments(difference, redactor, depth2 = 0) {
  const texts = depth2 < DEEPEST_DOCUMENT ? textsOf3(difference) : void 0;
  if (!texts?.every((text3) => /^\s*[[{]|\n/.test(text3))) return [difference];
  const veil = veiler(redactor);
  const [before, after] = decodeBoth(veil(texts[0]), veil(texts[1])) ?? [];
  if (!before) return [difference];
  const sensitive2 = mergeMarks(marksByName(before), marksByName(after));
  const inner = differencesIn({ before, after, unknown: false, sensitive: sensitive2 }, { inDocument: true });
  if (inner.length === 0) return [{ ...difference, reformatted: true }];
  return inner.flatMap(({ path, item = difference.item, ...rest }) => {
    const placed2 = { ...rest, path: [...difference.path, ...path], item, inDocument: true };
    return openDocuments(placed2, redactor, depth2 + 1);
  });
}
function fit(lines, room) {
  if (lines.length <= room + 2) return lines;
  const rest = lines.slice(room);
  const counts = ["-", "+"].map((mark) => ({
    mark,
    text: "",
    omitted: rest.reduce((sum, line2) => sum + (line2.mark === mark ? line2.omitted ?? 1 : 0), 0)
  }));
  return [...lines.slice(0, room), ...counts.filter(({ omitted }) => omitted > 0)];
}
function editedText(before, after, redactor, room) {
  const isShort = (text3) => text3.length <= LONG_LINE && !text3.trimEnd().includes("\n");
  if (isShort(before) && isShort(after)) return void 0;
  const veil = veiler(redactor);
  const [old, now] = [veil(before), veil(after)];
  return isShort(old) && isShort(now) ? void 0 : textDiff(old, now, room);
}
function sidesShown(difference, redactor, room) {
  const { path, before, after, unknown: unknown3, sensitive: sensitive2, inDocument: exact } = difference;
  const texts = textsOf3(difference);
  const edit = texts && editedText(...texts, redactor, room);
  if (edit) return { lines: fit(edit, room) };
  const isBlock = typeof path.at(-1) === "number";
  const old = { value: before, sensitive: sensitive2, isBlock, exact };
  if (unknown3 === true || hasMark(unknown3) && (after === void 0 || sensitive2 === true)) {
    return { ...before !== void 0 && { before: clip(printLine(old, redactor), LONG_LINE) }, unknown: true };
  }
  const olds = before === void 0 ? [] : printLines(old, redactor);
  const news = after === void 0 ? [] : printLines({ ...old, value: after, unknown: unknown3 }, redactor);
  if (olds.length <= 1 && news.length <= 1)
    return { ...olds[0] && { before: clip(olds[0]) }, ...news[0] && { after: clip(news[0]) } };
  const most = olds.length > 0 && news.length > 0 ? Math.ceil(room / 2) : room;
  const side = (mark, all2) => fit(
    all2.map((text3) => ({ mark, text: clip(text3) })),
    most
  );
  return { whole: true, lines: [...side("-", olds), ...side("+", news)] };
}
function showDifference(difference, redactor, room) {
  const { item, reordered, reformatted } = difference;
  const path = showPath(difference.path, redactor);
  const diff = reformatted ? { path, note: "reformatted" } : { path, ...sidesShown(difference, redactor, room) };
  const name = item === void 0 ? HIDDEN : showText(item, redactor);
  if (name !== HIDDEN) diff.item = clip(name, LONGEST_NAME3);
  if (reordered) diff.note = "reordered";
  return diff;
}

// src/plan/diff/budget.ts
var MOST_LINES = 3e3;
var MOST_PER_CHANGE2 = 500;
var FEWEST_PER_CHANGE = 4;
var FEWEST_PER_EDIT = 100;
var MOST_WITH_COMPUTED = 40;
var RANK = { forcing: 0, edited: 1, unset: 2, unknown: 3 };
function rankOf({ path, after, unknown: unknown3 }, { action, forces }) {
  if (forces?.(path)) return RANK.forcing;
  if (unknown3 === true) return RANK.unknown;
  const isUnset = isBlank(after) && !hasMark(unknown3) && typeof path.at(-1) === "string";
  return action === "replace" && isUnset ? RANK.unset : RANK.edited;
}
function sizeOf2({ before = "", after = "", lines = [] }) {
  const extra = (text3) => Math.floor(text3.length / LONG_LINE);
  return lines.reduce((sum, { text: text3 }) => sum + 1 + extra(text3), 1 + extra(before + after));
}
function withoutNoise(differences, { action, forces }) {
  const telling = differences.filter(({ noise, path }) => !noise || forces?.(path));
  return telling.length === 0 && action === "update" ? differences : telling;
}
var LineBudget = class {
  /** `hidesAll` is for a plan that does not say which values are sensitive. */
  constructor(entries, redactor, hidesAll) {
    this.redactor = redactor;
    this.hidesAll = hidesAll;
    this.#share = Math.max(FEWEST_PER_CHANGE, Math.min(MOST_PER_CHANGE2, Math.floor(MOST_LINES / entries)));
  }
  redactor;
  hidesAll;
  #left = MOST_LINES;
  #share;
  #seen = /* @__PURE__ */ new Set();
  get isSpent() {
    return this.#left <= 0;
  }
  show(differences, options) {
    if (this.isSpent) return { values: [], more: differences.length };
    const ranked = differences.flatMap(
      (each) => this.hidesAll ? { ...each, sensitive: true, item: void 0 } : openDocuments(each, this.redactor)
    ).map((difference) => ({ difference, rank: rankOf(difference, options) })).sort((a, b) => a.rank - b.rank);
    const isEdit = options.action === "update" || options.action === "replace";
    const limit = isEdit ? Math.max(this.#share, FEWEST_PER_EDIT) : this.#share;
    let waiting = ranked.filter(({ rank }) => rank <= RANK.edited).length;
    const values = [];
    let used = 0;
    for (const { difference, rank } of ranked) {
      if (used >= (rank <= RANK.edited ? limit : Math.min(this.#share, MOST_WITH_COMPUTED))) break;
      const room = Math.ceil(Math.max(limit - used - waiting--, (limit - used) / 2));
      const value = showDifference(difference, this.redactor, room);
      values.push(rank === RANK.forcing ? { ...value, forces: true } : value);
      used += sizeOf2(value);
      if (options.action !== "update" || this.#isNew(value)) this.#left -= sizeOf2(value);
    }
    return { values, more: ranked.length - values.length };
  }
  /** A short edit that many updates share is paid for once, so that a default tag cannot crowd out the other edits. */
  #isNew(value) {
    const { size } = this.#seen;
    return sizeOf2(value) > 1 || this.#seen.add(JSON.stringify(value)).size > size;
  }
};

// src/plan/diff/drift.ts
import { isDeepStrictEqual as isDeepStrictEqual5 } from "node:util";

// src/plan/diff/mirrors.ts
var items = (...types) => ({ types, isList: true });
var whole = (...types) => ({ types });
var ofBucket = (suffix) => whole(`aws_s3_bucket_${suffix}`);
var MIRRORS = {
  aws_autoscaling_group: {
    load_balancers: items("aws_autoscaling_attachment"),
    target_group_arns: items("aws_autoscaling_attachment")
  },
  aws_iam_policy: {
    attachment_count: whole(...["", "role_", "user_", "group_"].map((kind) => `aws_iam_${kind}policy_attachment`))
  },
  aws_iam_role: {
    inline_policy: items("aws_iam_role_policy"),
    managed_policy_arns: items("aws_iam_role_policy_attachment", "aws_iam_policy_attachment")
  },
  aws_kms_key: { policy: whole("aws_kms_key_policy") },
  aws_network_acl: {
    ingress: items("aws_network_acl_rule"),
    egress: items("aws_network_acl_rule"),
    subnet_ids: items("aws_network_acl_association")
  },
  aws_route_table: { route: items("aws_route") },
  aws_s3_bucket: {
    acceleration_status: ofBucket("accelerate_configuration"),
    cors_rule: ofBucket("cors_configuration"),
    grant: ofBucket("acl"),
    lifecycle_rule: ofBucket("lifecycle_configuration"),
    logging: ofBucket("logging"),
    object_lock_configuration: ofBucket("object_lock_configuration"),
    policy: ofBucket("policy"),
    replication_configuration: ofBucket("replication_configuration"),
    request_payer: ofBucket("request_payment_configuration"),
    server_side_encryption_configuration: ofBucket("server_side_encryption_configuration"),
    versioning: ofBucket("versioning"),
    website: ofBucket("website_configuration"),
    website_domain: ofBucket("website_configuration"),
    website_endpoint: ofBucket("website_configuration")
  },
  aws_secretsmanager_secret: { policy: whole("aws_secretsmanager_secret_policy") },
  aws_security_group: {
    ingress: items("aws_security_group_rule", "aws_vpc_security_group_ingress_rule"),
    egress: items("aws_security_group_rule", "aws_vpc_security_group_egress_rule")
  },
  aws_sns_topic: { policy: whole("aws_sns_topic_policy") },
  aws_sqs_queue: {
    policy: whole("aws_sqs_queue_policy"),
    redrive_policy: whole("aws_sqs_queue_redrive_policy"),
    redrive_allow_policy: whole("aws_sqs_queue_redrive_allow_policy")
  },
  azurerm_network_security_group: { security_rule: items("azurerm_network_security_rule") },
  azurerm_route_table: { route: items("azurerm_route"), subnets: items("azurerm_subnet_route_table_association") },
  azurerm_virtual_network: { subnet: items("azurerm_subnet") }
};
var wordsIn = (values) => values.flatMap((value) => value && (typeof value === "string" || typeof value === "number") ? String(value) : []);
var fieldsOf3 = (value) => entriesOf3(value).map(([, field]) => field);
function isOtherWay({ values }, attribute) {
  const isEgress = child(values, "type") === "egress" || child(values, "egress") === true;
  const hasWay = isEgress || child(values, "type") === "ingress" || child(values, "egress") === false;
  return hasWay && isEgress !== (attribute === "egress");
}
function isManaged(item, managers) {
  const name = child(item, "name");
  if (name) return managers.some(({ values }) => child(values, "name") === name);
  const fields = isObject(item) ? fieldsOf3(item) : [item];
  const fitting = managers.filter(({ words: words2 }) => wordsIn(fields).every((word) => words2.has(word)));
  const peers = wordsIn(fields.flatMap(itemsOf2));
  return fitting.length > 0 && peers.every((peer) => fitting.some(({ words: words2 }) => words2.has(peer)));
}
function mirrorTest({ resources }) {
  let byType;
  const indexes2 = /* @__PURE__ */ new Map();
  const ofType = (type) => (byType ??= groupBy(resources, (resource) => resource.type)).get(type) ?? [];
  const naming = (type, word) => {
    const index = cached(indexes2, type, () => {
      const managers = ofType(type).map(({ before }) => ({
        values: before,
        words: new Set(wordsIn(fieldsOf3(before).flat()))
      }));
      const mentions = managers.flatMap((manager) => [...manager.words].map((word2) => ({ word: word2, manager })));
      return groupBy(mentions, (mention) => mention.word);
    });
    return (index.get(word) ?? []).map(({ manager }) => manager);
  };
  const updates = /* @__PURE__ */ new Map();
  return ({ type, address, before, after }, attribute) => {
    const mirror2 = childAt(MIRRORS, type, attribute);
    if (!mirror2) return false;
    const planned = cached(updates, type, () => new Map(ofType(type).map((each) => [each.address, each]))).get(address);
    if (planned?.action === "update" && !isSame2(child(planned.before, attribute), child(planned.after, attribute), child(planned.afterUnknown, attribute)))
      return false;
    const names2 = wordsIn(["id", "name", "arn"].map((key) => child(after, key)));
    const managers = mirror2.types.flatMap((managing) => names2.flatMap((name) => naming(managing, name))).filter((manager) => !isOtherWay(manager, attribute));
    if (!mirror2.isList) return managers.length > 0;
    const [olds, news] = [itemsOf2(child(before, attribute)), itemsOf2(child(after, attribute))];
    const { added, edited } = alignItems(olds, news, false);
    const fresh = [...added, ...edited.map(([, to]) => to)];
    return managers.length > 0 && fresh.every((to) => isManaged(news[to], managers));
  };
}

// src/plan/diff/drift.ts
function isReformatted(before, after) {
  const document = typeof before === "string" ? decodeJson(before) : void 0;
  return document !== void 0 && typeof after === "string" && isDeepStrictEqual5(document, decodeJson(after));
}
function isBookkeeping(difference) {
  const { before, after, noise = false, reordered = false, path } = difference;
  return noise || reordered || typeof path.at(-1) === "string" && isFilled(difference) || isReformatted(before, after);
}
function driftOf(plan) {
  const isMirrored = mirrorTest(plan);
  return plan.drift.flatMap((resource) => {
    if (resource.mode === "data" || resource.action === "no-op") return [];
    const all2 = differencesIn(sidesOf(resource)).filter((difference) => !isBookkeeping(difference));
    if (resource.action !== "update") return { resource, differences: all2 };
    const attributes = [...groupBy(all2, ({ path }) => String(path[0]))];
    const differences = attributes.flatMap(([attribute, same2]) => isMirrored(resource, attribute) ? [] : same2);
    return differences.length > 0 ? { resource, differences } : [];
  });
}

// src/plan/describe.ts
var MOST_FORCING2 = 12;
var SHOWN_FIRST = [
  "unrecognised",
  "replace",
  "update",
  "delete",
  "create",
  "read"
];
function actionOf({ action, importing }) {
  if (action !== "no-op") return action;
  return importing ? "import" : "move";
}
function outline(resource, redactor) {
  const { deposed, order: order2, reason, previousAddress } = resource;
  const change = { address: redactor.address(resource.address), action: actionOf(resource), internal: {} };
  if (previousAddress !== void 0) change.previousAddress = redactor.address(previousAddress);
  if (deposed !== void 0) change.internal.deposed = deposed;
  if (order2 !== void 0) change.internal.order = order2;
  if (reason !== void 0) change.internal.reason = reason;
  if (resource.importing) change.internal.importing = true;
  if (resource.action === "unrecognised") {
    change.internal.verbs = resource.verbs.map((verb) => shorten(redactor.text(verb), 100));
  }
  return change;
}
function forcedBy(forcing, redactor) {
  const paths2 = forcing.length > MOST_FORCING2 ? forcing.map((path) => path.slice(0, 1)) : forcing;
  const names2 = paths2.map((path) => showPath(path, redactor));
  return names2.length > 1 ? unique(names2) : names2;
}
function setValues(change, { values, more }) {
  if (values.length > 0) change.internal.values = values;
  if (more > 0) change.internal.moreValues = more;
}
function addValues(change, resource, budget) {
  const { action } = resource;
  const onlyCounts = budget.isSpent && action !== "update";
  const leaves = action === "replace" || onlyCounts ? alignedLeaves(resource) : [];
  const forcing = action === "replace" ? forcingPaths(resource, leaves) : [];
  if (forcing.length > 0) change.forcedBy = forcedBy(forcing, budget.redactor);
  if (onlyCounts) {
    setValues(change, { values: [], more: leaves.length });
    return;
  }
  const options = { action, forces: forcing.length > 0 ? forcingTest(resource) : void 0 };
  const ruleLists = FIREWALLS.get(resource.type)?.map(({ block: block2 }) => block2);
  const differences = withoutNoise(differencesIn(sidesOf(resource), { ruleLists }), options);
  if (action === "update" && differences.length > 0 && differences.every(({ unknown: unknown3 }) => unknown3 === true)) {
    change.internal.onlyUnknown = true;
  }
  setValues(change, budget.show(differences, options));
}
function addAccess(change, resource, table, { source, unmarked }) {
  if (unmarked || source === "text" && !["create", "delete", "read"].includes(resource.action)) return;
  const { rows: rows2, more } = table.rowsOf(resource);
  if (rows2.length > 0) change.internal.access = rows2;
  if (more > 0) change.internal.moreAccess = more;
}
function annotator(annotations, redactor) {
  const [steps2, chains, ids] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
  const step3 = (cause) => cached(steps2, cause, () => ({
    ...cause,
    subject: redactor.address(cause.subject),
    message: redactor.text(cause.message)
  }));
  return (change, resource) => {
    const { causes, cause, follows, origin } = annotations.get(identity(resource)) ?? {};
    if (causes) change.causes = cached(chains, causes, () => causes.map(step3));
    if (cause) change.internal.cause = cached(ids, cause, () => redactor.text(cause));
    if (follows) change.internal.follows = follows.map((address) => redactor.address(address));
    if (origin) change.origin = origin;
  };
}
function describeResources(plan, redactor, annotations = /* @__PURE__ */ new Map()) {
  const described = plan.resources.filter(isChange).map((resource) => ({ resource, change: outline(resource, redactor) }));
  const budget = new LineBudget(described.length, redactor, plan.unmarked ?? false);
  const table = new AccessTable(redactor);
  for (const action of SHOWN_FIRST) {
    for (const { resource, change } of described) {
      if (resource.action !== action) continue;
      if (action !== "read") addValues(change, resource, budget);
      addAccess(change, resource, table, plan);
    }
  }
  const annotate = annotator(annotations, redactor);
  for (const { resource, change } of described) annotate(change, resource);
  return described.map(({ change }) => change);
}
function describeDrift(plan, redactor) {
  const drifted = driftOf(plan);
  const budget = new LineBudget(drifted.length, redactor, plan.unmarked ?? false);
  return drifted.map(({ resource, differences }) => {
    const change = outline(resource, redactor);
    setValues(change, budget.show(differences, { action: resource.action }));
    return change;
  });
}
function describeOutputs(outputs2, redactor) {
  const changed = outputs2.filter(
    (output) => output.action !== "no-op"
  );
  const budget = new LineBudget(changed.length, redactor, false);
  return changed.map(({ name, action, ...sides }) => {
    const differences = differencesIn(sidesOf(sides)).map((each) => ({ ...each, path: [name, ...each.path] }));
    const { values, more } = budget.show(differences, { action });
    return { name, action, values, ...more > 0 && { moreValues: more } };
  });
}
function unrecognised({ address, internal: { verbs = [] } }) {
  const what = verbs.length > 0 ? `the action ${code(verbs.join(", "))}, which plangate does not know` : "no readable action";
  const fix = "Upgrade plangate, or check that the plan is as the engine wrote it.";
  return planError(address, `${code(address)} has ${what}, so it may be destroyed. ${fix}`);
}
function invocationWarning(count4) {
  const message = `Applying this plan invokes ${plural(count4, "provider action")}, whose effects a plan does not show.`;
  return planWarning("actions", message);
}
function describePlan(plan, redactor, annotations) {
  const { counts, invocations = 0 } = plan;
  const changes = describeResources(plan, redactor, annotations);
  const outputs2 = describeOutputs(plan.outputs, redactor);
  const errors = changes.filter(({ action }) => action === "unrecognised").map(unrecognised);
  const hasChanges = changes.some(({ action }) => action !== "read") || outputs2.length + invocations > 0;
  return {
    status: errors.length > 0 ? "error" : hasChanges ? "changes" : "no-changes",
    counts,
    changes,
    findings: (invocations > 0 ? [...errors, invocationWarning(invocations)] : errors).map(
      (one) => redactor.finding(one)
    ),
    outputs: outputs2,
    drift: describeDrift(plan, redactor)
  };
}

// src/pipeline/describe.ts
var MOST_TEXT = 2 ** 20;
var MOST_DETAIL = 2e4;
function redactFindings(findings, redactor) {
  return findings.map((raw) => {
    const finding = redactor.finding(raw);
    const detail = finding.internal?.detail;
    return detail && detail.length > MOST_DETAIL && !finding.internal?.fix ? { ...finding, internal: { ...finding.internal, detail: shorten(detail, MOST_DETAIL) } } : finding;
  });
}
function explainError(subject, error) {
  if (error instanceof EngineFailure) return error;
  if (error instanceof Failure)
    return { reason: error.reason, findings: [planError(subject, error.message, error.place)] };
  const message = `plangate met a fault of its own: ${messageOf(error)}. Please report it.`;
  return { reason: "internal-error", findings: [planError(subject, message)] };
}
function failedEnvironment(name, error, redactor) {
  const { reason, findings } = explainError(name, error);
  return failed(name, reason, redactFindings(findings, redactor));
}
function withError(environment, error, redactor) {
  const { findings, internal } = failedEnvironment(environment.name, error, redactor);
  return {
    ...environment,
    status: "error",
    findings: [...findings, ...environment.findings],
    internal: { ...environment.internal, ...internal }
  };
}
function stopped({ environments, internal }, error, redactor) {
  const { reason, findings } = explainError("plangate", error);
  const all2 = [...redactFindings(findings, redactor), ...internal.findings];
  return assemble(environments, { ...internal, failure: internal.failure ?? reason, findings: all2 });
}
function redactRoot(root, redactor) {
  const { id, title, remedy, source } = root;
  return {
    ...root,
    id: redactor.text(id),
    title: redactor.text(title),
    remedy: remedy && redactor.text(remedy),
    source: source && redactor.text(source)
  };
}
function statusOf({ plan, changed }, { status, changes, drift }) {
  if (status === "error" || changed === void 0) return status;
  if (changes.some(({ action }) => action !== "read")) return "changes";
  const isIdleRefresh = plan.resources.length === 0 && plan.drift.length > 0 && drift.length === 0;
  if (changed && (changes.length > 0 || isIdleRefresh)) return status;
  return changed ? "changes" : "no-changes";
}
function excluded(name, by, redactor) {
  const message = `The Terragrunt configuration in ${code(by)} excludes this unit, so it is neither planned nor applied.`;
  const findings = redactFindings([{ kind: "unit-excluded", severity: "info", subject: name, message }], redactor);
  return { ...withoutPlan(name, "skipped"), findings, internal: { excluded: true } };
}
function waits(name, { on, why, ...place }, redactor) {
  const then = `After the merge, the deploy applies ${list(on.map(code), 3)}, then plans ${code(name)} and stops to have that plan approved.`;
  const message = `${code(name)} cannot be planned yet: ${why}. ${then}`;
  const findings = redactFindings(
    [{ kind: "waiting", severity: "warning", subject: name, message, ...place }],
    redactor
  );
  return { ...withoutPlan(name, "waiting"), findings, internal: { waitingOn: on } };
}
function describe2(outcome, redactor) {
  if (outcome.kind === "excluded") return excluded(outcome.name, outcome.by, redactor);
  if (outcome.kind === "waiting") return waits(outcome.name, outcome.waiting, redactor);
  if (outcome.kind === "unaffected") return { ...withoutPlan(outcome.name, "skipped"), internal: { unaffected: true } };
  const { name, engine, analysis } = outcome;
  const bumps = analysis.bumps.map((bump) => ({ ...bump, from: redactor.text(bump.from), to: redactor.text(bump.to) }));
  const analysed = redactFindings(analysis.findings, redactor);
  if (outcome.kind === "failed") {
    const { findings: findings2, internal: internal2, ...environment } = failedEnvironment(name, outcome.error, redactor);
    return { ...environment, engine, findings: [...findings2, ...analysed], internal: { ...internal2, bumps } };
  }
  const { plan, text: text3, warnings = [] } = outcome.planned;
  const described = describePlan(plan, redactor, analysis.annotations);
  const { counts, changes, outputs: outputs2, drift } = described;
  const status = statusOf(outcome.planned, described);
  const findings = [...described.findings, ...redactFindings(warnings, redactor), ...analysed];
  const internal = {
    outputs: status === "no-changes" ? [] : outputs2,
    drift,
    text: text3 && shorten(redactor.text(text3), MOST_TEXT),
    causes: analysis.causes.map((root) => redactRoot(root, redactor)),
    bumps,
    ...status === "error" ? { failure: "plan-failed" } : { review: redactor.remembering(() => reviewOf(plan, redactor, outcome.volatile)) }
  };
  return { name, status, engine, counts, changes, findings, approval: null, internal };
}

// src/pipeline/states/teardown.ts
var names = (specs) => list(
  specs.map(({ name }) => code(name)),
  5
);
async function inPlaceOfPlan(past, spec, { specs, all: all2 }) {
  const { options, redactor } = past.run;
  const readers = all2.filter(isEnvironment).filter(({ links }) => links.some(({ kind, upstream: upstream2 }) => upstream2 === spec.name && kind !== "depends-on"));
  const remaining = [];
  for (const reader of readers) {
    const goesFirst = reader.settings.destroy && (specs.includes(reader) || options.command !== "apply");
    if (!goesFirst && !await past.isTornDown(reader, past.ref?.head)) remaining.push(reader);
  }
  if (remaining.length > 0) {
    const verb = remaining.length > 1 ? "read" : "reads";
    const message = `${code(spec.name)} cannot be torn down while ${names(remaining)} still ${verb} its outputs. Tear its readers down first, or take those reads out.`;
    return failedEnvironment(spec.name, badInput(message), redactor);
  }
  const isDone = spec.links.some(({ kind }) => kind === "dependency") && await past.contents(spec) === "emptied";
  return isDone ? { ...withoutPlan(spec.name, "no-changes"), counts: noCounts() } : void 0;
}
function dependantsThatStay(spec, { all: all2 }) {
  const mayNeed = ({ dependsOn, linkDoubts }) => dependsOn.includes(spec.name) || linkDoubts.some(({ candidates }) => candidates.includes(spec.name));
  const staying = all2.filter(isEnvironment).filter((other) => !other.settings.destroy && mayNeed(other));
  if (staying.length === 0) return [];
  return [planWarning(spec.name, `${code(spec.name)} is torn down, but ${names(staying)} may still depend on it.`)];
}
async function checkTeardowns(past, selection) {
  const teardowns = past.hasEngine ? selection.specs.filter(({ settings }) => settings.destroy) : [];
  const stopped2 = /* @__PURE__ */ new Map();
  await pLimit(past.run.options.concurrency).map(teardowns, async (spec) => {
    const environment = await inPlaceOfPlan(past, spec, selection);
    if (environment) stopped2.set(spec, environment);
  });
  return {
    specs: selection.specs.filter((spec) => !stopped2.has(spec)),
    // What a teardown does never depends on the outputs that it reads.
    downstream: new Set([...selection.downstream].filter((name) => !teardowns.some((spec) => spec.name === name))),
    unplanned: [...selection.unplanned, ...teardowns.flatMap((spec) => stopped2.get(spec) ?? [])],
    findings: teardowns.filter((spec) => !stopped2.has(spec)).flatMap((spec) => dependantsThatStay(spec, selection))
  };
}

// src/environments/match-by-state.ts
function indexOf({ tree, env, all: all2 }) {
  const keys = /* @__PURE__ */ new Map();
  const keyOf = (spec) => cached(keys, spec, async () => (await stateOf(spec, tree, env)).key);
  const byName = new Map(all2.map((spec) => [spec.name, spec]));
  let byKey;
  async function find2(name, key) {
    const namesake = byName.get(name);
    if (namesake && await keyOf(namesake) === key) return { namesake, sameState: namesake };
    byKey ??= new Map(await Promise.all(all2.map(async (spec) => [await keyOf(spec), spec])));
    return { namesake, sameState: byKey.get(key) };
  }
  return { keyOf, find: find2 };
}
async function newName(from2, spec, tree) {
  const id = await stateIdOf(spec, tree);
  return id === from2 ? (await stateOf(spec, tree, {})).key : id;
}
async function matchByState(base, head) {
  const [inBase, inHead] = [indexOf(base), indexOf(head)];
  const found2 = { predecessors: /* @__PURE__ */ new Map(), orphans: [] };
  for (const spec of head.touched) {
    const { sameState, namesake } = await inBase.find(spec.name, await inHead.keyOf(spec));
    const predecessor = sameState ?? namesake;
    if (predecessor) found2.predecessors.set(spec.name, predecessor);
  }
  for (const spec of base.touched) {
    const key = await inBase.keyOf(spec);
    const { sameState, namesake } = await inHead.find(spec.name, key);
    if (sameState) continue;
    const from2 = await stateIdOf(spec, base.tree);
    found2.orphans.push({ spec, key, from: from2, to: namesake && await newName(from2, namesake, head.tree) });
  }
  return found2;
}

// src/source/tfengine.ts
import { posix as posix23 } from "node:path";
var DEFINITION = /\{\{-?\s*(\$\w+)\s*:?=\s*"([^"\\]*)"\s*-?\}\}/g;
var USE = /\{\{-?\s*(\$\w+)\s*-?\}\}/g;
var COMMENT2 = /^[ \t]*(#|\/\/).*$/gm;
var PATH = /\b(recipe|component)_path"?\s*[=:]\s*["']?((?:\{\{.*?\}\}|[^"'\s,}])+)/g;
function expandVariables(text3) {
  const definitions = groupBy(text3.matchAll(DEFINITION), ([, name]) => name);
  return text3.replace(USE, (use, name) => {
    const [only2, other] = definitions.get(name) ?? [];
    return only2 && !other ? only2[2] ?? use : use;
  });
}
var activeText = (text3) => expandVariables(text3).replace(DEFINITION, "").replace(COMMENT2, "");
function readRecipes(tree, config2) {
  const found2 = { files: /* @__PURE__ */ new Map(), reads: [] };
  const reached = /* @__PURE__ */ new Set([config2]);
  for (const file of reached) {
    const text3 = tree.text(file);
    if (text3 === void 0) continue;
    found2.files.set(file, text3);
    const dir = posix23.dirname(file);
    for (const [at, content] of activeText(text3).split("\n").entries()) {
      for (const [, kind, written2 = ""] of content.matchAll(PATH)) {
        const [fixed = "", rest] = written2.split("{{");
        if (fixed !== "" && !fixed.startsWith(".")) continue;
        const open = rest !== void 0;
        found2.reads.push({ path: fixed && `${rooted(dir)}/${fixed}`, open, file, line: at + 1 });
        const recipe = kind === "recipe" && !open && locate(dir, fixed);
        if (recipe) reached.add(recipe);
      }
    }
  }
  return found2;
}
var templatesOf = (tree, config2) => readRecipes(tree, config2).reads;
var REMOTE_STATE = /terraform_remote_state|\bstates"?\s*[=:]/;
function namesRemoteState(tree, config2) {
  const { files, reads } = readRecipes(tree, config2);
  const components = reads.flatMap(({ path }) => path && locate(".", path) || []);
  const templates = components.flatMap((path) => tree.isFolder(path) ? tree.folders(path) : []).flatMap((dir) => tree.fileNames(dir).map((name) => posix23.join(dir, name)));
  const texts = [...files.values(), ...[...components, ...templates].map((path) => tree.text(path) ?? "")];
  return texts.some((text3) => REMOTE_STATE.test(text3));
}

// src/engine/generators/stack.ts
import { rmSync as rmSync2 } from "node:fs";
import { isAbsolute as isAbsolute5, posix as posix24 } from "node:path";

// src/engine/generators/program.ts
import { dirname as dirname8, resolve as resolve14, sep as sep2 } from "node:path";
var SHOWN_LINES = 30;
async function runGenerator({ root, config: config2 }, { name, version: version3, path }, args, env, adviceFor2 = () => "") {
  const options = { cwd: dirname8(resolve14(root, config2)), env: { GIT_TERMINAL_PROMPT: "0", ...env } };
  const output = await run(path, args, options).catch((error) => {
    if (error instanceof Failure) throw error;
    throw new Failure("install-failed", `${name} ${version3} could not start: ${messageOf(error)}.`);
  });
  cancelSignal.throwIfAborted();
  if (output.code === 0) return;
  const printed4 = (output.stderr.trim() || output.stdout.trim()).replaceAll(root + sep2, "");
  const ending = output.signal ? `was ended by ${output.signal}` : `failed with exit code ${String(output.code)}`;
  const last = printed4.split("\n").slice(-SHOWN_LINES).join("\n");
  const message = `${name} ${version3} ${ending}.${adviceFor2(printed4)}${last && ` It printed: ${last}`}`;
  throw new Failure("plan-failed", message, { file: config2 });
}

// src/engine/generators/stack.ts
function forgetUnits(tree, dir) {
  const top = posix24.join(dir, STACK_FOLDER);
  if (!tree.isFolder(top) || tree.real(top) !== top) return;
  for (const folder of tree.folders(top)) {
    for (const name of [...UNIT_FILES, STACK_FILE, VALUES_FILE])
      rmSync2(tree.absolute(`${folder}/${name}`), { force: true });
    forgetUnits(tree, folder);
  }
}
function unitsOf(tree, dir, surroundings) {
  function unitsAt(folder) {
    if (tree.stackFile(folder)) return unitsOf(tree, folder, surroundings);
    const inner = tree.foldersNear(folder, 1).filter((one) => one !== folder && tree.real(one) === one);
    return [...tree.unitFile(folder) ? [folder] : [], ...inner.flatMap(unitsAt)];
  }
  const beside = stackItems(tree, dir, surroundings).flatMap(({ block: block2, target, isBeside }) => {
    const { type, labels: labels2, file, line: line2 } = block2;
    const what = `The ${type} ${code(labels2.join())}`;
    if (target !== void 0 && !tree.unitFile(target) && !tree.stackFile(target)) {
      const message2 = `${what} was not generated. Check that its source holds a Terragrunt file, and that no filter leaves it out.`;
      throw new Failure("plan-failed", message2, { file, line: line2 });
    }
    if (!isBeside) return [];
    if (target !== void 0 && target !== dir) return target;
    const message = `${what} has ${code("no_dot_terragrunt_stack")}, so its ${code("path")} must be plain for it to be found.`;
    throw new Failure("plan-failed", message, { file, line: line2 });
  });
  return [...new Set([posix24.join(dir, STACK_FOLDER), ...beside].flatMap(unitsAt))];
}
function unitSpec(stack, tree, dir) {
  const inStack = posix24.relative(rooted(stack.dir), rooted(dir)).split("/");
  const name = posix24.join(stack.name, ...inStack.filter((part) => part !== STACK_FOLDER));
  const moved = (file) => isAbsolute5(file) ? file : posix24.join(...inStack.map(() => ".."), file);
  const { varFiles, backendConfig } = stack.settings;
  const settings = {
    ...stack.settings,
    varFiles: varFiles.map(moved),
    backendConfig: backendConfig.map((item) => item.includes("=") ? item : moved(item))
  };
  const { sharesFolder } = stack;
  return {
    ...generatedSpec(stack, { name, path: tree.absolute(dir), runner: "terragrunt" }),
    dir,
    settings,
    sharesFolder
  };
}
async function generateStack(spec, terragrunt) {
  forgetUnits(new FileTree(spec.root), spec.dir);
  const env = { TG_NON_INTERACTIVE: "true", TG_NO_COLOR: "true", ...spec.settings.env };
  await runGenerator(spec, terragrunt, ["stack", "generate"], env);
  const tree = await ParsedTree.open(spec.root);
  const units = unitsOf(tree, spec.dir, await surroundingsOf({ ...process.env, ...spec.settings.env }));
  return units.map((dir) => unitSpec(spec, tree, dir)).sort((a, b) => byText(a.name, b.name));
}

// src/engine/generators/tfengine.ts
import { copyFileSync as copyFileSync2, writeFileSync as writeFileSync7 } from "node:fs";
import { delimiter as delimiter2, join as join27, resolve as resolve15 } from "node:path";
function folderWithTerraform(engine) {
  const folder = scratchFolder("tfengine-path");
  const script = `#!/bin/sh
exec ${quote(engine.path)} "$@"
`;
  if (process.platform === "win32") copyFileSync2(engine.path, join27(folder, "terraform.exe"));
  else writeFileSync7(join27(folder, "terraform"), script, { mode: 493 });
  return folder;
}
function adviceFor(output) {
  const constraint = /binary version \S+ incompatible with template version constraint (.+?) in /i.exec(output)?.[1];
  if (constraint) {
    return ` Its config or a recipe needs tfengine ${code(constraint)}: change ${code("tfengine-version")} to fit.`;
  }
  if (!output.includes("git://github.com")) return "";
  return ` GitHub no longer serves ${code("git://")}: drop that prefix from the recipe's path, or first run ${code("git config --global url.https://github.com/.insteadOf git://github.com/")}.`;
}
async function writeRoots(spec, tfengine, engine) {
  const file = spec.config;
  const config2 = resolve15(spec.root, file);
  if (!isFile(config2)) throw badInput(`${code("tfengine-config")} names ${code(file)}, which is not a file.`);
  const [folder, bin] = [scratchFolder("tfengine"), folderWithTerraform(engine)];
  const PATH2 = [bin, spec.settings.env.PATH ?? process.env.PATH].filter(Boolean).join(delimiter2);
  const env = { CHECKPOINT_DISABLE: "1", ...spec.settings.env, PATH: PATH2 };
  const args = [`--config_path=${config2}`, `--output_path=${folder}`];
  await runGenerator(spec, tfengine, args, env, adviceFor).finally(() => remove(bin));
  return folder;
}
async function generate(spec, tfengine, engine) {
  const output = await writeRoots(spec, tfengine, engine);
  const { roots } = discover(await ParsedTree.open(output));
  if (roots.length === 0) {
    const advice = `Check that the config has a ${code("template")} block that writes ${code(".tf")} files.`;
    throw new Failure("plan-failed", `tfengine ${tfengine.version} generated no root module. ${advice}`, {
      file: spec.config
    });
  }
  return roots.map((root) => {
    const name = root === "." ? spec.name : `${spec.name}/${root}`;
    return generatedSpec(spec, { name, path: join27(output, root), runner: "engine" });
  }).sort((a, b) => byText(a.name, b.name));
}

// src/engine/generators/generators.ts
var GENERATORS = {
  tfengine: {
    inputs: templatesOf,
    inTree: false,
    mayReadOthers: namesRemoteState,
    generate: async (spec, program, engine) => generate(spec, program, await engine())
  },
  terragrunt: { inputs: stackInputs, inTree: true, mayReadOthers: () => true, generate: generateStack }
};

// src/pipeline/scope/generation.ts
async function rootsOf({ toolbox, progress, assertMayRunCode }, spec) {
  assertMayRunCode?.();
  const program = await toolbox.tool(spec.generator, spec);
  const engine = async () => (await toolbox.toolchain(spec)).engine;
  return progress.of(`Generating ${spec.name}`, () => GENERATORS[spec.generator].generate(spec, program, engine));
}
async function generateAll(run2, specs, onError) {
  const generated = /* @__PURE__ */ new Map();
  for (const spec of specs.filter(isGenerator)) {
    try {
      generated.set(spec.name, { spec, roots: await rootsOf(run2, spec) });
    } catch (error) {
      onError(spec, error);
    }
  }
  return generated;
}
async function generateHead(run2, specs) {
  const failures = [];
  const generated = await generateAll(
    run2,
    specs,
    (spec, error) => failures.push(failedEnvironment(spec.name, error, run2.redactor))
  );
  return { generated, failures };
}
async function generateBase(run2, specs) {
  const findings = [];
  const stack = specs.filter(isGenerator).find(({ generator }) => generator === "terragrunt");
  if (stack) await initRepository(stack.root);
  const generated = await generateAll(run2, specs, ({ name }, error) => {
    const message = `${code(name)} could not be generated at the base commit, so its removed roots and upgrades were not checked: ${messageOf(error)}`;
    findings.push(notChecked(name, message));
  });
  return { generated, findings };
}
function expanded({ options }, specs, generated) {
  const selectedRoots = ({ name, entry = name }) => generated.get(name)?.roots.filter((root) => isSelected(root.name, options, [name, entry])) ?? [];
  return specs.flatMap((spec) => isGenerator(spec) ? selectedRoots(spec) : spec);
}
var withRoots = (specs, generated) => specs.flatMap((spec) => isGenerator(spec) ? generated.get(spec.name)?.roots ?? [] : spec);

// src/pipeline/scope/orphans.ts
var noComparison = () => ({
  predecessors: /* @__PURE__ */ new Map(),
  orphans: [],
  tornDown: [],
  generated: /* @__PURE__ */ new Map(),
  ungenerated: [],
  findings: []
});
async function selectedBy({ log }, tree, { options }) {
  try {
    return (await takeInventory(tree, options, log, true)).selected.filter(isEnvironment);
  } catch (error) {
    if (error instanceof Failure) return [];
    throw error;
  }
}
async function notHandedOver(run2, base, tree, orphans) {
  const taken = /* @__PURE__ */ new Set();
  for (const step3 of orphans.length > 0 ? base.workflows.added : []) {
    for (const spec of await selectedBy(run2, tree, step3)) taken.add((await stateOf(spec, tree, step3.env)).key);
  }
  return orphans.filter(({ key }) => !taken.has(key));
}
async function tornDownAmong(past, tree, orphans) {
  const found2 = await pLimit(past.run.options.concurrency).map(orphans, async (orphan) => {
    const { spec, key, to } = orphan;
    if (to !== void 0 && !spec.settings.destroy) return [];
    return (await stateOf(spec, tree)).key === key && await past.isTornDown(spec) ? orphan : [];
  });
  return found2.flat();
}
async function compareWithBase(past, head, base) {
  const { run: run2 } = past;
  if (base.kind === "bad-config") {
    if (head.specs.length > 0) await layOut(run2, base, head.specs);
    return noComparison();
  }
  const { inventory, workflows } = base;
  const atRisk = inventory.selected.filter((spec) => !head.isLeftAlone(spec));
  if (atRisk.length + head.specs.length + workflows.retired.length === 0) return noComparison();
  const tree = await layOut(run2, base, head.specs);
  const { generated, findings } = await generateBase(run2, atRisk);
  const present = { tree: new FileTree(run2.root), env: process.env, all: head.all.filter(isEnvironment) };
  const { predecessors, orphans } = await matchByState(
    {
      tree,
      env: workflows.before.env,
      touched: expanded({ ...run2, options: workflows.before.options }, atRisk, generated),
      all: withRoots(inventory.all, generated)
    },
    { ...present, touched: head.specs }
  );
  for (const step3 of workflows.retired) {
    const touched = (await selectedBy(run2, tree, step3)).filter((spec) => !head.isLeftAlone(spec));
    const gone = await matchByState({ tree, env: step3.env, touched, all: [] }, { ...present, touched: [] });
    orphans.push(...gone.orphans.filter(({ spec }) => !orphans.some((known2) => known2.spec.name === spec.name)));
  }
  const left = await notHandedOver(run2, base, present.tree, orphans);
  const tornDown = await tornDownAmong(past, tree, left);
  return {
    predecessors,
    orphans: left.filter((orphan) => !tornDown.includes(orphan)),
    tornDown,
    generated,
    ungenerated: atRisk.filter((spec) => isGenerator(spec) && !generated.has(spec.name)),
    findings
  };
}

// src/pipeline/scope/policies.ts
import { isDeepStrictEqual as isDeepStrictEqual6 } from "node:util";
var badConfigOf = (base) => [base?.newer, base].find((policy) => policy?.kind === "bad-config");
function policiesAmong(head, base, { predecessors, orphans, ungenerated }) {
  const byName = (specs = []) => new Map(specs.map((spec) => [spec.name, spec]));
  const [atHead, atBase] = [byName(head.all), byName(base?.all)];
  const orphaned = new Map(orphans.map((orphan) => [orphan.spec.name, orphan]));
  const unsure = new Set(ungenerated.map((generator) => generator.name));
  function orphanOf(name) {
    const [known2, own2] = [orphaned.get(name), atHead.get(name)];
    if (known2) return { from: known2.from, to: known2.to };
    const generator = own2 && isEnvironment(own2) ? own2.generatedBy?.name : name;
    return generator !== void 0 && unsure.has(generator) ? { from: generator, unsure: true } : void 0;
  }
  return (name) => {
    const spec = orphaned.get(name)?.spec;
    const after = (atHead.get(name) ?? spec ?? atBase.get(name))?.policy ?? policyFor(head.config, name);
    if (!base) return { before: after, after };
    if (badConfigOf(base)) return { before: {}, after, baseUnreadable: true };
    const earlier = predecessors.get(name) ?? spec ?? atBase.get(name);
    const before = earlier?.policy ?? policyFor(base.config, name);
    const orphan = orphanOf(name);
    if (base.newer?.kind !== "read") return { before, after, orphan };
    const newer = policyFor(base.newer.config, earlier?.name ?? name);
    return { before: newer, after: isDeepStrictEqual6(before, after) ? newer : after, orphan };
  };
}

// src/environments/affected/downstream.ts
function edgesOf({ name, links, linkDoubts }) {
  return [
    ...links.map(({ kind, upstream: upstream2 }) => ({ name, upstream: upstream2, how: kind === "depends-on" ? "depends on" : "reads" })),
    ...linkDoubts.flatMap(({ candidates }) => candidates.map((upstream2) => ({ name, upstream: upstream2, how: "may read" })))
  ];
}
function downstreamOf(all2, touched) {
  const dependants = groupBy(all2.flatMap(edgesOf), ({ upstream: upstream2 }) => upstream2);
  const reached = new Set(touched.keys());
  const reasons = /* @__PURE__ */ new Map();
  for (const upstream2 of reached) {
    for (const { name, how } of dependants.get(upstream2) ?? []) {
      if (!reached.has(name)) reasons.set(name, `it ${how} ${code(upstream2)}`);
      reached.add(name);
    }
  }
  return reasons;
}

// src/environments/affected/touched.ts
import { isAbsolute as isAbsolute6, posix as posix28, sep as sep3 } from "node:path";
import { isDeepStrictEqual as isDeepStrictEqual7 } from "node:util";

// src/environments/affected/changes.ts
var import_picomatch2 = __toESM(require_picomatch(), 1);
import { readlinkSync } from "node:fs";
import { posix as posix25 } from "node:path";
var Changes = class _Changes {
  paths;
  #set;
  #versionFiles;
  #watched = /* @__PURE__ */ new Map();
  constructor(paths2) {
    this.#set = new Set(paths2);
    this.paths = [...this.#set].sort(byText);
    this.#versionFiles = new Map(this.paths.flatMap((path) => foldersPinnedBy(path).map((dir) => [dir, path])));
  }
  /** A link whose target changed counts as changed itself, and so does all that is reached through it. */
  static through(tree, changed) {
    const targetOf = (link2) => locate(posix25.dirname(link2), readlinkSync(tree.absolute(link2)));
    const links = tree.links(".").map((link2) => ({ link: link2, target: targetOf(link2) }));
    let changes = new _Changes(changed.filter((path) => !CACHED_FILE.test(path)));
    for (; ; ) {
      const before = changes;
      const reached = links.filter(({ link: link2, target }) => target && !before.#set.has(link2) && before.at(target));
      if (reached.length === 0) return changes;
      changes = new _Changes([...before.paths, ...reached.map(({ link: link2 }) => link2)]);
    }
  }
  /** A submodule or a link changes as a whole, so the folders above a path count too. */
  replaced = (path) => ancestry(path).find((one) => this.#set.has(one));
  at = (path) => this.replaced(path) ?? this.#first(path === "." ? "" : `${path}/`);
  /** A relative path starts in `dir`, where the engine runs. */
  read({ path, open, onlyFile }, dir) {
    const target = path === "" || path.startsWith("~") ? void 0 : locate(dir, path);
    if (target === void 0) return void 0;
    if (onlyFile) return this.replaced(target);
    const partName = open && !/(^|\/)\.{0,2}$/.test(path) && target !== ".";
    return this.at(target) ?? (partName ? this.#first(target) : void 0);
  }
  versionFile = (dir) => ancestry(dir).flatMap((folder) => this.#versionFiles.get(folder) ?? [])[0];
  watched(patterns) {
    return cached(this.#watched, patterns.join("\0"), () => {
      const matcher = (globs) => {
        const matches = (0, import_picomatch2.default)(globs, { dot: true });
        return (path) => globs.includes(".") || ancestry(path).some((one) => matches(one));
      };
      const excluded2 = matcher(patterns.filter(isExclusion).map((pattern2) => pattern2.slice(1)));
      for (const pattern2 of patterns.filter((one) => !isExclusion(one))) {
        const { base } = import_picomatch2.default.scan(pattern2);
        const matches = matcher([pattern2]);
        const candidates = this.#starting(base === "." ? "" : base);
        const found2 = this.replaced(base || ".") ?? candidates.find((path) => matches(path) && !excluded2(path));
        if (found2) return found2;
      }
      return void 0;
    });
  }
  #starting = (prefix) => this.paths.slice(this.#indexOf(prefix), this.#indexOf(`${prefix}\uFFFF`));
  #first(prefix) {
    const path = this.paths[this.#indexOf(prefix)];
    return path?.startsWith(prefix) ? path : void 0;
  }
  #indexOf(text3) {
    let [low, high] = [0, this.paths.length];
    while (low < high) {
      const middle = low + high >> 1;
      if ((this.paths[middle] ?? "") < text3) low = middle + 1;
      else high = middle;
    }
    return low;
  }
};

// src/environments/affected/impact.ts
import { posix as posix27 } from "node:path";

// src/source/data-files.ts
import { posix as posix26 } from "node:path";
var DATA = /\.(tfvars|ya?ml|json)$/;
var CALLS_READER = /[$%]\{[^]*\b(template)?file\w*\s*\(/;
var DataFiles = class {
  constructor(tree) {
    this.tree = tree;
  }
  tree;
  #found = /* @__PURE__ */ new Map();
  /** The result holds the reads and all that their files lead to, for an engine that runs in `dir`. */
  follow(reads, dir) {
    const all2 = new Set(reads);
    for (const read of all2) {
      for (const file of this.#filesOf(read, dir)) {
        const key = `${read.isTemplate ? "template" : "data"} ${file}`;
        for (const inner of cached(this.#found, key, () => this.#readsIn(file, read.isTemplate))) all2.add(inner);
      }
    }
    return [...all2];
  }
  #filesOf({ path, open, isTemplate }, dir) {
    const target = path === "" ? void 0 : locate(dir, path);
    if (target === void 0) return [];
    if (!open) return isTemplate || DATA.test(target) ? [target] : [];
    const folder = this.tree.isFolder(target) ? target : posix26.dirname(target);
    return this.tree.folders(folder).filter((one) => one === folder || !this.tree.hasCode(one)).flatMap((one) => this.tree.fileNames(one).map((name) => posix26.join(one, name))).filter((file) => folder === target || file.startsWith(target)).filter((file) => !SOURCE.test(posix26.basename(file)) && (isTemplate ?? DATA.test(file)));
  }
  #readsIn(file, isTemplate = false) {
    const text3 = this.tree.text(file) ?? "";
    if (!isTemplate) {
      const paths2 = pathsUpIn(text3).flatMap((path) => [path, `${rooted(posix26.dirname(file))}/${path}`]);
      return paths2.map((path) => ({ path, open: false, file, line: 1 }));
    }
    if (!CALLS_READER.test(text3)) return [];
    const parsed = this.tree.parse({ path: `${file}.template`, text: `x = <<PLANGATE_END
${text3}
PLANGATE_END
` });
    if (parsed.errorLine) return [{ path: "", open: true, file, line: 1 }];
    return readsIn(parsed, NO_SCOPE).map((read) => ({ ...read, file, line: Math.max(1, read.line - 1) }));
  }
};

// src/environments/affected/impact.ts
var because = (path) => path && `${code(path)} changed`;
var Impact = class {
  constructor(tree, changes, owned) {
    this.tree = tree;
    this.changes = changes;
    this.owned = owned;
    this.#data = new DataFiles(tree);
  }
  tree;
  changes;
  owned;
  #modules = /* @__PURE__ */ new Map();
  #data;
  #units = /* @__PURE__ */ new Map();
  /** The code in `dir` may run in any of the `folders`, so its relative paths are tried from each. */
  ofRoot(dir, folders = [dir]) {
    const { reason, reads } = this.#module(dir);
    return reason ?? folders.map((folder) => this.ofReads(reads, folder)).find(Boolean);
  }
  ofUnit(dir) {
    return cached(this.#units, dir, () => {
      const unit = readUnit(this.tree, dir);
      const inputs = inputsOf(this.tree, dir);
      const folders = [dir, ...unit.sources];
      const reason = folders.map((folder) => this.ofRoot(folder, folders)).find(Boolean) ?? this.ofReads(inputs.reads, dir) ?? this.#doubt([...inputs.doubts, ...unit.doubts]);
      return { reason, upstream: [...unit.dependencies.map((one) => one.dir), ...inputs.upstream] };
    });
  }
  /** The `others` are the configs of other environments, which often lie in the same folder. */
  ofGenerator(config2, others2, inputs) {
    const dir = posix27.dirname(config2);
    const inFolder2 = this.owned.get(dir)?.find((path) => !others2.has(path));
    return because(this.changes.at(config2) ?? inFolder2) ?? this.#ofReads(inputs(), dir);
  }
  #module(dir) {
    const known2 = this.#modules.get(dir);
    if (known2) return known2;
    this.#modules.set(dir, { reads: [] });
    const verdict = this.#judge(dir);
    this.#modules.set(dir, verdict);
    return verdict;
  }
  #judge(dir) {
    const { tree, changes } = this;
    const own2 = this.owned.get(dir)?.[0] ?? (tree.hasCode(dir) ? changes.replaced(dir) : changes.at(dir));
    if (own2) return { reason: because(own2), reads: [] };
    const real = tree.real(dir) ?? dir;
    if (real !== dir) return this.#module(real);
    const calls = callsOf(tree, dir);
    const { reads, doubts } = readsOf(tree, dir);
    const called = calls.folders.map((folder) => this.#module(folder));
    return {
      reason: called.find(({ reason }) => reason)?.reason ?? this.#doubt([...calls.doubts, ...doubts]),
      reads: unique([...reads, ...called.flatMap((verdict) => verdict.reads)])
    };
  }
  /** A file that is read can name others, so those count too. */
  ofReads(reads, dir) {
    const real = this.tree.real(dir) ?? dir;
    return this.#ofReads(this.#data.follow(reads, real), real);
  }
  #ofReads(reads, dir) {
    const anywhere = reads.filter(({ path, open }) => open && path === "");
    const changed = reads.map((read) => this.changes.read(read, dir)).find(Boolean);
    return because(changed) ?? this.#doubt(anywhere.map((read) => computed("a path", read)));
  }
  #doubt = ([doubt]) => this.changes.paths.length > 0 ? doubt : void 0;
};

// src/environments/affected/touched.ts
var PROSE = /^(docs?|\.github|\.gitlab|\.circleci|\.vscode|\.devcontainer)\/|\/.*\.(md|mdx|rst|adoc)$/i;
function ownersOf(changes, head, base) {
  const dirs = new Set([...head.all, ...base.all].map(({ dir }) => dir));
  const holdsRoots = /* @__PURE__ */ new Set([".", ...[...dirs].flatMap((dir) => ancestry(dir).slice(1))]);
  const isOwner = (dir) => dirs.has(dir) || head.tree.hasCode(dir) || base.tree.hasCode(dir);
  function ownerOf2(path) {
    const owner = ancestry(posix28.dirname(path)).find(isOwner) ?? "";
    const inside2 = owner === "." ? path : path.slice(owner.length + 1);
    return holdsRoots.has(owner) && PROSE.test(inside2) ? "" : owner;
  }
  const files = changes.paths.filter((path) => path !== head.config?.file && path !== base.config?.file);
  return groupBy(files, ownerOf2);
}
function toolsOf(spec) {
  const [{ tools }, companion] = [spec.settings, companionOf(spec)];
  const engines = tools.map(({ engine, versions }) => engine ? [engine] : ENGINES.filter((name) => versions[name])).find(({ length }) => length === 1);
  const names2 = [...engines ?? ENGINES, ...companion ? [companion] : []];
  return names2.map((name) => [name, tools.find(({ versions }) => versions[name])?.versions[name]]);
}
function entryOf(spec) {
  const { dir, settings, policy, upgrade, dependsOn, watch } = spec;
  const values = settings.variables.flatMap((level) => "values" in level ? Object.entries(level.values) : []);
  const merged = { ...settings, tools: toolsOf(spec), variables: new Map(values) };
  return { dir, config: configOf(spec), merged, policy, upgrade, dependsOn: new Set(dependsOn), watch: new Set(watch) };
}
function settingReads({ settings, path: folder, dir }, tree) {
  const implied = argumentsFrom({ ...process.env, ...settings.env }, "init");
  const backend = [...settings.backendConfig, ...valuesOfFlag([...implied, ...settings.initArgs], "backend-config")];
  const sources = variableSources(settings, tree.fileNames(dir));
  const values = sources.flatMap(
    (one) => one.kind === "value" ? one.value : one.kind === "text" ? one.source.text : []
  );
  const inCheckout = (text3) => text3.split(/["'\s]/).filter((word) => word.startsWith(tree.root + sep3));
  const paths2 = [
    ...variableFiles(sources),
    ...backend.filter((one) => !one.includes("=")),
    ...values.flatMap((text3) => [...pathsUpIn(text3), ...inCheckout(text3)])
  ];
  return paths2.map((path) => ({
    path: isAbsolute6(path) ? relativeTo(folder, path) : path,
    open: false,
    file: dir,
    line: 1
  }));
}
function settingsReason(spec, before, impact) {
  if (!before) return "it is new";
  if (!isDeepStrictEqual7(entryOf(spec), entryOf(before))) return "its settings changed";
  const { tree, changes } = impact;
  const reads = settingReads(spec, tree);
  const asNamed = reads.map((read) => changes.read(read, spec.dir)).find(Boolean);
  const manifest = spec.upgrade.brokerpak && changes.at(spec.upgrade.brokerpak);
  return because(asNamed ?? manifest ?? changes.versionFile(spec.dir) ?? changes.watched(spec.watch)) ?? impact.ofReads(reads, spec.dir);
}
async function touchedBy(head, base, changed, generators) {
  if (!base) return new Map(head.all.map(({ name }) => [name, "there is no base to compare with"]));
  const tree = await head.tree.parsed();
  const changes = Changes.through(tree, changed);
  const impact = new Impact(tree, changes, ownersOf(changes, head, base));
  const before = new Map(base.all.map((spec) => [spec.name, spec]));
  const listed = new Set(head.all.map(({ dir }) => dir));
  const configs = new Set([...head.all, ...base.all].map(configOf));
  function unitReason(dir) {
    const reached = /* @__PURE__ */ new Set([dir]);
    for (const folder of reached) {
      const { reason, upstream: upstream2 } = impact.ofUnit(folder);
      if (reason) return folder === dir ? reason : `it depends on ${code(folder)}`;
      for (const next of upstream2) if (!listed.has(next)) reached.add(next);
    }
    return void 0;
  }
  const reasons = /* @__PURE__ */ new Map();
  function reasonFor(spec) {
    return cached(reasons, spec, () => {
      if (isEnvironment(spec) && spec.generatedBy) {
        return reasonFor(spec.generatedBy) ?? (liesOutside(spec) ? void 0 : unitReason(spec.dir));
      }
      const ofSettings = settingsReason(spec, before.get(spec.name), impact);
      if (ofSettings) return ofSettings;
      if (isEnvironment(spec)) return spec.runner === "terragrunt" ? unitReason(spec.dir) : impact.ofRoot(spec.dir);
      return impact.ofGenerator(spec.config, configs, () => generators[spec.generator].inputs(tree, spec.config));
    });
  }
  const touched = /* @__PURE__ */ new Map();
  for (const spec of head.all) {
    const reason = reasonFor(spec);
    if (reason) touched.set(spec.name, reason);
  }
  return touched;
}

// src/environments/links/remote-states.ts
import { resolve as resolve16 } from "node:path";

// src/source/remote-states.ts
var TYPE = "terraform_remote_state";
var RELEVANT2 = /terraform_remote_state|\bmodule\b/;
var MOST_INSTANCES = 2e3;
var UNTOLD = unknown("remote state");
function instancesOf(block2, scope, most) {
  const instance = (name, fields, key) => ({
    key,
    scope: { ...scope, variables: new Map(scope.variables).set(name, () => fields) }
  });
  const [count4, forEach] = [attributeOf(block2, "count", scope), attributeOf(block2, "for_each", scope)];
  if (count4 !== void 0) {
    const length = count4 instanceof Unknown ? NaN : Number(print(count4));
    if (!(length <= most)) return [instance("count", fieldsOf({ index: UNTOLD }))];
    return Array.from({ length }, (_, index) => instance("count", fieldsOf({ index }), index));
  }
  if (forEach === void 0) return [{ scope }];
  const isSet = Array.isArray(forEach) && forEach.every((item) => typeof item === "string");
  const items2 = isSet ? fieldsOf(Object.fromEntries(forEach.map((item) => [item, item]))) : forEach;
  if (!(items2 instanceof Map) || items2.size > most || [...items2.keys()].some((key) => UNKNOWN_TEXT.test(key))) {
    return [instance("each", fieldsOf({ key: UNTOLD, value: UNTOLD }))];
  }
  return [...items2].map(([key, value]) => instance("each", fieldsOf({ key }).set("value", value), key));
}
function statesOf(block2, scope, reading, most) {
  const { file, line: line2, labels: labels2 } = block2;
  return instancesOf(block2, scope, most).map(({ key, scope: inner }) => {
    const fields = bodyFields(block2, inner);
    return {
      ref: { ...reading, name: labels2[1] ?? "", key, file, line: line2 },
      backend: fieldOf(fields, "backend") ?? UNTOLD,
      config: fieldOf(fields, "config") ?? fieldsOf({}),
      workspace: fieldOf(fields, "workspace") ?? fieldOf(fields, "environment") ?? "default"
    };
  });
}
var isRemoteState = ({ type, labels: labels2 }) => type === "data" && labels2[0] === TYPE;
var untold = (ref) => ({
  ref: { ...ref, name: "", outputs: "all" },
  backend: UNTOLD,
  config: UNTOLD,
  workspace: UNTOLD
});
var RemoteStates = class {
  constructor(tree) {
    this.tree = tree;
  }
  tree;
  #mentions = /* @__PURE__ */ new Map();
  #modules = /* @__PURE__ */ new Map();
  /** This looks at a module and all that it calls, and parses next to nothing, since most have no remote state. */
  mayHave(dir) {
    const known2 = this.#mentions.get(dir);
    if (known2 !== void 0) return known2;
    this.#mentions.set(dir, false);
    const found2 = this.tree.sources(dir).some(({ text: text3 }) => text3.includes(TYPE)) || callsOf(this.tree, this.tree.real(dir) ?? dir).folders.some((folder) => this.mayHave(folder));
    this.#mentions.set(dir, found2);
    return found2;
  }
  /** `root` is the scope of the root module in `dir`, with its `var` and `terraform`. */
  of(dir, root) {
    const found2 = [];
    const pending = [{ dir: this.tree.real(dir) ?? dir, scope: root, path: [] }];
    const room = () => MOST_INSTANCES - pending.length - found2.length;
    for (const { dir: folder, scope, path } of pending) {
      const { states, calls, unreadable } = cached(this.#modules, folder, () => readModule(this.tree, folder));
      const module = printModules(path);
      found2.push(...unreadable.map((place) => untold({ module, ...place })));
      for (const { block: block2, outputs: outputs2 } of states) found2.push(...statesOf(block2, scope, { module, outputs: outputs2 }, room()));
      for (const [name, call2] of calls) {
        const { folders } = sourceFolders(attributeOf(call2, "source", scope), folder);
        for (const called of folders.map((one) => this.tree.real(one) ?? one).filter((one) => this.mayHave(one))) {
          if (room() <= 0) return [...found2, untold({ module, file: call2.file, line: call2.line })];
          for (const { key, scope: inner } of instancesOf(call2, scope, room())) {
            const step3 = { name, key: key === void 0 ? "" : `[${JSON.stringify(key)}]` };
            pending.push({ dir: called, scope: this.#scopeOf(called, call2, inner), path: [...path, step3] });
          }
        }
      }
    }
    return found2;
  }
  #scopeOf(dir, call2, caller) {
    const scope = moduleScope(this.tree, dir);
    const variables = deferred(() => {
      const fields = variableDefaults(this.tree, dir);
      for (const [name, argument] of bodyFields(call2, caller)) fields.set(name, () => argument() ?? UNTOLD);
      return fields;
    });
    const path = new Map(caller.variables.get("path")?.()).set("module", () => rooted(dir));
    scope.variables.set("var", variables).set("path", () => path);
    scope.variables.set("terraform", caller.variables.get("terraform") ?? (() => UNTOLD));
    scope.functions = caller.functions;
    return scope;
  }
};
function readModule(tree, dir) {
  const files = tree.sourcesWith(dir, RELEVANT2);
  const { blocks, calls } = mergeFiles(files);
  const data = [...blocks, ...blocks.filter(({ type }) => type === "check").flatMap((check) => blocksOf(check, "data"))];
  const broken = files.filter(({ text: text3, errorLine }) => errorLine && text3.includes(TYPE));
  const states = data.filter(isRemoteState).map((block2) => ({
    block: block2,
    outputs: broken.length > 0 ? "all" : outputsRead(files, ["data", ...block2.labels])
  }));
  return { states, calls, unreadable: broken.map(({ path, errorLine = 1 }) => ({ file: path, line: errorLine })) };
}
function generatingBlocks(tree, dir, surroundings) {
  return mergedFiles(openUnit(tree, dir, surroundings).own).flatMap(
    (file) => blocksOf(file.parsed, "generate").filter((block2) => attributeOf(block2, "disable", file.scope) !== true).map((block2) => ({ block: block2, text: generatedText(tree, file, block2) })).filter(({ text: text3 }) => text3.includes(TYPE))
  );
}
function generatedStates(tree, dir, scope, surroundings) {
  return generatingBlocks(tree, dir, surroundings).flatMap(({ block: { file, line: line2 }, text: text3 }) => {
    const { blocks, errorLine } = tree.parse({ path: "generated.tf", text: text3 });
    if (errorLine) return [untold({ module: "", file, line: line2 })];
    return blocks.filter(isRemoteState).flatMap((block2) => statesOf({ ...block2, file, line: line2 }, scope, { module: "", outputs: "all" }, MOST_INSTANCES)).map((state) => ({ ...state, isGenerated: true }));
  });
}

// src/source/terragrunt/scope.ts
function extraArguments(files) {
  const args = files.flatMap(
    ({ parsed, scope }) => blocksOf(parsed, "terraform").flatMap((block2) => blocksOf(block2, "extra_arguments")).flatMap((block2) => {
      const listed = (name) => [attributeOf(block2, name, scope) ?? []].flat();
      const asFlag = (file) => typeof file === "string" ? `-var-file=${file}` : file;
      return [...listed("arguments"), ...["required_var_files", "optional_var_files"].flatMap(listed).map(asFlag)];
    })
  );
  return args.every((arg) => typeof arg === "string") ? args : void 0;
}
function unitScope(tree, dir, module, settings, surroundings) {
  function variables() {
    const files = mergedFiles(openUnit(tree, dir, surroundings).own).toReversed();
    const inputs = files.flatMap(({ parsed, scope: scope2 }) => [attributeOf(parsed, "inputs", scope2) ?? /* @__PURE__ */ new Map()]);
    const extra = extraArguments(files);
    if (!extra || !inputs.every((one) => one instanceof Map)) return unknown("inputs");
    const inModule2 = automaticFiles(tree.fileNames(module)).map((name) => `${ROOT}/${module}/${name}`);
    const given2 = { ...settings, planArgs: [...extra, ...settings.planArgs] };
    const sources = [
      ...inModule2.map((path) => ({ origin: "automatic", kind: "file", path })),
      ...variableSources(given2, tree.fileNames(dir), surroundings.env)
    ];
    return new Map([
      ...variableDefaults(tree, module),
      ...inputs.flatMap((one) => [...one]),
      ...valuesOf(tree, dir, sources)
    ]);
  }
  const scope = rootScope(tree, module, settings, surroundings);
  scope.variables.set("var", deferred(variables));
  return scope;
}

// src/environments/links/patterns.ts
var UNTOLD_TYPES = ["computed", "generated"];
function patternOf(place) {
  const location = stateLocation(place);
  const [type = ""] = location;
  if (UNTOLD_TYPES.includes(type) || UNKNOWN_TEXT.test(type)) return { parts: /* @__PURE__ */ new Map(), isExact: false };
  if (place.settings.has("expression")) return { type, parts: /* @__PURE__ */ new Map(), isExact: false };
  const parts = Object.entries(ownParts(place)).map(([name, text3]) => {
    const pieces = text3.split(UNKNOWN_TEXT);
    return [name, type === "local" && pieces.length > 1 ? ["", pieces.at(-1) ?? ""] : pieces];
  });
  const isExact = !lacksLocator(place) && !location.some((part) => UNKNOWN_TEXT.test(part));
  return { type, parts: new Map(parts), isExact };
}
function mayBeEqual(a, b) {
  const [startA = "", startB = "", endA = "", endB = ""] = [a[0], b[0], a.at(-1), b.at(-1)];
  if (a.length === 1) return matchesPieces(b, startA);
  if (b.length === 1) return matchesPieces(a, startB);
  return (startA.startsWith(startB) || startB.startsWith(startA)) && (endA.endsWith(endB) || endB.endsWith(endA));
}
function mayBeSame(a, b) {
  if (a.type === void 0 || b.type === void 0) return true;
  if (a.type !== b.type) return false;
  for (const [name, pieces] of a.parts) {
    const other = b.parts.get(name);
    if (other && !mayBeEqual(pieces, other)) return false;
  }
  return true;
}

// src/environments/links/remote-states.ts
async function codeOf(spec, shared) {
  if (spec.generatedBy && liesOutside(spec)) {
    const dir2 = spec.name.slice(spec.generatedBy.name.length + 1) || ".";
    const tree = await new FileTree(spec.path.slice(0, dir2 === "." ? void 0 : -dir2.length - 1)).parsed();
    return { states: new RemoteStates(tree), dir: dir2, modules: [dir2] };
  }
  const { dir } = spec;
  return {
    states: shared,
    dir,
    modules: [dir, ...spec.runner === "terragrunt" ? readUnit(shared.tree, dir).sources : []]
  };
}
async function hasRemoteState(spec, shared) {
  const { states, modules } = await codeOf(spec, shared);
  if (modules.some((module) => states.mayHave(module))) return true;
  return spec.runner === "terragrunt" && generatingBlocks(states.tree, spec.dir).length > 0;
}
var surroundingsFor = ({ settings }) => surroundingsOf({ ...process.env, ...settings.env });
async function remoteStatesOf(spec, own2, shared) {
  const { states, dir, modules } = await codeOf(spec, shared);
  const surroundings = await surroundingsFor(spec);
  const isUnit = spec.runner === "terragrunt";
  const varFiles = spec.settings.varFiles.map((file) => resolve16(spec.root, spec.dir, file));
  const settings = liesOutside(spec) ? { ...spec.settings, varFiles } : spec.settings;
  function scopeOf(module) {
    const scope = isUnit ? unitScope(states.tree, dir, module, settings, surroundings) : rootScope(states.tree, dir, settings, surroundings);
    scope.variables.set("terraform", () => fieldsOf({ workspace: own2.workspace || "default" }));
    return scope;
  }
  return [
    ...unique(modules).flatMap((module) => states.mayHave(module) ? states.of(module, scopeOf(module)) : []),
    ...isUnit ? generatedStates(states.tree, dir, scopeOf(modules.at(-1) ?? dir), surroundings) : []
  ];
}
function placesOf({ backend, config: config2, workspace }, reader) {
  const settings = config2 instanceof Map ? config2 : fieldsOf({ expression: config2 });
  const workspaces = workspace instanceof Unknown ? [workspace.text, "default"] : [print(workspace)];
  return workspaces.map((one) => ({ ...reader, type: print(backend), settings, workspace: one }));
}
async function remoteStateLinks(specs, tree) {
  const found2 = /* @__PURE__ */ new Map();
  if (specs.length < 2) return found2;
  const shared = new RemoteStates(await tree.parsed());
  const readers = /* @__PURE__ */ new Set();
  for (const spec of specs) if (await hasRemoteState(spec, shared)) readers.add(spec);
  if (readers.size === 0) return found2;
  const owners = [];
  for (const spec of specs) {
    const place = await placeOf(spec, tree, await surroundingsFor(spec));
    owners.push({ spec, place, pattern: patternOf(place) });
  }
  const keyOf = (place) => JSON.stringify(stateLocation(place));
  const byLocation = groupBy(
    owners.filter(({ pattern: pattern2 }) => pattern2.isExact),
    ({ place }) => keyOf(place)
  );
  for (const { spec, place: own2 } of owners.filter(({ spec: spec2 }) => readers.has(spec2))) {
    const { links, doubts } = { links: [], doubts: [] };
    const others2 = (some) => some.flatMap((owner) => owner.spec === spec ? [] : owner.spec.name);
    for (const state of await remoteStatesOf(spec, own2, shared)) {
      const places = placesOf(state, own2);
      const patterns = places.map(patternOf);
      const isExact = patterns.every((pattern2) => pattern2.isExact);
      const exact = isExact ? places.flatMap((place) => byLocation.get(keyOf(place)) ?? []) : [];
      if (exact.length > 0 && !state.isGenerated) {
        links.push(...others2(exact).map((upstream2) => ({ kind: "remote-state", upstream: upstream2, ...state.ref })));
        continue;
      }
      const fits = (owner) => patterns.some((one) => mayBeSame(one, owner.pattern));
      const candidates = others2(exact.length > 0 ? exact : owners.filter(fits));
      if (candidates.length > 0) doubts.push({ ...state.ref, candidates });
    }
    found2.set(spec.name, { links, doubts });
  }
  return found2;
}

// src/environments/links/units.ts
async function unitLinks(specs, tree) {
  const units = specs.filter(({ runner }) => runner === "terragrunt");
  const byFolder = groupBy(units, ({ dir }) => dir);
  if (byFolder.size < 2) return /* @__PURE__ */ new Map();
  const parsed = await tree.parsed();
  const namesIn = (dir) => byFolder.get(dir)?.map(({ name }) => name) ?? [];
  function nearestListed(dir) {
    const reached = /* @__PURE__ */ new Set([dir]);
    for (const folder of reached) {
      if (!byFolder.has(folder)) readUnit(parsed, folder).dependencies.forEach((next) => reached.add(next.dir));
    }
    return [...reached].flatMap(namesIn);
  }
  const before = (dir) => nearestListed(dir).map((upstream2) => ({ kind: "depends-on", upstream: upstream2 }));
  async function linksOf(spec) {
    const surroundings = await surroundingsOf({ ...process.env, ...spec.settings.env });
    const { dependencies, untold: untold2 } = dependenciesHere(parsed, spec.dir, surroundings);
    const declared = dependencies.flatMap(
      ({ dir, label, outputs: outputs2 }) => label !== void 0 && byFolder.has(dir) ? namesIn(dir).map((upstream2) => ({ kind: "dependency", upstream: upstream2, label, outputs: outputs2 })) : before(dir)
    );
    const indirect = inputsOf(parsed, spec.dir).upstream.flatMap(before);
    const doubts = untold2.flatMap(({ block: { labels: labels2, file, line: line2 }, prefixes }) => {
      const fitting = units.filter(
        ({ dir }) => dir !== spec.dir && prefixes.some((start) => `${dir}/`.startsWith(start))
      );
      const candidates = fitting.map(({ name }) => name);
      return candidates.length > 0 ? [{ module: "", name: labels2.join(), file, line: line2, outputs: "all", candidates }] : [];
    });
    const isOther = ({ upstream: upstream2 }) => !namesIn(spec.dir).includes(upstream2);
    return { declared: declared.filter(isOther), indirect: indirect.filter(isOther), doubts };
  }
  return new Map(await Promise.all(units.map(async (spec) => [spec.name, await linksOf(spec)])));
}

// src/environments/links/links.ts
function configLinks(specs) {
  const generated = groupBy(specs.filter(isEnvironment), ({ generatedBy }) => generatedBy?.name);
  return ({ dependsOn }) => dependsOn.flatMap((name) => generated.get(name)?.map((root) => root.name) ?? name).map((upstream2) => ({ kind: "depends-on", upstream: upstream2 }));
}
function orderOf(specs, tree) {
  const byName = new Map(specs.map((spec) => [spec.name, spec]));
  const { order: order2, cycle } = dependencyOrder(
    specs,
    ({ dependsOn }) => dependsOn.flatMap((name) => byName.get(name) ?? [])
  );
  if (!cycle) return order2;
  throw badInput(cycleMessage(cycle), { file: cycle.map(({ dir }) => tree.unitFile(dir)).find(Boolean) });
}
function orderReaders(specs) {
  const dependants = new Map(specs.map(({ name }) => [name, []]));
  for (const { name, dependsOn } of specs) for (const upstream2 of dependsOn) dependants.get(upstream2)?.push(name);
  function putAfter(spec, upstreams) {
    const later = new Set(upstreams.length > 0 ? [spec.name] : []);
    for (const name of later) dependants.get(name)?.forEach((next) => later.add(next));
    const earlier = upstreams.filter((name) => !later.has(name));
    for (const name of earlier) dependants.get(name)?.push(spec.name);
    spec.dependsOn = unique([...spec.dependsOn, ...earlier]);
    return later;
  }
  for (const spec of specs) {
    const later = putAfter(spec, unique(spec.links.map(({ upstream: upstream2 }) => upstream2)));
    spec.links = spec.links.map((link2) => later.has(link2.upstream) ? { ...link2, cyclic: true } : link2);
  }
  const inDoubt = new Set(specs.flatMap(({ name, linkDoubts }) => linkDoubts.length > 0 ? name : []));
  const likely = (names2) => names2.filter((name) => names2.length === 1 || !inDoubt.has(name));
  for (const spec of specs) putAfter(spec, unique(spec.linkDoubts.flatMap(({ candidates }) => likely(candidates))));
}
async function linkEnvironments(specs, tree) {
  const environments = specs.filter(isEnvironment);
  const [ofConfig, ofUnits] = [configLinks(specs), await unitLinks(environments, tree)];
  const ofStates = await remoteStateLinks(environments, tree);
  for (const spec of specs) {
    const unit = ofUnits.get(spec.name);
    const declared = [...ofConfig(spec), ...unit?.declared ?? []];
    const { links = [], doubts = [] } = ofStates.get(spec.name) ?? {};
    spec.dependsOn = unique(declared.map(({ upstream: upstream2 }) => upstream2));
    spec.links = [...declared, ...unit?.indirect ?? [], ...links];
    spec.linkDoubts = [...unit?.doubts ?? [], ...doubts];
  }
  const declaredOrder = orderOf(specs, tree);
  orderReaders(declaredOrder);
  return orderOf(declaredOrder, tree);
}

// src/pipeline/scope/selection.ts
function narrows({ options, log }, base) {
  if (!options.changedOnly || base?.kind !== "read" || !base.narrows) return false;
  const { edited } = base.workflows;
  if (edited) log.info(`${code(edited)} changed, which can affect every environment.`);
  return !edited;
}
async function mayReadOthers(specs, tree) {
  const states = new RemoteStates(await tree.parsed());
  for (const spec of specs) {
    if (isGenerator(spec)) {
      if (GENERATORS[spec.generator].mayReadOthers(states.tree, spec.config)) return true;
    } else if (spec.runner === "terragrunt" || await hasRemoteState(spec, states)) return true;
  }
  return false;
}
async function generatorsToRun({ tree, all: all2, selected }, touched, plansAll) {
  const wanted = [];
  const chosen = new Set(selected);
  for (const spec of all2.filter(isGenerator)) {
    const mayBeAffected = touched.has(spec.name) || GENERATORS[spec.generator].inTree || touched.size > 0 && (spec.dependsOn.length > 0 || await mayReadOthers([spec], tree));
    const runs = chosen.has(spec) ? plansAll || mayBeAffected : mayBeAffected && await mayReadOthers(selected, tree);
    if (runs) wanted.push(spec);
  }
  return wanted;
}
function checkNames2(specs) {
  for (const [name, [first2, second]] of groupBy(specs, (spec) => spec.name)) {
    if (!second) continue;
    const places = `${code(first2.dir)} and for ${code(second.dir)}`;
    throw badInput(
      `The name ${code(name)} is a duplicate: it stands for ${places}. Give one of them another name or path.`
    );
  }
}
async function select(run2, head, base) {
  const plansAll = !narrows(run2, base);
  const touchedIn = async (inventory) => base?.kind === "read" && base.narrows ? touchedBy(inventory, base.inventory, base.changed, GENERATORS) : /* @__PURE__ */ new Map();
  let touched = await touchedIn(head);
  const { generated, failures } = await generateHead(run2, await generatorsToRun(head, touched, plansAll));
  const withRoots2 = head.all.flatMap((spec) => generated.get(spec.name)?.roots ?? spec);
  const tree = generated.size > 0 ? new FileTree(run2.root) : head.tree;
  if (generated.size > 0) touched = new Map([...touched, ...await touchedIn({ ...head, tree, all: withRoots2 })]);
  checkNames2(withRoots2);
  const all2 = await linkEnvironments(withRoots2, tree);
  const downstream = downstreamOf(all2, touched);
  const reasons = new Map([...touched, ...downstream]);
  const selected = new Set(expanded(run2, head.selected, generated));
  const isPlanned = (spec) => selected.has(spec) && (plansAll || reasons.has(spec.name));
  const specs = all2.filter(isEnvironment).filter(isPlanned);
  if (!plansAll) {
    run2.log.info(`The change affects ${specs.length} of ${plural(selected.size, "environment")}.`);
    for (const { name } of specs) run2.log.info(`  ${name}: ${reasons.get(name) ?? ""}`);
  }
  const active = /* @__PURE__ */ new Set([...specs.map(({ generatedBy }) => generatedBy?.name), ...failures.map(({ name }) => name)]);
  const skipped = head.selected.flatMap(
    (spec) => isGenerator(spec) && !active.has(spec.name) && !touched.has(spec.name) && !plansAll ? spec : expanded(run2, [spec], generated).filter((one) => !isPlanned(one))
  );
  const planned = new Set(specs.map(({ name }) => name));
  return {
    specs,
    all: all2,
    generated,
    unplanned: [...failures, ...skipped.map(({ name }) => withoutPlan(name, "skipped"))],
    downstream: new Set(plansAll ? [] : [...downstream.keys()].filter((name) => planned.has(name))),
    changedElsewhere: new Set(all2.map(({ name }) => name).filter((name) => reasons.has(name) && !planned.has(name)))
  };
}
function hiddenEdits({ hidden }, changed) {
  const advice = `To plan it, name it in ${code("working-directory")}; to pass over it, exclude it there.`;
  return hidden.filter((dir) => changed.some((path) => isWithin(dir, path))).map(
    (dir) => notChecked(dir, `${code(dir)} changed and was not planned, since it lies in a hidden folder. ${advice}`)
  );
}

// src/pipeline/scope/sparse.ts
import { posix as posix29 } from "node:path";
async function leftOutOf({ root, options }) {
  const paths2 = await sparsePaths(root);
  const config2 = configPath(root, options);
  if (paths2.includes(config2))
    throw badInput(`The sparse checkout leaves out ${code(config2)}, which has the policy. Add it.`);
  const folders = paths2.filter((path) => isCodeFile(posix29.basename(path))).map((path) => posix29.dirname(path));
  return /* @__PURE__ */ new Set([...paths2, ...folders]);
}
function unseenEdits(leftOut, changed, selected) {
  const edited = new Set(changed.flatMap((path) => ancestry(path)).filter((dir) => leftOut.has(dir)));
  const unseen = selected.filter(({ dir }) => edited.has(dir));
  if (unseen.length === 0) return [];
  const message = `The change edits ${list(
    unseen.map(({ dir }) => code(dir)),
    5
  )}, which the sparse checkout leaves out.`;
  if (unseen.every(({ discovered: discovered2 }) => discovered2))
    return [notChecked("sparse checkout", `${message} Nothing there was planned.`)];
  throw badInput(`${message} Add it to the checkout, or select this job's environments in ${code("environment")}.`);
}

// src/pipeline/scope/scope.ts
function gatingBase({ log }, base) {
  if (base?.kind !== "unfetched") return base?.gates ? base : void 0;
  if (base.gates) throw base.failure;
  log.info(`git cannot fetch the base commit ${code(shortSha(base.commit))}, so every environment counts as changed.`);
  return void 0;
}
var narrowing = ({ options }, base) => base && isTeardown(options.settings, process.env) ? { ...base, narrows: false } : base;
function aboutConfig(base) {
  const bad = badConfigOf(base);
  return bad ? [notChecked("base commit", `The config on the base commit cannot be read: ${bad.why}`)] : [];
}
var movedState = ({ name }) => planWarning(name, `${code(name)} gets another backend or workspace, so the resources in its old state are orphaned.`);
function removedIn({ orphans, tornDown, ungenerated }, head) {
  const gone = (among) => among.flatMap(({ spec, to }) => to === void 0 ? spec : []);
  const generators = ungenerated.filter(({ name }) => !head.all.some((spec) => spec.name === name));
  return [
    ...[...gone(orphans), ...generators].map(({ name }) => withoutPlan(name, "removed")),
    ...gone(tornDown).map(({ name }) => ({ ...withoutPlan(name, "removed"), internal: { tornDown: true } }))
  ];
}
async function findScope(run2, loaded) {
  const base = gatingBase(run2, loaded);
  const leftOut = await leftOutOf(run2);
  const before = loaded?.kind === "read" ? loaded.inventory : void 0;
  const tree = new FileTree(run2.root, { ...folderDisk(run2.root), leavesOut: (dir) => leftOut.has(dir) });
  const head = await takeInventory(tree, run2.options, run2.log, false, before);
  const { generated, ...selection } = await select(run2, head, narrowing(run2, loaded));
  const { specs, all: all2, unplanned } = selection;
  const skipped = new Set(unplanned.map(({ name }) => name));
  const isLeftAlone = (spec) => skipped.has(spec.name) || leftOut.has(configOf(spec) ?? spec.dir);
  const past = new StatePast(run2, base);
  const compared = base ? await compareWithBase(past, { specs, all: all2, isLeftAlone }, base) : noComparison();
  const { predecessors, orphans } = compared;
  unplanned.push(...removedIn(compared, head));
  if (generated.size > 0 && specs.length + unplanned.length === 0) {
    const names2 = [...generated.values()].flatMap(({ roots }) => roots.map(({ name }) => code(name)));
    throw badInput(`${code("environment")} matches none of the generated roots: ${list(names2, 10)}.`);
  }
  const { findings, ...allowed } = await checkTeardowns(past, selection);
  return {
    ...selection,
    ...allowed,
    past,
    base,
    predecessors,
    generated: { base: compared.generated, head: generated },
    policiesOf: policiesAmong({ config: head.config, all: all2 }, base && { ...base, all: before?.all }, compared),
    findings: [
      ...aboutConfig(base),
      ...compared.findings,
      ...findings,
      ...orphans.filter(({ to }) => to !== void 0).map(({ spec }) => movedState(spec)),
      ...hiddenEdits(head, base?.changed ?? []),
      ...unseenEdits(leftOut, base?.changed ?? [], before?.selected ?? [])
    ]
  };
}
function policyScope(run2, config2, policy) {
  const compared = noComparison();
  return {
    specs: [],
    all: [],
    unplanned: [],
    downstream: /* @__PURE__ */ new Set(),
    changedElsewhere: /* @__PURE__ */ new Set(),
    past: new StatePast(run2),
    predecessors: compared.predecessors,
    generated: { base: /* @__PURE__ */ new Map(), head: /* @__PURE__ */ new Map() },
    policiesOf: policiesAmong({ config: config2 }, policy, compared),
    findings: aboutConfig(policy)
  };
}

// src/render/environment-list.ts
var MOST_NAMES2 = 5;
var placeOf3 = (place) => code(placeText(place));
function linkTo(upstream2, links) {
  const reads = links.filter((link2) => link2.kind !== "depends-on");
  const cycle = links.some(({ cyclic }) => cyclic) ? "; that closes a cycle, so it does not wait" : "";
  if (reads.length === 0) return `depends on ${code(upstream2)}${cycle}`;
  const names2 = reads.some(({ outputs: outputs2 }) => outputs2 === "all") ? [] : unique(reads.flatMap(({ outputs: outputs2 }) => outputs2));
  const what = names2.length > 0 ? `${list(names2.map(code), MOST_NAMES2)} of ` : "";
  const ways = unique(
    reads.map((link2) => link2.kind === "dependency" ? code(`dependency.${link2.label}`) : placeOf3(link2))
  );
  return `reads ${what}${code(upstream2)} (${list(ways, MOST_NAMES2)})${cycle}`;
}
function doubtAt(doubts) {
  const names2 = unique(doubts.flatMap(({ candidates }) => candidates)).map(code);
  return `may read ${list(names2, MOST_NAMES2)}: the source does not tell which state ${placeOf3(doubts[0])} names`;
}
var describeLinks = ({ links, linkDoubts }) => [
  ...[...groupBy(links, ({ upstream: upstream2 }) => upstream2)].map(([upstream2, group]) => linkTo(upstream2, group)),
  ...[...groupBy(linkDoubts, placeOf3).values()].map(doubtAt)
];
function renderEnvironmentList(heading, environments) {
  const items2 = environments.flatMap((one) => [
    `- ${code(one.name)}`,
    ...describeLinks(one).map((text3) => `  - ${text3}`)
  ]);
  return [`### ${heading}
`, ...items2, ""].join("\n");
}

export {
  FAILURE_REASONS,
  Failure,
  badInput,
  placeText,
  messageOf,
  connectionProblem,
  ENGINES,
  printPin,
  parsePin,
  quote,
  shellWords,
  shellLine,
  valuesOfFlag,
  onlyFlags,
  withoutFlags,
  suggestion,
  CLI_ONLY,
  FLAGS,
  helpText,
  mergeSettings,
  INPUTS,
  readOptions,
  string2 as string,
  number2 as number,
  boolean2 as boolean,
  unknown2 as unknown,
  array,
  object,
  extend2 as extend,
  union,
  tuple,
  record,
  _enum,
  transform,
  optional,
  nullable,
  nullish2 as nullish,
  pipe,
  readBytes,
  decodeText,
  readText,
  isFile,
  isFolder,
  isPipe,
  readTextIfAny,
  relativeTo,
  isInside,
  isOwn,
  readSources,
  folderDisk,
  lastingFolder,
  scratchFolder,
  remove,
  cancelSignal,
  isCancelled,
  forgetInputs,
  forwardSignals,
  run,
  exec,
  GitFailure,
  topFolder,
  resolveCommit,
  defaultBranch,
  parentsOf,
  fetchCommit,
  changedPaths,
  editedLines,
  parseSteps,
  parseAddress,
  printModules,
  printAddress,
  childKey,
  callOf,
  moduleAddress,
  mapKeys,
  withoutKeys,
  printPath,
  isContainer,
  hasKey,
  child,
  childAt,
  itemsOf2 as itemsOf,
  entriesOf3 as entriesOf,
  hasMark,
  eachMarked,
  fillUnknown,
  mergeMarks,
  scanJson,
  decodeJson,
  SecretHashes,
  isCommon,
  isPlain2 as isPlain,
  looksGenerated,
  isReference,
  isIdentifier,
  isSecretName,
  holdsSecret,
  isSetting,
  isSameKind,
  isSame2 as isSame,
  resourcesInState,
  isEncryptedState,
  withoutType,
  objectsIn,
  dataSourcesIn,
  outputsIn,
  credentialsIn,
  maskCredentials,
  withoutCredentials,
  findSecrets,
  secretsIn,
  eachUnmarked,
  markUnmarked,
  QUOTED,
  unquote,
  isGenerator,
  isEnvironment,
  isGenerated,
  liesOutside,
  companionOf,
  unlistedSpec,
  satisfies,
  lowerBound,
  onlyVersion,
  compareVersions,
  isPrerelease,
  thisPlatform,
  runnableOn,
  executable,
  findOnPath,
  PathProbe,
  loadParser,
  UNIT_FILES,
  FileTree,
  ParsedTree,
  children,
  descendants,
  references,
  namesOf,
  expressionsIn,
  constant,
  constantKeys,
  constantOf,
  stringOf,
  blocksOf,
  print,
  unknown as unknown2,
  deferred,
  attributeOf,
  localsOf,
  readUnit,
  filesOfUnit,
  parseModule,
  localSource,
  readConfiguration,
  localModules,
  REGISTRIES,
  providerSource,
  hasHost,
  fullAddress,
  LOCK_FILE,
  lockedVersions,
  pinsVersions,
  versionFolders,
  chooseEngine,
  requestedVersion,
  requestedEngine,
  requestedTools,
  readUnitModule,
  automaticFiles,
  variableSources,
  variableFiles,
  backendSecrets,
  visibleLines,
  visible,
  named3 as named,
  spansOf,
  oneLine2 as oneLine,
  plain2 as plain,
  countsSchema,
  sumCounts,
  destroys,
  RISK_KINDS,
  isRisk,
  detailsOf,
  brushFor,
  printed2 as printed,
  riskCountSchema,
  notChecked,
  planError,
  EMPTY_STATE,
  isEmptyState,
  planWarning,
  UNKNOWN_VALUE,
  SECRET_VALUE,
  FILLED_SECRET,
  destroysObject,
  reviewSchema,
  differenceSchema,
  statusSchema,
  stageSchema,
  engineSchema,
  approvalSchema,
  objectionSchema,
  reportSchema,
  withoutPlan,
  failed,
  skippedAfter,
  verdictOf,
  assemble,
  emptyReport,
  failureOf,
  readLines,
  readDiagnostics,
  EngineFailure,
  warningsIn,
  isBlank,
  isZero,
  isFilled,
  changedLeaves,
  alignedLeaves,
  editedLeaves,
  coveringPath,
  forcingPaths,
  isChange,
  identity,
  valueHash,
  strongHash,
  isFilled2,
  possibleHashes,
  oldValues,
  otherOldValues,
  matchesAddress,
  mayMatchAddress,
  matchesAttribute,
  losesObject,
  isOutput,
  entriesOf4 as entriesOf2,
  enclosing,
  isVolatile,
  recurs,
  describeRest,
  objectsHash,
  variableValue,
  describeEntry,
  planHash,
  UNKNOWN,
  withUnknowns,
  oneOrMany,
  textOf2 as textOf,
  textAt,
  textsAt,
  blocksAt,
  readPorts,
  printPorts,
  mergePorts,
  addPorts,
  subtractPorts,
  subtractRules,
  hasPorts,
  printTraffic,
  FIREWALLS,
  readRules,
  only,
  readDocument2 as readDocument,
  POLICY_BLOCKS,
  readPolicy2 as readPolicy,
  subtractStatements,
  isSensitive,
  coverageFor,
  loadDecoders,
  FILE_HEADERS_ONLY,
  structuredPatch,
  formatPatch,
  redactFindings,
  withError,
  stopped,
  describe2 as describe,
  quoted,
  block,
  assigned,
  ANY_ENGINE,
  isInCopy,
  writeInCopy,
  writeOverride,
  atLeast,
  VARIABLE_FLAGS,
  readsVariablesEarly,
  withoutVariables,
  refuseMocks,
  refuse2 as refuse,
  MAKE_A_PLAN,
  emptyFile,
  failedPlan,
  mayHaveFailed,
  invalidJson,
  MAX_PLAN_BYTES,
  checkSize,
  readDocument as readDocument2,
  planOf,
  pLimit,
  backendRecord,
  configuredBackend,
  readSections,
  notAPlan,
  planOfSection,
  readPlanText,
  Session,
  Sessions,
  SELECTED_WORKSPACE,
  sandbox,
  shareHistory,
  removeSandbox,
  withSandbox,
  contentsIn,
  inCopy,
  valuesOf,
  stateOf,
  dependencyOrder,
  linkEnvironments,
  tidyPath,
  leavesRepository,
  isExclusion,
  inRepository,
  startFolder,
  configPath,
  readConfig,
  takeInventory,
  hasExpression,
  workflowSteps,
  findMovedConfig,
  runningWorkflow,
  usesPlangate,
  orBadConfig,
  openBase,
  withInventory,
  loadBase,
  expandVariables,
  activeText,
  readRecipes,
  generate,
  findScope,
  policyScope,
  describeLinks,
  renderEnvironmentList,
  filesMatching
};
