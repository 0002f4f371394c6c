# Server-side configuration for Atlantis (--repo-config). The image needs Node 20.19+, the engine on PATH, and:
#
#   npm install --global --allow-git=all git+https://github.com/org/tf-crd-apply.git#v1
#
# A repository selects the workflow in its atlantis.yaml with `workflow: phases`.
repos:
  - id: /.*/
    allowed_overrides: [workflow]
    allowed_workflows: [phases]

workflows:
  phases:
    plan:
      steps:
        - run:
            command: tf-crd-apply-engine init -input=false -no-color
            output: hide
        - run:
            command: tf-crd-apply-engine workspace select -or-create "$WORKSPACE"
            output: hide
        - run: tf-crd-apply-engine plan -input=false -no-color -out "$PLANFILE"
    policy_check:
      steps:
        - run: tf-crd-apply-engine show -json "$PLANFILE" > "$SHOWFILE"
        - policy_check
    apply:
      steps:
        - run: tf-crd-apply-engine apply -input=false -no-color "$PLANFILE"
