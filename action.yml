# Generated from src/config by `node .ci/generate.mjs`.
name: plangate
description: Plan OpenTofu and Terraform in pull requests, explain replacements, gate destroys, and apply only what was reviewed.
branding:
  icon: shield
  color: purple
inputs:
  command:
    description: What to do. One of `plan`, `report`, `gate`, `apply`, `upgrade`, `install`, `list`.
    required: false
    default: plan
  config:
    description: 'The file with environments and policy. Default: `plangate.yml`, if there is one.'
    required: false
  working-directory:
    description: "Folders or globs, each an environment. `!GLOB` excludes. One per line. Default: the config's environments, else every root found."
    required: false
  environment:
    description: 'Names of the environments to run. `*` matches anything. One per line. Default: all.'
    required: false
  engine:
    description: "The engine to run. One of `tofu`, `terraform`. Default: the one whose version is named, else the lock file's, else the only one on `PATH`."
    required: false
  tofu-version:
    description: 'The OpenTofu version: exact, `latest`, or a constraint such as `~> 1.9`. Default: a version file, `PATH`, or the newest allowed.'
    required: false
  terraform-version:
    description: 'The Terraform version: exact, `latest`, or a constraint such as `~> 1.9`. Default: a version file, `PATH`, or the newest allowed.'
    required: false
  terragrunt-version:
    description: 'The Terragrunt version: exact, `latest`, or a constraint such as `~> 1.9`. Default: a version file, `PATH`, or the newest allowed.'
    required: false
  tfengine-version:
    description: 'The tfengine version: exact, `latest`, or a constraint such as `~> 1.9`. Default: a version file, `PATH`, or the newest allowed.'
    required: false
  tfengine-config:
    description: tfengine configs to generate from. Each generated root is an environment `NAME/ROOT`. One per line.
    required: false
  workspace:
    description: The workspace to plan in.
    required: false
  var-file:
    description: Files of variables, relative to the environment's folder. One per line.
    required: false
  variables:
    description: Variables as tfvars text, such as `size = 3`. In the config, a map.
    required: false
  backend-config:
    description: "Backend settings for `init`: `KEY=VALUE`, or a file relative to the environment's folder. One per line."
    required: false
  target:
    description: Addresses to limit the plan to. One per line.
    required: false
  replace:
    description: Addresses to replace. One per line.
    required: false
  destroy:
    description: 'Tear the environment down: a destroy plan that is gated like any other, in reverse dependency order. Default: `false`.'
    required: false
  init-args:
    description: More arguments for `init`. Shell quoting works. One per line.
    required: false
  plan-args:
    description: More arguments for `plan`. Shell quoting works. One per line.
    required: false
  lock-timeout:
    description: 'How long to wait for a locked state. A plan that is never applied takes no lock. Default: `5m`.'
    required: false
  plan-folder:
    description: Keeps each plan as `NAME/plan.json` in this folder, for other tools. These files hold secrets.
    required: false
  plan-file:
    description: 'Plans as JSON, text or binary: paths, globs or `NAME=PATH`. Each is an environment. One per line.'
    required: false
  reports:
    description: 'Reports to merge: paths or globs. One is expected for each environment that `list` gives. One per line.'
    required: false
  max-destroy:
    description: "Destroys per environment that need no approval. It can only tighten the config's limit. Default: no limit."
    required: false
  protect:
    description: Address patterns whose destruction always needs approval, in addition to the config's. One per line.
    required: false
  fail-on:
    description: 'What fails the run besides an error: a blocked plan, nothing, or any change. One of `blocked`, `error`, `changes`.'
    required: false
    default: blocked
  comment:
    description: When to comment. `on-change` still updates a comment; `never` also sets no gate status. One of `always`, `on-change`, `never`.
    required: false
    default: always
  key:
    description: Any text. It gives this step a comment and a status of its own, `plangate/KEY`.
    required: false
  mask:
    description: Regular expressions whose matches are hidden, beyond sensitive values. One per line.
    required: false
  mask-env:
    description: Names of environment variables whose values are hidden. One per line.
    required: false
  labels:
    description: Keep one of the labels `plangate:no-changes`, `:changes`, `:destroy`, `:error` on the pull request.
    required: false
    default: 'false'
  drift-issue:
    description: Keep one issue open while a run without a pull request finds changes.
    required: false
    default: 'false'
  changed-only:
    description: Skip the environments that the change cannot affect.
    required: false
    default: 'true'
  concurrency:
    description: Plans at once.
    required: false
    default: '8'
  upgrade-checks:
    description: Rehearse engine upgrades, compare module and provider versions, and attribute changes to them.
    required: false
    default: 'true'
  upgrade-from:
    description: The engine that last wrote the state, such as `terraform@1.5.7`, where nothing else tells.
    required: false
  auto-approve:
    description: Apply without a reviewed plan. Policy still holds.
    required: false
    default: 'false'
  mirrors:
    description: '`ORIGIN=URL`: every download from ORIGIN, such as `https://github.com`, goes to URL. One per line.'
    required: false
  signing-key:
    description: An armored public key that is trusted beside the vendors'.
    required: false
  checksums:
    description: '`SHA256 FILENAME`: pins a download, in addition to any signature. One per line.'
    required: false
  token:
    description: 'The token for the GitHub API. Default: `github.token`.'
    required: false
    default: ${{ github.token }}
  pr-number:
    description: "The pull request, for an event that names none. Default: the event's."
    required: false
  job-matrix:
    description: "Tells apart the jobs of a matrix. Leave it as it is. Default: the job's `matrix`."
    required: false
    default: ${{ toJSON(matrix) }}
outputs:
  verdict:
    description: '`pass`, `blocked` or `error`.'
  changes:
    description: '`true` if any plan has changes, else `false`.'
  to-add:
    description: "Resources to add, as on the engine's `Plan:` line: a replacement counts."
  to-change:
    description: Resources to update in place.
  to-destroy:
    description: "Resources to destroy, as on the engine's `Plan:` line: a replacement counts."
  to-replace:
    description: Resources to replace.
  to-import:
    description: Resources to import.
  to-move:
    description: Resources that move to another address.
  to-forget:
    description: Resources that leave the state without being destroyed.
  summary:
    description: The result in one line.
  report:
    description: The path of the Report, as JSON.
  markdown:
    description: The path of the result, as Markdown.
  comment-url:
    description: The address of the comment.
  environments:
    description: The names of the environments as a JSON array, in dependency order.
  matrix:
    description: The same as a JSON array of `{name, working-directory, env}`.
  backup-path:
    description: A folder with states from before an engine change, and any that the backend refused. They hold secrets. Empty if `apply` has none.
  outputs:
    description: 'After `apply`, JSON of `{ENVIRONMENT: {NAME: value}}` for each environment that was applied or had no changes. Outputs that are sensitive or hold a secret are left out.'
  failure-reason:
    description: Why the step failed. The reasons are `bad-input`, `install-failed`, `plan-failed`, `state-locked`, `blocked`, `changes`, `not-reviewed`, `plan-changed`, `superseded`, `upgrade-pending`, `upgrade-failed`, `apply-failed`, `github-failed`, `cancelled` and `internal-error`.
runs:
  using: node24
  main: dist/action.js
