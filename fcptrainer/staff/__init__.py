"""The Staff training page: the course, drills, exams and records."""
