"""Chart a table: the tape beside the entry view, and then the chart marked and weighed."""
