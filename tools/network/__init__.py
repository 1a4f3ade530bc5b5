"""Network play with no sockets and in simulated time: for tests, benchmarks, screenshots and the monkey."""
