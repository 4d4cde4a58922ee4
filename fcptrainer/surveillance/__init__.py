"""The Surveillance page: from a run-down or a chart to findings and a report."""
