# At the top of a repository. The server defines the workflow, in repos.yaml.
version: 3
projects:
  - name: platform
    dir: platform
    workflow: phases
    autoplan:
      # Atlantis watches only Terraform files unless it is told of local charts and manifests.
      when_modified: ["**/*.tf", "**/*.tfvars", ".terraform.lock.hcl", "**/*.yaml", "../modules/**", "../charts/**"]
