# terraform_data stands in for cloud resources: a new `triggers_replace` forces a replacement.
resource "terraform_data" "subnet" {
  triggers_replace = { address_range = "10.2.0.0/20" }
}

output "subnet_id" {
  value = terraform_data.subnet.id
}
