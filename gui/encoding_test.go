package gui_test

import "testing"

func TestTheImportPreviewRereadsTextInTheChosenCodePage(t *testing.T) {
	r := play(t, nil)
	r.drop("crew.csv", "Name,HP\nJ\x9arg,5\n")
	r.sees("Jšrg", "read as Windows-1252")
	r.pick("Windows-1252", "Mac Roman")
	r.sees("Add | Jörg")
	r.tap("Import")
	r.sees("Jörg | NPC")
}
