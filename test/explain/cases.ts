// Each case is a module. `it` is replaced or destroyed, unless the case names another address.

const data = (name, body = '') => `resource "terraform_data" "${name}" {\n${body}\n}\n`
const it = (value, more = '') => data('it', `${more}\ntriggers_replace = ${value}`)
const locals = (...lines) => `locals {\n${lines.join('\n')}\n}\n`
const call = (name, body = '', source = 'child') => `module "${name}" {\nsource = "./${source}"\n${body}\n}\n`
const lookup = (body = '') => `data "local_file" "f" {\nfilename = "\${path.root}/cases.tf"\n${body}\n}\n`

const REPLACED = data('up', 'triggers_replace = "«one¦two»"')
const UPDATED = data('up', 'input = "«one¦two»"')
const QUIET = data('quiet', 'input = "same"')
const WAITS = lookup() + it('data.local_file.f.id')
const IT = 'terraform_data.it.triggers_replace'
const UP = 'terraform_data.up.triggers_replace'
const UP_EDIT = 'triggers_replace = "two"'

/** [rule, code, { chain: subjects within the case, at: the root cause's line, ... }] */
export const REPLACEMENTS = [
  ['an edited literal is its own cause', it('"«a¦b»"'), { chain: [IT], at: 'triggers_replace = "b"', edited: true }],
  [
    'only the forcing key of a map is followed',
    REPLACED + QUIET + it('{\nquiet = terraform_data.quiet.id\nup = terraform_data.up.id\n}'),
    { chain: [IT, UP], at: UP_EDIT, first: 'up = terraform_data.up.id' },
  ],
  [
    'the attribute is tested, not the resource',
    UPDATED + data('other', 'triggers_replace = «1¦2»') + it('"${terraform_data.up.id}${terraform_data.other.id}"'),
    { chain: [IT, 'terraform_data.other.triggers_replace'], at: 'triggers_replace = 2' },
  ],
  [
    'a known attribute of another resource leads to its edit',
    data('up', 'input = "«one¦two»"\ntriggers_replace = «1¦2»') + it('terraform_data.up.input'),
    { chain: [IT, 'terraform_data.up.input'], at: 'input = "two"' },
  ],
  [
    'count.index picks the instance',
    locals('sizes = [', '"s",', '"«m¦l»",', ']') +
      data('up', 'count = 2\ntriggers_replace = local.sizes[count.index]') +
      it('element(terraform_data.up[*].id, count.index)', 'count = 2'),
    {
      address: 'terraform_data.it[1]',
      chain: ['terraform_data.it[1].triggers_replace', 'terraform_data.up[1].triggers_replace', 'local.sizes'],
      at: '"l",',
    },
  ],
  [
    'each.value leads to its own entry, though another is edited too',
    locals('apps = {', 'a = { image = "«a1¦a2»" }', 'b = {', 'image = "«b1¦b2»"', 'port = «1¦2»', '}', '}') +
      it('each.value.image', 'for_each = local.apps'),
    {
      address: 'terraform_data.it["b"]',
      chain: ['terraform_data.it["b"].triggers_replace', 'each.value', 'local.apps'],
      at: 'image = "b2"',
    },
  ],
  [
    'a for expression maps a key back to its item',
    locals('apps = [', '{ name = "a", image = "«a1¦a2»" },', '{ name = "b", image = "«b1¦b2»" },', ']') +
      it('upper(each.value.image)', 'for_each = { for app in local.apps : app.name => app if app.name != "c" }'),
    { address: 'terraform_data.it["a"]', at: '{ name = "a", image = "a2" },' },
  ],
  [
    'nested loops are followed through flatten()',
    locals(
      'zones = {',
      'x = ["«p¦q»"]',
      'y = ["«r¦s»"]',
      '}',
      'pairs = flatten([for zone, items in local.zones : [for i, item in items : { key = "${zone}${i}", item = item }]])',
    ) + it('sha1(each.value.item)', 'for_each = { for pair in local.pairs : pair.key => pair }'),
    { address: 'terraform_data.it["y0"]', at: 'y = ["s"]' },
  ],
  [
    'merge() takes the last map that has the key',
    locals('base = { tier = "«a¦b»" }', 'own = { tier = "«c¦d»" }', 'more = { team = "x" }') +
      it('merge(local.base, local.own, local.more)'),
    { chain: [IT, 'local.own'], at: 'own = { tier = "d" }' },
  ],
  [
    'the branch that is not taken is not blamed',
    REPLACED +
      data('unused', 'triggers_replace = «1¦2»') +
      locals('mode = "b"') +
      it(
        'local.mode == "a" || contains(["c"], local.mode) || startswith(local.mode, "d") ? terraform_data.unused.id : terraform_data.up.id',
      ),
    { chain: [IT, UP], at: UP_EDIT },
  ],
  [
    'a condition that flips is the cause, not the text that it picks',
    locals('big = «false¦true»') + it('local.big ? "large" : "small"'),
    { chain: [IT, 'local.big'], at: 'big = true' },
  ],
  [
    'lookup() and try() follow the entry that exists',
    locals('sizes = {', 'dev = "«a¦b»"', 'prod = "«c¦d»"', '}') +
      it('try(local.sizes.test, lookup(local.sizes, "prod", "x"))'),
    { at: 'prod = "d"' },
  ],
  [
    'a reference that is pointed elsewhere is the edit',
    locals('a = "1"', 'b = "2"') + it('local.«a¦b»'),
    { chain: [IT], at: 'triggers_replace = local.b', edited: true },
  ],
  [
    'of two edited inputs, the one whose text is new in the value is the cause',
    locals('team«¦ » = "web"', 'tag = "«v1¦v2»"') + it('"${local.team}-${local.tag}"'),
    { chain: [IT, 'local.tag'], at: 'tag = "v2"' },
  ],
  [
    'where several edits may be the cause, the trace says that it stops',
    locals('a = "«1¦2»"', 'b = "«3¦4»"', 'sum = md5("${local.a}${local.b}")') + it('local.sum'),
    { chain: [IT, 'local.sum'], says: /stops here: it may come from any of `local.a` and `local.b`/ },
  ],
  [
    'two inputs that both show in the value are both told',
    locals('a = "«x1¦x2»"', 'b = "«y1¦y2»"') + it('"${local.a}-${local.b}"'),
    { chain: [IT, 'local.b', IT, 'local.a'], at: 'a = "x2"' },
  ],
  [
    'each forcing key has its chain, and their common part comes last',
    REPLACED +
      data('mid', 'triggers_replace = terraform_data.up.id') +
      it('{\na = terraform_data.up.id\nb = terraform_data.mid.id\n}'),
    { chain: [IT, 'terraform_data.mid.triggers_replace', IT, UP] },
  ],
  [
    'a key that is removed is an edit',
    it('{\n«gone = 1\n¦»kept = 2\n}'),
    { chain: [IT], edited: true, says: /loses its `triggers_replace.gone`. A line is removed here/ },
  ],
  [
    'a removed line belongs to the innermost map',
    locals('base = {', 'x = 1', '}', 'own = {', 'tags = {', '«y = 2\n¦»}', '}') +
      it('md5(jsonencode(merge(local.base, local.own)))'),
    { chain: [IT, 'local.own'], at: 'tags = {', edited: true },
  ],
  [
    'an argument that a call loses is the cause, not the default that takes its place',
    {
      'main.tf': 'module "db" {\nsource = "./child"\n«size = "big"\n¦»}\n',
      'child/main.tf': `variable "size" {\ndefault = "small"\n}\n${it('var.size')}`,
    },
    { address: 'module.db.terraform_data.it', at: 'module "db" {', edited: true },
  ],
  [
    'an edited call may have lost an argument, so an unedited default is not blamed',
    {
      'main.tf': call('db', '«size = "big"¦# Small will do.»'),
      'child/main.tf': `variable "size" {\ndefault = "small"\n}\n${it('var.size')}`,
    },
    { address: 'module.db.terraform_data.it', at: 'module "db" {', says: /may have been removed/ },
  ],
  [
    'inputs and outputs lead through the right module instance',
    {
      'main.tf':
        locals('sizes = {', 'a = «1¦2»', 'b = «3¦4»', '}') +
        call('disk', 'for_each = local.sizes\nsize = each.value') +
        it('module.disk[each.key].id', 'for_each = local.sizes'),
      'child/main.tf': `variable "size" {}\n${data('up', 'triggers_replace = var.size')}output "id" {\nvalue = terraform_data.up.id\n}\n`,
    },
    {
      address: 'terraform_data.it["b"]',
      chain: [
        'terraform_data.it["b"].triggers_replace',
        'module.disk["b"].id',
        `module.disk["b"].${UP}`,
        'module.disk["b"].var.size',
        'each.value',
        'local.sizes',
      ],
      at: 'b = 4',
    },
  ],
  [
    "a variable's default is a line like any other",
    `variable "size" {\ndefault = «1¦2»\n}\n${it('var.size')}`,
    { at: 'default = 2', title: 'the default of `var.size` has a new value' },
  ],
  [
    'an attribute that the caller leaves out comes from its optional() default',
    {
      'main.tf': call('db', 'sizes = { a = { name = "«x¦y»" } }'),
      'child/main.tf': `variable "sizes" {\ntype = map(object({\nname = string\ndisk = optional(number, «1¦2»)\n}))\n}\n${it('try(var.sizes.a.disk, 9)')}`,
    },
    { address: 'module.db.terraform_data.it', at: 'disk = optional(number, 2)' },
  ],
  [
    'a nested block is followed to its argument',
    `resource "tls_private_key" "key" {\nalgorithm = "ED25519"\n}\n${locals('host = "«a¦b»"')}` +
      'resource "tls_cert_request" "it" {\nprivate_key_pem = tls_private_key.key.private_key_pem\nsubject {\ncommon_name = local.host\n}\n}\n',
    { address: 'tls_cert_request.it', at: 'host = "b"', first: 'common_name = local.host' },
  ],
  [
    'a dynamic block is followed through its iterator',
    `resource "tls_private_key" "key" {\nalgorithm = "ED25519"\n}\n${REPLACED}${QUIET}` +
      locals('subjects = [{ name = terraform_data.up.id, unit = terraform_data.quiet.id }]') +
      'resource "tls_cert_request" "it" {\nprivate_key_pem = tls_private_key.key.private_key_pem\ndynamic "subject" {\nfor_each = local.subjects\niterator = s\ncontent {\ncommon_name = s.value.name\norganization = s.value.unit\n}\n}\n}\n',
    {
      address: 'tls_cert_request.it',
      chain: ['tls_cert_request.it.subject', 'local.subjects', UP],
      first: 'common_name = s.value.name',
    },
  ],
  [
    'timestamp() replaces on every run',
    locals('now = formatdate("YYYY", timestamp())') + it('local.now'),
    { chain: [IT, 'local.now', 'timestamp()'], title: '`timestamp()` replaces a resource on every run', edited: false },
  ],
  ['so does uuid()', it('"x-${uuid()}"'), { chain: [IT, 'uuid()'] }],
  [
    'replace_triggered_by names the entry that changes',
    UPDATED +
      QUIET +
      data('it', 'lifecycle {\nreplace_triggered_by = [\nterraform_data.quiet,\nterraform_data.up,\n]\n}'),
    { chain: ['terraform_data.it', 'terraform_data.up.input'], at: 'input = "two"', first: 'terraform_data.up,' },
  ],
  [
    'an attribute in replace_triggered_by counts only if it changes',
    UPDATED +
      data('other', 'triggers_replace = «1¦2»') +
      data('it', 'lifecycle {\nreplace_triggered_by = [terraform_data.up.id, terraform_data.other.id]\n}'),
    { chain: ['terraform_data.it', 'terraform_data.other.triggers_replace'] },
  ],
  [
    "a lookup's own depends_on heads the chain",
    UPDATED + QUIET + lookup('depends_on = [terraform_data.quiet, terraform_data.up]') + it('data.local_file.f.id'),
    {
      chain: [IT, 'data.local_file.f', 'terraform_data.up.input'],
      at: 'depends_on = [terraform_data.quiet, terraform_data.up]',
      avoidable: true,
    },
  ],
  [
    'a new entry in a depends_on of several lines is an edit of it',
    UPDATED +
      QUIET +
      lookup('depends_on = [\nterraform_data.quiet,\n«¦terraform_data.up,\n»]') +
      it('data.local_file.f.id'),
    { at: 'depends_on = [', edited: true },
  ],
  [
    'the depends_on of any enclosing module delays a lookup',
    {
      'main.tf': UPDATED + call('outer', 'depends_on = [terraform_data.up]'),
      'child/main.tf': call('inner'),
      'child/child/main.tf': WAITS,
    },
    { address: 'module.outer.module.inner.terraform_data.it', at: 'depends_on = [terraform_data.up]', avoidable: true },
  ],
  [
    'to depend on an unchanged module is to depend on what it uses',
    {
      'main.tf':
        UPDATED + call('calm', 'id = terraform_data.up.id', 'calm') + call('app', 'depends_on = [module.calm]'),
      'calm/main.tf': `variable "id" {}\n${data('quiet', 'input = var.id')}`,
      'child/main.tf': WAITS,
    },
    { address: 'module.app.terraform_data.it', at: 'depends_on = [module.calm]', last: 'input = "two"' },
  ],
  [
    'a direct reference delays a lookup, though its value is known',
    `${UPDATED}data "local_file" "f" {\nfilename = "cases.tf\${substr(terraform_data.up.id, 0, 0)}"\n}\n${it('data.local_file.f.id')}`,
    { chain: [IT, 'data.local_file.f', 'terraform_data.up.input'], says: /it refers to `terraform_data.up`/ },
  ],
  [
    'an unknown argument delays a lookup',
    `${REPLACED}${locals('file = terraform_data.up.id == "" ? "none" : "cases.tf"')}data "local_file" "f" {\nfilename = local.file\n}\n${it('data.local_file.f.id')}`,
    { chain: [IT, 'data.local_file.f.filename', 'local.file', UP], avoidable: undefined },
  ],
  [
    'a replacement that has a firm cause too is not called avoidable',
    UPDATED + lookup('depends_on = [terraform_data.up]') + it('{\na = data.local_file.f.id\nb = «1¦2»\n}'),
    { at: 'b = 2', avoidable: undefined },
  ],
  [
    'a new resource makes its attributes unknown',
    `«¦${data('up', 'input = "fresh"')}»${it('«"x"¦terraform_data.up.id»')}`,
    { chain: [IT, 'terraform_data.up'], title: '`terraform_data.up` is new' },
  ],
  [
    'a file that is read is where the trace stops',
    { 'main.tf': it('filemd5("${path.module}/app.txt")'), 'app.txt': '«1¦2»' },
    { chain: [IT, 'filemd5()'], edited: undefined },
  ],
  [
    'a lookup that is read during the plan is where the trace stops',
    {
      'main.tf': `data "local_file" "f" {\nfilename = "\${path.module}/app.txt"\n}\n${it('data.local_file.f.content')}`,
      'app.txt': '«1¦2»',
    },
    { chain: [IT, 'data.local_file.f'], says: /stops here/ },
  ],
  [
    'a list that shifts under count is named as such',
    locals('users = [', '«"ann",\n¦»"bo",', '"cy",', ']') +
      it('local.users[count.index]', 'count = length(local.users)'),
    { address: 'terraform_data.it[0]', at: 'count = length(local.users)', remedy: /for_each/ },
  ],
  [
    'JSON syntax has a file and no line',
    { 'main.tf.json': '{"resource":{"terraform_data":{"it":{"triggers_replace":"«a¦b»"}}}}' },
    { chain: [IT], line: undefined, source: undefined },
  ],
  [
    'a literal that reaches a sensitive variable is not quoted',
    {
      'main.tf': call('db', 'pin = "«12¦34»"'),
      'child/main.tf': `variable "pin" {\nsensitive = true\n}\n${it('nonsensitive(sha256(var.pin))')}`,
    },
    { address: 'module.db.terraform_data.it', at: 'pin = "34"', source: undefined },
  ],
  ['nor is a sensitive forcing value', it('sensitive("«ab¦cd»")'), { source: undefined, edited: true }],
  [
    'a secret that merely shares the line is hidden',
    {
      'main.tf':
        locals('db = { size = "«s¦m»", password = "correct-horse-battery" }') +
        call('db', 'password = local.db.password') +
        it('local.db.size'),
      'child/main.tf': 'variable "password" {\nsensitive = true\n}\n',
    },
    { source: 'db = { size = "m", password = "(sensitive)" }' },
  ],
]

