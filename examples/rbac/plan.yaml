# What `plan` needs, for an identity that only reads. Bind your own user or group in place of the service account.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: terraform-plan
  namespace: default
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: terraform-plan
rules:
  # kubernetes_manifest lists CRDs for any kind.
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    verbs: [get, list]
  # Every kind that your manifests and charts hold or look up, and the kinds of your CRDs.
  - apiGroups: [""]
    resources: [configmaps, namespaces, persistentvolumeclaims, serviceaccounts, services]
    verbs: [get, list]
  - apiGroups: [admissionregistration.k8s.io, apps, batch, networking.k8s.io, policy, rbac.authorization.k8s.io]
    resources: ["*"]
    verbs: [get, list]
  - apiGroups: [cert-manager.io, acme.cert-manager.io]
    resources: ["*"]
    verbs: [get, list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: terraform-plan
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: terraform-plan }
subjects:
  - { kind: ServiceAccount, name: terraform-plan, namespace: default }
---
# Helm keeps its records in Secrets. If the provider cannot list them, it plans to install the release again.
# Repeat this Role and its binding in the namespace of each release, and of each Secret that you manage.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: terraform-plan
  namespace: default
rules:
  - apiGroups: [""]
    resources: [secrets]
    verbs: [get, list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: terraform-plan
  namespace: default
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: terraform-plan }
subjects:
  - { kind: ServiceAccount, name: terraform-plan, namespace: default }
