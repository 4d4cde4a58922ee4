"""Exams: pools of questions, the papers drawn from them, and their marking."""
