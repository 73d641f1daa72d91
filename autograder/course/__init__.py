"""A class of students: the roster, their pushes, the ledger and the grades that follow."""
