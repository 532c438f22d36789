package main

import "testing"

func TestImportReadsTextInTheChosenCodePage(t *testing.T) {
	sh := newShell(t)
	sh.write("crew.csv", "Name,HP\nJ\x9arg,5\n")
	sh.says("import crew.csv --dry-run", "read as Windows-1252")
	sh.says("import crew.csv --encoding mac_roman", "Jörg")
}
