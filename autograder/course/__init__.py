"""A class of students: whose work is where, and the seed that it is graded on."""
