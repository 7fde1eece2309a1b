"""Monitors: Prometheus metrics, OpenTelemetry traces, and the evening's milestones in the log."""
