apiVersion: v2
name: cert-manager-stand-in
description: Two small CRDs with cert-manager's names, and a controller that is never started.
version: 1.0.0
