#!/bin/sh
# Sends a prompt with `zeroclaw agent -m`, and sends it again only while zcdiag finds that safe.
#
#   resend.sh AGENT PROMPT
#
# Exits 0 once it is answered. Otherwise it prints a narrower prompt and exits with zcdiag's status,
# or with 75 if every send failed harmlessly.
set -eu

agent=$1
prompt=$2
sends_left=${MOST_SENDS:-3}

while :; do
    # Noted before each send, so that the last failure cannot stand in for a send that left no record.
    start=$(date +%s)
    if zeroclaw agent -a "$agent" -m "$prompt"; then
        exit 0
    fi

    status=0
    zcdiag explain --quiet --agent "$agent" --since "$start" || status=$?
    if [ "$status" -ne 0 ]; then
        echo "Not sending it again. For the reason: zcdiag explain --since $start" >&2
        zcdiag explain --prompt --agent "$agent" --since "$start" || true
        exit "$status"
    fi

    sends_left=$((sends_left - 1))
    if [ "$sends_left" -le 0 ]; then
        echo "Still failing, though nothing took effect. Giving up." >&2
        exit 75
    fi
    # At least a second, since $start is in whole seconds.
    sleep "${PAUSE:-5}"
done
