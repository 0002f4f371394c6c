# Add this to plan.yaml, and the API server judges the objects of a pull request too. RBAC has no verb for a dry run:
# it takes the right to write. So an admission policy denies this identity every write that is not a dry run. It needs
# Kubernetes 1.30. Apply the policy first, and delete it last.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: terraform-plan-dry-runs
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - { apiGroups: ["*"], apiVersions: ["*"], operations: ["*"], resources: ["*/*"] }
  matchConditions:
    - name: terraform-plan
      expression: request.userInfo.username == 'system:serviceaccount:default:terraform-plan'
  validations:
    - expression: request.dryRun == true
      message: this identity may only make dry runs
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: terraform-plan-dry-runs
spec:
  policyName: terraform-plan-dry-runs
  validationActions: [Deny]
---
# Never add admissionregistration.k8s.io, as no admission policy guards the policies themselves, nor the group of an
# aggregated API. A patch answers with the whole object, so to add Secrets is to let this identity read them.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: terraform-plan-dry-runs
rules:
  # `create` here also serves to judge the objects of a CRD that is still to come.
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    verbs: [create, patch]
  - apiGroups: [""]
    resources: [configmaps, namespaces, persistentvolumeclaims, serviceaccounts, services]
    verbs: [create, patch]
  - apiGroups: [apps, batch, networking.k8s.io, policy]
    resources: ["*"]
    verbs: [create, patch]
  - apiGroups: [cert-manager.io, acme.cert-manager.io]
    resources: ["*"]
    verbs: [create, patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: terraform-plan-dry-runs
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: terraform-plan-dry-runs }
subjects:
  - { kind: ServiceAccount, name: terraform-plan, namespace: default }
