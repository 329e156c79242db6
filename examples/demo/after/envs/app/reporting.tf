terraform {
  required_providers {
    kubernetes = { source = "hashicorp/kubernetes", version = "3.1.0" }
  }
}

# The real provider plans a new service without a cluster.
resource "kubernetes_service_v1" "reporting" {
  metadata {
    name = "reporting"
  }
  spec {
    type     = "LoadBalancer"
    selector = { app = "postgres" }
    port {
      port = 5432
    }
  }
}
