"""ZeroClaw's default values for the keys that several packages read."""

PROVIDER_RETRIES = 2
SCHEDULER_RETRIES = 2
TRACE_MODE = "rolling"
TRACE_ROWS = 200
CONTEXT_TOKENS = 32_000
GATEWAY_TIMEOUT = 30
