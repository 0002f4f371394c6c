# Atlantis, with tf-crd-apply-engine and the workflow of repos.yaml.
FROM ghcr.io/runatlantis/atlantis:v0.47.1

USER root
RUN apk add --no-cache nodejs npm \
  && npm install --global --allow-git=all git+https://github.com/org/tf-crd-apply.git#v1 \
  && npm cache clean --force
COPY repos.yaml /etc/atlantis/repos.yaml
ENV ATLANTIS_REPO_CONFIG=/etc/atlantis/repos.yaml
USER atlantis
