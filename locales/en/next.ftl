### What to do next. If `next-words` changes, the new words must be added to zcdiag/verdict/goes.py.

next-safe = Send the same prompt again.
next-open-work =
    { $count ->
        [one] If this is a different request, send it again. If it is the same one, finish that turn instead: `zcdiag explain --turn { $id }` says how.
       *[other] If this is a different request, send it again. If it is one of those, finish that turn instead: `zcdiag explain --turn ID` says how.
    }
next-mark-done = Once the open work has been dealt with, say so with this command:
next-fix-first = Make the fix above, then send the prompt again.
next-answered = Nothing.
next-undelivered = Ask the agent to repeat its last answer. Do not send the prompt again.
next-wait = Wait, then run `zcdiag explain` again.
next-approve = Look for an approval request in the client, and answer it.
next-undo = Check the repeated calls, and undo what was done twice.
next-fix-then = Make the fix above first.
next-continue =
    { $transport ->
        [terminal] The model still sees what ran. In the same terminal, type:
        [websocket] The model still sees what ran. In the same tab, without reloading it, type:
       *[other] The model still sees what ran. In the same session, type:
    }
next-words = Continue, and do not repeat any call that already ran.
next-if-gone =
    { $transport ->
        [terminal] After /new or a restart, send what --prompt prints instead.
        [websocket] If it has reconnected, send what --prompt prints instead.
       *[other] After a restart, send what --prompt prints instead.
    }
next-if-gone-resume = If that terminal has been closed, run `{ $command }` instead.
next-resume-narrow = Do not send the prompt again. This command finishes the turn, with a model that sees what already ran:
next-resume-check = Check what was done. This command then finishes the turn, with a model that sees the recorded calls and is told to check the rest:
next-stop-daemon = Stop the daemon first (`zeroclaw service stop`), since this ZeroClaw will not run `agent` beside it.
next-narrow = The model will not see what ran. Run this again with --prompt, for a prompt that asks only for what is left. { $where }
next-check = Check what was done before you repeat it. With --prompt you get a prompt that has the agent check first. { $where }
next-lead-narrow = The model will not see what ran, so ask only for what is left.
next-lead-check = Have the agent check what was done before it repeats anything.
next-by-command = The shell command below prints the prompt for that. { $where }
next-by-prompt = The prompt for that is below. { $where }
next-look-at-terminal = Look at the terminal. If it shows no answer, paste its scrollback into `zcdiag explain - --config-dir { $folder }`.
where =
    { $transport ->
        [terminal] Paste it into ZeroClaw's terminal.
        [channel] Send it in the same chat.
        [webhook] Post it to the same webhook.
       *[other] Send it where you sent the first.
    }
where-one-shot = Pass it to `zeroclaw agent -a { $agent } -m`.
where-new-conversation = Send it in a new conversation.
next-paste-scrollback = Add the terminal's scrollback, which lists the tools: paste it into `zcdiag explain - --config-dir { $folder }`.
next-choose-turn = If this is your turn, confirm it with `zcdiag explain --turn { $id }`.
next-no-turn = `zcdiag turns --all` lists what is recorded, and `zcdiag explain -` reads a pasted screen.

## Cron and heartbeat turns, whose prompts nobody sent.

job-cron = the cron job "{ $name }"
job-cron-unnamed = the cron job
job-heartbeat = the heartbeat task
next-job-safe = There is nothing to undo, and the next scheduled run of { $job } will do the work. If that is too late, or there is none, ask the agent for the work in a chat.
next-job-fix = Make the fix above, or the next run of { $job } will fail in the same way. There is nothing to undo.
next-job-check = Check what { $job } has already done, since its next run starts from the beginning. To finish only this run, send the agent what `zcdiag explain --prompt` prints for this turn, in any chat.
