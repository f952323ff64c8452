# The service's settings. /usr/share/doc/redherring/docs/reference/settings.md lists them all.
# Paths are relative to this file. Let only the user `redherring` read the secrets.

# The service may write only in this folder.
db: /var/lib/redherring/redherring.db

# Plain HTTP: put a proxy with TLS in front.
#listen: 127.0.0.1:8080

# To poll repositories with a token:
#watch: [OWNER/REPO]
#github_token_file: github-token

# To run as a GitHub App, which `redherring setup` creates:
#app_id: 123456
#app_key_file: app.pem
#webhook_secret_file: webhook-secret
#owners: [OWNER]

# For GitLab, by polling (add the project's address to `watch`) or by webhook:
#gitlab_url: https://gitlab.com
#gitlab_token_file: gitlab-token
#gitlab_secret_file: gitlab-secret
#mirrors: [{gitlab: GROUP/PROJECT, github: OWNER/REPO}]

# The credential for the API and the dashboard.
#api_token_file: api-token
