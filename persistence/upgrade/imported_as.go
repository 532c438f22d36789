package upgrade

// addImportedAs serves characters and units. No import of format 1 noted the name that they had in its file.
func addImportedAs(_ Campaign, row Row) error { return write(row, "imported_as", "") }
