resource "terraform_data" "database" {
  triggers_replace = { subnet = data.terraform_remote_state.network.outputs.subnet_id }
}

resource "terraform_data" "server" {
  input = "server"
}
