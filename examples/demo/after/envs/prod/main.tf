module "service" {
  source        = "../../modules/service"
  address_range = "10.2.0.0/20"
  servers       = 2
}
