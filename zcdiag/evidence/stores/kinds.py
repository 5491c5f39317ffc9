"""Every kind of store. Each is declared beside its reader."""

from zcdiag.evidence.stores.acp import ACP_SESSIONS
from zcdiag.evidence.stores.ledger import LEDGER
from zcdiag.evidence.stores.memory import MEMORY
from zcdiag.evidence.stores.schedules import CRON_RUNS, HEARTBEAT_RUNS
from zcdiag.evidence.stores.sessions import SESSION_FILE, SESSIONS
from zcdiag.evidence.stores.tasks import TASKS

DATABASES = (SESSIONS, ACP_SESSIONS, MEMORY, CRON_RUNS, HEARTBEAT_RUNS, TASKS)
FILES = (LEDGER, SESSION_FILE)
