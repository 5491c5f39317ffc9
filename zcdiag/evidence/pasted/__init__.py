"""Text that people paste: scrollback, frames, service logs and lone errors."""
