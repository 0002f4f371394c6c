# Server-side configuration for Atlantis. The Dockerfile beside it makes the image, and a repository selects the
# workflow in its atlantis.yaml.
repos:
  - id: /.*/
    allowed_overrides: [workflow]
    allowed_workflows: [phases]

workflows:
  phases:
    plan:
      steps:
        # The version that the project pins. Atlantis names it so, unless it is the one that the image came with.
        - env: &engine
            name: TF_CRD_APPLY_BINARY
            command: >-
              command -v "$ATLANTIS_TERRAFORM_DISTRIBUTION$ATLANTIS_TERRAFORM_VERSION" ||
              echo "$ATLANTIS_TERRAFORM_DISTRIBUTION"
        - run:
            command: tf-crd-apply-engine init -input=false -no-color
            output: hide
        - run:
            command: tf-crd-apply-engine workspace select -or-create "$WORKSPACE"
            output: hide
        # As the built-in step does, it passes what follows `--` in the comment, and the workspace's variables.
        # Atlantis escapes each character of those arguments and joins them with commas, which `read` undoes.
        - run:
            shell: bash
            command: |
              IFS=, read -a args <<<"$COMMENT_ARGS"
              if [ -f "env/$WORKSPACE.tfvars" ]; then args+=(-var-file "env/$WORKSPACE.tfvars"); fi
              tf-crd-apply-engine plan -input=false -no-color -out "$PLANFILE" "${args[@]}"
    policy_check:
      steps:
        - env: *engine
        - run: tf-crd-apply-engine show -json "$PLANFILE" > "$SHOWFILE"
        - policy_check
    apply:
      steps:
        - env: *engine
        - run:
            shell: bash
            command: |
              IFS=, read -a args <<<"$COMMENT_ARGS"
              tf-crd-apply-engine apply -input=false -no-color "${args[@]}" "$PLANFILE"
