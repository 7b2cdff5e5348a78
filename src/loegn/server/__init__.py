"""HTTP and WebSockets. Each open table has one `Room`, and only that room changes it."""
