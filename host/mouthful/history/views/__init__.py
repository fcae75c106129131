"""Games as people see them: in the terminal, in tables for export, and in the report."""
