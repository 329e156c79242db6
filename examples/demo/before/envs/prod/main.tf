module "service" {
  source        = "../../modules/service"
  address_range = "10.2.0.0/24"
  servers       = 2
}
