{{- /* The demo raises the chart's version, to show what an upgrade does. */ -}}
{{- $upgraded := semverCompare ">=1.1.0" .Chart.Version }}
{{- $labels := dict "helm.sh/chart" (printf "%s-%s" .Chart.Name .Chart.Version) | toJson }}
apiVersion: apps/v1
kind: Deployment
metadata: { name: cert-manager, labels: {{ $labels }} }
spec:
  selector:
    matchLabels: { app: cert-manager }
  template:
    metadata:
      labels: { app: cert-manager }
    spec:
      serviceAccountName: cert-manager
      containers:
        - name: controller
          image: controller:v{{ .Chart.Version }}
---
apiVersion: v1
kind: ServiceAccount
metadata: { name: cert-manager, labels: {{ $labels }} }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: { name: cert-manager, labels: {{ $labels }} }
rules:
  - { apiGroups: [cert-manager.io], resources: [certificates], verbs: [get, list] }
  {{- if $upgraded }}
  - { apiGroups: [""], resources: [secrets], verbs: [delete] }
  {{- end }}
---
apiVersion: v1
kind: Secret
metadata: { name: login, labels: {{ $labels }} }
stringData:
  password: example-{{ .Chart.Version | sha1sum }}
{{- if not $upgraded }}
---
apiVersion: v1
kind: ConfigMap
metadata: { name: defaults, labels: {{ $labels }} }
data:
  issuer: self-signed
{{- end }}
