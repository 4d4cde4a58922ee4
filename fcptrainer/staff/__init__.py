"""Training for surveillance staff: the course, two drills, exams and records."""
