"""What lies beside the table: the controls, the chart, the log and the result."""
