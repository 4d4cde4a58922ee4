"""Setting, sitting and reviewing exams."""
