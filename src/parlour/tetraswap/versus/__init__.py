"""What two wells do to each other in versus."""
