"""Questions as a table, in a workbook or a CSV file."""
