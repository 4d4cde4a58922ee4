"""The Surveillance page: from a run-down or a chart to findings and a report.

    rundown/    how a file is read, and what its rows mean
    charting/   typing rounds from video, key by key
    cases/      the list of cases, and editing one
    findings/   what the evidence shows, in words
    money/      results, luck and wrong payouts, in words
    report/     what the printed report and `fcp audit` say
    ui/         the page, and the drawing of the report

The evidence itself is weighed in `fcpengine.auditing`.
"""
