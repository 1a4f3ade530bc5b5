// The beat of a hidden tab. Such a tab gets no frames and its timers are slowed, but a worker's are not.
setInterval(() => postMessage(null), 50);
