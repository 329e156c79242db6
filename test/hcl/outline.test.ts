import { expect, test } from 'vitest'
import { outlineOf } from '../../src/hcl/outline.ts'

const CALL = 'module "m" {\n  source = "../m"\n}\n'
const BACKEND = 'terraform {\n  backend "s3" {}\n}\n'
const outline = (text, path = 'main.tf') => outlineOf({ path, text })

test.for([
  ['a call and a backend', CALL + BACKEND, ['../m'], true],
  ['blocks on one line', 'module m { source = "./m" }\nterraform {\n  cloud {}\n}', ['./m'], true],
  ['CRLF and a comment after the source', 'module "m" {\r\n  source = "a/b/c" # {\r\n}\r\n', ['a/b/c'], false],
  ['comments hide blocks', `/*\n${CALL}${BACKEND}*/\n# module "a" {\n// }\n`, [], false],
  ['a heredoc hides blocks', `locals {\n  a = <<-EOT\n${CALL}${BACKEND}  EOT\n}\n`, [], false],
  ['a string hides braces and comment signs', `x = "{ # \\" $\${ /*"\n${CALL}`, ['../m'], false],
  ['strings nest', `x = "\${f({ a = "}\${b}" }, "#")}%{ if c }}%{ endif }"\n${CALL}`, ['../m'], false],
  ['an inner source is no call', 'module "m" {\n  a = { source = "../a" }\n  source = "../m"\n}', ['../m'], false],
  ["a resource's backend is none", 'resource "a" "b" {\n  backend {}\n}\n', [], false],
])('%s', ([, text, moduleSources, hasBackend]) => expect(outline(text)).toEqual({ moduleSources, hasBackend }))

test.for([
  ['a template as source', 'module "m" {\n  source = "../${local.m}"\n}\n'],
  ['an expression as source', 'module "m" {\n  source = "../a" == "" ? "b" : "c"\n}\n'],
  ['an escape in a source', 'module "m" {\n  source = "..\\\\m"\n}\n'],
  ['an open block', `${CALL}locals {`],
  ['a brace too many', `}\n${CALL}`],
  ['an open string', `x = "\n${CALL}`],
  ['an open comment', `/*\n${CALL}`],
  ['an open heredoc', `x = <<EOT\n${CALL}`],
  ['JSON', '{}', 'main.tf.json'],
])('%s is left to the parser', ([, text, path]) => expect(outline(text, path)).toBeUndefined())
