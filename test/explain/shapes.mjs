// Configurations before and after a change, as maps of path to text.

/** Splits files in which `«old¦new»` marks each edit. A file that is empty on one side does not exist there. */
export function sides(files) {
  const side = (which) => {
    const texts = Object.entries(files).map(([path, text]) => [path, text.replace(/«(.*?)¦(.*?)»/gs, `$${which}`)])
    return Object.fromEntries(texts.filter(([, text]) => text.trim()))
  }
  return { before: side(1), after: side(2) }
}

/**
 * An app is updated, and a new `depends_on` makes a second module wait for it, for which a third already waits. Their
 * lookups are delayed, so two routes are replaced. A third replacement comes from `timestamp()`.
 * The root module is `envs/dev`. It plans 3 to add, 5 to change and 3 to destroy.
 */
export const { before, after } = sides({
  'envs/dev/main.tf': `module "dev" {
  source = "../../modules/env"
}
`,
  'envs/dev/domain.txt': 'apps.internal\n',
  'envs/dev/space.txt': 'dev\n',
  'envs/dev/org.txt': 'space.txt\n',
  'modules/env/logs.tf': `module "logshipper" {
  source  = "../logshipper"
  release = "«2024.1¦2024.2»"
}

resource "terraform_data" "logs_policy" {
  input = module.logshipper.app_id
}
`,
  'modules/env/scanner.tf': `module "scanner" {
  source = "../scanner"
  name   = "file-scanner"
«¦
  depends_on = [module.logshipper]
»}
`,
  'modules/env/antivirus.tf': `module "antivirus" {
  source = "../antivirus"

  depends_on = [module.scanner]
}
`,
  'modules/env/cors.tf': `module "cors" {
  source = "../cors"
}
`,
  'modules/logshipper/main.tf': `variable "release" {
  type = string
}

resource "terraform_data" "logshipper_app" {
  input = { source_code_hash = sha256(var.release) }
}

resource "terraform_data" "logshipper_route" {
  input = terraform_data.logshipper_app.output
}

output "app_id" {
  value = terraform_data.logshipper_app.output
}
`,
  'modules/scanner/main.tf': `variable "name" {
  type = string
}

data "local_file" "domain" {
  filename = "\${path.root}/domain.txt"
}

resource "null_resource" "scanner_route" {
  triggers = {
    host   = var.name
    domain = data.local_file.domain.id
  }
}

resource "terraform_data" "scanner_app" {
  input = data.local_file.domain.content
}
`,
  'modules/antivirus/main.tf': `module "route" {
  source = "../route"
  host   = "antivirus"
}

resource "terraform_data" "antivirus_app" {
  input = module.route.id
}
`,
  'modules/route/main.tf': `variable "host" {
  type = string
}

data "local_file" "domain" {
  filename = "\${path.root}/domain.txt"
}

data "local_file" "org" {
  filename = "\${path.root}/org.txt"
}

data "local_file" "space" {
  filename = "\${path.root}/\${trimspace(data.local_file.org.content)}"
}

resource "null_resource" "app_route" {
  triggers = {
    host   = var.host
    domain = data.local_file.domain.id
    space  = data.local_file.space.id
  }
}

output "id" {
  value = null_resource.app_route.id
}
`,
  'modules/cors/main.tf': `resource "null_resource" "cors_header" {
  triggers = {
    always_run = timestamp()
  }
}
`,
})
