// A value's own shape can say that it is no secret, and hiding such a value everywhere would wreck the plan.

const COMPASS = '(?:north|south|east|west|central)'
const REGION = new RegExp(
  [
    String.raw`[a-z]{2}(?:-gov|-iso[a-z]?)?-${COMPASS}{1,2}-\d[a-f]?`,
    String.raw`(?:us|europe|asia|australia|me|africa|(?:north|south)america)-${COMPASS}{1,2}\d\d?(?:-[a-f])?`,
    String.raw`${COMPASS}{1,2} ?(?:us|europe|asia|india) ?\d?`,
    String.raw`(?:uk|japan|canada|france|germany|australia|brazil|korea|norway|sweden|switzerland|uae) ?${COMPASS}{1,2}`,
  ]
    .map((source) => `^${source}$`)
    .join('|'),
  'i',
)
/** Any configuration is full of these switches and stages. */
const COMMON_WORD =
  /^(?:true|false|null|none|yes|no|on|off|(?:en|dis)abled?|required|optional|default|auto|allow|deny|always|never|public|private|internal|external|standard|latest|main|master|prod(?:uction)?|stag(?:e|ing)|dev(?:elopment)?|test(?:ing)?|sandbox|debug|info|warn(?:ing)?|error|seconds|minutes|hours|days|https?|tcp|udp|localhost|string)$/i
/** Many configurations hold the open address ranges, AWS's policy version, services and instance types, and a script's first line. */
const COMMON_VALUE =
  /^(?:0\.0\.0\.0(?:\/0)?|::\/0|127\.0\.0\.1|2012-10-17|[a-z\d-]+\.amazonaws\.com|(?:db\.|cache\.)?[a-z]\d[a-z]{0,4}\.(?:nano|micro|small|medium|\d*x?large)|#!\/[a-z/]+(?: [a-z-]+)?)$/

/** The ids of networks and images are often handed on through a parameter that the provider marks. */
const NETWORK_ID = /^(?:vpc|subnet|sg|rtb|igw|nat|tgw|ami)-(?:[\da-f]{17}|[\da-f]{8})$/

/** Everybody's configuration holds a common value, so a copy of it tells nothing. */
export const isCommon = (text: string) =>
  text.length <= 64 && [COMMON_WORD, COMMON_VALUE, REGION, NETWORK_ID].some((pattern) => pattern.test(text))

/** The ids that AWS makes, such as `vpc-0a1b2c3d`, are random and public. */
const CLOUD_ID = /\b[a-z]{1,10}-(?:[\da-f]{17}|[\da-f]{8})(?![\w-])/g
/** A word is written like `orders`, `ec2`, `2xlarge`, `GetObject` or `HTTP`. */
const WORD = /^(?:[a-z]*\d*[a-z]{0,7}|[a-z]*(?:[A-Z]{1,4}[a-z]{2,})*[A-Z]{0,5}\d*)$/
const LONGEST_WORD = 40
const LONGEST_PLAIN = 2048

const isWord = (run: string) => run.length <= LONGEST_WORD && WORD.test(run)
const runsOf = (text: string) => text.replace(CLOUD_ID, '').match(/[A-Za-z\d]+/g) ?? []

/** A plain text is made of words, numbers and cloud ids, as a name, an address or a sentence is. */
export function isPlain(text: string): boolean {
  if (text.length > LONGEST_PLAIN || !/^~?[\w\s./:,@*-]*$/.test(text)) return false
  return runsOf(/^[A-Z_]+$/.test(text) ? text.toLowerCase() : text).every(isWord)
}

/** A generated text holds a long run of letters and digits that no person would write as a word. */
export const looksGenerated = (text: string, length = 8) =>
  runsOf(text).some((run) => run.length >= length && !isWord(run) && !/^[A-Z]+$/.test(run))

const RESOURCE_NAME = /^(?:arn:aws[\w-]*:|projects\/[\w-]+\/|\/subscriptions\/[\da-f-]{36}\/|alias\/)\S*$/
/** A variable of a shell or a template stands in for a value, and so does a placeholder. */
const STAND_IN = /^(?:\$+\{.*\}|\$\(.*\)|\$[A-Z_][A-Z\d_]*|\{\{.*\}\}|%[sv]|<[\w -]+>|\([a-z ,-]+\)|\*+)$/s
const PATH_OR_URL = /^(?:[.~]{0,2}\/|[a-z][a-z\d+]*:\/\/)[^@\s]*$/

/** A reference only tells where something is kept: it is an ARN, a path, a URL or a variable. */
export const isReference = (text: string) =>
  text.length <= LONGEST_PLAIN &&
  (RESOURCE_NAME.test(text) || STAND_IN.test(text) || (PATH_OR_URL.test(text) && isPlain(text)))

/** An identifier is the name or the address of something. A lone word or a phrase is none, since it may be a password. */
export const isIdentifier = (text: string) =>
  isCommon(text) || isReference(text) || (/^\S+[-_./:]\S+$/.test(text) && isPlain(text))
