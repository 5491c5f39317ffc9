problem-daemon-down = The daemon is down. It was last seen at { $time }.
help-daemon-down = Start it with `zeroclaw service start` or `zeroclaw daemon`.
problem-over-daemon-down = The daemon is running again.
