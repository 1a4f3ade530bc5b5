"""The coach's charts and pictures of boards."""
