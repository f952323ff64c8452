# Example alerts for Prometheus. They expect a scrape job that is named redherring.
groups:
  - name: redherring
    rules:
      - alert: RedherringDown
        expr: up{job="redherring"} == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} does not answer, and GitHub does not repeat its deliveries."

      - alert: RedherringDatabaseDown
        expr: redherring_database_up == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot reach its database. Its log has the reason."

      - alert: RedherringDeliveriesLost
        expr: sum(increase(redherring_deliveries_total{outcome="failed"}[10m])) > 0
        labels: {severity: critical}
        annotations:
          summary: Deliveries could not be stored. Check the database and its disk.

      - alert: RedherringDeliveriesUnauthorised
        expr: sum(increase(redherring_deliveries_total{outcome="unauthorised"}[10m])) > 5
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Deliveries have a wrong signature. Compare the webhook's secret with the daemon's.

      # A late log is awaited for four minutes.
      - alert: RedherringQueueStuck
        expr: max(redherring_queue_oldest_seconds) > 900
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "A task has waited for {{ $value | humanizeDuration }}. /api/v1/status has the reason."

      - alert: RedherringTasksParked
        expr: max(redherring_queue_tasks{state="parked"}) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} tasks are parked. Run `redherring doctor`, and then `redherring retry`."

      # A replica knows only what GitHub last told it, so an idle one may report an old, low value.
      - alert: RedherringQuotaLow
        expr: max by (installation) (redherring_github_quota_remaining) < 500
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Installation {{ $labels.installation }} has {{ $value }} requests left this hour."

      - alert: RedherringRepositoryUnreadable
        expr: max(redherring_repositories_in_error{kind=~"polling|webhook"}) > 0
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: "The runs of {{ $value }} repositories cannot be read, or their webhooks are disabled. /api/v1/status names them."

      - alert: RedherringSuspectHost
        expr: max by (kind, host) (redherring_suspect_host_info) > 0
        labels: {severity: info}
        annotations:
          summary: "The {{ $labels.kind }} {{ $labels.host }} fails more often than the rest of its pool."
