import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);
import {
  require_crypto
} from "./chunk-MDNPDYYE.js";
import {
  FAILURE_REASONS,
  Failure,
  NotFound,
  _catch,
  _enum,
  array,
  badInput,
  boolean,
  cancelSignal,
  compareVersions,
  custom,
  download,
  extend,
  isCancelled,
  isConstraint,
  isPrerelease,
  lastingFolder,
  literal,
  lowerBound,
  messageOf,
  nullable,
  nullish,
  number as number2,
  object,
  onlyVersion,
  optional,
  partial,
  placeText,
  record,
  releaseOf,
  remove,
  require_compare,
  require_constants,
  require_debug,
  require_identifiers,
  require_parse_options,
  require_re,
  require_semver,
  run,
  satisfies,
  scratchFolder,
  string,
  tuple,
  unknown
} from "./chunk-SIHXEA4M.js";
import {
  HIDDEN,
  bothEnds,
  byText,
  code,
  disarmed,
  list,
  number,
  plural,
  shorten
} from "./chunk-CIZX5TTE.js";
import {
  require_picomatch
} from "./chunk-PW33P3CH.js";
import {
  require_fs
} from "./chunk-ZG5CS7HE.js";
import {
  __commonJS,
  __require,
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
      var score2 = m;
      for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = phc[i / 32 | 0] >>> i & 1;
        var mb = mhc[i / 32 | 0] >>> i & 1;
        var xv = eq | mv;
        var xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score2 += ph >>> m - 1 & 1;
        score2 -= mh >>> m - 1 & 1;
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
      return score2;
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

// builtin:util
var require_util = __commonJS({
  "builtin:util"(exports, module) {
    module.exports = __require("node:util");
  }
});

// node_modules/semver/functions/gte.js
var require_gte = __commonJS({
  "node_modules/semver/functions/gte.js"(exports, module) {
    "use strict";
    var compare4 = require_compare();
    var gte2 = (a, b, loose) => compare4(a, b, loose) >= 0;
    module.exports = gte2;
  }
});

// node_modules/semver/functions/parse.js
var require_parse = __commonJS({
  "node_modules/semver/functions/parse.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var parse2 = (version2, options, throwErrors = false) => {
      if (version2 instanceof SemVer) {
        return version2;
      }
      try {
        return new SemVer(version2, options);
      } catch (er) {
        if (!throwErrors) {
          return null;
        }
        throw er;
      }
    };
    module.exports = parse2;
  }
});

// node_modules/semver/functions/valid.js
var require_valid = __commonJS({
  "node_modules/semver/functions/valid.js"(exports, module) {
    "use strict";
    var parse2 = require_parse();
    var valid2 = (version2, options) => {
      const v = parse2(version2, options);
      return v ? v.version : null;
    };
    module.exports = valid2;
  }
});

// node_modules/semver/functions/clean.js
var require_clean = __commonJS({
  "node_modules/semver/functions/clean.js"(exports, module) {
    "use strict";
    var parse2 = require_parse();
    var clean = (version2, options) => {
      const s = parse2(version2.trim().replace(/^[=v]+/, ""), options);
      return s ? s.version : null;
    };
    module.exports = clean;
  }
});

// node_modules/semver/functions/inc.js
var require_inc = __commonJS({
  "node_modules/semver/functions/inc.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var inc = (version2, release2, options, identifier, identifierBase) => {
      if (typeof options === "string") {
        identifierBase = identifier;
        identifier = options;
        options = void 0;
      }
      try {
        return new SemVer(
          version2 instanceof SemVer ? version2.version : version2,
          options
        ).inc(release2, identifier, identifierBase).version;
      } catch (er) {
        return null;
      }
    };
    module.exports = inc;
  }
});

// node_modules/semver/functions/diff.js
var require_diff = __commonJS({
  "node_modules/semver/functions/diff.js"(exports, module) {
    "use strict";
    var parse2 = require_parse();
    var diff = (version1, version2) => {
      const v1 = parse2(version1, null, true);
      const v2 = parse2(version2, null, true);
      const comparison = v1.compare(v2);
      if (comparison === 0) {
        return null;
      }
      const v1Higher = comparison > 0;
      const highVersion = v1Higher ? v1 : v2;
      const lowVersion = v1Higher ? v2 : v1;
      const highHasPre = !!highVersion.prerelease.length;
      const lowHasPre = !!lowVersion.prerelease.length;
      if (lowHasPre && !highHasPre) {
        if (!lowVersion.patch && !lowVersion.minor) {
          return "major";
        }
        if (lowVersion.compareMain(highVersion) === 0) {
          if (lowVersion.minor && !lowVersion.patch) {
            return "minor";
          }
          return "patch";
        }
      }
      const prefix = highHasPre ? "pre" : "";
      if (v1.major !== v2.major) {
        return prefix + "major";
      }
      if (v1.minor !== v2.minor) {
        return prefix + "minor";
      }
      if (v1.patch !== v2.patch) {
        return prefix + "patch";
      }
      return "prerelease";
    };
    module.exports = diff;
  }
});

// node_modules/semver/functions/major.js
var require_major = __commonJS({
  "node_modules/semver/functions/major.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var major = (a, loose) => new SemVer(a, loose).major;
    module.exports = major;
  }
});

// node_modules/semver/functions/minor.js
var require_minor = __commonJS({
  "node_modules/semver/functions/minor.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var minor = (a, loose) => new SemVer(a, loose).minor;
    module.exports = minor;
  }
});

// node_modules/semver/functions/patch.js
var require_patch = __commonJS({
  "node_modules/semver/functions/patch.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var patch = (a, loose) => new SemVer(a, loose).patch;
    module.exports = patch;
  }
});

// node_modules/semver/functions/prerelease.js
var require_prerelease = __commonJS({
  "node_modules/semver/functions/prerelease.js"(exports, module) {
    "use strict";
    var parse2 = require_parse();
    var prerelease = (version2, options) => {
      const parsed = parse2(version2, options);
      return parsed && parsed.prerelease.length ? parsed.prerelease : null;
    };
    module.exports = prerelease;
  }
});

// node_modules/semver/functions/rcompare.js
var require_rcompare = __commonJS({
  "node_modules/semver/functions/rcompare.js"(exports, module) {
    "use strict";
    var compare4 = require_compare();
    var rcompare = (a, b, loose) => compare4(b, a, loose);
    module.exports = rcompare;
  }
});

// node_modules/semver/functions/compare-loose.js
var require_compare_loose = __commonJS({
  "node_modules/semver/functions/compare-loose.js"(exports, module) {
    "use strict";
    var compare4 = require_compare();
    var compareLoose = (a, b) => compare4(a, b, true);
    module.exports = compareLoose;
  }
});

// node_modules/semver/functions/compare-build.js
var require_compare_build = __commonJS({
  "node_modules/semver/functions/compare-build.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var compareBuild = (a, b, loose) => {
      const versionA = new SemVer(a, loose);
      const versionB = new SemVer(b, loose);
      return versionA.compare(versionB) || versionA.compareBuild(versionB);
    };
    module.exports = compareBuild;
  }
});

// node_modules/semver/functions/sort.js
var require_sort = __commonJS({
  "node_modules/semver/functions/sort.js"(exports, module) {
    "use strict";
    var compareBuild = require_compare_build();
    var sort = (list3, loose) => list3.sort((a, b) => compareBuild(a, b, loose));
    module.exports = sort;
  }
});

// node_modules/semver/functions/rsort.js
var require_rsort = __commonJS({
  "node_modules/semver/functions/rsort.js"(exports, module) {
    "use strict";
    var compareBuild = require_compare_build();
    var rsort = (list3, loose) => list3.sort((a, b) => compareBuild(b, a, loose));
    module.exports = rsort;
  }
});

// node_modules/semver/functions/gt.js
var require_gt = __commonJS({
  "node_modules/semver/functions/gt.js"(exports, module) {
    "use strict";
    var compare4 = require_compare();
    var gt = (a, b, loose) => compare4(a, b, loose) > 0;
    module.exports = gt;
  }
});

// node_modules/semver/functions/lt.js
var require_lt = __commonJS({
  "node_modules/semver/functions/lt.js"(exports, module) {
    "use strict";
    var compare4 = require_compare();
    var lt = (a, b, loose) => compare4(a, b, loose) < 0;
    module.exports = lt;
  }
});

// node_modules/semver/functions/eq.js
var require_eq = __commonJS({
  "node_modules/semver/functions/eq.js"(exports, module) {
    "use strict";
    var compare4 = require_compare();
    var eq = (a, b, loose) => compare4(a, b, loose) === 0;
    module.exports = eq;
  }
});

// node_modules/semver/functions/neq.js
var require_neq = __commonJS({
  "node_modules/semver/functions/neq.js"(exports, module) {
    "use strict";
    var compare4 = require_compare();
    var neq = (a, b, loose) => compare4(a, b, loose) !== 0;
    module.exports = neq;
  }
});

// node_modules/semver/functions/lte.js
var require_lte = __commonJS({
  "node_modules/semver/functions/lte.js"(exports, module) {
    "use strict";
    var compare4 = require_compare();
    var lte = (a, b, loose) => compare4(a, b, loose) <= 0;
    module.exports = lte;
  }
});

// node_modules/semver/functions/cmp.js
var require_cmp = __commonJS({
  "node_modules/semver/functions/cmp.js"(exports, module) {
    "use strict";
    var eq = require_eq();
    var neq = require_neq();
    var gt = require_gt();
    var gte2 = require_gte();
    var lt = require_lt();
    var lte = require_lte();
    var cmp = (a, op, b, loose) => {
      switch (op) {
        case "===":
          if (typeof a === "object") {
            a = a.version;
          }
          if (typeof b === "object") {
            b = b.version;
          }
          return a === b;
        case "!==":
          if (typeof a === "object") {
            a = a.version;
          }
          if (typeof b === "object") {
            b = b.version;
          }
          return a !== b;
        case "":
        case "=":
        case "==":
          return eq(a, b, loose);
        case "!=":
          return neq(a, b, loose);
        case ">":
          return gt(a, b, loose);
        case ">=":
          return gte2(a, b, loose);
        case "<":
          return lt(a, b, loose);
        case "<=":
          return lte(a, b, loose);
        default:
          throw new TypeError(`Invalid operator: ${op}`);
      }
    };
    module.exports = cmp;
  }
});

// node_modules/semver/functions/coerce.js
var require_coerce = __commonJS({
  "node_modules/semver/functions/coerce.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var parse2 = require_parse();
    var { safeRe: re, t } = require_re();
    var coerce = (version2, options) => {
      if (version2 instanceof SemVer) {
        return version2;
      }
      if (typeof version2 === "number") {
        version2 = String(version2);
      }
      if (typeof version2 !== "string") {
        return null;
      }
      options = options || {};
      let match = null;
      if (!options.rtl) {
        match = version2.match(options.includePrerelease ? re[t.COERCEFULL] : re[t.COERCE]);
      } else {
        const coerceRtlRegex = options.includePrerelease ? re[t.COERCERTLFULL] : re[t.COERCERTL];
        let next;
        while ((next = coerceRtlRegex.exec(version2)) && (!match || match.index + match[0].length !== version2.length)) {
          if (!match || next.index + next[0].length !== match.index + match[0].length) {
            match = next;
          }
          coerceRtlRegex.lastIndex = next.index + next[1].length + next[2].length;
        }
        coerceRtlRegex.lastIndex = -1;
      }
      if (match === null) {
        return null;
      }
      const major = match[2];
      const minor = match[3] || "0";
      const patch = match[4] || "0";
      const prerelease = options.includePrerelease && match[5] ? `-${match[5]}` : "";
      const build = options.includePrerelease && match[6] ? `+${match[6]}` : "";
      return parse2(`${major}.${minor}.${patch}${prerelease}${build}`, options);
    };
    module.exports = coerce;
  }
});

// node_modules/semver/functions/truncate.js
var require_truncate = __commonJS({
  "node_modules/semver/functions/truncate.js"(exports, module) {
    "use strict";
    var parse2 = require_parse();
    var constants4 = require_constants();
    var SemVer = require_semver();
    var truncate = (version2, truncation, options) => {
      if (!constants4.RELEASE_TYPES.includes(truncation)) {
        return null;
      }
      const clonedVersion = cloneInputVersion(version2, options);
      return clonedVersion && doTruncation(clonedVersion, truncation);
    };
    var cloneInputVersion = (version2, options) => {
      const versionStringToParse = version2 instanceof SemVer ? version2.version : version2;
      return parse2(versionStringToParse, options);
    };
    var doTruncation = (version2, truncation) => {
      if (isPrerelease2(truncation)) {
        return version2.version;
      }
      version2.prerelease = [];
      switch (truncation) {
        case "major":
          version2.minor = 0;
          version2.patch = 0;
          break;
        case "minor":
          version2.patch = 0;
          break;
      }
      return version2.format();
    };
    var isPrerelease2 = (type) => {
      return type.startsWith("pre");
    };
    module.exports = truncate;
  }
});

// node_modules/semver/internal/lrucache.js
var require_lrucache = __commonJS({
  "node_modules/semver/internal/lrucache.js"(exports, module) {
    "use strict";
    var LRUCache = class {
      constructor() {
        this.max = 1e3;
        this.map = /* @__PURE__ */ new Map();
      }
      get(key) {
        const value = this.map.get(key);
        if (value === void 0) {
          return void 0;
        } else {
          this.map.delete(key);
          this.map.set(key, value);
          return value;
        }
      }
      delete(key) {
        return this.map.delete(key);
      }
      set(key, value) {
        const deleted = this.delete(key);
        if (!deleted && value !== void 0) {
          if (this.map.size >= this.max) {
            const firstKey = this.map.keys().next().value;
            this.delete(firstKey);
          }
          this.map.set(key, value);
        }
        return this;
      }
    };
    module.exports = LRUCache;
  }
});

// node_modules/semver/internal/trim-comparator-whitespace.js
var require_trim_comparator_whitespace = __commonJS({
  "node_modules/semver/internal/trim-comparator-whitespace.js"(exports, module) {
    "use strict";
    var {
      MAX_LENGTH,
      MAX_SAFE_BUILD_LENGTH,
      WHITESPACE_CHARACTERS
    } = require_constants();
    var whitespace = new Uint8Array(65536);
    for (const char of WHITESPACE_CHARACTERS) {
      whitespace[char.charCodeAt(0)] = 1;
    }
    var isWhitespace = (char) => char !== void 0 && whitespace[char.charCodeAt(0)] === 1;
    var isVersionPrefix = (char) => char === "v" || char === "=" || isWhitespace(char);
    var isDigit2 = (char) => char !== void 0 && char >= "0" && char <= "9";
    var isLetter = (char) => char !== void 0 && (char >= "a" && char <= "z" || char >= "A" && char <= "Z");
    var isIdentifierCharacter = (char) => isDigit2(char) || isLetter(char) || char === "-";
    var isVersionStart = (char) => isDigit2(char) || char === "x" || char === "X" || char === "*";
    var findDigitsEndIndex = (range, start, limit, digitRuns) => {
      if (!isDigit2(range[start])) {
        return start;
      }
      if (start >= digitRuns.start && start < digitRuns.end) {
        return Math.min(start + limit, digitRuns.end);
      }
      if (start >= digitRuns.previousStart && start < digitRuns.previousEnd) {
        return Math.min(start + limit, digitRuns.previousEnd);
      }
      let end = start + 1;
      while (isDigit2(range[end])) {
        end++;
      }
      digitRuns.previousStart = digitRuns.start;
      digitRuns.previousEnd = digitRuns.end;
      digitRuns.start = start;
      digitRuns.end = end;
      return Math.min(start + limit, end);
    };
    var findVersionNumberEndIndex = (range, start, loose, digitRuns) => {
      if (!loose && range[start] === "0") {
        return start + 1;
      }
      return findDigitsEndIndex(range, start, loose ? MAX_LENGTH : MAX_LENGTH + 1, digitRuns);
    };
    var findPrereleaseIdentifierEndIndex = (range, start, loose, digitRuns) => {
      const digitsEnd = findDigitsEndIndex(range, start, MAX_LENGTH, digitRuns);
      if (isLetter(range[digitsEnd]) || range[digitsEnd] === "-") {
        let end = digitsEnd + 1;
        const limit = end + MAX_SAFE_BUILD_LENGTH;
        while (end < limit && isIdentifierCharacter(range[end])) {
          end++;
        }
        return end;
      }
      return findVersionNumberEndIndex(range, start, loose, digitRuns);
    };
    var findPrereleaseEndIndex = (range, start, loose, digitRuns) => {
      const hyphen = range[start] === "-";
      if (!loose && !hyphen) {
        return start;
      }
      const identifierStart = start + (hyphen ? 1 : 0);
      let end = findPrereleaseIdentifierEndIndex(range, identifierStart, loose, digitRuns);
      if (end === identifierStart) {
        if (!loose || !hyphen) {
          return start;
        }
        end = findPrereleaseIdentifierEndIndex(range, start, loose, digitRuns);
      }
      while (range[end] === ".") {
        const next = findPrereleaseIdentifierEndIndex(range, end + 1, loose, digitRuns);
        if (next === end + 1) {
          break;
        }
        end = next;
      }
      return end;
    };
    var findBuildIdentifierEndIndex = (range, start) => {
      let end = start;
      while (end - start < MAX_SAFE_BUILD_LENGTH && isIdentifierCharacter(range[end])) {
        end++;
      }
      return end;
    };
    var findBuildEndIndex = (range, start) => {
      if (range[start] !== "+") {
        return start;
      }
      let end = findBuildIdentifierEndIndex(range, start + 1);
      if (end === start + 1) {
        return start;
      }
      while (range[end] === ".") {
        const next = findBuildIdentifierEndIndex(range, end + 1);
        if (next === end + 1) {
          break;
        }
        end = next;
      }
      return end;
    };
    var findLooseFullVersionEndIndex = (range, start, digitRuns) => {
      let end = start;
      for (let component = 0; component < 3; component++) {
        const next = findVersionNumberEndIndex(range, end, true, digitRuns);
        if (next === end) {
          return start;
        }
        end = next;
        if (component < 2) {
          if (range[end] !== ".") {
            return start;
          }
          end++;
        }
      }
      const prereleaseEnd = findPrereleaseEndIndex(range, end, true, digitRuns);
      return findBuildEndIndex(range, prereleaseEnd);
    };
    var findPartialVersionComponentEndIndex = (range, start, digitRuns) => {
      if (isDigit2(range[start])) {
        return findVersionNumberEndIndex(range, start, false, digitRuns);
      }
      return isVersionStart(range[start]) ? start + 1 : start;
    };
    var findPartialVersionEndIndex = (range, start, digitRuns) => {
      let end = findPartialVersionComponentEndIndex(range, start, digitRuns);
      for (let component = 0; component < 2; component++) {
        if (range[end] !== ".") {
          return end;
        }
        const next = findPartialVersionComponentEndIndex(range, end + 1, digitRuns);
        if (next === end + 1) {
          return end;
        }
        end = next;
      }
      const prereleaseEnd = findPrereleaseEndIndex(range, end, false, digitRuns);
      return findBuildEndIndex(range, prereleaseEnd);
    };
    var findVersionEndIndex = (range, start, digitRuns) => {
      const fullVersionEnd = findLooseFullVersionEndIndex(range, start, digitRuns);
      return fullVersionEnd !== start ? fullVersionEnd : findPartialVersionEndIndex(range, start, digitRuns);
    };
    var findRemovableWhitespaceIndex = (range, matchStart) => {
      let position = matchStart;
      if (isWhitespace(range[position])) {
        position++;
      }
      if (range[position] === "<" || range[position] === ">") {
        position++;
      }
      if (range[position] === "=") {
        position++;
      }
      return isWhitespace(range[position]) ? position : -1;
    };
    var trimComparatorWhitespace = (range) => {
      let result = "";
      let copyFrom = 0;
      let cursor = 0;
      const digitRuns = { start: -1, end: -1, previousStart: -1, previousEnd: -1 };
      while (cursor < range.length) {
        const matchStart = cursor;
        if (range[cursor] === "<" || range[cursor] === ">") {
          cursor++;
        } else if (!isVersionPrefix(range[cursor]) && !isVersionStart(range[cursor])) {
          cursor++;
          continue;
        }
        while (cursor < range.length && isVersionPrefix(range[cursor])) {
          cursor++;
        }
        if (!isVersionStart(range[cursor])) {
          continue;
        }
        const whitespacePosition = findRemovableWhitespaceIndex(range, matchStart);
        if (whitespacePosition !== -1) {
          result += range.slice(copyFrom, whitespacePosition);
          copyFrom = whitespacePosition + 1;
        }
        cursor = findVersionEndIndex(range, cursor, digitRuns);
      }
      return result + range.slice(copyFrom);
    };
    module.exports = trimComparatorWhitespace;
  }
});

// node_modules/semver/classes/range.js
var require_range = __commonJS({
  "node_modules/semver/classes/range.js"(exports, module) {
    "use strict";
    var SPACE_CHARACTERS = /\s+/g;
    var Range = class _Range {
      constructor(range, options) {
        options = parseOptions(options);
        if (range instanceof _Range) {
          if (range.loose === !!options.loose && range.includePrerelease === !!options.includePrerelease) {
            return range;
          } else {
            return new _Range(range.raw, options);
          }
        }
        if (range instanceof Comparator) {
          this.raw = range.value;
          this.set = [[range]];
          this.formatted = void 0;
          return this;
        }
        this.options = options;
        this.loose = !!options.loose;
        this.includePrerelease = !!options.includePrerelease;
        this.raw = range.trim().replace(SPACE_CHARACTERS, " ");
        this.set = this.raw.split("||").map((r3) => this.parseRange(r3.trim())).filter((c) => c.length);
        if (!this.set.length) {
          throw new TypeError(`Invalid SemVer Range: ${this.raw}`);
        }
        if (this.set.length > 1) {
          const first2 = this.set[0];
          this.set = this.set.filter((c) => !isNullSet(c[0]));
          if (this.set.length === 0) {
            this.set = [first2];
          } else if (this.set.length > 1) {
            for (const c of this.set) {
              if (c.length === 1 && isAny(c[0])) {
                this.set = [c];
                break;
              }
            }
          }
        }
        this.formatted = void 0;
      }
      get range() {
        if (this.formatted === void 0) {
          this.formatted = "";
          for (let i = 0; i < this.set.length; i++) {
            if (i > 0) {
              this.formatted += "||";
            }
            const comps = this.set[i];
            for (let k = 0; k < comps.length; k++) {
              if (k > 0) {
                this.formatted += " ";
              }
              this.formatted += comps[k].toString().trim();
            }
          }
        }
        return this.formatted;
      }
      format() {
        return this.range;
      }
      toString() {
        return this.range;
      }
      parseRange(range) {
        range = range.replace(BUILDSTRIPRE, "");
        const memoOpts = (this.options.includePrerelease && FLAG_INCLUDE_PRERELEASE) | (this.options.loose && FLAG_LOOSE);
        const memoKey = memoOpts + ":" + range;
        const cached2 = cache.get(memoKey);
        if (cached2) {
          return cached2;
        }
        const loose = this.options.loose;
        const hr = loose ? re[t.HYPHENRANGELOOSE] : re[t.HYPHENRANGE];
        range = range.replace(hr, hyphenReplace(this.options.includePrerelease));
        debug("hyphen replace", range);
        range = trimComparatorWhitespace(range);
        debug("comparator trim", range);
        range = range.replace(re[t.TILDETRIM], tildeTrimReplace);
        debug("tilde trim", range);
        range = range.replace(re[t.CARETTRIM], caretTrimReplace);
        debug("caret trim", range);
        let rangeList = range.split(" ").map((comp) => parseComparator(comp, this.options)).join(" ").split(/\s+/).map((comp) => replaceGTE0(comp, this.options));
        if (loose) {
          rangeList = rangeList.filter((comp) => {
            debug("loose invalid filter", comp, this.options);
            return !!comp.match(re[t.COMPARATORLOOSE]);
          });
        }
        debug("range list", rangeList);
        const rangeMap = /* @__PURE__ */ new Map();
        const comparators = rangeList.map((comp) => new Comparator(comp, this.options));
        for (const comp of comparators) {
          if (isNullSet(comp)) {
            return [comp];
          }
          rangeMap.set(comp.value, comp);
        }
        if (rangeMap.size > 1 && rangeMap.has("")) {
          rangeMap.delete("");
        }
        const result = [...rangeMap.values()];
        cache.set(memoKey, result);
        return result;
      }
      intersects(range, options) {
        if (!(range instanceof _Range)) {
          throw new TypeError("a Range is required");
        }
        return this.set.some((thisComparators) => {
          return isSatisfiable(thisComparators, options) && range.set.some((rangeComparators) => {
            return isSatisfiable(rangeComparators, options) && thisComparators.every((thisComparator) => {
              return rangeComparators.every((rangeComparator) => {
                return thisComparator.intersects(rangeComparator, options);
              });
            });
          });
        });
      }
      // if ANY of the sets match ALL of its comparators, then pass
      test(version2) {
        if (!version2) {
          return false;
        }
        if (typeof version2 === "string") {
          try {
            version2 = new SemVer(version2, this.options);
          } catch (er) {
            return false;
          }
        }
        for (let i = 0; i < this.set.length; i++) {
          if (testSet(this.set[i], version2, this.options)) {
            return true;
          }
        }
        return false;
      }
    };
    module.exports = Range;
    var LRU = require_lrucache();
    var cache = new LRU();
    var parseOptions = require_parse_options();
    var Comparator = require_comparator();
    var debug = require_debug();
    var SemVer = require_semver();
    var trimComparatorWhitespace = require_trim_comparator_whitespace();
    var {
      safeRe: re,
      src,
      t,
      tildeTrimReplace,
      caretTrimReplace
    } = require_re();
    var { FLAG_INCLUDE_PRERELEASE, FLAG_LOOSE } = require_constants();
    var BUILDSTRIPRE = new RegExp(src[t.BUILD], "g");
    var isNullSet = (c) => c.value === "<0.0.0-0";
    var isAny = (c) => c.value === "";
    var isSatisfiable = (comparators, options) => {
      let result = true;
      const remainingComparators = comparators.slice();
      let testComparator = remainingComparators.pop();
      while (result && remainingComparators.length) {
        result = remainingComparators.every((otherComparator) => {
          return testComparator.intersects(otherComparator, options);
        });
        testComparator = remainingComparators.pop();
      }
      return result;
    };
    var parseComparator = (comp, options) => {
      comp = comp.replace(re[t.BUILD], "");
      debug("comp", comp, options);
      comp = replaceCarets(comp, options);
      debug("caret", comp);
      comp = replaceTildes(comp, options);
      debug("tildes", comp);
      comp = replaceXRanges(comp, options);
      debug("xrange", comp);
      comp = replaceStars(comp, options);
      debug("stars", comp);
      return comp;
    };
    var isX = (id) => !id || id.toLowerCase() === "x" || id === "*";
    var invalidXRangeOrder = (M, m, p) => isX(M) && !isX(m) || isX(m) && p && !isX(p);
    var replaceTildes = (comp, options) => {
      return comp.trim().split(/\s+/).map((c) => replaceTilde(c, options)).join(" ");
    };
    var replaceTilde = (comp, options) => {
      const r3 = options.loose ? re[t.TILDELOOSE] : re[t.TILDE];
      const z = options.includePrerelease ? "-0" : "";
      return comp.replace(r3, (_, M, m, p, pr) => {
        debug("tilde", comp, _, M, m, p, pr);
        let ret;
        if (isX(M)) {
          ret = "";
        } else if (isX(m)) {
          ret = `>=${M}.0.0${z} <${+M + 1}.0.0-0`;
        } else if (isX(p)) {
          ret = `>=${M}.${m}.0${z} <${M}.${+m + 1}.0-0`;
        } else if (pr) {
          debug("replaceTilde pr", pr);
          ret = `>=${M}.${m}.${p}-${pr} <${M}.${+m + 1}.0-0`;
        } else {
          ret = `>=${M}.${m}.${p} <${M}.${+m + 1}.0-0`;
        }
        debug("tilde return", ret);
        return ret;
      });
    };
    var replaceCarets = (comp, options) => {
      return comp.trim().split(/\s+/).map((c) => replaceCaret(c, options)).join(" ");
    };
    var replaceCaret = (comp, options) => {
      debug("caret", comp, options);
      const r3 = options.loose ? re[t.CARETLOOSE] : re[t.CARET];
      const z = options.includePrerelease ? "-0" : "";
      return comp.replace(r3, (_, M, m, p, pr) => {
        debug("caret", comp, _, M, m, p, pr);
        let ret;
        if (isX(M)) {
          ret = "";
        } else if (isX(m)) {
          ret = `>=${M}.0.0${z} <${+M + 1}.0.0-0`;
        } else if (isX(p)) {
          if (M === "0") {
            ret = `>=${M}.${m}.0${z} <${M}.${+m + 1}.0-0`;
          } else {
            ret = `>=${M}.${m}.0${z} <${+M + 1}.0.0-0`;
          }
        } else if (pr) {
          debug("replaceCaret pr", pr);
          if (M === "0") {
            if (m === "0") {
              ret = `>=${M}.${m}.${p}-${pr} <${M}.${m}.${+p + 1}-0`;
            } else {
              ret = `>=${M}.${m}.${p}-${pr} <${M}.${+m + 1}.0-0`;
            }
          } else {
            ret = `>=${M}.${m}.${p}-${pr} <${+M + 1}.0.0-0`;
          }
        } else {
          debug("no pr");
          if (M === "0") {
            if (m === "0") {
              ret = `>=${M}.${m}.${p} <${M}.${m}.${+p + 1}-0`;
            } else {
              ret = `>=${M}.${m}.${p} <${M}.${+m + 1}.0-0`;
            }
          } else {
            ret = `>=${M}.${m}.${p} <${+M + 1}.0.0-0`;
          }
        }
        debug("caret return", ret);
        return ret;
      });
    };
    var replaceXRanges = (comp, options) => {
      debug("replaceXRanges", comp, options);
      return comp.split(/\s+/).map((c) => replaceXRange(c, options)).join(" ");
    };
    var replaceXRange = (comp, options) => {
      comp = comp.trim();
      const r3 = options.loose ? re[t.XRANGELOOSE] : re[t.XRANGE];
      return comp.replace(r3, (ret, gtlt, M, m, p, pr) => {
        debug("xRange", comp, ret, gtlt, M, m, p, pr);
        if (invalidXRangeOrder(M, m, p)) {
          return comp;
        }
        const xM = isX(M);
        const xm = xM || isX(m);
        const xp = xm || isX(p);
        const anyX = xp;
        if (gtlt === "=" && anyX) {
          gtlt = "";
        }
        pr = options.includePrerelease ? "-0" : "";
        if (xM) {
          if (gtlt === ">" || gtlt === "<") {
            ret = "<0.0.0-0";
          } else {
            ret = "*";
          }
        } else if (gtlt && anyX) {
          if (xm) {
            m = 0;
          }
          p = 0;
          if (gtlt === ">") {
            gtlt = ">=";
            if (xm) {
              M = +M + 1;
              m = 0;
              p = 0;
            } else {
              m = +m + 1;
              p = 0;
            }
          } else if (gtlt === "<=") {
            gtlt = "<";
            if (xm) {
              M = +M + 1;
            } else {
              m = +m + 1;
            }
          }
          if (gtlt === "<") {
            pr = "-0";
          }
          ret = `${gtlt + M}.${m}.${p}${pr}`;
        } else if (xm) {
          ret = `>=${M}.0.0${pr} <${+M + 1}.0.0-0`;
        } else if (xp) {
          ret = `>=${M}.${m}.0${pr} <${M}.${+m + 1}.0-0`;
        }
        debug("xRange return", ret);
        return ret;
      });
    };
    var replaceStars = (comp, options) => {
      debug("replaceStars", comp, options);
      return comp.trim().replace(re[t.STAR], "");
    };
    var replaceGTE0 = (comp, options) => {
      debug("replaceGTE0", comp, options);
      return comp.trim().replace(re[options.includePrerelease ? t.GTE0PRE : t.GTE0], "");
    };
    var hyphenReplace = (incPr) => ($0, from, fM, fm, fp, fpr, fb, to, tM, tm, tp, tpr) => {
      if (isX(fM)) {
        from = "";
      } else if (isX(fm)) {
        from = `>=${fM}.0.0${incPr ? "-0" : ""}`;
      } else if (isX(fp)) {
        from = `>=${fM}.${fm}.0${incPr ? "-0" : ""}`;
      } else if (fpr) {
        from = `>=${from}`;
      } else {
        from = `>=${from}${incPr ? "-0" : ""}`;
      }
      if (isX(tM)) {
        to = "";
      } else if (isX(tm)) {
        to = `<${+tM + 1}.0.0-0`;
      } else if (isX(tp)) {
        to = `<${tM}.${+tm + 1}.0-0`;
      } else if (tpr) {
        to = `<=${tM}.${tm}.${tp}-${tpr}`;
      } else if (incPr) {
        to = `<${tM}.${tm}.${+tp + 1}-0`;
      } else {
        to = `<=${to}`;
      }
      return `${from} ${to}`.trim();
    };
    var testSet = (set, version2, options) => {
      for (let i = 0; i < set.length; i++) {
        if (!set[i].test(version2)) {
          return false;
        }
      }
      if (version2.prerelease.length && !options.includePrerelease) {
        for (let i = 0; i < set.length; i++) {
          debug(set[i].semver);
          if (set[i].semver === Comparator.ANY) {
            continue;
          }
          if (set[i].semver.prerelease.length > 0) {
            const allowed = set[i].semver;
            if (allowed.major === version2.major && allowed.minor === version2.minor && allowed.patch === version2.patch) {
              return true;
            }
          }
        }
        return false;
      }
      return true;
    };
  }
});

// node_modules/semver/classes/comparator.js
var require_comparator = __commonJS({
  "node_modules/semver/classes/comparator.js"(exports, module) {
    "use strict";
    var ANY2 = /* @__PURE__ */ Symbol("SemVer ANY");
    var Comparator = class _Comparator {
      static get ANY() {
        return ANY2;
      }
      constructor(comp, options) {
        options = parseOptions(options);
        if (comp instanceof _Comparator) {
          if (comp.loose === !!options.loose) {
            return comp;
          } else {
            comp = comp.value;
          }
        }
        comp = comp.trim().split(/\s+/).join(" ");
        debug("comparator", comp, options);
        this.options = options;
        this.loose = !!options.loose;
        this.parse(comp);
        if (this.semver === ANY2) {
          this.value = "";
        } else {
          this.value = this.operator + this.semver.version;
        }
        debug("comp", this);
      }
      parse(comp) {
        const r3 = this.options.loose ? re[t.COMPARATORLOOSE] : re[t.COMPARATOR];
        const m = comp.match(r3);
        if (!m) {
          throw new TypeError(`Invalid comparator: ${comp}`);
        }
        this.operator = m[1] !== void 0 ? m[1] : "";
        if (this.operator === "=") {
          this.operator = "";
        }
        if (!m[2]) {
          this.semver = ANY2;
        } else {
          this.semver = new SemVer(m[2], this.options.loose);
        }
      }
      toString() {
        return this.value;
      }
      test(version2) {
        debug("Comparator.test", version2, this.options.loose);
        if (this.semver === ANY2 || version2 === ANY2) {
          return true;
        }
        if (typeof version2 === "string") {
          try {
            version2 = new SemVer(version2, this.options);
          } catch (er) {
            return false;
          }
        }
        return cmp(version2, this.operator, this.semver, this.options);
      }
      intersects(comp, options) {
        if (!(comp instanceof _Comparator)) {
          throw new TypeError("a Comparator is required");
        }
        if (this.operator === "") {
          if (this.value === "") {
            return true;
          }
          return new Range(comp.value, options).test(this.value);
        } else if (comp.operator === "") {
          if (comp.value === "") {
            return true;
          }
          return new Range(this.value, options).test(comp.semver);
        }
        options = parseOptions(options);
        if (options.includePrerelease && (this.value === "<0.0.0-0" || comp.value === "<0.0.0-0")) {
          return false;
        }
        if (!options.includePrerelease && (this.value.startsWith("<0.0.0") || comp.value.startsWith("<0.0.0"))) {
          return false;
        }
        if (this.operator.startsWith(">") && comp.operator.startsWith(">")) {
          return true;
        }
        if (this.operator.startsWith("<") && comp.operator.startsWith("<")) {
          return true;
        }
        if (this.semver.version === comp.semver.version && this.operator.includes("=") && comp.operator.includes("=")) {
          return true;
        }
        if (cmp(this.semver, "<", comp.semver, options) && this.operator.startsWith(">") && comp.operator.startsWith("<")) {
          return true;
        }
        if (cmp(this.semver, ">", comp.semver, options) && this.operator.startsWith("<") && comp.operator.startsWith(">")) {
          return true;
        }
        return false;
      }
    };
    module.exports = Comparator;
    var parseOptions = require_parse_options();
    var { safeRe: re, t } = require_re();
    var cmp = require_cmp();
    var debug = require_debug();
    var SemVer = require_semver();
    var Range = require_range();
  }
});

// node_modules/semver/functions/satisfies.js
var require_satisfies = __commonJS({
  "node_modules/semver/functions/satisfies.js"(exports, module) {
    "use strict";
    var Range = require_range();
    var satisfies2 = (version2, range, options) => {
      try {
        range = new Range(range, options);
      } catch (er) {
        return false;
      }
      return range.test(version2);
    };
    module.exports = satisfies2;
  }
});

// node_modules/semver/ranges/to-comparators.js
var require_to_comparators = __commonJS({
  "node_modules/semver/ranges/to-comparators.js"(exports, module) {
    "use strict";
    var Range = require_range();
    var toComparators = (range, options) => new Range(range, options).set.map((comp) => comp.map((c) => c.value).join(" ").trim().split(" "));
    module.exports = toComparators;
  }
});

// node_modules/semver/ranges/max-satisfying.js
var require_max_satisfying = __commonJS({
  "node_modules/semver/ranges/max-satisfying.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var Range = require_range();
    var maxSatisfying = (versions, range, options) => {
      let max = null;
      let maxSV = null;
      let rangeObj = null;
      try {
        rangeObj = new Range(range, options);
      } catch (er) {
        return null;
      }
      versions.forEach((v) => {
        if (rangeObj.test(v)) {
          if (!max || maxSV.compare(v) === -1) {
            max = v;
            maxSV = new SemVer(max, options);
          }
        }
      });
      return max;
    };
    module.exports = maxSatisfying;
  }
});

// node_modules/semver/ranges/min-satisfying.js
var require_min_satisfying = __commonJS({
  "node_modules/semver/ranges/min-satisfying.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var Range = require_range();
    var minSatisfying = (versions, range, options) => {
      let min = null;
      let minSV = null;
      let rangeObj = null;
      try {
        rangeObj = new Range(range, options);
      } catch (er) {
        return null;
      }
      versions.forEach((v) => {
        if (rangeObj.test(v)) {
          if (!min || minSV.compare(v) === 1) {
            min = v;
            minSV = new SemVer(min, options);
          }
        }
      });
      return min;
    };
    module.exports = minSatisfying;
  }
});

// node_modules/semver/ranges/min-version.js
var require_min_version = __commonJS({
  "node_modules/semver/ranges/min-version.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var Range = require_range();
    var gt = require_gt();
    var minVersion = (range, loose) => {
      range = new Range(range, loose);
      let minver = new SemVer("0.0.0");
      if (range.test(minver)) {
        return minver;
      }
      minver = new SemVer("0.0.0-0");
      if (range.test(minver)) {
        return minver;
      }
      minver = null;
      for (let i = 0; i < range.set.length; ++i) {
        const comparators = range.set[i];
        let setMin = null;
        comparators.forEach((comparator) => {
          const compver = new SemVer(comparator.semver.version);
          switch (comparator.operator) {
            case ">":
              if (compver.prerelease.length === 0) {
                compver.patch++;
              } else {
                compver.prerelease.push(0);
              }
              compver.raw = compver.format();
            /* fallthrough */
            case "":
            case ">=":
              if (!setMin || gt(compver, setMin)) {
                setMin = compver;
              }
              break;
            case "<":
            case "<=":
              break;
            /* istanbul ignore next */
            default:
              throw new Error(`Unexpected operation: ${comparator.operator}`);
          }
        });
        if (setMin && (!minver || gt(minver, setMin))) {
          minver = setMin;
        }
      }
      if (minver && range.test(minver)) {
        return minver;
      }
      return null;
    };
    module.exports = minVersion;
  }
});

// node_modules/semver/ranges/valid.js
var require_valid2 = __commonJS({
  "node_modules/semver/ranges/valid.js"(exports, module) {
    "use strict";
    var Range = require_range();
    var validRange = (range, options) => {
      try {
        return new Range(range, options).range || "*";
      } catch (er) {
        return null;
      }
    };
    module.exports = validRange;
  }
});

// node_modules/semver/ranges/outside.js
var require_outside = __commonJS({
  "node_modules/semver/ranges/outside.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var Comparator = require_comparator();
    var { ANY: ANY2 } = Comparator;
    var Range = require_range();
    var satisfies2 = require_satisfies();
    var gt = require_gt();
    var lt = require_lt();
    var lte = require_lte();
    var gte2 = require_gte();
    var outside = (version2, range, hilo, options) => {
      version2 = new SemVer(version2, options);
      range = new Range(range, options);
      let gtfn, ltefn, ltfn, comp, ecomp;
      switch (hilo) {
        case ">":
          gtfn = gt;
          ltefn = lte;
          ltfn = lt;
          comp = ">";
          ecomp = ">=";
          break;
        case "<":
          gtfn = lt;
          ltefn = gte2;
          ltfn = gt;
          comp = "<";
          ecomp = "<=";
          break;
        default:
          throw new TypeError('Must provide a hilo val of "<" or ">"');
      }
      if (satisfies2(version2, range, options)) {
        return false;
      }
      for (let i = 0; i < range.set.length; ++i) {
        const comparators = range.set[i];
        let high = null;
        let low = null;
        comparators.forEach((comparator) => {
          if (comparator.semver === ANY2) {
            comparator = new Comparator(">=0.0.0");
          }
          high = high || comparator;
          low = low || comparator;
          if (gtfn(comparator.semver, high.semver, options)) {
            high = comparator;
          } else if (ltfn(comparator.semver, low.semver, options)) {
            low = comparator;
          }
        });
        if (high.operator === comp || high.operator === ecomp) {
          return false;
        }
        if ((!low.operator || low.operator === comp) && ltefn(version2, low.semver)) {
          return false;
        } else if (low.operator === ecomp && ltfn(version2, low.semver)) {
          return false;
        }
      }
      return true;
    };
    module.exports = outside;
  }
});

// node_modules/semver/ranges/gtr.js
var require_gtr = __commonJS({
  "node_modules/semver/ranges/gtr.js"(exports, module) {
    "use strict";
    var outside = require_outside();
    var gtr = (version2, range, options) => outside(version2, range, ">", options);
    module.exports = gtr;
  }
});

// node_modules/semver/ranges/ltr.js
var require_ltr = __commonJS({
  "node_modules/semver/ranges/ltr.js"(exports, module) {
    "use strict";
    var outside = require_outside();
    var ltr = (version2, range, options) => outside(version2, range, "<", options);
    module.exports = ltr;
  }
});

// node_modules/semver/ranges/intersects.js
var require_intersects = __commonJS({
  "node_modules/semver/ranges/intersects.js"(exports, module) {
    "use strict";
    var Range = require_range();
    var intersects = (r1, r22, options) => {
      r1 = new Range(r1, options);
      r22 = new Range(r22, options);
      return r1.intersects(r22, options);
    };
    module.exports = intersects;
  }
});

// node_modules/semver/ranges/simplify.js
var require_simplify = __commonJS({
  "node_modules/semver/ranges/simplify.js"(exports, module) {
    "use strict";
    var satisfies2 = require_satisfies();
    var compare4 = require_compare();
    module.exports = (versions, range, options) => {
      const set = [];
      let first2 = null;
      let prev = null;
      const v = versions.sort((a, b) => compare4(a, b, options));
      for (const version2 of v) {
        const included = satisfies2(version2, range, options);
        if (included) {
          prev = version2;
          if (!first2) {
            first2 = version2;
          }
        } else {
          if (prev) {
            set.push([first2, prev]);
          }
          prev = null;
          first2 = null;
        }
      }
      if (first2) {
        set.push([first2, null]);
      }
      const ranges = [];
      for (const [min, max] of set) {
        if (min === max) {
          ranges.push(min);
        } else if (!max && min === v[0]) {
          ranges.push("*");
        } else if (!max) {
          ranges.push(`>=${min}`);
        } else if (min === v[0]) {
          ranges.push(`<=${max}`);
        } else {
          ranges.push(`${min} - ${max}`);
        }
      }
      const simplified = ranges.join(" || ");
      const original = typeof range.raw === "string" ? range.raw : String(range);
      return simplified.length < original.length ? simplified : range;
    };
  }
});

// node_modules/semver/ranges/subset.js
var require_subset = __commonJS({
  "node_modules/semver/ranges/subset.js"(exports, module) {
    "use strict";
    var Range = require_range();
    var Comparator = require_comparator();
    var { ANY: ANY2 } = Comparator;
    var satisfies2 = require_satisfies();
    var compare4 = require_compare();
    var subset = (sub, dom, options = {}) => {
      if (sub === dom) {
        return true;
      }
      sub = new Range(sub, options);
      dom = new Range(dom, options);
      let sawNonNull = false;
      OUTER: for (const simpleSub of sub.set) {
        for (const simpleDom of dom.set) {
          const isSub = simpleSubset(simpleSub, simpleDom, options);
          sawNonNull = sawNonNull || isSub !== null;
          if (isSub) {
            continue OUTER;
          }
        }
        if (sawNonNull) {
          return false;
        }
      }
      return true;
    };
    var minimumVersionWithPreRelease = [new Comparator(">=0.0.0-0")];
    var minimumVersion = [new Comparator(">=0.0.0")];
    var simpleSubset = (sub, dom, options) => {
      if (sub === dom) {
        return true;
      }
      if (sub.length === 1 && sub[0].semver === ANY2) {
        if (dom.length === 1 && dom[0].semver === ANY2) {
          return true;
        } else if (options.includePrerelease) {
          sub = minimumVersionWithPreRelease;
        } else {
          sub = minimumVersion;
        }
      }
      if (dom.length === 1 && dom[0].semver === ANY2) {
        if (options.includePrerelease) {
          return true;
        } else {
          dom = minimumVersion;
        }
      }
      const eqSet = /* @__PURE__ */ new Set();
      let gt, lt;
      for (const c of sub) {
        if (c.operator === ">" || c.operator === ">=") {
          gt = higherGT(gt, c, options);
        } else if (c.operator === "<" || c.operator === "<=") {
          lt = lowerLT(lt, c, options);
        } else {
          eqSet.add(c.semver);
        }
      }
      if (eqSet.size > 1) {
        return null;
      }
      let gtltComp;
      if (gt && lt) {
        gtltComp = compare4(gt.semver, lt.semver, options);
        if (gtltComp > 0) {
          return null;
        } else if (gtltComp === 0 && (gt.operator !== ">=" || lt.operator !== "<=")) {
          return null;
        }
      }
      for (const eq of eqSet) {
        if (gt && !satisfies2(eq, String(gt), options)) {
          return null;
        }
        if (lt && !satisfies2(eq, String(lt), options)) {
          return null;
        }
        for (const c of dom) {
          if (!satisfies2(eq, String(c), options)) {
            return false;
          }
        }
        return true;
      }
      let higher, lower;
      let hasDomLT, hasDomGT;
      let needDomLTPre = lt && !options.includePrerelease && lt.semver.prerelease.length ? lt.semver : false;
      let needDomGTPre = gt && !options.includePrerelease && gt.semver.prerelease.length ? gt.semver : false;
      if (needDomLTPre && needDomLTPre.prerelease.length === 1 && lt.operator === "<" && needDomLTPre.prerelease[0] === 0) {
        needDomLTPre = false;
      }
      for (const c of dom) {
        hasDomGT = hasDomGT || c.operator === ">" || c.operator === ">=";
        hasDomLT = hasDomLT || c.operator === "<" || c.operator === "<=";
        if (gt) {
          if (needDomGTPre) {
            if (c.semver.prerelease && c.semver.prerelease.length && c.semver.major === needDomGTPre.major && c.semver.minor === needDomGTPre.minor && c.semver.patch === needDomGTPre.patch) {
              needDomGTPre = false;
            }
          }
          if (c.operator === ">" || c.operator === ">=") {
            higher = higherGT(gt, c, options);
            if (higher === c && higher !== gt) {
              return false;
            }
          } else if (gt.operator === ">=" && !c.test(gt.semver)) {
            return false;
          }
        }
        if (lt) {
          if (needDomLTPre) {
            if (c.semver.prerelease && c.semver.prerelease.length && c.semver.major === needDomLTPre.major && c.semver.minor === needDomLTPre.minor && c.semver.patch === needDomLTPre.patch) {
              needDomLTPre = false;
            }
          }
          if (c.operator === "<" || c.operator === "<=") {
            lower = lowerLT(lt, c, options);
            if (lower === c && lower !== lt) {
              return false;
            }
          } else if (lt.operator === "<=" && !c.test(lt.semver)) {
            return false;
          }
        }
        if (!c.operator && (lt || gt) && gtltComp !== 0) {
          return false;
        }
      }
      if (gt && hasDomLT && !lt && gtltComp !== 0) {
        return false;
      }
      if (lt && hasDomGT && !gt && gtltComp !== 0) {
        return false;
      }
      if (needDomGTPre || needDomLTPre) {
        return false;
      }
      return true;
    };
    var higherGT = (a, b, options) => {
      if (!a) {
        return b;
      }
      const comp = compare4(a.semver, b.semver, options);
      return comp > 0 ? a : comp < 0 ? b : b.operator === ">" && a.operator === ">=" ? b : a;
    };
    var lowerLT = (a, b, options) => {
      if (!a) {
        return b;
      }
      const comp = compare4(a.semver, b.semver, options);
      return comp < 0 ? a : comp > 0 ? b : b.operator === "<" && a.operator === "<=" ? b : a;
    };
    module.exports = subset;
  }
});

// node_modules/semver/index.js
var require_semver2 = __commonJS({
  "node_modules/semver/index.js"(exports, module) {
    "use strict";
    var internalRe = require_re();
    var constants4 = require_constants();
    var SemVer = require_semver();
    var identifiers = require_identifiers();
    var parse2 = require_parse();
    var valid2 = require_valid();
    var clean = require_clean();
    var inc = require_inc();
    var diff = require_diff();
    var major = require_major();
    var minor = require_minor();
    var patch = require_patch();
    var prerelease = require_prerelease();
    var compare4 = require_compare();
    var rcompare = require_rcompare();
    var compareLoose = require_compare_loose();
    var compareBuild = require_compare_build();
    var sort = require_sort();
    var rsort = require_rsort();
    var gt = require_gt();
    var lt = require_lt();
    var eq = require_eq();
    var neq = require_neq();
    var gte2 = require_gte();
    var lte = require_lte();
    var cmp = require_cmp();
    var coerce = require_coerce();
    var truncate = require_truncate();
    var Comparator = require_comparator();
    var Range = require_range();
    var satisfies2 = require_satisfies();
    var toComparators = require_to_comparators();
    var maxSatisfying = require_max_satisfying();
    var minSatisfying = require_min_satisfying();
    var minVersion = require_min_version();
    var validRange = require_valid2();
    var outside = require_outside();
    var gtr = require_gtr();
    var ltr = require_ltr();
    var intersects = require_intersects();
    var simplifyRange = require_simplify();
    var subset = require_subset();
    module.exports = {
      parse: parse2,
      valid: valid2,
      clean,
      inc,
      diff,
      major,
      minor,
      patch,
      prerelease,
      compare: compare4,
      rcompare,
      compareLoose,
      compareBuild,
      sort,
      rsort,
      gt,
      lt,
      eq,
      neq,
      gte: gte2,
      lte,
      cmp,
      coerce,
      truncate,
      Comparator,
      Range,
      satisfies: satisfies2,
      toComparators,
      maxSatisfying,
      minSatisfying,
      minVersion,
      validRange,
      outside,
      gtr,
      ltr,
      intersects,
      simplifyRange,
      subset,
      SemVer,
      re: internalRe.re,
      src: internalRe.src,
      tokens: internalRe.t,
      SEMVER_SPEC_VERSION: constants4.SEMVER_SPEC_VERSION,
      RELEASE_TYPES: constants4.RELEASE_TYPES,
      compareIdentifiers: identifiers.compareIdentifiers,
      rcompareIdentifiers: identifiers.rcompareIdentifiers
    };
  }
});

// src/model/settings.ts
var ENGINES = ["tofu", "terraform"];
var TOOLS = [...ENGINES, "terragrunt", "tfengine"];
var printPin = ({ name, version: version2 }) => `${name}@${version2}`;
function parsePin(text5) {
  const [, name, version2] = /^(tofu|terraform)@v?(\d+\.\d+\.\d+(?:-[\w.]+)?)$/.exec(text5.trim()) ?? [];
  return name && version2 ? { name, version: version2 } : void 0;
}

// src/model/arguments.ts
var FLAG = /^--?[a-z]/i;
var BARE_FLAG = /^--?[\w-]+$/;
var PIECE = /\s+|\\["' ]|'[^']*'|"(?:[^"\\]|\\.)*"|./gs;
var unquoted = (piece) => piece.startsWith("'") ? piece.slice(1, -1) : piece.slice(1, -1).replace(/\\(["\\$])/g, "$1");
function wordsOf(line2) {
  let word = { gap: "", text: "" };
  const words3 = [word];
  let depth = 0;
  for (const [piece] of line2.matchAll(PIECE)) {
    if (depth === 0 && /^\s/.test(piece)) words3.push(word = { gap: piece, text: "" });
    else if (/^\\./.test(piece)) word.text += piece.slice(1);
    else if (depth === 0 && /^["']./s.test(piece)) word.text += unquoted(piece);
    else {
      if (piece === "[" || piece === "{") depth++;
      if ((piece === "]" || piece === "}") && depth > 0) depth--;
      word.text += piece;
    }
  }
  return words3;
}
function splitArguments(line2) {
  const found3 = [];
  for (const { gap: gap2, text: text5 } of wordsOf(line2.replace(/\s\\$/, "").trim())) {
    const last = found3.at(-1);
    if (last === void 0 || FLAG.test(text5) || BARE_FLAG.test(last)) found3.push(text5);
    else found3[found3.length - 1] = last + gap2 + text5;
  }
  return found3.filter(Boolean);
}
function valuesOfFlag(args, flag3) {
  return args.flatMap((argument, at2) => {
    const [, name, value] = /^--?([\w-]+)(?:=(.*))?$/s.exec(argument) ?? [];
    return name === flag3 ? value ?? args[at2 + 1] ?? [] : [];
  });
}

// src/config/nearest.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
var plain = (text5) => text5.toLowerCase().replace(/[-_\s]/g, "");
function nearest(text5, choices) {
  const typed = plain(text5);
  let best2;
  for (const choice of choices) {
    const right = plain(choice);
    const cost = (0, import_fastest_levenshtein.distance)(typed, right);
    const overlaps = Math.min(typed.length, right.length) > 2 && (right.includes(typed) || typed.includes(right));
    const close = overlaps || cost <= Math.max(2, right.length / 2.5);
    if (close && cost < (best2?.cost ?? Infinity)) best2 = { choice, cost };
  }
  return best2?.choice;
}
function suggestion(text5, choices) {
  const choice = nearest(text5, choices);
  return choice === void 0 ? "" : ` Did you mean ${code(choice)}?`;
}

// src/config/values.ts
var WrongValue = class extends Error {
};
var mustBe = (right, text5, hint = "") => new WrongValue(`must be ${right}, not ${code(shorten(text5, 80))}.${hint}`);
var verbatim = (text5) => text5;
function oneLine(text5) {
  if (text5.includes("\n")) throw new WrongValue("must be one line.");
  return text5;
}
function oneOf(...choices) {
  const shown2 = choices.map(code);
  const right = `${shown2.slice(0, -1).join(", ")} or ${shown2.slice(-1).join("")}`;
  const read2 = (text5) => {
    const choice = choices.find((one) => one === text5.toLowerCase());
    if (choice === void 0) throw mustBe(right, text5, suggestion(text5, choices));
    return choice;
  };
  return Object.assign(read2, { choices });
}
var trueOrFalse = (text5) => oneOf("true", "false")(text5) === "true";
var wholeNumber = (least) => (text5) => {
  if (!/^\d{1,15}$/.test(text5) || Number(text5) < least) throw mustBe(`a whole number of ${least} or more`, text5);
  return Number(text5);
};
var count = wholeNumber(0);
var positive = wholeNumber(1);
var CONSTRAINT = /^(?:(?:=|!=|>=?|<=?|~>)\s*)?v?\d+(?:\.\d+){0,2}(?:-[\w.-]+)?(?:\+[\w.-]+)?$/;
function constraintHint(text5) {
  const [, caret] = /^\^v?(\d+\.\d+)/.exec(text5) ?? [];
  const [, minor] = /^~v?(\d+\.\d+)/.exec(text5) ?? /^v?(\d+\.\d+)\.[x*]$/i.exec(text5) ?? [];
  const [, major] = /^v?(\d+)\.[x*]$/i.exec(text5) ?? [];
  const meant = caret ?? (minor && `${minor}.0`) ?? (major && `${major}.0`);
  if (meant) return ` Did you mean ${code(`~> ${meant}`)}?`;
  if (/\d\s+[<>!=~]/.test(text5)) return " Put a comma between the parts.";
  return suggestion(text5, ["latest"]);
}
function version(text5) {
  if (text5.toLowerCase() === "latest") return "latest";
  if (text5.split(",").every((part2) => CONSTRAINT.test(part2.trim()))) return text5;
  const right = `a version such as ${code("1.11.5")}, ${code("latest")} or a constraint such as ${code("~> 1.9")}`;
  throw mustBe(right, text5, constraintHint(text5));
}
function pin(text5) {
  const parsed = parsePin(text5);
  const right = `an engine at an exact version, such as ${code("terraform@1.5.7")} or ${code("tofu@1.11.5")}`;
  if (!parsed) throw mustBe(right, text5);
  return parsed;
}
function duration(text5) {
  if (/^(0|(\d+(\.\d+)?(ms|s|m|h))+)$/.test(text5)) return text5;
  throw mustBe(`a duration with its unit, such as ${code("30s")} or ${code("5m")}`, text5);
}
function addressPattern(text5) {
  if (/^[\p{L}\p{N}_*.-]+$/u.test(text5.replace(/\[(?:"(?:[^"\\]|\\.)*"|[^\]"]*)\]/g, ""))) return text5;
  throw mustBe(`one address per item, in which only ${code("*")} is special, such as ${code("aws_s3_bucket.*")}`, text5);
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
  const found3 = splitArguments(line2);
  for (const argument of found3) {
    const [, name = ""] = /^--?([\w-]+)(?:=|$)/.exec(argument) ?? [];
    const reason2 = REFUSED_ARGUMENTS.get(name);
    if (reason2) throw new WrongValue(`cannot hold ${code(`-${name}`)}: ${reason2}.`);
  }
  return found3;
}
function commentKey(text5) {
  if (!/^[\p{L}\p{N}_./-]{1,64}$/u.test(text5) || text5.includes("--")) {
    throw mustBe(`up to 64 letters, digits and ${code("_ . / -")}, without ${code("--")}`, text5);
  }
  const [, taken] = /^(apply|upgrade)(?:\/|$)/i.exec(text5) ?? [];
  if (taken) {
    const status = code(`plangate/${taken.toLowerCase()}`);
    throw new WrongValue(`cannot be ${code(text5)}, since the status ${status} records deployments. Choose another.`);
  }
  return text5;
}
function pattern(text5) {
  try {
    return new RegExp(text5);
  } catch {
    throw new WrongValue(
      `must hold JavaScript regular expressions. To hide a fixed value, name its variable in ${code("mask-env")}.`
    );
  }
}
function variableName(text5) {
  if (/^[A-Za-z_][\w.-]*$/.test(text5)) return text5;
  throw new WrongValue(`must hold names of environment variables, such as ${code("TF_VAR_token")}, one per item.`);
}
var isWebAddress = (text5) => /^https?:\/\/\S+$/i.test(text5) && URL.canParse(text5);
function mirror(text5) {
  const [origin = "", url = ""] = text5.split(/=(.*)/).map((side) => side.trim());
  if (!isWebAddress(origin) || !isWebAddress(url) || new URL(origin).pathname !== "/") {
    const example = code("https://github.com=https://mirror.example.com/github");
    throw new WrongValue(`must hold ${code("ORIGIN=URL")}, where ORIGIN has no path, such as ${example}.`);
  }
  return [new URL(origin).origin, url.replace(/\/$/, "")];
}
function checksum(text5) {
  const [, sha2562, file] = /^([\da-f]{64})\s+\*?(\S+)$/i.exec(text5) ?? [];
  if (!sha2562 || !file) throw mustBe(`64 hex digits and a file name, as ${code("sha256sum")} prints them`, text5);
  return [file, sha2562.toLowerCase()];
}
function publicKey(text5) {
  const start = "-----BEGIN PGP PUBLIC KEY BLOCK-----";
  if (text5.includes(start)) return text5;
  throw new WrongValue(`must be the text of an armored public key, which starts with ${code(start)}.`);
}
var linesOf = (text5) => text5.split(/[\r\n]/).map((line2) => line2.trim()).filter((line2) => line2 !== "" && !line2.startsWith("# "));

// src/config/table.ts
var DEFAULT_LOCK_TIMEOUT = "5m";
var COMMANDS = {
  plan: "Install the tools, plan the environments, explain, check upgrades and gate.",
  report: "Report and gate plans that were made elsewhere, or merge the Reports of several jobs.",
  gate: "On `issue_comment`: match approvals to the last plan, and update the comment and the status.",
  apply: "After a merge: plan and gate again, then apply if the plan holds nothing beyond what was reviewed.",
  upgrade: "Walk real state along the engine upgrade path.",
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
  otherwise: "a version file, else the one on `PATH`, else the newest that is allowed",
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
    description: "Tells apart several uses on one pull request: each has its comment and the status `plangate/KEY`.",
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
    commands: ["plan", "upgrade"]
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
  base: {
    description: "The commit to compare with, for policy, upgrades and what the change affects.",
    read: oneLine,
    value: "REF",
    only: "cli",
    commands: ["plan", "report", "upgrade", "list"]
  },
  format: {
    description: "What to print.",
    read: oneOf("text", "markdown", "json"),
    default: "text",
    only: "cli"
  }
};
var optionsWhere = (test2) => Object.entries(OPTIONS).filter(([, option]) => test2(option));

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
var CHECKS = {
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
var CLI_OPTIONS = optionsWhere(({ only }) => only !== "action");
var FLAGS = Object.fromEntries(
  CLI_OPTIONS.map(([name, { read: read2 }]) => [name, read2 === trueOrFalse ? "boolean" : "string"])
);
var WIDTH = 100;
var EXIT_CODES = "Exit codes: 0 pass, 1 error, 2 blocked, or a breaking finding from a check.";
function rows(entries) {
  const indent = Math.max(...entries.map(([term]) => term.length)) + 4;
  const line2 = new RegExp(String.raw`\S.{0,${WIDTH - indent - 1}}(?=\s|$)`, "g");
  const wrap = (text5) => (text5.replaceAll("`", "").match(line2) ?? []).join(`
${" ".repeat(indent)}`);
  return entries.map(([term, text5]) => `  ${term}`.padEnd(indent) + wrap(text5)).join("\n");
}
function flagRow([name, option]) {
  const value = option.value ?? option.read.choices?.join("|");
  const standard = option.default ?? option.otherwise;
  const notes2 = `${option.list ? " Repeatable." : ""}${standard ? ` Default: ${standard}.` : ""}`;
  return [value ? `--${name} ${value}` : `--[no-]${name}`, option.description + notes2];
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
    ...Object.entries(CHECKS).map(([name, check2]) => [
      `${name} ${check2.operands}`,
      check2.description
    ])
  ]);
  return commandHelp("COMMAND", `Commands:
${commands}

plangate COMMAND --help lists its own flags.`, CLI_OPTIONS);
}
function helpText(name) {
  const command3 = CLI_COMMANDS.find((one) => one === name);
  if (command3) {
    const flags2 = CLI_OPTIONS.filter(([, { commands }]) => commands?.includes(command3) ?? true);
    return commandHelp(command3, COMMANDS[command3], flags2);
  }
  const [, check2] = Object.entries(CHECKS).find(([one]) => one === name) ?? [];
  if (!name || !check2) return overview();
  const flags = CLI_OPTIONS.filter(([flag3]) => flag3 === "format" || check2.flags.includes(flag3));
  return commandHelp(`${name} ${check2.operands}`, check2.description, flags);
}

// src/config/level.ts
function readSettings(valuesOf, variables, origin) {
  const request3 = { origin, engine: valuesOf("engine").at(-1), versions: {} };
  for (const tool of TOOLS) {
    const version2 = valuesOf(`${tool}-version`).at(-1);
    if (version2 !== void 0) request3.versions[tool] = version2;
  }
  return {
    tools: request3.engine || Object.keys(request3.versions).length > 0 ? [request3] : [],
    workspace: valuesOf("workspace").at(-1),
    varFiles: valuesOf("var-file"),
    variables,
    backendConfig: valuesOf("backend-config"),
    targets: valuesOf("target"),
    replace: valuesOf("replace"),
    initArgs: valuesOf("init-args").flat(),
    planArgs: valuesOf("plan-args").flat(),
    lockTimeout: valuesOf("lock-timeout").at(-1)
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
    replace: levels.flatMap(({ replace }) => replace),
    initArgs: levels.flatMap(({ initArgs }) => initArgs),
    planArgs: levels.flatMap(({ planArgs }) => planArgs),
    lockTimeout: levels.findLast(({ lockTimeout }) => lockTimeout !== void 0)?.lockTimeout
  };
}

// src/config/options.ts
var INPUTS = optionsWhere(({ only }) => only !== "cli").map(([name]) => name);
function titleOf(name, surface) {
  if (surface === "action") return `The input ${code(name)}`;
  return name === "command" ? "The command" : `The flag ${code(`--${name}`)}`;
}
function textsOf(option, uses) {
  const texts = uses.map((text5) => text5.trim()).filter(Boolean);
  if (texts.length === 0 && option.default) return [option.default];
  return option.list ? texts.flatMap(linesOf) : texts;
}
function readAll(given2, surface) {
  const values = /* @__PURE__ */ new Map();
  const mistakes = [];
  for (const [name, option] of optionsWhere(() => true)) {
    const texts = textsOf(option, given2.get(name) ?? []);
    const read2 = name === "command" && surface === "cli" ? oneOf(...CLI_COMMANDS, ...Object.keys(CHECKS)) : option.read;
    const checked = texts.flatMap((text5, at2) => {
      try {
        return [read2(text5)];
      } catch (error) {
        if (!(error instanceof WrongValue)) throw error;
        mistakes.push(`${titleOf(name, surface)}${texts.length > 1 ? ` (item ${at2 + 1})` : ""} ${error.message}`);
        return [];
      }
    });
    values.set(name, checked);
  }
  if (mistakes.length > 0) throw badInput(mistakes.join("\n"));
  return (name) => values.get(name);
}
function checkPlanSources({ command: command3, planFiles, reports }, surface) {
  const named5 = (name) => code(surface === "cli" ? `--${name}` : name);
  const any = planFiles.length + reports.length > 0;
  if (command3 === "report" && !any) {
    throw badInput(`The command ${code("report")} needs ${named5("plan-file")} or ${named5("reports")}.`);
  }
  if (any && (command3 === "plan" || command3 === "apply")) {
    const title = titleOf(planFiles.length > 0 ? "plan-file" : "reports", surface);
    throw badInput(`${title} is for the command ${code("report")}; ${code(command3)} makes its own plans.`);
  }
}
function readOptions(given2, surface) {
  const all3 = readAll(given2, surface);
  const last = (name) => all3(name).at(-1);
  const variables = all3("variables").map((text5) => ({ text: `${text5}
` }));
  const options = {
    command: last("command"),
    config: all3("config").at(-1),
    workingDirectory: all3("working-directory"),
    environment: all3("environment"),
    tfengineConfig: all3("tfengine-config"),
    settings: readSettings(all3, variables, surface === "cli" ? "the flags" : "the inputs"),
    planFiles: all3("plan-file"),
    reports: all3("reports"),
    maxDestroy: all3("max-destroy").at(-1),
    protect: all3("protect"),
    failOn: last("fail-on"),
    comment: last("comment"),
    key: all3("key").at(-1) ?? "",
    mask: all3("mask"),
    maskEnv: all3("mask-env"),
    labels: last("labels"),
    driftIssue: last("drift-issue"),
    changedOnly: last("changed-only"),
    concurrency: last("concurrency"),
    upgradeChecks: last("upgrade-checks"),
    upgradeFrom: all3("upgrade-from").at(-1),
    autoApprove: last("auto-approve"),
    mirrors: Object.fromEntries(all3("mirrors")),
    signingKey: all3("signing-key").at(-1),
    checksums: Object.fromEntries(all3("checksums")),
    token: all3("token").at(-1),
    prNumber: all3("pr-number").at(-1),
    base: all3("base").at(-1),
    format: last("format")
  };
  checkPlanSources(options, surface);
  return options;
}

// src/system/files.ts
var import_node_fs = __toESM(require_fs(), 1);
import { isAbsolute, join, relative, sep } from "node:path";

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
    const concat2 = [];
    for (let i = start; i < end; ) {
      const step3 = i + 500;
      const iNext = step3 > end ? end : step3;
      concat2.push(decodePart(arr, i, iNext, m));
      i = iNext;
    }
    const res = concat2.join("");
    concat2.length = 0;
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
var atob = /* @__PURE__ */ (() => globalThis.atob)();
var web64 = /* @__PURE__ */ (() => Uint8Array.prototype.toBase64)();
var maxFunctionArgs = 8192;
var useLatin1atob = web64 && atob;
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
function decodeLatin1(arr, start = 0, stop2 = arr.length) {
  start |= 0;
  stop2 |= 0;
  const total = stop2 - start;
  if (total === 0) return "";
  if (useLatin1atob && total >= 256 && total < 1e8 && arr.toBase64 === web64 && arr.BYTES_PER_ELEMENT === 1) {
    const sliced2 = start === 0 && stop2 === arr.length ? arr : arr.subarray(start, stop2);
    return atob(sliced2.toBase64());
  }
  if (total > maxFunctionArgs) {
    let prefix = "";
    for (let i = start; i < stop2; ) {
      const i1 = Math.min(stop2, i + maxFunctionArgs);
      prefix += String.fromCharCode.apply(String, arr.subarray(i, i1));
      i = i1;
    }
    return prefix;
  }
  const sliced = start === 0 && stop2 === arr.length ? arr : arr.subarray(start, stop2);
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
  const cached2 = mappers.get(encoding);
  if (cached2) return cached2;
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
  const cached2 = decoders.get(encoding);
  if (cached2) return cached2;
  const isLatin1 = encoding === "iso-8859-1";
  if (isLatin1 && !nativeDecoder) return (arr, loose = false) => decodeLatin1(arr);
  let strings;
  const codes = getEncoding(encoding);
  const incomplete = codes.includes(r2);
  const decoder = (arr, loose = false) => {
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
  decoders.set(encoding, decoder);
  return decoder;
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

// node_modules/@exodus/bytes/fallback/encoding.js
var E_ENCODING = "Unknown encoding";
var E_MULTI = "import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support";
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
function legacyHookDecode(input, fallbackEncoding = "utf-8") {
  let u8 = fromSource(input);
  const bomEncoding = getBOMEncoding(u8);
  if (bomEncoding) u8 = u8.subarray(bomEncoding === "utf-8" ? 3 : 2);
  const enc = bomEncoding ?? normalizeEncoding(fallbackEncoding);
  if (enc === "utf-8") return utf8toStringLoose(u8);
  if (enc === "utf-16le" || enc === "utf-16be") {
    let suffix = "";
    if (u8.byteLength % 2 !== 0) {
      suffix = replacementChar;
      u8 = u8.subarray(0, -unfinishedBytes(u8, u8.byteLength, enc));
    }
    return utf16toStringLoose(u8, enc === "utf-16le" ? "uint8-le" : "uint8-be") + suffix;
  }
  if (!Object.hasOwn(encoding_labels_default, enc)) throw new RangeError(E_ENCODING);
  if (isMultibyte(enc)) {
    if (!createMultibyteDecoder) throw new Error(E_MULTI);
    return createMultibyteDecoder(enc, true)(u8);
  }
  if (enc === "replacement") return input.byteLength > 0 ? replacementChar : "";
  return createSinglebyteDecoder(enc, true)(u8);
}

// src/system/files.ts
var readText = (path) => legacyHookDecode((0, import_node_fs.readFileSync)(path));
function stat(path) {
  try {
    return (0, import_node_fs.statSync)(path, { throwIfNoEntry: false });
  } catch {
    return void 0;
  }
}
var isFile = (path) => stat(path)?.isFile() ?? false;
var isFolder = (path) => stat(path)?.isDirectory() ?? false;
var readTextIfAny = (path) => isFile(path) ? readText(path) : void 0;
var relativeTo = (root, path) => relative(root, path).split(sep).join("/") || ".";
function isInside(root, path) {
  const way = relativeTo(root, path);
  return way !== ".." && !way.startsWith("../") && !isAbsolute(way);
}
var TOOL_FOLDERS = /* @__PURE__ */ new Set([".git", ".terraform", ".terragrunt-cache", "node_modules"]);
var WORKING_FILE = /(^|\/)\.(terraform|terragrunt-cache)\//;
var isOwn = (root, path) => isInside(root, path) && !WORKING_FILE.test(relativeTo(root, path));
var SOURCE = /^[^.#].*\.(tf|tofu)(\.json)?$/;
function readSources(folder, root) {
  if (!isFolder(folder)) return [];
  return (0, import_node_fs.readdirSync)(folder).filter((name) => SOURCE.test(name) && isFile(join(folder, name))).sort().map((name) => ({ path: relativeTo(root, join(folder, name)), text: readText(join(folder, name)) }));
}

// src/system/git.ts
import { join as join2 } from "node:path";
async function git(cwd, args, env = {}) {
  const output = await run("git", args, { cwd, env: { GIT_TERMINAL_PROMPT: "0", ...env } }).catch(() => void 0);
  return output?.code === 0 && !output.cut ? output.stdout : void 0;
}
var paths = (output) => output?.split("\0").filter(Boolean);
var topFolder = async (cwd) => (await git(cwd, ["rev-parse", "--show-toplevel"]))?.trim();
var resolveCommit = async (root, ref) => (await git(root, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`]))?.trim();
async function parentsOf(root, commit) {
  const [header = ""] = (await git(root, ["cat-file", "commit", commit]))?.split("\n\n") ?? [];
  return header.match(/(?<=^parent )\w+$/gm) ?? [];
}
async function fetchCommit(root, commit, credentials) {
  if (await resolveCommit(root, commit)) return true;
  const shallow = (await git(root, ["rev-parse", "--is-shallow-repository"]))?.trim() === "true";
  const fetch = [
    "fetch",
    "--quiet",
    "--no-tags",
    "--no-recurse-submodules",
    ...shallow ? ["--depth=1"] : [],
    "--",
    "origin",
    commit
  ];
  const patience = { GIT_HTTP_LOW_SPEED_LIMIT: "1", GIT_HTTP_LOW_SPEED_TIME: "60" };
  if (await git(root, fetch, patience) !== void 0) return true;
  if (!credentials) return false;
  const header = {
    GIT_CONFIG_COUNT: "1",
    GIT_CONFIG_KEY_0: `http.${credentials.server}/.extraheader`,
    GIT_CONFIG_VALUE_0: `Authorization: Basic ${btoa(`x-access-token:${credentials.token}`)}`
  };
  return await git(root, fetch, { ...patience, ...header }) !== void 0;
}
async function exportOf(root, commit) {
  const folder = scratchFolder("base");
  const env = { GIT_INDEX_FILE: join2(scratchFolder("index"), "index"), GIT_LFS_SKIP_SMUDGE: "1" };
  const inIndex = (...args) => git(root, ["-c", "core.sparseCheckout=false", ...args], env);
  const [read2, listed2] = await Promise.all([inIndex("read-tree", commit), git(root, ["ls-tree", "-rz", commit])]);
  const entries = paths(listed2);
  if (read2 === void 0 || !entries) return void 0;
  return {
    folder,
    files: entries.map((entry) => entry.slice(entry.indexOf("	") + 1)),
    plain: entries.every((entry) => entry.startsWith("100")),
    async write(only) {
      if (only?.length === 0) return true;
      const which = only ? ["--", ...only] : ["--all"];
      return await inIndex("checkout-index", "--force", `--prefix=${folder}/`, ...which) !== void 0;
    }
  };
}
async function changedPaths(root, base, head) {
  const changed2 = paths(
    await git(root, ["diff", "-z", "--name-only", "--no-renames", base, ...head ? [head] : [], "--"])
  );
  if (!changed2 || head) return changed2;
  return [...changed2, ...paths(await git(root, ["ls-files", "-z", "--others", "--exclude-standard"])) ?? []];
}
var untrackedPaths = async (root) => paths(await git(root, ["ls-files", "-z", "--others", "--directory"])) ?? [];
async function submodulePaths(root) {
  const entries = paths(await git(root, ["config", "-z", "--file", ".gitmodules", "--get-regexp", "\\.path$"])) ?? [];
  return entries.map((entry) => entry.slice(entry.indexOf("\n") + 1));
}
async function editedLines(root, base, file) {
  const diff = await git(root, [
    "--literal-pathspecs",
    "diff",
    "--no-ext-diff",
    "--no-color",
    "--text",
    "--ignore-space-change",
    "-U0",
    base,
    "--",
    file
  ]);
  if (diff === void 0) return void 0;
  const lines = /* @__PURE__ */ new Set();
  for (const [, start, length = "1"] of diff.matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))? @@/gm)) {
    if (length === "0") lines.add(Number(start) + 0.5);
    for (let offset = 0; offset < Number(length); offset++) lines.add(Number(start) + offset);
  }
  return lines;
}
var initRepository = (folder) => git(folder, ["init", "--quiet"]);

// src/model/address.ts
var KEY = String.raw`\[(?:"(?:[^"\\]|\\.)*"|[^\]"]*)\]`;
var STEP = new RegExp(String.raw`([^.[\]\s"]+)(${KEY})?(?:\.(?!$)|$)`, "ys");
var KEYS = new RegExp(KEY, "gs");
function parseSteps(text5) {
  const steps = [];
  for (STEP.lastIndex = 0; STEP.lastIndex < text5.length; ) {
    const match = STEP.exec(text5);
    if (!match) return void 0;
    steps.push({ name: match[1] ?? "", key: match[2] ?? "" });
  }
  return steps;
}
function parseAddress(text5) {
  const steps = parseSteps(text5) ?? [];
  const modules2 = [];
  while (steps.length > 3 && steps[0]?.name === "module") modules2.push(...steps.splice(0, 2).slice(1));
  const prefix = steps.length === 3 ? steps.shift()?.name : "managed";
  const [type, name] = steps;
  if (!type || !name || steps.length > 2 || type.name === "module") return void 0;
  if (prefix !== "managed" && prefix !== "data" && prefix !== "ephemeral") return void 0;
  return { modules: modules2, mode: prefix, type: type.name, name: name.name, key: name.key };
}
var printModules = (modules2) => modules2.map(({ name, key }) => `module.${name}${key}`).join(".");
function printAddress({ modules: modules2, mode, type, name, key }) {
  return [printModules(modules2), mode === "managed" ? "" : mode, type, name + key].filter(Boolean).join(".");
}
var mapKeys = (address, rewrite) => address.replace(KEYS, rewrite);
var withoutKeys = (address) => mapKeys(address, () => "");
function printPath(path) {
  let text5 = "";
  for (const step3 of path) {
    if (typeof step3 === "string" && /^[A-Za-z_][\w-]*$/.test(step3)) text5 += text5 ? `.${step3}` : step3;
    else text5 += `[${JSON.stringify(step3)}]`;
  }
  return text5;
}

// src/plan/secrets/finder.ts
var SHORTEST = 4;
var PIECE2 = 64;
var FILTER_SIZE = 1 << 16;
var roll = (hash2, unit) => (hash2 & 2097151) << 7 | unit & 127;
var slot = (hash2) => (hash2 ^ hash2 >> 13) & FILTER_SIZE - 1;
var Finder = class {
  #strings = /* @__PURE__ */ new Set();
  /** By the hash of a start: the lengths of the strings that begin so, longest first. */
  #lengths = /* @__PURE__ */ new Map();
  #filter = new Uint8Array(FILTER_SIZE);
  get isEmpty() {
    return this.#strings.size === 0;
  }
  add(text5) {
    for (let at2 = 0; at2 + PIECE2 < text5.length; at2 += PIECE2) this.#addPiece(text5.slice(at2, at2 + PIECE2));
    this.#addPiece(text5.slice(-PIECE2));
  }
  #addPiece(piece) {
    let hash2 = 0;
    for (let at2 = 0; at2 < SHORTEST; at2++) hash2 = roll(hash2, piece.charCodeAt(at2));
    this.#strings.add(piece);
    this.#filter[slot(hash2)] = 1;
    const lengths = this.#lengths.get(hash2) ?? [];
    if (lengths.includes(piece.length)) return;
    this.#lengths.set(
      hash2,
      [...lengths, piece.length].sort((a, b) => b - a)
    );
  }
  find(text5) {
    const spans = [];
    if (this.isEmpty) return spans;
    for (let at2 = 0, hash2 = 0; at2 < text5.length; at2++) {
      hash2 = roll(hash2, text5.charCodeAt(at2));
      const start = at2 + 1 - SHORTEST;
      if (start < 0 || !this.#filter[slot(hash2)]) continue;
      for (const length of this.#lengths.get(hash2) ?? []) {
        const end = start + length;
        if (end <= text5.length && this.#strings.has(text5.slice(start, end))) spans.push([start, end]);
      }
    }
    return spans;
  }
};

// src/model/collections.ts
function groupBy(items, keyOf2) {
  const groups = /* @__PURE__ */ new Map();
  for (const item2 of items) {
    const key = keyOf2(item2);
    const group = groups.get(key);
    if (group) group.push(item2);
    else groups.set(key, [item2]);
  }
  return groups;
}
var unique = (items) => [...new Set(items)];
function cached(cache, key, make) {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key);
}
var isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

// src/plan/marks.ts
var isContainer = (value) => typeof value === "object" && value !== null;
var hasKey = (value, key) => isContainer(value) && Object.hasOwn(value, key);
function child(value, key) {
  if (!isContainer(value)) return void 0;
  const found3 = value[key];
  return (typeof found3 === "function" || key === "__proto__") && !hasKey(value, key) ? void 0 : found3;
}
var itemsOf = (value) => Array.isArray(value) ? value : [];
var entriesOf = (value) => isObject(value) ? Object.entries(value) : [];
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
function mergeMarks(a, b) {
  if (a === true || !hasMark(b)) return a;
  if (!isContainer(a) || !isContainer(b)) return b;
  const keys = Object.keys({ ...a, ...b });
  return Object.fromEntries(keys.map((key) => [key, mergeMarks(child(a, key), child(b, key))]));
}
function markOutputLikeInput(resource) {
  if (resource.type !== "terraform_data") return;
  const output = mergeMarks(child(resource.beforeSensitive, "input"), child(resource.afterSensitive, "input"));
  if (hasMark(output)) resource.beforeSensitive = mergeMarks(resource.beforeSensitive, { output });
}

// src/plan/numbers.ts
var PREFIX = "\uDFFF";
var NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?$/i;
var SAFE_LENGTH = 15;
function readNumber(source) {
  if (!NUMBER.test(source)) return void 0;
  const number3 = Number(source);
  return source.length <= SAFE_LENGTH || String(number3) === source ? number3 : PREFIX + source;
}
function digitsOf(value) {
  if (typeof value === "number") return String(value);
  return typeof value === "string" && value.startsWith(PREFIX) ? value.slice(1) : void 0;
}

// src/plan/scan.ts
var MAX_DEPTH = 500;
var QUOTE = 34;
var MINUS = 45;
var BACKSLASH = 92;
var isDigit = (char) => char >= 48 && char <= 57;
var inNumber = (char) => isDigit(char) || char === MINUS || char === 43 || char === 46 || char === 69 || char === 101;
function isEscaped(text5, at2) {
  let first2 = at2;
  while (text5.charCodeAt(first2 - 1) === BACKSLASH) first2--;
  return (at2 - first2) % 2 === 1;
}
function findEnd(text5, start, long) {
  const { length } = text5;
  let depth = 0;
  for (let at2 = start; at2 < length; at2++) {
    const char = text5.charCodeAt(at2);
    if (char === QUOTE) {
      do
        at2 = text5.indexOf('"', at2 + 1);
      while (at2 > 0 && isEscaped(text5, at2));
      if (at2 < 0) break;
    } else if (char === 123 || char === 91) {
      if (++depth > MAX_DEPTH) return "deep";
    } else if (char === 125 || char === 93) {
      if (--depth === 0) return at2 + 1;
    } else if (isDigit(char) || char === MINUS) {
      const from = at2;
      while (at2 + 1 < length && inNumber(text5.charCodeAt(at2 + 1))) at2++;
      if (at2 - from >= SAFE_LENGTH) long.push([from, at2 + 1]);
    }
  }
  return "cut";
}
function scanJson(text5, start) {
  const long = [];
  const end = findEnd(text5, start, long);
  if (typeof end === "string") return { fault: end };
  let [json3, copied] = ["", start];
  for (const [from, to] of long) {
    const number3 = readNumber(text5.slice(from, to));
    if (typeof number3 !== "string") continue;
    json3 += text5.slice(copied, from) + JSON.stringify(number3);
    copied = to;
  }
  try {
    return { value: JSON.parse(json3 + text5.slice(copied, end)), end };
  } catch {
    return { fault: "invalid" };
  }
}
function decodeJson(text5) {
  const json3 = text5.trim();
  if (!json3.startsWith("{") && !json3.startsWith("[")) return void 0;
  const scanned = scanJson(json3, 0);
  return "value" in scanned && scanned.end === json3.length ? scanned.value : void 0;
}

// src/plan/secrets/forms.ts
import { Buffer as Buffer4 } from "node:buffer";
var GO_ESCAPES = { "\x07": "a", "\b": "b", "\f": "f", "\v": "v" };
var hex = (char, width) => (char.codePointAt(0) ?? 0).toString(16).padStart(width, "0");
var unicodeEscape = (char) => char.length > 1 ? `\\U${hex(char, 8)}` : `\\u${hex(char, 4)}`;
var json = (text5) => JSON.stringify(text5).slice(1, -1);
var goJson = (text5) => json(text5).replace(/[<>&\u2028\u2029]/g, unicodeEscape);
function quoted(text5, escape3) {
  return text5.replace(
    /["\\\n\r\t]|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu,
    (char) => /["\\\n\r\t]/.test(char) ? json(char) : escape3(char)
  );
}
var goQuoted = (text5) => quoted(text5, (char) => char < "\x80" ? `\\${GO_ESCAPES[char] ?? `x${hex(char, 2)}`}` : unicodeEscape(char));
var template = (text5) => text5.replace(/([$%])\{/g, "$1$1{");
var percent = (text5) => text5.replace(/[^\w.~-]+/g, (run2) => Buffer4.from(run2).toString("hex").toUpperCase().replace(/../g, "%$&"));
function escapedForms(text5) {
  if (/^[\w.~-]*$/.test(text5)) return [text5];
  const once = [json(text5), goJson(text5)];
  const source = [template(text5), template(quoted(text5, unicodeEscape))];
  const url = [percent(text5), percent(text5).replaceAll("%20", "+")];
  return unique([text5, ...once, ...once.map(json), goQuoted(text5), ...source, ...url]);
}
function base64Forms(text5) {
  const bytes2 = Buffer4.from(`\0\0${text5}`);
  const forms = [bytes2.toString("base64", 2)];
  for (let lead = 0; lead < 3; lead++) {
    const end = Math.floor((bytes2.length - 2 + lead) * 4 / 3);
    forms.push(bytes2.toString("base64", 2 - lead).slice(Math.ceil(lead * 4 / 3), end));
  }
  const urlSafe = forms.filter((form) => /[+/]/.test(form));
  return [...forms, ...urlSafe.map((form) => form.replaceAll("+", "-").replaceAll("/", "_"))];
}

// src/plan/secrets/secret-set.ts
var DISTINCT = 8;
var DISTINCT_IF_MIXED = 6;
var PLAIN = /^(?:[A-Z]?[a-z]+|[\d.]+)$/;
var KEYWORDS = /* @__PURE__ */ new Set(["true", "false", "null"]);
var GAPS = /[\s│]+/g;
var WORD_BEFORE = /(?<!\\|%[\dA-F]|\\u[\da-f]{3})[\p{L}\p{N}_]$/u;
var WORD_AFTER = /^[\p{L}\p{N}_]/u;
var isDistinct = (text5) => text5.length >= DISTINCT || text5.length >= DISTINCT_IF_MIXED && !PLAIN.test(text5);
var standsAlone = (text5, [start, end]) => !WORD_BEFORE.test(text5.slice(Math.max(0, start - 6), start)) && !WORD_AFTER.test(text5.slice(end, end + 2));
var SecretSet = class {
  #anywhere = new Finder();
  /** Secrets of several words, without their gaps. */
  #phrases = new Finder();
  #words = new Finder();
  /** Too short to look for, except as a whole value. */
  #tiny = /* @__PURE__ */ new Set();
  /** A `certain` secret is one that the user named, so it is never taken for a common word. */
  add(secret, certain = false) {
    const lines = secret.split(/[\r\n]+/).filter((line2) => /[\p{L}\p{N}]/u.test(line2));
    if (lines.length > 1) for (const line2 of lines) this.#addText(line2.trim(), certain);
    const text5 = secret.trim();
    if (!this.#addText(text5, certain)) return;
    const encoded = text5 === secret ? base64Forms(text5) : [...base64Forms(text5), ...base64Forms(secret)];
    for (const form of encoded) if (form.length >= DISTINCT) this.#anywhere.add(form);
  }
  /** Whether it is long enough to look for. */
  #addText(text5, certain) {
    if (KEYWORDS.has(text5) && !certain) return false;
    if (text5.length < SHORTEST) {
      if (text5.length < SHORTEST - 1) return false;
      this.#tiny.add(text5);
      this.#anywhere.add(JSON.stringify(text5));
      return false;
    }
    const finder = certain || isDistinct(text5) ? this.#anywhere : this.#words;
    for (const form of escapedForms(text5)) {
      const joined = form.replace(GAPS, "");
      if (joined !== form && joined.length >= DISTINCT_IF_MIXED) this.#phrases.add(joined);
      else finder.add(form);
    }
    return true;
  }
  /** Copies that cannot be chance. */
  findDistinct(text5) {
    const spans = this.#anywhere.find(text5);
    return this.#phrases.isEmpty ? spans : spans.concat(this.#findPhrases(text5));
  }
  /** Copies of short secrets, where they are not part of a longer word. */
  findShort(text5) {
    if (this.#tiny.has(text5)) return [[0, text5.length]];
    return this.#words.find(text5).filter((span2) => standsAlone(text5, span2));
  }
  #findPhrases(text5) {
    const spans = this.#phrases.find(text5.replace(GAPS, ""));
    if (spans.length === 0) return spans;
    const offsets = new Uint32Array(text5.length);
    let kept = 0;
    for (const { 0: word, index } of text5.matchAll(/[^\s│]+/g)) {
      for (let at2 = 0; at2 < word.length; at2++) offsets[kept++] = index + at2;
    }
    return spans.map(([start, end]) => [offsets[start] ?? 0, (offsets[end - 1] ?? 0) + 1]);
  }
};

// src/plan/secrets/sensitive.ts
var isSensitive = (declaration) => child(declaration, "sensitive") === true;
function inChange({ before, after, beforeSensitive, afterSensitive }, visit2) {
  eachMarked(before, beforeSensitive, visit2);
  eachMarked(after, afterSensitive, visit2);
  eachMarked(before, afterSensitive, visit2);
  eachMarked(after, beforeSensitive, visit2);
}
function inOutputs(outputs, visit2) {
  for (const [, output] of entriesOf(outputs)) if (isSensitive(output)) visit2(child(output, "value"));
}
function inModuleValues(module, visit2) {
  for (const resource of itemsOf(child(module, "resources"))) {
    eachMarked(child(resource, "values"), child(resource, "sensitive_values"), visit2);
  }
  for (const inner of itemsOf(child(module, "child_modules"))) inModuleValues(inner, visit2);
}
function inValues(values, visit2) {
  inOutputs(child(values, "outputs"), visit2);
  inModuleValues(child(values, "root_module"), visit2);
}
function inConfiguration(module, given2, visit2) {
  const variables = child(module, "variables");
  const valuesOf = (name) => [...given2(name), child(child(variables, name), "default")];
  for (const [name, variable] of entriesOf(variables)) if (isSensitive(variable)) visit2(valuesOf(name));
  for (const [, output] of entriesOf(child(module, "outputs"))) {
    if (isSensitive(output)) visit2(child(child(output, "expression"), "constant_value"));
  }
  for (const [, call3] of entriesOf(child(module, "module_calls"))) {
    const passed = (name) => {
      const expression2 = child(child(call3, "expressions"), name);
      const references2 = itemsOf(child(expression2, "references"));
      const variable = references2.length === 1 ? /^var\.([\w-]+)$/.exec(String(references2[0]))?.[1] : void 0;
      return variable ? valuesOf(variable) : [child(expression2, "constant_value")];
    };
    inConfiguration(child(call3, "module"), passed, visit2);
  }
}
function eachSensitiveInPlan(plan2, visit2) {
  for (const changes of [plan2.resources, plan2.drift, plan2.outputs]) for (const each of changes) inChange(each, visit2);
  inValues(child(plan2.priorState, "values"), visit2);
  inValues(plan2.plannedValues, visit2);
  const given2 = (name) => [child(child(plan2.variables, name), "value")];
  inConfiguration(child(plan2.configuration, "root_module"), given2, visit2);
}
function withoutType(value) {
  const type = child(value, "type");
  const isType = Array.isArray(type) || type === "string" || type === "number" || type === "bool";
  return isType && entriesOf(value).length === 2 ? child(value, "value") ?? value : value;
}
function follow(value, step3) {
  const named5 = child(step3, "value");
  const key = child(named5, "value") ?? named5;
  if (typeof key !== "string" && typeof key !== "number") return value;
  return child(withoutType(value), key) ?? child(value, key);
}
function eachSensitiveInState(state, visit2) {
  inValues(child(state, "values"), visit2);
  inOutputs(child(state, "outputs"), visit2);
  for (const module of itemsOf(child(state, "modules"))) inOutputs(child(module, "outputs"), visit2);
  for (const instance2 of itemsOf(child(state, "resources")).flatMap((each) => itemsOf(child(each, "instances")))) {
    for (const path of itemsOf(child(instance2, "sensitive_attributes"))) {
      if (itemsOf(path).length > 0) visit2(withoutType(itemsOf(path).reduce(follow, child(instance2, "attributes"))));
    }
  }
}

// src/plan/text/cursor.ts
var QUOTED = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"`;
var ESCAPES = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "	", v: "\v" };
function unquote(quoted4) {
  return quoted4.slice(1, -1).replace(/\\(?:x[\da-f]{2}|u[\da-f]{4}|U00(?:0[\da-f]|10)[\da-f]{4}|.)/g, (escape3) => {
    if (escape3.length > 2) return String.fromCodePoint(parseInt(escape3.slice(2), 16));
    return ESCAPES[escape3.slice(1)] ?? escape3.slice(1);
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
  /** Moves to the next line. False at the end. */
  advance() {
    const line2 = this.peek();
    this.line = this.rest = line2 ?? "";
    if (line2 !== void 0) this.at++;
    return line2 !== void 0;
  }
  /** Takes what `pattern`, which is anchored, matches of the rest of the line. */
  take(pattern2) {
    const match = pattern2.exec(this.rest);
    if (match) this.rest = this.rest.slice(match[0].length);
    return match ?? void 0;
  }
};

// src/plan/secrets/redactor.ts
var FIELD_NAME = /^(?:.{0,7}|[A-Za-z]+\d{0,3}|[a-z./-]+\d{0,3}|[a-z][a-z\d]*(?:_[a-z\d]+)+|[A-Z][A-Z\d]*(?:_[A-Z\d]+)+)$/;
var NAME_REACH = 160;
function hide(text5, spans) {
  if (spans.length === 0) return text5;
  let result = "";
  let hiddenTo = -1;
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    if (start > hiddenTo) result += text5.slice(Math.max(hiddenTo, 0), start) + HIDDEN;
    hiddenTo = Math.max(hiddenTo, end);
  }
  return result + text5.slice(hiddenTo);
}
function isInPlaceholder(text5, [start, end]) {
  return [HIDDEN, "(sensitive value)"].some(
    (word) => end - start <= word.length && text5.slice(Math.max(0, end - word.length), start + word.length).includes(word)
  );
}
var instanceKeys = (address) => parseSteps(address)?.flatMap(({ key }) => key.startsWith('["') ? unquote(key.slice(1, -1)) : []);
var Redactor = class {
  #secrets = new SecretSet();
  #masked = new SecretSet();
  #shortMasked = [];
  #patterns;
  #learned = /* @__PURE__ */ new Set();
  /** The addresses of each plan, until a match needs them as `#names`: `TYPE.NAME` and `module.NAME`. */
  #addresses = [];
  #names = /* @__PURE__ */ new Set();
  constructor({ patterns = [], values = [] } = {}) {
    this.#patterns = patterns.map(({ source, flags }) => new RegExp(source, `${flags.replace(/[gy]/g, "")}g`));
    for (const value of values) {
      const { length } = value.trim();
      if (length >= SHORTEST) this.#masked.add(value, true);
      else if (length > 0) this.#shortMasked.push(value.trim());
      this.add(decodeJson(value));
    }
  }
  /** Every string and number inside is a secret. */
  add = (value) => {
    const text5 = digitsOf(value) ?? value;
    if (typeof text5 === "string") this.#addText(text5);
    else if (Array.isArray(value)) for (const item2 of value) this.add(item2);
    else {
      for (const [key, item2] of entriesOf(value)) {
        if (!FIELD_NAME.test(key)) this.#addText(key);
        this.add(item2);
      }
    }
  };
  #addText(text5) {
    if (this.#learned.has(text5)) return;
    this.#learned.add(text5);
    this.#secrets.add(text5);
    this.add(decodeJson(text5));
  }
  learnPlan(plan2) {
    eachSensitiveInPlan(plan2, this.add);
    this.#addresses.push(plan2.resources.map(({ address }) => address));
    if (this.#patterns.length === 0) return;
    const resources = [...plan2.resources, ...plan2.drift];
    for (const { before, after } of [...resources, ...plan2.outputs]) this.#addMatches([before, after]);
    this.#addMatches([plan2.variables, resources.map(({ address }) => instanceKeys(address))]);
  }
  /** Takes the output of `state pull` or of `show -json`. Any other text teaches nothing. */
  learnState(stateJson) {
    const state = decodeJson(stateJson);
    eachSensitiveInState(state, this.add);
    if (this.#patterns.length > 0) this.#addMatches(state);
  }
  /** What a mask matches in one spelling of a value, bare or as the engine's `name = "value"`, is hidden in all. */
  #addMatches(value, name = "") {
    const text5 = digitsOf(value) ?? value;
    if (typeof text5 !== "string") {
      for (const item2 of itemsOf(value)) this.#addMatches(item2);
      for (const [key, item2] of entriesOf(value)) this.#addMatches(item2, key);
      return;
    }
    const lead = `${name} = `;
    const reachesValue = (match) => match.index + match[0].length > lead.length;
    for (const pattern2 of this.#patterns) {
      const matches3 = text5.match(pattern2);
      if (matches3) this.add(matches3);
      else if ([...(lead + JSON.stringify(value)).matchAll(pattern2)].some(reachesValue)) this.add(text5);
    }
  }
  text(text5) {
    return this.#hide(text5, this.#secrets.findShort(text5));
  }
  /** Engines refuse a sensitive instance key, so a key that equals a short secret does so by chance. */
  address(address) {
    if (!address.includes('["')) return address;
    return mapKeys(address, (key) => key.startsWith('["') ? `["${this.#hide(key.slice(2, -2), [])}"]` : key);
  }
  finding(finding2) {
    const redacted = { ...finding2, subject: this.text(finding2.subject), message: this.text(finding2.message) };
    if (finding2.to !== void 0) redacted.to = this.text(finding2.to);
    const detail = finding2.internal?.detail;
    if (detail !== void 0) redacted.internal = { ...redacted.internal, detail: this.text(detail) };
    return redacted;
  }
  #hide(text5, short2) {
    const secrets = short2.concat(this.#secrets.findDistinct(text5)).filter((span2) => !this.#isInName(text5, span2));
    const spans = secrets.concat(this.#findMasked(text5));
    return hide(
      text5,
      spans.filter((span2) => !isInPlaceholder(text5, span2))
    );
  }
  #findMasked(text5) {
    const spans = this.#masked.findDistinct(text5);
    for (const pattern2 of this.#patterns) {
      for (const { 0: match, index } of text5.matchAll(pattern2)) if (match) spans.push([index, index + match.length]);
    }
    for (const value of this.#shortMasked) {
      for (let at2 = text5.indexOf(value); at2 >= 0; at2 = text5.indexOf(value, at2 + 1)) {
        if (standsAlone(text5, [at2, at2 + value.length])) spans.push([at2, at2 + value.length]);
      }
    }
    return spans;
  }
  /** Whether a match lies in the type or name of a planned resource, which is source code and shown in any case. */
  #isInName(text5, [start, end]) {
    const match = text5.slice(start, end);
    if (match.length === text5.length || !/^[\w-]+$/.test(match)) return false;
    const before = text5.slice(Math.max(0, start - NAME_REACH), start);
    const [, previous, head = ""] = /(?<![\w-])(?:([\w-]+)(?:\.|" "))?([\w-]*)$/.exec(before) ?? [];
    const [, tail = "", next] = /^([\w-]*)(?:(?:\.|" ")([\w-]+))?/.exec(text5.slice(end, end + NAME_REACH)) ?? [];
    const word = head + match + tail;
    return !!previous && this.#isName(`${previous}.${word}`) || !!next && this.#isName(`${word}.${next}`);
  }
  #isName(name) {
    for (const text5 of this.#addresses.splice(0).flat()) {
      const address = parseAddress(text5);
      if (!address) continue;
      this.#names.add(`${address.type}.${address.name}`);
      for (const module of address.modules) this.#names.add(`module.${module.name}`);
    }
    return this.#names.has(name);
  }
};

// src/plan/secrets/credentials.ts
var NAME = String.raw`\w*(?:password|secret|token|credentials|conn_str|(?:access|api|secret|private|encryption|customer)_key(?:_pem)?)`;
var STRING = String.raw`"((?:[^"\\\n]|\\.)*)`;
var SETTING = new RegExp(String.raw`^[ \t]*${NAME}[ \t]*=[ \t]*(?:${STRING}|(.*))`, "gim");
var QUOTED_LINE = new RegExp(String.raw`^ +\d+: +${NAME} *= *${STRING}`, "gim");
var USER_INFO = /:\/\/(?:[^\s/:@"]*:([^\s/@"]+)|([\w-]{16,}))@/g;
var found = (pattern2, text5) => [...text5.matchAll(pattern2)].map(([, first2, second]) => first2 ?? second);
var urlPasswords = (text5) => found(USER_INFO, text5);
var quotedCredentials = (output) => found(QUOTED_LINE, output);
var backendSecrets = (settings) => settings.flatMap((text5) => [...found(SETTING, text5), ...urlPasswords(text5)]);

// src/system/progress.ts
var EVERY_MS = 15e3;
var Progress = class {
  constructor(log) {
    this.log = log;
    setInterval(() => this.#tell(), EVERY_MS).unref();
  }
  log;
  #running = /* @__PURE__ */ new Map();
  async of(task, work) {
    this.log.info(`${task} \u2026`);
    this.#running.set(task, performance.now());
    try {
      return await work();
    } finally {
      this.#running.delete(task);
    }
  }
  #tell() {
    const tasks = [...this.#running].map(
      ([task, since]) => `${task} (${Math.round((performance.now() - since) / 1e3)} s)`
    );
    if (tasks.length) this.log.info(`Still running: ${list(tasks, 8)}`);
  }
};

// src/tools/toolbox.ts
import { join as join8 } from "node:path";

// src/tools/glibc.ts
var lacksGlibc = (path) => run(path, ["--version"]).then(
  ({ stderr }) => /Error relocating|Error loading shared library/.test(stderr),
  (error) => error.code === "ENOENT"
);
async function refuseWithoutGlibc({ version: version2, path }) {
  if (!await lacksGlibc(path)) return;
  throw new Failure(
    "install-failed",
    `tfengine ${version2} is installed but cannot start. Releases before 0.7.0 are linked dynamically and need glibc, which Alpine and other musl systems lack; a shell reports that as "not found". Set ${code("tfengine-version")} to 0.7.0 or later, or run on a glibc image such as Debian or Ubuntu.`
  );
}

// src/tools/installer.ts
var import_node_crypto2 = __toESM(require_crypto(), 1);
var import_node_fs4 = __toESM(require_fs(), 1);

// src/tools/cache.ts
var import_node_crypto = __toESM(require_crypto(), 1);
var import_node_fs2 = __toESM(require_fs(), 1);
import { homedir } from "node:os";
import { join as join3, resolve } from "node:path";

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

// src/tools/cache.ts
function userCache() {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_CACHE_HOME) return XDG_CACHE_HOME;
  if (process.platform === "win32" && LOCALAPPDATA) return LOCALAPPDATA;
  return join3(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache");
}
var cacheRoot = () => resolve(process.env.RUNNER_TOOL_CACHE || join3(userCache(), "plangate", "tools"));
var folderOf = (name, version2) => join3(cacheRoot(), name, version2, process.arch);
function findCached(name, version2) {
  const folder = folderOf(name, version2);
  const path = join3(folder, executable(name));
  return isFile(`${folder}.complete`) && isFile(path) ? path : void 0;
}
function addToCache(name, version2, program) {
  const folder = folderOf(name, version2);
  const [partial2, path] = [join3(folder, `.${(0, import_node_crypto.randomUUID)()}`), join3(folder, executable(name))];
  try {
    (0, import_node_fs2.mkdirSync)(folder, { recursive: true });
    (0, import_node_fs2.writeFileSync)(partial2, program, { mode: 493 });
    (0, import_node_fs2.renameSync)(partial2, path);
    (0, import_node_fs2.writeFileSync)(`${folder}.complete`, "");
    return path;
  } catch (error) {
    throw new Failure(
      "install-failed",
      `${name} ${version2} could not be written to the tool cache ${code(cacheRoot())}: ${messageOf(error)}. Set ${code("RUNNER_TOOL_CACHE")} to a writable folder with free space.`
    );
  }
}

// src/tools/signature.ts
var library = () => import("./openpgp-MBNH6SMD.js");
var BLOCK = /-----BEGIN PGP PUBLIC KEY BLOCK-----[^]*?-----END PGP PUBLIC KEY BLOCK-----/g;
async function merge(first2, second) {
  const merged = await first2.update(second);
  const copies = [...first2.subkeys, ...second.subkeys];
  for (const subkey of merged.subkeys) {
    const same3 = copies.filter((copy2) => copy2.getFingerprint() === subkey.getFingerprint());
    subkey.bindingSignatures = same3.flatMap((copy2) => copy2.bindingSignatures);
  }
  return merged;
}
async function readKeys(text5) {
  const openpgp = await library();
  const blocks = (text5.match(BLOCK) ?? []).map((block3) => block3.replace(/^[ \t]+/gm, ""));
  const read2 = await Promise.allSettled(blocks.map((armoredKeys) => openpgp.readKeys({ armoredKeys })));
  const copies = read2.flatMap((result) => result.status === "fulfilled" ? result.value : []).map((key) => key.toPublic());
  const keys = /* @__PURE__ */ new Map();
  for (const [fingerprint2, [first2, ...others]] of groupBy(copies, (key) => key.getFingerprint().toUpperCase())) {
    let key = first2;
    for (const other of others) key = await merge(key, other);
    keys.set(fingerprint2, key);
  }
  return keys;
}
async function faultOf(data, detached, keys) {
  const openpgp = await library();
  try {
    const signature = await openpgp.readSignature({ binarySignature: detached });
    const signedAt = signature.packets.map(({ created }) => created?.getTime() ?? 0);
    await openpgp.verify({
      message: await openpgp.createMessage({ binary: data }),
      signature,
      verificationKeys: keys,
      expectSigned: true,
      format: "binary",
      // A runner's clock may be behind the signer's.
      date: new Date(Math.max(Date.now(), ...signedAt)),
      // As gpg does: a key that was certified anew after signing, and is valid today, still vouches for that signature.
      config: { allowInsecureVerificationWithReformattedKeys: true }
    });
    return void 0;
  } catch (error) {
    return messageOf(error).replace("Error verifying signed message: ", "");
  }
}

// src/tools/signers.ts
var SUPPLY_KEY = `To trust another key, give it as ${code("signing-key")}.`;
async function fetchKey({ url, fingerprint: fingerprint2 }, network) {
  const { body } = await download(url, network);
  const key = (await readKeys(body.toString())).get(fingerprint2);
  if (key) return key;
  throw new Failure("install-failed", `${code(url)} holds no key with the vendor's fingerprint ${code(fingerprint2)}.`);
}
var Signers = class {
  constructor(network, signingKey) {
    this.network = network;
    this.signingKey = signingKey;
  }
  network;
  signingKey;
  #vendorKeys = /* @__PURE__ */ new Map();
  /** Throws unless a trusted key signed `data`. The vendor's key is fetched only if the user's does not verify it. */
  async verify(file, data, signature, vendor) {
    const own2 = await this.#ownKeys();
    const ownFault = own2 && await faultOf(data, signature, own2);
    if (own2 && !ownFault) return;
    const vendorFault = await this.#vendorFault(data, signature, vendor);
    if (!vendorFault) return;
    const advice = ownFault ? `With ${code("signing-key")}: ${ownFault}.` : SUPPLY_KEY;
    throw new Failure(
      "install-failed",
      `The signature of ${code(file)} could not be verified, so nothing was installed. ${vendorFault} ${advice}`
    );
  }
  async #ownKeys() {
    if (!this.signingKey) return void 0;
    const keys = [...(await readKeys(this.signingKey)).values()];
    if (keys.length > 0) return keys;
    throw badInput(
      `${code("signing-key")} holds no public key. Give the whole output of ${code("gpg --armor --export")}.`
    );
  }
  async #vendorFault(data, signature, vendor) {
    try {
      const key = await cached(this.#vendorKeys, vendor.url, () => fetchKey(vendor, this.network));
      const fault = await faultOf(data, signature, [key]);
      return fault && `With the vendor's key: ${fault}.`;
    } catch (error) {
      if (error instanceof Failure && error.reason !== "cancelled") return error.message;
      throw error;
    }
  }
};

// src/tools/unzip.ts
var import_node_fs3 = __toESM(require_fs(), 1);
import { join as join4 } from "node:path";
function command(archive, member) {
  if (process.platform !== "win32") return ["unzip", ["-q", archive, member]];
  return [join4(process.env.SystemRoot ?? "C:\\Windows", "System32", "tar.exe"), ["-xf", archive, member]];
}
async function unzip(name, zip, member) {
  const cwd = scratchFolder("unzip");
  const [program, args] = command(name, member);
  try {
    (0, import_node_fs3.writeFileSync)(join4(cwd, name), zip);
    const output = await run(program, args, { cwd }).catch((error) => {
      if (error instanceof Failure) throw error;
      throw new Failure("install-failed", `${code(program)} is needed to unpack ${code(name)}. Install it first.`);
    });
    cancelSignal.throwIfAborted();
    if (output.code === 0 && isFile(join4(cwd, member))) return (0, import_node_fs3.readFileSync)(join4(cwd, member));
    throw new Failure(
      "install-failed",
      `${code(member)} could not be unpacked from ${code(name)}: ${output.stderr.trim()}`
    );
  } finally {
    remove(cwd);
  }
}

// src/tools/installer.ts
var failure = (message) => new Failure("install-failed", message);
var sha256 = (data) => (0, import_node_crypto2.createHash)("sha256").update(data).digest("hex");
var isZip = (file) => file.endsWith(".zip");
function readChecksums(text5) {
  const lines = [...text5.matchAll(/^([\da-f]{64}) [ *](\S+)/gim)];
  return new Map(lines.map(([, digest = "", file = ""]) => [file, digest]));
}
function checkDigest(file, actual, expected, source) {
  if (expected === void 0 || expected.toLowerCase() === actual) return;
  throw failure(
    `The SHA-256 checksum of ${code(file)} is ${code(actual)}, but ${code(source)} says ${code(expected)}. Nothing was installed. Check the mirror or proxy that served it, and any pin.`
  );
}
function chooseBuild(release2, checksums) {
  return runnableOn(thisPlatform()).flatMap((platform) => {
    const file = release2.file(platform);
    return file && (!checksums || checksums.has(file)) ? [{ file, arch: platform.arch }] : [];
  }).at(0);
}
var Installer = class {
  constructor(options, log) {
    this.options = options;
    this.log = log;
    this.#signers = new Signers(options, options.signingKey);
  }
  options;
  log;
  #signers;
  /** A bare program may have been cached before it was pinned, so it is held against its pin each time. */
  fromCache(release2) {
    const [path, file] = [findCached(release2.name, release2.version), chooseBuild(release2)?.file];
    if (!path || !file || isZip(file)) return path;
    const pin2 = this.options.checksums[file];
    if (release2.signed && !pin2) return path;
    const digest = sha256((0, import_node_fs4.readFileSync)(path));
    if (!pin2) this.#warnUnsigned(release2, file, digest);
    return !pin2 || pin2.toLowerCase() === digest ? path : void 0;
  }
  async fromVendor(release2) {
    const { name, version: version2 } = release2;
    this.log.info(`Downloading ${name} ${version2}.`);
    const checksums = await this.#checksums(release2);
    const file = this.#build(release2, checksums);
    const body = await this.#get(release2, file);
    const digest = sha256(body);
    if (release2.checksums) checkDigest(file, digest, checksums?.get(file), release2.checksums);
    if (!release2.signed && !this.options.checksums[file]) this.#warnUnsigned(release2, file, digest);
    return addToCache(name, version2, isZip(file) ? await unzip(file, body, executable(name)) : body);
  }
  #build(release2, checksums) {
    const [{ os, arch }, build] = [thisPlatform(), chooseBuild(release2, checksums)];
    const missing3 = `${release2.name} ${release2.version} has no build for ${code(`${os}_${arch}`)}`;
    if (!build) {
      const where = release2.checksums ? ` in ${code(release2.checksums)}` : "";
      throw failure(`${missing3}${where}. Use another version, or a runner of another platform.`);
    }
    if (build.arch !== arch) this.log.annotate("notice", `${missing3}, so the ${build.arch} build runs emulated.`);
    return build.file;
  }
  async #get({ name, version: version2, folder }, file) {
    const { body } = await download(`${folder}/${file}`, this.options).catch((error) => {
      if (!(error instanceof NotFound)) throw error;
      throw failure(`${name} ${version2} was not found. ${error.message} Check that this release of ${name} exists.`);
    });
    const pin2 = this.options.checksums[file];
    if (pin2) checkDigest(file, sha256(body), pin2, "checksums");
    return body;
  }
  async #checksums(release2) {
    const { checksums, signed } = release2;
    if (!checksums) return void 0;
    const body = await this.#get(release2, checksums);
    if (signed) await this.#signers.verify(checksums, body, await this.#signature(release2, signed.files), signed.key);
    return readChecksums(body.toString());
  }
  async #signature({ name, version: version2, folder }, files) {
    for (const file of files) {
      try {
        return (await download(`${folder}/${file}`, this.options)).body;
      } catch (error) {
        if (!(error instanceof NotFound)) throw error;
      }
    }
    throw failure(
      `The signature ${files.map(code).join(" or ")} is missing, although the vendor signs ${name} ${version2}. Nothing was installed. A mirror has to serve that file too.`
    );
  }
  #warnUnsigned({ name, version: version2, checksums }, file, digest) {
    const lacking2 = checksums ? "no signature" : "no published checksum or signature";
    this.log.annotate(
      "warning",
      `${name} ${version2} has ${lacking2}, so its origin is not verified. To pin this file, add ${code(`${digest}  ${file}`)} to ${code("checksums")}.`
    );
  }
};

// src/tools/on-path.ts
var import_node_fs5 = __toESM(require_fs(), 1);
import { basename, delimiter, dirname, isAbsolute as isAbsolute2, join as join5 } from "node:path";
function canRun(path) {
  try {
    (0, import_node_fs5.accessSync)(path, import_node_fs5.constants.R_OK | import_node_fs5.constants.X_OK);
    return isFile(path);
  } catch {
    return false;
  }
}
function findOnPath(name) {
  return (process.env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute2(folder)).flatMap((folder) => [join5(folder, executable(`${name}-bin`)), join5(folder, executable(name))]).find(canRun);
}
function isScript(path) {
  const [descriptor, start] = [(0, import_node_fs5.openSync)(path, "r"), Buffer.alloc(2)];
  (0, import_node_fs5.readSync)(descriptor, start);
  (0, import_node_fs5.closeSync)(descriptor);
  return start.toString() === "#!";
}
function mayBeShim(name, path) {
  const real = (0, import_node_fs5.realpathSync)(path);
  const besideTenv = ["tenv", "tenv.exe"].some((tenv) => isFile(join5(dirname(real), tenv)));
  return isScript(real) || !basename(real).startsWith(name) || basename(dirname(path)) === "shims" || besideTenv;
}
var ANSWERS = {
  tofu: /^OpenTofu v(\d+\.\d+\.\d+(?:-[\w.]+)?)/m,
  terraform: /^Terraform v(\d+\.\d+\.\d+(?:-[\w.]+)?)/m,
  terragrunt: /^terragrunt version v?(\d+\.\d+\.\d+(?:-[\w.]+)?)/m,
  tfengine: /\bv(\d+\.\d+\.\d+) \(built on/
};
var UNVERSIONED_TERRAGRUNT = "1.0.0-unversioned";
async function askVersion(name, path, cwd) {
  const argument = name === "tofu" || name === "terraform" ? "version" : "--version";
  const env = { CHECKPOINT_DISABLE: "1", TF_CLI_ARGS: void 0, TF_CLI_ARGS_version: void 0 };
  try {
    const { stdout, stderr } = await run(path, [argument], { cwd, env });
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
    const version2 = await cached(
      this.#versions,
      [path, cwd].join("\0"),
      () => askVersion(name, path, cwd ?? scratchFolder("probe"))
    );
    return version2 ? { name, version: version2, path } : void 0;
  }
};

// src/tools/request.ts
import { join as join7 } from "node:path";

// src/tools/required-version.ts
import { resolve as resolve2 } from "node:path";

// src/hcl/expressions.ts
var indexes = (steps) => steps.flatMap((step3) => step3.kind === "index" ? [step3.index] : []);
function children(expression2) {
  switch (expression2.kind) {
    case "literal":
      return [];
    case "template":
      return expression2.parts.filter((part2) => typeof part2 !== "string");
    case "reference":
      return indexes(expression2.steps);
    case "access":
      return [expression2.target, ...indexes(expression2.steps)];
    case "call":
      return expression2.args;
    case "tuple":
      return expression2.items;
    case "object":
      return expression2.entries.flatMap(({ name, key, value }) => name === void 0 ? [key, value] : [value]);
    case "for":
      return [expression2.collection, expression2.key, expression2.value, expression2.condition].filter((part2) => !!part2);
    case "conditional":
      return [expression2.condition, expression2.whenTrue, expression2.whenFalse].filter((part2) => !!part2);
    case "operation":
      return expression2.operands;
  }
}
var descendants = (expression2) => [
  expression2,
  ...children(expression2).flatMap(descendants)
];
function references(expression2) {
  if (expression2.kind !== "for") {
    const inner = children(expression2).flatMap(references);
    return expression2.kind === "reference" ? [expression2, ...inner] : inner;
  }
  const inBody2 = children(expression2).slice(1).flatMap(references);
  return [...references(expression2.collection), ...inBody2.filter(({ root }) => !expression2.variables.includes(root))];
}
var namesOf = ({ root, steps }) => [
  root,
  ...steps.flatMap((step3) => step3.kind === "attribute" ? [step3.name] : [])
];
var expressionsIn = (body) => [
  ...[...body.attributes.values()].map(({ value }) => value),
  ...body.blocks.flatMap(expressionsIn)
];
function constant(expression2) {
  if (expression2?.kind === "literal") return expression2.value;
  if (expression2?.kind === "tuple") {
    const items = expression2.items.map(constant);
    return items.includes(void 0) ? void 0 : items;
  }
  if (expression2?.kind !== "object") return void 0;
  const entries = expression2.entries.map(({ name, value }) => [name, constant(value)]);
  return entries.some((entry) => entry.includes(void 0)) ? void 0 : Object.fromEntries(entries);
}
var constantOf = (body, name) => constant(body.attributes.get(name)?.value);
function stringOf(body, name) {
  const value = constantOf(body, name);
  return typeof value === "string" ? value : void 0;
}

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
  function expression2(value, context) {
    const at2 = (shape) => ({ ...shape, text: JSON.stringify(value), line: 1, endLine: 1 });
    if (Array.isArray(value)) return at2({ kind: "tuple", items: value.map((item2) => expression2(item2, context)) });
    if (isObject(value)) {
      const entry = ([name, item2]) => ({
        name,
        key: expression2(name, "tfvars."),
        value: expression2(item2, context),
        line: 1
      });
      return at2({ kind: "object", entries: Object.entries(value).map(entry) });
    }
    if (typeof value !== "string" || VERBATIM.test(context) || !(BARE.test(context) || /[$%]\{/.test(value))) {
      return at2({ kind: "literal", value });
    }
    const parsed = readExpression(BARE.test(context) ? value : `<<JSON_STRING
${value}
JSON_STRING`);
    if (!parsed) throw new SyntaxError();
    if (parsed.kind === "literal" && !BARE.test(context))
      return at2({ kind: "literal", value: String(parsed.value).slice(0, -1) });
    if (parsed.kind !== "template") return parsed;
    const parts = parsed.parts.map((part2, i, { length }) => i === length - 1 && typeof part2 === "string" ? part2.slice(0, -1) : part2).filter(Boolean);
    return parts.length === 1 && typeof parts[0] === "object" ? parts[0] : at2({ kind: "template", parts });
  }
  function blocks(type, labels2, missing3, value) {
    if (Array.isArray(value)) return value.flatMap((item2) => blocks(type, labels2, missing3, item2));
    if (!isObject(value)) return [];
    const isBody = missing3 === 0 || type === "include" && typeof value.path === "string";
    if (isBody) return [{ type, labels: labels2, file, line: 1, endLine: 1, ...body(type, value) }];
    return Object.entries(value).flatMap(([label, inner]) => blocks(type, [...labels2, label], missing3 - 1, inner));
  }
  function body(type, value) {
    const attributes = /* @__PURE__ */ new Map();
    const nested3 = [];
    for (const [name, item2] of Object.entries(value)) {
      const labels2 = BLOCKS.get(type)?.[name];
      if (typeof labels2 === "number") nested3.push(...blocks(name, [], labels2, item2));
      else if (name !== "//") attributes.set(name, { name, value: expression2(item2, `${type}.${name}`), file, line: 1 });
    }
    return { attributes, blocks: nested3 };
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
var ESCAPES2 = { n: "\n", r: "\r", t: "	" };
var STEPS = /* @__PURE__ */ new Set(["get_attr", "index", "splat"]);
var OPERATOR = /^[-+*/%<>=!&|]+$/;
var unescapeMarkers = (text5) => text5.replace(/([$%])\1\{/g, "$1{");
function unescape(text5) {
  return unescapeMarkers(text5).replace(
    /\\(?:u([\da-f]{4})|U(00(?:0[\da-f]|10)[\da-f]{4})|(.))/gi,
    (...match) => {
      const [, short2, long, char = ""] = match;
      const hex2 = short2 ?? long;
      return hex2 ? String.fromCodePoint(parseInt(hex2, 16)) : ESCAPES2[char] ?? char;
    }
  );
}
var all = (node, type) => node?.children.filter((child2) => child2.type === type) ?? [];
var first = (node, type) => node?.children.find((child2) => child2.type === type);
var Reader = class {
  constructor(source) {
    this.source = source;
    for (let at2 = 0; at2 = source.text.indexOf("\n", at2) + 1; ) this.#lineStarts.push(at2);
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
    for (const attribute4 of all(node, "attribute")) {
      const name = this.#text(attribute4.children[0]);
      const value = this.#expression(first(attribute4, "expression"));
      attributes.set(name, { name, value, file: this.source.path, line: this.lineAt(attribute4.start) });
    }
    return { attributes, blocks: all(node, "block").map((block3) => this.#block(block3)) };
  }
  #block(node) {
    const [type = "", ...labels2] = node.children.filter((child2) => child2.type !== "body").map((child2) => child2.type === "string_lit" ? unescape(this.#text(child2).slice(1, -1)) : this.#text(child2));
    const lines = { line: this.lineAt(node.start), endLine: this.lineAt(node.end) };
    return { type, labels: labels2, file: this.source.path, ...lines, ...this.body(first(node, "body")) };
  }
  #text = (node) => node ? this.source.text.slice(node.start, node.end) : "";
  #at(span2, shape) {
    return Object.assign(shape, {
      text: this.#text(span2),
      line: this.lineAt(span2.start),
      endLine: this.lineAt(span2.end)
    });
  }
  #expression = (node) => this.#term(node?.children ?? []);
  /** The grammar has no node for a term: it is a value, then its steps as siblings. */
  #term(nodes) {
    const [head = { type: "literal_value", start: 0, end: 0, children: [] }] = nodes.filter(({ type }) => type !== "(");
    const stepNodes = nodes.filter(({ type }) => STEPS.has(type));
    const span2 = { start: nodes[0]?.start ?? 0, end: nodes.at(-1)?.end ?? 0 };
    if (head.type === "operation") return this.#operation(span2, [...head.children[0]?.children ?? [], ...stepNodes]);
    const steps = stepNodes.flatMap(this.#steps);
    if (head.type === "variable_expr") return this.#at(span2, { kind: "reference", root: this.#text(head), steps });
    const target = head.type === "expression" ? this.#expression(head) : this.#at(head, this.#shape(head));
    if (steps.length === 0) return target;
    if (target.kind !== "reference") return this.#at(span2, { kind: "access", target, steps });
    return this.#at(span2, { kind: "reference", root: target.root, steps: [...target.steps, ...steps] });
  }
  /** The grammar hangs the steps of the last operand on the whole operation, so they arrive at the end of `nodes`. */
  #operation(span2, nodes) {
    const at2 = nodes.findIndex(({ type }) => OPERATOR.test(type));
    const operator = nodes[at2]?.type ?? "";
    const operands = [nodes.slice(0, at2), nodes.slice(at2 + 1)].filter((side) => side.length).map((side) => this.#term(side));
    const [only] = operands;
    if (operator === "-" && operands.length === 1 && only?.kind === "literal" && typeof only.value === "number") {
      return this.#at(span2, { kind: "literal", value: -only.value });
    }
    return this.#at(span2, { kind: "operation", operator, operands });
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
    const expressions = (parent) => all(parent, "expression").map(this.#expression);
    switch (node.type) {
      case "function_call":
        return { kind: "call", name: this.#text(inner), args: expressions(first(node, "function_arguments")) };
      case "collection_value":
        if (inner.type === "tuple") return { kind: "tuple", items: expressions(inner) };
        return { kind: "object", entries: all(inner, "object_elem").map((element3) => this.#entry(element3)) };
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
        return { kind: "literal", value: literal2(this.#text(node)) };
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
    const { text: text5 } = this.source;
    const start = text5.indexOf("\n", node.start) + 1;
    const end = Math.max(start, text5.lastIndexOf("\n", node.end - 1) + 1);
    const indents = text5.startsWith("<<-", node.start) ? text5.slice(start, end).match(/^[ \t]*(?=\S)/gm) ?? [] : [];
    const indent = indents.reduce((least, { length }) => Math.min(least, length), indents.at(0)?.length ?? 0);
    const margin = `[ \\t]{0,${indent}}`;
    const clean = (part2, from) => unescapeMarkers(part2).replace(new RegExp(from === start ? `(^|\\n)${margin}` : `(\\n)${margin}`, "g"), "$1");
    return this.#template(node.children, start, end, clean);
  }
  /** Literal text is taken from between the interpolations, since the grammar drops white space around it. */
  #template(nodes, start, end, clean) {
    const parts = [];
    let from = start;
    const literalUpTo = (to) => to > from && parts.push(clean(this.source.text.slice(from, to), from));
    for (const node of nodes) {
      if (node.type !== "template_interpolation" && node.type !== "template_directive") continue;
      literalUpTo(node.start);
      parts.push(
        node.type === "template_directive" ? this.#directive(node.children[0] ?? node) : this.#expression(first(node, "expression"))
      );
      from = node.end;
    }
    literalUpTo(end);
    return parts.every((part2) => typeof part2 === "string") ? { kind: "literal", value: parts.join("") } : { kind: "template", parts };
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
function literal2(text5) {
  if (text5.startsWith('"')) return unescape(text5.slice(1, -1));
  if (text5 === "true" || text5 === "false") return text5 === "true";
  return /^\d/.test(text5) ? Number(text5) : null;
}
function parseNative(read2, source) {
  const reader = new Reader(source);
  const tree = read2(source.text);
  if ("errorAt" in tree) return { ...source, ...reader.body(void 0), errorLine: reader.lineAt(tree.errorAt) };
  return { ...source, ...reader.body(first(tree, "body")), errorLine: first(tree, "object") && 1 };
}

// src/hcl/parser.ts
var loading;
async function load() {
  const read2 = await (await import("./grammar-BTGZ2OS7.js")).loadGrammar();
  const readExpression = (text5) => parseNative(read2, { path: "", text: `x = ${text5}
` }).attributes.get("x")?.value;
  const files = /* @__PURE__ */ new Map();
  return ({ path, text: text5 }) => cached(
    cached(files, path, () => /* @__PURE__ */ new Map()),
    text5,
    () => {
      const source = { path, text: text5.replaceAll("\r\n", "\n") };
      return path.endsWith(".json") ? parseJson(readExpression, source) : parseNative(read2, source);
    }
  );
}
var loadParser = () => loading ??= load();

// src/hcl/syntax.ts
var blocksOf = (body, type) => body.blocks.filter((block3) => block3.type === type);

// src/hcl/module.ts
var isOverride = ({ path }) => /(^|[/_])override\.(tf|tofu)(\.json)?$/.test(path);
function readBy(engine, sources2) {
  if (engine === "terraform") return sources2.filter(({ path }) => !/\.tofu(\.json)?$/.test(path));
  const paths2 = new Set(sources2.map(({ path }) => path));
  return sources2.filter(
    ({ path }) => !/\.tf(\.json)?$/.test(path) || !paths2.has(path.replace(/\.tf(\.json)?$/, ".tofu$1"))
  );
}
function overridden(block3, by) {
  const kept = block3.blocks.filter(({ type }) => blocksOf(by, type).length === 0);
  return { ...block3, attributes: new Map([...block3.attributes, ...by.attributes]), blocks: [...kept, ...by.blocks] };
}
function requiredProvider({ name, value, file, line: line2 }) {
  const text5 = (expression2) => {
    const found3 = constant(expression2);
    return typeof found3 === "string" ? found3 : void 0;
  };
  if (value.kind !== "object") return [name, { version: text5(value), file, line: line2 }];
  const [source, version2] = ["source", "version"].map((key) => value.entries.find((entry) => entry.name === key));
  return [name, { source: text5(source?.value), version: text5(version2?.value), file, line: version2?.line ?? line2 }];
}
function merge2(files) {
  const plain4 = files.filter((file) => !isOverride(file)).flatMap(({ blocks: blocks2 }) => blocks2);
  const overrides = files.filter(isOverride).flatMap(({ blocks: blocks2 }) => blocks2);
  const sameName = (a, b) => a.labels.length > 0 && a.type === b.type && a.labels.join() === b.labels.join();
  const blocks = [
    ...plain4.map((block3) => overrides.filter((by) => sameName(block3, by)).reduce(overridden, block3)),
    ...overrides.filter(({ labels: labels2 }) => labels2.length === 0)
  ];
  const ofType = (type) => blocks.filter((block3) => block3.type === type);
  const named5 = (type, prefix = "") => ofType(type).map((block3) => [prefix + block3.labels.join("."), block3]);
  const settings = ofType("terraform");
  const inSettings = settings.flatMap((block3) => block3.blocks);
  const versions = (from) => from.flatMap((block3) => block3.type === "terraform" && block3.attributes.get("required_version") || []);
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
    requiredVersions: versions(overrides).length ? versions(overrides).slice(-1) : versions(plain4),
    requiredProviders: new Map(
      inSettings.filter(({ type }) => type === "required_providers").flatMap(({ attributes }) => [...attributes.values()].map(requiredProvider))
    )
  };
}
async function parseModule(sources2, engine = "tofu") {
  return merge2(readBy(engine, sources2).map(await loadParser()));
}
function localSource(call3) {
  const source = stringOf(call3, "source")?.replaceAll("\\", "/");
  return source !== void 0 && /^\.\.?(\/|$)/.test(source) ? source : void 0;
}

// src/hcl/outline.ts
var COMMENT = /#.*|\/\/.*|\/\*[^]*?\*\//;
var HEREDOC = /<<-?([\w-]+)\r?\n[^]*?^[ \t]*\1[ \t]*$/;
var PLAIN_STRING = /"[^"\\$%\n]*"/;
var IN_CODE = new RegExp(`${COMMENT.source}|${HEREDOC.source}|${PLAIN_STRING.source}|<<|/\\*|[\\w-]+|\\S|\\n`, "gm");
var IN_STRING = /\\.|\$\$\{|%%\{|[$%]\{|"/g;
function tokensOf(text5) {
  const tokens = [];
  const open = [];
  for (let at2 = 0; ; ) {
    const pattern2 = open.at(-1) === '"' ? IN_STRING : IN_CODE;
    pattern2.lastIndex = at2;
    const token = pattern2.exec(text5)?.[0];
    if (token === void 0) return open.length === 0 ? tokens : void 0;
    if (token === "<<" || token === "/*") return void 0;
    at2 = pattern2.lastIndex;
    if (open.length === 0 && !/^(#|\/[/*])/.test(token)) tokens.push(token);
    if (token === (pattern2 === IN_STRING ? '"' : "}")) open.pop();
    else if (token === '"' || open.length > 0 && /^[$%]?\{$/.test(token)) open.push(token);
  }
}
function scan(text5) {
  const tokens = tokensOf(text5);
  if (!tokens) return void 0;
  const outline3 = { moduleSources: [], hasBackend: false };
  const open = [];
  let calls = 0;
  let words3 = [];
  for (const token of tokens) {
    if (token !== "{" && token !== "}" && token !== "\n") {
      words3.push(token);
      continue;
    }
    const [first2 = "", second, value = ""] = words3;
    const inside = open.length === 1 ? open[0] : void 0;
    if (inside === "module" && first2 === "source" && second === "=" && words3.length === 3 && /^"./.test(value)) {
      outline3.moduleSources.push(value.slice(1, -1));
    }
    if (token === "{") {
      if (open.length === 0 && first2 === "module") calls++;
      if (inside === "terraform" && (first2 === "backend" || first2 === "cloud")) outline3.hasBackend = true;
      open.push(first2);
    } else if (token === "}" && open.pop() === void 0) return void 0;
    words3 = [];
  }
  return open.length === 0 && calls === outline3.moduleSources.length ? outline3 : void 0;
}
var outlines = /* @__PURE__ */ new Map();
var outlineOf = ({ path, text: text5 }) => path.endsWith(".json") ? void 0 : cached(outlines, text5, () => scan(text5));

// src/tools/selector.ts
var newest = (allows3, prereleases = false) => ({
  allows: allows3,
  pick: (releases2) => releases2.find((version2) => (prereleases || !isPrerelease(version2)) && allows3(version2))
});
var oldest = (allows3) => ({
  allows: allows3,
  pick: (releases2) => newest(allows3).pick(releases2.toReversed())
});
var LATEST = newest(() => true);
function fromSetting(text5) {
  if (text5 === "latest") return LATEST;
  if (!isConstraint(text5)) return void 0;
  const exact = onlyVersion(text5);
  return exact ? { exact } : newest((version2) => satisfies(version2, text5), text5.includes("-"));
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
function fromTfenv(text5) {
  if (!text5.startsWith("latest:")) return fromSetting(text5);
  const pattern2 = text5.slice("latest:".length);
  const matcher = fromGrep(pattern2);
  const namesPrerelease = /[a-z]/i.test(pattern2.replace(/\[:\w+:\]|\\./g, ""));
  return matcher && newest((version2) => matcher.test(version2), namesPrerelease);
}
var withPrefix = (prefix) => newest((version2) => `${version2}.`.startsWith(`${prefix}.`));
function stepsBack(steps, from) {
  function pick2(releases2) {
    const start = ("exact" in from ? from.exact : from.pick(releases2))?.split(".");
    const prefix = start && steps.split(".").map((step3, index) => Number(start[index]) - Number(step3));
    return prefix && withPrefix(prefix.join(".")).pick(releases2);
  }
  return { allows: (version2) => "exact" in from ? compareVersions(version2, from.exact) <= 0 : true, pick: pick2 };
}
function fromMise(text5) {
  if (text5 === "system") return { ...LATEST, prefersPath: true };
  const prefix = /^(?:prefix:|latest:)?v?(\d+(?:\.\d+)?)$/.exec(text5)?.[1];
  if (prefix) return withPrefix(prefix);
  const [, steps, rest] = /^sub-(\d+(?:\.\d+)?):([^:]+)$/.exec(text5) ?? [];
  if (!steps || !rest) return fromSetting(text5.replace(/^(prefix|latest):/, ""));
  const from = fromMise(rest);
  return from && stepsBack(steps, from);
}

// src/tools/required-version.ts
var FIRST_TOFU = ">= 1.6.0";
var NEW_TOFU = ">= 1.12.0";
var RELEVANT = /required_version|compatible_with/;
function constraintOf({ name, value, file, line: line2 }) {
  const text5 = constant(value);
  if ((typeof text5 === "string" || typeof text5 === "number") && isConstraint(String(text5))) return String(text5);
  const advice = `Write one such as ${code('">= 1.5, < 2.0"')}.`;
  throw badInput(`${code(name)} is ${code(value.text)}, which is no version constraint. ${advice}`, { file, line: line2 });
}
async function constraintsIn(sources2, engine) {
  if (!sources2.some(({ text: text5 }) => RELEVANT.test(text5))) return { binding: [], tofuOnly: [] };
  const relevant = sources2.map((source) => RELEVANT.test(source.text) ? source : { ...source, text: "" });
  const module = await parseModule(relevant, engine);
  const compatible = module.blocks.filter(({ type }) => engine === "tofu" && type === "language").flatMap((block3) => blocksOf(block3, "compatible_with")).flatMap(({ attributes }) => attributes.get("opentofu") ?? []);
  const tofuOnly = [...compatible, ...module.requiredVersions.filter(({ file }) => /\.tofu(\.json)?$/.test(file))];
  return { binding: compatible.length > 0 ? tofuOnly : module.requiredVersions, tofuOnly };
}
function modulesOf(path, root) {
  const modules2 = [];
  const folders = /* @__PURE__ */ new Set([path]);
  for (const folder of folders) {
    const sources2 = readSources(folder, root);
    modules2.push(sources2);
    const called = sources2.flatMap((source) => outlineOf(source)?.moduleSources ?? []);
    for (const source of called.filter((one) => /^\.\.?\//.test(one))) folders.add(resolve2(folder, source));
  }
  return modules2;
}
async function readRequirement(path, root, engine) {
  const found3 = await Promise.all(modulesOf(path, root).map((sources2) => constraintsIn(sources2, engine)));
  const [binding, tofuOnly] = [found3.flatMap((one) => one.binding), found3.flatMap((one) => one.tofuOnly)];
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
var meets = (constraint) => (version2) => satisfies(version2.replace(/-.*/, ""), constraint);
var couldExist = (engine, version2) => engine !== "tofu" || satisfies(version2, FIRST_TOFU);
function newestAllowed({ engine, constraint, forNewTofu }, prefersPath) {
  const exact = onlyVersion(constraint);
  if (exact && couldExist(engine, exact)) return { exact };
  const within3 = (text5) => ({ ...newest(meets(text5)), prefersPath });
  return { ...within3(constraint), otherwise: forNewTofu ? within3(forNewTofu) : void 0 };
}
function oldestAllowed({ engine, constraint }) {
  const exact = lowerBound(constraint);
  return exact && satisfies(exact, constraint) && couldExist(engine, exact) ? { exact } : oldest(meets(constraint));
}

// src/source/version-files.ts
import { join as join6, posix } from "node:path";
var SINGLE_FILES = /* @__PURE__ */ new Map([
  [".opentofu-version", "tofu"],
  [".terraform-version", "terraform"],
  [".terragrunt-version", "terragrunt"]
]);
var FILES = [
  ...SINGLE_FILES.keys(),
  ...["mise.local.toml", "mise.toml", "mise/config.toml"].flatMap((name) => [`.${name}`, name]),
  ".config/mise.toml",
  ".config/mise/config.toml",
  ".tool-versions"
];
var PLUGINS = /* @__PURE__ */ new Map([
  ["opentofu", "tofu"],
  ["tofu", "tofu"],
  ["terraform", "terraform"],
  ["terragrunt", "terragrunt"]
]);
var toolOf = (plugin) => PLUGINS.get(plugin.split(/[:/]/).at(-1) ?? "");
var linesOf2 = (text5) => text5.split(/\r\n|\r|\n/).map((content, index) => ({ content: content.replace(/#.*/s, "").trim(), line: index + 1 })).filter(({ content }) => content !== "");
function readSingle(name, text5, file) {
  const [first2, ...others] = linesOf2(text5);
  if (!first2) throw badInput(`This file names no ${name} version. Write one in it, or delete it.`, { file });
  const second = others.find(({ content }) => content !== first2.content);
  if (second) {
    const both2 = `${code(first2.content)} and ${code(second.content)}`;
    throw badInput(`This file has both ${both2}. Keep one version.`, { file, line: second.line });
  }
  return [{ name, text: first2.content, dialect: "tfenv", origin: file, file, line: first2.line }];
}
function readToolVersions(text5, file) {
  return linesOf2(text5).flatMap(({ content, line: line2 }) => {
    const [plugin = "", version2 = ""] = content.split(/\s+/);
    const name = toolOf(plugin);
    return name ? [{ name, text: version2, dialect: "mise", origin: file, file, line: line2 }] : [];
  });
}
async function readToml(text5, file) {
  const { parse: parse2, TomlError } = await import("./dist-LHWK44ZA.js");
  try {
    return parse2(text5);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw badInput(`${error.message.split("\n")[0] ?? ""}. Correct this line.`, { file, line: error.line });
  }
}
async function readMise(text5, file) {
  const { tools } = await readToml(text5, file);
  return Object.entries(isObject(tools) ? tools : {}).flatMap(([plugin, value]) => {
    const name = toolOf(plugin);
    if (!name) return [];
    const first2 = Array.isArray(value) ? value[0] : value;
    const version2 = isObject(first2) ? first2.version ?? first2.prefix : first2;
    if (typeof version2 !== "string") throw badInput(`Write the version of ${code(plugin)} in quotes.`, { file });
    return [{ name, text: version2.trim(), dialect: "mise", origin: file, file }];
  });
}
function readFile(root, file) {
  const text5 = readText(join6(root, file));
  const single2 = SINGLE_FILES.get(posix.basename(file));
  if (single2) return readSingle(single2, text5, file);
  return file.endsWith(".toml") ? readMise(text5, file) : readToolVersions(text5, file);
}
var filesIn = (root, dir) => FILES.map((name) => posix.join(dir, name)).filter((file) => isFile(join6(root, file)));
function versionFolders(root, dir) {
  const parent = posix.dirname(dir);
  const above = parent === dir ? [] : versionFolders(root, parent);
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
      const text5 = versions[name]?.trim();
      return text5 ? [{ name, text: text5, dialect: "setting", origin }] : [];
    });
    return { origin, engine, mentions };
  });
}
var VARIABLES = { tofu: "TOFUENV_TOFU_VERSION", terraform: "TFENV_TERRAFORM_VERSION" };
function variableLevel(spec) {
  const mentions = ENGINES.flatMap((name) => {
    const text5 = (spec.settings.env[VARIABLES[name]] ?? process.env[VARIABLES[name]])?.trim();
    return text5 ? [{ name, text: text5, dialect: "tfenv", origin: VARIABLES[name] }] : [];
  });
  return { origin: mentions.map(({ origin }) => origin).join(" and "), mentions };
}
async function* fileLevels({ root, dir }) {
  for (const folder of versionFolders(root, dir)) {
    const mentions = await readVersionFiles(root, folder);
    const files = unique(mentions.filter(({ name }) => isEngine(name)).map(({ origin }) => origin));
    yield { origin: files.join(" and "), mentions };
  }
}
async function* versionLevels(spec) {
  yield* settingLevels(spec);
  yield variableLevel(spec);
  yield* fileLevels(spec);
}
function lockLevel({ root, dir, path, kind }) {
  const file = join7(kind === "generated" ? join7(root, dir) : path, ".terraform.lock.hcl");
  const text5 = readTextIfAny(file) ?? "";
  const level2 = { origin: relativeTo(root, file), mentions: [] };
  if (/^[ \t]*provider\s+"registry\.opentofu\.org\/|^#.*"tofu init"/m.test(text5)) return { ...level2, engine: "tofu" };
  return /^[ \t]*provider\s+"registry\.terraform\.io\//m.test(text5) ? { ...level2, engine: "terraform" } : level2;
}
async function* engineLevels(spec) {
  yield* settingLevels(spec);
  yield* fileLevels(spec);
  yield lockLevel(spec);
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
async function fromRequirement({ name, text: text5, origin, file, line: line2 }, spec) {
  const requirement2 = isEngine(name) ? await readRequirement(spec.path, spec.root, name) : void 0;
  if (text5 === "latest-allowed") return requirement2 ? newestAllowed(requirement2, false) : LATEST;
  if (requirement2) return oldestAllowed(requirement2);
  if (spec.kind === "tfengine") return LATEST;
  throw badInput(
    `The ${name} version ${code(text5)} from ${origin} needs a ${code("required_version")}, and ${code(spec.name)} has none for ${name}. Write an exact version instead.`,
    { file, line: line2 }
  );
}
async function selectorOf(mention, spec) {
  const { name, text: text5, dialect, origin, file, line: line2 } = mention;
  if (dialect === "tfenv" && ["min-required", "latest-allowed"].includes(text5)) return fromRequirement(mention, spec);
  const selector = DIALECTS[dialect].read(text5);
  if (selector) return selector;
  const subject = dialect === "setting" ? code(`${name}-version`) : `The ${name} version`;
  const given2 = text5 ? `${code(text5)}, which is not a version` : "empty";
  const forms = DIALECTS[dialect].forms.map(code).join(" or ");
  throw badInput(`${subject} in ${origin} is ${given2}. Write an exact one such as ${code("1.9.1")}, or ${forms}.`, {
    file,
    line: line2
  });
}
async function requestedVersion(name, spec) {
  for await (const { mentions } of versionLevels(spec)) {
    const mention = mentions.find((candidate2) => candidate2.name === name);
    if (!mention) continue;
    const { text: text5, origin, file: file2, line: line3 } = mention;
    return { selector: await selectorOf(mention, spec), wanted: text5, origin, file: file2, line: line3 };
  }
  const requirement2 = isEngine(name) ? await readRequirement(spec.path, spec.root, name) : void 0;
  if (!requirement2) return { selector: { ...LATEST, prefersPath: true }, origin: "nothing" };
  const { constraint: wanted, files, file, line: line2 } = requirement2;
  const selector = newestAllowed(requirement2, true);
  if (spec.kind === "generated") return { selector, wanted, origin: "the generated required_version" };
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

// src/tools/toolbox.ts
function shimFolder({ kind, root, dir, path }) {
  return kind === "generated" ? path : join8(root, versionFolders(root, dir)[0] ?? ".");
}
function reason({ wanted, origin }, how) {
  if (!how) return `from ${origin}`;
  return wanted === void 0 ? `${how}, since no version is named` : `${how} for ${code(wanted)} from ${origin}`;
}
function noRelease(name, { wanted, origin, file, line: line2 }, releases2) {
  const latest = releases2.find((version2) => !isPrerelease(version2));
  if (wanted === void 0 || !latest) return new Failure("install-failed", `The list of ${name} releases is empty.`);
  const engine = name === "tofu" ? `, or set ${code("engine")} to ${code("terraform")} if that is meant` : "";
  const message = `No release of ${name} fits ${code(wanted)} from ${origin}. The newest is ${latest}.`;
  return new Failure("install-failed", `${message} Change the version${engine}.`, { file, line: line2 });
}
var Toolbox = class {
  constructor(options, log) {
    this.options = options;
    this.log = log;
    this.#installer = new Installer(options, log);
  }
  options;
  log;
  #installer;
  #path = new PathProbe();
  #inCache = /* @__PURE__ */ new Map();
  #downloads = /* @__PURE__ */ new Map();
  #listings = /* @__PURE__ */ new Map();
  #said = /* @__PURE__ */ new Set();
  /** An exact version that runs as such in any folder. */
  async install(name, version2) {
    const exact = onlyVersion(version2);
    if (!exact) throw badInput(`${code(version2)} is not an exact version of ${name}, such as ${code("1.9.1")}.`);
    return this.#obtain(name, exact);
  }
  async tool(name, spec) {
    const tool = await this.#provide(name, spec, await requestedVersion(name, spec));
    if (name === "tfengine") await refuseWithoutGlibc(tool);
    return tool;
  }
  /** `reviewed` wins where the engine's version floats and still allows it. */
  async toolchain(spec, reviewed) {
    const { name, guessed } = await chooseEngine(spec);
    const request3 = await requestedVersion(name, spec);
    if (spec.kind === "terragrunt" || spec.kind === "tfengine") await requestedVersion(spec.kind, spec);
    const [engine, terragrunt] = await Promise.all([
      this.#provide(name, spec, request3, reviewed?.name === name ? onlyVersion(reviewed.version) : void 0),
      spec.kind === "terragrunt" ? this.tool("terragrunt", spec) : void 0
    ]);
    return { engine, terragrunt, guessed };
  }
  async #provide(name, spec, request3, reviewed) {
    const [{ selector }, folder] = [request3, shimFolder(spec)];
    const choice = "exact" in selector ? { tool: await this.#obtain(name, selector.exact, folder) } : await this.#settle(name, selector, folder, reviewed);
    if (!choice) throw noRelease(name, request3, await this.#releases(name));
    const message = `${spec.name}: ${name} ${choice.tool.version}, ${reason(request3, choice.how)}.`;
    if (!this.#said.has(message)) this.log.info(message);
    this.#said.add(message);
    return choice.tool;
  }
  async #settle(name, selector, folder, reviewed) {
    if (reviewed && selector.allows(reviewed)) {
      return { tool: await this.#obtain(name, reviewed, folder), how: "the reviewed version" };
    }
    const onPath = selector.prefersPath ? await this.#path.find(name, folder) : void 0;
    if (onPath && selector.allows(onPath.version)) return { tool: onPath, how: "found on PATH" };
    const version2 = selector.pick(await this.#releases(name));
    if (version2) return { tool: await this.#obtain(name, version2, folder), how: "from the vendor's releases" };
    return selector.otherwise && this.#settle(name, selector.otherwise, folder, reviewed);
  }
  async #obtain(name, version2, folder) {
    const [key, release2] = [`${name}@${version2}`, releaseOf(name, version2)];
    const path = cached(this.#inCache, key, () => this.#installer.fromCache(release2));
    if (path) return { name, version: version2, path };
    const onPath = await this.#path.find(name, folder);
    if (onPath?.version === version2) return onPath;
    return { name, version: version2, path: await cached(this.#downloads, key, () => this.#installer.fromVendor(release2)) };
  }
  #releases(name) {
    return cached(this.#listings, name, async () => (await import("./listing-OUUYZCK7.js")).listReleases(name, this.options));
  }
};

// src/pipeline/run.ts
function startRun(options, root, plain4) {
  const { token, mask, maskEnv, settings } = options;
  const values = [token, ...maskEnv.map((name) => process.env[name])];
  const redactor = new Redactor({ patterns: mask, values: values.filter((value) => !!value) });
  redactor.add(backendSecrets(settings.backendConfig));
  const log = {
    info: (message) => plain4.info(redactor.text(message)),
    annotate: (level2, message, place) => plain4.annotate(level2, redactor.text(message), place),
    block: (title, text5) => plain4.block(redactor.text(title), redactor.text(text5))
  };
  for (const name of maskEnv.filter((name2) => !process.env[name2])) {
    log.info(`${code("mask-env")} names ${code(name)}, which is not set for this step.`);
  }
  return { options, root, log, redactor, toolbox: new Toolbox(options, log), progress: new Progress(log) };
}

// src/model/record.ts
import { brotliCompressSync, brotliDecompressSync, constants as constants2 } from "node:zlib";

// src/model/change.ts
var text = optional(string());
var flag = optional(boolean());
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
function sumCounts(all3) {
  const sum2 = noCounts();
  for (const counts of all3) for (const key of Object.keys(sum2)) sum2[key] += counts?.[key] ?? 0;
  return sum2;
}
var valueDiffSchema = object({
  path: string(),
  before: text,
  after: text,
  /** The new value is known only after apply, and `after` is absent. */
  unknown: flag,
  /** This value forces the replacement. */
  forces: flag
});
var causeSchema = object({ subject: string(), message: string(), file: text, line: count2 });
var rootCauseSchema = object({
  /** Equal for the same cause in different environments. */
  id: string(),
  /** Completes "Cause 1: …". */
  title: string(),
  remedy: text,
  file: text,
  line: count2,
  /** That line of source, redacted. */
  source: text,
  /** Whether the change under review edits that line. Absent where there is no base to compare with. */
  edited: flag,
  /** The replacements come from unknown values or a rename, so they may be avoidable. */
  avoidable: flag
});
var changeSchema = object({
  address: string(),
  action: _enum(["create", "update", "replace", "delete", "forget", "read", "import", "move", "unrecognised"]),
  previousAddress: text,
  forcedBy: optional(array(string())),
  causes: optional(array(causeSchema)),
  origin: optional(_enum(["pending", "upgrade", "edit", "upgrade-and-edit"])),
  internal: object({
    /** With `address`, the identity of a change. */
    deposed: text,
    /** What happens to the old object of a replacement. Absent where the plan does not tell. */
    order: optional(_enum(["destroy-first", "create-first", "forget-old"])),
    /** The engine's `action_reason`, an open set. */
    reason: text,
    importing: flag,
    /** The engine's own words for an unrecognised action. */
    verbs: optional(array(string())),
    /** The values that change, forcing ones first. `moreValues` counts those left out for size. */
    values: optional(array(valueDiffSchema)),
    moreValues: count2,
    /** An update whose only differences are values that become unknown, and the changing resources that it follows. */
    onlyUnknown: flag,
    follows: optional(array(string())),
    /** The `id` of its RootCause. */
    cause: text
  })
});
var outputChangeSchema = object({
  name: string(),
  action: _enum(["create", "update", "delete"]),
  values: array(valueDiffSchema)
});
function destroys({ action, internal }) {
  return action === "delete" || action === "unrecognised" || action === "replace" && internal.order !== "forget-old";
}

// src/model/finding.ts
var findingSchema = object({
  /** An open list: docs/report.md names the kinds and their subjects. */
  kind: string(),
  severity: _enum(["breaking", "warning", "info"]),
  subject: string(),
  to: optional(string()),
  /** Sentences; names are marked with `code()`. */
  message: string(),
  file: optional(string()),
  line: optional(number2()),
  internal: optional(
    object({
      /** Preformatted text: the body of an engine's diagnostic, or the `moved` block to paste. */
      detail: optional(string()),
      /** The `subject` of the Bump that this finding belongs to. */
      bump: optional(string())
    })
  )
});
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
var planWarning = (subject, message, place = {}) => ({
  kind: "plan-warning",
  severity: "warning",
  subject,
  message,
  ...place
});
var bumpSchema = object({
  kind: _enum(["engine", "provider", "module", "tfengine"]),
  /** `engine`, a provider's source, a module call's address, `tfengine` or `tfengine templates`. */
  subject: string(),
  /** Versions or refs; for an engine, `terraform@1.5.7`. */
  from: string(),
  to: string()
});

// src/model/review.ts
var UNKNOWN_VALUE = "?";
var SECRET_VALUE = "*";
var reviewedChangeSchema = object({
  address: string(),
  action: string(),
  deposed: optional(string()),
  previousAddress: optional(string()),
  importing: optional(boolean()),
  /** Each attribute path with the hash of its new value. Absent for a plan that was read from text. */
  values: optional(array(tuple([string(), string()])))
});
var reviewSchema = object({
  hash: string(),
  source: _enum(["json", "text"]),
  changes: optional(array(reviewedChangeSchema))
});
var differenceSchema = object({
  address: string(),
  /** The fresh action. */
  action: string(),
  /** Empty where the action itself was not reviewed. */
  attributes: array(string())
});

// src/model/report.ts
var statusSchema = _enum(["changes", "no-changes", "error", "skipped", "removed", "applied"]);
var stageSchema = _enum(["plan", "apply", "upgrade"]);
var engineSchema = object({ name: string(), version: string() });
var approvalSchema = object({ digest: string(), approvedBy: nullable(string()) });
var objectionSchema = object({
  rule: _enum(["max-destroy", "protect", "orphan", "policy", "base-config", "plan-changed", "not-reviewed"]),
  /** Completes a sentence that starts with the environment's name: "allows 0 destroys without approval". */
  message: string()
});
var environmentSchema = object({
  name: string(),
  status: statusSchema,
  engine: nullable(engineSchema),
  counts: nullable(countsSchema),
  changes: array(changeSchema),
  findings: array(findingSchema),
  approval: nullable(approvalSchema),
  internal: partial(
    object({
      outputs: array(outputChangeSchema),
      /** Changes made outside the engine. They are never counted. */
      drift: array(changeSchema),
      /** The engine's own plan text, redacted. */
      text: string(),
      causes: array(rootCauseSchema),
      bumps: array(bumpSchema),
      review: reviewSchema,
      /** Of a skipped environment: those that it waits for. Absent where the change does not touch it. */
      waitingOn: array(string()),
      /** Why it failed or was refused. A failure has status `error` and a `plan-error` finding. */
      failure: _enum(FAILURE_REASONS),
      objections: array(objectionSchema),
      differences: array(differenceSchema)
    })
  )
});
var reportSchema = object({
  schema: literal(1),
  verdict: _enum(["pass", "blocked", "error"]),
  totals: countsSchema,
  environments: array(environmentSchema),
  internal: object({
    stage: stageSchema,
    /** The commit that was planned. */
    commit: optional(string()),
    /** The pull request's head, where `commit` is its test merge. */
    head: optional(string()),
    /** Findings about the run as a whole. A `plan-error` here means that the run stopped early. */
    findings: array(findingSchema),
    failure: optional(_enum(FAILURE_REASONS))
  })
});
function withoutPlan(name, status) {
  return { name, status, engine: null, counts: null, changes: [], findings: [], approval: null, internal: {} };
}
function failed(name, failure5, findings) {
  return { ...withoutPlan(name, "error"), findings, internal: { failure: failure5 } };
}
function waiting(name, dependencies) {
  const waitingOn = dependencies.filter(({ internal }) => internal.failure ?? internal.waitingOn).map((one) => one.name);
  return waitingOn.length ? { ...withoutPlan(name, "skipped"), internal: { waitingOn } } : void 0;
}
function verdictOf(environments) {
  if (environments.some(({ status }) => status === "error")) return "error";
  return environments.some(({ approval: approval2 }) => approval2?.approvedBy === null) ? "blocked" : "pass";
}
function assemble(environments, internal) {
  const verdict2 = internal.failure ? "error" : verdictOf(environments);
  return { schema: 1, verdict: verdict2, totals: sumCounts(environments.map(({ counts }) => counts)), environments, internal };
}
var emptyReport = (stage, commit) => assemble([], { stage, commit, findings: [] });
function failureOf(report2, failOn) {
  const { verdict: verdict2, environments, internal } = report2;
  if (verdict2 === "error")
    return internal.failure ?? environments.find(({ status }) => status === "error")?.internal.failure ?? "plan-failed";
  const refusal2 = environments.find((environment) => environment.internal.failure)?.internal.failure;
  if (refusal2 || failOn === "error") return refusal2;
  if (verdict2 === "blocked") return "blocked";
  return failOn === "changes" && environments.some(({ status }) => status === "changes") ? "changes" : void 0;
}

// src/model/overview.ts
var environmentSummarySchema = object({
  name: string(),
  status: statusSchema,
  counts: nullable(countsSchema),
  approval: nullable(approvalSchema),
  objections: optional(array(objectionSchema)),
  /** How many outputs change. */
  outputs: optional(number2()),
  /** How many of its destroys may be avoidable, and the numbers that their causes have in the comment. */
  avoidable: optional(object({ count: number2(), causes: array(number2()) })),
  /** Equal for environments with the same addresses, actions and attribute paths. */
  shape: optional(string()),
  /** How it departs from a group: "as `staging`, and replaces `aws_db_instance.main`". */
  departure: optional(string()),
  waitingOn: optional(array(string())),
  failure: optional(_enum(FAILURE_REASONS)),
  /** The first error, shortened. Only the first few failed environments have it. */
  error: optional(string()),
  /** The first few resources that go beyond the review, and how many more do. */
  differences: optional(array(differenceSchema)),
  moreDifferences: optional(number2()),
  /** Its review was too large to keep per resource, so only an identical plan is applied. */
  exactOnly: optional(boolean())
});
var overviewSchema = object({
  stage: stageSchema,
  /** Every environment but the untouched ones. */
  environments: array(environmentSummarySchema),
  untouched: number2(),
  /** How many distinct upgrade findings are breaking, and how many checks could not run. */
  breaking: optional(number2()),
  unchecked: optional(number2()),
  /** Why the run stopped before it had a result for each environment. */
  error: optional(string()),
  failure: optional(_enum(FAILURE_REASONS)),
  /** The run that this tells of. */
  runUrl: optional(string())
});

// src/model/record.ts
var VERSION = 1;
var RECORD_BYTES = 2e4;
var MAX_UNPACKED = 32 * 2 ** 20;
var approvalSetSchema = object({ environment: string(), digest: string(), items: array(string()) });
var approversSchema = object({ logins: optional(array(string())), self: boolean() });
var requiredApprovalSchema = extend(approvalSetSchema, {
  approvers: approversSchema,
  proposed: optional(approversSchema)
});
var reviewedSchema = object({ environment: string(), engine: nullable(engineSchema), review: reviewSchema });
var recordSchema = object({
  /** The commit that was reviewed, and the run that wrote last. */
  head: string(),
  run: number2(),
  overview: overviewSchema,
  reviews: array(reviewedSchema),
  needs: array(requiredApprovalSchema),
  /** Sets that were approved earlier. */
  approved: array(approvalSetSchema)
});
var markerFor = (key) => key ? `<!-- plangate:${key} -->` : "<!-- plangate -->";
function keyOf(body) {
  const match = /^<!-- plangate(?::([^\r\n]+?))? -->/.exec(body);
  return match ? match[1] ?? "" : void 0;
}
function printHeader(key, record2) {
  const packed = brotliCompressSync(JSON.stringify(record2), { params: { [constants2.BROTLI_PARAM_QUALITY]: 5 } });
  return `${markerFor(key)}
<!-- record ${VERSION} ${packed.toString("base64")} -->`;
}
function readRecord(body) {
  const [, version2, packed = ""] = /^[^\n]*\n<!-- record (\d+) (\S*) -->/.exec(body) ?? [];
  if (Number(version2) > VERSION) return "newer";
  try {
    const json3 = brotliDecompressSync(Buffer.from(packed, "base64"), { maxOutputLength: MAX_UNPACKED });
    return recordSchema.parse(JSON.parse(json3.toString()));
  } catch {
    return "damaged";
  }
}

// src/render/view/spans.ts
var UNSEEN = new RegExp("[^\\P{Cc}\\t\\n]|[\\u2028\\u2029\\u202a-\\u202e\\u2066-\\u2069]|\\p{Cs}", "gu");
var UNUSUAL = /[^\t\n -~]/;
var ORDINARY = /^[ -~]*$/;
function visibleLines(text5) {
  if (!UNUSUAL.test(text5)) return text5;
  return text5.replaceAll("\r\n", "\n").replace(UNSEEN, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
function visible(text5) {
  return ORDINARY.test(text5) ? text5 : visibleLines(text5).replaceAll("\n", "\\n").replaceAll("	", "\\t");
}
var named = (text5, most = 120) => code(shorten(text5, most));
var unpadded = (text5) => text5.length > 1 && text5.startsWith(" ") && text5.endsWith(" ") ? text5.slice(1, -1) : text5;
function spansOf(message) {
  const runs = [...message.matchAll(/`+/g)].map((run2) => ({ start: run2.index, length: run2[0].length, close: -1 }));
  const nearest2 = /* @__PURE__ */ new Map();
  for (const run2 of runs.toReversed()) {
    run2.close = nearest2.get(run2.length) ?? -1;
    nearest2.set(run2.length, run2.start);
  }
  const spans = [];
  let at2 = 0;
  for (const { start, length, close } of runs) {
    if (start < at2 || close < 0) continue;
    spans.push({ text: message.slice(at2, start), isCode: false });
    spans.push({ text: unpadded(message.slice(start + length, close)), isCode: true });
    at2 = close + length;
  }
  spans.push({ text: message.slice(at2), isCode: false });
  return spans.filter(({ text: text5 }) => text5 !== "");
}
var oneLine2 = (text5) => visible(text5.replace(/\s+/g, " "));
function plain2(message, mark = (name) => name) {
  return spansOf(message).map(({ text: text5, isCode }) => isCode ? mark(visible(text5)) : oneLine2(text5)).join("").trim();
}

// src/render/markdown/syntax.ts
var LONGEST_NAME = 400;
var LONGEST_MESSAGE = 2e3;
var SEAM = "<!-- -->";
var SIMPLE = /^[\w.[\]"*:/@-]+$/;
function span(text5) {
  const short2 = shorten(text5, LONGEST_NAME);
  return SIMPLE.test(short2) ? `\`${short2}\`` : code(visible(short2));
}
function cellSpan(text5) {
  if (!text5.includes("|")) return span(text5);
  const pieces = visible(shorten(text5, LONGEST_NAME)).split(/(?<=\\)(?=\|)/);
  return pieces.map((piece) => code(piece).replaceAll("|", "\\|")).join(SEAM);
}
var ACTIVE = /@.|#\d|\bgh-\d|:\/\/|www\.|\$|:[\w+-]+:|\b[\da-f]{7,40}\b/i;
function defuse(text5) {
  if (!ACTIVE.test(text5)) return [{ text: text5, isCode: false }];
  return text5.split(/( )/).flatMap((word) => {
    if (!ACTIVE.test(word)) return { text: word, isCode: false };
    const [, before = "", core2 = "", after = ""] = /^(\(?)(.*?)(\)?[.,;]?)$/.exec(word) ?? [];
    return [before, core2, after].map((piece, index) => ({ text: piece, isCode: index === 1 }));
  });
}
var entity = (char) => `&#${char.charCodeAt(0)};`;
var escape2 = (text5) => text5.replace(/[\\`|<>&*~[\]@]|(?<![a-z\d])_|_(?![a-z\d])/gi, entity);
function inline(message, asCode2) {
  const spans = spansOf(shorten(message, LONGEST_MESSAGE).trim()).flatMap((piece) => piece.isCode ? piece : defuse(oneLine2(piece.text))).filter(({ text: text5 }) => text5 !== "");
  return spans.map(({ text: text5, isCode }, index) => isCode ? (spans[index - 1]?.isCode ? SEAM : "") + asCode2(text5) : escape2(text5)).join("").trim().replace(/^[-+=#:]|(?<=^\d+)[.)]/, entity);
}
var prose = (message) => inline(message, span);
var cell = (message) => inline(message, cellSpan);
var html = (message) => inline(message, (text5) => `<code>${visible(shorten(text5, LONGEST_NAME)).replace(/[<>&]/g, entity)}</code>`);
var fenced = (text5) => visibleLines(text5).replace(/^<!-- \/?plangate/gm, " $&");
var fenceLength = (body) => (body.match(/`{3,}/g) ?? []).reduce((most, run2) => Math.max(most, run2.length + 1), 3);
function fence(language, text5) {
  const body = fenced(text5);
  const ticks = "`".repeat(fenceLength(body));
  return `${ticks}${language}
${body}
${ticks}`;
}
var paragraphs = (...blocks) => blocks.filter(Boolean).join("\n\n");
var fold = (summary, body) => `<details><summary>${summary}</summary>

${body}

</details>`;
var tableRow = (cells) => `| ${cells.join(" | ")} |`;
function table(headings, rows2, numeric = []) {
  const rule = `|${headings.map((heading) => numeric.includes(heading) ? "--:" : "---").join("|")}|`;
  return [tableRow(headings), rule, ...rows2].join("\n");
}

// src/render/markdown/layout.ts
var RANKS = ["essential", "chains", "quiet-findings", "lists", "destructive-diffs", "diffs"];
var bytes = (text5) => Buffer.byteLength(text5);
function lazily(items, make) {
  return {
    *[Symbol.iterator]() {
      for (const item2 of items) yield make(item2);
    }
  };
}
var single = (text5) => ({ text: text5, count: 1 });
var GAP = "\n\n".length;
var costOf = (text5) => bytes(text5) + (text5.includes("```") ? 2 * fenceLength(text5) : 0) + GAP;
function take(rows2, room) {
  const texts = [];
  let count3 = 0;
  for (const row of rows2) {
    room -= costOf(row.text);
    if (room < 0) return { texts, count: count3, isWhole: false };
    texts.push(row.text);
    count3 += row.count;
  }
  return { texts, count: count3, isWhole: true };
}
function omission({ total, noun: [one, many = `${one}s`] }, shown2, elsewhere) {
  const left = total - shown2;
  const what = shown2 ? `${number(left)} more ${left === 1 ? one : many}` : plural(left, one, many);
  return `_Left out for size: ${what}. See ${elsewhere}._`;
}
var leastOf = (section, elsewhere) => bytes(omission(section, 0, elsewhere)) + " more s".length + 2 * GAP;
var ABRIDGED = " (abridged)";
function draw(section, room, elsewhere) {
  const wrap = (body, suffix = "") => section.summary ? fold(section.summary + suffix, body) : body;
  const blocks = [];
  let left = room - bytes(wrap("", ABRIDGED));
  let shown2 = 0;
  for (const { rows: rows2, frame } of left > 0 ? section.parts : []) {
    const { texts, count: count3, isWhole: isWhole2 } = take(rows2, left - bytes(frame([])) - GAP);
    if (texts.length > 0) {
      const block3 = frame(texts);
      blocks.push(block3);
      left -= bytes(block3) + GAP;
      shown2 += count3;
    }
    if (!isWhole2) break;
  }
  const isWhole = shown2 >= section.total;
  const note = isWhole ? "" : omission(section, shown2, elsewhere);
  if (blocks.length === 0) return { text: note, size: 0, isWhole };
  return { text: wrap(paragraphs(blocks.join("\n\n"), note), isWhole ? "" : ABRIDGED), size: room - left, isWhole };
}
var CRUMBS = 1e3;
function share(peers, room, elsewhere, drawn) {
  const queue = peers.toSorted((a, b) => a.total - b.total);
  for (const [index, section] of queue.entries()) {
    const result = draw(section, Math.floor(room / (queue.length - index)), elsewhere);
    drawn.set(section, result);
    room -= result.size;
  }
  for (const section of queue.slice(0, -1)) {
    const first2 = drawn.get(section);
    if (!first2 || first2.isWhole || room < CRUMBS) continue;
    const result = draw(section, room + first2.size, elsewhere);
    drawn.set(section, result);
    room += first2.size - result.size;
  }
  return room;
}
function layOut(sections, room, elsewhere) {
  const present = sections.filter(({ total }) => total > 0);
  const ranks = groupBy(present, ({ rank: rank2 }) => rank2);
  const drawn = /* @__PURE__ */ new Map();
  let left = present.reduce((rest, section) => rest - leastOf(section, elsewhere), room);
  for (const rank2 of RANKS) {
    const peers = ranks.get(rank2) ?? [];
    left = share(peers, left, elsewhere, drawn);
    if (peers.some((section) => !drawn.get(section)?.isWhole)) left = 0;
  }
  return paragraphs(...present.map((section) => drawn.get(section)?.text));
}

// src/render/view/words.ts
var sum = (items, countOf2) => items.reduce((total, item2) => total + countOf2(item2), 0);
var capital = (text5) => text5.charAt(0).toUpperCase() + text5.slice(1);
var sentence = (text5) => /[.!?…]$/.test(text5.trimEnd()) ? text5.trimEnd() : `${text5.trimEnd()}.`;
function nameList(names, most = 3) {
  if (names.length <= most) return list(names.map((name) => named(name)));
  return list([...names.slice(0, most - 1).map((name) => named(name)), `${number(names.length - most + 1)} more`]);
}
var places = (names) => names.length > 2 ? plural(names.length, "environment") : nameList(names);
var eachOf = (names) => names.length > 1 ? `each of ${nameList(names)}` : nameList(names);
function otherCounts(counts, outputs) {
  return [
    counts.import > 0 && `${number(counts.import)} to import`,
    counts.move > 0 && `${number(counts.move)} to move`,
    counts.forget > 0 && `${number(counts.forget)} to remove from state`,
    outputs > 0 && plural(outputs, "output change")
  ].filter((phrase) => phrase !== false);
}
function countsText(counts, outputs) {
  const replaced = counts.replace > 0 ? ` (${plural(counts.replace, "replacement")})` : "";
  return [
    counts.add > 0 && `${number(counts.add)} to add`,
    counts.change > 0 && `${number(counts.change)} to change`,
    ...otherCounts(counts, outputs),
    counts.destroy > 0 ? `${number(counts.destroy)} to destroy${replaced}` : "nothing destroyed"
  ].filter(Boolean).join(", ");
}
var appliedText = ({ add, change, destroy }) => `${number(add)} added, ${number(change)} changed, ${number(destroy)} destroyed`;
var FATES = {
  create: "created",
  update: "updated in place",
  replace: "replaced",
  delete: "destroyed",
  forget: "removed from state, not destroyed",
  read: "read during apply",
  import: "imported",
  move: "moved",
  unrecognised: "possibly destroyed"
};
var ORDERS = {
  "destroy-first": "destroyed, then recreated",
  "create-first": "recreated, then the old one destroyed",
  "forget-old": "created anew, and the old one removed from state"
};
var fateOf = ({ action, internal: { order } }) => action === "replace" && order ? ORDERS[order] : FATES[action];
var REASONS = /* @__PURE__ */ new Map([
  ["replace_because_tainted", "it is tainted"],
  ["replace_by_request", "its replacement was requested with `-replace`"],
  ["replace_by_triggers", "something in its `replace_triggered_by` changes"],
  ["replace_because_cannot_update", ""],
  ["delete_because_no_resource_config", "its block is gone"],
  ["delete_because_no_module", "its module is gone"],
  ["delete_because_wrong_repetition", "its block gained or lost `count` or `for_each`"],
  ["delete_because_count_index", "`count` no longer reaches its index"],
  ["delete_because_each_key", "its key left `for_each`"],
  ["delete_because_no_move_target", "it was moved to an address that has no block"],
  ["delete_because_enabled_false", "its `enabled` is false"]
]);
function forcingText({ forcedBy: forcedBy2 = [], internal: { values = [] } }) {
  const unknowns = new Set(values.filter(({ unknown: unknown4 }) => unknown4).map(({ path }) => path));
  const known2 = forcedBy2.filter((path) => !unknowns.has(path));
  const unknown3 = forcedBy2.filter((path) => unknowns.has(path));
  return [
    known2.length > 0 && `${nameList(known2, 4)} ${known2.length > 1 ? "change" : "changes"}`,
    unknown3.length > 0 && `${nameList(unknown3, 4)} ${unknown3.length > 1 ? "are" : "is"} unknown`
  ].filter(Boolean).join(" and ");
}
function reasonOf(change) {
  const { reason: reason2, verbs = [], deposed } = change.internal;
  if (change.action === "unrecognised") return `plangate does not know the action ${named(verbs.join(", ") || "?")}`;
  if (deposed) return `it is the deposed object ${named(deposed)} of an earlier replacement`;
  const stated2 = reason2 ? REASONS.get(reason2) ?? `the engine says ${named(reason2)}` : "";
  return [stated2, forcingText(change)].filter(Boolean).join(" and ");
}
var ORIGINS = {
  pending: "already pending",
  upgrade: "from the upgrade",
  edit: "from the edit",
  "upgrade-and-edit": "upgrade and edit, not separable"
};
function asides({ action, previousAddress, origin, internal }) {
  return [
    previousAddress !== void 0 && `${action === "move" ? "from" : "moved from"} ${named(previousAddress, 400)}`,
    internal.importing === true && action !== "import" && "imported first",
    origin !== void 0 && ORIGINS[origin]
  ].filter((phrase) => phrase !== false);
}
var LONGEST_VALUE = 1e3;
function valueText({ path, before, after, unknown: unknown3, forces }, width = 0) {
  const sides = [before, unknown3 ? "(known after apply)" : after].filter((side) => side !== void 0);
  const value = sides.map((side) => shorten(side, LONGEST_VALUE)).join(" -> ");
  return `${path ? `${shorten(path, LONGEST_VALUE).padEnd(width)} = ` : ""}${value}${forces ? " # forces replacement" : ""}`;
}
function valueMarker({ before, after, unknown: unknown3 }) {
  if (before === void 0) return "+";
  return after === void 0 && !unknown3 ? "-" : "!";
}
function bumpName({ kind, subject }) {
  if (kind === "engine") return "Engine";
  return kind === "tfengine" ? `Generator ${named(subject)}` : `${capital(kind)} ${named(subject)}`;
}

// src/render/view/summaries.ts
var RESULT_KINDS = [
  "failed",
  "blocked",
  "unapplied",
  "orphaned",
  "destructive",
  "changed",
  "applied",
  "waiting",
  "unchanged"
];
function resultKindOf({ status, approval: approval2, counts, failure: failure5 }, stage) {
  if (status === "error") return "failed";
  if (approval2?.approvedBy === null) return "blocked";
  if (status === "applied") return "applied";
  if (status === "skipped") return "waiting";
  if (stage === "apply" && (failure5 || status === "changes")) return "unapplied";
  if (status === "removed") return "orphaned";
  if (status === "no-changes") return "unchanged";
  return counts?.destroy ? "destructive" : "changed";
}
function byResultKind({ environments, stage }) {
  const groups = groupBy(environments, (summary) => resultKindOf(summary, stage));
  const entries = RESULT_KINDS.map((outcome) => [
    outcome,
    groups.get(outcome) ?? []
  ]);
  return Object.fromEntries(entries);
}
var namesOf2 = (environments) => environments.map(({ name }) => name);
var totalOf = (summaries) => sumCounts(summaries.map(({ status, counts }) => status === "error" ? null : counts));
var outputsOf = (summaries) => sum(summaries, ({ outputs = 0 }) => outputs);
var objects = ({ objections = [] }, rule) => objections.some((objection2) => objection2.rule === rule);
var isOrphaned = (summary) => summary.status === "removed" || objects(summary, "orphan");
var approversOf = (summaries) => [
  ...new Set(summaries.flatMap(({ approval: approval2 }) => approval2?.approvedBy?.split(", ") ?? []))
];

// src/render/markdown/alert.ts
var MOST_LINES = 5;
var MOST_DIFFERENCES = 10;
var LIST_ROOM = 2e3;
function listed(messages, most, more, total = messages.length) {
  const { texts } = take(
    lazily(messages.slice(0, most), (message) => single(prose(message))),
    LIST_ROOM
  );
  return total > texts.length ? [...texts, more(total - texts.length)] : texts;
}
var bullets = (lines) => lines.map((line2) => `- ${line2}`).join("\n");
var passage = (lines) => lines.length > 1 ? bullets(lines) : lines.join("");
function objectionsOf(blocked) {
  const all3 = blocked.flatMap(({ name, objections = [] }) => {
    const messages = objections.length > 0 ? objections.map(({ message }) => message) : ["needs an approval"];
    return messages.map((message) => ({ name, message }));
  });
  return [...groupBy(all3, ({ message }) => message)].map(
    ([message, group]) => sentence(`${capital(eachOf(namesOf2(group)))} ${message}`)
  );
}
function differenceText({ address, action, attributes }) {
  const what = attributes.length > 0 ? `differs in ${nameList(attributes, 6)}` : "was not in the review";
  return `${named(address, 200)} (${shorten(action, 40)}) ${what}`;
}
function differences(refused2) {
  const isAlone = refused2.length === 1;
  const all3 = refused2.flatMap(
    ({ name, differences: differences2 = [] }) => differences2.map((difference4) => `${isAlone ? "" : `In ${named(name)}, `}${differenceText(difference4)}`)
  );
  const total = all3.length + sum(refused2, ({ moreDifferences = 0 }) => moreDifferences);
  return bullets(
    listed(
      all3,
      MOST_DIFFERENCES,
      (count3) => `and ${plural(count3, "more resource")}; the job summary lists them`,
      total
    )
  );
}
function errors({ error }, failed2) {
  const told = failed2.flatMap(({ name, error: error2 }) => error2 === void 0 ? [] : [{ name, error: error2 }]);
  const messages = [...groupBy(told, ({ error: error2 }) => error2)].map(
    ([error2, group]) => `${nameList(namesOf2(group))}: ${error2}`
  );
  if (error !== void 0) messages.unshift(error);
  const total = messages.length + failed2.length - told.length;
  return passage(listed(messages, MOST_LINES, (count3) => `${plural(count3, "more error")}: see the job summary.`, total));
}
function avoidable(blocked) {
  const count3 = sum(blocked, ({ avoidable: avoidable2 }) => avoidable2?.count ?? 0);
  if (count3 === 0) return "";
  const { destroy } = totalOf(blocked);
  const causes = unique(blocked.flatMap(({ avoidable: avoidable2 }) => avoidable2?.causes ?? [])).sort((a, b) => a - b);
  const all3 = count3 === 1 ? "The destroy" : `All ${number(count3)}`;
  const which = count3 < destroy ? `${number(count3)} of the ${number(destroy)}` : all3;
  return `**${which} may be avoidable** (${causes.length > 1 ? "causes" : "cause"} ${list(causes.map(String), 4)}).`;
}
var onlyDestroys = (summaries) => summaries.every(
  (summary) => objects(summary, "max-destroy") && summary.objections?.every(({ rule }) => rule === "max-destroy" || rule === "protect")
);
var digestOf = ({ approval: approval2 }) => visible(shorten(approval2?.digest ?? "", 64));
function command2(blocked, room) {
  const { texts } = take(
    lazily(blocked, (summary) => single(digestOf(summary))),
    room
  );
  const left = blocked.length - texts.length;
  const rest = left > 0 && `The job summary has the digests of ${plural(left, "more environment")}.`;
  return paragraphs(fence("", `/plangate approve ${texts.join(" ")}`), rest);
}
function request({ stage }, blocked) {
  if (stage === "apply") return "To go on, have an approver post this comment, then **re-run the deploy**:";
  const { destroy } = totalOf(blocked);
  const what = onlyDestroys(blocked) && destroy > 1 ? destroy === 2 ? "both" : `all ${number(destroy)}` : "this";
  return `${avoidable(blocked)} To accept ${what}, an approver comments:`.trim();
}
function approval(overview2, blocked, room) {
  const rules = listed(
    objectionsOf(blocked),
    MOST_LINES,
    (count3) => `${plural(count3, "more rule")}: see the job summary.`
  );
  const differing = differences(blocked);
  const ask = `${request(overview2, blocked)}
${command2(blocked, room)}`;
  if (rules.length === 1 && !differing) return `${passage(rules)} ${ask}`;
  return paragraphs(passage(rules), differing && rules.length > 1 && "What differs:", differing, ask);
}
var quoted2 = (kind, body) => `[!${kind}]
${body}`.replace(/^/gm, "> ").replace(/^> $/gm, ">");
function alertOf(overview2, digestRoom, withErrors) {
  const { failed: failed2, blocked, unapplied } = byResultKind(overview2);
  const hasFailed2 = failed2.length > 0 || overview2.error !== void 0;
  const body = paragraphs(
    withErrors && errors(overview2, failed2),
    blocked.length > 0 && approval(overview2, blocked, digestRoom),
    blocked.length > 0 && hasFailed2 && "No approval clears a failure: that must be fixed too."
  );
  if (body) return quoted2("CAUTION", body);
  if (unapplied.length === 0) return "";
  const step3 = `Nothing is written to ${prose(nameList(namesOf2(unapplied)))} until you **re-run the deploy**.`;
  return quoted2("IMPORTANT", paragraphs(step3, differences(unapplied)));
}

// src/render/view/headline.ts
var placesOf = (summaries) => places(namesOf2(summaries));
var FAILED = { plan: "Plan failed", apply: "Apply failed", upgrade: "Upgrade failed" };
var REFUSALS = {
  blocked: ["needs an approval", "need an approval"],
  "plan-changed": ["differs from the reviewed plan", "differ from the reviewed plan"],
  "not-reviewed": ["has no reviewed plan", "have no reviewed plan"],
  "upgrade-pending": ["awaits an engine upgrade", "await an engine upgrade"],
  "state-locked": ["has its state locked", "have their state locked"],
  superseded: ["has a newer deploy", "have a newer deploy"],
  "plan-failed": ["could not be planned", "could not be planned"],
  "install-failed": ["lacks a tool that could not be installed", "lack a tool that could not be installed"],
  "bad-input": ["has a wrong setting", "have a wrong setting"]
};
var wasRefused = (failure5) => failure5 !== void 0 && failure5 in REFUSALS;
function notApplied(summaries) {
  const reasons = new Set(summaries.map(({ failure: failure5 = "blocked" }) => REFUSALS[failure5]));
  const [reason2] = reasons;
  if (!reason2 || reasons.size > 1) return `Not applied to ${placesOf(summaries)}`;
  return `Not applied: ${placesOf(summaries)} ${reason2[summaries.length > 1 ? 1 : 0]}`;
}
function stoppedEarly({ stage, failure: failure5 }) {
  if (failure5 === "superseded") return "Not applied: a newer commit has its own deploy";
  const verdict2 = stage === "apply" && wasRefused(failure5) ? "Not applied" : FAILED[stage];
  return `${verdict2}: the run ${failure5 === "cancelled" ? "was cancelled" : "stopped early"}`;
}
function failure2(failed2, { stage, environments }) {
  const broken = stage === "apply" ? failed2.filter(({ failure: failure5 }) => !wasRefused(failure5)) : failed2;
  if (broken.length === 0) return notApplied(failed2);
  const isPart = broken.length > 2 && broken.length < environments.length;
  const where = isPart ? `${number(broken.length)} of ${plural(environments.length, "environment")}` : placesOf(broken);
  return `${FAILED[stage]} in ${where}`;
}
function stakes(summaries, will) {
  const destructive = summaries.filter(({ counts }) => counts?.destroy);
  const { destroy, replace } = totalOf(destructive);
  const orphaned = summaries.filter(isOrphaned);
  const loosened = summaries.filter((summary) => objects(summary, "policy"));
  const moved = summaries.filter((summary) => objects(summary, "protect") && !summary.counts?.destroy);
  const fate = replace === destroy ? "destroyed and recreated" : "destroyed";
  const phrases = [
    destroy > 0 && `${plural(destroy, "resource")} ${will} be ${fate} in ${placesOf(destructive)}`,
    orphaned.length > 0 && `the resources of ${placesOf(orphaned)} ${will} be orphaned`,
    moved.length > 0 && `protected resources ${will} be moved or forgotten in ${placesOf(moved)}`,
    loosened.length > 0 && `the policy of ${placesOf(loosened)} ${will} be loosened`,
    summaries.some((summary) => objects(summary, "base-config")) && "the policy of the base commit cannot be read"
  ].filter((phrase) => phrase !== false);
  return phrases.slice(0, 2).join("; ") || `the plan of ${placesOf(summaries)}${will === "would" ? " needs an approval" : ""}`;
}
function passing(overview2) {
  const { stage, environments, untouched } = overview2;
  const { orphaned, destructive, changed: changed2, waiting: waiting2, unchanged } = byResultKind(overview2);
  const approved = environments.filter(({ approval: approval2 }) => approval2);
  if (stage === "plan" && approved.length > 0) {
    return { tone: "passed", text: `Approved by ${nameList(approversOf(approved))}: ${stakes(approved, "will")}` };
  }
  const changing = [...destructive, ...changed2];
  const counts = countsText(totalOf(changing), outputsOf(changing));
  const phrases = [
    changing.length > 0 && `${counts} ${changing.length > 2 ? "across" : "in"} ${placesOf(changing)}`,
    orphaned.length > 0 && `the resources of ${placesOf(orphaned)} will be orphaned`,
    waiting2.length > 0 && `${placesOf(waiting2)} not planned yet`
  ].filter((phrase) => phrase !== false);
  if (phrases.length > 0) {
    const text5 = phrases.join("; ").replace(/^[a-z]/, (letter) => letter.toUpperCase());
    return { tone: waiting2.length > 0 ? "waiting" : "passed", text: text5, hasCounts: true };
  }
  if (unchanged.length === 0) {
    const rest2 = untouched > 0 ? `: ${plural(untouched, "environment")} untouched` : "";
    return { tone: "passed", text: `Nothing needed planning${rest2}`, hasCounts: true };
  }
  const lead = { plan: "No changes", apply: "Nothing to be applied: no changes", upgrade: "Nothing to upgrade" }[stage];
  const rest = untouched > 0 ? `; ${number(untouched)} untouched` : "";
  return { tone: "passed", text: `${lead} in ${placesOf(unchanged)}${rest}`, hasCounts: true };
}
function withCautions(headline, { breaking, unchecked: unchecked2 }) {
  const cautions = [
    breaking && plural(breaking, "breaking finding"),
    unchecked2 && `${plural(unchecked2, "check")} could not run`
  ];
  return { ...headline, text: [headline.text, ...cautions].filter(Boolean).join("; ") };
}
function headlineOf(overview2) {
  const { stage, error } = overview2;
  const { failed: failed2, blocked, unapplied, applied } = byResultKind(overview2);
  const done = applied.length > 0 ? `; ${stage === "upgrade" ? "upgraded" : "applied to"} ${placesOf(applied)}` : "";
  if (error !== void 0) return { tone: "failed", text: stoppedEarly(overview2) + done };
  if (failed2.length > 0) return { tone: "failed", text: failure2(failed2, overview2) + done };
  if (blocked.length > 0) {
    return {
      tone: "blocked",
      text: stage === "apply" ? notApplied(blocked) + done : `Blocked: ${stakes(blocked, "would")}`
    };
  }
  if (unapplied.length > 0) {
    const approvers2 = approversOf(unapplied);
    const lead = approvers2.length > 0 ? `Approved by ${nameList(approvers2)}, not applied yet` : "Not applied yet";
    return { tone: "waiting", text: `${lead}: re-run the deploy of ${placesOf(unapplied)}` };
  }
  if (applied.length === 0) return withCautions(passing(overview2), overview2);
  const text5 = stage === "upgrade" ? `Upgraded the state of ${placesOf(applied)}; no infrastructure changed` : `Applied to ${placesOf(applied)}: ${appliedText(totalOf(applied))}`;
  return { tone: "passed", text: text5, hasCounts: true };
}

// src/render/markdown/links.ts
var LONGEST_RUN_URL = 200;
var LONGEST_SOURCE_URL = 600;
var percent2 = (char) => Buffer.from(char).toString("hex").toUpperCase().replace(/../g, "%$&");
function link(label, url, longest) {
  const target = url?.replace(/[^\w.:/?=%#~-]/gu, percent2);
  return target && target.length <= longest && /^https?:\/\//.test(target) ? `[${label}](${target})` : label;
}
var runLink = (label, url) => link(label, url, LONGEST_RUN_URL);
var jobSummary = (url) => `the ${runLink("job summary", url)}`;
var withSource = (text5, place, links) => place.file ? `${text5} (${sourceLink(place, links)})` : text5;
function sourceLink({ file, line: line2 }, { blob }) {
  if (!file) return "";
  const label = placeText({ file, line: line2 });
  const isInside2 = file.length < LONGEST_SOURCE_URL && !/^\/|(^|\/)\.\.(\/|$)/.test(file);
  if (!blob || !isInside2) return span(label);
  const url = `${blob}/${file.replace(/[^\w./-]/gu, percent2)}${line2 ? `#L${line2}` : ""}`;
  return link(span(label), url, LONGEST_SOURCE_URL);
}

// src/render/markdown/table.ts
var OPEN_ROWS = 10;
var OPEN_NAMES = 3;
var NUMERIC = ["Add", "Change", "Destroy", "Of which replaced"];
function resultOf(summary, stage) {
  const approvers2 = approversOf([summary]);
  const approved = approvers2.length > 0 && `Approved by ${nameList(approvers2)}`;
  const results = {
    failed: ["\u274C", stage === "apply" && wasRefused(summary.failure) ? "Not applied" : "Failed"],
    blocked: ["\u26D4", stage === "apply" ? "Not applied, needs approval" : "Needs approval"],
    unapplied: ["\u23F3", approved ? `${approved}, not applied yet` : "Not applied yet"],
    orphaned: approved ? ["\u2705", approved] : ["\u26A0\uFE0F", "Orphaned"],
    destructive: approved ? ["\u2705", approved] : ["\u26A0\uFE0F", "Destroys, allowed"],
    changed: ["\u2705", approved || "Changes"],
    applied: ["\u2705", stage === "upgrade" ? "State upgraded" : "Applied"],
    waiting: ["\u23F3", `Waiting on ${nameList(summary.waitingOn ?? []) || "another"}`],
    unchanged: ["\u2705", approved ? `${approved}, no changes` : "No changes"]
  };
  return results[resultKindOf(summary, stage)];
}
function countsOf({ status, counts }, stage) {
  return (status === "changes" || status === "applied" && stage !== "upgrade") && counts ? counts : void 0;
}
function lineOf(group, stage) {
  const [first2] = group;
  const names = namesOf2(group);
  const counts = countsOf(first2, stage);
  const notes2 = [
    isOrphaned(first2) && "its resources are orphaned, not destroyed",
    counts && otherCounts(counts, first2.outputs ?? 0).join(", "),
    counts && (group.length > 1 ? "same resources and attributes" : first2.departure)
  ];
  const isCounted = first2.status === "no-changes" && group.length > OPEN_NAMES;
  const label = isCounted ? `${number(group.length)} unchanged` : nameList(names, OPEN_NAMES);
  return {
    names,
    label,
    result: resultOf(first2, stage).join(" "),
    size: group.length,
    counts,
    note: notes2.filter(Boolean).join("; ")
  };
}
function linesOf3({ environments, stage }) {
  const ranked = environments.map((summary) => ({ summary, rank: RESULT_KINDS.indexOf(resultKindOf(summary, stage)) })).sort((a, b) => a.rank - b.rank || byText(a.summary.name, b.summary.name)).map(({ summary }) => summary);
  const similarity2 = (summary) => {
    const isShared2 = summary.status === "no-changes" || summary.status === "skipped";
    const shape = isShared2 ? summary.status : summary.status !== "error" && summary.shape;
    return shape ? `${shape} ${String(isOrphaned(summary))} ${resultOf(summary, stage)[1]}` : summary;
  };
  const groups = [...groupBy(ranked, similarity2).values()];
  const isQuiet = ([first2]) => first2?.status === "no-changes" && !first2.approval;
  return {
    changed: groups.filter((group) => !isQuiet(group)).map((group) => lineOf(group, stage)),
    unchanged: groups.filter(isQuiet).map((group) => lineOf(group, stage))
  };
}
function countCells({ counts, size }) {
  if (!counts) return NUMERIC.map(() => "");
  const shown2 = (count3, mark = "") => count3 === 0 ? "0" : `${mark}${number(count3)}${mark}${size > 1 ? "&nbsp;each" : ""}`;
  return [shown2(counts.add), shown2(counts.change), shown2(counts.destroy, "**"), shown2(counts.replace, "**")];
}
function tableOf(lines) {
  const columns = lines.some(({ counts }) => counts?.destroy) ? 4 : lines.some(({ counts }) => counts) ? 3 : 0;
  const headings = ["Environment", "Result", ...NUMERIC.slice(0, columns)];
  const resultCell = ({ result, note }) => cell(result) + (note && `<br>${cell(note)}`);
  const rows2 = lazily(lines, (line2) => ({
    text: tableRow([cell(line2.label), resultCell(line2), ...countCells(line2).slice(0, columns)]),
    count: 1
  }));
  return { rows: rows2, frame: (texts) => table(headings, texts, NUMERIC) };
}
function namesFold(lines) {
  const crowded = lines.filter(({ size, names }) => size > OPEN_NAMES && names.length > 0);
  const parts = crowded.map(({ names, label }) => ({
    rows: lazily(names, (name) => ({ text: span(name), count: 1 })),
    frame: (texts) => `**${cell(label)}:** ${texts.join(", ")}`
  }));
  const total = sum(crowded, ({ size }) => size);
  return {
    rank: "lists",
    total,
    noun: ["name"],
    summary: `The names of ${plural(total, "environment")} that share a row`,
    parts
  };
}
function tableSections(overview2) {
  const { environments, untouched, stage } = overview2;
  const { changed: changed2, unchanged } = linesOf3(overview2);
  const extra = (label, result, counts) => ({
    names: [],
    label,
    result,
    size: 1,
    counts,
    note: ""
  });
  const counted = environments.filter((summary2) => countsOf(summary2, stage));
  const closing = [
    ...unchanged,
    ...untouched > 0 ? [extra(`${number(untouched)} untouched`, "\u2796 Not planned")] : [],
    ...counted.length > 2 ? [extra("Total", "", totalOf(counted))] : []
  ];
  const open = [...changed2.slice(0, OPEN_ROWS - closing.length), ...closing];
  const folded = changed2.slice(OPEN_ROWS - closing.length);
  const summary = html(
    plural(
      sum(folded, ({ size }) => size),
      "more environment"
    )
  );
  return [
    { rank: "essential", total: open.length, noun: ["row"], parts: [tableOf(open)] },
    {
      rank: "lists",
      total: folded.length,
      noun: ["row of environments", "rows of environments"],
      summary,
      parts: [tableOf(folded)]
    },
    namesFold([...changed2, ...unchanged])
  ];
}

// src/render/markdown/block.ts
var ICONS = { failed: "\u274C", blocked: "\u26D4", waiting: "\u23F3", passed: "\u2705" };
var BESIDE_DIGESTS = 12e3;
function countsLine({ environments, untouched, stage }, { hasCounts }) {
  const changing = environments.filter(({ status }) => status === "changes");
  const counts = countsText(totalOf(changing), outputsOf(changing));
  const isIdle = environments.every(({ status, approval: approval2 }) => status === "no-changes" && !approval2);
  return [
    changing.length > 0 && !hasCounts && `**${stage === "plan" ? "Plan" : "New plan"}:** ${counts}.`,
    untouched > 0 && !isIdle && `Not planned: ${plural(untouched, "untouched environment")}.`
  ].filter(Boolean).join(" ");
}
function exactOnlyNote({ environments }) {
  const names = namesOf2(environments.filter(({ exactOnly, status }) => exactOnly && status !== "applied"));
  if (names.length === 0) return "";
  const who = names.length > 3 ? `each of ${places(names)}` : eachOf(names);
  return prose(
    `${capital(who)} has a plan too large to record resource by resource, so only an identical plan is applied after the merge.`
  );
}
function digestsFold(blocked) {
  const rows2 = lazily(
    blocked,
    (summary) => single(tableRow([cellSpan(summary.name), cellSpan(`/plangate approve ${digestOf(summary)}`)]))
  );
  return {
    rank: "lists",
    total: blocked.length > 1 ? blocked.length : 0,
    noun: ["command for one environment", "commands for one environment each"],
    summary: "Approve one environment at a time",
    parts: [{ rows: rows2, frame: (texts) => table(["Environment", "Comment"], texts) }]
  };
}
function renderBlock(overview2, { room, standsAlone: standsAlone2, elsewhere, below }) {
  const { environments, stage, runUrl } = overview2;
  const headline = headlineOf(overview2);
  const { blocked, unchanged } = byResultKind(overview2);
  const hasTable = environments.length > 1 && (unchanged.length < environments.length || unchanged.some(({ approval: approval2 }) => approval2));
  const top2 = paragraphs(
    `### ${ICONS[headline.tone]} ${prose(headline.text)}`,
    alertOf(overview2, room - BESIDE_DIGESTS, standsAlone2),
    !hasTable && countsLine(overview2, headline)
  );
  const hasLink = runUrl !== void 0 && (standsAlone2 || stage !== "plan");
  const run2 = { plan: "the plan run", apply: "the deploy run", upgrade: "the upgrade run" }[stage];
  const bottom = paragraphs(
    exactOnlyNote(overview2),
    [hasLink && `See ${runLink(run2, runUrl)}.`, below].filter(Boolean).join(" ")
  );
  const tableRoom = Math.min(room - bytes(top2 + bottom), room / 3);
  const sections = hasTable ? [...tableSections(overview2), digestsFold(blocked)] : [];
  return paragraphs(top2, layOut(sections, tableRoom, elsewhere ?? jobSummary(runUrl)), bottom);
}

// src/render/view/kinds.ts
function sortChanges(changes) {
  const kinds = {
    destroys: [],
    valued: [],
    unknown: [],
    reads: [],
    creates: [],
    imports: [],
    moves: [],
    forgets: [],
    others: []
  };
  const replaced = [];
  for (const change of changes) {
    const { action, internal } = change;
    if (destroys(change)) (action === "replace" ? replaced : kinds.destroys).push(change);
    else if (action === "create" || action === "update" || action === "replace") kinds.others.push(change);
    if (action === "update") kinds[internal.onlyUnknown ? "unknown" : "valued"].push(change);
    if (action === "create") kinds.creates.push(change);
    if (action === "read") kinds.reads.push(change);
    if (action === "import" || internal.importing) kinds.imports.push(change);
    if (action === "move" || change.previousAddress !== void 0) kinds.moves.push(change);
    if (action === "forget" || internal.order === "forget-old") kinds.forgets.push(change);
  }
  return { ...kinds, destroys: kinds.destroys.concat(replaced) };
}
function perList(make) {
  const results = /* @__PURE__ */ new WeakMap();
  return (changes) => {
    const result = results.get(changes) ?? make(changes);
    results.set(changes, result);
    return result;
  };
}
var kindsOf = perList(sortChanges);

// src/render/view/causes.ts
var countOf = (losses) => sum(losses, ({ changes }) => changes.length);
var byCause = perList((changes) => groupBy(kindsOf(changes).destroys, ({ internal }) => internal.cause));
function destroysOf(environments) {
  const traced = /* @__PURE__ */ new Map();
  const untraced = [];
  for (const { name, changes: all3, internal } of environments) {
    const causes = new Map(internal.causes?.map((cause) => [cause.id, cause]));
    for (const [id, changes] of byCause(all3)) {
      const cause = id === void 0 ? void 0 : causes.get(id);
      const group = cause && cached(traced, cause.id, () => ({ number: 0, cause, losses: [], count: 0 }));
      const losses = group?.losses ?? untraced;
      losses.push({ environment: name, changes });
      if (group) group.count += changes.length;
    }
  }
  const groups = [...traced.values()].sort((a, b) => b.count - a.count);
  groups.forEach((group, index) => group.number = index + 1);
  return { groups, untraced };
}
function addsNothing([step3, next], cause) {
  if (!step3) return true;
  if (next || step3.message.includes("trace stops")) return false;
  return !step3.file || placeText(step3) === placeText(cause);
}
function chainOf(cause, changes) {
  if (changes.every(({ causes = [] }) => addsNothing(causes, cause))) return [];
  const steps = /* @__PURE__ */ new Map();
  for (const { causes = [] } of changes) {
    for (const step3 of causes.toReversed())
      cached(steps, `${step3.file ?? ""}:${step3.line ?? ""}:${step3.message}`, () => step3);
  }
  return [...steps.values()];
}
function editedText({ edited }) {
  if (edited === void 0) return "";
  return edited ? "changed in this pull request" : "not changed in this pull request";
}

// src/render/view/same-plans.ts
function signatureOf({ address, action, previousAddress, forcedBy: forcedBy2, origin, internal }) {
  const { deposed, order, importing, onlyUnknown, values = [], moreValues } = internal;
  const paths2 = values.map(({ path }) => path);
  return JSON.stringify([
    address,
    action,
    previousAddress,
    forcedBy2,
    origin,
    deposed,
    order,
    importing,
    onlyUnknown,
    paths2,
    moreValues
  ]);
}
var outputsOf2 = ({ internal }) => JSON.stringify(internal.outputs?.map(({ name, action }) => [name, action]) ?? []);
var signaturesOf = perList((changes) => changes.map(signatureOf).sort().join());
var shapeOf = (environment) => outputsOf2(environment) + signaturesOf(environment.changes);
function groupSamePlans(environments) {
  const changing = environments.filter(({ changes, internal }) => changes.length > 0 || internal.outputs?.length);
  const candidates = groupBy(changing, ({ counts, changes }) => JSON.stringify([counts, changes.length]));
  return [...candidates.values()].flatMap(
    (group) => group.length > 1 ? [...groupBy(group, shapeOf).values()] : [group]
  );
}
var VERBS = {
  create: "creates",
  update: "updates",
  replace: "replaces",
  delete: "destroys",
  forget: "forgets",
  read: "reads",
  import: "imports",
  move: "moves",
  unrecognised: "does something unknown to"
};
var MOST_DEPARTURES = 2;
function departureOf(environment, model) {
  const { changes } = environment;
  if (Math.abs(changes.length - model.signatures.size) > MOST_DEPARTURES) return void 0;
  const addresses = new Set(changes.map(({ address }) => address));
  const extra = changes.filter((change) => !model.signatures.has(signatureOf(change)));
  const missing3 = [...model.actions.keys()].filter((address) => !addresses.has(address));
  const count3 = extra.length + missing3.length;
  if (count3 === 0 || count3 > MOST_DEPARTURES || extra.length === changes.length) return void 0;
  if (outputsOf2(environment) !== model.outputs) return void 0;
  const phrases = [
    ...extra.map(
      ({ action, address }) => `${VERBS[action]} ${named(address)}${model.actions.get(address) === action ? " differently" : ""}`
    ),
    ...missing3.map((address) => `leaves ${named(address)} alone`)
  ];
  const onlyAdds = missing3.length === 0 && extra.every(({ address }) => !model.actions.has(address));
  return `as ${named(model.environment.name)}, ${onlyAdds ? "and" : "but"} ${list(phrases)}`;
}
function departures(groups) {
  const [largest] = groups.toSorted((a, b) => b.length - a.length);
  const loners = groups.filter((group) => group.length === 1).flat();
  if (!largest || largest.length < 2 || loners.length === 0) return /* @__PURE__ */ new Map();
  const [environment] = largest;
  const model = {
    environment,
    outputs: outputsOf2(environment),
    signatures: new Set(environment.changes.map(signatureOf)),
    actions: new Map(environment.changes.map(({ address, action }) => [address, action]))
  };
  return new Map(loners.map((loner) => [loner, departureOf(loner, model)]));
}

// src/render/view/notices.ts
function merge3(all3, keyOf2) {
  return [...groupBy(all3, ({ item: item2 }) => keyOf2(item2)).values()].map((group) => ({
    item: group[0].item,
    environments: unique(group.flatMap(({ environments }) => environments))
  }));
}
var SEVERITIES = ["breaking", "warning", "info"];
var bySeverity = (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
var ALWAYS_OPEN = ["upgrade-mixed", "engine-downgrade", "upgrade-path-invalid", "not-checked"];
function shelfOf({ kind, severity }) {
  if (kind === "plan-error") return "errors";
  if (kind === "plan-warning") return "warnings";
  if (kind === "moved-suggested") return "moved";
  if (kind === "engine-step") return "steps";
  if (kind === "not-checked") return "unchecked";
  return severity !== "info" || ALWAYS_OPEN.includes(kind) ? "loud" : "quiet";
}
var findingKey = ({ kind, severity, subject, message, file, line: line2, internal }) => JSON.stringify([kind, severity, subject, message, file, line2, internal?.bump, internal?.detail]);
function sortFindings({ environments, internal }) {
  const owners = [
    { findings: internal.findings, names: [] },
    ...environments.map(({ findings, name }) => ({ findings, names: [name] }))
  ];
  const all3 = owners.flatMap(({ findings, names }) => {
    const first2 = findings.findIndex(({ kind }) => kind === "plan-error");
    return findings.map((item2, index) => ({
      item: item2,
      environments: names,
      shelf: index === first2 ? "firstErrors" : shelfOf(item2)
    }));
  });
  const shelves = groupBy(all3, ({ shelf: shelf2 }) => shelf2);
  const shelf = (name) => merge3(shelves.get(name) ?? [], findingKey);
  const bumps = environments.flatMap(
    ({ name, internal: { bumps: bumps2 = [] } }) => bumps2.map((item2) => ({ item: item2, environments: [name] }))
  );
  return {
    firstErrors: shelf("firstErrors"),
    errors: shelf("errors"),
    warnings: shelf("warnings"),
    moved: shelf("moved"),
    steps: shelf("steps"),
    unchecked: shelf("unchecked"),
    loud: shelf("loud").sort((a, b) => bySeverity(a.item, b.item)),
    quiet: shelf("quiet"),
    bumps: merge3(bumps, ({ kind, subject, from, to }) => JSON.stringify([kind, subject, from, to]))
  };
}
function findingText({ kind, subject, to, message }) {
  const isAboutEnvironment = kind.startsWith("plan-") || kind === "upgrade-mixed";
  if (isAboutEnvironment || message.includes("`") || message.includes(subject)) return message;
  return `${named(subject)}${to === void 0 ? "" : ` \u2192 ${named(to)}`}: ${message}`;
}
function stepText({ severity, message }) {
  if (severity !== "info") return message;
  return /\bclean\b/i.test(message) ? "Clean" : `Clean. ${message}`;
}
var severityWord = ({ kind, severity }) => kind === "not-checked" ? "Not checked" : { breaking: "Breaking", warning: "Warning", info: "Note" }[severity];
var blockOf = ({ internal }) => internal?.detail?.trim() ?? "";
function renamesOf(moved) {
  const each = moved.flatMap(({ item: item2, environments }) => environments.map((name) => ({ name, item: item2 })));
  const sets = [...groupBy(each, ({ name }) => name)].map(([name, own2]) => ({
    item: own2.map(({ item: item2 }) => item2),
    environments: [name]
  }));
  return merge3(sets, (findings) => findings.map(findingKey).join());
}

// src/render/markdown/sections/context.ts
var listRank = (total) => total <= 10 ? "essential" : "lists";
function summaryOf(title, names, { isMany }, rest = "") {
  const where = isMany && names.length > 0 ? ` in ${html(places(unique(names)))}` : "";
  return `<b>${html(title)}</b>${where}${rest && `: ${html(rest)}`}`;
}
function captionOf(names, parts) {
  return parts > 1 || names.length > 1 ? `**In ${prose(eachOf(names))}**` : "";
}

// src/render/markdown/instances.ts
var NONE = [];
function isSameList(a = NONE, b = NONE) {
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return a.length === b.length;
}
function isSameUpdate({ internal: { values: a } }, { internal: { values: b } }) {
  return !a || !b || a.length === b.length && a.every(({ path }, index) => path === b[index]?.path);
}
function isSameStory(a, b) {
  const { internal: own2 } = a;
  const { internal: other } = b;
  return a.action === b.action && a.origin === b.origin && a.previousAddress === b.previousAddress && own2.order === other.order && own2.reason === other.reason && own2.deposed === other.deposed && own2.cause === other.cause && own2.importing === other.importing && isSameList(a.forcedBy, b.forcedBy) && isSameList(own2.follows, other.follows) && (a.action !== "update" || isSameUpdate(a, b));
}
function blockFinder() {
  let block3 = "";
  let stem2;
  return (address) => {
    if (stem2 !== void 0 && address.startsWith(stem2)) return block3;
    if (!address.includes("[")) return void 0;
    block3 = mapKeys(address, () => "[*]");
    stem2 = address.endsWith("]") ? block3.slice(0, -"*]".length) : void 0;
    return block3;
  };
}
var MOST_STORIES = 8;
var byBlock = perList((changes) => {
  const entries = [];
  const blocks = /* @__PURE__ */ new Map();
  const blockOf2 = blockFinder();
  for (const change of changes) {
    const { address } = change;
    const block3 = blockOf2(address);
    const last = entries.at(-1);
    if (last && last.address === block3 && isSameStory(last.change, change)) {
      last.count++;
      continue;
    }
    const stories = block3 === void 0 ? void 0 : cached(blocks, block3, () => []);
    const first2 = stories?.find((entry) => isSameStory(entry.change, change));
    if (first2 && block3) {
      first2.address = block3;
      first2.count++;
    } else {
      const entry = { address, change, count: 1 };
      entries.push(entry);
      if (stories && stories.length < MOST_STORIES) stories.push(entry);
    }
  }
  return entries;
});
var collapse = (changes, few) => changes.length > few ? byBlock(changes) : changes.map((change) => ({ address: change.address, change, count: 1 }));
var LONGEST_PARSED = 2e3;
function commonModule(entries) {
  const [first2, second] = entries;
  if (!first2 || !second || first2.address.length > LONGEST_PARSED) return "";
  const modules2 = [...parseAddress(first2.address)?.modules ?? []];
  let prefix = printModules(modules2);
  for (const { address } of entries) {
    while (prefix && !address.startsWith(`${prefix}.`)) {
      modules2.pop();
      prefix = printModules(modules2);
    }
  }
  return prefix;
}
var headingIn = (heading, module) => module ? `${heading} (in ${cellSpan(module)})` : heading;
var times = (count3) => count3 > 1 ? ` \xD7${number(count3)}` : "";
var entryCell = ({ address, count: count3 }, module) => cellSpan(module ? address.slice(module.length + 1) : address) + times(count3);

// src/render/markdown/sections/losses.ts
var sizeOf = ({ count: count3, environments }) => count3 * environments.length;
function firstLosses(losses, most) {
  const gone = [];
  const replaced = [];
  const byAddress = /* @__PURE__ */ new Map();
  for (const { environment, changes } of losses) {
    for (const entry of collapse(changes, most)) {
      const { address, change, count: count3 } = entry;
      const list3 = change.action === "replace" ? replaced : gone;
      if (losses.length === 1 && gone.length + replaced.length >= most) break;
      const same3 = byAddress.get(address)?.find((loss) => loss.count === count3 && isSameStory(loss.change, change));
      if (same3) same3.environments.push(environment);
      else if (list3.length < most) {
        const loss = { ...entry, environments: [environment] };
        list3.push(loss);
        cached(byAddress, address, () => []).push(loss);
      }
    }
  }
  return [...gone, ...replaced].slice(0, most);
}
var isSame = (texts) => texts.every((text5) => text5 === texts[0]);
function asSentence({ address, count: count3, change, environments }, { isMany, causeOf: causeOf2 }) {
  const reason2 = reasonOf(change);
  const cause = causeOf2?.(change);
  const notes2 = [...asides(change), ...cause ? [`cause ${cause}`] : []];
  const where = isMany ? `In ${prose(eachOf(environments))}, ` : "";
  const rest = `${reason2 && `, because ${reason2}`}${notes2.length > 0 ? ` (${notes2.join("; ")})` : ""}`;
  return `${where}${span(address)}${times(count3)} is **${fateOf(change)}**${rest.startsWith(" ") ? " " : ""}${prose(rest)}.`;
}
function lossPart(losses, telling) {
  const { before, after, total, isMany, causeOf: causeOf2 } = telling;
  const rest = total - sum(losses, sizeOf);
  const more = rest > 0 && `\u2026and ${plural(rest, "more resource")}, listed below.`;
  const [first2] = losses;
  if (first2 && losses.length === 1) {
    const rows2 = [{ text: asSentence(first2, telling), count: sizeOf(first2) }];
    return { rows: rows2, frame: (texts) => paragraphs(before, texts.join(""), more, after) };
  }
  const module = commonModule(losses);
  const fates = losses.map(({ change }) => capital(fateOf(change)));
  const reasons = losses.map(({ change }) => [reasonOf(change), ...asides(change)].filter(Boolean).join("; "));
  const wheres = losses.map(({ environments }) => environments.join("\n"));
  const isForced = losses.every(({ change }) => change.forcedBy?.length);
  const columns = [
    {
      heading: headingIn(isSame(fates) && fates[0] || "Resource", module),
      cells: losses.map((loss) => entryCell(loss, module))
    },
    {
      heading: "In",
      cells: isMany && !isSame(wheres) ? losses.map(({ environments }) => cell(nameList(environments))) : []
    },
    { heading: "What happens", cells: isSame(fates) ? [] : fates },
    { heading: isForced ? "Forced by" : "Why", cells: reasons.map(cell) },
    { heading: "Cause", cells: losses.map(({ change }) => String(causeOf2?.(change) ?? "")) }
  ].filter(({ cells }) => cells.some(Boolean));
  const where = isMany && first2 && isSame(wheres) ? ` \xB7 in ${prose(eachOf(first2.environments))}` : "";
  const headings = columns.map(({ heading }) => heading);
  return {
    rows: losses.map((loss, index) => ({
      text: tableRow(columns.map(({ cells }) => cells[index] ?? "")),
      count: sizeOf(loss)
    })),
    frame: (texts) => paragraphs(before + where, table(headings, texts), more, after)
  };
}

// src/render/markdown/sections/destroys.ts
var OPEN_CAUSES = 3;
var ROWS_A_CAUSE = 10;
var OTHER_ROWS = 20;
var LONGEST_ADDRESS = 2e3;
var LINE_MARKUP = "-/+ \n\n".length;
function titleOf2({ number: number3, cause }, { links }) {
  const place = cause.file && [sourceLink(cause, links), editedText(cause)].filter(Boolean).join(", ");
  return [`**${prose(`Cause ${number3}: ${cause.title}`)}**`, place].filter(Boolean).join(" \xB7 ");
}
function causePart(group, losses, context) {
  const { cause, count: count3 } = group;
  const after = cause.remedy && `**Fix:** ${prose(cause.remedy)}`;
  return lossPart(losses, { before: titleOf2(group, context), after, total: count3, isMany: context.isMany });
}
function chainPart({ cause }, losses, { links }) {
  const steps = chainOf(
    cause,
    losses.map(({ change }) => change)
  );
  const rows2 = lazily([...steps.entries()], ([index, step3]) => {
    return single(withSource(`${index + 1}. ${prose(step3.message)}`, step3, links));
  });
  const source = cause.source?.trim() ? fence("hcl", shorten(cause.source.trim(), 400)) : "";
  return { total: steps.length, rows: rows2, frame: (texts) => paragraphs(source, texts.join("\n")) };
}
function causeSections(group, losses, chainRank, context) {
  const chain = chainPart(group, losses, context);
  const effect = losses.every(({ change }) => change.action === "replace") ? "replacement" : "destroy";
  const summary = `How cause ${group.number} leads to ${plural(group.count, effect)}`;
  return [
    { rank: "essential", total: sum(losses, sizeOf), noun: ["destroy"], parts: [causePart(group, losses, context)] },
    { rank: chainRank, total: chain.total, noun: ["step of a chain", "steps of a chain"], summary, parts: [chain] }
  ];
}
var whole = ({ rows: rows2, frame }) => frame([...rows2].map(({ text: text5 }) => text5));
function moreCauses(groups, context) {
  const rows2 = lazily(groups, (group) => {
    const losses = firstLosses(group.losses, ROWS_A_CAUSE);
    const chain = chainPart(group, losses, context);
    return single(paragraphs(whole(causePart(group, losses, context)), chain.total > 0 && whole(chain)));
  });
  return {
    rank: "chains",
    total: groups.length,
    noun: ["cause"],
    summary: summaryOf(plural(groups.length, "more cause"), [], context),
    parts: [{ rows: rows2, frame: (texts) => texts.join("\n\n") }]
  };
}
function addressFold(total, context) {
  const lists = context.groups.map((group) => ({ names: namesOf2(group), changes: kindsOf(group[0].changes).destroys })).filter(({ changes }) => changes.length > 0);
  const lineOf3 = ({ action, address }) => `${action === "replace" ? "-/+" : "-  "} ${visible(shorten(address, LONGEST_ADDRESS))}`;
  const parts = lazily(lists, ({ names, changes }) => ({
    rows: lazily(changes, (change) => ({ text: lineOf3(change), count: names.length })),
    frame: (texts) => paragraphs(captionOf(names, lists.length), fence("diff", texts.join("\n")))
  }));
  const summary = summaryOf(
    `All ${plural(total, "destroy")}`,
    lists.flatMap(({ names }) => names),
    context,
    "the full addresses"
  );
  let room = context.room;
  const fits3 = lists.every(({ changes }) => changes.every(({ address }) => (room -= address.length + LINE_MARKUP) > 0));
  return { rank: "essential", total, noun: ["address", "addresses"], summary, parts, fits: fits3 };
}
function destroySections(given2) {
  const context = { ...given2, isMany: given2.groups.flat().length > 1 };
  const { groups, untraced } = context.destroys;
  const open = groups.slice(0, OPEN_CAUSES).map((group) => ({ group, losses: firstLosses(group.losses, ROWS_A_CAUSE) }));
  const folded = groups.slice(OPEN_CAUSES);
  const rest = [...untraced, ...folded.flatMap(({ losses }) => losses)];
  const others = firstLosses(rest, OTHER_ROWS);
  const total = countOf(rest) + sum(open, ({ group }) => group.count);
  const shown2 = [...open.flatMap(({ losses }) => losses), ...others];
  const isAbridged = sum(shown2, ({ environments }) => environments.length) < total;
  const addresses = isAbridged ? [addressFold(total, context)] : [];
  const chainRank = addresses.every(({ fits: fits3 }) => fits3) ? "chains" : "essential";
  const telling = {
    before: `**${plural(countOf(rest), open.length > 0 ? "more destroy" : "destroy")}**`,
    total: countOf(rest),
    isMany: context.isMany,
    causeOf: ({ internal: { cause } }) => folded.find((group) => group.cause.id === cause)?.number
  };
  return [
    ...open.flatMap(({ group, losses }) => causeSections(group, losses, chainRank, context)),
    { rank: "essential", total: sum(others, sizeOf), noun: ["destroy"], parts: [lossPart(others, telling)] },
    moreCauses(folded, context),
    ...addresses
  ];
}

// src/render/markdown/sections/diffs.ts
var FEW_DESTROYS = 50;
var WIDEST_PATH = 40;
var LONGEST_ADDRESS2 = 2e3;
var LONGEST_DIFF = 6e3;
function valueLines(values, more = 0) {
  const width = values.reduce((most, { path }) => path.length > WIDEST_PATH ? most : Math.max(most, path.length), 0);
  const lines = [];
  let length = 0;
  for (const value of values) {
    if (length > LONGEST_DIFF) break;
    const line2 = `${valueMarker(value)} ${visible(valueText(value, width))}`;
    lines.push(line2);
    length += line2.length;
  }
  const left = more + values.length - lines.length;
  return left > 0 ? [...lines, `# \u2026 and ${plural(left, "more value")}`] : lines;
}
function changeDiff(change) {
  const { values = [], moreValues, deposed } = change.internal;
  const notes2 = [
    ...deposed ? [`deposed object ${visible(shorten(deposed, 40))}`] : [],
    ...asides(change).map((aside) => plain2(aside))
  ];
  const title = `# ${visible(shorten(change.address, LONGEST_ADDRESS2))} is ${fateOf(change)}${notes2.length > 0 ? ` (${notes2.join("; ")})` : ""}`;
  return [title, ...valueLines(values, moreValues)].join("\n");
}
function outputDiff({ name, action, values }) {
  const fate = { create: "is added", update: "changes", delete: "is removed" }[action];
  return [`# output ${visible(shorten(name, LONGEST_ADDRESS2))} ${fate}`, ...valueLines(values)].join("\n");
}
function setsOf({ groups }, itemsOf3, shown2) {
  return groups.flatMap((group) => {
    const each = group.map((environment) => ({ item: itemsOf3(environment), environments: [environment.name] }));
    return each.length > 1 ? merge3(each, (items) => JSON.stringify(items.map(shown2))) : each;
  }).filter(({ item: item2 }) => item2.length > 0);
}
function diffFold(sets, diffOf, { rank: rank2, noun, title }, context) {
  const total = sum(sets, ({ item: item2, environments }) => item2.length * environments.length);
  const parts = lazily(sets, ({ item: items, environments }) => ({
    rows: lazily(items, (item2) => ({ text: diffOf(item2), count: environments.length })),
    frame: (texts) => paragraphs(captionOf(environments, sets.length), fence("diff", texts.join("\n\n")))
  }));
  return {
    rank: rank2,
    total,
    noun,
    summary: summaryOf(
      title(total),
      sets.flatMap(({ environments }) => environments),
      context
    ),
    parts
  };
}
var withValues = perList((changes) => changes.filter(({ internal }) => internal.values?.length));
var withValuesOrModule = (changes) => changes.filter(({ address, internal }) => Boolean(internal.values?.length) || address.startsWith("module."));
function diffSections(context) {
  const changesOf = (kind, select2) => setsOf(
    context,
    ({ changes }) => select2(kindsOf(changes)[kind]),
    ({ address, internal }) => [address, internal.values]
  );
  const outputs = setsOf(
    context,
    ({ internal }) => internal.outputs ?? [],
    (output) => output
  );
  const countOf2 = (kind) => sum(context.environments, ({ changes }) => kindsOf(changes)[kind].length);
  const [lost, kept] = [countOf2("destroys"), countOf2("others")];
  const destructive = changesOf("destroys", lost > FEW_DESTROYS ? withValues : withValuesOrModule);
  const others = changesOf("others", withValues);
  const titleOf3 = (all3, noun) => (total) => `Diff of ${total < all3 ? `${number(total)} of the ` : ""}${plural(all3, noun)}`;
  return [
    diffFold(
      outputs,
      outputDiff,
      {
        rank: listRank(sum(outputs, ({ item: item2 }) => item2.length)),
        noun: ["output change"],
        title: (total) => plural(total, "output change")
      },
      context
    ),
    diffFold(
      destructive,
      changeDiff,
      {
        rank: "destructive-diffs",
        noun: ["diff of a destroy", "diffs of destroys"],
        title: titleOf3(lost, "destroy")
      },
      context
    ),
    diffFold(
      others,
      changeDiff,
      { rank: "diffs", noun: ["diff"], title: titleOf3(kept, lost > 0 ? "other change" : "change") },
      context
    )
  ];
}

// src/render/markdown/sections/lists.ts
var FEW = 25;
function batchesOf({ groups }, kind) {
  const batches = groups.map((group) => ({ names: namesOf2(group), changes: kindsOf(group[0].changes)[kind] }));
  return batches.filter(({ changes }) => changes.length > 0);
}
var sizeOf2 = (batches) => sum(batches, ({ names, changes }) => names.length * changes.length);
var ownersOf = (batches) => batches.flatMap(({ names }) => names);
function tables(batches, { heading, noteHeading, noteOf }, parts = batches.length) {
  return lazily(batches, ({ names, changes }) => {
    const entries = collapse(changes, FEW);
    const module = commonModule(entries);
    const hasNotes = entries.some(({ change }) => noteOf(change));
    const headings = [headingIn(heading, module), ...hasNotes ? [noteHeading] : []];
    const rows2 = lazily(entries, (entry) => ({
      text: tableRow([entryCell(entry, module), ...hasNotes ? [cell(noteOf(entry.change, module))] : []]),
      count: entry.count * names.length
    }));
    return { rows: rows2, frame: (texts) => paragraphs(captionOf(names, parts), table(headings, texts)) };
  });
}
var notes = (...phrases) => phrases.filter(Boolean).join("; ");
function attributesOf({ internal: { values = [], moreValues } }) {
  const known2 = values.filter(({ unknown: unknown3 }) => !unknown3);
  const paths2 = (known2.length > 0 ? known2 : values).map(({ path }) => path);
  const names = paths2.length > 4 || moreValues ? unique(paths2.map((path) => /^[\w-]+/.exec(path)?.[0] ?? path)) : paths2;
  return nameList(names, 4);
}
function updateSection(context) {
  const numbers = /* @__PURE__ */ new Map();
  for (const { cause, number: number3 } of context.destroys.groups) numbers.set(cause.id, number3);
  const why = (change, module) => {
    const { follows: addresses = [], cause } = change.internal;
    const follows = addresses.map(
      (address) => module && address.startsWith(`${module}.`) ? address.slice(module.length + 1) : address
    );
    const number3 = cause === void 0 ? void 0 : numbers.get(cause);
    return notes(
      follows.length > 0 ? `follows ${nameList(follows)}` : "",
      number3 ? `cause ${number3}` : "",
      ...asides(change)
    );
  };
  const valued = batchesOf(context, "valued");
  const unknown3 = batchesOf(context, "unknown");
  const reads = batchesOf(context, "reads");
  const owners = ownersOf([...valued, ...unknown3, ...reads]);
  const parts = new Set([...valued, ...unknown3, ...reads].map(({ names }) => names[0])).size;
  const kinds = [
    tables(
      valued,
      {
        heading: "Updated",
        noteHeading: "New values",
        noteOf: (change) => notes(attributesOf(change), ...asides(change))
      },
      parts
    ),
    tables(
      unknown3,
      {
        heading: "Only unknown until apply",
        noteHeading: "Why",
        noteOf: (change, module) => why(change, module) || (change.internal.values?.length ? `unknown: ${attributesOf(change)}` : "")
      },
      parts
    ),
    tables(reads, { heading: "Read during apply", noteHeading: "Why", noteOf: why }, parts)
  ];
  const [withValues2, onlyUnknown, lookups] = [sizeOf2(valued), sizeOf2(unknown3), sizeOf2(reads)];
  const updates = withValues2 + onlyUnknown;
  const read2 = `${plural(lookups, "data source")} read during apply`;
  const split = [
    withValues2 > 0 && onlyUnknown > 0 && `${number(withValues2)} with new values`,
    onlyUnknown > 0 && `${number(onlyUnknown)} that only ${onlyUnknown > 1 ? "become" : "becomes"} unknown until apply`
  ].filter(Boolean);
  return {
    rank: "lists",
    total: updates + lookups,
    noun: lookups > 0 ? ["update or read", "updates and reads"] : ["update"],
    summary: updates > 0 ? summaryOf(plural(updates, "update"), owners, context, split.join(", ")) : summaryOf(read2, owners, context),
    parts: {
      *[Symbol.iterator]() {
        for (const kind of kinds) yield* kind;
      }
    }
  };
}
function listOf(context, batches, noun, columns, rest = "") {
  const total = sizeOf2(batches);
  const defaults = { heading: "Resource", noteHeading: "Note", noteOf: (change) => notes(...asides(change)) };
  const summary = summaryOf(plural(total, ...noun), ownersOf(batches), context, rest);
  return { rank: listRank(total), total, noun, summary, parts: tables(batches, { ...defaults, ...columns }) };
}
var alsoOf = (change, own2) => change.action === own2 ? "" : `then ${fateOf(change)}`;
function listSections(context) {
  const creates = batchesOf(context, "creates");
  const imports = batchesOf(context, "imports");
  const moves = batchesOf(context, "moves");
  const forgets = batchesOf(context, "forgets");
  const drift = context.environments.flatMap(
    ({ name, internal }) => internal.drift?.length ? { names: [name], changes: internal.drift } : []
  );
  const withoutImport = (change) => asides({ ...change, action: "import" });
  return [
    updateSection(context),
    { ...listOf(context, creates, ["new resource"], { heading: "Created" }), rank: "lists" },
    listOf(context, imports, ["import"], {
      heading: "Imported",
      noteOf: (change) => notes(alsoOf(change, "import"), ...withoutImport(change))
    }),
    listOf(context, moves, ["move"], {
      heading: "Moved",
      noteOf: (change) => notes(...asides({ ...change, action: "move" }), alsoOf(change, "move"))
    }),
    listOf(
      context,
      forgets,
      ["removal from state", "removals from state"],
      {
        heading: "Removed from state",
        noteOf: (change) => notes(change.action === "replace" ? "a new one is created" : "", ...asides(change))
      },
      "not destroyed, but no longer managed"
    ),
    listOf(
      context,
      drift,
      ["drifted resource"],
      {
        heading: "Drifted",
        noteHeading: "What differs",
        noteOf: (change) => change.action === "delete" ? "it no longer exists" : attributesOf(change)
      },
      "changed outside the engine, and not counted above"
    )
  ];
}

// src/render/terminal/paint.ts
var CODES = { bold: [1, 22], dim: [2, 22], red: [31, 39], green: [32, 39], yellow: [33, 39], cyan: [36, 39] };
function brushFor(colour) {
  const paint = (style, text5) => colour && text5 ? `\x1B[${CODES[style][0]}m${text5}\x1B[${CODES[style][1]}m` : text5;
  return {
    paint,
    say: (message) => plain2(message, (name) => colour ? paint("cyan", name) : `\`${name}\``),
    quote: (text5, indent) => text5.trim() ? visibleLines(text5.trimEnd()).split("\n").map((line2) => `${indent}${paint("dim", "\u2502")} ${line2}`.trimEnd()) : []
  };
}
var printed = (lines) => `${disarmed(lines.join("\n"))}
`;

// src/render/findings.ts
var ICONS2 = { breaking: "\u274C", warning: "\u26A0\uFE0F" };
var STYLES = { breaking: "red", warning: "yellow", info: "dim" };
var isUnchecked = ({ kind }) => kind === "not-checked";
function findingLine(finding2, links, where = "") {
  const severity = isUnchecked(finding2) ? "warning" : finding2.severity;
  const label = severity === "info" ? "" : `${ICONS2[severity]} **${severityWord(finding2)}:** `;
  return withSource(`- ${label}${where}${prose(findingText(finding2))}`, finding2, links);
}
function findingPrint(finding2, { paint, say }, word = severityWord(finding2)) {
  const place = finding2.file ? ` ${paint("dim", `(${visible(placeText(finding2))})`)}` : "";
  return `${paint(STYLES[finding2.severity], `${word}:`)} ${say(findingText(finding2))}${place}`;
}
function tally(findings) {
  if (findings.length === 0) return "No findings";
  const groups = groupBy(findings, (finding2) => isUnchecked(finding2) ? "unchecked" : finding2.severity);
  const [breaking, warnings, unchecked2, notes2] = ["breaking", "warning", "unchecked", "info"].map(
    (key) => groups.get(key)?.length
  );
  return [
    breaking ? plural(breaking, "breaking finding") : !unchecked2 && "Nothing breaking",
    unchecked2 && `${number(unchecked2)} not checked`,
    warnings && plural(warnings, "warning"),
    notes2 && plural(notes2, "note")
  ].filter(Boolean).join(", ");
}
function renderFindings(findings, format2, { colour }) {
  const sorted = findings.toSorted(bySeverity);
  if (format2 === "markdown") {
    return `${paragraphs(`### ${tally(findings)}`, sorted.map((finding2) => findingLine(finding2, {})).join("\n"))}
`;
  }
  const brush = brushFor(colour);
  const lines = sorted.flatMap((finding2) => [
    findingPrint(finding2, brush),
    ...brush.quote(finding2.internal?.detail ?? "", "  ")
  ]);
  return printed([...lines, ...lines.length > 0 ? [""] : [], brush.paint("bold", `${tally(findings)}.`)]);
}

// src/render/markdown/sections/problems.ts
var CHARACTERS_A_LINE = 100;
var TOLD_RENAMES = 5;
function detailOf({ internal }, { detailLines }) {
  const whole2 = internal?.detail?.trimEnd().replace(/^\n+/, "") ?? "";
  const shown2 = shorten(whole2, detailLines * CHARACTERS_A_LINE).split("\n", detailLines).join("\n");
  const rest = shown2 === whole2 ? "" : "\n\u2026 (cut for size; the log has all of it)";
  return whole2 && fence("text", shown2 + rest);
}
function diagnostics(notices, label, context) {
  const rows2 = lazily(notices, ({ item: item2, environments }) => {
    const where = context.isMany && environments.length > 0 ? ` in ${prose(nameList(environments))}` : "";
    const line2 = withSource(`**${label}${where}:** ${prose(item2.message)}`, item2, context.links);
    return single(paragraphs(line2, detailOf(item2, context)));
  });
  return { rows: rows2, frame: (texts) => texts.join("\n\n") };
}
var ownersOf2 = (notices) => notices.flatMap(({ environments }) => environments);
function differencesFold(context) {
  const all3 = context.environments.flatMap(
    ({ name, internal: { differences: differences2 = [] } }) => differences2.map((difference4) => ({ name, difference: difference4 }))
  );
  const rows2 = lazily(
    all3,
    ({ name, difference: difference4 }) => single(`- ${prose(`${context.isMany ? `In ${named(name)}, ` : ""}${differenceText(difference4)}`)}`)
  );
  return {
    rank: "essential",
    total: all3.length > MOST_DIFFERENCES ? all3.length : 0,
    noun: ["difference"],
    summary: summaryOf(
      `${plural(all3.length, "difference")} from the reviewed plan`,
      all3.map(({ name }) => name),
      context
    ),
    parts: [{ rows: rows2, frame: (texts) => texts.join("\n") }]
  };
}
function errorSections(context) {
  const { firstErrors, errors: errors2 } = context.notices;
  return [
    {
      rank: "essential",
      total: firstErrors.length,
      noun: ["error"],
      parts: [diagnostics(firstErrors, "Error", context)]
    },
    {
      rank: listRank(errors2.length),
      total: errors2.length,
      noun: ["further error"],
      summary: summaryOf(plural(errors2.length, "more error"), ownersOf2(errors2), context),
      parts: [diagnostics(errors2, "Error", context)]
    },
    differencesFold(context)
  ];
}
function warningSection(context) {
  const { warnings } = context.notices;
  const first2 = warnings.length === 1 ? shorten(warnings[0]?.item.message ?? "", 100) : "";
  return {
    rank: listRank(warnings.length),
    total: warnings.length,
    noun: ["warning"],
    summary: summaryOf(plural(warnings.length, "warning"), ownersOf2(warnings), context, first2),
    parts: [diagnostics(warnings, "Warning", context)]
  };
}
function findingList(notices, { isMany, links }, heading = "") {
  const rows2 = lazily(notices, ({ item: item2, environments }) => {
    const where = isMany && environments.length > 0 ? `In ${prose(nameList(environments))}: ` : "";
    return single(findingLine(item2, links, where));
  });
  return { rows: rows2, frame: (texts) => paragraphs(heading, texts.join("\n")) };
}
function engineOutputSection(context) {
  const { steps, unchecked: unchecked2 } = context.notices;
  const told = [...steps, ...unchecked2].filter(({ item: item2 }) => item2.internal?.detail);
  const titled = told.map(({ item: item2, environments }) => ({
    item: { ...item2, message: named(item2.subject) },
    environments
  }));
  return {
    rank: listRank(told.length),
    total: told.length,
    noun: ["diagnostic"],
    summary: summaryOf(
      plural(told.length, "diagnostic"),
      ownersOf2(told),
      context,
      "what the engine said in these checks"
    ),
    parts: [diagnostics(titled, "Check", context)]
  };
}
function uncheckedSection(context) {
  const { unchecked: unchecked2 } = context.notices;
  const noun = ["check that could not run", "checks that could not run"];
  const heading = `**${plural(unchecked2.length, "check")} could not run**`;
  return { rank: "essential", total: unchecked2.length, noun, parts: [findingList(unchecked2, context, heading)] };
}
function movedSection({ notices, isMany }) {
  const sets = renamesOf(notices.moved);
  const parts = lazily(sets, ({ item: findings, environments }) => {
    const where = isMany ? ` \xB7 in ${prose(eachOf(environments))}` : "";
    const told = findings.slice(0, TOLD_RENAMES).map(({ message }) => `- ${prose(message)}`);
    if (findings.length > told.length) told.push(`- and ${number(findings.length - told.length)} more`);
    const lead = paragraphs(`**${plural(findings.length, "likely rename")}**${where}`, told.join("\n"));
    return {
      rows: lazily(findings, (finding2) => single(fenced(blockOf(finding2)))),
      frame: (texts) => paragraphs(lead, fence("hcl", texts.join("\n\n")))
    };
  });
  return { rank: "essential", total: sum(sets, ({ item: item2 }) => item2.length), noun: ["suggested `moved` block"], parts };
}

// src/render/markdown/sections/upgrades.ts
var STEP_ICONS = { breaking: "\u274C", warning: "\u26A0\uFE0F", info: "\u2705" };
var bumpOf = ({ item: item2 }) => item2.internal?.bump;
function attribution({ environments }) {
  const origins = groupBy(
    environments.flatMap(({ changes }) => changes.filter(({ origin }) => origin)),
    ({ origin }) => origin
  );
  const phrases = ["upgrade", "edit", "upgrade-and-edit", "pending"].flatMap((origin) => {
    const count3 = origins.get(origin)?.length;
    return count3 ? `${number(count3)} ${origin === "upgrade-and-edit" ? "from " : ""}${ORIGINS[origin]}` : [];
  });
  return phrases.length > 0 ? `Planned changes: ${phrases.join("; ")}.` : "";
}
function tally2(notices) {
  const counts = groupBy(notices, ({ item: item2 }) => item2.kind === "not-checked" ? "unchecked" : item2.severity);
  const count3 = (key) => counts.get(key)?.length ?? 0;
  return list(
    [
      count3("breaking") > 0 && `**${number(count3("breaking"))} breaking**`,
      count3("warning") > 0 && plural(count3("warning"), "warning"),
      count3("info") > 0 && plural(count3("info"), "note"),
      count3("unchecked") > 0 && `**${number(count3("unchecked"))} not checked**`
    ].filter((phrase) => phrase !== false)
  );
}
function bumpSection(context) {
  const { bumps, loud, quiet, unchecked: unchecked2 } = context.notices;
  const found3 = groupBy([...loud, ...quiet, ...unchecked2], bumpOf);
  const hasFindings = bumps.some(({ item: item2 }) => found3.has(item2.subject));
  const headings = ["What", "From", "To", ...context.isMany ? ["In"] : [], ...hasFindings ? ["Findings"] : []];
  const rows2 = lazily(bumps, ({ item: item2, environments }) => {
    const names = new Set(environments);
    const own2 = (found3.get(item2.subject) ?? []).filter((notice) => notice.environments.some((name) => names.has(name)));
    const where = context.isMany ? [cell(nameList(environments))] : [];
    return single(
      tableRow([
        cell(bumpName(item2)),
        cellSpan(item2.from),
        cellSpan(item2.to),
        ...where,
        ...hasFindings ? [tally2(own2)] : []
      ])
    );
  });
  const origins = bumps.length > 0 ? attribution(context) : "";
  const title = `**${plural(bumps.length, "version change")}**`;
  const frame = (texts) => paragraphs(title, table(headings, texts), origins);
  return { rank: "essential", total: bumps.length, noun: ["version change"], parts: [{ rows: rows2, frame }] };
}
function stepSection({ notices: { steps }, isMany }) {
  const inOrder = [...groupBy(steps, ({ item: item2 }) => item2.subject).values()].flat();
  const rows2 = lazily(inOrder, ({ item: item2, environments }) => {
    const result = `${STEP_ICONS[item2.severity]} ${cell(stepText(item2))}`;
    return single(tableRow([cellSpan(item2.subject), result, ...isMany ? [cell(nameList(environments))] : []]));
  });
  const frame = (texts) => table(["Engine step", "Result", ...isMany ? ["In"] : []], texts);
  return { rank: "essential", total: steps.length, noun: ["engine step"], parts: [{ rows: rows2, frame }] };
}
function byBump(notices, context) {
  const names = new Map(context.notices.bumps.map(({ item: item2 }) => [item2.subject, bumpName(item2)]));
  const groups = groupBy(notices, bumpOf);
  return lazily(groups, ([bump, own2]) => {
    const name = bump ? names.get(bump) ?? named(bump) : "Other findings";
    const isNamed = groups.size > 1 || bump !== void 0 && names.size > 1;
    return findingList(own2, context, isNamed ? `**${prose(name)}**` : "");
  });
}
function upgradeSections(context) {
  const { loud, quiet } = context.notices;
  const owners = unique(quiet.flatMap(({ environments }) => environments));
  const title = plural(quiet.length, loud.length > 0 ? "more upgrade finding" : "upgrade finding");
  return [
    bumpSection(context),
    stepSection(context),
    { rank: "essential", total: loud.length, noun: ["upgrade finding"], parts: byBump(loud, context) },
    uncheckedSection(context),
    engineOutputSection(context),
    {
      rank: "quiet-findings",
      total: quiet.length,
      noun: ["upgrade finding without impact", "upgrade findings without impact"],
      summary: summaryOf(title, owners, context, "for information only"),
      parts: byBump(quiet, context)
    }
  ];
}

// src/render/markdown/details.ts
function footer({ environments, internal: { commit, head = commit, stage } }, { run: run2 }) {
  const awaitsApproval = environments.some(({ approval: approval2, counts }) => approval2 && counts?.destroy);
  const pieces = [
    "plangate",
    head && `commit ${span(head.slice(0, 7))}`,
    run2 && runLink("full plans", run2),
    stage === "plan" && awaitsApproval && "an approval holds while these destroys stay the same"
  ];
  return `<sub>${pieces.filter(Boolean).join(" \xB7 ")}</sub>`;
}
function renderDetails(report2, { room, elsewhere, links, detailLines }) {
  const { environments } = report2;
  const context = {
    environments,
    groups: groupSamePlans(environments),
    destroys: destroysOf(environments),
    notices: sortFindings(report2),
    isMany: environments.filter(({ status }) => status !== "skipped").length > 1,
    links,
    detailLines,
    room
  };
  const sections = [
    ...errorSections(context),
    ...destroySections(context),
    movedSection(context),
    ...upgradeSections(context),
    ...listSections(context),
    warningSection(context),
    ...diffSections(context)
  ];
  const end = footer(report2, links);
  return paragraphs(layOut(sections, room - bytes(end), elsewhere), end);
}

// src/render/markdown/comment.ts
var BUDGET = 6e4;
var LIMIT = 65536;
var LEAST_DETAILS = 1e4;
var START = "<!-- plangate-top -->";
var END = "<!-- /plangate-top -->";
function top(header, overview2, standsAlone2, below) {
  const block3 = renderBlock(overview2, { room: BUDGET - LEAST_DETAILS - bytes(header), standsAlone: standsAlone2, below });
  return `${header}${header === "" || header.endsWith("\n") ? "" : "\n"}${START}

${block3}

${END}`;
}
function renderComment(report2, parts) {
  const { header, overview: overview2, links } = parts;
  const start = top(header, overview2, false);
  const details = renderDetails(report2, {
    room: BUDGET - bytes(start) - 3,
    links,
    elsewhere: jobSummary(links.run),
    detailLines: 30
  });
  return `${paragraphs(start, details)}
`;
}
function restOf(body) {
  const lines = body.split(/\r?\n/);
  const start = lines.indexOf(START);
  const end = start < 0 ? -1 : lines.indexOf(END, start);
  return end < 0 ? void 0 : lines.slice(end + 1).join("\n").trim();
}
function redrawComment(body, parts) {
  const { header, overview: overview2 } = parts;
  const rest = restOf(body ?? "");
  const isLater = overview2.stage !== "plan";
  const below = rest && isLater ? "What follows is the plan as it was reviewed." : void 0;
  const redrawn = `${paragraphs(top(header, overview2, !rest || isLater, below), rest)}
`;
  if (bytes(redrawn) < LIMIT) return redrawn;
  const run2 = /\[full plans\]\((https?:[^\s()]+)\)[^\n]*<\/sub>$/.exec(rest?.slice(-1e3) ?? "")?.[1];
  return `${top(header, overview2, true)}

_Left out for size: the details of the plan. See ${jobSummary(run2 ?? overview2.runUrl)}._
`;
}

// src/render/view/overview.ts
var MOST = { errors: 10, objections: 5, differences: 10, attributes: 5, waitingOn: 10, causes: 5 };
var LONGEST = { error: 600, objection: 400, name: 200 };
var short = (name) => shorten(name, LONGEST.name);
function firstError(findings) {
  const error = findings.find(({ kind }) => kind === "plan-error");
  if (!error) return void 0;
  return shorten(error.message, LONGEST.error) + (error.file ? ` (${named(placeText(error), LONGEST.name)})` : "");
}
function avoidables(environments) {
  const found3 = /* @__PURE__ */ new Map();
  if (!environments.some(({ internal }) => internal.causes?.some(({ avoidable: avoidable2 }) => avoidable2))) return found3;
  for (const { number: number3, cause, losses } of destroysOf(environments).groups) {
    for (const { environment, changes } of cause.avoidable ? losses : []) {
      const avoidable2 = cached(found3, environment, () => ({ count: 0, causes: [] }));
      avoidable2.count += changes.length;
      if (avoidable2.causes.length < MOST.causes) avoidable2.causes.push(number3);
    }
  }
  return found3;
}
function summarise({ name, status, counts, approval: approval2, internal }) {
  const { objections, outputs = [], waitingOn, failure: failure5, differences: differences2, review: review2 } = internal;
  const moreDifferences = (differences2?.length ?? 0) - MOST.differences;
  return {
    name,
    status,
    counts,
    approval: approval2 && { ...approval2 },
    objections: objections?.slice(0, MOST.objections).map(({ rule, message }) => ({ rule, message: shorten(message, LONGEST.objection) })),
    outputs: outputs.length || void 0,
    waitingOn: waitingOn?.slice(0, MOST.waitingOn).map(short),
    failure: failure5,
    differences: differences2?.slice(0, MOST.differences).map(({ address, action, attributes }) => ({
      address: short(address),
      action,
      attributes: [
        ...attributes.slice(0, MOST.attributes).map(short),
        ...attributes.length > MOST.attributes ? ["\u2026"] : []
      ]
    })),
    moreDifferences: moreDifferences > 0 ? moreDifferences : void 0,
    exactOnly: status === "changes" && review2 && !review2.changes || void 0
  };
}
var isUntouched = ({ status, approval: approval2, internal }) => status === "skipped" && !approval2 && !internal.waitingOn?.length;
function overviewOf(report2, runUrl) {
  const { environments, internal } = report2;
  const { loud, steps, unchecked: unchecked2 } = sortFindings(report2);
  const touched = environments.filter((environment) => !isUntouched(environment));
  const groups = groupSamePlans(touched);
  const shapes = new Map(
    groups.flatMap((group, index) => group.length > 1 ? group.map((member) => [member, String(index)]) : [])
  );
  const departed = departures(groups);
  const avoidable2 = avoidables(environments);
  const told = new Set(touched.filter(({ status }) => status === "error").slice(0, MOST.errors));
  return {
    stage: internal.stage,
    environments: touched.map((environment) => ({
      ...summarise(environment),
      avoidable: avoidable2.get(environment.name),
      shape: shapes.get(environment),
      departure: departed.get(environment),
      error: told.has(environment) ? firstError(environment.findings) : void 0
    })),
    untouched: environments.length - touched.length,
    breaking: [...loud, ...steps].filter(({ item: item2 }) => item2.severity === "breaking").length || void 0,
    unchecked: unchecked2.length || void 0,
    error: internal.failure && (firstError(internal.findings) ?? "The run stopped early."),
    failure: internal.failure,
    runUrl
  };
}

// src/publish/comment.ts
function linksFor({ run: run2, serverUrl, repository }, { internal: { commit } }) {
  return { run: run2.url, blob: commit && `${serverUrl}/${repository}/blob/${commit}` };
}
var plainComment = (report2, links) => renderComment(report2, { header: "", overview: overviewOf(report2, links.run), links }).trimStart();
var isNews = ({ status, approval: approval2, internal }) => status !== "no-changes" && status !== "skipped" || approval2 !== null || !!internal.bumps?.length;
var hasNews = ({ verdict: verdict2, environments }) => verdict2 !== "pass" || environments.some(isNews);
async function writeComment(forge, pull, body, existing) {
  const updated = existing && await forge.updateComment(existing.comment.id, body);
  for (const { id } of existing?.twins ?? []) await forge.deleteComment(id);
  if (updated) return updated.url;
  const viewer = await forge.viewer();
  const isIt = (comment) => comment.author === viewer && keyOf(comment.body) === keyOf(body);
  return (await forge.createComment(pull, body, isIt)).url;
}

// src/config/paths.ts
import { posix as posix2 } from "node:path";
var tidyPath = (path) => posix2.normalize(path.replaceAll("\\", "/")).replace(/(?<=.)\/$/, "");
var leavesRepository = (tidy2) => /^(\.\.(\/|$)|\/|~\/|[a-z]:\/)/i.test(tidy2);
function repositoryPath(text5) {
  const path = tidyPath(text5);
  if (leavesRepository(path)) throw mustBe("a path inside the repository, relative to its top", text5);
  return path;
}
var isExclusion = (pattern2) => pattern2.startsWith("!");
var repositoryPattern = (text5) => isExclusion(text5) ? `!${repositoryPath(text5.slice(1).trim())}` : repositoryPath(text5);

// src/pipeline/report/reports.ts
import { resolve as resolve5 } from "node:path";

// src/engine/failure.ts
import { resolve as resolve3 } from "node:path";

// src/plan/text/console.ts
var COLOUR = /\x1b\[[\d;?]*[A-Za-z]/g;
var RUNNER_TIME = /^\[?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d+Z\]?(?: |$)/;
var WRAPPER = /^(?:\[command\]|::debug::|::set-output |##\[(?:debug|command|group|endgroup)\])/;
var TERRAGRUNT = /^\d\d:\d\d:\d\d\.\d{3} (STDOUT|STDERR|(?:ERROR|DEBUG|TRACE) ?|(?:WARN|INFO) {0,2})(?: \[(.+?)\])?(?: |$)/;
var ENGINE = /^(?:tofu|terraform)(?:[-_.]?v?\d[\d.]*|-bin)?(?:\.exe)?:(?: |$)/;
var MODULE_PREFIX = /^\[([^\]\s"]*[^\]\s"\d][^\]\s"]*)\](?: (?:terraform|tofu):)?(?: |$)/;
function readLine(raw) {
  const line2 = raw.replace(RUNNER_TIME, "");
  const [prefix, level2 = "", unit] = TERRAGRUNT.exec(line2) ?? [];
  if (prefix) {
    const message = line2.slice(prefix.length);
    const text5 = message.replace(ENGINE, "");
    return level2.startsWith("STD") || text5 !== message ? { text: text5, unit } : { text: text5, unit, level: level2.trim() };
  }
  const [modulePrefix, module] = MODULE_PREFIX.exec(line2) ?? [];
  return modulePrefix ? { text: line2.slice(modulePrefix.length), unit: module } : { text: line2 };
}
function readLines(output) {
  const spaced = /^ *\u00a0/m.test(output) ? output.replaceAll("\xA0", " ") : output;
  const lines = spaced.replace(COLOUR, "").split(/\r{0,2}\n/);
  return lines.map(readLine).filter(({ text: text5 }) => !WRAPPER.test(text5));
}

// src/plan/text/diagnostics.ts
var HEAD = /^(Error|Warning): (.*)$/s;
var OLD_HEAD = /^(?:Error (?:loading|parsing|downloading|configuring|initializing|refreshing|locking) |Failed to load )/;
var SIGN = /Error|ERROR|Warning: |Failed to load /;
var MOST_READ = 2 * 2 ** 20;
var COUNT = /^(?:\d+ )?errors? occurred:/;
var BOX = /^│ ?/;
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
function withCause(draft) {
  const at2 = COUNT.test(draft.summary) ? draft.body.findIndex((line2) => /^\s*\* /.test(line2)) : -1;
  const cause = draft.body[at2];
  return cause ? { ...draft, summary: cause.trim().slice(2), body: draft.body.slice(at2 + 1) } : draft;
}
function finish({ severity, summary, body }) {
  const first2 = body.findIndex((line3) => line3.trim() !== "");
  const detail = first2 < 0 ? "" : body.slice(first2).join("\n").trimEnd();
  const [, file, line2, oldLine] = SNIPPET_PLACE.exec(detail) ?? INLINE_PLACE.exec(summary) ?? [];
  const diagnostic = { severity, summary: summary.trim(), detail };
  return file ? { ...diagnostic, file, line: Number(line2 ?? oldLine) } : diagnostic;
}
function headOf({ text: text5, level: level2 }, open) {
  const boxed = BOX.test(text5);
  if (boxed && open?.boxed) return void 0;
  const content = text5.replace(BOX, "");
  const [, word, summary = ""] = HEAD.exec(content) ?? [];
  if (word) return { severity: word === "Error" ? "error" : "warning", summary, body: [], boxed, level: level2 };
  const isError = level2 === "ERROR" ? !open?.level || COUNT.test(content) : !open && OLD_HEAD.test(content);
  return isError && content.trim() ? { severity: "error", summary: content, body: [], boxed, level: level2, loose: true } : void 0;
}
function continues({ text: text5, level: level2 }, open) {
  if (open.boxed) return BOX.test(text5);
  return (!level2 || level2 === open.level) && !RESUMES.test(text5);
}
function entriesFor(lines) {
  const drafts = [];
  let open;
  for (const line2 of lines) {
    const head = headOf(line2, open);
    if (head) drafts.push(open = head);
    else if (open && continues(line2, open)) open.body.push(open.boxed ? line2.text.replace(BOX, "") : line2.text);
    else open = void 0;
  }
  return drafts;
}
function isRepeat({ loose, summary, body }, previous) {
  return !!loose && previous?.severity === "error" && [summary, ...body].some((line2) => line2.includes(previous.summary));
}
function readDiagnostics(output) {
  const first2 = output.search(SIGN);
  if (first2 < 0) return [];
  const lines = readLines(bothEnds(output.slice(output.lastIndexOf("\n", first2) + 1), MOST_READ));
  const drafts = [...groupBy(lines, ({ unit }) => unit).values()].flatMap(entriesFor);
  const all3 = drafts.filter((draft, at2) => !isRepeat(draft, drafts[at2 - 1])).map((draft) => finish(withCause(draft)));
  return [...new Map(all3.map((diagnostic) => [JSON.stringify(diagnostic), diagnostic])).values()];
}

// src/engine/failure.ts
var LAST_LINES = 20;
var MOST_UNREAD = 2 ** 20;
var EngineFailure = class extends Failure {
  constructor(reason2, findings, output) {
    super(reason2, findings[0].message, { file: findings[0].file, line: findings[0].line });
    this.findings = findings;
    this.output = output;
  }
  findings;
  output;
};
function placeOf({ file, line: line2 }, { root, sources: sources2 }) {
  const path = file && sources2.map((folder) => resolve3(folder, file)).find((candidate2) => isOwn(root, candidate2) && isFile(candidate2));
  return path ? { file: relativeTo(root, path), line: line2 } : {};
}
var VARIABLES_FILE = /(?<= )\S*[\\/]variables-\w{6}[\\/]variables\.tfvars(\.json)?/g;
function toFinding(diagnostic, folders) {
  const make = diagnostic.severity === "error" ? planError : planWarning;
  return {
    ...make(diagnostic.summary, diagnostic.summary, placeOf(diagnostic, folders)),
    internal: { detail: diagnostic.detail.replace(VARIABLES_FILE, "the variables option") }
  };
}
var printed2 = ({ stdout, stderr }) => [stdout.trimEnd(), stderr.trimEnd()].filter(Boolean).join("\n");
var diagnosticsIn = (texts, wanted) => texts.flatMap((text5) => readDiagnostics(text5)).filter(({ severity }) => severity === wanted);
var warningsIn = (texts, folders) => diagnosticsIn(texts, "warning").map((warning) => toFinding(warning, folders));
function lockMessage(text5) {
  const field = (name) => new RegExp(`^\\W*${name}: +(\\S.*)$`, "m").exec(text5)?.[1]?.trim();
  const id = /\bID=(\S+)/.exec(text5)?.[1] ?? field("ID");
  const who = id === field("ID") ? field("Who") : void 0;
  const holder2 = `${id ? ` (lock ${code(id)})` : ""}${who ? ` by ${code(who)}` : ""}`;
  return `The state is locked${holder2}. Run again when that operation has ended, or raise ${code("lock-timeout")}. Use ${code("force-unlock")} only if you are sure that nothing holds it.`;
}
var hasError = (errors2, heading) => errors2.some(({ message }) => message.includes(heading));
function explanation(command3, { runaway, signal }, errors2) {
  if (runaway) return `${code(command3)} printed too much, and was interrupted.`;
  if (signal) {
    return `${code(command3)} was ended by ${signal}. It may have run out of memory; if it held the state lock, that is still held.`;
  }
  if (hasError(errors2, "Saving a generated plan is currently not supported")) {
    return `The ${code("remote")} backend cannot save a plan file, and plangate reads nothing else. Use a ${code("cloud")} block, or local execution mode.`;
  }
  if (hasError(errors2, "No configuration files")) {
    return "The folder holds no configuration, so it cannot be planned. Resources that are still in its state remain.";
  }
  return void 0;
}
function engineFailure(command3, output, folders) {
  const complaint = output.stderr.trim() || output.stdout.trim();
  const errors2 = diagnosticsIn([output.stderr, output.stdout], "error").sort((a, b) => Number(!a.file) - Number(!b.file)).map((error) => toFinding(error, folders));
  const detail = errors2[0]?.internal?.detail ?? bothEnds(complaint, MOST_UNREAD).split("\n").slice(-LAST_LINES).join("\n");
  const own2 = (message) => ({ ...planError(command3, message), internal: { detail } });
  const failure5 = (reason3, first3, rest2 = []) => new EngineFailure(reason3, [first3, ...rest2], printed2(output));
  if (isCancelled()) return failure5("cancelled", own2(`The run was cancelled during ${code(command3)}.`));
  if (hasError(errors2, "Error acquiring the state lock") && !complaint.includes("state snapshot was created by")) {
    return failure5("state-locked", own2(lockMessage(complaint)));
  }
  const reason2 = command3.endsWith(" apply") ? "apply-failed" : "plan-failed";
  const lead = explanation(command3, output, errors2);
  if (lead) return failure5(reason2, own2(lead), errors2);
  const [first2 = own2(`${code(command3)} failed with exit code ${String(output.code)}.`), ...rest] = errors2;
  return failure5(reason2, first2, rest);
}

// src/gate/review.ts
var import_node_crypto3 = __toESM(require_crypto(), 1);

// src/plan/plan.ts
var isChange = (resource) => resource.action !== "no-op" || resource.importing || resource.previousAddress !== void 0;
var identity = ({ address, deposed }) => deposed === void 0 ? address : `${address} (deposed ${deposed})`;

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

// src/plan/diff/align.ts
var MOST_COMPARED = 40;
function pairChangedItems(before, after, unknown3) {
  const byContent = groupBy([...before.keys()].reverse(), (index) => JSON.stringify(before[index]));
  const added2 = [...after.keys()].filter(
    (index) => hasMark(child(unknown3, index)) || byContent.get(JSON.stringify(after[index]))?.pop() === void 0
  );
  const removed2 = new Set([...byContent.values()].flat().sort((a, b) => a - b));
  const partners = /* @__PURE__ */ new Map();
  for (const to of removed2.size <= MOST_COMPARED ? added2 : []) {
    const from = [...removed2].find((index) => isSame2(before[index], after[to], child(unknown3, to)));
    if (from === void 0) continue;
    partners.set(to, from);
    removed2.delete(from);
  }
  const left = [...removed2].reverse();
  const pairs = added2.map((to) => [partners.get(to) ?? left.pop() ?? -1, to]);
  return [...pairs, ...left.reverse().map((from) => [from, -1])];
}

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
function enter(walk, values, from, to) {
  const before = child(values.before, from);
  const after = child(values.after, to);
  const afterUnknown = child(values.afterUnknown, to);
  if (before === after && !afterUnknown) return;
  const beforeSensitive = child(values.beforeSensitive, from);
  const afterSensitive = child(values.afterSensitive, to);
  walk.path.push(to === -1 ? from : to);
  visit(walk, { before, after, afterUnknown, beforeSensitive, afterSensitive });
  walk.path.pop();
}
function descend(walk, values) {
  const { before, after, afterUnknown } = values;
  const found3 = walk.leaves.length;
  if (walk.align && Array.isArray(before) && Array.isArray(after) && before.length + after.length > 2) {
    if (!hasMark(afterUnknown) && isSame2(before, after)) return false;
    for (const [from, to] of pairChangedItems(before, after, afterUnknown)) enter(walk, values, from, to);
    if (walk.leaves.length > found3) return true;
  }
  for (const key of keysOf(before, after)) enter(walk, values, key, key);
  if (isContainer(afterUnknown)) {
    for (const name in afterUnknown) {
      const key = Array.isArray(afterUnknown) ? Number(name) : name;
      if (!hasKey(before, key) && !hasKey(after, key)) enter(walk, values, key, key);
    }
  }
  return walk.leaves.length > found3;
}
function visit(walk, values) {
  const before = values.before ?? void 0;
  const after = values.after ?? void 0;
  const { afterUnknown } = values;
  if (afterUnknown === true) addLeaf(walk, values);
  else if (values.beforeSensitive === true || values.afterSensitive === true) {
    if (hasMark(afterUnknown) || !isSame2(before, after)) addLeaf(walk, values);
  } else if (isSameKind(before, after)) descend(walk, values);
  else if (before === void 0 || after === void 0) {
    if (!descend(walk, values) && before !== after) addLeaf(walk, values);
  } else if (isContainer(after)) {
    addLeaf(walk, { ...values, after: void 0, afterUnknown: void 0 });
    visit(walk, { ...values, before: void 0 });
  } else if (before !== after) addLeaf(walk, values);
}
function leavesOf(values, align) {
  const walk = { leaves: [], path: [], align };
  visit(walk, values);
  return walk.leaves;
}
var changedLeaves = (values) => leavesOf(values, false);
var alignedLeaves = (values) => leavesOf(values, true);
function startsWith(path, prefix) {
  if (prefix.length > path.length) return false;
  for (let at2 = 0; at2 < prefix.length; at2++) if (path[at2] !== prefix[at2]) return false;
  return true;
}
function byPath(a, b) {
  const at2 = a.findIndex((step3, index) => step3 !== b[index]);
  const [first2, second] = [a[at2], b[at2]];
  if (first2 === void 0 || second === void 0) return a.length - b.length;
  return typeof first2 === "number" && typeof second === "number" ? first2 - second : byText(`${first2}`, `${second}`);
}
function upToSensitive(path, { beforeSensitive, afterSensitive }) {
  let marks = [beforeSensitive, afterSensitive];
  for (const [at2, step3] of path.entries()) {
    marks = marks.map((each) => child(each, step3));
    if (marks.includes(true)) return path.slice(0, at2 + 1);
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
  const candidate2 = sorted[low];
  return candidate2 && startsWith(path, candidate2) ? candidate2 : void 0;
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
  const narrowed = [];
  const used = /* @__PURE__ */ new Set();
  for (const { path } of leaves ?? alignedLeaves(resource)) {
    const covering = coveringPath(wide, path);
    if (!covering) continue;
    used.add(covering);
    narrowed.push(path);
  }
  for (const path of wide) if (!used.has(path)) narrowed.push(upToSensitive(path, resource));
  return withoutOverlaps(narrowed);
}

// src/model/wildcard.ts
function matchesWildcard(pattern2, text5) {
  const [first2 = "", ...middle] = pattern2.split("*");
  const last = middle.pop();
  if (last === void 0) return text5 === first2;
  if (!text5.startsWith(first2)) return false;
  let at2 = first2.length;
  for (const part2 of middle) {
    at2 = text5.indexOf(part2, at2);
    if (at2 < 0) return false;
    at2 += part2.length;
  }
  return text5.length - last.length >= at2 && text5.endsWith(last);
}

// src/gate/patterns.ts
var MIXED_DEPTH = 6;
function spellings(steps) {
  if (steps.length > MIXED_DEPTH) {
    return [steps.map(({ name, key }) => name + key).join("."), steps.map(({ name }) => name).join(".")];
  }
  const extend2 = (starts, { name, key }) => starts.flatMap((start) => unique([name, name + key]).map((step3) => start ? `${start}.${step3}` : step3));
  return steps.reduce(extend2, [""]);
}
function namesOf3(text5) {
  const address = parseAddress(text5);
  if (!address) return { resource: [text5], modules: [] };
  const modules2 = address.modules.map(({ name, key }) => ({ name: `module.${name}`, key }));
  const steps = [...modules2, { name: printAddress({ ...address, modules: [], key: "" }), key: address.key }];
  return {
    resource: steps.flatMap((_, from) => spellings(steps.slice(from))),
    modules: modules2.flatMap(
      (_, from) => modules2.slice(from).flatMap((_2, more) => spellings(modules2.slice(from, from + more + 1)))
    )
  };
}
function matchesAddress(patterns, address) {
  if (!patterns?.length) return false;
  const { resource, modules: modules2 } = namesOf3(address);
  return [...resource, ...modules2].some((name) => patterns.some((pattern2) => matchesWildcard(pattern2, name)));
}
function mayMatchAddress(patterns, address) {
  return matchesAddress(address.includes(HIDDEN) ? patterns?.map(withoutKeys) : patterns, address);
}
function matchesAttribute(patterns, address, paths2) {
  if (patterns.length === 0) return false;
  const names = namesOf3(address).resource.flatMap((name) => paths2.map((path) => `${name}.${path}`));
  return names.some((name) => patterns.some((pattern2) => matchesWildcard(pattern2, name)));
}

// src/gate/review.ts
var MOST_LISTED = 2500;
var isOutput = ({ address }) => /^output\.[^.]+$/.test(address);
function newValues(action, values) {
  if (action === "create" || action === "replace") return changedLeaves({ ...values, before: null });
  return action === "update" ? changedLeaves(values) : [];
}
var sourceOf = ({ source, unmarked }) => unmarked ? "text" : source;
function entriesOf2(plan2, redactor) {
  const valuesOf = sourceOf(plan2) === "json" ? newValues : () => [];
  const resources = plan2.resources.filter((resource) => isChange(resource) && resource.action !== "read");
  const outputs = plan2.outputs.filter(({ action }) => action !== "no-op");
  return [
    ...resources.map((resource) => ({
      address: redactor.address(resource.address),
      action: resource.order === "forget-old" ? "forget-and-create" : resource.action,
      deposed: resource.deposed,
      previousAddress: resource.previousAddress && redactor.address(resource.previousAddress),
      importing: resource.importing || void 0,
      tainted: resource.reason === "replace_because_tainted",
      leaves: () => valuesOf(resource.action, resource)
    })),
    ...outputs.map((output) => ({
      address: `output.${output.name}`,
      // Engines and a partial apply disagree on whether an output is new.
      action: output.action === "delete" ? "delete" : "update",
      tainted: false,
      leaves: () => valuesOf(output.action, output).map((leaf) => ({ ...leaf, path: ["value", ...leaf.path] }))
    })),
    // Provider actions are compared by their number.
    ...Array.from({ length: plan2.invocations ?? 0 }, (_, index) => ({
      address: `action.invocation[${index}]`,
      action: "invoke",
      tainted: false,
      leaves: () => []
    }))
  ];
}
var hash = (text5, length) => (0, import_node_crypto3.createHash)("sha256").update(text5).digest("base64url").slice(0, length);
var valueHash = (text5) => hash(text5, 6);
var strongHash = (text5) => hash(text5, 22);
var rawText = ({ after }) => JSON.stringify(after ?? null);
function shownText(leaf, redactor) {
  if (leaf.unknown) return UNKNOWN_VALUE;
  if (leaf.sensitive) return SECRET_VALUE;
  const isString = typeof leaf.after === "string";
  const text5 = redactor.text(isString ? String(leaf.after) : rawText(leaf));
  if (text5 === HIDDEN) return SECRET_VALUE;
  return isString ? JSON.stringify(text5) : text5;
}
var enclosing = (path) => path.map((_, i) => path.slice(0, i + 1));
function isVolatile(volatile2, address, { path }) {
  return volatile2.length > 0 && matchesAttribute(
    volatile2,
    address,
    enclosing(path).flatMap((part2) => [printPath(part2), part2.join(".")])
  );
}
function describeEntry(entry, redactor, volatile2) {
  const { address, deposed = "", action, previousAddress = "", importing = false } = entry;
  const steady = entry.leaves().filter((leaf) => !isVolatile(volatile2, address, leaf));
  const leaves = steady.map((leaf) => ({ leaf, path: leaf.path.join(".") })).sort((a, b) => byText(a.path, b.path));
  const paths2 = redactor.text(leaves.map(({ path }) => path).join("\n"));
  const values = leaves.map(({ leaf }) => shownText(leaf, redactor));
  return [address, deposed, action, previousAddress, importing, paths2, ...values].join("	");
}
function planHash(entries, source, redactor, volatile2) {
  const compared = source === "json" ? entries : entries.filter((entry) => !isOutput(entry)).map((entry) => ({ ...entry, leaves: () => [] }));
  return strongHash(
    compared.map((entry) => describeEntry(entry, redactor, volatile2)).sort().join("\n")
  );
}
function reviewOf(plan2, redactor, volatile2 = []) {
  const entries = entriesOf2(plan2, redactor);
  const source = sourceOf(plan2);
  const review2 = { hash: planHash(entries, source, redactor, volatile2), source };
  if (entries.length > MOST_LISTED) return review2;
  const stored = (leaf) => {
    const text5 = shownText(leaf, redactor);
    return [
      redactor.text(printPath(leaf.path)),
      text5 === UNKNOWN_VALUE || text5 === SECRET_VALUE ? text5 : valueHash(text5)
    ];
  };
  const changes = entries.map(({ address, action, deposed, previousAddress, importing, leaves }) => {
    const values = source === "json" ? leaves().map(stored) : void 0;
    return { address, action, deposed, previousAddress, importing, values };
  });
  return { ...review2, changes };
}

// src/plan/diff/show.ts
var LONGEST_VALUE2 = 200;
var LONGEST_KEY = 100;
var LEAD = 40;
function showPath(path, redactor) {
  return printPath(
    path.map((step3, at2) => at2 && typeof step3 === "string" ? shorten(redactor.text(step3), LONGEST_KEY) : step3)
  );
}
function print(value, redactor) {
  const digits = digitsOf(value);
  if (digits !== void 0) return redactor.text(digits) === digits ? digits : HIDDEN;
  if (typeof value === "string") {
    const text5 = redactor.text(value);
    return text5 === HIDDEN && value !== HIDDEN ? HIDDEN : JSON.stringify(text5);
  }
  if (Array.isArray(value)) return `[${value.map((item2) => print(item2, redactor)).join(", ")}]`;
  if (!isObject(value)) return JSON.stringify(value ?? null);
  const entries = Object.entries(value).map(([key, item2]) => `${print(key, redactor)} = ${print(item2, redactor)}`);
  return entries.length > 0 ? `{ ${entries.join(", ")} }` : "{}";
}
function firstDifference(a = "", b = "") {
  let at2 = 0;
  while (at2 < a.length && a[at2] === b[at2]) at2++;
  return at2 === a.length && at2 === b.length ? 0 : at2;
}
function excerpt(text5, from) {
  const quote = text5.startsWith('"') ? '"' : "";
  const rest = from > 1 ? `${quote}\u2026${text5.slice(from).replace(/^[\udc00-\udfff]/, "")}` : text5;
  return rest.length <= LONGEST_VALUE2 ? rest : shorten(rest, LONGEST_VALUE2 - quote.length) + quote;
}
function showLeaf(leaf, redactor) {
  const side = (value) => value === void 0 ? void 0 : leaf.sensitive ? HIDDEN : print(value, redactor);
  const before = side(leaf.before);
  const after = leaf.unknown ? void 0 : side(leaf.after);
  const isLong = Math.max(before?.length ?? 0, after?.length ?? 0) > LONGEST_VALUE2;
  const from = isLong ? firstDifference(before, after) - LEAD : 0;
  const diff = { path: showPath(leaf.path, redactor) };
  if (before !== void 0) diff.before = excerpt(before, from);
  if (after !== void 0) diff.after = excerpt(after, from);
  if (leaf.unknown) diff.unknown = true;
  return diff;
}
function insideJson(leaf, redactor) {
  if (leaf.sensitive || typeof leaf.before !== "string" || typeof leaf.after !== "string") return [leaf];
  const before = decodeJson(leaf.before);
  const after = before && decodeJson(leaf.after);
  if (!after || [leaf.before, leaf.after].some((text5) => redactor.text(text5) !== text5)) return [leaf];
  const inner = alignedLeaves({ before, after, afterUnknown: false, beforeSensitive: false, afterSensitive: false });
  return inner.length > 0 ? inner.map((each) => ({ ...each, path: [...leaf.path, ...each.path] })) : [leaf];
}

// src/plan/describe.ts
var MOST_VALUES = 2e3;
var MOST_PER_CHANGE = 40;
var FEWEST_PER_CHANGE = 4;
var MOST_FORCING = 12;
var SHOWN_FIRST = ["unrecognised", "replace", "update", "delete", "create"];
function rank({ unknown: unknown3, after }, forces) {
  if (forces) return 0;
  if (unknown3) return 3;
  const isBlank = after === void 0 || after === "" || isContainer(after) && Object.keys(after).length === 0;
  return isBlank ? 2 : 1;
}
var ValueBudget = class {
  constructor(entries, redactor, hidesAll) {
    this.redactor = redactor;
    this.hidesAll = hidesAll;
    this.#each = Math.max(FEWEST_PER_CHANGE, Math.min(MOST_PER_CHANGE, Math.floor(MOST_VALUES / entries)));
  }
  redactor;
  hidesAll;
  #left = MOST_VALUES;
  #each;
  show(leaves, forcing = []) {
    if (this.#left === 0) return { values: [], more: leaves.length };
    const ranked = leaves.flatMap((leaf) => this.hidesAll ? { ...leaf, sensitive: true } : insideJson(leaf, this.redactor)).map((leaf) => ({ leaf, forces: coveringPath(forcing, leaf.path) !== void 0 })).sort((a, b) => rank(a.leaf, a.forces) - rank(b.leaf, b.forces));
    const values = ranked.slice(0, Math.min(this.#each, this.#left)).map(({ leaf, forces }) => {
      const diff = showLeaf(leaf, this.redactor);
      return forces ? { ...diff, forces } : diff;
    });
    this.#left -= values.length;
    return { values, more: ranked.length - values.length };
  }
};
function actionOf({ action, importing }) {
  if (action !== "no-op") return action;
  return importing ? "import" : "move";
}
function outline(resource, redactor) {
  const { deposed, order, reason: reason2, previousAddress } = resource;
  const change = { address: redactor.address(resource.address), action: actionOf(resource), internal: {} };
  if (previousAddress !== void 0) change.previousAddress = redactor.address(previousAddress);
  if (deposed !== void 0) change.internal.deposed = deposed;
  if (order !== void 0) change.internal.order = order;
  if (reason2 !== void 0) change.internal.reason = reason2;
  if (resource.importing) change.internal.importing = true;
  if (resource.action === "unrecognised") {
    change.internal.verbs = resource.verbs.map((verb) => shorten(redactor.text(verb), 100));
  }
  return change;
}
function forcedBy(forcing, redactor) {
  const paths2 = forcing.length > MOST_FORCING ? forcing.map((path) => path.slice(0, 1)) : forcing;
  const names = paths2.map((path) => showPath(path, redactor));
  return names.length > 1 ? unique(names) : names;
}
function addValues(change, resource, budget) {
  const leaves = alignedLeaves(resource);
  const forcing = resource.action === "replace" ? forcingPaths(resource, leaves) : [];
  if (forcing.length > 0) change.forcedBy = forcedBy(forcing, budget.redactor);
  if (resource.action === "update" && leaves.length > 0 && leaves.every(({ unknown: unknown3 }) => unknown3)) {
    change.internal.onlyUnknown = true;
  }
  const { values, more } = budget.show(leaves, forcing);
  if (values.length > 0) change.internal.values = values;
  if (more > 0) change.internal.moreValues = more;
}
function describeResources(resources, redactor, hidesAll) {
  const changes = resources.map((resource) => outline(resource, redactor));
  const budget = new ValueBudget(resources.length, redactor, hidesAll);
  for (const action of SHOWN_FIRST) {
    changes.forEach((change, at2) => {
      const resource = resources[at2];
      if (resource?.action === action) addValues(change, resource, budget);
    });
  }
  return changes;
}
function describeOutputs(outputs, redactor) {
  const changed2 = outputs.filter(
    (output) => output.action !== "no-op"
  );
  const budget = new ValueBudget(changed2.length, redactor, false);
  return changed2.map(({ name, action, ...values }) => {
    const leaves = alignedLeaves(values).map((leaf) => ({ ...leaf, path: [name, ...leaf.path] }));
    return { name, action, values: budget.show(leaves).values };
  });
}
var hasDrifted = (resource) => resource.action === "update" ? alignedLeaves(resource).length > 0 : resource.action !== "no-op";
function unrecognised({ address, internal: { verbs = [] } }) {
  const what = verbs.length > 0 ? `the action ${code(verbs.join(", "))}, which plangate does not know` : "no readable action";
  const fix = "Upgrade plangate, or check that the plan is as the engine wrote it.";
  return planError(address, `${code(address)} has ${what}, so it may be destroyed. ${fix}`);
}
function invocationWarning(count3) {
  const message = `Applying this plan invokes ${plural(count3, "provider action")}, whose effects a plan does not show.`;
  return planWarning("actions", message);
}
function describePlan(plan2, redactor) {
  const { counts, invocations = 0, unmarked = false } = plan2;
  const changes = describeResources(plan2.resources.filter(isChange), redactor, unmarked);
  const outputs = describeOutputs(plan2.outputs, redactor);
  const errors2 = changes.filter(({ action }) => action === "unrecognised").map(unrecognised);
  const hasChanges = changes.length + outputs.length + invocations > 0;
  return {
    status: errors2.length > 0 ? "error" : hasChanges ? "changes" : "no-changes",
    counts,
    changes,
    findings: invocations > 0 ? [...errors2, invocationWarning(invocations)] : errors2,
    outputs,
    drift: describeResources(plan2.drift.filter(hasDrifted), redactor, unmarked)
  };
}

// src/pipeline/describe.ts
var MOST_TEXT = 2 ** 20;
var MOST_DETAIL = 2e4;
function redactFindings(findings, redactor) {
  return findings.map((raw) => {
    const finding2 = redactor.finding(raw);
    const detail = finding2.internal?.detail;
    return detail && detail.length > MOST_DETAIL ? { ...finding2, internal: { ...finding2.internal, detail: shorten(detail, MOST_DETAIL) } } : finding2;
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
  const { reason: reason2, findings } = explainError(name, error);
  return failed(name, reason2, redactFindings(findings, redactor));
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
function annotate(changes, plan2, { explanation: explanation2, origins }, redactor) {
  if (!explanation2?.changes.size && !origins?.size) return;
  const [steps, chains, ids] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
  const step3 = (cause) => cached(steps, cause, () => ({
    ...cause,
    subject: redactor.address(cause.subject),
    message: redactor.text(cause.message)
  }));
  plan2.resources.filter(isChange).forEach((resource, index) => {
    const change = changes[index];
    if (!change) return;
    const { causes, cause, follows } = explanation2?.changes.get(identity(resource)) ?? {};
    if (causes) change.causes = cached(chains, causes, () => causes.map(step3));
    if (cause) change.internal.cause = cached(ids, cause, () => redactor.text(cause));
    if (follows) change.internal.follows = follows.map((address) => redactor.address(address));
    if (origins) change.origin = origins.get(identity(resource));
  });
}
var statusByExitCode = (changed2, changes) => changed2 || changes.some(({ action }) => action !== "read") ? "changes" : "no-changes";
function describe(outcome, redactor) {
  const { name, engine, planned, explanation: explanation2 } = outcome;
  const bumps = outcome.bumps.map((bump) => ({ ...bump, from: redactor.text(bump.from), to: redactor.text(bump.to) }));
  const extra = redactFindings(
    [...planned?.warnings ?? [], ...explanation2?.findings ?? [], ...outcome.findings],
    redactor
  );
  if (!planned) {
    const { findings: findings2, internal: internal2, ...environment } = failedEnvironment(name, outcome.error, redactor);
    return { ...environment, engine, findings: [...findings2, ...extra], internal: { ...internal2, bumps } };
  }
  const { plan: plan2, changed: changed2, text: text5 } = planned;
  const { status: found3, counts, changes, findings, outputs, drift } = describePlan(plan2, redactor);
  annotate(changes, plan2, outcome, redactor);
  const status = found3 === "error" || changed2 === void 0 ? found3 : statusByExitCode(changed2, changes);
  const internal = {
    outputs: status === "no-changes" ? [] : outputs,
    drift,
    text: text5 && shorten(redactor.text(text5), MOST_TEXT),
    causes: explanation2?.causes.map((root) => redactRoot(root, redactor)),
    bumps,
    ...status === "error" ? { failure: "plan-failed" } : { review: reviewOf(plan2, redactor, outcome.volatile) }
  };
  return { name, status, engine, counts, changes, findings: [...findings, ...extra], approval: null, internal };
}

// src/system/globs.ts
import { isAbsolute as isAbsolute3, resolve as resolve4 } from "node:path";
async function filesMatching(pattern2, cwd) {
  if (isFile(resolve4(cwd, pattern2))) return [pattern2];
  const { glob } = await import("./dist-HN5SPB4I.js");
  return (await glob(pattern2, { cwd, absolute: isAbsolute3(pattern2), dot: true, ignore: ["**/.git/**", "**/.terraform/**"] })).sort(byText);
}

// src/pipeline/report/reports.ts
function stopped({ environments, internal }, error, redactor) {
  const { reason: reason2, findings } = explainError("plangate", error);
  const all3 = [...redactFindings(findings, redactor), ...internal.findings];
  return assemble(environments, { ...internal, failure: internal.failure ?? reason2, findings: all3 });
}
function parseReport(file, text5, commit) {
  const refuse2 = (why) => badInput(`${code(file)} ${why}`);
  let json3;
  try {
    json3 = JSON.parse(text5);
  } catch {
    throw refuse2(`is not JSON, or is cut short. Give the file that the ${code("report")} output names.`);
  }
  if (isObject(json3) && typeof json3.schema === "number" && json3.schema > 1)
    throw refuse2("is from a newer release of plangate. Use one release in all jobs.");
  const report2 = reportSchema.safeParse(json3).data;
  if (!report2) throw refuse2(`is not a plangate Report. A plan goes in ${code("plan-file")}.`);
  const { stage, commit: its } = report2.internal;
  if (stage !== "plan") throw refuse2(`is the Report of ${code(stage)}. Only plans can be merged.`);
  if (its !== commit && (its !== void 0 || report2.environments.length > 0)) {
    throw refuse2(
      `is the Report of commit ${code(its?.slice(0, 7) ?? "none")}, and this run is on ${code(commit?.slice(0, 7) ?? "none")}. Run all jobs again.`
    );
  }
  return report2;
}
function ungated({ internal, ...environment }) {
  return { ...environment, approval: null, internal: { ...internal, objections: void 0 } };
}
async function mergeReports(run2, scope, commit) {
  const cwd = resolve5(run2.root, run2.options.within ?? ".");
  const files = new Set((await Promise.all(run2.options.reports.map((pattern2) => filesMatching(pattern2, cwd)))).flat());
  const found3 = /* @__PURE__ */ new Map();
  const findings = [];
  for (const file of files) {
    const { environments, internal } = parseReport(file, readText(resolve5(cwd, file)), commit);
    if (internal.failure) findings.push(...internal.findings);
    for (const environment of environments.filter(({ status }) => status !== "skipped" && status !== "removed")) {
      const other = found3.get(environment.name)?.file;
      if (other)
        throw badInput(
          `${code(other)} and ${code(file)} both hold ${code(environment.name)}. Give each job its own ${code("environment")}.`
        );
      found3.set(environment.name, { file, environment: ungated(environment) });
    }
  }
  const missing3 = (name) => {
    const message = `The job that plans ${code(name)} left no Report. See why it failed or was skipped, and run it again.`;
    return failed(name, "plan-failed", [planError(name, message)]);
  };
  const cause = findings.find(({ kind }) => kind === "plan-error");
  if (cause && scope.specs.every(({ name }) => found3.has(name)))
    throw new Failure("plan-failed", `A job stopped early: ${cause.message}`);
  const expected = scope.specs.map(({ name }) => found3.get(name)?.environment ?? missing3(name));
  const names = new Set(expected.map(({ name }) => name));
  const unexpected = [...found3.values()].map(({ environment }) => environment).filter(({ name }) => !names.has(name));
  return {
    environments: [...expected, ...unexpected, ...scope.unplanned.filter(({ name }) => !found3.has(name))],
    findings
  };
}

// src/github/refusal.ts
var MissingPermission = class extends Failure {
  constructor(permission, message) {
    super("github-failed", message);
    this.permission = permission;
  }
  permission;
};
var githubFailed = (to, why) => new Failure("github-failed", `Could not ${to}: ${why}`);
var ABOUT_PERMISSION = /not accessible by|permission|required scope|must have \w+ (access|rights)|^forbidden|^$/i;
function refusal({ to, needs }, status, said) {
  const answer = `GitHub answered ${status}${said && ` ${code(said)}`}.`;
  if (status === 403 && ABOUT_PERMISSION.test(said)) {
    const fix = `Grant it under ${code("permissions")} in the workflow. A run for a fork can only ever read.`;
    return new MissingPermission(needs, `Could not ${to}: the token lacks ${code(needs)}. ${fix} ${answer}`);
  }
  if (status === 401) return githubFailed(to, `${answer} The ${code("token")} input is empty, wrong or expired.`);
  if (status === 404) return githubFailed(to, `${answer} It does not exist, or the token lacks ${code(needs)}.`);
  return githubFailed(to, answer);
}
function parseJson2(text5) {
  try {
    return JSON.parse(text5);
  } catch {
    return void 0;
  }
}
function wordsOf2(answer) {
  const body = parseJson2(answer.body);
  if (!isObject(body)) return "";
  const parts = [body.message, body.errors].flat().map((part2) => isObject(part2) ? part2.message : part2);
  return parts.filter((part2) => typeof part2 === "string" && part2).join(": ");
}
var SECONDARY_WAIT = 60;
function rateLimitWait(answer, tries) {
  const { status, headers } = answer;
  const spent = headers["x-ratelimit-remaining"] === "0";
  if (status !== 403 && status !== 429 && !(spent && /rate limit/i.test(wordsOf2(answer)))) return void 0;
  const after = Number(headers["retry-after"]);
  if (after >= 0) return after;
  const untilReset = Number(headers["x-ratelimit-reset"]) - (Date.parse(headers.date ?? "") || Date.now()) / 1e3;
  if (spent && !Number.isNaN(untilReset)) return Math.max(1, Math.ceil(untilReset));
  return status === 429 || /rate limit|abuse/i.test(wordsOf2(answer)) ? SECONDARY_WAIT * tries : void 0;
}
async function ifPermitted(log, request3) {
  try {
    return await request3();
  } catch (error) {
    if (!(error instanceof MissingPermission)) throw error;
    log.annotate("notice", error.message);
    return void 0;
  }
}

// src/ledger/pulls/merges.ts
var MOST_COMMITS = 250;
async function namedIn(forge, { message }) {
  const [, merged, squashed] = /^Merge pull request #(\d+) |^.*\(#(\d+)\)(?:\n|$)/.exec(message) ?? [];
  const number3 = Number(merged ?? squashed);
  if (!number3) return [];
  try {
    return [await forge.pull(number3)];
  } catch (error) {
    if (error instanceof Failure) return [];
    throw error;
  }
}
async function mergedAs(forge, commit, branch) {
  const listed2 = (await forge.pullsOf(commit.sha)).filter((pull) => pull.merged && pull.baseBranch === branch);
  return listed2.length ? listed2 : (await namedIn(forge, commit)).filter((pull) => pull.mergeCommit === commit.sha);
}
var distinct = (pulls) => [...new Map(pulls.map((pull) => [pull.number, pull])).values()];
async function mergedSince(history, start, commit, branch) {
  const { commits, complete } = await history.since(start, commit, start ? MOST_COMMITS : 1);
  const merges = complete ? commits.reverse() : commits.slice(0, 1);
  const pulls = [];
  for (const merge5 of merges) pulls.push(...await mergedAs(history.forge, merge5, branch));
  return distinct(pulls);
}
async function beforeMerge(history, pull, commit) {
  for await (const { sha } of history.firstParents(commit, MOST_COMMITS)) {
    if (sha !== commit && !(await history.forge.pullsOf(sha)).some(({ number: number3 }) => number3 === pull.number)) return sha;
  }
  return void 0;
}

// src/gate/items.ts
var import_node_crypto4 = __toESM(require_crypto(), 1);
var item = (...fields2) => fields2.join("	");
var changeItem = ({ action, address, previousAddress = "", internal }) => item(internal.order === "forget-old" ? "forget-and-create" : action, address, previousAddress, internal.deposed ?? "");
function changeItems(changes) {
  const alike = groupBy(changes, changeItem);
  return [...alike].flatMap(([text5, group]) => group.map((_, index) => index ? item(text5, String(index + 1)) : text5));
}
var policyItem = (loosening) => item("policy", loosening);
var orphanItem = (from, to = "") => item("orphan", from, to);
var differenceItem = (identity2, hash2) => item("differs", identity2, hash2);
var isPolicyItem = (text5) => text5.startsWith("policy	");
var isDifferenceItem = (text5) => text5.startsWith("differs	");
function coveredBy(approved) {
  const exact = new Set(approved);
  const moved = /* @__PURE__ */ new Set();
  const replaced = /* @__PURE__ */ new Set();
  for (const [action = "", address = "", , deposed = ""] of approved.map((text5) => text5.split("	"))) {
    moved.add(item(action, address, "", deposed));
    if (action === "replace") replaced.add(address);
  }
  return (text5) => {
    const [action, address = "", , deposed] = text5.split("	");
    const isChange2 = action !== "policy" && action !== "orphan" && action !== "differs";
    return exact.has(text5) || isChange2 && moved.has(text5) || action === "delete" && !!deposed && replaced.has(address);
  };
}
function digestOf2({ repository, pull }, environment, items) {
  const content = JSON.stringify([repository.toLowerCase(), pull, environment, items.toSorted(byText)]);
  return (0, import_node_crypto4.createHash)("sha256").update(content).digest("hex").slice(0, 32);
}

// src/gate/approval.ts
var approvalsWith = (permission) => permission === "admin" || permission === "write";
function isAmong({ logins, self }, login2, author) {
  return (self || login2.toLowerCase() !== author.toLowerCase()) && (logins?.includes(login2.toLowerCase()) ?? true);
}
function mayApprove(required, item2, { login: login2, admin }, author) {
  if (isAmong(required.approvers, login2, author)) return true;
  return isPolicyItem(item2) ? admin : required.proposed !== void 0 && isAmong(required.proposed, login2, author);
}
var soundSets = (pullApprovals) => pullApprovals.sets.filter(({ environment, digest, items }) => digestOf2(pullApprovals, environment, items) === digest);
function coverage(required, pullRef, pullApprovals) {
  const { environment, items } = required;
  const ofPolicy = items.filter((item2) => !isDifferenceItem(item2));
  const sets = [
    {
      items,
      digest: pullApprovals.pull === pullRef.pull ? required.digest : digestOf2(pullApprovals, environment, items)
    },
    { items: ofPolicy, digest: digestOf2(pullApprovals, environment, ofPolicy) },
    ...soundSets(pullApprovals).filter((set) => set.environment === environment)
  ];
  return pullApprovals.approvals.map((approval2) => {
    const tests = sets.filter(({ digest }) => approval2.digests.includes(digest)).map((set) => coveredBy(set.items));
    const covers2 = (item2) => tests.some((test2) => test2(item2)) && mayApprove(required, item2, approval2, pullApprovals.author);
    return { login: approval2.login, covers: covers2 };
  });
}
function approvedBy(required, pullRef, approvalsByPull) {
  const approvals = approvalsByPull.flatMap((pullApprovals) => coverage(required, pullRef, pullApprovals));
  const logins = unique(required.items.map((item2) => approvals.find(({ covers: covers2 }) => covers2(item2))?.login));
  return logins.length === 0 || logins.includes(void 0) ? null : logins.join(", ");
}
function approvedSets(pullApprovals) {
  const approving = new Set(pullApprovals.approvals.flatMap(({ digests }) => digests));
  const sets = /* @__PURE__ */ new Map();
  for (const { environment, digest, items } of soundSets(pullApprovals))
    if (approving.has(digest)) sets.set(digest, { environment, digest, items });
  return [...sets.values()];
}

// src/gate/answer.ts
function notAmongApprovers({ login: login2, author }, { environment, approvers: approvers2 }) {
  const who = approvers2.logins ? list(approvers2.logins.map(code), 10) : "someone else with write permission";
  if (login2.toLowerCase() !== author.toLowerCase() || approvers2.self) {
    return `${code(login2)} is not among the approvers of ${code(environment)}. Ask ${who}.`;
  }
  return `The author of a pull request cannot approve it, unless the policy has ${code("self-approval: true")}. Ask ${who}.`;
}
function refusalOf(attempt) {
  const { login: login2, permission, edited, digests, author, records } = attempt;
  if (digests.length === 0) {
    return `The command is ${code("/plangate approve DIGEST")}, with nothing else on its line. Copy it from the plangate comment.`;
  }
  if (edited)
    return "An edited comment is no approval, since anyone with write permission can edit one. Post a new comment.";
  if (!approvalsWith(permission)) return `${code(login2)} lacks write permission on this repository.`;
  if (records.length === 0)
    return "This pull request has no plangate comment that can be read. Run its plan workflow first.";
  const needs = records.flatMap((record2) => record2.needs.map((required) => ({ ...required, stale: record2.stale })));
  const sets = [...needs, ...records.flatMap(({ approved }) => approved)];
  const unknown3 = digests.filter((digest) => !sets.some((set) => set.digest === digest));
  const meant = sets.filter(({ digest }) => digests.includes(digest));
  const named5 = needs.filter(
    (required) => meant.some(
      ({ environment, items }) => environment === required.environment && required.items.every(coveredBy(items))
    )
  );
  const approval2 = { login: login2, admin: permission === "admin", digests: [...digests] };
  const barred = named5.find((required) => !required.items.every((item2) => mayApprove(required, item2, approval2, author)));
  if (barred) return notAmongApprovers(attempt, barred);
  if (unknown3.length > 0) {
    const now = needs.length ? "What needs approval may have changed: copy the command from the plangate comment." : "Nothing here needs approval now.";
    return `The last plan has no digest ${list(unknown3.map(code), 3)}. ${now}`;
  }
  if (named5.length === 0)
    return "That digest does not cover what needs approval now. Copy the command from the plangate comment.";
  if (!named5.some(({ stale }) => stale)) return void 0;
  return "The newest commit has not been planned yet. The approval will count if that plan needs no more than this digest covers.";
}

// src/gate/command.ts
var OPENING = /^\s*(`{3,}(?=[^`]*$)|~{3,}|<(?:pre|code|blockquote)\b)/i;
function closes(opening, line2) {
  if (opening.startsWith("<")) return line2.toLowerCase().includes(opening.toLowerCase().replace("<", "</"));
  return /^(`+|~+)$/.test(line2.trim()) && line2.includes(opening);
}
function ownLines(body) {
  const shown2 = body.replace(/<!--[^]*?(-->|$)/g, "").trim();
  const lines = [];
  let opening;
  let quoted4 = false;
  for (const line2 of shown2.split(/\r\n|\r|\n/)) {
    if (opening !== void 0) {
      if (closes(opening, line2)) opening = void 0;
      continue;
    }
    quoted4 = line2.trim() !== "" && (quoted4 || /^\s*>/.test(line2));
    opening = OPENING.exec(line2)?.[1];
    if (opening?.startsWith("<") && closes(opening, line2)) opening = void 0;
    if (!quoted4 && !/^( {4}|\t)/.test(line2)) lines.push(line2.trim());
  }
  return lines;
}
function readCommand(body) {
  if (body.startsWith("<!-- plangate")) return void 0;
  const line2 = ownLines(body).find((text5) => /^\/plangate(\s|$)/i.test(text5));
  if (line2 === void 0) return void 0;
  const [, verb, ...words3] = line2.toLowerCase().split(/\s+/);
  const wellFormed = verb === "approve" && words3.every((word) => /^[0-9a-f]{32}$/.test(word));
  return { digests: wellFormed ? words3 : [] };
}

// src/ledger/pulls/thread.ts
function read(comment) {
  const record2 = readRecord(comment.body);
  return typeof record2 === "string" ? { comment, problem: record2 } : { comment, record: record2 };
}
function newestOf(comments) {
  const runOf = ({ record: record2 }) => record2?.run ?? 0;
  const newest2 = comments.map(read).reduce((best2, other) => runOf(other) > runOf(best2) ? other : best2);
  return { ...newest2, twins: comments.filter((comment) => comment !== newest2.comment) };
}
async function readThread(forge, pull) {
  const comments = await forge.comments(pull.number);
  const marked = comments.filter(({ body }) => keyOf(body) !== void 0);
  const viewer = marked.length ? await forge.viewer() : void 0;
  const ours = marked.filter(({ author }) => author === viewer);
  const byKey = groupBy(ours, ({ body }) => keyOf(body) ?? "");
  return { pull, comments, own: new Map([...byKey].map(([key, group]) => [key, newestOf(group)])) };
}
async function approvalOf(forge, { id, author, body, bot, edited }) {
  const digests = readCommand(body)?.digests ?? [];
  const { comment, action } = forge.event;
  const isWithdrawn = edited || comment !== void 0 && comment.id === id && action !== "created";
  if (!author || bot || isWithdrawn || digests.length === 0) return [];
  const permission = await forge.permission(author);
  return approvalsWith(permission) ? [{ login: author, admin: permission === "admin", digests }] : [];
}
async function approvalsOf(forge, { pull, comments, own: own2 }, key) {
  const { approved = [], needs = [] } = own2.get(key)?.record ?? {};
  const approvals = (await Promise.all(comments.map((comment) => approvalOf(forge, comment)))).flat();
  const pullRef = { repository: forge.event.repository, pull: pull.number };
  return { ...pullRef, author: pull.author, approvals, sets: [...approved, ...needs] };
}
var isStale = ({ head, overview: overview2 }, pull) => overview2.stage === "plan" && head !== pull.head;
async function commandIn(forge, { pull, own: own2 }) {
  const { comment, action } = forge.event;
  const command3 = comment && !comment.bot && action !== "deleted" && readCommand(comment.body);
  if (!command3 || !comment.author) return void 0;
  const refusal2 = refusalOf({
    login: comment.author,
    permission: await forge.permission(comment.author),
    edited: comment.edited,
    digests: command3.digests,
    author: pull.author,
    records: [...own2.values()].flatMap(({ record: record2 }) => record2 ? { ...record2, stale: isStale(record2, pull) } : [])
  });
  return { comment, refusal: refusal2 };
}

// src/ledger/deploys/evidence.ts
async function startOf(ledger) {
  const { history, commit } = ledger;
  const { name, before, pull } = history.forge.event;
  const recorded = await ledger.start();
  if (recorded !== void 0) return recorded ?? void 0;
  if (name === "push") return before;
  const merged = pull ?? (await history.forge.pullsOf(commit)).find(({ mergeCommit }) => mergeCommit === commit);
  if (merged) return beforeMerge(history, merged, commit);
  return (await history.since(void 0, commit, 1)).commits[0]?.parents[0];
}
async function pullsSince({ history, commit }, start, branch) {
  const { pull } = history.forge.event;
  const listed2 = await mergedSince(history, start, commit, branch);
  return pull && start !== commit ? distinct([...listed2, pull]) : listed2;
}
function reviewIn({ own: own2, pull }, key) {
  const { record: record2, problem } = own2.get(key) ?? {};
  if (problem === "newer") return "its comment was written by a newer release of plangate";
  if (problem === "damaged") return "the record in its comment is damaged";
  if (!record2) return "it has no plangate comment with this `key`";
  return record2.head === pull.head ? record2 : "its last commit was not planned";
}
async function evidenceIn({ history: { forge } }, pulls, key) {
  const threads = await Promise.all(pulls.map((pull) => readThread(forge, pull)));
  const records = [];
  const problems = [];
  for (const thread of threads) {
    const review2 = reviewIn(thread, key);
    if (typeof review2 === "string") problems.push(`in pull request ${thread.pull.number}, ${review2}`);
    else records.push(review2);
  }
  const reviews = records.flatMap((record2) => record2.reviews);
  const otherwise = pulls.length ? "no merged pull request has a plan of it" : "no pull request was merged since the last complete apply";
  return {
    pullRef: { repository: forge.event.repository, pull: pulls.at(-1)?.number ?? 0 },
    approvalsByPull: await Promise.all(threads.map((thread) => approvalsOf(forge, thread, key))),
    reviews: groupBy(reviews, ({ environment }) => environment),
    missing: list(problems, 3) || otherwise
  };
}

// src/ledger/deploys/ledger.ts
var import_node_crypto5 = __toESM(require_crypto(), 1);

// src/ledger/history.ts
var History = class {
  constructor(forge) {
    this.forge = forge;
  }
  forge;
  #commits = /* @__PURE__ */ new Map();
  #statuses = /* @__PURE__ */ new Map();
  async #load(ref) {
    const commits = await this.forge.history(ref);
    for (const commit of commits) this.#commits.set(commit.sha, commit);
    return this.#commits.get(ref) ?? commits[0];
  }
  /** At most `most` commits along first parents, from a commit or from the present tip of a branch. */
  async *firstParents(ref, most) {
    let next = ref;
    for (let count3 = 0; next !== void 0 && count3 < most; count3++) {
      const commit = this.#commits.get(next) ?? await this.#load(next);
      if (commit) yield commit;
      next = commit?.parents[0];
    }
  }
  /** The commits after `start` up to `ref`, newest first. `complete` is false if `start` is not among the first `most`. */
  async since(start, ref, most) {
    const commits = [];
    for await (const commit of this.firstParents(ref, most)) {
      if (commit.sha === start) return { commits, complete: true };
      commits.push(commit);
    }
    return { commits, complete: false };
  }
  async status(sha, context) {
    return statusNamed(await cached(this.#statuses, sha, () => this.forge.statuses(sha)), context);
  }
};
var statusNamed = (statuses, context) => statuses.find((status) => status.context.toLowerCase() === context.toLowerCase());

// src/ledger/deploys/ledger.ts
var LOOK_BACK = 30;
var LOOK_AHEAD = 100;
var LONGEST_CONTEXT = 200;
function fitContext(text5) {
  if (text5.length <= LONGEST_CONTEXT && /^[ -~]*$/.test(text5)) return text5;
  const hash2 = (0, import_node_crypto5.createHash)("sha256").update(text5).digest("hex").slice(0, 12);
  return `${text5.replace(/[^ -~]/g, "?").slice(0, LONGEST_CONTEXT)} ${hash2}`;
}
function ledgerContext(options) {
  const { key, config, workingDirectory, environment, tfengineConfig, settings } = options;
  const selection = {
    key: key ? [key] : [],
    config: config ? [config] : [],
    "working-directory": workingDirectory,
    environment,
    "tfengine-config": tfengineConfig,
    workspace: settings.workspace ? [settings.workspace] : []
  };
  const parts = Object.entries(selection).flatMap(
    ([name, values]) => values.length ? `${name}=${values.toSorted().join(",")}` : []
  );
  return fitContext(parts.length ? `plangate/apply/${parts.join(" ")}` : "plangate/apply");
}
var NO_START = "the beginning";
function startNamed({ description }) {
  const [, start] = new RegExp(`\\bfrom ([0-9a-f]{40,64}|${NO_START})$`).exec(description) ?? [];
  return start === NO_START ? null : start;
}
var Ledger = class {
  constructor(history, context, commit) {
    this.history = history;
    this.context = context;
    this.commit = commit;
  }
  history;
  context;
  commit;
  /** The last complete apply: `null` if there has been none, undefined if the ledger has no entry within reach. */
  async start() {
    let named5;
    for await (const { sha } of this.history.firstParents(this.commit, LOOK_BACK + 1)) {
      const status = await this.history.status(sha, this.context);
      if (status?.state === "success") return sha;
      if (status && named5 === void 0) named5 = startNamed(status);
      if (sha === named5) break;
    }
    return named5;
  }
  /** The earlier commits after `start` whose apply began, and so may have written a part. */
  async attemptsSince(start) {
    const { commits } = await this.history.since(start, this.commit, LOOK_BACK + 1);
    const attempts = [];
    for (const { sha } of commits.slice(1)) if (await this.history.status(sha, this.context)) attempts.push(sha);
    return attempts;
  }
  /** Throws if a later commit of the branch has begun to deploy. It asks anew each time. */
  async assertNewest(branch) {
    const { commits, complete } = await this.history.since(this.commit, branch, LOOK_AHEAD);
    const superseded = (why) => new Failure(
      "superseded",
      `Commit ${code(this.commit.slice(0, 7))} is not applied: ${why}. Run the deploy of the newest commit, which includes its changes.`
    );
    if (!complete) throw superseded(`it is not among the last ${LOOK_AHEAD} commits of ${code(branch)}`);
    for (const { sha } of commits) {
      if (statusNamed(await this.history.forge.statuses(sha), this.context)) {
        throw superseded(
          `the later commit ${code(sha.slice(0, 7))} has begun to deploy, and this run would roll it back`
        );
      }
    }
  }
  /** Until it succeeds, the description names its start, so that the next apply starts there too. */
  write(state, start) {
    const { forge } = this.history;
    const from = `${state === "pending" ? "Applying" : "Not all applied"}; started from ${start ?? NO_START}`;
    const description = state === "success" ? "All is applied" : from;
    return forge.setStatus(this.commit, { context: this.context, state, description, url: forge.event.run.url });
  }
};

// src/ledger/guards.ts
function assertMayRunCode({ name, pull }) {
  if (name === "issue_comment") {
    const fix = `Use ${code("command: gate")} for that event.`;
    throw badInput(`Nothing is planned on ${code(name)}, since anyone can comment. ${fix}`);
  }
  if (name === "pull_request_target" && pull?.fork && !pull.merged) {
    const fix = `Use ${code("pull_request")}.`;
    throw badInput(`A fork's code is never planned on ${code(name)}, where it could read your secrets. ${fix}`);
  }
}
async function mergedCommit(forge, root, { command: command3, prNumber }) {
  const { name, branch } = forge.event;
  const refuse2 = (why) => badInput(`${code(command3)} ${why}`);
  if (name === "issue_comment" || name === "merge_group")
    throw refuse2(`runs only on code that is merged. This event is ${code(name)}.`);
  const pull = forge.event.pull ?? (prNumber === void 0 ? void 0 : await forge.pull(prNumber));
  if (pull && !pull.merged) throw refuse2(`runs only on code that is merged. Pull request ${pull.number} is not merged.`);
  if (branch === void 0)
    throw refuse2("runs on a branch, whose commits record what was deployed. This run is on a tag.");
  const commit = await resolveCommit(root, "HEAD");
  const checkout = `Run ${code("actions/checkout")} first, with no ${code("path")} and no ${code("ref")}.`;
  if (!commit) throw refuse2(`needs the repository. ${checkout}`);
  if (commit === pull?.head && commit !== pull.mergeCommit)
    throw refuse2(`needs the merge, and the checkout is the pull request's head. ${checkout}`);
  return { branch, commit };
}

// src/gate/record.ts
var sizeOf3 = ({ review: review2 }) => review2.changes?.reduce((sum2, { values }) => sum2 + 1 + (values?.length ?? 0), 0) ?? 0;
function largerHalf(items, size, small = 0) {
  const sized = items.filter((item2) => size(item2) > small).sort((a, b) => size(b) - size(a));
  return new Set(sized.slice(0, Math.ceil(sized.length / 2)));
}
var toHashes = (small) => (record2) => {
  const cut = largerHalf(record2.reviews, sizeOf3, small);
  const hashOnly = (entry) => ({
    ...entry,
    review: { hash: entry.review.hash, source: entry.review.source }
  });
  return cut.size ? { ...record2, reviews: record2.reviews.map((entry) => cut.has(entry) ? hashOnly(entry) : entry) } : void 0;
};
var toDigests = (small) => (record2) => {
  const cut = largerHalf(record2.needs, ({ items }) => items.filter((item2) => !isPolicyItem(item2)).length, small);
  const digestOnly = (required) => ({
    ...required,
    items: [...required.items.filter(isPolicyItem), "left out"]
  });
  return cut.size ? { ...record2, needs: record2.needs.map((required) => cut.has(required) ? digestOnly(required) : required) } : void 0;
};
var fewerApproved = (record2) => {
  const cut = largerHalf(record2.approved, ({ items }) => items.length);
  return cut.size ? { ...record2, approved: record2.approved.filter((set) => !cut.has(set)) } : void 0;
};
var plainOverview = (record2) => {
  const environments = record2.overview.environments.map(({ name, status, counts, approval: approval2, failure: failure5, exactOnly }) => ({
    name,
    status,
    counts,
    approval: approval2,
    failure: failure5,
    exactOnly
  }));
  const overview2 = { ...record2.overview, environments };
  return JSON.stringify(overview2).length < JSON.stringify(record2.overview).length ? { ...record2, overview: overview2 } : void 0;
};
var fewerReviews = (record2) => {
  const reviews = record2.reviews.slice(0, Math.floor(record2.reviews.length * 0.8));
  return record2.reviews.length ? { ...record2, reviews } : void 0;
};
var noEnvironments = (record2) => {
  const error = "There are too many environments for one record. Split them over several `key`s.";
  return record2.overview.environments.length ? { ...record2, needs: [], overview: { ...record2.overview, environments: [], error } } : void 0;
};
function withLimits(overview2, reviews) {
  const exact = new Set(reviews.filter(({ review: review2 }) => !review2.changes).map(({ environment }) => environment));
  const environments = overview2.environments.map(
    (summary) => exact.has(summary.name) ? { ...summary, exactOnly: true } : summary
  );
  return { ...overview2, environments };
}
var OF_DETAIL = [toHashes(500), toDigests(500), toHashes(0), toDigests(1), fewerApproved];
var OF_ENVIRONMENTS = [plainOverview, fewerReviews, noEnvironments];
function fit(key, whole2, cuts) {
  const print5 = (fitted) => {
    const record2 = { ...fitted, overview: withLimits(fitted.overview, fitted.reviews) };
    return { record: record2, header: printHeader(key, record2) };
  };
  let result = print5(whole2);
  for (const cut of cuts) {
    for (let smaller; result.header.length > RECORD_BYTES && (smaller = cut(result.record)); ) result = print5(smaller);
  }
  return result;
}
function fitRecord(key, whole2) {
  const { record: record2, header } = fit(key, whole2, OF_DETAIL);
  return {
    overview: record2.overview,
    header: header.length > RECORD_BYTES ? fit(key, record2, OF_ENVIRONMENTS).header : header
  };
}

// src/gate/judge.ts
function judge(environment, violations, pullRef, approvalsByPull) {
  const { items, objections, approvers: approvers2, proposed } = violations;
  if (items.length === 0) return { environment };
  const digest = digestOf2(pullRef, environment.name, items);
  const required = { environment: environment.name, digest, items, approvers: approvers2, proposed };
  const approval2 = { digest, approvedBy: approvedBy(required, pullRef, approvalsByPull) };
  return { required, environment: { ...environment, approval: approval2, internal: { ...environment.internal, objections } } };
}
var objectionsTo = (name, objections = []) => `${code(name)} ${objections.map(({ message }) => message).join("; it ")}.`;

// src/gate/summaries.ts
function recounted({ overview: overview2, needs }, pullApprovals) {
  const byName2 = new Map(needs.map((required) => [required.environment, required]));
  const environments = overview2.environments.map((summary) => {
    const required = byName2.get(summary.name);
    if (!required) return summary;
    return {
      ...summary,
      approval: { digest: required.digest, approvedBy: approvedBy(required, pullApprovals, [pullApprovals]) }
    };
  });
  return { ...overview2, environments };
}
function pointingAt(newest2, overview2) {
  const point = (summary) => {
    if (summary.approval?.approvedBy !== null) return summary;
    const where = `Approve it on pull request ${newest2}, which was merged later.`;
    const error = `${objectionsTo(summary.name, summary.objections)} ${where}`;
    return { ...summary, status: "error", approval: null, error };
  };
  return { ...overview2, environments: overview2.environments.map(point) };
}
function laidOver(earlier, fresh) {
  const summaries = new Map(earlier?.environments.map((summary) => [summary.name, summary]));
  for (const summary of fresh.environments) {
    const isQuiet = summary.status === "no-changes" && summary.approval?.approvedBy !== null;
    if (!isQuiet || summaries.get(summary.name)?.status !== "applied") summaries.set(summary.name, summary);
  }
  const alone = { shape: void 0, departure: void 0, avoidable: void 0 };
  return {
    ...fresh,
    environments: [...summaries.values()].map((summary) => ({ ...summary, ...alone })),
    untouched: earlier?.untouched ?? fresh.untouched
  };
}

// src/ledger/pulls/records.ts
async function isOutdated(forge, thread, key, head, sparing) {
  const record2 = thread.own.get(key)?.record;
  const present = async () => (await forge.pull(thread.pull.number)).head;
  if (!record2) return sparing && await present() !== head;
  const isOlderRun = forge.event.run.id < record2.run;
  if (head === record2.head) return isOlderRun;
  const now = await present();
  return now !== head && (now === record2.head || isOlderRun);
}
async function reviewRecord(forge, thread, news, head, report2) {
  const { key, overview: overview2, needs } = news;
  const reviews = report2.environments.flatMap(
    ({ name, engine, internal: { review: review2 } }) => review2 ? { environment: name, engine, review: review2 } : []
  );
  const approved = approvedSets(await approvalsOf(forge, thread, key));
  return fitRecord(key, { head, run: forge.event.run.id, overview: overview2, reviews, needs, approved });
}
async function deployRecord(forge, thread, { key, overview: overview2, needs }, newest2) {
  const record2 = thread.own.get(key)?.record;
  const isNewest = thread.pull.number === newest2;
  const deployed = new Set(overview2.environments.map(({ name }) => name));
  const ofOthers = record2?.needs.filter(({ environment }) => !deployed.has(environment)) ?? [];
  return fitRecord(key, {
    head: record2?.head ?? thread.pull.head,
    run: Math.max(record2?.run ?? 0, forge.event.run.id),
    overview: laidOver(record2?.overview, isNewest ? overview2 : pointingAt(newest2, overview2)),
    reviews: record2?.reviews ?? [],
    needs: isNewest ? [...ofOthers, ...needs] : ofOthers,
    approved: approvedSets(await approvalsOf(forge, thread, key))
  });
}

// src/ledger/deploys/upgrades.ts
var printEntry = ({ done, from, to, base }) => `${done ? "Upgraded" : "Waiting for upgrade"} ${printPin(from)} to ${printPin(to)}${base ? `; base ${base}` : ""}`;
function readEntry(description, done) {
  const [, first2 = "", second = "", base] = /(\S+@\S+) to (\S+@[^\s;]+)(?:; base (\w+))?/.exec(description) ?? [];
  const [from, to] = [parsePin(first2), parsePin(second)];
  return from && to && { done, from, to, base };
}
function upgradeLedger(history, key, commit, start) {
  const contextOf = (environment) => fitContext(`plangate/upgrade/${environment}${key ? ` key=${key}` : ""}`);
  return {
    async latest(environment) {
      let appliedSince = false;
      for await (const { sha } of history.firstParents(commit, LOOK_BACK + 1)) {
        appliedSince ||= sha === start;
        const status = await history.status(sha, contextOf(environment));
        const entry = status && readEntry(status.description, status.state === "success");
        if (entry) return entry.done && appliedSince ? void 0 : entry;
      }
      return void 0;
    },
    write: (environment, entry) => history.forge.setStatus(commit, {
      context: contextOf(environment),
      state: entry.done ? "success" : "pending",
      description: printEntry(entry),
      url: history.forge.event.run.url
    })
  };
}
async function startOfUpgrade(history, options, commit) {
  const startIn = (environment) => new Ledger(history, ledgerContext({ ...options, environment }), commit).start();
  return await startIn(options.environment) ?? await startIn([]) ?? void 0;
}

// src/engine/secrets.ts
var import_node_fs6 = __toESM(require_fs(), 1);
import { basename as basename2, join as join10, resolve as resolve7 } from "node:path";

// src/plan/counts.ts
function countChanges(resources) {
  const counts = noCounts();
  for (const { action, order, importing, previousAddress } of resources) {
    if (action === "create" || action === "replace") counts.add++;
    if (action === "update") counts.change++;
    if (action === "replace") counts.replace++;
    if (action === "forget" || order === "forget-old") counts.forget++;
    else if (action === "delete" || action === "replace") counts.destroy++;
    if (importing) counts.import++;
    if (previousAddress !== void 0) counts.move++;
  }
  return counts;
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
var fieldsOf = (value) => isObject(value) ? value : {};
var textOf = (value) => typeof value === "string" && value !== "" ? value : void 0;
var isText = (value) => typeof value === "string";
var isStep = (step3) => typeof step3 === "string" || typeof step3 === "number";
function verbsOf(actions) {
  return Array.isArray(actions) && actions.every(isText) ? actions : [];
}
function meaningOf(verbs, mode) {
  const words3 = verbs.join(" ");
  if (mode === "data" && words3 === "delete" || mode === "ephemeral" && words3 === "open") return NO_OP;
  return MEANINGS.get(words3) ?? UNRECOGNISED;
}
function pathOf(path) {
  const steps = itemsOf(path);
  const end = steps.findIndex((step3) => !isStep(step3));
  return end < 0 ? steps : steps.slice(0, end);
}
function readResource(entry, address, isNamed) {
  const change = fieldsOf(entry.change);
  const verbs = verbsOf(change.actions);
  const { action, order } = isNamed ? meaningOf(verbs, entry.mode) : UNRECOGNISED;
  const previousAddress = textOf(entry.previous_address);
  const resource = {
    address,
    deposed: textOf(entry.deposed),
    previousAddress: previousAddress === address ? void 0 : previousAddress,
    importing: isObject(change.importing),
    mode: entry.mode === "data" || entry.mode === "ephemeral" ? "data" : "managed",
    type: textOf(entry.type) ?? parseAddress(address)?.type ?? "",
    provider: textOf(entry.provider_name),
    action,
    verbs,
    order,
    reason: textOf(entry.action_reason),
    replacePaths: itemsOf(change.replace_paths).map(pathOf),
    before: change.before,
    after: change.after,
    afterUnknown: change.after_unknown,
    beforeSensitive: change.before_sensitive,
    afterSensitive: change.after_sensitive
  };
  markOutputLikeInput(resource);
  return resource;
}
function readResources(entries, list3) {
  return entries.map((entry, index) => {
    const fields2 = fieldsOf(entry);
    const address = textOf(fields2.address);
    return readResource(fields2, address ?? `${list3}[${index}]`, address !== void 0);
  });
}
function outputAction(actions) {
  const words3 = verbsOf(actions).join(" ");
  return words3 === "no-op" || words3 === "create" || words3 === "delete" ? words3 : "update";
}
function readOutputs(document) {
  const prior = child(child(document.prior_state, "values"), "outputs");
  const declared = child(child(document.configuration, "root_module"), "outputs");
  const places2 = [prior, child(document.planned_values, "outputs"), declared];
  return entriesOf(document.output_changes).map(([name, entry]) => {
    const change = fieldsOf(entry);
    const sensitive2 = places2.some((outputs) => child(child(outputs, name), "sensitive") === true);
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

// src/plan/refusals.ts
var refuse = (message) => new Failure("plan-failed", message);
var MAKE_A_PLAN = `Save the plan with ${code("plan -out=FILE")}, and give the output of ${code("show -json FILE")}.`;
var emptyFile = () => refuse(`It is empty, so the step that should write it may have failed. ${MAKE_A_PLAN}`);
var failedPlan = () => refuse("It is a failed plan, so its changes are incomplete. Fix the error that the engine reported, and plan again.");
var invalidJson = () => refuse(`It is not valid JSON. ${MAKE_A_PLAN} Keep stderr out of the file.`);
var tooDeep = () => refuse(
  `It is nested more than ${MAX_DEPTH} levels deep, which is the limit. Check that it is as the engine wrote it.`
);

// src/plan/json/read.ts
var MAX_PLAN_BYTES = 256 * 1024 * 1024;
function checkSize(text5) {
  if (text5.length <= MAX_PLAN_BYTES) return;
  throw refuse(`It is over the limit of ${MAX_PLAN_BYTES / 2 ** 20} MiB. Split the configuration into smaller roots.`);
}
function readDocument(text5, start) {
  const scanned = scanJson(text5, start);
  if ("value" in scanned) return scanned;
  if (scanned.fault === "invalid") throw invalidJson();
  if (scanned.fault === "deep") throw tooDeep();
  throw refuse(
    "Its JSON is cut short. Check that the step which writes it ran to its end, and that nothing truncates it."
  );
}
function whatItIs(document) {
  if ("@level" in document) return `It is the event stream of ${code("plan -json")}, not a plan. ${MAKE_A_PLAN}`;
  if ("verdict" in document) return `It is a Report, not a plan. Give it as ${code("reports")}.`;
  const isShownState = "values" in document || Object.keys(document).join() === "format_version";
  return `${isShownState || "lineage" in document ? "It is a state file" : "It is JSON"}, not a plan. ${MAKE_A_PLAN}`;
}
function checkFormat({ format_version: version2 }) {
  if (version2 === void 0 || typeof version2 === "string" && /^[01](\.\d+)*$/.test(version2)) return;
  const named5 = typeof version2 === "string" && /^\d{1,3}\.\d{1,3}$/.test(version2) ? code(version2) : "unknown";
  throw refuse(`Its ${code("format_version")} is ${named5}, and this plangate reads 0.x and 1.x. Upgrade plangate.`);
}
function hasFailed({ errored, checks }) {
  if (errored !== void 0) return errored !== false;
  const isFatal = (check2) => child(child(check2, "address"), "kind") !== "check";
  return itemsOf(checks).some((check2) => child(check2, "status") === "fail" && isFatal(check2));
}
function checkEnvelope(document) {
  if (!isObject(document)) throw refuse(whatItIs({}));
  checkFormat(document);
  if (!("planned_values" in document || "resource_changes" in document)) throw refuse(whatItIs(document));
  if (hasFailed(document)) throw failedPlan();
  for (const key of ["resource_changes", "resource_drift"]) {
    if (!Array.isArray(document[key] ?? [])) throw refuse(`Its ${code(key)} is not a list. ${MAKE_A_PLAN}`);
  }
  if (!isObject(document.output_changes ?? {}))
    throw refuse(`Its ${code("output_changes")} is not a map. ${MAKE_A_PLAN}`);
}
function engineOf({ terraform_version: version2 }, { resources }) {
  if (typeof version2 !== "string") return void 0;
  const uses = (host) => resources.some(({ provider }) => provider?.startsWith(host));
  if (uses("registry.opentofu.org/")) return { name: "tofu", version: version2 };
  return /^(0|1\.[0-5])\./.test(version2) || uses("registry.terraform.io/") ? { name: "terraform", version: version2 } : { version: version2 };
}
function planOf(document) {
  checkEnvelope(document);
  const entries = itemsOf(document.resource_changes);
  const resources = readResources(entries, "resource_changes");
  return {
    source: "json",
    engine: engineOf(document, { resources }),
    counts: countChanges(resources),
    resources,
    outputs: readOutputs(document),
    drift: readResources(itemsOf(document.resource_drift), "resource_drift"),
    invocations: itemsOf(document.action_invocations).length,
    unmarked: document.format_version === "0.1" && resources.every((each) => each.afterSensitive === void 0),
    configuration: document.configuration,
    priorState: document.prior_state,
    plannedValues: document.planned_values,
    variables: document.variables,
    relevantAttributes: document.relevant_attributes
  };
}
function readPlanJson(text5) {
  checkSize(text5);
  const start = text5.search(/\S/);
  if (start < 0) throw emptyFile();
  if (text5[start] !== "{" && text5[start] !== "[") throw invalidJson();
  const { value, end } = readDocument(text5, start);
  const plan2 = planOf(value);
  if (text5.slice(end).trim()) throw invalidJson();
  return plan2;
}
function readFailedPlanJson(text5) {
  const document = decodeJson(text5);
  return planOf(isObject(document) ? { ...document, errored: false } : document);
}

// src/plan/secrets/loose-source.ts
var ASSIGNMENT = /^(\s*)"?([\w-]+)"?(?:\s*[=:]\s*|\s+(?="))/;
var BLOCK_HEAD = /^\s*[\w-]+(?:\s+"[^"]*")*\s*\{/;
var SYNTAX = /^(?:\W*|<<-?\w+|string|number|bool|(?:var|local|module|data|each|count)\.[\w.-]*|[\w-]+\([^"]*)$/;
var STRINGS = /"([^"\\]*(?:\\.[^"\\]*)*)(?:"(\s*[=:])?|$)/g;
var WRAPPED = new RegExp(String.raw`\bsensitive\(\s*(${QUOTED}|".*)`, "g");
function valuesOnLine(line2) {
  const head = BLOCK_HEAD.exec(line2) ?? ASSIGNMENT.exec(line2);
  const rest = line2.slice(head?.[0].length).trim();
  if (SYNTAX.test(rest)) return [];
  const strings = [...rest.matchAll(STRINGS)].flatMap(([, text5 = "", key]) => key ? [] : [text5, unquote(`"${text5}"`)]);
  return /^"[^"]*"?,?$/.test(rest) ? strings : [rest, ...strings];
}
function valuesAssignedTo(names, text5) {
  let indent;
  return text5.split(/\r?\n/).flatMap((line2) => {
    const [, margin, name = ""] = ASSIGNMENT.exec(line2) ?? /^(\s*)[}\]]/.exec(line2) ?? [];
    if (margin !== void 0 && margin.length <= (indent ?? Infinity))
      indent = names.has(name) ? margin.length : void 0;
    return indent === void 0 || /^\s*(#|\/\/)/.test(line2) ? [] : valuesOnLine(line2);
  });
}
function declaredSecrets(text5) {
  const blocks = text5.split(/^[ \t]*(?=(?:variable|resource|data|module|output|provider)\s+"|locals\s*\{)/m);
  const variables = blocks.filter(
    (block3) => block3.startsWith("variable") && /\b(sensitive|ephemeral)\s*=\s*true/.test(block3)
  );
  const defaults = variables.flatMap((block3) => valuesAssignedTo(/* @__PURE__ */ new Set(["default"]), block3.replace("{", "{\n")));
  const wrapped = [...text5.matchAll(WRAPPED)].flatMap(([, quoted4 = ""]) => valuesOnLine(quoted4));
  return { names: variables.map((block3) => block3.split('"')[1] ?? ""), values: [...defaults, ...wrapped] };
}

// src/source/configuration.ts
import { join as join9, resolve as resolve6 } from "node:path";
var manifestSchema = object({
  Modules: array(
    object({ Key: string(), Dir: string(), Source: optional(string()), Version: optional(string()) })
  )
});
function installedModules(folder) {
  try {
    const { Modules } = manifestSchema.parse(
      JSON.parse(readTextIfAny(join9(folder, ".terraform/modules/modules.json")) ?? "")
    );
    return new Map(Modules.map((module) => [module.Key, module]));
  } catch {
    return void 0;
  }
}
async function readConfiguration(folder, root, engine, original = folder) {
  const installed2 = installedModules(folder);
  const parsed = /* @__PURE__ */ new Map();
  const configuration = /* @__PURE__ */ new Map();
  async function add(key, path, callers) {
    const module = await cached(parsed, path, () => parseModule(readSources(path, root), engine));
    const { Source: source, Version: version2 } = installed2?.get(key) ?? {};
    configuration.set(key, { ...module, path, inRepository: isOwn(root, path), source, version: version2 });
    for (const [name, call3] of module.calls) {
      const childKey2 = key ? `${key}.${name}` : name;
      const [local, fetched] = [localSource(call3), installed2?.get(childKey2)?.Dir];
      const childPath = local ? resolve6(path, local) : fetched && resolve6(folder, fetched);
      if (childPath && !callers.includes(childPath)) await add(childKey2, childPath, [...callers, childPath]);
    }
  }
  await add("", original, [original]);
  return configuration;
}

// src/engine/secrets.ts
var MOST_KEYS = 6;
var ANY_KEY = "*";
var KEEP_KEYS = ["merge", "try", "coalesce", "tomap", "jsondecode", "yamldecode"];
var isSecret = (block3) => ["sensitive", "ephemeral"].some((flag3) => String(constantOf(block3, flag3)) === "true");
function keysOf2({ steps }) {
  const keys = steps.map(
    (step3) => step3.kind === "index" ? constant(step3.index) : step3.kind === "attribute" && step3.name
  );
  const end = keys.findIndex((key) => typeof key !== "string" && typeof key !== "number");
  return (end < 0 ? keys : keys.slice(0, end)).map(String);
}
function literalsOf(expression2) {
  if (expression2.kind === "template") return expression2.parts.filter((part2) => typeof part2 === "string");
  if (expression2.kind !== "literal") return [];
  const { value, text: text5 } = expression2;
  return /^"[^]*\\|^\d{16}/.test(text5) ? [value, text5.replace(/^"|"$/g, "")] : [value];
}
function ingredients(expression2, keys) {
  const each = (parts, inner = []) => parts.map((part2) => [part2, inner]);
  const [key, ...rest] = keys;
  if (expression2.kind === "object" && key !== void 0) {
    const entries = expression2.entries.filter(({ name: name2 }) => key === ANY_KEY || name2 === void 0 || name2 === key);
    return entries.map(({ value }) => [value, rest]);
  }
  if (expression2.kind === "conditional") return each(children(expression2).slice(1), keys);
  if (expression2.kind === "access") return each([expression2.target], [ANY_KEY]);
  if (expression2.kind !== "call") return each(children(expression2));
  const { name, args } = expression2;
  if (/^(file|templatefile)/.test(name)) return each(args.slice(1));
  if (name !== "lookup") return each(args, KEEP_KEYS.includes(name) ? keys : []);
  const looked = constant(args[1]);
  return [...each(args.slice(0, 1), [typeof looked === "string" ? looked : ANY_KEY]), ...each(args.slice(2))];
}
var Trace = class {
  constructor(configuration) {
    this.configuration = configuration;
    for (const [module, { variables, outputs, blocks }] of configuration) {
      for (const [name, block3] of variables) if (isSecret(block3)) this.#variable(module, name, []);
      for (const block3 of outputs.values()) {
        const value = constantOf(block3, "value");
        if (isSecret(block3) && value !== void 0) this.literals.push(value);
      }
      for (const call3 of blocks.flatMap(expressionsIn).flatMap(descendants)) {
        if (call3.kind === "call" && call3.name === "sensitive") this.follow(module, call3, []);
      }
    }
  }
  configuration;
  literals = [];
  /** The root module's variables on the way, each with the parts of it that are secret. */
  inputs = /* @__PURE__ */ new Map();
  #seen = /* @__PURE__ */ new Set();
  wholeInputs() {
    return new Set(
      [...this.inputs].filter(([, parts]) => parts.some((keys) => keys.length === 0)).map(([name]) => name)
    );
  }
  follow(module, expression2, keys) {
    if (!expression2) return;
    if (expression2.kind === "reference") this.#reference(module, expression2, keys);
    else {
      this.literals.push(...literalsOf(expression2));
      if (expression2.kind === "call" && expression2.name === "file" && keys.length === 0) {
        this.#file(module, expression2.args[0]);
      }
      for (const [part2, inner] of ingredients(expression2, keys)) this.follow(module, part2, inner);
    }
  }
  /** A file that is a secret as a whole. Its name may hold `path.module` or `path.root`. */
  #file(module, name) {
    const [root = "", own2 = ""] = ["", module].map((key) => this.configuration.get(key)?.path);
    const textOf4 = (part2) => {
      if (typeof part2 === "string") return part2;
      if (part2?.kind === "reference" && part2.root === "path") return keysOf2(part2)[0] === "module" ? own2 : root;
      return constant(part2);
    };
    const parts = (name?.kind === "template" ? name.parts : [name]).map(textOf4);
    if (!parts.every((part2) => typeof part2 === "string")) return;
    const text5 = readTextIfAny(resolve7(root, parts.join("")));
    if (text5) this.literals.push(text5);
  }
  #reference(module, reference2, more) {
    const own2 = keysOf2(reference2);
    const [name = "", ...keys] = (own2.length === reference2.steps.length ? [...own2, ...more] : own2).slice(0, MOST_KEYS);
    const id = JSON.stringify([module, reference2.root, name, keys]);
    if (this.#seen.has(id)) return;
    this.#seen.add(id);
    if (reference2.root === "var") this.#variable(module, name, keys);
    if (reference2.root === "local") this.follow(module, this.configuration.get(module)?.locals.get(name)?.value, keys);
    if (reference2.root === "module") {
      const called = module ? `${module}.${name}` : name;
      const output = this.configuration.get(called)?.outputs.get(keys[0] ?? "");
      this.follow(called, output?.attributes.get("value")?.value, keys.slice(1));
    }
  }
  #variable(module, name, keys) {
    this.follow(module, this.configuration.get(module)?.variables.get(name)?.attributes.get("default")?.value, keys);
    if (module === "") {
      this.inputs.set(name, [...this.inputs.get(name) ?? [], keys]);
      return;
    }
    const dot = module.lastIndexOf(".");
    const caller = module.slice(0, Math.max(dot, 0));
    const call3 = this.configuration.get(caller)?.calls.get(module.slice(dot + 1));
    const argument = call3?.attributes.get(name)?.value;
    this.follow(caller, argument, keys);
    for (const reference2 of argument ? references(argument) : []) {
      const [part2, ...inner] = keysOf2(reference2);
      if (reference2.root !== "each" || part2 !== "value") continue;
      this.follow(caller, call3?.attributes.get("for_each")?.value, [ANY_KEY, ...inner]);
    }
  }
};
var sourceSecrets = (configuration) => new Trace(configuration).literals;
function flagValues(args, flag3) {
  return args.flatMap((arg, at2) => {
    const [, name, value = args[at2 + 1] ?? ""] = /^--?([\w-]+)(?:[= ](.*))?$/s.exec(arg) ?? [];
    return name === flag3 ? [value] : [];
  });
}
var shellWords = (text5 = "") => (text5.match(/(?:"(?:[^"\\]|\\.)*"|'[^']*'|\S)+/gs) ?? []).map(
  (word) => word.replace(/"((?:[^"\\]|\\.)*)"|'([^']*)'/gs, "$1$2")
);
function givenTo(session) {
  const { settings, path } = session.spec;
  const env = { ...process.env, ...settings.env };
  const args = [...session.variableArgs(), ...settings.planArgs, ...settings.initArgs];
  args.push(...shellWords(env.TF_CLI_ARGS), ...shellWords(env.TF_CLI_ARGS_plan));
  const names = [
    ...(0, import_node_fs6.readdirSync)(session.folder).filter((name) => /(^terraform|\.auto)\.tfvars(\.json)?$/.test(name)),
    ...flagValues(args, "var-file")
  ];
  const paths2 = unique([session.folder, path].flatMap((folder) => names.map((name) => resolve7(folder, name))));
  const fromEnv = Object.entries(env).filter(([name]) => name.startsWith("TF_VAR_"));
  return {
    files: paths2.map((file) => ({ path: file, text: readTextIfAny(file) ?? "" })).filter(({ text: text5 }) => text5),
    pairs: [
      ...flagValues(args, "var"),
      ...fromEnv.map(([name, value = ""]) => `${name.slice("TF_VAR_".length)}=${value}`)
    ]
  };
}
function quotedFrom(broken, transcript) {
  const names = new Set(broken.map(({ path }) => basename2(path)));
  return readDiagnostics(transcript.join("\n")).filter(({ file }) => file !== void 0 && names.has(basename2(file))).flatMap(({ detail }) => [...detail.matchAll(/^ *\d+: (.*)$/gm)]).flatMap(([, line2 = ""]) => valuesOnLine(line2));
}
async function traceInputs(trace, session) {
  const parse2 = await loadParser();
  const { files, pairs } = givenTo(session);
  const wholes = trace.wholeInputs();
  const structured = pairs.filter((pair2) => /^[\w-]+=\s*[[{]/.test(pair2)).map((pair2) => ({ path: "", text: `${pair2}
` }));
  const parsed = [...files, ...structured].map(parse2);
  for (const [name, { value }] of parsed.flatMap(({ attributes }) => [...attributes])) {
    for (const keys of trace.inputs.get(name) ?? []) trace.follow("", value, keys);
  }
  for (const pair2 of pairs) {
    const [name = ""] = pair2.split("=", 1);
    if (wholes.has(name)) trace.literals.push(pair2.slice(name.length + 1));
  }
  const unit = readTextIfAny(join10(session.spec.path, "terragrunt.hcl")) ?? "";
  for (const text5 of [unit, ...parsed.map((file) => file.text)]) trace.literals.push(valuesAssignedTo(wholes, text5));
  return parsed.filter(({ errorLine }) => errorLine);
}
async function learnFromSource(session) {
  const configuration = await readConfiguration(session.folder, session.spec.root, session.tools.engine.name);
  const trace = new Trace(configuration);
  const files = unique([...configuration.values()].flatMap((module) => module.files));
  const broken = files.filter(({ errorLine }) => errorLine);
  for (const { names, values } of broken.map(({ text: text5 }) => declaredSecrets(text5))) {
    trace.literals.push(values);
    for (const name of names) trace.inputs.set(name, [[]]);
  }
  const brokenInputs = await traceInputs(trace, session);
  session.redactor.add(trace.literals);
  const hasSecrets = files.some(
    ({ text: text5, errorLine }) => /sensitive|ephemeral/.test(text5) || errorLine && /\bmodule\b/.test(text5)
  );
  if (hasSecrets) session.redactor.add(quotedFrom([...broken, ...brokenInputs], session.transcript));
}
async function learnFromState(session) {
  if (!await session.pullState()) return;
  const { stdout } = await session.run(["show", "-json"], { limit: MAX_PLAN_BYTES });
  session.redactor.learnState(stdout);
}
async function learnSecrets(session) {
  await Promise.allSettled([learnFromSource(session), learnFromState(session)]);
}
async function learnQuotedSecrets(session) {
  if (session.transcript.some((text5) => text5.includes("Warning: ")))
    await learnFromSource(session).catch(() => void 0);
}

// src/engine/terragrunt.ts
var import_node_fs7 = __toESM(require_fs(), 1);
import { dirname as dirname2 } from "node:path";

// src/engine/versions.ts
var import_gte = __toESM(require_gte(), 1);
var atLeast = ({ version: version2 }, least) => (0, import_gte.default)(version2.replace(/[-+].*/, ""), least);

// src/engine/terragrunt.ts
function throughTerragrunt(terragrunt, engine, args) {
  if (atLeast(terragrunt, "0.80.0")) {
    const env2 = {
      TG_TF_PATH: engine.path,
      TG_NON_INTERACTIVE: "true",
      TG_NO_COLOR: "true",
      TG_TF_FORWARD_STDOUT: "true"
    };
    return { args: ["run", "--", ...args], env: env2 };
  }
  const env = {
    TERRAGRUNT_TFPATH: engine.path,
    TERRAGRUNT_NON_INTERACTIVE: "true",
    TERRAGRUNT_NO_COLOR: "true",
    TERRAGRUNT_FORWARD_TF_STDOUT: "true"
  };
  return { args, env };
}
async function folderWith(unit, name) {
  const { glob } = await import("./dist-HN5SPB4I.js");
  const options = { cwd: unit, absolute: true, dot: true, followSymbolicLinks: false, ignore: ["**/.terraform/**"] };
  const files = await glob([name, `.terragrunt-cache/**/${name}`], options);
  const [newest2] = files.sort((a, b) => (0, import_node_fs7.statSync)(b).mtimeMs - (0, import_node_fs7.statSync)(a).mtimeMs);
  return newest2 && dirname2(newest2);
}
var MOCK_OUTPUTS = "mock outputs";
function mockFindings(log) {
  if (!log.includes("mock outputs provided")) return [];
  const message = "Mock outputs stood in for a dependency that is not applied yet, so values in this plan can differ at apply.";
  return [planWarning(MOCK_OUTPUTS, message)];
}

// src/environments/state-id.ts
var import_node_crypto7 = __toESM(require_crypto(), 1);
import { posix as posix12 } from "node:path";

// src/source/backend.ts
import { isAbsolute as isAbsolute4, posix as posix11, resolve as resolve8 } from "node:path";

// src/source/static/functions.ts
import { posix as posix4 } from "node:path";

// src/source/static/value.ts
var import_node_crypto6 = __toESM(require_crypto(), 1);
import { posix as posix3 } from "node:path";
var Unknown = class {
  constructor(text5, prefixes = [""], choices) {
    this.text = text5;
    this.prefixes = prefixes;
    this.choices = choices;
  }
  text;
  prefixes;
  choices;
};
var FAILED2 = new Unknown("failed", []);
function print2(value) {
  if (value instanceof Unknown) return value.text;
  if (Array.isArray(value)) return JSON.stringify(value.map(print2));
  if (!(value instanceof Map)) return String(value);
  const fields2 = [...value].sort(([a], [b]) => byText(a, b));
  return JSON.stringify(fields2.map(([name, field]) => [name, print2(field())]));
}
function unknown2(what, parts = [], prefixes) {
  const hash2 = (0, import_node_crypto6.createHash)("sha256").update(what + print2(parts));
  return new Unknown(`unknown_${hash2.digest("hex").slice(0, 24)}`, prefixes);
}
function eitherOf(what, parts, choices) {
  const possible = choices.filter((choice) => choice !== null).flatMap(choicesOf);
  return new Unknown(unknown2(what, parts).text, possible.flatMap(prefixesOf), possible);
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
var fieldsOf2 = (values) => new Map(Object.entries(values).map(([name, value]) => [name, () => value]));
function fieldOf(value, key) {
  if (value instanceof Map && typeof key === "string") return value.get(key)?.();
  return Array.isArray(value) && typeof key === "number" ? value[key] : void 0;
}
var ROOT = "/<repository>";
var rooted = (path) => posix3.resolve(ROOT, path);
function locate(dir, path) {
  const absolute = posix3.resolve(ROOT, dir, path.replaceAll("\\", "/"));
  if (absolute === ROOT) return ".";
  return absolute.startsWith(`${ROOT}/`) ? absolute.slice(ROOT.length + 1) : void 0;
}
function concatenate(parts) {
  const joined = (values) => values.map(print2).join("").replace(`./${ROOT}`, ROOT);
  const at2 = parts.findIndex((part2) => part2 instanceof Unknown);
  const first2 = parts[at2];
  if (first2 === void 0) return joined(parts);
  const climbsBack = parts.slice(at2 + 1).some((part2) => typeof part2 === "string" && part2.includes("/.."));
  const prefixes = prefixesOf(first2).map((prefix) => joined([...parts.slice(0, at2), prefix]));
  return new Unknown(joined(parts), climbsBack ? [""] : prefixes);
}

// src/source/static/functions.ts
var onStrings = (apply2) => (args) => args.every((arg) => typeof arg === "string") ? apply2(...args) : void 0;
var same = ([value]) => value;
var firstOf = (name) => (args) => {
  const first2 = args.find((arg) => arg !== FAILED2);
  return first2 && !(first2 instanceof Unknown) ? first2 : eitherOf(name, args, args);
};
function format([template2, ...values]) {
  if (typeof template2 !== "string" || /%(?![sdv])/.test(template2)) return void 0;
  return concatenate(template2.split(/%[sdv]/).flatMap((text5, at2) => [text5, values[at2] ?? ""]));
}
function join11([separator, items]) {
  if (typeof separator !== "string" || !Array.isArray(items)) return void 0;
  return concatenate(items.flatMap((item2, at2) => at2 === 0 ? [item2] : [separator, item2]));
}
function lookup([object2, key = null, fallback]) {
  return object2 instanceof Map && typeof key === "string" ? fieldOf(object2, key) ?? fallback : void 0;
}
var FUNCTIONS = {
  abspath: same,
  pathexpand: same,
  tostring: same,
  tolist: same,
  toset: same,
  try: firstOf("try"),
  coalesce: firstOf("coalesce"),
  format,
  join: join11,
  lookup,
  merge: (args) => args.every((arg) => arg instanceof Map) ? new Map(args.flatMap((arg) => [...arg])) : void 0,
  concat: (args) => args.every((arg) => Array.isArray(arg)) ? args.flat() : void 0,
  // The root's own folder is a relative `.` here, whose name and parent are not those of the real one.
  basename: onStrings((path) => path === "." ? void 0 : posix4.basename(path)),
  dirname: onStrings((path) => path === "." ? void 0 : posix4.dirname(path)),
  lower: onStrings((text5) => text5.toLowerCase()),
  split: onStrings((separator, text5 = "") => text5.split(separator)),
  replace: onStrings((text5, old = "", by = "") => /^\/.+\/$/.test(old) ? void 0 : text5.split(old).join(by)),
  trimprefix: onStrings((text5, prefix = "") => text5.startsWith(prefix) ? text5.slice(prefix.length) : text5),
  trimsuffix: onStrings((text5, end = "") => text5.endsWith(end) ? text5.slice(0, text5.length - end.length) : text5)
};

// src/source/static/evaluate.ts
var CIRCULAR = unknown2("circular");
var deferred = (make) => lazy(make, CIRCULAR);
function follow2(start, steps, scope) {
  return steps.reduce((value, step3) => {
    if (value === FAILED2) return value;
    if (step3.kind === "splat") return unknown2("splat", [value]);
    const key = step3.kind === "attribute" ? step3.name : evaluate(step3.index, scope);
    const field = fieldOf(value, key);
    if (field !== void 0) return field;
    return unknown2("field", value instanceof Map && typeof key === "string" ? [key] : [value, key]);
  }, start);
}
function call(name, args, scope) {
  if (args.includes(FAILED2) && name !== "try") return FAILED2;
  const functions = [scope.functions, FUNCTIONS].find((table2) => Object.hasOwn(table2, name));
  return functions?.[name]?.(args) ?? unknown2(name, args);
}
function choose([condition = null, ...branches]) {
  if (typeof condition === "boolean" && branches.length === 2) return branches[condition ? 0 : 1] ?? null;
  const parts = [condition, ...branches];
  return branches.length === 2 ? eitherOf("conditional", parts, branches) : unknown2("conditional", parts);
}
function loop(expression2, scope) {
  const { variables, collection, key, condition, value } = expression2;
  const [name, second] = variables;
  const items = evaluate(collection, scope);
  if (!Array.isArray(items) || name === void 0 || second || key || condition) return void 0;
  return items.map((item2) => evaluate(value, { ...scope, variables: new Map(scope.variables).set(name, () => item2) }));
}
function evaluate(expression2, scope) {
  const inner = () => children(expression2).map((child2) => evaluate(child2, scope));
  switch (expression2.kind) {
    case "literal":
      return expression2.value;
    case "template": {
      const parts = expression2.parts.map((part2) => typeof part2 === "string" ? part2 : evaluate(part2, scope));
      return parts.length === 1 ? parts[0] ?? null : concatenate(parts);
    }
    case "reference":
      return follow2(scope.variables.get(expression2.root)?.() ?? unknown2(expression2.root), expression2.steps, scope);
    case "access":
      return follow2(evaluate(expression2.target, scope), expression2.steps, scope);
    case "call":
      return call(expression2.name, inner(), scope);
    case "tuple":
      return inner();
    case "object":
      return new Map(
        expression2.entries.map(({ name, key, value }) => [
          name ?? print2(evaluate(key, scope)),
          deferred(() => evaluate(value, scope))
        ])
      );
    case "conditional":
      return choose(inner());
    case "for":
      return loop(expression2, scope) ?? unknown2("for", inner());
    case "operation":
      return unknown2(expression2.operator, inner());
  }
}
function attributeOf(body, name, scope) {
  const attribute4 = body.attributes.get(name);
  return attribute4 && evaluate(attribute4.value, scope);
}
function bodyFields(body, scope) {
  const fields2 = new Map(body.blocks.map((block3) => [block3.type, deferred(() => bodyFields(block3, scope))]));
  for (const [name, { value }] of body.attributes) {
    const field = deferred(() => evaluate(value, scope));
    fields2.set(name, field);
  }
  return fields2;
}
var localsOf = (files, scope) => new Map(files.flatMap((file) => blocksOf(file, "locals")).flatMap((block3) => [...bodyFields(block3, scope)]));

// src/source/module-calls.ts
import { posix as posix6 } from "node:path";

// src/source/reads.ts
import { posix as posix5 } from "node:path";
var READERS = /^(file(exists|set|base64|md5|(base64)?sha\d+)?|templatefile|read_terragrunt_config|read_tfvars_file|sops_decrypt_file|mark_as_read)$/;
var PATH_ARGUMENTS = /^(source_dir|source_file|(required|optional)_var_files)$/;
var PLUMBING = /^(locals|include|dependency|dependencies|remote_state|backend|module\.source|terraform\.source)$/;
function matchesOf(folder, pattern2) {
  const fixed2 = prefixesOf(pattern2).map((prefix) => prefix.replace(/[*?[{].*/s, ""));
  return concatenate([folder, "/", unknown2("match", [], fixed2)]);
}
function startsLikePath(expression2) {
  const first2 = expression2.kind === "template" ? expression2.parts[0] : expression2.kind === "literal" && expression2.value;
  if (typeof first2 === "string") return /^(-var-file=)?\.\.\/|^-var-file=$/.test(first2);
  if (!first2 || typeof first2 !== "object") return false;
  return first2.kind === "call" || first2.kind === "reference" && ["path", "local"].includes(first2.root);
}
function namesSomething(path) {
  const tidy2 = posix5.normalize(path);
  return tidy2.startsWith(ROOT) ? tidy2.length > ROOT.length + 1 : /^(\.\.\/)+(?!\.\.)./.test(tidy2);
}
function readsIn(file, scope) {
  const reads = [];
  function readsOf3(value, line2) {
    if (value === null) return [];
    if (Array.isArray(value)) return value.flatMap((item2) => readsOf3(item2, line2));
    if (value instanceof Unknown && value.choices) return readsOf3([...value.choices], line2);
    const open = typeof value !== "string";
    return prefixesOf(value).map((path) => ({ path: path.replace(/^-var-file=/, ""), open, file: file.path, line: line2 }));
  }
  function visit2(expression2, guess) {
    const { line: line2 } = expression2;
    const reading2 = expression2.kind === "call" && READERS.test(expression2.name);
    const guessing = guess && startsLikePath(expression2);
    if (reading2) {
      const [path = null, pattern2 = ""] = expression2.args.slice(0, 2).map((arg) => evaluate(arg, scope));
      reads.push(...readsOf3(expression2.name === "fileset" ? matchesOf(path, pattern2) : path, line2));
      if (expression2.name === "read_terragrunt_config") evaluate(expression2, scope);
    } else if (guessing) {
      reads.push(...readsOf3(evaluate(expression2, scope), line2).filter(({ path }) => namesSomething(path)));
    }
    for (const child2 of children(expression2)) visit2(child2, guess && !reading2 && !guessing);
  }
  function visitBody(body, type, guess) {
    for (const { name, value } of body.attributes.values()) {
      if (PATH_ARGUMENTS.test(name) && !["module", "locals"].includes(type)) {
        reads.push(...readsOf3(evaluate(value, scope), value.line));
      }
      visit2(value, guess && !PLUMBING.test(`${type}.${name}`));
    }
    for (const block3 of body.blocks) visitBody(block3, block3.type, guess && !PLUMBING.test(block3.type));
  }
  visitBody(file, "", true);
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
var WAY_UP = /"\.\.\//g;
var STORING = /(?<![.\w-])(backend|cloud)(?![.\w-])/;
function moduleScope(tree, dir) {
  const path = fieldsOf2({ module: rooted(dir), root: ".", cwd: "." });
  const scope = { variables: fieldsOf2({ path }), functions: {} };
  const locals = deferred(() => localsOf(tree.sourcesWith(dir, /\blocals\b/), scope));
  scope.variables.set("local", locals);
  return scope;
}
var doubtsAbout = (files) => files.flatMap(({ path, errorLine }) => errorLine ? `${code(`${path}:${errorLine}`)} could not be parsed` : []);
var computed = (what, { file, line: line2 }) => `${code(`${file}:${line2}`)} computes ${what}`;
function skim(tree, dir, words3) {
  const sources2 = tree.sources(dir).filter(({ text: text5 }) => words3.test(text5));
  return {
    outlines: sources2.flatMap((source) => outlineOf(source) ?? []),
    files: sources2.filter((source) => !outlineOf(source)).map(tree.parse)
  };
}
function callsOf(tree, dir) {
  const { outlines: outlines3, files } = skim(tree, dir, CALLING);
  const plain4 = outlines3.flatMap(({ moduleSources }) => moduleSources);
  const found3 = { folders: plain4.flatMap((source) => localFolder(source, dir) ?? []), doubts: doubtsAbout(files) };
  for (const call3 of files.flatMap((file) => blocksOf(file, "module"))) {
    const { folders, unsure } = sourceFolders(attributeOf(call3, "source", moduleScope(tree, dir)), dir);
    found3.folders.push(...folders);
    if (unsure) found3.doubts.push(computed("a module source", call3));
  }
  return found3;
}
function mayRead(source) {
  if (READING.test(source.text)) return true;
  const waysUp = source.text.match(WAY_UP)?.length;
  return !!waysUp && waysUp !== outlineOf(source)?.moduleSources.filter((path) => path.startsWith("../")).length;
}
function readsOf(tree, dir) {
  const files = tree.sources(dir).filter(mayRead).map(tree.parse);
  const scope = moduleScope(tree, dir);
  return { reads: files.flatMap((file) => readsIn(file, scope)), doubts: doubtsAbout(files) };
}
function fixturesOf(tree, dir) {
  const testsIn = (folder) => tree.fileNames(folder).flatMap((name) => /\.(tf|tofu)test\.hcl$/.test(name) ? posix6.join(folder, name) : []);
  return [dir, ...tree.foldersNear(dir, 1).filter((folder) => posix6.basename(folder) === "tests")].flatMap(testsIn).flatMap((path) => tree.file(path)?.blocks ?? []).flatMap((run2) => blocksOf(run2, "module")).flatMap((call3) => sourceFolders(attributeOf(call3, "source", moduleScope(tree, dir)), dir).folders);
}
function declaresBackend(tree, dir) {
  const { outlines: outlines3, files } = skim(tree, dir, STORING);
  if (outlines3.some(({ hasBackend }) => hasBackend)) return true;
  const settings = files.flatMap((file) => blocksOf(file, "terraform")).flatMap(({ blocks }) => blocks);
  if (settings.some(({ type }) => type === "backend" || type === "cloud")) return true;
  return files.some(({ errorLine }) => errorLine) && "maybe";
}

// src/source/terragrunt/files.ts
import { posix as posix9 } from "node:path";

// src/source/file-tree.ts
var import_node_fs9 = __toESM(require_fs(), 1);
import { join as join13, posix as posix8 } from "node:path";

// src/source/disk.ts
var import_node_fs8 = __toESM(require_fs(), 1);
import { join as join12, posix as posix7 } from "node:path";
var tidy = (names) => names.filter((name) => !TOOL_FOLDERS.has(name)).sort(byText);
function folderDisk(root) {
  return {
    list(dir) {
      const folder = join12(root, dir);
      const entries = isFolder(folder) ? (0, import_node_fs8.readdirSync)(folder, { withFileTypes: true }) : [];
      return {
        files: tidy(entries.filter((entry) => !entry.isDirectory()).map(({ name }) => name)),
        folders: tidy(entries.filter((entry) => entry.isDirectory()).map(({ name }) => name)),
        links: tidy(entries.filter((entry) => entry.isSymbolicLink()).map(({ name }) => name))
      };
    },
    isFile: (path) => isFile(join12(root, path)),
    isFolder: (path) => isFolder(join12(root, path)),
    read: (path) => readText(join12(root, path))
  };
}
function commitDisk(paths2, copyOf) {
  const files = new Set(paths2);
  const folders = /* @__PURE__ */ new Map([[".", { files: [], folders: [], links: [] }]]);
  function add(path, kind) {
    const parent = posix7.dirname(path);
    if (!folders.has(parent)) {
      folders.set(parent, { files: [], folders: [], links: [] });
      add(parent, "folders");
    }
    folders.get(parent)?.[kind].push(posix7.basename(path));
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

// src/source/file-tree.ts
var UNIT_FILES = ["terragrunt.hcl", "terragrunt.hcl.json"];
var isWithin = (dir, path) => dir === "." || path === dir || path.startsWith(`${dir}/`);
function ancestry(path) {
  const parent = posix8.dirname(path);
  return parent === path ? [path] : [path, ...ancestry(parent)];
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
  /** The same tree, with what is known of it. This loads the grammar. */
  async parsed() {
    return this.#parsed ??= new ParsedTree(this.root, this.disk, this.listings, await loadParser());
  }
  absolute = (path) => join13(this.root, path);
  isFile = (path) => this.disk.isFile(path);
  isFolder = (path) => this.disk.isFolder(path);
  text = (path) => this.isFile(path) ? this.disk.read(path) : void 0;
  listing = (dir) => cached(this.listings, dir, () => this.disk.list(dir));
  fileNames = (dir) => this.listing(dir).files;
  hasSources = (dir) => this.listing(dir).files.some((name) => SOURCE.test(name));
  hasCode = (dir) => this.hasSources(dir) || this.unitFile(dir) !== void 0;
  unitFile(dir) {
    const name = this.fileNames(dir).find((one) => UNIT_FILES.includes(one));
    return name && inFolder(dir, name);
  }
  /** `dir` and the folders at any depth under it, without hidden ones and links. */
  folders(dir) {
    const inner = this.listing(dir).folders.filter((name) => !name.startsWith("."));
    return [dir, ...inner.flatMap((name) => this.folders(inFolder(dir, name)))];
  }
  /** `dir` and the folders down to `depth` under it, with hidden ones and links. */
  foldersNear(dir, depth) {
    if (depth === 0) return [dir];
    const { folders, links } = this.listing(dir);
    const inner = [...folders, ...links.filter((name) => this.isFolder(inFolder(dir, name)))].sort(byText);
    return [dir, ...inner.flatMap((name) => this.foldersNear(inFolder(dir, name), depth - 1))];
  }
  /** The symbolic links at any depth under `dir`. */
  links(dir) {
    const { folders, links } = this.listing(dir);
    return [...links.map((name) => inFolder(dir, name)), ...folders.flatMap((name) => this.links(inFolder(dir, name)))];
  }
  /** Where a folder really is. `undefined` if a link leads out of the tree. */
  real(dir) {
    const isLink = (path2) => this.listing(posix8.dirname(path2)).links.includes(posix8.basename(path2));
    if (!ancestry(dir).some(isLink) || !this.isFolder(dir)) return dir;
    const [root, path] = [import_node_fs9.realpathSync.native(this.root), import_node_fs9.realpathSync.native(this.absolute(dir))];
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
      const text5 = this.text(path);
      return text5 === void 0 ? void 0 : this.parse({ path, text: text5 });
    });
  }
  /** The configuration files of one module. */
  sources(dir) {
    return cached(this.#sources, dir, () => {
      const { files, links } = this.listing(dir);
      return files.filter((name) => SOURCE.test(name) && (!links.includes(name) || this.isFile(inFolder(dir, name)))).map((name) => inFolder(dir, name)).map((path) => ({ path, text: this.disk.read(path) }));
    });
  }
  /** Those of them that hold `words`. Most files hold none, and parsing them would take most of the time. */
  sourcesWith(dir, words3) {
    return this.sources(dir).filter(({ text: text5 }) => words3.test(text5)).map(this.parse);
  }
};

// src/source/terragrunt/files.ts
var between = (from, to) => posix9.relative(rooted(from), rooted(to)) || ".";
function somewhereAbove(dir, name) {
  const above = ancestry(dir).slice(1);
  const prefixes = above.flatMap((folder) => prefixesOf(name).map((prefix) => `${rooted(folder)}/${prefix}`));
  return unknown2("find_in_parent_folders", [name], prefixes);
}
function exposed({ parsed, scope }) {
  return bodyFields(parsed, scope).set("locals", () => scope.variables.get("local")?.() ?? null);
}
function includeVariable(includes) {
  return new Map(
    includes.flatMap(({ block: block3, file }) => {
      const [label] = block3.labels;
      if (!file) return [];
      return [...label ? fieldsOf2({ [label]: exposed(file) }) : exposed(file)];
    })
  );
}
var UnitFiles = class {
  constructor(tree, dir) {
    this.tree = tree;
    this.dir = dir;
  }
  tree;
  dir;
  /** Every file that was included or read so far. Evaluating one can add more. */
  loaded = /* @__PURE__ */ new Map();
  /** Where `find_in_parent_folders` looked: a file that appears or vanishes there changes its answer. */
  searched = /* @__PURE__ */ new Set();
  load(path, dir, included = false) {
    return cached(this.loaded, `${dir}\0${path}`, () => {
      const parsed = this.tree.file(path);
      if (!parsed) return void 0;
      const scope = { variables: /* @__PURE__ */ new Map(), functions: {} };
      const includes = lazy(() => blocksOf(parsed, "include").map((block3) => this.#include(block3, dir, scope)), []);
      const file = { parsed, dir, scope, includes };
      scope.functions = this.#functions(file, included);
      scope.variables = /* @__PURE__ */ new Map([
        ["local", deferred(() => localsOf([parsed], scope))],
        ["include", deferred(() => includeVariable(includes()))]
      ]);
      return file;
    });
  }
  #include(block3, dir, scope) {
    const path = attributeOf(block3, "path", scope);
    const found3 = typeof path === "string" ? locate(dir, path) : void 0;
    return { block: block3, path, file: found3 ? this.load(found3, dir, true) : void 0 };
  }
  #functions({ parsed, dir, includes }, included) {
    function parentDir(label) {
      if (included) return posix9.dirname(parsed.path);
      const parent = includes().find(({ block: block3 }) => label === void 0 || block3.labels[0] === label)?.file;
      return parent ? posix9.dirname(parent.parsed.path) : dir;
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
      find_in_parent_folders: ([name = "terragrunt.hcl", fallback]) => typeof name === "string" ? this.#findAbove(dir, name) ?? fallback ?? FAILED2 : somewhereAbove(dir, name),
      read_terragrunt_config: ([path, fallback]) => typeof path === "string" ? this.#readConfig(dir, path) ?? fallback : void 0
    };
  }
  #findAbove(dir, name) {
    for (const path of ancestry(dir).flatMap((folder, at2) => at2 > 0 && locate(folder, name) || [])) {
      if (this.tree.isFolder(path)) return rooted(path);
      this.searched.add(path);
      if (this.tree.isFile(path)) return rooted(path);
    }
    return void 0;
  }
  #readConfig(dir, written) {
    const located = locate(dir, written);
    const path = located && (this.tree.unitFile(located) ?? located);
    const file = path && this.load(path, posix9.dirname(path));
    return file ? exposed(file) : void 0;
  }
};
function mergedFiles(own2) {
  if (!own2) return [];
  const merged = own2.includes().filter(({ block: block3 }) => attributeOf(block3, "merge_strategy", own2.scope) !== "no_merge");
  return [own2, ...merged.flatMap(({ file }) => file ?? []).reverse()];
}
function openUnit(tree, dir) {
  const files = new UnitFiles(tree, dir);
  const path = tree.unitFile(dir);
  return { files, own: path === void 0 ? void 0 : files.load(path, dir) };
}

// src/source/terragrunt/unit.ts
import { posix as posix10 } from "node:path";
function dependencyPaths({ parsed, scope }) {
  return parsed.blocks.flatMap((block3) => {
    if (block3.type !== "dependency" && block3.type !== "dependencies") return [];
    if (attributeOf(block3, "enabled", scope) === false) return [];
    const paths2 = attributeOf(block3, block3.type === "dependency" ? "config_path" : "paths", scope) ?? [];
    return (Array.isArray(paths2) ? paths2 : [paths2]).map((path) => ({ block: block3, path }));
  });
}
function dependenciesOf(tree, files) {
  const found3 = { dependencies: [], doubts: [] };
  const named5 = /* @__PURE__ */ new Set();
  for (const file of files) {
    for (const { block: block3, path } of dependencyPaths(file)) {
      const [name] = block3.labels;
      if (name !== void 0 && named5.has(name)) continue;
      named5.add(name);
      const target = typeof path === "string" ? locate(file.dir, path) : void 0;
      if (typeof path !== "string") found3.doubts.push(computed("a dependency", block3));
      else if (target) found3.dependencies.push(tree.isFile(target) ? posix10.dirname(target) : target);
    }
  }
  return found3;
}
function sourceOf2(files, dir) {
  for (const { parsed, scope } of files) {
    const block3 = blocksOf(parsed, "terraform").find(({ attributes }) => attributes.has("source"));
    if (!block3) continue;
    const written = attributeOf(block3, "source", scope);
    const bare = typeof written === "string" && /^[\w-]+(\/|$)/.test(written);
    const { folders, unsure } = sourceFolders(bare ? `./${written}` : written, dir);
    return { sources: folders, doubts: unsure ? [computed("its source", block3)] : [] };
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
  const { sources: sources2, doubts: aboutSource } = sourceOf2(files, dir);
  const { dependencies, doubts } = dependenciesOf(tree, files);
  return {
    includes: own2?.includes().flatMap(({ file }) => file?.parsed.path ?? []) ?? [],
    sources: sources2,
    dependencies: unique(dependencies).filter((dependency) => dependency !== dir),
    doubts: [...aboutSource, ...doubts]
  };
}
function inputsOf(tree, dir) {
  const { files } = openUnit(tree, dir);
  const found3 = { reads: [], upstream: [], doubts: [] };
  const exactly = (path) => ({ path, open: false, file: dir, line: 1 });
  for (const file of files.loaded.values()) {
    if (!file) continue;
    const { parsed, scope } = file;
    found3.doubts.push(...doubtsAbout([parsed]));
    found3.reads.push(exactly(rooted(parsed.path)));
    for (const { block: block3, path } of file.includes()) {
      if (typeof path === "string") found3.reads.push(exactly(posix10.resolve(rooted(file.dir), path)));
      else if (path !== FAILED2) found3.doubts.push(computed("an include", block3));
    }
    const starts = unique([file.dir, posix10.dirname(parsed.path)]);
    found3.reads.push(...readsIn(parsed, scope).flatMap((read2) => starts.map((start) => anchored(read2, start))));
    if (file.dir !== dir) found3.upstream.push(...dependenciesOf(tree, [file]).dependencies);
  }
  found3.reads.push(...[...files.searched].map((path) => exactly(rooted(path))));
  return found3;
}
function anchored(read2, dir) {
  return read2.path === "" || read2.path.startsWith("/") ? read2 : { ...read2, path: `${rooted(dir)}/${read2.path}` };
}

// src/source/backend.ts
var NO_SCOPE = { variables: /* @__PURE__ */ new Map(), functions: {} };
var BLOCK2 = /^[ \t]*(backend\s+"?[\w-]+"?|cloud)\s*\{(?:[^{}]|\{[^{}]*\})*\}/m;
var fromBlock = (block3, scope) => ({
  type: block3.labels[0] ?? block3.type,
  settings: bodyFields(block3, scope)
});
async function backendBlock(files) {
  const mended = files.map(
    (file) => file.errorLine ? { path: file.path, text: `terraform {
${BLOCK2.exec(file.text)?.[0] ?? ""}
}
` } : file
  );
  return (await parseModule(mended)).backend;
}
function settingsFile(tree, dir, name) {
  const text5 = readTextIfAny(isAbsolute4(name) ? name : resolve8(tree.root, dir, name));
  const file = text5 === void 0 ? void 0 : tree.parse({ path: posix11.join(dir, name), text: text5 });
  return file?.errorLine ? void 0 : file;
}
var pairOf = (text5) => fieldsOf2({ [text5.replace(/=.*/s, "").trim()]: text5.replace(/^.*?=/s, "").trim() });
function variablesOf(tree, dir, settings) {
  const ofFile = (name) => [
    ...bodyFields(settingsFile(tree, dir, name) ?? { attributes: /* @__PURE__ */ new Map(), blocks: [] }, NO_SCOPE)
  ];
  const declared = tree.sourcesWith(dir, /\bvariable\b/).flatMap((file) => blocksOf(file, "variable"));
  const names = tree.fileNames(dir);
  const files = [
    ...names.filter((name) => /^terraform\.tfvars(\.json)?$/.test(name)),
    ...names.filter((name) => /\.auto\.tfvars(\.json)?$/.test(name)),
    ...settings.varFiles
  ];
  const given2 = settings.variables.map(
    (level2) => "text" in level2 ? { path: "variables.tfvars", text: level2.text } : { path: "variables.json", text: JSON.stringify(level2.values) }
  );
  const args = [...settings.initArgs, ...settings.planArgs];
  return new Map([
    ...declared.flatMap((block3) => {
      const value = attributeOf(block3, "default", NO_SCOPE);
      return value === void 0 ? [] : [...fieldsOf2({ [block3.labels.join()]: value })];
    }),
    ...Object.entries(settings.env).flatMap(
      ([name, value]) => name.startsWith("TF_VAR_") ? [...fieldsOf2({ [name.slice("TF_VAR_".length)]: value })] : []
    ),
    ...files.flatMap(ofFile),
    ...given2.flatMap((source) => [...bodyFields(tree.parse(source), NO_SCOPE)]),
    ...valuesOfFlag(args, "var-file").flatMap(ofFile),
    ...valuesOfFlag(args, "var").flatMap((pair2) => [...pairOf(pair2)])
  ]);
}
async function moduleBackend(tree, dir, settings) {
  const block3 = await backendBlock(tree.sourcesWith(dir, STORING));
  const scope = moduleScope(tree, dir);
  const variables = deferred(() => variablesOf(tree, dir, settings));
  scope.variables.set("var", variables);
  return block3 && fromBlock(block3, scope);
}
function generatedText(tree, { parsed, scope }, block3) {
  function render([path, variables]) {
    const found3 = typeof path === "string" ? locate(posix11.dirname(parsed.path), path) : void 0;
    const text5 = found3 && tree.text(found3);
    if (!text5 || !(variables instanceof Map)) return text5;
    const template2 = tree.parse({ path: "template", text: `x = <<TEMPLATE
${text5}
TEMPLATE
` }).attributes.get("x");
    return template2 ? evaluate(template2.value, { ...scope, variables }) : text5;
  }
  const functions = { ...scope.functions, file: render, templatefile: render };
  return print2(attributeOf(block3, "contents", { ...scope, functions }) ?? "");
}
async function generatedBackend(tree, files) {
  for (const file of files) {
    for (const block3 of blocksOf(file.parsed, "generate")) {
      if (attributeOf(block3, "disable", file.scope) === true) continue;
      const text5 = generatedText(tree, file, block3);
      const found3 = STORING.test(text5) && await backendBlock([tree.parse({ path: "generated.tf", text: text5 })]);
      if (found3) return fromBlock(found3, NO_SCOPE);
      const unreadable = /^unknown_|^\s*backend\s/m.test(text5) && /backend|state/.test(block3.labels.join());
      if (unreadable) return { type: "generated", settings: fieldsOf2({ contents: text5 }) };
    }
  }
  return void 0;
}
function remoteState(files) {
  const [own2] = files;
  const deep = own2?.includes().some(({ block: block3 }) => attributeOf(block3, "merge_strategy", own2.scope) === "deep");
  const given2 = files.flatMap(({ parsed, scope }) => [fieldOf(bodyFields(parsed, scope), "remote_state")]);
  const states = given2.filter((state) => state !== void 0).slice(0, deep ? void 0 : 1);
  if (states.length === 0) return void 0;
  const settings = states.toReversed().flatMap((state) => {
    const config = state instanceof Map ? fieldOf(state, "config") ?? fieldsOf2({}) : state;
    return [...config instanceof Map ? config : fieldsOf2({ expression: config })];
  });
  const type = states.map((state) => fieldOf(state, "backend")).find(Boolean);
  return { type: typeof type === "string" ? type : "computed", settings: new Map(settings) };
}
async function unitBackend(tree, dir, settings) {
  const files = mergedFiles(openUnit(tree, dir).own);
  const [source] = readUnit(tree, dir).sources;
  const declared = await generatedBackend(tree, files) ?? await moduleBackend(tree, dir, settings) ?? (source === void 0 ? void 0 : await moduleBackend(tree, source, settings));
  const state = remoteState(files);
  if (!state) return declared;
  return declared?.type === state.type ? { ...state, settings: new Map([...declared.settings, ...state.settings]) } : state;
}
function initSettings(tree, dir, { backendConfig, initArgs, env }) {
  const implied = splitArguments(env.TF_CLI_ARGS_init ?? "");
  const items = [
    ...valuesOfFlag(implied, "backend-config"),
    ...backendConfig,
    ...valuesOfFlag(initArgs, "backend-config")
  ];
  return new Map(
    items.flatMap((item2) => {
      if (item2.includes("=")) return [...pairOf(item2)];
      const file = settingsFile(tree, dir, item2);
      return [...file ? bodyFields(file, NO_SCOPE) : fieldsOf2({ expression: posix11.join(dir, item2) })];
    })
  );
}

// src/environments/state-id.ts
var LOCATORS = new Map(
  Object.entries({
    // The prefix counts even without a workspace, since a workflow can choose one where we cannot see it.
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
  })
);
var DEFAULTS = {
  s3: { workspace_key_prefix: "env:" },
  kubernetes: { namespace: "default" },
  pg: { schema_name: "terraform_remote_state", table_name: "states" },
  remote: { hostname: "app.terraform.io" },
  local: { path: "terraform.tfstate", workspace_dir: "terraform.tfstate.d" }
};
var VARIABLES2 = {
  http: { address: "TF_HTTP_ADDRESS" },
  pg: { conn_str: "PG_CONN_STR", schema_name: "PG_SCHEMA_NAME" },
  consul: { address: "CONSUL_HTTP_ADDR" },
  kubernetes: { namespace: "KUBE_NAMESPACE" },
  remote: { organization: "TF_CLOUD_ORGANIZATION", hostname: "TF_CLOUD_HOSTNAME" }
};
var CREDENTIAL = /token|secret|password|credential|access_key|private_key|username|cert|profile|role/;
var withoutCredentials = (text5) => text5.replace(/(?<=:\/\/)[^/]*@/, "").replace(/[?&\s]?\bpassword=[^&\s]*/, "");
function setting({ settings }, name) {
  return print2(settings.get(name)?.() ?? "");
}
function remoteLocation(place) {
  const given2 = place.settings.get("workspaces")?.();
  const workspaces = Array.isArray(given2) ? given2[0] : given2;
  const [name, prefix] = [fieldOf(workspaces, "name"), fieldOf(workspaces, "prefix")];
  const named5 = name ?? print2(prefix ?? "") + place.workspace;
  return [setting(place, "hostname"), setting(place, "organization"), named5 || place.folder];
}
function localLocation(place) {
  const { workspace, folder } = place;
  const file = workspace ? `${setting(place, "workspace_dir")}/${workspace}/terraform.tfstate` : setting(place, "path");
  return posix12.resolve(rooted(folder), file);
}
function locationOf(place) {
  const { type, settings, workspace, folder } = place;
  if (type === "local") return localLocation(place);
  if (type === "remote") return remoteLocation(place);
  const known2 = LOCATORS.get(type);
  const names = known2 ?? [...settings.keys()].filter((name) => !CREDENTIAL.test(name)).sort();
  const values = names.map((name) => withoutCredentials(setting(place, name)).replace(/\/$/, ""));
  return [names, values, workspace, values[0] ? "" : folder];
}
function fromEnvironment(type, env) {
  const given2 = Object.entries(VARIABLES2[type] ?? {}).filter(([, variable]) => env[variable]);
  return new Map(given2.map(([name, variable]) => [name, () => env[variable] ?? ""]));
}
async function stateOf(spec, repository = new FileTree(spec.root)) {
  const { kind, settings } = spec;
  const generated = kind === "generated";
  const tree = await (generated ? new FileTree(spec.path) : repository).parsed();
  const dir = generated ? "." : spec.dir;
  const declared = await (kind === "terragrunt" ? unitBackend : moduleBackend)(tree, dir, settings);
  const backend = declared?.type ?? "local";
  const type = backend === "cloud" ? "remote" : backend;
  const given2 = [
    ...fromEnvironment(type, settings.env),
    ...declared?.settings ?? [],
    ...declared ? initSettings(await repository.parsed(), spec.dir, settings) : []
  ];
  const merged = new Map([...fieldsOf2(DEFAULTS[type] ?? {}), ...given2]);
  const endpoint = fieldOf(merged.get("endpoints")?.(), "s3");
  if (endpoint) merged.set("endpoint", () => endpoint);
  const workspace = (settings.workspace ?? settings.env.TF_WORKSPACE ?? "").replace(/^default$/, "");
  const folder = generated || kind === "tfengine" ? `<generated>/${spec.name}` : tree.real(dir) ?? dir;
  const place = { type, settings: merged, workspace, folder };
  const identity2 = print2([type, locationOf(place), setting(place, "expression")]);
  return {
    id: (0, import_node_crypto7.createHash)("sha256").update(identity2).digest("hex"),
    backend,
    local: backend === "local" && kind !== "tfengine"
  };
}

// src/gate/policy.ts
var isEmpty = (policy) => Object.values(policy).every(
  (value) => value === void 0 || Array.isArray(value) && value.length === 0
);
function tightened(policy, inputs) {
  const limits = [policy.maxDestroy, inputs.maxDestroy].filter((limit) => limit !== void 0);
  return {
    ...policy,
    maxDestroy: limits.length ? Math.min(...limits) : void 0,
    protect: [...policy.protect ?? [], ...inputs.protect ?? []]
  };
}
var lacking = (items = [], among = []) => items.filter((item2) => !among.includes(item2));
var approversOf2 = ({ approvers: approvers2 }) => approvers2?.length ? approvers2.map((login2) => login2.toLowerCase()) : void 0;
function loosenings(before, after) {
  const [approversBefore, approversAfter] = [approversOf2(before), approversOf2(after)];
  const found3 = [
    ...lacking(before.protect, after.protect).map((pattern2) => `stops protecting ${code(pattern2)}`),
    ...lacking(after.exempt, before.exempt).map((pattern2) => `exempts ${code(pattern2)}`),
    ...lacking(after.volatile, before.volatile).map((pattern2) => `makes ${code(pattern2)} volatile`)
  ];
  if ((after.maxDestroy ?? Infinity) > (before.maxDestroy ?? Infinity)) {
    found3.unshift(
      after.maxDestroy === void 0 ? "removes `max-destroy`" : `raises \`max-destroy\` to ${after.maxDestroy}`
    );
  }
  if (approversBefore && !approversAfter) found3.push("lets anyone with write permission approve");
  if (approversBefore)
    found3.push(...lacking(approversAfter, approversBefore).map((login2) => `adds the approver ${code(login2)}`));
  if (after.selfApproval && !before.selfApproval) found3.push("allows self-approval");
  return found3;
}

// src/gate/violations.ts
var approvers = (policy) => ({ logins: approversOf2(policy), self: policy.selfApproval ?? false });
function endangers(change) {
  return destroys(change) || change.action === "forget" || change.action === "replace" || change.previousAddress !== void 0;
}
function overLimit(changes, { maxDestroy, exempt }) {
  if (maxDestroy === void 0) return [];
  const isExempt = ({ address, previousAddress }) => matchesAddress(exempt, address) && (previousAddress === void 0 || matchesAddress(exempt, previousAddress));
  const counted = changes.filter((change) => destroys(change) && !isExempt(change));
  return counted.length > maxDestroy ? counted : [];
}
function protectedChanges(changes, { protect }) {
  if (!protect?.length) return [];
  const isProtected = (address) => address !== void 0 && mayMatchAddress(protect, address);
  return changes.filter(
    (change) => endangers(change) && (isProtected(change.address) || isProtected(change.previousAddress))
  );
}
function violationsOf({ changes, status }, policies2, inputs) {
  const { before, after, orphan, baseUnreadable } = policies2;
  const violations = { items: [], objections: [], approvers: approvers(before) };
  const object2 = (rule, message, items = []) => {
    violations.objections.push({ rule, message });
    violations.items = violations.items.concat(items);
  };
  if (status === "error" || status === "skipped") return violations;
  if (!baseUnreadable && isEmpty(tightened(before, inputs))) return violations;
  const loosened = baseUnreadable ? [] : loosenings(before, after);
  if (baseUnreadable) {
    const whole2 = JSON.stringify(Object.entries(after).sort());
    object2("base-config", "has no policy to go by, since the config on the base commit cannot be read", [
      policyItem(whole2)
    ]);
  }
  if (loosened.length) object2("policy", `gets a looser policy: it ${list(loosened, 5)}`, loosened.map(policyItem));
  const changesPolicy = baseUnreadable || loosened.length > 0;
  if (changesPolicy) violations.proposed = approvers(after);
  const policy = tightened(changesPolicy ? after : before, inputs);
  if (orphan) {
    const what = orphan.to === void 0 ? "is removed" : "gets another backend or workspace";
    object2("orphan", `${what}, so the resources in its state are orphaned, not destroyed`, [
      orphanItem(orphan.from, orphan.to)
    ]);
  }
  const [counted, guarded] = [overLimit(changes, policy), protectedChanges(changes, policy)];
  if (counted.length) object2("max-destroy", `allows ${plural(policy.maxDestroy ?? 0, "destroy")} without approval`);
  const names = guarded.map((change) => code(change.previousAddress ?? change.address));
  if (guarded.length) object2("protect", `protects ${list(names, 3)}`);
  violations.items = violations.items.concat(changeItems(unique([...counted, ...guarded])));
  return violations;
}

// src/gate/compare.ts
var makesObject = (action) => action === "create" || action === "replace" || action === "forget-and-create";
function coversAction(reviewed, fresh) {
  if (fresh.deposed !== void 0 && fresh.action === "delete" && reviewed.action === "replace") return true;
  const sameObject = reviewed.deposed === fresh.deposed || !reviewed.values && reviewed.deposed !== void 0 && fresh.deposed !== void 0;
  if (!sameObject) return false;
  if (fresh.action === "no-op" || fresh.action === reviewed.action) return true;
  return makesObject(reviewed.action) && (fresh.action === "create" || fresh.action === "replace" && fresh.tainted);
}
function coversMoveAndImport(reviewed, { previousAddress, importing }) {
  return (previousAddress === void 0 || reviewed.some((change) => change.previousAddress === previousAddress)) && (!importing || reviewed.some((change) => change.importing));
}
function otherValues(reviewed, fresh, { redactor, volatile: volatile2 }) {
  const print5 = (path) => redactor.text(printPath(path));
  const values = reviewed.flatMap((change) => change.values ?? []);
  const hashes = groupBy(values, ([path]) => path);
  const hashesAt = (path) => hashes.get(print5(path))?.map(([, hash2]) => hash2) ?? [];
  const isCovered = (leaf) => {
    const above = enclosing(leaf.path).flatMap(hashesAt);
    if (above.includes(UNKNOWN_VALUE)) return true;
    if (leaf.unknown) return false;
    const own2 = [rawText(leaf), shownText(leaf, redactor)].map(valueHash);
    return above.includes(SECRET_VALUE) || hashesAt(leaf.path).some((hash2) => own2.includes(hash2));
  };
  const leaves = fresh.leaves();
  const steady = leaves.filter((leaf) => !isVolatile(volatile2, fresh.address, leaf));
  const hasSideEffects = fresh.action === "update" && steady.length < leaves.length;
  const isSideEffect = ({ unknown: unknown3, path }) => hasSideEffects && unknown3 && !hashes.has(print5(path));
  return steady.filter((leaf) => !isCovered(leaf) && !isSideEffect(leaf)).map(({ path }) => print5(path));
}
function missingValues(reviewed, fresh, { redactor, volatile: volatile2 }) {
  if (!makesObject(fresh.action)) return [];
  const print5 = (path) => redactor.text(printPath(path));
  const leaves = fresh.leaves();
  const present = new Set(leaves.flatMap(({ path }) => enclosing(path).map(print5)));
  const opaque = leaves.filter(({ sensitive: sensitive2, unknown: unknown3 }) => sensitive2 || unknown3).map(({ path }) => print5(path));
  const isInOpaque = (path) => opaque.some((outer) => path.startsWith(`${outer}.`) || path.startsWith(`${outer}[`));
  const volatileOrInside = volatile2.flatMap((pattern2) => [pattern2, `${pattern2}.*`, `${pattern2}[*`]);
  const newest2 = reviewed.findLast(({ action }) => makesObject(action))?.values ?? [];
  return newest2.filter(([path, hash2]) => hash2 !== UNKNOWN_VALUE && !present.has(path) && !isInOpaque(path)).map(([path]) => path).filter((path) => !matchesAttribute(volatileOrInside, fresh.address, [path]));
}
function differenceOf(fresh, reviewed, anyReview, context) {
  if (!coversMoveAndImport(reviewed, fresh)) return [];
  const covering = reviewed.filter((change) => coversAction(change, fresh));
  if (covering.length === 0) {
    const isUpdate = anyReview && fresh.action === "update" && fresh.leaves().length > 0;
    return isUpdate && otherValues([], fresh, context).length === 0 ? void 0 : [];
  }
  if (covering.some(({ values }) => !values)) return void 0;
  const attributes = unique([...otherValues(reviewed, fresh, context), ...missingValues(reviewed, fresh, context)]);
  return attributes.length ? attributes : void 0;
}
function compare(plan2, reviews, context) {
  const { redactor, volatile: volatile2 } = context;
  const entries = entriesOf2(plan2, redactor);
  const found3 = { differences: [], items: [] };
  if (reviews.some(({ changes, hash: hash2, source }) => !changes && hash2 === planHash(entries, source, redactor, volatile2)))
    return found3;
  const reviewed = groupBy(
    reviews.flatMap(({ changes }) => changes ?? []),
    ({ address }) => address
  );
  const hasText = reviews.some(({ source }) => source === "text");
  for (const entry of entries) {
    if (hasText && isOutput(entry)) continue;
    const attributes = differenceOf(entry, reviewed.get(entry.address) ?? [], reviews.length > 0, context);
    if (!attributes) continue;
    found3.differences.push({ address: entry.address, action: entry.action, attributes });
    found3.items.push(differenceItem(identity(entry), strongHash(describeEntry(entry, redactor, volatile2))));
  }
  return found3;
}

// src/gate/deploy.ts
var named2 = ({ address, attributes }) => code(address) + (attributes.length ? ` (${list(attributes.map(code), 3)})` : "");
function excessOf({ name, internal }, fresh, evidence) {
  const reviews = evidence.reviews.get(name)?.map(({ review: review2 }) => review2) ?? [];
  const { items, differences: differences2 } = compare(fresh.plan, reviews, fresh);
  if (reviews.length === 0) {
    if (items.length === 0) items.push(differenceItem("", internal.review?.hash ?? ""));
    return {
      rule: "not-reviewed",
      message: `has changes that were not reviewed: ${evidence.missing}`,
      items,
      differences: differences2
    };
  }
  if (items.length === 0) return void 0;
  const message = reviews.some(({ changes }) => !changes) ? "differs from the reviewed plan, which was too large to compare resource by resource" : "differs from the reviewed plan";
  return { rule: "plan-changed", message, items, differences: differences2 };
}
function withExcess(violations, { rule, message, items }) {
  const objection2 = { rule, message };
  return { ...violations, items: [...violations.items, ...items], objections: [...violations.objections, objection2] };
}
function wayOn(reason2, digest, { pull }) {
  const command3 = code(`/plangate approve ${digest}`);
  if (pull) return `To go on, an approver comments ${command3} on pull request ${pull}; then re-run this job.`;
  if (reason2 === "blocked") return "Merge any pull request, and approve the digest that its deploy gives.";
  return `Make the change in a pull request, or set ${code("auto-approve")}.`;
}
function judgeDeploy(planned, violations, evidence, fresh) {
  const { pullRef, approvalsByPull } = evidence;
  const excess = fresh && excessOf(planned, fresh, evidence);
  const { environment, required } = judge(
    planned,
    excess ? withExcess(violations, excess) : violations,
    pullRef,
    approvalsByPull
  );
  if (!required || environment.approval?.approvedBy !== null) return { environment };
  const policyIsMet = judge(planned, violations, pullRef, approvalsByPull).environment.approval?.approvedBy !== null;
  const reason2 = excess && policyIsMet ? excess.rule : "blocked";
  const beyond = excess?.differences.length ? ` Not reviewed: ${list(excess.differences.map(named2), 10)}.` : "";
  const why = objectionsTo(planned.name, environment.internal.objections) + beyond;
  const message = `${why} ${wayOn(reason2, required.digest, pullRef)}`;
  const internal = { ...environment.internal, failure: reason2, differences: excess?.differences };
  const refusal2 = { reason: reason2, message };
  if (!pullRef.pull) return { environment: { ...environment, approval: null, internal }, refusal: refusal2 };
  return { environment: { ...environment, internal }, required, refusal: refusal2 };
}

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
  const run2 = async (function_, resolve22, arguments_) => {
    const result = (async () => function_(...arguments_))();
    resolve22(result);
    try {
      await result;
    } catch {
    }
    next();
  };
  const enqueue = (function_, resolve22, reject, arguments_) => {
    const queueItem = { reject };
    new Promise((internalResolve) => {
      queueItem.run = internalResolve;
      queue.enqueue(queueItem);
    }).then(run2.bind(void 0, function_, resolve22, arguments_));
    if (activeCount < concurrency) {
      resumeNext();
    }
  };
  const generator = (function_, ...arguments_) => new Promise((resolve22, reject) => {
    enqueue(function_, resolve22, reject, arguments_);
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

// src/explain/causes.ts
var import_node_crypto8 = __toESM(require_crypto(), 1);

// src/explain/trace/roots.ts
import { posix as posix13 } from "node:path";

// src/explain/instance-tree.ts
var ESCAPES3 = { n: "\n", r: "\r", t: "	" };
function unescape2(match, digits, character) {
  if (digits) return String.fromCodePoint(Math.min(parseInt(digits.slice(1), 16), 1114111));
  return character === void 0 ? match.slice(1) : ESCAPES3[character] ?? character;
}
function readKey(printed4) {
  if (!printed4) return void 0;
  if (printed4[1] !== '"') return Number(printed4.slice(1, -1));
  return printed4.slice(2, -2).replace(/\\(u[\da-fA-F]{4}|U[\da-fA-F]{8})|\\(.)|\$\$\{|%%\{/gs, unescape2);
}
var blockName = ({ mode, type, name }) => `${mode === "managed" ? "" : `${mode}.`}${type}.${name}`;
var listAt = (value, key) => isObject(value) && Array.isArray(value[key]) ? value[key] : [];
var objectAt = (value, key) => isObject(value) && isObject(value[key]) ? value[key] : {};
function lookupsIn(module) {
  const own2 = listAt(module, "resources").flatMap((entry) => {
    if (!isObject(entry) || entry.mode !== "data") return [];
    const marks = { afterUnknown: false, beforeSensitive: false, afterSensitive: entry.sensitive_values };
    const names = { address: String(entry.address), type: String(entry.type), mode: "data" };
    const values = { before: entry.values, after: entry.values, ...marks };
    return [{ ...names, ...values, action: "no-op", verbs: [], importing: false, replacePaths: [] }];
  });
  return [...own2, ...listAt(module, "child_modules").flatMap(lookupsIn)];
}
var InstanceTree = class {
  constructor(plan2, definitions) {
    this.definitions = definitions;
    this.root = this.#module({ address: "", path: "", name: "", key: void 0 });
    lookupsIn(objectAt(objectAt(plan2.priorState, "values"), "root_module")).forEach(this.#add);
    plan2.resources.forEach(this.#add);
  }
  definitions;
  root;
  #instances = /* @__PURE__ */ new Map();
  instance = (resource) => this.#instances.get(resource);
  child(parent, name, key, printed4) {
    const siblings = cached(parent.children, name, () => /* @__PURE__ */ new Map());
    return cached(siblings, key, () => {
      const step3 = printModules([{ name, key: printed4 ?? (key === void 0 ? "" : `[${JSON.stringify(key)}]`) }]);
      const [address, path] = parent.parent ? [`${parent.address}.${step3}`, `${parent.path}.${name}`] : [step3, name];
      return this.#module({ address, path, name, key, parent, call: parent.definition?.calls.get(name) });
    });
  }
  #module(place) {
    const definition2 = this.definitions.get(place.path);
    return { ...place, definition: definition2, children: /* @__PURE__ */ new Map(), resources: /* @__PURE__ */ new Map(), pending: [], remains: false };
  }
  #add = (resource) => {
    const address = parseAddress(resource.address);
    if (!address) return;
    const enter2 = (parent, { name: name2, key }) => this.child(parent, name2, readKey(key), key);
    const module = address.modules.reduce(enter2, this.root);
    const name = blockName(address);
    const block3 = module.definition?.resources.get(name);
    const instance2 = { resource, module, name, key: readKey(address.key), printedKey: address.key, block: block3 };
    this.#instances.set(resource, instance2);
    const remains = resource.action !== "delete" && resource.action !== "forget";
    if (remains) cached(module.resources, name, () => /* @__PURE__ */ new Map()).set(instance2.key, instance2);
    for (const around of lineage(module)) {
      around.remains ||= remains;
      if (isPending(resource)) around.pending.push(instance2);
    }
  };
};
var isPending = ({ mode, action }) => mode === "managed" && action !== "no-op";
var lineage = (module) => [
  module,
  ...module.parent ? lineage(module.parent) : []
];
var shortName = ({ address }) => printModules((parseSteps(address) ?? []).slice(-1));
var addressIn = (module, name) => module.parent ? `${module.address}.${name}` : name;

// src/explain/source-range.ts
function rangeOf(module, node) {
  const { file = "", line: line2 = 0 } = node ?? {};
  return { module, file, line: line2, endLine: node && "value" in node ? node.value.endLine : line2 };
}
var firstLine = (range) => ({ ...range, endLine: range.line });
function placeOf2({ module, file, line: line2 }) {
  if (!module.definition?.inRepository || !file) return {};
  return file.endsWith(".json") ? { file } : { file, line: line2 };
}
function nearestInRepository(range) {
  if (placeOf2(range).file) return range;
  if (range.module.definition?.inRepository) return void 0;
  const module = lineage(range.module).find(({ parent }) => parent?.definition?.inRepository);
  return module?.parent && module.call && rangeOf(module.parent, module.call);
}
function editsAt(range, edits) {
  const { file, line: line2 } = placeOf2(range);
  return file && line2 ? edits(file) : void 0;
}
function losesLines(range, edits) {
  const lines = editsAt(range, edits);
  for (let gap2 = range.line + 0.5; gap2 < range.endLine && lines?.size; gap2++) {
    if (lines.has(gap2) && !range.parts?.some(({ line: line2, endLine }) => line2 < gap2 && gap2 < endLine)) return true;
  }
  return false;
}
function editedLine(range, edits) {
  const lines = editsAt(range, edits);
  if (!lines) return void 0;
  for (let at2 = range.line; at2 <= range.endLine && lines.size; at2++) if (lines.has(at2)) return at2;
  return losesLines(range, edits) && range.line;
}
var within = (module, name) => module.parent ? `${code(name)} in ${code(shortName(module))}` : code(name);

// src/explain/trace/roots.ts
function keyAt(reason2, range, title) {
  const { file, line: line2 } = placeOf2(range);
  if (file && line2) return `${reason2} ${file}:${line2}`;
  return `${reason2} ${file ?? `${range.module.path} ${posix13.basename(range.file)}:${range.line}`} ${title}`;
}
var rootAt = (reason2, range, title, more = {}) => ({
  key: keyAt(reason2, range, title),
  title,
  range,
  ...more
});
var sharedRoot = (title, more = {}) => ({ key: title, title, ...more });
function forcedRoot(type, attribute4, unknown3) {
  if (attribute4 === void 0) return sharedRoot("the plan does not say what forces the replacement");
  return sharedRoot(`${code(attribute4)} of ${code(type)} ${unknown3 ? "is unknown until apply" : "has a new value"}`);
}
var volatileRoot = (name, range) => rootAt(name, range, `${code(name)} replaces a resource on every run`, {
  remedy: `If that is intended, list the resource under ${code("exempt")} in the policy. If not, use a value that changes only when it should, or add the attribute to ${code("ignore_changes")}.`
});
var orderingRoot = (ordering, range) => rootAt(
  "depends_on",
  range,
  ordering === "module" ? `a module-level ${code("depends_on")} delays lookups until apply` : `${code("depends_on")} delays a lookup until apply`,
  { ordering, avoidable: true }
);
function orderingRemedy({ ordering, range }, others) {
  if (!range || !placeOf2(range).file) {
    const outside = range?.file ? `That ${code("depends_on")} is not in this repository's own code. ` : "";
    const first2 = `pply the change that it waits for first, with ${code("target")}`;
    return outside ? `${outside}A${first2}.` : `Remove that ${code("depends_on")} if references already give the order, or a${first2}.`;
  }
  const places2 = list(["there", ...others.map((place) => `at ${code(place)}`)], 6);
  const start = `Remove ${code("depends_on")} ${places2} if`;
  return ordering === "module" ? `${start} the module inputs already give the order, or do the lookups outside the module and pass the results in.` : `${start} the lookup does not need to wait, or use the resource's own attributes in place of the lookup.`;
}
var shiftRoot = (name, range) => rootAt("shift", range, `items move to another position in a list, and ${code("count")} goes by position`, {
  remedy: `Switch ${code(name)} to ${code("for_each")} in a change of its own, with ${code("moved")} blocks, so that each item keeps its resource.`,
  avoidable: true
});
var driftRoot = (title, range) => rootAt("drift", range, `${title} was changed outside this code`, {
  remedy: `To keep the outside change, write it into the code or add the attribute to ${code("ignore_changes")}.`
});
var STATED = /* @__PURE__ */ new Map([
  [
    "replace_because_tainted",
    {
      message: "is tainted: its creation failed part-way, or someone marked it.",
      root: sharedRoot("a tainted resource is always replaced", {
        remedy: `If the object is sound, run ${code("untaint")} on it and plan again.`
      })
    }
  ],
  [
    "replace_by_request",
    {
      message: `is replaced on request, by the ${code("replace")} option.`,
      root: sharedRoot("the replacement was requested", {
        remedy: `Take the address out of ${code("replace")} afterwards, or every apply replaces it again.`
      })
    }
  ]
]);
var TRIGGERED = sharedRoot(`${code("replace_triggered_by")} names something that changes`);
var TOO_DEEP = sharedRoot("the chain of causes is too long to follow");
var DEPOSED = sharedRoot("an earlier replacement left the old object behind");
var UNEXPLAINED_DELETE = sharedRoot("the plan does not say why it destroys these");
var KEEP = `If it was renamed, add a ${code("moved")} block. To keep the object and stop managing it, use a ${code("removed")} block with ${code("destroy = false")}.`;
var REMOVED_BLOCKS = sharedRoot("resources are no longer in the code", { remedy: KEEP });
var removedModuleRoot = (name) => sharedRoot(`${code(name)} is no longer in the code`, { remedy: KEEP });

// src/explain/trace/chain.ts
var PROVEN = 0;
var LIKELY = 1;
var POSSIBLE = 2;
var UNEDITED = 3;
var stepAt = (subject, message, range) => ({
  subject,
  message,
  ...range && placeOf2(range)
});
var lastLink = (step3, root, secret = false) => ({
  step: step3,
  root,
  length: 1,
  last: step3,
  secret
});
function linkTo(step3, next, secret = false) {
  return { step: step3, next, root: next.root, length: next.length + 1, last: next.last, secret: secret || next.secret };
}
var cutLink = (subject) => lastLink(stepAt(subject, "The chain is too long to follow further, so the trace stops here."), TOO_DEEP);
function follow3(writer, candidate2) {
  const range = candidate2.range ?? writer.range;
  const secret = writer.secret || candidate2.secret === true;
  const origin = { writer, candidate: candidate2 };
  if (candidate2.link) {
    return {
      ...linkTo(stepAt(writer.subject, writer.tell(candidate2.name, candidate2.link), range), candidate2.link, secret),
      origin
    };
  }
  const message = candidate2.note ? `${writer.tell()} ${candidate2.note}` : writer.tell();
  const root = { ...writer.end(range), byOmission: candidate2.unset === true || candidate2.note !== void 0 };
  return { ...lastLink(stepAt(writer.subject, message, range), root, secret), origin };
}
var MAX_CANDIDATES = 16;
var lineOf2 = ({ range }) => `${range?.file ?? ""}:${range?.line ?? 0}`;
var destination = (candidate2) => candidate2.resource ?? candidate2.link?.root.key ?? lineOf2(candidate2);
function surest(candidates) {
  if (candidates.length < 2) return [...candidates];
  const best2 = candidates.reduce((least, { rank: rank2 }) => Math.min(least, rank2), UNEDITED);
  const kept = candidates.filter(({ rank: rank2 }) => rank2 === best2 || best2 === POSSIBLE).sort((a, b) => a.rank - b.rank);
  const distinct2 = groupBy(kept, (candidate2) => `${destination(candidate2)} ${candidate2.text ?? ""}`);
  return [...distinct2.values()].slice(0, MAX_CANDIDATES).map(([first2]) => first2);
}
var textOf2 = (value) => typeof value === "string" || typeof value === "number" ? String(value) : void 0;
function changedParts(candidates, sides) {
  const [before, after] = [textOf2(sides?.before), textOf2(sides?.after)];
  const isNew = ({ text: text5 }) => text5 !== void 0 && !!after?.includes(text5) && before?.includes(text5) === false;
  const proved = (candidate2) => candidate2.rank === LIKELY ? { ...candidate2, rank: PROVEN } : candidate2;
  const shown2 = candidates.some(isNew) ? candidates.filter(isNew).map(proved) : candidates;
  const best2 = shown2.filter(({ rank: rank2 }) => rank2 === shown2[0]?.rank);
  return [...groupBy(best2, destination).values()].map(([first2]) => first2);
}
var byWeight = (a, b) => Number(a.root.avoidable ?? false) - Number(b.root.avoidable ?? false) || a.length - b.length;
function conclude(writer, candidates) {
  const [first2, second] = candidates;
  const nothing2 = writer.range.file ? "Nothing in the code tells why" : "The plan alone does not tell why";
  if (!first2) return stop(writer, writer.range, `${nothing2}, so the trace stops here.`, false);
  if (!second) return follow3(writer, first2);
  const links = candidates.map((candidate2) => follow3(writer, candidate2));
  const [firmest2, ...others] = links.toSorted(byWeight);
  if (firmest2 && first2.rank === PROVEN) return { ...firmest2, others };
  const onward = candidates.flatMap(({ link: link3 }) => link3?.origin ?? []);
  const shared = onward[0]?.writer;
  if (shared && onward.filter(({ writer: writer2 }) => writer2 === shared).length === candidates.length) {
    const further = onward.map(({ candidate: candidate2 }) => candidate2);
    return follow3(writer, { ...first2, link: conclude(shared, further) });
  }
  const range = candidates.every((candidate2) => lineOf2(candidate2) === lineOf2(first2)) && first2.range || writer.range;
  const secret = links.some((link3) => link3.secret);
  const names = unique(candidates.map(({ name }) => name ? code(name) : "what is written here"));
  const joint = commonLink(candidates);
  if (joint) {
    const message = `${writer.tell()} It comes from one of ${list(names, 4)}, which have the same cause.`;
    const step3 = stepAt(writer.subject, message, range);
    return {
      ...linkTo(step3, joint, secret),
      others: candidates.flatMap(({ link: link3 }) => link3 ? linkTo(step3, link3) : [])
    };
  }
  const choices = names.length > 1 ? `any of ${list(names, 4)}` : `more than one part of ${list(names)}`;
  return stop(writer, range, `The trace stops here: it may come from ${choices}.`, secret);
}
function stop(writer, range, why, secret) {
  const root = { ...writer.end(range), byOmission: true };
  return lastLink(stepAt(writer.subject, `${writer.tell()} ${why}`, range), root, secret || writer.secret);
}
function linksOf(link3, most) {
  const links = [];
  for (let at2 = link3; at2 && links.length < most; at2 = at2.next) links.push(at2);
  return links;
}
var MAX_STEPS = 60;
var MAX_OTHERS = 3;
var isCut = ({ length, root }) => length > MAX_STEPS || root.key === TOO_DEEP.key;
function ownSteps(link3) {
  if (link3.length <= MAX_STEPS) return linksOf(link3, MAX_STEPS).map(({ step: step3 }) => step3);
  const head = linksOf(link3, MAX_STEPS - 1).map(({ step: step3 }) => step3);
  const gap2 = stepAt("\u2026", `The chain is too long to show: ${plural(link3.length - MAX_STEPS, "step")} left out.`);
  return [...head, gap2, link3.last];
}
function stepsOf(link3) {
  if (!link3.others?.length) return ownSteps(link3);
  const chains = [link3, ...link3.others.slice(0, MAX_OTHERS)];
  const fromRoot = chains.flatMap((chain, i) => {
    const isToldLater = chains.slice(i + 1).some(({ step: step3 }) => step3 === chain.step);
    return ownSteps(chain).slice(isToldLater ? 1 : 0).reverse();
  });
  const distinct2 = groupBy(fromRoot, ({ subject, message, line: line2 }) => `${subject} ${message} ${line2 ?? 0}`);
  return [...distinct2.values()].map(([first2]) => first2).reverse();
}
function commonLink(candidates) {
  const [first2 = [], ...others] = candidates.map(({ link: link3 }) => linksOf(link3, MAX_CANDIDATES));
  return first2.find((link3) => others.every((chain) => chain.includes(link3)));
}
var valueRoot = (title, unknown3, range) => rootAt(unknown3 ? "unknown" : "value", range, `${title} ${unknown3 ? "is unknown until apply" : "has a new value"}`);

// src/explain/values/value.ts
var fixed = (data) => ({ kind: "fixed", data });
var usedAt = (range, value, by = []) => ({
  kind: "choice",
  options: [value],
  by,
  range
});
function mapOf(range, entries, from = []) {
  const items = new Map(entries);
  return { kind: "collection", list: false, keys: [...items.keys()], item: (key) => items.get(key), from, range };
}
function listOf2(range, items, from = []) {
  const entries = items.map((item2, index) => [String(index), item2]);
  return { ...mapOf(range, entries, from), list: true };
}
var bagOf = (range, elements2, from) => ({
  kind: "derived",
  inputs: [...from.map(outline2), ...elements2],
  elements: elements2,
  range
});
var at = (data, path) => path.reduce(child, data);
var marksAt = (marks, path) => path.reduce((mark, key) => mark === true || at(mark, [key]), marks);
var isMarked = (marks, path) => hasMark(marksAt(marks, path));
function core(value) {
  let found3 = value;
  for (; ; ) {
    if (found3.kind === "named") found3 = found3.inner;
    else if (found3.kind === "choice" && found3.options.length === 1 && found3.options[0]) found3 = found3.options[0];
    else return found3;
  }
}
function rawData(value) {
  if (value.kind === "attribute") return at(value.instance.resource.after, value.path);
  return "data" in value ? value.data : void 0;
}
function primitiveOf(value) {
  const found3 = value && core(value);
  if (!found3) return void 0;
  if (found3.kind === "attribute" && marksAt(found3.instance.resource.afterUnknown, found3.path) === true) return void 0;
  const data = rawData(found3);
  return typeof data === "object" && data !== null ? void 0 : data;
}
function isList(value) {
  const found3 = core(value);
  return found3.kind === "collection" ? found3.list : Array.isArray(rawData(found3));
}
function keysOf3(value) {
  const found3 = core(value);
  if (found3.kind === "collection") return found3.keys;
  const data = rawData(found3);
  if (!isObject(data) && !Array.isArray(data)) return void 0;
  const marks = found3.kind === "attribute" && marksAt(found3.instance.resource.afterUnknown, found3.path);
  return Object.keys({ ...isObject(marks) && marks, ...data });
}
function has(value, key) {
  const found3 = core(value);
  if (found3.kind === "collection") return found3.item(key) !== void 0;
  return at(rawData(found3), [key]) !== void 0 || keysOf3(found3)?.includes(key);
}
var entriesOf3 = (value) => keysOf3(value)?.map((key) => [key, select(value, key)]);
var itemsOf2 = (value) => keysOf3(value)?.map((key) => select(value, key));
var selections = /* @__PURE__ */ new WeakMap();
function select(value, key) {
  const parts = selections.get(value) ?? /* @__PURE__ */ new Map();
  selections.set(value, parts);
  return cached(parts, key, () => part(value, key));
}
function part(value, key) {
  switch (value.kind) {
    case "fixed":
    case "literal":
    case "variable":
      return { ...value, data: key === void 0 ? void 0 : at(value.data, [key]) };
    case "surroundings":
    case "volatile":
    case "gap":
      return value;
    case "attribute":
      if (key === void 0) return { kind: "derived", inputs: [value], loose: true };
      return { ...value, path: [...value.path, /^\d+$/.test(key) && !isObject(rawData(value)) ? Number(key) : key] };
    case "named":
      return { ...value, inner: select(value.inner, key) };
    case "collection":
      if (key !== void 0) return value.item(key) ?? absentFrom(value);
      return { kind: "choice", options: itemsOf2(value) ?? [], by: [], range: firstLine(value.range) };
    case "choice": {
      const options = value.merged && key !== void 0 ? providers(value.options, key) : value.options;
      return { ...value, options: options.map((option) => select(option, key)), merged: false };
    }
    case "derived":
      if (value.absent) return value;
      if (value.elements && value.range) return { kind: "choice", options: value.elements, by: [], range: value.range };
      return { kind: "derived", inputs: [value], loose: true };
  }
}
var absentFrom = (collection) => ({
  kind: "derived",
  inputs: [outline2(collection)],
  absent: true,
  range: firstLine(collection.range)
});
function providers(maps2, key) {
  const last = maps2.findLastIndex((map) => has(map, key) === true);
  return maps2.slice(Math.max(last, 0)).filter((map) => has(map, key) !== false);
}
var outlines2 = /* @__PURE__ */ new WeakMap();
function outline2(value) {
  const found3 = outlines2.get(value) ?? makeOutline(value);
  outlines2.set(value, found3);
  return found3;
}
function makeOutline(value) {
  if (value.kind === "named") return { ...value, inner: outline2(value.inner) };
  if (value.kind === "choice") return { ...value, options: value.options.map(outline2) };
  if (value.kind !== "collection") return value;
  if (value.from.length) return { kind: "derived", inputs: value.from.map(outline2), range: firstLine(value.range) };
  return { kind: "literal", data: void 0, shape: true, range: value.range };
}
function rangeOfValue(value) {
  if (value.kind === "named") return rangeOfValue(value.inner);
  return "range" in value ? value.range : void 0;
}

// src/explain/trace/wording.ts
var isRemoved = ({ after, unknown: unknown3 }) => after === void 0 && !unknown3;
var labelOf = ({ module, name, printedKey }) => within(module, name + printedKey);
var blockRange = ({ module, block: block3 }) => rangeOf(module, block3);
var ownStep = (instance2, predicate) => stepAt(instance2.resource.address, `${labelOf(instance2)} ${predicate}`, blockRange(instance2));
function sentence2(role, label, leaf, source, next) {
  const { path, unknown: unknown3 } = leaf;
  const attribute4 = code(printPath(path));
  const known2 = isRemoved(leaf) && leaf.before !== void 0 ? `loses its ${attribute4}` : `has a new ${attribute4}`;
  const state = unknown3 ? `its ${attribute4} is unknown until apply` : `it ${known2}`;
  const takes = source && `takes its ${attribute4} from ${code(source)}`;
  const reason2 = takes ? `it ${takes}, which ${unknown3 ? "is unknown until apply" : "has a new value"}` : state;
  if (role === "read") return `${label} is not read until apply: ${takes ? `it ${takes}, which is unknown` : state}.`;
  if (role === "update") return `${label} is updated: ${reason2}.`;
  if (role === "pass") return `${label} ${takes ?? (unknown3 ? `has an unknown ${attribute4}` : known2)}.`;
  const anyway = unknown3 && next?.root.avoidable ? " An unknown value forces replacement even if it turns out the same." : "";
  return `${label} is replaced: ${reason2}.${anyway}`;
}
function attributeWriter(instance2, role, leaf, range = blockRange(instance2)) {
  const { path, unknown: unknown3, sensitive: sensitive2 } = leaf;
  const { resource, name } = instance2;
  const title = `${code(printPath(path))} of ${code(name)}`;
  return {
    // The keys of a map are data, which a subject does not hold.
    subject: `${resource.address}.${printPath(path.slice(0, 1))}`,
    range,
    secret: sensitive2,
    tell: (source, next) => sentence2(role, labelOf(instance2), leaf, source, next),
    end: (end) => end.file ? valueRoot(title, unknown3, end) : forcedRoot(resource.type, String(path[0]), unknown3)
  };
}

// src/explain/trace/deletes.ts
var [COUNT2, FOR_EACH, MOVED] = [code("count"), code("for_each"), code("moved")];
var MOVE_KEYS = `If it only has a new key, add a ${MOVED} block from the old address to the new one.`;
var REASONS2 = new Map(
  Object.entries({
    no_resource_config: {
      why: "its block, or the module that held it, is no longer in the code",
      root: REMOVED_BLOCKS
    },
    no_module: {
      why: "the module instance that held it is gone",
      root: sharedRoot(`a module loses an instance of its ${COUNT2} or ${FOR_EACH}`)
    },
    count_index: { why: `its index is now beyond ${COUNT2}`, root: sharedRoot(`${COUNT2} is lower`) },
    each_key: {
      why: `its key is no longer in ${FOR_EACH}`,
      root: sharedRoot(`keys leave ${FOR_EACH}`, { remedy: MOVE_KEYS })
    },
    wrong_repetition: {
      why: `its block gains or loses ${COUNT2} or ${FOR_EACH}`,
      root: sharedRoot(`a block gains or loses ${COUNT2} or ${FOR_EACH}`, { remedy: MOVE_KEYS })
    },
    no_move_target: {
      why: `a ${MOVED} block moves it to an address that has no block in the code`,
      root: sharedRoot(`a ${MOVED} block leads to an address that is not in the code`, {
        remedy: `Correct the ${code("to")} of that block.`
      })
    },
    enabled_false: {
      why: `its block sets ${code("enabled")} to false`,
      root: sharedRoot(`${code("enabled")} is false`)
    }
  }).map(([reason2, told]) => [`delete_because_${reason2}`, told])
);
function statedReason({ reason: reason2, deposed }) {
  if (deposed !== void 0)
    return { why: "it is the old object of an earlier replacement that did not finish", root: DEPOSED };
  return REASONS2.get(reason2) ?? { why: "the plan does not say why", root: UNEXPLAINED_DELETE };
}
function deleteLink(tracer, instance2) {
  const { resource } = instance2;
  const told = statedReason(resource);
  const isTold = resource.deposed !== void 0 || resource.reason === "delete_because_no_move_target";
  const link3 = (isTold ? void 0 : fromCode(tracer, instance2)) ?? destroyed(instance2, told.why, told.root);
  const rename = resource.deposed === void 0 ? tracer.renames.get(resource.address) : void 0;
  return rename ? renamed(tracer, link3, rename) : link3;
}
var destroyed = (instance2, why, root) => lastLink(stepAt(instance2.resource.address, `${labelOf(instance2)} is destroyed: ${why}.`, root.range), root);
function renamed(tracer, { step: step3, root: reason2 }, { from, to, block: block3, proved }) {
  const created = tracer.instanceAt(to);
  const [old, now] = [withoutKeys(block3.from), withoutKeys(block3.to)];
  const title = old === now ? `the instances of ${code(old)} look renamed` : `${code(old)} looks renamed to ${code(now)}`;
  const remedy = proved ? `Add the suggested ${MOVED} blocks. A trial plan with them keeps these objects.` : `If these are the same objects, add the suggested ${MOVED} blocks. No trial plan has proved them.`;
  const call3 = created && lineage(created.module).find(({ address }) => withoutKeys(address) === now);
  const range = reason2.range ?? (call3?.parent ? rangeOf(call3.parent, call3.call) : created && blockRange(created));
  const message = `${step3.message} ${code(to)} is created with the same values, so this looks like a rename.`;
  const traits = { remedy, avoidable: true, byOmission: true };
  const root = range?.file ? rootAt(title, range, title, traits) : sharedRoot(title, traits);
  return lastLink({ ...stepAt(from, message, range), ...step3, message }, root);
}
function fromCode(tracer, instance2) {
  for (const module2 of lineage(instance2.module).reverse()) {
    const { parent, call: call3, name: name2, key: key2 } = module2;
    if (!parent) continue;
    if (!parent.definition) return void 0;
    const whole2 = code(`module.${name2}`);
    if (!call3) {
      const root2 = removalIn(parent, `module.${name2}`) ?? removedModuleRoot(`module.${name2}`);
      return destroyed(instance2, `the ${code("module")} block of ${whole2} is no longer in the code`, root2);
    }
    const isLost = instance2.resource.reason === "delete_because_no_module" || !module2.remains && !!instance2.block;
    const lost = isLost && !module2.remains && isLast(module2, instance2);
    const link3 = lost ? repetition(tracer, instance2, { module: parent, block: call3, name: `module.${name2}`, key: key2 }) : void 0;
    if (link3) return link3;
  }
  const { module, block: block3, name, key } = instance2;
  if (block3) return repetition(tracer, instance2, { module, block: block3, name, key });
  if (!module.definition) return void 0;
  const root = removalIn(module, name) ?? removedFrom(module);
  return destroyed(instance2, `its ${code("resource")} block is no longer in the code`, root);
}
function isLast(module, { resource }) {
  if (resource.reason === "delete_because_no_module") return true;
  const siblings = module.parent?.children.get(module.name)?.values() ?? [];
  if (resource.reason === void 0) {
    for (const sibling of siblings) if (sibling.remains) return true;
  }
  return false;
}
function removedFrom(module) {
  if (module.definition?.inRepository || !module.definition?.files.length || !module.parent) return REMOVED_BLOCKS;
  const range = rangeOf(module, void 0);
  return rootAt("dropped", range, `${code(shortName(module))} no longer has some of its resources`, {
    byOmission: true
  });
}
function removalIn(module, name) {
  const names = (block4) => block4.type === "removed" && block4.attributes.get("from")?.value.text === name;
  const block3 = module.definition?.blocks.find(names);
  const remedy = `To keep the object, add ${code("lifecycle { destroy = false }")} to that block.`;
  return block3 && rootAt("removed", rangeOf(module, block3), `a ${code("removed")} block destroys ${code(name)}`, { remedy });
}
function switchText(had, has2) {
  if (had && has2) return `switches from ${code(had)} to ${code(has2)}`;
  return has2 ? `gains ${code(has2)}` : `loses ${code(had ?? "")}`;
}
var FEWER = {
  count: (name, whose) => ({
    why: `${whose} index is now beyond the ${COUNT2} of ${name}`,
    title: `the ${COUNT2} of ${name} is lower`,
    effect: `lowers a ${COUNT2}`
  }),
  for_each: (name, whose) => ({
    why: `${whose} key is no longer in the ${FOR_EACH} of ${name}`,
    title: `keys leave the ${FOR_EACH} of ${name}`,
    effect: `takes keys out of a ${FOR_EACH}`
  }),
  enabled: (name) => ({
    why: `${code("enabled")} of ${name} is false`,
    title: `${name} is no longer enabled`,
    effect: `turns ${code("enabled")} off`
  })
};
function repetition(tracer, instance2, repeated) {
  const { module, block: block3, name, key } = repeated;
  const setting2 = block3.attributes.get("for_each") ?? block3.attributes.get("count");
  if (!setting2 && !block3.file) return void 0;
  const had = key === void 0 ? void 0 : typeof key === "number" ? "count" : "for_each";
  if (setting2?.name !== had) {
    const change = switchText(had, setting2?.name);
    const range = rangeOf(module, setting2 ?? block3);
    const root = rootAt("repetition", range, `${code(name)} ${change}`, { remedy: MOVE_KEYS, byOmission: true });
    return destroyed(instance2, `${within(module, name)} ${change}, so its instances have other addresses`, root);
  }
  const mayBeAll = block3 === instance2.block && instance2.resource.reason === void 0 && !module.resources.has(name);
  if (setting2 && had) return mayBeAll ? void 0 : shrunk(tracer, instance2, repeated, setting2, had);
  const enabled = blocksOf(block3, "lifecycle")[0]?.attributes.get("enabled");
  return enabled && shrunk(tracer, instance2, repeated, enabled, "enabled");
}
function shrunk(tracer, instance2, repeated, setting2, kind) {
  const { module, block: block3, name } = repeated;
  const { why } = FEWER[kind](within(module, name), block3 === instance2.block ? "its" : "its module's");
  const { title, effect } = FEWER[kind](code(name), "");
  const remedy = kind === "for_each" ? MOVE_KEYS : void 0;
  const own2 = destroyed(instance2, why, rootAt("fewer", rangeOf(module, setting2), title, { remedy, byOmission: true }));
  const [candidate2, other] = changedParts(tracer.candidates.of(outline2(tracer.names.argument(module, setting2)), "new"));
  const links = linksOf(candidate2?.link, Infinity);
  const origin = links.pop()?.origin;
  if (!candidate2 || other || !origin || origin.candidate.link || candidate2.rank > LIKELY && !origin.candidate.note)
    return own2;
  const { writer } = origin;
  const tell2 = () => `${writer.tell()} That ${effect}.`;
  const end = (range) => rootAt("fewer", range, `${writer.end(range).title}, which ${effect}`, { remedy });
  const last = follow3({ ...writer, tell: tell2, end }, origin.candidate);
  return [own2, ...links].reduceRight((next, { step: step3 }) => linkTo(step3, next, candidate2.link?.secret), last);
}

// src/explain/trace/plain.ts
function stated(resource, attribute4, unknown3) {
  const { action, reason: reason2, type } = resource;
  if (action === "delete") {
    const { why, root } = statedReason(resource);
    return lastLink(stepAt(type, `It is destroyed: ${why}.`), root);
  }
  const own2 = STATED.get(reason2);
  if (own2) return lastLink(stepAt(type, `It ${own2.message}`), own2.root);
  if (attribute4 !== void 0) {
    const message = `${unknown3 ? "An unknown" : "A new"} ${code(attribute4)} forces replacement.`;
    return lastLink(stepAt(attribute4, message), forcedRoot(type, attribute4, unknown3));
  }
  if (reason2 === "replace_by_triggers")
    return lastLink(stepAt(type, `Its ${code("replace_triggered_by")} applies.`), TRIGGERED);
  return lastLink(
    stepAt(type, "The plan does not say what forces the replacement."),
    forcedRoot(type, void 0, false)
  );
}
var isForcedByUnknown = ({ replacePaths, afterUnknown }) => replacePaths.some((path) => isMarked(afterUnknown, path));
var newTable = () => ({ parts: /* @__PURE__ */ new Map() });
function plainLinks() {
  const links = newTable();
  return (resource) => {
    const { action, reason: reason2, type, deposed, replacePaths } = resource;
    const attribute4 = replacePaths[0]?.[0]?.toString();
    const unknown3 = attribute4 !== void 0 && isMarked(resource.afterUnknown, replacePaths[0] ?? []);
    let table2 = links;
    for (const part2 of [action, reason2, type, attribute4, unknown3, deposed === void 0]) {
      table2 = table2.parts.get(part2) ?? cached(table2.parts, part2, newTable);
    }
    return table2.link ??= stated(resource, attribute4, unknown3);
  };
}

// src/explain/trace/attributes.ts
function leavesAt(values, path) {
  const leaves = changedLeaves({
    before: at(values.before, path),
    after: at(values.after, path),
    afterUnknown: marksAt(values.afterUnknown, path),
    beforeSensitive: marksAt(values.beforeSensitive, path),
    afterSensitive: marksAt(values.afterSensitive, path)
  });
  return leaves.map((leaf) => ({ ...leaf, path: [...path, ...leaf.path] }));
}
var nameOf = ({ name, printedKey }, path = []) => path.length ? `${name}${printedKey}.${printPath(path)}` : name + printedKey;
function attributeCandidates(tracer, instance2, path, question) {
  const { resource } = instance2;
  const candidate2 = (link3, rank2 = PROVEN) => [
    { rank: rank2, link: link3, name: nameOf(instance2, path), resource: resource.address }
  ];
  if (question === "pending") {
    return isPending(resource) ? candidate2(tracer.why(instance2)) : tracer.candidates.of(tracer.names.body(instance2), question);
  }
  const unknown3 = question === "unknown";
  if (unknown3 && !isMarked(resource.afterUnknown, path)) return [];
  if (resource.action === "read") return unknown3 ? candidate2(tracer.why(instance2)) : [];
  if (resource.mode === "data") return [lookupCandidate(tracer, instance2, path)];
  if (resource.action === "create" && !unknown3) return candidate2(tracer.why(instance2), POSSIBLE);
  const leaf = leavesAt(resource, path).find((leaf2) => leaf2.unknown === unknown3);
  if (!leaf) return hasDrifted2(tracer, instance2, path) ? candidate2(outsideLink(instance2, path)) : [];
  const passed = path.length > 0 ? tracer.attempt(instance2, "pass", leaf) : void 0;
  const isSet = passed?.candidates.some(({ unset }) => !unset);
  if (!passed || !isSet) return candidate2(tracer.why(instance2));
  const role = resource.action === "update" ? "update" : "pass";
  return candidate2(tracer.attempt(instance2, role, leaf).link);
}
function lookupCandidate(tracer, instance2, path) {
  const { resource, name } = instance2;
  const range = blockRange(instance2);
  const root = rootAt("lookup", range, `${code(name)} gives a new result`, { byOmission: true });
  const found3 = { name: nameOf(instance2, path) };
  const edited = changedParts(tracer.candidates.of(tracer.names.body(instance2), "new")).filter(
    ({ rank: rank2 }) => rank2 <= LIKELY
  );
  if (edited.length) {
    const tell2 = (source) => `${labelOf(instance2)} has a new argument${source ? `, from ${code(source)}` : ""}.`;
    const writer = {
      subject: resource.address,
      range,
      secret: false,
      tell: tell2,
      end: (end = range) => rootAt("value", end, root.title)
    };
    return { ...found3, rank: LIKELY, link: conclude(writer, edited) };
  }
  const step3 = ownStep(
    instance2,
    "is read anew for each plan. The plan does not hold its earlier result, so the trace stops here."
  );
  const data = primitiveOf({ kind: "attribute", instance: instance2, path });
  return { ...found3, rank: POSSIBLE, link: lastLink(step3, root), text: typeof data === "string" ? data : void 0 };
}
function hasDrifted2(tracer, { resource }, path) {
  const drift = tracer.drift.get(resource.address);
  if (drift?.action !== "update" || isSame2(at(drift.before, path), at(resource.after, path))) return false;
  return path.length > 0 && leavesAt(drift, path).length > 0;
}
function outsideLink(instance2, path) {
  const root = driftRoot(`${code(printPath(path))} of ${code(instance2.name)}`, blockRange(instance2));
  return lastLink(ownStep(instance2, `has a ${code(printPath(path))} that was changed outside this code.`), {
    ...root,
    remedy: void 0
  });
}
function driftLink(tracer, instance2, path, writer) {
  const { resource, name } = instance2;
  const drift = tracer.drift.get(resource.address);
  if (drift?.action !== "update" || leavesAt(drift, path).length === 0) return void 0;
  if (!isSame2(at(drift.before, path) ?? null, at(resource.after, path) ?? null)) return void 0;
  const message = `${writer.tell()} The code asks for the same as before: the real object was changed outside it.`;
  const root = driftRoot(`${code(printPath(path))} of ${code(name)}`, writer.range);
  return lastLink(stepAt(writer.subject, message, writer.range), root, writer.secret);
}

// src/explain/trace/deferred.ts
var DEPENDS_ON = "depends_on";
function firmest(items) {
  const present = items.filter((item2) => item2 !== void 0);
  return present.reduce(
    (best2, item2) => best2 && byWeight(best2.link, item2.link) <= 0 ? best2 : item2,
    void 0
  );
}
function entriesOf4(block3) {
  const value = block3?.attributes.get(DEPENDS_ON)?.value;
  return value?.kind === "tuple" ? value.items : [];
}
var targetOf = (entry) => entry.kind === "reference" ? namesOf(entry).slice(0, 2) : [];
var Deferrals = class {
  constructor(tracer) {
    this.tracer = tracer;
  }
  tracer;
  #targets = /* @__PURE__ */ new Map();
  #modules = /* @__PURE__ */ new Map();
  why(instance2) {
    const { reason: reason2 } = instance2.resource;
    if (reason2 === "read_because_check_nested")
      return this.#stop(instance2, `is in a ${code("check")} block, which is read during apply.`);
    const argument = reason2 === "read_because_dependency_pending" ? void 0 : this.#unknownArgument(instance2);
    if (argument) return argument;
    const next = this.#referenced(instance2) ?? this.#ordered(instance2) ?? this.#checked(instance2);
    return next ?? this.#stop(instance2, "is not read until apply. The trace stops here: nothing that it waits for was found.");
  }
  #stop(instance2, predicate) {
    const root = rootAt("read", blockRange(instance2), `${code(instance2.name)} is not read until apply`, {
      byOmission: true
    });
    return lastLink(ownStep(instance2, predicate), root);
  }
  #unknownArgument(instance2) {
    const attempts = this.tracer.attempts(instance2, "read");
    return firmest(attempts.filter(({ leaf, candidates }) => leaf.unknown && candidates.length > 0))?.link;
  }
  /** A direct reference to a changing resource delays the read even when the value is known. */
  #referenced(instance2) {
    const { block: block3, module, resource } = instance2;
    if (!block3) return void 0;
    const ordering = block3.attributes.get(DEPENDS_ON)?.value;
    const used = expressionsIn(block3).flatMap((expression2) => expression2 === ordering ? [] : references(expression2));
    const found3 = firmest(
      used.map((reference2) => {
        const awaited = reference2.root === "module" ? void 0 : this.#target(module, targetOf(reference2));
        return awaited && { ...awaited, line: reference2.line };
      })
    );
    if (!found3) return void 0;
    const message = `${labelOf(instance2)} is not read until apply: it refers to ${found3.name}, which changes. A reference through a local would not delay it.`;
    return linkTo(stepAt(resource.address, message, { ...blockRange(instance2), line: found3.line }), found3.link);
  }
  #ordered(instance2) {
    const { block: block3, module, resource } = instance2;
    const own2 = this.#waiting(module, block3);
    if (own2) {
      const message = `${labelOf(instance2)} is not read until apply: it has a ${code(DEPENDS_ON)} on ${own2.target}, and waits for ${own2.change}.`;
      return orderingLink(stepAt(resource.address, message, own2.range), own2, "lookup");
    }
    const around = lineage(module).reduce((found3, module2) => found3 ?? this.#module(module2), void 0);
    return around && linkTo(ownStep(instance2, "is not read until apply, since its module waits."), around);
  }
  /** With a condition of its own, a data source waits for all that it depends on, however indirectly. */
  #checked(instance2) {
    const hasConditions = instance2.block && blocksOf(instance2.block, "lifecycle").some(({ blocks }) => blocks.length > 0);
    const found3 = hasConditions ? this.#upstream(this.tracer.names.body(instance2)) : void 0;
    return found3 && linkTo(ownStep(instance2, `has a condition, so it is not read until ${found3.name} has changed.`), found3.link);
  }
  #module(module) {
    return cached(this.#modules, module, () => {
      const waiting2 = module.parent && this.#waiting(module.parent, module.call);
      if (!waiting2) return void 0;
      const message = `${code(shortName(module))} has a ${code(DEPENDS_ON)} on ${waiting2.target}, so every lookup in it waits for ${waiting2.change}.`;
      return orderingLink(stepAt(`${module.address}.${DEPENDS_ON}`, message, waiting2.range), waiting2, "module");
    });
  }
  /** The entry of a block's `depends_on` that has a change ahead of it. */
  #waiting(module, block3) {
    const found3 = firmest(
      entriesOf4(block3).map((entry) => {
        const target = targetOf(entry);
        const awaited = this.#target(module, target);
        return awaited && { ...awaited, target };
      })
    );
    if (!found3) return void 0;
    const isModule = found3.target[0] === "module";
    return {
      link: found3.link,
      target: `${isModule ? "the whole of " : ""}${code(found3.target.join("."))}`,
      change: isModule ? `the change to ${found3.name}` : "that resource's change",
      range: rangeOf(module, block3?.attributes.get(DEPENDS_ON))
    };
  }
  /** The engine waits for every instance of the block or the call, whichever one is named. */
  #target(module, [kind = "", name = ""]) {
    const targets = cached(this.#targets, module, () => /* @__PURE__ */ new Map());
    const key = `${kind}.${name}`;
    if (targets.has(key)) return targets.get(key);
    targets.set(key, void 0);
    const calls = kind === "module" ? this.#calls(module, name) : [];
    const instances = kind === "module" ? calls.flatMap(({ pending }) => pending) : [...module.resources.get(key)?.values() ?? []];
    const changes = instances.filter(({ resource }) => isPending(resource));
    const own2 = firmest(changes.map((instance2) => ({ link: this.tracer.why(instance2), name: code(nameOf(instance2)) })));
    const awaited = own2 ?? firmest(calls.map((call3) => this.#before(call3)));
    targets.set(key, awaited);
    return awaited;
  }
  #calls(module, name) {
    const planned = [...module.children.get(name)?.values() ?? []];
    return planned.length ? planned : [this.tracer.tree.child(module, name, void 0)];
  }
  /** To depend on a module is to depend on all that it depends on. */
  #before(call3) {
    const ordered = this.#module(call3);
    if (ordered) return { link: ordered, name: "what that module itself depends on" };
    return this.#upstream(this.tracer.names.callArguments(call3));
  }
  #upstream(value) {
    const awaited = this.tracer.candidates.of(value, "pending").map(({ link: link3, resource }) => link3 && { link: link3, name: code(resource ?? "") });
    return firmest(awaited);
  }
};
function orderingLink(step3, { link: link3, range }, kind) {
  const root = link3.root.ordering ? link3.root : orderingRoot(kind, range);
  return { ...linkTo(step3, link3), root, ordering: range, secret: false };
}

// src/explain/trace/candidates.ts
var MAX_DEPTH2 = 400;
var FROM_OUTSIDE = "It is given from outside the code, so the trace stops here.";
var atMost = (rank2) => (candidate2) => ({ ...candidate2, rank: Math.max(candidate2.rank, rank2) });
var withoutText = (candidate2) => ({ ...candidate2, text: void 0 });
function textOf3(value) {
  const data = primitiveOf(value);
  return data === void 0 || data === null || data === "" ? void 0 : String(data);
}
var Candidates = class {
  constructor(edits, ofAttribute) {
    this.edits = edits;
    this.ofAttribute = ofAttribute;
  }
  edits;
  ofAttribute;
  #found = /* @__PURE__ */ new Map();
  #depth = 0;
  of(value, question) {
    const found3 = cached(this.#found, question, () => /* @__PURE__ */ new Map());
    return cached(found3, value, () => {
      if (this.#depth >= MAX_DEPTH2) return [{ rank: LIKELY, link: cutLink("\u2026") }];
      if (question === "unknown" && primitiveOf(value) !== void 0) return [];
      this.#depth++;
      const candidates = this.#find(value, question);
      this.#depth--;
      return surest(candidates);
    });
  }
  #all = (values, question) => values.flatMap((value) => this.of(value, question));
  #find(value, question) {
    switch (value.kind) {
      case "fixed":
        return [];
      case "literal":
        return question === "new" ? [value.shape ? this.#shape(value.range) : this.#literal(value)] : [];
      case "variable":
        return question === "new" ? [{ rank: POSSIBLE, range: value.range, note: FROM_OUTSIDE, text: textOf3(value) }] : [];
      case "surroundings":
        return question === "new" ? [surroundings(value)] : [];
      case "volatile":
        return question === (value.unknown ? "unknown" : "new") ? [volatile(value)] : [];
      case "gap":
        return question === "pending" ? [] : [gap(value, question)];
      case "attribute":
        return this.ofAttribute(value, question);
      case "named":
        return this.#named(value, question);
      case "collection":
        return this.#all([...itemsOf2(value) ?? [], outline2(value)], question);
      case "choice":
        return this.#choice(value, question);
      case "derived":
        return this.#derived(value, question);
    }
  }
  #literal(value) {
    const line2 = editedLine(value.range, this.edits);
    const text5 = textOf3(value);
    if (line2) return { text: text5, rank: LIKELY, range: { ...value.range, line: line2 } };
    const isUnchanged = line2 === false || this.#isPinned(value.range);
    return { text: text5, rank: isUnchanged ? UNEDITED : POSSIBLE, range: value.range };
  }
  /** The keys of a collection or a block that is written out. */
  #shape(whole2) {
    if (losesLines(whole2, this.edits))
      return { unset: true, rank: LIKELY, range: whole2, note: "A line is removed here." };
    const range = firstLine(whole2);
    if (editedLine(range, this.edits)) return { unset: true, rank: LIKELY, range };
    const note = "The code here sets no value for that part, so a line may have been removed.";
    return { unset: true, rank: editedLine(whole2, this.edits) ? POSSIBLE : UNEDITED, range, note };
  }
  /** Whether the call that fetches this module is known to name the same source and version as before. */
  #isPinned({ module }) {
    const { parent, call: call3, definition: definition2 } = module;
    if (!parent || !call3 || definition2?.inRepository) return false;
    if (!parent.definition?.inRepository) return this.#isPinned({ ...call3, module: parent });
    const pins = ["source", "version"].flatMap((name) => call3.attributes.get(name) ?? []);
    return pins.every((pin2) => editedLine(rangeOf(parent, pin2), this.edits) === false);
  }
  #named({ holder: holder2, inner }, question) {
    const range = rangeOfValue(inner);
    const candidates = this.of(inner, question);
    if (!range || question === "pending") return [...candidates];
    const { subject, name, label, title, secret } = holder2;
    const unknown3 = question === "unknown";
    const state = unknown3 ? "is unknown until apply" : "has a new value";
    const writer = {
      subject,
      range,
      secret,
      tell: (source) => `${label} ${source ? `comes from ${code(source)}` : state}.`,
      end: (end) => valueRoot(title, unknown3, end)
    };
    return candidates.map((candidate2) => ({
      rank: candidate2.rank,
      text: candidate2.text,
      resource: candidate2.resource,
      name,
      link: follow3(writer, candidate2)
    }));
  }
  #choice({ options, by, range, reference: reference2 }, question) {
    const picking = this.#all(by, question).filter(({ unset, rank: rank2 }) => !unset || rank2 < UNEDITED).map(atMost(question === "new" ? LIKELY : PROVEN));
    const picked = this.#all(options, question).map(atMost(options.length > 1 ? LIKELY : PROVEN));
    const candidates = picking.length ? [...picking, ...picked].map(withoutText) : picked;
    const placed2 = reference2 ? candidates.map((candidate2) => candidate2.link ? { ...candidate2, range } : candidate2) : candidates;
    return this.#at(range, placed2, question);
  }
  #derived({ inputs, verbatim: verbatim2, loose, partial: partial2, secret, absent, range }, question) {
    let candidates = this.#all(inputs, question);
    if (absent && question === "unknown") return [];
    if (partial2 && question === "new") candidates = candidates.filter(({ rank: rank2 }) => rank2 <= LIKELY);
    if (loose) candidates = candidates.map(atMost(LIKELY));
    if (!verbatim2) candidates = candidates.map(withoutText);
    const placed2 = range ? this.#at(range, candidates, question) : candidates;
    return secret ? placed2.map((candidate2) => ({ ...candidate2, secret })) : placed2;
  }
  /** An edited expression is itself the cause where nothing that goes into it is known to change. */
  #at(range, candidates, question) {
    const line2 = question === "new" && candidates.every(({ rank: rank2 }) => rank2 > LIKELY) && editedLine(range, this.edits);
    if (line2)
      return [{ rank: LIKELY, range: { ...range, line: line2 }, secret: candidates.some((candidate2) => candidate2.secret) }];
    return candidates.map((candidate2) => candidate2.range ? candidate2 : { ...candidate2, range });
  }
};
function volatile({ name, range }) {
  const step3 = stepAt(name, `${code(name)} gives a new value on every run.`, range);
  return { rank: PROVEN, name, range, link: lastLink(step3, volatileRoot(name, range)) };
}
function surroundings({ name, range }) {
  const isPath = name.startsWith("path.");
  const reads = isPath ? "depends on where the plan is made" : "reads from outside the code";
  const step3 = stepAt(name, `${code(name)} ${reads}, so the trace stops here.`, range);
  const root = rootAt("surroundings", range, `${code(name)} gives a new result`, { byOmission: true });
  return { rank: isPath ? UNEDITED : POSSIBLE, name, range, link: lastLink(step3, root) };
}
function gap({ name, deep, range }, question) {
  const subject = addressIn(range.module, name);
  const unknown3 = question === "unknown";
  const candidate2 = { rank: unknown3 ? LIKELY : POSSIBLE, name };
  if (deep) return { ...candidate2, link: cutLink(subject) };
  const why = range.module.definition?.files.length ? "could not be read" : "is not in the plan file";
  const step3 = stepAt(subject, `The code of ${within(range.module, name)} ${why}, so the trace stops here.`);
  return { ...candidate2, link: lastLink(step3, { ...valueRoot(code(name), unknown3, range), byOmission: true }) };
}

// src/explain/plan-definitions.ts
var SOME_EXPRESSION = "";
var NOWHERE = { file: "", line: 0, endLine: 0 };
var expressionOf = (shape) => ({ ...shape, text: "", line: 0, endLine: 0 });
var attribute = (name, value) => [name, { name, value, ...NOWHERE }];
function reference(text5) {
  const steps = (parseSteps(text5) ?? []).flatMap(({ name, key }) => {
    const value = readKey(key);
    const index = value === void 0 ? [] : [expressionOf({ kind: "literal", value })];
    return [{ kind: "attribute", name }, ...index.map((index2) => ({ kind: "index", index: index2 }))];
  });
  const [first2, ...rest] = steps;
  return expressionOf({ kind: "reference", root: first2?.kind === "attribute" ? first2.name : "", steps: rest });
}
function expression(json3) {
  const texts = listAt(json3, "references").map(String);
  const isPrefix = (text5, of = "") => of.startsWith(`${text5}.`) || of.startsWith(`${text5}[`);
  const args = texts.filter((text5, i) => !isPrefix(text5, texts[i - 1])).map(reference);
  return expressionOf({ kind: "call", name: SOME_EXPRESSION, args });
}
var isExpression = (json3) => isObject(json3) && Object.keys(json3).every((key) => key === "references" || key === "constant_value");
function nested(type, json3) {
  const entries = Object.entries(isObject(json3) ? json3 : {});
  const attributes = entries.flatMap(([name, item2]) => isExpression(item2) ? [attribute(name, expression(item2))] : []);
  const blocks = entries.flatMap(
    ([name, item2]) => isExpression(item2) ? [] : [item2].flat().map((body) => nested(name, body))
  );
  return { type, labels: [], attributes: new Map(attributes), blocks, ...NOWHERE };
}
function block(json3) {
  const body = nested("", objectAt(json3, "expressions"));
  const attributes = new Map(body.attributes);
  for (const name of ["count", "for_each"]) {
    const repetition3 = isObject(json3) && json3[`${name}_expression`];
    if (repetition3) attributes.set(...attribute(name, expression(repetition3)));
  }
  const items = listAt(json3, "depends_on").map(String).map(reference);
  if (items.length) attributes.set(...attribute("depends_on", expressionOf({ kind: "tuple", items })));
  return { ...body, attributes };
}
function definition(json3) {
  const blocks = (key, make) => new Map(Object.entries(objectAt(json3, key)).map(([name, item2]) => [name, make(item2)]));
  const resources = listAt(json3, "resources").filter(isObject);
  return {
    resources: new Map(resources.map((resource) => [String(resource.address), block(resource)])),
    calls: blocks("module_calls", block),
    variables: blocks("variables", () => nested("variable", {})),
    outputs: blocks("outputs", (output) => nested("output", { value: objectAt(output, "expression") })),
    locals: /* @__PURE__ */ new Map(),
    blocks: [],
    files: [],
    unreadable: [],
    inRepository: false
  };
}
function definitionsInPlan(configuration) {
  const definitions = /* @__PURE__ */ new Map();
  function add(key, json3) {
    if (!isObject(json3)) return;
    definitions.set(key, definition(json3));
    for (const [name, call3] of Object.entries(objectAt(json3, "module_calls"))) {
      add(key ? `${key}.${name}` : name, isObject(call3) && call3.module);
    }
  }
  add("", isObject(configuration) && configuration.root_module);
  return definitions;
}
function completed(parsed, configuration) {
  const definitions = new Map(definitionsInPlan(configuration));
  for (const [key, own2] of parsed) {
    const told = definitions.get(key);
    const both2 = (kind) => [kind, new Map([...told?.[kind] ?? [], ...own2[kind]])];
    const kinds = [both2("resources"), both2("calls"), both2("variables"), both2("outputs")];
    definitions.set(key, { ...own2, ...Object.fromEntries(kinds) });
  }
  return definitions;
}

// src/explain/values/functions.ts
var VOLATILE = new Map(Object.entries({ timestamp: true, uuid: true, bcrypt: true, plantimestamp: false }));
var READS_FILES = /^(file(?!exists)\w*|fileexists|templatefile|abspath|pathexpand)$/;
var VERBATIM2 = /* @__PURE__ */ new Set(["format", "join", "jsonencode", "yamlencode", "trimspace", "chomp"]);
var allOf = (items) => items?.includes(void 0) ? void 0 : items;
var oneOf2 = (range, options) => ({ kind: "choice", options, by: [], range });
function sortedEntries(value) {
  const entries = entriesOf3(value);
  return isList(value) ? entries : entries?.sort(([a], [b]) => byText(a, b));
}
var sortedItems = (value) => sortedEntries(value)?.map(([, item2]) => item2);
function toSet(range, list3) {
  const items = itemsOf2(list3);
  const keys = allOf(items?.map((item2) => primitiveOf(item2)));
  if (!items || !keys) return bagOf(range, items ?? [select(list3, void 0)], [list3]);
  const entries = items.map((item2, i) => [String(keys[i]), item2]);
  return mapOf(range, entries, [list3]);
}
var merge4 = (range, first2, rest) => {
  const maps2 = [first2, ...rest].filter((map) => primitiveOf(map) !== null);
  const entries = allOf(maps2.map(entriesOf3));
  return entries ? mapOf(range, entries.flat(), maps2) : { kind: "choice", options: maps2, by: [], merged: true, range };
};
var concat = (range, first2, rest) => {
  const lists = [first2, ...rest];
  const items = allOf(lists.map(itemsOf2));
  if (items) return listOf2(range, items.flat(), lists);
  const elements2 = lists.map((list3) => select(list3, void 0));
  return bagOf(range, elements2, lists);
};
function flattened(value) {
  if (isList(value)) return allOf(itemsOf2(value)?.map(flattened))?.flat();
  const isKnown = primitiveOf(value) !== void 0 || keysOf3(value) !== void 0 || core(value).kind === "attribute";
  return isKnown ? [value] : void 0;
}
function indexed(range, collection, key) {
  const data = primitiveOf(key);
  return usedAt(range, select(collection, data === void 0 ? void 0 : String(data)), [key]);
}
var lookup2 = (range, map, [key, fallback]) => {
  if (!key) return void 0;
  const data = primitiveOf(key);
  const present = data === void 0 ? void 0 : has(map, String(data));
  if (present || !fallback) return indexed(range, map, key);
  if (present === false) return usedAt(range, fallback, [key, outline2(map)]);
  return oneOf2(range, [indexed(range, map, key), fallback]);
};
var element = (range, list3, [index]) => {
  const [position, length] = [primitiveOf(index), keysOf3(list3)?.length];
  const key = typeof position === "number" && length ? String(position % length) : void 0;
  return index && usedAt(range, select(list3, key), [index]);
};
var firstThat = (holds) => (range, first2, rest) => {
  const args = [first2, ...rest];
  const end = args.findIndex((arg) => holds(arg) === true);
  const tried = end < 0 ? args : args.slice(0, end + 1);
  const skipped = tried.filter((arg) => holds(arg) === false);
  return { kind: "choice", options: tried.filter((arg) => holds(arg) !== false), by: skipped, range };
};
function exists(value) {
  const found3 = core(value);
  if (found3.kind === "derived" && found3.absent) return false;
  return primitiveOf(value) !== void 0 || found3.kind === "collection" || found3.kind === "attribute" || void 0;
}
function isFilled(value) {
  const [data, keys] = [primitiveOf(value), keysOf3(value)];
  if (keys) return keys.length > 0 || !isList(value);
  return data === void 0 ? void 0 : data !== null && data !== "";
}
var same2 = (range, value) => usedAt(range, value);
var text2 = (change) => (range, value) => {
  const data = primitiveOf(value);
  return typeof data === "string" ? { kind: "derived", inputs: [value], data: change(data), range } : void 0;
};
var test = (holds) => (range, value, rest) => {
  const [whole2, part2] = [primitiveOf(value), primitiveOf(rest[0])];
  if (typeof whole2 !== "string" || typeof part2 !== "string") return void 0;
  return { kind: "derived", inputs: [value, ...rest], data: holds(whole2, part2), range };
};
var members = /* @__PURE__ */ new WeakMap();
var contains = (range, list3, rest) => {
  const collection = core(list3);
  const items = members.get(collection) ?? new Set(itemsOf2(collection)?.map(primitiveOf) ?? [void 0]);
  members.set(collection, items);
  const wanted = primitiveOf(rest[0]);
  if (typeof wanted !== "string" || items.has(void 0)) return void 0;
  return { kind: "derived", inputs: [list3, ...rest], data: items.has(wanted), range };
};
var RULES = new Map(
  Object.entries({
    merge: merge4,
    concat,
    lookup: lookup2,
    element,
    contains,
    startswith: test((whole2, part2) => whole2.startsWith(part2)),
    endswith: test((whole2, part2) => whole2.endsWith(part2)),
    toset: toSet,
    tomap: same2,
    tostring: same2,
    tonumber: same2,
    tobool: same2,
    nonsensitive: same2,
    try: firstThat(exists),
    coalesce: firstThat(isFilled),
    coalescelist: firstThat(isFilled),
    lower: text2((data) => data.toLowerCase()),
    upper: text2((data) => data.toUpperCase()),
    sensitive: (range, value) => ({ kind: "derived", inputs: [value], secret: true, range }),
    one: (range, list3) => usedAt(range, select(list3, void 0)),
    length: (range, value) => {
      const data = keysOf3(value)?.length;
      return data === void 0 ? void 0 : { kind: "derived", inputs: [outline2(value)], data, range };
    },
    flatten: (range, list3) => {
      const items = flattened(list3);
      return items && listOf2(range, items, [list3]);
    },
    tolist: (range, value) => {
      const items = sortedItems(value);
      return items && listOf2(range, items, [value]);
    },
    values: (range, map) => {
      const items = sortedItems(map);
      return items && listOf2(range, items, [map]);
    },
    keys: (range, map) => {
      const keys = sortedEntries(map)?.map(([key]) => usedAt(range, fixed(key), [outline2(map)]));
      return keys && listOf2(range, keys, [map]);
    },
    zipmap: (range, keys, [values]) => {
      const names = allOf(itemsOf2(keys)?.map((key) => primitiveOf(key)));
      const entries = values && names?.map((name, i) => [String(name), select(values, String(i))]);
      return entries && mapOf(range, entries, [keys]);
    }
  })
);
function call2(name, given2, expands, range) {
  const unknown3 = VOLATILE.get(name);
  if (unknown3 !== void 0) return { kind: "volatile", name: `${name}()`, unknown: unknown3, range };
  if (READS_FILES.test(name)) {
    return { kind: "derived", inputs: [{ kind: "surroundings", name: `${name}()`, range }, ...given2], range };
  }
  const last = given2.at(-1);
  const args = expands && last ? allOf([...given2.slice(0, -1), ...itemsOf2(last) ?? [void 0]]) : given2;
  const [first2, ...rest] = args ?? [];
  const exact = first2 && RULES.get(name)?.(range, first2, rest);
  if (exact) return exact.kind === "collection" ? usedAt(range, exact) : exact;
  const partial2 = name === SOME_EXPRESSION;
  return { kind: "derived", inputs: given2, verbatim: VERBATIM2.has(name), loose: partial2, partial: partial2, range };
}
var LEVELS = [["||"], ["&&"], ["==", "!="], ["<", ">", "<=", ">="], ["+", "-"], ["*", "/", "%"], ["!"]];
var level = ({ operator }) => LEVELS.findIndex((operators) => operators.includes(operator));
function isOrdered(outer) {
  const isLogical = level(outer) < 2;
  const fits3 = (inner) => level(inner) > level(outer) || isLogical && inner.operator === outer.operator;
  return outer.operands.every((inner) => inner.kind !== "operation" || fits3(inner) && isOrdered(inner));
}
function compute(operator, [left, right]) {
  if (operator === "!") return typeof left === "boolean" ? !left : void 0;
  if (operator === "&&" || operator === "||") {
    const settles = operator === "||";
    if (left === settles || right === settles) return settles;
    return left === !settles && right === !settles ? !settles : void 0;
  }
  if (left === void 0 || right === void 0) return void 0;
  const comparable2 = typeof left === typeof right || left === null || right === null;
  if (operator === "==" || operator === "!=") return comparable2 ? left === right === (operator === "==") : void 0;
  if (typeof left !== "number" || typeof right !== "number") return void 0;
  const results = { "<": left < right, ">": left > right, "<=": left <= right, ">=": left >= right };
  const sums = { "+": left + right, "-": left - right, "*": left * right, "%": left % right };
  return new Map(Object.entries({ ...results, ...sums })).get(operator);
}
function operate(operation, inputs, range) {
  const operands = inputs.map((input) => primitiveOf(input));
  return {
    kind: "derived",
    inputs,
    data: isOrdered(operation) ? compute(operation.operator, operands) : void 0,
    range
  };
}

// src/explain/values/evaluate.ts
var META = /* @__PURE__ */ new Set(["count", "for_each", "depends_on", "provider", "lifecycle", "provisioner", "connection"]);
var LONGEST_TEXT = 4096;
var roots = /* @__PURE__ */ new WeakMap();
function isShared(expression2, { bound }) {
  if (bound.size === 0) return true;
  if (!roots.has(expression2)) roots.set(expression2, [...new Set(references(expression2).map(({ root }) => root))]);
  return !roots.get(expression2)?.some((root) => bound.has(root));
}
var bind = (scope, names) => ({
  ...scope,
  bound: new Map([...scope.bound, ...names])
});
function evaluate2(expression2, scope, file) {
  const make = () => compute2(expression2, scope, file);
  return isShared(expression2, scope) ? cached(scope.shared, expression2, make) : make();
}
function compute2(expression2, scope, file) {
  const whole2 = { module: scope.module, file, line: expression2.line, endLine: expression2.endLine };
  const range = firstLine(whole2);
  const inner = (part2) => evaluate2(part2, scope, file);
  switch (expression2.kind) {
    case "literal":
      return { kind: "literal", data: expression2.value, range: whole2 };
    case "template": {
      const literal3 = (data2) => ({ kind: "literal", data: data2, range: whole2 });
      const inputs = expression2.parts.map((part2) => typeof part2 === "string" ? literal3(part2) : inner(part2));
      if (inputs.length === 1 && inputs[0]) return inputs[0];
      const parts = inputs.map((input) => primitiveOf(input));
      const text5 = parts.includes(void 0) ? void 0 : parts.join("");
      const data = text5 !== void 0 && text5.length <= LONGEST_TEXT ? text5 : void 0;
      return { kind: "derived", inputs, data, verbatim: true, range: whole2 };
    }
    case "reference": {
      const bound = scope.bound.get(expression2.root);
      const [start, steps] = bound ? [bound, expression2.steps] : scope.resolve(expression2, range);
      return { kind: "choice", options: [traverse(start, steps, inner, range)], by: [], reference: true, range: whole2 };
    }
    case "access":
      return usedAt(range, traverse(inner(expression2.target), expression2.steps, inner, range));
    case "call":
      return call2(expression2.name, expression2.args.map(inner), /\.\.\.\s*\)$/.test(expression2.text), range);
    case "tuple":
      return listOf2({ ...whole2, parts: expression2.items }, expression2.items.map(inner));
    case "object": {
      const keys = expression2.entries.map(({ name, key }) => name === void 0 ? inner(key) : fixed(name));
      const parts = expression2.entries.map(({ value }) => value);
      return keyed({ ...whole2, parts }, keys, parts.map(inner), []);
    }
    case "for":
      return usedAt(range, repeat(expression2, scope, range));
    case "conditional": {
      const condition = inner(expression2.condition);
      const holds = primitiveOf(condition);
      const branches = [expression2.whenTrue, expression2.whenFalse];
      const possible = typeof holds === "boolean" ? [branches[holds ? 0 : 1]] : branches;
      const options = possible.map((branch) => branch ? inner(branch) : fixed(""));
      return { kind: "choice", options, by: [condition], range };
    }
    case "operation":
      return operate(expression2, expression2.operands.map(inner), range);
  }
}
function keyed(range, keys, values, from) {
  const names = keys.map((key) => primitiveOf(key));
  if (names.includes(void 0)) return bagOf(range, values, [...from, ...keys]);
  const entries = values.map((value, i) => [String(names[i]), value]);
  return mapOf(range, entries, from);
}
function traverse(start, steps, inner, range) {
  const [step3, ...rest] = steps;
  if (!step3) return start;
  const onward = (value) => traverse(value, rest, inner, range);
  if (step3.kind === "attribute") return onward(select(start, step3.name));
  if (step3.kind === "index") {
    const { index } = step3;
    return onward(index.kind === "literal" ? select(start, String(index.value)) : indexed(range, start, inner(index)));
  }
  if (isList(start)) return listOf2(range, itemsOf2(start)?.map(onward) ?? [], [start]);
  const found3 = core(start);
  const isOneResource = found3.kind === "attribute" && found3.path.length === 0;
  return isOneResource ? listOf2(range, [onward(start)]) : bagOf(range, [onward(select(start, void 0))], []);
}
function elementsOf(collection, range) {
  const entries = sortedEntries(collection);
  const keyOf2 = (data) => usedAt(range, fixed(data), [outline2(collection)]);
  if (!entries) return { exact: false, pairs: [[keyOf2(), select(collection, void 0)]] };
  const list3 = isList(collection);
  return { exact: true, pairs: entries.map(([key, item2]) => [keyOf2(list3 ? Number(key) : key), item2]) };
}
function repeat({ variables, collection, key, value, condition, text: text5 }, scope, range) {
  const source = evaluate2(collection, scope, range.file);
  const { exact, pairs } = elementsOf(source, range);
  const rounds = pairs.map((pair2) => {
    const given2 = pair2.slice(-variables.length);
    const names = variables.map((name, i) => [name, given2[i] ?? fixed()]);
    const inside = bind(scope, names);
    return { inside, test: condition ? evaluate2(condition, inside, range.file) : fixed(true) };
  });
  const kept = rounds.filter(({ test: test2 }) => primitiveOf(test2) !== false);
  const values = kept.map(({ inside }) => evaluate2(value, inside, range.file));
  const from = [source, ...condition ? rounds.map(({ test: test2 }) => test2) : []];
  const groups = /\.\.\.\s*(if\b|\}$)/.test(text5);
  if (!exact || groups) return bagOf(range, groups ? [bagOf(range, values, [])] : values, from);
  if (key) {
    const keys = kept.map(({ inside }) => evaluate2(key, inside, range.file));
    return keyed(range, keys, values, [...from, ...keys]);
  }
  return kept.every(({ test: test2 }) => primitiveOf(test2) === true) ? listOf2(range, values, from) : bagOf(range, values, from);
}
function dynamic(block3, scope) {
  const range = rangeOf(scope.module, block3);
  const [each, iterator] = [block3.attributes.get("for_each"), block3.attributes.get("iterator")?.value];
  const content = block3.blocks.find(({ type }) => type === "content");
  if (!each || !content) return listOf2(range, []);
  const source = evaluate2(each.value, scope, each.file);
  const name = iterator?.kind === "reference" ? iterator.root : block3.labels[0] ?? "";
  const { exact, pairs } = elementsOf(source, range);
  const made = pairs.map(
    ([key, value]) => evaluateBody(content, bind(scope, [[name, mapOf(range, Object.entries({ key, value }))]]))
  );
  return exact ? listOf2(range, made, [source]) : bagOf(range, made, [source]);
}
function evaluateBody(body, scope, isResource = false) {
  const parts = [...[...body.attributes.values()].map(({ value }) => value), ...body.blocks];
  const range = { ...rangeOf(scope.module, body), endLine: body.endLine, parts };
  const blocks = groupBy(body.blocks, ({ type, labels: labels2 }) => type === "dynamic" ? labels2[0] ?? "" : type);
  const keys = [...body.attributes.keys(), ...blocks.keys()].filter((key) => !isResource || !META.has(key));
  function item2(key) {
    const [attribute4, nested3] = [body.attributes.get(key), blocks.get(key)];
    if (attribute4) return evaluate2(attribute4.value, scope, attribute4.file);
    if (!nested3) return void 0;
    const first2 = rangeOf(scope.module, nested3[0]);
    const listFor = (block3) => block3.type === "dynamic" ? dynamic(block3, scope) : listOf2(rangeOf(scope.module, block3), [evaluateBody(block3, scope)]);
    return call2("concat", nested3.map(listFor), false, first2);
  }
  const items = /* @__PURE__ */ new Map();
  return { kind: "collection", list: false, keys, item: (key) => cached(items, key, () => item2(key)), from: [], range };
}

// src/explain/values/optional.ts
function attribute2(given2, type, evaluate3) {
  if (type.kind !== "call" || type.name !== "optional") return withDefaults(given2 ?? fixed(), type, evaluate3);
  const [inner = type, fallback] = type.args;
  const isLeftOut = !given2 || primitiveOf(given2) === null;
  return withDefaults(isLeftOut && fallback ? evaluate3(fallback) : given2 ?? fixed(null), inner, evaluate3);
}
function withDefaults(value, type, evaluate3) {
  if (type?.kind !== "call" || !type.text.includes("optional(")) return value;
  const [[inner], entries, range] = [type.args, entriesOf3(value), rangeOfValue(value)];
  if (!inner || !entries || !range) return value;
  const given2 = new Map(entries);
  const filled = inner.kind === "object" ? inner.entries.map(({ name = "", value: value2 }) => [name, attribute2(given2.get(name), value2, evaluate3)]) : entries.map(([key, item2]) => [key, withDefaults(item2, inner, evaluate3)]);
  return { ...mapOf(range, filled, [value]), list: isList(value) };
}

// src/explain/values/names.ts
var MAX_DEPTH3 = 100;
var isSensitive2 = (block3) => block3?.attributes.has("sensitive") === true && constantOf(block3, "sensitive") !== false;
var nameOf2 = (step3) => step3?.kind === "attribute" ? step3.name : "";
function holder(module, name) {
  const label = within(module, name);
  return { subject: addressIn(module, name), name, label, title: code(name), secret: false };
}
function port(module, kind, name) {
  const of = (call3) => `${kind} ${code(name)} of ${code(call3)}`;
  return { label: `The ${of(shortName(module))}`, title: `the ${of(`module.${module.name}`)}` };
}
var Names = class {
  constructor(plan2, tree, assignments) {
    this.plan = plan2;
    this.tree = tree;
    this.assignments = assignments;
  }
  plan;
  tree;
  assignments;
  #scopes = /* @__PURE__ */ new Map();
  #values = /* @__PURE__ */ new Map();
  #bodies = /* @__PURE__ */ new Map();
  #depth = 0;
  /** The arguments of a resource instance. */
  body(instance2) {
    return cached(this.#bodies, instance2, () => {
      const { module, block: block3, name } = instance2;
      return block3 ? evaluateBody(block3, this.inside(instance2), true) : { kind: "gap", name, range: rangeOf(module, block3) };
    });
  }
  inside = ({ module, block: block3, name, key }) => this.#repeated(module, block3, name, key);
  /** The arguments of a module's call, as that instance gets them. */
  callArguments(module) {
    const { parent, call: call3, name, key } = module;
    if (!parent || !call3) return fixed();
    return evaluateBody(call3, this.#repeated(parent, call3, `module.${name}`, key));
  }
  argument = (module, { value, file }) => evaluate2(value, this.#scope(module), file);
  #scope(module) {
    return cached(this.#scopes, module, () => ({
      module,
      bound: /* @__PURE__ */ new Map(),
      shared: /* @__PURE__ */ new Map(),
      resolve: (reference2, range) => this.#resolve(reference2, range)
    }));
  }
  #repeated(module, block3, name, key) {
    const scope = this.#scope(module);
    if (key === void 0) return scope;
    const range = rangeOf(module, block3);
    const each = block3?.attributes.get("for_each");
    if (!each) return bind(scope, [["count", mapOf(range, [["index", fixed(key)]])]]);
    const source = this.argument(module, each);
    const element3 = isList(source) ? fixed(key) : select(source, String(key));
    const label = `${code("each.value")} of ${within(module, name)}`;
    const title = `an entry in the ${code("for_each")} of ${code(name)}`;
    const named5 = { subject: "each.value", name: "each.value", label, title, secret: false };
    const value = primitiveOf(element3) === key ? fixed(key) : { kind: "named", holder: named5, inner: element3 };
    return bind(scope, [["each", mapOf(range, Object.entries({ key: fixed(key), value }))]]);
  }
  #resolve({ root, steps }, range) {
    const { module } = range;
    const [first2, second] = [nameOf2(steps[0]), nameOf2(steps[1])];
    const once = (name2, used, make) => [
      this.#once(name2, range, make),
      steps.slice(used)
    ];
    const name = `${root}.${first2}`;
    if (root === "local") return once(name, 1, () => this.#local(module, first2));
    if (root === "var") return once(name, 1, () => this.#variable(module, first2));
    if (root === "module") return once(name, 1, () => this.#call(module, first2));
    if (root === "path") return [{ kind: "surroundings", name, range }, []];
    if (root === "data") return once(`${name}.${second}`, 2, () => this.#resource(module, `${name}.${second}`));
    if (["terraform", "tofu", "ephemeral", "self", "each", "count"].includes(root) || !first2) return [fixed(), []];
    return once(name, 1, () => this.#resource(module, name));
  }
  #once(name, range, make) {
    const values = cached(this.#values, range.module, () => /* @__PURE__ */ new Map());
    const known2 = values.get(name);
    if (known2) return known2;
    const cut = { kind: "gap", name, deep: true, range };
    if (this.#depth >= MAX_DEPTH3) return cut;
    values.set(name, cut);
    this.#depth++;
    const value = make() ?? { kind: "gap", name, range };
    this.#depth--;
    values.set(name, value);
    return value;
  }
  #local(module, name) {
    const local = module.definition?.locals.get(name);
    return local && { kind: "named", holder: holder(module, `local.${name}`), inner: this.argument(module, local) };
  }
  #variable(module, name) {
    const block3 = module.definition?.variables.get(name);
    if (!block3) return void 0;
    const fallback = block3.attributes.get("default");
    const given2 = module.parent ? this.#passed(module, name, block3) : this.#given(name, block3);
    const value = given2 ?? (fallback && this.argument(module, fallback));
    if (!value) return fixed();
    const type = block3.attributes.get("type")?.value;
    const typed = withDefaults(value, type, (expression2) => evaluate2(expression2, this.#scope(module), block3.file));
    const isSet = type?.kind === "call" && type.name === "set" && isList(typed);
    const plain4 = holder(module, `var.${name}`);
    const asDefault = { label: `The default of ${plain4.label}`, title: `the default of ${plain4.title}` };
    const asInput = module.parent && port(module, "input", name);
    const range = rangeOf(module, block3);
    const named5 = (inner, wording) => ({
      kind: "named",
      holder: { ...plain4, ...wording, secret: isSensitive2(block3) },
      inner
    });
    const found3 = named5(isSet ? toSet(range, typed) : typed, given2 ? asInput : asDefault);
    if (given2 || !module.parent) return found3;
    return usedAt(range, found3, [named5(outline2(this.callArguments(module)), asInput)]);
  }
  #passed({ parent, call: call3, name: callName, key }, name, block3) {
    const input = call3?.attributes.get(name);
    if (!parent || !input) return void 0;
    const value = evaluate2(input.value, this.#repeated(parent, call3, `module.${callName}`, key), input.file);
    return primitiveOf(value) === null && constantOf(block3, "nullable") === false ? void 0 : value;
  }
  /** A root variable's value, unless that is its default. */
  #given(name, block3) {
    const data = at(this.plan.variables, [name, "value"]);
    const type = block3.attributes.get("type")?.value.text ?? "string";
    const isRaw = typeof data === "string" && type !== "string";
    const { root } = this.tree;
    const assigned2 = this.assignments?.get(name);
    const written = constant(assigned2?.value);
    if (assigned2 && written !== void 0 && isWritten(isRaw && decodeJson(data) || data, written)) {
      const definition2 = root.definition && { ...root.definition, inRepository: true };
      return this.argument({ ...root, definition: definition2 }, assigned2);
    }
    const fallback = constant(block3.attributes.get("default")?.value);
    if (fallback !== void 0 && (data === void 0 || isWritten(data, fallback))) return void 0;
    return { kind: "variable", data: isRaw ? void 0 : data, range: rangeOf(root, block3) };
  }
  /** What decides a block's instances. A plan's JSON may leave that out, and then its instances tell. */
  #repetition(module, block3, key) {
    const setting2 = block3?.attributes.get("for_each") ?? block3?.attributes.get("count");
    if (setting2) return { list: setting2.name === "count", source: this.argument(module, setting2) };
    return key === void 0 ? void 0 : { list: typeof key === "number", source: fixed() };
  }
  #call(module, name) {
    const call3 = module.definition?.calls.get(name);
    if (!call3) return void 0;
    const planned = [...module.children.get(name)?.values() ?? []].filter(({ remains }) => remains);
    const repetition3 = this.#repetition(module, call3, planned[0]?.key);
    if (!repetition3) return this.#outputs(this.tree.child(module, name, void 0));
    const { list: list3, source } = repetition3;
    const keys = instanceKeys2(source, list3) ?? planned.map(({ key }) => String(key));
    const instance2 = (key) => this.#outputs(this.tree.child(module, name, list3 ? Number(key) : key));
    const entries = keys.map((key) => [key, instance2(key)]);
    return { ...mapOf(rangeOf(module, call3), entries, [source]), list: list3 };
  }
  #outputs(module) {
    const range = rangeOf(module.parent ?? module, module.call);
    const { definition: definition2 } = module;
    if (!definition2) return { kind: "gap", name: shortName(module), range };
    const item2 = (name) => this.#once(`output.${name}`, rangeOf(module, definition2.outputs.get(name)), () => this.#output(module, name));
    return { kind: "collection", list: false, keys: [...definition2.outputs.keys()], item: item2, from: [fixed()], range };
  }
  #output(module, name) {
    const block3 = module.definition?.outputs.get(name);
    const value = block3?.attributes.get("value");
    const names = { subject: `${module.address}.${name}`, name: `${shortName(module)}.${name}` };
    const named5 = { ...names, ...port(module, "output", name), secret: isSensitive2(block3) };
    return value && { kind: "named", holder: named5, inner: this.argument(module, value) };
  }
  #resource(module, name) {
    const block3 = module.definition?.resources.get(name);
    const instances = [...module.resources.get(name)?.values() ?? []];
    const whole2 = (instance2) => ({ kind: "attribute", instance: instance2, path: [] });
    const [first2] = instances;
    if (first2 && first2.key === void 0) return whole2(first2);
    const repetition3 = this.#repetition(module, block3, first2?.key);
    if (!repetition3) return block3 && fixed();
    const { list: list3, source } = repetition3;
    if (list3) instances.sort((a, b) => Number(a.key) - Number(b.key));
    const entries = instances.map((instance2) => [String(instance2.key), whole2(instance2)]);
    return { ...mapOf(rangeOf(module, block3), entries, [source]), list: list3 };
  }
};
function instanceKeys2(source, isCount) {
  if (!isCount) return isList(source) ? void 0 : keysOf3(source);
  const count3 = primitiveOf(source);
  return typeof count3 === "number" ? Array.from({ length: count3 }, (_, i) => String(i)) : void 0;
}
function isWritten(data, written) {
  if (typeof data !== "object" || typeof written !== "object" || !data || !written) {
    return String(data) === String(written);
  }
  const extra = Object.entries(data).some(([key, item2]) => item2 !== null && at(written, [key]) === void 0);
  return !extra && Object.entries(written).every(([key, item2]) => isWritten(at(data, [key]), item2));
}

// src/explain/values/narrow.ts
function fits(value, planned, marks) {
  const data = primitiveOf(value);
  if (data === null) return true;
  if (data !== void 0) return marks !== true && (planned === void 0 || String(data) === printed3(planned));
  const found3 = core(value);
  if (found3.kind === "attribute")
    return marks === true || marksAt(found3.instance.resource.afterUnknown, found3.path) !== true;
  if (!isObject(planned) || isList(value)) return true;
  return (entriesOf3(value) ?? []).every(([key, item2]) => fits(item2, at(planned, [key]), marksAt(marks, [key])));
}
var printed3 = (planned) => typeof planned === "string" ? planned : JSON.stringify(planned);
function element2(list3, index, planned, marks) {
  const own2 = select(list3, String(index));
  const range = rangeOfValue(list3);
  if (!keysOf3(list3) || !range) return own2;
  if (!isList(list3) && isObject(planned)) return list3;
  if (has(list3, String(index)) && fits(own2, planned, marks)) return own2;
  const options = (itemsOf2(list3) ?? []).filter((item2) => fits(item2, planned, marks));
  return options.length ? { kind: "choice", options, by: [], range } : select(list3, void 0);
}
function narrow(body, { after, afterUnknown }, path, removed2 = false) {
  let value = body;
  for (const [i, key] of path.entries()) {
    const way = path.slice(0, i + 1);
    if (typeof key === "string") value = select(isList(value) ? select(value, "0") : value, key);
    else if (removed2 && keysOf3(value)?.length !== 1) return outline2(value);
    else value = element2(value, key, at(after, way), marksAt(afterUnknown, way));
  }
  return value;
}

// src/explain/trace/triggers.ts
var SETTING2 = "replace_triggered_by";
function triggers(tracer, value) {
  const found3 = core(value);
  if (found3.kind === "collection") return (itemsOf2(found3) ?? []).flatMap((item2) => triggers(tracer, item2));
  if (found3.kind !== "attribute") return [];
  const { instance: instance2, path } = found3;
  const { action, address } = instance2.resource;
  if (action === "no-op") return [];
  if (path.length)
    return ["unknown", "new"].flatMap((question) => attributeCandidates(tracer, instance2, path, question));
  return action === "create" ? [] : [{ rank: PROVEN, name: nameOf(instance2), resource: address, link: tracer.why(instance2) }];
}
var found2 = /* @__PURE__ */ new WeakMap();
function sharedTriggers(tracer, entry) {
  const candidates = found2.get(entry) ?? surest(triggers(tracer, entry).map((candidate2) => ({ ...candidate2, range: rangeOfValue(entry) })));
  found2.set(entry, candidates);
  return candidates;
}
function triggerLink(tracer, instance2) {
  const { block: block3, module, resource } = instance2;
  const setting2 = block3 && blocksOf(block3, "lifecycle")[0]?.attributes.get(SETTING2);
  if (!setting2) {
    const step3 = ownStep(instance2, `is replaced by its ${code(SETTING2)}. The plan does not say which entry changes.`);
    return lastLink(step3, TRIGGERED);
  }
  const entries = itemsOf2(evaluate2(setting2.value, tracer.names.inside(instance2), setting2.file)) ?? [];
  const candidates = surest(entries.flatMap((entry) => sharedTriggers(tracer, entry)));
  const named5 = (source) => source ? `${code(source)}, which changes` : "something that changes";
  const writer = {
    subject: resource.address,
    range: rangeOf(module, setting2),
    secret: false,
    tell: (source) => `${labelOf(instance2)} is replaced: its ${code(SETTING2)} names ${named5(source)}.`,
    end: () => rootAt(SETTING2, rangeOf(module, setting2), TRIGGERED.title)
  };
  return conclude(writer, changedParts(candidates));
}

// src/explain/trace/tracer.ts
var MAX_LEAVES = 64;
function doubt({ leaf, candidates, link: link3 }, role) {
  const [candidate2] = candidates;
  if (leaf.unknown) return !candidate2 ? 5 : link3.root.avoidable ? 3 : 1;
  if (candidate2 && candidate2.rank <= LIKELY) return 0;
  return role === "update" && (!candidate2 || candidate2.unset) ? 4 : 2;
}
var Tracer = class {
  tree;
  names;
  candidates;
  /** By the address of either side. */
  renames;
  drift;
  #edits;
  #deferrals = new Deferrals(this);
  #links = /* @__PURE__ */ new Map();
  #attempts = /* @__PURE__ */ new Map();
  #byAddress;
  constructor(plan2, definitions, { edits, renames, assignments }) {
    const byAddress = (all3) => new Map(all3.filter(({ deposed }) => !deposed).map((resource) => [resource.address, resource]));
    this.tree = new InstanceTree(plan2, definitions);
    this.#edits = edits;
    this.names = new Names(plan2, this.tree, assignments);
    this.candidates = new Candidates(
      edits,
      ({ instance: instance2, path }, question) => attributeCandidates(this, instance2, path, question)
    );
    this.renames = new Map(renames.flatMap((rename) => [rename.from, rename.to].map((side) => [side, rename])));
    this.drift = byAddress(plan2.drift);
    this.#byAddress = byAddress(plan2.resources);
  }
  instanceAt(address) {
    const resource = this.#byAddress.get(address);
    return resource && this.tree.instance(resource);
  }
  why(instance2) {
    const known2 = this.#links.get(instance2);
    if (known2) return known2;
    this.#links.set(instance2, cutLink(instance2.resource.address));
    const link3 = this.#explain(instance2);
    this.#links.set(instance2, link3);
    return link3;
  }
  /** One attribute, traced through the resource's own code. */
  attempt(instance2, role, leaf) {
    const attempts = cached(this.#attempts, instance2, () => /* @__PURE__ */ new Map());
    return cached(attempts, `${role} ${String(leaf.unknown)} ${printPath(leaf.path)}`, () => {
      const value = narrow(this.names.body(instance2), instance2.resource, leaf.path, isRemoved(leaf));
      const writer = attributeWriter(instance2, role, leaf, rangeOfValue(value));
      const found3 = instance2.block ? this.candidates.of(value, leaf.unknown ? "unknown" : "new") : [];
      const candidates = changedParts(found3, leaf);
      const drift = leaf.unknown ? void 0 : driftLink(this, instance2, leaf.path, writer);
      if (drift) return { leaf, candidates: [{ rank: LIKELY, link: drift }], link: drift };
      return { leaf, candidates, link: conclude(writer, candidates) };
    });
  }
  attempts = (instance2, role, leaves = alignedLeaves(instance2.resource)) => leaves.slice(0, MAX_LEAVES).map((leaf) => this.attempt(instance2, role, leaf));
  #firmestFirst(instance2, role, leaves) {
    const order = (a, b) => doubt(a, role) - doubt(b, role) || byWeight(a.link, b.link);
    return this.attempts(instance2, role, leaves).sort(order);
  }
  #explain(instance2) {
    const { action } = instance2.resource;
    if (action === "delete") return deleteLink(this, instance2);
    if (action === "read") return this.#deferrals.why(instance2);
    if (action === "replace") return this.#replacement(instance2);
    if (action === "create") return this.#creation(instance2);
    const update2 = action === "update" ? this.#firmestFirst(instance2, "update")[0] : void 0;
    const root = rootAt("change", blockRange(instance2), `${code(instance2.name)} changes`, { byOmission: true });
    return update2?.link ?? lastLink(ownStep(instance2, "changes. The plan does not say why, so the trace stops here."), root);
  }
  #creation(instance2) {
    const { address } = instance2.resource;
    const old = this.instanceAt(this.renames.get(address)?.from ?? "");
    if (old) {
      const step3 = ownStep(instance2, `is created, and looks like ${code(old.resource.address)} under a new address.`);
      return lastLink(step3, this.why(old).root);
    }
    if (this.drift.get(address)?.action !== "delete") {
      const root2 = rootAt("create", blockRange(instance2), `${code(instance2.name)} is new`, { byOmission: true });
      return lastLink(ownStep(instance2, "is new, so some of its attributes are unknown until apply."), root2);
    }
    const root = rootAt("vanished", blockRange(instance2), `${code(instance2.name)} was deleted outside this code`);
    return lastLink(ownStep(instance2, "was deleted outside this code, and is created again."), root);
  }
  #replacement(instance2) {
    const { resource } = instance2;
    const stated2 = STATED.get(resource.reason);
    if (stated2) {
      const range = blockRange(instance2);
      const root = range.file ? rootAt(stated2.root.key, range, stated2.root.title, { remedy: stated2.root.remedy }) : stated2.root;
      return lastLink(ownStep(instance2, stated2.message), root);
    }
    if (resource.reason === "replace_by_triggers" && resource.replacePaths.length === 0)
      return triggerLink(this, instance2);
    const [forcing, ...more] = this.#firmestFirst(instance2, "replace", forcingLeaves(resource));
    if (forcing) return this.#shifted(instance2, forcing) ?? withOthers(forcing.link, more);
    const step3 = ownStep(instance2, "is replaced. The plan does not say what forces that, so the trace stops here.");
    return lastLink(step3, forcedRoot(resource.type, void 0, false));
  }
  /** An instance of a `count` that takes over the value which its neighbour gives up. */
  #shifted(instance2, { leaf, link: link3 }) {
    const { resource, key, printedKey, module, block: block3, name } = instance2;
    if (typeof key !== "number" || typeof leaf.after !== "string") return void 0;
    const gaveUp = (offset) => {
      const other = this.#byAddress.get(`${resource.address.slice(0, -printedKey.length)}[${key + offset}]`);
      return !!other && at(other.before, leaf.path) === leaf.after && at(other.after, leaf.path) !== leaf.after;
    };
    if (![-3, -2, -1, 1, 2, 3].some(gaveUp)) return void 0;
    const end = link3.root.range;
    if (end && editedLine(end, this.#edits)) return { ...link3, root: shiftRoot(name, end) };
    const range = rangeOf(module, block3?.attributes.get("count"));
    const message = `Another instance of ${code(name)} had that value: the items of a list have changed position.`;
    const root = { ...shiftRoot(name, range), byOmission: true };
    return linkTo(link3.step, lastLink(stepAt("count", message, range), root), link3.secret);
  }
};
function withOthers(link3, attempts) {
  const traced = attempts.filter(
    ({ candidates: [candidate2] }) => candidate2 && candidate2.rank <= LIKELY && !candidate2.unset
  );
  return { ...link3, others: [...link3.others ?? [], ...traced.map((attempt) => attempt.link)] };
}
function forcingLeaves(resource) {
  const leaves = alignedLeaves(resource);
  const paths2 = forcingPaths(resource, leaves);
  const covered = leaves.filter(({ path }) => coveringPath(paths2, path));
  if (covered.length) return covered;
  const around = (path) => leaves.find((leaf) => leaf.path.every((key, i) => key === path[i]));
  return paths2.map(
    (path) => around(path) ?? { path, before: void 0, after: void 0, unknown: false, sensitive: false }
  );
}

// src/explain/trace/updates.ts
function followed(candidates) {
  const named5 = candidates.flatMap(({ resource, rank: rank2 }) => resource ? [{ resource, rank: rank2 }] : []);
  return [...groupBy(named5, ({ resource }) => withoutKeys(resource))].flatMap(([block3, group]) => {
    const addresses = unique(group.map(({ resource }) => resource));
    return addresses.length > 1 && group.some(({ rank: rank2 }) => rank2 !== PROVEN) ? [block3] : addresses;
  });
}
function update(tracer, instance2, withRoots2) {
  const { resource } = instance2;
  const leaves = alignedLeaves(resource);
  const isOnlyUnknown = leaves.every(({ unknown: unknown3 }) => unknown3);
  if (!isOnlyUnknown && !withRoots2) return { resource };
  const attempts = tracer.attempts(instance2, "update", leaves).filter(({ candidates }) => candidates.some(({ unset }) => !unset));
  const roots2 = groupBy(attempts, ({ link: link3 }) => link3.root.key);
  const unknowns = attempts.filter(({ leaf }) => leaf.unknown).flatMap(({ candidates }) => candidates);
  const isMixed = unknowns.some(({ link: link3 }) => link3 && !roots2.has(link3.root.key));
  const follows = followed(unknowns);
  return {
    resource,
    root: roots2.size === 1 && !isMixed ? attempts[0]?.link.root : void 0,
    follows: follows.length ? follows : void 0
  };
}
function followers(plan2, tracer, withRoots2) {
  return plan2.resources.flatMap((resource) => {
    const instance2 = tracer.tree.instance(resource);
    if (!instance2?.block) return [];
    if (resource.action === "update") return [update(tracer, instance2, withRoots2)];
    return resource.action === "read" && withRoots2 ? [{ resource, root: tracer.why(instance2).root }] : [];
  });
}

// src/explain/causes.ts
var MAX_ORDERINGS = 60;
var MAX_SOURCE = 160;
var isDestroy = ({ action }) => action === "delete" || action === "replace";
function findCauses(plan2, grounds) {
  const { definitions } = grounds;
  const tracer = definitions && new Tracer(plan2, definitions, grounds);
  const secret = [...definitions?.values() ?? []].some(({ files, unreadable }) => !files.length || unreadable.length);
  const plain4 = plainLinks();
  const groups = /* @__PURE__ */ new Map();
  const shared = /* @__PURE__ */ new Map();
  const changes = /* @__PURE__ */ new Map();
  const cut = [];
  function tell2(link3) {
    const { root } = link3;
    const group = cached(groups, root.key, () => ({
      id: idOf(root),
      root,
      size: 0,
      secret,
      orderings: /* @__PURE__ */ new Set()
    }));
    group.secret ||= link3.secret;
    for (const { ordering } of linksOf(link3, MAX_ORDERINGS))
      if (ordering) group.orderings.add(placeText(placeOf2(ordering)));
    return { group, explained: { causes: stepsOf(link3), cause: group.id }, cut: isCut(link3) };
  }
  for (const resource of plan2.resources) {
    if (!isDestroy(resource)) continue;
    const instance2 = tracer?.tree.instance(resource);
    const link3 = tracer && instance2 ? tracer.why(instance2) : plain4(resource);
    const told = shared.get(link3) ?? cached(shared, link3, () => tell2(link3));
    told.group.size++;
    if (told.cut) cut.push(resource.address);
    changes.set(identity(resource), told.explained);
  }
  for (const { resource, root, follows } of tracer ? followers(plan2, tracer, groups.size > 0) : []) {
    const cause = root && groups.get(root.key)?.id;
    if (cause ?? follows) changes.set(identity(resource), cause ? { cause } : { follows });
  }
  const causes = [...groups.values()].sort((a, b) => b.size - a.size).map((group) => rootCause(group, grounds));
  const message = `The chain of causes was too long, and was cut, for ${plural(cut.length, "resource")}.`;
  return { changes, causes, findings: cut[0] === void 0 ? [] : [notChecked(cut[0], message)] };
}
var idOf = ({ key }) => (0, import_node_crypto8.createHash)("sha256").update(key).digest("hex").slice(0, 12);
var fileLines = /* @__PURE__ */ new WeakMap();
function lineAt({ module, file, line: line2 }) {
  const parsed = module.definition?.files.find(({ path }) => path === file);
  if (!parsed) return void 0;
  if (!fileLines.has(parsed)) fileLines.set(parsed, parsed.text.split("\n"));
  return fileLines.get(parsed)?.[line2 - 1]?.trim();
}
function rootCause({ id, root, secret, orderings }, { edits, redact }) {
  const { title, avoidable: avoidable2 } = root;
  const range = root.range && nearestInRepository(root.range);
  const place = range ? placeOf2(range) : {};
  const others = [...orderings].filter((other) => other && other !== placeText(place));
  const remedy = root.ordering ? orderingRemedy(root, others) : root.remedy;
  const text5 = range && place.line && !secret ? lineAt(range) : void 0;
  const source = text5 && shorten(redact(text5), MAX_SOURCE);
  const line2 = range && range === root.range ? editedLine(range, edits) : void 0;
  const edited = line2 === void 0 || !line2 && root.byOmission ? void 0 : line2 !== false;
  const fields2 = Object.entries({ remedy, ...place, source, edited, avoidable: avoidable2 });
  return { id, title, ...Object.fromEntries(fields2.filter(([, value]) => value !== void 0)) };
}

// src/explain/moved.ts
var asCode = (address) => mapKeys(address, (key) => key.replace(/(?<!\$)\$\{|(?<!%)%\{/g, (start) => start.charAt(0) + start));
var movedBlock = ({ from, to }) => `moved {
  from = ${asCode(from)}
  to   = ${asCode(to)}
}`;
function confirmed(renames, trial) {
  const outcomes = new Map(
    trial.resources.filter(({ deposed }) => !deposed).map((resource) => [resource.address, resource])
  );
  const isKept = ({ from, to, blind }) => {
    const outcome = outcomes.get(to);
    if (outcome?.previousAddress !== from) return false;
    if (outcome.action === "update") return !blind && changedLeaves(outcome).every(({ unknown: unknown3 }) => unknown3);
    return outcome.action === "no-op";
  };
  return [...groupBy(renames, ({ block: block3 }) => block3).values()].flatMap((group) => {
    const kept = group.filter(isKept);
    return kept.map((rename) => {
      const { from, to, block: block3 } = rename;
      const updated = outcomes.get(to)?.action === "update";
      return { ...rename, block: kept.length === group.length ? block3 : { from, to }, proved: true, updated };
    });
  });
}
function verdict(group) {
  const what = group.length > 1 ? `its ${plural(group.length, "resource")}` : "it";
  const block3 = `this ${code("moved")} block in the root module`;
  if (!group[0].proved)
    return `If so, ${block3} keeps ${what}. The match is unique, but unproved: no trial plan was made.`;
  return `A trial plan with ${block3} keeps ${what}${group.some(({ updated }) => updated) ? ", with an update in place" : ""}.`;
}
var movedFindings = (renames) => [...groupBy(renames, ({ block: block3 }) => block3)].map(([block3, group]) => ({
  kind: "moved-suggested",
  severity: "warning",
  subject: block3.from,
  to: block3.to,
  message: `${code(block3.from)} looks renamed to ${code(block3.to)}. ${verdict(group)}`,
  internal: { detail: movedBlock(block3) }
}));

// src/explain/renames.ts
var MAX_SHAPES = 32;
var MAX_COMPARISONS = 1e4;
function normal(value) {
  if (Array.isArray(value)) return value.length ? value.map(normal) : void 0;
  if (!isObject(value)) return value || void 0;
  const entries = Object.entries(value).map(([key, item2]) => [key, normal(item2)]);
  const set = entries.filter(([, item2]) => item2 !== void 0).sort(([a], [b]) => byText(a, b));
  return set.length ? Object.fromEntries(set) : void 0;
}
var print3 = (value) => JSON.stringify([normal(value)]);
var keysIn = (...values) => new Set(values.flatMap((value) => typeof value === "object" && value ? Object.keys(value) : []));
function matches(before, after, unknown3) {
  if (unknown3 === true) return true;
  if (!isMarked(unknown3, [])) return print3(before) === print3(after);
  return [...keysIn(before, after)].every(
    (key) => matches(at(before, [key]), at(after, [key]), marksAt(unknown3, [key]))
  );
}
var shapeOf2 = ({ resource: { after, afterUnknown } }) => [...keysIn(after)].filter((key) => !isMarked(afterUnknown, [key])).sort();
function uniquePairs(deletes, creates) {
  const shapes = groupBy(creates, (create) => JSON.stringify(shapeOf2(create)));
  if (shapes.size > MAX_SHAPES) return [];
  const pairs = [];
  const crowded = /* @__PURE__ */ new Set();
  for (const group of shapes.values()) {
    const shape = shapeOf2(group[0]);
    const hash2 = (values) => print3(shape.map((key) => at(values, [key])));
    const buckets = groupBy(deletes, ({ resource }) => hash2(resource.before));
    for (const [key, alike] of groupBy(group, ({ resource }) => hash2(resource.after))) {
      const olds = buckets.get(key) ?? [];
      if (olds.length * alike.length > MAX_COMPARISONS) olds.forEach((old) => crowded.add(old));
      else pairs.push(...alike.flatMap((now) => olds.filter((old) => isMatch(old, now)).map((old) => ({ old, now }))));
    }
  }
  const [byOld, byNew] = [groupBy(pairs, ({ old }) => old), groupBy(pairs, ({ now }) => now)];
  return pairs.filter(
    ({ old, now }) => !crowded.has(old) && byOld.get(old)?.length === 1 && byNew.get(now)?.length === 1
  );
}
var isMatch = ({ resource: old }, { resource: now }) => matches(old.before, now.after, now.afterUnknown);
var KINSHIPS = [
  () => "",
  ({ name, key, modules: modules2 }) => `${name}${key} ${modules2.map((step3) => step3.key).join("")}`,
  ({ key, modules: modules2 }) => key ? `${printModules(modules2)} ${key}` : void 0
];
function pairsIn(plan2) {
  const isFree = ({ action, mode, deposed, previousAddress, importing }) => (action === "delete" || action === "create") && mode === "managed" && !deposed && !previousAddress && !importing;
  const free = plan2.resources.filter(isFree);
  if (new Set(free.map(({ action }) => action)).size < 2) return [];
  let sides = free.flatMap((resource) => {
    const address = parseAddress(resource.address);
    return address ? [{ resource, address }] : [];
  });
  return KINSHIPS.flatMap((kinship) => {
    const related = sides.filter(({ address }) => kinship(address) !== void 0);
    const groups = groupBy(related, ({ address }) => `${address.type} ${kinship(address) ?? ""}`);
    const only = (group, action) => group.filter(({ resource }) => resource.action === action);
    const pairs = [...groups.values()].flatMap((group) => uniquePairs(only(group, "delete"), only(group, "create")));
    const paired = new Set(pairs.flatMap(({ old, now }) => [old, now]));
    sides = sides.filter((side) => !paired.has(side));
    return pairs;
  });
}
var withoutLastKey = (steps) => steps.map((step3, i) => i === steps.length - 1 ? { ...step3, key: "" } : step3);
function moduleMove({ old: { address: old }, now: { address: now } }) {
  if (blockName(old) !== blockName(now) || old.key !== now.key) return void 0;
  let [from, to] = [old.modules, now.modules];
  while (from.length && printModules(from.slice(-1)) === printModules(to.slice(-1)))
    [from, to] = [from.slice(0, -1), to.slice(0, -1)];
  if (!from.length || !to.length) return void 0;
  if (from.at(-1)?.key === to.at(-1)?.key) [from, to] = [withoutLastKey(from), withoutLastKey(to)];
  return { from: printModules(from), to: printModules(to) };
}
function objectsByModule(plan2) {
  const counts = /* @__PURE__ */ new Map();
  for (const { address, mode, action } of plan2.resources) {
    const modules2 = mode === "managed" && action !== "create" ? parseAddress(address)?.modules ?? [] : [];
    const prefixes = modules2.map((_, i) => modules2.slice(0, i + 1));
    const names = new Set(prefixes.flatMap((steps) => [printModules(steps), printModules(withoutLastKey(steps))]));
    for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return counts;
}
function isDeclared({ configuration }, module) {
  const names = (parseSteps(module) ?? []).filter((_, i) => i % 2 === 1);
  return at(configuration, ["root_module", ...names.flatMap(({ name }) => ["module_calls", name, "module"])]) !== void 0;
}
function findRenames(plan2) {
  const pairs = plan2.source === "json" ? pairsIn(plan2) : [];
  const groups = groupBy(pairs, (pair2) => JSON.stringify(moduleMove(pair2) ?? null));
  const objects2 = pairs.length ? objectsByModule(plan2) : /* @__PURE__ */ new Map();
  return [...groups.values()].flatMap((group) => {
    const whole2 = moduleMove(group[0]);
    const coversAll = whole2 && objects2.get(whole2.from) === group.length && !objects2.has(whole2.to);
    const isOfCalls = whole2 && !whole2.from.endsWith("]") && !whole2.to.endsWith("]");
    const isNested = whole2 && (whole2.to.startsWith(`${whole2.from}.`) || whole2.from.startsWith(`${whole2.to}.`));
    const block3 = coversAll && !isNested && !(isOfCalls && isDeclared(plan2, whole2.from)) ? whole2 : void 0;
    return group.map(({ old, now }) => {
      const move = { from: old.resource.address, to: now.resource.address };
      return { ...move, block: block3 ?? move, blind: normal(now.resource.after) === void 0 };
    });
  });
}

// src/pipeline/plan/assignments.ts
var import_node_fs10 = __toESM(require_fs(), 1);
import { join as join14, resolve as resolve9 } from "node:path";
function automaticFiles(folder) {
  const names = isFolder(folder) ? (0, import_node_fs10.readdirSync)(folder).filter((name) => /\.auto\.tfvars(\.json)?$/.test(name)) : [];
  return ["terraform.tfvars", "terraform.tfvars.json", ...names.sort()].map((name) => join14(folder, name));
}
function inputsOf2({ path, attributes }) {
  const inputs = attributes.get("inputs")?.value;
  if (inputs?.kind !== "object") return [];
  return inputs.entries.flatMap(({ name, value, line: line2 }) => name ? [{ name, value, line: line2, file: path }] : []);
}
async function readAssignments(root, folder, spec, editedLines2) {
  const unit = spec?.kind === "terragrunt" ? [join14(spec.path, "terragrunt.hcl")] : [];
  const automatic = unique([folder, spec?.path ?? folder]).flatMap(automaticFiles);
  const named5 = spec?.settings.varFiles.map((name) => resolve9(root, spec.dir, name)) ?? [];
  const parse2 = await loadParser();
  const assignments = /* @__PURE__ */ new Map();
  for (const path of [...unit, ...automatic, ...named5]) {
    if (!isFile(path) || !isInside(root, path) || path.includes(".terragrunt-cache")) continue;
    const file = parse2({ path: relativeTo(root, path), text: readText(path) });
    const isUnedited = (await editedLines2?.(file.path))?.size === 0;
    for (const assignment of unit.includes(path) ? inputsOf2(file) : file.attributes.values()) {
      if (isUnedited) assignments.delete(assignment.name);
      else assignments.set(assignment.name, assignment);
    }
  }
  return assignments;
}

// src/pipeline/plan/moved-trial.ts
var import_node_crypto9 = __toESM(require_crypto(), 1);
var import_node_fs11 = __toESM(require_fs(), 1);
import { join as join15 } from "node:path";
var LINES_PER_BLOCK = 4;
var MAX_PLANS = 3;
async function planWith(session, name, blocks) {
  const file = join15(session.folder, name);
  const cleanUp = () => remove(file);
  const logged = session.transcript.length;
  process.once("exit", cleanUp);
  try {
    (0, import_node_fs11.writeFileSync)(file, blocks.map((block3) => `${movedBlock(block3)}
`).join(""));
    return (await session.plan()).plan;
  } finally {
    session.transcript.length = logged;
    cleanUp();
    process.off("exit", cleanUp);
  }
}
function refused(error, name, blocks) {
  const output = error instanceof EngineFailure ? error.output : "";
  const mentions = output.matchAll(new RegExp(`${name.replace(".", "\\.")}(?:\\s+line\\s+|:)(\\d+)`, "g"));
  return new Set([...mentions].map(([, line2]) => blocks[Math.floor((Number(line2) - 1) / LINES_PER_BLOCK)]));
}
function unproved(renames, why) {
  const pairs = unique(renames.map(({ block: block3 }) => `${code(block3.from)} to ${code(block3.to)}`));
  return notChecked(
    "moved",
    `The trial plan for what looks like a rename (${list(pairs, 3)}) could not be made: ${why}`
  );
}
async function proveRenames(candidates, session) {
  const name = `plangate-moved-${(0, import_node_crypto9.randomUUID)()}.tf`;
  const findings = [];
  let remaining = candidates;
  for (let plans = 1; remaining.length > 0; plans++) {
    const blocks = unique(remaining.map(({ block: block3 }) => block3));
    try {
      return { renames: confirmed(remaining, await planWith(session, name, blocks)), findings };
    } catch (error) {
      const bad = refused(error, name, blocks);
      const isLost = ({ block: block3 }) => bad.size === 0 || plans === MAX_PLANS || bad.has(block3);
      const why = error instanceof EngineFailure ? error.message : messageOf(error);
      findings.push(unproved(remaining.filter(isLost), why));
      remaining = remaining.filter((rename) => !isLost(rename));
    }
  }
  return { renames: [], findings };
}

// src/pipeline/plan/explain.ts
var MAX_TRACED_WITHOUT_CODE = 2500;
var SUBJECT = "causes";
var nothing = () => ({ changes: /* @__PURE__ */ new Map(), causes: [], findings: [] });
function unreadableFiles(configuration) {
  const findings = [...configuration].flatMap(
    ([key, { unreadable, inRepository: inRepository2 }]) => unreadable.map(({ file, line: line2 }) => {
      const name = inRepository2 ? code(file) : `A file of ${key ? `the module ${code(key)}` : "the root module"}`;
      const message = `${name} could not be parsed, so causes that lead through it are incomplete.`;
      return [
        file,
        notChecked(inRepository2 ? file : key || SUBJECT, message, inRepository2 ? { file, line: line2 } : {})
      ];
    })
  );
  return [...new Map(findings).values()];
}
async function readCode(plan2, { source, redactor, session, editedLines: editedLines2 }, findings) {
  if (!source) return void 0;
  const configuration = await readConfiguration(source.folder, source.root, source.engine, source.original);
  redactor.add(sourceSecrets(configuration));
  findings.push(...unreadableFiles(configuration));
  const assignments = await readAssignments(source.root, source.original ?? source.folder, session?.spec, editedLines2);
  return { definitions: completed(configuration, plan2.configuration), assignments };
}
function withoutCode(plan2, findings) {
  const changes = plan2.resources.filter(({ action }) => action !== "no-op" && action !== "create");
  if (changes.length <= MAX_TRACED_WITHOUT_CODE) return definitionsInPlan(plan2.configuration);
  if (plan2.configuration !== void 0 && changes.some(isForcedByUnknown)) {
    const limit = number(MAX_TRACED_WITHOUT_CODE);
    findings.push(
      notChecked(SUBJECT, `Without its code, a plan of more than ${limit} changes is not traced to its causes.`)
    );
  }
  return void 0;
}
async function renamesIn(plan2, { session }, findings) {
  const version2 = session?.tools.engine.version ?? plan2.engine?.version;
  const hasMovedBlocks = version2 === void 0 || atLeast({ version: version2 }, "1.1.0");
  const candidates = hasMovedBlocks ? findRenames(plan2) : [];
  const { renames, findings: failures } = session ? await proveRenames(candidates, session) : { renames: candidates, findings: [] };
  findings.push(...movedFindings(renames), ...failures);
  return renames;
}
async function withEdits(plan2, grounds, { editedLines: editedLines2 }) {
  const known2 = /* @__PURE__ */ new Map();
  for (; ; ) {
    const missing3 = /* @__PURE__ */ new Set();
    const edits = (file) => {
      if (!known2.has(file)) missing3.add(file);
      return known2.get(file);
    };
    const explanation2 = findCauses(plan2, { ...grounds, edits });
    if (!editedLines2 || missing3.size === 0) return explanation2;
    await pLimit(4).map(missing3, async (file) => known2.set(file, await editedLines2(file)));
  }
}
async function explain(plan2, context) {
  const findings = [];
  async function attempt(what, step3) {
    try {
      return await step3();
    } catch (error) {
      findings.push(notChecked(SUBJECT, `${what}: ${messageOf(error)}`));
      return void 0;
    }
  }
  const destroys2 = plan2.resources.some(isDestroy);
  if (!destroys2 && !plan2.resources.some(({ action, afterUnknown }) => action === "update" && hasMark(afterUnknown))) {
    return nothing();
  }
  const renames = destroys2 && await attempt("Renames could not be looked for", () => renamesIn(plan2, context, findings)) || [];
  const grounds = { renames, redact: (text5) => context.redactor.text(text5), edits: () => void 0 };
  const fromCode2 = async () => {
    const read2 = destroys2 ? await readCode(plan2, context, findings) : void 0;
    return read2 && withEdits(plan2, { ...grounds, ...read2 }, context);
  };
  const fromPlan = () => findCauses(plan2, { ...grounds, definitions: withoutCode(plan2, findings) });
  const explanation2 = await attempt("The causes could not be traced through the code", fromCode2) ?? await attempt("The causes could not be traced through the plan", fromPlan) ?? findCauses(plan2, grounds);
  return { ...explanation2, findings: [...findings, ...explanation2.findings] };
}

// src/pipeline/outcome.ts
async function planOutcome(run2, spec, { session, error }, lock = false) {
  const engine = session ? { name: session.tools.engine.name, version: session.tools.engine.version } : null;
  const outcome = {
    name: spec.name,
    engine,
    session,
    error,
    findings: [],
    bumps: [],
    volatile: spec.policy.volatile
  };
  if (!session) return outcome;
  try {
    if (error === void 0)
      outcome.planned = await run2.progress.of(`Planning ${spec.name}`, () => session.plan({ lock }));
  } catch (failure5) {
    outcome.error = failure5;
  }
  await (outcome.planned ? learnQuotedSecrets(session) : learnSecrets(session));
  return outcome;
}
var MOST_LOGGED = 4 * 2 ** 20;
function logTranscript({ log }, { name, session }) {
  if (!session?.transcript.length || isCancelled()) return;
  log.block(`${name}: output of ${session.tools.engine.name}`, bothEnds(session.transcript.join("\n\n"), MOST_LOGGED));
}

// src/pipeline/schedule.ts
function dependenciesAmong(all3) {
  const named5 = groupBy(all3, ({ name }) => name);
  const generatedBy = groupBy(all3, ({ parent }) => parent);
  const found3 = /* @__PURE__ */ new Map();
  const of = (spec) => cached(found3, spec.name, () => {
    const direct = spec.dependsOn.flatMap((name) => named5.get(name) ?? generatedBy.get(name) ?? []);
    return unique(direct.flatMap((other) => [other.name, ...of(other)]));
  });
  return of;
}
function sideBySide(specs, { concurrency, after, work }) {
  const limit = pLimit(concurrency);
  const byName2 = /* @__PURE__ */ new Map();
  const byFolder = /* @__PURE__ */ new Map();
  const start = async (spec, turn) => {
    const earlier = Promise.all(after(spec).flatMap((name) => byName2.get(name) ?? []));
    await turn;
    return limit(work, spec, await earlier);
  };
  return Promise.all(
    specs.map((spec) => {
      const result = start(spec, byFolder.get(spec.path));
      byName2.set(spec.name, result);
      byFolder.set(spec.path, result);
      return result;
    })
  );
}

// src/pipeline/sessions.ts
var import_node_fs13 = __toESM(require_fs(), 1);
import { join as join18, resolve as resolve11 } from "node:path";

// src/engine/plugin-cache.ts
import { homedir as homedir2 } from "node:os";
import { join as join16 } from "node:path";
var ownCache;
function userHasCache() {
  const { TF_PLUGIN_CACHE_DIR, TF_CLI_CONFIG_FILE, APPDATA = homedir2() } = process.env;
  const defaults = [
    join16(homedir2(), ".terraformrc"),
    join16(homedir2(), ".tofurc"),
    join16(homedir2(), ".config/opentofu/tofurc")
  ];
  const files = TF_CLI_CONFIG_FILE ? [TF_CLI_CONFIG_FILE] : [...defaults, join16(APPDATA, "terraform.rc"), join16(APPDATA, "tofu.rc")];
  return !!TF_PLUGIN_CACHE_DIR || files.some((file) => /^\s*plugin_cache_dir\b/m.test(readTextIfAny(file) ?? ""));
}
function shareProviders() {
  if (!userHasCache()) ownCache ??= lastingFolder("providers");
}
function pluginCacheEnv(folder) {
  if (!ownCache) return {};
  const trust = isFile(join16(folder, ".terraform.lock.hcl")) ? void 0 : { TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: "true" };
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
var import_node_fs12 = __toESM(require_fs(), 1);
import { basename as basename3, join as join17, resolve as resolve10 } from "node:path";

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
var REASONS3 = [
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
  const [, action = "unrecognised", reason2] = PHRASES.find(([pattern2]) => pattern2.test(phrase)) ?? [];
  const movedTo = MOVED_TO.exec(phrase)?.[1];
  return {
    address: movedTo ?? named5,
    deposed,
    previousAddress: movedTo && named5,
    importing: phrase.startsWith("will be imported"),
    action,
    reason: reason2,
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
  header.reason ??= REASONS3.find(([pattern2]) => pattern2.test(note))?.[1];
  return true;
}

// src/plan/text/heredoc.ts
var INDENT = 4;
function rowOf(line2, column) {
  const margin = line2.slice(0, column + INDENT);
  const marker = margin.trim();
  if (/^[-+]?$/.test(marker)) return { marker, text: line2.slice(margin.length) };
  const [lead = "", moved = ""] = /^\s*(?:([-+])(?:\s+|$))?/.exec(line2) ?? [];
  return { marker: moved, text: line2.slice(lead.length) };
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
var BLOCK3 = new RegExp(String.raw`^([\w-]+) +(?:(${QUOTED}) +)?(?=\{|\(known after apply\))`, "s");
var STRING2 = new RegExp(`^${QUOTED}`, "s");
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
function listOf3(items) {
  const olds = items.filter(({ before }) => before !== void 0);
  const news = items.filter(({ after, afterUnknown }) => after !== void 0 || afterUnknown === true);
  return {
    before: olds.map(({ before }) => before),
    after: news.map(({ after }) => after ?? null),
    afterUnknown: news.map(({ afterUnknown }) => afterUnknown),
    beforeSensitive: olds.map(({ beforeSensitive }) => beforeSensitive),
    afterSensitive: news.map(({ afterSensitive }) => afterSensitive),
    forces: [olds, news].flatMap((side) => side.flatMap((item2, index) => prefixed(index, item2)))
  };
}
function leavesBlock(line2) {
  if (line2.includes("#")) return (readHeader(line2)?.action ?? "unrecognised") !== "unrecognised" && /^\s*#/.test(line2);
  return /^(?:Plan: \d|(?:│ )?Error: )/.test(line2);
}
function readBody(cursor, opener, changes, depth = 0) {
  if (depth > MAX_DEPTH) throw tooDeep();
  const entries = [];
  const blocks = /* @__PURE__ */ new Map();
  const items = [];
  let isSecret2 = false;
  while (!leavesBlock(cursor.peek() ?? "") && cursor.advance() && !cursor.take(CLOSE)) {
    if (/^\s*(#|$)/.test(cursor.line)) {
      isSecret2 ||= cursor.line.includes("At least one attribute in this block");
      const hidden = Number(HIDDEN_ITEMS.exec(cursor.line)?.[1] ?? 0);
      for (let count3 = 0; opener === "[" && count3 < hidden; count3++) items.push(both(null));
      continue;
    }
    const { key, block: block3, label, value } = readEntry2(cursor, depth + 1);
    if (key !== void 0) entries.push([key, value]);
    else if (block3 !== void 0) cached(blocks, block3, () => []).push([label, value]);
    else items.push(value);
  }
  if (isSecret2) return sensitive(changes);
  if (opener === "[") return listOf3(items);
  if (opener === "(") return items[0] ?? both(null);
  for (const [name, all3] of blocks) {
    const labelled2 = all3.flatMap(([label, value]) => label === void 0 ? [] : [[unquote(label), value]]);
    entries.push([name, labelled2.length > 0 ? objectOf(labelled2) : listOf3(all3.map(([, value]) => value))]);
  }
  return objectOf(entries);
}
function readScalar(cursor) {
  const [quoted4] = cursor.take(STRING2) ?? [];
  if (quoted4) return unquote(quoted4);
  const [word = ""] = cursor.take(/^[^\s,)]*/) ?? [];
  if (word === "null") return null;
  return word === "true" || word === "false" ? word === "true" : readNumber(word) ?? word;
}
var takeForces = (cursor) => cursor.take(/^,? *(?:# (?:forces replacement|whitespace changes) *)+/)?.[0]?.includes("forces") ?? false;
function readValue(cursor, context) {
  const { changes, column, depth } = context;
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
  const value = opener.startsWith("<<") ? { ...both(void 0), ...readHeredoc(cursor, column, changes) } : readBody(cursor, opener.slice(-1), changes, depth);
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
function readEntry2(cursor, depth) {
  const [lead = "", symbol] = cursor.take(SYMBOL) ?? [];
  const [, name] = cursor.take(KEY2) ?? [];
  const [, block3, label] = name === void 0 && cursor.take(BLOCK3) || [];
  const value = readChange(cursor, { changes: symbol === "~" || symbol === "!", column: lead.length, depth });
  if (symbol === "+") value.before = void 0;
  if (symbol === "-") value.after = value.afterUnknown = void 0;
  return { symbol, key: name?.startsWith('"') ? unquote(name) : name, block: block3, label, value };
}

// src/plan/text/resources.ts
var OPENING2 = /^\s*(?:(\S{1,3})\s+)?(resource|data|ephemeral|action) "[^"]*" "[^"]*" +\{(\})?/;
var ORDERS2 = { "-/+": "destroy-first", "+/-": "create-first" };
var opensChange = (line2) => OPENING2.exec(line2)?.[1] !== void 0;
function readBlock(cursor) {
  const [, symbol = "", kind, closed] = cursor.take(OPENING2) ?? [];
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
  const block3 = OPENING2.test(cursor.peek() ?? "") && cursor.advance() ? readBlock(cursor) : void 0;
  const { address, deposed, previousAddress, importing, action, reason: reason2 } = header;
  if (block3 ? block3.kind === "action" || block3.kind === "ephemeral" : action === "unrecognised") return void 0;
  if (header.deferred) return void 0;
  const { forces = [], ...values } = block3?.values ?? {};
  const resource = { ...blankResource(address, action), ...values, deposed, previousAddress, importing, reason: reason2 };
  if (action === "create" || action === "read") resource.before = null;
  if (action === "delete" || action === "forget") resource.after = null;
  if (action === "unrecognised") resource.verbs = [header.phrase];
  if (action === "replace") {
    resource.order = header.keepsOld ? "forget-old" : ORDERS2[block3?.symbol ?? ""];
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
  const steps = name.split(".", MAX_DEPTH);
  const map = steps.findIndex((_, at2) => maps2.has(steps.slice(0, at2).join(".")));
  const outer = (map > 0 ? steps.slice(0, map) : steps).map(
    (step3, at2) => at2 && /^\d{1,3}$/.test(step3) ? Number(step3) : step3
  );
  return map > 0 ? [...outer, steps.slice(map).join(".")] : outer;
}
function withValue(tree, [step3, ...rest], value) {
  if (step3 === void 0) return value;
  const fits3 = isContainer(tree) && (typeof step3 === "number" || !Array.isArray(tree));
  const parent = fits3 ? tree : typeof step3 === "number" ? [] : /* @__PURE__ */ Object.create(null);
  parent[step3] = withValue(child(parent, step3), rest, value);
  return parent;
}
function valueOf(printed4, hidden) {
  if (printed4 === "<sensitive>") return hidden;
  return printed4?.startsWith('"') ? unquote(printed4) || void 0 : void 0;
}
function readAttributes(cursor, resource) {
  const maps2 = /* @__PURE__ */ new Set();
  const forces = [];
  for (let match; match = ATTRIBUTE.exec(cursor.peek() ?? ""); cursor.advance()) {
    const [, printed4 = "", before, after, notes2 = ""] = match;
    const name = printed4.replace(/\.[%#]$/, "");
    const path = pathOf2(name, maps2);
    if (printed4.endsWith(".%")) maps2.add(name);
    if (notes2.includes("(forces new resource)") && name !== "id") forces.push(path);
    if (after === "<computed>") resource.afterUnknown = withValue(resource.afterUnknown, path, true);
    if (name !== printed4) continue;
    resource.before = before ? withValue(resource.before, path, valueOf(before, false)) : resource.before;
    resource.after = withValue(resource.after, path, valueOf(after, true));
    if (before === "<sensitive>") resource.beforeSensitive = withValue(resource.beforeSensitive, path, true);
    if (after === "<sensitive>") resource.afterSensitive = withValue(resource.afterSensitive, path, true);
  }
  if (resource.action === "replace") resource.replacePaths = forces;
}
function readFlatResource(cursor) {
  const [, symbol, address, notes2 = ""] = RESOURCE.exec(cursor.line) ?? [];
  if (!symbol || !address) return void 0;
  const resource = blankResource(address, ACTIONS[symbol] ?? "replace");
  if (resource.action === "replace") {
    resource.reason = notes2.includes("(tainted)") ? "replace_because_tainted" : "replace_because_cannot_update";
  }
  if (resource.action === "delete" && notes2.includes("(deposed)")) resource.deposed = "unnamed";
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
  // The setup-terraform wrapper, and Terragrunt's summary of a run.
  /^(?:::error::\w+ exited with code 1| +(?:Failed|Early Exits) +[1-9])/
];
var BOX2 = /^\s*│ ?/;
function isFailure(line2, previous = "") {
  const content = BOX2.test(previous) ? line2 : line2.replace(BOX2, "");
  return FAILURES.some((pattern2) => pattern2.test(content));
}
var Splitter = class {
  constructor(cursor) {
    this.cursor = cursor;
    while (cursor.advance()) {
      const from = cursor.at - 1;
      this.#read(cursor.line.trim());
      this.#keep(cursor.lines.slice(from, cursor.at));
    }
  }
  cursor;
  sections = [];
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
    const section = { stage, resources: [], drift: [], outputs: [], nameless: 0, text: [] };
    this.sections.push(section);
    this.#keepsText = true;
    return section;
  }
  /** The plan that is being read. */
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
  #read(line2) {
    const { cursor } = this;
    const stage = STAGES.find(([pattern2]) => pattern2.test(line2))?.[1];
    if (stage) this.#reach(stage);
    else if (isFailure(cursor.line, cursor.lines[cursor.at - 2])) this.failed = true;
    else if (SUMMARY.test(line2)) this.#summary(line2);
    else if (line2 === "Changes to Outputs:") this.#outputs();
    else this.#change();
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
var notAPlan = () => refuse(`It holds no plan: no JSON, no ${code("Plan:")} line and no ${code("No changes.")} ${MAKE_A_PLAN}`);
var statedIn = (summary = "") => new Map([...summary.matchAll(/(\d{1,9}) to ([a-z]{1,20})/g)].map(([, count3, verb = ""]) => [verb, Number(count3)]));
function checkCounts(counts, stated2) {
  const listed2 = new Map(Object.entries(counts).filter(([verb]) => COUNTED.includes(verb)));
  const verbs = /* @__PURE__ */ new Set([...COUNTED.slice(0, -1), ...stated2.keys()]);
  const wrong = [...verbs].filter((verb) => verb !== "invoke" && (listed2.get(verb) ?? 0) !== (stated2.get(verb) ?? 0));
  if (wrong.length === 0) return;
  const say = (from) => list(wrong.map((verb) => `${from.get(verb) ?? 0} to ${verb}`));
  throw refuse(
    `Its ${code("Plan:")} line says ${say(stated2)}, but it lists ${say(listed2)}, so it is cut short or mixed with other output. ${GIVE_ALL}`
  );
}
function planOfSection({ stage, summary, resources, drift, outputs, nameless, text: text5 }) {
  if (stage !== "ended" || summary === void 0 && resources.length > 0) {
    throw refuse(`It is cut short: a plan starts, and has no ${code("Plan:")} line. ${GIVE_ALL}`);
  }
  if (nameless > 0) throw refuse(`It lists a change without the comment that names its address. ${GIVE_ALL}`);
  const counts = countChanges(resources);
  const stated2 = statedIn(summary);
  if (resources.every(({ action }) => action !== "unrecognised")) checkCounts(counts, stated2);
  const engine = text5.find((line2) => /^(Terraform|OpenTofu) (will|used|has|detected) /.test(line2));
  return {
    source: "text",
    engine: engine === void 0 ? void 0 : { name: engine.startsWith("OpenTofu") ? "tofu" : "terraform" },
    counts,
    resources,
    outputs,
    drift,
    invocations: stated2.get("invoke") ?? 0
  };
}
var sectionsOf = (text5) => readSections(readLines(text5).map((line2) => line2.text));
function readPlanText(text5) {
  checkSize(text5);
  if (!text5.trim()) throw emptyFile();
  const { sections, failed: failed2 } = sectionsOf(text5);
  if (failed2) throw failedPlan();
  const [plan2, another] = sections.map(planOfSection);
  if (another) throw refuse("It holds several plans, where one is expected. Give each its own file.");
  if (!plan2) throw notAPlan();
  return plan2;
}
function fitPath([step3, ...rest], sides) {
  if (step3 === void 0 || !sides.some(isContainer)) return [];
  if (typeof step3 === "number" && !sides.some(Array.isArray)) return fitPath(rest, sides);
  if (sides.some((side) => itemsOf(side).length > 1)) return [];
  const inner = sides.map((side) => child(side, step3));
  return [step3, ...fitPath(rest, inner)];
}
function fitMarks(marks, value) {
  if (!isContainer(marks) || !isContainer(value)) return hasMark(marks);
  if (Array.isArray(marks)) {
    const ofAny = itemsOf(marks).reduce(mergeMarks, false);
    return Array.isArray(value) ? value.map((item2) => fitMarks(ofAny, item2)) : fitMarks(ofAny, value);
  }
  if (Array.isArray(value)) return hasMark(marks);
  return Object.fromEntries(entriesOf(marks).map(([key, inner]) => [key, fitMarks(inner, child(value, key))]));
}
function addOutputs(plan2, printed4) {
  const byName2 = new Map(plan2.outputs.map((output) => [output.name, output]));
  for (const told of printed4) {
    const known2 = byName2.get(told.name);
    if (!known2) plan2.outputs.push(told);
    else if (known2.action === "no-op") Object.assign(known2, { action: told.action, before: told.before });
  }
}
function addForcingFromText(plan2, text5) {
  const { sections } = sectionsOf(text5);
  if (plan2.unmarked)
    addOutputs(
      plan2,
      sections.flatMap(({ outputs }) => outputs)
    );
  const printed4 = sections.flatMap(({ resources }) => resources);
  const byIdentity = new Map(printed4.map((resource) => [identity(resource), resource]));
  for (const resource of plan2.resources) {
    const told = byIdentity.get(identity(resource));
    if (!told) continue;
    const { before, after } = resource;
    resource.reason ??= told.reason;
    if (resource.replacePaths.length === 0)
      resource.replacePaths = told.replacePaths.map((path) => fitPath(path, [before, after]));
    if (!plan2.unmarked) continue;
    resource.beforeSensitive = fitMarks(told.beforeSensitive, before ?? {});
    resource.afterSensitive = fitMarks(told.afterSensitive, after ?? {});
  }
  plan2.unmarked &&= !plan2.resources.filter(isChange).every((resource) => byIdentity.has(identity(resource)));
}

// src/engine/session.ts
var QUIET = ["-input=false", "-no-color"];
var PROGRESS = /(?:\S.*: (?:Refreshing state|Reading|Still reading|Read complete|Preparing import).*)?\r?\n/;
function withoutProgress(text5) {
  const line2 = new RegExp(PROGRESS, "y");
  let start = 0;
  while (line2.test(text5)) start = line2.lastIndex;
  return text5.slice(start).trimEnd();
}
var Session = class {
  constructor(spec, tools, redactor) {
    this.spec = spec;
    this.tools = tools;
    this.redactor = redactor;
    this.folder = spec.path;
  }
  spec;
  tools;
  redactor;
  /** Where the engine really runs. For a Terragrunt unit that is known only after `init`. */
  folder;
  /** The repository's folder of which Terragrunt runs a copy, so that a diagnostic can name the real file. */
  original;
  /** All that `init`, `plan` and `apply` have printed, raw. */
  transcript = [];
  #variableArgs;
  /** Where its code is, for whatever reads it. */
  get source() {
    return { folder: this.folder, original: this.original, root: this.spec.root, engine: this.tools.engine.name };
  }
  get #folders() {
    return { root: this.spec.root, sources: [this.original ?? this.folder, this.spec.path] };
  }
  /** A file that the settings name. Absolute, since the engine may run elsewhere. */
  #file = (name) => resolve10(this.spec.root, this.spec.dir, name);
  #start(direct, args, options) {
    const { engine, terragrunt } = this.tools;
    const { workspace, env } = this.spec.settings;
    const via = terragrunt && !direct ? { ...terragrunt, ...throughTerragrunt(terragrunt, engine, args) } : void 0;
    const program = via?.path ?? engine.path;
    const alone = args[0] === "init" && (via !== void 0 || initRunsAlone(engine, env));
    const variables = {
      TF_IN_AUTOMATION: "1",
      TF_INPUT: "0",
      CHECKPOINT_DISABLE: "1",
      // Environments and their copies would share it, and it changes `path.module` in fetched modules.
      TF_DATA_DIR: void 0,
      ...pluginCacheEnv(this.spec.path),
      ...via?.env,
      ...env,
      ...workspace !== void 0 && { TF_WORKSPACE: workspace },
      ...options.env
    };
    const cwd = via ? this.spec.path : this.folder;
    return inTurn(alone, () => run(program, via?.args ?? args, { cwd, ...options, env: variables })).catch(
      (error) => {
        if (error instanceof Failure) throw error;
        throw new Failure("plan-failed", `${code(program)} could not be started: ${messageOf(error)}`);
      }
    );
  }
  #failure = (args, output) => engineFailure(`${this.tools.engine.name} ${args[0] ?? ""}`, output, this.#folders);
  run = (args, options = {}) => this.#start(false, args, options);
  async must(args, options) {
    const output = await this.run(args, options);
    if (output.code !== 0) throw this.#failure(args, output);
    return output;
  }
  async #recorded(args, successes = [0]) {
    const output = await this.run(args);
    const text5 = printed2(output);
    this.transcript.push(text5);
    this.redactor.add([urlPasswords(args[0] === "init" ? text5 : output.stderr), quotedCredentials(text5)]);
    if (output.code === null || !successes.includes(output.code)) throw this.#failure(args, output);
    return output;
  }
  async init(args = []) {
    const { backendConfig, initArgs } = this.spec.settings;
    const backend = backendConfig.map((item2) => `-backend-config=${item2.includes("=") ? item2 : this.#file(item2)}`);
    await this.#recorded(["init", ...QUIET, ...backend, ...initArgs, ...args]);
    if (this.tools.terragrunt)
      this.folder = await folderWith(this.spec.path, ".terragrunt-module-manifest") ?? this.folder;
  }
  variableArgs() {
    const { varFiles, variables } = this.spec.settings;
    const write2 = (given2) => {
      const file = join17(scratchFolder("variables"), "text" in given2 ? "variables.tfvars" : "variables.tfvars.json");
      (0, import_node_fs12.writeFileSync)(file, "text" in given2 ? `${given2.text}
` : JSON.stringify(given2.values));
      return file;
    };
    return this.#variableArgs ??= [...varFiles.map(this.#file), ...variables.map(write2)].map(
      (file) => `-var-file=${file}`
    );
  }
  async plan({ lock = false, args = [] } = {}) {
    const { targets, replace, planArgs, lockTimeout } = this.spec.settings;
    const folder = scratchFolder("plan");
    const file = join17(folder, "tfplan");
    const out = this.tools.terragrunt ? `.${basename3(folder)}.tfplan` : file;
    const command3 = [
      "plan",
      ...QUIET,
      "-detailed-exitcode",
      lock ? `-lock-timeout=${lockTimeout}` : "-lock=false",
      ...this.variableArgs(),
      ...targets.map((address) => `-target=${address}`),
      ...replace.map((address) => `-replace=${address}`),
      ...planArgs,
      ...args,
      `-out=${out}`
    ];
    const output = await this.#recorded(command3, [0, 2]).finally(() => out !== file && this.#collect(out, file)).catch(async (failure5) => {
      if (isFile(file)) await this.#learnFromFailed(file).catch(() => void 0);
      throw failure5;
    });
    const text5 = withoutProgress(output.stdout);
    const warnings = [...mockFindings(output.stderr), ...warningsIn([output.stdout, output.stderr], this.#folders)];
    return { plan: await this.show(file, text5), file, text: text5, warnings, changed: output.code === 2 };
  }
  /** Only a failed plan's own marks tell of the secrets that it read from a provider, and it has printed some. */
  async #learnFromFailed(file) {
    this.redactor.learnPlan(readFailedPlanJson(await this.#read(["show", "-json", file])));
  }
  async #collect(name, file) {
    this.folder = await folderWith(this.spec.path, name) ?? this.folder;
    const saved = join17(this.folder, name);
    if (isFile(saved)) (0, import_node_fs12.copyFileSync)(saved, file);
    remove(saved);
  }
  /** Asks the engine itself first, since Terragrunt may refuse mock outputs to this command, but may hold its credentials. */
  async #read(args, env) {
    const options = { env, limit: MAX_PLAN_BYTES };
    let output = await this.#start(true, args, options);
    if (output.code !== 0 && this.tools.terragrunt) output = await this.run(args, options);
    if (output.code !== 0) throw this.#failure(args, { ...output, stdout: "" });
    if (!output.cut) return output.stdout;
    throw new Failure(
      "plan-failed",
      `The plan or state is over ${MAX_PLAN_BYTES / 2 ** 20} MB. Split this environment.`
    );
  }
  /** Reads a saved plan. */
  async show(file, knownText, env) {
    const shown2 = (format2) => this.#read(["show", format2, file], env);
    const text5 = async () => knownText ?? await shown2("-no-color");
    const { engine } = this.tools;
    const plan2 = atLeast(engine, "0.12.0") ? readPlanJson(await shown2("-json")) : readPlanText(await text5());
    if (plan2.source === "json" && !atLeast(engine, "1.0.0")) addForcingFromText(plan2, await text5());
    this.redactor.learnPlan(plan2);
    return plan2;
  }
  /** Empty if there is no state yet. */
  async pullState() {
    const state = (await this.#read(["state", "pull"])).trim();
    if (state) this.redactor.learnState(state);
    return state;
  }
  apply = (file) => this.#recorded(["apply", ...QUIET, `-lock-timeout=${this.spec.settings.lockTimeout}`, file]);
};

// src/pipeline/sessions.ts
var backendCache = ({ path }) => join18(path, ".terraform/terraform.tfstate");
var backendSettings = ({ root, dir, settings }) => settings.backendConfig.map((item2) => readTextIfAny(resolve11(root, dir, item2)) ?? item2);
function assertFilesExist({ root, dir, settings }) {
  const named5 = {
    "var-file": settings.varFiles,
    "backend-config": settings.backendConfig.filter((item2) => !item2.includes("="))
  };
  for (const [option, files] of Object.entries(named5)) {
    const missing3 = files.find((file) => !isFile(resolve11(root, dir, file)));
    if (missing3 !== void 0) {
      throw badInput(
        `${code(option)} names ${code(missing3)}, which does not exist. Give its path from the folder ${code(dir)}.`
      );
    }
  }
}
async function moduleOfUnit({ root, dir }) {
  const tree = await ParsedTree.open(root);
  const [folder = dir, other] = readUnit(tree, dir).sources;
  return other === void 0 && tree.hasSources(folder) ? tree.absolute(folder) : void 0;
}
var Sessions = class {
  constructor(run2, toolsFor2) {
    this.run = run2;
    this.toolsFor = toolsFor2;
  }
  run;
  toolsFor;
  #opened = /* @__PURE__ */ new Map();
  async #open(spec) {
    const { redactor, options, progress } = this.run;
    let session;
    try {
      redactor.add([backendSecrets(backendSettings(spec)), options.maskEnv.map((name) => spec.settings.env[name])]);
      assertFilesExist(spec);
      const opened = session = new Session(spec, await this.toolsFor(spec), redactor);
      if (spec.kind === "terragrunt") session.original = await moduleOfUnit(spec);
      if (spec.sharesFolder || spec.settings.backendConfig.length > 0) remove(backendCache(spec));
      await progress.of(`Initialising ${spec.name}`, () => opened.init());
      return { session };
    } catch (error) {
      return session ? { session, error } : { error };
    }
  }
  /** An `init` can have to wait for every running plan, so all that can go first do. */
  async openEarly(specs) {
    if (specs.length > 1 && process.env.RUNNER_TEMP) shareProviders();
    const early = specs.filter(({ sharesFolder, kind }) => !sharesFolder && kind !== "terragrunt");
    await pLimit(this.run.options.concurrency).map(
      early,
      async (spec) => this.#opened.set(spec, await this.#open(spec))
    );
  }
  /** A shared folder is left pointing at the backend that it had, since a person may work there. */
  async use(spec, work) {
    const early = this.#opened.get(spec);
    if (early) return work(early);
    const kept = spec.sharesFolder && isFile(backendCache(spec)) ? (0, import_node_fs13.readFileSync)(backendCache(spec)) : void 0;
    try {
      return await work(await this.#open(spec));
    } finally {
      if (kept) (0, import_node_fs13.writeFileSync)(backendCache(spec), kept);
      else if (spec.sharesFolder) remove(backendCache(spec));
    }
  }
};

// src/upgrade/engine/path.ts
function comparePins(a, b) {
  if (a.name === b.name) return compareVersions(a.version, b.version);
  return a.name === "terraform" ? -1 : 1;
}
function stepsBetween(path, from, to) {
  const between2 = path.filter((pin2) => comparePins(from, pin2) < 0 && comparePins(pin2, to) < 0);
  return [...new Map(between2.map((pin2) => [printPin(pin2), pin2])).values()].sort(comparePins).concat(to);
}
function firstReader(steps, version2) {
  return steps.find((pin2) => pin2.version === version2) ?? steps.find((pin2) => compareVersions(pin2.version, version2) > 0);
}

// src/upgrade/engine/change.ts
var FIRST_TOFU2 = "1.6.0";
var request2 = async (spec, name) => ({
  ...await requestedVersion(name, spec),
  spec,
  name
});
var exactOf = ({ selector }) => "exact" in selector ? selector.exact : void 0;
var allows = ({ selector }, version2) => "exact" in selector ? selector.exact === version2 : selector.allows(version2);
var isUnpinned = ({ selector }) => !("exact" in selector) && selector.prefersPath === true;
async function resolve12(wish, { toolbox }) {
  return { name: wish.name, version: exactOf(wish) ?? (await toolbox.tool(wish.name, wish.spec)).version };
}
async function baseRequest(base, headEngine) {
  const { name, guessed } = await chooseEngine(base);
  const found3 = await request2(base, guessed ? headEngine : name);
  if (!guessed || found3.wanted === void 0) return found3;
  const startsBefore = compareVersions(lowerBound(found3.wanted) ?? "0", FIRST_TOFU2) < 0;
  return startsBefore && !satisfies(FIRST_TOFU2, found3.wanted) ? request2(base, "terraform") : found3;
}
async function startingPin(before, after, to, services) {
  if (before.name !== after.name || !isUnpinned(before) || isUnpinned(after)) return resolve12(before, services);
  if (!findOnPath(before.name) && allows(before, to.version)) return to;
  const from = await resolve12(before, services);
  return allows(after, from.version) ? to : from;
}
async function engineChange(base, head, services, from) {
  const differing = (from2, to2) => comparePins(from2, to2) === 0 ? void 0 : { from: from2, to: to2 };
  const engine = await chooseEngine(head);
  const after = await request2(head, engine.name);
  if (from) return differing(from, await resolve12(after, services));
  if (!base) return void 0;
  const bothGuessed = engine.guessed && (await chooseEngine(base)).guessed;
  const before = bothGuessed ? await request2(base, engine.name) : await baseRequest(base, engine.name);
  if (before.name === after.name && before.wanted === after.wanted && exactOf(before) === exactOf(after))
    return void 0;
  const to = await resolve12(after, services);
  return differing(await startingPin(before, after, to, services), to);
}

// src/upgrade/engine/settings.ts
import { join as join19 } from "node:path";

// src/upgrade/brokerpak/read.ts
var mustBe2 = (path, shape) => ({
  path,
  message: `${path.length ? code(printPath(path)) : "The manifest"} must be ${shape}.`
});
var text3 = (value, path, problems) => {
  if (typeof value === "string") return value;
  if (value != null) problems.push(mustBe2(path, "a single value"));
  return "";
};
var flag2 = (value, path, problems) => {
  const word = text3(value, path, problems);
  if (/^(true|y|yes|on)$/i.test(word)) return true;
  if (!/^(false|n|no|off|)$/i.test(word)) problems.push(mustBe2(path, `${code("true")} or ${code("false")}`));
  return false;
};
function listOf4(item2) {
  return (value, path, problems) => {
    if (Array.isArray(value)) return value.map((each, index) => item2(each, [...path, index], problems));
    if (value != null) problems.push(mustBe2(path, "a list"));
    return [];
  };
}
var textMap = (value, path, problems) => {
  if (value != null && !isObject(value)) problems.push(mustBe2(path, "a map"));
  const entries = Object.entries(isObject(value) ? value : {});
  return Object.fromEntries(entries.map(([key, each]) => [key, text3(each, [...path, key], problems)]));
};
function fields(decoders2) {
  const known2 = list(Object.keys(decoders2).map(code));
  return (value, path, problems) => {
    if (value != null && !isObject(value)) problems.push(mustBe2(path, `a map with ${known2}`));
    const given2 = isObject(value) ? value : {};
    for (const key of Object.keys(given2).filter((key2) => !Object.hasOwn(decoders2, key2))) {
      problems.push({ path: [...path, key], message: `The broker knows no key ${code(key)} here, only ${known2}.` });
    }
    const entries = Object.entries(decoders2);
    return Object.fromEntries(
      entries.map(([key, decode3]) => [key, decode3(given2[key], [...path, key], problems)])
    );
  };
}
var decodeManifest = fields({
  packversion: text3,
  name: text3,
  version: text3,
  metadata: textMap,
  platforms: listOf4(fields({ os: text3, arch: text3 })),
  terraform_binaries: listOf4(
    fields({ name: text3, version: text3, source: text3, provider: text3, url_template: text3, default: flag2 })
  ),
  terraform_upgrade_path: listOf4(fields({ version: text3 })),
  terraform_state_provider_replacements: textMap,
  service_definitions: listOf4(text3),
  parameters: listOf4(fields({ name: text3, description: text3 })),
  required_env_variables: listOf4(text3),
  env_config_mapping: textMap
});
async function readManifest(source) {
  const { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } = await import("./browser-PPJLBGXN.js");
  const { explainMistake } = await import("./yaml-6ND7V7LV.js");
  const text5 = source.replace(/\r\n?/g, "\n");
  const lineCounter = new LineCounter();
  const options = { schema: "failsafe", customTags: ["null"], merge: true, prettyErrors: false, lineCounter };
  const document = parseDocument(text5, options);
  const lineAt2 = (offset) => lineCounter.linePos(offset).line || 1;
  function lineOf3(path) {
    let [node, offset] = [document.contents, document.contents?.range[0] ?? 0];
    for (const step3 of path) {
      const pair2 = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step3) : void 0;
      node = isSeq(node) ? node.items[Number(step3)] : pair2?.value;
      const start = pair2?.key ?? node;
      if (isNode(start)) offset = start.range?.[0] ?? offset;
    }
    return lineAt2(offset);
  }
  const mistake = document.errors.find((error) => error.code !== "MULTIPLE_DOCS");
  if (mistake) {
    const line2 = lineAt2(mistake.pos[0]);
    return {
      problems: [{ path: [], message: explainMistake(mistake, text5.split("\n")[line2 - 1] ?? ""), line: line2 }],
      lineOf: lineOf3
    };
  }
  const problems = [];
  try {
    return { manifest: decodeManifest(document.toJS(), [], problems), problems, lineOf: lineOf3 };
  } catch (error) {
    return { problems: [{ path: [], message: `This is not valid YAML: ${messageOf(error)}.`, line: 1 }], lineOf: lineOf3 };
  }
}

// src/upgrade/brokerpak/version.ts
var import_semver = __toESM(require_semver2(), 1);
var WORDS = String.raw`[\dA-Za-z~-]+(?:\.[\dA-Za-z~-]+)*`;
var VERSION2 = new RegExp(String.raw`^v?(\d+(?:\.\d+)*)(?:(?:-|(?=[A-Za-z~]))(${WORDS}))?(?:\+${WORDS})?$`);
function parseVersion(text5) {
  const [, numbers, prerelease = ""] = VERSION2.exec(text5) ?? [];
  return numbers === void 0 ? void 0 : { parts: numbers.split(".").map(Number), prerelease };
}
function comparePrereleases(a, b) {
  if (!a || !b) return Number(!a) - Number(!b);
  const [left, right] = [a.split("."), b.split(".")];
  const orders = left.slice(0, right.length).map((word, index) => (0, import_semver.compareIdentifiers)(word, right[index] ?? ""));
  return orders.find(Boolean) ?? left.length - right.length;
}
function compare2(a, b) {
  for (let index = 0; index < Math.max(a.parts.length, b.parts.length); index++) {
    const difference4 = (a.parts[index] ?? 0) - (b.parts[index] ?? 0);
    if (difference4) return difference4;
  }
  return comparePrereleases(a.prerelease, b.prerelease);
}
function releaseName({ parts, prerelease }) {
  return [...parts, 0, 0].slice(0, Math.max(3, parts.length)).join(".") + (prerelease && `-${prerelease}`);
}

// src/upgrade/brokerpak/rules.ts
var BINARIES = "terraform_binaries";
var PATH = "terraform_upgrade_path";
var DEFAULT = code("default: true");
var PLATFORMS = Object.entries({
  darwin: ["amd64", "arm64"],
  freebsd: ["386", "amd64", "arm"],
  linux: ["386", "amd64", "arm", "arm64"],
  openbsd: ["386", "amd64"],
  solaris: ["amd64"],
  windows: ["386", "amd64"]
}).flatMap(([os, architectures]) => architectures.map((arch) => `${os}/${arch}`));
function missing(at2, values, keys) {
  return keys.filter((key) => values[key].length === 0).map((key) => ({ path: [...at2, key], message: `${code(printPath([...at2, key]))} is missing or empty.` }));
}
var notVersion = (text5) => `${code(text5)} is not a version, such as ${code("1.6.2")}.`;
function platformProblems(platform, index) {
  const path = ["platforms", index];
  const [blank, name] = [missing(path, platform, ["os", "arch"]), `${platform.os}/${platform.arch}`];
  if (blank.length || PLATFORMS.includes(name)) return blank;
  return [{ path, message: `The broker does not support ${code(name)}, only ${list(PLATFORMS.map(code))}.` }];
}
function headerProblems(manifest) {
  const { packversion, platforms, parameters } = manifest;
  const wrongFormat = packversion && Number(packversion) !== 1;
  return [
    ...missing([], manifest, ["packversion", "name", "version", "platforms", "service_definitions"]),
    ...wrongFormat ? [{ path: ["packversion"], message: `${code("packversion")} must be 1.` }] : [],
    ...platforms.flatMap(platformProblems),
    ...parameters.flatMap((parameter, index) => missing(["parameters", index], parameter, ["name", "description"]))
  ];
}
function binaryProblems(manifest) {
  const problems = missing([], manifest, [BINARIES]);
  const seen = /* @__PURE__ */ new Set();
  for (const [index, binary] of manifest[BINARIES].entries()) {
    const { name, version: version2, provider } = binary;
    const [isEngine2, isProvider] = [name === "tofu", name.startsWith("terraform-provider-")];
    const add = (key, message) => problems.push({ path: [BINARIES, index, key], message });
    problems.push(...missing([BINARIES, index], binary, ["name", "version"]));
    if (isProvider && provider.split("/").length > 3) {
      add("provider", `The provider ${code(provider)} has an invalid format. Write ${code("[HOST/]NAMESPACE/TYPE")}.`);
    }
    if (binary.default && !isEngine2)
      add("default", `${DEFAULT} is only valid for ${code("tofu")}, not for ${code(name)}.`);
    if ((isEngine2 || isProvider) && version2 && !parseVersion(version2)) add("version", notVersion(version2));
    if (isEngine2 && seen.has(version2))
      add("version", `${code(`tofu ${version2}`)} is a duplicate. Each version must be unique.`);
    if (isEngine2) seen.add(version2);
  }
  return problems;
}
function defaultProblems(manifest) {
  const engines = manifest[BINARIES].flatMap((binary, index) => binary.name === "tofu" ? [{ ...binary, index }] : []);
  const [first2, second] = engines.filter((engine) => engine.default);
  if (engines.length < 2) return [];
  if (!first2) {
    const message2 = `There are multiple ${code("tofu")} versions, but none is marked as the default. Give the highest ${DEFAULT}.`;
    return [{ path: [BINARIES], message: message2 }];
  }
  if (second) {
    const message2 = `Multiple ${code("tofu")} versions are marked as the default. Keep ${DEFAULT} on the highest only.`;
    return [{ path: [BINARIES, second.index, "default"], message: message2 }];
  }
  const chosen = parseVersion(first2.version);
  const higher = engines.find(({ version: version2 }) => {
    const other = parseVersion(version2);
    return chosen && other && compare2(other, chosen) > 0;
  });
  if (!higher) return [];
  const message = `The default ${code("tofu")} must be the highest version, but ${code(higher.version)} is above ${code(first2.version)}.`;
  return [{ path: [BINARIES, first2.index, "default"], message }];
}
function pathProblems(manifest, checkStep = () => void 0) {
  const steps = manifest[PATH];
  let before = { text: "0.0.0", version: { parts: [0], prerelease: "" } };
  return steps.flatMap(({ version: text5 }, index) => {
    const [path, version2, previous] = [[PATH, index, "version"], parseVersion(text5), before];
    if (!version2) return [{ path, message: notVersion(text5) }];
    before = { text: text5, version: version2 };
    const message = compare2(version2, previous.version) > 0 ? checkStep(text5, index === steps.length - 1) : `The upgrade path must be in ascending order, but ${code(text5)} is not above ${code(previous.text)}.`;
    return message ? [{ path, message }] : [];
  });
}
function brokenRules(manifest) {
  const engines = new Map(manifest[BINARIES].filter(({ name }) => name === "tofu").map((tofu) => [tofu.version, tofu]));
  function checkStep(text5, isLast2) {
    const engine = engines.get(text5);
    if (!engine) {
      return `The step ${code(text5)} has no corresponding ${code("tofu")} entry in ${code(BINARIES)}. Add one, with the version spelled the same.`;
    }
    if (!isLast2 || engine.default) return void 0;
    return `The upgrade path does not terminate at the default version: its last step, ${code(text5)}, lacks ${DEFAULT}.`;
  }
  return [
    ...headerProblems(manifest),
    ...pathProblems(manifest, checkStep),
    ...binaryProblems(manifest),
    ...defaultProblems(manifest)
  ];
}

// src/upgrade/brokerpak/manifest.ts
async function checkManifest(text5, file) {
  const { manifest, problems, lineOf: lineOf3 } = await readManifest(text5);
  const misshapen = new Set(problems.map(({ path }) => printPath(path)));
  const isNew = ({ path }) => !["", ...path.map((_, at2) => printPath(path.slice(0, at2 + 1)))].some((way) => misshapen.has(way));
  return [...problems, ...manifest ? brokenRules(manifest).filter(isNew) : []].map(({ path, message, line: line2 = lineOf3(path) }) => ({
    kind: "upgrade-path-invalid",
    severity: "breaking",
    subject: printPath(path) || file,
    message,
    file,
    line: line2
  })).sort((a, b) => a.line - b.line);
}
function stepsOf2(manifest) {
  const engines = manifest.terraform_binaries.filter(({ name }) => name === "tofu" || name === "terraform");
  const defaults = engines.filter((engine) => engine.default || engines.length === 1);
  const steps = manifest.terraform_upgrade_path.length ? manifest.terraform_upgrade_path : defaults;
  const named5 = (name) => new Set(engines.filter((engine) => engine.name === name).map(({ version: version2 }) => version2));
  const [tofu, terraform] = [named5("tofu"), named5("terraform")];
  return steps.flatMap(({ version: text5 }) => {
    const version2 = parseVersion(text5);
    const name = terraform.has(text5) && !tofu.has(text5) ? "terraform" : "tofu";
    return version2 ? [{ name, version: releaseName(version2) }] : [];
  });
}
async function manifestSettings(text5, file) {
  const { manifest, problems, lineOf: lineOf3 } = await readManifest(text5);
  const isNeeded = ({ path: [key] }) => key === void 0 || /^terraform_(upgrade_path|state_provider_replacements)$/.test(String(key));
  const [problem] = [...problems.filter(isNeeded), ...manifest ? pathProblems(manifest) : []];
  if (problem) throw badInput(problem.message, { file, line: problem.line ?? lineOf3(problem.path) });
  const path = manifest ? stepsOf2(manifest) : [];
  if (!manifest || path.length === 0) {
    throw badInput(`The manifest gives no upgrade path. Add ${code("terraform_upgrade_path")}.`, { file, line: 1 });
  }
  return { path, replacements: manifest.terraform_state_provider_replacements };
}

// src/upgrade/engine/settings.ts
var missing2 = (file) => `${code("upgrade.brokerpak")} names ${code(file)}, but the repository has no such file.`;
async function upgradeSettings(spec) {
  const { path, providerReplacements = {}, brokerpak } = spec.upgrade;
  if (brokerpak === void 0) return { path: path ?? [], replacements: providerReplacements };
  const text5 = readTextIfAny(join19(spec.root, brokerpak));
  if (text5 === void 0) throw badInput(missing2(brokerpak));
  const pak = await manifestSettings(text5, brokerpak);
  return { path: path ?? pak.path, replacements: { ...pak.replacements, ...providerReplacements } };
}
async function manifestFindings(head, base, changed2) {
  const file = head.upgrade.brokerpak;
  if (file === void 0 || !changed2.includes(file) && file === base?.upgrade.brokerpak) return [];
  const text5 = readTextIfAny(join19(head.root, file));
  return text5 === void 0 ? [notChecked(file, missing2(file))] : checkManifest(text5, file);
}

// src/upgrade/engine/upgrade-state.ts
var import_node_util3 = __toESM(require_util(), 1);
import { join as join27 } from "node:path";

// src/upgrade/findings.ts
var MOST_PLACES = 10;
var MOST_HARMLESS = 50;
var moduleAddress = (key) => key.replace(/[^.]+/g, "module.$&");
function placeIn(configuration, key, at2) {
  if (configuration.get(key)?.inRepository) return at2 ? { file: at2.file, line: at2.line } : {};
  if (!key) return {};
  const names = key.split(".");
  const parent = names.slice(0, -1).join(".");
  return placeIn(configuration, parent, configuration.get(parent)?.calls.get(names.at(-1) ?? ""));
}
function hitIn(configuration, key, at2, edit) {
  const fetched = `This applies in ${key ? code(moduleAddress(key)) : "the root module"}, whose code is fetched or generated: take a release of it that allows for this.`;
  return { place: placeIn(configuration, key, at2), advice: configuration.get(key)?.inRepository ? edit : fetched };
}
var named3 = ({ kind, subject, to }) => ({ kind, subject, ...to !== void 0 && { to } });
function forAnyUser(difference4) {
  const { severity, clause } = difference4;
  return { ...named3(difference4), severity, message: `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.` };
}
function forCaller(difference4, hits, bump) {
  const sentence3 = `In ${code(bump.to)}, ${difference4.clause}.`;
  if (hits.length === 0) return [{ ...named3(difference4), severity: "info", message: sentence3 }];
  const places2 = [...new Map(hits.toReversed().map((hit) => [placeText(hit.place), hit])).values()].reverse();
  return places2.slice(0, MOST_PLACES).map(({ place, advice }, index) => {
    const more = index === MOST_PLACES - 1 ? places2.length - MOST_PLACES : 0;
    const rest = more ? ` The same holds for ${plural(more, "more place")}.` : "";
    return { ...named3(difference4), severity: "breaking", message: `${sentence3} ${advice}${rest}`, ...place };
  });
}
var RANK = { breaking: 0, warning: 1, info: 2 };
var worstFirst = (findings) => findings.toSorted((a, b) => RANK[a.severity] - RANK[b.severity]);
var inBump = (subject, findings) => findings.map((finding2) => ({ ...finding2, internal: { ...finding2.internal, bump: subject } }));
function ofBump(findings, bump, command3) {
  const sorted = worstFirst(findings);
  const kept = sorted.slice(0, sorted.filter(({ severity }) => severity !== "info").length + MOST_HARMLESS);
  if (kept.length < sorted.length) {
    const message = `Left out: ${plural(sorted.length - kept.length, "more change")} with no effect on this configuration. ${code(`plangate ${command3}`)} lists them all.`;
    kept.push({ kind: "findings-omitted", severity: "info", subject: bump.subject, message });
  }
  return inBump(bump.subject, kept);
}
function causeOf(error) {
  if (!(error instanceof EngineFailure)) return messageOf(error);
  const detail = error.findings[0].internal?.detail ?? "";
  const isBare = /exit code \d+\.$/.test(error.message) && !detail.includes("\n");
  return isBare ? `${error.message} ${detail}` : error.message;
}
var diagnosticsOf = ({ findings }) => findings.map(({ message, internal }) => `${message}
${internal?.detail ?? ""}`.trim()).join("\n\n");
function withCause2(finding2, error) {
  const message = `${finding2.message} ${causeOf(error).replace(/[\s.:]*$/, ".")}`;
  return { ...finding2, message, ...error instanceof EngineFailure && { internal: { detail: diagnosticsOf(error) } } };
}
var notCheckedBecause = (subject, sentence3, error) => withCause2(notChecked(subject, sentence3), error);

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
  for (const block3 of blocksOf(lockFile, "provider")) {
    const [address, version2] = [block3.labels[0], stringOf(block3, "version")];
    if (!address || !version2) continue;
    const source = providerSource(address);
    if (locked.has(source) && address !== fullAddress(source, engine)) continue;
    locked.set(source, { version: version2, line: block3.attributes.get("version")?.line ?? block3.line });
  }
  return locked;
}

// src/upgrade/engine/backup.ts
var import_node_fs14 = __toESM(require_fs(), 1);
import { join as join20 } from "node:path";
function backUp(folder, environment, state) {
  const stem2 = `${encodeURIComponent(environment).replace(/^\.|\*/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`)}.serial-${state.serial}`;
  (0, import_node_fs14.mkdirSync)(folder, { recursive: true, mode: 448 });
  let name = `${stem2}.tfstate`;
  for (let count3 = 2; (0, import_node_fs14.existsSync)(join20(folder, name)); count3++) name = `${stem2}.${count3}.tfstate`;
  (0, import_node_fs14.writeFileSync)(join20(folder, name), state.text, { mode: 384, flag: "wx", flush: true });
  return name;
}

// src/upgrade/engine/copy.ts
import { join as join23 } from "node:path";

// src/engine/sandbox.ts
var import_node_fs15 = __toESM(require_fs(), 1);
import { cp } from "node:fs/promises";
import { basename as basename4, join as join21, relative as relative2 } from "node:path";
function copy(from, to, wanted = () => true) {
  const filter = (path) => !TOOL_FOLDERS.has(basename4(path)) && !isInside(to, path) && wanted(path);
  return cp(from, to, {
    recursive: true,
    force: false,
    verbatimSymlinks: true,
    mode: import_node_fs15.constants.COPYFILE_FICLONE,
    filter
  });
}
async function sandbox(spec, checkout) {
  const root = scratchFolder("sandbox");
  await copy(spec.root, root);
  if (checkout !== void 0 && checkout !== spec.root) {
    const untracked = (await untrackedPaths(checkout)).filter((path) => !SOURCE.test(basename4(path)));
    const wanted = (path) => basename4(path) !== ".terraform.lock.hcl";
    for (const path of [...untracked, ...await submodulePaths(checkout)]) {
      if ((0, import_node_fs15.existsSync)(join21(checkout, path))) await copy(join21(checkout, path), join21(root, path), wanted);
    }
  }
  if (spec.kind === "terragrunt") await initRepository(root);
  if (spec.kind !== "generated") return { ...spec, root, path: join21(root, relative2(spec.root, spec.path)) };
  const inOutput = spec.name.slice((spec.parent?.length ?? 0) + 1);
  const output = inOutput && spec.path.endsWith(join21("/", inOutput)) ? spec.path.slice(0, -inOutput.length) : spec.path;
  await copy(output, join21(root, ".generated"));
  return { ...spec, root, path: join21(root, ".generated", relative2(output, spec.path)) };
}

// src/engine/overrides.ts
var import_node_fs16 = __toESM(require_fs(), 1);
import { dirname as dirname3, join as join22 } from "node:path";
var quoted3 = (text5) => JSON.stringify(text5).replace(/[$%](?=\{)/g, "$&$&");
var block2 = (header, lines) => lines.length > 0 ? [`${header} {`, ...lines, "}"] : [];
var assigned = (values) => Object.entries(values).flatMap(([name, value]) => value === void 0 ? [] : `${name} = ${quoted3(value)}`);
var ANY_ENGINE = assigned({ required_version: ">= 0.0.0" });
var isInCopy = (root, folder) => isFolder(folder) && isInside((0, import_node_fs16.realpathSync)(root), (0, import_node_fs16.realpathSync)(folder));
function writeInCopy(root, file, text5) {
  if (!isInCopy(root, dirname3(file))) return;
  remove(file);
  (0, import_node_fs16.writeFileSync)(file, text5);
}
function writeOverride(root, folder, purpose, lines) {
  const others = (0, import_node_fs16.readdirSync)(folder).filter((name) => /^[^.#]/.test(name) && !name.includes(".plangate-"));
  const last = others.sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b))).at(-1) ?? "z";
  const file = join22(folder, `${last}.plangate-${purpose}_override.tf`);
  writeInCopy(root, file, `${lines.join("\n")}
`);
  return file;
}

// src/upgrade/engine/copy.ts
var stateFile = (backend, workspace) => workspace === "default" ? backend.path : join23(backend.workspace_dir, workspace, "terraform.tfstate");
async function privateCopy(spec, checkout) {
  const copy2 = await sandbox(spec, checkout);
  if (!isInCopy(copy2.root, copy2.path)) {
    remove(copy2.root);
    throw badInput(`${code(spec.dir)} is a link that leads out of the repository, so it cannot be copied.`);
  }
  for (const name of ["terraform.tfstate", "terraform.tfstate.d", LOCK_FILE]) remove(join23(copy2.path, name));
  return copy2;
}
async function liftVersions({ spec, tools }, lifted) {
  const modules2 = (await readConfiguration(spec.path, spec.root, tools.engine.name)).values();
  for (const { path } of modules2) {
    if (isInCopy(spec.root, path)) lifted.add(writeOverride(spec.root, path, "version", block2("terraform", ANY_ENGINE)));
  }
}
async function tryInit(session, args = []) {
  try {
    await session.init(args);
    return void 0;
  } catch (error) {
    if (error instanceof EngineFailure && error.reason !== "cancelled") return error;
    throw error;
  }
}
async function tryInitLifted(session, lifted, args = []) {
  await liftVersions(session, lifted);
  for (; ; ) {
    const [failure5, before] = [await tryInit(session, args), lifted.size];
    if (!failure5) return void 0;
    await liftVersions(session, lifted);
    if (lifted.size === before) return failure5;
  }
}
var text4 = _catch(optional(string()), void 0);
var configuredSchema = object({
  backend: optional(object({ type: string(), config: object({ path: text4, workspace_dir: text4 }) }))
});
function configuredBackend(folder) {
  const saved = readTextIfAny(join23(folder, ".terraform/terraform.tfstate"));
  return configuredSchema.parse(JSON.parse(saved ?? "{}")).backend;
}

// src/upgrade/engine/effects.ts
var import_node_util = __toESM(require_util(), 1);
var VERBS2 = { delete: "destroy", "no-op": "move", unrecognised: "change" };
function onlySeemsToChange(resource, { copy: copy2, original }) {
  if (resource.action !== "update" && resource.action !== "replace" || resource.importing || resource.previousAddress)
    return false;
  const leaves = changedLeaves(resource).filter(
    ({ before, after, unknown: unknown3 }) => unknown3 || !(0, import_node_util.isDeepStrictEqual)(before, after)
  );
  if (leaves.length === 0) return resource.action === "update";
  const relocated = leaves.filter(
    ({ before, after }) => typeof after === "string" && after.replaceAll(copy2, original) === before
  );
  const explained = new Set(relocated.map(({ path }) => printPath(path)));
  const forcing = forcingPaths(resource);
  return relocated.length > 0 && leaves.every(({ path, unknown: unknown3 }) => unknown3 || explained.has(printPath(path))) && forcing.every((path) => explained.has(printPath(path))) && (resource.action === "update" || forcing.length > 0);
}
function effectsOf(plan2, relocation) {
  return plan2.resources.filter((resource) => isChange(resource) && resource.mode === "managed" && !onlySeemsToChange(resource, relocation)).map(({ address, action, importing }) => ({
    address,
    verb: importing && action === "no-op" ? "import" : VERBS2[action] ?? action
  }));
}

// src/upgrade/state.ts
var resourceSchema = object({
  module: optional(string()),
  mode: string(),
  type: string(),
  name: string(),
  provider: string(),
  instances: nullish(
    array(object({ index_key: optional(unknown()), schema_version: optional(number2()) }))
  )
});
var stateSchema = object({
  version: number2(),
  terraform_version: string(),
  serial: number2(),
  lineage: optional(string()),
  outputs: nullish(record(string(), unknown())),
  resources: nullish(array(resourceSchema))
});
var CannotCopy = class extends Failure {
  constructor(message) {
    super("bad-input", message);
  }
};
var ENCRYPTED = "The state is encrypted, and a copy of it cannot be read outside its backend.";
function providerOf(reference2) {
  const [, source, legacy = ""] = /provider(?:\["([^"]+)"\]|\.([\w-]+))(?:\.[\w-]+)?$/.exec(reference2) ?? [];
  return source?.replace(/^.*\/-\//, "-/") ?? `-/${legacy}`;
}
function instancesOf({ module, mode, type, name, provider, instances }) {
  const block3 = [module, mode === "data" && "data", type, name].filter(Boolean).join(".");
  return (instances ?? []).map(({ index_key: key, schema_version: schemaVersion }) => {
    const address = key === void 0 ? block3 : `${block3}[${JSON.stringify(key)}]`;
    return { address, provider: providerOf(provider), schemaVersion };
  });
}
var comparable = (addresses) => addresses.map(withoutKeys).sort(byText);
function parse(text5) {
  try {
    return stateSchema.parse(JSON.parse(text5));
  } catch {
    throw text5.includes('"encrypted_data"') ? new CannotCopy(ENCRYPTED) : badInput("The backend gave something that is not a state.");
  }
}
function readState(text5) {
  if (!text5.trim()) return void 0;
  const { version: version2, terraform_version: stamp, serial, lineage: lineage2 = "", outputs, resources } = parse(text5);
  const state = { text: text5, revision: `${lineage2} ${serial}`, serial, stamp };
  if (version2 < 4) return { ...state, providers: [] };
  if (!resources?.length && Object.keys(outputs ?? {}).length === 0) return void 0;
  const providers2 = unique(resources?.map(({ provider }) => providerOf(provider)) ?? []).filter(
    (name) => name !== "-/terraform"
  );
  const instances = (resources ?? []).flatMap(instancesOf);
  return { ...state, providers: providers2, instances, addresses: comparable(unique(instances.map(({ address }) => address))) };
}
var listedAddresses = (output) => comparable(output.split(/\r?\n/).filter(Boolean));

// src/upgrade/engine/findings.ts
var ENGINE2 = "engine";
var MOST_NAMED = 10;
var stepFinding = (pin2, severity, message) => ({
  kind: "engine-step",
  severity,
  subject: printPin(pin2),
  message
});
var noState = (to) => stepFinding(to, "info", "There is no state yet, so there is nothing to upgrade.");
var UNREHEARSED = `To change its engine anyway, back its state up yourself and leave it without a path (${code("upgrade: { path: [] }")}): ${code("apply")} then takes the new engine in one step.`;
var wayAround = (error) => error instanceof CannotCopy ? ` ${UNREHEARSED}` : "";
function notRehearsed(subject, error) {
  const finding2 = notCheckedBecause(subject, "The engine upgrade was not rehearsed.", error);
  return { ...finding2, message: finding2.message + wayAround(error) };
}
function failedStep(pin2, heading, error) {
  const place = error instanceof EngineFailure && error.place.file ? error.place : {};
  return withCause2({ ...stepFinding(pin2, "breaking", heading), ...place }, error);
}
var named4 = (names) => list(names.map(code), MOST_NAMED);
function describeEffects(effects) {
  const groups = [...groupBy(effects, ({ verb }) => verb)];
  return groups.map(([verb, group]) => `${verb} ${named4(group.map(({ address }) => address))}`).join(", and ");
}
var isOwnFailure = (error) => error instanceof Failure && ["plan-failed", "apply-failed", "upgrade-failed"].includes(error.reason);
function resultFindings(result) {
  const { pin: pin2 } = result;
  if ("error" in result) {
    if (isOwnFailure(result.error)) return [failedStep(pin2, "Fails:", result.error)];
    return [stepFinding(pin2, "warning", "Not reached: it could not be run."), notRehearsed(printPin(pin2), result.error)];
  }
  if (result.effects.length) return [stepFinding(pin2, "warning", `Would ${describeEffects(result.effects)}.`)];
  const outputs = named4(result.outputs);
  return [stepFinding(pin2, "info", outputs ? `Changes no resource, only these outputs: ${outputs}.` : "Plans clean.")];
}
function replacementFindings({ pin: pin2, replaced }) {
  return replaced.map(({ from, to }) => {
    const subject = fullAddress(from, "terraform");
    const message = `${code(printPin(pin2))} replaces the provider ${code(subject)} with ${code(to)} in the state.`;
    return { kind: "provider-replacement", severity: "info", subject, to, message };
  });
}
function rehearsalFindings(steps, results) {
  const unreached = steps.slice(results.length).map((pin2) => stepFinding(pin2, "warning", "Not reached, since an earlier step did not finish."));
  return [...results.flatMap(replacementFindings), ...results.flatMap(resultFindings), ...unreached];
}
function downgrade(from, to) {
  const message = `This goes back from ${code(printPin(from))} to ${code(printPin(to))}. An older engine may refuse the state, or drop what it does not know without a warning.`;
  return { kind: "engine-downgrade", severity: "warning", subject: printPin(to), message };
}

// src/upgrade/engine/pull.ts
var import_node_fs17 = __toESM(require_fs(), 1);
import { join as join24, resolve as resolve13 } from "node:path";

// src/upgrade/engine/arguments.ts
var VARIABLES3 = ["var", "var-file"];
function pick(args, names) {
  return args.flatMap((arg, index) => {
    const [, name = "", equals] = /^['"]?--?([\w-]+)(=)?/.exec(arg) ?? [];
    return names.includes(name) ? args.slice(index, index + (equals ? 1 : 2)) : [];
  });
}
var words = (text5 = "") => text5.match(/(?:[^\s'"\\]|\\.|'[^']*'|"(?:[^"\\]|\\.)*")+/g) ?? [];
var variablesIn = (planArgs) => pick(planArgs, VARIABLES3);
function restricted(settings, inherited, backend) {
  const given2 = { ...inherited, ...settings.env };
  const forInit = ["plugin-dir", ...VARIABLES3, ...backend === "real" ? ["backend-config"] : []];
  const variables = variablesIn(words(given2.TF_CLI_ARGS_plan)).join(" ");
  const emptied = Object.keys(given2).filter(
    (name) => /^TF_(CLI_ARGS|DATA_DIR)/.test(name) && name !== "TF_CLI_ARGS_plan"
  );
  return {
    ...settings,
    backendConfig: backend === "real" ? settings.backendConfig : [],
    initArgs: pick(settings.initArgs, forInit),
    env: {
      ...settings.env,
      ...Object.fromEntries(emptied.map((name) => [name, ""])),
      TF_CLI_ARGS_init: pick(words(given2.TF_CLI_ARGS_init), forInit).join(" "),
      TF_CLI_ARGS_apply: variables,
      TF_CLI_ARGS_refresh: variables
    }
  };
}

// src/upgrade/engine/backend.ts
function print4({ type, labels: labels2, attributes, blocks }) {
  const heading = [type, ...labels2.map((label) => JSON.stringify(label)), "{"].join(" ");
  const lines = [...attributes.values()].map(({ name, value }) => `${name} = ${value.text}`);
  return [heading, ...lines, ...blocks.map(print4), "}"].join("\n");
}
function backendAlone({ backend, unreadable }) {
  if (unreadable.length) return void 0;
  if (!backend) return "terraform {\n}\n";
  const standsAlone2 = !backend.file.endsWith(".json") && expressionsIn(backend).every((value) => constant(value) !== void 0);
  return standsAlone2 ? `terraform {
${print4(backend)}
}
` : void 0;
}
function whyNotCopied(spec, roots2, env) {
  if (spec.kind === "terragrunt") {
    return "Terragrunt sets up the backend of this unit and runs its hooks, so a copy cannot be kept away from the real state.";
  }
  const settings = roots2.flatMap(({ blocks }) => blocks.filter(({ type }) => type === "terraform"));
  const has2 = (type) => settings.some((block3) => blocksOf(block3, type).length || block3.attributes.has(type));
  if (has2("encryption") || env.TF_ENCRYPTION) return ENCRYPTED;
  if (has2("state_store"))
    return `A provider keeps this state (${code("state_store")}), and no override can replace that.`;
  return void 0;
}

// src/upgrade/engine/providers.ts
function addressOfName(name, configuration) {
  const sources2 = [...configuration.values()].map((module) => module.requiredProviders.get(name)?.source);
  return sources2.find(Boolean) ?? `hashicorp/${name}`;
}
function writtenByTofu(providers2, configuration) {
  const required = [...configuration.values()].flatMap((module) => [...module.requiredProviders.values()]);
  const spelled = new Set(required.map(({ source }) => source?.toLowerCase()));
  return providers2.filter((address) => address.startsWith(`${REGISTRIES.tofu}/`) && !spelled.has(address));
}
function matches2(rule, address) {
  const anyRegistry = !hasHost(rule) || address.startsWith("-/");
  return anyRegistry ? providerSource(rule) === providerSource(address) : rule.toLowerCase() === address;
}
function replacementsFor(providers2, rules, configuration, engine) {
  const present = new Set(providers2);
  const replacements = [];
  function replace(addresses, target) {
    for (const from of addresses) {
      const to = fullAddress(target(from), engine);
      if (to === from) continue;
      replacements.push({ from, to });
      present.delete(from);
      present.add(to);
    }
  }
  const matching = (rule) => [...present].filter((address) => matches2(rule, address));
  if (engine === "terraform") replace(writtenByTofu(providers2, configuration), providerSource);
  for (const [rule, target] of Object.entries(rules)) replace(matching(rule), () => target);
  const legacy = [...present].filter((address) => address.startsWith("-/"));
  replace(legacy, (address) => addressOfName(address.slice(2), configuration));
  return replacements;
}

// src/upgrade/engine/pull.ts
var rootModule = (spec, engine) => parseModule(readSources(spec.path, spec.root), engine.name);
function selectedWorkspace({ settings, path }) {
  const selected = readTextIfAny(join24(path, ".terraform/environment"))?.trim();
  return [settings.workspace, settings.env.TF_WORKSPACE, process.env.TF_WORKSPACE, selected].find(Boolean);
}
async function pullIn(copy2, module, head, pin2, services) {
  const alone = backendAlone(module);
  if (alone !== void 0) {
    for (const { path: path2 } of readSources(copy2.path, copy2.path)) remove(join24(copy2.path, path2));
    (0, import_node_fs17.writeFileSync)(join24(copy2.path, "backend.tf"), alone);
  }
  const selected = selectedWorkspace(head);
  const settings = {
    ...restricted(copy2.settings, process.env, "real"),
    workspace: module.backend?.labels[0] === "local" ? "default" : selected
  };
  const session = new Session(
    { ...copy2, settings },
    { engine: await services.toolbox.install(pin2.name, pin2.version) },
    services.redactor
  );
  const failure5 = await tryInitLifted(session, /* @__PURE__ */ new Set(), [`-plugin-dir=${scratchFolder("plugins")}`]);
  if (failure5 && alone === void 0) await learnSecrets(session);
  if (failure5 && module.backend && /selected workspace ".*" does not exist/.test(failure5.output)) return void 0;
  const configured = configuredBackend(copy2.path);
  if (!configured && (module.backend || module.unreadable.length) && failure5) throw failure5;
  if (!configured && module.backend) throw badInput(`${code("init")} did not configure the backend.`);
  if (configured && configured.type !== "local") {
    const shown2 = configured.type === "cloud" ? (await session.must(["workspace", "show"])).stdout.trim() : void 0;
    return { text: await session.pullState(), workspace: shown2 ?? selected ?? "default", backend: configured.type };
  }
  const { path = "terraform.tfstate", workspace_dir = "terraform.tfstate.d" } = configured?.config ?? {};
  const backend = { path: resolve13(head.path, path), workspace_dir: resolve13(head.path, workspace_dir) };
  const workspace = selected ?? "default";
  return { text: readTextIfAny(stateFile(backend, workspace)) ?? "", workspace, backend };
}
async function pullWith(pin2, { base, head, from, to }, services) {
  const pull = async (spec) => {
    const module = await rootModule(spec, spec === head ? to : from);
    const copy2 = await privateCopy(spec, head.root);
    return pullIn(copy2, module, head, pin2, services).finally(() => remove(copy2.root));
  };
  if (!base || (await stateOf(base)).id !== (await stateOf(head)).id) return pull(head);
  return pull(base).catch((error) => {
    if (error instanceof EngineFailure && error.reason !== "cancelled") return pull(head);
    throw error;
  });
}
function laterReader(error, steps, tried) {
  if (!(error instanceof EngineFailure)) return void 0;
  const later = steps.filter((pin2) => comparePins(pin2, tried) > 0);
  const output = error.output.replace(/\s+/g, " ");
  const writer = /state snapshot was created by \w+ v([\d.]+\d)/.exec(output)?.[1];
  if (writer) return firstReader(later, writer);
  return /unsupported (checkable object|state file format)|future \w+ version/i.test(output) ? later[0] : void 0;
}
async function pullFrom(pin2, upgrade2, steps, services) {
  try {
    const pulled = await pullWith(pin2, upgrade2, services);
    const state = readState(pulled?.text ?? "");
    if (!pulled || !state) return void 0;
    services.redactor.learnState(state.text);
    return { state, workspace: pulled.workspace, backend: pulled.backend, steps };
  } catch (error) {
    if (error instanceof EngineFailure && /is encrypted|encrypted payload/.test(error.output))
      throw new CannotCopy(ENCRYPTED);
    const reader = laterReader(error, steps, pin2);
    if (!reader) throw error;
    services.log.info(`${upgrade2.head.name}: the state is past ${printPin(pin2)}, so ${printPin(reader)} reads it.`);
    return pullFrom(reader, upgrade2, steps.slice(steps.indexOf(reader)), services);
  }
}
async function stepsLeft({ state, backend, steps }, { head, from, to }) {
  const configuration = await readConfiguration(head.path, head.root, to.name);
  const reachedTofu = to.name === "tofu" && writtenByTofu(state.providers, configuration).length > 0;
  const left = reachedTofu ? steps.filter(({ name }) => name === "tofu") : steps;
  const reached = typeof backend !== "string" && state.stamp !== from.version && left.find(({ version: version2 }) => version2 === state.stamp);
  return reached ? left.slice(left.indexOf(reached)) : left;
}
async function pullState(upgrade2, steps, services) {
  const { base, head, from, to } = upgrade2;
  const modules2 = [await rootModule(head, to), ...base ? [await rootModule(base, from)] : []];
  const reason2 = whyNotCopied(head, modules2, { ...process.env, ...head.settings.env });
  if (reason2) throw new CannotCopy(reason2);
  const pulled = await pullFrom(from, upgrade2, steps, services);
  return pulled && { ...pulled, steps: await stepsLeft(pulled, upgrade2) };
}

// src/upgrade/engine/rehearsal.ts
var import_node_fs19 = __toESM(require_fs(), 1);
import { dirname as dirname4, join as join26 } from "node:path";

// src/upgrade/engine/pinned-providers.ts
var PinnedProviders = class {
  /** By source. */
  #versions = /* @__PURE__ */ new Map();
  /** The repository's own lock entries, with their hashes, by address. */
  #entries = /* @__PURE__ */ new Map();
  constructor(lock, engine) {
    for (const [source, { version: version2 }] of lockedVersions(lock, engine)) this.#versions.set(source, version2);
    const lines = lock.text.split("\n");
    for (const entry of blocksOf(lock, "provider")) {
      const text5 = lines.slice(entry.line - 1, entry.endLine).join("\n");
      this.#entries.set(entry.labels.join(), { version: stringOf(entry, "version"), text: text5 });
    }
  }
  /**
   * The registries serve different builds, so hashes stay with their own address. OpenTofu also uses Terraform's where
   * a source names it, and drops the entries that it does not need; an old Terraform would demand them all.
   */
  lockFile(engine) {
    const registries = engine === "tofu" ? ENGINES : [engine];
    const entries = [...this.#versions].flatMap(
      ([source, version2]) => unique(registries.map((registry) => fullAddress(source, registry))).map((address) => {
        const own2 = this.#entries.get(address);
        return own2?.version === version2 ? own2.text : `provider ${quoted3(address)} {
  version = ${quoted3(version2)}
}`;
      })
    );
    return `${entries.join("\n\n")}
`;
  }
  /** A `required_providers` block that does the lock file's work. Terraform 0.12 knows no sources. */
  requirements(configuration, withSources) {
    const rootNames = [...configuration.get("")?.requiredProviders ?? []];
    const names = new Map(rootNames.map(([name, { source }]) => [providerSource(source ?? name), name]));
    const taken = new Set(names.values());
    const lines = [...this.#versions].flatMap(([source, version2]) => {
      const name = names.get(source) ?? source.replace(/.*\//, "");
      if (!names.has(source) && taken.has(name)) return [];
      taken.add(name);
      const value = withSources ? `{ source = ${quoted3(source)}, version = ${quoted3(version2)} }` : quoted3(version2);
      return [`${name} = ${value}`];
    });
    return block2("required_providers", lines);
  }
  /** Takes what `version` printed after an init. A provider that no lock names is held from now on. */
  confirm(output, configuration) {
    for (const [, address, name = "", version2 = ""] of output.matchAll(/^\+ provider(?: (\S+)|\.(\S+)) v(\S+)/gm)) {
      const source = providerSource(address ?? addressOfName(name, configuration));
      const pinned = this.#versions.get(source) ?? version2;
      if (pinned !== version2) {
        const message = `It installed ${code(`${source} ${version2}`)}, but the provider must stay at ${code(pinned)}.`;
        throw new Failure("upgrade-failed", message);
      }
      this.#versions.set(source, version2);
    }
  }
};

// src/upgrade/engine/stepper.ts
var import_node_fs18 = __toESM(require_fs(), 1);
var import_node_util2 = __toESM(require_util(), 1);
import { join as join25 } from "node:path";
var Stepper = class {
  #target;
  #services;
  /** The override files of the step in hand. */
  #overrides = /* @__PURE__ */ new Set();
  #session;
  constructor(target, services) {
    this.#target = target;
    this.#services = services;
    if (typeof target.backend !== "string")
      this.#override("backend", block2('backend "local"', assigned(target.backend)));
  }
  #override(purpose, settings) {
    const { root, path } = this.#target.copy;
    return writeOverride(root, path, purpose, block2("terraform", settings));
  }
  /** The last step keeps `required_version`, since the code must hold as it is from then on. */
  async begin(pin2, isLast2) {
    const { copy: copy2, backend, workspace, pinned } = this.#target;
    const engine = await this.#services.toolbox.install(pin2.name, pin2.version);
    const allowed = restricted(copy2.settings, process.env, typeof backend === "string" ? "real" : "local");
    const settings = { ...allowed, workspace, replace: isLast2 ? allowed.replace : [] };
    const session = new Session({ ...copy2, settings }, { engine }, this.#services.redactor);
    this.#session = session;
    for (const path of [...this.#overrides, join25(copy2.path, ".terraform")]) remove(path);
    this.#overrides.clear();
    if (!atLeast(pin2, "0.14.0")) {
      const requirements = pinned.requirements(await configurationOf(session), atLeast(pin2, "0.13.0"));
      this.#overrides.add(this.#override("providers", requirements));
    }
    const init = async () => {
      (0, import_node_fs18.writeFileSync)(join25(copy2.path, LOCK_FILE), pinned.lockFile(pin2.name));
      const failure5 = await (isLast2 ? tryInit(session) : tryInitLifted(session, this.#overrides));
      if (failure5) remove(join25(copy2.path, LOCK_FILE));
      this.#assertBackend(failure5);
      return failure5;
    };
    return new EngineStep(session, this.#target, init, await init());
  }
  /** After a failure no plan tells which values its diagnostics must not show. */
  async learnSecrets() {
    if (this.#session) await learnSecrets(this.#session);
  }
  /** An override file is never trusted: nothing runs after an init until this has held. */
  #assertBackend(failure5) {
    const { copy: copy2, backend } = this.#target;
    const found3 = configuredBackend(copy2.path);
    if (!found3 && failure5) throw failure5;
    const isExpected = typeof backend === "string" ? found3?.type === backend : found3?.type === "local" && (0, import_node_util2.isDeepStrictEqual)(found3.config, backend);
    if (!isExpected)
      throw badInput(`${code("init")} selected another backend than the one it was given, so nothing ran on it.`);
  }
};
var configurationOf = ({ spec, tools }) => readConfiguration(spec.path, spec.root, tools.engine.name);
var EngineStep = class {
  replaced = [];
  #session;
  #target;
  #init;
  #initFailure;
  constructor(session, target, init, failure5) {
    this.#session = session;
    this.#target = target;
    this.#init = init;
    this.#initFailure = failure5;
  }
  get #writing() {
    return ["-no-color", "-lock=true", `-lock-timeout=${this.#session.spec.settings.lockTimeout}`];
  }
  /** Replaces providers, and makes sure that this engine sees the providers and the objects that the last one left. */
  async takeOver(state) {
    const session = this.#session;
    const { engine } = session.tools;
    const configuration = await configurationOf(session);
    const due = atLeast(engine, "0.13.0") ? replacementsFor(state.providers, this.#target.replacements, configuration, engine.name) : [];
    const command3 = ["state", "replace-provider", "-auto-approve", ...this.#writing, "--"];
    for (const replacement of due) {
      await session.must([...command3, replacement.from, replacement.to]);
      this.replaced.push(replacement);
    }
    if (due.length) this.#initFailure = await this.#init();
    if (this.#initFailure) throw this.#initFailure;
    this.#target.pinned.confirm((await session.must(["version"])).stdout, configuration);
    const listed2 = listedAddresses((await session.must(["state", "list"])).stdout);
    if (state.addresses && !(0, import_node_util2.isDeepStrictEqual)(listed2, state.addresses)) {
      const message = `It reads ${plural(listed2.length, "object")} from a state that holds ${plural(state.addresses.length, "object")}.`;
      throw new Failure("upgrade-failed", message);
    }
  }
  /** The saved plan is deleted at once: it holds the state, and must never be applied. */
  async plan() {
    const planned = await this.#session.plan();
    remove(planned.file);
    return planned;
  }
  /** Writes the state in this engine's format. */
  async refresh() {
    const session = this.#session;
    const command3 = atLeast(session.tools.engine, "0.15.4") ? ["apply", "-refresh-only", "-auto-approve"] : ["refresh"];
    const variables = [...session.variableArgs(), ...variablesIn(session.spec.settings.planArgs)];
    await session.must([...command3, "-input=false", ...this.#writing, ...variables]);
  }
  /** Undefined if nothing is left in it. */
  state = async () => readState(await this.#session.pullState());
};

// src/upgrade/engine/rehearsal.ts
async function runSteps(stepper, pulled, relocation, report2) {
  const results = [];
  let state = pulled.state;
  let planned;
  for (const [index, pin2] of pulled.steps.entries()) {
    const isLast2 = index === pulled.steps.length - 1;
    let step3;
    report2(pin2);
    try {
      step3 = await stepper.begin(pin2, isLast2);
      await step3.takeOver(state);
      const result = await step3.plan();
      await step3.refresh();
      state = await step3.state() ?? { ...state, providers: [], addresses: [] };
      const outputs = result.plan.outputs.filter(({ action }) => action !== "no-op").map(({ name }) => name);
      results.push({
        pin: pin2,
        replaced: step3.replaced,
        effects: effectsOf(result.plan, relocation),
        outputs,
        addresses: state.addresses
      });
      if (isLast2) planned = result;
    } catch (error) {
      await stepper.learnSecrets();
      results.push({ pin: pin2, replaced: step3?.replaced ?? [], error });
      break;
    }
  }
  return { results, planned };
}
async function rehearse(upgrade2, lock, services) {
  const { head, from, to } = upgrade2;
  const { path, replacements } = await upgradeSettings(head);
  const pulled = await pullState(upgrade2, stepsBetween(path, from, to), services);
  if (!pulled) return void 0;
  const pinned = new PinnedProviders((await loadParser())({ path: LOCK_FILE, text: lock }), to.name);
  const copy2 = await privateCopy(head);
  const folder = scratchFolder("state");
  try {
    const { workspace, state } = pulled;
    const backend = { path: join26(folder, "terraform.tfstate"), workspace_dir: join26(folder, "workspaces") };
    (0, import_node_fs19.mkdirSync)(dirname4(stateFile(backend, workspace)), { recursive: true });
    (0, import_node_fs19.writeFileSync)(stateFile(backend, workspace), state.text, { mode: 384 });
    const stepper = new Stepper({ copy: copy2, backend, workspace, pinned, replacements }, services);
    const report2 = (pin2) => services.log.info(`${head.name}: rehearsing ${printPin(pin2)} on a copy of the state.`);
    const steps = await runSteps(stepper, pulled, { copy: copy2.root, original: head.root }, report2);
    return { pulled, pinned, replacements, ...steps };
  } finally {
    remove(folder);
    remove(copy2.root);
  }
}

// src/upgrade/engine/upgrade-state.ts
var UNTOUCHED = "Nothing was written.";
var failure3 = (message) => new Failure("upgrade-failed", message);
function stopped2(pin2, what, cause, advice) {
  const { message, file, line: line2 } = failedStep(pin2, what, cause);
  const isLocked = cause instanceof Failure && cause.reason === "state-locked";
  return new Failure(isLocked ? "state-locked" : "upgrade-failed", `${message} ${advice}`, { file, line: line2 });
}
function objection(results) {
  for (const result of results) {
    const pin2 = code(printPin(result.pin));
    if ("error" in result) return stopped2(result.pin, `The rehearsal of ${pin2} failed:`, result.error, UNTOUCHED);
    if (result.effects.length === 0) continue;
    const advice = `Undo the code edits, or apply them with the old engine first, then run ${code("upgrade")} again.`;
    return failure3(
      `${pin2} would ${describeEffects(result.effects)}, and an upgrade changes nothing. ${UNTOUCHED} ${advice}`
    );
  }
  return void 0;
}
async function takeStep(step3, before, rehearsed2) {
  if ((await step3.state())?.revision !== before.revision)
    throw failure3("Something else has written the state since it was read.");
  await step3.takeOver(before);
  await step3.refresh();
  const after = await step3.state();
  if (!after || "error" in rehearsed2 || !(0, import_node_util3.isDeepStrictEqual)(after.addresses, rehearsed2.addresses)) {
    throw failure3("The state now holds other objects than it did in the rehearsal.");
  }
  return after;
}
async function verify(step3, relocation) {
  const effects = effectsOf((await step3.plan()).plan, relocation);
  if (effects.length) throw failure3(`The state is upgraded, but a plan would now ${describeEffects(effects)}.`);
}
async function upgradeSteps(head, rehearsal, backup, services) {
  const { pulled, results, pinned, replacements } = rehearsal;
  const copy2 = await privateCopy(head);
  const findings = [];
  let { state } = pulled;
  try {
    const stepper = new Stepper(
      { copy: copy2, backend: pulled.backend, workspace: selectedWorkspace(head), pinned, replacements },
      services
    );
    for (const [index, rehearsed2] of results.entries()) {
      const [{ pin: pin2 }, isLast2] = [rehearsed2, index === results.length - 1];
      services.log.info(`${head.name}: upgrading the state to ${printPin(pin2)}.`);
      try {
        const step3 = await stepper.begin(pin2, isLast2);
        state = await takeStep(step3, state, rehearsed2);
        if (isLast2) await verify(step3, { copy: copy2.root, original: head.root });
        findings.push(stepFinding(pin2, "info", "Done."));
      } catch (error) {
        const advice = `Run ${code("upgrade")} again to finish. The state from before this run is in the backup ${code(backup)}.`;
        findings.push(failedStep(pin2, "Fails on the real state:", error));
        findings.push(...rehearsalFindings(pulled.steps.slice(index + 1), []));
        return { findings, error: stopped2(pin2, `The upgrade stopped at ${code(printPin(pin2))}:`, error, advice) };
      }
    }
    return { findings };
  } finally {
    remove(copy2.root);
  }
}
async function rehearseAndUpgrade(upgrade2, backupFolder, services) {
  const { head, to } = upgrade2;
  const rehearsal = await rehearse(upgrade2, readTextIfAny(join27(head.path, LOCK_FILE)) ?? "", services);
  if (!rehearsal) return { findings: [noState(to)] };
  const rehearsed2 = rehearsalFindings(rehearsal.pulled.steps, rehearsal.results);
  const error = objection(rehearsal.results);
  if (error) return { findings: rehearsed2, error };
  const backup = backUp(backupFolder, head.name, rehearsal.pulled.state);
  services.log.info(`${head.name}: the state is backed up as ${join27(backupFolder, backup)}.`);
  const upgraded = await upgradeSteps(head, rehearsal, backup, services);
  return {
    ...upgraded,
    findings: [...rehearsed2.filter(({ kind }) => kind === "provider-replacement"), ...upgraded.findings]
  };
}
async function upgradeState(input, services) {
  const { from, to, backupFolder } = input;
  const { findings, error } = await rehearseAndUpgrade(input, backupFolder, services).catch((cause) => ({
    findings: [notRehearsed(ENGINE2, cause)],
    error: stopped2(to, "The upgrade could not start:", cause, UNTOUCHED + wayAround(cause))
  }));
  cancelSignal.throwIfAborted();
  const warnings = comparePins(to, from) < 0 ? [downgrade(from, to)] : [];
  return { findings: inBump(ENGINE2, [...warnings, ...findings]), ...error && { error } };
}

// src/config/order.ts
function dependencyOrder(items, needs) {
  const order = [];
  const states = /* @__PURE__ */ new Map();
  let cycle;
  const stack = [];
  const visit2 = (item2) => {
    if (states.get(item2) === "open" && !cycle) {
      const way = stack.map((frame) => frame.item);
      cycle = [...way.slice(way.indexOf(item2)), item2];
    }
    if (states.has(item2)) return;
    states.set(item2, "open");
    stack.push({ item: item2, rest: needs(item2).toReversed() });
  };
  for (const item2 of items) {
    visit2(item2);
    for (let top2 = stack.at(-1); top2; top2 = stack.at(-1)) {
      const next = top2.rest.pop();
      if (next !== void 0) visit2(next);
      else {
        stack.pop();
        states.set(top2.item, "done");
        order.push(top2.item);
      }
    }
  }
  return { order, cycle };
}
var cycleMessage = (cycle) => `The dependencies form a cycle: ${cycle.map(({ name }) => code(name)).join(" \u2192 ")}. Remove one of them.`;

// src/config/rules.ts
var import_compare2 = __toESM(require_compare(), 1);
var import_valid = __toESM(require_valid(), 1);

// src/config/keys.ts
var POLICY_KEYS = {
  "max-destroy": {
    shape: "count",
    description: "Destroys per environment that need no approval. A replacement counts."
  },
  protect: { shape: "list", description: "Address patterns. Destroying, moving or forgetting a match needs approval." },
  exempt: { shape: "list", description: "Address patterns that do not count toward `max-destroy`." },
  volatile: { shape: "list", description: "Patterns of `address.attribute` that may differ between review and apply." },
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
var isEmpty2 = (node) => node.kind === "scalar" && node.value === null;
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
  one(key, read2) {
    const entry = this.#entries.get(key);
    if (!entry) return void 0;
    const { line: line2, value: node } = entry;
    if (node.kind !== "scalar") this.note(line2, `${code(key)} must be one value, not a ${node.kind}.`);
    else if (isEmpty2(node) || !node.text.trim()) this.note(line2, `${code(key)} has no value. Give one, or remove it.`);
    else return this.#checked(key, read2, node.text.trim(), line2)[0]?.value;
    return void 0;
  }
  /** A list, or one string. `undefined` where the key says nothing, which an empty list does. */
  many(key, read2) {
    const node = this.node(key);
    return node && !isEmpty2(node) ? this.#items(key, read2, node) : void 0;
  }
  /** A map with keys of the user's choice. */
  entries = (key) => [...this.#entriesOf(this.node(key), code(key))];
  /** The same, where each value is a text. */
  texts(key) {
    const texts = this.entries(key).flatMap(([name, { line: line2, value }]) => {
      if (value.kind === "scalar" && !isEmpty2(value)) return [[name, value.text]];
      this.note(line2, `Each key of ${code(key)} needs one value, as in ${code("KEY: value")}, with the space.`);
      return [];
    });
    return Object.fromEntries(texts);
  }
  #items(key, read2, node) {
    if (node.kind === "list") return node.items.flatMap((item2) => this.#items(key, read2, item2));
    if (node.kind === "scalar") return linesOf(node.text).flatMap((text5) => this.#checked(key, read2, text5, node.line));
    const pairs = key === "backend-config" ? ` Write a setting as ${code("KEY=VALUE")}.` : "";
    this.note(node.line, `${code(key)} must be a list of texts, not a map.${pairs}`);
    return [];
  }
  #checked(key, read2, text5, line2) {
    try {
      return [{ value: read2(text5), line: line2 }];
    } catch (error) {
      if (!(error instanceof WrongValue)) throw error;
      this.note(line2, `${code(key)} ${error.message}`);
      return [];
    }
  }
  #entriesOf(node, title) {
    if (node?.kind === "map") return node.entries;
    if (node && !isEmpty2(node))
      this.note(node.line, `${title} must be a map, with lines such as ${code("key: value")}.`);
    return /* @__PURE__ */ new Map();
  }
};
var valuesIn = (items) => items?.map(({ value }) => value);
var given = (fields2) => Object.fromEntries(Object.entries(fields2).filter(([, value]) => value !== void 0));

// src/config/rules.ts
function login(text5) {
  const [, name] = /^@?([\w-]+)$/.exec(text5) ?? [];
  if (!name) throw mustBe("one person's GitHub login per item", text5, text5.includes("/") ? " Teams do not work." : "");
  return name;
}
function readPolicy(section) {
  return given({
    maxDestroy: section.one("max-destroy", count),
    protect: valuesIn(section.many("protect", addressPattern)),
    exempt: valuesIn(section.many("exempt", addressPattern)),
    volatile: valuesIn(section.many("volatile", addressPattern)),
    approvers: valuesIn(section.many("approvers", login)),
    selfApproval: section.one("self-approval", trueOrFalse)
  });
}
function step(text5) {
  const read2 = pin(text5);
  if (!(0, import_valid.default)(read2.version)) throw mustBe(`a released version, such as ${code("terraform@1.5.7")}`, text5);
  return read2;
}
function wrongStep(before, after) {
  const [from, to] = [code(printPin(before)), code(printPin(after))];
  if (before.name !== after.name) {
    return after.name === "tofu" ? void 0 : `goes from ${from} back to ${to}. Terraform's steps come first`;
  }
  const order = (0, import_compare2.default)(before.version, after.version);
  if (order === 0) return `repeats ${to}. It must be ascending`;
  return order > 0 ? `descends from ${from} to ${to}. It must be ascending` : void 0;
}
function checkPath(section, path) {
  path.forEach(({ value, line: line2 }, at2) => {
    const before = path[at2 - 1];
    const wrong = before && wrongStep(before.value, value);
    if (wrong) section.note(line2, `The upgrade path ${wrong}.`);
  });
}
var PROVIDER = /^([\w.:-]+\/)?[\w-]+\/[\w-]+$/;
function readReplacements(section) {
  const key = "provider-replacements";
  if (!section.node(key)) return void 0;
  for (const [old, { line: line2, value }] of section.entries(key)) {
    const wrong = [old, value.kind === "scalar" ? value.text : ""].find((text5) => text5 && !PROVIDER.test(text5));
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
function mergeUpgrade(top2, own2) {
  return own2.brokerpak || top2.brokerpak && own2.path ? own2 : { ...top2, ...own2 };
}

// src/config/file.ts
var MOST_MISTAKES = 20;
function plainValue(node) {
  if (node.kind === "list") return node.items.map(plainValue);
  if (node.kind === "map")
    return Object.fromEntries([...node.entries].map(([key, { value: value2 }]) => [key, plainValue(value2)]));
  const { value, text: text5 } = node;
  return value === null || typeof value === "boolean" || JSON.stringify(value) === text5 ? value : text5;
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
  function valuesOf(name) {
    const { list: list3, read: read2 } = OPTIONS[name];
    const values = list3 ? valuesIn(section.many(name, read2)) ?? [] : [section.one(name, read2)];
    return values.filter((value) => value !== void 0);
  }
  return {
    workingDirectory: section.many("working-directory", repositoryPattern) ?? [],
    tfengineConfig: section.many("tfengine-config", repositoryPath) ?? [],
    settings: readSettings(valuesOf, readVariables(section), origin),
    policy: readPolicy(section.section("policy", "a policy")),
    upgrade: readUpgrade(section.section("upgrade", "an upgrade"))
  };
}
function environmentName(text5) {
  if (/[*\p{Cc}]/u.test(text5)) throw mustBe(`one line without ${code("*")}`, text5);
  return text5;
}
function readEnv(section) {
  for (const [name, { line: line2, value }] of section.entries("env")) {
    if (/^[^\s=\0]+$/.test(name) && !(value.kind === "scalar" && value.text.includes("\0"))) continue;
    section.note(line2, `Each key of ${code("env")} must be a variable's name, with a text as its value.`);
  }
  return section.texts("env");
}
function readEntry3(node, file, mistakes) {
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
function readEntries(top2, file) {
  const node = top2.node("environments");
  if (node?.kind === "list") return node.items.flatMap((item2) => readEntry3(item2, file, top2.mistakes));
  if (node && (node.kind === "map" || node.value !== null)) {
    top2.note(node.line, `${code("environments")} must be a list, whose items start with ${code("- name:")}.`);
  }
  return [];
}
function ownerOf(byName2, name) {
  for (let end = name.length; end > 0; end = name.lastIndexOf("/", end - 1)) {
    const owner = byName2.get(name.slice(0, end));
    if (owner) return owner;
  }
  return void 0;
}
var unknownDependency = (name, names) => `${code("depends-on")} names ${code(name)}, which is no environment.${suggestion(name, names)}`;
function checkNames(entries, top2) {
  const byName2 = /* @__PURE__ */ new Map();
  for (const entry of entries) {
    const first2 = byName2.get(entry.name);
    if (first2) top2.note(entry.line, `The name ${code(entry.name)} is a duplicate of line ${first2.line}. Rename one.`);
    else byName2.set(entry.name, entry);
  }
  for (const { value, line: line2 } of entries.flatMap(({ dependsOn }) => dependsOn)) {
    if (!ownerOf(byName2, value)) top2.note(line2, unknownDependency(value, byName2.keys()));
  }
  const { cycle } = dependencyOrder(
    entries,
    ({ dependsOn }) => dependsOn.flatMap(({ value }) => byName2.get(value) ?? [])
  );
  const edge = cycle?.[0]?.dependsOn.find(({ value }) => value === cycle[1]?.name);
  if (cycle && edge) top2.note(edge.line, cycleMessage(cycle));
}
function failure4(mistakes, file) {
  const distinct2 = new Map(mistakes.map((mistake) => [`${mistake.line} ${mistake.message}`, mistake]));
  const sorted = [...distinct2.values()].sort((a, b) => a.line - b.line);
  const lines = sorted.slice(0, MOST_MISTAKES).map(({ line: line2, message }, at2) => at2 === 0 ? message : `${placeText({ file, line: line2 })}: ${message}`);
  if (sorted.length > MOST_MISTAKES) lines.push(`And ${plural(sorted.length - MOST_MISTAKES, "more mistake")}.`);
  return badInput(lines.join("\n"), { file, line: sorted[0]?.line });
}
async function parseConfig(text5, file) {
  const yaml = (await import("./yaml-6ND7V7LV.js")).readYaml(text5);
  if ("mistakes" in yaml) throw failure4(yaml.mistakes, file);
  const top2 = new ConfigSection(yaml.root, "the top level", []);
  const config = { ...readLevel(top2, file), file, environments: readEntries(top2, file) };
  checkNames(config.environments, top2);
  if (top2.mistakes.length > 0) throw failure4(top2.mistakes, file);
  return config;
}
function policyFor(config, name) {
  const entry = ownerOf(new Map(config?.environments.map((one) => [one.name, one])), name);
  return { ...config?.policy, ...entry?.policy };
}

// src/environments/affected/affected.ts
var import_node_util4 = __toESM(require_util(), 1);
import { isAbsolute as isAbsolute5, posix as posix17 } from "node:path";

// src/environments/affected/changes.ts
var import_node_fs20 = __toESM(require_fs(), 1);
var import_picomatch = __toESM(require_picomatch(), 1);
import { posix as posix14 } from "node:path";
var VERSION_FILE = /(^|\/)(\.(terraform|opentofu|terragrunt)-version|\.tool-versions|(\.config\/)?\.?mise(\.local|\/config)?\.toml)$/;
var Changes = class _Changes {
  paths;
  #set;
  #versionFiles;
  #watched = /* @__PURE__ */ new Map();
  constructor(paths2) {
    this.#set = new Set(paths2);
    this.paths = [...this.#set].sort(byText);
    const versionFiles = this.paths.filter((path) => VERSION_FILE.test(path));
    this.#versionFiles = groupBy(versionFiles, (path) => path.replace(VERSION_FILE, "") || ".");
  }
  /** A link whose target changed counts as changed itself, and so does all that is reached through it. */
  static through(tree, changed2) {
    const targetOf2 = (link3) => locate(posix14.dirname(link3), (0, import_node_fs20.readlinkSync)(tree.absolute(link3)));
    const links = tree.links(".").map((link3) => ({ link: link3, target: targetOf2(link3) }));
    let changes = new _Changes(changed2.filter((path) => !WORKING_FILE.test(path)));
    for (; ; ) {
      const before = changes;
      const reached = links.filter(({ link: link3, target }) => target && !before.#set.has(link3) && before.at(target));
      if (reached.length === 0) return changes;
      changes = new _Changes([...before.paths, ...reached.map(({ link: link3 }) => link3)]);
    }
  }
  /** The path itself or a folder above it changed as a whole, as a submodule or a link does. */
  replaced = (path) => ancestry(path).find((one) => this.#set.has(one));
  /** A file, or anything in a folder. */
  at = (path) => this.replaced(path) ?? this.#first(path === "." ? "" : `${path}/`);
  /** What the engine reads when it runs in `dir`. */
  read({ path, open }, dir) {
    const target = path === "" || path.startsWith("~") ? void 0 : locate(dir, path);
    if (target === void 0) return void 0;
    const partName = open && !/(^|\/)\.{0,2}$/.test(path) && target !== ".";
    return this.at(target) ?? (partName ? this.#first(target) : void 0);
  }
  versionFile = (dir) => ancestry(dir).flatMap((folder) => this.#versionFiles.get(folder) ?? [])[0];
  /** Files, folders and globs, less the `!GLOB`s. */
  watched(patterns) {
    return cached(this.#watched, patterns.join("\0"), () => {
      const matcher = (globs) => {
        const matches3 = (0, import_picomatch.default)(globs, { dot: true });
        return (path) => globs.includes(".") || ancestry(path).some((one) => matches3(one));
      };
      const excluded = matcher(patterns.filter(isExclusion).map((pattern2) => pattern2.slice(1)));
      for (const pattern2 of patterns.filter((one) => !isExclusion(one))) {
        const { base } = import_picomatch.default.scan(pattern2);
        const matches3 = matcher([pattern2]);
        const candidates = this.#starting(base === "." ? "" : base);
        const found3 = this.replaced(base || ".") ?? candidates.find((path) => matches3(path) && !excluded(path));
        if (found3) return found3;
      }
      return void 0;
    });
  }
  #starting = (prefix) => this.paths.slice(this.#indexOf(prefix), this.#indexOf(`${prefix}\uFFFF`));
  #first(prefix) {
    const path = this.paths[this.#indexOf(prefix)];
    return path?.startsWith(prefix) ? path : void 0;
  }
  /** Where `text` would go among the sorted paths. */
  #indexOf(text5) {
    let [low, high] = [0, this.paths.length];
    while (low < high) {
      const middle = low + high >> 1;
      if ((this.paths[middle] ?? "") < text5) low = middle + 1;
      else high = middle;
    }
    return low;
  }
};

// src/environments/affected/impact.ts
import { posix as posix16 } from "node:path";

// src/source/tfengine.ts
import { posix as posix15 } from "node:path";
var ASSIGNMENT2 = /\{\{-?\s*(\$\w+)\s*:?=\s*"([^"]*)"\s*-?\}\}/g;
var VARIABLE = /\{\{-?\s*(\$\w+)\s*-?\}\}/g;
var PATH2 = /\b(recipe|component)_path"?\s*[=:]\s*["']?((?:\{\{.*?\}\}|[^"'\s,}])+)/g;
function templatesOf(tree, config) {
  const reads = [];
  const files = /* @__PURE__ */ new Set([config]);
  for (const file of files) {
    const text5 = tree.text(file) ?? "";
    const dir = posix15.dirname(file);
    const variables = new Map([...text5.matchAll(ASSIGNMENT2)].map(([, name, value]) => [name, value]));
    text5.split("\n").forEach((content, at2) => {
      for (const [, kind, written = ""] of content.matchAll(PATH2)) {
        const filled = written.replace(VARIABLE, (whole2, name) => variables.get(name) ?? whole2);
        const [fixed2 = "", rest] = filled.split("{{");
        if (fixed2 !== "" && !fixed2.startsWith(".")) continue;
        const open = rest !== void 0;
        reads.push({ path: fixed2 && `${rooted(dir)}/${fixed2}`, open, file, line: at2 + 1 });
        const recipe = kind === "recipe" && !open && locate(dir, fixed2);
        if (recipe) files.add(recipe);
      }
    });
  }
  return reads;
}

// src/environments/affected/impact.ts
var because = (path) => path && `${code(path)} changed`;
var Impact = class {
  constructor(tree, changes, owned) {
    this.tree = tree;
    this.changes = changes;
    this.owned = owned;
  }
  tree;
  changes;
  owned;
  #modules = /* @__PURE__ */ new Map();
  #units = /* @__PURE__ */ new Map();
  /** The code in `dir`, run in each of `folders`. */
  ofRoot(dir, folders = [dir]) {
    const { reason: reason2, relative: relative3 } = this.#module(dir);
    return reason2 ?? folders.map((folder) => this.#ofReads(relative3, this.tree.real(folder) ?? folder)).find(Boolean);
  }
  ofUnit(dir) {
    return cached(this.#units, dir, () => {
      const unit = readUnit(this.tree, dir);
      const inputs = inputsOf(this.tree, dir);
      const folders = [dir, ...unit.sources];
      const reason2 = folders.map((folder) => this.ofRoot(folder, folders)).find(Boolean) ?? this.#ofReads(inputs.reads, dir) ?? this.#doubt([...inputs.doubts, ...unit.doubts]);
      return { reason: reason2, upstream: [...unit.dependencies, ...inputs.upstream] };
    });
  }
  /** The `others` are the configs of other environments, which often lie in the same folder. */
  ofGenerator(config, others) {
    const dir = posix16.dirname(config);
    const inFolder2 = this.owned.get(dir)?.find((path) => !others.has(path));
    return because(this.changes.at(config) ?? inFolder2) ?? this.#ofReads(templatesOf(this.tree, config), dir);
  }
  #module(dir) {
    const known2 = this.#modules.get(dir);
    if (known2) return known2;
    this.#modules.set(dir, { relative: [] });
    const verdict2 = this.#judge(dir);
    this.#modules.set(dir, verdict2);
    return verdict2;
  }
  #judge(dir) {
    const { tree, changes } = this;
    const own2 = this.owned.get(dir)?.[0] ?? (tree.hasCode(dir) ? changes.replaced(dir) : changes.at(dir));
    if (own2) return { reason: because(own2), relative: [] };
    const real = tree.real(dir) ?? dir;
    if (real !== dir) return this.#module(real);
    const calls = callsOf(tree, dir);
    const { reads, doubts } = readsOf(tree, dir);
    const called = calls.folders.map((folder) => this.#module(folder));
    const isRelative = ({ path }) => path !== "" && !path.startsWith("/");
    const absolute = reads.filter((read2) => !isRelative(read2));
    return {
      reason: called.find(({ reason: reason2 }) => reason2)?.reason ?? this.#ofReads(absolute, dir) ?? this.#doubt([...calls.doubts, ...doubts]),
      relative: [.../* @__PURE__ */ new Set([...reads.filter(isRelative), ...called.flatMap(({ relative: relative3 }) => relative3)])]
    };
  }
  #ofReads(reads, dir) {
    const anywhere = reads.filter(({ path, open }) => open && path === "");
    const changed2 = reads.map((read2) => this.changes.read(read2, dir)).find(Boolean);
    return because(changed2) ?? this.#doubt(anywhere.map((read2) => computed("a path", read2)));
  }
  #doubt = ([doubt2]) => this.changes.paths.length > 0 ? doubt2 : void 0;
};

// src/environments/affected/affected.ts
var PROSE = /^(docs?|\.github|\.gitlab|\.circleci|\.vscode|\.devcontainer)\/|\/.*\.(md|mdx|rst|adoc)$/i;
function ownersOf3(changes, head, base) {
  const dirs = new Set([...head.all, ...base.all].map(({ dir }) => dir));
  const holdsRoots = /* @__PURE__ */ new Set([".", ...[...dirs].flatMap((dir) => ancestry(dir).slice(1))]);
  const isOwner = (dir) => dirs.has(dir) || head.tree.hasCode(dir) || base.tree.hasCode(dir);
  function ownerOf2(path) {
    const owner = ancestry(posix17.dirname(path)).find(isOwner) ?? "";
    const inside = owner === "." ? path : path.slice(owner.length + 1);
    return holdsRoots.has(owner) && PROSE.test(inside) ? "" : owner;
  }
  const files = changes.paths.filter((path) => path !== head.config?.file && path !== base.config?.file);
  return groupBy(files, ownerOf2);
}
function toolsOf({ kind, settings: { tools } }) {
  const engines = tools.map(({ engine, versions }) => engine ? [engine] : ENGINES.filter((name) => versions[name])).find(({ length }) => length === 1);
  const names = [...engines ?? ENGINES, ...kind === "terragrunt" || kind === "tfengine" ? [kind] : []];
  return names.map((name) => [name, tools.find(({ versions }) => versions[name])?.versions[name]]);
}
function entryOf(spec) {
  const { kind, dir, tfengineConfig, settings, policy, upgrade: upgrade2, dependsOn, watch } = spec;
  const values = settings.variables.flatMap((level2) => "values" in level2 ? Object.entries(level2.values) : []);
  const merged = { ...settings, tools: toolsOf(spec), variables: new Map(values) };
  return { kind, dir, tfengineConfig, merged, policy, upgrade: upgrade2, dependsOn: new Set(dependsOn), watch: new Set(watch) };
}
function settingFiles({ settings, path }) {
  const implied = Object.entries(settings.env).filter(([name]) => name.startsWith("TF_CLI_ARGS"));
  const args = [...settings.initArgs, ...settings.planArgs, ...implied.flatMap(([, line2]) => splitArguments(line2))];
  const backend = [...settings.backendConfig, ...valuesOfFlag(args, "backend-config")];
  const files = [
    ...settings.varFiles,
    ...valuesOfFlag(args, "var-file"),
    ...backend.filter((one) => !one.includes("="))
  ];
  return files.map((file) => isAbsolute5(file) ? relativeTo(path, file) : file);
}
function settingsReason(spec, before, { tree, changes }) {
  if (!before) return "it is new";
  if (!(0, import_node_util4.isDeepStrictEqual)(entryOf(spec), entryOf(before))) return "its settings changed";
  const { brokerpak } = spec.upgrade;
  const starts = unique([spec.dir, tree.real(spec.dir) ?? spec.dir]);
  const named5 = settingFiles(spec).flatMap((path) => starts.map((dir) => changes.read({ path, open: false }, dir)));
  const manifest = brokerpak && changes.at(brokerpak);
  return because(named5.find(Boolean) ?? manifest ?? changes.versionFile(spec.dir) ?? changes.watched(spec.watch));
}
function spread(reasons, subjects2, needs) {
  const edges = subjects2.flatMap((subject) => needs(subject).map((needed) => ({ subject, needed })));
  const dependants = groupBy(edges, ({ needed }) => needed);
  for (const needed of reasons.keys()) {
    const reason2 = `it depends on ${code(typeof needed === "string" ? needed : needed.name)}`;
    for (const { subject } of dependants.get(needed) ?? []) if (!reasons.has(subject)) reasons.set(subject, reason2);
  }
}
async function affected(head, base, changed2) {
  if (!base) return new Map(head.selected.map(({ name }) => [name, "there is no base to compare with"]));
  const tree = await head.tree.parsed();
  const changes = Changes.through(tree, changed2);
  const impact = new Impact(tree, changes, ownersOf3(changes, head, base));
  const [byName2, before] = [head, base].map(({ all: all3 }) => new Map(all3.map((spec) => [spec.name, spec])));
  const byFolder = groupBy(head.all, ({ dir }) => dir);
  const generators = new Set([...head.all, ...base.all].map(({ tfengineConfig }) => tfengineConfig));
  const upstreamOf = (dir) => impact.ofUnit(dir).upstream.flatMap((one) => byFolder.get(one) ?? [one]);
  function needs(subject) {
    if (typeof subject === "string") return upstreamOf(subject);
    const listed2 = subject.dependsOn.flatMap((name) => byName2?.get(name) ?? []);
    return subject.kind === "terragrunt" ? [...listed2, ...upstreamOf(subject.dir)] : listed2;
  }
  function codeReason({ kind, dir, tfengineConfig }) {
    if (tfengineConfig) return impact.ofGenerator(tfengineConfig, generators);
    return kind === "terragrunt" ? impact.ofUnit(dir).reason : impact.ofRoot(dir);
  }
  const subjects2 = dependencyOrder(head.selected, needs).order;
  const reasons = /* @__PURE__ */ new Map();
  for (const subject of subjects2) {
    const reason2 = typeof subject === "string" ? impact.ofUnit(subject).reason : settingsReason(subject, before?.get(subject.name), impact) ?? codeReason(subject);
    if (reason2) reasons.set(subject, reason2);
  }
  spread(reasons, subjects2, needs);
  return new Map(head.selected.flatMap((spec) => reasons.has(spec) ? [[spec.name, reasons.get(spec) ?? ""]] : []));
}

// src/environments/discovery/inventory.ts
import { resolve as resolve14 } from "node:path";

// src/environments/discovery/folders.ts
var import_picomatch2 = __toESM(require_picomatch(), 1);
import { posix as posix19 } from "node:path";

// src/environments/discovery/roots.ts
import { posix as posix18 } from "node:path";
function includedFolders(tree, units) {
  const files = units.flatMap((dir) => readUnit(tree, dir).includes.filter((file) => file !== tree.unitFile(dir)));
  return new Set(files.filter((file) => file === tree.unitFile(posix18.dirname(file))).map((file) => posix18.dirname(file)));
}
function calledFolders(tree, modules2, units) {
  const others = (dir, folders) => folders.flatMap((folder) => tree.real(folder) ?? []).filter((folder) => folder !== dir);
  return /* @__PURE__ */ new Set([
    ...modules2.flatMap((dir) => others(dir, [...callsOf(tree, dir).folders, ...fixturesOf(tree, dir)])),
    ...units.flatMap((dir) => others(dir, readUnit(tree, dir).sources))
  ]);
}
function discover(tree) {
  const folders = tree.folders(".").filter(tree.hasCode);
  const units = folders.filter((dir) => tree.unitFile(dir));
  const modules2 = folders.filter(tree.hasSources);
  const included = includedFolders(tree, units);
  const called = calledFolders(tree, modules2, units);
  const backends = new Map(modules2.map((dir) => [dir, declaresBackend(tree, dir)]));
  const needsBackend = units.length > 0 || [...backends.values()].includes(true);
  const isUncalled = (dir) => backends.has(dir) && !called.has(dir);
  const isRoot = (dir) => tree.unitFile(dir) !== void 0 && !included.has(dir) || isUncalled(dir) && (backends.get(dir) || !needsBackend);
  return {
    roots: folders.filter(isRoot),
    leftOut: folders.filter((dir) => isUncalled(dir) && !isRoot(dir) && !included.has(dir)),
    included: [...included]
  };
}

// src/environments/discovery/folders.ts
function namesNothing(search, message, wasThere, { file, line: line2 } = {}) {
  if (search.lenient) return;
  if (!wasThere) throw badInput(message, { file, line: line2 });
  search.log.annotate("warning", `${message} This change removes it; its resources remain.`, { file, line: line2 });
}
var isGlob = (tree, pattern2) => import_picomatch2.default.scan(pattern2).isGlob && !tree.isFolder(pattern2);
function excluder(patterns) {
  const globs = patterns.flatMap(({ value }) => isExclusion(value) ? value.slice(1) : []);
  if (globs.length === 0) return () => false;
  const matches3 = (0, import_picomatch2.default)(globs, { dot: true });
  return (dir) => ancestry(dir).some((folder) => (folder !== "." || dir === ".") && matches3(folder));
}
var globMatcher = (pattern2) => {
  const matches3 = (0, import_picomatch2.default)(pattern2);
  return (dir) => dir === "." ? pattern2 === "**" : matches3(dir);
};
async function withoutIncluded(tree, matches3) {
  const isUnit = (dir) => tree.unitFile(dir) !== void 0;
  if (!matches3.some(isUnit)) return matches3;
  const units = unique(matches3.filter(isUnit).flatMap((dir) => tree.folders(dir))).filter(isUnit);
  const included = includedFolders(await tree.parsed(), units);
  return matches3.filter((dir) => !included.has(dir));
}
async function matchGlob(search, listed2, known2) {
  const { tree, before } = search;
  const { base, glob } = import_picomatch2.default.scan(listed2.value);
  const start = base || ".";
  const folders = glob.includes("**") ? tree.folders(start) : tree.foldersNear(start, glob.split("/").length);
  const matches3 = globMatcher(listed2.value);
  const withCode = folders.filter((dir) => matches3(dir) && tree.hasCode(dir) && tree.real(dir) !== void 0);
  const found3 = [...await withoutIncluded(tree, withCode), ...[...known2].filter(matches3)];
  if (found3.length > 0) return found3;
  const wasThere = before.some(({ dir }) => matches3(dir));
  namesNothing(search, `The glob ${code(listed2.value)} matches no folder with configuration.`, wasThere, listed2);
  return [];
}
function whyNoRoot(tree, dir) {
  const parent = posix19.dirname(dir);
  if (tree.isFile(dir)) return `${code(dir)} is a file. Name its folder, ${code(parent)}.`;
  if (tree.isFolder(dir)) {
    const glob = posix19.join(dir, "*");
    const hint2 = tree.foldersNear(dir, 1).some(tree.hasCode) ? ` For the folders in it, write ${code(glob)}.` : "";
    return `The folder ${code(dir)} has no .tf files and no terragrunt.hcl.${hint2}`;
  }
  const siblings = tree.foldersNear(parent, 1).filter((folder) => folder !== parent);
  const hint = /[,\s]/.test(dir) ? " Give one folder per line." : suggestion(dir, siblings);
  return `The folder ${code(dir)} does not exist.${hint}`;
}
function checkFolder(search, { value: dir, ...place }) {
  const { tree, before } = search;
  if (tree.real(dir) === void 0) throw badInput(`The folder ${code(dir)} links to outside the repository.`, place);
  if (tree.hasCode(dir)) return [dir];
  const wasThere = before.some((spec) => spec.dir === dir);
  namesNothing(search, whyNoRoot(tree, dir), wasThere, place);
  return [];
}
async function listedFolders(search, patterns, known2 = /* @__PURE__ */ new Set()) {
  const found3 = [];
  for (const listed2 of patterns.filter(({ value }) => !isExclusion(value))) {
    if (known2.has(listed2.value)) found3.push([listed2.value]);
    else if (isGlob(search.tree, listed2.value)) found3.push(await matchGlob(search, listed2, known2));
    else found3.push(checkFolder(search, listed2));
  }
  return unique(found3.flat());
}
function listedConfigs(search, files) {
  const present = files.filter((listed2) => {
    if (search.tree.isFile(listed2.value)) return true;
    const wasThere = search.before.some(({ tfengineConfig }) => tfengineConfig === listed2.value);
    namesNothing(search, `The tfengine config ${code(listed2.value)} does not exist.`, wasThere, listed2);
    return false;
  });
  return unique(present.map(({ value }) => value));
}

// src/environments/discovery/dependencies.ts
function configEdges(search, entries, config) {
  const byName2 = new Map(entries.map((entry) => [entry.name, entry]));
  const byEntry = groupBy(entries, ({ configEntry }) => configEntry?.name);
  const configured = new Set(config?.environments.map(({ name }) => name));
  const resolved = /* @__PURE__ */ new Map();
  function resolve22(name, place) {
    if (configured.has(name)) return byEntry.get(name) ?? [];
    const owner = ownerOf(byName2, name);
    if (owner && (owner.name === name || owner.tfengineConfig)) return [owner];
    const wasThere = search.before.some((spec) => spec.name === name);
    namesNothing(search, unknownDependency(name, byName2.keys()), wasThere, place);
    return [];
  }
  return ({ configEntry }) => (configEntry?.dependsOn ?? []).flatMap(({ value, line: line2 }) => {
    const place = { file: config?.file, line: line2 };
    return cached(resolved, value, () => resolve22(value, place)).map((to) => ({ to, place }));
  });
}
async function unitEdges({ tree }, entries) {
  const isUnit = ({ dir, tfengineConfig }) => !tfengineConfig && tree.unitFile(dir) !== void 0;
  const byFolder = groupBy(entries.filter(isUnit), ({ dir }) => dir);
  if (byFolder.size < 2) return () => [];
  const parsed = await tree.parsed();
  function nearestListed(dir) {
    const dependenciesOf2 = (folder) => readUnit(parsed, folder).dependencies;
    const reached = new Set(dependenciesOf2(dir));
    for (const folder of reached) if (!byFolder.has(folder)) dependenciesOf2(folder).forEach((next) => reached.add(next));
    return [...reached].flatMap((folder) => byFolder.get(folder) ?? []);
  }
  return (entry) => isUnit(entry) ? nearestListed(entry.dir).map((to) => ({ to, place: { file: tree.unitFile(entry.dir) } })) : [];
}
async function link2(search, specs, config) {
  const entries = [...specs.keys()];
  const kinds = [configEdges(search, entries, config), await unitEdges(search, entries)];
  const edges = /* @__PURE__ */ new Map();
  for (const [entry, spec] of specs) {
    const own2 = kinds.flatMap((edgesOf) => edgesOf(entry)).filter(({ to }) => to !== entry);
    edges.set(entry, own2);
    spec.dependsOn = unique(own2.map(({ to }) => to.name));
  }
  const { order, cycle } = dependencyOrder(entries, (entry) => edges.get(entry)?.map(({ to }) => to) ?? []);
  const [from, next] = cycle ?? [];
  if (cycle && from && !search.lenient) {
    throw badInput(cycleMessage(cycle), edges.get(from)?.find(({ to }) => to === next)?.place);
  }
  return order;
}

// src/environments/discovery/entries.ts
import { posix as posix21 } from "node:path";

// src/environments/discovery/given.ts
import { isAbsolute as isAbsolute6, posix as posix20 } from "node:path";
function inRepository(root, path, { within: within3 = "." }) {
  if (!isAbsolute6(path)) return tidyPath(path);
  return isInside(root, path) ? relativeTo(root, path) : tidyPath(posix20.join(within3, relativeTo(process.cwd(), path)));
}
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
    const path = isAbsolute6(file) ? inRepository(root, file, options) : void 0;
    return path === void 0 || leavesRepository(path) ? file : posix20.relative(rooted(dir), rooted(path));
  }
  const { settings } = options;
  return { ...settings, varFiles: settings.varFiles.map(relative3), backendConfig: settings.backendConfig.map(relative3) };
}

// src/environments/discovery/entries.ts
var folderEntry = (dir) => ({ name: dir, dir });
var tfengineEntry = (file) => ({
  name: posix21.parse(file).name,
  dir: posix21.dirname(file),
  tfengineConfig: file
});
var inclusions = (patterns) => patterns.filter(({ value }) => !isExclusion(value));
var placed = ({ file }, items) => items.map((item2) => ({ ...item2, file }));
async function folderEntries(search, patterns) {
  const folders = await listedFolders(search, patterns);
  const excluded = excluder(patterns);
  const kept = folders.filter((dir) => !excluded(dir));
  if (folders.length > 0 && kept.length === 0) {
    const message = `${code("working-directory")} excludes every folder that it names.`;
    const wasThere = search.before.some(({ dir }) => !excluded(dir) && !search.tree.hasCode(dir));
    namesNothing(search, message, wasThere, patterns.at(-1));
  }
  return kept.map(folderEntry);
}
async function expandEntry(search, config, configEntry) {
  const files = placed(config, [...config.tfengineConfig, ...configEntry.tfengineConfig]);
  const patterns = placed(config, [...config.workingDirectory, ...configEntry.workingDirectory]);
  const generates = files.length > 0 && inclusions(configEntry.workingDirectory).length === 0;
  const listed2 = generates ? files : inclusions(patterns);
  if (listed2.length === 0) {
    const message = `${code(configEntry.name)} needs a ${code("working-directory")} or a ${code("tfengine-config")}.`;
    namesNothing(search, message, false, { file: config.file, line: configEntry.line });
  }
  const entries = generates ? listedConfigs(search, files).map(tfengineEntry) : await folderEntries(search, patterns);
  const several = listed2.some(({ value }) => value !== listed2[0]?.value || !generates && isGlob(search.tree, value));
  return entries.map((entry) => ({
    ...entry,
    configEntry,
    name: several ? `${configEntry.name}/${entry.name}` : configEntry.name
  }));
}
async function configEntries(search, config) {
  if (!config) return void 0;
  const { environments, workingDirectory, tfengineConfig } = config;
  if (environments.length > 0) {
    const entries = [];
    for (const configEntry of environments) entries.push(await expandEntry(search, config, configEntry));
    return entries.flat();
  }
  if (inclusions(workingDirectory).length + tfengineConfig.length === 0) return void 0;
  return [
    ...await folderEntries(search, placed(config, workingDirectory)),
    ...listedConfigs(search, placed(config, tfengineConfig)).map(tfengineEntry)
  ];
}
function checkDistinct(entries, config) {
  for (const [name, [first2, second]] of groupBy(entries, (entry) => entry.name)) {
    if (!second) continue;
    const [one, other] = [first2, second].map(({ dir, tfengineConfig }) => code(tfengineConfig ?? dir));
    const configEntry = second.configEntry ?? first2.configEntry;
    const message = `The name ${code(name)} is a duplicate: it stands for ${one ?? ""} and for ${other ?? ""}.`;
    throw badInput(
      `${message} Give one of them another name.`,
      configEntry && { file: config?.file, line: configEntry.line }
    );
  }
}
function kindOf(tree, { dir, tfengineConfig }) {
  if (tfengineConfig) return "tfengine";
  return tree.unitFile(dir) ? "terragrunt" : "root";
}
function specsOf(tree, entries, config, options) {
  const inFolders = entries.filter(({ tfengineConfig }) => !tfengineConfig);
  const neighbours = [...groupBy(inFolders, ({ dir }) => tree.real(dir)).values()];
  const sharing = new Set(neighbours.filter((group) => group.length > 1).flat());
  return new Map(
    entries.map((entry) => {
      const { name, dir, tfengineConfig, configEntry } = entry;
      const levels = [config?.settings, configEntry?.settings, givenSettings(tree.root, dir, options)];
      const merged = mergeSettings(levels.filter((level2) => !!level2));
      const spec = {
        name,
        kind: kindOf(tree, entry),
        root: tree.root,
        dir,
        path: tree.absolute(dir),
        tfengineConfig,
        discovered: entry.discovered ?? false,
        sharesFolder: sharing.has(entry),
        settings: { ...merged, lockTimeout: merged.lockTimeout ?? DEFAULT_LOCK_TIMEOUT, env: configEntry?.env ?? {} },
        policy: { ...config?.policy, ...configEntry?.policy },
        upgrade: mergeUpgrade(config?.upgrade ?? {}, configEntry?.upgrade ?? {}),
        dependsOn: [],
        watch: configEntry?.watch ?? []
      };
      return [entry, spec];
    })
  );
}

// src/environments/discovery/inventory.ts
var MISNAMED = ["plangate.yaml", ".plangate.yml", ".plangate.yaml", ".github/plangate.yml"];
var DEFAULT_CONFIG = "plangate.yml";
var configPath = (root, options) => inRepository(root, options.config ?? DEFAULT_CONFIG, options);
async function readConfig(root, options, lenient = false) {
  const { config = DEFAULT_CONFIG } = options;
  const file = configPath(root, options);
  const text5 = readTextIfAny(resolve14(root, leavesRepository(file) ? config : file));
  if (text5 !== void 0) return parseConfig(text5, file);
  if (lenient) return void 0;
  if (options.config) {
    throw badInput(`The ${code("config")} file ${code(config)} does not exist. Is the repository checked out?`);
  }
  const misnamed = MISNAMED.find((name) => isFile(resolve14(root, name)));
  if (!misnamed) return void 0;
  throw badInput(`Rename this file to ${code(config)}, or name it in ${code("config")}.`, { file: misnamed });
}
function isSelected(name, { environment }, parent = name.replace(/\/.*/s, "")) {
  return environment.length === 0 || environment.some((one) => matchesWildcard(one, name) || matchesWildcard(one, parent));
}
function answersTo(pattern2, { name, configEntry, tfengineConfig }) {
  if (matchesWildcard(pattern2, name) || configEntry && matchesWildcard(pattern2, configEntry.name)) return true;
  const [fixed2 = "", ...rest] = pattern2.split("*");
  const couldBeRoot = fixed2.startsWith(`${name}/`) || rest.length > 0 && `${name}/`.startsWith(fixed2);
  return tfengineConfig !== void 0 && couldBeRoot;
}
async function discovered(search, config) {
  const { roots: roots2, leftOut, included } = discover(await search.tree.parsed());
  const excluded = excluder(config?.workingDirectory ?? []);
  function tell2(why, dirs) {
    const named5 = dirs.filter((dir) => !excluded(dir)).map(code);
    if (named5.length === 0 || search.lenient) return;
    search.log.info(`Left out for ${why}: ${list(named5)}. To plan one, name it in ${code("working-directory")}.`);
  }
  tell2("having no backend", leftOut);
  tell2("being included by another unit", included);
  return roots2.filter((dir) => !excluded(dir)).map((dir) => ({ ...folderEntry(dir), discovered: true }));
}
async function chooseGiven(search, listed2, patterns, files) {
  const listedDirs = new Set(listed2.map(({ dir }) => dir));
  const listedFiles = new Set(listed2.map(({ tfengineConfig }) => tfengineConfig));
  const dirs = new Set(await listedFolders(search, patterns, listedDirs));
  const configs = new Set(listedConfigs(search, files));
  const excluded = excluder(patterns);
  const added2 = [
    ...[...dirs].filter((dir) => !listedDirs.has(dir)).map(folderEntry),
    ...[...configs].filter((file) => !listedFiles.has(file)).map(tfengineEntry)
  ];
  const named5 = listed2.filter(({ dir, tfengineConfig = "" }) => dirs.has(dir) || configs.has(tfengineConfig));
  return { all: [...listed2, ...added2.filter(({ dir }) => !excluded(dir))], chosen: [...named5, ...added2] };
}
function chooseWithin({ tree }, all3, within3) {
  const chosen = all3.filter(({ dir }) => isWithin(within3, dir));
  if (chosen.length > 0 || !tree.hasCode(within3)) return { all: all3, chosen };
  const own2 = folderEntry(within3);
  return { all: [...all3, own2], chosen: [own2] };
}
async function chooseFolders(search, config, options) {
  const { root } = search.tree;
  const patterns = givenPaths(root, "working-directory", options.workingDirectory, options);
  const files = givenPaths(root, "tfengine-config", options.tfengineConfig, options);
  const listed2 = await configEntries(search, config);
  let choice;
  if (inclusions(patterns).length + files.length > 0) choice = await chooseGiven(search, listed2 ?? [], patterns, files);
  else {
    const all3 = listed2 ?? await discovered(search, config);
    const within3 = options.environment.length === 0 && options.within;
    choice = within3 ? chooseWithin(search, all3, within3) : { all: all3, chosen: all3 };
    if (choice.chosen.length === 0) {
      const where = within3 && within3 !== "." ? `in ${code(within3)}` : "in the repository";
      const wasThere = search.before.some(({ dir }) => isWithin(within3 || ".", dir));
      const fix = wasThere ? "" : ` Check the repository out first, or name a folder in ${code("working-directory")}.`;
      namesNothing(search, `No root module or Terragrunt unit was found ${where}.${fix}`, wasThere);
    }
  }
  const excluded = excluder(patterns);
  const chosen = choice.chosen.filter(({ dir }) => !excluded(dir));
  if (chosen.length === 0 && choice.chosen.length > 0) {
    const wasThere = search.before.some(({ dir }) => !excluded(dir) && !search.tree.hasCode(dir));
    namesNothing(search, `${code("working-directory")} excludes every environment.`, wasThere);
  }
  return { all: choice.all, chosen };
}
function chooseNames(search, { all: all3, chosen }, patterns) {
  if (patterns.length === 0) return chosen;
  return patterns.flatMap((pattern2) => {
    const found3 = chosen.filter((entry) => answersTo(pattern2, entry));
    if (found3.length > 0) return found3;
    const names = chosen.map(({ name }) => name);
    const known2 = names.length > 0 ? ` There are ${list(names.map(code), 10)}.` : "";
    const elsewhere = all3.some((entry) => answersTo(pattern2, entry));
    const hint = elsewhere ? ` It is outside ${code("working-directory")}.` : suggestion(pattern2, names) || known2;
    const matchedBefore = (spec) => answersTo(pattern2, spec) || spec.name.startsWith(`${pattern2}/`);
    const wasThere = !elsewhere && search.before.some(matchedBefore);
    namesNothing(search, `No environment is named ${code(pattern2)}.${wasThere ? "" : hint}`, wasThere);
    return [];
  });
}
async function takeInventory(tree, options, log, lenient = false, base) {
  const search = { tree, log, lenient, before: base?.all ?? [] };
  const config = await readConfig(tree.root, options, lenient);
  const choice = await chooseFolders(search, config, options);
  checkDistinct(choice.all, config);
  const chosen = new Set(chooseNames(search, choice, options.environment));
  const specs = specsOf(tree, choice.all, config, options);
  const order = await link2(search, specs, config);
  const specsFor = (entries) => entries.flatMap((entry) => specs.get(entry) ?? []);
  return { tree, config, all: specsFor(order), selected: specsFor(order.filter((entry) => chosen.has(entry))) };
}

// src/pipeline/scope/base.ts
var import_node_fs21 = __toESM(require_fs(), 1);
import { dirname as dirname5, join as join29, resolve as resolve15 } from "node:path";

// src/pipeline/scope/workflows.ts
import { join as join28 } from "node:path";
var workflowSchema = object({
  jobs: record(
    string(),
    object({
      steps: optional(
        array(object({ uses: optional(string()), with: optional(record(string(), unknown())) }))
      )
    })
  )
});
function editedWorkflows(root, changed2) {
  const isWorkflow = (path) => /^\.(github|gitea|forgejo)\/workflows\/[^/]+\.ya?ml$/.test(path);
  return changed2.filter((path) => isWorkflow(path) && /\buses:.*plangate/i.test(readTextIfAny(join28(root, path)) ?? ""));
}
async function requestsIn(file) {
  const { parseDocument } = await import("./browser-PPJLBGXN.js");
  const document = parseDocument(readTextIfAny(file) ?? "", { schema: "failsafe" });
  const jobs = document.errors.length ? void 0 : workflowSchema.safeParse(document.toJS()).data?.jobs;
  const entries = Object.entries(jobs ?? {}).flatMap(
    ([job, { steps = [] }]) => steps.filter(({ uses }) => /plangate/i.test(uses ?? "")).map(({ with: inputs = {} }, index) => {
      const versions = TOOLS.flatMap((tool) => {
        const version2 = inputs[`${tool}-version`];
        return typeof version2 === "string" ? [[tool, version2.trim()]] : [];
      });
      return [
        `${job} ${index}`,
        { engine: ENGINES.find((name) => name === inputs.engine), versions: Object.fromEntries(versions) }
      ];
    })
  );
  return new Map(entries);
}
var describe2 = (request3) => JSON.stringify([request3?.engine, ...TOOLS.map((tool) => request3?.versions[tool]?.replace(/^v/, ""))]);
async function optionsAtBase(options, root, baseRoot, changed2) {
  const now = describe2(options.settings.tools[0]);
  for (const path of editedWorkflows(root, changed2)) {
    const [before, after] = [await requestsIn(join28(baseRoot, path)), await requestsIn(join28(root, path))];
    for (const [step3, request3] of after) {
      const earlier = before.get(step3);
      if (!earlier || describe2(request3) !== now || describe2(earlier) === now || describe2(earlier).includes("${{"))
        continue;
      return { ...options, settings: { ...options.settings, tools: [{ ...earlier, origin: path }] } };
    }
  }
  return options;
}

// src/pipeline/scope/base.ts
async function configFolder({ root, options }, ref, commit) {
  if (!ref.fileAt)
    throw new Failure("bad-input", `Commit ${code(commit)} cannot be read. Fetch it, or name another ${code("base")}.`);
  const folder = scratchFolder("config");
  const file = configPath(root, options);
  if (leavesRepository(file)) return folder;
  const content = await ref.fileAt(file, commit);
  (0, import_node_fs21.mkdirSync)(dirname5(join29(folder, file)), { recursive: true });
  if (content) (0, import_node_fs21.writeFileSync)(join29(folder, file), content);
  return folder;
}
async function reading(base, read2) {
  try {
    return { ...base, ...await read2() };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const finding2 = notChecked("base commit", `The config on the base commit cannot be read: ${messageOf(error)}`);
    return { ...base, unreadable: true, findings: [...base.findings, finding2] };
  }
}
function shareGeneratedFiles(root, folder, edited, spec) {
  const { dir, settings } = spec;
  const named5 = [...settings.backendConfig, ...valuesOfFlag(settings.initArgs, "backend-config")];
  const beside = isFolder(join29(root, dir)) ? (0, import_node_fs21.readdirSync)(join29(root, dir)).filter((name) => SOURCE.test(name)) : [];
  for (const path of [...named5, ...beside].map((name) => relativeTo(root, resolve15(root, dir, name)))) {
    const [from, to] = [join29(root, path), join29(folder, path)];
    if (edited.has(path) || !isInside(folder, to) || !isFile(from) || isFile(to)) continue;
    (0, import_node_fs21.cpSync)(from, to, { dereference: true });
  }
}
async function layOut2({ root }, base, specs) {
  if (!base.tree) return;
  if (base.complete && !await base.complete()) {
    const message = `git cannot write out the base commit ${code(base.commit.slice(0, 7))}. Is the disk full?`;
    throw new Failure("plan-failed", message);
  }
  const edited = new Set(base.changed);
  for (const spec of specs) shareGeneratedFiles(root, base.tree.root, edited, spec);
}
async function withInventory({ options, root, log }, base) {
  const { tree, changed: changed2 = [] } = base;
  if (base.unreadable || !(tree || base.gates)) return base;
  if (tree) {
    const then = await optionsAtBase(options, root, tree.root, changed2);
    return reading(base, async () => ({ inventory: await takeInventory(tree, then, log, true) }));
  }
  const why = `git cannot fetch the base commit ${code(base.commit.slice(0, 7))} in the workspace`;
  const fix = `Run ${code("actions/checkout")} first, with no ${code("path")}.`;
  const finding2 = notChecked(
    "base commit",
    `Removed environments, changed backends and upgrades were not checked: ${why}. ${fix}`
  );
  return { ...base, findings: [...base.findings, finding2] };
}
var FEW2 = 100;
async function openCommit({ root, options }, ref) {
  if (!await fetchCommit(root, ref.commit, ref.credentials)) return {};
  const [commit, changed2] = await Promise.all([exportOf(root, ref.commit), changedPaths(root, ref.commit, ref.head)]);
  if (!commit || !changed2) return {};
  const { folder, files } = commit;
  const differing = /* @__PURE__ */ new Set([...changed2, configPath(root, options)]);
  if (!commit.plain || files.length < FEW2 || differing.size > FEW2) {
    return await commit.write() ? { tree: new FileTree(folder), changed: changed2 } : {};
  }
  if (!await commit.write(files.filter((path) => differing.has(path)))) return {};
  const disk = commitDisk(files, (path) => join29(differing.has(path) ? folder : root, path));
  return { tree: new FileTree(folder, disk), changed: changed2, complete: () => commit.write() };
}
async function loadBase(run2, ref, needsInventory = true) {
  const { options } = run2;
  const bare = { ...ref, ...await openCommit(run2, ref), unreadable: false, findings: [] };
  const folder = bare.tree?.root ?? (ref.gates ? await configFolder(run2, ref, ref.commit) : void 0);
  const base = folder ? await reading(bare, async () => ({ config: await readConfig(folder, options, true) })) : bare;
  return needsInventory ? withInventory(run2, base) : base;
}

// src/engine/generators/tfengine.ts
var import_node_fs22 = __toESM(require_fs(), 1);
import { delimiter as delimiter2, dirname as dirname6, join as join30, resolve as resolve16, sep as sep2 } from "node:path";
var SHOWN_LINES = 30;
function folderWithTerraform(engine) {
  const folder = scratchFolder("tfengine-path");
  const script = `#!/bin/sh
exec '${engine.path.replaceAll("'", `'\\''`)}' "$@"
`;
  if (process.platform === "win32") (0, import_node_fs22.copyFileSync)(engine.path, join30(folder, "terraform.exe"));
  else (0, import_node_fs22.writeFileSync)(join30(folder, "terraform"), script, { mode: 493 });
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
function runFailure(output, tfengine, root, file) {
  const printed4 = (output.stderr.trim() || output.stdout.trim()).replaceAll(root + sep2, "");
  const ending = output.signal ? `was ended by ${output.signal}` : `failed with exit code ${String(output.code)}`;
  const last = printed4.split("\n").slice(-SHOWN_LINES).join("\n");
  const message = `tfengine ${tfengine.version} ${ending}.${adviceFor(printed4)}${last && ` It printed: ${last}`}`;
  return new Failure("plan-failed", message, { file });
}
async function runGenerator(spec, file, tfengine, engine) {
  const config = resolve16(spec.root, file);
  if (!isFile(config)) throw badInput(`${code("tfengine-config")} names ${code(file)}, which is not a file.`);
  const [folder, bin] = [scratchFolder("tfengine"), folderWithTerraform(engine)];
  const PATH3 = [bin, spec.settings.env.PATH ?? process.env.PATH].filter(Boolean).join(delimiter2);
  const env = { CHECKPOINT_DISABLE: "1", GIT_TERMINAL_PROMPT: "0", ...spec.settings.env, PATH: PATH3 };
  const args = [`--config_path=${config}`, `--output_path=${folder}`];
  const output = await run(tfengine.path, args, { cwd: dirname6(config), env }).catch((error) => {
    if (error instanceof Failure) throw error;
    throw new Failure("install-failed", `tfengine ${tfengine.version} could not start: ${messageOf(error)}.`);
  }).finally(() => remove(bin));
  cancelSignal.throwIfAborted();
  if (output.code !== 0) throw runFailure(output, tfengine, spec.root, file);
  return folder;
}
function foldersUnder(folder) {
  const inner = (0, import_node_fs22.readdirSync)(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const visible2 = inner.filter(({ name }) => !name.startsWith("."));
  return [folder, ...visible2.flatMap(({ name }) => foldersUnder(join30(folder, name)))];
}
async function findRoots(output, engine) {
  const dialect = engine.name === "terraform" ? "terraform" : "tofu";
  const folders = await Promise.all(
    foldersUnder(output).map(async (path) => ({ path, ...await parseModule(readSources(path, output), dialect) }))
  );
  const called = new Set(
    folders.flatMap(
      ({ path, calls }) => [...calls.values()].flatMap((call3) => localSource(call3) ?? []).map((source) => resolve16(path, source))
    )
  );
  const uncalled = folders.filter(({ path, files }) => files.length > 0 && !called.has(path));
  const anyBackend = uncalled.some(({ backend }) => backend);
  return uncalled.filter(({ backend, unreadable }) => !anyBackend || backend || unreadable.length > 0).map(({ path }) => path);
}
async function generate(spec, tfengine, engine) {
  const file = spec.tfengineConfig;
  if (file === void 0) throw new Error(`${spec.name} has no tfengine config.`);
  const output = await runGenerator(spec, file, tfengine, engine);
  const roots2 = await findRoots(output, engine);
  if (roots2.length === 0) {
    const advice = `Check that the config has a ${code("template")} block that writes ${code(".tf")} files.`;
    throw new Failure("plan-failed", `tfengine ${tfengine.version} generated no root module. ${advice}`, { file });
  }
  return roots2.map((path) => {
    const root = relativeTo(output, path);
    const name = root === "." ? spec.name : `${spec.name}/${root}`;
    return { ...spec, name, kind: "generated", path, parent: spec.name, sharesFolder: false };
  }).sort((a, b) => byText(a.name, b.name));
}

// src/pipeline/scope/generation.ts
async function rootsOf({ toolbox, progress }, spec) {
  const [tfengine, { engine }] = [await toolbox.tool("tfengine", spec), await toolbox.toolchain(spec)];
  return progress.of(`Generating ${spec.name}`, () => generate(spec, tfengine, engine));
}
async function generateAll(run2, specs, onError) {
  const generated = /* @__PURE__ */ new Map();
  for (const spec of specs.filter(({ kind }) => kind === "tfengine")) {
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
  const generated = await generateAll(run2, specs, ({ name }, error) => {
    const message = `${code(name)} could not be generated at the base commit, so its removed roots and upgrades were not checked: ${messageOf(error)}`;
    findings.push(notChecked(name, message));
  });
  return { generated, findings };
}
function expanded({ options }, specs, generated) {
  const selectedRoots = ({ name }) => generated.get(name)?.roots.filter((root) => isSelected(root.name, options, name)) ?? [];
  return specs.flatMap((spec) => spec.kind === "tfengine" ? selectedRoots(spec) : spec);
}
var withRoots = (specs, generated) => specs.flatMap((spec) => spec.kind === "tfengine" ? generated.get(spec.name)?.roots ?? [] : spec);

// src/environments/match-by-state.ts
async function matchByState(base, head) {
  const ids = /* @__PURE__ */ new Map();
  const trees = /* @__PURE__ */ new Map();
  const treeOf = ({ root }) => cached(trees, root, () => new FileTree(root));
  const idOf2 = (spec) => cached(ids, spec, async () => (await stateOf(spec, treeOf(spec))).id);
  const indexes3 = /* @__PURE__ */ new Map();
  const byState = (side) => cached(
    indexes3,
    side,
    async () => new Map(await Promise.all(side.all.map(async (spec) => [await idOf2(spec), spec])))
  );
  const finder = (side) => {
    const byName2 = new Map(side.all.map((spec) => [spec.name, spec]));
    return async (spec) => {
      const [id, namesake] = [await idOf2(spec), byName2.get(spec.name)];
      const sameState = namesake && await idOf2(namesake) === id ? namesake : (await byState(side)).get(id);
      return { id, namesake, sameState };
    };
  };
  const [inBase, inHead] = [finder(base), finder(head)];
  const found3 = { predecessors: /* @__PURE__ */ new Map(), orphans: [] };
  for (const spec of head.touched) {
    const { sameState, namesake } = await inBase(spec);
    const predecessor = sameState ?? namesake;
    if (predecessor) found3.predecessors.set(spec.name, predecessor);
  }
  for (const spec of base.touched) {
    const { id, sameState, namesake } = await inHead(spec);
    if (!sameState) found3.orphans.push({ spec, from: id, to: namesake && await idOf2(namesake) });
  }
  return found3;
}

// src/pipeline/scope/scope.ts
async function touchedBy({ options, root, log }, head, base) {
  if (!options.changedOnly || !base?.narrows || !base.changed || base.unreadable) return head.selected;
  const [workflow] = editedWorkflows(root, base.changed);
  if (workflow) {
    log.info(`${code(workflow)} changed, which can affect every environment.`);
    return head.selected;
  }
  const reasons = await affected(head, base.inventory, base.changed);
  log.info(`The change affects ${reasons.size} of ${plural(head.selected.length, "environment")}.`);
  for (const [name, reason2] of reasons) log.info(`  ${name}: ${reason2}`);
  return head.selected.filter(({ name }) => reasons.has(name));
}
function policiesAmong({ all: all3, base, predecessors, config, orphans }) {
  const policies2 = (specs = []) => new Map(specs.map(({ name, policy }) => [name, policy]));
  const [atHead, atBase] = [policies2(all3), policies2(base?.inventory?.all)];
  const orphaned = new Map(orphans.map((orphan) => [orphan.spec.name, orphan]));
  return (name) => {
    const { spec, from, to } = orphaned.get(name) ?? {};
    const after = atHead.get(name) ?? spec?.policy ?? policyFor(config, name);
    if (!base) return { before: after, after };
    const before = (predecessors.get(name) ?? spec)?.policy ?? atBase.get(name) ?? policyFor(base.config, name);
    return { before, after, baseUnreadable: base.unreadable, orphan: from === void 0 ? void 0 : { from, to } };
  };
}
async function compareWithBase(run2, head, untouched, base) {
  const before = base?.inventory;
  const atRisk = before?.selected.filter(({ name }) => !untouched.has(name)) ?? [];
  if (base && atRisk.length + head.specs.length > 0) await layOut2(run2, base, head.specs);
  const { generated, findings } = await generateBase(run2, atRisk);
  const { predecessors, orphans } = await matchByState(
    { touched: expanded(run2, atRisk, generated), all: withRoots(before?.all ?? [], generated) },
    { touched: before ? head.specs : [], all: head.all.filter(({ kind }) => kind !== "tfengine") }
  );
  for (const { spec } of orphans.filter(({ to }) => to !== void 0)) {
    const message = `${code(spec.name)} gets another backend or workspace, so the resources in its old state are orphaned.`;
    findings.push(planWarning(spec.name, message));
  }
  return { predecessors, orphans, generated, findings };
}
async function findScope(run2, loaded) {
  const head = await takeInventory(new FileTree(run2.root), run2.options, run2.log, false, loaded?.inventory);
  const touched = new Set(await touchedBy(run2, head, loaded));
  const { generated, failures } = await generateHead(run2, [...touched]);
  const specs = expanded(run2, [...touched], generated);
  const all3 = head.all.flatMap((spec) => generated.get(spec.name)?.roots ?? spec);
  const unplanned = [
    ...failures,
    ...head.selected.filter((spec) => !touched.has(spec)).map(({ name }) => withoutPlan(name, "skipped"))
  ];
  const base = loaded?.gates ? loaded : void 0;
  const compared = await compareWithBase(run2, { specs, all: all3 }, new Set(unplanned.map(({ name }) => name)), base);
  const { predecessors, orphans } = compared;
  unplanned.push(...orphans.filter(({ to }) => to === void 0).map(({ spec }) => withoutPlan(spec.name, "removed")));
  if (generated.size > 0 && specs.length + unplanned.length === 0) {
    const names = [...generated.values()].flatMap(({ roots: roots2 }) => roots2.map(({ name }) => code(name)));
    throw badInput(`${code("environment")} matches none of the generated roots: ${list(names, 10)}.`);
  }
  return {
    specs,
    all: all3,
    unplanned,
    base,
    predecessors,
    generated: { base: compared.generated, head: generated },
    policiesOf: policiesAmong({ all: all3, base, predecessors, config: head.config, orphans }),
    findings: [...base?.findings ?? [], ...compared.findings]
  };
}
function policyScope(config, loaded) {
  const known2 = { all: [], base: loaded?.gates ? loaded : void 0, predecessors: /* @__PURE__ */ new Map() };
  const policiesOf = policiesAmong({ ...known2, config, orphans: [] });
  return {
    ...known2,
    specs: [],
    unplanned: [],
    generated: { base: /* @__PURE__ */ new Map(), head: /* @__PURE__ */ new Map() },
    policiesOf,
    findings: known2.base?.findings ?? []
  };
}

// src/pipeline/deploy/upgrades.ts
async function assertEngineIsNamed(spec) {
  if (!(await requestedEngine(spec)).guessed) return;
  const fix = `Set ${code("engine")}, ${code("tofu-version")} or ${code("terraform-version")}, or commit a version file or lock file.`;
  throw badInput(`Nothing says which engine ${code(spec.name)} uses, and the wrong one would migrate its state. ${fix}`);
}
async function pendingMove(run2, head, base, entry) {
  if (entry && !entry.done) return engineChange(base, head, run2, entry.from);
  const move = await engineChange(base, head, run2);
  return move && entry ? engineChange(base, head, run2, entry.to) : move;
}
async function assertUpgraded(run2, spec, scope, ledger) {
  if ((await upgradeSettings(spec)).path.length === 0) return;
  const name = code(spec.name);
  if (scope.base && !scope.base.tree) {
    const why = `git cannot fetch the last complete apply, ${code(scope.base.commit.slice(0, 7))}`;
    throw badInput(
      `Nothing tells whether ${name} waits for an engine upgrade: ${why}. Check out with ${code("fetch-depth: 0")}.`
    );
  }
  const entry = await ledger.latest(spec.name);
  const move = await pendingMove(run2, spec, scope.predecessors.get(spec.name), entry);
  if (!move) return;
  await ledger.write(spec.name, { ...move, done: false, base: entry && !entry.done ? entry.base : scope.base?.commit });
  const what = `${name} moves from ${code(printPin(move.from))} to ${code(printPin(move.to))}, and its state is not upgraded yet.`;
  const fix = `Run the workflow with ${code("command: upgrade")} on this branch, then run the deploy again.`;
  throw new Failure("upgrade-pending", `${what} ${fix}`);
}
async function entryOf2({ ledger }, spec) {
  const entry = await ledger?.latest(spec.name);
  const hasPath = !!spec.upgrade.path?.length || spec.upgrade.brokerpak !== void 0;
  return entry?.done || hasPath ? entry : void 0;
}
async function movesOf(run2, specs, past) {
  const { start, scopeAt } = past;
  const { upgradeFrom } = run2.options;
  const entries = /* @__PURE__ */ new Map();
  for (const spec of specs) entries.set(spec.name, await entryOf2(past, spec));
  if (!upgradeFrom && !start && ![...entries.values()].some(Boolean)) {
    const fix = `Name it in ${code("upgrade-from")}, as in ${code("terraform@1.5.7")}.`;
    throw badInput(`Nothing tells which engine last wrote the state. ${fix}`);
  }
  const scopes = /* @__PURE__ */ new Map();
  return async (spec) => {
    const entry = entries.get(spec.name);
    const refused2 = entry?.done === false ? entry : void 0;
    const commit = refused2?.base ?? start;
    const base = commit ? (await cached(scopes, commit, () => scopeAt(commit))).predecessors.get(spec.name) : void 0;
    const move = await (upgradeFrom && !refused2 ? engineChange(base, spec, run2, upgradeFrom) : pendingMove(run2, spec, base, entry));
    return move && { ...move, base };
  };
}
async function upgradeAll(run2, past) {
  const { redactor, progress, log } = run2;
  const { specs: selected, all: all3, unplanned } = await findScope(run2);
  const dependencies = dependenciesAmong(all3);
  const names = new Set(selected.map(({ name }) => name));
  const specs = all3.filter((spec) => spec.kind !== "tfengine" && [spec.name, ...dependencies(spec)].some((name) => names.has(name))).sort((a, b) => dependencies(a).length - dependencies(b).length);
  const inRun = new Set(specs.map(({ name }) => name));
  const moveOf = await movesOf(run2, specs, past);
  const backupFolder = lastingFolder("backup");
  async function assertDependenciesAreDone(spec) {
    const pending = [];
    const outside = new Set(dependencies(spec).filter((name) => !inRun.has(name)));
    for (const other of all3.filter(({ name }) => outside.has(name))) {
      if ((await entryOf2(past, other))?.done === false) pending.push(code(other.name));
    }
    if (pending.length === 0) return;
    throw new Failure(
      "upgrade-pending",
      `${code(spec.name)} depends on ${list(pending)}, which must be upgraded first.`
    );
  }
  async function upgradeOne(head) {
    let environment = withoutPlan(head.name, "skipped");
    try {
      await assertEngineIsNamed(head);
      const move = await moveOf(head);
      if (!move) return environment;
      await assertDependenciesAreDone(head);
      const { from, to } = move;
      const upgraded2 = await progress.of(
        `Upgrading ${head.name}`,
        () => upgradeState({ head, ...move, backupFolder }, run2)
      );
      const bumps = [{ kind: "engine", subject: "engine", from: printPin(from), to: printPin(to) }];
      const findings = redactFindings(upgraded2.findings, redactor);
      environment = { ...environment, status: "applied", engine: to, findings, internal: { bumps } };
      if (upgraded2.error) throw upgraded2.error;
      await past.ledger?.write(head.name, { from, to, done: true });
      return environment;
    } catch (error) {
      return withError(environment, error, redactor);
    }
  }
  const upgraded = await sideBySide(specs, {
    concurrency: run2.options.concurrency,
    after: dependencies,
    work: async (spec, earlier) => waiting(spec.name, earlier) ?? upgradeOne(spec)
  });
  log.info(`Backups of the state are in ${backupFolder}. They hold secrets.`);
  return { environments: [...upgraded, ...unplanned], specs, backupPath: backupFolder };
}

// src/pipeline/deploy/applies.ts
async function assertStateLasts(spec) {
  if (!spec.discovered || !(await stateOf(spec)).local) return;
  const fix = `Give it a backend, or list it in ${code("working-directory")} if you keep that state yourself.`;
  throw badInput(`${code(spec.name)} has a local state, which would be lost with the runner. ${fix}`);
}
async function toolsFor(run2, scope, { evidence, upgrades }, spec) {
  await assertEngineIsNamed(spec);
  await assertStateLasts(spec);
  await assertUpgraded(run2, spec, scope, upgrades);
  const reviewed = evidence.reviews.get(spec.name)?.at(-1)?.engine;
  return run2.toolbox.toolchain(spec, reviewed ? parsePin(`${reviewed.name}@${reviewed.version}`) : void 0);
}
function gated(run2, scope, evidence, planned, plan2) {
  const { options, redactor, log } = run2;
  const policies2 = scope.policiesOf(planned.name);
  const needsReview = plan2 && planned.status === "changes" && !options.autoApprove;
  const fresh = needsReview ? { plan: plan2, redactor, volatile: policies2.after.volatile ?? [] } : void 0;
  const { environment, required, refusal: refusal2 } = judgeDeploy(
    planned,
    violationsOf(planned, policies2, options),
    evidence,
    fresh
  );
  if (refusal2 && !required) return { environment, error: new Failure(refusal2.reason, refusal2.message) };
  if (refusal2) log.annotate("error", refusal2.message);
  return { environment, required };
}
async function write({ progress }, session, { file, warnings }) {
  if (warnings.some(({ subject }) => subject === MOCK_OUTPUTS)) {
    const message = "This plan holds mock outputs, which must not be applied. Apply its dependencies first.";
    throw new Failure("apply-failed", message);
  }
  await progress.of(`Applying ${session.spec.name}`, () => session.apply(file)).finally(() => learnSecrets(session));
}
async function applyOne(run2, scope, deploy, spec, opened) {
  const { redactor } = run2;
  const outcome = await planOutcome(run2, spec, opened, true);
  const { session, planned } = outcome;
  if (session && planned) outcome.explanation = await explain(planned.plan, { redactor, source: session.source });
  let attempt = { outcome, environment: describe(outcome, redactor) };
  if (!session || !planned) return attempt;
  try {
    attempt = { outcome, ...gated(run2, scope, deploy.evidence, attempt.environment, planned.plan) };
    if (attempt.environment.internal.failure || attempt.environment.status !== "changes") return attempt;
    await deploy.assertNewest();
    await write(run2, session, planned);
    return { outcome, environment: { ...attempt.environment, status: "applied" } };
  } catch (error) {
    return { ...attempt, error };
  }
}
function concluded({ redactor }, { environment, outcome, error }) {
  const { status, approval: approval2, internal } = environment;
  const anew = outcome ? describe(outcome, redactor) : environment;
  const whole2 = { ...anew, status, approval: approval2, internal: { ...internal, ...anew.internal } };
  return error === void 0 ? whole2 : withError(whole2, error, redactor);
}
async function applyAll(run2, scope, deploy) {
  const dependencies = dependenciesAmong(scope.all);
  const sessions = new Sessions(run2, (spec) => toolsFor(run2, scope, deploy, spec));
  await sessions.openEarly(scope.specs.filter((spec) => spec.dependsOn.length === 0));
  async function work(spec, earlier) {
    const before = earlier.map(({ environment: environment2, error }) => concluded(run2, { environment: environment2, error }));
    const notGenerated = scope.unplanned.filter(
      ({ name, status }) => status === "error" && dependencies(spec).includes(name)
    );
    const environment = waiting(spec.name, [...before, ...notGenerated]);
    if (!environment) return sessions.use(spec, (opened) => applyOne(run2, scope, deploy, spec, opened));
    await assertUpgraded(run2, spec, scope, deploy.upgrades).catch(() => void 0);
    return { environment };
  }
  const attempts = await sideBySide(scope.specs, { concurrency: run2.options.concurrency, after: dependencies, work });
  for (const { outcome } of attempts) if (outcome) logTranscript(run2, outcome);
  for (const environment of scope.unplanned)
    attempts.push(environment.status === "removed" ? gated(run2, scope, deploy.evidence, environment) : { environment });
  return {
    environments: attempts.map((attempt) => concluded(run2, attempt)),
    needs: attempts.flatMap(({ required }) => required ?? [])
  };
}

// src/pipeline/scope/reverts.ts
async function undoesAnAttempt({ root, options, log }, base, attempts) {
  if (attempts.length === 0) return false;
  const changedSince = async (commit) => await fetchCommit(root, commit, base.credentials) ? changedPaths(root, commit, base.head) : void 0;
  const seen = new Set(await changedSince(base.commit));
  seen.delete(configPath(root, options));
  for (const commit of attempts) {
    if ((await changedSince(commit))?.every((path) => seen.has(path))) continue;
    log.info(`This may undo a part of the incomplete apply of ${commit.slice(0, 7)}, so every environment is planned.`);
    return true;
  }
  return false;
}

// src/commands/base.ts
function withAccess(base, { options: { token } }, forge) {
  if (!forge) return base;
  const credentials = token ? { server: forge.event.serverUrl, token } : void 0;
  return { ...base, credentials, fileAt: (path, sha) => forge.fileAt(path, sha) };
}
var scopeAgainst = async (base, run2, forge) => findScope(run2, base && await loadBase(run2, withAccess(base, run2, forge)));

// src/commands/apply.ts
async function scopeSince(run2, forge, ledger, start) {
  if (start === void 0) {
    run2.log.info("Nothing was applied before, so every environment is planned.");
    return scopeAgainst(void 0, run2);
  }
  run2.log.info(`Applying what was merged since ${start.slice(0, 7)}.`);
  const base = withAccess({ commit: start, head: ledger.commit, narrows: true, gates: true }, run2, forge);
  const isMerge = forge.event.name === "push" || forge.event.pull !== void 0;
  const narrows = isMerge && !await undoesAnAttempt(run2, base, await ledger.attemptsSince(start));
  return scopeAgainst({ ...base, narrows }, run2, forge);
}
async function tell(forge, pull, newest2, key, report2, needs) {
  const overview2 = overviewOf(report2, forge.event.run.url);
  if (overview2.environments.length === 0 && overview2.error === void 0) return void 0;
  const thread = await readThread(forge, pull);
  const own2 = thread.own.get(key);
  if (own2 ? own2.problem === "newer" : pull.number !== newest2 || !hasNews(report2)) return void 0;
  const parts = await deployRecord(forge, thread, { key, overview: overview2, needs }, newest2);
  return writeComment(forge, pull.number, redrawComment(own2?.comment.body, parts), own2);
}
async function apply(run2, forge) {
  const { root, options, redactor, log } = run2;
  const { branch, commit } = await mergedCommit(forge, root, options);
  const ledger = new Ledger(new History(forge), ledgerContext(options), commit);
  const assertNewest = () => ledger.assertNewest(branch);
  await assertNewest();
  const start = await startOf(ledger);
  await ledger.write("pending", start);
  let report2 = emptyReport("apply", commit);
  const stop2 = (error) => void (report2 = stopped(report2, error, redactor));
  let pulls = [];
  let needs = [];
  let scope;
  try {
    pulls = await pullsSince(ledger, start, branch);
    const evidence = await evidenceIn(ledger, pulls, options.key);
    scope = await scopeSince(run2, forge, ledger, start);
    const upgrades = upgradeLedger(ledger.history, options.key, commit, start);
    const applied = await applyAll(run2, scope, { evidence, upgrades, assertNewest });
    needs = applied.needs;
    report2 = assemble(applied.environments, { ...report2.internal, findings: redactFindings(scope.findings, redactor) });
  } catch (error) {
    stop2(error);
  }
  const failure5 = failureOf(report2, "error");
  await ledger.write(failure5 ? "failure" : "success", start).catch(stop2);
  const [outcome, newest2] = [report2, pulls.at(-1)?.number ?? 0];
  let commentUrl;
  for (const pull of options.comment === "never" || failure5 === "superseded" ? [] : pulls) {
    const url = await ifPermitted(log, () => tell(forge, pull, newest2, options.key, outcome, needs)).catch(stop2);
    commentUrl = url ?? commentUrl;
  }
  return { report: report2, specs: scope?.specs, commentUrl, failure: failure5 ?? failureOf(report2, "error") };
}

// src/commands/gate.ts
var import_node_util5 = __toESM(require_util(), 1);

// src/publish/answer.ts
async function answerCommand(forge, pull, command3, earlier, refusal2) {
  await forge.react(command3.id, refusal2 === void 0 ? "+1" : "confused");
  if (refusal2 === void 0) return;
  const body = `<!-- plangate-answer ${command3.id} -->
**[This command](${command3.url}) changes nothing for now.** ${refusal2}`;
  const viewer = await forge.viewer();
  const isIt = (comment) => comment.author === viewer && comment.body === body;
  if (!earlier.some(isIt)) await forge.createComment(pull, body, isIt);
}

// src/render/line.ts
var LONGEST_STATUS = 140;
var EMOJI = new RegExp("[\\u{10000}-\\u{10ffff}]|\\p{Extended_Pictographic}", "gu");
function summaryLine(overview2) {
  const { text: text5 } = headlineOf(overview2);
  const error = overview2.error ?? overview2.environments.find(({ status }) => status === "error")?.error;
  const line2 = error ? `${plain2(text5)}${text5.includes(":") ? "." : ":"} ${plain2(error)}` : plain2(text5);
  return shorten(line2.replace(EMOJI, "?"), LONGEST_STATUS);
}

// src/publish/result.ts
var UNPLANNED = "The newest commit has no plan to approve";
function resultOfGate(found3) {
  const overviews = found3.filter((overview2) => overview2 !== void 0);
  const gaps = overviews.length > 0 && overviews.length === found3.length ? [] : [UNPLANNED];
  const environments = overviews.flatMap((overview2) => overview2.environments).map(({ name, status, counts, approval: approval2 }) => ({ ...withoutPlan(name, status), counts, approval: approval2 }));
  const hasFailed2 = gaps.length > 0 || overviews.some(({ error }) => error !== void 0);
  const blocks = overviews.map((overview2) => redrawComment(void 0, { header: "", overview: overview2 }));
  return {
    report: assemble(environments, { stage: "plan", findings: [], failure: hasFailed2 ? "plan-failed" : void 0 }),
    told: { line: [...gaps, ...overviews.map(summaryLine)].join("; "), markdown: [...gaps, ...blocks].join("\n\n") }
  };
}

// src/publish/status.ts
var STATES = { pass: "success", blocked: "failure", error: "error" };
var verdictIn = (overview2) => overview2.error === void 0 ? verdictOf(overview2.environments) : "error";
function setGateStatus(forge, commit, key, overview2) {
  const context = key ? `plangate/${key}` : "plangate";
  const status = {
    context,
    state: STATES[verdictIn(overview2)],
    description: summaryLine(overview2),
    url: overview2.runUrl
  };
  return forge.setStatus(commit, status);
}

// src/commands/gate.ts
var line = "The comment is not on a pull request";
var NO_PULL = { report: emptyReport("plan"), told: { line, markdown: `${line}.
` } };
async function recount({ options, log }, forge, thread, key, own2) {
  const { comment, record: record2 } = own2;
  if (!record2 || isStale(record2, thread.pull)) return void 0;
  if (record2.needs.length === 0) return record2.overview;
  const overview2 = recounted(record2, await approvalsOf(forge, thread, key));
  if (options.comment === "never") return overview2;
  if (overview2.stage === "plan") await ifPermitted(log, () => setGateStatus(forge, record2.head, key, overview2));
  if (!(0, import_node_util5.isDeepStrictEqual)(overview2, record2.overview))
    await forge.updateComment(comment.id, redrawComment(comment.body, fitRecord(key, { ...record2, overview: overview2 })));
  return overview2;
}
async function gate(run2, forge) {
  const { name, pullNumber } = forge.event;
  const number3 = run2.options.prNumber ?? pullNumber;
  if (number3 === void 0) {
    if (name === "issue_comment") return NO_PULL;
    const when = `on ${code("issue_comment")}, or with ${code("pr-number")}`;
    throw badInput(`${code("gate")} runs ${when}. This event is ${code(name)}.`);
  }
  const thread = await readThread(forge, await forge.pull(number3));
  const overviews = [];
  for (const [key, own2] of thread.own) overviews.push(await recount(run2, forge, thread, key, own2));
  const command3 = await commandIn(forge, thread);
  if (command3?.refusal) run2.log.annotate("warning", command3.refusal);
  if (command3 && run2.options.comment !== "never")
    await answerCommand(forge, number3, command3.comment, thread.comments, command3.refusal);
  return { ...resultOfGate(overviews), commentUrl: [...thread.own.values()][0]?.comment.url };
}

// src/commands/install.ts
import { dirname as dirname7 } from "node:path";

// src/pipeline/install.ts
import { resolve as resolve17 } from "node:path";
async function folderSubject({ root, options }) {
  const config = await readConfig(root, options);
  const dir = options.within ?? ".";
  const settings = {
    lockTimeout: "0s",
    env: {},
    ...mergeSettings([...config ? [config.settings] : [], options.settings])
  };
  return { name: dir, kind: "root", root, dir, path: resolve17(root, dir), settings };
}
async function subjects(run2) {
  const { root, options, log } = run2;
  const selects = options.workingDirectory.length + options.environment.length + options.tfengineConfig.length > 0;
  const inputsName = options.settings.tools.some(({ versions }) => Object.keys(versions).length > 0);
  const byEnvironment = selects || !inputsName && (await readConfig(root, options))?.environments.length;
  return byEnvironment ? (await takeInventory(new FileTree(root), options, log)).selected : [await folderSubject(run2)];
}
async function installRequested(run2) {
  const tools = [];
  for (const subject of await subjects(run2)) {
    const names = await requestedTools(subject);
    if (names.length === 0 || subject.kind === "terragrunt" && !ENGINES.some((engine) => names.includes(engine))) {
      names.push((await requestedEngine(subject)).name);
    }
    for (const name of names) tools.push(await run2.toolbox.tool(name, subject));
  }
  return [...groupBy(tools, ({ name }) => name).values()].map((same3) => {
    const [first2] = same3;
    const versions = [...groupBy(same3, ({ version: version2 }) => version2).keys()];
    if (versions.length === 1) return first2;
    throw badInput(
      `The environments ask for ${first2.name} ${list(versions)}, and only one can be on PATH. Choose with ${code("environment")}.`
    );
  });
}

// src/commands/install.ts
async function install(run2) {
  const tools = await installRequested(run2);
  const names = tools.map(({ name, version: version2 }) => `${name} ${version2}`);
  return {
    report: emptyReport("plan"),
    paths: unique(tools.map(({ path }) => dirname7(path))),
    told: { line: `Installed ${list(names)}`, markdown: `### Installed ${list(names.map(code))}
` }
  };
}

// src/ledger/deploys/queue.ts
async function queuedOn(history, branch, head) {
  const commits = [];
  const reachable = new Set((await history.forge.history(branch)).map(({ sha }) => sha));
  for await (const commit of history.firstParents(head, MOST_COMMITS)) {
    if (reachable.has(commit.sha) && commit.sha !== head) return { base: commit.sha, commits };
    commits.push(commit);
  }
  return { base: void 0, commits };
}
async function queuedAhead(forge, branch, commits) {
  const branches = commits.length > 1 ? await forge.branches(`gh-readonly-queue/${branch}/`) : [];
  const pulls = [];
  for (const commit of commits.slice(1).reverse()) {
    const [, number3] = /\/pr-(\d+)-\w+$/.exec(branches.find(({ sha }) => sha === commit.sha)?.name ?? "") ?? [];
    if (number3) pulls.push(await forge.pull(Number(number3)));
    else pulls.push(...await namedIn(forge, commit), ...await forge.pullsOf(commit.parents[1] ?? commit.sha));
  }
  return distinct(pulls).filter((pull) => pull.baseBranch === branch);
}
async function queueApprovals(forge, own2, head, options) {
  const history = new History(forge);
  const branch = own2.baseBranch;
  const { base, commits } = await queuedOn(history, branch, head);
  const start = base && await new Ledger(history, ledgerContext(options), base).start();
  const merged = base && start ? await mergedSince(history, start, base, branch) : [];
  const pulls = [...merged, ...await queuedAhead(forge, branch, commits), own2];
  return Promise.all(pulls.map(async (pull) => approvalsOf(forge, await readThread(forge, pull), options.key)));
}

// src/ledger/run-context.ts
async function locally({ root, options }) {
  const commit = await resolveCommit(root, "HEAD");
  if (options.base === void 0) return { commit };
  const base = await resolveCommit(root, options.base);
  if (base) return { commit, base: { commit: base, narrows: true, gates: true } };
  throw badInput(
    `${code("--base")} names ${code(options.base)}, which is no commit of this repository. Fetch it first.`
  );
}
async function findPull({ options, log }, forge) {
  const { event } = forge;
  const number3 = options.prNumber ?? event.pullNumber;
  if (number3 !== void 0) return number3 === event.pull?.number ? event.pull : forge.pull(number3);
  if (event.workflowRun) return forge.openPullFrom(event.workflowRun);
  if (event.name !== "push" || options.comment === "never") return void 0;
  const pulls = await ifPermitted(log, () => forge.pullsOf(event.sha));
  return pulls?.find(({ open, head }) => open && head === event.sha);
}
async function onPull({ root, options, log }, { event }, commit, pull) {
  const [merged, second] = await parentsOf(root, commit);
  const isTestMerge = merged !== void 0 && second === pull.head;
  const vouched = event.name === "pull_request" && pull === event.pull && commit === event.sha;
  const isItsCode = isTestMerge || commit === pull.head || vouched;
  const base = { commit: isTestMerge ? merged : pull.base, head: commit, narrows: isItsCode, gates: true };
  if (isItsCode) return { commit, head: pull.head, pull, base };
  if (options.planFiles.length > 0) return { commit, head: event.workflowRun?.headSha ?? pull.head, pull, base };
  const why = `The checkout is not the head of pull request ${pull.number}, so this plan does not count as its review.`;
  log.annotate("warning", `${why} Check out ${code(`refs/pull/${pull.number}/merge`)}.`);
  return { commit, head: commit, pull, base };
}
async function runContextOf(setting2, forge) {
  if (!forge) return locally(setting2);
  const { sha, mergeGroup, branch, before } = forge.event;
  const commit = await resolveCommit(setting2.root, "HEAD") ?? sha;
  const pull = await findPull(setting2, forge);
  if (mergeGroup && branch) {
    const { base = mergeGroup.base } = await queuedOn(new History(forge), branch, mergeGroup.head);
    const against = { commit: base, head: commit, narrows: true, gates: true };
    return { commit, head: mergeGroup.head, pull, queued: true, base: against };
  }
  if (pull) return onPull(setting2, forge, commit, pull);
  return before ? { commit, base: { commit: before, head: commit, narrows: true, gates: false } } : { commit };
}

// src/commands/list.ts
var MOST_JOBS = 256;
async function list2(run2, forge) {
  if (forge) assertMayRunCode(forge.event);
  const { base, commit } = await runContextOf(run2, forge);
  const { specs, unplanned } = await scopeAgainst(base && { ...base, gates: false }, run2, forge);
  const errors2 = unplanned.filter(({ status }) => status === "error");
  const report2 = assemble([...specs.map(({ name }) => withoutPlan(name, "skipped")), ...errors2], {
    stage: "plan",
    commit,
    findings: []
  });
  if (errors2.length > 0) return { report: report2, failure: failureOf(report2, "error") };
  if (forge && specs.length > MOST_JOBS) {
    run2.log.annotate(
      "warning",
      `A matrix holds at most ${MOST_JOBS} jobs. Give each job several environments, as in ${code("environment: prod/*")}.`
    );
  }
  const line2 = `${plural(specs.length, "environment")} to plan`;
  return {
    report: report2,
    specs,
    told: { line: line2, markdown: [`### ${line2}
`, ...specs.map(({ name }) => `- ${code(name)}`), ""].join("\n") }
  };
}

// src/upgrade/dependencies.ts
import { join as join35 } from "node:path";

// src/upgrade/deployed.ts
var plannedModule = object({
  resources: optional(
    array(object({ address: string(), provider_name: string(), schema_version: optional(number2()) }))
  ),
  child_modules: optional(array(unknown()))
});
var priorState = object({ values: object({ root_module: unknown() }) });
function instance(text5, provider, schemaVersion = 0) {
  const address = parseAddress(text5);
  const source = provider.includes("/") && !/(^|\/)-\//.test(provider) ? providerSource(provider) : void 0;
  return address?.mode === "managed" ? [{ ...address, provider: source, schemaVersion }] : [];
}
function instancesIn(module) {
  const { resources = [], child_modules: inner = [] } = plannedModule.parse(module);
  const own2 = resources.flatMap((each) => instance(each.address, each.provider_name, each.schema_version));
  return own2.concat(inner.flatMap(instancesIn));
}
function deployedInPlan(plan2) {
  const deleted = plan2.resources.filter(({ action }) => action === "delete").flatMap(({ address, previousAddress }) => [address, previousAddress ?? ""]).flatMap((address) => parseAddress(address) ?? []);
  return { instances: instancesIn(priorState.safeParse(plan2.priorState).data?.values.root_module ?? {}), deleted };
}
function deployedInState(text5) {
  const { instances } = readState(text5) ?? { instances: [] };
  if (!instances) throw badInput("It is in the format of Terraform 0.11.");
  return { instances: instances.flatMap((each) => instance(each.address, each.provider, each.schemaVersion)) };
}

// src/upgrade/constraints.ts
var engineConstraints = ({ requiredVersions }) => requiredVersions.map(({ value }) => constant(value)).filter((text5) => typeof text5 === "string");
var forProvider = (constraint) => constraint.replace(/~>\s*v?\d+(?![\d.])/g, "$&.0");
var policies = (constraint) => constraint.replace(/\s/g, "").split(",").filter(Boolean).sort();
var sameConstraint = (a, b) => policies(a).join() === policies(b).join();
var allows2 = (constraint, version2) => !constraint || satisfies(version2, constraint);
var ceilings = (constraint) => policies(constraint).filter((term) => !/^(>|~>v?\d+$)/.test(term)).map((term) => term.startsWith("~>") ? term.replace(/\.\d+$/, "") : term);
var selectsToo = (old, now, version2) => allows2(old, version2) && ceilings(now).every((term) => ceilings(old).includes(term));
var floor = (constraint) => constraint && lowerBound(constraint) || "0.0.0";
var isRaised = (old, now) => compareVersions(floor(now), floor(old)) > 0;
function conflict(a, b) {
  const [low, high] = isRaised(a, b) ? [a, b] : [b, a];
  return allows2(high, floor(high)) && !allows2(low, floor(high));
}

// src/upgrade/module-tree.ts
import { join as join32 } from "node:path";

// src/source/terragrunt/module.ts
import { join as join31 } from "node:path";
function writtenEntries(value, file) {
  if (value.kind === "call" && value.name === "merge") return value.args.flatMap((part2) => writtenEntries(part2, file));
  return value.kind === "object" ? value.entries.map(({ name = "", value: value2, line: line2 }) => ({ name, value: value2, file, line: line2 })) : [];
}
function inputsIn({ parsed, scope }) {
  const inputs = parsed.attributes.get("inputs");
  if (!inputs) return [];
  const all3 = attributeOf(parsed, "inputs", scope);
  const { text: text5, line: line2, endLine } = inputs.value;
  const computed2 = { kind: "call", name: "lookup", args: [inputs.value], text: text5, line: line2, endLine };
  const known2 = all3 instanceof Map ? [...all3.keys()].map((name) => ({ ...inputs, name, value: computed2 })) : [];
  return [...known2, ...writtenEntries(inputs.value, parsed.path)];
}
async function readUnitModule({ root, dir, path, settings }) {
  const tree = await ParsedTree.open(root);
  const files = mergedFiles(openUnit(tree, dir).own);
  for (const { scope } of files) {
    scope.functions.get_env = ([name, fallback]) => typeof name === "string" ? settings.env[name] ?? process.env[name] ?? fallback : void 0;
  }
  const [source] = files.flatMap(({ parsed, scope }) => {
    const attribute4 = blocksOf(parsed, "terraform")[0]?.attributes.get("source");
    return attribute4 ? { ...attribute4, result: evaluate(attribute4.value, scope) } : [];
  });
  const [own2] = readUnit(tree, dir).sources;
  const inputs = files.toReversed().flatMap(inputsIn);
  return {
    folder: source ? own2 && join31(root, own2) : path,
    source,
    inputs: new Map(inputs.map((input) => [input.name, input]))
  };
}

// src/upgrade/module-tree.ts
var childKey = (key, name) => key ? `${key}.${name}` : name;
async function readTree(spec, engine, installedIn = spec.path) {
  const unit = spec.kind === "terragrunt" ? await readUnitModule(spec) : void 0;
  const folder = unit ? unit.folder : spec.path;
  const installed2 = installedIn === spec.path ? [] : await readConfiguration(installedIn, spec.root, engine);
  const own2 = folder ? await readConfiguration(folder, spec.root, engine) : /* @__PURE__ */ new Map();
  const path = relativeTo(spec.root, join32(spec.path, LOCK_FILE));
  const lock = (await loadParser())({ path, text: readTextIfAny(join32(spec.path, LOCK_FILE)) ?? "" });
  return {
    configuration: new Map([...installed2, ...own2]),
    locked: lockedVersions(lock, engine),
    lockFile: spec.kind === "generated" ? void 0 : path,
    unreadable: [
      ...[...own2.values()].flatMap(({ inRepository: inRepository2, unreadable }) => inRepository2 ? unreadable : []),
      ...lock.errorLine ? [{ file: path, line: lock.errorLine }] : []
    ],
    unit
  };
}
function subtree(configuration, key) {
  if (!key) return new Map(configuration);
  const inside = [...configuration].filter(([other]) => other === key || other.startsWith(`${key}.`));
  return new Map(inside.map(([other, module]) => [other.slice(key.length + 1), module]));
}
function graft(configuration, key, modules2) {
  const placed2 = (inner) => inner ? childKey(key, inner) : key;
  for (const inner of subtree(configuration, key).keys()) configuration.delete(placed2(inner));
  for (const [inner, module] of modules2) configuration.set(placed2(inner), module);
}
var missingCalls = (configuration) => [...configuration].flatMap(
  ([key, { calls }]) => [...calls.keys()].map((name) => childKey(key, name)).filter((child2) => !configuration.has(child2))
);
function gapsIn(configuration, subject) {
  const broken = [...configuration].filter(([, module]) => !module.inRepository && module.unreadable.length > 0);
  const keys = [...configuration.has("") ? [] : [""], ...missingCalls(configuration), ...broken.map(([key]) => key)];
  if (keys.length === 0) return [];
  const names = list(
    keys.map((key) => key ? code(moduleAddress(key)) : "the root module"),
    5
  );
  return [
    notChecked(
      subject,
      `The uses of ${code(subject)} are not known in ${names}, which could not be fetched or parsed.`
    )
  ];
}

// src/upgrade/module/calls.ts
import { isAbsolute as isAbsolute7 } from "node:path";

// src/upgrade/module/source.ts
var USER_INFO2 = /(?<=:\/\/)[^/\s"]+(?=@)/g;
var QUERY_VALUE = /(?<=[?&](?!(?:ref|rev|version|depth|archive)=)[\w.-]+=)[^&\s"'`]+/g;
var withoutCredentials2 = (text5) => text5.replace(USER_INFO2, (user) => user === "git" ? user : "***").replace(QUERY_VALUE, "***");
function credentialsIn(source) {
  const passwords = (source.match(USER_INFO2) ?? []).flatMap((user) => {
    if (user.includes(":")) return [user.slice(user.indexOf(":") + 1)];
    return /https?:\/\//.test(source) ? [user] : [];
  });
  const keys = source.match(/(?<=[?&][\w.-]*(?:key|secret|token|sig|password)[\w.-]*=)[^&\s"'`]+/gi) ?? [];
  return [...passwords, ...keys];
}
var isRegistrySource = (source) => /^([\w-]+(\.[\w-]+)+(:\d+)?\/)?[\w-]+\/[\w-]+\/[a-z\d]+(\/\/.*)?$/i.test(source) && !/^(github\.com|bitbucket\.org)\//.test(source);
var locationOf2 = (source) => source.replace(/\?.*/s, "").replace(/(?<=:\/\/)[^/]+@/, "").replace(/^registry\.(terraform\.io|opentofu\.org)\//, "");
function revisionOf({ source, version: version2 }) {
  if (isRegistrySource(source)) return version2 ?? "";
  return /[?&](?:ref|rev|version)=([^&]+)/.exec(source)?.[1] ?? locationOf2(source);
}
var sameRevision = (a, b) => sameConstraint(revisionOf(a), revisionOf(b));
function parseSource(text5) {
  const [, source = "", version2] = /^tfr:\/\/\/?([^?]+)(?:\?version=([^&]+))?/.exec(text5) ?? /^([^@]+)@([^@]+)$/.exec(text5) ?? [];
  return isRegistrySource(source) ? { source, version: version2 } : { source: text5 };
}

// src/upgrade/module/calls.ts
var UNIT_SOURCE = "terraform.source";
function pinOf(module, call3) {
  const scope = { variables: /* @__PURE__ */ new Map(), functions: {} };
  const variable = ([name, block3]) => [name, deferred(() => unknown2(name, [attributeOf(block3, "default", scope) ?? null]))];
  scope.variables.set(
    "var",
    deferred(() => new Map([...module.variables].map(variable)))
  );
  scope.variables.set(
    "local",
    deferred(() => localsOf(module.files, scope))
  );
  return [attributeOf(call3, "source", scope) ?? null, attributeOf(call3, "version", scope) ?? null];
}
function sourceOf3([source, version2]) {
  if (typeof source !== "string" || typeof version2 === "object" && version2 !== null) return void 0;
  return { source, version: version2 === null ? void 0 : String(version2) };
}
var isOnDisk = (source) => typeof source === "string" && (/^\.\.?\//.test(source) || isAbsolute7(source));
function sharedCalls(base, head, parent) {
  const [old, now] = [base.configuration.get(parent), head.configuration.get(parent)];
  if (!old || !now) return [];
  return [...now.calls].flatMap(([name, call3]) => {
    const [key, before] = [childKey(parent, name), old.calls.get(name)];
    if (!before) return [];
    if (localSource(before) || localSource(call3)) return sharedCalls(base, head, key);
    const pins = [pinOf(old, before), pinOf(now, call3)];
    if (pins.some(([source]) => isOnDisk(source))) return [];
    const [from, to] = pins.map(sourceOf3);
    const edited = print2(pins[0]) !== print2(pins[1]);
    const where = { key, parent, at: call3, arguments: call3.attributes };
    return [{ ...where, subject: moduleAddress(key), sources: from && to && [from, to], edited }];
  });
}
function unitCall({ unit: old }, { unit: now }) {
  if (!old?.source || !now?.source || old.folder || now.folder) return void 0;
  const [from, to] = [old.source.result, now.source.result];
  if (isOnDisk(from) || isOnDisk(to)) return void 0;
  return {
    key: "",
    at: now.source,
    arguments: now.inputs,
    subject: UNIT_SOURCE,
    sources: typeof from === "string" && typeof to === "string" ? [parseSource(from), parseSource(to)] : void 0,
    edited: print2(from) !== print2(to)
  };
}

// src/upgrade/module/fetch.ts
import { join as join34 } from "node:path";

// src/upgrade/fetching.ts
var import_node_fs23 = __toESM(require_fs(), 1);
import { join as join33, resolve as resolve18 } from "node:path";
var NEEDS_ROOT = /(^|\s)-(lockfile|backend-config)[= ]("[^"]*"|'[^']*'|\S)+/g;
function scratchSpec(folder, like) {
  const env = { ...like?.settings.env };
  const given2 = env.TF_CLI_ARGS_init ?? process.env.TF_CLI_ARGS_init;
  if (given2) env.TF_CLI_ARGS_init = given2.replace(NEEDS_ROOT, "");
  const initArgs = (like?.settings.initArgs ?? []).flatMap((argument, at2, all3) => {
    const plugins = all3[at2 - 1] === "-plugin-dir" ? argument : /^-plugin-dir=(.+)/.exec(argument)?.[1];
    return plugins ? [`-plugin-dir=${resolve18(like?.path ?? "", plugins)}`] : [];
  });
  const none = { tools: [], varFiles: [], variables: [], backendConfig: [], targets: [], replace: [], planArgs: [] };
  return {
    ...{ name: "scratch", kind: "root", root: folder, dir: ".", path: folder, discovered: false, sharesFolder: false },
    ...{ policy: {}, upgrade: {}, dependsOn: [], watch: [] },
    settings: { ...none, initArgs, env, workspace: "default", lockTimeout: "0s" }
  };
}
async function inScratch({ engine, redactor, spec }, document, work) {
  const folder = scratchFolder("fetch");
  try {
    (0, import_node_fs23.writeFileSync)(join33(folder, "main.tf.json"), JSON.stringify(document));
    return await work(new Session(scratchSpec(folder, spec), { engine }, redactor));
  } finally {
    remove(folder);
  }
}
function fetchedOnce() {
  const runs = /* @__PURE__ */ new WeakMap();
  return (key, { engine, redactor, spec }, fetch) => {
    const run2 = runs.get(redactor) ?? /* @__PURE__ */ new Map();
    runs.set(redactor, run2);
    const own2 = () => cached(run2, JSON.stringify([key, engine.path, spec?.settings.env]), fetch);
    return cached(run2, key, own2).catch(own2);
  };
}
function oncePerPair(diff) {
  const results = /* @__PURE__ */ new WeakMap();
  return (old, now) => {
    const known2 = results.get(old) ?? /* @__PURE__ */ new Map();
    results.set(old, known2);
    return cached(known2, now, () => diff(old, now));
  };
}

// src/upgrade/meaning.ts
function fingerprint(expression2) {
  return JSON.stringify(expression2 ?? null, (key, value) => {
    if (key === "text" || key === "line" || key === "endLine") return void 0;
    if (value?.kind === "template" && value.parts.length === 1) return { ...value.parts[0] };
    if (value?.kind !== "object") return value;
    const entries = value.entries.map(({ name, key: key2, value: value2 }) => ({ name, key: name === void 0 ? key2 : null, value: value2 }));
    return entries.sort((a, b) => byText(a.name ?? "", b.name ?? ""));
  });
}
function partsOf({ attributes, blocks }) {
  const parts = new Map([...attributes].map(([name, { value }]) => [name, fingerprint(value)]));
  for (const block3 of blocks) {
    const name = block3.type === "dynamic" ? block3.labels.join() : block3.type;
    parts.set(name, (parts.get(name) ?? "") + blockFingerprint(block3));
  }
  return parts;
}
var statementsOf = (parts) => [...parts].map(([name, value]) => `${name}=${value}`).sort(byText);
var bodyFingerprint = (body) => statementsOf(partsOf(body)).join(";");
var blockFingerprint = (block3) => `${block3.type}${JSON.stringify(block3.labels)}{${bodyFingerprint(block3)}}`;
function withLocals(module, expression2) {
  const found3 = new Set(expression2 ? [expression2] : []);
  for (const each of found3) {
    for (const [root, name = ""] of references(each).map(namesOf)) {
      const local = root === "local" && module.locals.get(name);
      if (local) found3.add(local.value);
    }
  }
  return [...found3];
}
function sourcesOf(module, expression2) {
  const read2 = withLocals(module, expression2).flatMap(references);
  return new Set(read2.filter(({ root }) => root !== "local").map((reference2) => namesOf(reference2).join(".")));
}
var LONGEST_SHOWN = 80;
function shown(expression2) {
  if (!expression2) return code("null");
  const value = constant(expression2);
  const text5 = value === void 0 ? expression2.text : JSON.stringify(value);
  return text5.length > LONGEST_SHOWN || /[\n\\]/.test(text5) ? void 0 : code(text5);
}

// src/upgrade/usage.ts
var EACH = "*";
var WRAPPERS = /* @__PURE__ */ new Set(["toset", "tolist", "tomap", "concat", "flatten", "distinct"]);
var isNull = (setting2) => "value" in setting2 && setting2.value.kind === "literal" && setting2.value.value === null;
function elements(value) {
  if (value.kind === "tuple") return value.items.flatMap(elements);
  if (value.kind === "conditional") return children(value).slice(1).flatMap(elements);
  if (value.kind === "for" && !value.key) return elements(value.value);
  return value.kind === "call" && WRAPPERS.has(value.name) ? value.args.flatMap(elements) : [value];
}
function inBody(body, name) {
  const attribute4 = body.attributes.get(name);
  if (attribute4) return [attribute4];
  return body.blocks.flatMap((block3) => {
    if (block3.type === name) return [asSetting(block3)];
    if (block3.type !== "dynamic" || block3.labels[0] !== name) return [];
    return block3.blocks.map((content) => ({ ...asSetting(block3), body: content }));
  });
}
function step2(setting2, name) {
  if ("body" in setting2) return name === EACH ? [setting2] : inBody(setting2.body, name);
  const { file, value } = setting2;
  if (value.kind === "for" && name === EACH) return [{ file, line: value.value.line, value: value.value }];
  if (value.kind !== "object") return void 0;
  const entries = value.entries.filter((entry) => name === EACH || entry.name === name);
  if (entries.length === 0 && value.entries.some((entry) => entry.name === void 0)) return void 0;
  return entries.map(({ line: line2, value: value2 }) => ({ file, line: line2, value: value2 }));
}
var asSetting = (block3) => ({ file: block3.file, line: block3.line, body: block3 });
function lookUp(start, path) {
  const lookup3 = { set: [start], omitted: [], opaque: [] };
  for (const name of path) {
    const holders = lookup3.set.flatMap(
      (setting2) => "value" in setting2 ? elements(setting2.value).map((value) => ({ file: setting2.file, line: value.line, value })) : [setting2]
    );
    lookup3.omitted = [];
    lookup3.set = holders.flatMap((holder2) => {
      const found3 = isNull(holder2) ? void 0 : step2(holder2, name);
      if (!found3 && !isNull(holder2)) lookup3.opaque.push(holder2);
      if (found3?.length === 0) lookup3.omitted.push(holder2);
      return found3 ?? [];
    });
  }
  return lookup3;
}
var SAME_ELEMENTS = /* @__PURE__ */ new Set([...WRAPPERS, "values", "one", "element", "try", "coalescelist"]);
var attributeNames = (steps) => steps.flatMap((step3) => step3.kind === "attribute" ? [step3.name] : []);
function namesIn(expression2, scope) {
  if (expression2?.kind === "call" && SAME_ELEMENTS.has(expression2.name)) return namesIn(expression2.args[0], scope);
  if (expression2?.kind === "access") return namesIn(expression2.target, scope)?.concat(attributeNames(expression2.steps));
  if (expression2?.kind !== "reference") return void 0;
  const names = namesOf(expression2);
  const length = names[0] === "each" ? 2 : 1;
  const alias = scope.get(names.slice(0, length).join("."));
  return alias ? [...alias, ...names.slice(length)] : names;
}
function readsInBlock(block3) {
  const reads = [];
  function visit2(expression2, file, scope2, unmarked) {
    const names = expression2.kind === "call" ? void 0 : namesIn(expression2, scope2);
    if (names) reads.push({ names, file, line: expression2.line, block: block3, unmarked });
    const inner = expression2.kind === "for" ? new Map(scope2).set(expression2.variables.at(-1) ?? "", namesIn(expression2.collection, scope2) ?? []) : scope2;
    const lifted = unmarked || expression2.kind === "call" && expression2.name === "nonsensitive";
    for (const child2 of children(expression2)) visit2(child2, file, inner, lifted);
  }
  const scope = /* @__PURE__ */ new Map([["each.value", namesIn(block3.attributes.get("for_each")?.value, /* @__PURE__ */ new Map()) ?? []]]);
  function visitBody(body) {
    for (const { value, file } of body.attributes.values()) visit2(value, file, scope, false);
    body.blocks.forEach(visitBody);
  }
  if (block3.type !== "moved" && block3.type !== "removed") visitBody(block3);
  return reads;
}
var indexes2 = /* @__PURE__ */ new WeakMap();
function readsOf2({ blocks }, names) {
  const keyOf2 = (all3) => all3.slice(0, /^(data|ephemeral)$/.test(all3[0] ?? "") ? 3 : 2).join(".");
  const index = indexes2.get(blocks) ?? groupBy(blocks.flatMap(readsInBlock), (read2) => keyOf2(read2.names));
  indexes2.set(blocks, index);
  return index.get(keyOf2(names))?.filter((read2) => names.every((name, at2) => read2.names[at2] === name)) ?? [];
}

// src/upgrade/words.ts
var stem = (word) => word.replace(/^enabled$/, "enable").replace(/(?<=..)s$/, "");
var wordsOf3 = (text5) => (text5.toLowerCase().match(/[a-z\d]+/g) ?? []).map(stem);
var spelling = (name) => [...new Set(wordsOf3(name))].sort().join();
function overlap(a, b) {
  const shared = [...a].filter((word) => b.has(word)).length;
  return shared && shared / (a.size + b.size - shared);
}

// src/upgrade/module/types.ts
var typeNamed = (name, elements2 = []) => ({ name, elements: elements2, fields: /* @__PURE__ */ new Map() });
var ANY = typeNamed("any");
function readField(value) {
  if (value.kind !== "call" || value.name !== "optional") return { type: readType(value), optional: false };
  const [type, fallback] = value.args;
  const isNull2 = fallback?.kind === "literal" && fallback.value === null;
  return { type: readType(type), optional: true, fallback: isNull2 ? void 0 : fallback };
}
function readType(expression2) {
  if (expression2?.kind === "call") {
    const [argument] = expression2.args;
    if (argument?.kind !== "object") {
      return typeNamed(expression2.name, (argument?.kind === "tuple" ? argument.items : [argument]).map(readType));
    }
    const fields2 = new Map(argument.entries.map(({ name: name2 = "", value }) => [name2, readField(value)]));
    return { name: expression2.name, elements: [], fields: fields2 };
  }
  const name = expression2?.text.replaceAll('"', "") ?? "any";
  return typeNamed(name, name === "list" || name === "map" ? [ANY] : []);
}
var printType = ({ name, elements: elements2 }) => elements2.length > 0 ? `${name}(${elements2.map(printType).join(", ")})` : name;
function diffFields(old, now, path) {
  if (!old) return [{ kind: now.optional ? "widened" : "required", path }];
  const inner = diffTypes(old.type, now.type, path);
  if (old.optional !== now.optional) return [{ kind: now.optional ? "widened" : "required", path }, ...inner];
  if (fingerprint(old.fallback) === fingerprint(now.fallback)) return inner;
  return [{ kind: "default", path, from: old.fallback, to: now.fallback }, ...inner];
}
function diffInside(old, now, path) {
  const onlyIn = (type, other) => [...type.fields.keys()].filter((name) => !other.fields.has(name));
  const added2 = new Map(onlyIn(now, old).map((name) => [spelling(name), name]));
  return [
    ...onlyIn(old, now).map((name) => ({
      kind: "removed",
      path: [...path, name],
      to: added2.get(spelling(name))
    })),
    ...[...now.fields].flatMap(([name, field]) => diffFields(old.fields.get(name), field, [...path, name])),
    ...old.elements.flatMap(
      (element3, at2) => diffInside(element3, now.elements[at2] ?? ANY, old.name === "map" ? [...path, EACH] : path)
    )
  ];
}
function diffTypes(from, to, path = []) {
  return printType(from) === printType(to) ? diffInside(from, to, path) : [{ kind: "retyped", path, from, to }];
}
function fitsLiteral({ name }, value) {
  if (name === "number") return typeof value !== "boolean" && /^-?\d/.test(String(value)) && !isNaN(Number(value));
  return name === "string" || name === "bool" && /^(true|false)$/.test(String(value));
}
var all2 = (results) => results.includes(false) ? false : results.includes(void 0) ? void 0 : true;
function fits2(type, value) {
  const { name, elements: elements2, fields: fields2 } = type;
  const [element3 = ANY] = elements2;
  if (name === "any") return void 0;
  const inner = (of, item2) => of.name === "any" || fits2(of, item2);
  if (value.kind === "literal") return value.value === null || fitsLiteral(type, value.value);
  if (value.kind === "template" && value.parts.length > 1) return name === "string";
  if (value.kind === "tuple") {
    if (name === "list" || name === "set") return all2(value.items.map((item2) => inner(element3, item2)));
    if (name !== "tuple" || elements2.length !== value.items.length) return false;
    return all2(value.items.map((item2, at2) => inner(elements2[at2] ?? ANY, item2)));
  }
  if (value.kind !== "object") return void 0;
  if (name === "map") return all2(value.entries.map((entry) => inner(element3, entry.value)));
  if (name !== "object") return false;
  const given2 = new Set(value.entries.map((entry) => entry.name));
  if (given2.has(void 0)) return void 0;
  if ([...fields2].some(([field, { optional: optional2 }]) => !optional2 && !given2.has(field))) return false;
  return all2(
    value.entries.map((entry) => {
      const field = fields2.get(entry.name ?? "");
      return field !== void 0 && inner(field.type, entry.value);
    })
  );
}

// src/upgrade/module/renames.ts
var LEAST_SCORE = 0.8;
var STOP_WORDS = new Set(wordsOf3("a an and are as be by for if in is it of on or that the this to which will with"));
function score(a, b) {
  const alike = ["type", "fallback"].filter((key) => a[key] !== void 0 && a[key] === b[key]).length;
  return a.signals.reduce((sum2, words3, at2) => sum2 + overlap(words3, b.signals[at2] ?? /* @__PURE__ */ new Set()), alike * 0.1);
}
function best(one, among) {
  const [first2, second] = among.map((other) => ({ other, points: Math.round(score(one, other) * 1e6) / 1e6 })).sort((a, b) => b.points - a.points);
  return first2 && first2.points >= LEAST_SCORE && first2.points !== second?.points ? first2.other : void 0;
}
function pair(removed2, added2) {
  return new Map(
    removed2.flatMap((old) => {
      const successor = best(old, added2);
      return successor && best(successor, removed2) === old ? [[old.name, successor.name]] : [];
    })
  );
}
function argumentsFed(module) {
  const fed = /* @__PURE__ */ new Map();
  function visit2(body, path) {
    for (const { name, value } of body.attributes.values()) {
      for (const [root, variable = ""] of [...sourcesOf(module, value)].map((source) => source.split("."))) {
        if (root === "var") cached(fed, variable, () => /* @__PURE__ */ new Set()).add(`${path}.${name}`);
      }
    }
    for (const block3 of body.blocks)
      visit2(block3, block3.type === "content" ? path : `${path}.${block3.labels[0] ?? block3.type}`);
  }
  for (const block3 of module.resources.values()) visit2(block3, block3.labels[0] ?? "");
  return fed;
}
function candidate(name, block3, use = /* @__PURE__ */ new Set()) {
  const description = wordsOf3(stringOf(block3, "description") ?? "").filter((word) => !STOP_WORDS.has(word));
  return { name, signals: [new Set(wordsOf3(name)), new Set(description), use] };
}
var missingFrom = (other, own2) => [...own2].filter(([name]) => !other.has(name));
function variablesOnlyIn(module, other) {
  const fed = argumentsFed(module);
  return missingFrom(other.variables, module.variables).map(([name, block3]) => {
    const [type, fallback] = ["type", "default"].map((key) => fingerprint(block3.attributes.get(key)?.value));
    return { ...candidate(name, block3, fed.get(name)), type, fallback };
  });
}
var fieldsOf3 = (block3) => [...readType(block3?.attributes.get("type")?.value).fields.keys()];
function renamedVariables(old, now) {
  const paired = pair(variablesOnlyIn(old, now), variablesOnlyIn(now, old));
  const attributes = new Map(
    missingFrom(old.variables, now.variables).flatMap(
      ([variable, block3]) => fieldsOf3(block3).map((attribute4) => [spelling(`${variable}_${attribute4}`), { variable, attribute: attribute4 }])
    )
  );
  const found3 = missingFrom(now.variables, old.variables).flatMap(([name, block3]) => {
    const [folded, variable] = [attributes.get(spelling(name)), paired.get(name)];
    if (variable === void 0) return folded ? [{ name, ...folded }] : [];
    const fields2 = fieldsOf3(block3).length > 0 ? [] : fieldsOf3(now.variables.get(variable));
    const attribute4 = folded?.variable === variable ? folded.attribute : fields2.find((field) => name.endsWith(`_${field}`));
    return [{ name, variable, attribute: attribute4 }];
  });
  const sharing = groupBy(found3, ({ variable }) => variable);
  return new Map(
    found3.map(({ name, variable, attribute: attribute4 }) => {
      const to = attribute4 && sharing.get(variable)?.length !== 1 ? `${variable}.${attribute4}` : variable;
      return [name, { variable, attribute: attribute4, to }];
    })
  );
}
function renamedOutputs(old, now) {
  const onlyIn = (module, other) => missingFrom(other.outputs, module.outputs).map(
    ([name, block3]) => candidate(name, block3, sourcesOf(module, block3.attributes.get("value")?.value))
  );
  return pair(onlyIn(old, now), onlyIn(now, old));
}

// src/upgrade/module/outputs.ts
var isSensitive3 = (block3) => constantOf(block3, "sensitive") === true;
var valueOf2 = ({ block: block3 }) => block3.attributes.get("value")?.value;
function originsOf(side) {
  const all3 = [...sourcesOf(side.module, valueOf2(side))];
  const objects2 = all3.filter((name) => !name.startsWith("var.") && !all3.some((other) => other.startsWith(`${name}.`)));
  return objects2.length > 0 ? objects2 : all3;
}
function valueAspect(old, now) {
  const [before, after] = [originsOf(old), originsOf(now)];
  const only = (own2, other) => list(own2.filter((name) => !other.includes(name)).map(code), 3);
  const [lost, gained] = [only(before, after), only(after, before)];
  const changed2 = (severity, predicate) => [{ kind: "value-changed", severity, predicate }];
  if (lost) return changed2("warning", gained ? `reads ${gained} in place of ${lost}` : `no longer reads ${lost}`);
  if (gained) return changed2("warning", `also reads ${gained}`);
  if (fingerprint(valueOf2(old)) === fingerprint(valueOf2(now))) return [];
  return before.length > 0 ? changed2("info", "is computed differently from the same sources") : changed2("warning", "has another value");
}
function aspectsOf(old, now) {
  const marked = { kind: "sensitive", severity: "breaking", predicate: "becomes sensitive" };
  return [...isSensitive3(now.block) && !isSensitive3(old.block) ? [marked] : [], ...valueAspect(old, now)];
}
function difference(subject, { kind, severity, predicate }) {
  return {
    area: "output",
    kind: `output-${kind}`,
    severity,
    subject,
    clause: `the output ${code(subject)} ${predicate}`
  };
}
function diffOutputs(old, now) {
  const renames = renamedOutputs(old, now);
  return [...old.outputs].flatMap(([name, block3]) => {
    const to = renames.get(name);
    const successor = now.outputs.get(to ?? name);
    if (!successor) return [difference(name, { kind: "removed", severity: "breaking", predicate: "is removed" })];
    const aspects = aspectsOf({ module: old, block: block3 }, { module: now, block: successor });
    if (to === void 0) return aspects.map((aspect) => difference(name, aspect));
    const predicate = [
      `is removed, and probably renamed to ${code(to)}`,
      ...aspects.map((aspect) => aspect.predicate)
    ].join("; it ");
    return [{ ...difference(name, { kind: "renamed", severity: "breaking", predicate }), to }];
  });
}

// src/upgrade/provider/versions.ts
var sourceOfName = (module, localName) => providerSource(module.requiredProviders.get(localName)?.source ?? localName);
function providerName({ attributes, labels: [type = ""] }) {
  const chosen = attributes.get("provider")?.value.text ?? type.replace(/_.*/, "");
  return /[\w-]+/.exec(chosen)?.[0] ?? chosen;
}
function declaredProviders(module) {
  const declared = new Map(module.requiredProviders);
  for (const block3 of module.blocks.filter(({ type }) => type === "provider")) {
    const [name = "", version2] = [block3.labels[0], stringOf(block3, "version")];
    if (version2 === void 0) continue;
    const known2 = declared.get(name);
    const { file, line: line2 } = known2?.version ? known2 : block3.attributes.get("version") ?? block3;
    declared.set(name, {
      source: known2?.source,
      version: [known2?.version, version2].filter(Boolean).join(", "),
      file,
      line: line2
    });
  }
  return declared;
}
function requirementsOf(configuration) {
  const all3 = [...configuration].flatMap(([key, module]) => {
    const declared = declaredProviders(module);
    for (const block3 of module.resources.values()) {
      if (!declared.has(providerName(block3))) declared.set(providerName(block3), { file: block3.file, line: block3.line });
    }
    return [...declared].map(([name, provider]) => ({ ...provider, key, id: sourceOfName(module, name) }));
  });
  return groupBy(all3, ({ id }) => id);
}
var constraintOf2 = (requirements) => unique(requirements.flatMap(({ version: version2 }) => version2 ? forProvider(version2) : [])).join(", ");

// src/upgrade/module/requirements.ts
function raised(kind, subject, what, old, constraint) {
  if (!isRaised(old, constraint)) return [];
  const clause = `the module needs ${what} ${code(constraint)}, up from ${old ? code(old) : "any version"}`;
  return [{ area: "requirement", kind, severity: "breaking", subject, clause, constraint }];
}
function diffRequirements(old, now) {
  const before = declaredProviders(old);
  const providers2 = [...declaredProviders(now)].flatMap(
    ([name, { version: constraint = "" }]) => {
      const [known2, provider] = [before.get(name), sourceOfName(now, name)];
      if (known2 && (!known2.source || sourceOfName(old, name) === provider)) {
        const differences2 = raised("provider-version-raised", name, code(provider), known2.version ?? "", constraint);
        return differences2.map((difference4) => ({ ...difference4, provider }));
      }
      const clause = `the module newly requires the provider ${code(provider)}${constraint && ` at ${code(constraint)}`}`;
      const severity = constraint || known2 ? "breaking" : "info";
      return [{ area: "requirement", kind: "provider-added", severity, subject: name, clause, provider, constraint }];
    }
  );
  const engine = (module) => engineConstraints(module).join(", ");
  return [...raised("core-version-raised", "terraform", "engine version", engine(old), engine(now)), ...providers2];
}

// src/upgrade/moves.ts
var within2 = (key, address) => key ? `${moduleAddress(key)}.${address}` : address;
function moveIn(key, block3) {
  const [from, to] = ["from", "to"].map((name) => block3.attributes.get(name)?.value.text);
  if (from === void 0) return [];
  if (block3.type === "moved" && to !== void 0) return [{ key, from: within2(key, from), to: within2(key, to) }];
  const forgets = blocksOf(block3, "lifecycle").some((lifecycle) => constantOf(lifecycle, "destroy") === false);
  return block3.type === "removed" && forgets ? [{ key, from: within2(key, from) }] : [];
}
var movesIn = (configuration) => [...configuration].flatMap(([key, { blocks }]) => blocks.flatMap((block3) => moveIn(key, block3)));
function enclosing2(address) {
  const names = withoutKeys(address).split(".");
  const found3 = [];
  for (let length = names.length; length > 0; length -= 2) found3.push(names.slice(0, length).join("."));
  return found3;
}
function covers(from, instance2) {
  const steps = parseSteps(instance2) ?? [];
  return (parseSteps(from) ?? []).every(
    ({ name, key }, at2) => steps[at2]?.name === name && (!key || steps[at2].key === key)
  );
}

// src/upgrade/module/resources.ts
function ownModules(configuration) {
  const own2 = new Map([...configuration].filter(([key]) => key === ""));
  for (const [key, module] of own2) {
    for (const [name, call3] of module.calls) {
      const child2 = configuration.get(childKey(key, name));
      if (child2 && localSource(call3)) own2.set(childKey(key, name), child2);
    }
  }
  return own2;
}
function declaredIn(configuration) {
  return new Map(
    [...configuration].flatMap(
      ([key, module]) => [...module.calls.values(), ...module.resources.values()].filter(({ type }) => type === "module" || type === "resource").map((block3) => {
        const address = (block3.type === "module" ? ["module", ...block3.labels] : block3.labels).join(".");
        return [within2(key, address), { module, block: block3 }];
      })
    )
  );
}
var isFetched = ({ block: block3 }) => block3.type === "module" && !localSource(block3);
var repetition2 = ({ block: block3 }) => ["count", "for_each"].find((name) => block3.attributes.has(name));
var keysOf4 = ({ module, block: block3 }) => withLocals(module, block3.attributes.get("for_each")?.value).map(fingerprint);
var revision = ({ block: block3 }) => revisionOf({ source: stringOf(block3, "source") ?? "", version: stringOf(block3, "version") });
var Successors = class {
  #declared;
  #moves;
  constructor(configuration) {
    this.#declared = declaredIn(configuration);
    this.#moves = groupBy(movesIn(configuration), ({ from }) => withoutKeys(from));
  }
  movesOf = (address) => enclosing2(address).flatMap((outer) => this.#moves.get(outer) ?? []);
  /** Where the moves end. Inside a fetched module there is an address and no known block. */
  find(start) {
    const reached = /* @__PURE__ */ new Set([start]);
    for (const address of reached) {
      const declared = this.#declared.get(address);
      if (declared) return { address, declared };
      const around = enclosing2(address).flatMap((outer) => this.#declared.get(outer) ?? []);
      if (address !== start && around.some(isFetched)) return { address };
      for (const { from, to } of this.movesOf(address)) {
        const next = to && withoutKeys(to) + address.slice(withoutKeys(from).length);
        if (next && !(address !== start && next.startsWith(`${withoutKeys(from)}.`))) reached.add(next);
      }
    }
    return void 0;
  }
};
function repetitionChange(old, now, keyed2) {
  const [was, is] = [repetition2(old), repetition2(now)];
  if (!was && is === "count") {
    const kept = old.block.type === "resource" || keyed2;
    const effect = kept ? "where the count is 0" : "unless the engine moves it to index 0";
    return ["resource-conditional", "breaking", `gains ${code("count")}, and is destroyed ${effect}`];
  }
  if (was === is) {
    const [before, after] = [keysOf4(old), keysOf4(now)];
    if (before.join() === after.join()) return void 0;
    const effect = `${code("for_each")}; an instance whose key changes is destroyed`;
    if (before[0] === after[0]) return ["resource-keys-changed", "info", `reads a changed local in its ${effect}`];
    return ["resource-keys-changed", "warning", `has another ${effect}`];
  }
  const change = was && is ? `goes from ${code(was)} to ${code(is)}` : is ? `gains ${code(is)}` : `loses ${code(was ?? "")}`;
  if (keyed2)
    return ["resource-keys-changed", "info", `${change}; instances that no ${code("moved")} block names are destroyed`];
  if (was === "count" && !is && old.block.type === "resource") {
    return ["resource-keys-changed", "info", `${change}; the engine keeps index 0 and destroys any other`];
  }
  return [
    "resource-keys-changed",
    "breaking",
    `${change} with no ${code("moved")} block, so it is destroyed and created again`
  ];
}
function revisionChange(old, now) {
  if (!isFetched(old) || !isFetched(now) || revision(old) === revision(now)) return void 0;
  const name = (side) => code(revision(side) || "any version");
  return ["module-call-changed", "info", `goes from ${name(old)} to ${name(now)}, which is a diff of its own`];
}
function difference2(subject, [kind, severity, predicate], successor = subject) {
  return {
    area: "resource",
    kind,
    severity,
    subject,
    clause: `${code(subject)} ${predicate}`,
    addresses: [subject, successor]
  };
}
function diffResources(oldAll, nowAll) {
  const [old, now] = [ownModules(oldAll), ownModules(nowAll)];
  const [before, successors] = [declaredIn(old), new Successors(now)];
  const isForgotten = (address) => successors.movesOf(address).some(({ to }) => to === void 0);
  const destroyed2 = [...before].filter(
    ([address, declared]) => (declared.block.type === "resource" || isFetched(declared)) && !successors.find(address) && !isForgotten(address)
  );
  const lossIn = new Set(destroyed2.flatMap(([address]) => enclosing2(address)));
  function removal(address, { block: block3 }) {
    if (isForgotten(address))
      return ["resource-removed", "info", "is removed, and its objects are forgotten, not destroyed"];
    if (!lossIn.has(address)) return ["resource-removed", "info", "is removed, and nothing in it is destroyed"];
    const predicate = block3.type === "module" ? `is removed, so all in it that no ${code("moved")} block names is destroyed` : `is removed with no ${code("moved")} block, so it is destroyed`;
    return ["resource-removed", "breaking", predicate];
  }
  const changed2 = [...before].flatMap(([address, declared]) => {
    const found3 = successors.find(address);
    if (!found3) return [difference2(address, removal(address, declared))];
    if (!found3.declared) return [];
    const keyed2 = successors.movesOf(address).some(({ from, to = "" }) => withoutKeys(from) === address && /\]$/m.test(`${from}
${to}`));
    const verdicts = [repetitionChange(declared, found3.declared, keyed2), revisionChange(declared, found3.declared)];
    return verdicts.flatMap((verdict2) => verdict2 ? [difference2(address, verdict2, found3.address)] : []);
  });
  const known2 = new Set(movesIn(old).map(({ from, to }) => `${from} ${to ?? ""}`));
  const moved = movesIn(now).flatMap(
    ({ from, to }) => to && !known2.has(`${from} ${to}`) ? [{ ...difference2(from, ["resource-moved", "info", `is moved to ${code(to)}`]), to }] : []
  );
  return [...changed2, ...moved];
}

// src/upgrade/module/variables.ts
var MOST_LISTED2 = 8;
var attributeName = (path) => code(path.filter((step3) => step3 !== EACH).join("."));
function fromTo(...values) {
  const [from, to] = values.map(shown);
  return (from ? ` from ${from}` : "") + (to ? ` to ${to}` : "");
}
function describe3(difference4, secret) {
  const name = attributeName(difference4.path);
  switch (difference4.kind) {
    case "removed":
      return difference4.to ? `${name} is probably renamed to ${code(difference4.to)}` : `${name} is removed`;
    case "required":
      return `${name} is required`;
    case "widened":
      return `${name} is optional`;
    case "default":
      return `the default of ${name} changes${secret ? "" : fromTo(difference4.from, difference4.to)}`;
    case "retyped":
      return `${difference4.path.length > 0 ? `${name} goes ` : ""}from ${code(printType(difference4.from))} to ${code(printType(difference4.to))}`;
  }
}
function typeAspect(old, now, secret) {
  const all3 = diffTypes(readType(old.attributes.get("type")?.value), readType(now.attributes.get("type")?.value));
  const inside = all3.filter(({ kind }) => kind !== "widened");
  if (all3.length === 0) return [];
  const told = (inside.length > 0 ? inside : all3).map((difference4) => describe3(difference4, secret));
  const predicate = `changes its type${all3[0]?.path.length ? ":" : ""} ${list(told, MOST_LISTED2)}`;
  return [{ kind: "type-changed", predicate, inside, harmless: inside.length === 0 }];
}
function defaultAspect(old, now, secret) {
  const [from, to] = [old, now].map((block3) => block3.attributes.get("default")?.value);
  if (!from) return [];
  if (!to) return [{ kind: "default-removed", predicate: "loses its default" }];
  if (fingerprint(from) === fingerprint(to)) return [];
  const [before, after] = [constant(from), constant(to)];
  const harmless = from.kind === "literal" && before !== null && after !== null && String(from.value) === to.text.replaceAll('"', "");
  const predicate = `changes its default${secret ? "" : fromTo(from, to)}`;
  return [{ kind: "default-changed", predicate, harmless, from: secret ? void 0 : from }];
}
function nullableAspect(old, now) {
  const [was, is] = [old, now].map((block3) => constantOf(block3, "nullable") !== false);
  if (was === is) return [];
  const effect = is ? "reaches the module" : now.attributes.has("default") ? "selects the default" : "is an error";
  return [
    { kind: "nullable-changed", predicate: `is ${is ? "now" : "no longer"} nullable, so ${code("null")} ${effect}` }
  ];
}
function validationAspect(old, now) {
  const conditions = (block3) => blocksOf(block3, "validation").map(
    ({ attributes }) => fingerprint(attributes.get("condition")?.value).replaceAll(`"name":${JSON.stringify(block3.labels[0])}`, "")
  );
  const [before, after] = [conditions(old), conditions(now)];
  if (after.some((condition) => !before.includes(condition))) {
    return [{ kind: "validation-changed", predicate: "has a new or changed validation" }];
  }
  return after.length < before.length ? [{ kind: "validation-changed", predicate: "loses a validation", harmless: true }] : [];
}
function aspectsOf2(old, now) {
  if (!now) return [];
  const secret = [old, now].some((block3) => constantOf(block3, "sensitive") === true);
  return [
    ...typeAspect(old, now, secret),
    ...defaultAspect(old, now, secret),
    ...nullableAspect(old, now),
    ...validationAspect(old, now)
  ];
}
function difference3(subject, first2, rest = []) {
  const aspects = [first2, ...rest];
  const clause = `the variable ${code(subject)} ${aspects.map(({ predicate }) => predicate).join("; it ")}`;
  return {
    area: "variable",
    kind: `variable-${first2.kind}`,
    severity: first2.harmless ? "info" : "breaking",
    subject,
    clause,
    aspects
  };
}
function diffVariables(old, now) {
  const renames = renamedVariables(old, now);
  const changed2 = [...old.variables].flatMap(([name, block3]) => {
    if (now.variables.has(name))
      return aspectsOf2(block3, now.variables.get(name)).map((aspect) => difference3(name, aspect));
    const successor = renames.get(name);
    if (!successor) return [difference3(name, { kind: "removed", predicate: "is removed" })];
    const { variable, attribute: attribute4, to } = successor;
    const predicate = `is removed, and probably ${attribute4 ? `becomes ${attributeName([variable, attribute4])}` : `renamed to ${code(to)}`}`;
    const rest = attribute4 ? [] : aspectsOf2(block3, now.variables.get(variable));
    return [{ ...difference3(name, { kind: "renamed", predicate }, rest), to, successor }];
  });
  const successors = new Set([...renames.values()].flatMap(({ variable, attribute: attribute4 }) => attribute4 ? [] : variable));
  const required = [...now.variables].filter(([name, { attributes }]) => !old.variables.has(name) && !successors.has(name) && !attributes.has("default")).map(([name]) => difference3(name, { kind: "required", predicate: "is new and required" }));
  return [...changed2, ...required];
}

// src/upgrade/module/diff.ts
function diffInterfaces(old, now) {
  const [before, after] = [old.get(""), now.get("")];
  if (!before || !after) return [];
  return [
    ...diffRequirements(before, after),
    ...diffVariables(before, after),
    ...diffOutputs(before, after),
    ...diffResources(old, now)
  ];
}

// src/upgrade/module/fetch.ts
var NAME2 = "fetched";
var DOWNLOAD = `.terraform/modules/${NAME2}/`;
var modules = fetchedOnce();
async function rejectedDownload({ source }, { folder, tools }, failure5) {
  const subfolder = /(?<!:|:\/)\/\/([^?]*)/.exec(source)?.[1] ?? "";
  const modules2 = new Map(await readConfiguration(join34(folder, DOWNLOAD, subfolder), folder, tools.engine.name));
  const root = modules2.get("");
  if (!root?.files.length || failure5.reason === "cancelled" || /download/i.test(failure5.message)) throw failure5;
  return modules2.set("", {
    ...root,
    version: new RegExp(`^Downloading \\S+ (\\S+) for ${NAME2}\\b`, "m").exec(failure5.output)?.[1]
  });
}
function fetchModule(wanted, fetcher) {
  const { engine, redactor } = fetcher;
  redactor.add(credentialsIn(wanted.source));
  return modules(
    JSON.stringify([engine.name, wanted.source, wanted.version]),
    fetcher,
    () => inScratch(fetcher, { module: { [NAME2]: wanted } }, async (session) => {
      try {
        await session.must(["get", "-no-color"]);
      } catch (error) {
        if (error instanceof EngineFailure) return rejectedDownload(wanted, session, error);
        throw error;
      }
      return subtree(await readConfiguration(session.folder, session.folder, engine.name), NAME2);
    })
  );
}
function notFetched(subject, sentence3, error) {
  const { message, internal, ...finding2 } = notCheckedBecause(subject, sentence3, error);
  const detail = internal?.detail && withoutCredentials2(internal.detail);
  return { ...finding2, message: withoutCredentials2(message), ...detail && { internal: { detail } } };
}
function unreadableIn(configuration, subject, version2) {
  return [...configuration.values()].flatMap(
    ({ unreadable }) => unreadable.map(({ file, line: line2 }) => {
      const name = file.replace(DOWNLOAD, "");
      return notChecked(subject, `Nothing was compared: line ${line2} of ${code(name)} in ${version2} cannot be parsed.`);
    })
  );
}
var diffOnce = oncePerPair(diffInterfaces);
function compareModules(old, now, subject) {
  const gaps = [...unreadableIn(old, subject, "the old version"), ...unreadableIn(now, subject, "the new version")];
  return { differences: gaps.length > 0 ? [] : diffOnce(old, now), gaps };
}

// src/upgrade/module/arguments.ts
var UNKNOWN = "The value is computed, so plangate cannot tell whether it still fits: check it.";
function retypedEdits(setting2, name, type) {
  const fit2 = isNull(setting2) || ("value" in setting2 ? fits2(type, setting2.value) : void 0);
  if (fit2) return [];
  if (fit2 === false) return [[setting2, `Give ${name} a value of type ${code(printType(type))}.`]];
  return [
    [setting2, type.name === "any" ? "The type no longer says what the module expects: check the value." : UNKNOWN]
  ];
}
function typeEdits(difference4, given2, planned) {
  const { set, omitted, opaque } = lookUp(given2, difference4.path);
  const name = attributeName(difference4.path.length > 0 ? difference4.path : [given2.name]);
  const each = (places2, advice) => places2.map((at2) => [at2, advice]);
  const unknown3 = each(opaque, UNKNOWN);
  switch (difference4.kind) {
    case "widened":
      return [];
    case "removed": {
      const edit = difference4.to ? `Rename ${name} to ${code(difference4.to)}` : `Delete ${name}`;
      return [...each(set, `${edit} here: the engine drops it without an error.`), ...unknown3];
    }
    case "required":
      return planned ? [] : [...each(omitted, `Set ${name} here.`), ...unknown3];
    case "default":
      return [...each([...omitted, ...set.filter(isNull)], `Set ${name} here to keep the old value.`), ...unknown3];
    case "retyped":
      return [...set.flatMap((setting2) => retypedEdits(setting2, name, difference4.to)), ...unknown3];
  }
}
function editsFor(aspect, name, given2, planned) {
  const when = (holds, advice) => holds ? [[given2, advice]] : [];
  if (aspect.harmless) return [];
  switch (aspect.kind) {
    case "removed":
      return when(given2, "Delete this argument.");
    case "renamed":
      return [];
    case "required":
    case "default-removed":
      return when(!given2 && !planned, `Set ${code(name)} in this call.`);
    case "default-changed": {
      const value = (aspect.from && shown(aspect.from)) ?? "the old default";
      return when(!given2, `This call relies on the default: to keep things as they are, set ${code(name)} to ${value}.`);
    }
    case "nullable-changed":
      return when(given2 && mayBeNull(given2), `This argument can be ${code("null")}: give the value that you mean.`);
    case "validation-changed":
      return when(given2 && !planned, "Check this value against it.");
    case "type-changed":
      return given2 ? aspect.inside.flatMap((difference4) => typeEdits(difference4, given2, planned)) : [];
  }
}
function mayBeNull(given2) {
  const { value } = given2;
  if (value.kind === "conditional") {
    return [value.whenTrue, value.whenFalse].some((branch) => branch && mayBeNull({ ...given2, value: branch }));
  }
  if (value.kind === "call" && /^(try|lookup)$/.test(value.name)) {
    return value.args.slice(-1).some((fallback) => mayBeNull({ ...given2, value: fallback }));
  }
  return isNull(given2);
}
function variableEdits({ subject, successor, aspects }, given2, planned) {
  const old = given2.get(subject);
  if (old && successor) {
    const { variable, attribute: attribute4 } = successor;
    if (attribute4) return [[old, `Move this value into ${code(`${variable} = { ${attribute4} = \u2026 }`)}.`]];
    const retyped = aspects.some(({ kind, harmless }) => kind === "type-changed" && !harmless);
    return [
      [old, `Rename this argument to ${code(variable)}${retyped ? ", and check its value against the new type" : ""}.`]
    ];
  }
  const name = successor?.variable ?? subject;
  return aspects.flatMap((aspect) => editsFor(aspect, name, given2.get(name), planned));
}

// src/upgrade/module/impact.ts
var callPlace = ({ tree, call: call3 }, at2 = call3.at) => call3.parent === void 0 ? { file: at2.file, line: at2.line } : placeIn(tree.configuration, call3.parent, at2);
function editAt(caller, at2, edit) {
  const { parent } = caller.call;
  return parent === void 0 ? { place: callPlace(caller, at2), advice: edit } : hitIn(caller.tree.configuration, parent, at2, edit);
}
function requirementHits({ provider, constraint }, caller) {
  const { tree, call: call3, engine, deployed } = caller;
  if (deployed.deleted) return [];
  if (provider === void 0) {
    const advice2 = `This environment runs ${code(printPin(engine))}: upgrade the engine first.`;
    return allows2(constraint, engine.version) ? [] : [{ place: callPlace(caller), advice: advice2 }];
  }
  const needed = forProvider(constraint);
  const pins = (requirementsOf(tree.configuration).get(provider) ?? []).filter(({ key, version: version2 }) => key !== call3.key && version2 && conflict(forProvider(version2), needed)).map(
    (pin2) => hitIn(tree.configuration, pin2.key, pin2, `This constraint, ${code(pin2.version ?? "")}, rules that out: raise it.`)
  );
  const locked = tree.locked.get(provider);
  if (!locked || allows2(needed, locked.version)) return pins;
  const advice = `The lock file holds ${code(locked.version)}: run ${code("init -upgrade")} and commit it.`;
  return [...pins, { place: { file: tree.lockFile, line: locked.line }, advice }];
}
function outputHits({ kind, severity, subject, to }, caller) {
  const { key, parent } = caller.call;
  const module = parent === void 0 ? void 0 : caller.tree.configuration.get(parent);
  if (!module || severity === "info") return [];
  return readsOf2(module, ["module", key.replace(/.*\./, ""), subject]).flatMap((read2) => {
    const hit = (edit) => [editAt(caller, read2, edit)];
    if (to !== void 0) return hit(`Read ${code(to)} here instead.`);
    if (kind === "output-removed") return hit("Stop reading it here.");
    if (kind === "output-value-changed") return hit("Check that the new value suits this use.");
    if (read2.unmarked || constantOf(read2.block, "sensitive") === true) return [];
    if (read2.block.type === "output" && parent === "") return hit(`Add ${code("sensitive = true")} to this output.`);
    return hit(`Mark each root output that this value reaches as sensitive, and keep it out of ${code("for_each")}.`);
  });
}
function byBlock2(addresses) {
  const entries = addresses.map(printAddress).flatMap((instance2) => enclosing2(instance2).map((block3) => ({ block: block3, instance: instance2 })));
  return groupBy(entries, ({ block: block3 }) => block3);
}
function keptByMove(configuration, key) {
  const inside = key ? `${moduleAddress(key)}.` : "";
  const moves = movesIn(configuration).filter((move) => {
    const own2 = `${moduleAddress(move.key)}.`.startsWith(inside);
    return withoutKeys(move.from).startsWith(inside) && (!own2 || move.from.endsWith("]"));
  });
  return (instance2) => moves.some(({ from }) => covers(from, instance2));
}
function resourceHits(caller) {
  const { deployed, call: call3, tree } = caller;
  const atRisk = byBlock2(deployed.deleted ?? deployed.instances);
  const isKept = keptByMove(tree.configuration, call3.key);
  return ({ kind, severity, addresses }) => {
    if (kind === "resource-moved" || kind === "module-call-changed") return [];
    const found3 = unique(
      addresses.flatMap((address) => atRisk.get(within2(call3.key, address)) ?? []).map(({ instance: instance2 }) => instance2)
    );
    const lost = deployed.deleted ? found3 : found3.filter((instance2) => severity === "breaking" && !isKept(instance2));
    if (lost.length === 0) return [];
    const remedy = kind === "resource-conditional" ? "set the variables that turn it on" : `add a ${code("moved")} block, or a ${code("removed")} block with ${code("destroy = false")}`;
    const advice = `${deployed.deleted ? "The plan destroys" : "The state holds"} ${list(lost.map(code), 3)}. To keep that, ${remedy}.`;
    return [{ place: callPlace(caller), advice }];
  };
}
function moduleImpact(differences2, bump, caller) {
  const inState = resourceHits(caller);
  function hitsOf(difference4) {
    switch (difference4.area) {
      case "requirement":
        return requirementHits(difference4, caller);
      case "variable": {
        const edits = variableEdits(difference4, caller.call.arguments, caller.deployed.deleted !== void 0);
        return edits.map(([at2 = caller.call.at, edit]) => editAt(caller, at2, edit));
      }
      case "output":
        return outputHits(difference4, caller);
      case "resource":
        return inState(difference4);
    }
  }
  return differences2.flatMap((difference4) => forCaller(difference4, hitsOf(difference4), bump));
}

// src/upgrade/module/check.ts
function mayDiffer([old, now], installed2) {
  if (sameRevision(old, now)) return false;
  if (!isRegistrySource(now.source) || locationOf2(old.source) !== locationOf2(now.source)) return true;
  const [from, to] = [onlyVersion(old.version ?? ""), onlyVersion(now.version ?? "") ?? installed2];
  if (from !== void 0 || to === void 0) return from !== to;
  return !selectsToo(old.version ?? "", now.version ?? "", to);
}
var labelOf2 = (source, fetched) => fetched?.get("")?.version || revisionOf(source) || "latest";
var assumeUnchanged = ({ key }, { base, head }) => graft(base.configuration, key, subtree(head.configuration, key));
async function fetchPair(call3, [from, to], sides, cameAlong) {
  const get = async (source, { configuration }) => cameAlong && configuration.has(call3.key) ? subtree(configuration, call3.key) : fetchModule(source, sides.fetcher);
  const bump = (old, now) => {
    return { kind: "module", subject: call3.subject, from: labelOf2(from, old), to: labelOf2(to, now) };
  };
  try {
    const [old, now] = await Promise.all([get(from, sides.base), get(to, sides.head)]);
    graft(sides.base.configuration, call3.key, old);
    graft(sides.head.configuration, call3.key, now);
    const found3 = { call: call3, bump: bump(old, now), old, now };
    return found3.bump.from === found3.bump.to ? [] : [found3];
  } catch (error) {
    if (!cameAlong) assumeUnchanged(call3, sides);
    return [{ call: call3, bump: bump(), error }];
  }
}
async function follow4(call3, sides, cameAlong) {
  if (call3.sources && mayDiffer(call3.sources, sides.head.configuration.get(call3.key)?.version)) {
    const found3 = await fetchPair(call3, call3.sources, sides, cameAlong);
    return found3.some((each) => "old" in each) ? [...found3, ...await followAll(call3.key, sides, true)] : found3;
  }
  if (!cameAlong) assumeUnchanged(call3, sides);
  if (call3.sources || !call3.edited) return [];
  const message = `The version of ${code(call3.subject)} may have changed, but it is computed in a way that plangate cannot follow. Write it out, or build it from locals.`;
  return [notChecked(call3.subject, message)];
}
async function followAll(parent, sides, cameAlong) {
  const calls = sharedCalls(sides.base, sides.head, parent);
  return (await Promise.all(calls.map((call3) => follow4(call3, sides, cameAlong)))).flat();
}
async function findingsFor(found3, sides) {
  const { call: call3, bump } = found3;
  if ("error" in found3) {
    const sentence3 = `${code(bump.subject)} ${code(bump.from)} and ${code(bump.to)} were not compared.`;
    return [notFetched(bump.subject, sentence3, found3.error)];
  }
  const { differences: differences2, gaps } = compareModules(found3.old, found3.now, bump.subject);
  if (differences2.length === 0) return gaps;
  return moduleImpact(differences2, bump, {
    tree: sides.head,
    call: call3,
    engine: sides.fetcher.engine,
    deployed: await sides.deployed()
  });
}
async function checkModules(sides) {
  const unit = unitCall(sides.base, sides.head);
  const all3 = await (unit ? follow4(unit, sides, false) : followAll("", sides, false));
  return Promise.all(
    all3.map(async (found3) => {
      if (!("bump" in found3)) return { bumps: [], findings: [found3] };
      return { bumps: [found3.bump], findings: ofBump(await findingsFor(found3, sides), found3.bump, "diff-module") };
    })
  );
}

// src/upgrade/provider/schema.ts
var nested2 = (mode) => mode === "single" || mode === "group" ? "object" : `${mode}(object)`;
function unwrap(type, optional2) {
  if (typeof type === "string") return { shape: type };
  const [kind, of] = type;
  if (kind === "tuple") return { shape: `tuple(${JSON.stringify(of)})` };
  if (kind === "object") {
    const fields2 = Object.entries(of);
    return {
      shape: kind,
      inner: { attributes: Object.fromEntries(fields2.map(([name, type2]) => [name, { type: type2, optional: optional2 }])) }
    };
  }
  const element3 = unwrap(of, optional2);
  return { shape: `${kind}(${element3.shape})`, inner: element3.inner };
}
var own = (record2, name) => record2 && Object.hasOwn(record2, name) ? record2[name] : void 0;
function memberOf({ attributes, block_types: blocks }, name) {
  const attribute4 = own(attributes, name);
  if (attribute4) {
    const { type = "dynamic", nested_type: object2, required = false, optional: optional2 = false, deprecated: deprecated2 = false } = attribute4;
    const settable = required || optional2;
    const { shape, inner } = object2 ? { shape: nested2(object2.nesting_mode), inner: object2 } : unwrap(type, settable);
    return { shape, isBlock: false, required, settable, deprecated: deprecated2, most: Infinity, inner };
  }
  const found3 = own(blocks, name);
  if (!found3) return void 0;
  const { nesting_mode: mode, block: block3, min_items: least = 0, max_items: most = Infinity } = found3;
  const deprecated = block3.deprecated ?? false;
  return { shape: nested2(mode), isBlock: true, required: least > 0, settable: true, deprecated, most, inner: block3 };
}
var memberNames = ({ attributes = {}, block_types: blocks = {} }) => Object.keys(attributes).concat(Object.keys(blocks));

// src/upgrade/provider/diff.ts
var NOUNS = { resource: "resource type", data: "data source", ephemeral: "ephemeral resource", provider: "provider" };
var SECTIONS = [
  ["resource", "resource_schemas"],
  ["data", "data_source_schemas"],
  ["ephemeral", "ephemeral_resource_schemas"]
];
var described = ({ shape, isBlock }) => `${isBlock ? "a block" : "an attribute"} of type ${code(shape)}`;
function compareMembers(old, now, parent, name, note) {
  const at2 = () => [...parent, name];
  const readOnly = old.settable && !now.settable && (parent.length > 0 || name !== "id" || old.required);
  if (readOnly) note("attribute-read-only", at2(), "is read-only");
  if (now.required && !old.required) note("attribute-required", at2(), "is required");
  if (now.deprecated && !old.deprecated) note("attribute-deprecated", at2(), "is deprecated", { severity: "info" });
  if (old.shape !== now.shape || old.isBlock !== now.isBlock && old.settable && now.settable) {
    const [from, to] = old.isBlock || now.isBlock ? [described(old), described(now)] : [code(old.shape), code(now.shape)];
    note("attribute-type-changed", at2(), `changes from ${from} to ${to}`);
  } else if (now.most < old.most) {
    note("attribute-type-changed", at2(), `is limited to ${now.most}`, { most: now.most });
  }
  if (!old.inner || !now.inner) return;
  const inside = (kind, ...rest) => {
    const repeated = kind === "attribute-read-only" && readOnly || kind === "attribute-deprecated" && now.deprecated;
    if (!repeated) note(kind, ...rest);
  };
  const steps = old.shape.includes("map(") ? [...at2(), EACH] : at2();
  compareBlocks(old.inner, now.inner, steps, readOnly || now.deprecated ? inside : note);
}
function compareBlocks(old, now, path, note) {
  for (const name of memberNames(old)) {
    const before = memberOf(old, name);
    const after = memberOf(now, name);
    if (before && after) compareMembers(before, after, path, name, note);
    else note("attribute-removed", [...path, name], "is removed");
  }
  for (const name of memberNames(now)) {
    const required = now.attributes?.[name]?.required ?? now.block_types?.[name]?.min_items;
    if (required && !memberOf(old, name)) note("attribute-required", [...path, name], "is new and required");
  }
}
function compareTypes(mode, type, old, now) {
  const found3 = [];
  const note = (kind, path, predicate, more) => {
    const subject = [type, ...path.filter((step3) => step3 !== EACH)].join(".");
    const owner = mode === "resource" || mode === "provider" ? "" : ` (${NOUNS[mode]})`;
    const what = path.length > 0 ? code(subject) + owner : `the ${NOUNS[mode]} ${code(type)}`;
    found3.push({ kind, severity: "breaking", subject, clause: `${what} ${predicate}`, mode, type, path, ...more });
  };
  if (!now) {
    note("resource-type-removed", [], "is removed");
    return found3;
  }
  if (now.block?.deprecated && !old.block?.deprecated)
    note("resource-type-deprecated", [], "is deprecated", { severity: "info" });
  const [from, version2] = [old.version ?? 0, now.version ?? 0];
  if (mode === "resource" && from !== version2) {
    const predicate = `goes from schema version ${from} to ${version2}`;
    if (version2 > from) note("schema-version-raised", [], predicate, { severity: "info", version: version2 });
    else note("schema-version-lowered", [], predicate, { version: version2 });
  }
  compareBlocks(old.block ?? {}, now.block ?? {}, [], note);
  return found3;
}
function diffSchemas(old, now) {
  const types = SECTIONS.flatMap(
    ([mode, section]) => Object.entries(old[section] ?? {}).flatMap(
      ([type, schema]) => compareTypes(mode, type, schema, now[section]?.[type])
    )
  );
  return compareTypes("provider", "provider", old.provider ?? {}, now.provider ?? {}).concat(types);
}

// src/upgrade/provider/protocol.ts
var LEAST_TERRAFORM = /* @__PURE__ */ new Map([
  [5, "0.12"],
  [6, "1.0"]
]);
function protocolIn(log) {
  const found3 = /using plugin: version=(\d+)/.exec(log) ?? /Plugin[\s│]+version:[\s│]+(\d+)/.exec(log);
  return found3 ? Number(found3[1]) : void 0;
}
function speaks(engine, protocol) {
  const least = LEAST_TERRAFORM.get(protocol);
  return least !== void 0 && atLeast(engine, `${least}.0`);
}
function diffProtocols(source, old, now, engine) {
  if (old === now) return [];
  const least = LEAST_TERRAFORM.get(now);
  const needs = least ? `needs Terraform ${least} or later, or any OpenTofu` : "no known release of Terraform 1 or OpenTofu has";
  const here = `${code(printPin(engine))} ${speaks(engine, now) ? "has" : "lacks"} it`;
  const clause = `the provider moves from plugin protocol ${old} to ${now}, which ${needs}; ${here}`;
  return [{ kind: "provider-protocol", severity: now > old || !least ? "breaking" : "info", subject: source, clause }];
}

// src/upgrade/provider/fetch.ts
var MAX_SCHEMA_BYTES = 256 * 2 ** 20;
var DEBUG_LOG = { TF_LOG: "debug", TF_LOG_PATH: void 0, TF_LOG_CORE: void 0, TF_LOG_PROVIDER: void 0 };
var envelope = object({ provider_schemas: record(string(), custom()) });
function installed(source, version2, fetcher, work) {
  const required = { [source.replace(/.*\//, "")]: { source, ...version2 && { version: version2 } } };
  return inScratch(fetcher, { terraform: { required_providers: required } }, async (session) => {
    await session.init();
    return work(session);
  });
}
var selections2 = fetchedOnce();
var selectedVersion = (source, constraint, fetcher) => selections2(
  `${providerSource(source)} ${constraint}`,
  fetcher,
  () => installed(source, constraint, fetcher, async (session) => {
    const version2 = /^\+ provider.* v(\S+)/m.exec((await session.must(["version"])).stdout)?.[1];
    if (!version2)
      throw new Failure("install-failed", `The engine did not say which version of ${code(source)} it took.`);
    return version2;
  })
);
var Incompatible = class extends Error {
  constructor(protocol) {
    super();
    this.protocol = protocol;
  }
  protocol;
};
async function readRelease(session) {
  const command3 = ["providers", "schema", "-json"];
  const output = await session.run(command3, { env: DEBUG_LOG, limit: MAX_SCHEMA_BYTES });
  const protocol = protocolIn(output.stderr);
  if (protocol !== void 0 && !speaks(session.tools.engine, protocol) && output.code !== 0)
    throw new Incompatible(protocol);
  const { stdout } = output.code === 0 ? output : await session.must(command3, { limit: MAX_SCHEMA_BYTES });
  return { schema: Object.values(envelope.parse(JSON.parse(stdout)).provider_schemas)[0] ?? {}, protocol };
}
var releases = fetchedOnce();
var release = (source, version2, fetcher) => releases(
  `${providerSource(source)} ${version2}`,
  fetcher,
  () => installed(source, version2, fetcher, readRelease)
).catch((error) => {
  if (error instanceof Incompatible) return { protocol: error.protocol };
  throw error;
});
var diffOnce2 = oncePerPair(diffSchemas);
async function compareReleases(source, from, to, fetcher) {
  const [old, now] = await Promise.all([release(source, from, fetcher), release(source, to, fetcher)]);
  const [subject, engine] = [providerSource(source), code(printPin(fetcher.engine))];
  const compared = { protocol: [], differences: [], gaps: [], needs: now.protocol };
  if (old.protocol && now.protocol)
    compared.protocol = diffProtocols(subject, old.protocol, now.protocol, fetcher.engine);
  else compared.gaps.push(notChecked(subject, `The plugin protocols were not compared: ${engine} did not log them.`));
  if (old.schema && now.schema) {
    compared.differences = diffOnce2(old.schema, now.schema);
  } else {
    const message = `The schemas were not compared: ${engine} cannot load version ${code(old.schema ? to : from)}.`;
    compared.gaps.push(notChecked(subject, message));
  }
  return compared;
}

// src/upgrade/provider/impact.ts
function usesOf(configuration, source) {
  return [...configuration].flatMap(
    ([key, module]) => [...module.resources.values(), ...module.blocks.filter(({ type }) => type === "provider")].filter(
      (block3) => sourceOfName(module, block3.type === "provider" ? block3.labels.join() : providerName(block3)) === source
    ).map((block3) => ({ key, module, block: block3 }))
  );
}
function readsAt({ module, block: block3 }, path) {
  if (block3.type === "provider") return [];
  const owner = block3.type === "resource" ? block3.labels : [block3.type, ...block3.labels];
  return readsOf2(module, [...owner, ...path.filter((step3) => step3 !== EACH)]);
}
function ignoredAt({ block: block3 }, path) {
  const ignored = blocksOf(block3, "lifecycle")[0]?.attributes.get("ignore_changes");
  if (!ignored) return [];
  return children(ignored.value).filter(({ text: text5 }) => `${text5.replace(/\[.*?\]|"/g, "")}.`.startsWith(`${path.join(".")}.`)).map(({ line: line2 }) => ({ file: ignored.file, line: line2 }));
}
function editsFor2({ kind, path, most }, use) {
  const { set, omitted } = lookUp(asSetting(use.block), path);
  const given2 = set.filter((setting2) => !isNull(setting2));
  const name = code(path.at(-1) ?? "");
  const each = (places2, edit) => places2.map((at2) => [at2, edit]);
  switch (kind) {
    case "resource-type-removed":
      return each([use.block], "Replace this block with the type that succeeds it.");
    case "resource-type-deprecated":
      return each([use.block], "It still works; move to its successor before a later release removes it.");
    case "attribute-removed":
      return [
        ...each(set, `Delete ${name} here, or set its successor.`),
        ...each(readsAt(use, path), `Stop reading ${name} here.`),
        ...each(ignoredAt(use, path), `Take ${name} out of ${code("ignore_changes")}.`)
      ];
    case "attribute-required":
      return each([...omitted, ...set.filter(isNull)], `Set ${name} here.`);
    case "attribute-read-only":
      return each(given2, `Delete ${name} here: the provider computes it.`);
    case "attribute-type-changed":
      if (most !== void 0) return each(overLimit2(use.block, path, most), `Keep at most ${most} of ${name} here.`);
      return [
        ...each(given2, `Give ${name} a value of the new type.`),
        ...each(readsAt(use, path), "Check that this expression works with the new type.")
      ];
    case "attribute-deprecated":
      return each(
        [...given2, ...readsAt(use, path)],
        `It still works; stop using ${name} before a later release removes it.`
      );
    case "schema-version-raised":
    case "schema-version-lowered":
      return [];
  }
}
function overLimit2(block3, path, most) {
  return lookUp(asSetting(block3), path.slice(0, -1)).set.flatMap(
    (parent) => lookUp(parent, path.slice(-1)).set.slice(most)
  );
}
function stateAdvice({ kind, version: version2 = 0 }, instances) {
  const holds = (held, advice) => held.length > 0 ? `The state holds ${list(held.map(printAddress).map(code), 3)}${advice}` : void 0;
  if (kind === "schema-version-raised")
    return holds(instances, ", so after apply there is no going back to the old provider.");
  if (kind === "resource-type-removed") return holds(instances, ": destroy or forget that with the old provider first.");
  if (kind !== "schema-version-lowered") return void 0;
  const newer = instances.filter(({ schemaVersion }) => schemaVersion > version2);
  return holds(newer, ", which this version cannot read. Keep the newer provider.");
}
function providerImpact(differences2, bump, configuration, deployed) {
  const uses = groupBy(
    usesOf(configuration, bump.subject),
    ({ block: block3 }) => block3.type === "provider" ? "provider provider" : `${block3.type} ${block3.labels[0] ?? ""}`
  );
  const inState = groupBy(
    deployed.instances.filter(({ provider = bump.subject }) => provider === bump.subject),
    ({ type }) => `resource ${type}`
  );
  const idOf2 = ({ mode, type }) => `${mode} ${type}`;
  function hitsOf(difference4) {
    const blocks = uses.get(idOf2(difference4)) ?? [];
    const inCode = blocks.flatMap(
      (use) => editsFor2(difference4, use).map(([at2, edit]) => hitIn(configuration, use.key, at2, edit))
    );
    const held = stateAdvice(difference4, inState.get(idOf2(difference4)) ?? []);
    if (!held) return inCode;
    const [first2, ...rest] = inCode;
    if (first2) return [{ ...first2, advice: `${first2.advice} ${held}` }, ...rest];
    return [{ place: blocks[0] ? placeIn(configuration, blocks[0].key, blocks[0].block) : {}, advice: held }];
  }
  return differences2.toSorted((a, b) => Number(uses.has(idOf2(b))) - Number(uses.has(idOf2(a)))).flatMap((difference4) => forCaller(difference4, hitsOf(difference4), bump));
}

// src/upgrade/provider/check.ts
function wishes({ configuration, locked }) {
  const required = requirementsOf(configuration);
  const wish = (source) => {
    const requirements = required.get(source) ?? [];
    const [constraint, version2] = [constraintOf2(requirements), locked.get(source)?.version];
    const holds = version2 !== void 0 && allows2(constraint, version2);
    return [source, { requirements, constraint, locked: version2, version: holds ? version2 : onlyVersion(constraint) }];
  };
  return new Map([...required.keys(), ...locked.keys()].map(wish));
}
function mayDiffer2(old, now) {
  const from = old.locked ?? old.version;
  if (from !== void 0)
    return from !== now.version && (now.version !== void 0 || !sameConstraint(old.constraint, now.constraint));
  if (sameConstraint(old.constraint, now.constraint)) return false;
  return now.version === void 0 || !selectsToo(old.constraint, now.constraint, now.version);
}
async function findingsFor2(bump, source, { requirements }, sides) {
  const { configuration } = sides.head;
  const { protocol, differences: differences2, gaps, needs = 0 } = await compareReleases(source, bump.from, bump.to, sides.fetcher);
  const [pinned] = requirements.filter(({ version: version2 }) => version2);
  const place = pinned ? placeIn(configuration, pinned.key, pinned) : {};
  const hits = speaks(sides.fetcher.engine, needs) ? [] : [{ place, advice: "Upgrade the engine first." }];
  return [
    ...protocol.flatMap((difference4) => forCaller(difference4, hits, bump)),
    ...providerImpact(differences2, bump, configuration, await sides.deployed()),
    ...gaps,
    ...gapsIn(configuration, bump.subject)
  ];
}
async function checkProvider(subject, old, now, sides) {
  const source = now.requirements.find((requirement2) => requirement2.source)?.source ?? subject;
  const from = old.locked ?? old.version;
  const bump = {
    kind: "provider",
    subject,
    from: from ?? (old.constraint || "any"),
    to: now.version ?? now.constraint
  };
  let findings;
  try {
    bump.from = from ?? await selectedVersion(source, old.constraint, sides.fetcher);
    bump.to = now.version ?? await selectedVersion(source, now.constraint, sides.fetcher);
    if (bump.from === bump.to) return { bumps: [], findings: [] };
    findings = await findingsFor2(bump, source, now, sides);
  } catch (error) {
    findings = [
      notCheckedBecause(subject, `${code(subject)} ${code(bump.from)} and ${code(bump.to)} were not compared.`, error)
    ];
  }
  return { bumps: [bump], findings: ofBump(findings, bump, `diff-provider ${subject} ${bump.from} ${bump.to}`) };
}
function checkProviders(sides) {
  const before = wishes(sides.base);
  const checks = [...wishes(sides.head)].flatMap(([subject, now]) => {
    const old = before.get(subject);
    return old && mayDiffer2(old, now) ? [checkProvider(subject, old, now, sides)] : [];
  });
  return Promise.all(checks);
}

// src/upgrade/dependencies.ts
var SUBJECT2 = "providers and modules";
var CONFIGURATION = /\.(tf|tofu|hcl)(\.json)?$/;
var MAY_PIN = /version|source\b(?<!resource)|(\b|_)(ref|tag)\b|"\s*([<>~!=]|v\d|\d+\.\d+(\.\d+)?[-+,"\s])/i;
var answers = /* @__PURE__ */ new WeakMap();
function mayHoldBump({ base, head, changed: changed2 }) {
  if (head.kind === "generated") return true;
  const pins = (root, path) => (readTextIfAny(join35(root, path)) ?? "").split("\n").filter((line2) => MAY_PIN.test(line2)).join().replace(/\s/g, "");
  const answer = answers.get(changed2) ?? changed2.some((path) => CONFIGURATION.test(path) && pins(base.root, path) !== pins(head.root, path));
  answers.set(changed2, answer);
  return answer;
}
async function pullState2({ base, head }, session, { toolbox, redactor }) {
  try {
    return await session.pullState();
  } catch {
    const copy2 = await sandbox(base, head.root);
    try {
      const atBase = new Session(copy2, await toolbox.toolchain(base), redactor);
      await atBase.init();
      return await atBase.pullState();
    } finally {
      remove(copy2.root);
    }
  }
}
function unreadableIn2(base, head) {
  const message = (file, where) => `Provider and module versions were not compared: ${code(file)} cannot be parsed${where}.`;
  const [inHead, inBase] = [head.unreadable[0], base.unreadable[0]];
  if (inHead) return [notChecked(SUBJECT2, message(inHead.file, ""), inHead)];
  return inBase ? [notChecked(SUBJECT2, message(inBase.file, ` at the base commit (line ${inBase.line})`))] : [];
}
async function check(comparison, { session, plan: plan2 }, services) {
  const { engine } = comparison.tools;
  const base = await readTree(comparison.base, engine.name);
  const head = await readTree(comparison.head, engine.name, session.folder);
  const gaps = unreadableIn2(base, head);
  if (gaps.length > 0) return { findings: gaps, bumps: [] };
  async function readDeployed() {
    try {
      return plan2 ? deployedInPlan(plan2) : deployedInState(await pullState2(comparison, session, services));
    } catch (error) {
      const sentence3 = "The state could not be read, so no finding tells what the new versions do to it.";
      gaps.push(notCheckedBecause("state", sentence3, error));
      return { instances: [] };
    }
  }
  let deployed;
  const fetcher = { engine, redactor: services.redactor, spec: comparison.head };
  const sides = { base, head, fetcher, deployed: () => deployed ??= readDeployed() };
  const all3 = [...await checkModules(sides), ...await checkProviders(sides)];
  return { findings: [...all3.flatMap(({ findings }) => findings), ...gaps], bumps: all3.flatMap(({ bumps }) => bumps) };
}
async function checkDependencies(comparison, head, services) {
  try {
    return mayHoldBump(comparison) ? await check(comparison, head, services) : { findings: [], bumps: [] };
  } catch (error) {
    return {
      findings: [notCheckedBecause(SUBJECT2, "Provider and module versions were not compared.", error)],
      bumps: []
    };
  }
}

// src/upgrade/engine/check.ts
var import_node_fs24 = __toESM(require_fs(), 1);
import { join as join36 } from "node:path";

// src/upgrade/engine/mixed.ts
var import_node_util6 = __toESM(require_util(), 1);
import { basename as basename5, posix as posix22, resolve as resolve19 } from "node:path";

// src/upgrade/engine/edits.ts
function settingsOf({ blocks }) {
  return blocks.filter(({ type }) => type !== "required_providers");
}
function statements(module) {
  const blocks = module.blocks.flatMap(
    (block3) => block3.type === "terraform" ? settingsOf(block3) : ["locals", "language"].includes(block3.type) ? [] : [block3]
  );
  const providers2 = [...module.requiredProviders].filter(([, { version: version2 }]) => version2);
  const unreadable = module.files.filter(({ errorLine }) => errorLine);
  return [
    ...blocks.map((block3) => [blockFingerprint(block3), block3]),
    ...[...module.locals].map(([name, local]) => [`local ${name}=${fingerprint(local.value)}`, local]),
    ...providers2.map(([name, provider]) => [
      `provider ${name}=${provider.version?.replaceAll(" ", "") ?? ""}`,
      provider
    ]),
    ...unreadable.map(({ path, text: text5 }) => [
      text5.replace(/\brequired_version\b.*/g, ""),
      { file: path }
    ])
  ];
}
function statementsIn(configuration) {
  const own2 = [...configuration].filter(([, module]) => module.inRepository);
  return new Map(
    own2.flatMap(([key, module]) => statements(module).map(([text5, edit]) => [`${key} ${text5}`, edit]))
  );
}
function codeEdits(base, head) {
  const [before, after] = [statementsIn(base), statementsIn(head)];
  return [
    ...[...after].filter(([text5]) => !before.has(text5)).map(([, { file, line: line2 }]) => ({ file, line: line2 })),
    ...[...before].filter(([text5]) => !after.has(text5)).map(([, { file }]) => ({ file }))
  ];
}

// src/upgrade/engine/mixed.ts
var READ_BY_NAME = /^((terraform|.*\.auto)\.tfvars(\.json)?|terragrunt\.hcl(\.json)?)$/;
var TERRAGRUNT_PINS = /^(terraform_binary|terra(form|grunt)_version_constraint)$/;
var configurationOf2 = (spec, { name }) => readConfiguration(spec.path, spec.kind === "generated" ? spec.path : spec.root, name);
async function editedValues({ base, head, changed: changed2 }) {
  const given2 = new Set(head.settings.varFiles.map((name) => relativeTo(head.root, resolve19(head.root, head.dir, name))));
  const files = changed2.filter(
    (file) => given2.has(file) || posix22.dirname(file) === head.dir && READ_BY_NAME.test(basename5(file))
  );
  const parse2 = await loadParser();
  function valuesIn2({ root }, path) {
    const { attributes, blocks, errorLine, text: text5 } = parse2({ path, text: readTextIfAny(resolve19(root, path)) ?? "" });
    return errorLine ? text5 : bodyFingerprint({
      attributes: new Map([...attributes].filter(([name]) => !TERRAGRUNT_PINS.test(name))),
      blocks
    });
  }
  return files.filter((file) => valuesIn2(base, file) !== valuesIn2(head, file)).map((file) => ({ file }));
}
function editedData(configuration, { head, changed: changed2 }) {
  const modules2 = new Map([...configuration.values()].map((module) => [module.path, module]));
  return [...modules2.values()].flatMap(({ path, blocks }) => {
    const strings = blocks.flatMap(expressionsIn).flatMap(descendants).map((value) => value.kind === "literal" ? value.value : value.kind === "template" && value.parts.at(-1));
    const names = new Set(strings.flatMap((text5) => typeof text5 === "string" ? [posix22.basename(text5)] : []));
    return changed2.filter((file) => names.has(basename5(file)) && isInside(path, resolve19(head.root, file))).map((file) => ({ file }));
  });
}
var planInputs = ({ settings }) => [
  settings.variables,
  settings.varFiles,
  settings.workspace,
  settings.backendConfig
];
async function mixedFindings(comparison, from, to) {
  const { base, head } = comparison;
  const configuration = await configurationOf2(head, to);
  const edits = [
    ...codeEdits(await configurationOf2(base, from), configuration),
    ...await editedValues(comparison),
    ...editedData(configuration, comparison)
  ];
  const edited = unique(edits.map(({ file }) => code(file)));
  if (!(0, import_node_util6.isDeepStrictEqual)(planInputs(base), planInputs(head))) edited.push("its settings in the config");
  if (edited.length === 0) return [];
  const message = `Along with the engine, this change edits ${list(edited, 5)}, so what the engine does cannot be told from what the edits do. Put edits that the new engine does not need into a pull request of their own.`;
  const place = head.kind === "generated" ? void 0 : edits[0];
  return [{ kind: "upgrade-mixed", severity: "warning", subject: printPin(to), message, ...place }];
}

// src/upgrade/engine/check.ts
function lockText({ base, head, changed: changed2 }) {
  const file = join36(head.path, LOCK_FILE);
  if (!isFile(file)) return "";
  const isEdited = [file, (0, import_node_fs24.realpathSync)(file)].some((path) => changed2.includes(relativeTo(head.root, path)));
  return (isEdited ? void 0 : readTextIfAny(join36(base.path, LOCK_FILE))) ?? readText(file);
}
async function rehearsed(comparison, from, to, services) {
  const rehearsal = await rehearse({ ...comparison, from, to }, lockText(comparison), services);
  if (!rehearsal) return { findings: [noState(to)] };
  const { pulled, results, planned } = rehearsal;
  const legacyState = !pulled.state.addresses || results.some(({ replaced }) => replaced.length > 0);
  return { findings: rehearsalFindings(pulled.steps, results), planned, legacyState };
}
async function checkEngine(comparison, services, from) {
  const checked = { findings: [], bumps: [] };
  const add = (findings) => checked.findings.push(...inBump(ENGINE2, findings));
  try {
    const change = await engineChange(comparison.base, comparison.head, services, from);
    if (!change) return checked;
    checked.bumps.push({ kind: "engine", subject: ENGINE2, from: printPin(change.from), to: printPin(change.to) });
    if (comparePins(change.to, change.from) < 0) add([downgrade(change.from, change.to)]);
    add(await mixedFindings(comparison, change.from, change.to));
    const { findings, ...plan2 } = await rehearsed(comparison, change.from, change.to, services);
    add(findings);
    return { ...checked, ...plan2 };
  } catch (error) {
    checked.findings.push(...inBump(checked.bumps[0]?.subject, [notRehearsed(ENGINE2, error)]));
    return checked;
  }
}

// src/upgrade/tfengine/check.ts
var import_node_fs25 = __toESM(require_fs(), 1);
var import_node_util7 = __toESM(require_util(), 1);
import { dirname as dirname8, join as join37, resolve as resolve20 } from "node:path";

// src/upgrade/tfengine/items.ts
var BACKEND = "terraform.backend";
var plain3 = (address, parts) => ({ address, holdsObjects: false, name: address, parts });
function blockItem(block3, prefix) {
  const [name, parts] = [block3.labels.at(-1) ?? "", partsOf(block3)];
  const labels2 = block3.labels.join(".");
  switch (block3.type) {
    case "resource":
      return [{ address: prefix + labels2, holdsObjects: true, family: prefix + (block3.labels[0] ?? ""), name, parts }];
    case "module": {
      const family = `${prefix}module ${stringOf(block3, "source")?.replace(/\?.*/, "") ?? ""}`;
      return [{ address: `${prefix}module.${name}`, holdsObjects: !localSource(block3), family, name, parts }];
    }
    case "variable":
      return [plain3(`${prefix}var.${name}`, parts)];
    case "provider":
      return [plain3([`${prefix}provider`, name, stringOf(block3, "alias")].filter(Boolean).join("."), parts)];
    default:
      return labels2 ? [plain3(`${prefix}${block3.type}.${labels2}`, parts)] : [];
  }
}
function moduleItems(module, prefix) {
  const { backend, blocks, locals, requiredProviders } = module;
  return [
    ...blocks.flatMap((block3) => blockItem(block3, prefix)),
    ...[...locals].map(
      ([name, { value }]) => plain3(`${prefix}local.${name}`, /* @__PURE__ */ new Map([["value", fingerprint(value)]]))
    ),
    ...[...requiredProviders].map(
      ([name, { source = "", version: version2 = "" }]) => plain3(`${prefix}terraform.required_providers.${name}`, new Map(Object.entries({ source, version: version2 })))
    ),
    ...backend && !prefix ? [plain3(BACKEND, partsOf(backend).set("type", backend.labels.join()))] : []
  ];
}
function readRoot(configuration, variableFiles) {
  const all3 = [...configuration].flatMap(([key, module]) => moduleItems(module, within2(key, "")));
  const items = new Map(all3.map((item2) => [item2.address, item2]));
  for (const { name, value } of variableFiles.flatMap(({ attributes }) => [...attributes.values()])) {
    const address = `var.${name}`;
    items.set(address, plain3(address, new Map(items.get(address)?.parts).set("value", fingerprint(value))));
  }
  const moves = movesIn(configuration).flatMap(
    ({ from, to }) => to ? [[withoutKeys(from), withoutKeys(to)]] : []
  );
  return { items, moves: new Map(moves), constraints: [...configuration.values()].flatMap(engineConstraints) };
}

// src/upgrade/tfengine/renames.ts
var MOST_PAIRS = 2500;
var LEAST_SIMILARITY = 1 / 3;
var statements2 = ({ parts }) => statementsOf(parts);
var words2 = ({ name }) => wordsOf3(name);
var similarity = (a, b) => overlap(new Set(statements2(a)), new Set(statements2(b))) + overlap(new Set(words2(a)), new Set(words2(b)));
function pairFamily(removed2, added2, renames) {
  const [old, fresh] = [new Set(removed2), new Set(added2)];
  function pair2(from, to) {
    if (!to || !old.has(from) || !fresh.has(to)) return;
    renames.set(from, to);
    old.delete(from);
    fresh.delete(to);
  }
  if (removed2.length === 1 && added2.length === 1) removed2.forEach((from) => pair2(from, added2[0]));
  const twins = groupBy(added2.toReversed(), (item2) => statements2(item2).join());
  for (const from of removed2) pair2(from, twins.get(statements2(from).join())?.pop());
  if (old.size * fresh.size > MOST_PAIRS) return;
  const candidates = [...old].flatMap((from) => [...fresh].map((to) => ({ from, to, score: similarity(from, to) })));
  for (const { from, to, score: score2 } of candidates.sort((a, b) => b.score - a.score))
    if (score2 >= LEAST_SIMILARITY) pair2(from, to);
}
function findRenames2(removed2, added2, moves) {
  const renames = /* @__PURE__ */ new Map();
  const free = new Map(added2.map((item2) => [item2.address, item2]));
  for (const from of removed2) {
    const to = free.get(moves.get(from.address) ?? "");
    if (to && free.delete(to.address)) renames.set(from, to);
  }
  const families = groupBy(free.values(), ({ family }) => family);
  const unpaired = removed2.filter((item2) => !renames.has(item2));
  for (const [family, items] of groupBy(unpaired, ({ family: family2 }) => family2)) {
    if (family !== void 0) pairFamily(items, families.get(family) ?? [], renames);
  }
  return renames;
}

// src/upgrade/tfengine/diff.ts
var finding = (kind, breaks, subject, message) => ({
  kind,
  severity: breaks ? "breaking" : "info",
  subject,
  message
});
function changedParts2(before, after) {
  const names = unique([...before.parts.keys(), ...after.parts.keys()]);
  return list(names.filter((name) => before.parts.get(name) !== after.parts.get(name)).map(code), 8);
}
var isMoved = ({ address }, moves) => enclosing2(address).some((each) => moves.has(each));
function added({ address, parts }) {
  const lacksValue = address.startsWith("var.") && !parts.has("default") && !parts.has("value");
  const message = lacksValue ? `${code(address)} is new, and needs a value.` : `${code(address)} is new.`;
  return finding("generated-added", lacksValue, address, message);
}
function removed(item2, moves) {
  const destroys2 = item2.holdsObjects && !isMoved(item2, moves);
  const message = `${code(item2.address)} is no longer generated${destroys2 ? ", so what it manages is destroyed" : ""}.`;
  return finding("generated-removed", destroys2, item2.address, message);
}
function renamed2(before, after, moves) {
  const recreates = before.holdsObjects && !isMoved(before, moves);
  const parts = changedParts2(before, after);
  const message = [
    `${code(before.address)} is now ${code(after.address)}${parts && `, with another ${parts}`}.`,
    ...recreates ? [`No ${code("moved")} block covers that, so it is destroyed and created again.`] : []
  ].join(" ");
  return { ...finding("generated-renamed", recreates, before.address, message), to: after.address };
}
function changed(before, after) {
  const parts = changedParts2(before, after);
  if (!parts) return [];
  const isBackend = before.address === BACKEND;
  const effect = isBackend ? " The state may have to be moved first." : "";
  return [
    finding("generated-changed", isBackend, before.address, `${code(before.address)} changes in ${parts}.${effect}`)
  ];
}
function raisedRequirement(before, after, engine) {
  const [old = "", needed] = [before, after].map(({ constraints }) => unique(constraints).join(", "));
  if (!needed || needed === old) return [];
  const fits3 = satisfies(engine.version, needed);
  if (fits3 && !isRaised(old, needed)) return [];
  const message = `The generated code now requires ${code(needed)}${old ? ` in place of ${code(old)}` : ""}, which ${code(printPin(engine))} ${fits3 ? "meets" : "does not meet"}.`;
  return [finding("core-version-raised", !fits3, "terraform", message)];
}
function diffRoots(before, after, engine, ownMoves = /* @__PURE__ */ new Map()) {
  const moves = new Map([...after.moves, ...ownMoves]);
  const gone = [...before.items.values()].filter(({ address }) => !after.items.has(address));
  const fresh = [...after.items.values()].filter(({ address }) => !before.items.has(address));
  const renames = findRenames2(gone, fresh, moves);
  const targets = new Set(renames.values());
  return [
    ...raisedRequirement(before, after, engine),
    ...[...renames].map(([from, to]) => renamed2(from, to, moves)),
    ...gone.filter((item2) => !renames.has(item2)).map((item2) => removed(item2, moves)),
    ...[...before.items.values()].flatMap((item2) => changed(item2, after.items.get(item2.address) ?? item2)),
    ...fresh.filter((item2) => !targets.has(item2)).map(added)
  ];
}
function removedRoot(name, root) {
  const held = [...root.items.values()].filter(({ holdsObjects }) => holdsObjects).map(({ address }) => address);
  const start = `The new version no longer generates ${code(name)}`;
  if (held.length === 0) return [finding("generated-removed", false, name, `${start}.`)];
  return held.map(
    (address) => finding("generated-removed", true, address, `${start}, so nothing manages ${code(address)} any more.`)
  );
}

// src/upgrade/tfengine/refs.ts
var DEFINITION = /\{\{-?\s*(\$\w+)\s*:?=\s*"([^"\\]*)"\s*-?\}\}/g;
var USE = /\{\{\s*(\$\w+)\s*\}\}/g;
var REF = /(?<![^\s"'])([^\s"'?]+)(\?(?:[^\s"'&]+&)*ref=)([^\s"'&]+)/g;
var LOCAL_RECIPE = /\brecipe_path"?\s*[=:]\s*["']?([./][^\s"']*)/g;
var COMMENT2 = /^\s*(#|\/\/).*$/gm;
var CONSTRAINT2 = /^version\s*[=:].*$/m;
function expand(text5) {
  const definitions = groupBy(text5.matchAll(DEFINITION), ([, name]) => name);
  return text5.replace(USE, (use, name) => {
    const [only, other] = definitions.get(name) ?? [];
    return only && !other ? only[2] ?? use : use;
  });
}
var active = (text5) => expand(text5).replace(DEFINITION, "").replace(COMMENT2, "");
var localRecipes = (text5) => [...active(text5).matchAll(LOCAL_RECIPE)].map(([, path = ""]) => path);
function refsIn(texts) {
  return new Map(
    [...texts].flatMap(
      (text5) => [...active(text5).matchAll(REF)].map(([, source = "", , ref = ""]) => [source, ref])
    )
  );
}
var repositoryOf = (source) => source.replace(/^(\w+::)?(\w+:\/\/)?/, "").replace(/(\.git)?(\/\/.*)?$/, "");
function movedRefs(base, head) {
  const repositories = groupBy(head, ([source]) => repositoryOf(source));
  const moved = [...base].flatMap(([source, from]) => {
    const [only, other] = unique(repositories.get(repositoryOf(source))?.map(([, ref]) => ref) ?? []);
    const to = head.get(source) ?? (other ? void 0 : only);
    return to && to !== from ? [[source, to]] : [];
  });
  return new Map(moved);
}
function withNewVersions(baseText, headText, refs) {
  const moved = expand(baseText).replace(
    REF,
    (_, source, query, ref) => source + query + (refs.get(source) ?? ref)
  );
  return headText === void 0 ? moved : moved.replace(CONSTRAINT2, () => CONSTRAINT2.exec(headText)?.[0] ?? "");
}

// src/upgrade/tfengine/check.ts
var NOTHING = { items: /* @__PURE__ */ new Map(), moves: /* @__PURE__ */ new Map(), constraints: [] };
var VARIABLE_FILE = /^(terraform|.*\.auto)\.tfvars(\.json)?$/;
function configFiles({ root, tfengineConfig = "" }) {
  const files = /* @__PURE__ */ new Map();
  function add(path) {
    const text5 = isInside(root, path) && !files.has(relativeTo(root, path)) ? readTextIfAny(path) : void 0;
    if (text5 === void 0) return;
    files.set(relativeTo(root, path), text5);
    for (const recipe of localRecipes(text5)) add(resolve20(dirname8(path), recipe));
  }
  add(resolve20(root, tfengineConfig));
  return files;
}
async function binaryBump(base, head, { toolbox }) {
  const [before, after] = [await requestedVersion("tfengine", base), await requestedVersion("tfengine", head)];
  if (before.wanted === after.wanted) return [];
  const [from, to] = [(await toolbox.tool("tfengine", base)).version, (await toolbox.tool("tfengine", head)).version];
  return from === to ? [] : [{ kind: "tfengine", subject: "tfengine", from, to }];
}
function templateBumps(base, head) {
  const before = refsIn(configFiles(base).values());
  const moved = [...movedRefs(before, refsIn(configFiles(head).values()))];
  const bumps = moved.map(([source, to]) => ({
    kind: "tfengine",
    subject: "tfengine templates",
    from: before.get(source) ?? "",
    to
  }));
  return [...new Map(bumps.map((bump) => [`${bump.from} ${bump.to}`, bump])).values()];
}
async function generateBumped(base, head, { toolbox }) {
  const [before, after] = [configFiles(base), configFiles(head)];
  const refs = movedRefs(refsIn(before.values()), refsIn(after.values()));
  const copy2 = await sandbox(base, head.root);
  try {
    for (const [file, text5] of before) {
      writeInCopy(copy2.root, join37(copy2.root, file), withNewVersions(text5, after.get(file), refs));
    }
    const roots2 = await generate(copy2, await toolbox.tool("tfengine", head), (await toolbox.toolchain(head)).engine);
    return roots2.map((root) => ({ ...root, root: base.root }));
  } finally {
    remove(copy2.root);
  }
}
async function rootOf({ path }, engine) {
  const configuration = await readConfiguration(path, path, engine);
  const parse2 = await loadParser();
  const names = (0, import_node_fs25.readdirSync)(path).filter((name) => VARIABLE_FILE.test(name));
  const variableFiles = names.map((name) => parse2({ path: name, text: readText(join37(path, name)) }));
  const broken = [...[...configuration.values()].flatMap(({ files }) => files), ...variableFiles].find(
    ({ errorLine }) => errorLine
  );
  if (broken)
    throw badInput(`The generated file ${code(broken.path)} could not be read at line ${broken.errorLine ?? 1}.`);
  return readRoot(configuration, variableFiles);
}
var inputsOf3 = (spec) => ({ ...spec?.settings, tools: void 0 });
async function checkRoot(name, { base, bumped, head }, subject, { toolbox }) {
  const { engine } = await toolbox.toolchain(subject);
  const [before, after, final] = await Promise.all(
    [base, bumped, head].map(async (spec) => spec && rootOf(spec, engine.name))
  );
  if (!after) return { findings: before && !final ? removedRoot(name, before) : [] };
  const isSame3 = (0, import_node_util7.isDeepStrictEqual)(after, final) && (0, import_node_util7.isDeepStrictEqual)(inputsOf3(bumped), inputsOf3(head));
  return {
    findings: final ? diffRoots(before ?? NOTHING, after, engine, final.moves) : [],
    bumped: isSame3 ? head : bumped
  };
}
var byName = (roots2) => new Map(roots2.map((root) => [root.name, root]));
var unchecked = (what, error) => notCheckedBecause("tfengine", what, error);
async function checkRoots(base, head, bumps, services) {
  const notes2 = [];
  const bumped = await generateBumped(base.spec, head.spec, services).catch((error) => {
    notes2.push(
      unchecked("The old config does not work with the new version, so these findings include the edits to it.", error)
    );
    return void 0;
  });
  const [baseRoots, bumpedRoots, headRoots] = [byName(base.roots), byName(bumped ?? head.roots), byName(head.roots)];
  const results = /* @__PURE__ */ new Map();
  for (const name of unique([...headRoots.keys(), ...baseRoots.keys()])) {
    const versions = { base: baseRoots.get(name), bumped: bumpedRoots.get(name), head: headRoots.get(name) };
    const checked = await checkRoot(name, versions, versions.head ?? head.spec, services).catch((error) => ({
      findings: [unchecked("The generated code was not compared.", error)],
      bumped: versions.bumped
    }));
    const findings = inBump(bumps[0]?.subject, [...notes2, ...checked.findings]);
    results.set(name, { findings, bumps, bumped: bumped && checked.bumped });
  }
  return results;
}
async function checkTfengine(base, head, services) {
  try {
    const bumps = [...await binaryBump(base.spec, head.spec, services), ...templateBumps(base.spec, head.spec)];
    return bumps.length ? await checkRoots(base, head, bumps, services) : /* @__PURE__ */ new Map();
  } catch (error) {
    const findings = [unchecked("The tfengine versions were not compared.", error)];
    return new Map(head.roots.map(({ name }) => [name, { findings, bumps: [] }]));
  }
}

// src/explain/attribution.ts
var json2 = (value) => JSON.stringify(value ?? null);
function tellingLeaves(resource) {
  if (resource.action === "delete" || resource.action === "forget") return [];
  const leaves = changedLeaves(resource);
  if (resource.action === "update") return leaves;
  const forcing = forcingPaths(resource, leaves);
  return leaves.filter(({ unknown: unknown3, path }) => !unknown3 || coveringPath(forcing, path));
}
function effectsOf2({ plan: plan2, folders }) {
  const asInCheckout = (text5) => folders.reduce(
    (result, [copy2, checkout]) => result.replaceAll(json2(copy2).slice(1, -1), () => json2(checkout).slice(1, -1)),
    text5
  );
  const effects = { byAddress: /* @__PURE__ */ new Map(), displaced: false };
  for (const resource of plan2.resources.filter(isChange)) {
    const all3 = tellingLeaves(resource).map((leaf) => ({ ...leaf, text: asInCheckout(json2(leaf.after)) }));
    const leaves = all3.filter(
      ({ unknown: unknown3, before, after, text: text5 }) => unknown3 || text5 === json2(after) || text5 !== json2(before)
    );
    const onlyUnknown = leaves.length > 0 && leaves.every(({ unknown: unknown3 }) => unknown3);
    if (leaves.length < all3.length) {
      effects.displaced = true;
      if (leaves.length === 0 || onlyUnknown) continue;
    }
    const facts = new Map(leaves.map(({ path, unknown: unknown3, text: text5 }) => [printPath(path), unknown3 ? "unknown" : text5]));
    if (resource.previousAddress) facts.set("(moved)", resource.previousAddress);
    if (resource.importing) facts.set("(imported)", "");
    effects.byAddress.set(identity(resource), { action: resource.action, facts, onlyUnknown });
  }
  return effects;
}
var WEIGHT = /* @__PURE__ */ new Map([
  ["no-op", 0],
  ["update", 1],
  ["replace", 2]
]);
var coversAction2 = (effect, { action }) => effect !== void 0 && (effect.action === action || (WEIGHT.get(effect.action) ?? -1) > (WEIGHT.get(action) ?? Infinity));
var explains = (earlier, head) => coversAction2(earlier, head) && [...head.facts].every(([path, value]) => earlier?.facts.get(path) === value);
function upgradeShows(base, bumped, head) {
  if (!bumped) return false;
  const added2 = [...head.facts].filter(
    ([path, value]) => bumped.facts.get(path) === value && base?.facts.get(path) !== value
  );
  if (base?.action === head.action && head.action !== "update") return added2.some(([path]) => base.facts.has(path));
  if (bumped.action === head.action && head.action !== "update" && !coversAction2(base, head)) return true;
  if (!base && bumped.action === "update" && bumped.facts.size === 0) return WEIGHT.has(head.action);
  return added2.length > 0;
}
function originOf(base, bumped, head) {
  if (explains(base, head)) return "pending";
  const byUpgrade = upgradeShows(base, bumped, head);
  if (!explains(bumped, head)) return byUpgrade ? "upgrade-and-edit" : "edit";
  return byUpgrade || base?.action !== head.action ? "upgrade" : "pending";
}
function originsOf2(head, base, bumped) {
  const [before, between2] = [effectsOf2(base), bumped && effectsOf2(bumped)];
  const origins = /* @__PURE__ */ new Map();
  for (const [address, effect] of effectsOf2({ plan: head, folders: [] }).byAddress) {
    const pending = before.byAddress.get(address);
    if (before.displaced && pending?.onlyUnknown) continue;
    const unseparated = explains(pending, effect) ? "pending" : "upgrade-and-edit";
    origins.set(address, between2 ? originOf(pending, between2.byAddress.get(address), effect) : unseparated);
  }
  return origins;
}

// src/upgrade/head-versions.ts
import { join as join38 } from "node:path";
function requirement({ name, value }, version2) {
  if (value.kind !== "object") return assigned({ [name]: version2 });
  const kept = value.entries.filter((entry) => entry.name !== "version");
  return block2(`${name} =`, [
    ...kept.map((entry) => `${entry.name ?? ""} = ${entry.value.text}`),
    ...assigned({ version: version2 })
  ]);
}
function providerOverrides(module, versions, liftsEngine) {
  const versionOf2 = (name = "") => versions.get(sourceOfName(module, name));
  const ofType = (type) => module.blocks.filter((each) => each.type === type);
  const declared = ofType("terraform").flatMap((settings) => blocksOf(settings, "required_providers"));
  const required = [...new Map(declared.flatMap(({ attributes }) => [...attributes])).values()].flatMap((attribute4) => {
    const version2 = versionOf2(attribute4.name);
    return version2 ? requirement(attribute4, version2) : [];
  });
  const legacy = ofType("provider").flatMap((provider) => {
    const version2 = constant(provider.attributes.get("version")?.value) ? versionOf2(provider.labels[0]) : void 0;
    return version2 ? block2(`provider "${provider.labels.join()}"`, assigned({ alias: stringOf(provider, "alias"), version: version2 })) : [];
  });
  const engine = liftsEngine && module.requiredVersions.length > 0 ? ANY_ENGINE : [];
  return [...block2("terraform", [...engine, ...block2("required_providers", required)]), ...legacy];
}
function rewritten(content, { attribute: { name, value, line: line2 }, text: text5 }) {
  const lines = content.split(/\r?\n/);
  const rest = lines.splice(line2 - 1).join("\n");
  const end = rest.indexOf(value.text, rest.indexOf(name) + name.length) + value.text.length;
  const start = text5 === void 0 ? rest.indexOf(name) : end - value.text.length;
  return [...lines, rest.slice(0, start) + (text5 ?? "") + rest.slice(end)].join("\n");
}
function callRewrites({ attributes }, wanted) {
  const [source, version2] = [attributes.get("source"), attributes.get("version")];
  if (!source) return [];
  const added2 = version2 ? [] : assigned({ version: wanted.version });
  const rewrites = [{ attribute: source, text: [quoted3(wanted.source), ...added2].join("\n") }];
  return version2 ? [...rewrites, { attribute: version2, text: wanted.version && quoted3(wanted.version) }] : rewrites;
}
function changesFor(base, head, bumps) {
  const subjects2 = (kind) => new Map(bumps.flatMap((bump) => bump.kind === kind ? [[bump.subject, bump.to]] : []));
  const [providers2, modules2, liftsEngine] = [subjects2("provider"), subjects2("module"), subjects2("engine").size > 0];
  const overrides = new Map(
    [...base.configuration.values()].map((module) => [module.path, providerOverrides(module, providers2, liftsEngine)])
  );
  const rewrites = /* @__PURE__ */ new Map();
  for (const { key, parent = "", subject, sources: sources2 } of sharedCalls(base, head, "")) {
    const [module, name] = [base.configuration.get(parent), key.replace(/.*\./, "")];
    const call3 = module?.calls.get(name);
    if (!module || !call3 || !sources2 || !modules2.has(subject)) continue;
    if (call3.file.endsWith(".json"))
      overrides.get(module.path)?.push(...block2(`module "${name}"`, assigned(sources2[1])));
    else rewrites.set(call3, callRewrites(call3, sources2[1]));
  }
  const [pinned, source] = [base.unit?.source, head.unit?.source?.result];
  if (pinned && typeof source === "string" && modules2.has(UNIT_SOURCE))
    rewrites.set(pinned, [{ attribute: pinned, text: quoted3(source) }]);
  return { overrides, rewrites: [...rewrites.values()].flat() };
}
async function takeHeadVersions(copy2, { head, tools }, bumps) {
  const [before, after] = [await readTree(copy2, tools.engine.name), await readTree(head, tools.engine.name)];
  const { overrides, rewrites } = changesFor(before, after, bumps);
  for (const [folder, lines] of overrides) if (lines.length > 0) writeOverride(copy2.root, folder, "versions", lines);
  const lastFirst = rewrites.toSorted((a, b) => b.attribute.line - a.attribute.line);
  for (const [file, inFile] of groupBy(lastFirst, ({ attribute: attribute4 }) => join38(copy2.root, attribute4.file))) {
    writeInCopy(copy2.root, file, inFile.reduce(rewritten, readText(file)));
  }
  const lock = readTextIfAny(join38(head.path, LOCK_FILE));
  if (lock !== void 0) writeInCopy(copy2.root, join38(copy2.path, LOCK_FILE), lock);
}

// src/upgrade/versions-only.ts
import { join as join39 } from "node:path";
var NO_EDIT = /^\.github\/|(^|\/)(\.terraform\.lock\.hcl|\.(terraform|opentofu|terragrunt)-version|\.tool-versions|\.?mise\.toml|plangate\.yml|(README|CHANGELOG)\.md)$/;
function requirementPin(requirement2) {
  const { name, value } = requirement2;
  const others = value.kind === "object" ? value.entries.filter((entry) => entry.name !== "version") : [];
  return [requirement2, name + others.map((entry) => entry.value.text).join()];
}
function pinsIn(block3) {
  const { type, attributes } = block3;
  const written = stringOf(block3, "source");
  const source = written === void 0 ? [] : [[attributes.get("source"), locationOf2(written)]];
  if (type === "module" || type === "provider") return [...source, [attributes.get("version"), ""]];
  if (type !== "terraform") return [];
  const required = blocksOf(block3, "required_providers").flatMap((each) => [...each.attributes.values()]);
  return [...source, [attributes.get("required_version"), ""], ...required.map(requirementPin)];
}
function withoutVersions({ text: text5, blocks }) {
  const lines = text5.split("\n");
  for (const [attribute4, rest] of blocks.flatMap(pinsIn)) {
    if (!attribute4) continue;
    lines.fill(void 0, attribute4.line - 1, attribute4.value.endLine);
    lines[attribute4.line - 1] = rest || void 0;
  }
  return lines.filter((line2) => line2 !== void 0).join("\n");
}
async function changesOnlyVersions({ base, head, changed: changed2 }) {
  const [before, after] = [base, head].map(({ dir, settings }) => JSON.stringify([dir, { ...settings, tools: [] }]));
  const edited = changed2.filter((path) => !NO_EDIT.test(path));
  if (before !== after || !edited.every((path) => /\.(tf|tofu|hcl)$/.test(path))) return false;
  const parse2 = await loadParser();
  const rest = (root, path) => withoutVersions(parse2({ path, text: readTextIfAny(join39(root, path)) ?? "" }));
  return edited.every((path) => rest(base.root, path) === rest(head.root, path));
}

// src/pipeline/plan/attribution.ts
var SUBJECT3 = "attribution";
async function planCopy(spec, tools, head, { redactor }, prepare) {
  const copy2 = await sandbox(spec, head.root);
  const initArgs = copy2.settings.initArgs.filter((argument) => !prepare || !argument.startsWith("-lockfile="));
  const session = new Session({ ...copy2, settings: { ...copy2.settings, initArgs } }, tools, redactor);
  try {
    await prepare?.(copy2);
    await session.init();
    const { plan: plan2, file } = await session.plan();
    remove(file);
    return {
      plan: plan2,
      folders: [
        [copy2.path, head.path],
        [copy2.root, head.root]
      ]
    };
  } catch (error) {
    await learnSecrets(session);
    redactor.add(session.transcript.flatMap(credentialsIn));
    throw error;
  } finally {
    remove(copy2.root);
  }
}
async function baseTools(base, { from }, { toolbox }) {
  const tools = await toolbox.toolchain(base);
  return from ? { ...tools, engine: await toolbox.install(from.name, from.version) } : tools;
}
async function planBumped(comparison, { plan: plan2, bumps, bumped }, services) {
  const { base, head, tools } = comparison;
  if (bumped === head || await changesOnlyVersions(comparison)) return { plan: plan2, folders: [] };
  return planCopy(bumped ?? base, tools, head, services, (copy2) => takeHeadVersions(copy2, comparison, bumps));
}
async function attribute3(comparison, input, services) {
  const { base, head } = comparison;
  services.log.info(`Planning the base of ${head.name}, to tell which changes the new versions cause.`);
  try {
    const pending = await planCopy(base, await baseTools(base, input, services), head, services);
    const alone = originsOf2(input.plan, pending, void 0);
    if ([...alone.values()].every((origin) => origin === "pending")) return { origins: alone, findings: [] };
    try {
      return { origins: originsOf2(input.plan, pending, await planBumped(comparison, input, services)), findings: [] };
    } catch (error) {
      const sentence3 = "The bump and the edit cannot be separated, since the base's code does not plan with the new versions. What the bump requires:";
      return { origins: alone, findings: [notCheckedBecause(SUBJECT3, sentence3, error)] };
    }
  } catch (error) {
    const sentence3 = "The changes are not labelled by their origin, since the base could not be planned.";
    return { origins: /* @__PURE__ */ new Map(), findings: [notCheckedBecause(SUBJECT3, sentence3, error)] };
  }
}

// src/pipeline/plan/upgrades.ts
var UpgradeChecks = class {
  constructor(run2, scope) {
    this.run = run2;
    this.scope = scope;
  }
  run;
  scope;
  #tfengine = /* @__PURE__ */ new Map();
  /** What a tfengine bump does to the generated root of this name. */
  async ofGenerated(name) {
    if (!this.run.options.upgradeChecks) return void 0;
    const { base, head } = this.scope.generated;
    for (const [parent, after] of head) {
      const before = base.get(parent);
      if (!before || !name.startsWith(`${parent}/`)) continue;
      const checked = (await cached(this.#tfengine, parent, () => checkTfengine(before, after, this.run))).get(name);
      if (checked) return checked;
    }
    return void 0;
  }
  /** Adds their results to the outcome. They run when the plan has failed too, which is when they help most. */
  async add(head, outcome) {
    const { run: run2, scope } = this;
    const take2 = ({ findings: findings2, bumps }) => {
      outcome.findings.push(...findings2);
      outcome.bumps.push(...bumps);
    };
    const generated = await this.ofGenerated(head.name);
    if (generated) take2(generated);
    const { session } = outcome;
    const { upgradeChecks, upgradeFrom } = run2.options;
    const [predecessor, changed2 = []] = [scope.predecessors.get(head.name), scope.base?.changed];
    if (scope.base) outcome.findings.push(...await manifestFindings(head, predecessor, changed2));
    const base = predecessor ?? (upgradeFrom && head);
    if (!upgradeChecks || !session || !base) return;
    const comparison = { base, head, tools: session.tools, changed: changed2 };
    const engine = await checkEngine(comparison, run2, upgradeFrom);
    take2(engine);
    const fromRehearsal = !outcome.planned && engine.legacyState && engine.planned !== void 0;
    if (fromRehearsal) outcome.planned = engine.planned;
    const plan2 = outcome.planned?.plan;
    take2(await checkDependencies(comparison, { session, plan: plan2 }, run2));
    if (!plan2?.resources.some(isChange) || outcome.bumps.length === 0) return;
    const input = { plan: plan2, bumps: outcome.bumps, bumped: generated?.bumped, from: upgradeFrom };
    const { origins, findings } = await attribute3(comparison, input, run2);
    outcome.origins = origins;
    outcome.findings.push(...findings);
  }
};

// src/pipeline/plan/plans.ts
var GUESSED = `Nothing names an engine, so tofu is a guess, which ${code("apply")} refuses. Set ${code("engine")} or a version.`;
function editsSince({ root }, base) {
  const files = /* @__PURE__ */ new Map();
  return base?.changed && ((file) => cached(files, file, () => editedLines(root, base.commit, file)));
}
async function planAll(run2, scope) {
  const { redactor, toolbox, options } = run2;
  const guessed = /* @__PURE__ */ new Set();
  const sessions = new Sessions(run2, async (spec) => {
    const tools = await toolbox.toolchain(spec);
    if (tools.guessed) guessed.add(spec);
    return tools;
  });
  const upgrades = new UpgradeChecks(run2, scope);
  const edits = editsSince(run2, scope.base);
  async function check2(spec, outcome) {
    const { session } = outcome;
    const plannedHere = outcome.planned !== void 0;
    if (guessed.has(spec)) outcome.findings.push(planWarning("engine", GUESSED));
    await upgrades.add(spec, outcome);
    if (!session || !outcome.planned) return outcome;
    const explanation2 = await explain(outcome.planned.plan, {
      redactor,
      source: session.source,
      session: plannedHere ? session : void 0,
      editedLines: edits
    });
    return { ...outcome, explanation: explanation2 };
  }
  await sessions.openEarly(scope.specs);
  const dependencies = dependenciesAmong(scope.all);
  const outcomes = await sideBySide(scope.specs, {
    concurrency: options.concurrency,
    // Terragrunt runs the engine in a dependency's folder to read its outputs.
    after: (spec) => spec.kind === "terragrunt" ? dependencies(spec) : [],
    work: (spec) => sessions.use(spec, async (opened) => check2(spec, await planOutcome(run2, spec, opened)))
  });
  for (const outcome of outcomes) logTranscript(run2, outcome);
  const unplanned = scope.unplanned.map(async (environment) => {
    const checked = environment.status === "removed" ? await upgrades.ofGenerated(environment.name) : void 0;
    return checked ? { ...environment, findings: redactFindings(checked.findings, redactor), internal: { bumps: checked.bumps } } : environment;
  });
  return [...outcomes.map((outcome) => describe(outcome, redactor)), ...await Promise.all(unplanned)];
}

// src/publish/drift-issue.ts
var TITLE = "Infrastructure differs from its configuration";
function provesNoDrift({ verdict: verdict2, environments }) {
  const unplanned = environments.every(({ status }) => status === "no-changes" || status === "applied");
  return verdict2 !== "error" && environments.length > 0 && unplanned;
}
async function keepDriftIssue(forge, { key, report: report2, body }) {
  const drifted = report2.environments.some(({ status }) => status === "changes");
  if (!drifted && !provesNoDrift(report2)) return;
  const marker = `<!-- plangate drift key=${encodeURIComponent(key)} -->`;
  const text5 = `${marker}
${body}`;
  const author = await forge.viewer();
  const ours = async () => (await forge.issues.openBy(author)).filter((issue2) => issue2.body.startsWith(marker));
  const [issue, ...duplicates] = await ours();
  if (issue) await forge.issues.update(issue.number, drifted ? { body: text5 } : { body: text5, state: "closed" });
  else if (drifted) {
    const title = key ? `${TITLE} (${key})` : TITLE;
    await forge.issues.create({ title, body: text5 }, async () => (await ours())[0]);
  }
  for (const { number: number3 } of duplicates) await forge.issues.update(number3, { state: "closed" });
}

// src/publish/labels.ts
var COLORS = {
  "plangate:no-changes": "1a7f37",
  "plangate:changes": "0969da",
  "plangate:destroy": "cf222e",
  "plangate:error": "9a6700"
};
function labelFor({ verdict: verdict2, environments }) {
  if (verdict2 === "error") return "plangate:error";
  if (environments.some(({ changes }) => changes.some(destroys))) return "plangate:destroy";
  const quiet = environments.every(({ status }) => status === "no-changes" || status === "skipped");
  return quiet ? "plangate:no-changes" : "plangate:changes";
}
async function keepLabel(forge, pullNumber, report2) {
  const wanted = labelFor(report2);
  const ours = (await forge.labels.of(pullNumber)).filter(({ name }) => Object.hasOwn(COLORS, name.toLowerCase()));
  const stale = ours.filter(({ name }) => name.toLowerCase() !== wanted);
  for (const label of stale) await forge.labels.remove(pullNumber, label);
  if (stale.length === ours.length) await forge.labels.add(pullNumber, wanted, COLORS[wanted]);
}

// src/commands/review.ts
var Review = class {
  constructor(run2, runContext) {
    this.run = run2;
    this.runContext = runContext;
    this.report = assemble([], { stage: "plan", commit: runContext.commit, head: runContext.head, findings: [] });
  }
  run;
  runContext;
  report;
  needs = [];
  thread;
  stop = (error) => void (this.report = stopped(this.report, error, this.run.redactor));
  async gate({ scope, environments, findings = [] }, forge) {
    const { options, redactor, log } = this.run;
    const internal = { ...this.report.internal, findings: redactFindings([...findings, ...scope.findings], redactor) };
    this.report = assemble(environments, internal);
    const violationsByEnvironment = environments.map(
      (one) => [one, violationsOf(one, scope.policiesOf(one.name), options)]
    );
    if (violationsByEnvironment.every(([, { items }]) => items.length === 0)) return;
    const approvalsByPull = forge && await ifPermitted(log, () => this.approvalsByPull(forge));
    const pullRef = { repository: forge?.event.repository ?? "", pull: this.runContext.pull?.number ?? 0 };
    const judged = violationsByEnvironment.map(
      ([environment, violations]) => judge(environment, violations, pullRef, approvalsByPull ?? [])
    );
    this.needs = judged.flatMap(({ required }) => required ?? []);
    this.report = assemble(
      judged.map(({ environment }) => environment),
      internal
    );
  }
  /** The thread is read only after the plans, which can take an hour. */
  async approvalsByPull(forge) {
    const { pull, head, queued } = this.runContext;
    if (!pull || !head) return [];
    if (queued) return queueApprovals(forge, pull, head, this.run.options);
    return [await approvalsOf(forge, this.thread = await readThread(forge, pull), this.run.options.key)];
  }
  /** `outdated` tells what is newer: another run of this commit, or another commit. */
  async comment(forge, thread, head) {
    const { report: report2, needs } = this;
    const { key, comment: when } = this.run.options;
    const own2 = thread.own.get(key);
    if (!own2 && when === "on-change" && !hasNews(report2)) return {};
    if (await isOutdated(forge, thread, key, head, when === "on-change")) {
      this.run.log.info("There is a newer run, so this one leaves the comment alone.");
      return { commentUrl: own2?.comment.url, outdated: own2?.record?.head === head ? "run" : "commit" };
    }
    const links = linksFor(forge.event, report2);
    const parts = await reviewRecord(
      forge,
      thread,
      { key, needs, overview: overviewOf(report2, links.run) },
      head,
      report2
    );
    const body = renderComment(report2, { ...parts, links });
    const commentUrl = await writeComment(forge, thread.pull.number, body, own2);
    return { commentUrl, markdown: body.slice(parts.header.length).trimStart() };
  }
  /** Each part is tried, and one that fails turns the status red: a review that is not stored cannot be applied. */
  async publish(forge) {
    const { key, comment, labels: labels2, driftIssue } = this.run.options;
    const { pull, head, queued } = this.runContext;
    const attempt = (request3) => ifPermitted(this.run.log, request3).catch(this.stop);
    if (!pull && driftIssue) {
      const body = plainComment(this.report, linksFor(forge.event, this.report));
      await attempt(() => keepDriftIssue(forge, { key, report: this.report, body }));
    }
    if (head === void 0 || pull?.merged) return {};
    const open = queued ? void 0 : pull;
    const writes = comment !== "never";
    const write2 = open && writes && (async () => this.comment(forge, this.thread ?? await readThread(forge, open), head));
    const { outdated, ...written } = (write2 ? await attempt(write2) : void 0) ?? {};
    if (open && labels2 && !outdated) await attempt(() => keepLabel(forge, open.number, this.report));
    if (writes && outdated !== "run")
      await attempt(() => setGateStatus(forge, head, key, overviewOf(this.report, forge.event.run.url)));
    return written;
  }
};
async function review(run2, forge, planScope) {
  const runContext = await runContextOf(run2, forge);
  const current = new Review(run2, runContext);
  const planned = await planScope(runContext).catch(current.stop);
  if (planned) await current.gate(planned, forge).catch(current.stop);
  const written = forge && await current.publish(forge);
  const { report: report2 } = current;
  return { report: report2, ...written, specs: planned?.scope.specs, failure: failureOf(report2, run2.options.failOn) };
}

// src/commands/plan.ts
function plan(run2, forge) {
  if (forge) assertMayRunCode(forge.event);
  return review(run2, forge, async ({ base }) => {
    const scope = await scopeAgainst(base, run2, forge);
    return { scope, environments: await planAll(run2, scope) };
  });
}

// src/pipeline/report/plan-files.ts
var import_node_fs26 = __toESM(require_fs(), 1);
import { dirname as dirname9, resolve as resolve21 } from "node:path";

// src/plan/read.ts
var isTerragruntError = ({ level: level2 }) => level2 === "ERROR";
function checkGap(gap2) {
  const lines = readLines(gap2);
  if (lines.some((line2, at2) => isTerragruntError(line2) || isFailure(line2.text, lines[at2 - 1]?.text))) throw failedPlan();
  if (lines.some(({ text: text5 }) => /"(?:format_version|resource_changes|actions)"/.test(text5))) throw invalidJson();
}
function nextDocument(text5, from) {
  if (text5[from] === "{") return from;
  const opening = /^[ \t]*\{/gm;
  opening.lastIndex = from;
  return opening.test(text5) ? opening.lastIndex - 1 : text5.length;
}
function jsonPlans(text5) {
  const plans = [];
  for (let from = 0; from < text5.length; ) {
    const start = nextDocument(text5, from);
    checkGap(text5.slice(from, start));
    if (start === text5.length) break;
    const { value, end } = readDocument(text5, start);
    plans.push({ plan: planOf(value) });
    from = end;
  }
  return plans;
}
function plansOfUnit(all3) {
  const lines = all3.filter(({ level: level2 }) => !level2).map(({ text: text5 }) => text5);
  const { sections, failed: failed2 } = readSections(lines);
  if (failed2 || all3.some(isTerragruntError)) throw failedPlan();
  if (sections.length === 0) return jsonPlans(lines.join("\n"));
  return sections.map((section) => ({ plan: planOfSection(section), text: section.text.join("\n").trimEnd() }));
}
function labelled(plans, unit) {
  if (plans.length < 2 && unit === void 0) return plans;
  const labelOf3 = (at2) => plans.length < 2 ? unit : [unit, at2 + 1].filter(Boolean).join("/");
  return plans.map((plan2, at2) => ({ label: labelOf3(at2), ...plan2 }));
}
function readUnit2([unit, lines]) {
  try {
    return labelled(plansOfUnit(lines), unit);
  } catch (error) {
    if (unit === void 0 || !(error instanceof Failure)) throw error;
    throw refuse(`Unit ${code(unit)}: ${error.message}`);
  }
}
function readPlans(text5) {
  checkSize(text5);
  const start = text5.search(/\S/);
  if (start < 0) throw emptyFile();
  if (text5.startsWith("PK")) throw refuse(`It is a binary plan, which only its engine can read. ${MAKE_A_PLAN}`);
  if (text5[start] === "{") return labelled(jsonPlans(text5));
  const plans = [...groupBy(readLines(text5), ({ unit }) => unit)].flatMap(readUnit2);
  if (plans.length === 0) throw notAPlan();
  return plans;
}

// src/pipeline/report/plan-files.ts
async function findPlanFiles({ options, root }) {
  const cwd = resolve21(root, options.within ?? ".");
  const files = [];
  for (const item2 of options.planFiles) {
    const [, name, pattern2 = item2] = !isFile(resolve21(cwd, item2)) && /^([^=]+)=(.+)$/s.exec(item2) || [];
    const matches3 = await filesMatching(pattern2, cwd);
    if (matches3.length === 0)
      throw badInput(`${code("plan-file")} ${code(pattern2)} matches no file. Did the step that plans fail?`);
    const nameOf3 = (given2) => name === void 0 ? given2.replace(/^\.\//, "") : matches3.length > 1 ? `${name}/${given2}` : name;
    files.push(...matches3.map((given2) => ({ name: nameOf3(given2), given: given2, path: resolve21(cwd, given2) })));
  }
  for (const [name, same3] of groupBy(files, ({ name: name2 }) => name2)) {
    if (same3.length > 1)
      throw badInput(
        `${code("plan-file")} gives the name ${code(name)} to ${list(same3.map(({ given: given2 }) => code(given2)))}. Give each its own.`
      );
  }
  return files;
}
function isBinary(path) {
  const descriptor = (0, import_node_fs26.openSync)(path, "r");
  const start = Buffer.alloc(64);
  (0, import_node_fs26.readSync)(descriptor, start);
  (0, import_node_fs26.closeSync)(descriptor);
  const text5 = start.toString("latin1");
  return ["PK", "tfplan", '{"meta":{"key_provider.'].some((magic) => text5.startsWith(magic));
}
function subjectOf({ root, options }, file, known2) {
  if (known2) return known2;
  const candidates = [dirname9(file.path), ...options.workingDirectory, file.name, options.within ?? "."].map(
    (dir2) => resolve21(root, dir2)
  );
  const path = candidates.find((folder) => readSources(folder, root).length > 0);
  if (!path)
    throw badInput(
      `it is a binary plan, and no configuration lies beside it. Name its folder in ${code("working-directory")}, or give the output of ${code("show -json")}.`
    );
  const settings = { lockTimeout: "0s", env: {}, ...options.settings };
  const dir = isInside(root, path) ? relativeTo(root, path) : ".";
  return {
    name: file.name,
    kind: "root",
    root,
    dir,
    path,
    discovered: false,
    sharesFolder: false,
    settings,
    policy: {},
    upgrade: {},
    dependsOn: [],
    watch: []
  };
}
async function readBinary(run2, file, known2) {
  const spec = subjectOf(run2, file, known2);
  const session = new Session(spec, await run2.toolbox.toolchain(spec), run2.redactor);
  const plan2 = await session.show(file.path, void 0, { TF_DATA_DIR: process.env.TF_DATA_DIR });
  const { name, version: version2 } = session.tools.engine;
  return { name: file.name, engine: { name, version: version2 }, session, planned: { plan: plan2 }, findings: [], bumps: [] };
}
async function readFile2(run2, file, known2) {
  if ((0, import_node_fs26.statSync)(file.path).size > MAX_PLAN_BYTES) {
    throw new Failure("plan-failed", `It is over ${MAX_PLAN_BYTES / 2 ** 20} MB. Split this environment.`);
  }
  if (isBinary(file.path)) return [await readBinary(run2, file, known2)];
  const folders = { root: run2.root, sources: known2 ? [known2.path] : [] };
  return readPlans(readText(file.path)).map(({ label, plan: plan2, text: text5 }, _, { length }) => {
    const warnings = warningsIn([text5 ?? ""], folders);
    run2.redactor.learnPlan(plan2);
    const { name, version: version2 } = plan2.engine ?? {};
    const engine = name && version2 ? { name, version: version2 } : null;
    return {
      name: label && length > 1 ? `${file.name}/${label}` : file.name,
      engine,
      planned: { plan: plan2, text: text5, warnings },
      findings: [],
      bumps: []
    };
  });
}
function unusable({ given: given2 }, cause) {
  if (!(cause instanceof Failure)) return cause;
  const message = `${code(given2)} cannot be used: ${cause.message}`;
  if (!(cause instanceof EngineFailure)) return new Failure(cause.reason, message);
  return new EngineFailure(cause.reason, [{ ...cause.findings[0], message }], cause.output);
}
async function readPlanFiles(run2, files, scope) {
  const { redactor, root } = run2;
  const specs = new Map(scope.all.map((spec) => [spec.name, spec]));
  const editedLines2 = editsSince(run2, scope.base);
  const outcomes = [];
  for (const file of files) {
    try {
      outcomes.push(...await readFile2(run2, file, specs.get(file.name)));
    } catch (cause) {
      outcomes.push({ name: file.name, engine: null, error: unusable(file, cause), findings: [], bumps: [] });
    }
  }
  for (const outcome of outcomes) {
    const { name, planned, session } = outcome;
    const folder = session?.folder ?? specs.get(name)?.path;
    const engine = outcome.engine?.name === "terraform" ? "terraform" : "tofu";
    const source = folder && planned?.plan.source === "json" ? { folder, root, engine } : void 0;
    outcome.explanation = planned && await explain(planned.plan, { redactor, source, editedLines: editedLines2 });
    outcome.volatile = scope.policiesOf(name).after.volatile;
  }
  return outcomes.map((outcome) => describe(outcome, redactor));
}

// src/pipeline/report/scope.ts
async function scopeOfPlanFiles(run2, ref, head) {
  const { root, options } = run2;
  const base = ref && await loadBase(run2, ref, false);
  const hasCheckout = !ref?.fileAt || !head || await resolveCommit(root, "HEAD") !== void 0;
  const config = await readConfig(hasCheckout ? root : await configFolder(run2, ref, head), options);
  const hasPolicy = !isEmpty({ maxDestroy: options.maxDestroy, protect: options.protect }) || config !== void 0 || base?.config !== void 0;
  const isNamed = options.planFiles.some((item2) => item2.includes("="));
  if (!hasCheckout || !(isNamed || hasPolicy && base)) return policyScope(config, base);
  try {
    return await findScope(run2, base && await withInventory(run2, base));
  } catch (error) {
    if (error instanceof Failure && !config?.environments.length) return policyScope(config, base);
    throw error;
  }
}

// src/commands/report.ts
function report(run2, forge) {
  const { planFiles, reports } = run2.options;
  if (planFiles.length > 0 && reports.length > 0) {
    throw badInput(
      `${code("report")} takes either ${code("plan-file")} (plans of an earlier step) or ${code("reports")} (the Reports of other jobs), not both.`
    );
  }
  return review(run2, forge, async ({ base, commit, head }) => {
    if (reports.length > 0) {
      const scope2 = await scopeAgainst(base, run2, forge);
      return { scope: scope2, ...await mergeReports(run2, scope2, commit) };
    }
    const files = await findPlanFiles(run2);
    const scope = await scopeOfPlanFiles(run2, base && withAccess(base, run2, forge), head);
    const planned = await readPlanFiles(run2, files, scope);
    const removed2 = scope.unplanned.filter(
      ({ name, status }) => status === "removed" && !planned.some((other) => other.name === name)
    );
    return {
      scope: { ...scope, specs: scope.all.filter(({ name }) => files.some((file) => file.name === name)) },
      environments: [...planned, ...removed2]
    };
  });
}

// src/commands/upgrade.ts
async function sources(run2, forge) {
  if (!forge) {
    const { commit: commit2, base } = await runContextOf(run2);
    return { commit: commit2, start: base?.commit };
  }
  const { commit } = await mergedCommit(forge, run2.root, run2.options);
  const history = new History(forge);
  const start = await startOfUpgrade(history, run2.options, commit);
  return { commit, start, ledger: upgradeLedger(history, run2.options.key, commit, start) };
}
async function upgrade(run2, forge) {
  const { commit, ...past } = await sources(run2, forge);
  const everything = { ...run2, options: { ...run2.options, environment: [] } };
  const scopeAt = (sha) => scopeAgainst({ commit: sha, head: forge && commit, narrows: false, gates: true }, everything, forge);
  const { environments, specs, backupPath } = await upgradeAll(run2, { ...past, scopeAt });
  const report2 = assemble(environments, { stage: "upgrade", commit, findings: [] });
  return { report: report2, specs, backupPath, failure: failureOf(report2, "error") };
}

// src/commands/execute.ts
function resultOfError(command3, error, redactor) {
  const failed2 = stopped(emptyReport(command3 === "apply" || command3 === "upgrade" ? command3 : "plan"), error, redactor);
  return { report: failed2, failure: failed2.internal.failure };
}
async function execute(run2, forge) {
  const { command: command3 } = run2.options;
  try {
    if (command3 !== "gate" && command3 !== "apply")
      return await { plan, report, list: list2, install, upgrade }[command3](run2, forge);
    if (!forge) throw badInput(`${code(command3)} needs GitHub, so it runs only in a workflow.`);
    return await { gate, apply }[command3](run2, forge);
  } catch (error) {
    return resultOfError(command3, error, run2.redactor);
  }
}

export {
  suggestion,
  CHECKS,
  FLAGS,
  helpText,
  INPUTS,
  readOptions,
  cached,
  githubFailed,
  refusal,
  parseJson2 as parseJson,
  wordsOf2 as wordsOf,
  rateLimitWait,
  Redactor,
  readText,
  isFile,
  isFolder,
  relativeTo,
  startRun,
  destroys,
  visibleLines,
  visible,
  named,
  plain2 as plain,
  prose,
  html,
  fenced,
  fence,
  paragraphs,
  bytes,
  layOut,
  capital,
  sentence,
  nameList,
  countsText,
  appliedText,
  fateOf,
  reasonOf,
  asides,
  valueText,
  valueMarker,
  bumpName,
  byResultKind,
  isOrphaned,
  objectionsOf,
  differenceText,
  headlineOf,
  runLink,
  resultOf,
  renderBlock,
  destroysOf,
  chainOf,
  editedText,
  merge3 as merge,
  sortFindings,
  findingText,
  stepText,
  blockOf,
  renamesOf,
  collapse,
  brushFor,
  printed,
  findingPrint,
  renderFindings,
  renderDetails,
  overviewOf,
  linksFor,
  plainComment,
  summaryLine,
  EngineFailure,
  redactFindings,
  topFolder,
  readConfiguration,
  checkManifest,
  require_util,
  forAnyUser,
  worstFirst,
  notCheckedBecause,
  isExclusion,
  folderSubject,
  withoutCredentials2 as withoutCredentials,
  isRegistrySource,
  parseSource,
  fetchModule,
  notFetched,
  compareModules,
  selectedVersion,
  compareReleases,
  resultOfError,
  execute
};