const unique = (name) => `input = "${name}"`

export const DELETES = [
  [
    'a block is gone',
    `${QUIET}«${data('it', unique('a'))}¦»`,
    { says: /`resource` block is no longer/, line: undefined },
  ],
  [
    'a module is gone',
    { 'main.tf': `${QUIET}«${call('old')}¦»`, 'child/main.tf': data('it', unique('b')) },
    { address: 'module.old.terraform_data.it', title: '`module.old` is no longer in the code' },
  ],
  [
    'a key leaves for_each',
    data('it', 'for_each = toset(["a"«, "b"¦»])\ninput = each.key'),
    {
      address: 'terraform_data.it["b"]',
      at: 'for_each = toset(["a"])',
      says: /no longer in the `for_each`/,
      edited: true,
    },
  ],
  [
    'for_each is followed to the map that loses the key',
    locals('apps = {', 'a = 1', '«b = 2\n¦»}') + data('it', 'for_each = local.apps\ninput = each.value'),
    { address: 'terraform_data.it["b"]', at: 'apps = {', first: 'for_each = local.apps', edited: true },
  ],
  [
    'count shrinks',
    data('it', 'count = «2¦1»\ninput = "c${count.index}"'),
    { address: 'terraform_data.it[1]', at: 'count = 1', says: /beyond the `count`/ },
  ],
  [
    'count is followed to the flag that turns it off',
    {
      'main.tf': call('app', 'enabled = «true¦false»'),
      'child/main.tf': `variable "enabled" {}\n${data('it', `count = var.enabled ? 1 : 0\n${unique('d')}`)}`,
    },
    { address: 'module.app.terraform_data.it[0]', at: 'enabled = false', first: 'count = var.enabled ? 1 : 0' },
  ],
  [
    "a key leaves a module's for_each",
    { 'main.tf': call('app', 'for_each = toset(["a"«, "b"¦»])'), 'child/main.tf': data('it', unique('e')) },
    { address: 'module.app["b"].terraform_data.it', at: 'for_each = toset(["a"])', says: /its module's key/ },
  ],
  [
    'the repetition changes',
    data('it', '«count = 1¦for_each = toset(["a"])»\ninput = "«f¦g»"'),
    { address: 'terraform_data.it[0]', says: /switches from `count` to `for_each`/, remedy: /moved/ },
  ],
  [
    'a removed block destroys',
    `«${data('it', unique('h'))}¦removed {\nfrom = terraform_data.it\nlifecycle {\ndestroy = true\n}\n}\n»`,
    { at: 'removed {' },
  ],
]

const named = (name, value, more = '') => data(name, `${more}\ntriggers_replace = "${value}"`)

/** [rule, code, the suggestions within the case] */
export const RENAMES = [
  ['a renamed block', named('«old¦new»', 'r1'), ['terraform_data.old terraform_data.new']],
  [
    'count to for_each pairs by value, not by order',
    data('n', '«count = 2¦for_each = toset(["west", "east"])»\ninput = «["west", "east"][count.index]¦each.key»'),
    ['terraform_data.n[0] terraform_data.n["west"]', 'terraform_data.n[1] terraform_data.n["east"]'],
  ],
  [
    'a key that needs escaping',
    named('k', 'r2', 'for_each = toset([«"a"¦"a.\\"b\\" $${c}"»])'),
    ['terraform_data.k["a"] terraform_data.k["a.\\"b\\" $${c}"]'],
  ],
  [
    'into a module',
    { 'main.tf': `«${named('m', 'r3')}¦${call('app')}»`, 'child/main.tf': named('m', 'r3') },
    ['terraform_data.m module.app.terraform_data.m'],
  ],
  [
    'out of a module',
    { 'main.tf': `«${call('app')}¦${named('m', 'r4')}»`, 'child/main.tf': named('m', 'r4') },
    ['module.app.terraform_data.m terraform_data.m'],
  ],
  [
    'a renamed module is one block, even with twins inside',
    { 'main.tf': call('«old¦new»'), 'child/main.tf': named('a', 'r5') + named('b', 'r5') },
    ['module.old module.new'],
  ],
  ['twins match more than one, so neither is paired', named('«a¦c»', 'r6') + named('«b¦d»', 'r6'), []],
  ['other values are no rename', named('«old¦new»', '«r7¦r8»'), []],
  [
    'an unknown value matches, and the trial refutes the pair',
    'resource "null_resource" "«old¦new»" {\ntriggers = { at = «"noon"¦timestamp()» }\n}\n',
    [],
  ],
]
