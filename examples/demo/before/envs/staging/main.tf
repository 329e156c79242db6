module "service" {
  source        = "../../modules/service"
  address_range = "10.1.0.0/24"
  servers       = 1
}
