"""What a tool call does to the world, and what doing it again would do."""
