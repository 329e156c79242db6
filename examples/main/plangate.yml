tofu-version: 1.11.5

# These need an approval before a merge. A change to this policy counts once it is merged.
policy:
  max-destroy: 0
  approve-risks: [data-loss, exposure, access-widened, protection-removed]
  # self-approval: true # lets authors approve their own changes
  # approve-by-review: true # an approving review counts, in place of a comment
