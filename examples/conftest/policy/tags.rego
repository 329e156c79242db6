package main

# A message goes to the log unredacted, so it names the resource and quotes none of its values.
deny contains message if {
	some resource in input.resource_changes
	"create" in resource.change.actions
	walk(resource.change.after, [path, tags])
	path[count(path) - 1] == "tags"
	not tags.owner
	message := sprintf("%s needs an owner tag", [resource.address])
}
