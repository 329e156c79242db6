# terraform_data stands in for cloud resources: a new `triggers_replace` forces a replacement, a new `input` an update.

variable "address_range" {
  type = string
}

variable "servers" {
  type = number
}

resource "terraform_data" "network" {
  triggers_replace = { address_range = var.address_range }
}

resource "terraform_data" "database" {
  triggers_replace = { network = terraform_data.network.id }
}

resource "terraform_data" "server" {
  count = var.servers
  input = "server-${count.index}"
}
